//! A table with a column for each member of a club, in which a game fills only its players' cells.

use super::column::cell;
use crate::paper::line::ItemLine;
use crate::paper::names::{Name, name_length};
use crate::paper::vocabulary::Term;
use crate::toolkit::token::Figure;

/// How many rows are looked at to tell that few members play in each game.
const ROWS_SAMPLED: usize = 30;
/// The most members, which bounds the work on each row.
const MOST_MEMBERS: usize = 200;

pub(crate) struct Members<'a> {
    delimiter: char,
    /// Each name, with its cell.
    names: Vec<(usize, Name<'a>)>,
}

impl<'a> Members<'a> {
    /// The members whom `line` names, if most of the rows `below` it leave some of them out.
    pub(crate) fn headed_by<T: Term>(line: &ItemLine<'a, T>, below: &[ItemLine<'a, T>]) -> Option<Self> {
        let delimiter =
            line.delimiter.filter(|_| line.is_text() && line.scores() == 0 && !line.is_prose())?;
        let named = line.cells().filter(|cell| name_length(cell) == cell.len());
        let names = Vec::from_iter(named.map(|cell| (cell[0].cell, Name::new(line, cell))));
        if !(3..=MOST_MEMBERS).contains(&names.len()) {
            return None;
        }
        let members = Self { delimiter, names };
        let games = Vec::from_iter(below.iter().take(ROWS_SAMPLED).filter_map(|row| members.game(row)));
        let partial = games.iter().filter(|game| game.len() < members.names.len()).count();
        (partial * 2 > games.len()).then_some(members)
    }

    /// Who has a figure on a row, if two or more have.
    pub(crate) fn game<T: Term>(&self, row: &ItemLine<'a, T>) -> Option<Vec<(&Name<'a>, Figure)>> {
        let score = |(index, name)| match cell(row, index) {
            [only] => Some((name, only.figure()?)),
            _ => None,
        };
        let scores = Vec::from_iter(self.names.iter().map(|(index, name)| (*index, name)).filter_map(score));
        (row.is_text() && row.delimiter == Some(self.delimiter) && scores.len() > 1).then_some(scores)
    }
}
