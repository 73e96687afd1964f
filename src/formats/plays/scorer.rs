//! Scoring a word alone on an empty board, where every tile is new and none is a blank.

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
    values: [Option<u16>; 256],
}

/// What a word comes to.
pub(super) struct Count {
    /// In canonical form.
    pub(super) word: CompactString,
    pub(super) score: i64,
    /// Whether it was typed in capitals, a letter to a tile.
    pub(super) is_as_typed: bool,
}

impl Scorer {
    pub(super) fn new(equipment: &Equipment) -> Self {
        let Equipment { tiles, board, lexicon } = equipment.clone();
        let (board, tiles) = (board.unwrap_or_default(), tiles.unwrap_or_default());
        let value =
            |byte| tiles.lone_tile(byte as u8).filter(|tile| !tile.is_blank).map(|tile| tiles.value(tile));
        Self { values: std::array::from_fn(value), board, tiles, lexicon }
    }

    /// `None` if the word is one letter, does not fit the board there, or has a letter that is no tile.
    #[inline(always)]
    pub(super) fn play(&self, position: Position, word: &str) -> Option<Count> {
        let squares = self.board.run(position)?;
        match self.letter_by_letter(word, squares) {
            Some(score) => Some(Count { word: word.into(), score, is_as_typed: true }),
            None => self.respelt(word, squares),
        }
    }

    pub(super) fn score(&self, position: Position, word: &str) -> Option<i64> {
        self.play(position, word).map(|count| count.score)
    }

    #[inline(always)]
    fn letter_by_letter(&self, word: &str, squares: &[Premium]) -> Option<i64> {
        add_up(word.bytes().map(|letter| self.values[usize::from(letter)]), squares)
    }

    /// A word in lower case, or with tiles of several letters.
    #[inline(never)]
    fn respelt(&self, word: &str, squares: &[Premium]) -> Option<Count> {
        let mut capitals = CompactString::from(word);
        capitals.make_ascii_uppercase();
        // In Turkish, the capital of `i` is not `I`.
        if self.tiles.lone_tile(b'i').is_some_and(|i| self.tiles.kind(i).letters == "I")
            && let Some(score) = self.letter_by_letter(&capitals, squares)
        {
            return Some(Count { word: capitals, score, is_as_typed: false });
        }
        let tiles: Vec<Tile> =
            self.tiles(Fragment::new(word)).take(squares.len() + 1).collect::<Result<_, _>>().ok()?;
        let score = add_up(tiles.iter().map(|&tile| Some(self.tiles.value(tile))), squares)?;
        Some(Count { word: self.tiles.spell_all(&tiles).into(), score, is_as_typed: false })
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
