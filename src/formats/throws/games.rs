//! Grouping lines into games: a `#` ends the open game, and with none open it closes the sheet.

use super::ast::{Cell, Content, Game, Line, Spelling};
use super::numbering::Numbering;
use super::spellings::Spellings;
use super::{grammar, tidy};
use crate::text::{Fragment, Span};
use crate::toolkit::{Aside, SheetEnd, content};

/// What the parser remembers between games.
#[derive(Clone, Copy, Debug, Default)]
pub struct Context {
    /// Where the next game starts, which may be in the middle of a line.
    resume_at: usize,
    is_past_title: bool,
    has_content: bool,
    /// Whether text has followed the closing `#`, so that no more is read.
    is_abandoned: bool,
    numbering: Numbering,
    spellings: Spellings,
}

/// Hands over each whole game, and returns the start of the line on which the unread text starts.
#[inline]
pub(super) fn parse<'a>(
    saved: &mut Context,
    text: Fragment<'a>,
    is_last: bool,
    mut each: impl FnMut(Game<'a>),
) -> usize {
    let (mut context, mut game) = (*saved, Game::default());
    let (mut rest, mut unread) = (text, text.span().start);
    while let Ok((after, line)) = grammar::line(rest) {
        rest = after;
        let (line_start, line_end) = (line.text.span().start, line.end);
        for part in parts(context.classify(line, &game)) {
            if part.end <= context.resume_at {
                continue;
            }
            let part_end = part.end;
            game.add(part, Span::new(line_start, line_end));
            // What lies between games need not wait in memory for the next.
            let is_idle = rest.is_empty() && !is_last && !game.is_begun() && game.spare_ends.is_empty();
            if game.end.is_some() || is_idle || (context.is_abandoned && !is_last) {
                if !context.finish(&mut game, text.starting_at(part_end), is_last) {
                    return unread;
                }
                context.resume_at = part_end;
                (*saved, unread) = (context, if part_end == line_end { line_end } else { line_start });
                each(std::mem::take(&mut game));
            }
        }
    }
    if is_last {
        let is_closed = context.is_abandoned || (!game.is_begun() && !game.spare_ends.is_empty());
        game.sheet_end = Some(SheetEnd { tail: text, has_content: context.has_content, is_closed });
        context.finish(&mut game, rest, is_last);
        each(game);
        return text.span().end;
    }
    unread
}

impl Context {
    /// Says what a line is, given the lines before it.
    #[inline]
    fn classify<'a>(&mut self, mut line: Line<'a>, game: &Game<'a>) -> Line<'a> {
        let is_usual = |cell: &Cell<'_>| match cell {
            Cell::Throw(throw) => throw.spelling == Spelling::Usual,
            other => matches!(other, Cell::End(_)),
        };
        let cells = line.content.cells();
        if cells.is_empty() || !cells.iter().all(is_usual) {
            line.content = tidy::tidy(line.content, line.text, self.is_past_title);
        }
        if self.is_abandoned {
            line.content = Content::Aside(Aside::Ignored);
        } else if !matches!(line.content, Content::Aside(Aside::Blank | Aside::Comment)) {
            self.is_past_title = true;
            self.has_content |= matches!(line.content, Content::Cells(_));
            if let Some(closing) = game.firm_closing() {
                line.content = Content::Aside(Aside::AfterEnd(closing));
                self.is_abandoned = true;
            }
        }
        line
    }

    /// Compares a whole game with those round it. Says whether enough of the `sequel` has come for that.
    #[inline]
    fn finish(&mut self, game: &mut Game<'_>, sequel: Fragment<'_>, is_last: bool) -> bool {
        self.numbering.mark(game);
        self.spellings.mark(game, sequel, is_last)
    }
}

/// The line, cut after each `#` that has more cells after it.
#[inline]
fn parts(mut line: Line<'_>) -> impl Iterator<Item = Line<'_>> {
    let mut later = Vec::new();
    if let Content::Cells(cells) = &mut line.content {
        let is_cut =
            |pair: &[Cell<'_>]| matches!(pair[0], Cell::End(_)) && !matches!(pair[1], Cell::Remark(_));
        while let Some(hash) = cells.windows(2).rposition(is_cut) {
            let cut = cells[hash].span().end;
            let content = Content::Cells(cells.split_off(hash + 1));
            later.push(Line { text: line.text.starting_at(cut), end: line.end, content });
            (line.text, line.end) = (line.text.ending_at(cut), cut);
        }
    }
    std::iter::once(line).chain(later.into_iter().rev())
}

impl<'a> Game<'a> {
    #[inline]
    fn add(&mut self, part: Line<'a>, whole_line: Span) {
        if self.lines.is_empty() {
            self.starts_mid_line = part.text.span().start > whole_line.start;
        }
        self.ends_mid_line = part.end < whole_line.end;
        for cell in part.content.cells() {
            match *cell {
                Cell::Throw(throw) => self.throws.push(throw),
                Cell::End(hash) if self.is_begun() => self.end = Some(hash),
                Cell::End(hash) => self.spare_ends.push(hash),
                Cell::Unreadable(_) | Cell::Empty(_) => self.has_bad_cells = true,
                Cell::Remark(_) | Cell::RoundNumber(_) => {}
            }
        }
        self.lines.push(part);
    }

    /// A `#` that closes the sheet whatever follows, since it has a line to itself. `#,` may be only
    /// the end of a game typed twice.
    #[inline]
    fn firm_closing(&self) -> Option<Span> {
        let hash = *self.spare_ends.last().filter(|_| !self.is_begun())?;
        let index = self.lines.partition_point(|line| line.end <= hash.start);
        let line = &self.lines[index];
        let starts_line = index.checked_sub(1).map_or(!self.starts_mid_line, |before| {
            self.lines[before].end > self.lines[before].text.span().end
        });
        let is_alone = content(line.text).span() == hash && !line.text.as_str().contains([',', ';']);
        (starts_line && is_alone).then_some(hash)
    }
}
