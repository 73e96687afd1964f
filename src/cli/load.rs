//! Holding a sheet in memory, as fixing and the report need, without holding a huge file that is none.

use std::io::{self, Cursor, Read};

use scoresheet::{Diagnostic, Options, Outcome, Sink, Source};

/// A file up to this size is loaded with no question asked.
const AT_ONCE: usize = 64 << 20;

pub(super) struct Loaded {
    pub(super) bytes: Vec<u8>,
    /// The rest of a huge file that is refused, which `bytes` are enough to show.
    pub(super) unread: Option<Box<dyn Read>>,
}

pub(super) fn load(mut input: Box<dyn Read>, options: &Options) -> io::Result<Loaded> {
    let mut bytes = Vec::new();
    if input.by_ref().take(AT_ONCE as u64).read_to_end(&mut bytes)? < AT_ONCE {
        return Ok(Loaded { bytes, unread: None });
    }
    let mut recorder = Recorder { input: Cursor::new(bytes).chain(input), bytes: Vec::new() };
    scoresheet::read(&mut recorder, options, &mut Unheeded)?;
    let has_more = recorder.read(&mut [0])? > 0;
    Ok(Loaded { bytes: recorder.bytes, unread: has_more.then(|| Box::new(recorder.input) as _) })
}

/// Keeps what is read through it.
struct Recorder<R> {
    input: R,
    bytes: Vec<u8>,
}

impl<R: Read> Read for Recorder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.input.read(buffer)?;
        self.bytes.extend_from_slice(&buffer[..count]);
        Ok(count)
    }
}

struct Unheeded;

impl Sink<Outcome<'_>> for Unheeded {
    fn result(&mut self, _: &Outcome<'_>, _: &Source) {}

    fn diagnostic(&mut self, _: Diagnostic, _: &Source) {}
}
