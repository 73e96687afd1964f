//! Finding a heading, and what each column holds by its name and by the first rows below it.

use super::cells::heads;
use super::owners::assign_sides;
use super::{Head, Heading};
use crate::paper::ast::Kind;
use crate::paper::item::Item;
use crate::paper::line::{ItemLine, LineKind};
use crate::paper::names::Name;
use crate::paper::naming::NamingStyle;
use crate::paper::vocabulary::{Column, Cue, DARTS_A_VISIT, Term};

/// How many lines below a heading are looked at to tell what its columns hold.
const ROWS_SAMPLED: usize = 6;
/// A cell with this many items may be a long heading, though it has several figures.
const LONG_CELL: usize = 6;

/// The heading that is at `index`, if that line names some columns and has figures below it.
pub(super) fn heading<'a, T: Term>(lines: &[ItemLine<'a, T>], index: usize) -> Option<Heading<'a>> {
    let line = lines.get(index).filter(|line| matches!(line.kind, LineKind::Text | LineKind::Comment))?;
    let is_row = |line: &&ItemLine<'a, T>| {
        line.is_text() && !line.items.is_empty() && (line.period.is_none() || line.scores() > 0)
    };
    let below = || lines[index + 1..].iter().take(ROWS_SAMPLED).filter(is_row);
    let first_row = below().next().filter(|row| row.scores() > 0 && !is_turn(line, lines[..index].last()))?;
    let mut heads = heads(line, first_row)?;
    let known = heads.iter().filter(|head| head.column.is_some()).count();
    if heads.len() < 2 || known <= usize::from(line.kind == LineKind::Comment) {
        return None;
    }
    // `#` heads the counter, and is no item.
    if line.delimiter.is_none() && line.kind == LineKind::Comment {
        heads.iter_mut().for_each(|head| head.cell += 1);
        heads.insert(0, Head { cell: 0, column: Some(Column::Counter), name: None, side: None });
    }
    let sample = Sample { line, rows: below().collect() };
    let columns = Vec::from_iter(heads.iter().map(|head| sample.column(head, &heads)));
    heads.iter_mut().zip(columns).for_each(|(head, column)| head.column = column);
    if heads[0].column == Some(Column::Counter) && heads[0].cell == 0 && sample.lacks_first_cell() {
        heads.remove(0);
        heads.iter_mut().for_each(|head| head.cell -= 1);
    }
    for head in heads.iter_mut().filter(|head| head.column.is_none() && !sample.has_scores(head)) {
        head.column = Some(Column::Ignored);
    }
    let names = assign_sides(&mut heads, names_above(&lines[..index]).filter(|_| line.delimiter.is_some()));
    Some(Heading { line: index, heads, delimiter: line.delimiter, names })
}

/// Whether a line is a turn that has the words of a heading: `NO 4   GO 6`, or `scores 15, leaves 5`.
fn is_turn<T: Term>(line: &ItemLine<'_, T>, above: Option<&ItemLine<'_, T>>) -> bool {
    let has_scores = line.scores() > 0;
    let is_like_above = has_scores
        && above.is_some_and(|above| {
            above.scores() > 0
                && above.period.is_none()
                && above.items.len() > 1
                // A title fills one cell of a spreadsheet's row.
                && (above.delimiter.is_none() || above.cells().count() > 1)
                && above.delimiter == line.delimiter
        })
        && line.items.iter().any(|item| item.number().is_some() || item.kind == Kind::Code);
    let has_two_figures =
        |cell: &[Item<'_, T>]| cell.iter().filter_map(Item::number).count() > 1 && cell.len() < LONG_CELL;
    is_like_above
        || line.cells().any(has_two_figures)
        || (has_scores && line.is_prose() && (T::PLAYS_WORDS || line.cells().count() < 3))
        || line.items.iter().any(|item| item.sign.is_some() && item.number().is_some())
}

fn is_error<T: Term>(item: &Item<'_, T>) -> bool {
    item.text.as_str().starts_with('#') || item.has_cue(Cue::Missing)
}

/// The names on the last of some `lines`, each with its cell, if they stand over the heading's columns.
fn names_above<'a, T: Term>(lines: &[ItemLine<'a, T>]) -> Option<Vec<(usize, Name<'a>)>> {
    let line =
        lines.iter().rev().take(2).find(|line| line.kind != LineKind::Rule).filter(|line| line.is_text())?;
    let naming = line.bare_namings().into_iter().find(|naming| naming.style == NamingStyle::Row)?;
    Some(naming.names.into_iter().map(|name| (line.items_in(name.text)[0].cell, name)).collect())
}

/// A heading's line and its first rows, of which there is at least one.
struct Sample<'s, 'a, T> {
    line: &'s ItemLine<'a, T>,
    rows: Vec<&'s ItemLine<'a, T>>,
}

impl<'a, T: Term> Sample<'_, 'a, T> {
    /// What a column holds, where the other `heads` or the rows say more than its name.
    fn column(&self, head: &Head<'a>, heads: &[Head<'a>]) -> Option<Column> {
        let count = |column| heads.iter().filter(|head| head.column == Some(column)).count();
        let is_beside = |cue| heads.iter().any(|head| self.says(head, cue));
        let first = || self.cells(head, 1);
        Some(match head.column {
            // With a column for each turn, the first holds the players, whatever it is called.
            None | Some(Column::Play)
                if head.cell == 0
                    // More numbered columns than a visit has darts are a column for each turn.
                    && count(Column::Play) > DARTS_A_VISIT
                    && count(Column::Score) == 0
                    && self.rows[0].items[0].is_plain_word() =>
            {
                Column::Player
            }
            _ if self.says(head, Cue::Team) && !self.says(head, Cue::Player) && is_beside(Cue::Player) => {
                Column::Ignored
            }
            // A column of nothing but a spreadsheet's errors is somebody's broken formula.
            _ if self.rows.len() > 2
                && first().next().is_some()
                && self.cells(head, ROWS_SAMPLED).all(is_error) =>
            {
                Column::Ignored
            }
            // It counts the darts of a log.
            Some(Column::Play)
                if self.cells(head, ROWS_SAMPLED).map(Item::number).take(4).eq([1, 2, 3, 1].map(Some)) =>
            {
                Column::Ignored
            }
            // It says which game is played.
            Some(Column::Period)
                if self.says(head, Cue::Game)
                    && (is_beside(Cue::Leg) || first().any(|item| item.is_one_of("darts scrabble"))) =>
            {
                Column::Ignored
            }
            // A figure under `Letters` only counts them.
            Some(Column::Rack)
                if count(Column::Play) < 2
                    && first().any(|item| item.sign.is_none() && item.number().is_some()) =>
            {
                Column::Ignored
            }
            // A `go` for each side holds its score, unless the figures count from 1.
            Some(Column::Counter)
                if count(Column::Counter) > 1
                    && self.rows[0].items.iter().all(|item| item.number() != Some(1)) =>
            {
                Column::Score
            }
            column => column?,
        })
    }

    fn says(&self, head: &Head<'a>, cue: Cue) -> bool {
        self.line.items.iter().any(|item| item.cell == head.cell && item.has_cue(cue))
    }

    /// The items in a column on its first few `rows`. Without a delimiter, none is known to be in it.
    fn cells(&self, head: &Head<'a>, rows: usize) -> impl Iterator<Item = &Item<'a, T>> {
        let rows = self.rows.iter().take(if self.line.delimiter.is_some() { rows } else { 0 });
        rows.flat_map(|row| &row.items).filter(|item| item.cell == head.cell)
    }

    fn has_scores(&self, head: &Head<'a>) -> bool {
        self.line.delimiter.is_none()
            || self
                .cells(head, ROWS_SAMPLED)
                .any(|item| item.is_score() || (T::PLAYS_WORDS && item.is_word()))
    }

    /// Whether the turns were left unnumbered, so that the rows are a cell short and start with a score.
    fn lacks_first_cell(&self) -> bool {
        let (line, row) = (self.line, self.rows[0]);
        line.delimiter.is_some()
            && row.delimiter == line.delimiter
            && row.delimiters + 1 == line.delimiters
            && row.items[0].cell == 0
            && row.items[0].number() > Some(3)
    }
}
