//! Whether a line reads as a row of headings, and what each of its cells says.

use super::Head;
use crate::paper::ast::Kind;
use crate::paper::item::Item;
use crate::paper::line::ItemLine;
use crate::paper::names::{Name, name_length};
use crate::paper::vocabulary::{Column, Cue, Term};

/// A phrase with more words than this, between commas and spaces, is part of a sentence.
const LONGEST_HEADING: usize = 3;
/// A line with more small words than this is a sentence.
const MOST_SMALL_WORDS: usize = 2;
/// A figure in a heading numbers a dart, a turn or a side, and those go no higher.
const HIGHEST_NUMBER: i64 = 30;

/// The line's cells as headings. `None` if it reads as a turn or a sentence.
pub(super) fn heads<'a, T: Term>(
    line: &ItemLine<'a, T>,
    first_row: &ItemLine<'a, T>,
) -> Option<Vec<Head<'a>>> {
    let known = line.items.iter().filter_map(column_of).count();
    let has_scores = line.items.iter().any(Item::is_score);
    let is_turn = has_scores && known <= usize::from(line.delimiter.is_none());
    let is_keyed =
        line.items.iter().any(|item| item.mark == Some(':')) && (line.delimiter.is_none() || has_scores);
    // A spreadsheet's row may have any words in its other cells.
    let is_of_turns = line.items.iter().filter(|item| item.has_cue(Cue::Player)).count() < 2;
    let is_saved = is_of_turns
        && line.delimiter.is_some()
        && !line.is_prose()
        && known > 2
        && line.items.iter().all(|item| item.kind != Kind::Date);
    if is_turn || is_keyed || (is_sentence(line) && !is_saved) || !only_numbers_columns(line) {
        return None;
    } else if !has_word_a_column(line, first_row) {
        return Some(line.cells().map(|cell| head(line, cell)).collect());
    }
    // With nothing to mark the cells, most of the words must be known.
    let is_known = !has_scores && known * 3 >= line.items.len() * 2;
    let in_cell = |(cell, word)| Head { cell, ..head(line, word) };
    is_known.then(|| line.items.chunks(1).enumerate().map(in_cell).collect())
}

fn column_of<T: Term>(item: &Item<'_, T>) -> Option<Column> {
    item.term.and_then(T::column).or(item.cue.and_then(Cue::column))
}

fn is_sentence<T: Term>(line: &ItemLine<'_, T>) -> bool {
    line.items.iter().filter(|item| item.has_cue(Cue::Chat)).count() > MOST_SMALL_WORDS
        || (line.is_prose() && line.cells().any(|cell| cell.len() > LONGEST_HEADING))
        || line.items.iter().any(|item| item.has_cue(Cue::Versus) || item.kind == Kind::Date)
}

/// Whether its figures only number the columns: `Dart 1`, or `3, 6, 9`. The corner may hold the starting score.
fn only_numbers_columns<T: Term>(line: &ItemLine<'_, T>) -> bool {
    let cells = || line.cells().skip(usize::from(line.items.first().is_some_and(Item::is_starting_score)));
    let bare =
        Vec::from_iter(cells().filter_map(|cell| if let [only] = cell { only.number() } else { None }));
    let is_count = bare.len() > 2 && bare.windows(2).all(|pair| pair[1] - pair[0] == bare[0]);
    (bare.is_empty() || is_count)
        && cells().flatten().filter_map(Item::number).all(|number| number <= HIGHEST_NUMBER || number == 180)
}

/// Whether single spaces part some of its headings, so that each word is one.
fn has_word_a_column<T: Term>(line: &ItemLine<'_, T>, first_row: &ItemLine<'_, T>) -> bool {
    let (cells, words) = (line.cells().count(), line.items.len());
    let fits_row = cells < words
        && first_row.cells().count() == words
        && line.items.iter().all(|item| column_of(item).is_some());
    cells == 1 || (line.delimiter == Some('|') && cells == 2) || (line.delimiter.is_none() && fits_row)
}

fn head<'a, T: Term>(line: &ItemLine<'a, T>, cell: &[Item<'a, T>]) -> Head<'a> {
    let is_name = |item: &Item<'a, T>| name_length(std::slice::from_ref(item)) == 1;
    let name = cell.iter().position(|item| column_of(item).is_none() && is_name(item)).map(|start| {
        let ends_name =
            |item: &Item<'a, T>| column_of(item).is_some() || item.number().is_some() || item.is_bracketed;
        let rest = &cell[start..];
        Name::new(line, &rest[..rest.iter().position(ends_name).unwrap_or(rest.len()).max(1)])
    });
    let is_number = |item: &Item<'a, T>| {
        item.number().is_some() || (item.kind == Kind::Code && (item.is_score() || !is_name(item)))
    };
    let is_numbered = cell.iter().any(is_number) || matches!(cell, [Item { cue: Some(Cue::Ordinal(_)), .. }]);
    let mut columns = cell.iter().filter_map(column_of);
    let (column, name) =
        match columns.clone().find(|&column| column == Column::Ignored).or(columns.next_back()) {
            // `Player 1` is a side, and `Round 1` holds a score.
            Some(Column::Player) if is_numbered => (None, Some(Name::new(line, cell))),
            Some(Column::Counter | Column::Period) | None if is_numbered => (Some(Column::Play), name),
            column => (column, name),
        };
    Head { cell: cell[0].cell, column, name, side: None }
}
