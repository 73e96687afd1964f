//! Rows of figures, and the row that names their columns.

use memchr::memchr3;
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case, take_while};
use nom::character::complete::{anychar, char, one_of};
use nom::combinator::{consumed, iterator, map_opt, not, opt, peek, rest, value, verify};
use nom::multi::{many1, separated_list1};
use nom::sequence::{delimited, preceded, terminated};

use crate::formats::card::ast::{Cell, Column, Darts, Mark, Role, Row};
use crate::formats::throws::grammar::throw;
use crate::text::is_space;
use crate::toolkit::rows::{self, Delimiter, Field};
use crate::toolkit::token::{Figure, figure, is_eol, is_padding, number, spaces, whole};
use crate::toolkit::{Fragment, Parsed, Production, Unreadable, ended, recover};

/// A longer row is no heading. Each row below is compared with all of them.
pub(super) const MOST_COLUMNS: usize = 64;

/// `columns = *row-padding column *3(1*row-padding column) *row-padding`, as the whole of `input`. In a CSV
/// row that names two columns of figures, other cells may hold anything.
pub fn columns(input: Fragment<'_>) -> Parsed<'_, Vec<Column>> {
    let read = |columns: &[Column]| columns.iter().filter(|column| column.role.is_of_visit()).count();
    let either = |text| match (columns_in_cells(text), whole(columns_in_words, text)) {
        // Cells say more than words do, since they show the columns that have no name.
        (cells, Some(words)) if read(&cells) == read(&words) => Some(cells),
        (cells, None) if read(&cells) > 1 => Some(cells),
        (_, words) => words,
    };
    verify(map_opt(rest, either), |columns: &[Column]| {
        (1..=4).contains(&read(columns)) && columns.len() <= MOST_COLUMNS
    })
    .parse(input)
}

fn columns_in_cells(line: Fragment<'_>) -> Vec<Column> {
    let role = |field: Field<'_>| Role::NAMES.field(field.text).unwrap_or(Role::Other);
    fields(line).take(MOST_COLUMNS + 1).map(|(slot, field)| Column { role: role(field), slot }).collect()
}

fn columns_in_words(input: Fragment<'_>) -> Parsed<'_, Vec<Column>> {
    terminated(many1(preceded(row_padding, column)), row_padding)
        .map(|roles| (0..).zip(roles).map(|(slot, role)| Column { role, slot }).collect())
        .parse(input)
}

/// `column = "scored" / "score" / "left" / "remaining" / "to" 1*space "go"`
fn column(input: Fragment<'_>) -> Parsed<'_, Role> {
    ended(Role::NAMES.name(), is_row_padding).parse(input)
}

/// `row = *row-padding standing-cell *(1*row-padding standing-cell) *row-padding`. A word that is no cell
/// is kept as an unreadable one, so this reads any line.
pub fn row(input: Fragment<'_>) -> Parsed<'_, Row> {
    rest.map(|line| row_between(line, delimiter_of(line))).parse(input)
}

/// The row whose columns are parted by `delimiter`.
pub(crate) fn row_between(line: Fragment<'_>, delimiter: Option<Delimiter>) -> Row {
    let delimiter = delimiter.map(Delimiter::as_char);
    let (mut cells, mut bars, mut last_bar) = (Vec::<Cell>::new(), 0, 0);
    for (slot, field) in fields_between(line, move |c| Some(c) == delimiter) {
        for token in iterator(field.raw, bar_or_cell) {
            match token {
                Some(word) if is_stands(&word, line) && cells.last().is_some_and(may_stand) => {
                    // In a column of its own at the end of a full row, it may be of either visit.
                    let is_apart = cells.len() == 4 && cells[3].slot < slot;
                    let first = if is_apart { 0 } else { cells.len() - 1 };
                    cells[first..].iter_mut().for_each(|cell| cell.stands = true);
                }
                Some(cell) => cells.push(Cell { slot, ..cell }),
                None => (bars, last_bar) = (bars + 1, cells.len()),
            }
        }
    }
    let bar = last_bar.try_into().ok().filter(|_| bars == 1);
    // A copy fits exactly. Shrinking the list instead would leave a hole in the heap for each row.
    Row { all: cells.as_slice().into(), ignored: 0, bar }
}

/// `standing-cell = cell [1*row-padding "stands"]`
fn is_stands(word: &Cell, line: Fragment<'_>) -> bool {
    word.mark == Mark::Unreadable && line.slice(word.span).as_str().eq_ignore_ascii_case("stands")
}

fn may_stand(cell: &Cell) -> bool {
    cell.mark != Mark::Unreadable && !cell.stands
}

/// The filled cells of a line that is CSV, each with its column. A typed line is one cell.
pub(super) fn fields(line: Fragment<'_>) -> impl Iterator<Item = (u32, Field<'_>)> {
    let delimiter = delimiter_of(line).map(Delimiter::as_char);
    fields_between(line, move |c| Some(c) == delimiter)
}

pub(super) fn delimiter_of(line: Fragment<'_>) -> Option<Delimiter> {
    memchr3(b',', b';', b'\t', line.bytes()).and_then(|_| Delimiter::of(line))
}

/// The filled cells of `line`, one at a time, since a line may hold millions.
pub(super) fn fields_between(
    line: Fragment<'_>,
    is_delimiter: impl Fn(char) -> bool + Copy,
) -> impl Iterator<Item = (u32, Field<'_>)> {
    let mut unread = Some(line);
    let fields = std::iter::from_fn(move || {
        let (rest, (field, delimiter)) = (rows::field(is_delimiter), opt(anychar)).parse(unread?).ok()?;
        unread = delimiter.and(Some(rest));
        Some(field)
    });
    (0..).zip(fields).filter(|(_, field)| !field.text.is_empty())
}

/// The next cell, or `None` for a `|`.
fn bar_or_cell(input: Fragment<'_>) -> Parsed<'_, Option<Cell>> {
    let unreadable = |Unreadable(text)| Cell::new(Mark::Unreadable, Fragment::span(text));
    let cell = recover(cell, is_row_padding).map(|cell| Some(cell.unwrap_or_else(unreadable)));
    let token = alt((plain_figure.map(Some), value(None, char('|')), cell));
    preceded(take_while(|c| is_padding(c) || is_eol(c)), token).parse(input)
}

/// The commonest cell, a number that nothing is joined to, read without trying the others.
fn plain_figure(input: Fragment<'_>) -> Parsed<'_, Cell> {
    let (rest, (text, number)) = ended(consumed(number), is_row_padding).parse(input)?;
    if rest.as_str().trim_start_matches(is_space).starts_with(['+', '(']) {
        return Err(nom::Err::Error(()));
    }
    Ok((rest, Cell::new(Mark::Number(number.cast_signed()), text.span())))
}

/// `cell = (darts / ["-"] number / nothing / "bust" / game-shot) *"!" [darts-used] / times`
pub fn cell(input: Fragment<'_>) -> Parsed<'_, Cell> {
    let cell = alt((
        // A lone `20` is a figure, though it is a dart too.
        cell_of(terminated(signed_number, not((plus, throw)))),
        cell_of(darts),
        cell_of(signed_number),
        cell_of(nothing),
        cell_of(value(Mark::Bust, tag_no_case("bust"))),
        cell_of(game_shot),
        times,
    ));
    preceded(peek(one_of("0123456789-–BDGMNOSTXbdgmnostx×")), cell).parse(input)
}

fn cell_of<'a>(mark: impl Production<'a, Mark>) -> impl Production<'a, Cell> {
    let cheered = consumed(terminated(mark, take_while(|c| c == '!')));
    ended((cheered, opt(darts_used)), is_row_padding).map(|((text, mark), darts_used)| Cell {
        darts_used: darts_used.map(Box::new),
        ..Cell::new(mark, text.span())
    })
}

/// `game-shot = "GS" / "out"`
fn game_shot(input: Fragment<'_>) -> Parsed<'_, Mark> {
    value(Mark::Finish, alt((tag_no_case("gs"), tag_no_case("out")))).parse(input)
}

/// `times = ("x" / %xD7) ("1" / "2" / "3")`: a finish in so many darts.
fn times(input: Fragment<'_>) -> Parsed<'_, Cell> {
    let darts = verify(figure(number), |darts| darts.span.len() == 1 && (1..=3).contains(&darts.value));
    ended(consumed(preceded(one_of("xX×"), darts)), is_row_padding)
        .map(|(text, darts)| Cell { darts_used: Some(darts.into()), ..Cell::new(Mark::Finish, text.span()) })
        .parse(input)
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
