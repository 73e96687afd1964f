//! The list of formats, and of all their codes.

use std::fmt;
use std::str::FromStr;

use crate::diagnostic::Code;
use crate::formats::{card, gcg, plays, scrabble_lints, throws};
use crate::toolkit;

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
}

impl Format {
    pub(crate) const ALL: [Self; 4] = [Self::Throws, Self::Plays, Self::Gcg, Self::Card];

    /// `throws`, `plays`, `gcg` or `card`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Throws => "throws",
            Self::Plays => "plays",
            Self::Gcg => "gcg",
            Self::Card => "card",
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A name that is no [`Format`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a format is `throws`, `plays`, `gcg` or `card`")]
#[non_exhaustive]
pub struct UnknownFormat;

impl FromStr for Format {
    type Err = UnknownFormat;

    fn from_str(name: &str) -> Result<Self, UnknownFormat> {
        Self::ALL.into_iter().find(|format| format.name().eq_ignore_ascii_case(name)).ok_or(UnknownFormat)
    }
}

/// Every code that the built-in formats can raise.
pub fn codes() -> impl Iterator<Item = &'static Code> {
    let listed = |lists: [&'static [&'static Code]; 2]| lists.into_iter().flatten().copied();
    (toolkit::lints::CODES.iter().copied())
        .chain(throws::codes())
        .chain(card::codes())
        .chain(listed([scrabble_lints::CODES, crate::scrabble::FILE_CODES]))
        .chain(plays::codes())
        .chain(gcg::codes())
}
