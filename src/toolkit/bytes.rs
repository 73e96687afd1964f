//! The smallest productions, which every grammar uses.
//!
//! Parsers run on bytes: on `&str`, nom 8 gets offsets wrong at the end of input and can panic
//! when it ignores case. Errors are `()`, since a mistake is explained from the text itself.

use nom::bytes::complete::take_while1;
use nom::combinator::{map_opt, opt};
use nom::{IResult, Parser};

use crate::text::is_space;

pub(crate) type Step<'a, T> = IResult<&'a [u8], T, ()>;

pub(crate) const NO_MATCH: nom::Err<()> = nom::Err::Error(());

pub(crate) use super::token::Figure;

/// What `parser` makes of `input`, if it reads all of it.
#[inline]
pub(crate) fn whole<'a, T>(
    mut parser: impl Parser<&'a [u8], Output = T, Error = ()>,
    input: &'a [u8],
) -> Option<T> {
    match parser.parse(input) {
        Ok(([], output)) => Some(output),
        _ => None,
    }
}

#[inline]
pub(crate) fn byte<'a>(wanted: u8) -> impl Fn(&'a [u8]) -> Step<'a, ()> {
    move |input| match input {
        [first, rest @ ..] if *first == wanted => Ok((rest, ())),
        _ => Err(NO_MATCH),
    }
}

/// Any number of the characters that `wanted` accepts.
#[inline]
pub(crate) fn chars0<'a>(wanted: impl Fn(char) -> bool) -> impl Fn(&'a [u8]) -> Step<'a, &'a [u8]> {
    move |input| {
        let mut length = 0;
        while let Some(&first) = input.get(length) {
            let c = if first.is_ascii() { char::from(first) } else { first_char(&input[length..]) };
            if !wanted(c) {
                break;
            }
            length += c.len_utf8();
        }
        let (taken, rest) = input.split_at(length.min(input.len()));
        Ok((rest, taken))
    }
}

/// At least one of the characters that `wanted` accepts.
#[inline]
pub(crate) fn chars1<'a>(wanted: impl Fn(char) -> bool) -> impl Fn(&'a [u8]) -> Step<'a, &'a [u8]> {
    let run = chars0(wanted);
    move |input| run(input).and_then(|step| if step.1.is_empty() { Err(NO_MATCH) } else { Ok(step) })
}

fn first_char(input: &[u8]) -> char {
    let chunk = input[..input.len().min(4)].utf8_chunks().next();
    chunk.and_then(|chunk| chunk.valid().chars().next()).unwrap_or(char::REPLACEMENT_CHARACTER)
}

#[inline]
pub(crate) fn is_blank(c: char) -> bool {
    c == '\t' || is_space(c)
}

/// `*space`
#[inline]
pub(crate) fn spaces(input: &[u8]) -> Step<'_, &[u8]> {
    chars0(is_space)(input)
}

/// `*blank`, where `blank = space / HTAB`
#[inline]
pub(crate) fn blanks(input: &[u8]) -> Step<'_, &[u8]> {
    chars0(is_blank)(input)
}

/// `eol = LF / CRLF / CR`
#[inline]
pub(crate) fn line_end(input: &[u8]) -> Step<'_, ()> {
    match input {
        [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] | [b'\r', rest @ ..] => Ok((rest, ())),
        _ => Err(NO_MATCH),
    }
}

/// `1*DIGIT`
#[inline]
pub(crate) fn digits(input: &[u8]) -> Step<'_, &[u8]> {
    take_while1(|byte: u8| byte.is_ascii_digit()).parse(input)
}

/// `number = 1*9DIGIT`, so that no sum of a record's numbers can overflow.
#[inline]
pub(crate) fn number(input: &[u8]) -> Step<'_, u32> {
    let value = |digits: &[u8]| digits.iter().fold(0, |value, digit| value * 10 + u32::from(digit - b'0'));
    map_opt(digits, |digits| (digits.len() <= 9).then(|| value(digits))).parse(input)
}

/// `signed = ["+"] ["-"] number`
#[inline]
pub(crate) fn signed(input: &[u8]) -> Step<'_, i64> {
    (opt(byte(b'+')), opt(byte(b'-')), number)
        .map(|(_, minus, value)| if minus.is_some() { -i64::from(value) } else { value.into() })
        .parse(input)
}
