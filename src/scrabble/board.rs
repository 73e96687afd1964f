//! Boards, and the files that describe them.

use std::fmt;
use std::hint::select_unpredictable;
use std::sync::{Arc, OnceLock};

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::{char, one_of};
use nom::combinator::{opt, value};

use super::files::{bad_board, data_lines};
use super::position::{Direction, Position, Square};
use crate::diagnostic::{self, Diagnostic, count, quote};
use crate::text::Span;
use crate::toolkit::cells;
use crate::toolkit::token::whole;
use crate::toolkit::{Fragment, Parsed};

/// Keeps every sum of scores far from overflow.
const MOST_WORD_PREMIUM: u64 = 1_000_000;

/// What a square multiplies by, under a new tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Premium {
    pub(crate) letter: u8,
    pub(crate) word: u8,
}

impl Premium {
    pub(crate) const NONE: Self = Self { letter: 1, word: 1 };
}

impl fmt::Display for Premium {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NONE => f.write_str("."),
            Self { letter: 1, word } => write!(f, "{word}W"),
            Self { letter, .. } => write!(f, "{letter}L"),
        }
    }
}

/// A board's size and premium squares. The default is the standard board. Clones are cheap.
///
/// ```
/// use scoresheet::scrabble::Board;
///
/// assert!(Board::parse("2W . 2W\n . * .\n2W . 2W").is_ok());
/// assert_eq!(Board::parse(". .\n. 2X").unwrap_err()[0].message, "`2X` is not a square");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(crate) rows: usize,
    pub(crate) columns: usize,
    /// The square that the first play must cover.
    pub(crate) start: Square,
    /// Row by row and then column by column, so that a word's squares are a slice either way.
    premiums: Arc<[Premium]>,
}

/// Each built-in board's names, the usual one first, and its file.
const BUILT_IN: [([&str; 3], &str); 2] = [
    (["standard", "standard15", "CrosswordGame"], include_str!("../../data/boards/standard.board")),
    (["super", "standard21", "SuperCrosswordGame"], include_str!("../../data/boards/super.board")),
];

impl Default for Board {
    fn default() -> Self {
        Self::built_in(0)
    }
}

impl Board {
    /// The most rows or columns, since columns are named by letter.
    pub(crate) const LARGEST: usize = 26;

    /// A built-in board: `standard`, also called `standard15` and `CrosswordGame`, or the 21×21
    /// `super`, also called `standard21` and `SuperCrosswordGame`.
    pub fn named(name: &str) -> Option<Self> {
        let is_named =
            |(names, _): &([&str; 3], _)| names.iter().any(|known| known.eq_ignore_ascii_case(name));
        BUILT_IN.iter().position(is_named).map(Self::built_in)
    }

    /// Its usual name, if it is a built-in board.
    pub(crate) fn name(&self) -> Option<&'static str> {
        (0..BUILT_IN.len()).find(|&index| Self::built_in(index) == *self).map(|index| BUILT_IN[index].0[0])
    }

    fn built_in(index: usize) -> Self {
        static BOARDS: [OnceLock<Board>; BUILT_IN.len()] = [const { OnceLock::new() }; BUILT_IN.len()];
        BOARDS[index]
            .get_or_init(|| Self::parse(BUILT_IN[index].1).expect("the built-in boards are valid"))
            .clone()
    }

    /// Reads a board file: a line for each row, and `.`, `2L`, `3W` and so on for each square.
    /// A `*` marks the starting square, which is otherwise the centre.
    ///
    /// # Errors
    ///
    /// Every mistake in the file.
    pub fn parse(text: &str) -> Result<Self, Vec<Diagnostic>> {
        let (mut rows, mut start, mut found) = (Vec::<(Span, Vec<Premium>)>::new(), None, Vec::new());
        for line in data_lines(text) {
            let mut row = Vec::with_capacity(15);
            for cell in cells(line).map(|cell| cell.text) {
                let read = whole(square, cell);
                if read.is_none() {
                    found.push(bad_board(cell.span(), format!("{} is not a square", quote(cell.as_str()))));
                } else if read.is_some_and(|(_, is_start)| is_start)
                    && start.replace(Square { row: rows.len(), column: row.len() }).is_some()
                {
                    found.push(bad_board(cell.span(), "the board has a starting square already"));
                }
                row.push(read.map_or(Premium::NONE, |(premium, _)| premium));
            }
            rows.push((line.span(), row));
        }

        let mut lengths: Vec<usize> = rows.iter().map(|(_, row)| row.len()).collect();
        lengths.sort_unstable();
        let columns = lengths.get(lengths.len() / 2).copied().unwrap_or(0);
        for (span, row) in rows.iter().filter(|(_, row)| row.len() != columns) {
            found.push(bad_board(
                *span,
                format!("this row has {}, and others have {columns}", count(row.len(), "square")),
            ));
        }
        let first_row = rows.first().map_or(Span::at(0), |(span, _)| *span);
        if ![rows.len(), columns].iter().all(|size| (2..=Self::LARGEST).contains(size)) {
            let size = format!("{} and {}", count(rows.len(), "row"), count(columns, "column"));
            found.push(bad_board(
                first_row,
                format!("the board has {size}, and must have 2 to {} of each", Self::LARGEST),
            ));
        }
        if !found.is_empty() {
            diagnostic::sort(&mut found);
            return Err(found);
        }

        let across = rows.iter().flat_map(|(_, row)| row.iter().copied());
        let down = (0..columns).flat_map(|column| rows.iter().map(move |(_, row)| row[column]));
        let start = start.unwrap_or(Square { row: rows.len() / 2, column: columns / 2 });
        let board = Self { rows: rows.len(), columns, start, premiums: across.chain(down).collect() };
        let (across, down) = board.premiums.split_at(board.rows * columns);
        let is_too_rich = |line: &[Premium]| {
            line.iter().map(|premium| u64::from(premium.word)).product::<u64>() > MOST_WORD_PREMIUM
        };
        if across.chunks(columns).chain(down.chunks(board.rows)).any(is_too_rich) {
            return Err(vec![bad_board(
                first_row,
                "the word premiums of one row or column multiply to more than a million",
            )]);
        }
        Ok(board)
    }

    #[inline]
    pub(crate) fn contains(&self, square: Square) -> bool {
        square.row < self.rows && square.column < self.columns
    }

    /// The squares, row by row.
    pub(crate) fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let columns = self.columns;
        (0..self.rows * columns).map(move |index| Square { row: index / columns, column: index % columns })
    }

    #[inline]
    pub(crate) fn premium(&self, square: Square) -> Premium {
        self.premiums[square.row * self.columns + square.column]
    }

    /// The premiums from `position` to the edge. `None` if it is not on the board.
    #[inline]
    pub(crate) fn run(&self, position: Position) -> Option<&[Premium]> {
        let square @ Square { row, column } = position.square();
        if !self.contains(square) {
            return None;
        }
        let across = (row * self.columns + column, self.columns - column);
        let down = (self.rows * (self.columns + column) + row, self.rows - row);
        let (first, length) = select_unpredictable(position.direction == Direction::Across, across, down);
        Some(&self.premiums[first..first + length])
    }

    pub(crate) fn last_column(&self) -> char {
        char::from(b'A' + self.columns as u8 - 1)
    }
}

/// `square = "*" / ("." / ("2" / "3" / "4") ("L" / "W")) ["*"]`
fn square(input: Fragment<'_>) -> Parsed<'_, (Premium, bool)> {
    let premium = (one_of("234"), one_of("LWlw")).map(|(times, what)| match (times as u8 - b'0', what) {
        (letter, 'L' | 'l') => Premium { letter, word: 1 },
        (word, _) => Premium { letter: 1, word },
    });
    let starred = opt(char('*')).map(|star| star.is_some());
    alt(((alt((value(Premium::NONE, char('.')), premium)), starred), value((Premium::NONE, true), char('*'))))
        .parse(input)
}
