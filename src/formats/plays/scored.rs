//! The result of a play.

use compact_str::CompactString;

use crate::scrabble::Position;
use crate::text::Span;

/// A play and its true score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scored {
    pub(super) position: Position,
    pub(super) word: CompactString,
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
    #[inline]
    pub fn word(&self) -> &str {
        &self.word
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
