//! Checking one visit against the score before it.

use crate::darts::Rules;
use crate::darts::x01::{End, Player};
use crate::formats::card::ast::{Mark, Visit};
use crate::formats::card::fault::{Fault, Mismatch, VisitFault};
use crate::text::Span;
use crate::toolkit::ledger::{Change, Ledger};

/// Where a side stands.
#[derive(Clone, Copy, Debug)]
pub(super) struct Standing {
    rules: Rules,
    pub(super) ledger: Ledger,
    /// The side as it was last known to be.
    pub(super) player: Player,
    /// Where its score was last written.
    left_span: Option<Span>,
}

/// What a visit came to.
pub(super) struct Judged {
    pub(super) points: u16,
    pub(super) darts: u8,
    pub(super) is_bust: bool,
    pub(super) is_finish: bool,
    /// The gravest first.
    pub(super) faults: Vec<Fault>,
}

/// What comes after a visit.
#[derive(Clone, Copy)]
pub(super) struct Sequel<'c> {
    /// The same side's next visit.
    pub(super) next: Option<&'c Visit>,
    /// Whether neither side has another.
    pub(super) ends_leg: bool,
}

impl Standing {
    pub(super) fn new(rules: Rules) -> Self {
        Self { rules, ledger: Ledger::new(rules.start.into()), player: rules.player(), left_span: None }
    }

    pub(super) fn visit(&mut self, visit: &Visit, sequel: Sequel<'_>) -> Judged {
        let implied = visit.implied_start().filter(|&start| self.ledger.leads_to(start) != Some(false));
        if let Some(start) = implied.and_then(|start| self.playable(start)) {
            self.player.opened |= start != self.rules.start;
            self.stand_on(start);
        }
        let mut judged =
            Judged { points: 0, darts: 3, is_bust: visit.is_bust, is_finish: false, faults: Vec::new() };
        match self.points(visit, &mut judged).filter(|_| self.ledger.balance().is_some()) {
            Some(points) => self.subtract(visit, points, sequel, &mut judged),
            None => {
                self.player.opened = true;
                self.believe(visit.score_left().filter(|&left| self.is_credible(left)));
                judged.is_finish = visit.score_left() == Some(0);
            }
        }
        self.left_span = self.ledger.balance().and(visit.left).map(|cell| cell.span);
        judged
    }

    /// The score, if a side can be left on it.
    fn playable(&self, left: i64) -> Option<u16> {
        u16::try_from(left).ok().filter(|&left| i32::from(left) >= self.rules.lowest())
    }

    /// Whether the leg could go on from a figure that nothing bears out.
    fn is_credible(&self, left: i64) -> bool {
        self.playable(left).is_some_and(|left| left <= self.rules.start)
    }

    fn stand_on(&mut self, left: u16) {
        self.player.left = left;
        self.ledger = Ledger::new(left.into());
    }

    /// Goes on from `left`, if a side can be left on it.
    fn believe(&mut self, left: Option<i64>) {
        match left.and_then(|left| self.playable(left)) {
            Some(left) => self.stand_on(left),
            None => self.ledger.lose_track(),
        }
    }

    /// What the visit claims to have scored. `None` if that cannot be read.
    fn points(&self, visit: &Visit, judged: &mut Judged) -> Option<i64> {
        let before = i64::from(self.player.left);
        let Some(scored) = visit.scored else {
            return match visit.left.map(|cell| cell.mark) {
                _ if visit.is_bust => Some(0),
                Some(Mark::Number(left)) => Some(before - i64::from(left)),
                Some(Mark::Unreadable { .. }) => None,
                _ => Some(if visit.is_finish { before } else { 0 }),
            };
        };
        let darts = match scored.mark {
            Mark::Darts(darts) => darts,
            Mark::Nothing if visit.is_finish => return Some(before),
            _ => return visit.points(),
        };
        let turn = self.rules.turn(&mut { self.player }, &mut darts.thrown().iter().copied());
        let is_won = turn.end == End::Won;
        judged.is_bust |= matches!(turn.end, End::Bust(_));
        judged.darts = if is_won { turn.darts } else { 3 };
        if darts.listed() > judged.darts.into() {
            let fault = VisitFault::DartsAfterEnd { listed: darts.listed(), thrown: turn.darts };
            judged.faults.push(Fault::new(scored.span, fault));
            is_won.then_some(())?;
        }
        let counted = if judged.is_bust { 0 } else { before - i64::from(turn.left) };
        let in_all = darts.thrown().iter().map(|dart| i64::from(dart.points())).sum();
        let Some(sum) = visit.sum.filter(|sum| ![counted, in_all].contains(&sum.value)) else {
            return Some(counted);
        };
        judged
            .faults
            .push(Fault::new(sum.span, VisitFault::WrongSum { written: sum.value, computed: counted }));
        Some(if visit.score_left() == Some(before - counted) { counted } else { sum.value })
    }

    fn subtract(&mut self, visit: &Visit, points: i64, sequel: Sequel<'_>, judged: &mut Judged) {
        let (player, before) = (self.player, i64::from(self.player.left));
        self.stand_on(player.left);
        let wrong = self.ledger.post(Change { written: -points, computed: -points }, visit.score_left());
        let standing =
            visit.score_left().filter(|&left| visit.stands && (left == 0 || self.is_credible(left)));
        let wrong = wrong.filter(|_| standing.is_none());
        if let Some(start) = visit.before.filter(|start| start.value != before && wrong.is_none()) {
            judged.faults.push(Fault::new(
                start.span,
                VisitFault::WrongStart { written: start.value, computed: before },
            ));
        }
        let after = if let Some(left) = standing {
            left
        } else if self.is_unmarked_bust(visit, points, sequel) {
            judged.faults.push(unmarked_bust(visit, before, points, self.rules));
            judged.is_bust = true;
            before
        } else if let Some(wrong) = wrong {
            self.mismatch(visit, points, wrong.written, sequel, judged)
        } else {
            before - points
        };

        judged.is_finish = after == 0 && (wrong.is_none() || sequel.ends_leg);
        judged.points = u16::try_from(if standing.is_some() { points } else { before - after }).unwrap_or(0);
        count_darts(visit, judged);
        self.check_reach(visit, points, judged);

        self.player.opened |= after != before;
        if judged.is_finish {
            self.stand_on(0)
        } else {
            self.believe(Some(after))
        }
        // The next visit may start from the true figure, or from the score if the two changed columns.
        let computed = wrong.and_then(|wrong| self.playable(wrong.expected));
        let is_no_score = !self.rules.can_score(Player { opened: true, ..player }, points);
        if let Some(rival) = computed.or(self.playable(points).filter(|_| is_no_score)) {
            self.ledger.allow(rival.into());
        }
        // With one figure a visit, a wrong one cannot be told from a wrong score before it.
        if visit.scored.is_none() && !judged.is_bust && !judged.faults.is_empty() {
            self.ledger.lose_track();
        }
    }

    /// A finish that cannot be made, in a leg that goes on, was a bust too.
    fn is_unmarked_bust(&self, visit: &Visit, points: i64, sequel: Sequel<'_>) -> bool {
        let before = i64::from(self.player.left);
        let computed = before - points;
        points > 0
            && self.playable(computed).is_none()
            && (computed != 0 || (sequel.next.is_some() && !self.rules.can_finish(self.player, 3)))
            && visit.score_left().is_none_or(|left| left == computed || left == before)
    }

    /// Notes that the figures disagree, and returns the score that the leg went on from.
    fn mismatch(
        &self,
        visit: &Visit,
        points: i64,
        left: i64,
        sequel: Sequel<'_>,
        judged: &mut Judged,
    ) -> i64 {
        let before = i64::from(self.player.left);
        let computed = before - points;
        let was_followed = if judged.is_bust && left == 0 {
            Some(false)
        } else if sequel.ends_leg && (left == 0 || computed == 0) {
            Some(left == 0)
        } else {
            let next_start = sequel.next.and_then(Visit::implied_start);
            next_start.filter(|start| [left, computed].contains(start)).map(|start| start == left)
        };
        let mismatch = Mismatch {
            before,
            before_span: self.left_span,
            points,
            left,
            is_bust: judged.is_bust,
            has_darts: visit.has_darts(),
            counts_up_to: visit.counts_up_to,
            was_followed,
            suspects: Vec::new(),
        };
        judged.faults.push(Fault::new(visit.left.map_or(visit.span, |cell| cell.span), mismatch));
        match was_followed {
            Some(true) => left,
            Some(false) => computed,
            None => [left, computed].into_iter().find(|&left| self.is_credible(left)).unwrap_or(before),
        }
    }

    /// Checks that three darts can do what the visit says.
    fn check_reach(&self, visit: &Visit, points: i64, judged: &mut Judged) {
        let Self { rules, player, .. } = *self;
        let (at, before) = (visit.scored.map_or(visit.span, |cell| cell.span), player.left.into());
        let fault = if !rules.can_score(Player { opened: true, ..player }, points) {
            let fault =
                VisitFault::ImpossibleTotal { before, points, is_written: visit.scored.is_some(), rules };
            let gravity = if judged.is_bust { 0 } else { judged.faults.len() };
            return judged.faults.insert(gravity, Fault::new(at, fault));
        } else if judged.is_finish && !rules.can_finish(player, judged.darts) {
            VisitFault::ImpossibleFinish { player, darts: judged.darts, rules }
        } else if !rules.can_score(player, points) {
            VisitFault::ImpossibleOpening { points, rules }
        } else if visit.is_bust && !rules.can_bust(player) {
            VisitFault::ImpossibleBust { before }
        } else {
            return;
        };
        judged.faults.push(Fault::new(at, fault));
    }
}

fn unmarked_bust(visit: &Visit, before: i64, points: i64, rules: Rules) -> Fault {
    let wrong_cell = visit.left.filter(|cell| cell.number() != Some(before)).or(visit.scored);
    let [scored, left] = [visit.scored, visit.left].map(|cell| cell.map(|cell| cell.span));
    let left = left.filter(|_| visit.counts_up_to.is_none());
    let fault = VisitFault::UnmarkedBust { before, points, rules, scored, left };
    Fault::new(wrong_cell.map_or(visit.span, |cell| cell.span), fault)
}

/// Takes the darts used from the figure in parentheses, if it fits the visit.
fn count_darts(visit: &Visit, judged: &mut Judged) {
    let Some(used) = visit.darts_used else { return };
    let fault = match used.value {
        count @ (..=0 | 4..) => VisitFault::CountOutOfRange(count),
        // A higher count may take in misses that were not listed.
        count if judged.is_finish && visit.has_darts() && count < judged.darts.into() => {
            VisitFault::CountBelowListed { count, listed: judged.darts }
        }
        count if judged.is_finish => return judged.darts = count as u8,
        count if count == 3 || judged.is_bust => return,
        _ => VisitFault::CountWithoutFinish,
    };
    judged.faults.push(Fault::new(used.span, fault));
}
