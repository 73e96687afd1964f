//! Telling a play that has gone wrong from a line of prose.

use super::ast::{Misshape, Play};
use super::grammar::{self, position};
use super::table::heading;
use crate::scrabble::Position;
use crate::scrabble::notation::position_readings;
use crate::text::Fragment;
use crate::toolkit::prose::is_month;
use crate::toolkit::token::{digits, whole};
use crate::toolkit::{Unreadable, cells};

/// Whether a position and a word in capitals stand side by side anywhere on the line.
pub(crate) fn holds_a_play(words: Fragment<'_>) -> bool {
    let fields: Vec<Fragment<'_>> = cells(words).take(6).map(|cell| cell.text).collect();
    let is_play = |at: Fragment<'_>, word: Fragment<'_>| {
        whole(position, at).is_some()
            && word.bytes().len() > 2
            && word.bytes().iter().all(u8::is_ascii_uppercase)
            && word.as_str() != "MISS"
            && word.as_str() != "BULL"
    };
    fields.windows(2).any(|pair| is_play(pair[0], pair[1]) || is_play(pair[1], pair[0]))
}

/// Whether `text` starts with a row that names a position and a word column.
pub(crate) fn has_heading(text: Fragment<'_>) -> bool {
    heading(text, None).is_some()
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
    let (_, Play { at, position, .. }) = grammar::flawed_play(words).ok()?;
    let mut fields = cells(words.starting_at(at.span().end)).map(|cell| cell.text);
    let word = fields.next();
    if let Some(position) = position {
        return Some(Resemblance::Play(position, word.map(Fragment::as_str)));
    }
    let is_month_name = |word: Fragment<'_>| is_month(word.as_str()) && !is_shouted(word.as_str());
    if (is_number(at) && word.is_some_and(is_month_name)) || is_numbered_prose(at) {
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
            && word.is_some_and(|word| whole(grammar::designation, word).is_some()))
        || (word.is_none_or(is_number) && glued_word(at).is_some())
        || split_position(words).is_some();
    is_near.then(|| Resemblance::NearMiss(word.map_or(text, Fragment::as_str)))
}

/// Words that a title numbers or letters, as in `TABLE 2B`.
const LABELS: [&str; 12] = [
    "board", "class", "division", "game", "group", "league", "list", "page", "round", "sheet", "table",
    "week",
];

/// Whether a line whose position cannot be read may be a date or a label, which no fix may touch.
pub(super) fn may_be_a_title(words: Fragment<'_>) -> bool {
    let is_label = |word: &str| LABELS.iter().any(|label| label.eq_ignore_ascii_case(word));
    words.as_str().split(|c: char| !c.is_alphabetic()).any(|word| is_month(word) || is_label(word))
}

/// A figure that runs on into a word of prose: `12November`, `3rdRound`, `1may`.
fn is_numbered_prose(field: Fragment<'_>) -> bool {
    let Ok((rest, _)) = digits(field) else { return false };
    let rest = rest.as_str();
    let word = ["st", "nd", "rd", "th"].iter().find_map(|suffix| rest.strip_prefix(suffix)).unwrap_or(rest);
    let mut letters = word.chars();
    let is_capitalised =
        letters.next().is_some_and(char::is_uppercase) && word.len() > 2 && letters.all(char::is_lowercase);
    is_capitalised || (is_month(word) && !is_shouted(word))
}

fn is_shouted(text: &str) -> bool {
    !text.contains(char::is_lowercase) && text.contains(char::is_uppercase)
}

/// How the fields of a play whose position cannot be read are out of place, if they are.
pub(super) fn misshape<'a>(play: &Play<'a>, words: Fragment<'a>) -> Option<Misshape<'a>> {
    let at = play.position.is_none().then_some(play.at)?;
    let mut fields = cells(words).skip(1).map(|cell| cell.text);
    split_position(words).or_else(|| match fields.next().filter(|&field| !is_number(field)) {
        Some(second) if whole(grammar::designation, second).is_none() => None,
        Some(second) if is_word(at) => Some(Misshape::Swapped(at, second)),
        Some(_) => fields.next().is_some_and(is_word).then_some(Misshape::Prefixed(at)),
        None if is_word(at) && at.bytes().len() > 2 => Some(Misshape::WordAlone(at)),
        None => glued_word(at).map(|word| Misshape::Glued(at, word)),
    })
}

/// The play, with a third field that is nothing like a score taken for one too many.
pub(super) fn tidy<'a>(play: Play<'a>, words: Fragment<'a>) -> Play<'a> {
    let is_like_a_score = |text: &str| text.starts_with(|c: char| c.is_ascii_digit() || c == '+' || c == '-');
    match play.score {
        Some(Err(Unreadable(text))) if !is_like_a_score(text.as_str()) => {
            Play { score: None, extra: Some(words.starting_at(text.span().start)), ..play }
        }
        _ => play,
    }
}

/// The word in `8HQUIZ`.
fn glued_word(field: Fragment<'_>) -> Option<Fragment<'_>> {
    whole((position, grammar::word), field).map(|(_, word)| word).filter(|word| word.bytes().len() > 1)
}

/// The position in `8,H,QUIZ`.
fn split_position(words: Fragment<'_>) -> Option<Misshape<'_>> {
    let mut fields = cells(words).map(|cell| cell.text);
    let (first, second, word) = (fields.next()?, fields.next()?, fields.next()?);
    let position = whole(position, Fragment::new(&[first.as_str(), second.as_str()].concat()))?;
    let is_row_and_column = (is_number(first) && is_word(second)) || (is_word(first) && is_number(second));
    (is_row_and_column && is_word(word))
        .then(|| Misshape::SplitPosition(first.span().to(second.span()), position))
}

fn is_word(text: Fragment<'_>) -> bool {
    whole(grammar::word, text).is_some()
}

fn is_number(text: Fragment<'_>) -> bool {
    whole(digits, text).is_some()
}
