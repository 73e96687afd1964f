//! The files that describe tile sets.

use unicode_normalization::UnicodeNormalization;

use super::files::{bad_tiles, data_lines};
use super::letters::capital;
use crate::diagnostic::{Diagnostic, quote};
use crate::text::{Fragment, Span};
use crate::toolkit::cells;
use crate::toolkit::token::{number, whole};

const MOST_KINDS: usize = 100;
pub(super) const MOST_LETTERS: usize = 4;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Kind {
    /// In capitals, without brackets.
    pub(crate) letters: String,
    /// Whether it must be written in brackets, its letters being tiles by themselves too.
    pub(super) is_bracketed: bool,
    pub(crate) count: u16,
    pub(crate) value: u16,
}

/// The kinds of letter, and the number of blanks.
pub(super) fn read(text: &str) -> Result<(Vec<Kind>, u16), Vec<Diagnostic>> {
    let (mut kinds, mut spans, mut found) = (Vec::<Kind>::new(), Vec::new(), Vec::new());
    for line in data_lines(text) {
        match kind(line) {
            Err(mistake) => found.push(*mistake),
            Ok(_) if kinds.len() > MOST_KINDS => {
                found.push(bad_tiles(
                    line.span(),
                    format!("a set may have {MOST_KINDS} kinds of tile at most"),
                ));
                break;
            }
            Ok(kind) => match kinds.iter().position(|other| other.letters == kind.letters) {
                Some(first) => found.push(
                    bad_tiles(line.span(), format!("{} is listed twice", quote(&kind.letters)))
                        .with_related(spans[first], "first listed here"),
                ),
                None => {
                    kinds.push(kind);
                    spans.push(line.span());
                }
            },
        }
    }
    let blanks =
        kinds.iter().position(|kind| kind.letters == "?").map_or(0, |index| kinds.remove(index).count);
    if found.is_empty() && kinds.is_empty() {
        found.push(bad_tiles(Span::at(0), "the file lists no letters"));
    }
    if found.is_empty() { Ok((kinds, blanks)) } else { Err(found) }
}

/// `tile-line = tile count value`
fn kind(line: Fragment<'_>) -> Result<Kind, Box<Diagnostic>> {
    let fields: Vec<Fragment<'_>> = cells(line).map(|cell| cell.text).take(4).collect();
    let mistake = |at: Fragment<'_>, fault: &str| {
        Box::new(bad_tiles(at.span(), format!("{} {fault}", quote(at.as_str()))))
    };
    let [tile, count, value] = fields[..] else {
        return Err(mistake(line, "is not a tile, a count and a value"));
    };
    let inner = tile.as_str().strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let letters: String = inner.unwrap_or(tile.as_str()).nfc().map(capital).collect();
    let is_letters =
        letters.starts_with(char::is_alphabetic) && letters.chars().all(|c| c.is_alphabetic() || c == '·');
    if letters != "?" && !(is_letters && letters.chars().count() <= MOST_LETTERS) {
        return Err(mistake(tile, "is not a tile of one to four letters, or `?`"));
    }
    let small = |field: Fragment<'_>| match whole(number, field) {
        Some(number @ ..1000) => Ok(number as u16),
        _ => Err(mistake(field, "is not a number from 0 to 999")),
    };
    let is_bracketed = inner.is_some() && letters.chars().count() > 1;
    match (small(count)?, small(value)?) {
        (_, 1..) if letters == "?" => Err(mistake(value, "cannot be the value of a blank, which is 0")),
        (count, value) => Ok(Kind { letters, is_bracketed, count, value }),
    }
}
