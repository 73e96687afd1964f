//! Giving each of a visit's figures its role, and checking the equations that the roles bring.

use std::ops::Range;

use super::groups::{Group, Slot, Value};
use super::style::{Role, Style};
use crate::darts::x01::{End, Player};
use crate::darts::{Dart, Ring, Rules};
use crate::formats::card::ast::{Cell, Darts, Mark, Misfit, Visit};
use crate::paper::{Fit, Gap};
use crate::toolkit::token::Figure;

/// The scores that darts aimed at 20 make most often.
const COMMON_SCORES: [i32; 14] = [22, 26, 30, 41, 43, 45, 55, 60, 81, 85, 100, 121, 140, 180];
/// A visit with more figures than this is not searched.
const MOST_SLOTS: usize = 10;

/// Which slots have which role.
#[derive(Clone, Debug, Default)]
struct Assignment {
    before: Option<usize>,
    darts: Range<usize>,
    scored: Option<usize>,
    left: Option<usize>,
    /// The `(2)` of a finish.
    count: Option<usize>,
    /// Whether a dart is named only to say how the leg was finished.
    names_finish: bool,
    extra: Option<usize>,
    extras: usize,
    /// How many roles have no slot.
    lacking: usize,
}

/// A visit under one assignment of its slots.
#[derive(Clone, Copy, Debug)]
pub(super) struct ReadVisit {
    pub(super) fit: Fit,
    pub(super) visit: Visit,
    /// What the arithmetic leaves, and what the card says is left.
    pub(super) computed: i32,
    pub(super) written: i32,
    /// Whether it goes too low, with no word to say so.
    pub(super) is_unmarked_bust: bool,
    pub(super) is_short: bool,
}

/// Reads one side's visits.
#[derive(Clone, Copy)]
pub(super) struct VisitReader<'r> {
    pub(super) style: &'r Style,
    pub(super) rules: Rules,
    /// Whether the card gives some darts their ring, so that a bare 20 is a single.
    pub(super) names_rings: bool,
}

impl VisitReader<'_> {
    /// The best account of a group, for a side that has `left`.
    pub(super) fn visit(&self, group: &Group, left: i32) -> ReadVisit {
        let slots = &group.slots[..group.slots.len().min(MOST_SLOTS)];
        let mut best: Option<ReadVisit> = None;
        let extras = group.slots.len() - slots.len();
        // With a plain figure for each role, there is nothing to choose.
        let is_plain = |slot: &Slot| {
            !matches!(slot.value, Value::Dart(_)) && !slot.is_bracketed && slot.mark != Some('+')
        };
        let is_count = |slot: &Slot| {
            slot.is_bracketed && slot.gap == Gap::Glued && matches!(slot.value, Value::Figure(1..=3))
        };
        let is_exact = !self.style.has(Role::Darts)
            && slots.iter().filter(|slot| !is_count(slot)).count() == self.style.roles.len()
            && slots.iter().all(|slot| is_plain(slot) || is_count(slot));
        self.assign(
            slots,
            0,
            self.style.roles_of(group.side),
            Assignment { extras, ..Assignment::default() },
            &mut |assignment| {
                let read = self.account_for(group, assignment, left);
                let is_sound = is_exact
                    || read.fit.faults == 0
                        && assignment.lacking == 0
                        && (read.fit.checks > 0 || slots.len() == 1 || !assignment.darts.is_empty());
                if is_sound || best.is_none_or(|best| read.fit.worth > best.fit.worth) {
                    best = Some(read);
                }
                is_sound
            },
        );
        best.expect("every slot can be left over, so there is a casting")
    }

    /// Offers each way to give the slots from `at` on these `roles`, the plainest first, until one is taken.
    fn assign(
        &self,
        slots: &[Slot],
        at: usize,
        roles: &[Role],
        so_far: Assignment,
        take: &mut impl FnMut(&Assignment) -> bool,
    ) -> bool {
        let Some(slot) = slots.get(at) else {
            return take(&Assignment { lacking: so_far.lacking + roles.len(), ..so_far });
        };
        let mut next = |taken: usize, roles: &[Role], assignment: Assignment| {
            self.assign(slots, at + taken, roles, assignment, take)
        };
        let is_count = slot.is_bracketed
            && at > 0
            && matches!(slot.value, Value::Figure(0..=9))
            && so_far.count.is_none();
        let follows_finish = roles.is_empty()
            && at > 0
            && slots[at - 1].value == Value::Figure(0)
            && matches!(slot.value, Value::Figure(1..=3))
            && so_far.count.is_none();
        if (slot.is_bracketed
            && slot.gap == Gap::Glued
            && matches!(slot.value, Value::Figure(1..=3))
            && so_far.count.is_none()
            && slots.len() - at > roles.len())
            || follows_finish
        {
            return next(1, roles, Assignment { count: Some(at), ..so_far });
        } else if is_count
            && slot.gap == Gap::Glued
            && next(1, roles, Assignment { count: Some(at), ..so_far.clone() })
        {
            return true;
        }
        if let Some((&role, later)) = roles.split_first() {
            let is_lettered = matches!(slot.value, Value::Dart(_))
                || slots.get(at + 1).is_some_and(|next| next.mark == Some('+'));
            if role == Role::Darts || (role == Role::Scored && is_lettered && !self.style.has(Role::Darts)) {
                let thrown = slots[at..]
                    .iter()
                    .take(4)
                    .enumerate()
                    .take_while(|(index, slot)| {
                        self.may_be_dart(slot)
                            && (role == Role::Darts
                                || *index == 0
                                || slot.mark == Some('+')
                                || matches!(slot.value, Value::Dart(_))
                                || at + index + 1 < slots.len())
                    })
                    .count();
                let mut counts = (1..=thrown.min(3))
                    .rev()
                    .chain((thrown > 3 && slots[at + 3].mark == Some('+')).then_some(4));
                if counts
                    .any(|count| next(count, later, Assignment { darts: at..at + count, ..so_far.clone() }))
                {
                    return true;
                }
            }
            let assignment = match (role, slot.value) {
                (Role::Darts, _)
                | (_, Value::Dart(_))
                | (Role::Before, Value::Nothing | Value::Dash | Value::Bust) => None,
                (Role::Left, Value::Garbled(_)) if slot.mark == Some('+') => None,
                (Role::Before, _) => Some(Assignment { before: Some(at), ..so_far.clone() }),
                (Role::Scored, _) => Some(Assignment { scored: Some(at), ..so_far.clone() }),
                (Role::Left, _) => Some(Assignment { left: Some(at), ..so_far.clone() }),
            };
            if assignment.is_some_and(|assignment| next(1, later, assignment))
                || next(0, later, Assignment { lacking: so_far.lacking + 1, ..so_far.clone() })
            {
                return true;
            }
        }
        let passed_over = match slot.value {
            Value::Dash | Value::Bust => so_far,
            Value::Dart(_) if !self.style.has(Role::Darts) || !so_far.darts.is_empty() => {
                Assignment { names_finish: true, ..so_far }
            }
            Value::Figure(_) if slot.is_left && so_far.left.is_none() && !self.style.has(Role::Left) => {
                Assignment { left: Some(at), ..so_far }
            }
            _ if is_count => Assignment { count: Some(at), ..so_far },
            _ if so_far.extras > 1 && !roles.is_empty() => return false,
            _ => Assignment { extra: so_far.extra.or(Some(at)), extras: so_far.extras + 1, ..so_far },
        };
        next(1, roles, passed_over)
    }

    fn may_be_dart(&self, slot: &Slot) -> bool {
        match slot.value {
            Value::Figure(points) => {
                let is_count = slot.is_bracketed && slot.gap == Gap::Glued && slot.mark == Some('(');
                let is_outcome = slot.is_left || matches!(slot.mark, Some('>' | '='));
                !is_count && !is_outcome && dart_of(points).is_some()
            }
            Value::Bust => false,
            _ => true,
        }
    }

    /// The darts in some slots. A figure that reaches 0 is a double, if the card names no rings.
    fn darts(&self, slots: &[Slot], mut left: i32) -> Option<Vec<Dart>> {
        let dart = |slot: &Slot| {
            let dart = match slot.value {
                Value::Figure(points) if points == left && points % 2 == 0 && !self.names_rings => {
                    Dart::in_sector(Ring::Double, points as u32 / 2).or(dart_of(points))?
                }
                Value::Figure(points) => dart_of(points)?,
                Value::Dart(dart) => dart,
                Value::Garbled(_) => return None,
                _ => Dart::MISS,
            };
            left -= i32::from(dart.points());
            Some(dart)
        };
        slots.iter().map(dart).collect()
    }

    fn account_for(&self, group: &Group, assignment: &Assignment, before: i32) -> ReadVisit {
        let (rules, start) = (self.rules, i32::from(self.rules.start));
        let number = |at: Option<usize>| group.slots[at?].number();
        let as_left = |figure: i32| if self.style.counts_up() { start - figure } else { figure };
        let (scored, left, thrown) = (
            number(assignment.scored),
            number(assignment.left).map(as_left),
            &group.slots[assignment.darts.clone()],
        );
        let player = Player { left: before.clamp(0, u16::MAX.into()) as u16, opened: before != start };
        let mut darts = self.darts(thrown, before).filter(|darts| !darts.is_empty());
        let turn = darts.as_ref().map(|darts| rules.turn(&mut { player }, &mut darts.iter().copied()));
        // The boxes after the last dart may be filled in with noughts.
        if let (Some(darts), Some(turn)) = (&mut darts, turn) {
            darts.truncate(
                darts
                    .iter()
                    .rposition(|&dart| dart != Dart::MISS)
                    .map_or(0, |last| last + 1)
                    .max(turn.darts.into()),
            );
        }
        let is_bust = group.is_bust || turn.is_some_and(|turn| matches!(turn.end, End::Bust(_)));
        let is_nothing = assignment
            .scored
            .or(assignment.left)
            .is_some_and(|at| matches!(group.slots[at].value, Value::Nothing | Value::Dash));
        let is_finish = group.is_finish || assignment.names_finish;

        let mut fit = Fit::turn(thrown.iter().map(worth_as_dart).sum());
        let mut points = turn.map(|turn| i32::from(player.left) - i32::from(turn.left));
        match (points, scored) {
            (Some(counted), Some(written)) => {
                let in_all = darts.iter().flatten().map(|dart| i32::from(dart.points())).sum();
                fit += Fit::equation([counted, in_all].contains(&written));
                points = Some(if left == Some(before - written) { written } else { counted });
            }
            (None, Some(written)) => {
                fit += self.plausibility(written);
                points = Some(written);
            }
            _ => {}
        }
        let points = points.or(is_nothing.then_some(0)).filter(|_| !is_bust).or(is_bust.then_some(0));
        let is_unmarked_bust = points.is_some_and(|points| {
            (1..=180).contains(&points) && before - points != 0 && before - points < rules.lowest()
        }) && left.is_none_or(|left| left == before);
        let computed = match (points, left) {
            _ if is_unmarked_bust => before,
            (Some(points), _) => before - points,
            (None, Some(left)) => left,
            (None, None) => {
                if is_finish {
                    0
                } else {
                    before
                }
            }
        };
        match (points, left) {
            (Some(_), Some(left)) => fit += Fit::equation(left == computed || group.stands),
            (None, Some(left)) if thrown.is_empty() => {
                fit += self.plausibility(before - left);
                fit += Fit::of(2);
            }
            _ => {}
        }
        number(assignment.before).inspect(|&written| fit += Fit::equation(as_left(written) == before));
        fit += match (computed, left) {
            (0, _) if before == 0 => Fit::default(),
            (0, _) if before > 170 && rules.lowest() > 1 => Fit::SLIP,
            (0, None) if points.is_some() => Fit { worth: 14, ..Fit::HOLDS },
            (0, _) => Fit::of(6),
            _ if is_finish && left != Some(0) => Fit::SLIP,
            _ if is_unmarked_bust => Fit::of(-4),
            _ => Fit::of(if group.is_bust { 3 } else { 0 }),
        };
        let is_short = assignment.lacking > 0
            && computed != 0
            && !is_bust
            && !(is_nothing && assignment.left.is_none_or(|at| number(Some(at)).is_none()));
        let is_misassigned = |at: Option<usize>| at.is_some_and(|at| group.slots[at].is_left);
        fit += Fit::of(
            -4 * i32::from(is_short)
                - (3 + 10 * assignment.extras.min(1) as i32) * i32::from(is_misassigned(assignment.scored)),
        );
        // Darts in the place of the score are the score.
        fit += Fit::of(
            if assignment.names_finish
                && (self.style.has(Role::Scored) || (left.is_none() && before > 50))
                && scored.is_none_or(|scored| scored == 0)
                && thrown.is_empty()
            {
                -40
            } else {
                0
            },
        );
        // A figure that is wrong in its place is still not one too many.
        fit += Fit::of(if assignment.lacking > 0 && assignment.extras > 0 { -20 } else { 0 });
        fit += Fit::of(
            -4 * group
                .slots
                .iter()
                .filter(|slot| matches!(slot.value, Value::Garbled(_)))
                .count()
                .min(MOST_SLOTS) as i32,
        );
        (0..assignment.extras).for_each(|_| fit += Fit::UNEXPLAINED);

        let is_borne_out = fit.faults == 0 && fit.checks > 0;
        let cell = |at: usize, convert: &dyn Fn(i32) -> i32| match group.slots[at] {
            Slot { value: Value::Figure(number), span, .. } => {
                Some(Cell { mark: Mark::Number(convert(number)), span })
            }
            Slot { value: Value::Garbled(_), span, .. } => {
                Some(Cell { mark: Mark::Unreadable { is_borne_out }, span })
            }
            Slot { value: Value::Bust, .. } => None,
            Slot { span, .. } => Some(Cell { mark: Mark::Nothing, span }),
        };
        let figure =
            |at: Option<usize>| Some(Figure { value: number(at)?.into(), span: group.slots[at?].span });
        let garbled = (0..group.slots.len()).find(|&at| {
            matches!(group.slots[at].value, Value::Garbled(_))
                && (assignment.darts.contains(&at)
                    || [assignment.before, assignment.scored].contains(&Some(at)))
        });
        let of_darts = darts.map(|darts| Cell {
            mark: Mark::Darts(Darts::new(&darts)),
            span: thrown[0].span.to(thrown[thrown.len() - 1].span),
        });
        let visit = Visit {
            side: group.side,
            span: group.span,
            scored: garbled
                .and_then(|at| cell(at, &|it| it))
                .or(of_darts)
                .or(assignment.scored.and_then(|at| cell(at, &|it| it))),
            left: assignment.left.and_then(|at| cell(at, &as_left)),
            before: figure(assignment.before).filter(|_| !self.style.counts_up()),
            sum: figure(assignment.scored).filter(|_| of_darts.is_some()),
            darts_used: figure(assignment.count),
            is_bust: group.is_bust,
            is_finish,
            stands: group.stands,
            counts_up_to: self.style.counts_up().then_some(rules.start),
            misfit: assignment.extra.map(|at| Misfit::Extra(group.slots[at].span)),
        };
        ReadVisit {
            fit,
            visit,
            computed,
            written: left.unwrap_or(if is_finish { 0 } else { computed }),
            is_unmarked_bust,
            is_short,
        }
    }

    fn plausibility(&self, points: i32) -> Fit {
        match points {
            _ if !self.rules.can_score(Player { left: 0, opened: true }, points.into()) => Fit::SLIP,
            _ if COMMON_SCORES.contains(&points) => Fit::of(4),
            16..=100 => Fit::of(2),
            _ => Fit::of(1),
        }
    }
}

/// The dart that scores so much: a single if there is one, then a treble, and then a double.
fn dart_of(points: i32) -> Option<Dart> {
    let in_ring = |ring: Ring| {
        Dart::in_sector(ring, u32::try_from(points / ring as i32).ok().filter(|_| points % ring as i32 == 0)?)
    };
    match points {
        0 => Some(Dart::MISS),
        25 => Some(Dart::OUTER_BULL),
        50 => Some(Dart::BULL),
        _ => [Ring::Single, Ring::Treble, Ring::Double].into_iter().find_map(in_ring),
    }
}

fn worth_as_dart(slot: &Slot) -> i32 {
    match slot.value {
        Value::Dart(_) => 5,
        Value::Figure(1 | 5 | 20) => 4,
        Value::Figure(..=20) | Value::Nothing => 2,
        Value::Dash => 0,
        _ => 1,
    }
}
