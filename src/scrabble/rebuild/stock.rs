//! Counting tiles: those in the set, those on a rack, and how many each player holds.

use super::blanks::Blanks;
use super::cost::{self, Cost};
use super::puzzle::Ending;
use crate::scrabble::grid::{Grid, Laid, RACK};

/// How many tiles of each pile can reach the board.
pub(super) struct Stock(Vec<usize>);

impl Stock {
    pub(super) fn new(grid: &Grid, ending: &Ending) -> Self {
        let mut stock: Vec<usize> = grid.piles().map(|(size, _)| size).collect();
        ending.unplayed.iter().for_each(|&pile| stock[pile] = stock[pile].saturating_sub(1));
        Self(stock)
    }

    /// The cost of the last play's tiles that the set had run out of, given that some are `blanks`.
    pub(super) fn surplus(&self, grid: &Grid, laid: Laid, blanks: Blanks) -> Cost {
        let piles = laid.new_squares().filter_map(|square| blanks.pile_at(grid, square));
        let is_surplus = |&(index, pile): &(usize, usize)| {
            let later = || piles.clone().skip(index + 1).filter(|&other| other == pile).count();
            let used = blanks.used(grid, pile);
            used > self.0[pile] && used - later() > self.0[pile]
        };
        cost::SURPLUS_TILE * piles.clone().enumerate().filter(is_surplus).count() as Cost
    }

    /// The cost of the tiles that are not on the board, though they should be by the end.
    pub(super) fn shortfall(&self, grid: &Grid, blanks: Blanks) -> Cost {
        let missing = |(pile, stock): (usize, &usize)| stock.saturating_sub(blanks.used(grid, pile));
        cost::MISSING_TILE * self.0.iter().enumerate().map(missing).sum::<usize>() as Cost
    }
}

/// The cost of the last play's tiles that `rack` lacks, beyond those for which a partial rack leaves room.
pub(super) fn off_rack(rack: &[usize], grid: &Grid, laid: Laid, blanks: Blanks) -> Cost {
    if rack.is_empty() {
        return 0;
    }
    let mut unused = rack.to_vec();
    let mut lacking: usize = 0;
    for pile in laid.new_squares().filter_map(|square| blanks.pile_at(grid, square)) {
        match unused.iter().position(|&held| held == pile) {
            Some(index) => drop(unused.swap_remove(index)),
            None => lacking += 1,
        }
    }
    cost::OFF_RACK * lacking.saturating_sub(RACK.saturating_sub(rack.len())) as Cost
}

/// How many tiles are in the bag and on each rack. Once the bag is empty, that limits the plays.
#[derive(Clone, Copy)]
pub(super) struct Hands {
    bag: usize,
    /// How many tiles each player is short of a full rack.
    short: [usize; Self::MOST_PLAYERS],
}

impl Hands {
    const MOST_PLAYERS: usize = 4;

    pub(super) fn dealt(grid: &Grid, players: usize) -> Self {
        let tiles: usize = grid.piles().map(|(size, _)| size).sum();
        Self { bag: tiles.saturating_sub(RACK * players), short: [0; Self::MOST_PLAYERS] }
    }

    /// The hands once `player` has made a play and drawn, and the cost of laying more than were held.
    pub(super) fn after(mut self, player: usize, laid: Laid) -> (Self, Cost) {
        let tiles = laid.new_squares().count();
        let Some(short) = self.short.get_mut(player) else { return (self, 0) };
        let (drawn, is_too_many) = (tiles.min(self.bag), *short + tiles > RACK);
        *short = RACK.min(*short + tiles - drawn);
        self.bag -= drawn;
        (self, cost::MISDRAWN * Cost::from(is_too_many))
    }

    /// The cost of saying that `player` has gone out.
    pub(super) fn going_out(self, player: usize) -> Cost {
        cost::MISDRAWN * Cost::from(self.short.get(player).is_some_and(|&short| short < RACK))
    }
}
