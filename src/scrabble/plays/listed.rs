//! The productions of a line as a program writes it.
//!
//! A word's length and a position's shape cannot be predicted, so these look at a window of bytes
//! at once instead of branching on each. Near the end of a block they do not match, and the line is
//! read as a typed one, which gives the same tree.

use std::hint::select_unpredictable;

use nom::Parser;

use super::tree::Play;
use crate::scrabble::{Direction, Position};
use crate::text::{Fragment, Span};
use crate::toolkit::token::{NO_MATCH, Step, line_end};

/// `listed-play = position SP word eol`
#[inline(always)]
pub(super) fn listed_play<'a>(text: Fragment<'a>, input: &'a [u8]) -> Step<'a, Play<'a>> {
    let start = text.offset_of(input);
    let (rest, ((position, width), length, ())) = (position_and_space, word, line_end).parse(input)?;
    let (at, word) =
        (Span::new(start, start + width), Span::new(start + width + 1, start + width + 1 + length));
    Ok((rest, Play { text, at, position: Some(position), word: Some(word), score: None }))
}

/// `position SP`, with a row of one or two digits. Gives the position's width too.
#[inline(always)]
fn position_and_space(input: &[u8]) -> Step<'_, (Position, usize)> {
    let &[first, second, third, fourth] = input.first_chunk().ok_or(NO_MATCH)?;
    let (is_across, is_wide) = (first <= b'9', third != b' ');
    let across = (first, second, select_unpredictable(is_wide, third, second));
    let (lead, units, column) = select_unpredictable(is_across, across, (second, third, first));
    let (lead, units) = (lead.wrapping_sub(b'0'), units.wrapping_sub(b'0'));
    let is_valid = (1..=9).contains(&lead)
        & column.is_ascii_uppercase()
        & (!is_wide | ((units <= 9) & (fourth == b' ')));
    if !is_valid {
        return Err(NO_MATCH);
    }
    let row = select_unpredictable(is_wide, 10 * u32::from(lead) + u32::from(units), lead.into());
    let direction = if is_across { Direction::Across } else { Direction::Down };
    let width = 2 + usize::from(is_wide);
    Ok((&input[width + 1..], (Position { row, column, direction }, width)))
}

/// `1*16%x41-5A`, as its length.
#[inline(always)]
fn word(input: &[u8]) -> Step<'_, usize> {
    const EACH: u64 = u64::from_le_bytes([1; 8]);
    // The top bit of each byte that is no capital. A carry spoils only the bytes after such a one.
    let others = |bytes: &[u8]| {
        let bytes = u64::from_le_bytes(*bytes.first_chunk().unwrap_or(&[0; 8]));
        let (from_a, past_z) = (
            bytes.wrapping_add(EACH * u64::from(0x80 - b'A')),
            bytes.wrapping_add(EACH * u64::from(0x7F - b'Z')),
        );
        (!from_a | past_z | bytes) & (EACH * 0x80)
    };
    let window: &[u8; 16] = input.first_chunk().ok_or(NO_MATCH)?;
    let (low, high) = (others(window), others(&window[8..]));
    match select_unpredictable(low != 0, low.trailing_zeros(), 64 + high.trailing_zeros()) as usize / 8 {
        0 => Err(NO_MATCH),
        length => Ok((&input[length..], length)),
    }
}
