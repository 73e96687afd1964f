//! Noticing lines that start 1, 2, 3…, whose numbers would be read as singles.

use nom::character::complete::one_of;
use nom::combinator::opt;

use super::ast::{Cell, Content, Game, Line, RoundNumbers, Spelling};
use crate::text::Span;
use crate::toolkit::cells;
use crate::toolkit::token::{number, whole};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Numbering {
    /// The number of the last game's last line, if its lines were numbered.
    last: Option<u32>,
    was_certain: bool,
}

impl Numbering {
    #[inline]
    pub(super) fn mark(&mut self, game: &mut Game<'_>) {
        let starts_with_a_letter = game.throws.first().is_some_and(|throw| throw.spelling == Spelling::Usual);
        if starts_with_a_letter && !game.has_bad_cells {
            *self = Self::default();
        } else if game.is_begun() {
            game.numbers = self.read(game);
            if game.is_numbered() {
                game.lines.iter_mut().for_each(set_number_apart);
                game.throws = game
                    .cells()
                    .filter_map(|cell| if let Cell::Throw(throw) = cell { Some(*throw) } else { None })
                    .collect();
                game.has_bad_cells = true;
            }
        }
    }

    /// The numbers, if every line of throws has the next.
    fn read(&mut self, game: &Game<'_>) -> Option<RoundNumbers> {
        let Self { mut last, was_certain } = std::mem::take(self);
        let (mut spans, mut has_full_stop) = (Vec::new(), false);
        for line in game.lines.iter().filter(|line| holds_throws(line)) {
            let mut words = cells(line.text);
            let (first, second) = (words.next()?.text, words.next()?);
            let (round, stop) = whole((number, opt(one_of(".):"))), first)?;
            if last != round.checked_sub(1) && !(round == 1 && spans.is_empty()) || round == 0 {
                return None;
            }
            last = Some(round);
            has_full_stop |= stop.is_some();
            spans.push((first.span(), second.gap.span()));
        }
        let enough = if was_certain { 1 } else { 3 - usize::from(has_full_stop) };
        *self = Self { last, was_certain: spans.len() >= enough };
        Some(RoundNumbers { spans, is_certain: self.was_certain, is_repeat: was_certain })
    }
}

fn holds_throws(line: &Line<'_>) -> bool {
    line.content.cells().iter().any(|cell| !matches!(cell, Cell::End(_) | Cell::Remark(_)))
}

fn set_number_apart(line: &mut Line<'_>) {
    let number: Option<Span> =
        cells(line.text).next().map(|cell| cell.text.span()).filter(|_| holds_throws(line));
    if let Content::Cells(cells) = &mut line.content
        && let Some(cell) = cells.iter_mut().find(|cell| Some(cell.span()) == number)
    {
        *cell = Cell::RoundNumber(cell.span());
    }
}
