use super::blanks::worth;
use super::*;
use crate::scrabble::grid::{Grid, Letter};
use crate::scrabble::{Board, Lexicon, Tile, TileSet};

const OPENING: [(&str, i64); 4] = [("RETAINS", 66), ("BAnQUET", 25), ("OH", 12), ("WISE", 15)];

fn grid() -> Grid {
    Grid::new(Board::default(), TileSet::default())
}

fn letters(word: &str) -> Vec<Letter> {
    word.bytes().filter_map(|letter| TileSet::default().lone_tile(letter)).map(Letter::Tile).collect()
}

fn solve(plays: &[(&str, i64)], unmarked: u32, mut budget: usize) -> Rebuilt {
    let clue = |(index, &(word, score)): (usize, &(&str, i64))| Clue {
        player: index % 2,
        word: letters(word),
        unmarked,
        score: Some(score),
        position: None,
        rack: Vec::new(),
    };
    let clues: Vec<Clue> = plays.iter().enumerate().map(clue).collect();
    let vocabulary = Vocabulary::Given(Lexicon::parse("RO\nEH\n").unwrap(), Default::default());
    Puzzle { grid: &grid(), vocabulary: &vocabulary, players: 2, clues: &clues, ending: &Ending::default() }
        .solve(&mut budget)
}

#[test]
fn a_tile_is_worth_what_the_score_loses_with_a_blank_in_its_place() {
    let plays =
        [("8D", "RETAINS"), ("9D", "OH"), ("E8", "EHM"), ("9D", "OHMS"), ("K5", "AXES"), ("L6", "IF")];
    let board = |plays: &[(&str, &str)], blank| {
        let mut grid = grid();
        let lay = |&(position, word): &(&str, &str)| {
            let position: crate::scrabble::Position = position.parse().unwrap();
            let mark = |(square, letter)| match letter {
                Letter::Tile(tile) => Letter::Tile(Tile { is_blank: Some(square) == blank, ..tile }),
                other => other,
            };
            let word: Vec<Letter> =
                position.square().onward(position.direction).zip(letters(word)).map(mark).collect();
            grid.lay(position, &word).unwrap()
        };
        let last = plays.iter().map(lay).reduce(|_, later| later).unwrap();
        (grid, last)
    };
    for length in 1..=plays.len() {
        let (grid, laid) = board(&plays[..length], None);
        for square in grid.board.squares() {
            let (with_blank, _) = board(&plays[..length], Some(square));
            assert_eq!(worth(&grid, laid, square), grid.score(laid) - with_blank.score(laid), "{square}");
        }
    }
}

#[test]
fn a_score_that_no_place_gives_is_found() {
    let rebuilt = solve(&[("QUIZ", 45)], 0, 1 << 30);
    assert_eq!((rebuilt.miscounts, &rebuilt.plays[0].scores[..]), (1, &[44][..]));
}

#[test]
fn an_unmarked_blank_is_told_by_the_score() {
    assert_eq!(solve(&[("JINX", 20)], u32::MAX, 1 << 30).plays[0].blanks, [0b0001, 0b1000]);
}

#[test]
fn the_plays_before_one_that_fits_nowhere_are_kept() {
    let rebuilt = solve(&[OPENING[0], ("JUKEBOXFULL", 40)], 0, 1 << 30);
    assert_eq!((rebuilt.plays.len(), rebuilt.stop), (1, Some(Stop::FitsNowhere(1))));
}

#[test]
fn nothing_is_claimed_once_the_budget_is_spent() {
    assert_eq!(solve(&OPENING, 0, 1 << 30).stop, None);
    let rebuilt = solve(&OPENING, 0, 5_000);
    assert_eq!((rebuilt.plays.len(), rebuilt.stop), (0, Some(Stop::OutOfBudget)));
}
