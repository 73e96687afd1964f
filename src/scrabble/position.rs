//! Where a word starts and which way it runs.

use std::fmt;

/// Which way a word runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Left to right. The row is written first: `8H`.
    Across,
    /// Top to bottom. The column is written first: `H8`.
    Down,
}

impl Direction {
    pub(crate) fn other(self) -> Self {
        match self {
            Self::Across => Self::Down,
            Self::Down => Self::Across,
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Across => "across",
            Self::Down => "down",
        })
    }
}

/// A position as written. Only a board can say whether it exists. It prints in canonical form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub(crate) row: u32,
    /// A capital letter in ASCII.
    pub(crate) column: u8,
    pub(crate) direction: Direction,
}

impl Position {
    pub(crate) fn new(square: Square, direction: Direction) -> Self {
        Self { row: square.row as u32 + 1, column: b'A' + square.column as u8, direction }
    }

    /// The row, from 1.
    pub fn row(self) -> u32 {
        self.row
    }

    /// The column's capital letter.
    pub fn column(self) -> char {
        self.column.into()
    }

    /// Which way the word runs.
    pub fn direction(self) -> Direction {
        self.direction
    }

    /// The same square, in the other direction.
    pub(crate) fn turned(self) -> Self {
        Self { direction: self.direction.other(), ..self }
    }

    #[inline]
    pub(crate) fn square(self) -> Square {
        Square { row: (self.row as usize).wrapping_sub(1), column: usize::from(self.column - b'A') }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.direction {
            Direction::Across => write!(f, "{}{}", self.row, self.column()),
            Direction::Down => write!(f, "{}{}", self.column(), self.row),
        }
    }
}

/// Text that is no [`Position`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a position is a row and a column: `8H` runs across, and `H8` runs down")]
#[non_exhaustive]
pub struct ParsePositionError;

/// A row and a column, from 0. A step off the top or left edge wraps, and so is off the board too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Square {
    pub(crate) row: usize,
    pub(crate) column: usize,
}

impl Square {
    #[inline]
    pub(crate) fn step(self, direction: Direction, by: isize) -> Self {
        match direction {
            Direction::Across => Self { column: self.column.wrapping_add_signed(by), ..self },
            Direction::Down => Self { row: self.row.wrapping_add_signed(by), ..self },
        }
    }

    /// This square and those after it.
    #[inline]
    pub(crate) fn onward(self, direction: Direction) -> impl Iterator<Item = Self> + Clone {
        (0..).map(move |by| self.step(direction, by))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Position::new(*self, Direction::Down).fmt(f)
    }
}
