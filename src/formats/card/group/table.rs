//! Setting aside the cells of a row that stand in columns of no interest.

use crate::formats::card::ast::{Cell, Column, Mark, Role, Row};

/// The names of the columns that rows stand under.
#[derive(Default)]
pub(super) struct Table {
    columns: Box<[Column]>,
    has_rows: bool,
}

impl Table {
    pub(super) fn under(columns: &[Column]) -> Self {
        Self { columns: columns.into(), has_rows: false }
    }

    /// If the first row is four figures that the names would cut to three, they are only a caption,
    /// such as `Ann,score,left,Bob,score,left`, and nothing is ignored.
    pub(super) fn arrange(&mut self, row: &mut Row) {
        if !self.has_rows && row.is_readable() && !self.columns.is_empty() {
            let mut arranged = row.clone();
            arrange(&mut arranged, &self.columns);
            if row.cells().len() == 4 && arranged.cells().len() == 3 {
                self.columns = Box::default();
            }
        }
        self.has_rows |= row.cells().len() >= 4;
        arrange(row, &self.columns);
    }
}

/// Moves the ignored cells to the end of `row`, and counts slots as if their columns were not there.
fn arrange(row: &mut Row, columns: &[Column]) {
    let Some(last) = columns.last().filter(|_| has_others(columns)) else { return };
    let is_typed = row.all.iter().all(|cell| cell.slot == 0) || row.bar.is_some();
    let verdicts = if is_typed {
        ignored_words(&row.all, columns, last)
    } else {
        ignored_cells(&row.all, columns, last)
    };

    let (mut read, mut ignored) = (Vec::new(), Vec::new());
    let mut bar = row.bar;
    for (index, (mut cell, is_ignored)) in std::mem::take(&mut row.all).into_iter().zip(verdicts).enumerate()
    {
        if is_ignored {
            bar = bar.map(|bar| bar - u16::from(row.bar().is_some_and(|at| index < at)));
            ignored.push(cell);
        } else {
            cell.slot -= if is_typed { 0 } else { others_before(cell.slot, columns) };
            read.push(cell);
        }
    }
    let count = ignored.len() as u32;
    read.append(&mut ignored);
    *row = Row { all: read.into(), ignored: count, bar };
}

/// Whether any column, with or without a name, comes among those that are read.
fn has_others(columns: &[Column]) -> bool {
    (0..).zip(columns).any(|(slot, column)| column.role == Role::Other || column.slot != slot)
}

fn role_at(slot: u32, columns: &[Column]) -> Option<Role> {
    columns.binary_search_by_key(&slot, |column| column.slot).ok().map(|index| columns[index].role)
}

fn others_before(slot: u32, columns: &[Column]) -> u32 {
    let before = &columns[..columns.partition_point(|column| column.slot < slot)];
    before.iter().filter(|column| column.role == Role::Other).count() as u32
}

/// Which cells of a spreadsheet's row are ignored. One under no name is, if the row adds up to whole
/// visits only without it: the names may simply not be lined up with the figures.
fn ignored_cells(cells: &[Cell], columns: &[Column], last: &Column) -> Vec<bool> {
    let role = |cell: &Cell| role_at(cell.slot, columns);
    let is_unnamed = |cell: &Cell| role(cell).is_none() && cell.slot < last.slot;
    let named = cells.iter().filter(|cell| role(cell).is_some_and(|role| role != Role::Other)).count();
    let with_unnamed = named + cells.iter().filter(|cell| is_unnamed(cell)).count();
    let drops_unnamed = [2, 4].contains(&named) && (with_unnamed % 2 == 1 || with_unnamed > 4);
    cells.iter().map(|cell| role(cell) == Some(Role::Other) || (drops_unnamed && is_unnamed(cell))).collect()
}

/// Which words of a typed row are ignored. A last column of remarks takes all from the first word on.
fn ignored_words(cells: &[Cell], columns: &[Column], last: &Column) -> Vec<bool> {
    let first_word =
        cells.iter().rposition(|cell| cell.mark != Mark::Unreadable).map_or(0, |index| index + 1);
    let remarks = (last.role == Role::Other).then(|| first_word.min(columns.len() - 1));
    let is_ignored = |index: usize| {
        remarks.is_some_and(|start| index >= start)
            || columns.get(index).is_some_and(|it| it.role == Role::Other)
    };
    (0..cells.len()).map(is_ignored).collect()
}
