//! A scorer of plays that shares no code with the library, with bugs to switch on.

use std::collections::HashMap;

use scoresheet::compare::Comparison;
use scoresheet::scrabble::{Board, TileSet};
use scoresheet::{Format, Options};

use super::{assert_all_is_covered, compared, largest, possible, sample};
use crate::support::cases;

/// A row and a column, from 0.
type Square = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Bug {
    None,
    WrongValue(char),
    WrongSquare(Square, &'static str),
    WrongSquareDown(Square),
    ReadsOneDigit,
    DownIsAcross,
    LastLetterIsLost,
    WordPremiumTooSoon,
    OneWordPremium,
    WordPremiumsAdd,
    BingoBonus,
    ByteOverflow,
    MostLetters(usize),
    Pair(&'static str),
    PremiumsAreUsedUp,
    MultiplierOutlivesPlay,
}

fn data(file: &'static str) -> Vec<Vec<&'static str>> {
    let lines = file.lines().filter(|line| !line.starts_with('#') && !line.trim().is_empty());
    lines.map(|line| line.split_whitespace().map(|cell| cell.trim_end_matches('*')).collect()).collect()
}

fn board() -> Vec<Vec<&'static str>> {
    data(include_str!("../../../data/boards/standard.board"))
}

fn score(sheet: &str, bug: Bug) -> String {
    let (mut board, tiles) = (board(), data(include_str!("../../../data/tiles/english.tiles")));
    let values: HashMap<char, usize> =
        tiles.iter().map(|tile| (tile[0].chars().next().unwrap(), tile[2].parse().unwrap())).collect();
    if let Bug::WrongSquare((row, column), premium) = bug {
        board[row][column] = premium;
    }
    let (mut out, mut times) = (String::new(), 1);
    for (position, word) in sheet.lines().filter_map(|line| line.split_once(' ')) {
        let is_down = position.starts_with(char::is_alphabetic) && bug != Bug::DownIsAcross;
        let digits = position.trim_matches(char::is_alphabetic);
        let row =
            digits[..if bug == Bug::ReadsOneDigit { 1 } else { digits.len() }].parse::<usize>().unwrap() - 1;
        let column = usize::from(position.trim_matches(char::is_numeric).as_bytes()[0] - b'A');
        let mut sum = 0;
        times = if bug == Bug::MultiplierOutlivesPlay { times } else { 1 };
        let counted = match bug {
            Bug::LastLetterIsLost => word.len() - 1,
            Bug::MostLetters(most) => most,
            _ => word.len(),
        };
        for (index, letter) in word.chars().take(counted).enumerate() {
            let (row, column) = if is_down { (row + index, column) } else { (row, (column + index) % 15) };
            let is_lost = is_down && bug == Bug::WrongSquareDown((row, column));
            let premium = if is_lost { "." } else { board[row][column] };
            if bug == Bug::PremiumsAreUsedUp {
                board[row][column] = ".";
            }
            let factor = |kind: char| premium.strip_suffix(kind).map_or(1, |factor| factor.parse().unwrap());
            sum += (values[&letter] + usize::from(bug == Bug::WrongValue(letter))) * factor('L');
            match bug {
                Bug::WordPremiumTooSoon => sum *= factor('W'),
                Bug::OneWordPremium => times = times.max(factor('W')),
                Bug::WordPremiumsAdd if times > 1 && factor('W') > 1 => times += factor('W'),
                _ => times = times.saturating_mul(factor('W')),
            }
        }
        let total = match (bug, sum.saturating_mul(times)) {
            (Bug::BingoBonus, total) if word.len() == 7 => total + 50,
            (Bug::Pair(pair), total) if word.contains(pair) => total + 1,
            (Bug::ByteOverflow, total) => total % 256,
            (_, total) => total,
        };
        out += &format!("{position} {word} {total}\n");
    }
    out
}

fn with_bug(seed: u64, bug: Bug) -> Comparison {
    compared(Format::Plays, seed, &Options::default(), |sheet| score(sheet, bug))
}

/// The letters on the shrunk sheet, and the runs.
fn measure(seed: u64, bug: Bug) -> (usize, usize) {
    let comparison = with_bug(seed, bug);
    let sheet = comparison.difference.unwrap_or_else(|| panic!("{bug:?} was not found")).sheet;
    (sheet.lines().filter_map(|line| line.split_once(' ')).map(|(_, word)| word.len()).sum(), comparison.runs)
}

#[test]
fn a_sound_scorer_passes_and_everything_is_covered() {
    let comparison = with_bug(0, Bug::None);
    assert_all_is_covered(&comparison);
    assert_eq!(possible(&comparison), [26, 61, 61, 4, 14]);
}

#[test]
fn other_tiles_and_boards_get_legal_sheets() {
    let own = || (TileSet::parse("C 1 1\nH 1 2\nCH 1 5\n? 2 0").ok(), Board::parse("2W .\n. *").ok());
    for (tiles, board) in
        [(TileSet::named("catalan"), Board::named("super")), (TileSet::named("spanish"), None), own()]
    {
        let mut options = Options::default();
        (options.equipment.tiles, options.equipment.board) = (tiles, board);
        assert_all_is_covered(&compared(Format::Plays, 0, &options, |sheet| {
            let (scored, _) =
                scoresheet::plays::evaluate(&scoresheet::plays::parse(sheet).0, &options.equipment);
            scored
                .iter()
                .map(|play| format!("{} {} {}\n", play.position(), play.word(), play.score()))
                .collect::<String>()
        }));
    }
}

#[test]
fn a_wrong_letter_or_square_comes_down_to_two_letters() {
    assert_eq!(
        largest("a letter's value", sample('A'..='Z').map(|letter| measure(0, Bug::WrongValue(letter)))),
        2
    );
    let board = board();
    let squares = (0..15).flat_map(|row| (0..15).map(move |column| (row, column)));
    let other = |(row, column): Square| match board[row][column] {
        "." | "2W" => "3L",
        "3L" => "2W",
        _ => ".",
    };
    let wrong = sample(squares.clone()).map(|square| measure(0, Bug::WrongSquare(square, other(square))));
    assert_eq!(largest("a square", wrong), 2);
    let premiums = squares.filter(|&(row, column)| board[row][column] != ".");
    assert_eq!(
        largest("a square, down", sample(premiums).map(|square| measure(0, Bug::WrongSquareDown(square)))),
        2
    );
}

#[test]
fn other_faults_come_down_to_the_letters_that_they_need() {
    for (bug, most) in [
        (Bug::ReadsOneDigit, 2),
        (Bug::DownIsAcross, 2),
        (Bug::LastLetterIsLost, 2),
        (Bug::WordPremiumTooSoon, 2),
        (Bug::OneWordPremium, 7),
        (Bug::WordPremiumsAdd, 8),
        (Bug::BingoBonus, 7),
        (Bug::ByteOverflow, 9),
        (Bug::MostLetters(14), 15),
        (Bug::Pair("QU"), 2),
        (Bug::PremiumsAreUsedUp, 4),
        (Bug::MultiplierOutlivesPlay, 4),
    ] {
        let results = (0..cases(1) as u64).map(|seed| measure(seed, bug));
        assert!(largest(&format!("{bug:?}"), results) <= most, "{bug:?}");
    }
}
