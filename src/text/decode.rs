//! Decoding a stream of bytes into whole lines of UTF-8.

use std::io::{self, Read};
use std::sync::{Arc, OnceLock};

use encoding_rs_io::DecodeReaderBytes;
use memchr::{memchr2, memrchr2};

use super::Binary;
use super::encoding::{Mark, MarkFinder, push_lines, unmarked, without_ctrl_z};

/// The most that one line, or one record, may hold.
pub(crate) const LIMIT: usize = 16 << 20;

/// Reads start small, so that a small sheet touches little memory, and grow to fit the cache.
const FIRST_READ: usize = 4 << 10;
const LARGEST_READ: usize = 64 << 10;

/// Why a decoder will give no more text.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Refusal {
    Binary(Binary),
    LongLine,
}

/// What a decoder has left out of the text so far.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Dropped {
    pub(crate) mark: Option<Mark>,
    pub(crate) has_ctrl_z: bool,
}

/// Gives the same text however the reads beneath it split the bytes.
pub(crate) struct Decoder<R> {
    input: DecodeReaderBytes<MarkFinder<R>, Vec<u8>>,
    mark: Arc<OnceLock<Mark>>,
    has_ctrl_z: bool,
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
        let mark = Arc::default();
        Self {
            input: unmarked(MarkFinder::new(input, &mark)),
            mark,
            has_ctrl_z: false,
            buffer: Vec::new(),
            held: 0,
            read_size: FIRST_READ,
            sniffed: false,
            ended: false,
            refusal: None,
        }
    }

    pub(crate) fn dropped(&self) -> Dropped {
        Dropped { mark: self.mark.get().copied(), has_ctrl_z: self.has_ctrl_z }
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
            self.has_ctrl_z = without_ctrl_z(bytes) != bytes;
            without_ctrl_z(bytes).len()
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
    // UTF-16 may grow by half, and the reader cuts its last character short if that barely fits.
    let (mut plain, mut text) = (Vec::with_capacity(bytes.len() * 3 / 2 + 8), String::new());
    unmarked(bytes).read_to_end(&mut plain).expect("reading a slice cannot fail");
    push_lines(without_ctrl_z(&plain), &mut text);
    text
}
