//! What the cheapest boards agree on, and what they leave open.

use super::blanks::Blanks;
use super::cost::{self, Cost};
use super::layout::{Boards, Reading, Step};
use super::places::is_symmetric;
use super::puzzle::{Clue, Puzzle};
use crate::scrabble::grid::Letter;
use crate::scrabble::position::{Direction, Position};
use crate::scrabble::tiles::Tile;

/// Why a board was not rebuilt to the end. An index counts plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    FitsNowhere(usize),
    /// From this play on, most scores are wrong on any board.
    Astray(usize),
    OutOfBudget,
}

/// A game, as far as it could be rebuilt.
#[derive(Clone, Debug, Default)]
pub(crate) struct Rebuilt {
    /// The plays before the stop.
    pub(crate) plays: Vec<Placed>,
    pub(crate) stop: Option<Stop>,
    /// How many wrong scores each of the best boards has.
    pub(crate) miscounts: usize,
    /// Whether the game is over, and some tiles are neither on the board nor among those left.
    pub(crate) lacks_tiles: bool,
    /// How unlikely the best board is. It means something only beside another board's.
    pub(crate) cost: Cost,
}

/// What the equally good boards make of a play. Each list starts with what the best of them has.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Placed {
    pub(crate) positions: Vec<Position>,
    pub(crate) scores: Vec<i64>,
    /// Each choice of unmarked blanks, with a bit for each letter of the word.
    pub(crate) blanks: Vec<u32>,
}

impl Rebuilt {
    /// Whether no board with a wrong score could be better.
    pub(crate) fn is_beyond_doubt(&self) -> bool {
        self.miscounts == 0 && self.cost <= cost::BEYOND_DOUBT
    }

    pub(super) fn agreed(boards: &Boards, puzzle: Puzzle<'_>) -> Self {
        let within = |most: Cost| boards.readings.iter().take_while(move |board| board.cost <= most);
        let miscounts =
            |board: &Reading| boards.trail.backwards(board).filter(|step| step.is_miscounted).count();
        let believable = within(boards.least_cost() + cost::BENEFIT_OF_DOUBT);
        let (fewest, cost) = believable.map(|board| (miscounts(board), board.cost)).min().unwrap_or_default();

        let mut best: Vec<&Reading> =
            within(cost + cost::TIE).filter(|board| miscounts(board) == fewest).collect();
        // Written positions may still leave a board its mirror image. As ever, the first word runs across.
        let opens_across = |board: &&Reading| {
            boards
                .trail
                .backwards(board)
                .last()
                .is_some_and(|first| first.laid.position.direction == Direction::Across)
        };
        if best.iter().any(opens_across) && !best.iter().all(opens_across) && is_symmetric(&puzzle.grid.board)
        {
            best.retain(opens_across);
        }

        let lacks_tiles = best.iter().all(|board| board.lacks_tiles);
        let mut plays = vec![Placed::default(); puzzle.clues.len()];
        for board in best {
            for (step, play) in boards.trail.backwards(board).zip(plays.iter_mut().rev()) {
                play.admit(step, board.blanks);
            }
        }
        Self { plays, stop: None, miscounts: fewest, lacks_tiles, cost }
    }
}

impl Placed {
    /// Whether any of the boards gives the play another score than was written.
    pub(crate) fn is_suspect(&self, clue: &Clue) -> bool {
        clue.score.is_some_and(|written| self.scores != [written])
    }

    fn admit(&mut self, step: &Step, blanks: Blanks) {
        let bit = |(index, (square, _))| u32::from(blanks.contains(square)) << index;
        add(&mut self.positions, step.laid.position);
        add(&mut self.scores, step.score);
        add(&mut self.blanks, step.laid.squares().enumerate().map(bit).sum::<u32>());
    }

    /// The word as the best board has it, with its blanks marked.
    pub(crate) fn word(&self, clue: &Clue) -> Vec<Letter> {
        let marked = |(index, &letter): (usize, &Letter)| match letter {
            Letter::Tile(tile) if self.blanks[0] >> index & 1 == 1 => {
                Letter::Tile(Tile { is_blank: true, ..tile })
            }
            _ => letter,
        };
        clue.word.iter().enumerate().map(marked).collect()
    }
}

fn add<T: PartialEq>(choices: &mut Vec<T>, choice: T) {
    if !choices.contains(&choice) {
        choices.push(choice);
    }
}
