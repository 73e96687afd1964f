//! Noticing lines that start 1, 2, 3…, whose numbers would be read as singles.

use nom::character::complete::one_of;
use nom::combinator::opt;
use nom::sequence::terminated;

use super::findings;
use super::tree::{Game, Misread, Record};
use crate::text::{Fragment, Span};
use crate::toolkit::bytes::{number, whole};
use crate::toolkit::{cells, content};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Numbering {
    /// The number that the last line started with, while lines are numbered.
    last: Option<u32>,
    was_numbered: bool,
    /// Round numbers are one mistake however many games have them, but each game needs its fix.
    pub(super) repeats_findings: bool,
}

impl Numbering {
    pub(super) fn note(&mut self, line: Fragment<'_>, game: &mut Game<'_>) {
        let mut words = cells(line).map(|cell| cell.text);
        if let Some(first) = words.next()
            && let Some(number) = whole(terminated(number, opt(one_of(".):"))), first.bytes())
            && let Some(second) = words.next()
            && (self.last == Some(number.wrapping_sub(1)) || (number == 1 && game.lines.is_empty()))
        {
            self.last = Some(number);
            game.numbers.push(Span::new(first.span().start, second.span().start));
        }
    }

    /// Decides, once a game is read, whether its lines were numbered.
    #[inline]
    pub(super) fn settle(&mut self, text: Fragment<'_>, record: &mut Record<'_>) {
        let game = &mut record.game;
        if self.last.is_none() || !game.is_begun() {
            return;
        }
        if game.numbers.len() < game.lines.iter().filter(|line| line.throws > 0 || line.is_flawed).count() {
            game.numbers.clear();
            self.last = None;
        }
        // One or two such lines may be chance, which only the rules can tell.
        let has_full_stop = game
            .numbers
            .first()
            .is_some_and(|&span| content(text.slice(span)).as_str().ends_with(['.', ')', ':']));
        game.is_numbered =
            game.numbers.len() >= if self.was_numbered { 1 } else { 3 - usize::from(has_full_stop) };
        if game.is_numbered {
            let starts = |bad: &Misread<'_>| {
                game.numbers.binary_search_by_key(&bad.text.span().start, |span| span.start)
            };
            game.misreads.retain(|bad| starts(bad).is_err());
            if !self.was_numbered || self.repeats_findings {
                record
                    .faults
                    .push(findings::round_numbers(&game.numbers, |span| content(text.slice(span)).span()));
            }
        }
        self.was_numbered = game.is_numbered;
    }
}
