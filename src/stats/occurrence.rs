//! Places in sheets that are kept after the sheets have gone, for warnings to point at.

use std::fmt;
use std::sync::Arc;

use super::names::Spellings;
use crate::diagnostic::{Code, Diagnostic};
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
    /// The names that may be one player's or one team's. Each pair is a line to offer for the names file.
    pub spellings: &'s [Spellings],
}

/// A [`Warning`] that owns its parts.
pub(super) struct Finding {
    at: Occurrence,
    diagnostic: Diagnostic,
    spellings: Vec<Spellings>,
}

impl Finding {
    /// Offers lines for the names file, each on a line of its own below the help.
    pub(super) fn with_spellings(mut self, spellings: Vec<Spellings>) -> Self {
        let help = self.diagnostic.help.get_or_insert_default().to_mut();
        help.extend(spellings.iter().map(|line| format!("\n{line}")));
        Self { spellings, ..self }
    }

    pub(super) fn warning(&self) -> Warning<'_> {
        let KeptLine { file, source, .. } = &*self.at.line;
        Warning { diagnostic: self.diagnostic.clone(), source, file, spellings: &self.spellings }
    }
}

struct KeptLine {
    file: Arc<str>,
    sheet: usize,
    source: Source,
}

/// A span, with its line and its file's name. It prints as `week1.txt, line 3`.
#[derive(Clone)]
pub(super) struct Occurrence {
    line: Arc<KeptLine>,
    span: Span,
}

impl Occurrence {
    pub(super) fn file(&self) -> &str {
        &self.line.file
    }

    /// The number of its sheet: a file, or one tab of a workbook.
    pub(super) fn sheet(&self) -> usize {
        self.line.sheet
    }

    pub(super) fn warn(&self, code: &'static Code, message: String, help: impl Into<String>) -> Finding {
        let diagnostic = Diagnostic::new(code, self.span, message).with_help(help.into());
        Finding { at: self.clone(), diagnostic, spellings: Vec::new() }
    }
}

impl fmt::Display for Occurrence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {}", self.line.file, self.line.source.place(self.span.start))
    }
}

/// The line that was last kept. One line may hold thousands of names or results, which share one copy.
#[derive(Default)]
pub(super) struct LastLine(Option<Arc<KeptLine>>);

/// The sheet that a result is coming from.
pub(super) struct Origin<'s> {
    pub(super) file: &'s str,
    pub(super) source: &'s Source,
    pub(super) last: &'s mut LastLine,
}

impl Origin<'_> {
    /// Whether an earlier occurrence is in this sheet.
    pub(super) fn has(&self, earlier: &Occurrence) -> bool {
        self.is_sheet_of(&earlier.line)
    }

    fn is_sheet_of(&self, line: &KeptLine) -> bool {
        *line.file == *self.file && line.source.tab() == self.source.tab()
    }

    /// The line round `offset`, if it is still in memory.
    pub(super) fn line(&self, offset: usize) -> Option<Span> {
        self.source.get(Span::at(offset)).map(|_| self.source.line_near(offset, usize::MAX))
    }

    /// Keeps as much of `span` as lies on its first line. If that is no longer in memory, as a long table's
    /// heading may not be, the first line that is stands for it.
    pub(super) fn keep(&mut self, span: Span) -> Occurrence {
        let is_in_memory = self.source.get(Span::at(span.start)).is_some();
        let span = if is_in_memory { span } else { Span::at(self.source.span().start) };
        let new = |file, sheet| Arc::new(KeptLine { file, sheet, source: self.source.keep_line(span.start) });
        let line = match &self.last.0 {
            None => new(self.file.into(), 0),
            Some(last) if !self.is_sheet_of(last) => new(self.file.into(), last.sheet + 1),
            Some(last) if last.source.get(Span::at(span.start)).is_some() => last.clone(),
            Some(last) => new(last.file.clone(), last.sheet),
        };
        self.last.0 = Some(line.clone());
        Occurrence { span: Span::new(span.start, span.end.min(line.source.end())), line }
    }
}
