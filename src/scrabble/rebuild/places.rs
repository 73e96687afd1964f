//! Where a word might go. This only spares [`Grid::lay`], which knows the rules, the hopeless places.

use crate::scrabble::board::Board;
use crate::scrabble::grid::{Grid, Letter};
use crate::scrabble::position::{Direction, Position, Square};

/// For each row and each column, a bit for each square that holds a tile.
#[derive(Clone, Copy, Default)]
pub(super) struct Occupied([[u32; Board::LARGEST + 1]; 2]);

impl Occupied {
    pub(super) fn with(mut self, squares: impl Iterator<Item = Square>) -> Self {
        for Square { row, column } in squares {
            self.0[Direction::Across as usize][row] |= 1 << column;
            self.0[Direction::Down as usize][column] |= 1 << row;
        }
        self
    }

    /// Adds to `found` the places where `word` touches a tile or covers the start, has nothing at
    /// either end, and agrees with the tiles under it.
    pub(super) fn places(&self, grid: &Grid, word: &[Letter], along: Direction, found: &mut Vec<Position>) {
        let Board { rows, columns, start, .. } = grid.board;
        let (lines, room) = if along == Direction::Across { (rows, columns) } else { (columns, rows) };
        let Some(slack) = room.checked_sub(word.len()) else { return };
        let (start_line, start_step) = flip(along, start.row, start.column);
        let occupied = &self.0[along as usize];
        for line in 0..lines {
            let here = occupied[line];
            let anchors = match grid.tile_count {
                0 => u32::from(line == start_line) << start_step,
                _ => here | occupied[line.saturating_sub(1)] | occupied[line + 1],
            };
            let touching = (0..word.len()).fold(0, |firsts, index| firsts | anchors >> index);
            let clear = !(here << 1) & !(here >> word.len()) & first_bits(slack + 1);
            let square = |step| {
                let (row, column) = flip(along, line, step);
                Square { row, column }
            };
            let agrees = |&first: &usize| {
                let mut under = bits(here >> first & first_bits(word.len()));
                under.all(|index| may_be(word[index], grid, square(first + index)))
            };
            found.extend(
                bits(touching & clear).filter(agrees).map(|first| Position::new(square(first), along)),
            );
        }
    }
}

/// Turns a row and a column into a line and a step along it, or back.
fn flip(along: Direction, first: usize, second: usize) -> (usize, usize) {
    if along == Direction::Across { (first, second) } else { (second, first) }
}

fn may_be(letter: Letter, grid: &Grid, square: Square) -> bool {
    match letter {
        Letter::Tile(tile) | Letter::Through(Some(tile)) => {
            grid.get(square).is_some_and(|there| there.kind == tile.kind)
        }
        Letter::Through(None) => true,
    }
}

fn first_bits(count: usize) -> u32 {
    (1 << count) - 1
}

/// The index of each bit that is set.
fn bits(mask: u32) -> impl Iterator<Item = usize> {
    let masks = std::iter::successors(Some(mask), |mask| Some(mask & mask.wrapping_sub(1)));
    masks.take_while(|&mask| mask != 0).map(|mask| mask.trailing_zeros() as usize)
}

/// Whether the board is its own mirror image in the diagonal, so that every game on it has a twin.
pub(super) fn is_symmetric(board: &Board) -> bool {
    let mirrored = |Square { row, column }| Square { row: column, column: row };
    board.rows == board.columns
        && board.start == mirrored(board.start)
        && board.squares().all(|square| board.premium(square) == board.premium(mirrored(square)))
}
