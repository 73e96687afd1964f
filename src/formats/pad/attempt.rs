//! One reading of a game, and the board that it makes.

use super::ast::Entry;
use super::clues::{Clues, Speller};
use super::order::{Slot, turns_lacking};
use crate::scrabble::Grid;
use crate::scrabble::rebuild::{Puzzle, Rebuilt, Stop, Vocabulary};

/// An order of play, and what could be rebuilt from it.
#[derive(Clone, Debug)]
pub(super) struct Attempt<'g, 'a> {
    pub(super) order: Vec<Slot<'g, 'a>>,
    pub(super) clues: Clues,
    pub(super) rebuilt: Rebuilt,
}

/// What all attempts at a game share.
pub(super) struct Rebuilder<'g> {
    pub(super) grid: &'g Grid,
    pub(super) vocabulary: &'g Vocabulary,
    pub(super) speller: Speller<'g>,
    pub(super) players: usize,
    /// The work that may still be done.
    pub(super) budget: usize,
}

/// How hard to try for a whole board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effort {
    /// It must give every score.
    AsWritten,
    WithMiscounts,
}

impl Rebuilder<'_> {
    /// The game with a whole board, if it has one.
    pub(super) fn attempt<'g, 'a>(
        &mut self,
        order: Vec<Slot<'g, 'a>>,
        clues: Clues,
        effort: Effort,
    ) -> Option<Attempt<'g, 'a>> {
        let solve = if effort == Effort::AsWritten { Puzzle::solve_as_written } else { Puzzle::solve_whole };
        let rebuilt = solve(puzzle(self.grid, self.vocabulary, self.players, &clues), &mut self.budget)?;
        Some(Attempt { order, clues, rebuilt })
    }

    /// The game with as much of a board as it has.
    pub(super) fn rebuild<'g, 'a>(&mut self, order: Vec<Slot<'g, 'a>>, clues: Clues) -> Attempt<'g, 'a> {
        let rebuilt = puzzle(self.grid, self.vocabulary, self.players, &clues).solve(&mut self.budget);
        Attempt { order, clues, rebuilt }
    }
}

fn puzzle<'p>(grid: &'p Grid, vocabulary: &'p Vocabulary, players: usize, clues: &'p Clues) -> Puzzle<'p> {
    Puzzle { grid, vocabulary, players, clues: &clues.plays, ending: &clues.ending }
}

impl<'g, 'a> Attempt<'g, 'a> {
    /// Who had the first turn.
    pub(super) fn first(&self) -> usize {
        self.order.iter().find(|slot| slot.is_turn()).map_or(0, |slot| slot.side)
    }

    /// The entry of the play at `index`.
    pub(super) fn entry(&self, index: usize) -> &'g Entry<'a> {
        self.order[self.clues.slots[index]].entry().expect("a clue is from an entry")
    }

    /// The play from which there is no board.
    pub(super) fn breakdown(&self) -> Option<usize> {
        match self.rebuilt.stop? {
            Stop::FitsNowhere(play) | Stop::Astray(play) => Some(play),
            Stop::OutOfBudget => None,
        }
    }

    /// The plays that may be miscounted, and the one from which there is no board.
    pub(super) fn suspects(&self) -> impl Iterator<Item = usize> {
        let plays = self.rebuilt.plays.iter().zip(&self.clues.plays).enumerate();
        plays
            .filter(|(_, (placed, clue))| placed.is_suspect(clue))
            .map(|(index, _)| index)
            .chain(self.breakdown())
    }

    /// How much is wrong with the board. Having none is as bad as several wrong scores.
    pub(super) fn board_faults(&self) -> usize {
        self.rebuilt.miscounts
            + usize::from(self.rebuilt.lacks_tiles)
            + if self.rebuilt.stop.is_some() { 4 } else { 0 }
    }

    pub(super) fn faults(&self) -> usize {
        self.board_faults() + turns_lacking(&self.order)
    }
}
