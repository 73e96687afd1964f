//! A spreadsheet's row of column names, and the rows under it.

use crate::diagnostic::nearest;
use crate::text::{Fragment, Span};
use crate::toolkit::{cells, content};

const NAMES: [&[&str]; 3] = [
    &["position", "pos", "square", "start", "location", "coordinate", "coordinates", "coords"],
    &["word", "play", "move"],
    &["score", "points", "pts", "value"],
];
const MOST_COLUMNS: usize = 26;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Heading {
    /// Position, word and perhaps score, so the rows read as any others do.
    Usual { names_score: bool },
    /// Another order, or more columns.
    Table(Table),
}

/// Which of a row's cells hold the position, the word and the score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Table {
    delimiter: char,
    columns: [Option<usize>; 3],
}

/// `heading`, if the line names a position column and a word column.
pub(super) fn heading(line: Fragment<'_>) -> Option<Heading> {
    let role = |name: Fragment<'_>| {
        NAMES.iter().position(|names| names.iter().any(|known| known.eq_ignore_ascii_case(name.as_str())))
    };
    let roles: Vec<Option<usize>> = cells(line).take(4).map(|cell| role(cell.text)).collect();
    if roles.len() > 1 && [0, 1, 2].map(Some).starts_with(&roles) {
        return Some(Heading::Usual { names_score: roles.len() == 3 });
    }
    let delimiter = ['\t', ';', ','].into_iter().find(|&delimiter| line.as_str().contains(delimiter))?;
    let [position, word, score] =
        [0, 1, 2].map(|wanted| split(line, delimiter).position(|name| role(name) == Some(wanted)));
    position.and(word)?;
    let score = score.or_else(|| split(line, delimiter).position(suggests_score));
    Some(Heading::Table(Table { delimiter, columns: [position, word, score] }))
}

/// `Word score`, `Score (pts)` or `Scoer`, but not a `Total score`.
fn suggests_score(name: Fragment<'_>) -> bool {
    const ALSO: [&str; 9] = ["word", "play", "move", "turn", "written", "recorded", "claimed", "my", "of"];
    // A scorer is a person, and a store a place.
    let is_score = |word: &str| {
        matches!(nearest(word, ["score", "points", "pts", "scorer", "store"]), Some((..=2, 0) | (..=1, 1)))
    };
    let mut words = name.as_str().split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    words.clone().any(is_score)
        && words.all(|word| is_score(word) || ALSO.iter().any(|known| known.eq_ignore_ascii_case(word)))
}

impl Table {
    /// A line with no delimiter is read as it would be anywhere else.
    pub(super) fn has_row(self, line: Fragment<'_>) -> bool {
        line.as_str().contains(self.delimiter)
    }

    /// A row's position, word and score, where those cells are not empty.
    pub(super) fn fields(self, line: Fragment<'_>) -> [Option<Fragment<'_>>; 3] {
        self.columns.map(|column| split(line, self.delimiter).nth(column?).filter(|cell| !cell.is_empty()))
    }
}

/// A row's cells, empty ones too. A delimiter between quotes is part of its cell.
fn split(line: Fragment<'_>, delimiter: char) -> impl Iterator<Item = Fragment<'_>> {
    let (mut is_quoted, mut start) = (false, line.span().start);
    let is_end = move |c: char| {
        is_quoted ^= c == '"';
        c == delimiter && !is_quoted
    };
    line.as_str().split(is_end).take(MOST_COLUMNS).map(move |cell| {
        let span = Span::new(start, start + cell.len());
        start = span.end + 1;
        content(line.slice(span))
    })
}
