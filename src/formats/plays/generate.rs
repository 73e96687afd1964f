//! Making play lists, with or without mistakes.

use std::io;

use crate::formats::scrabble_lints::{BAD_POSITION, BAD_WORD, NO_SUCH_SQUARE, OFF_BOARD, WRONG_SCORE};
use crate::scrabble::position::Square;
use crate::scrabble::tiles::Tile;
use crate::scrabble::{Board, Direction, Equipment, Position, TileSet, sum};
use crate::text::Fragment;
use crate::toolkit::generator::{Page, Rng};

pub(crate) fn generate(
    equipment: &Equipment,
    plays: usize,
    mut slips: usize,
    rng: &mut Rng,
    page: &mut Page<'_>,
) -> io::Result<()> {
    let (board, set) =
        (equipment.board.clone().unwrap_or_default(), equipment.tiles.clone().unwrap_or_default());
    for remaining in (1..=plays).rev() {
        let (position, tiles) = random_play(&board, &set, rng);
        let (direction, word) = (position.direction(), set.spell_all(&tiles));
        let squares = board.run(position).unwrap_or_default();
        let tiles = || set.split(Fragment::new(&word)).filter_map(|(tile, _)| tile);
        let play = format!("{position} {word}");
        match rng.take(&mut slips, remaining).then(|| rng.below(5)) {
            None => page.push(&play),
            Some(0) => {
                let (before, after) = play.split_at(usize::from(direction == Direction::Down));
                let after = after.trim_start_matches(|c: char| c.is_ascii_digit());
                page.push(before);
                page.plant(Some(&NO_SUCH_SQUARE), &format!("{}{after}", board.rows + 1));
            }
            Some(1) => page.plant(Some(&BAD_POSITION), &format!("8{} {word}", position.row)),
            Some(2) => {
                page.push(&play);
                page.plant(Some(&BAD_WORD), "0");
            }
            Some(3) => {
                let filler = set.spell(Tile { kind: 0, is_blank: false });
                page.push(&format!("{position} {}", filler.repeat(squares.len())));
                page.plant(Some(&OFF_BOARD), &filler);
            }
            Some(_) => {
                let score = sum::score(&set, tiles().zip(squares.iter().copied()));
                page.push(&format!("{play} "));
                page.plant(Some(&WRONG_SCORE), &(score + rng.pick(&[1, 2, 10])).to_string());
            }
        }
        page.line("")?;
    }
    page.line("#")
}

/// Any letters, in any place where they fit.
pub(super) fn random_play(board: &Board, set: &TileSet, rng: &mut Rng) -> (Position, Vec<Tile>) {
    let direction = rng.pick(&[Direction::Across, Direction::Down]);
    let (lines, length) = match direction {
        Direction::Across => (board.rows, board.columns),
        Direction::Down => (board.columns, board.rows),
    };
    let letters = 2 + rng.below(length - 1);
    let edge = Square { row: 0, column: 0 }.step(direction.other(), rng.below(lines) as isize);
    let position = Position::new(edge.step(direction, rng.below(length - letters + 1) as isize), direction);
    let tile = |_| Tile { kind: rng.below(set.kinds().len()) as u8, is_blank: false };
    (position, (0..letters).map(tile).collect())
}
