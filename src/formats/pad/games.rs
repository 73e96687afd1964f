//! Grouping lines into games: a `players` line after a row starts a new one.

use std::mem::take;

use nom::Parser;

use super::ast::{Columns, Content, Game, Line, Part};
use super::{frame, grammar, habits, sides};
use crate::text::Fragment;
use crate::toolkit::rows::may_run_on;

/// The most lines that one game may have.
pub(super) const MOST_LINES: usize = 5_000;

/// What the parser remembers between games.
#[derive(Clone, Debug, Default)]
pub struct Context {
    /// Those of the last heading, which hold until the next.
    columns: Option<Columns>,
    /// Whether the last game was cut.
    is_in_sequel: bool,
}

/// Hands over each whole game, and returns where the unread text starts.
pub(super) fn parse<'a>(
    saved: &mut Context,
    text: Fragment<'a>,
    is_last: bool,
    mut each: impl FnMut(Game<'a>),
) -> usize {
    let mut unread = text;
    while let Some((lines, is_cut)) = saved.next_game(unread, is_last) {
        unread = unread.starting_at(lines.last().map_or(unread.span().start, |line| line.end));
        each(saved.finish(lines, is_cut));
        if unread.is_empty() {
            break;
        }
    }
    unread.span().start
}

impl Context {
    /// The lines of the game that starts `text`, and whether they were cut short. `None` if more
    /// text could add to them.
    fn next_game<'a>(&self, text: Fragment<'a>, is_last: bool) -> Option<(Vec<Line<'a>>, bool)> {
        let (mut lines, mut rest) = (Vec::<Line<'a>>::new(), text);
        let (mut columns, mut has_row) = (self.columns.clone(), self.is_in_sequel);
        while let Some((after, line)) = self.next_line(rest, columns.as_ref()) {
            if !is_last && may_run_on(line.text, text.span().end) {
                return None;
            }
            match &line.content {
                Content::Players(_) if has_row && !lines.is_empty() => {
                    return Some((without_next_header(lines), false));
                }
                _ if lines.len() == MOST_LINES => return Some((lines, true)),
                Content::Heading(heading) => columns = Some(heading.columns.clone()),
                Content::Row(row) => {
                    has_row |= row.cells.iter().any(|cell| cell.entry.is_ok())
                        && !frame::may_be_setting(row)
                        && !frame::is_prose(&line)
                }
                _ => {}
            }
            lines.push(line);
            rest = after;
        }
        is_last.then_some((lines, false))
    }

    fn finish<'a>(&mut self, lines: Vec<Line<'a>>, is_cut: bool) -> Game<'a> {
        let part = match (take(&mut self.is_in_sequel), is_cut) {
            (true, _) => Part::Sequel,
            (false, true) => Part::Start,
            (false, false) => Part::Whole,
        };
        self.is_in_sequel = is_cut;
        let mut game = Game { lines, part, ..Game::default() };
        if let Some(heading) = game.headings().last() {
            self.columns = Some(heading.columns.clone());
        }
        game.is_table = self.columns.is_some();
        if part == Part::Sequel {
            return game;
        }
        frame::arrange(&mut game, self.columns.as_ref());
        habits::before_sides(&mut game, self.columns.as_ref());
        sides::assign(&mut game);
        habits::after_sides(&mut game);
        game
    }

    /// A line that has none of the table's delimiters was typed, and is read as such.
    fn next_line<'a>(
        &self,
        text: Fragment<'a>,
        columns: Option<&Columns>,
    ) -> Option<(Fragment<'a>, Line<'a>)> {
        let has_cells = |columns: &&Columns| {
            columns.delimiter.is_some_and(|delimiter| text.split_line().0.as_str().contains([delimiter, '"']))
        };
        match columns.filter(has_cells) {
            _ if self.is_in_sequel => grammar::unchecked_line(text).ok(),
            Some(columns) => grammar::line_under(columns).parse(text).ok(),
            None => grammar::line(text).ok(),
        }
    }
}

/// A game's lines, without the settings and the title that stand just above the next `players` line.
fn without_next_header(mut lines: Vec<Line<'_>>) -> Vec<Line<'_>> {
    let is_header = |line: &&Line<'_>| {
        matches!(line.content, Content::Setting(_) | Content::Comment) || frame::is_prose(line)
    };
    let header = lines.iter().skip(1).rev().take_while(is_header).count();
    lines.truncate(lines.len() - header);
    lines
}
