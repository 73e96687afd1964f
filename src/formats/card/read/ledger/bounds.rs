//! Where a leg starts and ends, when no heading says so.

use super::{Ledger, Standing};
use crate::formats::card::ast::Visit;
use crate::formats::card::read::groups::{Group, Value};
use crate::formats::card::read::style::Role;
use crate::formats::card::read::vocabulary;
use crate::formats::card::read::vocabulary::Term;
use crate::paper::Cue;
use crate::paper::results::MOST_LEGS;
use std::ops::Range;

/// After a finish, this many more visits are another leg, though nothing else shows it.
const SHORTEST_LEG: usize = 4;

impl Ledger<'_, '_, '_> {
    /// Whether a line with no heading above it starts a leg.
    pub(super) fn starts_afresh(&self, groups: &[Group], later: &[Group], is_set_off: bool) -> bool {
        let (first, is_won) = (&groups[0], self.leg.winner.is_some());
        if self.leg.visits.is_empty() || first.slots.is_empty() {
            return false;
        } else if self.terms.is_in_runs {
            let is_same_run =
                self.leg.visits.last().is_some_and(|(_, last)| last.side == first.side) && !is_set_off;
            let is_long = groups.len() > 1 || later.first().is_some_and(|next| next.side == first.side);
            return self.standings[first.side].visits > 0
                && !is_same_run
                && is_long
                && (is_won || is_set_off);
        }
        let start = i32::from(self.terms.rules[first.side].start);
        let afresh = || self.reader(first.side).visit(first, start);
        let has_equation = self.terms.style.roles.len() > 1
            && (self.terms.style.has(Role::Left) || self.terms.style.has(Role::Before));
        let mut in_leg =
            later.iter().take(SHORTEST_LEG).take_while(|group| self.terms.rows[group.line].period.is_none());
        match (self.is_start(first) && self.standings[first.side].written != start, is_won, has_equation) {
            (true, ..) => true,
            (_, true, false) => {
                !self.is_idle(first)
                    && in_leg.nth(SHORTEST_LEG.saturating_sub(groups.len() + 1)).is_some()
                    && !is_remark(groups)
            }
            (_, true, true) => {
                afresh().fit.checks > 0 && afresh().fit.faults == 0
                    || in_leg.nth(SHORTEST_LEG - 1).is_some() && !self.is_idle(first) && !is_remark(groups)
            }
            (_, false, true) => {
                is_set_off
                    && afresh().fit.checks > 0
                    && afresh().fit.faults == 0
                    && self.account_for(first).fit.faults > 0
            }
            (_, false, false) => false,
        }
    }

    /// Whether a group is only the starting score.
    pub(super) fn is_start(&self, group: &Group) -> bool {
        let start = if self.terms.style.counts_up() && !self.terms.style.has(Role::Scored) {
            0
        } else {
            self.terms.rules[group.side].start.into()
        };
        let mut figures = group.slots.iter().filter(|slot| slot.value != Value::Dash);
        let is_no_score = group.slots.len() > 1
            && (self.terms.is_declared || self.terms.rows[group.line].scores() > self.standings.len());
        !is_no_score
            && figures.next().is_some_and(|only| only.value == Value::Figure(start))
            && figures.next().is_none()
            && (start == 0 || start > 100)
            && !group.is_finish
    }

    /// Whether a group is what a spreadsheet's formulas show where nothing was thrown.
    pub(super) fn is_idle(&self, group: &Group) -> bool {
        let left = self.standings[group.side].written;
        let shown = if self.terms.style.counts_up() {
            i32::from(self.terms.rules[group.side].start) - left
        } else {
            left
        };
        let is_finish = left > 0
            && group.slots.len() > 1
            && group.slots[0].value == Value::Figure(left)
            && group.slots[1].value == Value::Figure(0);
        !is_finish
            && group.slots.iter().all(|slot| {
                matches!(slot.value, Value::Dash | Value::Nothing | Value::Figure(0))
                    || slot.value == Value::Figure(shown)
            })
    }

    /// Takes a line such as `Ann out on tops` for the finish that a leg lacks.
    pub(super) fn finish_in_words(&mut self, lines: Range<usize>) {
        let most_visits = self.standings.iter().map(|standing| standing.visits).max().unwrap_or(0);
        let finisher = |index: usize| {
            let (line, roster) = (&self.terms.rows[index], &self.terms.contest.roster);
            let (side, _) = roster.mentions(&line.items).into_iter().next().filter(|_| line.is_text())?;
            let Standing { written, visits, .. } = self.standings[side];
            // With scores alone, a wrong figure would pass for a finish that was not written.
            let is_finish = |item: &vocabulary::Item<'_>| {
                item.term == Some(Term::Finish)
                    && (self.terms.style.has(Role::Left) || !item.has_cue(Cue::Won))
            };
            let is_due = visits < most_visits || self.standings.iter().all(|other| other.visits == visits);
            let names_another = line.items.iter().any(|item| {
                item.number().is_some_and(|figure| figure > MOST_LEGS && figure != i64::from(written))
                    || item.is("bull")
            });
            let visit = Visit { side, span: line.words().span(), is_finish: true, ..Visit::default() };
            (line.items.iter().any(is_finish) && is_due && written <= 170 && !names_another)
                .then_some((index, visit))
        };
        if let Some((line, visit)) =
            lines.take(3).find_map(finisher).filter(|_| self.leg.winner.is_none() && !self.terms.is_declared)
        {
            self.leg.winner = Some(visit.side);
            self.leg.visits.push((line, visit));
        }
    }
}

/// Whether a line below the finish tells of the match: it has words, or only a small figure a side.
pub(super) fn is_remark(groups: &[Group]) -> bool {
    let is_small = |group: &Group| {
        group.slots.iter().all(|slot| matches!(slot.value, Value::Dash | Value::Figure(..=9)))
    };
    let figures: usize = groups.iter().map(Group::width).sum();
    groups.iter().any(|group| {
        group.remark.is_some()
            || group.is_finish && group.width() < 2
            || (group.slots.iter().any(|slot| slot.is_left) && group.width() == 1)
    }) || (groups.iter().all(is_small)
        && figures > 0
        && figures <= groups.len().max(2)
        && (figures > 1 || groups[0].slots.len() == 1)
        && groups.iter().all(|group| {
            group.slots.last().is_none_or(|slot| slot.value != Value::Figure(0)) || figures == 2
        }))
}
