//! Blanks that nobody marked.
//!
//! The grid holds them as ordinary tiles. Which of its tiles are blanks is kept apart, so that all
//! the ways of choosing them share the work of finding a word's places.

use crate::scrabble::grid::{Grid, Laid};
use crate::scrabble::position::Square;

/// The squares that are taken to hold unmarked blanks. No usual set has more than four.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Blanks([Option<(u8, u8)>; 4]);

impl Blanks {
    pub(super) fn squares(self) -> impl Iterator<Item = Square> + Clone {
        self.0
            .into_iter()
            .map_while(|at| at.map(|(row, column)| Square { row: row.into(), column: column.into() }))
    }

    pub(super) fn count(self) -> usize {
        self.squares().count()
    }

    pub(super) fn contains(self, square: Square) -> bool {
        self.squares().any(|blank| blank == square)
    }

    /// The pile that the tile on `square` really came from.
    pub(super) fn pile_at(self, grid: &Grid, square: Square) -> Option<usize> {
        grid.get(square).map(|tile| if self.contains(square) { grid.blank_pile() } else { grid.pile(tile) })
    }

    /// How many tiles of a pile are really on the board.
    pub(super) fn used(self, grid: &Grid, pile: usize) -> usize {
        let (_, seeming) = grid.pile_size(pile);
        if pile == grid.blank_pile() {
            return seeming + self.count();
        }
        seeming
            - self
                .squares()
                .filter_map(|square| grid.get(square))
                .filter(|&tile| grid.pile(tile) == pile)
                .count()
    }

    /// How many more blanks the set has.
    pub(super) fn spare(self, grid: &Grid) -> usize {
        usize::from(grid.tiles.blanks()).saturating_sub(self.used(grid, grid.blank_pile()))
    }

    fn with(mut self, square: Square) -> Option<Self> {
        *self.0.iter_mut().find(|at| at.is_none())? = Some((square.row as u8, square.column as u8));
        Some(self)
    }

    /// Calls `each` with these blanks and up to `spare` of the `suspects`, in every way, and with
    /// what is then left of `score`. A suspect is a square, and what its tile is worth.
    pub(super) fn choose(
        self,
        suspects: &[(Square, i64)],
        spare: usize,
        score: i64,
        each: &mut impl FnMut(Self, i64),
    ) {
        each(self, score);
        let Some(spare) = spare.checked_sub(1) else { return };
        for (index, &(square, worth)) in suspects.iter().enumerate() {
            if let Some(more) = self.with(square) {
                more.choose(&suspects[index + 1..], spare, score - worth, each);
            }
        }
    }
}

/// How much less the last play would score if the tile on `square` were a blank.
pub(super) fn worth(grid: &Grid, laid: Laid, square: Square) -> i64 {
    let (along, cross) = (laid.position.direction, laid.position.direction.other());
    let word_premium = |square| i64::from(grid.board.premium(square).word);
    let crossing = grid.start_of(square, cross);
    let mut times = 0;
    if laid.length > 1 && grid.start_of(square, along) == laid.position.square() {
        times += laid.new_squares().map(word_premium).product::<i64>();
    }
    if grid.get(crossing.step(cross, 1)).is_some() {
        let in_line = |new: &Square| new.row == square.row || new.column == square.column;
        let mut crossed = laid.new_squares().filter(in_line);
        times += crossed.find(|&new| grid.start_of(new, cross) == crossing).map_or(0, word_premium);
    }
    if laid.new_squares().any(|new| new == square) {
        times *= i64::from(grid.board.premium(square).letter);
    }
    times * grid.get(square).map_or(0, |tile| grid.tiles.value(tile).into())
}
