//! Grouping lines into games: a `#` ends the open game, and with none open it closes the sheet.

use super::ast::{Cell, Content, Game, Line, Spelling, Throw};
use super::numbering::Numbering;
use super::spellings::Spellings;
use super::{grammar, second_look};
use crate::text::{Fragment, Span};
use crate::toolkit::{Aside, SheetEnd, content};

/// No real game has so many lines, and a node for each of millions would take gigabytes.
const MOST_LINES: usize = 100_000;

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
    let mut grouper = Grouper::new(*saved, text);
    let mut unread = text.span().start;
    while grouper.fill_game() || (!is_last && grouper.is_between_games()) {
        let Some(game) = grouper.take_game(is_last) else { return unread };
        (*saved, unread) = (grouper.context, grouper.unread());
        each(game);
    }
    if !is_last {
        return unread;
    }
    let Grouper { context, game, .. } = &mut grouper;
    let is_closed = context.is_abandoned || (!game.is_begun() && !game.spare_ends.is_empty());
    game.sheet_end = Some(SheetEnd { tail: text, has_content: context.has_content, is_closed });
    grouper.take_game(is_last).into_iter().for_each(each);
    text.span().end
}

struct Grouper<'a> {
    context: Context,
    game: Game<'a>,
    text: Fragment<'a>,
    /// The text after the line in hand.
    rest: Fragment<'a>,
    /// The line in hand, and those of its parts that later games will take, last first.
    line: Span,
    parts: Vec<Line<'a>>,
}

impl<'a> Grouper<'a> {
    fn new(context: Context, text: Fragment<'a>) -> Self {
        Self { context, game: Game::new(), text, rest: text, line: Span::default(), parts: Vec::new() }
    }

    /// Adds lines to the game. Says whether its `#` came before the text ran out.
    #[inline(always)]
    fn fill_game(&mut self) -> bool {
        while self.game.end.is_none() {
            if let Some(part) = self.parts.pop() {
                self.game.add(&part, self.line);
                self.game.push(part, self.text);
                continue;
            }
            let Ok((rest, line)) = grammar::line(self.rest) else { return false };
            (self.rest, self.line) = (rest, line.extent());
            if self.context.is_mid_sheet(self.line) && self.game.add_throws(&line) {
                self.game.push(line, self.text);
            } else {
                self.parts = self.context.parts(line, &self.game);
            }
        }
        true
    }

    /// Whether all that is in hand lies between games, and so need not wait in memory for the next.
    fn is_between_games(&self) -> bool {
        let is_idle = !self.game.is_begun() && self.game.spare_ends.is_empty();
        !self.game.lines.is_empty() && (is_idle || self.context.is_abandoned)
    }

    /// The game, compared with those round it. `None` if more text must come first.
    #[inline(always)]
    fn take_game(&mut self, is_last: bool) -> Option<Game<'a>> {
        let mut game = std::mem::replace(&mut self.game, Game::new());
        self.context.resume_at = game.lines.last().map_or(self.line.end, |line| line.end);
        self.context.numbering.mark(&mut game);
        let is_settled =
            game.is_plain() || self.context.spellings.mark(&mut game, &self.parts, self.rest, is_last);
        is_settled.then_some(game)
    }

    fn unread(&self) -> usize {
        if self.parts.is_empty() { self.line.end } else { self.line.start }
    }
}

impl Context {
    /// Whether a line of throws can be nothing else here: no title, nor text after the end.
    #[inline]
    fn is_mid_sheet(&self, line: Span) -> bool {
        self.has_content && !self.is_abandoned && self.resume_at <= line.start
    }

    /// Says what a line is, given those before it. Returns the parts still to be read, last first.
    #[inline(never)]
    fn parts<'a>(&mut self, mut line: Line<'a>, game: &Game<'a>) -> Vec<Line<'a>> {
        line.content = second_look::reread(line.content, line.text, self.is_past_title);
        if self.is_abandoned {
            line.content = Content::Aside(Aside::Ignored);
        } else if !matches!(line.content, Content::Aside(Aside::Blank | Aside::Comment)) {
            self.is_past_title = true;
            self.has_content |= matches!(line.content, Content::Cells(_));
            if let Some(closing) = game.closing_on_its_own_line() {
                line.content = Content::Aside(Aside::AfterEnd(closing));
                self.is_abandoned = true;
            }
        }
        let mut parts = cut_after_ends(line);
        parts.retain(|part| part.end > self.resume_at);
        parts
    }
}

/// The line, cut after each `#` that has more cells after it. The last part comes first.
fn cut_after_ends(mut line: Line<'_>) -> Vec<Line<'_>> {
    let mut later = Vec::new();
    if let Content::Cells(cells) = &mut line.content {
        let is_end = |cell: &Cell<'_>| matches!(cell, Cell::End(_));
        // On a line of millions, a run of spare ones stays in one piece.
        let is_huge = cells.len() > MOST_LINES;
        let is_cut = |cells: &[Cell<'_>], at: usize| match &cells[at..] {
            [_, Cell::Remark(_), ..] => false,
            [Cell::End(_), next, ..] => !(is_huge && is_end(next) && cells[..at].last().is_some_and(is_end)),
            _ => false,
        };
        while let Some(hash) = (0..cells.len()).rfind(|&at| is_cut(cells, at)) {
            let cut = cells[hash].span().end;
            let content = Content::Cells(cells.split_off(hash + 1));
            later.push(Line { text: line.text.starting_at(cut), end: line.end, content });
            (line.text, line.end) = (line.text.ending_at(cut), cut);
        }
    }
    later.push(line);
    later
}

impl<'a> Game<'a> {
    #[inline]
    fn new() -> Self {
        Self { lines: Vec::with_capacity(8), throws: Vec::with_capacity(40), ..Self::default() }
    }

    /// Takes the line's throws, if it has just those in their usual spelling and perhaps a `#`.
    #[inline(always)]
    fn add_throws(&mut self, line: &Line<'a>) -> bool {
        let (cells, before) = (line.content.cells(), self.throws.len());
        self.throws.extend(cells.iter().map_while(|cell| match cell {
            &Cell::Throw(Throw { dart, span, spelling: Spelling::Usual }) => {
                Some(Throw { dart, span, spelling: Spelling::Usual })
            }
            _ => None,
        }));
        match cells[self.throws.len() - before..] {
            _ if self.throws.is_empty() || cells.is_empty() || !self.spare_ends.is_empty() => {}
            [] => return true,
            [Cell::End(hash)] => return self.end.replace(hash).is_none(),
            _ => {}
        }
        self.throws.truncate(before);
        false
    }

    fn add(&mut self, part: &Line<'a>, whole_line: Span) {
        self.unusual_lines += 1;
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
    }

    /// Adds a line of `text`. Past [`MOST_LINES`], a run of lines shares one node, unless a remark ends it.
    #[inline(always)]
    fn push(&mut self, line: Line<'a>, text: Fragment<'a>) {
        if self.lines.len() <= MOST_LINES { self.lines.push(line) } else { self.join(line, text) }
    }

    #[cold]
    fn join(&mut self, mut line: Line<'a>, text: Fragment<'a>) {
        if let Content::Cells(cells) = &mut line.content {
            cells.shrink_to_fit();
        }
        let Some(last) = self.lines.last_mut() else { return };
        match (&mut last.content, &line.content) {
            (Content::Cells(cells), _) if matches!(cells.last(), Some(Cell::Remark(_))) => {
                return self.lines.push(line);
            }
            (Content::Aside(Aside::Blank) | Content::Cells(_), Content::Aside(Aside::Blank)) => {}
            (Content::Cells(cells), Content::Cells(more)) => cells.extend(more),
            _ => return self.lines.push(line),
        }
        (last.text, last.end) = (text.slice(last.text.span().to(line.text.span())), line.end);
    }

    /// A `#` that closes the sheet whatever follows, since it has a line to itself. `#,` may be only
    /// the end of a game typed twice.
    #[inline]
    fn closing_on_its_own_line(&self) -> Option<Span> {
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
