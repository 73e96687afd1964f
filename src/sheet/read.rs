//! Reading a sheet of any format.

use std::io::{self, Read};

use super::{Format, OpenSheet, Options, Outcome};
use crate::diagnostic::Diagnostic;
use crate::text::{self, Binary, Source};
use crate::toolkit::{Sink, lints};

/// Streams a sheet's results and diagnostics into `sink`, and returns its format if it has one.
///
/// Memory depends on the longest line or game, not on their number. A workbook is read whole, and
/// its tabs that are score sheets come in turn: [`Source::tab`] says which, and the format that is
/// returned is the first one's.
///
/// ```
/// use scoresheet::{Diagnostic, Options, Outcome, Sink, Source};
///
/// struct Total(i64);
///
/// impl Sink<Outcome<'_>> for Total {
///     fn result(&mut self, outcome: &Outcome<'_>, _: &Source) {
///         if let Outcome::Plays(play) = outcome {
///             self.0 += play.score();
///         }
///     }
///
///     fn diagnostic(&mut self, mistake: Diagnostic, source: &Source) {
///         eprintln!("line {}: {}", source.locate(mistake.span.start).line, mistake.message);
///     }
/// }
///
/// let mut total = Total(0);
/// scoresheet::read("15H BANQUET\nO1 BANQUETS\n".as_bytes(), &Options::default(), &mut total)?;
/// assert_eq!(total.0, 57 + 261);
/// # Ok::<(), std::io::Error>(())
/// ```
///
/// # Errors
///
/// Only if `input` cannot be read.
pub fn read(
    input: impl Read,
    options: &Options,
    sink: &mut impl for<'a> Sink<Outcome<'a>>,
) -> io::Result<Option<Format>> {
    let sheet = OpenSheet::new(input, options.format)?;
    let format = sheet.format();
    sheet.read(options, sink).map(|()| format)
}

/// Every mistake in a sheet, in file order. Spans are offsets in the decoded text, which for
/// UTF-8 without a byte order mark is the sheet itself.
///
/// In a workbook they are offsets in the [text](crate::workbook::Tab::text) of a tab, so each message
/// starts with its tab and cell.
///
/// ```
/// let mistakes = scoresheet::check("8H QUIZ\n16A JINX\n", &Default::default());
/// assert_eq!(mistakes[0].message, "the board has no row 16");
/// ```
pub fn check(sheet: impl AsRef<[u8]>, options: &Options) -> Vec<Diagnostic> {
    let mut mistakes = Vec::new();
    let mut sink = Mistakes(|mut mistake: Diagnostic, source: &Source| {
        if source.tab().is_some() {
            mistake.message = format!("{}: {}", source.place(mistake.span.start), mistake.message);
        }
        mistakes.push(mistake);
    });
    read(sheet.as_ref(), options, &mut sink).expect("reading a slice cannot fail");
    mistakes
}

/// A sink that hands each diagnostic to a function.
pub(super) struct Mistakes<F>(pub(super) F);

impl<F: FnMut(Diagnostic, &Source)> Sink<Outcome<'_>> for Mistakes<F> {
    fn result(&mut self, _: &Outcome<'_>, _: &Source) {}

    fn diagnostic(&mut self, diagnostic: Diagnostic, source: &Source) {
        self.0(diagnostic, source);
    }
}

/// A saved file's text, by the rules by which sheets are read. Spans are offsets in this.
///
/// ```
/// assert_eq!(scoresheet::decode(b"Zo\xEB\n").unwrap(), "Zoë\n");
/// assert!(scoresheet::decode(b"%PDF-1.7").is_err());
/// ```
///
/// # Errors
///
/// If it is a binary file. The diagnostic says of what kind.
pub fn decode(bytes: &[u8]) -> Result<String, Box<Diagnostic>> {
    match Binary::of_file(bytes) {
        Some(kind) => Err(lints::binary(kind).into()),
        None => Ok(text::decode(bytes)),
    }
}
