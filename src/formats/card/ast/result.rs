//! Sides, and how their match ended.

use crate::text::Span;
use crate::toolkit::rows::Delimiter;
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
    /// `w/o`, for the side with this index.
    Walkover(usize),
    /// `w/o Bob`
    WalkoverTo(String),
}

impl Score {
    /// The same score, with the sides taken in this order.
    pub(in crate::formats::card) fn in_order(&self, order: [usize; 2]) -> Self {
        match self {
            Self::Won { figures, stars } => {
                Self::Won { figures: order.map(|side| figures[side]), stars: order.map(|side| stars[side]) }
            }
            Self::Walkover(side) => Self::Walkover(order[*side]),
            Self::WalkoverTo(_) => self.clone(),
        }
    }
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
}

/// Which of a row's cells, from 0, a table of results is read from. The others are ignored.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ResultColumns {
    /// Each side's name.
    pub sides: [u32; 2],
    /// Each side's figure. One cell may hold both.
    pub figures: [u32; 2],
    /// What parts the heading's cells, and so those of the rows. A typed table has nothing but spaces.
    pub delimiter: Option<Delimiter>,
}

/// Two names, as in `Ann v Bob` or over the sides' columns.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Versus {
    /// The names.
    pub names: [String; 2],
    /// Whether only their columns part them, with no `v`.
    pub is_over_columns: bool,
}
