//! Sorting a row's cells into each side's visit.

use crate::formats::card::ast::{Cell, Column, Mark, Role, Row};
use crate::text::Span;

/// A visit as it is written: the cells of one side of a row. It has at least one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Written<'c> {
    pub(super) scored: Option<&'c Cell>,
    pub(super) left: Option<&'c Cell>,
}

impl<'c> Written<'c> {
    pub(super) fn cells(self) -> impl Iterator<Item = &'c Cell> {
        self.scored.into_iter().chain(self.left)
    }

    pub(super) fn span(self) -> Span {
        let cover = |a: Span, b: Span| Span::new(a.start.min(b.start), a.end.max(b.end));
        self.cells().map(|cell| cell.span).reduce(cover).unwrap_or_default()
    }

    pub(super) fn is_bust(self) -> bool {
        self.cells().any(|cell| cell.mark == Mark::Bust)
    }

    pub(super) fn has_darts(self) -> bool {
        matches!(self.scored, Some(Cell { mark: Mark::Darts(_), .. }))
    }

    /// The points, where the cell says so without the rules.
    pub(super) fn points(self) -> Option<i64> {
        match self.scored?.mark {
            _ if self.is_bust() => Some(0),
            Mark::Number(points) => Some(points.into()),
            Mark::Darts(darts) => Some(darts.thrown().iter().map(|dart| i64::from(dart.points())).sum()),
            Mark::Nothing | Mark::Bust => Some(0),
            Mark::Finish | Mark::Unreadable => None,
        }
    }

    pub(super) fn left(self) -> Option<i64> {
        let is_finish = self.cells().any(|cell| cell.mark == Mark::Finish);
        self.left.and_then(Cell::number).or(is_finish.then_some(0))
    }

    pub(super) fn stands(self) -> bool {
        self.cells().any(|cell| cell.stands)
    }

    /// The score that the two figures say the visit started from.
    pub(super) fn implied_start(self) -> Option<i64> {
        Some(self.points()? + self.left()?)
    }
}

/// What a row holds.
#[derive(Clone, Copy, Debug)]
pub(super) enum Shape<'c> {
    Sides([Option<Written<'c>>; 2]),
    /// One visit, with nothing to show whose: as it reads in each side's columns.
    Half([Written<'c>; 2]),
    /// Cells that cannot be sorted.
    Misshapen,
    /// A row that is not on the card.
    Missing,
}

impl<'c> Shape<'c> {
    /// Its visits, in every way that they can be read.
    pub(super) fn visits(self) -> impl Iterator<Item = Written<'c>> {
        let visits = match self {
            Self::Sides(sides) => sides,
            Self::Half(readings) => readings.map(Some),
            Self::Misshapen | Self::Missing => [None; 2],
        };
        visits.into_iter().flatten()
    }

    pub(super) fn finish(self) -> Option<Written<'c>> {
        self.visits().find(|visit| visit.left() == Some(0))
    }

    /// Each side's score after this row, as far as its figures show that.
    pub(super) fn lefts_after(self, before: [Option<i64>; 2]) -> [Option<i64>; 2] {
        let after =
            |side: usize, visit: Written<'_>| visit.left().or_else(|| Some(before[side]? - visit.points()?));
        [0, 1].map(|side| match self {
            Self::Sides(sides) => sides[side].map_or(before[side], |visit| after(side, visit)),
            Self::Half(readings) if readings[side].points() == before[side] && before[0] != before[1] => {
                Some(0)
            }
            Self::Half(readings) if side == 0 && before[0] == before[1] => after(side, readings[side]),
            _ => before[side],
        })
    }

    /// The score that each side started the round from, by its own figures.
    pub(super) fn implied_starts(self) -> Option<[i64; 2]> {
        let Self::Sides([Some(first), Some(second)]) = self else { return None };
        Some([first.implied_start()?, second.implied_start()?])
    }
}

const USUAL: &[Role] = &[Role::Scored, Role::Left];
const REVERSED: &[Role] = &[Role::Left, Role::Scored];

/// The order of each side's columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    sides: [&'static [Role]; 2],
    /// Whether both sides' figures of one kind come before those of the other.
    is_interleaved: bool,
    /// The spreadsheet column in which the last full row started.
    margin: u32,
}

impl Default for Layout {
    fn default() -> Self {
        Self { sides: [USUAL; 2], is_interleaved: false, margin: 0 }
    }
}

impl Layout {
    /// The layout that a row of column names gives, if it gives one.
    pub(crate) fn named(columns: &[Column]) -> Option<Self> {
        let roles = columns.iter().map(|column| column.role).filter(|&role| role.is_of_visit());
        Self::of(&roles.collect::<Vec<_>>())
    }

    pub(super) fn of(roles: &[Role]) -> Option<Self> {
        let starting_with = |role| if role == Role::Scored { USUAL } else { REVERSED };
        let (sides, is_interleaved) = match *roles {
            [only] => ([&starting_with(only)[..1]; 2], false),
            [first, second] if first == second => ([&starting_with(first)[..1]; 2], false),
            [first, _] => ([starting_with(first); 2], false),
            [a, b, c, d] if a != b && c != d => ([a, c].map(starting_with), false),
            [a, b, c, d] if a == b && c == d && a != c => ([starting_with(a); 2], true),
            _ => return None,
        };
        Some(Self { sides, is_interleaved, margin: 0 })
    }

    /// How many columns a side has.
    pub(super) fn width(&self) -> usize {
        self.sides[0].len()
    }

    pub(super) fn shape<'c>(&mut self, row: &'c Row) -> Shape<'c> {
        let (cells, width) = (row.cells(), self.width());
        if self.is_interleaved {
            return self.interleaved(cells);
        }
        let split = match (row.bar(), cells) {
            (Some(bar), _) => bar,
            (None, [_, _, last]) if stands_alone(last) => 2,
            (None, [first, second, _]) if second.slot > first.slot + 1 => 1,
            (None, [first, second]) if first.mark == Mark::Bust && second.mark == Mark::Bust => 1,
            (None, [first, ..]) if cells.len() > width => {
                self.margin = first.slot;
                width
            }
            (None, [first, ..]) if first.slot >= self.margin + width as u32 => 0,
            (None, _) => return self.half(cells),
        };
        let halves = [&cells[..split], &cells[split..]];
        let visits = [0, 1].map(|side| self.visit(side, halves[side]));
        let is_sorted = (0..2).all(|side| visits[side].is_some() || halves[side].is_empty());
        if is_sorted { Shape::Sides(visits) } else { Shape::Misshapen }
    }

    /// The shape of a last row in which one side has only a figure that it was left on, as `lefts` has
    /// them. That is its finish, unless the other side finishes and a formula has carried it down.
    pub(super) fn last_row<'c>(&self, row: &'c Row, lefts: [Option<i64>; 2]) -> Option<Shape<'c>> {
        let cells = row.cells();
        let is_left = |side: usize, cell: &Cell| cell.number().is_some() && cell.number() == lefts[side];
        let finish = |cell| Written { scored: Some(cell), left: None };
        let (side, lone, others) = match (row.bar(), cells) {
            _ if self.is_interleaved => return None,
            (None, [only]) if only.slot == self.margin && is_left(0, only) && is_left(1, only) => {
                return Some(Shape::Half([finish(only); 2]));
            }
            (None, [only]) => (usize::from(only.slot > self.margin + 1 || !is_left(0, only)), only, &[][..]),
            (Some(1), [lone, others @ ..]) => (0, lone, others),
            (None, [lone, second, third])
                if lone.slot != self.margin
                    || second.slot > lone.slot + 1
                    || (third.is_out() && is_left(0, lone)) =>
            {
                (0, lone, &cells[1..])
            }
            (_, [others @ .., lone]) if row.bar().is_none_or(|bar| bar == others.len()) => (1, lone, others),
            _ => return None,
        };
        let mut sides = [None; 2];
        if !others.is_empty() {
            sides[1 - side] = Some(self.visit(1 - side, others)?);
        }
        let is_carried = sides[1 - side].is_some_and(|other| other.left() == Some(0));
        let scored_slot = self.margin + 2 * side as u32 + u32::from(self.sides[side] == REVERSED);
        let is_scored = row.bar().is_some() || lone.slot == 0 || lone.slot == scored_slot;
        sides[side] = (!is_carried).then_some(finish(lone));
        (is_left(side, lone) && (is_carried || is_scored)).then_some(Shape::Sides(sides))
    }

    fn interleaved<'c>(&mut self, cells: &'c [Cell]) -> Shape<'c> {
        match cells {
            [a, b, c, d] => {
                self.margin = a.slot;
                let visits = [self.visit(0, [a, c]), self.visit(1, [b, d])];
                if visits.iter().all(Option::is_some) { Shape::Sides(visits) } else { Shape::Misshapen }
            }
            [first, _] if first.slot > self.margin => {
                self.visit(1, cells).map_or(Shape::Misshapen, |visit| Shape::Sides([None, Some(visit)]))
            }
            _ => self.half(cells),
        }
    }

    fn half<'c>(&self, cells: &'c [Cell]) -> Shape<'c> {
        let readings = [0, 1].map(|side| self.visit(side, cells));
        let any = readings[0].or(readings[1]);
        any.map_or(Shape::Misshapen, |any| Shape::Half(readings.map(|visit| visit.unwrap_or(any))))
    }

    fn visit<'c>(&self, side: usize, cells: impl IntoIterator<Item = &'c Cell>) -> Option<Written<'c>> {
        let mut cells = cells.into_iter();
        let (first, second, third) = (cells.next()?, cells.next(), cells.next());
        let (scored, left) = match (self.sides[side], second, third) {
            ([Role::Scored, _], Some(second), None) => (Some(first), Some(second)),
            ([_, _], Some(second), None) => (Some(second), Some(first)),
            ([Role::Left], None, _) => (None, Some(first)),
            (roles, None, _) if roles.len() == 1 || stands_alone(first) => (Some(first), None),
            _ => return None,
        };
        (!matches!(left, Some(Cell { mark: Mark::Darts(_), .. }))).then_some(Written { scored, left })
    }
}

/// Whether a cell can only be what was scored, so that the left figure may be left out.
fn stands_alone(cell: &Cell) -> bool {
    matches!(cell.mark, Mark::Nothing | Mark::Bust | Mark::Finish | Mark::Darts(_))
        || cell.darts_used.is_some()
}
