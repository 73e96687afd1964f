//! A text file, or a workbook's tab, and what its start shows it to be.

use std::io::{self, Read};

use super::detect::{Detection, detect};
use super::relay::Relay;
use super::{Format, Options, Outcome};
use crate::diagnostic::Diagnostic;
use crate::paper::{self, Refusal};
use crate::text::{LIMIT, Source};
use crate::toolkit::{Sink, Stream, lints};

/// How much of a sheet is looked at first to tell its format.
const SAMPLE: usize = 8 << 10;

pub(super) struct TextSheet<I> {
    stream: Stream<I>,
    kind: Kind,
}

enum Kind {
    /// If it `is_unmistakable`, it would be taken for a sheet among other files.
    Sheet { format: Format, is_unmistakable: bool },
    /// Text that reads equally well in two formats.
    Tie(Box<Diagnostic>),
    /// Empty, prose, binary, or past a limit before anything could be told.
    NoSheet(Box<Diagnostic>),
}

impl<I: Read> TextSheet<I> {
    /// Unless a `format` is named, it is told from the content.
    pub(super) fn new(mut stream: Stream<I>, format: Option<Format>) -> io::Result<Self> {
        let kind = match format {
            Some(format) => Kind::Sheet { format, is_unmistakable: true },
            None => tell(&mut stream, SAMPLE)?,
        };
        Ok(Self { stream, kind })
    }

    /// Itself, if nothing else would look like it, or if it looks like the `wanted` format.
    pub(super) fn among_others(self, wanted: Option<Format>) -> Option<Self> {
        let kind = match (self.kind, wanted) {
            (kind @ (Kind::Sheet { is_unmistakable: true, .. } | Kind::Tie(_)), None) => kind,
            (kind @ Kind::Sheet { format, .. }, Some(wanted)) if format == wanted => kind,
            (Kind::Tie(_), Some(format @ (Format::Throws | Format::Plays))) => {
                Kind::Sheet { format, is_unmistakable: true }
            }
            _ => return None,
        };
        Some(Self { kind, ..self })
    }

    /// What it is, if it is no text.
    pub(super) fn binary(&self) -> Option<Diagnostic> {
        self.stream.is_binary().then(|| self.stream.refusal())?
    }

    pub(super) fn format(&self) -> Option<Format> {
        if let Kind::Sheet { format, .. } = self.kind { Some(format) } else { None }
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
                let sample = Source::new(sample).in_tab(self.stream.source().tab_map());
                let mut relay = Relay::new(sink, options, format, sample);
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
        // The sample may end in the middle of a long header.
        Detection::Prose(_) if has_more && size == SAMPLE && sample.lines().count() < 8 => {
            return tell(stream, size * 8);
        }
        Detection::Tie(line) => Kind::Tie(lints::ambiguous(line).into()),
        Detection::EitherGame(choices) => {
            Kind::Tie(paper::lints::refusal(&Refusal::Ambiguous(choices), sample).into())
        }
        Detection::Prose(line) => Kind::NoSheet(lints::unrecognised(line).into()),
        Detection::Nothing => Kind::NoSheet(lints::empty(0).into()),
    };
    Ok(stream.refusal().map_or(unread, |why| Kind::NoSheet(why.into())))
}
