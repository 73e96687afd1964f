//! Rows of figures, and the row that names their columns.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case, take_while};
use nom::character::complete::char;
use nom::combinator::{consumed, eof, iterator, map_opt, opt, peek, rest, value, verify};
use nom::multi::{many1, separated_list1};
use nom::sequence::{delimited, preceded, terminated};

use crate::formats::card::ast::{Cell, Column, Darts, Mark, Role, Row};
use crate::formats::throws::grammar::throw;
use crate::toolkit::rows::{self, Delimiter, Field};
use crate::toolkit::token::{Figure, figure, is_eol, is_padding, number, spaces, whole};
use crate::toolkit::{Fragment, Parsed, Production, Unreadable, ended, recover};

/// `columns = *row-padding column *(1*row-padding column) *row-padding`, as the whole of `input`.
/// In a CSV row that names two columns of figures, other cells may hold anything.
pub fn columns(input: Fragment<'_>) -> Parsed<'_, Vec<Column>> {
    let in_cells = fields.map(|fields| {
        let named = (0..).zip(fields).filter(|(_, field)| !field.text.is_empty());
        let column = |(slot, field): (u32, Field<'_>)| Column {
            role: Role::NAMES.field(field.text).unwrap_or(Role::Other),
            slot,
        };
        named.map(column).collect::<Vec<_>>()
    });
    let in_words = terminated(many1(preceded(row_padding, column)), (row_padding, eof))
        .map(|roles| (0..).zip(roles).map(|(slot, role)| Column { role, slot }).collect::<Vec<_>>());
    let read = |columns: &[Column]| columns.iter().filter(|column| column.role != Role::Other).count();

    let words = whole(verify(in_words, |columns: &[Column]| (1..=4).contains(&read(columns))), input);
    // Cells say more than words do, since they show the columns that have no name.
    let is_as_words = |columns: &[Column]| words.as_ref().is_none_or(|words| read(words) == read(columns));
    let cells =
        verify(in_cells, |columns: &[Column]| (2..=4).contains(&read(columns)) && is_as_words(columns));
    alt((cells, map_opt(rest, |_| words.clone()))).parse(input)
}

/// `column = "scored" / "score" / "left" / "remaining" / "to" 1*space "go" / other-column`
fn column(input: Fragment<'_>) -> Parsed<'_, Role> {
    ended(Role::NAMES.name(), is_row_padding).parse(input)
}

/// `row = *row-padding cell *(1*row-padding cell) *row-padding`. A word that is no cell is kept as
/// an unreadable one, so this reads any line.
pub fn row(input: Fragment<'_>) -> Parsed<'_, Row> {
    let (rest, fields) = fields(input)?;
    let (mut cells, mut bars) = (Vec::new(), Vec::new());
    for (slot, field) in (0..).zip(fields) {
        for token in iterator(field.raw, bar_or_cell) {
            match token {
                Some(cell) => cells.push(Cell { slot, ..cell }),
                None => bars.push(cells.len()),
            }
        }
    }
    let bar = if let [only] = bars[..] { only.try_into().ok() } else { None };
    Ok((rest, Row { all: cells.into(), ignored: 0, bar }))
}

/// The cells of a line that is CSV. A typed line is one.
pub(super) fn fields(input: Fragment<'_>) -> Parsed<'_, Vec<Field<'_>>> {
    rows::row(Delimiter::of(input).unwrap_or(Delimiter::Comma)).parse(input)
}

/// The next cell, or `None` for a `|`.
fn bar_or_cell(input: Fragment<'_>) -> Parsed<'_, Option<Cell>> {
    let unreadable = |Unreadable(text)| Cell {
        mark: Mark::Unreadable,
        span: Fragment::span(text),
        darts_used: None,
        slot: 0,
    };
    let cell = recover(cell, is_row_padding).map(|cell| Some(cell.unwrap_or_else(unreadable)));
    preceded(take_while(|c| is_padding(c) || is_eol(c)), alt((value(None, char('|')), cell))).parse(input)
}

/// `cell = (darts / ["-"] number / nothing / "bust") *"!" [darts-used]`
pub fn cell(input: Fragment<'_>) -> Parsed<'_, Cell> {
    alt((
        // A lone `20` is a figure, though it is a dart too.
        cell_of(preceded(peek((throw, plus)), darts)),
        cell_of(signed_number),
        cell_of(nothing),
        cell_of(value(Mark::Bust, tag_no_case("bust"))),
        cell_of(darts),
    ))
    .parse(input)
}

fn cell_of<'a>(mark: impl Production<'a, Mark>) -> impl Production<'a, Cell> {
    let cheered = consumed(terminated(mark, take_while(|c| c == '!')));
    ended((cheered, opt(darts_used)), is_row_padding).map(|((text, mark), darts_used)| Cell {
        mark,
        span: text.span(),
        darts_used: darts_used.map(Box::new),
        slot: 0,
    })
}

/// `darts-used = *space "(" number ")"`
fn darts_used(input: Fragment<'_>) -> Parsed<'_, Figure> {
    delimited((spaces, char('(')), figure(number), char(')')).parse(input)
}

/// `darts = throw *(plus throw)`
fn darts(input: Fragment<'_>) -> Parsed<'_, Mark> {
    separated_list1(plus, throw).map(|darts| Mark::Darts(Darts::new(&darts))).parse(input)
}

/// `plus = *space "+" *space`
fn plus(input: Fragment<'_>) -> Parsed<'_, char> {
    delimited(spaces, char('+'), spaces).parse(input)
}

/// `["-"] number`
fn signed_number(input: Fragment<'_>) -> Parsed<'_, Mark> {
    let sign = opt(char('-')).map(|minus| if minus.is_some() { -1 } else { 1 });
    (sign, number).map(|(sign, size)| Mark::Number(sign * size.cast_signed())).parse(input)
}

/// `nothing = "-" / %x2013 / "NS"`
fn nothing(input: Fragment<'_>) -> Parsed<'_, Mark> {
    value(Mark::Nothing, alt((tag("-"), tag("–"), tag_no_case("ns")))).parse(input)
}

/// `*row-padding`
pub(crate) fn row_padding(input: Fragment<'_>) -> Parsed<'_, Fragment<'_>> {
    take_while(is_row_padding)(input)
}

/// `row-padding = padding / "|"`
pub(crate) fn is_row_padding(c: char) -> bool {
    c == '|' || is_padding(c)
}
