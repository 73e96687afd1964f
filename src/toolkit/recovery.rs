//! Going on after a mistake: what a production cannot read becomes a node of the tree.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_till1;
use nom::combinator::{consumed, eof, not, peek};
use nom::sequence::{preceded, terminated};

use super::token::{Production, eol, is_eol, rest_of_line};
use crate::text::{Fragment, Span};

/// Text that the grammar could not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unreadable<'a>(pub Fragment<'a>);

/// A node, or the text that stands in its place.
pub type Recovered<'a, T> = Result<T, Unreadable<'a>>;

/// `production`, but only if a separator or the line's end follows it: `T2` is no reading of `T2O`.
#[inline(always)]
pub fn ended<'a, T>(
    mut production: impl Production<'a, T>,
    is_separator: impl Fn(char) -> bool,
) -> impl Production<'a, T> {
    #[inline(always)]
    move |input| {
        let (rest, value) = production.parse(input)?;
        let is_ended = rest.as_str().chars().next().is_none_or(|next| is_separator(next) || is_eol(next));
        if is_ended { Ok((rest, value)) } else { Err(nom::Err::Error(())) }
    }
}

/// `production` if it reads as far as a separator, and else an error node that skips to the next one.
/// It fails only where there is nothing before a separator or the line's end.
///
/// ```
/// use scoresheet::toolkit::nom::{Parser, multi::separated_list1};
/// use scoresheet::toolkit::{Fragment, recover, token};
///
/// let mut numbers = separated_list1(token::gap, recover(token::number, token::is_padding));
/// let (_, read) = numbers.parse(Fragment::new("7, 1O, 9")).unwrap();
///
/// assert_eq!((read[0], read[2]), (Ok(7), Ok(9)));
/// assert_eq!(read[1].unwrap_err().0.as_str(), "1O");
/// ```
#[inline(always)]
pub fn recover<'a, T>(
    production: impl Production<'a, T>,
    is_separator: impl Fn(char) -> bool + Copy,
) -> impl Production<'a, Recovered<'a, T>> {
    let skipped = take_till1(move |c| is_separator(c) || is_eol(c));
    alt((ended(production, is_separator).map(Ok), skipped.map(|text| Err(Unreadable(text)))))
}

/// A line of a sheet, and what the grammar made of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line<'a, T> {
    /// The text, without the line's end. A quoted cell may run on over several lines of the file.
    pub text: Fragment<'a>,
    /// The offset at which the next line starts.
    pub end: usize,
    /// What it holds.
    pub content: T,
}

impl<T> Line<'_, T> {
    /// The line with its end. The extents of a sheet's lines cover every byte of it.
    #[inline]
    pub fn extent(&self) -> Span {
        Span::new(self.text.span().start, self.end)
    }
}

/// `content eol`. A line that `content` does not read to its end is kept whole as an error node, so
/// this fails only at the end of the input.
#[inline(always)]
pub fn line<'a, T: From<Unreadable<'a>>>(
    content: impl Production<'a, T>,
) -> impl Production<'a, Line<'a, T>> {
    let unreadable = rest_of_line.map(|text| T::from(Unreadable(text)));
    let content = alt((terminated(content, peek(eol)), unreadable));
    preceded(not(eof), (consumed(content), eol)).map(|((text, content), end)| Line {
        text,
        end: end.span().end,
        content,
    })
}
