//! The smallest productions, which every grammar uses.
//!
//! ```
//! use scoresheet::toolkit::nom::{Parser, sequence::separated_pair};
//! use scoresheet::toolkit::{Fragment, token};
//!
//! let mut pair = separated_pair(token::number, token::gap, token::figure(token::signed));
//! let (first, second) = token::whole(pair, Fragment::new("12, -3")).unwrap();
//! assert_eq!((first, second.value, second.span.start), (12, -3, 4));
//! ```

use nom::bytes::complete::tag;
use nom::combinator::{consumed, eof, map_opt, opt, recognize};
use nom::{IResult, Input, Parser};

use crate::text::{Fragment, Span, is_space};

/// What a production gives: the rest of the input and a value. A failure says nothing, since
/// [`recover`](super::recover) keeps the text and a lint explains it.
pub type Parsed<'a, T> = IResult<Fragment<'a>, T, ()>;

/// Any nom parser that reads a `T` from a [`Fragment`].
pub trait Production<'a, T>: Parser<Fragment<'a>, Output = T, Error = ()> {}

impl<'a, T, P: Parser<Fragment<'a>, Output = T, Error = ()>> Production<'a, T> for P {}

/// A number that someone wrote down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Figure {
    /// The number.
    pub value: i64,
    /// Where it is written.
    pub span: Span,
}

/// What `production` makes of `input`, if it reads all of it.
#[inline]
pub fn whole<'a, T>(mut production: impl Production<'a, T>, input: Fragment<'a>) -> Option<T> {
    production.parse(input).ok().filter(|(rest, _)| rest.is_empty()).map(|(_, value)| value)
}

/// A space or a tab. No-break and zero-width spaces are spaces.
#[inline(always)]
pub fn is_blank(c: char) -> bool {
    c == '\t' || is_space(c)
}

/// What parts the words of a line: a blank, a comma, a semicolon, or a spreadsheet's quote.
#[inline(always)]
pub fn is_padding(c: char) -> bool {
    matches!(c, ',' | ';' | '"') || is_blank(c)
}

/// CR or LF.
#[inline(always)]
pub fn is_eol(c: char) -> bool {
    matches!(c, '\r' | '\n')
}

/// Padding, or a line's end.
#[inline]
pub fn ends_word(c: char) -> bool {
    is_padding(c) || is_eol(c)
}

/// nom's `take_while`, in a form that is small enough to be inlined wherever it stands.
#[inline(always)]
fn run(input: Fragment<'_>, is_wanted: impl Fn(char) -> bool) -> (Fragment<'_>, Fragment<'_>) {
    if input.bytes().first().is_some_and(|&first| first.is_ascii() && !is_wanted(first.into())) {
        return (input, input.take(0));
    }
    input.take_split(input.position(|c| !is_wanted(c)).unwrap_or(input.input_len()))
}

/// The same for `take_while1`.
#[inline(always)]
pub(crate) fn run1(input: Fragment<'_>, is_wanted: impl Fn(char) -> bool) -> Parsed<'_, Fragment<'_>> {
    Some(run(input, is_wanted)).filter(|(_, taken)| !taken.is_empty()).ok_or(nom::Err::Error(()))
}

/// `*space`
#[inline(always)]
pub fn spaces(input: Fragment<'_>) -> Parsed<'_, Fragment<'_>> {
    Ok(run(input, is_space))
}

/// `*blank`, where `blank = space / HTAB`
#[inline(always)]
pub fn blanks(input: Fragment<'_>) -> Parsed<'_, Fragment<'_>> {
    Ok(run(input, is_blank))
}

/// `*pad`, where `pad = blank / DQUOTE`
#[inline(always)]
pub fn pad(input: Fragment<'_>) -> Parsed<'_, Fragment<'_>> {
    Ok(run(input, |c| c == '"' || is_blank(c)))
}

/// `*padding`, where `padding = pad / "," / ";"`
#[inline(always)]
pub fn padding(input: Fragment<'_>) -> Parsed<'_, Fragment<'_>> {
    Ok(run(input, is_padding))
}

/// `gap = 1*padding`
#[inline(always)]
pub fn gap(input: Fragment<'_>) -> Parsed<'_, Fragment<'_>> {
    run1(input, is_padding)
}

/// Anything up to padding or the line's end.
#[inline]
pub fn word(input: Fragment<'_>) -> Parsed<'_, Fragment<'_>> {
    run1(input, |c| !ends_word(c))
}

/// `*char`: the rest of the line, without its end.
#[inline]
pub fn rest_of_line(input: Fragment<'_>) -> Parsed<'_, Fragment<'_>> {
    Ok(run(input, |c| !is_eol(c)))
}

/// `text`: the rest of the line, if a word starts it.
#[inline]
pub fn text(input: Fragment<'_>) -> Parsed<'_, Fragment<'_>> {
    recognize((word, rest_of_line)).parse(input)
}

/// `eol = LF / CR LF / CR`, which the last line may lack.
#[inline(always)]
pub fn eol(input: Fragment<'_>) -> Parsed<'_, Fragment<'_>> {
    match input.bytes() {
        [b'\n', ..] => Ok(input.take_split(1)),
        [b'\r', b'\n', ..] => Ok(input.take_split(2)),
        [b'\r', ..] => Ok(input.take_split(1)),
        _ => eof(input),
    }
}

/// `1*DIGIT`
#[inline(always)]
pub fn digits(input: Fragment<'_>) -> Parsed<'_, Fragment<'_>> {
    run1(input, |c| c.is_ascii_digit())
}

/// `number = 1*9DIGIT`, so that no sum of a record's numbers can overflow.
#[inline(always)]
pub fn number(input: Fragment<'_>) -> Parsed<'_, u32> {
    let value = |digits: &[u8]| digits.iter().fold(0, |value, digit| value * 10 + u32::from(digit - b'0'));
    map_opt(digits, |digits| (digits.bytes().len() <= 9).then(|| value(digits.bytes()))).parse(input)
}

/// `signed = ["+"] ["-"] number`
#[inline]
pub fn signed(input: Fragment<'_>) -> Parsed<'_, i64> {
    (opt(tag("+")), opt(tag("-")), number)
        .map(|(_, minus, size)| if minus.is_some() { -i64::from(size) } else { size.into() })
        .parse(input)
}

/// A number, with where it is written.
#[inline(always)]
pub fn figure<'a, N: Into<i64>>(number: impl Production<'a, N>) -> impl Production<'a, Figure> {
    consumed(number).map(|(text, value)| Figure { value: value.into(), span: text.span() })
}
