//! The tokens of a sheet of paper. The tree loses nothing: only spaces lie between a line's tokens.

use crate::text::Fragment;
use crate::toolkit;

/// A line and its tokens.
pub type TokenLine<'a> = toolkit::Line<'a, Tokens<'a>>;

/// What a line holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tokens<'a> {
    /// The tokens, from the left.
    pub tokens: Vec<Token<'a>>,
    /// The `#` that ends the line's tokens, and what follows it.
    pub comment: Option<Fragment<'a>>,
}

/// The smallest piece of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Token<'a> {
    /// Its text, and so its place.
    pub text: Fragment<'a>,
    /// What it looks like.
    pub kind: Kind,
}

/// What a token looks like. What it means depends on the game, and on the rest of the sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// A whole number, without its sign.
    Figure(u32),
    /// A number with a fraction, such as an average.
    Decimal,
    /// `12/11/2026`, or `3rd March`.
    Date,
    /// `19:30`, or `7pm`.
    Time,
    /// Letters.
    Word,
    /// Letters and digits together: `T20`, `8H`, `1OO`.
    Code,
    /// A comma, a semicolon, a bar or a tab that may part two cells. In quotes, it is only a mark.
    Delimiter(char),
    /// Any other character.
    Mark(char),
}
