//! Places in sheets that are kept after the sheets have gone, for warnings to point at.

use std::fmt;
use std::sync::Arc;

use compact_str::CompactString;

use crate::diagnostic::Diagnostic;
use crate::text::{Source, Span};

/// Something about the pooling that a person should look at, and the place that shows it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Warning<'s> {
    /// What is in doubt.
    pub diagnostic: Diagnostic,
    /// The text that it points into.
    pub source: &'s Source,
    /// The name of that text's file.
    pub file: &'s str,
}

/// Where something is, for a message to name: `week1.txt, line 3`. It is far lighter than a [`Sighting`].
#[derive(Clone)]
pub(super) struct Place {
    pub(super) file: Arc<str>,
    within: CompactString,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {}", self.file, self.within)
    }
}

struct KeptLine {
    file: Arc<str>,
    source: Source,
}

/// A span, with its line and its file's name.
#[derive(Clone)]
pub(super) struct Sighting {
    line: Arc<KeptLine>,
    pub(super) span: Span,
}

impl Sighting {
    pub(super) fn place(&self) -> Place {
        Place { file: self.line.file.clone(), within: self.line.source.place(self.span.start).into() }
    }

    pub(super) fn warning(&self, diagnostic: Diagnostic) -> Warning<'_> {
        Warning { diagnostic, source: &self.line.source, file: &self.line.file }
    }
}

/// The sheet that a result is coming from.
pub(super) struct Origin<'s> {
    pub(super) file: &'s str,
    pub(super) source: &'s Source,
    /// One line may hold thousands of names, which share one copy of it.
    last: Option<Arc<KeptLine>>,
}

impl<'s> Origin<'s> {
    pub(super) fn new(file: &'s str, source: &'s Source) -> Self {
        Self { file, source, last: None }
    }

    /// The line round `offset`, if it is still in memory.
    pub(super) fn line(&self, offset: usize) -> Option<Span> {
        self.source.get(Span::at(offset)).map(|_| self.source.line_near(offset, usize::MAX))
    }

    /// Keeps as much of `span` as lies on its first line.
    pub(super) fn keep(&mut self, span: Span) -> Sighting {
        let last = self.last.take().filter(|line| line.source.get(Span::at(span.start)).is_some());
        let line = last.unwrap_or_else(|| {
            Arc::new(KeptLine { file: self.file.into(), source: self.source.keep_line(span.start) })
        });
        self.last = Some(line.clone());
        Sighting { span: Span::new(span.start, span.end.min(line.source.end())), line }
    }
}
