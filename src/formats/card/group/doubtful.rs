//! What a line that the grammar could not read was meant to be.

use crate::diagnostic::nearest;
use crate::formats::card::ast::{Cell, Entry, Item, Key, Row, UnknownKey, Value};
use crate::formats::card::figures::figure_meant;
use crate::formats::card::grammar::{bad_heading, cell};
use crate::text::{Fragment, is_space};
use crate::toolkit::token::{is_padding, whole};
use crate::toolkit::{cells, content};

/// Whether an entry of no use reads as a phrase, such as `In the Red Lion` or `Result sheet`.
pub(super) fn could_be_title(entry: &Entry, words: Fragment<'_>) -> bool {
    // `Bull, Leeds` is a pub, since no leg has been played.
    if entry.key == Key::Bull && !words.as_str().contains(':') {
        return true;
    }
    let is_useless = match &entry.value {
        Value::Empty => entry.key.may_be_note(),
        Value::Names(names) => names.len() == 1,
        // One word after `in` or `out` is a misspelt rule.
        Value::Unreadable => !matches!(entry.key, Key::In | Key::Out) || cells(words).nth(2).is_some(),
        _ => false,
    };
    is_useless && !words.as_str().contains(|c: char| c.is_ascii_digit() || ":=,;\t".contains(c))
}

/// Whether a row with unreadable cells is a round all the same. Above the legs, a title may have figures.
pub(super) fn is_round(row: &Row, line: Fragment<'_>, is_among_legs: bool) -> bool {
    let bad = row.unreadable().filter(|cell| figure_meant(line.slice(cell.span)).is_none()).count();
    // `Match 2` is a caption, though half of it is a figure.
    let is_word =
        |cell: &Cell| cell.span.len() > 4 && line.slice(cell.span).as_str().chars().all(char::is_alphabetic);
    let all = row.cells().len();
    if is_among_legs {
        bad * 2 + usize::from(row.unreadable().any(is_word)) <= all
            || (row.bar().is_some() && (bad < all || line.as_str().contains(char::is_numeric)))
    } else {
        bad == 0 && all == 4
    }
}

/// The line as a heading or an entry with a slip in it, if it has the shape of one.
pub(super) fn near_miss<'a>(words: Fragment<'_>, is_in_header: bool) -> Option<Item<'a>> {
    misspelt_heading(words).or_else(|| unknown_key(words, is_in_header))
}

fn misspelt_heading<'a>(words: Fragment<'_>) -> Option<Item<'a>> {
    let is_near_leg = |word: &str| nearest(word, ["leg"]).is_some_and(|(_, slips)| slips <= 1);
    let text = words.as_str();
    let mut parts = cells(words).map(|cell| cell.text.as_str().trim_end_matches(':'));
    let (first, second) = (parts.next()?, parts.next());
    // `Leg of Mutton Inn` is a title.
    let is_phrase = |word: &str| {
        word.chars().all(char::is_lowercase) && parts.next().is_some() && !text.ends_with("first")
    };
    let has_number = second.filter(|second| second.len() <= 3).map(is_phrase) == Some(false);
    let lacks_number = second.is_none() || text.ends_with("first");
    let is_leg = first.eq_ignore_ascii_case("leg");
    ((is_near_leg(first) && has_number) || (is_leg && lacks_number))
        .then(|| bad_heading(words, (!is_leg).then(|| words.part(first.as_bytes()))))
}

fn unknown_key<'a>(words: Fragment<'_>, is_in_header: bool) -> Option<Item<'a>> {
    let text = words.as_str();
    let end = text.find([':', ',', ';', '\t']).or_else(|| text.find(is_space)).unwrap_or(text.len());
    let (key, rest) = words.split_at(end);
    let (key, rest) = (content(key), rest.as_str());
    let (nearest, slips) = Key::NAMES.nearest(key.as_str())?;
    let is_slip = slips * 3 < key.as_str().len() && slips <= 2;
    // `T20:T20` is darts with a slip between them.
    let is_figure = key.as_str().starts_with(|c: char| c.is_ascii_digit())
        || (whole(cell, key).is_some() && !rest.starts_with(": "));
    let has_colon = rest.starts_with(':') && !is_figure;
    let is_two_cells = rest.starts_with([',', ';', '\t'])
        && !key.as_str().contains(' ')
        && is_one_cell(rest.trim_matches(|c| c != '"' && is_padding(c)));
    (key.as_str().contains(char::is_alphabetic) && (is_slip || has_colon || (is_two_cells && is_in_header)))
        .then(|| Item::UnknownKey(UnknownKey { span: key.span(), nearest, is_slip }.into()))
}

/// Whether `text`, which may have lost its closing quote, is one cell.
fn is_one_cell(text: &str) -> bool {
    let quoted = text.strip_prefix('"');
    !text.is_empty() && quoted.map_or(!text.contains([',', ';', '\t']), |inside| !inside.contains("\",\""))
}
