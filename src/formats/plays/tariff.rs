//! A board and its tiles as tables, which score a listed word without a branch on its length.

use std::hint::select_unpredictable;
use std::num::NonZeroU32;

use wide::u8x16;

use super::tree::Listing;
use crate::scrabble::{Board, Direction, Position, Premium, Square, TileSet};

const LANES: usize = u8x16::LANES as usize;
/// More than any word's letters can add up to, so that one test of the sum finds it.
const NOT_A_TILE: u32 = 1 << 20;

/// A window on this keeps a word's own lanes, and clears those after it.
static KEEP: [[u8; LANES]; 2] = [[0xFF; LANES], [0; LANES]];

pub(super) struct Tariff {
    /// By [`key`]: what a capital scores on a square. Key 0 scores nothing.
    points: [u32; 256],
    /// The rows, and the columns.
    lines: [Vec<Line>; 2],
}

struct Line {
    /// Each square's half of a [`key`], with room for a window at the last.
    letter_premiums: [u8; Board::LARGEST + LANES],
    /// The product of the word premiums before each square, and then of them all.
    word_premiums: Vec<NonZeroU32>,
}

/// The bits of a capital that give its place in the alphabet.
const PLACE: u8 = 0b1_1111;

/// A letter premium in the top three bits, and a capital in the other five.
const fn key(letter_premium: u8, capital: u8) -> u8 {
    letter_premium << 5 | capital & PLACE
}

impl Tariff {
    pub(super) fn new(board: &Board, tiles: &TileSet) -> Self {
        let mut points = [0; 256];
        for capital in b'A'..=b'Z' {
            let value = tiles.lone_tile(capital).map_or(NOT_A_TILE, |tile| tiles.value(tile).into());
            for times in 1..=Premium::GREATEST {
                points[usize::from(key(times, capital))] = value * u32::from(times);
            }
        }
        let lines = [Direction::Across, Direction::Down].map(|direction| {
            let edges = Square { row: 0, column: 0 }.onward(direction.other());
            edges.map_while(|edge| board.run(Position::new(edge, direction))).map(Line::new).collect()
        });
        Self { points, lines }
    }

    /// `None` if the word does not fit, or has a letter that is no tile by itself.
    #[inline(always)]
    pub(super) fn score(&self, position: Position, listing: Listing<'_>) -> Option<i64> {
        let Square { row, column } = position.square();
        let (line, start) =
            select_unpredictable(position.direction == Direction::Across, (row, column), (column, row));
        let line = self.lines[position.direction as usize].get(line)?;
        let times =
            line.word_premiums.get(start + listing.letters)?.get() / *line.word_premiums.get(start)?;

        let window =
            |bytes: &[u8], from: usize| bytes.get(from..)?.first_chunk().copied().map(u8x16::from_array);
        let places = window(listing.block, listing.word_start)? & u8x16::splat(PLACE);
        let keys = (window(&line.letter_premiums, start)? | places)
            & window(KEEP.as_flattened(), LANES - listing.letters)?;
        let sum: u32 = keys.to_array().iter().map(|&key| self.points[usize::from(key)]).sum();
        (sum < NOT_A_TILE).then(|| i64::from(sum) * i64::from(times))
    }
}

impl Line {
    fn new(squares: &[Premium]) -> Self {
        let mut letter_premiums = [0; Board::LARGEST + LANES];
        let mut word_premiums = Vec::with_capacity(squares.len() + 1);
        let mut product = NonZeroU32::MIN;
        for (half, square) in letter_premiums.iter_mut().zip(squares) {
            *half = key(square.letter, 0);
            word_premiums.push(product);
            product = product.saturating_mul(NonZeroU32::new(square.word.into()).unwrap_or(NonZeroU32::MIN));
        }
        word_premiums.push(product);
        Self { letter_premiums, word_premiums }
    }
}
