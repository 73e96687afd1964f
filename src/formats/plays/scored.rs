//! The result of a play.

use std::fmt;

use super::tree::Block;
use crate::scrabble::Position;
use crate::text::Span;

/// A play and its true score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scored {
    pub(super) position: Position,
    pub(crate) spelling: Spelling,
    pub(super) score: i64,
    pub(super) span: Span,
}

impl Scored {
    /// Where the word lies.
    #[inline]
    pub fn position(&self) -> Position {
        self.position
    }

    /// The word in canonical form.
    pub fn word(&self) -> &str {
        self.spelling.as_str().split_once(' ').map_or("", |(_, word)| word)
    }

    /// The true score, whatever was written.
    #[inline]
    pub fn score(&self) -> i64 {
        self.score
    }

    /// The play's text.
    pub fn span(&self) -> Span {
        self.span
    }
}

/// A play's position and word in canonical form, with a space between.
#[derive(Clone)]
// A wide tag keeps the block aligned, and so quick to copy.
#[repr(usize)]
pub(crate) enum Spelling {
    /// The first so many bytes of a block that was copied from the sheet.
    Listed(Block, usize),
    Other(String),
}

impl Spelling {
    pub(crate) fn as_str(&self) -> &str {
        match self {
            Self::Listed(block, length) => str::from_utf8(&block[..*length]).unwrap_or_default(),
            Self::Other(text) => text,
        }
    }
}

impl PartialEq for Spelling {
    fn eq(&self, other: &Self) -> bool {
        self.as_str() == other.as_str()
    }
}

impl Eq for Spelling {}

impl fmt::Debug for Spelling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}
