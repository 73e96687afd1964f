//! Visits that no three darts make.

use super::example;
use crate::darts::Rules;
use crate::darts::x01::{Bust, Player};
use crate::diagnostic::{Code, Diagnostic, Fix, count, list};
use crate::formats::card::fault::VisitFault;
use crate::text::Span;

pub(super) static CODES: &[&Code] = &[
    &IMPOSSIBLE_TOTAL,
    &IMPOSSIBLE_OPENING,
    &IMPOSSIBLE_FINISH,
    &UNMARKED_BUST,
    &IMPOSSIBLE_BUST,
    &DART_COUNT,
    &WRONG_SUM,
];

static IMPOSSIBLE_TOTAL: Code = Code::error("card::impossible-total", "a total that no three darts make")
    .explained(
        "Three darts score 180 at most, and there are nine totals between 163 and 179 that they cannot make.",
    )
    .examples(example!(; "179 122 | 60 241", "122 0 |"), example!(; "177 124 | 60 241", "124 0 |"));

static IMPOSSIBLE_OPENING: Code = Code::error("card::impossible-opening", "a first score that cannot start with the dart that opens")
    .explained("With a double in, nothing counts before the first double, so the first score is at least 2 and at most 170, and some totals cannot be made.")
    .examples(example!("in: double"; "180 121 | 60 241", "121 0 |"), example!("in: double"; "160 141 | 60 241", "141 0 |"));

pub(super) static IMPOSSIBLE_FINISH: Code = Code::error("card::impossible-finish", "a finish that cannot be made in the darts given")
    .explained("The last dart must meet the out rule. With a double out, 170 is the highest finish, seven scores below it cannot be finished, and 99 takes three darts.")
    .examples(example!(; "180 121 | 60 241", "121(2) 0 |"), example!(; "180 121 | 60 241", "121(3) 0 |"));

static UNMARKED_BUST: Code = Code::error("card::unmarked-bust", "a score that leaves less than 0, or 1")
    .explained("Such a visit is a bust and scores nothing, and the leg goes on from the score before it. Leaving 1 is no bust with a straight out.")
    .examples(
        example!(; "180 121 | 60 241", "120 1 | 60 181", "121 0 |"),
        example!(; "180 121 | 60 241", "bust 121 | 60 181", "121 0 |"),
    );

static IMPOSSIBLE_BUST: Code = Code::error(
    "card::impossible-bust",
    "a `bust` from a score that three darts cannot bust",
)
.explained(
    "From above 181, no visit can go too low. A visit that scored nothing is written `0`, `-` or `NS`.",
)
.examples(example!(; "180 121 | bust 301", "121 0 |"), example!(; "180 121 | NS 301", "121 0 |"));

static DART_COUNT: Code = Code::error("card::dart-count", "a count of darts that does not fit the visit")
    .explained("A visit has three darts, or fewer if it finishes or busts. A figure in parentheses gives the darts used, and belongs on a finish.")
    .examples(example!(; "180 121 | 60(2) 241", "121 0 |"), example!(; "180 121 | 60 241", "121 0 |"));

static WRONG_SUM: Code = Code::error("card::wrong-sum", "a score that is not the sum of its darts")
    .explained("Where a visit gives both its darts and their score, the two must agree. The leg is followed from whichever the next figure bears out.")
    .examples(
        "301\nAnn: T20 T20 T20 = 170\nBob: 20 20 20 = 60\nAnn: T20 T11 D14 = 121\n",
        "301\nAnn: T20 T20 T20 = 180\nBob: 20 20 20 = 60\nAnn: T20 T11 D14 = 121\n",
    );

pub(super) fn word(at: Span, fault: &VisitFault) -> Diagnostic {
    let dart_count = |message: String| Diagnostic::new(&DART_COUNT, at, message);
    match *fault {
        VisitFault::UnmarkedBust { before, points, rules, scored, left } => {
            let reason = Bust::leaving(i32::try_from(before - points).unwrap_or(-1)).reason(rules);
            let cells = [scored.zip(Some("bust".to_owned())), left.zip(Some(before.to_string()))];
            let mut edits: Vec<(Span, String)> = cells.into_iter().flatten().collect();
            edits.sort();
            Diagnostic::new(&UNMARKED_BUST, at, format!("{points} from {before} is a bust"))
                .with_label(format!("this {reason}"))
                .with_help(format!("write `bust`; the leg goes on from {before}"))
                .with_fix(Fix::of(false, edits))
        }
        VisitFault::ImpossibleTotal { before, points, is_written, rules } => {
            impossible_total(at, points, before, is_written, rules)
        }
        VisitFault::ImpossibleFinish { player, darts, rules } => impossible_finish(at, player, darts, rules),
        VisitFault::ImpossibleOpening { points, rules } => {
            let message =
                format!("{points} cannot be a first score, which must start with {}", rules.opening.demand());
            Diagnostic::new(&IMPOSSIBLE_OPENING, at, message)
                .with_help(format!("the game is {} in", rules.opening))
        }
        VisitFault::ImpossibleBust { before } => {
            Diagnostic::new(&IMPOSSIBLE_BUST, at, format!("no three darts can bust {before}"))
                .with_help("for a visit that scored nothing, write `0`, `-` or `NS`")
        }
        VisitFault::DartsAfterEnd { listed, thrown } => {
            dart_count(format!("this visit lists {}, and was over after {thrown}", count(listed, "dart")))
        }
        VisitFault::CountOutOfRange(count) => dart_count(format!("a visit has 1 to 3 darts, not {count}")),
        VisitFault::CountBelowListed { count, listed } => {
            dart_count(format!("this visit lists {listed} darts, not {count}"))
                .with_figures(count, listed.into())
                .with_fix(Fix::likely(at, listed.to_string()))
        }
        VisitFault::WrongSum { written, computed } => {
            Diagnostic::new(&WRONG_SUM, at, format!("these darts score {computed}, not {written}"))
                .with_label(format!("should be {computed}"))
                .with_figures(written, computed)
        }
        VisitFault::WrongStart { written, computed } => Diagnostic::new(
            &super::WRONG_SUBTRACTION,
            at,
            format!("this visit starts from {computed}, not {written}"),
        )
        .with_figures(written, computed)
        .with_fix(Fix::likely(at, computed.to_string())),
        VisitFault::CountWithoutFinish => {
            dart_count("the darts used are given, but this visit does not finish the leg".to_owned())
        }
    }
}

fn impossible_total(span: Span, points: i64, before: i64, is_written: bool, rules: Rules) -> Diagnostic {
    let can_score = |&total: &i64| rules.can_score(Player { left: 0, opened: true }, total);
    let message = match is_written {
        true => format!("no three darts make {points}"),
        false if points < 0 => format!("the score goes up, from {before} to {}", before - points),
        false => {
            format!("going from {before} to {} takes {points}, which no three darts make", before - points)
        }
    };
    let nearest = [(0..points.min(181)).rev().find(can_score), (points.max(0)..=180).find(can_score)];
    let help = match points {
        0..=180 => format!(
            "the nearest totals that can be thrown are {}",
            list(nearest.into_iter().flatten(), "and")
        ),
        _ => "a visit scores 0 to 180".to_owned(),
    };
    Diagnostic::new(&IMPOSSIBLE_TOTAL, span, message).with_help(help)
}

fn impossible_finish(span: Span, player: Player, darts: u8, rules: Rules) -> Diagnostic {
    let message = format!("{} cannot be finished in {}", player.left, count(darts.into(), "dart"));
    let help = match (darts..=3).find(|&more| rules.can_finish(player, more)) {
        Some(needed) => format!("it takes {needed}, since the last dart must be {}", rules.finish.demand()),
        None if player.opened => format!("the last dart must be {}", rules.finish.demand()),
        None => format!(
            "the first dart must be {}, and the last {}",
            rules.opening.demand(),
            rules.finish.demand()
        ),
    };
    Diagnostic::new(&IMPOSSIBLE_FINISH, span, message).with_help(help)
}
