//! Findings that only a play list can raise.

use crate::diagnostic::{Code, Diagnostic, Fix, quote};
use crate::scrabble::Position;
use crate::scrabble::tiles::capital;
use crate::text::{Fragment, Span};
use crate::toolkit::lints::{departure, uncanonical};

pub(crate) static CODES: &[&Code] = &[&BAD_LINE, &MIXED_CASE];

static BAD_LINE: Code = Code::error(
    "plays::bad-line",
    "fields that are out of order, run together or too many",
)
.explained(
    "A line holds a position, a word and perhaps a score, in that order. A spreadsheet's columns may come in any order, under a row that names them.",
)
.examples("8H QUIZ\nJINX A1\n", "8H QUIZ\nA1 JINX\n");

pub(super) fn swapped(word: Fragment<'_>, gap: Fragment<'_>, position: Fragment<'_>) -> Diagnostic {
    let both = word.span().to(position.span());
    Diagnostic::new(&BAD_LINE, both, "the position must come before the word")
        .with_fix(Fix::safe(both, [position, gap, word].map(Fragment::as_str).concat()))
}

pub(super) fn glued(field: Fragment<'_>, word: Fragment<'_>) -> Diagnostic {
    let message = format!("{} needs a space between its position and its word", quote(field.as_str()));
    Diagnostic::new(&BAD_LINE, field.span(), message).with_fix(Fix::safe(Span::at(word.span().start), " "))
}

pub(super) fn split_position(both: Span, position: Position) -> Diagnostic {
    Diagnostic::new(&BAD_LINE, both, "a position's row and column belong in one field")
        .with_fix(Fix::safe(both, position.to_string()))
}

pub(super) fn extra_field(extra: Fragment<'_>) -> Diagnostic {
    Diagnostic::new(&BAD_LINE, extra.span(), format!("{} is more than a play holds", quote(extra.as_str())))
        .with_help("a line is one play: a position, a word without spaces, and perhaps a score")
}

pub(super) fn empty_position(row: Fragment<'_>) -> Diagnostic {
    Diagnostic::new(&BAD_LINE, row.span(), "this row has nothing in the position column")
}

pub(super) fn uncanonical_table(heading: Fragment<'_>) -> Diagnostic {
    uncanonical(heading.span(), "the canonical form has no table", None)
        .with_help("`scoresheet score` prints these plays as a plain list")
}

pub(super) static MIXED_CASE: Code = Code::warning("plays::mixed-case", "a lower-case letter among capitals")
    .explained(
        "Scrabble players write a blank as a lower-case letter. A play list has no blanks, so the letter \
         scores in full. A GCG record does score blanks.",
    )
    .examples("15H BANqUET\n", "15H BANQUET\n");

/// Neither all lower case, nor capitalised, nor all capitals.
fn has_mixed_case(word: &str) -> bool {
    word.contains(char::is_lowercase)
        && word.chars().skip_while(|c| !c.is_alphabetic()).skip(1).any(char::is_uppercase)
}

fn in_capitals(word: Fragment<'_>) -> String {
    word.as_str().chars().map(capital).collect()
}

pub(super) fn mixed_case(word: Fragment<'_>) -> Option<Diagnostic> {
    let (index, letter) = word
        .as_str()
        .char_indices()
        .find(|(_, c)| c.is_lowercase())
        .filter(|_| has_mixed_case(word.as_str()))?;
    let at = word.span_of(&word.bytes()[index..index + letter.len_utf8()]);
    let finding = Diagnostic::new(
        &MIXED_CASE,
        at,
        format!("the lower-case `{letter}` in {} scores in full", quote(word.as_str())),
    )
    .with_label("meant as a blank?")
    .with_help("a play list has no blanks; to score one, write the game as GCG")
    .with_fix(Fix::likely(word.span(), in_capitals(word)));
    Some(finding)
}

pub(super) fn uncanonical_word(word: Fragment<'_>) -> Option<Diagnostic> {
    let capitals = in_capitals(word);
    // Capitals would wipe out what may be the mark of a blank.
    let fix = Fix::new(!has_mixed_case(word.as_str()), word.span(), &capitals);
    (capitals != word.as_str()).then(|| departure(word, &capitals).with_fix(fix))
}

pub(super) fn uncanonical_score(score: Span, rest_of_line: Span) -> Diagnostic {
    uncanonical(score, "the canonical form has no written score", Fix::likely(rest_of_line, ""))
}
