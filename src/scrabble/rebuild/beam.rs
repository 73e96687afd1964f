//! Following the cheapest boards, a play at a time.
//!
//! A board is dropped when it falls too far behind the cheapest, not when it passes a fixed cost, so
//! a third slip takes no longer to get past than the first.

use super::cost;
use super::layout::{Boards, Layout, Reading, Trail};
use super::places::is_symmetric;
use super::puzzle::{Clue, Puzzle};
use super::round::{Round, Sequel, Width};
use super::stock::Stock;
use super::verdict::Stop;
use crate::scrabble::position::Direction;

/// The work of making a layout and listing a word's places on it, in rough nanoseconds.
const SCANNING: usize = 1_500;
/// So many wrong scores within so many plays mean a wrong board, rather than a bad counter.
const ASTRAY: (usize, usize) = (4, 6);

pub(super) fn search(puzzle: Puzzle<'_>, width: Width, budget: &mut usize) -> Result<Boards, Stop> {
    let mut beam = Beam {
        puzzle,
        width,
        stock: Stock::new(puzzle.grid, puzzle.ending),
        layouts: vec![Layout::empty(puzzle.grid, puzzle.players)],
        trail: Trail::default(),
        has_dropped_ties: false,
    };
    for (play, clue) in puzzle.clues.iter().enumerate() {
        let sequels = beam.sequels(play, budget).ok_or(Stop::OutOfBudget)?;
        if sequels.is_empty() {
            return Err(Stop::FitsNowhere(play));
        }
        beam.advance(clue, &sequels);
        if let Some(first) = beam.astray_from(play) {
            return Err(Stop::Astray(first));
        } else if beam.has_dropped_ties && !width.doubts_scores {
            break;
        }
    }
    if beam.has_dropped_ties {
        return Err(Stop::OutOfBudget);
    }
    let boards = beam.finish();
    // A wrong board may limp to the end, on wrong scores and unlikely words.
    let miscounts: Vec<usize> = guessed_miscounts(&boards.trail, &boards.readings[0], puzzle.clues).collect();
    match miscounts[..] {
        [_, .., first] if boards.least_cost() > cost::plausible(miscounts.len()) => Err(Stop::Astray(first)),
        _ => Ok(boards),
    }
}

/// The last of `clues` and those before it that a board miscounts, at a place that it chose itself.
fn guessed_miscounts(trail: &Trail, board: &Reading, clues: &[Clue]) -> impl Iterator<Item = usize> {
    let steps = trail.backwards(board).zip(clues.iter().enumerate().rev());
    steps.filter(|(step, (_, clue))| step.is_miscounted && clue.position.is_none()).map(|(_, (play, _))| play)
}

struct Beam<'a> {
    puzzle: Puzzle<'a>,
    width: Width,
    stock: Stock,
    /// At least one, and the cheapest first.
    layouts: Vec<Layout>,
    trail: Trail,
    /// Whether there has been no room for a layout that was as good as any.
    has_dropped_ties: bool,
}

impl Beam<'_> {
    /// The boards that are worth following once `play` is on them. `None` if that takes too much.
    fn sequels(&mut self, play: usize, budget: &mut usize) -> Option<Vec<Sequel>> {
        let (clue, directions) = (&self.puzzle.clues[play], self.directions(play));
        let reach = clue.position.map_or(self.layouts[0].least_cost() + cost::HOPELESS, |_| cost::Cost::MAX);
        let mut round = Round {
            clue,
            stock: &self.stock,
            vocabulary: self.puzzle.vocabulary,
            width: self.width,
            limit: reach.min(self.width.ceiling),
            sequels: Vec::new(),
            work: 0,
        };
        let mut places = Vec::new();
        for (index, layout) in self.layouts.iter_mut().enumerate() {
            places.extend(clue.position);
            for &along in directions {
                layout.occupied.places(&layout.grid, &clue.word, along, &mut places);
            }
            places.drain(..).for_each(|position| round.try_place(index, layout, position));
            *budget = budget.saturating_sub(SCANNING + std::mem::take(&mut round.work));
            if *budget == 0 {
                return None;
            }
        }
        round.sequels.retain(|sequel| sequel.cost <= round.limit);
        Some(round.sequels)
    }

    /// The directions in which a play's place is looked for.
    fn directions(&self, play: usize) -> &'static [Direction] {
        let Puzzle { clues, grid, .. } = self.puzzle;
        let has_twin = || clues.iter().all(|clue| clue.position.is_none()) && is_symmetric(&grid.board);
        match clues[play].position {
            Some(_) => &[],
            None if play == 0 && has_twin() => &[Direction::Across],
            None => &[Direction::Across, Direction::Down],
        }
    }

    fn advance(&mut self, clue: &Clue, sequels: &[Sequel]) {
        let least = |group: &&[Sequel]| group.iter().map(|sequel| sequel.cost).min().unwrap_or_default();
        let mut groups: Vec<&[Sequel]> =
            sequels.chunk_by(|a, b| a.layout == b.layout && a.step.laid == b.step.laid).collect();
        groups.sort_by_cached_key(least);
        self.has_dropped_ties |= groups
            .get(self.width.layouts)
            .is_some_and(|dropped| least(dropped) <= least(&groups[0]) + cost::TIE);

        let mut layouts = Vec::new();
        for group in groups.into_iter().take(self.width.layouts) {
            let before = &self.layouts[group[0].layout];
            let mut grid = before.grid.clone();
            let Ok(laid) = grid.lay(group[0].step.laid.position, &clue.word) else { continue };
            let reading = |&Sequel { step, cost, blanks, .. }| Reading {
                cost,
                blanks,
                last_step: Some(self.trail.push(step)),
                lacks_tiles: false,
            };
            let mut readings: Vec<Reading> = group.iter().map(reading).collect();
            readings.sort_by_key(|reading| reading.cost);
            let (hands, _) = before.hands.after(clue.player, laid);
            layouts.push(Layout {
                grid,
                occupied: before.occupied.with(laid.new_squares()),
                hands,
                readings,
            });
        }
        self.layouts = layouts;
    }

    /// The play at which the cheapest board went astray, if it has by the `last`.
    fn astray_from(&self, last: usize) -> Option<usize> {
        let (too_many, within) = ASTRAY;
        let miscounts =
            guessed_miscounts(&self.trail, &self.layouts[0].readings[0], &self.puzzle.clues[..=last]);
        miscounts.take_while(|play| play + within > last).nth(too_many - 1)
    }

    /// The boards, with the cost of how they end.
    fn finish(self) -> Boards {
        let mut all = Vec::new();
        for Layout { grid, hands, readings, .. } in self.layouts {
            all.extend(readings.into_iter().map(|reading| {
                let Some(finisher) = self.puzzle.ending.finisher else { return reading };
                let shortfall = self.stock.shortfall(&grid, reading.blanks);
                Reading {
                    cost: reading.cost + shortfall + hands.going_out(finisher),
                    lacks_tiles: shortfall > 0,
                    ..reading
                }
            }));
        }
        all.sort_by_key(|reading| reading.cost);
        Boards { trail: self.trail, readings: all }
    }
}
