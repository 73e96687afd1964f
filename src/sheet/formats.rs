//! The built-in formats, and the calls into each. They are matches and not a table of functions, so that
//! each format's results reach a sink through calls that can be inlined.

use std::str::FromStr;
use std::{fmt, io};

use super::Options;
use super::unreadable::MOSTLY_UNREADABLE;
use crate::darts::Rules;
use crate::diagnostic::{Code, Diagnostic, list};
use crate::formats::{card, gcg, pad, plays, scrabble_lints, throws};
use crate::toolkit::generator::{Page, Rng};
use crate::toolkit::{Sink, Stream};
use crate::{paper, scrabble, toolkit, workbook};

/// A kind of score sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Darts, dart by dart.
    Throws,
    /// Scrabble words, each on an empty board.
    Plays,
    /// A whole Scrabble game.
    Gcg,
    /// Darts matches, visit by visit.
    Card,
    /// Scrabble games as they are written on paper.
    Pad,
}

impl Format {
    /// Every format.
    pub const ALL: &'static [Self] = &[Self::Throws, Self::Plays, Self::Gcg, Self::Card, Self::Pad];

    /// The name in lower case, such as `throws` or `gcg`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Throws => "throws",
            Self::Plays => "plays",
            Self::Gcg => "gcg",
            Self::Card => "card",
            Self::Pad => "pad",
        }
    }

    fn codes(self) -> Vec<&'static Code> {
        match self {
            Self::Throws => throws::codes().collect(),
            Self::Plays => scrabble_lints::CODES
                .iter()
                .chain(scrabble::FILE_CODES)
                .copied()
                .chain(plays::codes())
                .collect(),
            Self::Gcg => gcg::codes().collect(),
            Self::Card => card::codes().collect(),
            Self::Pad => pad::codes().collect(),
        }
    }

    /// What `parse` finds.
    pub(super) fn syntax_mistakes(self, text: &str) -> Vec<Diagnostic> {
        match self {
            Self::Throws => throws::parse(text).1,
            Self::Plays => plays::parse(text).1,
            Self::Gcg => gcg::parse(text).1,
            Self::Card => card::parse(text).1,
            Self::Pad => pad::parse(text).1,
        }
    }

    /// When `is_fixing`, a mistake that is said once is given wherever it needs a fix.
    pub(super) fn read(
        self,
        stream: Stream<impl io::Read>,
        options: &Options,
        is_fixing: bool,
        sink: &mut (
                 impl Sink<throws::Leg>
                 + Sink<plays::Scored>
                 + Sink<gcg::Audit>
                 + Sink<card::Match>
                 + Sink<pad::Recount>
             ),
    ) -> io::Result<()> {
        let (equipment, is_strict) = (&options.equipment, options.strict);
        match self {
            Self::Throws => stream.run(throws::reader(options.throws, is_strict, is_fixing), sink),
            Self::Plays => stream.run(plays::reader(equipment, is_strict), sink),
            Self::Gcg => stream.run(gcg::reader(equipment, is_strict), sink),
            Self::Card => stream.run(card::reader(options.card, is_strict), sink),
            Self::Pad => stream.run(pad::reader(equipment, is_strict), sink),
        }
    }

    pub(super) fn generate(
        self,
        options: &Options,
        count: usize,
        slips: usize,
        rng: &mut Rng,
        page: &mut Page<'_>,
    ) -> io::Result<()> {
        match self {
            Self::Throws => throws::generate(winnable(options.throws)?, count, slips, rng, page),
            Self::Plays => plays::generate(&options.equipment, count, slips, rng, page),
            Self::Gcg => gcg::generate(&options.equipment, slips, rng, page),
            Self::Card if count == 0 => Err(refusal("a card needs at least one leg")),
            Self::Card => card::generate(winnable(options.card)?, count, slips, rng, page),
            Self::Pad => pad::generate(&options.equipment, count, slips, rng, page),
        }
    }
}

fn winnable(rules: Rules) -> io::Result<Rules> {
    if rules.is_winnable() { Ok(rules) } else { Err(refusal("this game cannot be won")) }
}

fn refusal(why: &str) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidInput, why)
}

/// Every code that the built-in formats can raise.
pub fn codes() -> impl Iterator<Item = &'static Code> {
    let of_any_sheet =
        toolkit::lints::CODES.iter().chain(paper::lints::CODES).copied().chain([&MOSTLY_UNREADABLE]);
    let of_formats = Format::ALL.iter().flat_map(|format| format.codes());
    of_any_sheet.chain(workbook::codes().iter().copied()).chain(of_formats)
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A name that is no [`Format`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a format is {}", list(Format::ALL.iter().map(|format| format!("`{format}`")), "or"))]
#[non_exhaustive]
pub struct UnknownFormat;

impl FromStr for Format {
    type Err = UnknownFormat;

    fn from_str(name: &str) -> Result<Self, UnknownFormat> {
        Self::ALL.iter().copied().find(|format| format.name().eq_ignore_ascii_case(name)).ok_or(UnknownFormat)
    }
}
