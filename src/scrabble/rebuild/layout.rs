//! The boards that the search has in hand, and how it came by them.

use super::blanks::Blanks;
use super::cost::Cost;
use super::places::Occupied;
use super::stock::Hands;
use crate::scrabble::grid::{Grid, Laid};

/// One way of placing the plays so far.
pub(super) struct Layout {
    pub(super) grid: Grid,
    pub(super) occupied: Occupied,
    pub(super) hands: Hands,
    /// At least one, and the cheapest first.
    pub(super) readings: Vec<Reading>,
}

impl Layout {
    pub(super) fn empty(grid: &Grid, players: usize) -> Self {
        let (hands, readings) = (Hands::dealt(grid, players), vec![Reading::default()]);
        Self { grid: grid.clone(), occupied: Occupied::default(), hands, readings }
    }

    pub(super) fn least_cost(&self) -> Cost {
        self.readings[0].cost
    }
}

/// A layout with one choice of unmarked blanks: a whole board.
#[derive(Clone, Copy, Default)]
pub(super) struct Reading {
    pub(super) cost: Cost,
    pub(super) blanks: Blanks,
    /// An index into the [`Trail`].
    pub(super) last_step: Option<usize>,
    /// Whether the game is over, and some tiles are not accounted for.
    pub(super) lacks_tiles: bool,
}

/// A play, as one board has it.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) laid: Laid,
    pub(super) score: i64,
    pub(super) is_miscounted: bool,
    pub(super) before: Option<usize>,
}

/// The steps of all boards, which share their beginnings.
#[derive(Default)]
pub(super) struct Trail(Vec<Step>);

impl Trail {
    pub(super) fn push(&mut self, step: Step) -> usize {
        self.0.push(step);
        self.0.len() - 1
    }

    /// A board's plays, from the last to the first.
    pub(super) fn backwards(&self, board: &Reading) -> impl Iterator<Item = &Step> {
        let step = |index: Option<usize>| index.map(|index| &self.0[index]);
        std::iter::successors(step(board.last_step), move |later| step(later.before))
    }
}

/// The boards that hold every play.
pub(super) struct Boards {
    pub(super) trail: Trail,
    /// At least one, and the cheapest first.
    pub(super) readings: Vec<Reading>,
}

impl Boards {
    pub(super) fn least_cost(&self) -> Cost {
        self.readings[0].cost
    }
}
