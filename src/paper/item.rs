//! A line's items: its words and figures, each with its meaning, its place and the
//! punctuation before it.

use super::ast::{Kind, Token};
use super::vocabulary::{Column, Cue, Term};
use crate::text::{Fragment, Span};
use crate::toolkit::token::Figure;

/// The kind of a dash that stands alone, however it was typed. No other mark is an item.
pub(super) const DASH: Kind = Kind::Mark('-');

/// What parts an item from the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Gap {
    /// No space, though there may be a mark.
    Glued,
    Space,
    /// Several spaces, or a row of dots.
    Wide,
    Cell,
}

/// A word, a phrase, a figure or a dash.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Item<'a, T> {
    /// Its text, with a figure's sign.
    pub(crate) text: Fragment<'a>,
    pub(crate) kind: Kind,
    pub(crate) key: u64,
    pub(crate) cue: Option<Cue>,
    pub(crate) term: Option<T>,
    /// A `+` or a `-` just before it.
    pub(crate) sign: Option<char>,
    pub(crate) gap: Gap,
    /// The punctuation since the item before. An arrow is `>`.
    pub(crate) mark: Option<char>,
    pub(crate) is_bracketed: bool,
    pub(crate) is_starred: bool,
    /// Which cell it is in. On a line with no delimiter, wide gaps part the cells.
    pub(crate) cell: usize,
    /// The column of the text in which it starts.
    pub(crate) x: usize,
    /// What the heading above it says that it is, and whose.
    pub(crate) column: Option<Column>,
    pub(crate) side: Option<usize>,
}

impl<T: Term> Item<'_, T> {
    pub(crate) fn span(&self) -> Span {
        self.text.span()
    }

    /// The figure, without its sign.
    pub(crate) fn number(&self) -> Option<i64> {
        if let Kind::Figure(number) = self.kind { Some(number.into()) } else { None }
    }

    /// The figure, without its sign, and where it is written.
    pub(crate) fn figure(&self) -> Option<Figure> {
        self.number().map(|value| Figure { value, span: self.span() })
    }

    /// Whether it is a figure that games of darts start from, such as 501.
    pub(crate) fn is_starting_score(&self) -> bool {
        self.number().is_some_and(|number| number > 100 && number % 100 == 1)
    }

    pub(crate) fn is_dash(&self) -> bool {
        self.kind == DASH
    }

    /// Whether it is a figure, or stands in the place of one.
    pub(crate) fn is_score(&self) -> bool {
        // The `(2)` of `40(2)` counts darts.
        let is_count = !T::PLAYS_WORDS
            && self.is_bracketed
            && self.gap == Gap::Glued
            && matches!(self.kind, Kind::Figure(1..=3));
        (self.number().is_some() && !is_count) || self.term.is_some_and(T::is_score)
    }

    pub(crate) fn is_word(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Code)
    }

    /// Whether it is a word that no vocabulary has.
    pub(crate) fn is_plain_word(&self) -> bool {
        self.kind == Kind::Word && self.cue.is_none() && self.term.is_none()
    }

    pub(crate) fn has_cue(&self, cue: Cue) -> bool {
        self.cue == Some(cue)
    }

    pub(crate) fn is(&self, word: &str) -> bool {
        self.text.as_str().eq_ignore_ascii_case(word)
    }

    /// Whether it is one of some words, which spaces part.
    pub(crate) fn is_one_of(&self, words: &str) -> bool {
        words.split(' ').any(|word| self.is(word))
    }

    pub(crate) fn is_capitalised(&self) -> bool {
        self.text.as_str().starts_with(char::is_uppercase)
    }

    /// Whether one space, and nothing else, parts it from the item before.
    pub(crate) fn runs_on(&self) -> bool {
        self.gap == Gap::Space && self.mark.is_none()
    }

    /// The column of the text in which it ends.
    pub(super) fn end_x(&self) -> usize {
        self.x + self.text.as_str().chars().count()
    }
}

/// Whether `items` end with words such as `best of`, so that the figure after them is a match's length.
pub(super) fn leads_length<T: Term>(items: &[Item<'_, T>]) -> bool {
    match items {
        [.., first, second] if first.is_one_of("best first race out") && second.is_one_of("of to") => true,
        [.., last] => last.is("best") && !T::PLAYS_WORDS,
        [] => false,
    }
}

/// Whether nothing lies between two tokens.
pub(crate) fn touch(first: &Token<'_>, second: &Token<'_>) -> bool {
    first.text.span().end == second.text.span().start
}
