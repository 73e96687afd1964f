//! Going on after a mistake: what a production cannot read becomes a node of the tree.

use nom::combinator::{eof, not};
use nom::{Input, Offset, Parser};

use super::token::{Parsed, Production, eol, is_eol, rest_of_line, run1};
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
    move |input| {
        production
            .parse(input)
            .ok()
            .filter(|(rest, _)| is_at_end(*rest, &is_separator))
            .ok_or(nom::Err::Error(()))
    }
}

#[inline(always)]
fn is_at_end(rest: Fragment<'_>, is_separator: &impl Fn(char) -> bool) -> bool {
    match rest.bytes().first() {
        Some(&next) if next.is_ascii() => is_eol(next.into()) || is_separator(next.into()),
        _ => rest.position(|c| !is_separator(c)) != Some(0),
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
    mut production: impl Production<'a, T>,
    is_separator: impl Fn(char) -> bool + Copy,
) -> impl FnMut(Fragment<'a>) -> Parsed<'a, Recovered<'a, T>> {
    #[inline(always)]
    move |input| match production.parse(input) {
        Ok((rest, value)) if is_at_end(rest, &is_separator) => Ok((rest, Ok(value))),
        _ => {
            let (rest, skipped) = run1(input, |c| !is_separator(c) && !is_eol(c))?;
            Ok((rest, Err(Unreadable(skipped))))
        }
    }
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

impl<'a, T> Line<'a, T> {
    /// The line that starts `input`, and the text after it, if its end starts `rest`.
    #[inline(always)]
    pub(crate) fn ending(
        input: Fragment<'a>,
        rest: Fragment<'a>,
        content: T,
    ) -> Option<(Fragment<'a>, Self)> {
        let (after, end) = eol(rest).ok()?;
        Some((after, Self { text: input.take(input.offset(&rest)), end: end.span().end, content }))
    }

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
    mut content: impl Production<'a, T>,
) -> impl FnMut(Fragment<'a>) -> Parsed<'a, Line<'a, T>> {
    #[inline(always)]
    move |input: Fragment<'a>| {
        not(eof).parse(input)?;
        if let Ok((rest, content)) = content.parse(input)
            && let Some(read) = Line::ending(input, rest, content)
        {
            return Ok(read);
        }
        let (rest, (text, end)) = (rest_of_line, eol).parse(input)?;
        Ok((rest, Line { text, end: end.span().end, content: Unreadable(text).into() }))
    }
}
