//! Borrowed text that remembers where it came from.

use memchr::memchr2;
use nom::Offset;
use unicode_normalization::UnicodeNormalization;

use super::Span;

/// A piece of a sheet's text, with its place in the sheet.
///
/// It is the input of every grammar, so whatever a nom parser matches has a span. nom's own `&str`
/// has none, and its `recognize` is wrong at the end of the input. A parser may also
/// run on [`bytes`](Self::bytes), and [`part`](Self::part) turns its match back into a fragment.
///
/// ```
/// use scoresheet::{Span, toolkit::Fragment};
///
/// let second = Fragment::new("one\r\ntwo").lines().nth(1).unwrap();
/// assert_eq!((second.as_str(), second.span()), ("two", Span::new(5, 8)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fragment<'a> {
    text: &'a str,
    /// The end is kept, not the start, since it stays the same as a parser moves on.
    end: usize,
}

impl<'a> Fragment<'a> {
    /// A whole sheet.
    pub fn new(text: &'a str) -> Self {
        Self::placed(text, 0)
    }

    #[inline]
    pub(crate) fn placed(text: &'a str, start: usize) -> Self {
        Self { text, end: start + text.len() }
    }

    /// The text.
    #[inline]
    pub fn as_str(self) -> &'a str {
        self.text
    }

    /// The text as input for a nom parser.
    #[inline]
    pub fn bytes(self) -> &'a [u8] {
        self.text.as_bytes()
    }

    /// Where the text lies in its sheet.
    #[inline]
    pub fn span(self) -> Span {
        Span::new(self.start(), self.end)
    }

    /// The piece of this fragment that a parser matched.
    ///
    /// # Panics
    ///
    /// If `matched` is not a slice of [`bytes`](Self::bytes), or splits a character.
    #[inline]
    #[must_use]
    pub fn part(self, matched: &[u8]) -> Self {
        self.slice(self.span_of(matched))
    }

    /// The lines, without their ends. LF, CRLF and CR all end a line.
    pub fn lines(self) -> impl Iterator<Item = Self> {
        let mut rest = self;
        std::iter::from_fn(move || {
            (!rest.is_empty()).then(|| {
                let line;
                (line, rest) = rest.split_line();
                line
            })
        })
    }

    #[inline]
    fn start(self) -> usize {
        self.end - self.text.len()
    }

    /// The first `length` bytes, and the rest.
    #[inline(always)]
    pub(crate) fn split_at(self, length: usize) -> (Self, Self) {
        let (first, rest) = self.text.split_at(length);
        (Self { text: first, end: self.end - rest.len() }, Self { text: rest, end: self.end })
    }

    /// Whether it holds no text.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.text.is_empty()
    }

    #[inline]
    pub(crate) fn span_of(self, matched: &[u8]) -> Span {
        let start = self.start() + self.bytes().offset(matched);
        Span::new(start, start + matched.len())
    }

    #[inline]
    pub(crate) fn slice(self, span: Span) -> Self {
        let text = &self.text[span.start - self.start()..span.end - self.start()];
        Self::placed(text, span.start)
    }

    #[inline]
    pub(crate) fn starting_at(self, offset: usize) -> Self {
        self.slice(Span::new(offset, self.span().end))
    }

    pub(crate) fn ending_at(self, offset: usize) -> Self {
        self.slice(Span::new(self.start(), offset))
    }

    /// The first line, and what follows its end.
    #[inline]
    pub(crate) fn split_line(self) -> (Self, Self) {
        let bytes = self.bytes();
        let end = memchr2(b'\n', b'\r', bytes).unwrap_or(bytes.len());
        let next = match bytes[end..] {
            [] => end,
            [b'\r', b'\n', ..] => end + 2,
            _ => end + 1,
        };
        (self.ending_at(self.start() + end), self.starting_at(self.start() + next))
    }

    pub(crate) fn trim_matches(self, unwanted: impl Fn(char) -> bool) -> Self {
        let rest = self.text.trim_start_matches(&unwanted);
        let start = self.span().end - rest.len();
        Self::placed(rest.trim_end_matches(&unwanted), start)
    }

    /// Without the spaces and tabs at either end.
    pub(crate) fn trim(self) -> Self {
        self.trim_matches(|c| c == '\t' || is_space(c))
    }
}

/// A space, or a character that a typist cannot tell from one or cannot see at all.
#[inline]
pub(crate) fn is_space(c: char) -> bool {
    if c.is_ascii() {
        return c == ' ' || c == '\x1A';
    }
    matches!(c, '\u{A0}' | '\u{2000}'..='\u{200B}' | '\u{202F}' | '\u{3000}' | '\u{FEFF}')
}

/// A name on one line, with one space between its words, and none at its ends.
pub(crate) fn single_spaced(name: &str) -> String {
    name.split(|c| is_space(c) || matches!(c, '\t' | '\r' | '\n'))
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}

/// A name in one Unicode form and without its case and spacing, for telling whether two are the same.
pub(crate) fn fold(name: &str) -> String {
    let letters = name.chars().filter(|&c| c != '\t' && !is_space(c));
    match name.is_ascii() {
        true => letters.map(|c| c.to_ascii_lowercase()).collect(),
        false => letters.flat_map(char::to_lowercase).nfc().collect(),
    }
}
