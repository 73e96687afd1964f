//! What lies round the scores of a list that a lone `#` closes: titles, comments, and the end.

use super::lints::{after_end, empty, no_closing, stray_text, title, uncanonical};
use super::{Line, content};
use crate::diagnostic::{Diagnostic, Findings, Fix, Severity};
use crate::text::{Fragment, Span};

/// A line that is not scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Aside {
    /// Nothing, or only padding.
    Blank,
    /// A `#`, and words for people.
    Comment,
    /// A spreadsheet's row of column names, or its `sep=` line.
    Heading,
    /// Prose on the first line, which gets a warning.
    Title,
    /// Prose on any other line, which is an error.
    Stray,
    /// The first line after the closing `#`, which is at this span. It is an error.
    AfterEnd(Span),
    /// A later line, which that error speaks for.
    Ignored,
}

impl Aside {
    pub(crate) fn lint(self, line: Fragment<'_>, found: &mut Findings) {
        match self {
            Self::Title => found.push(title(line)),
            Self::Stray => found.push_with(Severity::Error, line.span(), || stray_text(line)),
            Self::AfterEnd(closing) => found.push(after_end(closing, line)),
            Self::Blank | Self::Comment | Self::Heading | Self::Ignored => {}
        }
    }

    pub(crate) fn proofread<T>(self, line: &Line<'_, T>) -> Option<Diagnostic> {
        let removal = Fix::new(self == Self::Blank, line.extent(), "");
        let (what, span, fix) = match self {
            Self::Blank => ("blank lines", line.text.span(), Some(removal)),
            Self::Comment => ("comments", line.text.span(), Some(removal)),
            Self::Heading => ("row of column names", line.text.span(), Some(removal)),
            Self::Title => ("title", content(line.text).span(), title(line.text).fix.and(Some(removal))),
            Self::Stray | Self::AfterEnd(_) | Self::Ignored => return None,
        };
        Some(uncanonical(span, format!("the canonical form has no {what}"), fix))
    }
}

/// How a list ends: whether it held anything, and whether a `#` closed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SheetEnd<'a> {
    /// The last of the text.
    pub(crate) tail: Fragment<'a>,
    /// Whether there has been anything to score, or a `#`.
    pub(crate) has_content: bool,
    pub(crate) is_closed: bool,
}

impl SheetEnd<'_> {
    pub(crate) fn lint(self) -> Option<Diagnostic> {
        (!self.has_content).then(|| empty(self.tail.span().end))
    }

    pub(crate) fn proofread(self) -> Option<Diagnostic> {
        (self.has_content && !self.is_closed).then(|| no_closing(self.tail))
    }
}
