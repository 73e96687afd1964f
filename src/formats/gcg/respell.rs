//! Working out which tile a mistyped letter stands for, from the racks and the score.

use super::racks::{Hand, missing};
use super::relocate::{LINES_AHEAD, Placing, misscored_ahead, trial};
use super::tree::{Event, Line, events};
use crate::scrabble::Tile;
use crate::scrabble::grid::{Grid, Laid, Letter, RACK};

/// The spellings of a play that has one tile that its rack lacks, with a spare tile in its place.
/// Each comes with the tiles that would be left. `grid` has the play on it.
pub(super) fn spellings_from_rack(
    grid: &Grid,
    laid: Laid,
    word: &[Letter],
    rack: &[usize],
) -> Vec<(Placing, Hand)> {
    let used = grid.piles_under(laid);
    let ([absent], spare) = (&missing(&used, rack)[..], missing(rack, &used)) else { return Vec::new() };
    let mut spellings = Vec::new();
    for (index, (square, is_new)) in laid.squares().enumerate() {
        let Some(typed) = grid.get(square).filter(|&tile| is_new && grid.pile(tile) == *absent) else {
            continue;
        };
        for &pile in spare.iter().take(RACK) {
            let mut word = word.to_vec();
            word[index] = Letter::Tile(if pile == grid.blank_pile() {
                Tile { is_blank: true, ..typed }
            } else {
                Tile { kind: pile as u8, is_blank: false }
            });
            spellings.push(((laid.position, word), missing(&spare, &[pile])));
        }
    }
    spellings
}

/// The spelling that gives the event's score and suits the later plays no worse than the word `as_typed`.
/// Among equals, it is the one that leaves what the player's next rack holds.
pub(super) fn likeliest_spelling(
    grid: &Grid,
    spellings: Vec<(Placing, Hand)>,
    event: &Event<'_>,
    later: &[Line<'_>],
    as_typed: Option<usize>,
) -> Option<Placing> {
    let mut ahead = events(&later[..later.len().min(LINES_AHEAD)]);
    let next_rack = ahead.find(|next| next.has_same_player(event)).and_then(|next| next.rack);
    let pile = |(tile, _): (Option<Tile>, _)| tile.map_or(grid.blank_pile(), |tile| tile.kind.into());
    let next_rack: Hand = grid.tiles.split(next_rack.unwrap_or_default()).take(RACK).map(pile).collect();
    let rate = |(placing, left): (Placing, Hand)| {
        let misscored = misscored_ahead(trial(grid, &placing, event.score?.value)?, later)?;
        let faults = (misscored, missing(&left, &next_rack).len());
        as_typed.is_none_or(|count| misscored <= count).then_some((faults, placing))
    };
    spellings.into_iter().filter_map(rate).min_by_key(|(faults, _)| *faults).map(|(_, placing)| placing)
}
