//! Sorting a row's cells into each side's visit.

use super::example;
use super::tree::{Cell, Column, Mark, Row};
use crate::diagnostic::{Code, Diagnostic, Fix, count};
use crate::text::Span;

pub(super) static CODES: &[&Code] = &[&BAD_ROW];

static BAD_ROW: Code = Code::error("card::bad-row", "a row whose cells do not fit the columns")
    .explained(
        "Each side has two cells in a row, scored and left, or none. A row of the words `scored` and `left` \
         above the figures gives another order, or one column a side.",
    )
    .examples(example!(; "180 121 | 60", "121 0 |"), example!(; "180 121 | 60 241", "121 0 |"));

/// A visit as it is written: the cells of one side of a row.
#[derive(Clone, Copy, Debug)]
pub(super) struct Written<'c> {
    pub(super) scored: Option<&'c Cell>,
    pub(super) left: Option<&'c Cell>,
    pub(super) span: Span,
}

impl Written<'_> {
    pub(super) fn cells(&self) -> impl Iterator<Item = &Cell> {
        self.scored.into_iter().chain(self.left)
    }

    pub(super) fn spans_in_order(&self) -> impl Iterator<Item = Span> {
        let mut spans: Vec<Span> = self.cells().map(|cell| cell.span).collect();
        spans.sort();
        spans.into_iter()
    }

    pub(super) fn is_bust(&self) -> bool {
        self.cells().any(|cell| cell.mark == Mark::Bust)
    }

    pub(super) fn has_darts(&self) -> bool {
        matches!(self.scored, Some(Cell { mark: Mark::Darts(_), .. }))
    }

    /// The points, where the cell says so without the rules.
    pub(super) fn points(&self) -> Option<i64> {
        match &self.scored?.mark {
            _ if self.is_bust() => Some(0),
            Mark::Number(points) => Some(*points),
            Mark::Darts(darts) => Some(darts.iter().map(|dart| i64::from(dart.points())).sum()),
            Mark::Nothing | Mark::Bust => Some(0),
            Mark::Unreadable => None,
        }
    }

    pub(super) fn left(&self) -> Option<i64> {
        self.left?.number()
    }

    /// The score that the two figures say the visit started from.
    pub(super) fn implied_start(&self) -> Option<i64> {
        Some(self.points()? + self.left()?)
    }
}

/// What a row holds.
#[derive(Clone, Copy, Debug)]
pub(super) enum Shape<'c> {
    Sides([Option<Written<'c>>; 2]),
    /// One visit, with nothing to show whose: as it reads in each side's columns.
    Half([Written<'c>; 2]),
    Misshapen,
}

/// The order of each side's columns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    sides: [Vec<Column>; 2],
    /// The spreadsheet column in which the last full row started.
    margin: usize,
}

impl Default for Layout {
    fn default() -> Self {
        Self { sides: [vec![Column::Scored, Column::Left], vec![Column::Scored, Column::Left]], margin: 0 }
    }
}

impl Layout {
    /// The layout that a row of column names gives.
    pub(super) fn named(names: &[Column], span: Span) -> Result<Self, Box<Diagnostic>> {
        let sides = match *names {
            [only] => [vec![only], vec![only]],
            [first, second] if first == second => [vec![first], vec![first]],
            [_, _] => [names.to_vec(), names.to_vec()],
            [a, b, c, d] if a != b && c != d => [vec![a, b], vec![c, d]],
            _ => {
                let finding = Diagnostic::new(
                    &BAD_ROW,
                    span,
                    "these names do not give each side a scored column, a left column or both",
                );
                return Err(Box::new(finding.with_help("write `scored left scored left`, `scored left left scored`, `scored scored` or `left left`")));
            }
        };
        Ok(Self { sides, margin: 0 })
    }

    pub(super) fn is_usual(&self) -> bool {
        self.sides == Self::default().sides
    }

    pub(super) fn shape<'c>(&mut self, row: &'c Row) -> Shape<'c> {
        let (cells, width) = (&row.cells[..], self.sides[0].len());
        let split = match (row.bar, cells) {
            (Some(bar), _) => bar,
            (None, [_, _, last]) if stands_alone(last) => 2,
            (None, [first, second, _]) if second.slot > first.slot + 1 => 1,
            (None, [first, second]) if first.mark == Mark::Bust && second.mark == Mark::Bust => 1,
            (None, _) if cells.len() > width => {
                self.margin = cells[0].slot;
                width
            }
            (None, _) if cells[0].slot >= self.margin + width => 0,
            (None, _) => {
                let readings = [0, 1].map(|side| self.visit(side, cells));
                return readings[0]
                    .or(readings[1])
                    .map_or(Shape::Misshapen, |any| Shape::Half(readings.map(|visit| visit.unwrap_or(any))));
            }
        };
        let halves = [&cells[..split], &cells[split..]];
        let visits = [0, 1].map(|side| self.visit(side, halves[side]));
        if (0..2).all(|side| visits[side].is_some() || halves[side].is_empty()) {
            Shape::Sides(visits)
        } else {
            Shape::Misshapen
        }
    }

    fn visit<'c>(&self, side: usize, cells: &'c [Cell]) -> Option<Written<'c>> {
        let span = cells.first()?.span.to(cells.last()?.span);
        let columns = &self.sides[side];
        let cell = |wanted| cells.get(columns.iter().position(|&column| column == wanted)?);
        let visit = match cells {
            _ if cells.len() == columns.len() => {
                Written { scored: cell(Column::Scored), left: cell(Column::Left), span }
            }
            [only] if stands_alone(only) => Written { scored: Some(only), left: None, span },
            _ => return None,
        };
        Some(visit).filter(|visit| !matches!(visit.left, Some(Cell { mark: Mark::Darts(_), .. })))
    }

    pub(super) fn misfit(&self, row: &Row, span: Span) -> Diagnostic {
        let width = self.sides[0].len();
        let message = match row.bar {
            _ if row.cells.len() == 2 * width && row.bar.is_none_or(|bar| bar == width) => {
                "this row has darts where a left figure belongs".to_owned()
            }
            Some(bar) => format!(
                "this row has {} before its `|` and {} after, and a side has {width}",
                count(bar, "cell"),
                row.cells.len() - bar
            ),
            None => format!("this row has {}, and a round has {}", count(row.cells.len(), "cell"), 2 * width),
        };
        Diagnostic::new(&BAD_ROW, span, message).with_help(match width {
            1 => "the column names give each side one column",
            _ => "each side has what it scored and what it had left; for one column a side, put `scored scored` above the rows",
        })
    }
}

/// Whether a cell can only be what was scored, so that the left figure may be left out.
fn stands_alone(cell: &Cell) -> bool {
    matches!(cell.mark, Mark::Nothing | Mark::Bust | Mark::Darts(_)) || cell.darts_used.is_some()
}

pub(super) fn one_column_a_side(first_row: Span) -> Diagnostic {
    Diagnostic::new(&BAD_ROW, first_row, "the rows have one figure a side, and nothing says which it is")
        .with_help("put `scored scored` or `left left` above the first leg")
}

pub(super) fn repeated_row(row: Span, extent: Span) -> Diagnostic {
    Diagnostic::new(&BAD_ROW, row, "this row is a copy of the one before").with_fix(Fix::likely(extent, ""))
}

pub(super) fn reversed_names(row: Span, players: Span) -> Diagnostic {
    Diagnostic::new(&BAD_ROW, row, "these names head the columns in the opposite order to `players`")
        .with_related(players, "the first of these has the first columns")
        .with_help("name the sides in `players` in the order of their columns")
}

pub(super) fn swapped_sides(row: Span, row_before: Span) -> Diagnostic {
    Diagnostic::new(&BAD_ROW, row, "the sides have changed columns since the row before")
        .with_label("each of these visits starts from the other side's score")
        .with_related(row_before, "the row before")
        .with_help("a side keeps its columns for the whole card, whoever opens the leg")
}

/// `names` are those that fit the figures, and `line` is where they belong.
pub(super) fn unnamed_order(first_row: Span, names: &[Column], line: usize) -> Diagnostic {
    let names = Column::names(names);
    Diagnostic::new(&BAD_ROW, first_row, format!("the columns run `{names}`, and nothing says so"))
        .with_help(format!("put `{names}` above the rows, which were read in that order"))
        .with_fix(Fix::likely(Span::at(line), names + "\n"))
}
