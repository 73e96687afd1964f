//! Why an event's action cannot be read.

use nom::Parser;
use nom::combinator::verify;
use nom::multi::many_m_n;
use nom::sequence::preceded;

use super::unreadable::{BAD_LINE, bad_line};
use crate::diagnostic::{Diagnostic, Fix, quote};
use crate::formats::gcg::ast::Head;
use crate::formats::gcg::grammar::{field, head, rack, word};
use crate::formats::plays::grammar::position;
use crate::formats::scrabble_lints::{bad_position, bad_word, no_position, no_word};
use crate::scrabble::notation::{is_tile_char, position_readings};
use crate::text::Fragment;
use crate::toolkit::token::{blanks, signed, whole};

const EVENTS: &str = "an event reads `>nickname: RACK 8H WORD +score total`, with `-` for a pass, `-TILES` for an \
     exchange, `--` for a withdrawal, or `(challenge)`, `(time)` or `(TILES)` in place of the play";

/// An event has no more fields than this before its cross-words.
const MOST_FIELDS: usize = 8;

/// Finds the field at fault in an event whose action cannot be read.
pub(super) fn no_action(line: Fragment<'_>) -> Diagnostic {
    let sound_head = verify(head, Head::is_sound);
    let Ok((_, fields)) = preceded(sound_head, many_m_n(0, MOST_FIELDS, preceded(blanks, field))).parse(line)
    else {
        let message = "this event does not start with a one-word nickname and a colon";
        return Diagnostic::new(&BAD_LINE, line.span(), message).with_help(EVENTS);
    };
    let is_figure = |field: &Fragment<'_>| whole(signed, *field).is_some();
    let has_sign = |field: &Fragment<'_>| field.as_str().starts_with(['+', '-']) && is_figure(field);
    let unsigned = fields.iter().rev().take(2).take_while(|field| is_figure(field)).count();
    let before_score = &fields[..fields.iter().position(has_sign).unwrap_or(fields.len() - unsigned)];
    paper_habit(line, before_score).or_else(|| bad_field(before_score)).unwrap_or_else(|| {
        Diagnostic::new(&BAD_LINE, line.span(), "this line does not say what the player did")
            .with_help(EVENTS)
    })
}

/// What people write on a paper score sheet, and GCG has another way to say.
fn paper_habit(line: Fragment<'_>, fields: &[Fragment<'_>]) -> Option<Diagnostic> {
    let rewrite = |first: Fragment<'_>, last: Fragment<'_>, fault: &str, meant: String| {
        let typed = line.slice(first.span().to(last.span()));
        bad_line(typed, fault)
            .with_help(format!("GCG writes that as {}", quote(&meant)))
            .with_fix(Fix::likely(typed.span(), meant))
    };
    let exchange = |first, last, tiles: &str| {
        rewrite(first, last, "is not how an exchange is written", format!("-{tiles}"))
    };
    let is_exchange = |field: Fragment<'_>| {
        ["x", "ex", "exch", "exchange", "exchanged", "swap"].contains(&&*field.as_str().to_lowercase())
    };
    let is_count = |tiles: &str| matches!(tiles.as_bytes(), [b'1'..=b'7']);
    Some(match *fields {
        [at, phony] | [_, at, phony]
            if is_position(at)
                && phony.as_str().ends_with('*')
                && is_word(phony.trim_matches(|c| c == '*')) =>
        {
            let star = phony.starting_at(phony.trim_matches(|c| c == '*').span().end);
            bad_word(phony, |c| c != '*')
                .with_label("the star of a phony")
                .with_help("GCG has no star: a phony that stayed is a play like any other, and one that was challenged off is followed by `--`")
                .with_fix(Fix::likely(star.span(), ""))
        }
        [pass] | [_, pass]
            if ["pass", "passed"].contains(&&*pass.as_str().to_lowercase())
                && (fields.len() == 1 || is_rack(fields[0])) =>
        {
            rewrite(pass, pass, "is not how a pass is written", "-".to_owned())
        }
        [verb, tiles] | [_, verb, tiles]
            if is_exchange(verb)
                && (is_rack(tiles) || is_count(tiles.as_str()))
                && verb.as_str().contains(char::is_lowercase) =>
        {
            exchange(verb, tiles, tiles.as_str())
        }
        [.., verb] if is_exchange(verb) && verb.as_str().contains(char::is_lowercase) => {
            bad_line(verb, "is not how an exchange is written")
                .with_help("an exchange is `-` with the tiles or their number: `-FGV`, `-3`")
        }
        [only] | [_, only] if crossed_out(only).is_some() => exchange(only, only, crossed_out(only)?),
        [typed, at] | [_, typed, at]
            if is_position(at) && is_word(typed) && (fields.len() == 3 || is_followed_by_score(line, at)) =>
        {
            rewrite(
                typed,
                at,
                "has the word before the position",
                format!("{} {}", at.as_str(), typed.as_str()),
            )
        }
        _ => return None,
    })
}

/// The tiles of `x3` or `xFGV`.
fn crossed_out<'a>(field: Fragment<'a>) -> Option<&'a str> {
    let is_tiles = |tiles: &&str| !tiles.is_empty() && tiles.chars().all(|c| c == '?' || c.is_uppercase());
    match field.bytes() {
        [b'x' | b'X', b'1'..=b'7'] => field.as_str().get(1..),
        _ => field.as_str().strip_prefix('x').filter(is_tiles),
    }
}

fn is_followed_by_score(line: Fragment<'_>, field: Fragment<'_>) -> bool {
    field.span().end < line.span().end
}

fn bad_field(fields: &[Fragment<'_>]) -> Option<Diagnostic> {
    // No board has a row 0, so `G0` can only be a word.
    let is_square = |field| whole(position, field).is_some_and(|at| at.row() > 0);
    let is_word_char = |c| is_tile_char(c) || ".()".contains(c);
    let misread = |at: Fragment<'_>| bad_position(at, &position_readings(at.as_str()), false);
    Some(match *fields {
        [at, word] | [_, at, word] if is_position(at) && !is_square(word) => bad_word(word, is_word_char),
        [at, word, ..] | [_, at, word, ..] if is_position(at) => bad_word(word, is_word_char).with_fix(None),
        [at] | [_, at] if is_position(at) => no_word(at),
        [rack, word] if is_rack(rack) && is_word(word) && !word.as_str().starts_with('(') => {
            no_position(word)
        }
        [_, at, _] => misread(at),
        [at, word] if !is_rack(at) && is_word(word) => misread(at),
        [.., last] if !is_rack(last) => {
            bad_line(last, "is not a play, a pass, an exchange or any other event").with_help(EVENTS)
        }
        _ => return None,
    })
}

fn is_position(field: Fragment<'_>) -> bool {
    whole(position, field).is_some()
}

fn is_rack(field: Fragment<'_>) -> bool {
    whole(rack, field).is_some()
}

fn is_word(field: Fragment<'_>) -> bool {
    whole(word, field).is_some()
}
