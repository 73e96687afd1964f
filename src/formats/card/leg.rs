//! Following one leg, visit by visit.

use super::columns::{Shape, Written};
use super::example;
use super::header::Header;
use super::outcome::Leg;
use super::subtraction::slip;
use super::tree::Mark;
use super::visit::{IMPOSSIBLE_TOTAL, Standing};
use crate::darts::{Rules, Visit};
use crate::diagnostic::{Code, Diagnostic, Fix, quote};
use crate::text::Span;

pub(super) static CODES: &[&Code] = &[&MISSING_VISIT, &AFTER_FINISH, &NO_FINISH];

static MISSING_VISIT: Code = Code::error(
    "card::missing-visit",
    "a side that misses its turn, or a row that is left out",
)
.explained(
    "The sides take turns. The first side opens odd legs and the second even ones, unless the heading says \
         otherwise, as in `leg 2: Ann first`. A visit that scored nothing is still written down.",
)
.examples(example!(; "180 121 |", "121 0 |"), example!(; "180 121 | NS 301", "121 0 |"));

pub(super) static AFTER_FINISH: Code = Code::error("card::after-finish", "a visit after the leg was won")
    .explained("A leg ends with the finish. If the side that opened it finishes, the other has no visit in that row.")
    .examples(example!(; "180 121 | 60 241", "121 0 | 60 181"), example!(; "180 121 | 60 241", "121 0 |"));

pub(super) static NO_FINISH: Code = Code::error("card::no-finish", "a leg in which nobody reaches 0")
    .explained("Every leg ends with a finish, so its last row is missing or wrong. The leg has no winner, and the match no result.")
    .examples(example!(; "180 121 | 60 241"), example!(; "180 121 | 60 241", "121 0 |"));

/// A leg's rows, and how it starts.
pub(super) struct Draft<'c> {
    pub(super) number: i64,
    /// The heading, or else the first row.
    pub(super) heading: Span,
    pub(super) rows: Vec<(Span, Shape<'c>)>,
}

/// Who throws first: a side, and one of its throwers.
pub(super) type Opener = (usize, usize);

impl<'c> Draft<'c> {
    /// The visits in the order thrown, each with its side and row. `None` is a row that makes no sense.
    pub(super) fn visits(
        &self,
        opener: usize,
        rules: [Rules; 2],
    ) -> Vec<Option<(usize, usize, Written<'c>)>> {
        // Each side's score, unless its last subtraction was wrong.
        let mut lefts = rules.map(|rules| Some(i64::from(rules.start)));
        let mut visits = Vec::with_capacity(2 * self.rows.len());
        for (row, &(_, shape)) in self.rows.iter().enumerate() {
            let sides = match shape {
                Shape::Sides(sides) => sides,
                Shape::Half(readings) => {
                    let fits = |side: usize| {
                        let visit = readings[side];
                        lefts[side].map(|left| visit.points() == Some(left - visit.left().unwrap_or(0)))
                    };
                    let is_others = fits(opener) == Some(false) && fits(1 - opener) == Some(true);
                    let owner = if is_others { 1 - opener } else { opener };
                    [0, 1].map(|side| (side == owner).then_some(readings[side]))
                }
                Shape::Misshapen => {
                    visits.push(None);
                    continue;
                }
            };
            for side in [opener, 1 - opener] {
                let Some(visit) = sides[side] else { continue };
                let computed = lefts[side].zip(visit.points()).map(|(left, points)| left - points);
                lefts[side] = match (computed, visit.left()) {
                    (Some(computed), Some(written)) if computed != written => None,
                    _ => visit.left().or(computed),
                };
                visits.push(Some((side, row, visit)));
            }
        }
        visits
    }

    pub(super) fn play(
        &self,
        (opener, lead): Opener,
        rules: [Rules; 2],
        header: &Header,
    ) -> (Leg, Vec<Diagnostic>) {
        let span = self.rows.last().map_or(self.heading, |(last, _)| self.heading.to(*last));
        let start = rules.map(|rules| rules.start);
        let mut leg = Leg {
            number: self.number,
            span,
            start,
            opener,
            visits: Vec::new(),
            winner: None,
            is_sound: false,
            counts: true,
        };
        let (visits, mut found) = (self.visits(opener, rules), Vec::new());
        let name = |side: usize| quote(&header.sides[side].name);
        let mut standings = rules.map(Standing::new);
        let (mut due, mut thrown, mut is_readable) = (Some(opener), [0, 0], true);
        thrown[opener] = lead;
        // With only what was scored, one wrong figure spoils every score after it.
        let mut is_hushed = false;

        for (index, &entry) in visits.iter().enumerate() {
            let Some((side, row, visit)) = entry else {
                (due, is_readable) = (None, false);
                standings.iter_mut().for_each(|standing| standing.is_adrift = true);
                continue;
            };
            if let Some(last) = leg.winner.and(leg.visits.last()) {
                let finding = Diagnostic::new(
                    &AFTER_FINISH,
                    visit.span,
                    format!("{} throws after leg {} was won", name(side), self.number),
                );
                let is_filler = index + 1 == visits.len()
                    && visit
                        .scored
                        .is_some_and(|cell| cell.mark == Mark::Nothing && cell.darts_used.is_none());
                let finding = match is_filler {
                    true => finding
                        .with_help("for a visit that was not thrown, leave the cells empty")
                        .with_fix(Fix::of(false, visit.spans_in_order().map(|span| (span, String::new())))),
                    false => finding,
                };
                found.extend(
                    (!is_hushed).then(|| {
                        finding.with_related(last.span, format!("{} finishes here", name(last.side)))
                    }),
                );
                break;
            }
            let mut gap = None;
            if due.is_some_and(|due| due != side) {
                let message = format!("a visit by {} is missing before this one", name(1 - side));
                gap = Some(
                    Diagnostic::new(&MISSING_VISIT, visit.span, message)
                        .with_help("a visit that scored nothing is written `-` or `NS`"),
                );
                standings[1 - side].is_adrift = true;
                thrown[1 - side] += 1;
            }
            let later = || visits[index + 1..].iter().take(3).map_while(|entry| *entry);
            if let Some((_, _, other)) = later().next().filter(|&(_, other_row, _)| other_row == row)
                && [(side, visit), (1 - side, other)]
                    .iter()
                    .all(|(side, visit)| has_skipped_a_visit(&standings[*side], visit))
            {
                let finding = Diagnostic::new(
                    &MISSING_VISIT,
                    self.rows[row].0,
                    "a row seems to be missing before this one",
                );
                found.push(finding.with_label("both sides have less left than these scores explain"));
                standings.iter_mut().for_each(|standing| standing.is_adrift = true);
            }

            let next = later().find(|&(other, ..)| other == side).map(|(.., visit)| visit);
            let judged = standings[side].visit(&visit, next.as_ref(), index + 1 == visits.len());
            is_readable &= visit.cells().all(|cell| cell.mark != Mark::Unreadable);
            let mut faults = gap.into_iter().chain(judged.faults);
            if let Some(gravest) = faults
                .next()
                .filter(|fault| !is_hushed || [&IMPOSSIBLE_TOTAL, &MISSING_VISIT].contains(&fault.code))
            {
                found.push(
                    faults.fold(gravest, |finding, fault| finding.with_related(fault.span, fault.message)),
                );
                is_hushed |= visit.left.is_none();
            }
            let (points, darts, is_bust) = (judged.points, judged.darts, judged.is_bust);
            let (thrower, left) =
                (thrown[side] % header.sides[side].throwers.len(), standings[side].player.left);
            leg.visits.push(Visit { span: visit.span, side, thrower, points, left, darts, is_bust });
            leg.winner = judged.is_finish.then_some(side);
            (due, thrown[side]) = (Some(1 - side), thrown[side] + 1);
        }

        let last = leg.visits.last().map_or(self.heading, |visit| visit.span);
        let is_explained = is_hushed
            || standings.iter().any(|standing| standing.is_adrift) && !found.is_empty()
            || found.last().is_some_and(|fault| last.to(fault.span) == last);
        if leg.winner.is_none() && is_readable && !is_explained {
            let scores = format!(
                "{} has {} left, and {} has {}",
                name(0),
                standings[0].player.left,
                name(1),
                standings[1].player.left
            );
            let finding =
                Diagnostic::new(&NO_FINISH, last, format!("leg {} has no finish: {scores}", self.number));
            found.push(finding.with_help("a leg ends with a visit that leaves 0; look for a missing row"));
        }
        leg.winner = leg.winner.filter(|_| is_readable);
        leg.is_sound = leg.winner.is_some() && found.is_empty();
        (leg, found)
    }
}

/// Whether the visit starts a whole visit lower than it should, with no common slip to explain that.
fn has_skipped_a_visit(standing: &Standing, visit: &Written<'_>) -> bool {
    let (Some(gap), Some(left), Some(points)) = (standing.gap_before(visit), visit.left(), visit.points())
    else {
        return false;
    };
    let is_small_slip = |written, meant| slip(written, meant).is_some() && gap <= 10;
    gap > 0
        && standing.rules.can_score(standing.player, gap)
        && !is_small_slip(left, left + gap)
        && !is_small_slip(points, points + gap)
}
