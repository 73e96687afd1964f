//! Trying one play in every place on every board in hand.

use super::blanks::{Blanks, worth};
use super::cost::{self, Cost};
use super::layout::{Layout, Reading, Step};
use super::puzzle::Clue;
use super::stock::{Stock, off_rack};
use super::vocabulary::Vocabulary;
use crate::scrabble::grid::{Grid, Laid};
use crate::scrabble::position::{Position, Square};

/// The work of each thing that is done often, in rough nanoseconds.
const PLACING: usize = 200;
const LOOKING_UP: usize = 150;
const RESCORING: usize = 20;
const KEEPING: usize = 150;

/// How far the search strays from the cheapest board.
#[derive(Clone, Copy)]
pub(super) struct Width {
    /// How much dearer than the cheapest so far a board may be.
    pub(super) margin: Cost,
    /// How dear any board may be.
    pub(super) ceiling: Cost,
    /// How many layouts are followed at once.
    pub(super) layouts: usize,
    pub(super) doubts_scores: bool,
}

impl Width {
    pub(super) const BELIEVING: Self =
        Self { margin: 44, ceiling: Cost::MAX, layouts: 4_000, doubts_scores: false };
    pub(super) const DOUBTING: Self =
        Self { margin: 52, ceiling: Cost::MAX, layouts: 400, doubts_scores: true };
}

/// A board with one more play on it.
pub(super) struct Sequel {
    /// The index of the layout that it grew from.
    pub(super) layout: usize,
    pub(super) step: Step,
    pub(super) cost: Cost,
    pub(super) blanks: Blanks,
}

pub(super) struct Round<'a> {
    pub(super) clue: &'a Clue,
    pub(super) stock: &'a Stock,
    pub(super) vocabulary: &'a Vocabulary,
    pub(super) width: Width,
    /// How dear a sequel may be. It falls as cheaper ones are found.
    pub(super) limit: Cost,
    pub(super) sequels: Vec<Sequel>,
    pub(super) work: usize,
}

impl Round<'_> {
    /// Keeps the sequels of the layout at `index` that have the play at `position`.
    pub(super) fn try_place(&mut self, index: usize, layout: &mut Layout, position: Position) {
        self.work += PLACING;
        if let Ok(laid) = layout.grid.lay(position, &self.clue.word) {
            self.try_readings(index, layout, laid);
            layout.grid.lift(laid);
        }
    }

    fn try_readings(&mut self, index: usize, layout: &Layout, laid: Laid) {
        let (grid, clue) = (&layout.grid, self.clue);
        let mut worths = Worths { grid, laid, face: grid.score(laid), known: Vec::new(), suspects: None };
        // What the place costs whichever the blanks are. Most places fail on the score before that.
        let mut fit = None;
        for reading in &layout.readings {
            if reading.cost + fit.unwrap_or(0) > self.limit {
                return;
            }
            let is_out_of_reach = |score| clue.score.is_some_and(|written| written > score);
            let must_agree = !self.width.doubts_scores || reading.cost + cost::MISCOUNT > self.limit;
            if must_agree && is_out_of_reach(worths.face) {
                return;
            }
            let (score, spare) = (worths.score(reading.blanks), reading.blanks.spare(grid));
            let suspects = if spare > 0 { worths.suspects(clue.unmarked) } else { &[] };
            reading.blanks.choose(suspects, spare, score, &mut |blanks, score| {
                self.work += RESCORING;
                if must_agree && clue.score.is_some_and(|written| written != score) {
                    return;
                }
                let miscount = clue.score.map_or(0, |written| cost::miscount(written, score));
                let guessed = (blanks.count() - reading.blanks.count()) as Cost
                    * cost::blank(laid.is_bingo(), miscount > 0);
                let cost = reading.cost + miscount + guessed;
                if cost <= self.limit {
                    let fit = *fit.get_or_insert_with(|| self.fit(layout, laid, reading));
                    let step = Step { laid, score, is_miscounted: miscount > 0, before: reading.last_step };
                    if miscount == 0 || fit <= cost::LOOSE_FIT || clue.position.is_some() {
                        self.offer(grid, Sequel { layout: index, step, cost: cost + fit, blanks });
                    }
                }
            });
        }
    }

    /// The cost of a play's cross-words and of its number of tiles, or as much of it as rules out
    /// the `cheapest` reading.
    fn fit(&mut self, layout: &Layout, laid: Laid, cheapest: &Reading) -> Cost {
        let grid = &layout.grid;
        let (_, mut cost) = layout.hands.after(self.clue.player, laid);
        let (cross, mut spelling) = (laid.position.direction.other(), String::new());
        for new in laid.new_squares() {
            let first = grid.start_of(new, cross);
            if cheapest.cost + cost > self.limit || grid.get(first.step(cross, 1)).is_none() {
                continue;
            }
            self.work += LOOKING_UP;
            let tiles = first.onward(cross).map_while(|square| grid.get(square));
            spelling.clear();
            spelling.extend(tiles.map(|tile| grid.tiles.kind(tile).letters.as_str()));
            if self.vocabulary.lacks(&spelling) {
                cost += cost::unlisted(&spelling, grid.get(new.step(cross, 1)).is_none());
            }
        }
        cost
    }

    /// Adds the cost of a sequel's tiles, and keeps it if it is still cheap enough.
    fn offer(&mut self, grid: &Grid, mut sequel: Sequel) {
        if sequel.cost > self.limit {
            return;
        }
        self.work += KEEPING;
        sequel.cost += self.stock.surplus(grid, sequel.step.laid, sequel.blanks)
            + off_rack(&self.clue.rack, grid, sequel.step.laid, sequel.blanks);
        if sequel.cost <= self.limit {
            self.limit = self.limit.min(sequel.cost + self.width.margin);
            self.sequels.push(sequel);
        }
    }
}

/// What the tiles on some squares are worth to the last play, worked out once for all its readings.
struct Worths<'a> {
    grid: &'a Grid,
    laid: Laid,
    /// The score with no unmarked blanks.
    face: i64,
    known: Vec<(Square, i64)>,
    suspects: Option<Vec<(Square, i64)>>,
}

impl Worths<'_> {
    fn score(&mut self, blanks: Blanks) -> i64 {
        self.face - blanks.squares().map(|square| self.of(square)).sum::<i64>()
    }

    fn of(&mut self, square: Square) -> i64 {
        if let Some(&(_, worth)) = self.known.iter().find(|&&(known, _)| known == square) {
            return worth;
        }
        let worth = worth(self.grid, self.laid, square);
        self.known.push((square, worth));
        worth
    }

    /// The new tiles that may be blanks.
    fn suspects(&mut self, unmarked: u32) -> &[(Square, i64)] {
        let Self { grid, laid, .. } = *self;
        self.suspects.get_or_insert_with(|| {
            let squares = laid.squares().enumerate();
            let suspects = squares.filter(|&(index, (_, is_new))| is_new && unmarked >> index & 1 == 1);
            suspects.map(|(_, (square, _))| (square, worth(grid, laid, square))).collect()
        })
    }
}
