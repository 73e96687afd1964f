//! The cells of a typed line: `spaced` and `listed` in the grammar, and recovery from bad ones.

use std::iter::Peekable;

use super::repair::{self, Likeness, likeness};
use super::tree::{Line, Misread, Record, Slip, Throw};
use super::{findings, misread};
use crate::darts::Dart;
use crate::darts::notation::{ring, typed_throw};
use crate::text::{Fragment, Span};
use crate::toolkit::bytes::whole;
use crate::toolkit::{self, Cell, cells, digits_meant, is_comment};

/// Reads the cells of `line` as far as the `#` that ends the game, which it returns.
pub(super) fn typed_throws<'a>(line: Fragment<'a>, part: Line, record: &mut Record<'a>) -> Option<Span> {
    let has_commas = part.has_commas;
    let joiner = if has_commas { "," } else { " " };
    let mut words = cells(line).peekable();
    let mut commas_allowed = usize::from(!part.starts_line);
    while let Some(cell) = words.next() {
        if cell.text.as_str().starts_with('#')
            && reports_comment(line.starting_at(cell.text.span().start), record)
        {
            record.game.doubtful_ends.push(record.game.throws.len());
            return None;
        }
        if let Some((hash, _)) = record.closing.take() {
            record.faults.push(findings::stray_end(hash, cell.gap));
        }
        let game = &mut record.game;
        let mut misread = |text, (slip, readings), after| {
            game.misreads.push(Misread { text, after, slip, readings, joiner })
        };
        if let Some((commas, count)) = empty_cells(cell, commas_allowed) {
            misread(commas, (Slip::EmptyCell, vec![vec![Dart::MISS; count], Vec::new()]), game.throws.len());
        }
        commas_allowed = 1;

        let mut word = join_words(line, cell.text, &mut words, has_commas);
        let mut hash = (word.as_str() == "#").then_some(word.span());
        // Elsewhere on a line, `S1#` is more likely `S13` with the shift key held.
        if hash.is_none() && word.as_str().ends_with('#') && words.peek().is_none() {
            let throw = word.ending_at(word.span().end - 1);
            if whole(typed_throw, throw.bytes()).is_some() {
                hash = Some(Span::new(throw.span().end, word.span().end));
                record.faults.push(misread::glued_end(word, joiner));
                word = throw;
            }
        }
        match whole(typed_throw, word.bytes()) {
            Some(dart) => game.throws.push(Throw { dart, span: word.span() }),
            None if hash.is_none() => misread(word, repair::diagnose(word.as_str()), game.throws.len()),
            None => {}
        }
        match hash {
            Some(hash) if game.is_begun() => return Some(hash),
            // Only a bare `#` closes the sheet whatever follows; `#,` may be a doubled end of game.
            Some(hash) => {
                record.closing =
                    Some((hash, Line { is_flawed: has_commas || words.peek().is_some(), ..part }))
            }
            None => {}
        }
    }
    None
}

/// The commas that enclose empty cells before `cell`, and how many those are.
fn empty_cells<'a>(cell: Cell<'a>, allowed: usize) -> Option<(Fragment<'a>, usize)> {
    let mut commas = cell.gap.as_str().match_indices([',', ';']).map(|(index, _)| index);
    let first = commas.nth(allowed)?;
    let last = commas.next_back().unwrap_or(first);
    Some((cell.gap.part(&cell.gap.bytes()[first..=last]), cell.commas() - allowed))
}

/// Takes in the words after `first` that a space has not really parted from it.
fn join_words<'a>(
    line: Fragment<'a>,
    first: Fragment<'a>,
    words: &mut Peekable<impl Iterator<Item = Cell<'a>>>,
    has_commas: bool,
) -> Fragment<'a> {
    let belong_together = |left: Fragment<'_>, right: Fragment<'_>| {
        let starts_with_digit = right.bytes()[0].is_ascii_digit();
        if whole(ring, left.bytes()).is_some() {
            starts_with_digit
                || (digits_meant(right.as_str()).is_some() && likeness(right.as_str()) != Likeness::Throw)
        } else if starts_with_digit {
            has_commas && left.as_str().ends_with(|c: char| c.is_ascii_digit())
        } else {
            [left, right].iter().all(|word| likeness(word.as_str()) == Likeness::Prose)
        }
    };
    let mut last = first;
    while let Some(next) = words.next_if(|next| next.is_loose() && belong_together(last, next.text)) {
        last = next.text;
    }
    line.slice(first.span().to(last.span()))
}

/// Reports `rest` of a line if it is a comment, which needs a line to itself.
pub(super) fn reports_comment(rest: Fragment<'_>, record: &mut Record<'_>) -> bool {
    let Some(first) = cells(rest).next().map(|cell| cell.text) else { return false };
    let comment = rest.starting_at(first.span().start);
    // The start is enough to tell, and the line may hold a million more games.
    let end = comment.as_str().char_indices().nth(60).map_or(comment.bytes().len(), |(index, _)| index);
    let start = comment.part(&comment.bytes()[..end]);
    let is_trailing_comment = is_comment(start) && repair::is_prose(start);
    if is_trailing_comment {
        record.faults.push(toolkit::lints::trailing_comment(comment));
    }
    is_trailing_comment
}
