//! A sheet whose format has been told, but which has not been read yet.

use std::io::{self, Read};

use super::detect::{Detection, detect};
use super::relay::Relay;
use super::{Format, Options, Outcome};
use crate::diagnostic::Diagnostic;
use crate::text::{LIMIT, Source};
use crate::toolkit::{Sink, Stream, lints};

/// How much of a sheet is looked at first to tell its format.
const SAMPLE: usize = 8 << 10;

/// A sheet of which only the start has been read, for a program that wants its format before its
/// results. [`read`](crate::read) takes both steps at once.
///
/// ```
/// use scoresheet::{Format, Found, OpenSheet};
///
/// assert_eq!(OpenSheet::new("20 20 5".as_bytes(), None)?.format(), Some(Format::Throws));
/// // Bare numbers could be anything, so in a folder they are passed over.
/// assert!(matches!(OpenSheet::among_other_files("20 20 5".as_bytes(), None)?, Found::OtherText));
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct OpenSheet<I> {
    stream: Stream<I>,
    kind: Kind,
}

enum Kind {
    /// If it `is_unmistakable`, it would be taken for a sheet among other files.
    Sheet { format: Format, is_unmistakable: bool },
    /// Text that reads equally well as throws and as plays.
    Tie(Box<Diagnostic>),
    /// Empty, prose, binary, or past a limit before anything could be told.
    NoSheet(Box<Diagnostic>),
}

/// What a file in a folder turns out to be.
#[non_exhaustive]
pub enum Found<I> {
    /// A score sheet.
    Sheet(Box<OpenSheet<I>>),
    /// Text that is no score sheet, or none of the format that was wanted.
    OtherText,
    /// No text at all. The diagnostic says what it is, and how to make a sheet of it.
    Binary(Box<Diagnostic>),
}

impl<I: Read> OpenSheet<I> {
    /// Opens what is meant to be a sheet. Unless a `format` is named, it is told from the content.
    ///
    /// # Errors
    ///
    /// Only if `input` cannot be read.
    pub fn new(input: I, format: Option<Format>) -> io::Result<Self> {
        let mut stream = Stream::new(input);
        let kind = match format {
            Some(format) => Kind::Sheet { format, is_unmistakable: true },
            None => tell(&mut stream, SAMPLE)?,
        };
        Ok(Self { stream, kind })
    }

    /// Opens a file that may be anything. It is taken for a sheet only if nothing else would look
    /// like it, or if it looks like the `wanted` format, which also settles a tie.
    ///
    /// # Errors
    ///
    /// Only if `input` cannot be read.
    pub fn among_other_files(input: I, wanted: Option<Format>) -> io::Result<Found<I>> {
        let Self { stream, kind } = Self::new(input, None)?;
        let kind = match (kind, wanted) {
            (kind @ (Kind::Sheet { is_unmistakable: true, .. } | Kind::Tie(_)), None) => kind,
            (kind @ Kind::Sheet { format, .. }, Some(wanted)) if format == wanted => kind,
            (Kind::Tie(_), Some(format @ (Format::Throws | Format::Plays))) => {
                Kind::Sheet { format, is_unmistakable: true }
            }
            (Kind::NoSheet(why), _) if stream.is_binary() => return Ok(Found::Binary(why)),
            _ => return Ok(Found::OtherText),
        };
        Ok(Found::Sheet(Box::new(Self { stream, kind })))
    }

    /// Its format. If it has none, reading it gives one diagnostic that says why.
    pub fn format(&self) -> Option<Format> {
        if let Kind::Sheet { format, .. } = self.kind { Some(format) } else { None }
    }

    /// Streams its results and diagnostics into `sink`. [`Options::format`] is not looked at.
    ///
    /// # Errors
    ///
    /// Only if the input cannot be read.
    pub fn read(self, options: &Options, sink: &mut impl for<'a> Sink<Outcome<'a>>) -> io::Result<()> {
        self.run(options, false, sink)
    }

    pub(super) fn run(
        mut self,
        options: &Options,
        is_fixing: bool,
        sink: &mut impl for<'a> Sink<Outcome<'a>>,
    ) -> io::Result<()> {
        match self.kind {
            Kind::Sheet { format, .. } => {
                let start = self.stream.peek(SAMPLE)?.0.as_str();
                // The last of those lines may be of any length.
                let sample: String = if start.len() > 2 * SAMPLE {
                    start.chars().take(SAMPLE).collect()
                } else {
                    start.into()
                };
                let mut relay = Relay::new(sink, &options.allowed, format, Source::new(sample));
                format.read(self.stream, options, is_fixing, &mut relay)
            }
            Kind::Tie(why) | Kind::NoSheet(why) => {
                sink.diagnostic(*why, self.stream.source());
                Ok(())
            }
        }
    }
}

/// Tells the kind from the first `size` bytes, or from more if those settle nothing.
fn tell(stream: &mut Stream<impl Read>, size: usize) -> io::Result<Kind> {
    let (sample, has_more) = stream.peek(size)?;
    let unread = match detect(sample) {
        Detection::Sheet { format, is_plain } => {
            return Ok(Kind::Sheet { format, is_unmistakable: is_plain });
        }
        Detection::Tie(_) | Detection::Nothing if has_more && size < LIMIT => return tell(stream, size * 8),
        Detection::Tie(line) => Kind::Tie(lints::ambiguous(line).into()),
        Detection::Prose(line) => Kind::NoSheet(lints::unrecognised(line).into()),
        Detection::Nothing => Kind::NoSheet(lints::empty(0).into()),
    };
    Ok(stream.refusal().map_or(unread, |why| Kind::NoSheet(why.into())))
}
