//! The rules by which saved bytes are text. Streaming, decoding and splicing all follow these.

use std::io::{self, Read};
use std::sync::{Arc, OnceLock};

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// `input` without its byte order mark. UTF-16 comes out as UTF-8, and anything else as it went in.
pub(super) fn unmarked<R: Read>(input: R) -> DecodeReaderBytes<R, Vec<u8>> {
    DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build_with_buffer(input, vec![0; 1024])
        .expect("the buffer is large enough")
}

/// The encoding that a file's byte order mark names, or else UTF-8, and how many bytes [`unmarked`]
/// drops. Converters often mark UTF-16 twice, and both marks go.
pub(super) fn mark(bytes: &[u8]) -> (&'static Encoding, usize) {
    match Encoding::for_bom(bytes) {
        Some((encoding, 2)) if bytes[2..].starts_with(&bytes[..2]) => (encoding, 4),
        found => found.unwrap_or((UTF_8, 0)),
    }
}

/// A byte order mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Utf8,
    Utf16,
}

/// Notes the byte order mark of what is read through it, since [`unmarked`] drops that unseen.
pub(super) struct MarkFinder<R> {
    input: R,
    start: Vec<u8>,
    found: Arc<OnceLock<Mark>>,
}

impl<R> MarkFinder<R> {
    pub(super) fn new(input: R, found: &Arc<OnceLock<Mark>>) -> Self {
        Self { input, start: Vec::new(), found: Arc::clone(found) }
    }
}

impl<R: Read> Read for MarkFinder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        const LONGEST_MARK: usize = 3;
        let count = self.input.read(buffer)?;
        self.start.extend(buffer[..count].iter().take(LONGEST_MARK - self.start.len()));
        if let Some((encoding, _)) = Encoding::for_bom(&self.start) {
            self.found.get_or_init(|| if encoding == UTF_8 { Mark::Utf8 } else { Mark::Utf16 });
        }
        Ok(count)
    }
}

/// The end of a file without the Ctrl-Z with which DOS programs close one.
pub(super) fn without_ctrl_z(end: &[u8]) -> &[u8] {
    end.strip_suffix(b"\x1A").unwrap_or(end)
}

/// Each line with its end, and its encoding: UTF-8 if it can be and Windows-1252 if not, since a
/// file that has passed through two editors may hold both. A plain ASCII line suits either, and
/// goes with Windows-1252, so this is for text that is not UTF-8 throughout.
pub(super) fn mixed_lines(bytes: &[u8]) -> impl Iterator<Item = (&[u8], &'static Encoding)> {
    let encoding =
        |line: &[u8]| if !line.is_ascii() && str::from_utf8(line).is_ok() { UTF_8 } else { WINDOWS_1252 };
    bytes.split_inclusive(|&byte| matches!(byte, b'\n' | b'\r')).map(move |line| (line, encoding(line)))
}

/// Adds whole lines that have come out of [`unmarked`] to `text`.
pub(super) fn push_lines(bytes: &[u8], text: &mut String) {
    match str::from_utf8(bytes) {
        Ok(valid) => text.push_str(valid),
        Err(_) => text
            .extend(mixed_lines(bytes).map(|(line, encoding)| encoding.decode_without_bom_handling(line).0)),
    }
}

#[cfg(feature = "render")]
pub(crate) fn is_utf16(bytes: &[u8]) -> bool {
    mark(bytes).0 != UTF_8
}
