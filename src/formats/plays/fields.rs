//! The productions of a typed line's fields.

use nom::Parser;
use nom::combinator::opt;

use crate::scrabble::Position;
use crate::scrabble::notation::{is_tile_char, position, position_with};
use crate::text::{Fragment, Span};
use crate::toolkit::bytes::{Step, byte, chars1, digits, spaces, whole};
use crate::toolkit::{cells, content, is_padding};

/// `typed-position`, where `joiner = *space ["-" *space]`
pub(super) fn typed_position(input: &[u8]) -> Step<'_, Position> {
    position_with(|input| (spaces, opt((byte(b'-'), spaces))).parse(input)).parse(input)
}

/// `typed-word = 1*tile-char`
pub(super) fn is_word(text: Fragment<'_>) -> bool {
    whole(chars1(is_tile_char), text.bytes()).is_some()
}

pub(super) fn is_number(text: Fragment<'_>) -> bool {
    whole(digits, text.bytes()).is_some()
}

/// Whether `field` ends the line's `words` as a spreadsheet's cell, and not merely after a space.
pub(super) fn is_last_column(words: Fragment<'_>, field: Fragment<'_>) -> bool {
    let before = words.ending_at(field.span().start).as_str().trim_end_matches([' ', '"']);
    field.span().end == words.span().end && before.ends_with([',', ';', '\t'])
}

/// The first field of a line's `words`, what it reads as, and the rest.
pub(super) fn first_field(words: Fragment<'_>) -> (Fragment<'_>, Option<Position>, Fragment<'_>) {
    let read = typed_position(words.bytes())
        .ok()
        .filter(|(rest, _)| rest.is_empty() || words.part(rest).as_str().starts_with(is_padding));
    let end = match read {
        Some((rest, _)) => words.offset_of(rest),
        None => cells(words).next().map_or(words, |cell| cell.text).span().end,
    };
    (words.ending_at(end), read.map(|(_, position)| position), content(words.starting_at(end)))
}

/// The word in `8HQUIZ`.
pub(super) fn glued_word(field: Fragment<'_>) -> Option<Fragment<'_>> {
    let word = field.part(position(field.bytes()).ok()?.0);
    (is_word(word) && word.bytes().len() > 1).then_some(word)
}

/// The position in `8,H,QUIZ`, and where it is written.
pub(super) fn split_position(words: Fragment<'_>) -> Option<(Span, Position)> {
    let mut fields = cells(words).map(|cell| cell.text);
    let (first, second, word) = (fields.next()?, fields.next()?, fields.next()?);
    let position = whole(position, &[first.bytes(), second.bytes()].concat())?;
    (is_word(word) && is_number(first) != is_number(second))
        .then(|| (first.span().to(second.span()), position))
}
