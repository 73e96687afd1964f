//! A second look at a line that is not all throws: is it prose, and where does each mistake end?

use super::ast::{Cell, Content, Spelling, Throw};
use super::grammar;
use super::readings::{Likeness, likeness};
use crate::text::{Fragment, Span, is_space};
use crate::toolkit::rows::sep_line;
use crate::toolkit::token::{is_padding, whole};
use crate::toolkit::{Aside, cells, content, digits_meant};

pub(super) fn reread<'a>(read: Content<'a>, line: Fragment<'a>, is_past_title: bool) -> Content<'a> {
    let cells = match read {
        Content::Cells(cells) => cells,
        comment if is_comment(content(line).as_str()) => return comment,
        Content::Aside(_) => grammar::cells(line).map_or(Vec::new(), |(_, read)| read.cells().to_vec()),
    };
    let has_words = cells.iter().any(|cell| matches!(cell, Cell::Unreadable(_)));
    match is_past_title {
        _ if cells.is_empty() => Content::Aside(Aside::Blank),
        false if whole(sep_line, line).is_some() => Content::Aside(Aside::Heading),
        false if has_words && is_prose(line) => Content::Aside(Aside::Title),
        true if has_words && is_sentence(line) => Content::Aside(Aside::Stray),
        _ => Content::Cells(part_glued_end(join_halves(end_at_remark(cells, line), line))),
    }
}

/// Whether text that starts with `#` holds something that no list of throws would, however mistyped.
fn is_comment(text: &str) -> bool {
    let Some(rest) = text.strip_prefix('#') else { return false };
    let words = rest.trim_matches(is_padding);
    // Only B, I and S ever follow a letter in a throw (`OB`, `MISS`).
    let is_word = |pair: &[u8]| pair.iter().all(u8::is_ascii_alphabetic) && !b"BISbis".contains(&pair[1]);
    let is_number = |text: &[u8]| text.iter().all(u8::is_ascii_digit);
    let is_initials = words.chars().all(|c| c.is_ascii_alphabetic() || is_padding(c))
        && words.contains(|c: char| "ACEFGHJKNPQRUVWY".contains(c.to_ascii_uppercase()));
    rest.starts_with('#')
        || words.contains(|c: char| !c.is_ascii_alphanumeric() && !is_padding(c) && c != '#')
        || words.as_bytes().windows(2).any(is_word)
        || words.as_bytes().windows(4).any(is_number)
        || (words.len() == 3 && is_number(words.as_bytes()))
        || is_initials
}

/// Whether a line is mostly not throws, nor near misses of them.
fn is_prose(line: Fragment<'_>) -> bool {
    // A number is as much at home in a title (`Game 1`) as among throws.
    let weight = |word: &str| match likeness(word) {
        Likeness::Prose => 2,
        _ if word.bytes().all(|byte| byte.is_ascii_digit()) => -1,
        _ if word.starts_with('#') => 0,
        _ => -2,
    };
    cells(line).take(20).map(|cell| weight(cell.text.as_str())).sum::<i32>() > 0
}

/// Whether a line is prose beyond doubt, rather than a bad throw or a list of them.
fn is_sentence(line: Fragment<'_>) -> bool {
    let is_lettered_throw =
        |word: &str| !word.starts_with(|c: char| c.is_ascii_digit()) && likeness(word) == Likeness::Throw;
    let mut words = cells(line).take(20);
    words.clone().skip(1).any(|cell| cell.is_loose())
        && is_prose(line)
        && !words.any(|cell| is_lettered_throw(cell.text.as_str()))
}

/// Makes one cell of a comment that follows the throws.
fn end_at_remark<'a>(mut cells: Vec<Cell<'a>>, line: Fragment<'a>) -> Vec<Cell<'a>> {
    let starts_remark = |cell: &Cell<'a>| {
        let rest = line.starting_at(cell.span().start).as_str();
        let is_in_list = |after: &str| after.trim_start_matches(is_space).starts_with([',', ';']);
        // The start is enough to tell, and the line may hold a million more games.
        let start = || rest.char_indices().nth(60).map_or(rest, |(end, _)| &rest[..end]);
        rest.strip_prefix('#').is_some_and(|after| !is_in_list(after))
            && is_comment(start())
            && is_prose(Fragment::new(start()))
    };
    if let Some(index) = cells.iter().position(starts_remark) {
        cells[index] = Cell::Remark(line.starting_at(cells[index].span().start));
        cells.truncate(index + 1);
    }
    cells
}

/// Makes one mistake of cells that a slip has parted: `T1 9`, `T 2O`, `bounce out`, `,MS5`.
fn join_halves<'a>(mut cells: Vec<Cell<'a>>, line: Fragment<'a>) -> Vec<Cell<'a>> {
    let has_commas = line.as_str().contains([',', ';']);
    let mut last_word = None;
    cells.dedup_by(|right, left| {
        let word = last_word.take().unwrap_or(*left);
        let is_joined = belong_together(word, *right, line, has_commas);
        if is_joined {
            *left = Cell::Unreadable(line.slice(left.span().to(right.span())));
            last_word = Some(*right);
        }
        is_joined
    });
    cells
}

fn belong_together(left: Cell<'_>, right: Cell<'_>, line: Fragment<'_>, has_commas: bool) -> bool {
    let text = |cell: Cell<'_>| line.slice(cell.span()).as_str();
    let is_loose =
        || line.slice(Span::new(left.span().end, right.span().start)).as_str().chars().all(is_space);
    let is_digit = |c: char| c.is_ascii_digit();
    match (left, right) {
        (_, Cell::Unreadable(word)) if is_comma_early(left, word, line) => true,
        (Cell::Throw(_), Cell::Throw(throw)) if !has_commas || throw.spelling == Spelling::Usual => false,
        (Cell::Throw(_) | Cell::Unreadable(_), Cell::Throw(_) | Cell::Unreadable(_)) if is_loose() => {
            if whole(grammar::ring, Fragment::new(text(left))).is_some() {
                text(right).starts_with(is_digit)
                    || (digits_meant(text(right)).is_some() && matches!(right, Cell::Unreadable(_)))
            } else if text(right).starts_with(is_digit) {
                has_commas && text(left).ends_with(is_digit)
            } else {
                [left, right].into_iter().all(|cell| {
                    matches!(cell, Cell::Unreadable(_)) && likeness(text(cell)) == Likeness::Prose
                })
            }
        }
        _ => false,
    }
}

/// Whether `word` starts with what belongs before the comma ahead of it: `,MS5` or `D2,0D1`.
fn is_comma_early(left: Cell<'_>, word: Fragment<'_>, line: Fragment<'_>) -> bool {
    let before = line.slice(Span::new(left.span().start, word.span().start)).as_str();
    let (Some(head), Some((stray, tail))) =
        (before.strip_suffix([',', ';']), word.as_str().split_at_checked(1))
    else {
        return false;
    };
    let is_throw = |text: &str| text.starts_with(char::is_alphabetic) && likeness(text) == Likeness::Throw;
    // `0B` is a slip of its own.
    is_throw(&[head, stray].concat())
        && is_throw(tail)
        && (word.as_str() != "0B" || !matches!(left, Cell::Throw(_)))
}

/// Parts `D12#` at the end of a line. Elsewhere, `S1#` is more likely `S13` with the shift key held.
fn part_glued_end(mut cells: Vec<Cell<'_>>) -> Vec<Cell<'_>> {
    if let Some(&Cell::Unreadable(word)) = cells.last()
        && let Ok((hash, dart)) = grammar::throw(word)
        && hash.as_str() == "#"
    {
        cells.pop();
        cells.extend([
            Cell::Throw(Throw::new(word.ending_at(hash.span().start), dart)),
            Cell::End(hash.span()),
        ]);
    }
    cells
}
