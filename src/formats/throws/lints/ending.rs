//! A game that nobody wins, or that goes on after the win.

use crate::darts::x01::End;
use crate::darts::{Dart, Rules};
use crate::diagnostic::{Code, Diagnostic, Fix, count};
use crate::formats::throws::ast::Game;
use crate::formats::throws::causes::Slip;
use crate::formats::throws::evaluate::BadEnding;
use crate::text::Span;
use crate::toolkit::is_padding;

pub(super) static CODES: &[&Code] = &[&UNFINISHED, &FILLED_TURN, &AFTER_WIN];

/// More equal stories than this are counted, not shown.
const MOST_SHOWN: usize = 3;

pub(in crate::formats::throws) static UNFINISHED: Code =
    Code::error("throws::unfinished", "a game that ends before anyone has won")
        .explained(
            "A game is won on exactly 0, by default with a double. Going below 2, or reaching 0 in another \
         ring, is a bust: the turn ends at once and its darts do not count. A wrong dart, darts written \
         after a bust, or the wrong `--start`, `--in` or `--out` all leave a game unfinished.",
        )
        .examples("D20,T20,T20,M,M,M,T20,T19,T8,#,\n", "D20,T20,T20,M,M,M,T20,T19,D12,#,\n");

static FILLED_TURN: Code = Code::warning("throws::filled-turn", "darts after the win that only fill the turn")
    .explained("Some scorers write three darts for every turn. The game was over at the winning dart, and the result stands.")
    .examples("D20,T20,T20,M,M,M,T20,T19,M,M,\nM,M,D12,M,M,#,\n", "D20,T20,T20,M,M,M,T20,T19,M,M,\nM,M,D12,#,\n");

pub(in crate::formats::throws) static AFTER_WIN: Code =
    Code::error("throws::after-win", "throws that go on after the game was won")
        .explained(
            "The result as of the winning dart stands, but more throws than would fill the turn mean that \
         the players did not think the game was over. Look for a wrong dart before the win.",
        )
        .examples("D20,T20,T20,M,M,M,T20,T19,D12,S5,\nS1,#,\n", "D20,T20,T20,M,M,M,T20,T19,D12,#,\n");

pub(super) fn explain(ending: &BadEnding<'_>, game: &Game<'_>, rules: Rules) -> Diagnostic {
    let finding = match ending.used {
        Some(used) => extra_throws(ending, used, game),
        None => unfinished(ending, game, rules),
    };
    match &ending.causes[..] {
        [] => finding,
        [Slip::OtherGame(Rules { start, opening, .. }), ..] => finding.with_help(format!(
            "is this another game? it ends properly with `--start {start} --in {opening}`"
        )),
        [Slip::Padding { throws, are_misses }] => padded(finding, throws, *are_misses, game),
        causes => with_causes(finding, causes, game),
    }
}

/// Where the trouble shows, and what is to be seen there.
pub(super) fn symptom(ending: &BadEnding<'_>, game: &Game<'_>) -> (Span, String) {
    let last = game.throws[game.throws.len() - 1].span;
    if let Some(used) = ending.used {
        return (game.throws[used].span.to(last), format!("player {} had already won", ending.leg.winner()));
    }
    let [first, second] = ending.leg.rounds().last().unwrap_or_default();
    (game.end.unwrap_or(last), format!("player 1 has {first} left, and player 2 has {second}"))
}

pub(super) fn unfinished(ending: &BadEnding<'_>, game: &Game<'_>, rules: Rules) -> Diagnostic {
    let (span, scores) = symptom(ending, game);
    let Rules { start, opening, finish } = rules;
    let message = format!("game {} ends before anyone has won: {scores}", ending.leg.number);
    let finding = Diagnostic::new(&UNFINISHED, span, message).with_label("nobody is on 0").with_help(
        format!("the game is {start}, {opening} in, {finish} out; look for a wrong or missing dart"),
    );
    match last_bust(ending, game, rules) {
        Some((span, label)) => finding.with_related(span, label),
        None => finding,
    }
}

fn last_bust(ending: &BadEnding<'_>, game: &Game<'_>, rules: Rules) -> Option<(Span, String)> {
    let turns = &ending.leg.turns;
    let (index, bust) = turns.iter().enumerate().rev().find_map(|(index, turn)| match turn.end {
        End::Bust(bust) => Some((index, bust)),
        _ => None,
    })?;
    let thrown: usize = turns[..=index].iter().map(|turn| usize::from(turn.darts)).sum();
    let (player, round, score) = (index % 2 + 1, index / 2 + 1, turns[index].left);
    let label = format!("player {player} bust from {score} in round {round}: this {}", bust.reason(rules));
    Some((game.throws[thrown - 1].span, label))
}

fn extra_throws(ending: &BadEnding<'_>, used: usize, game: &Game<'_>) -> Diagnostic {
    let (span, _) = symptom(ending, game);
    let (leg, winning) = (&ending.leg, game.throws[used - 1].span);
    let extra = count(game.throws.len() - used, "throw");
    let message = format!("game {} has {extra} after the winning dart", leg.number);
    let are_misses = game.throws[used..].iter().all(|throw| throw.dart == Dart::MISS);
    let finding = if ending.only_fills_turn(game) && ending.odd_line.is_none() {
        Diagnostic::new(&FILLED_TURN, span, message)
            .with_help("the result stands; a turn ends at the winning dart, and need not be filled")
            .with_fix(are_misses.then(|| Fix::likely(Span::new(winning.end, span.end), "")))
    } else {
        Diagnostic::new(&AFTER_WIN, span, message)
            .with_help("if the players did go on, a dart before the win is wrong")
    };
    let label = format!("player {} wins here, in round {}", leg.winner(), leg.turns.len().div_ceil(2));
    finding.with_label("not scored").with_related(winning, label)
}

/// Only misses are taken out: any other dart may be real, with the slip somewhere else.
fn padded(finding: Diagnostic, throws: &[usize], are_misses: bool, game: &Game<'_>) -> Diagnostic {
    // Each goes with the gap before it, or at the start of a line with the gap after it.
    let with_gap = |run: &[usize]| {
        let span = game.throws[run[0]].span.to(game.throws[run[run.len() - 1]].span);
        let line = game.line_at(span.start).text;
        let before = game.throws[run[0] - 1].span;
        let rest = line.starting_at(span.end).as_str().trim_start_matches(is_padding);
        match before.start >= line.span().start {
            true => (Span::new(before.end, span.end), String::new()),
            false => (Span::new(span.start, line.span().end - rest.len()), String::new()),
        }
    };
    let line_of = |throw: usize| game.line_at(game.throws[throw].span.start).end;
    let runs = throws.chunk_by(|&first, &second| first + 1 == second && line_of(first) == line_of(second));
    let darts = count(throws.len(), "dart");
    finding
        .with_related(game.throws[throws[0]].span, "likely cause: written after a bust, to fill the turn")
        .with_help(format!(
            "a bust ends the turn at once, and the next dart is the opponent's; the game ends properly without the {darts} after a bust"
        ))
        .with_fix(Fix::of(false, runs.map(with_gap)).filter(|_| are_misses))
}

/// Names the slips that would explain it. None is mended, since each would change what was thrown.
fn with_causes(mut finding: Diagnostic, causes: &[Slip<'_>], game: &Game<'_>) -> Diagnostic {
    let mut places: Vec<(Span, String)> = causes.iter().filter_map(|slip| place(slip, game)).collect();
    places.dedup_by_key(|(span, _)| *span);
    let help = match places.len() {
        0 => return finding,
        1 => "one slip would explain it; check that place against the paper".to_owned(),
        2..=MOST_SHOWN => "any one of these slips would explain it; check them against the paper".to_owned(),
        many => {
            format!("a slip in any one of {many} places would explain it; check the game against the paper")
        }
    };
    if places.len() <= MOST_SHOWN {
        for (span, label) in places {
            finding = finding.with_related(span, label);
        }
    }
    finding.with_help(help)
}

fn place(slip: &Slip<'_>, game: &Game<'_>) -> Option<(Span, String)> {
    let (span, what) = match slip {
        Slip::DartMistyped { throw, meant, .. } => {
            (game.throws[*throw].span, format!("if this is `{meant}`"))
        }
        Slip::Padding { throws, .. } => {
            (game.throws[throws[0]].span, "if this only fills a bust's turn".to_owned())
        }
        Slip::LineDoubled(row) | Slip::LineAstray(row) => (row.text.span(), "without this line".to_owned()),
        Slip::LinesSwapped(first, _) => (first.text.span(), "if this line follows the next".to_owned()),
        Slip::LastLineDropped(row) => {
            return Some((row.text.span(), "a whole game starts here; is a line missing above?".to_owned()));
        }
        Slip::RoundNumbers | Slip::OtherGame(_) | Slip::DartDoubled(_) => return None,
    };
    Some((span, format!("it ends properly {what}")))
}
