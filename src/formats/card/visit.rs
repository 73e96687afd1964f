//! Checking one visit against the score before it.

use super::columns::Written;
use super::example;
use super::subtraction::{Mismatch, wrong_subtraction};
use super::tree::Mark;
use crate::darts::Rules;
use crate::darts::x01::{Bust, End, Player};
use crate::diagnostic::{Code, Diagnostic, Fix, count, list};
use crate::text::Span;

pub(super) static CODES: &[&Code] = &[
    &IMPOSSIBLE_TOTAL,
    &IMPOSSIBLE_OPENING,
    &IMPOSSIBLE_FINISH,
    &UNMARKED_BUST,
    &IMPOSSIBLE_BUST,
    &DART_COUNT,
];

pub(super) static IMPOSSIBLE_TOTAL: Code = Code::error(
    "card::impossible-total",
    "a total that no three darts make",
)
.explained(
    "Three darts score 180 at most, and there are nine totals between 163 and 179 that they cannot make.",
)
.examples(example!(; "179 122 | 60 241", "122 0 |"), example!(; "177 124 | 60 241", "124 0 |"));

static IMPOSSIBLE_OPENING: Code = Code::error("card::impossible-opening", "a first score that cannot start with the dart that opens")
    .explained("With a double in, nothing counts before the first double, so the first score is at least 2 and at most 170, and some totals cannot be made.")
    .examples(example!("in: double"; "180 121 | 60 241", "121 0 |"), example!("in: double"; "160 141 | 60 241", "141 0 |"));

static IMPOSSIBLE_FINISH: Code = Code::error("card::impossible-finish", "a finish that cannot be made in the darts given")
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

/// Where a side stands.
#[derive(Clone, Copy, Debug)]
pub(super) struct Standing {
    pub(super) rules: Rules,
    pub(super) player: Player,
    /// After a wrong subtraction, the figure that was not written, which the next row may follow.
    alternative: Option<u16>,
    left_span: Option<Span>,
    /// Whether the score is unknown, so that the next left figure has to be believed.
    pub(super) is_adrift: bool,
}

/// What a visit came to.
pub(super) struct Judged {
    pub(super) points: u16,
    pub(super) darts: u8,
    pub(super) is_bust: bool,
    pub(super) is_finish: bool,
    /// The gravest first.
    pub(super) faults: Vec<Diagnostic>,
}

impl Standing {
    pub(super) fn new(rules: Rules) -> Self {
        Self { rules, player: rules.player(), alternative: None, left_span: None, is_adrift: false }
    }

    /// How far the visit's two figures are from starting on this side's score.
    pub(super) fn gap_before(&self, visit: &Written<'_>) -> Option<i64> {
        let start = visit
            .implied_start()
            .filter(|&start| !self.is_adrift && Some(start) != self.alternative.map(i64::from))?;
        Some(i64::from(self.player.left) - start)
    }

    /// The score, if a side can be left on it.
    fn playable(&self, left: i64) -> Option<u16> {
        u16::try_from(left).ok().filter(|&left| i32::from(left) >= self.rules.lowest())
    }

    /// `next` is the side's next visit, and `ends_leg` says that neither side has another.
    pub(super) fn visit(
        &mut self,
        visit: &Written<'_>,
        next: Option<&Written<'_>>,
        ends_leg: bool,
    ) -> Judged {
        let implied = visit.implied_start().and_then(|start| self.playable(start));
        if let Some(start) = implied.filter(|&start| self.is_adrift || Some(start) == self.alternative) {
            self.player = Player { left: start, opened: self.player.opened || start != self.rules.start };
            self.is_adrift = false;
        }
        self.alternative = None;
        let mut judged =
            Judged { points: 0, darts: 3, is_bust: visit.is_bust(), is_finish: false, faults: Vec::new() };
        match self.points(visit, &mut judged).filter(|_| !self.is_adrift) {
            Some(points) => self.subtract(visit, points, next, ends_leg, &mut judged),
            None => {
                let left = visit.left().and_then(|left| self.playable(left));
                (self.player, self.is_adrift) =
                    (Player { left: left.unwrap_or(self.player.left), opened: true }, left.is_none());
                judged.is_finish = visit.left() == Some(0);
            }
        }
        self.left_span = visit.left.filter(|_| !self.is_adrift).map(|cell| cell.span);
        judged
    }

    /// What the visit claims to have scored. `None` if that cannot be read.
    fn points(&self, visit: &Written<'_>, judged: &mut Judged) -> Option<i64> {
        let before = i64::from(self.player.left);
        let Some(scored) = visit.scored else {
            return match visit.left?.mark {
                Mark::Number(left) => Some(before - left),
                Mark::Unreadable => None,
                _ => Some(0),
            };
        };
        let Mark::Darts(darts) = &scored.mark else { return visit.points() };
        let turn = self.rules.turn(&mut { self.player }, &mut darts.iter().copied());
        judged.is_bust |= matches!(turn.end, End::Bust(_));
        if darts.len() > 3 || (turn.end == End::Won && darts.len() > turn.darts.into()) {
            let message =
                format!("this visit lists {}, and was over after {}", count(darts.len(), "dart"), turn.darts);
            judged.faults.push(Diagnostic::new(&DART_COUNT, scored.span, message));
            if turn.end != End::Won {
                return None;
            }
        }
        judged.darts = if turn.end == End::Won { turn.darts } else { 3 };
        Some(if judged.is_bust { 0 } else { before - i64::from(turn.left) })
    }

    fn subtract(
        &mut self,
        visit: &Written<'_>,
        points: i64,
        next: Option<&Written<'_>>,
        ends_leg: bool,
        judged: &mut Judged,
    ) {
        let (rules, player, before) = (self.rules, self.player, i64::from(self.player.left));
        let (computed, scored_span) = (before - points, visit.scored.map_or(visit.span, |cell| cell.span));
        let left = visit.left().unwrap_or(computed);
        let standing = *self;
        let is_playable = |left| standing.playable(left).is_some();
        // A finish that cannot be made, in a leg that goes on, was a bust.
        let is_too_low =
            !is_playable(computed) && (computed != 0 || (next.is_some() && !rules.can_finish(player, 3)));
        let mut after = left;
        if computed < before && is_too_low && (left == computed || left == before) {
            judged.faults.push(unmarked_bust(visit, before, points, rules));
            (judged.is_bust, after) = (true, before);
        } else if left != computed {
            let next_start = next.and_then(Written::implied_start);
            let was_followed = if judged.is_bust && left == 0 {
                Some(false)
            } else if ends_leg && (left == 0 || computed == 0) {
                Some(left == 0)
            } else {
                next_start.filter(|start| [left, computed].contains(start)).map(|start| start == left)
            };
            let is_throwable = !judged.is_bust && rules.can_score(player, before - left);
            judged.faults.push(wrong_subtraction(&Mismatch {
                visit,
                before,
                before_span: self.left_span,
                points,
                left,
                is_bust: judged.is_bust,
                was_followed,
                is_throwable,
            }));
            self.alternative = self.playable(computed);
            after = match was_followed {
                Some(true) => left,
                Some(false) => computed,
                None => {
                    [left, computed, before].into_iter().find(|&left| is_playable(left)).unwrap_or(before)
                }
            };
        }

        judged.is_finish = after == 0 && (left == computed || ends_leg);
        let darts_used = visit.cells().find_map(|cell| cell.darts_used);
        match darts_used {
            Some(used) if !(1..=3).contains(&used.value) => {
                judged.faults.push(Diagnostic::new(
                    &DART_COUNT,
                    used.span,
                    format!("a visit has 1 to 3 darts, not {}", used.value),
                ));
            }
            // A higher count may take in misses that were not listed.
            Some(used) if judged.is_finish && visit.has_darts() && used.value < judged.darts.into() => {
                let message = format!("this visit lists {} darts, not {}", judged.darts, used.value);
                let finding = Diagnostic::new(&DART_COUNT, used.span, message)
                    .with_figures(used.value, judged.darts.into());
                judged.faults.push(finding.with_fix(Fix::likely(used.span, judged.darts.to_string())));
            }
            Some(used) if judged.is_finish => judged.darts = used.value as u8,
            Some(used) if !judged.is_bust && used.value != 3 => {
                judged.faults.push(Diagnostic::new(
                    &DART_COUNT,
                    used.span,
                    "the darts used are given, but this visit does not finish the leg",
                ));
            }
            _ => {}
        }
        if !rules.can_score(Player { opened: true, ..player }, points) {
            // The two figures may be in each other's columns.
            self.alternative = self.alternative.or(self.playable(points));
            let at = if judged.is_bust { 0 } else { judged.faults.len() };
            judged
                .faults
                .insert(at, impossible_total(scored_span, points, before, visit.scored.is_some(), rules));
        } else if judged.is_finish && !rules.can_finish(player, judged.darts) {
            judged.faults.push(impossible_finish(scored_span, player, judged.darts, rules));
        } else if !rules.can_score(player, points) {
            let message =
                format!("{points} cannot be a first score, which must start with {}", rules.opening.demand());
            judged.faults.push(
                Diagnostic::new(&IMPOSSIBLE_OPENING, scored_span, message)
                    .with_help(format!("the game is {} in", rules.opening)),
            );
        } else if visit.is_bust() && !rules.can_bust(player) {
            let finding =
                Diagnostic::new(&IMPOSSIBLE_BUST, scored_span, format!("no three darts can bust {before}"));
            judged.faults.push(finding.with_help("for a visit that scored nothing, write `0`, `-` or `NS`"));
        }

        judged.points = u16::try_from(before - after).unwrap_or(0);
        let next_score = if judged.is_finish { Some(0) } else { self.playable(after) };
        self.player =
            Player { left: next_score.unwrap_or(player.left), opened: player.opened || after != before };
        // With one figure a visit, a wrong one cannot be told from a wrong score before it.
        self.is_adrift =
            next_score.is_none() || (visit.scored.is_none() && !judged.is_bust && !judged.faults.is_empty());
    }
}

fn unmarked_bust(visit: &Written<'_>, before: i64, points: i64, rules: Rules) -> Diagnostic {
    let reason = Bust::leaving(i32::try_from(before - points).unwrap_or(-1)).reason(rules);
    let cells = [
        visit.scored.map(|cell| (cell.span, "bust".to_owned())),
        visit.left.map(|cell| (cell.span, before.to_string())),
    ];
    let mut edits: Vec<(Span, String)> = cells.into_iter().flatten().collect();
    edits.sort();
    let at = visit
        .left
        .filter(|cell| cell.number() != Some(before))
        .or(visit.scored)
        .map_or(visit.span, |cell| cell.span);
    Diagnostic::new(&UNMARKED_BUST, at, format!("{points} from {before} is a bust"))
        .with_label(format!("this {reason}"))
        .with_help(format!("write `bust`; the leg goes on from {before}"))
        .with_fix(Fix::of(false, edits))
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
