//! One column of a table of matches: what its heading says, and what its cells hold.

use super::phrases::score;
use crate::paper::ast::Kind;
use crate::paper::item::Item;
use crate::paper::line::ItemLine;
use crate::paper::vocabulary::{Cue, Term};

/// What most of a column's cells hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Content {
    Name,
    Figure,
    Score,
    /// `W`, `lost`, `Home`
    Verdict,
    Date,
    Other,
}

pub(super) struct Column<'l, 'a, T> {
    pub(super) cell: usize,
    pub(super) heading: &'l [Item<'a, T>],
    pub(super) content: Content,
    pub(super) cells: Vec<&'l [Item<'a, T>]>,
}

impl<T: Term> Column<'_, '_, T> {
    pub(super) fn has(&self, cue: Cue) -> bool {
        self.heading.iter().any(|item| item.has_cue(cue))
    }

    pub(super) fn has_word(&self, words: &str) -> bool {
        self.heading.iter().any(|item| item.is_one_of(words))
    }

    /// The side that its heading names.
    pub(super) fn side(&self) -> Option<usize> {
        let number =
            |wanted| self.heading.len() > 1 && self.heading.iter().any(|item| item.number() == Some(wanted));
        let is_first = self.has(Cue::Home)
            || self.has(Cue::Me)
            || self.has_word("winner won for f h a p1 our us") && !self.has(Cue::Away)
            || number(1);
        let is_second = self.has(Cue::Away)
            || self.has(Cue::Opponent)
            || self.has(Cue::Lost)
            || self.has(Cue::Versus)
            || self.has_word("b p2 their them")
            || number(2);
        if is_second { Some(1) } else { is_first.then_some(0) }
    }

    /// Whether its heading says that it holds nothing that is wanted.
    pub(super) fn is_aside(&self) -> bool {
        let is_aside = |item: &Item<'_, T>| {
            matches!(item.cue, Some(Cue::Aside | Cue::Date | Cue::Turn | Cue::Numbered | Cue::Caption))
                || item.term.is_some() && !item.is_one_of("b")
                || item.is_one_of("180s 100s 140s tons high highest hi best type stage day when where")
        };
        let says_score = self
            .heading
            .iter()
            .any(|item| matches!(item.cue, Some(Cue::Score | Cue::Legs | Cue::Total | Cue::Won)));
        (self.heading.iter().any(is_aside)
            && !(says_score
                && self.heading.iter().all(|item| !item.is_one_of("high highest hi best avg average"))))
            || (self.heading.len() == 1 && self.has(Cue::Game))
            || (self.is_home_or_away() && !says_score)
    }

    /// Whether it says where the match was played: `H/A`, `Home or away`.
    fn is_home_or_away(&self) -> bool {
        let is_letter = |cell: &&[Item<'_, T>]| matches!(cell, [only] if only.is_one_of("h a"));
        (self.has_word("h home") && self.has_word("a away"))
            || (self.cells.iter().all(is_letter) && self.cells.iter().any(|cell| cell[0].is("h")))
    }
}

pub(super) fn content<T: Term>(cell: &[Item<'_, T>]) -> Content {
    match cell {
        [only] if only.kind == Kind::Date => Content::Date,
        [only] if only.number().is_some() => Content::Figure,
        [only]
            if only.cue.is_some_and(|cue| cue.is_outcome() || matches!(cue, Cue::Home | Cue::Away))
                || only.is_one_of("w l") =>
        {
            Content::Verdict
        }
        _ if score(cell).is_some()
            || (cell[0].cue.is_some_and(Cue::is_outcome) || cell[0].is_one_of("w l d"))
                && score(&cell[1..]).is_some() =>
        {
            Content::Score
        }
        [first, ..]
            if first.is_word()
                && !matches!(
                    first.cue,
                    Some(
                        Cue::Missing
                            | Cue::Caption
                            | Cue::Versus
                            | Cue::Walkover
                            | Cue::Forfeit
                            | Cue::Unplayed
                    )
                )
                && first.mark != Some('#') =>
        {
            Content::Name
        }
        _ => Content::Other,
    }
}

/// The two columns that have some of the same names, if no others do. Players turn up on both sides.
pub(super) fn sharing_names<'c, 'l, 'a, T: Term>(
    columns: &[&'c Column<'l, 'a, T>],
) -> Option<[&'c Column<'l, 'a, T>; 2]> {
    let shares = |column: &&Column<'_, '_, T>| {
        let others =
            || columns.iter().filter(|other| other.cell != column.cell).flat_map(|other| &other.cells);
        column
            .cells
            .iter()
            .any(|cell| others().any(|other| other.iter().map(|it| it.key).eq(cell.iter().map(|it| it.key))))
    };
    Vec::from_iter(columns.iter().copied().filter(shares)).try_into().ok()
}

pub(super) fn date_cell<T: Term>(columns: &[Column<'_, '_, T>]) -> Option<usize> {
    let is_date = |column: &&Column<'_, '_, T>| {
        column.has(Cue::Date) || (column.content == Content::Date && column.cell == 0)
    };
    columns.iter().find(is_date).map(|column| column.cell)
}

pub(super) fn cell<'l, 'a, T>(line: &'l ItemLine<'a, T>, index: usize) -> &'l [Item<'a, T>] {
    let from = &line.items[line.items.partition_point(|item| item.cell < index)..];
    &from[..from.partition_point(|item| item.cell == index)]
}
