//! Telling a play that has gone wrong from a line of prose.

use super::columns::heading;
use super::fields::{first_field, glued_word, is_number, split_position, typed_position};
use crate::scrabble::Position;
use crate::scrabble::notation::{position, position_readings};
use crate::text::Fragment;
use crate::toolkit::bytes::whole;
use crate::toolkit::cells;
use crate::toolkit::prose::is_month;

/// Whether a position and a word in capitals stand side by side anywhere on the line.
pub(super) fn holds_a_play(words: Fragment<'_>) -> bool {
    let fields: Vec<Fragment<'_>> = cells(words).take(6).map(|cell| cell.text).collect();
    let is_play = |at: Fragment<'_>, word: Fragment<'_>| {
        whole(position, at.bytes()).is_some()
            && word.bytes().len() > 2
            && word.bytes().iter().all(u8::is_ascii_uppercase)
            && word.as_str() != "MISS"
            && word.as_str() != "BULL"
    };
    fields.windows(2).any(|pair| is_play(pair[0], pair[1]) || is_play(pair[1], pair[0]))
}

/// Whether a line could only be from a play list, though it does not start with a play.
pub(crate) fn is_misshapen(words: Fragment<'_>) -> bool {
    has_heading(words) || holds_a_play(words)
}

pub(crate) fn has_heading(words: Fragment<'_>) -> bool {
    heading(words).is_some()
}

/// How much a line looks like a play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Resemblance<'a> {
    /// It starts with a position, which the word, if any, follows.
    Play(Position, Option<&'a str>),
    /// It starts with a near miss of a position, which this word follows.
    NearMiss(&'a str),
}

/// `None` for prose.
pub(crate) fn resemblance(words: Fragment<'_>) -> Option<Resemblance<'_>> {
    let (at, position, rest) = first_field(words);
    let mut fields = cells(rest).map(|cell| cell.text);
    let word = fields.next();
    if let Some(position) = position {
        return Some(Resemblance::Play(position, word.map(Fragment::as_str)));
    }
    if is_number(at) && word.is_some_and(|word| is_month(word.as_str()) && !is_shouted(word.as_str())) {
        return None;
    }
    let text = at.as_str();
    let is_short = text.chars().nth(3).is_none();
    let has_digit = text.contains(|c: char| c.is_ascii_digit());
    let has_two_fields = word.is_some() && fields.all(is_number);
    let is_near = (is_short && is_number(at))
        || (has_digit && !position_readings(text).is_empty() && !text.ends_with("st"))
        || (has_two_fields && is_short && (has_digit || is_shouted(text) || text.len() == 1))
        || (has_two_fields
            && text.len() <= 6
            && (has_digit || !position_readings(text).is_empty())
            && word.is_some_and(|word| is_shouted(word.as_str())))
        || (has_two_fields
            && is_shouted(text)
            && word.is_some_and(|word| whole(typed_position, word.bytes()).is_some()))
        || (word.is_none_or(is_number) && glued_word(at).is_some())
        || split_position(words).is_some();
    is_near.then(|| Resemblance::NearMiss(word.map_or(text, Fragment::as_str)))
}

fn is_shouted(text: &str) -> bool {
    !text.contains(char::is_lowercase) && text.contains(char::is_uppercase)
}
