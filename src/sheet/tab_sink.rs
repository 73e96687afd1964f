//! Putting what is wrong with a tab's cells among what its format finds.

use super::Outcome;
use crate::diagnostic::Diagnostic;
use crate::text::{Source, Span};
use crate::toolkit::Sink;
use crate::workbook::{Doubt, Tab};

/// Gives the tab's own findings in their turn, and in place of what a format makes of those cells.
pub(super) struct TabSink<'t> {
    tab: &'t Tab,
    sink: &'t mut dyn for<'a> Sink<Outcome<'a>>,
    /// The tab's own findings that have not been given yet.
    waiting: &'t [Diagnostic],
    /// The last doubt that proved right.
    confirmed: Option<Span>,
    /// Whether there has been a game or an error.
    pub(super) has_content: bool,
}

impl<'t> TabSink<'t> {
    pub(super) fn new(tab: &'t Tab, sink: &'t mut dyn for<'a> Sink<Outcome<'a>>) -> Self {
        Self { tab, sink, waiting: tab.findings(), confirmed: None, has_content: !tab.findings().is_empty() }
    }

    /// Gives the tab's own findings as far as `offset`.
    pub(super) fn catch_up(&mut self, offset: usize) {
        let due;
        (due, self.waiting) =
            self.waiting.split_at(self.waiting.partition_point(|found| found.span.start <= offset));
        due.iter().for_each(|finding| self.sink.diagnostic(finding.clone(), self.tab.source()));
    }

    /// Whether `span` touches a spoilt cell in the row where it starts.
    fn is_spoilt(&self, span: Span) -> bool {
        let row = |span: Span| self.tab.source().locate(span.start).line;
        let next = self.tab.spoilt.get(self.tab.spoilt.partition_point(|cell| cell.end <= span.start));
        next.is_some_and(|&cell| cell.start < span.end.max(span.start + 1) && row(cell) == row(span))
    }

    /// The doubtful cell that `span` lies in.
    fn doubt_round(&self, span: Span) -> Option<&'t Doubt> {
        let next = self.tab.doubts.get(self.tab.doubts.partition_point(|doubt| doubt.cell.end <= span.start));
        next.filter(|doubt| {
            doubt.cell.start <= span.start && span.start < span.end && span.end <= doubt.cell.end
        })
    }
}

impl Sink<Outcome<'_>> for TabSink<'_> {
    fn result(&mut self, outcome: &Outcome<'_>, source: &Source) {
        self.has_content = true;
        self.sink.result(outcome, source);
    }

    fn diagnostic(&mut self, diagnostic: Diagnostic, source: &Source) {
        self.has_content |= diagnostic.is_error();
        self.catch_up(diagnostic.span.start);
        match self.doubt_round(diagnostic.span).filter(|_| diagnostic.is_error()) {
            Some(&Doubt { cell, .. }) if self.confirmed.replace(cell) == Some(cell) => {}
            Some(&Doubt { cell, word }) => {
                let whole = self.tab.source();
                self.sink.diagnostic(word(cell, whole.get(cell).unwrap_or_default()), whole);
            }
            None if self.is_spoilt(diagnostic.span) => {}
            None => self.sink.diagnostic(diagnostic, source),
        }
    }

    fn unscored(&mut self) {
        self.has_content = true;
        self.sink.unscored();
    }

    fn is_closed(&self) -> bool {
        self.sink.is_closed()
    }
}
