//! Comparing a line with its canonical form, for strict mode and so for the formatter.

use super::lints::departure;
use crate::diagnostic::Diagnostic;
use crate::text::{Fragment, Span};

/// Walks along one line, and reports each field and each gap that is not as it should be.
pub(crate) struct Proofreader<'a, 'f, F> {
    line: Fragment<'a>,
    at: usize,
    found: &'f mut F,
}

impl<'a, 'f, F: Extend<Diagnostic>> Proofreader<'a, 'f, F> {
    pub(crate) fn new(line: Fragment<'a>, found: &'f mut F) -> Self {
        Self { line, at: line.span().start, found }
    }

    /// The next field lies at `span`; it should read `canonical` and follow `gap`.
    pub(crate) fn field(&mut self, gap: &str, span: Span, canonical: &str) {
        self.expect(span.start, gap);
        self.expect(span.end, canonical);
    }

    /// The next field, which is not judged here, should follow `gap`.
    pub(crate) fn skip(&mut self, gap: &str, span: Span) {
        self.expect(span.start, gap);
        self.at = span.end;
    }

    /// What is left of the line should read `tail`.
    pub(crate) fn finish(mut self, tail: &str) {
        self.expect(self.line.span().end, tail);
    }

    fn expect(&mut self, end: usize, canonical: &str) {
        let typed = self.line.slice(Span::new(self.at, end));
        if typed.as_str() != canonical {
            self.found.extend([departure(typed, canonical)]);
        }
        self.at = end;
    }
}
