//! One of the two output streams.

use std::io::{self, IsTerminal, Write};

use super::progress::Progress;

/// Output is written in blocks of about this size.
const BLOCK: usize = 64 << 10;

/// A buffered stream that remembers its first failure, and writes nothing after it.
pub(super) struct Channel {
    pub(super) buffer: Vec<u8>,
    stream: Box<dyn Write>,
    pub(super) is_terminal: bool,
    pub(super) failure: Option<io::Error>,
    progress: Progress,
}

impl Channel {
    pub(super) fn new(stream: impl Write + IsTerminal + 'static, progress: &Progress) -> Self {
        Self {
            buffer: Vec::new(),
            is_terminal: stream.is_terminal(),
            stream: Box::new(stream),
            failure: None,
            progress: progress.clone(),
        }
    }

    #[inline(always)]
    pub(super) fn drain_if_full(&mut self) {
        if self.buffer.len() >= BLOCK {
            self.drain();
        }
    }

    #[inline(never)]
    pub(super) fn drain(&mut self) {
        if !self.buffer.is_empty() && self.failure.is_none() {
            if self.is_terminal {
                self.progress.hide();
            }
            self.failure = self.stream.write_all(&self.buffer).and_then(|()| self.stream.flush()).err();
        }
        self.buffer.clear();
    }
}

impl AsMut<Vec<u8>> for Channel {
    #[inline(always)]
    fn as_mut(&mut self) -> &mut Vec<u8> {
        &mut self.buffer
    }
}

impl Write for Channel {
    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.write(bytes).map(drop)
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.buffer.extend_from_slice(bytes);
        self.drain_if_full();
        self.failure.as_ref().map_or(Ok(bytes.len()), |failure| Err(failure.kind().into()))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.drain();
        Ok(())
    }
}
