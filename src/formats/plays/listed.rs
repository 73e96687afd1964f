//! The productions of a line as a program writes it.
//!
//! A word's length and a position's shape cannot be predicted, so these look at a window of bytes
//! at once instead of branching on each. Near the end of a block they do not match, and the line is
//! read as a typed one, which means the same.

use std::hint::select_unpredictable;

use nom::Parser;
use wide::u8x16;

use super::tree::{Listing, Play};
use crate::scrabble::{Direction, Position};
use crate::text::{Fragment, Span};
use crate::toolkit::bytes::{Figure, NO_MATCH, Step, byte, line_end, number};

/// `listed-play = position SP word [SP number] eol`
#[inline(always)]
pub(super) fn listed_play<'a>(text: Fragment<'a>, input: &'a [u8]) -> Step<'a, Play<'a>> {
    let (block, start) = (input.first_chunk().ok_or(NO_MATCH)?, text.offset_of(input));
    let (rest, ((position, word_start), letters)) = (position_and_space, word).parse(input)?;
    let listing = Listing { block, word_start, letters };
    let word = Span::new(start + word_start, start + listing.len());
    let (rest, score) = match line_end(rest) {
        Ok((rest, ())) => (rest, None),
        Err(_) => {
            let (end, ((), value)) = (byte(b' '), number).parse(rest)?;
            let span = Span::new(word.end + 1, text.offset_of(end));
            (line_end(end)?.0, Some(Figure { value: value.into(), span }))
        }
    };
    let at = Span::new(start, word.start - 1);
    Ok((rest, Play { text, at, position: Some(position), word: Some(word), score, listing: Some(listing) }))
}

/// `position SP`, and its width. The 450 alternatives are tried at once, by table.
#[inline(always)]
fn position_and_space(input: &[u8]) -> Step<'_, (Position, usize)> {
    let window: &[u8; 4] = input.first_chunk().ok_or(NO_MATCH)?;
    let (width, mask) = select_unpredictable(window[2] == b' ', (3, 0x00FF_FFFF), (4, u32::MAX));
    let through_space = u32::from_le_bytes(*window) & mask;
    let (spelling, position) = POSITIONS[slot(through_space)];
    if spelling != through_space {
        return Err(NO_MATCH);
    }
    Ok((&input[width..], (position, width)))
}

/// Any multiplier will do that gives each position a slot of its own, as `POSITIONS` checks.
const fn slot(spelling: u32) -> usize {
    (spelling.wrapping_mul(0xDC91_DAA8) >> 22) as usize
}

static POSITIONS: [(u32, Position); 1024] = {
    const NEVER_IN_UTF8: u32 = u32::MAX;
    let mut table = [(NEVER_IN_UTF8, Position { row: 1, column: b'A', direction: Direction::Across }); 1024];
    let mut index = 0;
    while index < 2 * 15 * 15 {
        let (row, column) = (1 + (index / 2 % 15) as u8, b'A' + (index / 30) as u8);
        let direction = [Direction::Across, Direction::Down][index % 2];
        let spelling = u32::from_le_bytes(match (direction, row, b'0' + row % 10) {
            (Direction::Across, ..10, units) => [units, column, b' ', 0],
            (Direction::Across, _, units) => [b'1', units, column, b' '],
            (Direction::Down, ..10, units) => [column, units, b' ', 0],
            (Direction::Down, _, units) => [column, b'1', units, b' '],
        });
        assert!(table[slot(spelling)].0 == NEVER_IN_UTF8);
        table[slot(spelling)] = (spelling, Position { row: row as u32, column, direction });
        index += 1;
    }
    table
};

/// `2*16%x41-5A`, as its length.
#[inline(always)]
fn word(input: &[u8]) -> Step<'_, usize> {
    let from_a = u8x16::from_array(*input.first_chunk().ok_or(NO_MATCH)?) - u8x16::splat(b'A');
    let capitals = from_a.min(u8x16::splat(b'Z' - b'A')).simd_eq(from_a);
    match capitals.to_bitmask().trailing_ones() as usize {
        0 | 1 => Err(NO_MATCH),
        length => Ok((&input[length..], length)),
    }
}
