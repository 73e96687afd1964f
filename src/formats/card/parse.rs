//! The grammar of `grammar/card.abnf`, with recovery. It knows no rule of the game, and not even
//! which column is which.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case};
use nom::combinator::{consumed, opt, peek, value, verify};
use nom::multi::{many_m_n, separated_list1};
use nom::sequence::{delimited, preceded, terminated};

use super::tree::{Card, Cell, Column, Entry, Heading, Item, Key, Line, Mark, Row, Sheet, Value};
use super::{entry, syntax};
use crate::darts::notation::typed_throw;
use crate::diagnostic::{self, Diagnostic};
use crate::text::{Fragment, Span, is_space};
use crate::toolkit::bytes::{Figure, Step, byte, chars0, chars1, is_blank, number, spaces, whole};
use crate::toolkit::lints::{stray_text, title};
use crate::toolkit::prose::{Aside, AsideKind};
use crate::toolkit::{content, is_padding};

/// Parses a file of cards. It does not fail: what cannot be read gets a diagnostic.
///
/// ```
/// let (sheet, mistakes) = scoresheet::card::parse("Players,Ann,Bob\nLEG 1\n1OO,401,45,456\n");
///
/// assert!(sheet.to_string().starts_with("players: Ann, Bob\nleg 1\n"));
/// assert_eq!(mistakes[0].fix.as_ref().unwrap().edits[0].text, "100");
/// ```
pub fn parse(text: &str) -> (Sheet<'_>, Vec<Diagnostic>) {
    let (mut sheet, mut found, mut rest) = (Sheet::default(), Vec::new(), Fragment::new(text));
    while !rest.is_empty()
        && let Some(card) = card(rest, true, &mut found)
    {
        rest = rest.starting_at(card.span.end);
        sheet.cards.push(card);
    }
    diagnostic::sort(&mut found);
    (sheet, found)
}

/// How far into a card a line is, which decides what doubtful text is taken for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    Top,
    Header,
    Legs,
}

/// The first card of `text`. `None` if it may go on past the end.
pub(super) fn card<'a>(text: Fragment<'a>, is_last: bool, found: &mut Vec<Diagnostic>) -> Option<Card<'a>> {
    let (mut card, mut mistakes) = (Card { span: text.span(), lines: Vec::new() }, Vec::new());
    let (mut rest, mut place) = (text, Place::Top);
    // Where the next card starts, if the lines since the last leg turn out to be its header.
    let (mut next_header, mut names) = (0, Vec::new());
    loop {
        if rest.is_empty() {
            is_last.then_some(())?;
            break;
        }
        let (whole_line, after) = rest.split_line();
        let (text, extent) =
            (before_comment(whole_line), Span::new(whole_line.span().start, after.span().start));
        rest = after;
        let Some(item) = names_row(text, &names).or_else(|| item(text, place, &mut mistakes)) else {
            continue;
        };
        let (is_leg, is_claim, is_players) = match &item {
            Item::Entry(entry) => (false, entry.key.is_claim(), entry.key == Key::Players),
            Item::UnknownKey(nearest) => (false, false, *nearest == Some(Key::Players)),
            other => (matches!(other, Item::Heading(_) | Item::Row(_)), false, false),
        };
        if let Item::Entry(Entry { value: Value::Names(sides), .. }) = &item
            && place != Place::Legs
            && names.is_empty()
            && sides.iter().all(|side| side.contains(char::is_alphabetic))
        {
            names = sides.iter().map(|side| words(side)).collect();
            for line in card.lines.iter_mut().filter(|line| matches!(line.item, Item::Prose)) {
                line.item = names_row(line.text, &names).unwrap_or(Item::Prose);
            }
        }
        let is_entry = matches!(item, Item::Entry(_));
        card.lines.push(Line { text, has_comment: text != whole_line, extent, item });
        if is_players && place == Place::Legs {
            card.span.end = card.lines[next_header].extent.start;
            card.lines.truncate(next_header);
            break;
        }
        place = place.max(if is_leg {
            Place::Legs
        } else if is_entry {
            Place::Header
        } else {
            Place::Top
        });
        if is_leg || is_claim {
            next_header = card.lines.len();
        }
    }
    found.extend(mistakes.into_iter().filter(|mistake| mistake.span.start < card.span.end));
    found.extend(stray_prose(&card));
    Some(card)
}

/// Prose is a title before everything else, and a mistake after that.
fn stray_prose<'c>(card: &'c Card<'_>) -> impl Iterator<Item = Diagnostic> + 'c {
    let body = card.lines.iter().skip_while(|line| matches!(line.item, Item::Prose | Item::Padding));
    body.filter(|line| matches!(line.item, Item::Prose)).map(|line| stray_text(line.text))
}

/// The line as a row of the two sides' names, each of which is given as its [`words`].
fn names_row(line: Fragment<'_>, sides: &[Vec<String>]) -> Option<Item<'static>> {
    let [first, second] = sides else { return None };
    let typed = words(line.as_str());
    let is_reversed = !typed.iter().eq(first.iter().chain(second));
    (!is_reversed || typed.iter().eq(second.iter().chain(first))).then_some(Item::Names { is_reversed })
}

fn words(text: &str) -> Vec<String> {
    split_row(text).map(str::to_lowercase).collect()
}

fn split_row(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_row_padding).filter(|word| !word.is_empty())
}

/// Whether a line shows its sheet to be a card.
pub(crate) fn starts_card(line: Fragment<'_>) -> bool {
    let words = content(line).bytes();
    let is_players = |(rest, _): (&[u8], _)| rest.first().is_some_and(|next| b":,;\t".contains(next));
    (tag_no_case("players"), chars0(|c| c == '"' || is_space(c))).parse(words).is_ok_and(is_players)
        || leg_number(words).is_ok()
}

/// Whether a line is a leg's first round, with both sides counting down from 301, 501 or the like.
pub(crate) fn is_first_round(line: Fragment<'_>) -> bool {
    let figures: Vec<Option<u32>> =
        split_row(line.as_str()).take(5).map(|word| whole(number, word.as_bytes())).collect();
    matches!(figures[..], [Some(a), Some(b), Some(c), Some(d)] if a + b == c + d && a.max(b) > 60 && (a + b) % 100 == 1)
}

/// `comment = "#" [blank text]`, at the start of a line or after a blank.
fn before_comment(line: Fragment<'_>) -> Fragment<'_> {
    let text = line.as_str();
    if content(line).as_str().starts_with('#') {
        return line.ending_at(line.span().start);
    }
    let is_between_blanks = |&index: &usize| {
        text[..index].ends_with(is_blank) && text[index + 1..].chars().next().is_none_or(is_blank)
    };
    text.match_indices('#')
        .map(|(index, _)| index)
        .find(is_between_blanks)
        .map_or(line, |index| line.ending_at(line.span().start + index))
}

/// `line = entry / heading / columns / row`
fn item<'a>(line: Fragment<'a>, place: Place, found: &mut Vec<Diagnostic>) -> Option<Item<'a>> {
    let words = line.trim_matches(is_row_padding);
    if words.is_empty() {
        return line.bytes().iter().any(|&byte| byte != b' ').then_some(Item::Padding);
    }
    let mistakes = found.len();
    if let Some(entry) = entry::entry(line, found) {
        if place == Place::Top && entry::could_be_title(&entry, content(line)) {
            found.truncate(mistakes);
            found.push(title(&Aside { kind: AsideKind::Title, line, extent: line.span() }));
            return Some(Item::Prose);
        }
        return Some(Item::Entry(entry));
    }
    if let Some(heading) = heading(content(line), found) {
        return Some(Item::Heading(heading));
    }
    if let Some(columns) = whole(many_m_n(1, 4, terminated(column, boundary_then_padding)), words.bytes()) {
        return Some(Item::Columns(columns));
    }
    let row = row(line);
    let unreadable = || row.cells.iter().filter(|cell| cell.mark == Mark::Unreadable);
    if unreadable().next().is_some() {
        if let Some(item) = entry::near_miss(content(line), place == Place::Header, found) {
            return Some(item);
        }
        // `Match 2` is a caption, though half of it is a figure.
        let is_word = |cell: &Cell| {
            cell.span.len() > 4 && line.slice(cell.span).as_str().chars().all(char::is_alphabetic)
        };
        let bad = unreadable().filter(|cell| syntax::figure_meant(line.slice(cell.span)).is_none()).count();
        let is_mostly_figures = bad * 2 + usize::from(unreadable().any(is_word)) <= row.cells.len();
        if place != Place::Legs || !(is_mostly_figures || (row.bar.is_some() && bad < row.cells.len())) {
            return Some(Item::Prose);
        }
    }
    found.extend(unreadable().map(|cell| syntax::bad_cell(line.slice(cell.span))));
    Some(Item::Row(row))
}

/// `"leg" *padding number`
fn leg_number(input: &[u8]) -> Step<'_, (&[u8], u32)> {
    preceded((tag_no_case("leg"), chars0(is_padding)), consumed(number)).parse(input)
}

/// `heading = "leg" *padding number [separator name gap "first"] [":"]`
fn heading<'a>(words: Fragment<'a>, found: &mut Vec<Diagnostic>) -> Option<Heading<'a>> {
    let (rest, (digits, number)) = leg_number(words.bytes()).ok()?;
    let number = Some(Figure { value: number.into(), span: words.span_of(digits) });
    let (rest, is_lead) = (words.part(rest), |c| c == ':' || is_padding(c));
    if rest.as_str().chars().all(is_lead) {
        return Some(Heading { number, first: None });
    }
    let text = rest.as_str();
    let before_first = text
        .len()
        .checked_sub("first".len())
        .filter(|&end| text.get(end..).is_some_and(|last| last.eq_ignore_ascii_case("first")));
    let name = before_first
        .map(|end| rest.ending_at(rest.span().start + end))
        .filter(|name| name.as_str().starts_with(is_lead) && name.as_str().ends_with(is_padding));
    match name
        .map(|name| name.trim_matches(is_lead))
        .filter(|name| !name.is_empty() && !name.as_str().contains('#'))
    {
        Some(name) => Some(Heading { number, first: Some(name) }),
        None => {
            found.push(syntax::bad_heading(words, None));
            Some(Heading { number: None, first: None })
        }
    }
}

/// `column = "scored" / "score" / "left" / "remaining" / "to" 1*space "go"`
fn column(input: &[u8]) -> Step<'_, Column> {
    let to_go = preceded((tag_no_case("to"), chars1(is_space)), tag_no_case("go"));
    alt((
        value(Column::Scored, alt((tag_no_case("scored"), tag_no_case("score")))),
        value(Column::Left, alt((tag_no_case("left"), tag_no_case("remaining"), to_go))),
    ))
    .parse(input)
}

fn is_row_padding(c: char) -> bool {
    c == '|' || is_padding(c)
}

/// The end of a cell, and the gap after it.
fn boundary_then_padding(input: &[u8]) -> Step<'_, &[u8]> {
    verify(chars0(is_row_padding), |gap: &[u8]| !gap.is_empty() || input.is_empty()).parse(input)
}

/// `row = *row-padding cell *(1*row-padding cell) *row-padding`
fn row(line: Fragment<'_>) -> Row {
    let delimiters: &[u8] = if line.as_str().contains([',', ';']) { b",;" } else { b"\t" };
    let (mut cells, mut bars, mut slot) = (Vec::with_capacity(4), Vec::new(), 0);
    let mut rest = line.bytes();
    while let Ok((input, gap)) = chars0(is_row_padding)(rest) {
        bars.extend(gap.iter().filter(|&&byte| byte == b'|').take(2).map(|_| cells.len()));
        slot += gap.iter().filter(|byte| delimiters.contains(byte)).count();
        let unreadable = chars1(|c| !is_row_padding(c)).map(|text| ((text, Mark::Unreadable), None));
        let Ok((after, ((text, mark), used))) = alt((cell, unreadable)).parse(input) else { break };
        let darts_used =
            used.map(|(digits, count)| Figure { value: count.into(), span: line.span_of(digits) });
        cells.push(Cell { mark, span: line.span_of(text), darts_used, slot });
        rest = after;
    }
    Row { cells, bar: bars.first().copied().filter(|_| bars.len() == 1) }
}

/// A mark and the darts used, each with its text.
type CellParts<'a> = ((&'a [u8], Mark), Option<(&'a [u8], u32)>);

/// `cell = (darts / figure / nothing / "bust") [*space "(" number ")"]`
fn cell(input: &[u8]) -> Step<'_, CellParts<'_>> {
    let darts = || separated_list1((spaces, byte(b'+'), spaces), typed_throw);
    let figure = (opt(byte(b'-')), number)
        .map(|(minus, size)| Mark::Number(if minus.is_some() { -i64::from(size) } else { size.into() }));
    alt((
        ended(verify(darts(), |darts: &[_]| darts.len() > 1).map(Mark::Darts)),
        ended(figure),
        ended(value(Mark::Nothing, alt((tag("-"), tag("–"), tag_no_case("ns"))))),
        ended(value(Mark::Bust, tag_no_case("bust"))),
        ended(darts().map(Mark::Darts)),
    ))
    .parse(input)
}

/// A mark, and the darts used if they follow, that make up a whole cell.
fn ended<'a>(
    mark: impl Parser<&'a [u8], Output = Mark, Error = ()>,
) -> impl Parser<&'a [u8], Output = CellParts<'a>, Error = ()> {
    let darts_used = delimited((spaces, byte(b'(')), consumed(number), byte(b')'));
    terminated((consumed(mark), opt(darts_used)), peek(boundary_then_padding))
}
