//! A round's visits, and their figures.

use crate::darts::Dart;
use crate::text::Span;
use crate::toolkit::token::Figure;

/// A visit by each side, or by those that had one.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Round {
    /// The visits, from the first side's.
    pub visits: Vec<Visit>,
}

/// One side's visit, as it is written.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Visit {
    /// Whose it is.
    pub side: usize,
    /// Where it is.
    pub span: Span,
    /// What it scored, or its darts.
    pub scored: Option<Cell>,
    /// What it left. A running total is given as what that leaves.
    pub left: Option<Cell>,
    /// The score that it started from, where that is written again.
    pub before: Option<Figure>,
    /// The sum of its darts, where that is written beside them.
    pub sum: Option<Figure>,
    /// The figure in `40(2)` or `x2`.
    pub darts_used: Option<Figure>,
    /// Whether it is marked as a bust.
    pub is_bust: bool,
    /// Whether it is marked as the finish, by `GS`, `out` or the double.
    pub is_finish: bool,
    /// Whether `stands` follows it: the players went on from its figure, right or wrong.
    pub stands: bool,
    /// The score that its running total counts up to, if it has one.
    pub counts_up_to: Option<u16>,
    /// What is wrong with its shape.
    pub misfit: Option<Misfit>,
}

/// How a visit differs from the others on its card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Misfit {
    /// This figure has no part in it.
    Extra(Span),
    /// It lacks a figure.
    Short,
}

impl Visit {
    pub(in crate::formats::card) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.scored.into_iter().chain(self.left)
    }

    pub(in crate::formats::card) fn is_readable(&self) -> bool {
        self.cells().all(|cell| !matches!(cell.mark, Mark::Unreadable { .. }))
    }

    pub(in crate::formats::card) fn has_darts(&self) -> bool {
        matches!(self.scored, Some(Cell { mark: Mark::Darts(_), .. }))
    }

    /// The points, where the visit says so without the rules.
    pub(in crate::formats::card) fn points(&self) -> Option<i64> {
        match self.scored.map(|cell| cell.mark) {
            _ if self.is_bust => Some(0),
            Some(Mark::Number(points)) => Some(points.into()),
            Some(Mark::Darts(darts)) => {
                Some(darts.thrown().iter().map(|dart| i64::from(dart.points())).sum())
            }
            Some(Mark::Nothing) => Some(0),
            Some(Mark::Unreadable { .. }) | None => None,
        }
    }

    /// The score that it says is left.
    pub(in crate::formats::card) fn score_left(&self) -> Option<i64> {
        self.left.and_then(Cell::number).or(self.is_finish.then_some(0))
    }

    /// The score that its two figures say that it started from.
    pub(in crate::formats::card) fn implied_start(&self) -> Option<i64> {
        Some(self.points()? + self.score_left()?)
    }
}

/// One figure of a visit, or what stands for one.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Cell {
    /// What it says.
    pub mark: Mark,
    /// Where that is written.
    pub span: Span,
}

impl Cell {
    /// The figure, if it is one.
    pub fn number(self) -> Option<i64> {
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
    /// `T20 S5 D16`
    Darts(Darts),
    /// Anything else, such as `1OO`.
    Unreadable {
        /// Whether the figures round it add up with the one that it looks like.
        is_borne_out: bool,
    },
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
