//! Making GCG records, with or without mistakes. The placements are legal; the words are not real.

use std::io;

use crate::diagnostic::Code;
use crate::formats::scrabble_lints::{NOT_ON_RACK, WRONG_SCORE, WRONG_TOTAL};
use crate::scrabble::grid::{Grid, Laid, Letter, RACK};
use crate::scrabble::hand::{self, Hand, spell};
use crate::scrabble::position::Square;
use crate::scrabble::tiles::Tile;
use crate::scrabble::{Direction, Equipment, Position, TileSet};
use crate::text::Fragment;
use crate::toolkit::generator::{Page, Rng};

const NICKNAMES: [&str; 2] = ["ann", "bob"];

/// An event, before it is written.
struct DraftEvent {
    seat: usize,
    rack: String,
    /// A play's position and a space, or nothing.
    at: String,
    action: String,
    score: i64,
}

struct Table<'d> {
    grid: Grid,
    bag: Hand,
    racks: [Hand; 2],
    entries: Vec<DraftEvent>,
    rng: &'d mut Rng,
}

pub(crate) fn generate(
    equipment: &Equipment,
    slips: usize,
    rng: &mut Rng,
    page: &mut Page<'_>,
) -> io::Result<()> {
    let grid =
        Grid::new(equipment.board.clone().unwrap_or_default(), equipment.tiles.clone().unwrap_or_default());
    if equipment.tiles.is_some() && TileSet::named(grid.tiles.name()).is_some() {
        page.line(&format!("#tile-distribution {}", grid.tiles.name()))?;
    }
    page.line("#player1 ann Ann")?;
    page.line("#player2 bob Bob")?;
    let bag = hand::unseen(&grid);
    let mut table = Table { grid, bag, racks: Default::default(), entries: Vec::new(), rng };
    table.play_game();
    write(&table.entries, slips, table.rng, page)
}

impl Table<'_> {
    fn play_game(&mut self) {
        (0..2).for_each(|seat| self.draw(seat));
        let (mut seat, mut scoreless) = (self.rng.below(2), 0);
        while scoreless < 6 {
            scoreless = if self.turn(seat) { 0 } else { scoreless + 1 };
            if self.racks[seat].is_empty() && scoreless == 0 && !self.racks[1 - seat].is_empty() {
                let is_doubled = self.rng.one_in(2);
                self.count_rack(1 - seat, seat, if is_doubled { 2 } else { 1 });
                if !is_doubled {
                    self.count_rack(1 - seat, 1 - seat, -1);
                }
                break;
            }
            seat = 1 - seat;
        }
        if scoreless == 6 && self.racks.iter().all(|rack| !rack.is_empty()) {
            (0..2).for_each(|seat| self.count_rack(seat, seat, -1));
        }
        if self.rng.one_in(8) {
            self.record(1 - seat, "(time)".to_owned(), -10);
        }
    }

    fn draw(&mut self, seat: usize) {
        while self.racks[seat].len() < RACK && !self.bag.is_empty() {
            self.racks[seat].push(self.bag.swap_remove(self.rng.below(self.bag.len())));
        }
    }

    fn record(&mut self, seat: usize, action: String, score: i64) {
        self.entries.push(DraftEvent {
            seat,
            rack: spell(&self.racks[seat], &self.grid),
            at: String::new(),
            action,
            score,
        });
    }

    fn count_rack(&mut self, holder: usize, seat: usize, times: i64) {
        let sum = hand::value(&self.racks[holder], &self.grid);
        self.record(seat, format!("({})", spell(&self.racks[holder], &self.grid)), times * sum);
    }

    /// Says whether tiles went on the board and stayed there.
    fn turn(&mut self, seat: usize) -> bool {
        if self.bag.len() >= RACK && self.rng.one_in(15) {
            let count = 1 + self.rng.below(RACK);
            self.record(seat, format!("-{}", spell(&self.racks[seat][..count], &self.grid)), 0);
            let returned: Hand = self.racks[seat].drain(..count).collect();
            self.draw(seat);
            self.bag.extend(returned);
            return false;
        }
        let tries = if self.racks[seat].is_empty() || self.rng.one_in(30) { 0 } else { 300 };
        let Some(laid) = (0..tries).find_map(|_| self.try_play(seat)) else {
            self.record(seat, "-".to_owned(), 0);
            return false;
        };
        let score = self.grid.score(laid);
        self.record(seat, self.grid.dotted(laid), score);
        if let Some(entry) = self.entries.last_mut() {
            entry.at = format!("{} ", laid.position);
        }
        if self.rng.one_in(20) {
            self.grid.lift(laid);
            self.record(seat, "--".to_owned(), -score);
            return false;
        }
        self.racks[seat].drain(..laid.new_squares().count());
        self.draw(seat);
        if self.rng.one_in(20) {
            self.record(seat, "(challenge)".to_owned(), 5);
        }
        true
    }

    /// Tries the first tiles of the rack at a random place.
    fn try_play(&mut self, seat: usize) -> Option<Laid> {
        let (grid, rng) = (&mut self.grid, &mut *self.rng);
        let way = rng.pick(&[Direction::Across, Direction::Down]);
        let start = grid
            .start_of(Square { row: rng.below(grid.board.rows), column: rng.below(grid.board.columns) }, way);
        let kinds = grid.tiles.kinds().len();
        let mut rack = self.racks[seat].iter().take(1 + rng.below(RACK));
        let letter = |square| match grid.get(square) {
            Some(_) => Some(Letter::Through(None)),
            None => rack.next().map(|&pile| {
                Letter::Tile(Tile {
                    kind: if pile == kinds { rng.below(kinds) } else { pile } as u8,
                    is_blank: pile == kinds,
                })
            }),
        };
        let word: Vec<Letter> = start.onward(way).map_while(letter).collect();
        let laid = grid.lay(Position::new(start, way), &word).ok()?;
        // Blanks for L, · and L would be read back as one tile.
        let reads_back = grid.tiles.split(Fragment::new(&grid.dotted(laid))).count() == word.len();
        if word.len() < 2 || !reads_back {
            grid.lift(laid);
            return None;
        }
        Some(laid)
    }
}

fn write(entries: &[DraftEvent], mut slips: usize, rng: &mut Rng, page: &mut Page<'_>) -> io::Result<()> {
    let is_play = |entry: &&DraftEvent| !entry.at.is_empty();
    let mut plays = entries.iter().filter(is_play).count();
    // With most scores wrong, it would be the board that is blamed.
    let (mut totals, mut wrong_scores_left, mut error) = ([0; 2], plays / 3, 0);
    for entry in entries {
        let mut slip: Option<&'static Code> = None;
        if is_play(&entry) {
            slip = rng
                .take(&mut slips, plays)
                .then(|| rng.pick(&[&WRONG_SCORE, &WRONG_SCORE, &WRONG_TOTAL, &NOT_ON_RACK]));
            plays -= 1;
        }
        let used: Vec<char> = entry.action.chars().filter(|&c| c != '.').collect();
        let can_shorten_rack =
            used.len() > 1 && entry.rack.is_ascii() && !entry.rack.contains(['[', 'Q', 'Y']);
        if (slip == Some(&WRONG_SCORE) && wrong_scores_left == 0)
            || (slip == Some(&NOT_ON_RACK) && !can_shorten_rack)
        {
            slip = Some(&WRONG_TOTAL);
        }
        let is = |code: &'static Code| slip.filter(|&slip| slip == code);
        wrong_scores_left -= usize::from(is(&WRONG_SCORE).is_some());
        // No two errors are alike, so that none can pass for an earlier one carried on.
        error += i64::from(slip.is_some());
        let wrong = |code, figure: i64| figure + if is(code).is_some() { error } else { 0 };

        totals[entry.seat] += entry.score;
        let rack = if is(&NOT_ON_RACK).is_some() { &entry.rack[..1] } else { &entry.rack };
        page.push(&format!(
            ">{}: {rack}{}{}",
            NICKNAMES[entry.seat],
            if rack.is_empty() { "" } else { " " },
            entry.at
        ));
        page.plant(is(&NOT_ON_RACK), &format!("{} ", entry.action));
        page.plant(is(&WRONG_SCORE), &format!("{:+} ", wrong(&WRONG_SCORE, entry.score)));
        page.plant(is(&WRONG_TOTAL), &wrong(&WRONG_TOTAL, totals[entry.seat]).to_string());
        page.line("")?;
    }
    Ok(())
}
