//! Scoring a word alone on an empty board, where every tile is new and none is a blank.

use std::num::NonZeroU16;

use compact_str::CompactString;

use crate::scrabble::sum::Sum;
use crate::scrabble::{Board, Equipment, Lexicon, Position, Premium, Tile, TileSet};
use crate::text::Fragment;

#[derive(Clone, Debug)]
pub(super) struct Scorer {
    pub(super) board: Board,
    pub(super) tiles: TileSet,
    pub(super) lexicon: Option<Lexicon>,
    /// By byte: the value of each capital that is a whole tile, whatever follows it.
    values: [Option<NonZeroU16>; 256],
}

impl Scorer {
    pub(super) fn new(equipment: &Equipment) -> Self {
        let Equipment { tiles, board, lexicon } = equipment.clone();
        let (board, tiles) = (board.unwrap_or_default(), tiles.unwrap_or_default());
        let value = |byte| {
            tiles
                .lone_tile(byte as u8)
                .filter(|tile| !tile.is_blank)
                .and_then(|tile| NonZeroU16::new(tiles.value(tile)))
        };
        Self { values: std::array::from_fn(value), board, tiles, lexicon }
    }

    /// The word in canonical form, and its score. `None` if it is one letter, does not fit the board
    /// there, or has a letter that is no tile.
    pub(super) fn play(&self, position: Position, word: &str) -> Option<(CompactString, i64)> {
        let mut capitals = CompactString::from(word);
        capitals.make_ascii_uppercase();
        if !self.tiles.has_dotted_i()
            && let Some(score) = self.letter_by_letter(position, &capitals)
        {
            return Some((capitals, score));
        }
        let squares = self.board.run(position)?;
        let tiles: Vec<Tile> =
            self.tiles(Fragment::new(word)).take(squares.len() + 1).collect::<Result<_, _>>().ok()?;
        let score = add_up(tiles.iter().map(|&tile| Some(self.tiles.value(tile))), squares)?;
        Some((self.tiles.spell_all(&tiles).into(), score))
    }

    pub(super) fn score(&self, position: Position, word: &str) -> Option<i64> {
        self.play(position, word).map(|(_, score)| score)
    }

    /// The score, if each byte of the word is a capital and a whole tile.
    #[inline(always)]
    pub(super) fn letter_by_letter(&self, position: Position, word: &str) -> Option<i64> {
        let values = word.bytes().map(|letter| self.values[usize::from(letter)].map(NonZeroU16::get));
        add_up(values, self.board.run(position)?)
    }

    pub(super) fn in_capitals(&self, word: Fragment<'_>) -> String {
        word.as_str().chars().map(|c| self.tiles.capital(c)).collect()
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

/// `None` unless there are at least two tiles, each with a value and a square.
#[inline(always)]
fn add_up(values: impl ExactSizeIterator<Item = Option<u16>>, squares: &[Premium]) -> Option<i64> {
    let squares = squares.get(..values.len()).filter(|squares| squares.len() > 1)?;
    let mut sum = Sum::EMPTY;
    for (value, &premium) in values.zip(squares) {
        sum.add(value?, premium);
    }
    Some(sum.total())
}
