//! The grammar of `grammar/gcg.abnf`, with recovery. It knows no board, no tiles and no turns.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case};
use nom::character::complete::one_of;
use nom::combinator::{eof, recognize, value};
use nom::multi::many1_count;
use nom::sequence::{delimited, preceded, terminated};

use super::syntax;
use super::tree::{Action, Event, Line, Play, PlayerLine, Record};
use crate::diagnostic::{self, Diagnostic};
use crate::formats::scrabble_lints::bad_figure;
use crate::scrabble::notation::{is_tile_char, position};
use crate::text::{Fragment, Span};
use crate::toolkit::bytes::{Figure, Step, blanks, byte, chars1, is_blank, signed, whole};

/// Parses a GCG record. It does not fail: what cannot be read gets a diagnostic.
///
/// ```
/// let (record, mistakes) = scoresheet::gcg::parse(">ann:  EHILO   8d  HELIO  24\n>bob: AB 7C");
///
/// assert_eq!(record.to_string(), ">ann: EHILO 8D HELIO +24\n");
/// assert_eq!(mistakes[0].message, "`7C` has no word after it");
/// ```
pub fn parse(text: &str) -> (Record<'_>, Vec<Diagnostic>) {
    let text = Fragment::new(text);
    let (mut record, mut found) = (Record { span: text.span(), ..Record::default() }, Vec::new());
    record.lines.reserve(text.bytes().len().min(4096) / 24);
    let (mut is_in_note, mut fields) = (false, Vec::new());
    for line in text.lines() {
        let words = line.trim();
        let read = match words.bytes().first() {
            None => continue,
            Some(b'#') => pragma(line, words),
            Some(b'>') => {
                Some(event(line, words.starting_at(words.span().start + 1), &mut fields, &mut found))
            }
            Some(_) if is_in_note => {
                Some(Line::Continuation { text: words, as_event: unmarked_event(line, &mut fields) })
            }
            Some(_) => unmarked(line, &mut fields, &mut found),
        };
        is_in_note = match read {
            Some(Line::Pragma { name, .. }) => {
                ["note", "description"].iter().any(|prose| prose.eq_ignore_ascii_case(name))
            }
            Some(Line::Continuation { .. }) => true,
            _ => false,
        };
        record.lines.extend(read);
    }
    record.has_syntax_errors = !found.is_empty();
    diagnostic::sort(&mut found);
    (record, found)
}

/// The first blank-free run of `text`, and the rest from its next.
#[inline]
pub(super) fn field(text: Fragment<'_>) -> Option<(Fragment<'_>, Fragment<'_>)> {
    let (rest, field) = terminated(chars1(|c| !is_blank(c)), blanks).parse(text.bytes()).ok()?;
    Some((text.part(field), text.part(rest)))
}

/// `player = "#player" %x31-34 gap nickname [gap text]`, or `pragma = "#" text`
fn pragma<'a>(line: Fragment<'a>, words: Fragment<'a>) -> Option<Line<'a>> {
    let (tag, value) = field(words)?;
    let Some(digit) = whole(preceded(tag_no_case("#player"), one_of("1234")), tag.bytes()) else {
        return Some(Line::Pragma { line, name: &tag.as_str()[1..], value });
    };
    let player = field(value).map(|(nickname, name)| PlayerLine {
        line,
        tag,
        seat: digit as usize - '1' as usize,
        nickname,
        name,
    });
    // A `#player` line with no nickname is no error: the events will supply one.
    Some(player.map_or(Line::Pragma { line, name: &tag.as_str()[1..], value }, Line::Player))
}

/// A line with neither `#` nor `>`: an event that has lost its mark, or stray text.
fn unmarked<'a>(
    line: Fragment<'a>,
    fields: &mut Vec<Fragment<'a>>,
    found: &mut Vec<Diagnostic>,
) -> Option<Line<'a>> {
    let (words, event) = (line.trim(), unmarked_event(line, fields));
    found.push(if event.is_some() { syntax::no_mark(words) } else { syntax::stray_line(words) });
    // A line with a score in it may have been a play.
    event.map(Line::Event).or(words.as_str().contains('+').then_some(Line::Unreadable))
}

fn unmarked_event<'a>(line: Fragment<'a>, fields: &mut Vec<Fragment<'a>>) -> Option<Event<'a>> {
    match line.as_str().contains(':').then(|| event(line, line.trim(), fields, &mut Vec::new()))? {
        Line::Event(event) if !event.is_flawed => Some(Event { is_flawed: true, ..event }),
        _ => None,
    }
}

/// `event = ">" nickname ":" *blank [rack gap] action`. `words` come after the `>`.
fn event<'a>(
    line: Fragment<'a>,
    words: Fragment<'a>,
    fields: &mut Vec<Fragment<'a>>,
    found: &mut Vec<Diagnostic>,
) -> Line<'a> {
    let mistakes = found.len();
    let Ok((rest, nickname)) = chars1(|c| c != ':' && !is_blank(c))(words.bytes()) else {
        found.push(syntax::no_nickname(line.trim()));
        return Line::Unreadable;
    };
    let (rest, has_colon) = byte(b':')(rest).map_or((rest, false), |(rest, ())| (rest, true));
    let typed = words.part(nickname);
    let nickname = match nickname {
        [name @ .., b';' | b',' | b'.'] if !has_colon && !name.is_empty() => words.part(name),
        _ => typed,
    };

    fields.clear();
    let mut rest = words.part(rest).trim();
    while let Some((next, after)) = field(rest).filter(|_| fields.len() < 8) {
        fields.push(next);
        rest = after;
    }
    let read = action(fields)
        .map(|read| (None, read))
        .or_else(|| Some((Some(*fields.first()?), action(&fields[1..])?)));
    let Some((rack, (action, what, figures))) =
        read.filter(|(rack, _)| has_colon || rack.is_none_or(is_rack))
    else {
        found.push(if has_colon {
            syntax::no_action(line.trim(), fields)
        } else {
            syntax::no_nickname(line.trim())
        });
        return Line::Unreadable;
    };
    found.extend(
        (!has_colon).then(|| syntax::no_colon(nickname, Span::new(nickname.span().end, typed.span().end))),
    );
    found.extend(rack.filter(|&rack| !is_rack(rack)).map(syntax::bad_rack));

    let rack = rack.filter(|&rack| is_rack(rack));
    let what = line.slice(what);
    let mut event = Event {
        line,
        nickname,
        rack,
        action,
        what,
        score: None,
        is_minus: false,
        total: None,
        is_flawed: false,
    };
    found.extend(read_figures(&mut event, figures));
    event.is_flawed = found.len() > mistakes;
    Line::Event(event)
}

/// `action`, with its span and the fields after it.
fn action<'f, 'a>(fields: &'f [Fragment<'a>]) -> Option<(Action<'a>, Span, &'f [Fragment<'a>])> {
    let (&first, rest) = fields.split_first()?;
    if let Some(position) = whole(position, first.bytes()) {
        let (&word, rest) = rest.split_first().filter(|(text, _)| is_word(**text))?;
        return Some((Action::Play(Play { at: first, position, word }), first.span().to(word.span()), rest));
    }
    let action = alt((
        value(Action::Withdrawal, tag("--")),
        value(Action::Pass, (byte(b'-'), eof)),
        preceded(byte(b'-'), one_of("1234567"))
            .map(|count| Action::ExchangeCount(count as usize - '0' as usize)),
        preceded(byte(b'-'), rack).map(|tiles| Action::Exchange(first.part(tiles))),
        value(Action::Challenge, tag_no_case("(challenge)")),
        delimited(byte(b'('), rack, byte(b')')).map(|tiles| Action::Leftover(first.part(tiles))),
    ));
    whole(action, first.bytes()).map(|action| (action, first.span(), rest))
}

/// `rack = 1*(tile-char / "?")`
fn rack(input: &[u8]) -> Step<'_, &[u8]> {
    chars1(|c| c == '?' || is_tile_char(c))(input)
}

pub(super) fn is_rack(text: Fragment<'_>) -> bool {
    whole(rack, text.bytes()).is_some()
}

/// `word = 1*(tile-char / "." / "(" 1*tile-char ")")`
pub(super) fn is_word(text: Fragment<'_>) -> bool {
    let through = recognize(delimited(byte(b'('), chars1(is_tile_char), byte(b')')));
    whole(many1_count(alt((chars1(|c| c == '.' || is_tile_char(c)), through))), text.bytes()).is_some()
}

/// `figures = gap score [gap total]`, and a play's cross-words. Returns the first mistake.
fn read_figures<'a>(event: &mut Event<'a>, fields: &[Fragment<'a>]) -> Option<Diagnostic> {
    let figure =
        |text: Fragment<'_>| whole(signed, text.bytes()).map(|value| Figure { value, span: text.span() });
    let is_scoreless = matches!(event.action, Action::Pass | Action::Exchange(_) | Action::ExchangeCount(_));
    let Some((&first, mut rest)) = fields.split_first() else {
        return (!is_scoreless).then(|| syntax::no_score(event.what));
    };
    let Some(score) = figure(first) else {
        // Without a sign it may be no score at all: `14I` is a position, not 141.
        let finding = bad_figure(first, "score");
        return Some(if first.as_str().starts_with(['+', '-']) { finding } else { finding.with_fix(None) });
    };
    if is_scoreless && rest.is_empty() && score.value != 0 && first.bytes()[0] != b'+' {
        event.total = Some(score);
        return None;
    }
    (event.score, event.is_minus) = (Some(score), first.as_str().contains('-'));
    // T, I, M and E are tiles too, but those are worth no round number, and a penalty is no gain.
    if let Action::Leftover(tiles) = event.action
        && tiles.as_str().eq_ignore_ascii_case("time")
        && score.value <= 0
        && (tiles.as_str() != "TIME" || score.value % 10 == 0)
    {
        event.action = Action::Overtime;
    }

    if let Some((&total, after)) =
        rest.split_first().filter(|(next, _)| !next.as_str().starts_with(is_tile_char))
    {
        event.total = figure(total);
        if event.total.is_none() {
            return Some(bad_figure(total, "total"));
        }
        rest = after;
    }
    // cross-words = tile-char *(tile-char / "," / "*" / blank)
    let tail = event.line.starting_at(rest.first()?.span().start).trim();
    // One figure too many may be half of either of the others.
    if whole(signed, rest[0].bytes()).is_some() {
        (event.score, event.total) = (None, None);
    }
    let is_list = tail.as_str().starts_with(is_tile_char)
        && tail.as_str().chars().all(|c| is_tile_char(c) || is_blank(c) || ",*".contains(c));
    (!is_list || !matches!(event.action, Action::Play(_))).then(|| syntax::extra_text(tail))
}
