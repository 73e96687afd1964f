//! Following one leg, visit by visit.

use super::legs::{Round, Shape};
use super::visit::{Sequel, Standing};
use crate::darts::{Rules, Visit};
use crate::formats::card::ast;
use crate::formats::card::fault::{Fault, Faults, Kind, TurnFault, VisitFault};
use crate::text::Span;

/// How a leg starts.
#[derive(Clone, Copy)]
pub(super) struct Setup<'s> {
    pub(super) number: i64,
    /// The heading, or else the first round.
    pub(super) top: Span,
    /// The game for each side.
    pub(super) rules: &'s [Rules],
    /// How many players each side has.
    pub(super) throwers: &'s [usize],
    pub(super) opener: usize,
    /// Which of the opener's players throws first.
    pub(super) lead: usize,
    /// Whether the card says that the bull decided it.
    pub(super) may_lack_finish: bool,
}

impl Setup<'_> {
    /// The same leg, as each of the other sides would have opened it.
    pub(super) fn opened_by_others(self) -> impl Iterator<Item = Self> {
        (1..self.rules.len()).map(move |later| Self {
            opener: (self.opener + later) % self.rules.len(),
            lead: 0,
            ..self
        })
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
    Visit(&'c ast::Visit),
    /// A round that makes no sense.
    Misshapen,
    /// A round that is not on the card.
    Missing,
}

impl<'c> Step<'c> {
    fn visit(self) -> Option<&'c ast::Visit> {
        if let Self::Visit(visit) = self { Some(visit) } else { None }
    }
}

pub(super) fn replay(rounds: &[Round<'_>], setup: Setup<'_>) -> Played {
    let (steps, mut leg) = (steps(rounds, setup.opener), Replay::new(setup));
    for (index, &step) in steps.iter().enumerate() {
        let later = &steps[index + 1..];
        match step {
            Step::Visit(visit) if leg.played.winner.is_some() => {
                leg.after_finish(visit);
                break;
            }
            Step::Visit(visit) => {
                let mut near = later.iter().take(setup.rules.len() + 1).map_while(|step| step.visit());
                let next = near.find(|next| next.side == visit.side);
                leg.visit(visit, Sequel { next, ends_leg: later.is_empty() });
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

/// The visits in the order thrown.
fn steps<'c>(rounds: &[Round<'c>], opener: usize) -> Vec<Step<'c>> {
    let mut steps = Vec::with_capacity(2 * rounds.len());
    for round in rounds {
        match round.shape {
            Shape::Visits(visits) => {
                let (last, first) = visits.split_at(visits.partition_point(|visit| visit.side < opener));
                steps.extend(first.iter().chain(last).map(Step::Visit));
            }
            Shape::Misshapen => steps.push(Step::Misshapen),
            Shape::Missing => steps.push(Step::Missing),
        }
    }
    steps
}

struct Replay<'s> {
    setup: Setup<'s>,
    played: Played,
    standings: Vec<Standing>,
    /// Whose turn it is, if that is known.
    due: Option<usize>,
    /// How far each side has gone round its players.
    turns: Vec<usize>,
    is_readable: bool,
    /// With only what was scored, one wrong figure spoils every score after it, so no more are noted.
    are_scores_spoilt: bool,
    is_last_visit_wrong: bool,
}

impl<'s> Replay<'s> {
    fn new(setup: Setup<'s>) -> Self {
        Self {
            setup,
            played: Played::default(),
            standings: setup.rules.iter().copied().map(Standing::new).collect(),
            due: Some(setup.opener),
            turns: (0..setup.rules.len())
                .map(|side| if side == setup.opener { setup.lead } else { 0 })
                .collect(),
            is_readable: true,
            are_scores_spoilt: false,
            is_last_visit_wrong: false,
        }
    }

    fn lose_track(&mut self) {
        self.standings.iter_mut().for_each(|standing| standing.ledger.lose_track());
    }

    fn visit(&mut self, visit: &ast::Visit, sequel: Sequel<'_>) {
        let (side, span) = (visit.side, visit.span);
        let mut judged = self.standings[side].visit(visit, sequel);
        if let Some(skipped) = self.due.filter(|&due| due != side) {
            judged.faults.insert(0, Fault::new(span, TurnFault::MissingVisit { side: skipped }));
            self.standings[skipped].ledger.lose_track();
            self.turns[skipped] += 1;
        }
        let mut faults = judged.faults.into_iter();
        let gravest = faults.next().filter(|fault| !self.are_scores_spoilt || holds_on_any_score(fault));
        self.is_last_visit_wrong = gravest.is_some();
        if let Some(gravest) = gravest {
            self.played.faults.push(Fault { also: faults.collect(), ..gravest });
            self.are_scores_spoilt |= visit.left.is_none();
        }
        self.is_readable &= visit.is_readable();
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
        self.due = Some((side + 1) % self.standings.len());
        self.turns[side] += 1;
    }

    fn after_finish(&mut self, visit: &ast::Visit) {
        let Some(finish) = self.played.visits.last().filter(|_| !self.are_scores_spoilt) else { return };
        let (leg, winner, finish) = (self.setup.number, finish.side, finish.span);
        self.played.faults.add(visit.span, TurnFault::AfterFinish { side: visit.side, leg, winner, finish });
    }

    fn end(mut self) -> Played {
        let last = self.played.visits.last().map_or(self.setup.top, |visit| visit.span);
        let is_adrift = self.standings.iter().any(|standing| standing.ledger.balance().is_none());
        let is_explained = self.are_scores_spoilt
            || self.is_last_visit_wrong
            || (is_adrift && !self.played.faults.kept.is_empty());
        if self.played.winner.is_none() && self.is_readable && !is_explained && !self.setup.may_lack_finish {
            let left = self.standings.iter().map(|standing| standing.player.left).collect();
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
