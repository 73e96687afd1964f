//! Findings about lines that cannot be read.

use super::example;
use super::parse::is_rack;
use crate::diagnostic::{Code, Diagnostic, Fix, quote};
use crate::scrabble::findings::{bad_position, bad_word, no_position, no_word};
use crate::scrabble::notation::{is_tile_char, position, position_readings};
use crate::text::{Fragment, Span};
use crate::toolkit::token::{signed, whole};

pub(super) static CODES: &[&Code] = &[&BAD_LINE];

const EVENTS: &str = "an event reads `>nickname: RACK 8H WORD +score total`, with `-` for a pass, `-TILES` for an \
     exchange, `--` for a withdrawal, or `(challenge)`, `(time)` or `(TILES)` in place of the play";

static BAD_LINE: Code = Code::error("gcg::bad-line", "a line that is neither a pragma, a note nor an event")
    .explained(
        "`#` opens a pragma and `>` an event; any other line must continue a `#note` or `#description`. \
         After an event that cannot be read, the board is in doubt, and only what is still certain is reported.",
    )
    .examples(example!(">ann: EHILO 8D HELIO"), example!(">ann: EHILO 8D HELIO +24 24"));

fn bad_line(at: Fragment<'_>, fault: &str) -> Diagnostic {
    Diagnostic::new(&BAD_LINE, at.span(), format!("{} {fault}", quote(at.as_str())))
}

pub(super) fn stray_line(words: Fragment<'_>) -> Diagnostic {
    bad_line(words, "is neither an event nor a pragma")
        .with_help("start an event with `>`, and a remark with `#note`")
}

pub(super) fn no_mark(words: Fragment<'_>) -> Diagnostic {
    Diagnostic::new(&BAD_LINE, words.span(), "this event has no `>` before it")
        .with_fix(Fix::safe(Span::at(words.span().start), ">"))
}

pub(super) fn no_nickname(words: Fragment<'_>) -> Diagnostic {
    Diagnostic::new(&BAD_LINE, words.span(), "this event does not start with a one-word nickname and a colon")
        .with_help(EVENTS)
}

pub(super) fn no_colon(nickname: Fragment<'_>) -> Diagnostic {
    bad_line(nickname, "needs a colon after it").with_fix(Fix::safe(Span::at(nickname.span().end), ":"))
}

pub(super) fn bad_rack(rack: Fragment<'_>) -> Diagnostic {
    bad_line(rack, "is not a rack").with_help("a rack is letters, with `?` for a blank")
}

pub(super) fn no_score(action: Fragment<'_>) -> Diagnostic {
    bad_line(action, "has no score after it")
        .with_help("write the score with its sign, and then the total: `+24 24`")
}

pub(super) fn extra_text(text: Fragment<'_>) -> Diagnostic {
    bad_line(text, "is more than this event holds")
        .with_help("only a play's cross-words may follow the total; put a remark on a `#note` line")
}

/// Finds the field at fault in an event whose action cannot be read.
pub(super) fn no_action(line: Fragment<'_>, fields: &[Fragment<'_>]) -> Diagnostic {
    let has_sign = |field: &Fragment<'_>| {
        field.as_str().starts_with(['+', '-']) && whole(signed, field.bytes()).is_some()
    };
    let before_score = &fields[..fields.iter().position(has_sign).unwrap_or(fields.len())];
    let is_position = |field: Fragment<'_>| whole(position, field.bytes()).is_some();
    match *before_score {
        [at, word, ..] | [_, at, word, ..] if is_position(at) => {
            bad_word(word, |c| is_tile_char(c) || ".()".contains(c))
        }
        [at] | [_, at] if is_position(at) => no_word(at),
        [rack, word] if is_rack(rack) && super::parse::is_word(word) && !word.as_str().starts_with('(') => {
            no_position(word)
        }
        [_, at, _] => bad_position(at, &position_readings(at.as_str()), false),
        [at, word] if !is_rack(at) && super::parse::is_word(word) => {
            bad_position(at, &position_readings(at.as_str()), false)
        }
        [.., last] if !is_rack(last) => {
            bad_line(last, "is not a play, a pass, an exchange or any other event").with_help(EVENTS)
        }
        _ => Diagnostic::new(&BAD_LINE, line.span(), "this line does not say what the player did")
            .with_help(EVENTS),
    }
}
