//! Splitting a line into cells, which is also how a parser recovers: the next cell starts afresh.

use nom::Parser;

use super::token::{chars0, chars1, is_blank};
use crate::text::{Fragment, is_space};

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

/// The words of a line, however they were typed or a spreadsheet saved them.
///
/// ```
/// use scoresheet::toolkit::{Fragment, cells};
///
/// let words = cells(Fragment::new("\"X\"; 9/\t72,,")).map(|cell| cell.text.as_str());
/// assert_eq!(words.collect::<Vec<_>>(), ["X", "9/", "72"]);
/// ```
pub fn cells(line: Fragment<'_>) -> impl Iterator<Item = Cell<'_>> + Clone {
    let mut rest = line.bytes();
    std::iter::from_fn(move || {
        let (gap, text);
        (rest, (gap, text)) = (chars0(is_padding), chars1(|c| !is_padding(c))).parse(rest).ok()?;
        Some(Cell { text: line.part(text), gap: line.part(gap) })
    })
}

/// A spreadsheet's quotes count as padding: no cell of these sheets needs them.
#[inline]
pub(crate) fn is_padding(c: char) -> bool {
    matches!(c, ',' | ';' | '"') || is_blank(c)
}

/// A line from its first cell to its last.
pub(crate) fn content(line: Fragment<'_>) -> Fragment<'_> {
    line.trim_matches(is_padding)
}
