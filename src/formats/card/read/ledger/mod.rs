//! Following a match under one style, to find its legs and how well the style fits. It finds no causes.

mod bounds;

use self::bounds::is_remark;

use super::groups::{Group, Value};
use super::roles::{ReadVisit, VisitReader};
use super::style::Style;
use super::vocabulary::{ItemLine, Term};
use crate::darts::Rules;
use crate::formats::card::ast::{Mark, Misfit, Visit};
use crate::paper::{Contest, Fit, Layout};

/// Few legs take a side more visits than this.
const USUAL_VISITS: usize = 18;
/// One side may have a visit more than another, and another may have been left out.
const USUAL_GAP: usize = 2;
/// No finish is higher.
const HIGHEST_FINISH: i32 = 180;

#[derive(Clone, Debug, Default)]
pub(super) struct DraftLeg {
    /// Each visit, with the index of its line.
    pub(super) visits: Vec<(usize, Visit)>,
    pub(super) winner: Option<usize>,
}

/// A match as one reading has it.
#[derive(Clone, Debug, Default)]
pub(super) struct DraftMatch {
    pub(super) fit: Fit,
    pub(super) legs: Vec<DraftLeg>,
    /// The lines of starting scores, and of a spreadsheet's padding.
    pub(super) idle_lines: Vec<usize>,
    /// Whether the starting scores stand at the top.
    pub(super) shows_start: bool,
}

/// What a ledger is kept under.
pub(super) struct Terms<'t, 'a> {
    pub(super) rows: &'t [ItemLine<'a>],
    pub(super) contest: &'t Contest<'a, Term>,
    pub(super) layout: Layout,
    pub(super) style: &'t Style,
    /// The game for each side.
    pub(super) rules: &'t [Rules],
    pub(super) names_rings: bool,
    /// Whether all of a side's visits in a leg come together, and then the next side's.
    pub(super) is_in_runs: bool,
    /// Whether the card is held to its columns, so that nothing is taken as understood.
    pub(super) is_declared: bool,
}

/// Where a side stands. After a slip it may go on from either figure.
#[derive(Clone, Copy)]
struct Standing {
    written: i32,
    computed: i32,
    visits: usize,
}

struct Ledger<'l, 't, 'a> {
    terms: &'l Terms<'t, 'a>,
    draft: DraftMatch,
    leg: DraftLeg,
    standings: Vec<Standing>,
    last_line: usize,
}

/// Follows the `groups`, unless the reading goes far astray.
pub(super) fn follow(terms: &Terms<'_, '_>, groups: &[Group]) -> DraftMatch {
    let mut ledger = Ledger {
        terms,
        draft: DraftMatch::default(),
        leg: DraftLeg::default(),
        standings: Vec::new(),
        last_line: terms.contest.lines.start,
    };
    ledger.start_leg(terms.contest.lines.start);
    let mut rest = groups;
    for on_line in
        groups.chunk_by(|first, next| first.line == next.line && !(terms.is_in_runs && next.starts_part))
    {
        rest = &rest[on_line.len()..];
        ledger.take(on_line, rest);
        // A reading that is this far astray is lost, so the rest is spared.
        if ledger.draft.fit.worth < -60 && !terms.is_declared {
            ledger.draft.fit.faults += rest.len();
            break;
        }
    }
    ledger.start_leg(terms.contest.lines.end);
    ledger.draft
}

impl Ledger<'_, '_, '_> {
    /// Closes the leg, whose lines end before `line`.
    fn start_leg(&mut self, line: usize) {
        if !self.leg.visits.is_empty() {
            self.finish_in_words(self.last_line + 1..line.max(self.last_line + 1));
            let visits = || self.standings.iter().map(|standing| standing.visits);
            let missed = visits().max().unwrap_or(0) - visits().min().unwrap_or(0);
            (USUAL_GAP..missed).for_each(|_| self.draft.fit += Fit::UNEXPLAINED);
            // The last leg may still be going on.
            self.draft.fit += match self.leg.winner {
                Some(_) => Fit::default(),
                None if line == self.terms.contest.lines.end => Fit::of(Fit::SLIP.worth),
                None => Fit::SLIP,
            };
            self.draft.legs.push(std::mem::take(&mut self.leg));
        }
        let fresh =
            |rules: &Rules| Standing { written: rules.start.into(), computed: rules.start.into(), visits: 0 };
        self.standings = self.terms.rules.iter().map(fresh).collect();
    }

    fn reader(&self, side: usize) -> VisitReader<'_> {
        VisitReader {
            style: self.terms.style,
            rules: self.terms.rules[side],
            names_rings: self.terms.names_rings,
        }
    }

    fn account_for(&self, group: &Group) -> ReadVisit {
        let (Standing { written, computed, .. }, reader) =
            (self.standings[group.side], self.reader(group.side));
        let first = reader.visit(group, written);
        let second = (first.fit.faults > 0 && computed != written).then(|| reader.visit(group, computed));
        second.filter(|second| second.fit.worth > first.fit.worth).unwrap_or(first)
    }

    /// Takes the groups of one line, above those that are `later`.
    fn take(&mut self, groups: &[Group], later: &[Group]) {
        let line = groups[0].line;
        let between = &self.terms.rows[(self.last_line + 1).min(line)..=line];
        let has_heading = line > self.last_line && between.iter().any(|line| line.period.is_some());
        // `Steve 0 Harry 3`, below the last leg
        let is_small = |item: &super::vocabulary::Item<'_>| {
            !item.is_score() || item.number().is_some_and(|figure| figure <= 9)
        };
        let row = &self.terms.rows[line];
        if self.terms.is_in_runs
            && !has_heading
            && row.items.iter().all(is_small)
            && row.scores() == self.standings.len()
            && later.iter().all(|next| next.line == line)
            && (self.last_line + 1 < line
                || (self.leg.winner.is_some() && self.standings.iter().all(|side| side.visits > 1)))
        {
            return;
        } else if has_heading || self.starts_afresh(groups, later, between.len() > 1) {
            self.start_leg(line);
        }
        if self.leg.winner.is_some() && !self.terms.is_in_runs {
            if groups.iter().all(|group| self.is_idle(group)) {
                return self.draft.idle_lines.push(line);
            } else if is_remark(groups) {
                return;
            }
        }
        // On a row the fuller part is the surer, and shows whether the leg is over.
        let mut groups = std::borrow::Cow::Borrowed(groups);
        if row.delimiter.is_some_and(|it| it != '|') && groups.len() > 1 && groups[groups.len() - 1].stands {
            // In a spreadsheet, `stands` has a column of its own.
            groups.to_mut().iter_mut().for_each(|group| group.stands = true);
        } else if let [only] = &groups[..]
            && let Some(side) = self.likelier_side(only)
        {
            groups.to_mut()[0].side = side;
        }
        let mut order: Vec<&Group> = groups.iter().collect();
        if self.terms.layout == Layout::Columns {
            order.sort_by_key(|group| std::cmp::Reverse(group.width().min(self.terms.style.width())));
        }
        let before = self.leg.visits.len();
        order.into_iter().for_each(|group| self.post(group, later));
        if self.terms.layout == Layout::Columns {
            self.leg.visits[before..].sort_by_key(|(_, visit)| visit.side);
        }
        if self.leg.visits.len() == before && groups.iter().all(|group| group.remark.is_none()) {
            self.draft.idle_lines.push(line);
        }
        self.last_line = line;
    }

    /// Whose a half row is, if nothing marks its column and it fits another side better than its own.
    fn likelier_side(&self, group: &Group) -> Option<usize> {
        let (row, sides) = (&self.terms.rows[group.line], self.standings.len());
        let has_empty_cells = row.delimiter == Some('|') || row.delimiters >= self.terms.style.width();
        if self.terms.layout != Layout::Columns || has_empty_cells || self.leg.winner.is_some() {
            return None;
        }
        let fits = |side: usize| {
            let fit = self.account_for(&Group { side, ..group.clone() }).fit;
            fit.checks > 0 && fit.faults == 0
        };
        // After a slip it may follow from what the opener should have had.
        let opener = self.draft.legs.len() % sides;
        let has_slipped = self.standings[opener].written != self.standings[opener].computed;
        match fits(group.side) {
            true => Some(opener).filter(|&opener| has_slipped && row.items[0].x == 0 && fits(opener)),
            false => (0..sides)
                .find(|&side| fits(side) && row.items[0].x < 2)
                .or(group.is_unplaced.then_some(opener)),
        }
    }

    fn post(&mut self, group: &Group, later: &[Group]) {
        let usual_opener = self.draft.legs.len() % self.standings.len();
        let moved;
        let group = match self.standings[usual_opener].written == self.standings[group.side].written {
            true if group.is_unplaced => {
                moved = Group { side: usual_opener, ..group.clone() };
                &moved
            }
            _ => group,
        };
        // Where a card is held to its columns, a word in a figure's place is a mistyped one: `bsut 33`.
        let is_short = self.terms.is_declared
            && group.slots.len() + 1 == self.terms.style.width()
            && !group.is_finish
            && !group.slots.is_empty();
        let mistyped = group.with_remark_as_figure().filter(|_| is_short && !group.is_bust);
        let group = mistyped.as_ref().unwrap_or(group);
        let standing = self.standings[group.side];
        let has_figure = group.slots.iter().any(|slot| !matches!(slot.value, Value::Dart(_) | Value::Dash));
        if standing.visits == 0
            && self.is_start(group)
            && (self.terms.rules[0].opening == crate::darts::Rule::Straight
                || !self.draft.shows_start
                || self.leg.visits.is_empty())
        {
            self.draft.fit += Fit::of(4);
            self.draft.shows_start = true;
            return;
        }
        let is_over =
            self.leg.winner.is_some() && (!self.terms.is_in_runs || self.leg.winner == Some(group.side));
        let is_whole =
            self.terms.is_declared && group.slots.len() >= self.terms.style.width() && group.width() > 0;
        let is_filler = is_over
            && !is_whole
            && self.is_idle(group)
            && (group.width() < self.terms.style.width() || group.slots.is_empty())
            && !(self.terms.is_declared && group.side == usual_opener && self.terms.style.width() == 1);
        let is_only_words = (is_over && !has_figure && (group.is_finish || self.terms.is_in_runs))
            || (group.slots.is_empty() && standing.written > HIGHEST_FINISH);
        // `Stevie out on 18` may say again what his last visit was.
        let last = self
            .leg
            .visits
            .iter()
            .rfind(|(_, visit)| visit.side == group.side)
            .and_then(|(_, visit)| visit.points());
        let is_told_again = self.terms.is_in_runs
            && group.is_finish
            && group.starts_part
            && matches!(group.slots[..], [only] if only.number().map(i64::from) == last && only.number() != Some(standing.written));
        if is_filler || is_only_words || is_told_again {
            return;
        }
        let mut read = self.account_for(group);
        // `nearly out` is no finish, if the side throws again.
        let goes_on = || {
            later
                .iter()
                .take(2 * self.standings.len())
                .take_while(|next| self.terms.rows[next.line].period.is_none())
                .any(|next| next.side == group.side)
        };
        if group.is_finish && group.remark.is_some() && read.computed != 0 && goes_on() {
            read = self.account_for(&Group { is_finish: false, ..group.clone() });
        }
        let ReadVisit { fit, mut visit, computed, written, is_unmarked_bust, is_short } = read;
        self.draft.fit += fit;
        if self.terms.layout == Layout::Names
            && !self.terms.is_in_runs
            && self.leg.visits.last().is_some_and(|(_, last)| last.side == group.side)
        {
            self.draft.fit += Fit::UNEXPLAINED;
        }
        self.draft.fit +=
            Fit::of(-i32::from(standing.visits > USUAL_VISITS) - i32::from(group.remark.is_some()));
        self.draft.fit.faults += usize::from(is_short && self.terms.is_declared);
        if is_over
            && self.leg.visits.last().is_some_and(|&(line, _)| line < group.line || self.terms.is_in_runs)
        {
            self.draft.fit += Fit::UNEXPLAINED;
        }
        visit.is_bust |= is_unmarked_bust && !self.terms.is_declared;
        visit.misfit = visit
            .misfit
            .or((is_short && self.terms.is_declared && visit.is_readable()).then_some(Misfit::Short));
        // A count of more than three is of the whole leg, and says something only of the finish.
        if let Some(mut count) = group.count.filter(|count| {
            visit.darts_used.is_none() && (written == 0 || (count.value < 3 && self.terms.is_declared))
        }) {
            count.value -= if count.value > 3 { 3 * standing.visits as i64 } else { 0 };
            visit.darts_used =
                Some(count).filter(|count| self.terms.is_declared || (1..=3).contains(&count.value));
        }
        if written == 0 && self.leg.winner.is_none() {
            self.leg.winner = Some(group.side);
            self.bear_out(group.side, fit.faults == 0 && fit.checks > 0 && visit.left.is_none());
        }
        self.standings[group.side] = Standing { written, computed, visits: standing.visits + 1 };
        self.leg.visits.push((group.line, visit));
    }

    /// With scores alone, it is the finish that bears out a figure in look-alikes.
    fn bear_out(&mut self, side: usize, adds_up: bool) {
        let cells = self
            .leg
            .visits
            .iter_mut()
            .filter(|(_, visit)| visit.side == side)
            .filter_map(|(_, visit)| visit.scored.as_mut());
        for cell in cells.filter(|cell| adds_up && matches!(cell.mark, Mark::Unreadable { .. })) {
            cell.mark = Mark::Unreadable { is_borne_out: true };
        }
    }
}
