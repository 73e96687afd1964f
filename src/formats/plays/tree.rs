//! The syntax tree of a play list.

use std::fmt;

use crate::scrabble::Position;
use crate::text::{Fragment, Span};
use crate::toolkit::bytes::Figure;

/// A play list. It prints a play a line, without the plays that could not be read.
#[derive(Clone, Debug, Default)]
pub struct Sheet<'a> {
    pub(super) plays: Vec<Play<'a>>,
}

impl<'a> Sheet<'a> {
    /// The plays, in order.
    pub fn plays(&self) -> &[Play<'a>] {
        &self.plays
    }
}

/// A position and a word, and perhaps the score that someone wrote down.
#[derive(Clone, Copy, Debug)]
pub struct Play<'a> {
    /// Some text that holds the play.
    pub(super) text: Fragment<'a>,
    /// Where the position is written.
    pub(super) at: Span,
    pub(super) position: Option<Position>,
    pub(super) word: Option<Span>,
    pub(super) score: Option<Figure>,
    /// The position and the word again, if they are known to be in canonical form.
    pub(super) listing: Option<Listing<'a>>,
}

/// A position, a space and a word of capitals, at the start of a block of fixed size. The block
/// can be read and copied whole, where going by the word's length would be a mispredicted branch.
#[derive(Clone, Copy, Debug)]
pub(super) struct Listing<'a> {
    pub(super) block: &'a Block,
    pub(super) word_start: usize,
    pub(super) letters: usize,
}

pub(super) type Block = [u8; 24];

impl Listing<'_> {
    #[inline]
    pub(super) fn len(self) -> usize {
        self.word_start + self.letters
    }
}

impl<'a> Play<'a> {
    /// The position, if it could be read.
    pub fn position(&self) -> Option<Position> {
        self.position
    }

    /// The word as typed, if it could be read.
    pub fn word(&self) -> Option<&'a str> {
        self.word_text().map(Fragment::as_str)
    }

    pub(super) fn word_text(&self) -> Option<Fragment<'a>> {
        self.word.map(|span| self.text.slice(span))
    }

    pub(super) fn position_text(&self) -> Fragment<'a> {
        self.text.slice(self.at)
    }

    /// The written score, if there is one.
    pub fn written_score(&self) -> Option<i64> {
        self.score.map(|score| score.value)
    }

    /// The text of the fields that could be read.
    #[inline]
    pub fn span(&self) -> Span {
        let span = self.word.map_or(self.at, |word| word.to(self.at));
        self.score.map_or(span, |score| span.to(score.span))
    }
}

impl fmt::Display for Sheet<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for play in &self.plays {
            match (play.position, play.word(), play.written_score()) {
                (Some(position), Some(word), None) => writeln!(f, "{position} {word}")?,
                (Some(position), Some(word), Some(score)) => writeln!(f, "{position} {word} {score}")?,
                _ => {}
            }
        }
        f.write_str("#\n")
    }
}
