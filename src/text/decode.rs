//! Decoding a stream of bytes into whole lines of UTF-8.

use std::borrow::Cow;
use std::io::{self, Read};

use encoding_rs::{Encoding, WINDOWS_1252};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use memchr::{memchr2, memrchr2};

use super::Binary;

/// The most that one line, or one record, may hold.
pub(crate) const LIMIT: usize = 16 << 20;

/// Reads start small, so that a small sheet touches little memory, and grow to fit the cache.
const FIRST_READ: usize = 4 << 10;
const LARGEST_READ: usize = 64 << 10;

/// DOS programs close a text file with this.
const CTRL_Z: &[u8] = b"\x1A";

/// Why a decoder will give no more text.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Refusal {
    Binary(Binary),
    LongLine,
}

/// Gives the same text however the reads beneath it split the bytes.
pub(crate) struct Decoder<R> {
    /// UTF-16 comes out of this as UTF-8; anything else comes out as it went in.
    input: DecodeReaderBytes<R, Vec<u8>>,
    /// The first `held` bytes are the start of a line whose end has not been read yet.
    buffer: Vec<u8>,
    held: usize,
    read_size: usize,
    sniffed: bool,
    pub(crate) ended: bool,
    pub(crate) refusal: Option<Refusal>,
}

impl<R: Read> Decoder<R> {
    pub(crate) fn new(input: R) -> Self {
        Self {
            input: DecodeReaderBytesBuilder::new()
                .utf8_passthru(true)
                .strip_bom(true)
                .build_with_buffer(input, vec![0; 1024])
                .expect("the buffer is large enough"),
            buffer: Vec::new(),
            held: 0,
            read_size: FIRST_READ,
            sniffed: false,
            ended: false,
            refusal: None,
        }
    }

    pub(crate) fn has_more(&self) -> bool {
        !self.ended && self.refusal.is_none()
    }

    /// Reads once, and adds to `text` the lines that this completes, which may be none.
    pub(crate) fn read_lines(&mut self, text: &mut String) -> io::Result<()> {
        // A held CR may turn out to be a line end by itself, so the search starts on it.
        let unsearched = if self.sniffed { self.held.saturating_sub(1) } else { 0 };
        self.read()?;
        let bytes = &self.buffer[..self.held];
        if !self.sniffed {
            if bytes.len() < Binary::SAMPLE && !self.ended {
                return Ok(());
            }
            self.sniffed = true;
            self.refusal = Binary::sniff(bytes).map(Refusal::Binary);
        }
        let first_end = memchr2(b'\n', b'\r', &bytes[unsearched..]);
        if first_end.map_or(bytes.len(), |i| unsearched + i) > LIMIT {
            self.refusal = Some(Refusal::LongLine);
        }
        if self.refusal.is_some() {
            return Ok(());
        }
        let whole = if self.ended {
            bytes.strip_suffix(CTRL_Z).unwrap_or(bytes).len()
        } else {
            let settled = bytes.strip_suffix(b"\r").unwrap_or(bytes);
            let fresh = settled.get(unsearched..).unwrap_or_default();
            memrchr2(b'\n', b'\r', fresh).map_or(0, |i| unsearched + i + 1)
        };
        if whole > 0 {
            push_lines(&bytes[..whole], text);
            self.buffer.copy_within(whole..self.held, 0);
            self.held -= whole;
        }
        Ok(())
    }

    fn read(&mut self) -> io::Result<()> {
        let wanted = self.held + self.read_size;
        if self.buffer.len() < wanted {
            self.buffer.resize(wanted, 0);
        }
        let count = match self.input.read(&mut self.buffer[self.held..wanted]) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            other => other?,
        };
        self.held += count;
        self.ended = count == 0;
        if count * 2 > self.read_size {
            self.read_size = LARGEST_READ.min(self.read_size * 2);
        }
        Ok(())
    }
}

/// Decodes a whole file as a [`Decoder`] would, but refuses nothing.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let bytes = match Encoding::for_bom(bytes) {
        Some((encoding, mark)) if encoding == encoding_rs::UTF_8 => Cow::from(&bytes[mark..]),
        Some((encoding, _)) => encoding.decode_with_bom_removal(bytes).0.into_owned().into_bytes().into(),
        None => Cow::from(bytes),
    };
    let mut text = String::with_capacity(bytes.len());
    push_lines(bytes.strip_suffix(CTRL_Z).unwrap_or(&bytes), &mut text);
    text
}

/// Each line is UTF-8 if it can be and Windows-1252 if not: a file that has passed through two
/// editors may hold both.
fn push_lines(bytes: &[u8], text: &mut String) {
    if let Ok(valid) = str::from_utf8(bytes) {
        return text.push_str(valid);
    }
    for line in raw_lines(bytes) {
        match str::from_utf8(line) {
            Ok(valid) => text.push_str(valid),
            Err(_) => text.push_str(&WINDOWS_1252.decode_without_bom_handling(line).0),
        }
    }
}

pub(super) fn raw_lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split_inclusive(|&byte| matches!(byte, b'\n' | b'\r'))
}
