//! Tiles that are off the board: a rack, an exchange, those left at the end.

use super::grid::Grid;
use super::tiles::Tile;
use crate::text::Fragment;

/// Some tiles, each as the number of its pile in a [`Grid`].
pub(crate) type Hand = Vec<usize>;

/// The tiles of `text`, in either case and with `?` for a blank, or else the first text that is no tile.
pub(crate) fn read<'a>(text: Fragment<'a>, grid: &Grid) -> Result<Hand, Fragment<'a>> {
    let mut hand = Vec::with_capacity(text.bytes().len());
    for (tile, text) in grid.tiles.split(text) {
        hand.push(match tile {
            Some(tile) => tile.kind.into(),
            None if text.as_str() == "?" => grid.blank_pile(),
            None => return Err(text),
        });
    }
    Ok(hand)
}

pub(crate) fn spell(hand: &[usize], grid: &Grid) -> String {
    let spell = |&pile: &usize| match pile == grid.blank_pile() {
        true => "?".to_owned(),
        false => grid.tiles.spell(Tile { kind: pile as u8, is_blank: false }),
    };
    hand.iter().map(spell).collect()
}

pub(crate) fn value(hand: &[usize], grid: &Grid) -> i64 {
    hand.iter().filter_map(|&pile| grid.tiles.kinds().get(pile)).map(|kind| i64::from(kind.value)).sum()
}

/// How many there are of each pile.
#[inline]
pub(crate) fn tally(hand: &[usize]) -> [u32; 128] {
    let mut counts = [0; 128];
    hand.iter().for_each(|&pile| counts[pile] += 1);
    counts
}

/// The tiles of `wanted` that `held` does not supply.
pub(crate) fn missing(wanted: &[usize], held: &[usize]) -> Hand {
    let mut spare = tally(held);
    let is_missing = |&pile: &usize| spare[pile].checked_sub(1).map(|left| spare[pile] = left).is_none();
    wanted.iter().copied().filter(is_missing).collect()
}

/// The tiles that are not on the board.
pub(crate) fn unseen(grid: &Grid) -> Hand {
    let left = |(pile, (stock, used)): (usize, (usize, usize))| {
        std::iter::repeat_n(pile, stock.saturating_sub(used))
    };
    grid.piles().enumerate().flat_map(left).collect()
}
