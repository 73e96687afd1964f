//! Following one leg, visit by visit.

use super::layout::{Shape, Written};
use super::legs::Round;
use super::visit::{Sequel, Standing};
use crate::darts::{Rules, Visit};
use crate::formats::card::ast::Mark;
use crate::formats::card::fault::{Fault, Faults, Kind, TurnFault, VisitFault};
use crate::text::Span;

/// How a leg starts.
#[derive(Clone, Copy)]
pub(super) struct Setup {
    pub(super) number: i64,
    /// The heading, or else the first row.
    pub(super) top: Span,
    pub(super) rules: [Rules; 2],
    /// How many players each side has.
    pub(super) throwers: [usize; 2],
    pub(super) opener: usize,
    /// Which of the opener's players throws first.
    pub(super) lead: usize,
    /// Whether the card says that the bull decided it.
    pub(super) may_lack_finish: bool,
}

impl Setup {
    pub(super) fn opened_by_other(self) -> Self {
        Self { opener: 1 - self.opener, lead: 0, ..self }
    }
}

/// What came of a leg.
#[derive(Default)]
pub(super) struct Played {
    pub(super) visits: Vec<Visit>,
    pub(super) winner: Option<usize>,
    pub(super) faults: Faults,
}

/// One step of a leg.
#[derive(Clone, Copy)]
enum Step<'c> {
    Visit(usize, Written<'c>),
    /// A row that makes no sense.
    Misshapen,
    /// A row that is not on the card.
    Missing,
}

impl<'c> Step<'c> {
    fn visit(self) -> Option<(usize, Written<'c>)> {
        if let Self::Visit(side, visit) = self { Some((side, visit)) } else { None }
    }
}

pub(super) fn replay(rounds: &[Round<'_>], setup: Setup) -> Played {
    let (steps, mut leg) = (steps(rounds, setup), Replay::new(setup));
    for (index, &step) in steps.iter().enumerate() {
        let later = &steps[index + 1..];
        match step {
            Step::Visit(side, visit) if leg.played.winner.is_some() => {
                leg.after_finish(side, visit, later.is_empty());
                break;
            }
            Step::Visit(side, visit) => {
                let mut near = later.iter().take(3).map_while(|step| step.visit());
                let next = near.find(|&(other, _)| other == side).map(|(_, visit)| visit);
                leg.visit(side, visit, Sequel { next, ends_leg: later.is_empty() });
            }
            Step::Misshapen => {
                (leg.due, leg.is_readable) = (None, false);
                leg.lose_track();
            }
            Step::Missing => leg.lose_track(),
        }
    }
    leg.end()
}

/// The visits in the order thrown. A half row goes to the side whose score it fits, and else to the opener.
fn steps<'c>(rounds: &[Round<'c>], Setup { opener, rules, .. }: Setup) -> Vec<Step<'c>> {
    // Each side's score, unless its last subtraction was wrong.
    let mut lefts = rules.map(|rules| Some(i64::from(rules.start)));
    let mut steps = Vec::with_capacity(2 * rounds.len());
    for round in rounds {
        let sides = match round.shape {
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
                steps.push(Step::Misshapen);
                continue;
            }
            Shape::Missing => {
                steps.push(Step::Missing);
                continue;
            }
        };
        for side in [opener, 1 - opener] {
            let Some(visit) = sides[side] else { continue };
            let computed = lefts[side].zip(visit.points()).map(|(left, points)| left - points);
            lefts[side] = match (computed, visit.left()) {
                (Some(computed), Some(written)) if computed != written && !visit.stands() => None,
                _ => visit.left().or(computed),
            };
            steps.push(Step::Visit(side, visit));
        }
    }
    steps
}

struct Replay {
    setup: Setup,
    played: Played,
    standings: [Standing; 2],
    /// Whose turn it is, if that is known.
    due: Option<usize>,
    /// How far each side has gone round its players.
    turns: [usize; 2],
    is_readable: bool,
    /// With only what was scored, one wrong figure spoils every score after it, so no more are noted.
    is_hushed: bool,
}

impl Replay {
    fn new(setup: Setup) -> Self {
        Self {
            setup,
            played: Played::default(),
            standings: setup.rules.map(Standing::new),
            due: Some(setup.opener),
            turns: [0, 1].map(|side| if side == setup.opener { setup.lead } else { 0 }),
            is_readable: true,
            is_hushed: false,
        }
    }

    fn lose_track(&mut self) {
        self.standings.iter_mut().for_each(|standing| standing.ledger.lose_track());
    }

    fn visit(&mut self, side: usize, visit: Written<'_>, sequel: Sequel<'_>) {
        let (other, span) = (1 - side, visit.span());
        let mut judged = self.standings[side].visit(visit, sequel);
        if self.due == Some(other) {
            judged.faults.insert(0, Fault::new(span, TurnFault::MissingVisit { side: other }));
            self.standings[other].ledger.lose_track();
            self.turns[other] += 1;
        }
        let mut faults = judged.faults.into_iter();
        if let Some(gravest) = faults.next().filter(|fault| !self.is_hushed || holds_on_any_score(fault)) {
            self.played.faults.push(Fault { also: faults.collect(), ..gravest });
            self.is_hushed |= visit.left.is_none();
        }
        self.is_readable &= visit.cells().all(|cell| cell.mark != Mark::Unreadable);
        self.played.visits.push(Visit {
            span,
            side,
            thrower: self.turns[side] % self.setup.throwers[side],
            points: judged.points,
            left: self.standings[side].player.left,
            darts: judged.darts,
            is_bust: judged.is_bust,
        });
        self.played.winner = judged.is_finish.then_some(side);
        self.due = Some(other);
        self.turns[side] += 1;
    }

    fn after_finish(&mut self, side: usize, visit: Written<'_>, is_last: bool) {
        let Some(finish) = self.played.visits.last().filter(|_| !self.is_hushed) else { return };
        let is_dash = visit.cells().all(|cell| cell.mark == Mark::Nothing && cell.darts_used.is_none());
        let filler = visit.cells().map(|cell| cell.span).filter(|_| is_last && is_dash).collect();
        let (leg, winner, finish) = (self.setup.number, finish.side, finish.span);
        self.played.faults.add(visit.span(), TurnFault::AfterFinish { side, leg, winner, finish, filler });
    }

    fn end(mut self) -> Played {
        let last = self.played.visits.last().map_or(self.setup.top, |visit| visit.span);
        let is_adrift = self.standings.iter().any(|standing| standing.ledger.balance().is_none());
        let last_fault = self.played.faults.kept.last();
        let is_explained =
            self.is_hushed || last_fault.is_some_and(|fault| is_adrift || fault.at.start >= last.start);
        if self.played.winner.is_none() && self.is_readable && !is_explained && !self.setup.may_lack_finish {
            let left = self.standings.map(|standing| standing.player.left);
            self.played.faults.add(last, TurnFault::NoFinish { leg: self.setup.number, left });
        }
        Played { winner: self.played.winner.filter(|_| self.is_readable), ..self.played }
    }
}

fn holds_on_any_score(fault: &Fault) -> bool {
    matches!(
        fault.kind,
        Kind::Visit(VisitFault::ImpossibleTotal { .. }) | Kind::Turn(TurnFault::MissingVisit { .. })
    )
}
