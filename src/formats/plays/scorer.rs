//! Scoring a word alone on an empty board, where every tile is new and none is a blank.

use crate::scrabble::sum::Sum;
use crate::scrabble::{Board, Equipment, Lexicon, Position, Premium, Tile, TileSet};
use crate::text::Fragment;

#[derive(Clone, Debug)]
pub(super) struct Scorer {
    pub(super) board: Board,
    pub(super) tiles: TileSet,
    pub(super) lexicon: Option<Lexicon>,
}

/// What a word comes to.
#[derive(Clone, Copy, Debug)]
pub(super) struct Count {
    pub(super) score: i64,
    pub(super) tiles: usize,
    /// Whether each tile is typed as a capital letter of its own.
    pub(super) is_canonical: bool,
}

impl Scorer {
    pub(super) fn new(equipment: &Equipment) -> Self {
        let Equipment { tiles, board, lexicon } = equipment.clone();
        Self { board: board.unwrap_or_default(), tiles: tiles.unwrap_or_default(), lexicon }
    }

    /// `None` if the word does not fit the board there, or has a letter that is no tile.
    #[inline]
    pub(super) fn count(&self, position: Position, word: &str) -> Option<Count> {
        let squares = self.board.run(position)?;
        let (mut sum, mut tiles, mut is_canonical, mut rest) = (Sum::EMPTY, 0, true, word);
        while !rest.is_empty() {
            let (tile, length) = self.tiles.first_tile(rest);
            let tile = tile?;
            sum.add(self.tiles.kind(tile).value, *squares.get(tiles)?);
            is_canonical &= !tile.is_blank;
            (tiles, rest) = (tiles + 1, &rest[length..]);
        }
        Some(Count { score: sum.total(), tiles, is_canonical: is_canonical && tiles == word.len() })
    }

    pub(super) fn score(&self, position: Position, word: &str) -> Option<i64> {
        self.count(position, word).map(|count| count.score)
    }

    /// The word's tiles, or else the first text that is no tile.
    pub(super) fn tiles<'a>(&self, word: Fragment<'a>) -> impl Iterator<Item = Result<Tile, Fragment<'a>>> {
        self.tiles
            .split(word)
            .map(|(tile, text)| tile.map(|tile| Tile { is_blank: false, ..tile }).ok_or(text))
    }

    /// Each tile of a word that has been counted, with the premium under it.
    pub(super) fn lay(&self, position: Position, word: &str) -> Vec<(Tile, Premium)> {
        let squares = self.board.run(position).unwrap_or_default();
        self.tiles(Fragment::new(word)).flatten().zip(squares.iter().copied()).collect()
    }
}
