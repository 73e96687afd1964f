//! Grouping a card's rows into legs.

use super::columns::{Layout, Shape, Written, one_column_a_side, repeated_row, swapped_sides, unnamed_order};
use super::example;
use super::header::Header;
use super::leg::Draft;
use super::tree::{Card, Cell, Column, Heading, Item, Line, Mark, Row};
use crate::darts::{Rule, Rules};
use crate::diagnostic::{Code, Diagnostic, Fix};
use crate::text::Span;
use crate::toolkit::{cells, content};

pub(super) static CODES: &[&Code] = &[&MISSING_HEADING];

static MISSING_HEADING: Code = Code::error("card::missing-heading", "a new leg with no `leg` line above it")
    .explained("After a finish, the scores start again from the top, so a heading was left out. The rows are followed as a leg of their own.")
    .examples(
        example!(; "180 121 | 60 241", "121 0 |", "60 241 | 180 121", "| 121 0"),
        example!(; "180 121 | 60 241", "121 0 |", "leg 2", "60 241 | 180 121", "| 121 0"),
    );

pub(super) fn drafts<'c>(
    card: &'c Card<'c>,
    header: &Header,
    found: &mut Vec<Diagnostic>,
) -> Vec<(Option<Heading<'c>>, Draft<'c>)> {
    let (mut drafts, mut layout) = (Vec::<(Option<Heading<'c>>, Draft<'c>)>::new(), Some(Layout::default()));
    if let Some(first_row) = header.rules.and_then(|rules| lacks_column_names(card, rules)) {
        found.push(one_column_a_side(first_row));
        layout = None;
    }
    if let Some((first_row, names)) = unusual_order(card) {
        let span = content(first_row.text).span();
        found.push(unnamed_order(span, &names, first_row.extent.start));
        layout = Layout::named(&names, span).ok();
    }
    let mut last_row = "";
    for line in &card.lines {
        let (text, next) = (content(line.text), drafts.last().map_or(1, |(_, draft)| draft.number + 1));
        let span = text.span();
        let draft = |number| Draft { number, heading: span, rows: Vec::new() };
        match &line.item {
            Item::Heading(heading) => {
                let mut draft = draft(heading.number.map_or(next, |number| number.value));
                // A round on the heading's own line has not been read.
                if heading.number.is_none()
                    && cells(text).filter(|cell| cell.text.bytes()[0].is_ascii_digit()).nth(2).is_some()
                {
                    draft.rows.push((span, Shape::Misshapen));
                }
                drafts.push((Some(*heading), draft));
            }
            Item::Columns(names) => {
                layout = Layout::named(names, span).map_err(|finding| found.push(*finding)).ok()
            }
            Item::Row(row) => {
                let mut shape = layout.as_mut().map_or(Shape::Misshapen, |layout| layout.shape(row));
                let (last_span, last) =
                    drafts.last().and_then(|(_, draft)| draft.rows.last().copied()).unzip();
                let is_copy = std::mem::replace(&mut last_row, text.as_str()) == text.as_str();
                if last.is_none() && header.rules.is_some_and(|rules| only_shows_starts(row, rules)) {
                    shape = Shape::Sides([None, None]);
                } else if last.is_some() && is_copy && implied_starts(shape).is_some() && has_points(shape) {
                    found.push(repeated_row(span, line.extent));
                    shape = Shape::Sides([None, None]);
                }
                // A run of misfits is one mistake about the columns, and a bad cell accounts for a misfit.
                let is_explained = matches!(last, Some(Shape::Misshapen))
                    || row.cells.iter().any(|cell| cell.mark == Mark::Unreadable);
                if let (Shape::Misshapen, Some(layout), false) = (shape, &layout, is_explained) {
                    found.push(layout.misfit(row, span));
                } else if let Some((before, _)) =
                    last_span.zip(last).filter(|&(_, last)| changes_sides(last, shape))
                {
                    found.push(swapped_sides(span, before));
                    shape = Shape::Misshapen;
                }
                if last.zip(header.rules).is_some_and(|(last, rules)| starts_afresh(last, shape, rules)) {
                    let finding = Diagnostic::new(
                        &MISSING_HEADING,
                        span,
                        format!("leg {next} starts here, without a heading"),
                    );
                    found.push(
                        finding.with_fix(Fix::safe(Span::at(line.extent.start), format!("leg {next}\n"))),
                    );
                    drafts.push((None, draft(next)));
                } else if drafts.is_empty() {
                    drafts.push((None, draft(1)));
                }
                if let Some((_, draft)) = drafts.last_mut() {
                    draft.rows.push((span, shape));
                }
            }
            _ => {}
        }
    }
    drafts
}

/// The first row, if the card has two figures a row that are not one side's, and does not say so.
fn lacks_column_names(card: &Card<'_>, rules: [Rules; 2]) -> Option<Span> {
    let mut rows = Vec::new();
    for line in &card.lines {
        match &line.item {
            Item::Row(row) if row.cells.len() <= 2 => rows.push((content(line.text).span(), row)),
            Item::Row(_) | Item::Columns(_) => return None,
            _ => {}
        }
    }
    let is_a_first_visit = |row: &Row| {
        let sum: i64 = row.cells.iter().filter_map(|cell| cell.number()).sum();
        row.cells.len() == 2 && row.bar != Some(1) && rules.iter().any(|rules| i64::from(rules.start) == sum)
    };
    (rows.len() > 1 && !rows.iter().any(|(_, row)| is_a_first_visit(row))).then(|| rows[0].0)
}

/// The first row and the order of the columns, if the card has no column names and its first two
/// rounds show a side's left figure before its score.
fn unusual_order<'c>(card: &'c Card<'c>) -> Option<(&'c Line<'c>, Vec<Column>)> {
    let mut rows = card.lines.iter().filter(|line| matches!(line.item, Item::Row(_) | Item::Columns(_)));
    let figures = |line: &Line<'_>| match &line.item {
        Item::Row(row) if row.cells.len() == 4 => {
            row.cells.iter().map(Cell::number).collect::<Option<Vec<i64>>>()
        }
        _ => None,
    };
    let first_row = rows.next()?;
    let (first, second) = (figures(first_row)?, figures(rows.next()?)?);
    let is_left_first = [0, 2].map(|at| second[at] > 180 && second[at] + second[at + 1] == first[at]);
    let order = |is_left_first| {
        if is_left_first { [Column::Left, Column::Scored] } else { [Column::Scored, Column::Left] }
    };
    is_left_first.contains(&true).then(|| (first_row, is_left_first.map(order).concat()))
}

/// Whether each visit of `row` starts from the score that the other side was left on.
fn changes_sides(last: Shape<'_>, row: Shape<'_>) -> bool {
    let Shape::Sides([Some(first), Some(second)]) = last else { return false };
    let lefts = [second.left(), first.left()];
    lefts[0] != lefts[1] && implied_starts(row).is_some_and(|starts| starts.map(Some) == lefts)
}

/// Whether a leg's first row is the starting scores, as a chalkboard has them. Under an in rule
/// and with one column a side, it could as well be a round in which nobody opened.
fn only_shows_starts(row: &Row, rules: [Rules; 2]) -> bool {
    let is_spread_out = row.cells.len() == 2 && row.cells[1].slot > row.cells[0].slot + 1;
    row.cells.iter().map(|cell| cell.number()).eq(rules.map(|rules| Some(rules.start.into())))
        && rules[0].start > 180
        && (is_spread_out || rules[0].opening == Rule::Straight)
}

fn has_points(row: Shape<'_>) -> bool {
    matches!(row, Shape::Sides(sides) if sides.iter().flatten().any(|visit| !visit.has_darts() && visit.points() != Some(0)))
}

/// Whether `row` starts from the top, straight after a finish.
fn starts_afresh(last: Shape<'_>, row: Shape<'_>, rules: [Rules; 2]) -> bool {
    let finishes = |visit: &Written<'_>| visit.left() == Some(0);
    let has_finish = match last {
        Shape::Sides(sides) => sides.iter().flatten().any(finishes),
        Shape::Half(readings) => readings.iter().any(finishes),
        Shape::Misshapen => false,
    };
    has_finish && implied_starts(row) == Some(rules.map(|rules| rules.start.into()))
}

pub(super) fn implied_starts(row: Shape<'_>) -> Option<[i64; 2]> {
    let Shape::Sides([Some(first), Some(second)]) = row else { return None };
    Some([first.implied_start()?, second.implied_start()?])
}
