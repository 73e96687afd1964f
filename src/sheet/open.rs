//! A file whose format has been told, but which has not been read yet.

use std::io::{self, Chain, Cursor, Read};

use super::tabs::{TabUse, Tabs};
use super::text_sheet::TextSheet;
use super::{Format, Options, Outcome};
use crate::diagnostic::Diagnostic;
use crate::text::Source;
use crate::toolkit::{Sink, Stream};
use crate::workbook::{MOST_BYTES, Workbook};

/// A sheet of which only the start has been read, for a program that wants its format before its
/// results. [`read`](crate::read) takes both steps at once. A workbook is opened whole.
///
/// ```
/// use scoresheet::{Format, Found, OpenSheet};
///
/// assert_eq!(OpenSheet::new("20 20 5".as_bytes(), None)?.format(), Some(Format::Throws));
/// // Bare numbers could be anything, so in a folder they are passed over.
/// assert!(matches!(OpenSheet::among_other_files("20 20 5".as_bytes(), None)?, Found::OtherText));
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct OpenSheet<I>(Contents<I>);

enum Contents<I> {
    /// The bytes that showed it to be no workbook come before the rest of the input.
    Text(Box<TextSheet<Chain<Cursor<Vec<u8>>, I>>>),
    Workbook(Tabs),
    RefusedWorkbook(Box<Diagnostic>),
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
        Contents::of(input, format, |workbook| Tabs::of_a_sheet(workbook, format)).map(Self)
    }

    /// Opens a file that may be anything. It is taken for a sheet only if nothing else would look
    /// like it, or if it looks like the `wanted` format, which also settles a tie. A workbook that
    /// cannot be opened may hold one, so it is taken too.
    ///
    /// # Errors
    ///
    /// Only if `input` cannot be read.
    pub fn among_other_files(input: I, wanted: Option<Format>) -> io::Result<Found<I>> {
        let contents = match Contents::of(input, None, |workbook| Tabs::among_others(workbook, wanted))? {
            Contents::Text(text) => match text.binary() {
                Some(why) => return Ok(Found::Binary(why.into())),
                None => text.among_others(wanted).map(|text| Contents::Text(text.into())),
            },
            Contents::Workbook(tabs) if tabs.read().next().is_none() => None,
            workbook => Some(workbook),
        };
        Ok(contents.map_or(Found::OtherText, |contents| Found::Sheet(Box::new(Self(contents)))))
    }

    /// Its format, or that of a workbook's first sheet. If it has none, reading it gives a
    /// diagnostic that says why.
    pub fn format(&self) -> Option<Format> {
        match &self.0 {
            Contents::Text(text) => text.format(),
            Contents::Workbook(tabs) => tabs.read().find_map(|(_, format)| format),
            Contents::RefusedWorkbook(_) => None,
        }
    }

    /// If it is a workbook, the name of each tab that is not empty, and what is done with it.
    pub fn tabs(&self) -> impl Iterator<Item = (&str, TabUse)> {
        let tabs = if let Contents::Workbook(tabs) = &self.0 { Some(tabs.uses()) } else { None };
        tabs.into_iter().flatten()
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
        self,
        options: &Options,
        is_fixing: bool,
        sink: &mut impl for<'a> Sink<Outcome<'a>>,
    ) -> io::Result<()> {
        match self.0 {
            Contents::Text(text) => return text.run(options, is_fixing, sink),
            Contents::Workbook(tabs) => tabs.run(options, sink),
            Contents::RefusedWorkbook(why) => sink.diagnostic(*why, &Source::default()),
        }
        Ok(())
    }
}

impl<I: Read> Contents<I> {
    fn of(mut input: I, format: Option<Format>, choose: impl FnOnce(Workbook) -> Tabs) -> io::Result<Self> {
        let mut start = Vec::new();
        input.by_ref().take(4).read_to_end(&mut start)?;
        if Workbook::may_start_with(&start) {
            input.by_ref().take(MOST_BYTES as u64).read_to_end(&mut start)?;
            if let Some(opened) = Workbook::open_if_one(&start) {
                return Ok(opened.map(choose).map_or_else(Self::RefusedWorkbook, Self::Workbook));
            }
        }
        Ok(Self::Text(TextSheet::new(Stream::new(Cursor::new(start).chain(input)), format)?.into()))
    }
}
