//! Quick tests of a line, and a look at the next.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{take_while, take_while_m_n};
use nom::character::complete::one_of;
use nom::combinator::{peek, recognize};
use nom::multi::many0_count;
use nom::sequence::terminated;

use crate::formats::card::ast::Item;
use crate::formats::card::grammar::{self, is_row_padding};
use crate::text::Fragment;
use crate::toolkit::token::{is_eol, whole};
use crate::toolkit::{Parsed, cells};

/// Whether sides seem to be named after a leg. It builds nothing, so a card that never ends is not
/// parsed each time that it grows.
pub(super) fn may_hold_second_card(text: Fragment<'_>) -> bool {
    text.lines().skip_while(|&line| !may_be_of_leg(line)).any(may_name_sides)
}

/// The first line of `text` that says anything.
pub(super) fn next_item(text: Fragment<'_>) -> Option<Item<'_>> {
    nom::combinator::iterator(text, grammar::line).map(|line| line.content.item).find(|item| !item.is_empty())
}

/// Lines of one short word each, without the end of the last.
pub(super) fn lone_words(input: Fragment<'_>) -> Parsed<'_, Fragment<'_>> {
    let word =
        || terminated(take_while_m_n(1, 4, |c| !is_row_padding(c) && !is_eol(c)), peek(one_of("\r\n")));
    recognize((word(), many0_count((take_while(is_eol), word())))).parse(input)
}

pub(super) fn may_be_of_leg(line: Fragment<'_>) -> bool {
    (grammar::row_padding, alt((grammar::cell.map(drop), grammar::leg_number.map(drop)))).parse(line).is_ok()
}

pub(super) fn may_name_sides(line: Fragment<'_>) -> bool {
    let words = line.trim_matches(is_row_padding);
    let is_versus = || grammar::body(line).is_ok_and(|(_, body)| whole(grammar::versus, body).is_some());
    words.bytes().len() > 2
        && words.as_str().starts_with(char::is_alphabetic)
        && (resembles_players(words) || (may_part_names(words) && is_versus()))
}

/// Whether a line has a `v` by itself, a `|` or an empty cell, one of which parts any two names.
fn may_part_names(words: Fragment<'_>) -> bool {
    let is_v = |word: &str| {
        word.starts_with(['v', 'V'])
            && ["v", "vs", "versus"].iter().any(|v| v.eq_ignore_ascii_case(word.trim_end_matches('.')))
    };
    let is_gap = |gap: Fragment<'_>| gap.bytes().iter().filter(|byte| b",;\t".contains(byte)).count() > 1;
    words.as_str().contains('|') || cells(words).any(|cell| is_v(cell.text.as_str()) || is_gap(cell.gap))
}

/// Whether the first word is `players`, or near enough that it might be.
fn resembles_players(words: Fragment<'_>) -> bool {
    let start = words.bytes().iter().take(9).map(u8::to_ascii_lowercase);
    let mut found = [false; 7];
    start
        .filter_map(|byte| b"players".iter().position(|&letter| letter == byte))
        .for_each(|at| found[at] = true);
    found.into_iter().filter(|&is_found| is_found).count() >= 5
}
