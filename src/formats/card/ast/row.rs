//! A round's cells, and the names of their columns.

use crate::darts::Dart;
use crate::text::Span;
use crate::toolkit::Headings;
use crate::toolkit::token::Figure;

/// A column's heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Column {
    /// What the column holds.
    pub role: Role,
    /// Which of the line's cells it is, from 0.
    pub slot: u32,
}

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// What a visit scored.
    Scored,
    /// What it left.
    Left,
    /// The darts that a visit took, or a running count of them.
    Darts,
    /// Anything else, such as remarks. It is ignored.
    Other,
}

impl Role {
    pub(in crate::formats::card) const NAMES: Headings<Self> = Headings(&[
        (Self::Scored, &["scored", "score"]),
        (Self::Left, &["left", "remaining", "to go"]),
        (Self::Darts, &["darts"]),
        (Self::Other, &["remarks", "remark", "notes", "note", "comments", "comment", "round"]),
    ]);

    /// How the canonical form spells it.
    pub fn name(self) -> &'static str {
        Self::NAMES.0[self as usize].1[0]
    }

    /// Whether it holds one of the two figures of a visit.
    pub(in crate::formats::card) fn is_of_visit(self) -> bool {
        matches!(self, Self::Scored | Self::Left)
    }
}

/// The cells of a round.
#[derive(Clone, Debug)]
pub struct Row {
    /// Those that are read, and then those that are ignored.
    pub(in crate::formats::card) all: Box<[Cell]>,
    pub(in crate::formats::card) ignored: u32,
    pub(in crate::formats::card) bar: Option<u16>,
}

impl Row {
    /// The cells that are read: the first side's, and then the second's.
    pub fn cells(&self) -> &[Cell] {
        &self.all[..self.all.len() - self.ignored as usize]
    }

    /// The words in other columns. A count of darts among them is also its visit's [`Cell::darts_used`].
    pub fn ignored(&self) -> &[Cell] {
        &self.all[self.cells().len()..]
    }

    /// How many of the cells come before the `|`, if there is just one.
    pub fn bar(&self) -> Option<usize> {
        self.bar.map(usize::from)
    }

    pub(in crate::formats::card) fn unreadable(&self) -> impl Iterator<Item = &Cell> {
        self.cells().iter().filter(|cell| cell.mark == Mark::Unreadable)
    }

    pub(in crate::formats::card) fn is_readable(&self) -> bool {
        self.unreadable().next().is_none()
    }
}

/// One figure of a row, or what stands for one.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Cell {
    /// What it says.
    pub mark: Mark,
    /// Where that is written, without the darts used.
    pub span: Span,
    /// The figure in `40(2)` or `x2`.
    pub darts_used: Option<Box<Figure>>,
    /// Which of a spreadsheet's columns it is in, from 0. Ignored columns are not counted.
    pub slot: u32,
    /// Whether `stands` follows it: the players went on from this figure, right or wrong.
    pub stands: bool,
}

impl Cell {
    pub(in crate::formats::card) fn new(mark: Mark, span: Span) -> Self {
        Self { mark, span, darts_used: None, slot: 0, stands: false }
    }

    /// Whether it says that nothing is left.
    pub(in crate::formats::card) fn is_out(&self) -> bool {
        matches!(self.mark, Mark::Number(0) | Mark::Finish)
    }

    /// The figure, if it is one.
    pub fn number(&self) -> Option<i64> {
        if let Mark::Number(number) = self.mark { Some(number.into()) } else { None }
    }
}

/// What a [`Cell`] says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    /// A figure.
    Number(i32),
    /// `-` or `NS`
    Nothing,
    /// `bust`
    Bust,
    /// `GS`, `out` or `x2`: the visit finished the leg.
    Finish,
    /// `T20+S5+D16`
    Darts(Darts),
    /// Anything else.
    Unreadable,
}

/// The darts that a cell lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Darts {
    first: [Dart; 3],
    listed: u8,
}

impl Darts {
    pub(in crate::formats::card) fn new(darts: &[Dart]) -> Self {
        let first = std::array::from_fn(|index| darts.get(index).copied().unwrap_or(Dart::MISS));
        Self { first, listed: darts.len().try_into().unwrap_or(u8::MAX) }
    }

    /// The darts, as far as the three that a visit can have.
    pub fn thrown(&self) -> &[Dart] {
        &self.first[..self.listed().min(3)]
    }

    /// How many are listed, up to 255.
    pub fn listed(&self) -> usize {
        self.listed.into()
    }
}
