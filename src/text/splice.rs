//! Editing a file's bytes by spans of its decoded text, so that all else stays as it was saved.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16LE, WINDOWS_1252};
use memchr::memchr2;

use super::Span;
use super::encoding::{mark, mixed_lines};

/// Replaces each span of `text`, which is `bytes` decoded. The edits are in order and do not
/// overlap. A `\n` in a replacement becomes the file's own line end.
pub(crate) fn splice<'a>(bytes: &[u8], text: &str, edits: impl Iterator<Item = (Span, &'a str)>) -> Vec<u8> {
    let line_end = match memchr2(b'\n', b'\r', text.as_bytes()).map(|i| &text.as_bytes()[i..]) {
        Some([b'\r', b'\n', ..]) => "\r\n",
        Some([b'\r', ..]) => "\r",
        _ => "\n",
    };
    let (encoding, mark) = mark(bytes);
    let mut cursor = Cursor { text, runs: runs(&bytes[mark..], encoding), run: 0, decoded: 0, raw: mark };
    let mut spliced = Vec::with_capacity(bytes.len());
    let mut copied = 0;
    // UTF-16 of odd length ends in half a character, and whatever followed that would be garbled.
    let is_cut_short = encoding != UTF_8 && !bytes.len().is_multiple_of(2);
    for (span, replacement) in edits.filter(|(span, _)| !is_cut_short || span.end < text.len()) {
        let start = cursor.seek(span.start).min(bytes.len());
        let replacement = replacement.replace('\n', line_end);
        let Some(encoded) = encode(&replacement, cursor.runs[cursor.run].encoding) else { continue };
        spliced.extend_from_slice(&bytes[copied..start]);
        spliced.extend_from_slice(&encoded);
        copied = cursor.seek(span.end).min(bytes.len());
    }
    spliced.extend_from_slice(&bytes[copied..]);
    spliced
}

/// A stretch of the decoded text that was saved in one encoding.
struct Run {
    end: usize,
    encoding: &'static Encoding,
}

fn runs(bytes: &[u8], encoding: &'static Encoding) -> Vec<Run> {
    let mut runs = Vec::new();
    let mut last = encoding;
    if encoding == UTF_8 && str::from_utf8(bytes).is_err() {
        let mut end = 0;
        for (line, encoding) in mixed_lines(bytes) {
            last = encoding;
            end += last.decode_without_bom_handling(line).0.len();
            runs.push(Run { end, encoding: last });
        }
    }
    runs.push(Run { end: usize::MAX, encoding: last });
    runs
}

/// Walks the decoded text and the saved bytes in step.
struct Cursor<'a> {
    text: &'a str,
    runs: Vec<Run>,
    run: usize,
    decoded: usize,
    raw: usize,
}

impl Cursor<'_> {
    /// The offset in the saved bytes of `offset` in the text.
    fn seek(&mut self, offset: usize) -> usize {
        loop {
            let Run { end, encoding } = self.runs[self.run];
            let passed = &self.text[self.decoded..offset.min(end)];
            self.decoded += passed.len();
            self.raw += if encoding == UTF_8 {
                passed.len()
            } else if encoding == WINDOWS_1252 {
                passed.chars().count()
            } else {
                2 * passed.encode_utf16().count()
            };
            if offset < end {
                return self.raw;
            }
            self.run += 1;
        }
    }
}

/// `None` if the encoding cannot hold the text: the edit is then left undone.
fn encode<'a>(text: &'a str, encoding: &'static Encoding) -> Option<Cow<'a, [u8]>> {
    if encoding == UTF_8 || encoding == WINDOWS_1252 {
        let (bytes, _, lossy) = encoding.encode(text);
        return (!lossy).then_some(bytes);
    }
    let order = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
    Some(text.encode_utf16().flat_map(order).collect())
}
