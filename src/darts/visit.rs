//! A turn as a scorer sees it, whichever format it came from.

use crate::text::Span;

/// One side's turn at the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Visit {
    /// Its cells on a card, or its whole game in a throw stream.
    pub span: Span,
    /// 0 or 1.
    pub side: usize,
    /// Which of the side's players threw it, from 0.
    pub thrower: usize,
    /// What it scored, which for a bust is 0.
    pub points: u16,
    /// What the side had left after it.
    pub left: u16,
    /// 3, unless it is a finish.
    pub darts: u8,
    /// Whether it went too low, and so was undone.
    pub is_bust: bool,
}
