//! Warning of how a sheet was saved, where a contest program that reads its bytes would trip.

use std::collections::VecDeque;

use super::{Block, Reader, Sink};
use crate::diagnostic::{Code, Diagnostic};
use crate::text::{Mark, Source, Span};

pub(super) static NOT_PLAIN_TEXT: Code =
    Code::warning("sheet::not-plain-text", "with `--strict`, a byte order mark, UTF-16, CRLF or a Ctrl-Z")
        .explained(
            "A contest program reads throws or plays as plain bytes with LF line ends. It takes a byte \
             order mark, a carriage return or a closing Ctrl-Z for part of the sheet, and cannot read \
             UTF-16. Fixing keeps all of these, so save the file again from an editor, or use `dos2unix`. \
             The first example starts with a byte order mark, which cannot be seen.",
        )
        .examples("\u{FEFF}8H QUIZ\n#\n", "8H QUIZ\n#\n")
        .run_with("check --strict FILE", "");

/// A reader that adds these warnings to the findings of another, each once.
pub(crate) struct SavingCheck<R> {
    reader: R,
    is_on: bool,
    has_begun: bool,
    has_found_cr: bool,
    /// Warnings that wait for the findings before them.
    waiting: VecDeque<Diagnostic>,
}

impl<R> SavingCheck<R> {
    pub(crate) fn new(reader: R, is_on: bool) -> Self {
        Self { reader, is_on, has_begun: false, has_found_cr: false, waiting: VecDeque::new() }
    }

    #[cold]
    fn inspect(&mut self, block: Block<'_>) {
        let mut warn = |at: usize, message: &str, help: &'static str| {
            let message = format!("{message}, which a contest program may trip over");
            self.waiting.push_back(Diagnostic::new(&NOT_PLAIN_TEXT, Span::at(at), message).with_help(help));
        };
        let (text, span) = (block.text.as_str(), block.text.span());
        if let (Some(mark), false) = (block.dropped.mark, std::mem::replace(&mut self.has_begun, true)) {
            let message = match mark {
                Mark::Utf8 => "the file starts with a byte order mark",
                Mark::Utf16 => "the file is in UTF-16",
            };
            warn(0, message, "save it as UTF-8 without a byte order mark");
        }
        if !self.has_found_cr
            && let Some(index) = text.find('\r')
        {
            self.has_found_cr = true;
            let line_end = if text[index..].starts_with("\r\n") { "CRLF" } else { "CR" };
            let message = format!("this is the first line that ends in {line_end}");
            warn(span.start + index, &message, "save the file with LF line ends");
        }
        if block.is_last && block.dropped.has_ctrl_z {
            warn(span.end, "the file ends with a Ctrl-Z", "delete its last character");
        }
    }
}

impl<R: Reader> Reader for SavingCheck<R> {
    type Output = R::Output;

    fn read(&mut self, block: Block<'_>, sink: &mut impl Sink<R::Output>) -> usize {
        // The text of a workbook's tab was never saved as text.
        if self.is_on && block.source.tab().is_none() {
            self.inspect(block);
        }
        let mut merger = Merger { sink, waiting: &mut self.waiting };
        let next = self.reader.read(block, &mut merger);
        merger.release_before(if block.is_last { usize::MAX } else { next }, block.source);
        next
    }
}

/// Puts the waiting warnings among a reader's findings, in file order.
struct Merger<'m, S> {
    sink: &'m mut S,
    waiting: &'m mut VecDeque<Diagnostic>,
}

impl<S> Merger<'_, S> {
    fn release_before<T>(&mut self, offset: usize, source: &Source)
    where
        S: Sink<T>,
    {
        let due = self.waiting.partition_point(|warning| warning.span.start < offset);
        self.waiting.drain(..due).for_each(|warning| self.sink.diagnostic(warning, source));
    }
}

impl<T, S: Sink<T>> Sink<T> for Merger<'_, S> {
    #[inline(always)]
    fn result(&mut self, result: &T, source: &Source) {
        self.sink.result(result, source);
    }

    fn diagnostic(&mut self, diagnostic: Diagnostic, source: &Source) {
        self.release_before(diagnostic.span.start + 1, source);
        self.sink.diagnostic(diagnostic, source);
    }

    fn unscored(&mut self) {
        self.sink.unscored();
    }

    fn is_closed(&self) -> bool {
        self.sink.is_closed()
    }
}
