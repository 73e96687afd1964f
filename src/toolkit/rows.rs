//! Rows: the cells of a spreadsheet's CSV, as RFC 4180 has them, and the words of a typed line.
//!
//! ```
//! use scoresheet::toolkit::nom::Parser;
//! use scoresheet::toolkit::{Fragment, rows};
//!
//! let text = Fragment::new("\"Lee, Ann\";;\"a \"\"ton\"\"\"");
//! let (_, fields) = rows::row(rows::Delimiter::of(text).unwrap()).parse(text).unwrap();
//!
//! let values: Vec<_> = fields.iter().map(|field| field.value()).collect();
//! assert_eq!(values, ["Lee, Ann", "", "a \"ton\""]);
//! ```

use std::borrow::Cow;

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case, take_till, take_till1};
use nom::character::complete::{anychar, char};
use nom::combinator::{consumed, map_opt, opt, recognize, verify};
use nom::multi::{many0_count, separated_list1};
use nom::sequence::{delimited, preceded};

use super::recovery::ended;
use super::token::{Parsed, Production, is_eol, is_padding, padding, spaces, word};
use crate::text::{Fragment, is_space};

/// What parts the cells of a CSV row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Delimiter {
    /// `\t`
    Tab,
    /// `;`
    Semicolon,
    /// `,`
    Comma,
}

impl Delimiter {
    /// A cell may hold the later ones unquoted, so they come in this order.
    const ALL: [Self; 3] = [Self::Tab, Self::Semicolon, Self::Comma];

    /// The delimiter of the row that starts `text`, if it has one outside quotes.
    pub fn of(text: Fragment<'_>) -> Option<Self> {
        let any_cell = field(|c| Self::named(c).is_some());
        let delimiter = map_opt(anychar, Self::named);
        let used: Vec<Self> = nom::combinator::iterator(text, preceded(any_cell, delimiter)).collect();
        Self::ALL.into_iter().find(|delimiter| used.contains(delimiter))
    }

    /// The character.
    pub fn as_char(self) -> char {
        ['\t', ';', ','][self as usize]
    }

    fn named(c: char) -> Option<Self> {
        Self::ALL.into_iter().find(|delimiter| delimiter.as_char() == c)
    }
}

/// One cell of a CSV row, which may be empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Field<'a> {
    /// All that lies between its delimiters.
    pub raw: Fragment<'a>,
    /// That without its quotes, or the spaces at either end.
    pub text: Fragment<'a>,
    /// Whether it is in quotes, within which a quote is doubled.
    pub is_quoted: bool,
}

impl<'a> Field<'a> {
    /// What a spreadsheet shows in the cell.
    pub fn value(&self) -> Cow<'a, str> {
        match self.text.as_str() {
            text if self.is_quoted && text.contains('"') => text.replace("\"\"", "\"").into(),
            text => text.into(),
        }
    }
}

/// `row = field *(delimiter field)`, without the line's end. It never fails.
pub fn row<'a>(delimiter: Delimiter) -> impl Production<'a, Vec<Field<'a>>> {
    let delimiter = delimiter.as_char();
    separated_list1(char(delimiter), field(move |c| c == delimiter))
}

/// `field = *space quoted *space / *non-delimiter`. A quote that is not closed at the end of a cell
/// is only text, so a stray one swallows nothing.
pub fn field<'a>(is_delimiter: impl Fn(char) -> bool + Copy) -> impl Production<'a, Field<'a>> {
    let quoted = ended(delimited(spaces, quoted, spaces), is_delimiter);
    let bare = take_till(move |c| is_delimiter(c) || is_eol(c));
    consumed(alt((quoted.map(|text| (text, true)), bare.map(|text| (text, false))))).map(
        |(raw, (text, is_quoted))| Field {
            raw,
            text: text.trim_matches(|c| is_space(c) || is_eol(c)),
            is_quoted,
        },
    )
}

/// `quoted = DQUOTE *(non-quote / 2DQUOTE) DQUOTE`, as the text between the quotes. It may hold line ends.
pub fn quoted(input: Fragment<'_>) -> Parsed<'_, Fragment<'_>> {
    let inside = recognize(many0_count(alt((take_till1(|c| c == '"'), tag("\"\"")))));
    delimited(char('"'), verify(inside, |text: &Fragment<'_>| text.bytes().len() <= LONGEST_CELL), char('"'))
        .parse(input)
}

/// The most bytes between a cell's quotes. A spreadsheet's cell holds 32,767 characters.
const LONGEST_CELL: usize = 128 << 10;

/// Whether more text could change how `line` is read, by closing a quote on it. `end` is the offset
/// at which the text stops so far.
#[inline]
pub(crate) fn may_run_on(line: Fragment<'_>, end: usize) -> bool {
    end - line.span().end <= LONGEST_CELL && line.bytes().contains(&b'"')
}

/// `sep-line = "sep=" delimiter`, with which Excel is told a file's delimiter.
pub fn sep_line(input: Fragment<'_>) -> Parsed<'_, Delimiter> {
    let quote = || opt(char('"'));
    delimited((quote(), tag_no_case("sep=")), map_opt(anychar, Delimiter::named), (quote(), padding))
        .parse(input)
}

/// A word of a line, with what parts it from the word before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cell<'a> {
    /// The word.
    pub text: Fragment<'a>,
    /// The spaces, tabs, commas, semicolons and quotes before it.
    pub gap: Fragment<'a>,
}

impl Cell<'_> {
    /// How many commas and semicolons come before the cell. Two or more enclose an empty cell.
    pub fn commas(&self) -> usize {
        self.gap.bytes().iter().filter(|byte| matches!(byte, b',' | b';')).count()
    }

    /// Whether only spaces part it from the word before, so that the two may be one thing.
    pub(crate) fn is_loose(&self) -> bool {
        self.gap.as_str().chars().all(is_space)
    }
}

/// The words of a line, however they were typed or a spreadsheet saved them. This is the row of a
/// sheet whose cells hold no text that needs quotes.
///
/// ```
/// use scoresheet::toolkit::{Fragment, cells};
///
/// let words = cells(Fragment::new("\"X\"; 9/\t72,,")).map(|cell| cell.text.as_str());
/// assert_eq!(words.collect::<Vec<_>>(), ["X", "9/", "72"]);
/// ```
pub fn cells(line: Fragment<'_>) -> impl Iterator<Item = Cell<'_>> + Clone {
    let mut rest = line;
    std::iter::from_fn(move || {
        let (gap, text);
        (rest, (gap, text)) = (padding, word).parse(rest).ok()?;
        Some(Cell { text, gap })
    })
}

/// A line from its first word to its last.
pub(crate) fn content(line: Fragment<'_>) -> Fragment<'_> {
    line.trim_matches(is_padding)
}
