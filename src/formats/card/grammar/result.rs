//! Results without visits: a match on one line.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case};
use nom::character::complete::{char, one_of};
use nom::combinator::{consumed, map_opt, opt, recognize, rest, verify};
use nom::sequence::preceded;

use super::entry::{is_versus, tidy, versus, without_lead};
use super::row::{MOST_COLUMNS, cell, delimiter_of, fields_between, is_row_padding};
use crate::formats::card::ast::{ResultRow, Score};
use crate::text::{Span, single_spaced};
use crate::toolkit::rows::Delimiter;
use crate::toolkit::token::{Figure, digits, figure, gap, is_padding, number, padding, spaces, whole};
use crate::toolkit::{Fragment, Headings, Parsed, cells, content, ended};

/// A longer line is no result, so a line of millions of words is not searched for one.
pub(super) const LONGEST_ROW: usize = 4096;

/// `score = won / walkover [1*padding *char]`
pub fn score(input: Fragment<'_>) -> Parsed<'_, Score> {
    let name = opt(preceded(gap, rest)).map(|name: Option<Fragment<'_>>| match name {
        Some(name) => Score::WalkoverTo(without_lead(name.as_str()).to_owned()),
        None => Score::Walkover(0),
    });
    alt((won, preceded(walkover, name))).parse(input)
}

/// `won = starred (*space ("-" / %x2013 / ":") *space / *padding "v" *padding / 1*padding) starred`
pub(super) fn won(input: Fragment<'_>) -> Parsed<'_, Score> {
    let dash = recognize((spaces, one_of("-–:"), spaces));
    let v = recognize((padding, one_of("vV"), padding));
    (starred, alt((dash, v, gap)), starred).map(|(first, _, second)| won_by(first, second)).parse(input)
}

fn won_by(first: (Figure, bool), second: (Figure, bool)) -> Score {
    Score::Won { figures: [first.0, second.0], stars: [first.1, second.1] }
}

/// `starred = ["*"] number ["*"]`
fn starred(input: Fragment<'_>) -> Parsed<'_, (Figure, bool)> {
    (opt(char('*')), figure(number), opt(char('*')))
        .map(|(before, figure, after)| (figure, before.or(after).is_some()))
        .parse(input)
}

/// `walkover = "w/o" / "walkover" / "forfeit"`
fn walkover(input: Fragment<'_>) -> Parsed<'_, Fragment<'_>> {
    alt((tag_no_case("w/o"), tag_no_case("walkover"), tag_no_case("forfeit"))).parse(input)
}

/// The score that each side's cell gives. A `w/o` in the second side's own cell is for that side.
pub(crate) fn score_in_cells([first, second]: [Option<Fragment<'_>>; 2]) -> Option<Score> {
    let is_nothing = |cell: Option<Fragment<'_>>| cell.is_none_or(|cell| is_joiner(cell.as_str()));
    match (first, second) {
        (Some(only), _) if is_nothing(second) || first == second => whole(score, only),
        (_, Some(only)) if is_nothing(first) => whole(score, only).map(|score| match score {
            Score::Walkover(_) if !only.as_str().eq_ignore_ascii_case("forfeit") => Score::Walkover(1),
            other => other,
        }),
        _ => Some(won_by(whole(starred, first?)?, whole(starred, second?)?)),
    }
}

/// `result-row`: two names, with a score between or after them, as the whole of `input`.
pub fn result_row(input: Fragment<'_>) -> Parsed<'_, ResultRow> {
    let may_have_score = |line: &Fragment<'_>| {
        line.bytes().len() <= LONGEST_ROW
            && line.bytes().iter().any(|byte| byte.is_ascii_digit() || b"/kKfF".contains(byte))
            && content(*line).as_str().starts_with(char::is_alphabetic)
    };
    // `Season 2025-26 results` is a title.
    let is_likely = |row: &ResultRow| {
        row.names.iter().all(|name| is_name(name))
            && !matches!(row.score, Score::Won { figures, .. } if figures.iter().any(|it| it.span.len() > 2))
    };
    let either = |line| in_cells(line).filter(is_likely).or_else(|| in_words(line).filter(is_likely));
    let unlabelled = || map_opt(verify(rest, may_have_score), either);
    alt((preceded(alt((row_number, row_label)), unlabelled()), unlabelled())).parse(input)
}

/// `kind = "singles" / "pairs" / "doubles" / "triples" / "trebles" / "fours" / "team game"`
pub(crate) const KINDS: Headings<()> =
    Headings(&[((), &["singles", "pairs", "doubles", "triples", "trebles", "fours", "team game"])]);

/// `row-label = ((kind / "game" / "match" / "board") SP 1*2DIGIT [":"] / kind (":" / comma / SP)
/// / "singles" / "pairs") SP`. A kind alone may start a name, as in `Trebles for Show`.
pub(super) fn row_label(input: Fragment<'_>) -> Parsed<'_, Fragment<'_>> {
    const COUNTED: Headings<()> = Headings(&[((), &["game", "match", "board"])]);
    let counted = (alt((KINDS.name(), COUNTED.name())), spaces, digits, opt(char(':')), gap);
    let set_apart = (KINDS.name(), alt((recognize(one_of(":,;\t")), tag("  "))));
    let plain = (alt((tag_no_case("singles"), tag_no_case("pairs"))), gap);
    recognize((padding, alt((counted.map(drop), set_apart.map(drop), plain.map(drop))), padding)).parse(input)
}

/// `row-number = 1*2DIGIT ("." SP / ")" SP / comma / HTAB)`
fn row_number(input: Fragment<'_>) -> Parsed<'_, Fragment<'_>> {
    let short = verify(digits, |digits: &Fragment<'_>| digits.bytes().len() <= 2);
    recognize((spaces, short, alt((recognize((one_of(".)"), char(' '))), recognize(one_of(",;\t"))))))
        .parse(input)
}

/// A row whose cells show where the names end.
fn in_cells(line: Fragment<'_>) -> Option<ResultRow> {
    let filled: Vec<_> = parts(line).into_iter().filter(|part| !is_joiner(&part.value)).collect();
    let row = |names: [&Part<'_>; 2], figures: [&Part<'_>; 2]| {
        Some(ResultRow {
            score: score_in_cells(figures.map(|part| Some(part.text)))?,
            names: names.map(|part| part.value.clone()),
            score_span: figures[0].text.span().to(figures[1].text.span()),
        })
    };
    match &filled[..] {
        [a, b, c] => row([a, c], [b, b]).or_else(|| row([a, b], [c, c])),
        [a, b, c, d] => row([a, d], [b, c]).or_else(|| row([a, b], [c, d])),
        _ => None,
    }
}

/// A row in which only the score shows that. Of `Crown 2 3-1 Bull`, the score is what has the dash.
fn in_words(line: Fragment<'_>) -> Option<ResultRow> {
    let bare = || ended(alt((won, walkover.map(|_| Score::Walkover(0)))), is_padding);
    let from_each_word = cells(line).skip(1).map(|word| line.starting_at(word.text.span().start));
    let mut scores: Vec<_> =
        from_each_word.filter_map(|text| Some(consumed(bare()).parse(text).ok()?.1)).collect();
    if scores.len() > 1 {
        scores.retain(|(text, _)| text.as_str().contains(|c: char| !c.is_ascii_digit() && !is_padding(c)));
    }
    let [(text, score)] = scores.try_into().ok()?;
    let score_span: Span = text.span();
    let [before, after] = [line.ending_at(score_span.start), line.starting_at(score_span.end)];
    let name = |text: Fragment<'_>| {
        let name = text.trim_matches(is_row_padding).as_str();
        (!name.contains([',', ';', '\t'])).then(|| single_spaced(name))
    };
    let names =
        if content(after).is_empty() { whole(versus, before)?.names } else { [name(before)?, name(after)?] };
    Some(ResultRow { names, score, score_span })
}

/// Whether a line is two names and no figures, as in `Ann - Bob` or with the columns left empty.
/// `P-P` marks a match that is postponed.
pub(crate) fn is_fixture(line: Fragment<'_>) -> bool {
    let text = line.as_str();
    if text.len() > LONGEST_ROW || text.contains(|c: char| c.is_numeric() || c == ':') || has_walkover(line) {
        return false;
    }
    let filled: Vec<_> = parts(line).into_iter().filter(|part| !is_joiner(&part.value)).collect();
    match &filled[..] {
        [only] => only.value.split(' ').skip(1).any(is_joiner),
        [first, second] => {
            [first, second].iter().all(|it| is_name(&it.value) && whole(score, it.text).is_none())
        }
        _ => false,
    }
}

/// Whether any word of a line is `walkover`.
pub(crate) fn has_walkover(line: Fragment<'_>) -> bool {
    let mut words = line.as_str().split(|c| is_padding(c) || c == '(' || c == ')');
    words.any(|word| whole(walkover, Fragment::new(word)).is_some())
}

fn is_joiner(word: &str) -> bool {
    ["-", "–", ":", "P-P"].contains(&word) || is_versus(word)
}

/// Whether text can be a side's name, and is not part of a round or of an entry.
fn is_name(text: &str) -> bool {
    text.starts_with(char::is_alphabetic)
        && !text.contains([':', '|'])
        && text.split(' ').any(|word| whole(cell, Fragment::new(word)).is_none())
}

/// A filled cell of a row of results.
pub(crate) struct Part<'a> {
    pub(crate) slot: u32,
    pub(crate) text: Fragment<'a>,
    pub(crate) value: String,
}

/// The filled cells of a row. In a typed one, two spaces end a cell.
pub(crate) fn parts(line: Fragment<'_>) -> Vec<Part<'_>> {
    parts_between(line, None)
}

/// The same, where a heading has shown the `delimiter`. A row that lacks it is read as it looks.
pub(crate) fn parts_between(line: Fragment<'_>, delimiter: Option<Delimiter>) -> Vec<Part<'_>> {
    let shown = delimiter.filter(|delimiter| line.as_str().contains(delimiter.as_char()));
    let delimiter = shown.or_else(|| delimiter_of(line)).map(Delimiter::as_char);
    let filled = fields_between(line, move |c| Some(c) == delimiter).take(MOST_COLUMNS + 1);
    let parts: Vec<_> =
        filled.map(|(slot, field)| Part { slot, text: field.text, value: tidy(&field) }).collect();
    if parts.len() > 1 || line.as_str().contains([',', ';', '\t']) {
        return parts;
    }
    let typed =
        line.as_str().split("  ").map(str::trim).filter(|text| !text.is_empty()).take(MOST_COLUMNS + 1);
    (0..)
        .zip(typed)
        .map(|(slot, text)| Part { slot, text: line.part(text.as_bytes()), value: text.into() })
        .collect()
}
