//! What a game's lines say about its darts: in a sheet that runs in tens, or has a visit a line, a
//! line of another length shows where a dart went missing.

use std::ops::Range;

use super::ast::{Cell, Game, Line, PER_LINE};
use crate::darts::Dart;
use crate::darts::x01::{End, Turn};
use crate::text::{Fragment, Span};

/// A line of a game's throws.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Row<'a> {
    pub(super) text: Fragment<'a>,
    pub(super) extent: Span,
    /// Which of the game's throws it holds.
    pub(super) throws: Range<usize>,
    /// Whether it holds the game's `#`.
    pub(super) is_end: bool,
    /// Whether it has a bad cell, which makes its count unsure.
    pub(super) is_flawed: bool,
    pub(super) starts_line: bool,
}

impl Row<'_> {
    /// How many throws it holds, counting `#` as one.
    pub(super) fn length(&self) -> usize {
        self.throws.len() + usize::from(self.is_end)
    }
}

/// The game's lines that hold throws, or its `#`.
pub(super) fn rows<'a>(game: &Game<'a>) -> impl Iterator<Item = Row<'a>> {
    let (mut thrown, mut is_at_line_start) = (0, !game.starts_mid_line);
    game.lines.iter().filter_map(move |line| {
        let starts_line = std::mem::replace(&mut is_at_line_start, line.end > line.text.span().end);
        let cells = line.content.cells();
        let throws = cells.iter().filter(|cell| matches!(cell, Cell::Throw(_))).count();
        let has_hash = throws < cells.len() && cells.iter().any(|cell| matches!(cell, Cell::End(_)));
        let is_end = has_hash
            && game.end.is_some_and(|hash| hash.start >= line.text.span().start && hash.end <= line.end);
        let is_flawed = throws + usize::from(has_hash) < cells.len();
        thrown += throws;
        let throws = thrown - throws..thrown;
        (!throws.is_empty() || is_end || is_flawed).then(|| Row {
            text: line.text,
            extent: line.extent(),
            throws,
            is_end,
            is_flawed,
            starts_line,
        })
    })
}

/// A line that breaks the sheet's habit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct OddLine<'a> {
    pub(super) row: Row<'a>,
    pub(super) kind: Oddity,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Oddity {
    /// Nine or eleven throws. If it `stands_out`, it is worth a warning though the game ends properly.
    NotTen { stands_out: bool },
    /// Four darts, or fewer than three with no bust or finish, where lines are visits.
    NotAVisit,
    /// Misses after a bust, where lines are visits.
    PaddedVisit,
}

/// How the sheet's lines have run so far.
#[derive(Clone, Debug, Default)]
pub(super) struct Layout {
    tens: usize,
    near_tens: usize,
    other_lengths: usize,
    /// Whether a `#` has shared a line with throws. If not, a `#` on its own line says nothing
    /// about how full the line before it should be.
    ends_inline: bool,
    /// How many games had a visit a line, and how many only had three darts a line, busts or not.
    by_visits: usize,
    by_threes: usize,
}

impl Layout {
    /// Takes in a game's lines, and returns those that break a habit of tens.
    #[inline]
    pub(super) fn lines_not_of_ten<'a>(&mut self, game: &Game<'a>) -> Vec<OddLine<'a>> {
        let length = |line: &Line<'_>| line.content.cells().len();
        match game.lines.split_last() {
            Some((last, earlier))
                if game.is_plain()
                    && length(last) <= PER_LINE
                    && earlier.iter().all(|line| length(line) == PER_LINE) =>
            {
                self.tens += earlier.len();
                self.ends_inline |= length(last) > 1 && game.end.is_some();
                Vec::new()
            }
            _ => self.weigh_all(game),
        }
    }

    fn weigh_all<'a>(&mut self, game: &Game<'a>) -> Vec<OddLine<'a>> {
        let mut odd = Vec::new();
        let mut rows = rows(game).peekable();
        while let Some(row) = rows.next() {
            let (length, next) = (row.length(), rows.peek());
            if length == PER_LINE || (next.is_none() && length < PER_LINE) {
                self.tens += usize::from(next.is_some());
            } else if !row.is_flawed && row.starts_line && !game.is_numbered() {
                odd.extend(self.weigh(&row, next).map(|kind| OddLine { row: row.clone(), kind }));
            }
            self.ends_inline |= row.is_end && !row.throws.is_empty();
        }
        if !odd.is_empty() && self.tens < self.near_tens.max(4 * self.other_lengths).max(1) {
            let is_first_of_its_kind = self.other_lengths == 0 && self.near_tens <= 1;
            odd.retain(|_| is_first_of_its_kind);
            odd.iter_mut().for_each(|line| line.kind = Oddity::NotTen { stands_out: false });
        }
        odd
    }

    /// Counts a line that does not hold ten.
    fn weigh(&mut self, row: &Row<'_>, next: Option<&Row<'_>>) -> Option<Oddity> {
        let lone_end = next.filter(|next| next.is_end && next.throws.is_empty() && row.length() < PER_LINE);
        let is_bare = |end: &Row<'_>| end.text.as_str() == "#";
        if row.length().abs_diff(PER_LINE) == 1 && !lone_end.is_some_and(is_bare) {
            let stands_out = self.ends_inline || lone_end.is_none();
            self.near_tens += usize::from(stands_out);
            return Some(Oddity::NotTen { stands_out });
        }
        self.other_lengths += usize::from(lone_end.is_none());
        None
    }

    /// If the game has a visit a line, the first line that is not one of its `turns`.
    #[inline]
    pub(super) fn odd_visit<'a>(&mut self, game: &Game<'a>, turns: &[Turn]) -> Option<OddLine<'a>> {
        (game.throws.len() <= 4 * game.lines.len()).then(|| self.compare_visits(game, turns))?
    }

    fn compare_visits<'a>(&mut self, game: &Game<'a>, turns: &[Turn]) -> Option<OddLine<'a>> {
        let rows: Vec<Row<'a>> = rows(game).filter(|row| !row.throws.is_empty()).collect();
        let lines_of = |darts: usize| rows.iter().filter(|row| row.throws.len() == darts).count();
        let is_visits = lines_of(3) >= 2.max(rows.len() / 3) && rows.iter().all(|row| row.throws.len() <= 4);
        if !is_visits || lines_of(4) > 1 || game.starts_mid_line {
            self.by_threes += 1;
            return None;
        }
        let differs = |(row, turn): &(&Row<'a>, &Turn)| {
            row.throws.len() != usize::from(turn.darts) || turn.end == End::Cut
        };
        let Some((row, turn)) = rows.iter().zip(turns).find(differs) else {
            self.by_visits += 1;
            return None;
        };
        let spare = game.throws[row.throws.clone()].get(turn.darts.into()..).unwrap_or_default();
        let kind = match turn.end {
            End::Won => return None,
            _ if spare.is_empty() || row.throws.len() > 3 => Oddity::NotAVisit,
            _ if spare.iter().all(|throw| throw.dart == Dart::MISS) => Oddity::PaddedVisit,
            _ => {
                self.by_threes += 1;
                return None;
            }
        };
        let has_short_lines = rows[..rows.len() - 1].iter().any(|row| row.throws.len() != 3);
        (has_short_lines || self.by_threes <= self.by_visits).then(|| OddLine { row: row.clone(), kind })
    }
}
