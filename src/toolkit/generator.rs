//! What the sheet generators share: seeded chance, and a page that lists its planted mistakes.

use std::io::{self, Write};

use crate::diagnostic::Code;
use crate::text::Location;

/// A random number generator. The same seed gives the same numbers on every machine.
pub(crate) struct Rng {
    /// Bytes that decide the first numbers, last first.
    given: Vec<u8>,
    chance: oorandom::Rand32,
}

impl Rng {
    pub(crate) fn new(seed: u64) -> Self {
        Self { given: Vec::new(), chance: oorandom::Rand32::new(seed) }
    }

    /// One that follows a fuzzer's `bytes`, and chance after those, so that any game ends.
    #[cfg(feature = "arbitrary")]
    pub(crate) fn from_bytes(bytes: &[u8]) -> Self {
        Self { given: bytes.iter().rev().copied().collect(), ..Self::new(0) }
    }

    #[cfg(feature = "arbitrary")]
    pub(crate) fn bytes_left(&self) -> usize {
        self.given.len()
    }

    /// A number from 0 up to, but not including, `bound`.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        let bound = u32::try_from(bound).unwrap_or(u32::MAX);
        let width = if bound <= 256 { 1 } else { 4 };
        let number = match self.given.len().checked_sub(width) {
            Some(rest) => {
                self.given.drain(rest..).fold(0, |number, byte| number << 8 | u32::from(byte)) % bound
            }
            None => self.chance.rand_range(0..bound),
        };
        number as usize
    }

    pub(crate) fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// Whether the next of `places` places gets one of the `wanted` things, which it then takes.
    /// Asking for every place in turn spreads them evenly, and places them all if they fit.
    pub(crate) fn take(&mut self, wanted: &mut usize, places: usize) -> bool {
        let taken = *wanted > 0 && self.below(places) < *wanted;
        *wanted -= usize::from(taken);
        taken
    }

    /// How many of the `wanted` things the next of `records` records takes.
    pub(crate) fn share(&mut self, wanted: &mut usize, records: usize) -> usize {
        let (each, mut odd) = (*wanted / records, *wanted % records);
        let share = each + usize::from(self.take(&mut odd, records));
        *wanted -= share;
        share
    }
}

/// A mistake that was put into a generated sheet on purpose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Slip {
    /// Where checking the sheet reports it.
    pub location: Location,
    /// The code that it is reported with.
    pub code: &'static Code,
}

/// A sheet that is being written, a line at a time.
pub(crate) struct Page<'w> {
    out: &'w mut dyn Write,
    line: String,
    lines_written: usize,
    pub(crate) slips: Vec<Slip>,
}

impl<'w> Page<'w> {
    pub(crate) fn new(out: &'w mut dyn Write) -> Self {
        Self { out, line: String::new(), lines_written: 0, slips: Vec::new() }
    }

    pub(crate) fn push(&mut self, text: &str) {
        self.line.push_str(text);
    }

    /// Adds `text`, at whose start checking will report `code`, if there is one.
    pub(crate) fn plant(&mut self, code: Option<&'static Code>, text: &str) {
        if let Some(code) = code {
            let location = Location { line: self.lines_written + 1, column: self.line.chars().count() + 1 };
            self.slips.push(Slip { location, code });
        }
        self.push(text);
    }

    /// Adds `text` and ends the line.
    pub(crate) fn line(&mut self, text: &str) -> io::Result<()> {
        self.line.extend([text, "\n"]);
        self.lines_written += 1;
        let written = self.out.write_all(self.line.as_bytes());
        self.line.clear();
        written
    }
}
