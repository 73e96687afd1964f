//! The grammar of a spreadsheet's table of plays: a heading, and rows that are read by it.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{consumed, map_opt, opt};
use nom::sequence::preceded;

use super::ast::{Content, Line, Misshape, Play};
use super::grammar::{designation, grouped, score, word};
use crate::diagnostic::nearest;
use crate::toolkit::rows::{self, Delimiter, Field};
use crate::toolkit::token::{figure, is_padding, rest_of_line, spaces, text, whole};
use crate::toolkit::{self, Aside, Fragment, Headings, Production, Unreadable, cells, content, recover};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Column {
    Position,
    Word,
    Score,
}

const USUAL_ORDER: [Option<Column>; 3] = [Some(Column::Position), Some(Column::Word), Some(Column::Score)];

static HEADINGS: Headings<Column> = Headings(&[
    (
        Column::Position,
        &["position", "pos", "square", "start", "location", "coordinate", "coordinates", "coords"],
    ),
    (Column::Word, &["word", "play", "move"]),
    (Column::Score, &["score", "points", "pts", "value"]),
]);

/// Which of a row's cells hold the position, the word and the score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Table {
    delimiter: Delimiter,
    position: usize,
    word: usize,
    score: Option<usize>,
    width: usize,
    /// Whether the columns are just those of a plain list, so that a row may be typed as one.
    pub(super) is_usual: bool,
}

/// The heading at the start of `text`, if it names a position and a word, and the table that it starts.
pub(super) fn heading<'a>(
    text: Fragment<'a>,
    delimiter: Option<Delimiter>,
) -> Option<(Line<'a>, Option<Table>)> {
    let (_, first_line) = rest_of_line(text).ok()?;
    let words: Vec<Option<Column>> =
        cells(first_line).take(4).map(|cell| HEADINGS.field(cell.text)).collect();
    let is_usual = words.len() > 1 && USUAL_ORDER.starts_with(&words);
    let table = delimiter.or_else(|| Delimiter::of(text)).and_then(|delimiter| {
        let (_, names) = rows::row(delimiter).parse(text).ok()?;
        Some((Table::named(&names, delimiter, is_usual)?, repeated_position(&names)))
    });
    let content = match table {
        Some((_, Some(again))) => Content::Misshapen(Misshape::RepeatedHeading(again)),
        Some((table, None)) if !table.is_usual => Content::TableHeading,
        _ if is_usual => Content::Aside(Aside::Heading),
        _ => return None,
    };
    let table = table.map(|(table, _)| table);
    // Only a table's heading may run on in quotes.
    let names = |text| match table {
        Some(table) => rows::row(table.delimiter).map(|_| content).parse(text),
        None => rest_of_line.map(|_| content).parse(text),
    };
    Some((toolkit::line(names).parse(text).ok()?.1, table))
}

fn repeated_position<'a>(names: &[Field<'a>]) -> Option<Fragment<'a>> {
    let second = |column| names.iter().filter(|name| HEADINGS.field(name.text) == Some(column)).nth(1);
    second(Column::Word).and(second(Column::Position)).map(|name| name.text)
}

/// `Word score`, `Score (pts)` or `Scoer`, but not a `Total score`.
fn suggests_score(name: &Field<'_>) -> bool {
    const ALSO: [&str; 9] = ["word", "play", "move", "turn", "written", "recorded", "claimed", "my", "of"];
    // A scorer is a person, and a store a place.
    let is_score = |word: &str| {
        matches!(nearest(word, ["score", "points", "pts", "scorer", "store"]), Some((..=2, 0) | (..=1, 1)))
    };
    let mut words = name.text.as_str().split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    words.clone().any(is_score)
        && words.all(|word| is_score(word) || ALSO.iter().any(|known| known.eq_ignore_ascii_case(word)))
}

impl Table {
    fn named(names: &[Field<'_>], delimiter: Delimiter, has_usual_words: bool) -> Option<Self> {
        let find = |column| names.iter().position(|name| HEADINGS.field(content(name.text)) == Some(column));
        let (position, word) = (find(Column::Position)?, find(Column::Word)?);
        let score = find(Column::Score).or_else(|| names.iter().position(suggests_score));
        let is_usual = has_usual_words && (position, word) == (0, 1) && score.is_none_or(|score| score == 2);
        Some(Self { delimiter, position, word, score, width: names.len(), is_usual })
    }

    /// A row, in place of the `plain` line that it starts on. It fails where that reading should stand.
    pub(super) fn row<'a>(self, plain: Content<'a>) -> impl Production<'a, Content<'a>> {
        map_opt(consumed(rows::row(self.delimiter)), move |(line, cells): (Fragment<'a>, Vec<Field<'a>>)| {
            let is_row = match plain {
                Content::Aside(Aside::Comment) => self.is_row_after_all(&cells),
                _ => cells.len() > 1,
            };
            let content = is_row.then(|| self.content(&cells))?;
            // In the usual order, a plain line says more of what is wrong with all but the score.
            let has_play =
                matches!(content, Content::Row(play) if play.position.is_some() && play.score.is_some());
            let are_quotes_paired = || line.as_str().matches('"').count().is_multiple_of(2);
            (!self.is_usual || (has_play && are_quotes_paired())).then_some(content)
        })
    }

    /// Whether a line that starts with `#` only has that in a column that is ignored, as `#1` may be.
    fn is_row_after_all(self, cells: &[Field<'_>]) -> bool {
        let cell = |column: usize| cells.get(column).map(|cell| cell.text).filter(|_| column > 0);
        let is_shouted =
            |word: Fragment<'_>| word.bytes().len() > 1 && word.bytes().iter().all(u8::is_ascii_uppercase);
        cell(self.position).zip(cell(self.word)).is_some_and(|(at, word)| {
            whole(designation, at).is_some() || (cells.len() == self.width && is_shouted(word))
        })
    }

    fn content<'a>(self, cells: &[Field<'a>]) -> Content<'a> {
        let cell =
            |column: usize| cells.get(column).map(|cell| content(cell.text)).filter(|text| !text.is_empty());
        let Some(at) = cell(self.position) else { return Content::Misshapen(Misshape::EmptyPosition) };
        let read_word = |cell| whole((recover(word, is_padding), opt(preceded(spaces, text))), cell);
        let (word, rest) =
            cell(self.word).map(|cell| read_word(cell).unwrap_or((Err(Unreadable(cell)), None))).unzip();
        let read_score = |cell| whole(alt((figure(grouped), score)), cell).ok_or(Unreadable(cell));
        let beyond = (self.width..cells.len()).filter(|_| self.is_usual).find_map(cell);
        // The score of a word in two pieces cannot be checked.
        let score = self.score.and_then(cell).filter(|_| rest.flatten().is_none()).map(read_score);
        Content::Row(Play {
            at,
            position: whole(designation, at),
            word,
            score,
            extra: rest.flatten().or(beyond),
        })
    }
}
