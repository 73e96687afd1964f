//! Lines that are meant for people: comments and titles.

use super::bytes::is_blank;
use super::lints;
use super::token::is_padding;
use crate::diagnostic::Diagnostic;
use crate::text::{Fragment, Span};

/// Whether a line starts with `#` and goes on in prose, so that the `#` ends nothing.
///
/// ```
/// use scoresheet::toolkit::{Fragment, is_comment};
///
/// assert!(is_comment(Fragment::new("# second board")));
/// assert!(!is_comment(Fragment::new("# T20,S5")));
/// ```
pub fn is_comment(line: Fragment<'_>) -> bool {
    let is_lead = |c: char| c == '"' || is_blank(c);
    let Some(rest) = line.as_str().trim_start_matches(is_lead).strip_prefix('#') else { return false };
    !rest.trim_start_matches(is_lead).starts_with([',', ';']) && (shows_prose(rest) || is_caption(rest))
}

/// `sign-of-prose`: something that no list of throws holds. Only B, I and S ever follow a letter
/// in a throw (`OB`, `MISS`), so any other letter after a letter is part of a word.
fn shows_prose(text: &str) -> bool {
    let is_word = |pair: &[u8]| pair.iter().all(u8::is_ascii_alphabetic) && !b"BISbis".contains(&pair[1]);
    text.starts_with('#')
        || text.contains(|c: char| !c.is_ascii_alphanumeric() && !is_padding(c) && c != '#')
        || text.as_bytes().windows(2).any(is_word)
        || text.as_bytes().windows(4).any(|year| year.iter().all(u8::is_ascii_digit))
}

/// `501`, or letters alone with one that no throw has and that stands for none, as in `A v B`.
fn is_caption(text: &str) -> bool {
    let text = text.trim_matches(is_padding);
    let is_in_no_throw = |c: char| "ACEFGHJKNPQRUVWY".contains(c.to_ascii_uppercase());
    (text.len() == 3 && text.bytes().all(|byte| byte.is_ascii_digit()))
        || (text.chars().all(|c| c.is_ascii_alphabetic() || is_padding(c)) && text.contains(is_in_no_throw))
}

/// Whether a word is a month's name, or three letters or more of one.
pub(crate) fn is_month(word: &str) -> bool {
    let months = "january february march april may june july august september october november december";
    word.len() >= 3
        && months
            .split(' ')
            .any(|month| month.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word)))
}

/// A line of a throw stream or a play list that is not scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Aside<'a> {
    pub(crate) kind: AsideKind,
    pub(crate) line: Fragment<'a>,
    /// The line with its end: what deleting it removes.
    pub(crate) extent: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AsideKind {
    Blank,
    Comment,
    /// A spreadsheet's row of column names.
    Heading,
    /// Prose on the first line.
    Title,
    /// Prose on any other line.
    Stray,
}

impl Aside<'_> {
    /// What is wrong with the line, if anything.
    pub(crate) fn finding(&self, strict: bool) -> Option<Diagnostic> {
        match self.kind {
            AsideKind::Stray => Some(lints::stray_text(self.line)),
            _ if strict => Some(lints::uncanonical_aside(self)),
            AsideKind::Title => Some(lints::title(self)),
            AsideKind::Blank | AsideKind::Comment | AsideKind::Heading => None,
        }
    }
}
