//! The `key: value` lines of the grammar.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case};
use nom::combinator::{consumed, map_opt, opt};
use nom::multi::separated_list1;
use nom::sequence::terminated;

use super::syntax;
use super::tree::{Entry, Heading, Item, Key, Value};
use crate::diagnostic::{Diagnostic, nearest};
use crate::text::{Fragment, is_space};
use crate::toolkit::bytes::{Figure, Step, byte, chars0, chars1, is_blank, number, spaces, whole};
use crate::toolkit::{cells, content, is_padding};

/// `entry = *padding key separator value`
pub(super) fn entry(line: Fragment<'_>, found: &mut Vec<Diagnostic>) -> Option<Entry> {
    let start = line.starting_at(content(line).span().start);
    let (rest, key) = Key::ALL
        .into_iter()
        .find_map(|(key, name)| Some((key_and_separator(name, start.bytes()).ok()?.0, key)))?;
    let (rest, text) = (line.part(rest), content(line.part(rest)));
    let figure = |(digits, value): (&[u8], u32)| Figure { value: value.into(), span: line.span_of(digits) };
    let numbers = |numbers: Vec<_>| Value::Numbers(numbers.into_iter().map(figure).collect());
    let is_quoted = line.ending_at(rest.span().start).as_str().matches('"').count() % 2 == 1;
    let value = match key {
        _ if text.is_empty() => Some(Value::Empty),
        Key::Players => Some(Value::Names(names(rest.as_str(), is_quoted))),
        Key::Date | Key::Event | Key::Venue => Some(Value::Text(unquote(rest, is_quoted))),
        Key::Start => whole(separated_list1(chars1(is_padding), consumed(number)), text.bytes())
            .filter(|all| all.len() <= 2)
            .map(numbers),
        Key::BestOf | Key::FirstTo | Key::Legs => {
            whole(length, text.bytes()).map(|length| numbers(vec![length]))
        }
        Key::In | Key::Out => whole(rule, text.bytes()).map(Value::Rule),
        Key::Result => whole(result, text.bytes()).map(|result| numbers(result.into())),
        Key::Maximums | Key::HighFinish => tallies(text).map(Value::Tallies),
    };
    found.extend(value.is_none().then(|| syntax::bad_value(key, text)));
    Some(Entry { key, value: value.unwrap_or(Value::Unreadable), value_span: text.span() })
}

/// Whether an entry of no use reads as a phrase, such as `In the Red Lion` or `Result sheet`.
pub(super) fn could_be_title(entry: &Entry, words: Fragment<'_>) -> bool {
    let is_useless = match &entry.value {
        Value::Names(names) => names.len() == 1,
        // One word after `in` or `out` is a misspelt rule.
        Value::Unreadable => !matches!(entry.key, Key::In | Key::Out) || cells(words).nth(2).is_some(),
        _ => false,
    };
    is_useless && !words.as_str().contains(|c: char| c.is_ascii_digit() || ":=,;\t".contains(c))
}

/// A name without the dash or equals sign that may lead up to it, as in `players = Ann, Bob`.
pub(super) fn without_lead(mut name: &str) -> &str {
    while let Some(rest) = name.strip_prefix(['=', '-', '–']).filter(|rest| rest.starts_with(is_blank)) {
        name = rest.trim_start_matches(is_blank);
    }
    name
}

/// `key separator`, where `separator = *padding ":" / 1*padding`, or the line ends.
fn key_and_separator<'a>(name: &str, mut input: &'a [u8]) -> Step<'a, ()> {
    for (index, word) in name.split(' ').enumerate() {
        if index > 0 {
            input = chars1(is_space)(input)?.0;
        }
        input = tag_no_case(word).parse(input)?.0;
    }
    let colon = (chars0(is_padding), byte(b':')).map(|_| ());
    let gap = |rest: &'a [u8]| {
        if rest.is_empty() { Ok((rest, ())) } else { chars1(is_padding)(rest).map(|_| (rest, ())) }
    };
    alt((colon, gap)).parse(input)
}

/// `length = number [1*space "legs"]`
fn length(input: &[u8]) -> Step<'_, (&[u8], u32)> {
    terminated(consumed(number), opt((chars1(is_space), tag_no_case("legs")))).parse(input)
}

/// `rule = "straight" / "double" / "master"`
fn rule(input: &[u8]) -> Step<'_, crate::darts::Rule> {
    map_opt(chars1(|c| c.is_ascii_alphabetic()), |name| str::from_utf8(name).ok()?.parse().ok()).parse(input)
}

/// `result = number (*space ("-" / %x2013 / ":") *space / 1*padding) number`
fn result(input: &[u8]) -> Step<'_, [(&[u8], u32); 2]> {
    let dash = (spaces, alt((tag("-"), tag("–"), tag(":"))), spaces).map(|(_, dash, _)| dash);
    (consumed(number), alt((dash, chars1(is_padding))), consumed(number))
        .map(|(first, _, second)| [first, second])
        .parse(input)
}

/// `tallies = [name gap] number`, where the name may hold more tallies, each ended by a comma.
fn tallies(text: Fragment<'_>) -> Option<Vec<(String, Figure)>> {
    let (mut tallies, mut name_start) = (Vec::new(), text.span().start);
    let mut words = cells(text).peekable();
    while let Some(word) = words.next() {
        let is_followed_by_comma =
            words.peek().is_none_or(|next| next.commas() > 0 || next.gap.as_str().contains('\t'));
        if let Some(value) = whole(number, word.text.bytes()).filter(|_| is_followed_by_comma) {
            let name = content(text.starting_at(name_start).ending_at(word.text.span().start));
            tallies.push((name.as_str().to_owned(), Figure { value: value.into(), span: word.text.span() }));
            name_start = word.text.span().end;
        }
    }
    (name_start == text.span().end && !text.as_str().contains('#')).then_some(tallies)
}

/// The cells of a spreadsheet's row that are not empty, without their quotes.
fn fields(text: &str, mut is_quoted: bool, delimiters: &[char]) -> Vec<String> {
    let (mut fields, mut field) = (Vec::new(), String::new());
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            '"' if is_quoted && chars.next_if_eq(&'"').is_none() => is_quoted = false,
            '"' if !is_quoted && field.is_empty() => is_quoted = true,
            _ if !is_quoted && delimiters.contains(&c) => fields.push(std::mem::take(&mut field)),
            _ if field.is_empty() && is_blank(c) => {}
            _ => field.push(c),
        }
    }
    fields.push(field);
    let tidy =
        |field: &String| field.split(is_blank).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    fields.iter().map(tidy).filter(|field| !field.is_empty()).collect()
}

/// Text as it was typed, or as it stood in its cell.
fn unquote(rest: Fragment<'_>, is_quoted: bool) -> String {
    let typed = rest.trim_matches(|c| c != '"' && is_padding(c)).as_str();
    if is_quoted || typed.starts_with('"') {
        fields(rest.as_str(), is_quoted, &[',', ';', '\t']).join(", ")
    } else {
        typed.to_owned()
    }
}

/// The two sides, if there is any way to find two. A name may hold a comma if quotes or
/// semicolons show where it ends.
fn names(text: &str, is_quoted: bool) -> Vec<String> {
    let all = fields(text, is_quoted, &[',', ';', '\t']);
    let split = |names: Vec<String>| Some(names).filter(|names| names.len() == 2);
    let halves = |joiner: &str| {
        split(all.concat().split(joiner).map(|name| name.trim_matches(is_blank).to_owned()).collect())
    };
    let names = match all.len() {
        1 => [";", ",", " v ", " vs ", " v. ", " vs. ", " and "].into_iter().find_map(halves),
        2 => None,
        _ => split(fields(text, is_quoted, &[';'])),
    }
    .unwrap_or(all);
    names.iter().map(|name| without_lead(name).to_owned()).collect()
}

/// Reports a line that has the shape of an entry or a heading, but no known key.
pub(super) fn near_miss(
    words: Fragment<'_>,
    is_in_header: bool,
    found: &mut Vec<Diagnostic>,
) -> Option<Item<'static>> {
    let text = words.as_str();
    let end = text.find([':', ',', ';', '\t']).or_else(|| text.find(is_space)).unwrap_or(text.len());
    let key = content(words.ending_at(words.span().start + end));
    let (index, slips) = nearest(key.as_str(), Key::ALL.map(|(_, name)| name))?;
    let has_letter = key.as_str().contains(char::is_alphabetic);
    let mut parts = cells(words).map(|cell| cell.text.as_str().trim_end_matches(':'));
    if let (Some(first), Some(second)) = (parts.next(), parts.next())
        && nearest(first, ["leg"]).is_some_and(|(_, slips)| slips <= 1)
        && second.len() <= 3
        && !(second.chars().all(char::is_lowercase) && parts.next().is_some() && !text.ends_with("first"))
    {
        found
            .push(syntax::bad_heading(words, Some(first).filter(|first| !first.eq_ignore_ascii_case("leg"))));
        return Some(Item::Heading(Heading { number: None, first: None }));
    }
    let is_near = slips * 3 < key.as_str().len() && slips <= 2;
    let has_colon = text[end..].starts_with(':') && !key.as_str().starts_with(|c: char| c.is_ascii_digit());
    let is_two_cells = text[end..].starts_with([',', ';', '\t'])
        && fields(text, false, &[',', ';', '\t']).len() == 2
        && !key.as_str().contains(' ');
    (has_letter && (is_near || has_colon || (is_two_cells && is_in_header))).then(|| {
        let nearest = Key::ALL[index].0;
        found.push(syntax::unknown_key(key, nearest, is_near));
        Item::UnknownKey(is_near.then_some(nearest))
    })
}
