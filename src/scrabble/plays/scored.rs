//! The result of a play.

use std::fmt;

use crate::scrabble::Position;
use crate::text::Span;

/// A play and its true score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scored {
    pub(super) position: Position,
    pub(crate) word: Word,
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
        self.word.as_str()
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

/// A word that is copied as a block of fixed size, since copying by its length would cost a
/// mispredicted branch for every play.
#[derive(Clone)]
pub(crate) enum Word {
    /// The first so many bytes, which are ASCII.
    Short([u8; Self::SHORT], usize),
    Other(String),
}

impl Word {
    pub(crate) const SHORT: usize = 16;

    fn as_str(&self) -> &str {
        match self {
            Self::Short(bytes, length) => str::from_utf8(&bytes[..*length]).unwrap_or_default(),
            Self::Other(word) => word,
        }
    }
}

impl PartialEq for Word {
    fn eq(&self, other: &Self) -> bool {
        self.as_str() == other.as_str()
    }
}

impl Eq for Word {}

impl fmt::Debug for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}
