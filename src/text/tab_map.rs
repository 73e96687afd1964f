//! Which cell each part of a tab's text came from.

use super::Span;

/// A workbook's tab is read as CSV text, in which long runs of empty rows and columns are cut
/// short. This leads back from that text to the tab. Rows and columns count from 1.
#[derive(Debug, Default)]
pub(crate) struct TabMap {
    pub(crate) name: String,
    /// The offset at which each row of the text starts, and its number in the tab.
    pub(crate) rows: Vec<(usize, usize)>,
    /// For each field of a row, its column in the tab.
    pub(crate) columns: Vec<usize>,
    /// Each filled cell with its quotes, and which field of its row it is.
    pub(crate) cells: Vec<(Span, usize)>,
}

impl TabMap {
    /// The row and the column of an offset. A comma belongs to the cell that it ends.
    pub(crate) fn cell_at(&self, offset: usize) -> (usize, usize) {
        let (row_start, row) = self.row_at(offset);
        let started = &self.cells[..self.cells.partition_point(|(cell, _)| cell.start <= offset)];
        // Past a filled cell, each byte is the comma of an empty one.
        let field = match started.last().filter(|(cell, _)| cell.start >= row_start) {
            Some((cell, field)) => field + offset.saturating_sub(cell.end),
            None => offset - row_start,
        };
        (row, self.column(field))
    }

    /// Where the row that holds `offset` starts, and its number.
    fn row_at(&self, offset: usize) -> (usize, usize) {
        let started = self.rows.partition_point(|&(start, _)| start <= offset);
        self.rows[..started].last().copied().unwrap_or((0, 1))
    }

    /// The whole rows that `span` touches, with their line ends.
    #[cfg(feature = "render")]
    pub(crate) fn rows_round(&self, span: Span) -> Span {
        let next = self.rows.get(self.rows.partition_point(|&(start, _)| start <= span.end));
        Span::new(self.row_at(span.start).0, next.map_or(span.end, |&(start, _)| start))
    }

    /// The column of a field, which may lie past the last that is filled.
    pub(crate) fn column(&self, field: usize) -> usize {
        let beyond = || self.columns.last().unwrap_or(&0) + field + 1 - self.columns.len();
        self.columns.get(field).copied().unwrap_or_else(beyond)
    }
}
