//! Feeding a reader, with only its open record in memory.

use std::io::{self, Read};

use memchr::memrchr2;

use super::{Block, Reader, Sink, lints};
use crate::diagnostic::Diagnostic;
use crate::text::{Decoder, Fragment, LIMIT, Refusal, Source, Span};

/// Decodes `input` and runs `reader` over it.
///
/// A binary file, or a line or record of more than 16 MiB, gets one diagnostic and ends the run.
///
/// # Errors
///
/// Only if `input` cannot be read. Mistakes in the sheet go to `sink`.
pub fn stream<R: Reader>(input: impl Read, reader: R, sink: &mut impl Sink<R::Output>) -> io::Result<()> {
    Stream::new(input).run(reader, sink)
}

/// A sheet that is being read.
pub(crate) struct Stream<I> {
    decoder: Decoder<I>,
    source: Source,
}

impl<I: Read> Stream<I> {
    pub(crate) fn new(input: I) -> Self {
        Self { decoder: Decoder::new(input), source: Source::default() }
    }

    /// A stream of a `whole` sheet, whose places are named as they are in that.
    pub(crate) fn of(whole: &Source, input: I) -> Self {
        Self { decoder: Decoder::new(input), source: Source::default().in_tab(whole.tab_map()) }
    }

    pub(crate) fn source(&self) -> &Source {
        &self.source
    }

    /// The lines that start in the first `size` bytes, and whether there may be more.
    pub(crate) fn peek(&mut self, size: usize) -> io::Result<(Fragment<'_>, bool)> {
        self.fill(size + 1)?;
        let text = self.source.text();
        if self.source.end() <= size {
            return Ok((text, false));
        }
        let boundary = (0..=size).rev().find(|&i| text.as_str().is_char_boundary(i)).unwrap_or(0);
        Ok((text.ending_at(text.starting_at(boundary).split_line().0.span().end), true))
    }

    /// Why the input gives no more text, if it has been refused.
    pub(crate) fn refusal(&self) -> Option<Diagnostic> {
        self.decoder.refusal.map(|refusal| match refusal {
            Refusal::Binary(kind) => lints::binary(kind),
            Refusal::LongLine => lints::long_line(Span::at(self.source.end())),
        })
    }

    pub(crate) fn is_binary(&self) -> bool {
        matches!(self.decoder.refusal, Some(Refusal::Binary(_)))
    }

    fn fill(&mut self, end: usize) -> io::Result<()> {
        while self.source.end() < end && self.decoder.has_more() {
            self.decoder.read_lines(self.source.buffer())?;
        }
        Ok(())
    }

    pub(crate) fn run<R: Reader>(mut self, mut reader: R, sink: &mut impl Sink<R::Output>) -> io::Result<()> {
        let mut from = 0;
        self.fill(1)?;
        while !sink.is_closed() {
            let unread = self.source.text().starting_at(from);
            let text = within_limit(unread);
            let is_cut = text.span() != unread.span();
            let is_last = !is_cut && self.decoder.ended && self.decoder.refusal.is_none();
            let block = Block { text, is_last, source: &self.source, dropped: self.decoder.dropped() };
            let next = reader.read(block, sink);
            if is_last {
                break;
            }
            let refusal =
                if is_cut { (next == from).then(|| lints::long_record(unread)) } else { self.refusal() };
            if let Some(refusal) = refusal {
                sink.diagnostic(refusal, &self.source);
                break;
            }
            from = next;
            self.source.discard_before(from);
            self.fill(from + next_offer(self.source.end() - from))?;
        }
        Ok(())
    }
}

/// How much text to gather before a record of which `open` bytes are in is offered again.
///
/// It is parsed from its start each time. Doubling keeps that linear, and a record that is already
/// far longer than any real one is parsed just once more, so that its refusal comes soon.
fn next_offer(open: usize) -> usize {
    match open {
        ..256 => open + 1,
        256..0x8_0000 => 2 * open,
        _ => LIMIT + 3,
    }
}

/// The lines at the start of `text` that end within the limit.
fn within_limit(text: Fragment<'_>) -> Fragment<'_> {
    let bytes = text.bytes();
    if bytes.len() <= LIMIT {
        return text;
    }
    let start = text.span().start;
    match memrchr2(b'\n', b'\r', &bytes[..=LIMIT]) {
        Some(end) => text.ending_at(text.starting_at(start + end).split_line().1.span().start),
        None => text.ending_at(start),
    }
}
