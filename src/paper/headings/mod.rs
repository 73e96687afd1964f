//! Rows that head a table's columns, and what they say of the cells below them.

mod cells;
mod columns;
mod owners;
mod rows;

use self::columns::heading;
use self::rows::Table;
use super::line::ItemLine;
use super::names::Name;
use super::vocabulary::{Column, Term};

/// The heading of one column.
#[derive(Clone, Debug)]
struct Head<'a> {
    cell: usize,
    column: Option<Column>,
    /// Its words that are in no vocabulary.
    name: Option<Name<'a>>,
    side: Option<usize>,
}

#[derive(Clone, Debug)]
pub(crate) struct Heading<'a> {
    /// The index of its line.
    pub(super) line: usize,
    heads: Vec<Head<'a>>,
    delimiter: Option<char>,
    /// The sides that it names, from the left.
    pub(super) names: Vec<Name<'a>>,
}

impl Heading<'_> {
    /// What a side's columns hold.
    pub(crate) fn columns(&self, wanted: usize) -> impl Iterator<Item = Column> {
        self.heads
            .iter()
            .filter(move |head| head.side.is_none_or(|side| side == wanted))
            .filter_map(|head| head.column)
    }
}

/// Finds the headings, marks each item below them with its column, and takes out the cells of no interest.
pub(super) fn apply<'a, T: Term>(lines: &mut [ItemLine<'a, T>]) -> Vec<Heading<'a>> {
    let mut headings: Vec<Heading<'a>> = Vec::new();
    let mut table = Table::default();
    for index in 0..lines.len() {
        if let Some(heading) = heading(lines, index) {
            lines[index].is_heading = true;
            headings.push(heading);
            table = Table::default();
        } else if let Some(heading) = headings.last().filter(|_| lines[index].is_text()) {
            table.mark(&mut lines[index], heading);
        }
    }
    headings
}
