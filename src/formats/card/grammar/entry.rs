//! The `key: value` lines, and the names of the sides.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag_no_case, take_while1};
use nom::character::complete::char;
use nom::combinator::{eof, map_opt, opt, peek, recognize, rest, verify};
use nom::sequence::{delimited, preceded, terminated};

use super::result::{row_label, score, won};
use super::row::{cell, fields, fields_between};
use crate::darts::Rule;
use crate::formats::card::ast::{Entry, Key, Value, Versus};
use crate::text::{is_space, single_spaced};
use crate::toolkit::rows::Field;
use crate::toolkit::token::{Figure, figure, gap, is_blank, is_padding, number, padding, whole};
use crate::toolkit::{Fragment, Parsed, cells, content};

/// `entry = *padding keyed-value *padding`, as the whole of `input`. A value that does not suit its key is
/// an error node.
pub fn entry(input: Fragment<'_>) -> Parsed<'_, Entry> {
    let (end, (key, text)) = (key, rest).parse(input)?;
    if let Some(teams) = (key == Key::Home).then(|| home_and_away(input, text)).flatten() {
        let (value, value_span) = (Value::Teams(teams), content(text).span());
        return Ok((end, Entry { key: Key::Teams, value, value_span, joined: None }));
    }
    let joined = key.takes_text().then(|| joined_line(content(text))).flatten();
    let value = match joined {
        Some(joined) if key == Key::Players => {
            let end = joined.span().start;
            value(key, input.ending_at(end), text.ending_at(end))
        }
        _ => value(key, input, text),
    };
    // `Home fixtures` and `Bull,v,Crown` are no entries.
    let before = input.ending_at(text.span().start).as_str();
    let is_cell = text.trim_matches(|c| c == '"' || is_space(c)).as_str().starts_with([',', ';', '\t']);
    let is_meant = match &value {
        Some(Value::Text(_) | Value::Teams(_)) if key.takes_text() => is_cell,
        Some(_) => true,
        None => is_cell && key == Key::Total,
    };
    if key.may_be_note() && !before.ends_with(':') && !is_meant {
        return Err(nom::Err::Error(()));
    }
    let (value_span, joined) = (content(text).span(), joined.map(Fragment::span));
    Ok((end, Entry { key, value: value.unwrap_or(Value::Unreadable), value_span, joined }))
}

/// A key, and then its `separator` or the end of the line.
fn key(input: Fragment<'_>) -> Parsed<'_, Key> {
    delimited(padding, Key::NAMES.name(), alt((recognize((padding, char(':'))), peek(gap), eof))).parse(input)
}

/// What `text`, which ends `line`, says of `key`.
fn value(key: Key, line: Fragment<'_>, text: Fragment<'_>) -> Option<Value> {
    let words = content(text);
    match key {
        _ if words.is_empty() => Some(Value::Empty),
        Key::Players => Some(Value::Names(names(line, text))),
        Key::Date | Key::Event | Key::Venue => Some(Value::Text(free_text(line, text))),
        Key::Teams => names(line, text).try_into().ok().map(Value::Teams),
        Key::Home | Key::Away | Key::Bull => one_name(line, text).map(Value::Text),
        Key::Opener => whole(opener_rule, words).map(|rule| Value::Text(rule.as_str().to_lowercase())),
        Key::Start => whole(starts, words).map(Value::Numbers),
        Key::In | Key::Out => whole(rule, words).map(Value::Rule),
        Key::BestOf | Key::FirstTo | Key::Legs | Key::Sets => whole(length, words).map(Value::Numbers),
        Key::Result => whole(score, words).map(Value::Score),
        Key::Total => whole(won, words).map(Value::Score),
        Key::Maximums if whole(none, words).is_some() => {
            Some(Value::Tallies(vec![(String::new(), Figure { value: 0, span: words.span() })]))
        }
        // Every leg has a finish, so this says only that none was worth noting.
        Key::HighFinish if whole(none, words).is_some() => Some(Value::Empty),
        Key::Maximums | Key::HighFinish => tallies(words).map(Value::Tallies),
    }
}

/// `starts = number [1*padding number]`
fn starts(input: Fragment<'_>) -> Parsed<'_, Vec<Figure>> {
    (figure(number), opt((gap, figure(number))))
        .map(|(first, second)| [first].into_iter().chain(second.map(|(_, second)| second)).collect())
        .parse(input)
}

/// `rule = "straight" / "double" / "master"`
fn rule(input: Fragment<'_>) -> Parsed<'_, Rule> {
    map_opt(rest, |name: Fragment<'_>| name.as_str().parse().ok()).parse(input)
}

/// `length = number [1*space "legs"]`
fn length(input: Fragment<'_>) -> Parsed<'_, Vec<Figure>> {
    terminated(figure(number), opt((take_while1(is_space), tag_no_case("legs"))))
        .map(|legs| vec![legs])
        .parse(input)
}

/// `opener-rule = "bull" / "loser"`
fn opener_rule(input: Fragment<'_>) -> Parsed<'_, Fragment<'_>> {
    alt((tag_no_case("bull"), tag_no_case("loser"))).parse(input)
}

/// The one cell after a key. `Home,,Away` names two sides' columns.
fn one_name(line: Fragment<'_>, text: Fragment<'_>) -> Option<String> {
    let [name] = values(line, text, ",;\t").try_into().ok()?;
    (Key::NAMES.field(Fragment::new(&name)) != Some(Key::Away)).then_some(name)
}

/// The teams of a `home` line that goes on to the `away` key, as the top of a printed form does.
fn home_and_away(line: Fragment<'_>, text: Fragment<'_>) -> Option<[String; 2]> {
    let cells = values(line, text, ",;\t").join("\t");
    let lower = cells.to_ascii_lowercase();
    let (at, key) = ["away:", "away team:"].into_iter().find_map(|key| Some((lower.find(key)?, key)))?;
    let names = [&cells[..at], &cells[at + key.len()..]].map(|name| name.trim_matches(is_blank));
    names.iter().all(|name| !name.is_empty() && !name.contains('\t')).then(|| names.map(str::to_owned))
}

/// `none = "none" / "nil" / "-"`
fn none(input: Fragment<'_>) -> Parsed<'_, Fragment<'_>> {
    alt((tag_no_case("none"), tag_no_case("nil"), tag_no_case("-"))).parse(input)
}

/// `count = ["x"] number / "(" number ")"`
fn count(input: Fragment<'_>) -> Parsed<'_, Figure> {
    let bracketed = delimited(char('('), figure(number), char(')'));
    alt((preceded(opt(tag_no_case("x")), figure(number)), bracketed)).parse(input)
}

/// `tallies = [*name-char padding] count`, where the name may hold more tallies, each ended by a comma.
fn tallies(text: Fragment<'_>) -> Option<Vec<(String, Figure)>> {
    let (mut tallies, mut unread) = (Vec::new(), text);
    let mut words = cells(text).peekable();
    while let Some(word) = words.next() {
        let ends_tally =
            words.peek().is_none_or(|next| next.commas() > 0 || next.gap.as_str().contains('\t'));
        // In `Ann (2),1`, the brackets are part of the name.
        let is_before_number = words.peek().is_some_and(|next| whole(number, next.text).is_some());
        let read = if is_before_number { whole(figure(number), word.text) } else { whole(count, word.text) };
        if let Some(count) = read.filter(|_| ends_tally) {
            let span = word.text.span();
            tallies.push((content(unread.ending_at(span.start)).as_str().to_owned(), count));
            unread = unread.starting_at(span.end);
        }
    }
    (unread.is_empty() && !text.as_str().contains('#')).then_some(tallies)
}

/// Text as it was typed, or as it stood in its cells.
fn free_text(line: Fragment<'_>, text: Fragment<'_>) -> String {
    let typed = text.trim_matches(|c| c != '"' && is_padding(c)).as_str();
    let has_quoted_cell = fields(line).any(|(_, field)| field.is_quoted);
    if has_quoted_cell || typed.starts_with('"') {
        values(line, text, ",;\t").join(", ")
    } else {
        typed.to_owned()
    }
}

/// The two sides, if there is any way to find two. A name may hold a comma if quotes, semicolons
/// or tabs show where it ends.
fn names(line: Fragment<'_>, text: Fragment<'_>) -> Vec<String> {
    let all = values(line, text, ",;\t");
    let two = match &all[..] {
        [only] => {
            halves(only, &[";", ","]).or_else(|| halves(only, &VERSUS)).or_else(|| halves(only, &[" and "]))
        }
        [_, _] => None,
        [first, between, second] if is_versus(between) => Some([first.clone(), second.clone()]),
        _ => [";", "\t"].into_iter().find_map(|delimiter| values(line, text, delimiter).try_into().ok()),
    };
    two.map_or(all, Vec::from).iter().map(|name| without_lead(name).to_owned()).collect()
}

/// `versus = [row-label] name (1*space v 1*space / 1*comma v 1*comma / "|" / 2*comma) name`, as the whole
/// of `input`.
pub fn versus(input: Fragment<'_>) -> Parsed<'_, Versus> {
    let has_two_parts = |line: &Fragment<'_>| line.as_str().contains(['v', 'V', '|', ',', ';', '\t']);
    map_opt(preceded(opt(row_label), verify(rest, has_two_parts)), |line| {
        let filled: Vec<(u32, String)> =
            fields(line).take(4).map(|(slot, field)| (slot, tidy(&field))).collect();
        let (names, is_over_columns) = match &filled[..] {
            [(_, only)] => match halves(only, &VERSUS) {
                Some(names) => (names, false),
                None => (halves(only, &["|"])?, true),
            },
            [(_, first), (_, between), (_, second)] if is_versus(between) => {
                ([first.clone(), second.clone()], false)
            }
            [(left, first), (right, second)] if right - left > 1 => ([first.clone(), second.clone()], true),
            _ => return None,
        };
        let is_name = |name: &String| {
            name.starts_with(char::is_alphabetic)
                && !(is_over_columns && whole(cell, Fragment::new(name)).is_some())
                && !name.contains(|c: char| c == ':' || c == '|' || (is_over_columns && c.is_ascii_digit()))
        };
        names.iter().all(is_name).then_some(Versus { names, is_over_columns })
    })
    .parse(input)
}

/// `v = "v" / "vs" / "v." / "vs." / "versus"`, with its spaces.
const VERSUS: [&str; 5] = [" v ", " vs ", " v. ", " vs. ", " versus "];

pub(super) fn is_versus(word: &str) -> bool {
    VERSUS.iter().any(|joiner| joiner.trim().eq_ignore_ascii_case(word))
}

/// The two sides of the first joiner that `text` has just once. Capitals count only failing that,
/// since `V` may be an initial.
fn halves(text: &str, joiners: &[&str]) -> Option<[String; 2]> {
    let around = |searched: &str, joiner: &str| {
        let at = searched.find(joiner).filter(|&at| searched.rfind(joiner) == Some(at))?;
        Some([&text[..at], &text[at + joiner.len()..]].map(|half| half.trim_matches(is_blank).to_owned()))
    };
    let first = |searched: &str| joiners.iter().find_map(|joiner| around(searched, joiner));
    text.contains([' ', ',', ';', '|']).then(|| first(text).or_else(|| first(&text.to_ascii_lowercase())))?
}

/// The filled cells of `text`, which is what follows the key of `line` and may start in its cell.
fn values(line: Fragment<'_>, text: Fragment<'_>, delimiters: &str) -> Vec<String> {
    let is_delimiter = |c| delimiters.contains(c);
    let may_be_quoted = line.bytes().contains(&b'"');
    let first =
        may_be_quoted.then(|| fields_between(line, is_delimiter).next()).flatten().map(|(_, first)| first);
    let key_cell = first.filter(|first| first.is_quoted && first.raw.span().end > text.span().start);
    let (after_key, later) = match key_cell {
        Some(mut cell) => {
            cell.text = cell.text.starting_at(text.span().start.min(cell.text.span().end));
            (Some(cell), text.starting_at(cell.raw.span().end))
        }
        None => (None, text),
    };
    let cells = after_key.into_iter().chain(fields_between(later, is_delimiter).map(|(_, cell)| cell));
    cells.map(|cell| tidy(&cell)).filter(|value| !value.is_empty()).collect()
}

/// A cell's words, with single spaces and without a quote that is never closed.
pub(super) fn tidy(field: &Field<'_>) -> String {
    let value = field.value();
    let unclosed = value.strip_prefix('"').filter(|rest| !field.is_quoted && !rest.contains('"'));
    if value.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return value.into_owned();
    }
    single_spaced(unclosed.unwrap_or(&value))
}

/// A name without the dash or equals sign that may lead up to it, as in "players = Ann, Bob".
pub(crate) fn without_lead(mut name: &str) -> &str {
    while let Some(rest) = name.strip_prefix(['=', '-', '–']).filter(|rest| rest.starts_with(is_blank)) {
        name = rest.trim_start_matches(is_blank);
    }
    name
}

/// The end of free text, if it reads as an entry: a line's end was lost before it.
fn joined_line(text: Fragment<'_>) -> Option<Fragment<'_>> {
    /// No line that could be joined on is looked for further from the end than this many characters.
    const REACH: usize = 80;
    let tails = text.as_str().char_indices().rev().take(REACH).filter(|&(index, _)| index > 0);
    let tails = tails.map(|(index, _)| text.split_at(index));
    let is_line = |&(before, tail): &(Fragment<'_>, Fragment<'_>)| {
        let is_apart = before.as_str().ends_with(is_padding);
        match (Key::NAMES.name(), char(':'), rest).parse(tail) {
            Ok((_, (key, _, _))) if key.takes_text() => is_apart,
            Ok((_, (key, _, text))) => value(key, tail, text).is_some(),
            Err(_) => false,
        }
    };
    text.as_str().contains(':').then(|| tails.filter(is_line).last())?.map(|(_, tail)| tail)
}
