//! Reading a sheet of any format.

use std::io::{self, Read};

use super::detect::{Detection, detect};
use super::{Format, Options, Outcome};
use crate::diagnostic::Diagnostic;
use crate::formats;
use crate::text::{LIMIT, Source};
use crate::toolkit::{Reader, Sink, Stream, lints as findings};

/// How much of a sheet is looked at first to tell its format.
const SAMPLE: usize = 8 << 10;

/// Streams a sheet's results and diagnostics into `sink`, and returns its format if it has one.
///
/// Memory depends on the longest line or game, not on their number.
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
    let sheet = Opened::new(input, options.format)?;
    let format = sheet.format();
    sheet.read(options, sink).map(|()| format)
}

/// Every mistake in a sheet, in file order. Spans are offsets in the decoded text, which for
/// UTF-8 without a byte order mark is the sheet itself.
///
/// ```
/// let mistakes = scoresheet::check("8H QUIZ\n16A JINX\n", &Default::default());
/// assert_eq!(mistakes[0].message, "the board has no row 16");
/// ```
pub fn check(sheet: impl AsRef<[u8]>, options: &Options) -> Vec<Diagnostic> {
    check_as(sheet.as_ref(), options, false).1
}

/// The format and the mistakes. When `fixing`, a mistake that is said once is given wherever it needs a fix.
pub(super) fn check_as(sheet: &[u8], options: &Options, fixing: bool) -> (Option<Format>, Vec<Diagnostic>) {
    struct Mistakes(Vec<Diagnostic>);

    impl Sink<Outcome<'_>> for Mistakes {
        fn result(&mut self, _: &Outcome<'_>, _: &Source) {}

        fn diagnostic(&mut self, diagnostic: Diagnostic, _: &Source) {
            self.0.push(diagnostic);
        }
    }

    let mut mistakes = Mistakes(Vec::new());
    let format = Opened::new(sheet, options.format).and_then(|sheet| {
        let format = sheet.format();
        Opened { fixing, ..sheet }.read(options, &mut mistakes).map(|()| format)
    });
    (format.expect("reading a slice cannot fail"), mistakes.0)
}

/// A sheet whose start has been read, and whose format has been told.
pub(crate) struct Opened<I> {
    stream: Stream<I>,
    kind: Kind,
    fixing: bool,
}

enum Kind {
    /// `is_plain` says that it would be taken for a sheet among other files.
    Sheet { format: Format, is_plain: bool },
    /// Text that is no sheet, or might be either of two.
    Unreadable { why: Box<Diagnostic>, is_tie: bool },
    /// Binary, or past a limit before anything could be told.
    Refused,
}

impl<I: Read> Opened<I> {
    pub(crate) fn new(input: I, format: Option<Format>) -> io::Result<Self> {
        let (mut stream, mut size) = (Stream::new(input), SAMPLE);
        let unreadable = |why, is_tie| Kind::Unreadable { why: Box::new(why), is_tie };
        let kind = loop {
            if let Some(format) = format {
                break Kind::Sheet { format, is_plain: true };
            }
            let (sample, has_more) = stream.peek(size)?;
            break match detect(sample) {
                Detection::Sheet { format, is_plain } => Kind::Sheet { format, is_plain },
                Detection::Tie(_) | Detection::Nothing if has_more && size < LIMIT => {
                    size *= 8;
                    continue;
                }
                Detection::Tie(line) => unreadable(findings::ambiguous(line), true),
                Detection::Prose(line) => unreadable(findings::unrecognised(line), false),
                Detection::Nothing => unreadable(findings::empty(0), false),
            };
        };
        let kind =
            if stream.is_refused() && !matches!(kind, Kind::Sheet { .. }) { Kind::Refused } else { kind };
        Ok(Self { stream, kind, fixing: false })
    }

    pub(crate) fn format(&self) -> Option<Format> {
        if let Kind::Sheet { format, .. } = self.kind { Some(format) } else { None }
    }

    /// Whether it would be taken for a score sheet among other files, and for one of the `wanted`
    /// format if there is one. That also settles a tie.
    pub(crate) fn is_plainly(&mut self, wanted: Option<Format>) -> bool {
        if let (Kind::Unreadable { is_tie: true, .. }, Some(format @ (Format::Throws | Format::Plays))) =
            (&self.kind, wanted)
        {
            self.kind = Kind::Sheet { format, is_plain: true };
        }
        match self.kind {
            Kind::Sheet { format, is_plain } => wanted.map_or(is_plain, |wanted| wanted == format),
            Kind::Unreadable { is_tie, .. } => is_tie && wanted.is_none(),
            Kind::Refused => false,
        }
    }

    pub(crate) fn is_text(&self) -> bool {
        !self.stream.is_binary()
    }

    pub(crate) fn read(self, options: &Options, sink: &mut impl for<'a> Sink<Outcome<'a>>) -> io::Result<()> {
        let Self { stream, kind, fixing } = self;
        let Options { strict, throws, card, ref equipment, .. } = *options;
        match kind {
            Kind::Sheet { format: Format::Throws, .. } => run(
                stream,
                formats::throws::reader(throws, strict, fixing),
                |leg| Outcome::Throws(leg),
                options,
                sink,
            ),
            Kind::Sheet { format: Format::Plays, .. } => run(
                stream,
                formats::plays::reader(equipment, strict),
                |play| Outcome::Plays(play),
                options,
                sink,
            ),
            Kind::Sheet { format: Format::Card, .. } => run(
                stream,
                formats::card::reader(card, strict),
                |played| Outcome::Card(played),
                options,
                sink,
            ),
            // This reader waits for an end that never comes, which leaves the stream to say why.
            Kind::Sheet { format: Format::Gcg, .. } | Kind::Refused => run(
                stream,
                formats::gcg::reader(equipment, strict),
                |audit| Outcome::Gcg(audit),
                options,
                sink,
            ),
            Kind::Unreadable { why, .. } => {
                sink.diagnostic(*why, stream.source());
                Ok(())
            }
        }
    }
}

fn run<R: Reader>(
    stream: Stream<impl Read>,
    reader: R,
    wrap: impl Fn(&R::Output) -> Outcome<'_>,
    options: &Options,
    sink: &mut impl for<'a> Sink<Outcome<'a>>,
) -> io::Result<()> {
    stream.run(reader, &mut Relay { sink, wrap, options })
}

/// Passes one format's results on as outcomes, and drops the warnings that are allowed.
struct Relay<'r, S, W> {
    sink: &'r mut S,
    wrap: W,
    options: &'r Options,
}

impl<T, S: for<'a> Sink<Outcome<'a>>, W: Fn(&T) -> Outcome<'_>> Sink<T> for Relay<'_, S, W> {
    #[inline(always)]
    fn result(&mut self, result: &T, source: &Source) {
        self.sink.result(&(self.wrap)(result), source);
    }

    fn diagnostic(&mut self, diagnostic: Diagnostic, source: &Source) {
        if diagnostic.is_error() || !self.options.allowed.contains(&diagnostic.code) {
            self.sink.diagnostic(diagnostic, source);
        }
    }

    fn unscored(&mut self) {
        self.sink.unscored();
    }

    fn is_closed(&self) -> bool {
        self.sink.is_closed()
    }
}
