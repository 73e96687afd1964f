//! One tab, as text.

use crate::diagnostic::Diagnostic;
use crate::text::{Source, Span};

/// The most that a workbook may hold: as a file, unpacked, and as text.
pub(crate) const MOST_BYTES: usize = 64 << 20;

/// One tab of a [`Workbook`](super::Workbook).
#[derive(Clone, Debug)]
pub struct Tab {
    pub(super) source: Source,
    pub(super) is_hidden: bool,
    pub(super) findings: Vec<Diagnostic>,
    /// The cells that the findings are about, in order. What a format makes of them is no news.
    pub(crate) spoilt: Vec<Span>,
    /// The other dates, in order.
    pub(crate) doubts: Vec<Doubt>,
}

/// A cell that is sound unless the sheet's format cannot read it.
#[derive(Clone, Debug)]
pub(crate) struct Doubt {
    pub(crate) cell: Span,
    /// Words what is then wrong, given the cell and its text.
    pub(crate) word: fn(Span, &str) -> Diagnostic,
}

impl Tab {
    /// The name on the tab.
    pub fn name(&self) -> &str {
        self.source.tab().unwrap_or_default()
    }

    /// Whether it is hidden. A hidden tab is not read, so its text is empty.
    pub fn is_hidden(&self) -> bool {
        self.is_hidden
    }

    /// Its cells as RFC 4180 CSV with `\n` for a line end, from the first row and column that are
    /// filled. Long runs of empty rows and columns are cut short.
    pub fn text(&self) -> &str {
        self.source.text().as_str()
    }

    /// The text as a source, whose [`locate`](Source::locate) gives the cell of an offset.
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// What is wrong with its cells whatever their format, in order: error values, formulas with
    /// no saved value, and scores that became dates.
    pub fn findings(&self) -> &[Diagnostic] {
        &self.findings
    }
}
