//! What a board is rebuilt from.

use super::vocabulary::Vocabulary;
use crate::scrabble::grid::{Grid, Letter};
use crate::scrabble::position::Position;

/// What is known of a play that stayed on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Clue {
    pub(crate) player: usize,
    /// The whole main word.
    pub(crate) word: Vec<Letter>,
    /// A bit for each letter that may be a blank, though it is not marked as one.
    pub(crate) unmarked: u32,
    pub(crate) score: Option<i64>,
    pub(crate) position: Option<Position>,
    /// The pile of each tile that is known to have been on the rack.
    pub(crate) rack: Vec<usize>,
}

/// How a game ended.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ending {
    /// The pile of each tile that is known never to have been played.
    pub(crate) unplayed: Vec<usize>,
    /// Who went out, if that left just those tiles.
    pub(crate) finisher: Option<usize>,
}

/// A game to rebuild.
#[derive(Clone, Copy)]
pub(crate) struct Puzzle<'a> {
    /// The empty board.
    pub(crate) grid: &'a Grid,
    pub(crate) vocabulary: &'a Vocabulary,
    pub(crate) players: usize,
    pub(crate) clues: &'a [Clue],
    pub(crate) ending: &'a Ending,
}
