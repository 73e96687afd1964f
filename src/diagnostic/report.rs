//! Handing a diagnostic to miette.
//!
//! miette never sees the sheet. It would print a long line whole, panic 65,536 columns in, pass
//! control characters on and count from the top of the file for every label, so it gets only
//! the excerpt, with the true lines and columns.

use std::fmt::Display;

use miette::{LabeledSpan, MietteError, MietteSpanContents, SourceCode, SourceSpan, SpanContents};

use super::excerpt::{Mark, excerpt};
use super::{Code, Diagnostic, Severity};
use crate::text::{Source, Span, escape};

/// A diagnostic with its excerpt of the sheet, which any miette handler can print.
///
/// ```
/// use scoresheet::{Report, Source, throws};
///
/// let text = "D20,T2O,#,";
/// let (_, mistakes) = throws::parse(text);
/// let report = Report::new(&mistakes[0], &Source::new(text), "club.txt");
///
/// let mut shown = String::new();
/// miette::GraphicalReportHandler::new().render_report(&mut shown, &report)?;
/// assert!(shown.contains("club.txt:1:5"));
/// # Ok::<(), std::fmt::Error>(())
/// ```
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct Report {
    code: &'static Code,
    message: String,
    help: Option<String>,
    name: String,
    /// The excerpt's lines, joined; the spans below are of this.
    text: String,
    lines: Vec<(usize, Span)>,
    marks: Vec<Mark>,
}

impl Report {
    /// Cuts the excerpt from `source`, and heads it with the file's `name` and any tab's.
    pub fn new(diagnostic: &Diagnostic, source: &Source, name: &str) -> Self {
        let help = diagnostic.help.as_ref();
        let mut report = Self {
            code: diagnostic.code,
            message: escape(&diagnostic.message).into_owned(),
            help: help.map(|help| help.lines().map(escape).collect::<Vec<_>>().join("\n")),
            name: escape(&source.tab().map_or(name.to_owned(), |tab| format!("{name}:{tab}"))).into_owned(),
            text: String::new(),
            lines: Vec::new(),
            marks: Vec::new(),
        };
        for line in excerpt(diagnostic, source) {
            let start = report.text.len();
            report.text.push_str(&line.text);
            // miette drops a label at the very end of a line, unless there is something under it.
            if line.marks.iter().any(|mark| mark.within.start == line.text.len()) {
                report.text.push(' ');
            }
            report.text.push('\n');
            report.lines.push((line.number, Span::new(start, report.text.len())));
            report.marks.extend(line.marks.into_iter().map(|mark| Mark {
                within: Span::new(start + mark.within.start, start + mark.within.end),
                ..mark
            }));
        }
        if report.lines.is_empty() {
            report.message = format!("{}: {}", report.name, report.message);
        }
        report
    }
}

impl miette::Diagnostic for Report {
    fn code(&self) -> Option<Box<dyn Display + '_>> {
        Some(Box::new(format!("{}[{}]", self.code.severity(), self.code)))
    }

    fn severity(&self) -> Option<miette::Severity> {
        Some(match self.code.severity() {
            Severity::Warning => miette::Severity::Warning,
            Severity::Error => miette::Severity::Error,
        })
    }

    fn help(&self) -> Option<Box<dyn Display + '_>> {
        Some(Box::new(self.help.as_ref()?))
    }

    fn source_code(&self) -> Option<&dyn SourceCode> {
        Some(self)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        Some(Box::new(self.marks.iter().map(|mark| {
            let span = mark.within.start..mark.within.end;
            if mark.primary {
                LabeledSpan::new_primary_with_span(mark.label.clone(), span)
            } else {
                LabeledSpan::new_with_span(mark.label.clone(), span)
            }
        })))
    }
}

impl SourceCode for Report {
    fn read_span<'a>(
        &'a self,
        span: &SourceSpan,
        _lines_before: usize,
        _lines_after: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        let line_at = |offset: usize| {
            self.lines.iter().find(|(_, line)| offset < line.end).ok_or(MietteError::OutOfBounds)
        };
        let (number, first) = line_at(span.offset())?;
        let (_, last) = line_at(span.offset() + span.len())?;
        let mark = self.marks.iter().find(|mark| mark.within.start == span.offset());
        Ok(Box::new(MietteSpanContents::new_named(
            self.name.clone(),
            &self.text.as_bytes()[first.start..last.end],
            (first.start..last.end).into(),
            number - 1,
            mark.map_or(0, |mark| mark.column - 1),
            self.text[first.start..last.end].lines().count(),
        )))
    }
}
