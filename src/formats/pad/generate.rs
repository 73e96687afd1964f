//! Making up games of real words, and writing them as pads.

use std::io;

use super::play_out;
use super::write::{self, FigureAt, Jotting};
use crate::formats::scrabble_lints::{WRONG_SCORE, WRONG_TOTAL};
use crate::scrabble::rebuild::Vocabulary;
use crate::scrabble::{Equipment, Grid};
use crate::toolkit::generator::{Page, Rng};

/// The most wrong scores in one game. Its other slips are in the adding.
const MOST_MISCOUNTS: usize = 2;
const NAMES: &str = "players: Ann, Bob";

pub(crate) fn generate(
    equipment: &Equipment,
    count: usize,
    mut slips: usize,
    rng: &mut Rng,
    page: &mut Page<'_>,
) -> io::Result<()> {
    let empty =
        Grid::new(equipment.board.clone().unwrap_or_default(), equipment.tiles.clone().unwrap_or_default());
    let (vocabulary, equipment) =
        (Vocabulary::new(None, &empty.tiles), &Equipment { lexicon: None, ..equipment.clone() });
    for games_left in (1..=count).rev() {
        let mut sheet = Draft { columns: play_out::game(empty.clone(), &vocabulary, rng), slips: Vec::new() };
        let mut wanted = rng.share(&mut slips, games_left);
        sheet.plant(&mut wanted, equipment, rng);
        slips += wanted;

        page.line(NAMES)?;
        write::equipment(&empty.tiles, &empty.board).lines().try_for_each(|line| page.line(line))?;
        for row in write::side_by_side(&sheet.columns) {
            for (text, figure) in row {
                let slip = figure.filter(|figure| sheet.slips.contains(figure));
                page.plant(
                    slip.map(|(.., is_total)| if is_total { &WRONG_TOTAL } else { &WRONG_SCORE }),
                    &text,
                );
            }
            page.line("")?;
        }
        if games_left > 1 {
            page.line("")?;
        }
    }
    Ok(())
}

/// A game as it is to be written, and the figures that were made wrong.
#[derive(Clone)]
struct Draft {
    columns: [Vec<Jotting>; 2],
    slips: Vec<FigureAt>,
}

impl Draft {
    /// Puts in as many of the `wanted` slips as there is room for. Another place may give a wrong
    /// score, so a miscount is kept only if checking finds it.
    fn plant(&mut self, wanted: &mut usize, equipment: &Equipment, rng: &mut Rng) {
        let rows = |side: usize| (0..self.columns[side].len()).map(move |row| (side, row));
        let mut places: Vec<(usize, usize)> = (0..2).flat_map(rows).collect();
        let mut tries = (0..MOST_MISCOUNTS.min(*wanted)).filter(|_| rng.one_in(2)).count();
        while *wanted > 0 && !places.is_empty() {
            let (side, row) = places.swap_remove(rng.below(places.len()));
            let slipped = match tries {
                // The miscounts come to less than ten, so no slip undoes another.
                0 => self.with_slip((side, row, true), -10),
                _ => self
                    .with_slip((side, row, false), rng.pick(&[1, 2, 3, 4]))
                    .filter(|slipped| slipped.shows_its_slips(equipment)),
            };
            tries = tries.saturating_sub(1);
            if let Some(slipped) = slipped {
                (*self, *wanted) = (slipped, *wanted - 1);
            }
        }
    }

    /// Later totals follow a slip, as they do on paper.
    fn with_slip(&self, at @ (side, row, is_total): FigureAt, by: i64) -> Option<Self> {
        let mut slipped = self.clone();
        let entry = &mut slipped.columns[side][row];
        let score =
            entry.score.parse::<i64>().ok().filter(|&score| score > 0 && !entry.score.starts_with('+'))?;
        entry.score = (score + if is_total { 0 } else { by }).to_string();
        slipped.columns[side][row..].iter_mut().for_each(|entry| entry.total += by);
        slipped.slips.push(at);
        Some(slipped)
    }

    fn shows_its_slips(&self, equipment: &Equipment) -> bool {
        let (mut text, mut planted) = (format!("{NAMES}\n"), Vec::new());
        for row in write::side_by_side(&self.columns) {
            for (piece, figure) in row {
                planted.extend(figure.filter(|figure| self.slips.contains(figure)).map(|_| text.len()));
                text += &piece;
            }
            text.push('\n');
        }
        let (_, found) = super::evaluate(&super::parse(&text).0, equipment);
        found.iter().all(|finding| finding.figures.is_some())
            && found.iter().map(|finding| finding.span.start).eq(planted)
    }
}
