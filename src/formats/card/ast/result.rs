//! Sides, and how their match ended.

use crate::text::Span;
use crate::toolkit::token::Figure;

/// How a match ended.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Score {
    /// `2-1`
    Won {
        /// The legs, sets or matches of each side.
        figures: [Figure; 2],
        /// Whether each has a `*`, which marks the winner's.
        stars: [bool; 2],
    },
    /// `Ann beat Bob`: the side with this index won, by an unknown margin.
    WonBy(usize),
    /// `w/o`, for the side with this index.
    Walkover(usize),
    /// `w/o Bob`
    WalkoverTo(String),
    /// `forfeit Bob`
    ForfeitBy(String),
}

/// A match on one line.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ResultRow {
    /// The sides.
    pub names: [String; 2],
    /// How it ended.
    pub score: Score,
    /// Where that is written.
    pub score_span: Span,
    /// Whether the sheet says that the sides are teams.
    pub is_between_teams: bool,
}
