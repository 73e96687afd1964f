//! Dealing a record's figures to its sides. Each rule that fits gives a [`Deal`], and the game's
//! arithmetic chooses among them.

mod by_column;
mod by_name;
mod counters;
mod leads;
mod rows;
mod split;

use std::ops::Range;

use super::item::Item;
use super::line::ItemLine;
use super::names::Name;
use super::naming::{Naming, NamingStyle};
use super::record::{Record, top_of};
use super::roster::Roster;
use super::vocabulary::Term;
use crate::diagnostic::list;

/// The most sides in one match.
pub(crate) const MOST_SIDES: usize = 8;

/// The rule by which figures belong to a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    /// Columns belong to the names above them.
    Columns,
    /// A name claims what follows it.
    Names,
    /// A name alone on its line claims the lines below.
    Blocks,
    /// The lines have no names, and go to the sides in turn.
    Alternating,
}

/// What one side has on one line.
#[derive(Clone, Debug)]
pub(crate) struct Part<'a, T> {
    pub(crate) side: usize,
    /// An index into the record's rows.
    pub(crate) line: usize,
    pub(crate) items: Vec<Item<'a, T>>,
    /// Whether it stands alone on its row, and would fit another side as well.
    pub(crate) is_unplaced: bool,
}

/// A match of darts or a game of Scrabble.
#[derive(Clone, Debug)]
pub(crate) struct Contest<'a, T> {
    pub(crate) lines: Range<usize>,
    pub(crate) sides: usize,
    /// The sides' names, in their order. It is empty if they have none.
    pub(crate) roster: Roster<'a>,
    pub(crate) parts: Vec<Part<'a, T>>,
    /// The lines that look like turns and are nobody's, each with the name that it has.
    pub(crate) strangers: Vec<(usize, Name<'a>)>,
}

#[derive(Clone, Debug)]
pub(crate) struct Deal<'a, T> {
    pub(crate) layout: Layout,
    pub(crate) contests: Vec<Contest<'a, T>>,
    /// How plainly the sides are named, if they are.
    pub(crate) naming: Option<NamingStyle>,
}

impl<T> Deal<'_, T> {
    /// What speaks for it before any arithmetic.
    pub(crate) fn evidence(&self) -> i32 {
        let of_names = match self.naming {
            None => -6,
            Some(NamingStyle::Words) => -2,
            Some(NamingStyle::List) => 0,
            Some(_) => 4,
        };
        of_names - if self.layout == Layout::Alternating { 8 } else { 0 }
    }
}

impl<T> Contest<'_, T> {
    /// The layout in words. If it `has_lists`, a side's line holds several turns.
    pub(crate) fn describe(&self, layout: Layout, has_lists: bool) -> String {
        let names = match self.roster.names.is_empty() {
            true => format!("{} unnamed sides", self.sides),
            false => list(
                self.roster.names.iter().map(|name| name.written().chars().take(40).collect::<String>()),
                "and",
            ),
        };
        match layout {
            Layout::Columns => format!("a column each for {names}"),
            _ if has_lists => format!("a line of turns each for {names}"),
            Layout::Names => format!("turns marked with the names of {names}"),
            Layout::Blocks => format!("lines under the names of {names}"),
            Layout::Alternating => format!("a line a turn for {names}"),
        }
    }
}

/// Every way in which the record's figures may belong to sides. There are fewer than twenty.
pub(crate) fn deals<'a, T: Term>(record: &Record<'a, T>) -> Vec<Deal<'a, T>> {
    let declared = declared(&record.rows);
    let mut deals = by_name::deals(record, declared.as_ref());
    deals.extend(by_column::deals(record, declared.as_ref()));
    deals.retain(|deal| !deal.contests.is_empty());
    deals
}

/// The names on the record's `players` line, or else on its last line such as `Ann v Bob` above the turns.
fn declared<'a, T: Term>(rows: &[ItemLine<'a, T>]) -> Option<Naming<'a>> {
    let namings = rows.iter().filter_map(ItemLine::declared);
    let keyed = namings.filter(|naming| naming.style == NamingStyle::Keyed).take(1).next();
    let mut is_title = true;
    let above_turns = rows
        .iter()
        .take_while(|line| line.scores() < 2 || line.declared().is_some() || std::mem::take(&mut is_title));
    let labelled = Vec::from_iter(rows.iter().take(12).flat_map(ItemLine::labelled_names));
    keyed
        .or_else(|| above_turns.filter_map(ItemLine::declared).last())
        .or((labelled.len() > 1).then_some(Naming { names: labelled, style: NamingStyle::Versus }))
}

/// Parts the turns into contests. Here a part's side is an index into `roster`, which may hold the
/// sides of several matches. Each of `breaks` is a line at which the sides may change.
fn contests<'a, T: Term>(
    rows: &[ItemLine<'a, T>],
    roster: &Roster<'a>,
    parts: Vec<Part<'a, T>>,
    breaks: &[usize],
    mut strangers: Vec<(usize, Name<'a>)>,
) -> Vec<Contest<'a, T>> {
    let mut starts: Vec<usize> =
        (0..rows.len()).filter(|&line| rows[line].period.is_some()).chain(breaks.iter().copied()).collect();
    starts.sort_unstable();
    let period_of = |part: &Part<'a, T>| starts.partition_point(|&start| start <= part.line);

    // Each group is its first line, the sides in it, and how many parts it has.
    let mut groups: Vec<(usize, Vec<usize>, usize)> = Vec::new();
    for period in parts.chunk_by(|first, second| period_of(first) == period_of(second)) {
        let mut sides = Vec::new();
        for part in period {
            sides.extend((sides.len() <= MOST_SIDES && !sides.contains(&part.side)).then_some(part.side));
        }
        match groups.last_mut() {
            Some((_, known, count))
                if T::PLAYS_LEGS && (sides.iter().all(|side| known.contains(side)) || known.len() < 2) =>
            {
                known.extend(Vec::from_iter(sides.into_iter().filter(|side| !known.contains(side))));
                *count += period.len();
            }
            Some(_) => groups.push((top_of(rows, starts[period_of(&period[0]) - 1]), sides, period.len())),
            None => groups.push((0, sides, period.len())),
        }
    }

    let (is_one, mut parts) = (groups.len() == 1, parts.into_iter());
    let ends = Vec::from_iter(groups.iter().skip(1).map(|group| group.0).chain([rows.len()]));
    let contest = |((start, mut sides, count), end): ((usize, Vec<usize>, usize), usize)| {
        // A side that is named has a place, though the sheet stops before its first turn.
        let all = if roster.names.is_empty() {
            sides.iter().map(|side| side + 1).fold(2, usize::max)
        } else {
            roster.names.len().max(2)
        };
        if (is_one && all <= MOST_SIDES) || all == 2 || roster.names.is_empty() {
            sides = (0..all).collect();
        }
        let renumber = |part: Part<'a, T>| {
            Some(Part { side: sides.iter().position(|&side| side == part.side)?, ..part })
        };
        let later = strangers.split_off(strangers.partition_point(|(line, _)| *line < end));
        let contest = Contest {
            lines: start..end,
            sides: sides.len(),
            roster: roster.of_sides(&sides).with_short_forms(),
            parts: parts.by_ref().take(count).filter_map(renumber).collect(),
            strangers: std::mem::replace(&mut strangers, later),
        };
        (2..=MOST_SIDES).contains(&contest.sides).then_some(contest)
    };
    groups.into_iter().zip(ends).map(contest).collect::<Option<_>>().unwrap_or_default()
}
