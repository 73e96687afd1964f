//! Grouping a card's rows into legs.

use super::layout::{Layout, Shape};
use crate::darts::{Rule, Rules};
use crate::formats::card::ast::{Cell, Entry, Heading, Item, Key, Line, Mark, Role, Row, Value};
use crate::formats::card::fault::{Faults, Ignored, RowFault};

/// A row, and what it holds.
#[derive(Clone, Copy)]
pub(super) struct Round<'c> {
    pub(super) line: &'c Line<'c>,
    pub(super) shape: Shape<'c>,
}

/// A leg as it is written.
pub(super) struct WrittenLeg<'c> {
    pub(super) number: i64,
    /// The heading, or else the first row.
    pub(super) top: &'c Line<'c>,
    /// Whether the line above `top` could not be read.
    pub(super) is_under_prose: bool,
    pub(super) rounds: Vec<Round<'c>>,
    /// The heading of the set that it starts.
    pub(super) set: Option<&'c Heading<'c>>,
    /// The `bull` line below its rows.
    pub(super) bull: Option<&'c Entry>,
}

impl<'c> WrittenLeg<'c> {
    pub(super) fn heading(&self) -> Option<&'c Heading<'c>> {
        if let Item::Heading(heading) = self.top.item() { Some(heading) } else { None }
    }

    pub(super) fn lacks_heading(&self) -> bool {
        self.top.row().is_some()
    }
}

/// `rules` is `None` if the game is in doubt.
pub(super) fn legs<'c>(
    lines: &'c [Line<'c>],
    rules: Option<[Rules; 2]>,
    faults: &mut Faults,
) -> Vec<WrittenLeg<'c>> {
    let layout = unnamed_layout(lines, rules, faults);
    let mut grouping = Grouping {
        legs: Vec::new(),
        layout,
        rules,
        is_under_prose: false,
        set: None,
        lefts: [None; 2],
        faults,
    };
    for line in lines.iter().filter(|line| !line.item().is_empty()) {
        match line.item() {
            Item::Heading(heading) => grouping.heading(line, heading.number.value),
            Item::Set(heading) => grouping.set = Some(heading),
            Item::Entry(entry) if entry.key == Key::Bull && matches!(entry.value, Value::Text(_)) => {
                grouping.bull(entry)
            }
            Item::BadHeading(heading) => {
                grouping.start_leg(line, grouping.next_number());
                if heading.hides_round {
                    grouping.add(Round { line, shape: Shape::Misshapen });
                }
            }
            Item::Columns(columns) => {
                grouping.layout = Layout::named(columns);
                if grouping.layout.is_none() {
                    grouping.faults.add(line.words().span(), RowFault::UnusableColumns);
                }
            }
            Item::Row(row) if !row.cells().is_empty() => grouping.row(line, row),
            _ => {}
        }
        grouping.is_under_prose = matches!(line.item(), Item::Stray | Item::UnknownKey(_));
    }
    grouping.legs
}

struct Grouping<'c, 'f> {
    legs: Vec<WrittenLeg<'c>>,
    /// `None` if there is no telling which column is which.
    layout: Option<Layout>,
    rules: Option<[Rules; 2]>,
    is_under_prose: bool,
    /// A set's heading that no leg has followed yet.
    set: Option<&'c Heading<'c>>,
    /// The last left figure of each side in this leg.
    lefts: [Option<i64>; 2],
    faults: &'f mut Faults,
}

impl<'c> Grouping<'c, '_> {
    fn heading(&mut self, line: &'c Line<'c>, number: i64) {
        let starts = self.starts();
        // A leg's first round may have slipped above its heading.
        if let Some(leg) = self.legs.last_mut().filter(|leg| leg.lacks_heading() && leg.number == number)
            && let [only] = leg.rounds[..]
            && only.shape.finish().is_none()
            && starts.is_some_and(|starts| only.shape.implied_starts() == Some(starts))
        {
            leg.top = line;
            self.swapped(only.line, line);
        } else {
            self.start_leg(line, number);
        }
    }

    fn bull(&mut self, entry: &'c Entry) {
        match self.legs.last_mut().filter(|leg| !leg.rounds.is_empty() && leg.bull.is_none()) {
            Some(leg) => leg.bull = Some(entry),
            None => self.faults.add(entry.value_span, Ignored::Bull),
        }
    }

    /// Whether a row is what a spreadsheet's formulas show where nothing was thrown: below the finish,
    /// or in a leg that has not begun.
    fn is_padding(&self, row: &Row, last: Option<Round<'_>>) -> bool {
        let is_idle = |cell: &Cell| {
            matches!(cell.mark, Mark::Number(0) | Mark::Nothing)
                || self.lefts.contains(&cell.number().or(Some(-1)))
        };
        // A finish there shows that the 0 above it is a slip.
        let is_finish = || {
            let finish = self.layout.and_then(|mut layout| layout.shape(row).finish());
            finish.is_some_and(|visit| visit.points() > Some(0)) && !is_spread_out(row)
        };
        match (last, row.cells()) {
            (Some(_), cells) => {
                self.lefts.contains(&Some(0)) && cells.len() <= 4 && cells.iter().all(is_idle) && !is_finish()
            }
            (None, [first, second]) => {
                !self.legs.is_empty()
                    && is_spread_out(row)
                    && self.layout.is_some_and(|it| it.width() == 2)
                    && [first, second].map(Cell::number) == self.lefts
            }
            (None, _) => false,
        }
    }

    fn row(&mut self, line: &'c Line<'c>, row: &'c Row) {
        let last = self.legs.last().and_then(|leg| leg.rounds.last().copied());
        if self.set.is_some() {
            self.start_leg(line, 1);
            return self.row(line, row);
        } else if self.is_padding(row, last) {
            return;
        }
        let round = Round { line, shape: self.shape(line, row, last) };
        let is_on_bull = self.legs.last().is_some_and(|leg| leg.bull.is_some());
        let starts_afresh = |last: Round<'_>| {
            (last.shape.finish().is_some() || is_on_bull)
                && last.line.words().as_str() != line.words().as_str()
                && self.starts().is_some_and(|it| round.shape.implied_starts() == Some(it))
        };
        if self.legs.is_empty() || last.is_some_and(starts_afresh) {
            self.start_leg(line, self.next_number());
        }
        match &mut self.legs[..] {
            // A leg's last round may have slipped under the next heading.
            [.., before, leg]
                if leg.rounds.is_empty()
                    && !leg.lacks_heading()
                    && finishes(round.shape, before, self.rules) =>
            {
                before.rounds.push(round);
                let heading = leg.top;
                self.swapped(heading, line);
            }
            _ => self.add(round),
        }
    }

    fn shape(&mut self, line: &Line<'_>, row: &'c Row, last: Option<Round<'c>>) -> Shape<'c> {
        let Some(layout) = &mut self.layout else { return Shape::Misshapen };
        let (mut shape, at) = (layout.shape(row), line.words().span());
        if let Shape::Misshapen = shape {
            shape = layout.last_row(row, self.lefts).unwrap_or(shape);
        }
        match (shape, last) {
            (_, None) if self.rules.is_some_and(|rules| only_shows_starts(row, rules)) => {
                Shape::Sides([None; 2])
            }
            // A run of misfits is one mistake about the columns, and a bad cell accounts for a misfit.
            (Shape::Misshapen, Some(Round { shape: Shape::Misshapen, .. })) => shape,
            (Shape::Misshapen, _) if row.is_readable() => {
                self.faults.add(
                    at,
                    RowFault::Misfit { cells: row.cells().len(), bar: row.bar(), width: layout.width() },
                );
                shape
            }
            (_, Some(last)) if changes_sides(last.shape, shape) => {
                self.faults.add(at, RowFault::SidesChanged { row_before: last.line.words().span() });
                Shape::Misshapen
            }
            _ => shape,
        }
    }

    fn start_leg(&mut self, top: &'c Line<'c>, number: i64) {
        let (is_under_prose, set) = (self.is_under_prose, self.set.take());
        self.legs.push(WrittenLeg { number, top, is_under_prose, rounds: Vec::new(), set, bull: None });
        self.lefts = self.starts().map_or([None; 2], |starts| starts.map(Some));
    }

    fn add(&mut self, round: Round<'c>) {
        let Some(leg) = self.legs.last_mut() else { return };
        self.lefts = round.shape.lefts_after(self.lefts);
        match (leg.rounds.last_mut(), round.shape) {
            (Some(last @ Round { shape: Shape::Misshapen, .. }), Shape::Misshapen) => *last = round,
            _ => leg.rounds.push(round),
        }
    }

    fn swapped(&mut self, first: &Line<'_>, second: &Line<'_>) {
        self.faults.add(first.words().span(), RowFault::Swapped([first.text.span(), second.text.span()]));
    }

    fn next_number(&self) -> i64 {
        self.legs.last().map_or(1, |leg| leg.number + 1)
    }

    fn starts(&self) -> Option<[i64; 2]> {
        self.rules.map(|rules| rules.map(|rules| rules.start.into()))
    }
}

/// Whether `row` holds the finish that `leg` lacks, and could not be a leg by itself.
fn finishes(row: Shape<'_>, leg: &WrittenLeg<'_>, rules: Option<[Rules; 2]>) -> bool {
    let (Some(from), Some(last)) = (row.finish().and_then(|it| it.implied_start()), leg.rounds.last()) else {
        return false;
    };
    last.shape.finish().is_none()
        && last.shape.visits().any(|visit| visit.left() == Some(from))
        && rules.is_some_and(|rules| rules.iter().all(|rules| i64::from(rules.start) != from))
}

/// Whether each visit of `row` starts from the score that the other side was left on.
fn changes_sides(last: Shape<'_>, row: Shape<'_>) -> bool {
    let Shape::Sides([Some(first), Some(second)]) = last else { return false };
    let lefts = [second.left(), first.left()];
    lefts[0] != lefts[1] && row.implied_starts().is_some_and(|starts| starts.map(Some) == lefts)
}

/// Whether a row is two cells with an empty one between them.
fn is_spread_out(row: &Row) -> bool {
    matches!(row.cells(), [first, second] if second.slot > first.slot + 1)
}

/// Whether a leg's first row is the starting scores, as a chalkboard has them. Under an in rule
/// and with one column a side, it could as well be a round in which nobody opened.
fn only_shows_starts(row: &Row, rules: [Rules; 2]) -> bool {
    row.cells().iter().map(Cell::number).eq(rules.map(|rules| Some(rules.start.into())))
        && rules[0].start > 180
        && (is_spread_out(row) || rules[0].opening == Rule::Straight)
}

/// The layout of rows that have no column names above them. Any but the usual one is a fault.
fn unnamed_layout(lines: &[Line<'_>], rules: Option<[Rules; 2]>, faults: &mut Faults) -> Option<Layout> {
    let mut table = lines.iter().filter(|line| matches!(line.item(), Item::Row(_) | Item::Columns(_)));
    let whole_table = table.clone();
    let (Some(first), Some(second)) = (table.next(), table.next()) else { return Some(Layout::default()) };
    if rules.is_some_and(|rules| whole_table.clone().all(|line| has_one_figure_a_side(line, rules))) {
        faults.add(first.words().span(), RowFault::OneFigureASide);
        return None;
    }
    let Some(roles) = unusual_order(first, second) else { return Some(Layout::default()) };
    faults.add(first.words().span(), RowFault::UnnamedOrder { roles, line: first.extent().start });
    Layout::of(&roles)
}

/// Whether a line is a row of two cells at most, which are not one side's first visit.
fn has_one_figure_a_side(line: &Line<'_>, rules: [Rules; 2]) -> bool {
    line.row().filter(|row| row.cells().len() <= 2).is_some_and(|row| {
        let sum: i64 = row.cells().iter().filter_map(Cell::number).sum();
        row.cells().len() < 2
            || row.bar() == Some(1)
            || rules.iter().all(|rules| i64::from(rules.start) != sum)
    })
}

/// The order of the columns, if the first two rounds show a side's left figure before its score.
fn unusual_order(first: &Line<'_>, second: &Line<'_>) -> Option<[Role; 4]> {
    let figures = |line: &Line<'_>| match line.row()?.cells() {
        [a, b, c, d] => Some([a.number()?, b.number()?, c.number()?, d.number()?]),
        _ => None,
    };
    let (first, second) = (figures(first)?, figures(second)?);
    let is_left_first = [0, 2].map(|at| second[at] > 180 && second[at] + second[at + 1] == first[at]);
    let role = |column: usize| {
        if is_left_first[column / 2] == column.is_multiple_of(2) { Role::Left } else { Role::Scored }
    };
    is_left_first.contains(&true).then(|| std::array::from_fn(role))
}
