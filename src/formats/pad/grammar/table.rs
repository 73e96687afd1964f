//! Tables: a row of column names, and the rows under it, whose cells are read by their columns.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{take_till1, take_while};
use nom::character::complete::char;
use nom::combinator::{consumed, map_opt, peek, verify};
use nom::multi::{many_m_n, separated_list1};
use nom::sequence::{preceded, terminated};

use super::entry::{
    self, bracketed, counted_exchange, is_separator, label, placed_word, rack, scoreless_move,
};
use crate::formats::pad::ast::{Action, Cell, Columns, Entry, Heading, Play, Role, Row};
use crate::formats::pad::columns;
use crate::formats::plays::grammar::position;
use crate::text::Span;
use crate::toolkit::rows::{self, Delimiter};
use crate::toolkit::token::{eol, is_eol, whole};
use crate::toolkit::{Fragment, Parsed, Production, Recovered, Unreadable};

/// The most columns that a heading is read for.
const MOST_COLUMNS: usize = 256;

/// `heading = cells`, where two or more of those are names of columns
pub fn heading(input: Fragment<'_>) -> Parsed<'_, Heading<'_>> {
    let by = |delimiter: char| {
        map_opt(cells(delimiter), move |cells| {
            columns::of(cells.get(..MOST_COLUMNS).unwrap_or(&cells), Some(delimiter))
        })
    };
    let word = preceded(take_while(is_separator), take_till1(|c| is_separator(c) || is_eol(c)));
    let words = terminated(many_m_n(2, MOST_COLUMNS, word), (take_while(is_separator), peek(eol)));
    let delimiter = Delimiter::of(input).map_or('|', Delimiter::as_char);
    alt((by(delimiter), map_opt(words, |words| columns::of(&words, None)))).parse(input)
}

/// `cells = field 1*((delimiter / "|") field) / *separator name-word 1*(1*separator name-word) *separator`
fn cells<'a>(delimiter: char) -> impl Production<'a, Vec<Fragment<'a>>> {
    separated_list1(char(delimiter), rows::field(move |c| c == delimiter).map(|field| field.text))
}

/// A row with a figure in a cell after its first, which is no comment even if it starts with `#`.
pub(super) fn filled_cells<'a>(columns: &Columns) -> impl Production<'a, Vec<Fragment<'a>>> {
    let has_figure =
        |cells: &Vec<Fragment<'_>>| cells[1..].iter().any(|&cell| whole(entry::score, cell).is_some());
    verify(cells(columns.delimiter.unwrap_or(',')), has_figure)
}

/// `table-row = cells`
pub(super) fn row<'a>(columns: &Columns) -> impl Production<'a, Row<'a>> {
    consumed(cells(columns.delimiter.unwrap_or(','))).map(|(line, texts)| {
        let (mut row, mut sides) = (Row::default(), Vec::<Side<'a>>::new());
        for (index, text) in texts.into_iter().enumerate() {
            match columns.roles.get(index) {
                Some(&(
                    side,
                    role @ (Role::Rack | Role::Position | Role::Word | Role::Score | Role::Total),
                )) => {
                    sides.resize(sides.len().max(side + 1), Side::default());
                    sides[side].0[role as usize] = Some(text);
                }
                _ if text.is_empty() => {}
                Some((_, Role::Player)) => row.name = Some(text),
                Some(_) => row.remarks.push(text),
                None => {
                    let beyond = line.starting_at(text.span().start);
                    row.cells.push(Cell { side: None, entry: Err(Unreadable(beyond)) });
                    break;
                }
            }
        }
        let is_side_by_side = columns.roles.iter().any(|&(side, _)| side > 0);
        let cell = |(index, side): (usize, &Side<'a>)| {
            Some(Cell { side: is_side_by_side.then_some(index), entry: side.entry(line)? })
        };
        row.cells.splice(..0, sides.iter().enumerate().filter_map(cell));
        row
    })
}

/// One side's cells in a row, by role.
#[derive(Clone, Copy, Default)]
struct Side<'a>([Option<Fragment<'a>>; Role::Ignored as usize]);

impl<'a> Side<'a> {
    fn filled(&self, role: Role) -> Option<Fragment<'a>> {
        self.0[role as usize].filter(|text| !text.is_empty())
    }

    /// What `production` makes of a cell, if it is filled.
    fn read<T>(&self, role: Role, production: impl Production<'a, T>) -> Recovered<'a, Option<T>> {
        self.filled(role).map(|text| whole(production, text).ok_or(Unreadable(text))).transpose()
    }

    /// `None` if nothing was done. A spreadsheet's formula may fill in a total all the same.
    fn entry(&self, line: Fragment<'a>) -> Option<Recovered<'a, Entry<'a>>> {
        [Role::Position, Role::Word, Role::Score].into_iter().find_map(|role| self.filled(role))?;
        let spans = self.0.iter().flatten().filter(|text| !text.is_empty()).map(|text| text.span());
        let span = Span::new(spans.clone().map(|span| span.start).min()?, spans.map(|span| span.end).max()?);
        Some(self.whole_entry(line.slice(span)))
    }

    fn whole_entry(&self, text: Fragment<'a>) -> Recovered<'a, Entry<'a>> {
        let mut entry = self.deed(text)?;
        let position = self.read(Role::Position, consumed(position));
        if let Action::Play(play) = &mut entry.action {
            match position? {
                Some((at, position)) => *play = Play { position: Some(position), at, ..*play },
                None if play.position.is_none() => {
                    play.at = self.0[Role::Position as usize].unwrap_or(play.at)
                }
                None => {}
            }
        }
        entry.rack = self.read(Role::Rack, rack)?.or(entry.rack);
        entry.total = self.read(Role::Total, entry::total)?.or(entry.total);
        Ok(Entry { text, ..entry })
    }

    /// The word and the score, which say together what was done.
    fn deed(&self, text: Fragment<'a>) -> Recovered<'a, Entry<'a>> {
        let (word, written) = (self.filled(Role::Word), self.filled(Role::Score));
        let Some(what) = word else {
            let figures = written.ok_or(Unreadable(text))?;
            return whole(entry::entry, figures).ok_or(Unreadable(figures));
        };
        if let Some(entry) = whole(entry::entry, what).filter(|_| written.is_none()) {
            return Ok(entry);
        }
        let is_dash = |text| whole(scoreless_move, text) == Some(Action::Pass);
        let score = match written.is_some_and(is_dash) {
            true => None,
            false => self.read(Role::Score, alt((entry::signed, entry::score)))?,
        };
        let is_signed = written.is_some_and(|text| whole(entry::signed, text).is_some());
        let is_scoreless = score.is_none_or(|score| score.value == 0);
        // With no column for it, a score is not missing.
        let has_score = score.map_or(self.0[Role::Score as usize].is_none(), |score| score.value >= 0);
        let action = whole(alt((scoreless_move, counted_exchange)), what)
            .filter(|_| is_scoreless)
            .or_else(|| whole(label, what).filter(|_| is_signed))
            .or_else(|| whole(bracketed, what).filter(|_| score.is_some()))
            .or_else(|| whole(placed_word, what).filter(|_| has_score).map(Action::Play))
            .or_else(|| whole(scoreless_move, what));
        let action = action.ok_or(Unreadable(what))?;
        Ok(Entry {
            text,
            rack: None,
            action: action.signed(written.unwrap_or_default()),
            what,
            score,
            total: None,
        })
    }
}
