//! Positions, words and figures that cannot be read.

use crate::diagnostic::{Code, Diagnostic, Fix, list, quote};
use crate::scrabble::notation::word_reading;
use crate::scrabble::position::Position;
use crate::text::Fragment;
use crate::toolkit::{digits_meant, lookalike};

const POSITIONS: &str = "a position is a row and a column: `8H` runs across, and `H8` runs down";

pub(crate) static BAD_POSITION: Code =
    Code::error("scrabble::bad-position", "a position that is not a row and a column")
        .explained(
            "A position is a row number and a column letter, with the row first for a word across and the \
         column first for a word down. Zero gets typed for the letter O, and 8 for B: where only one \
         reading fits the board, `--fix` writes it.",
        )
        .examples("01 QUIZ\n", "O1 QUIZ\n");

/// `readings` are the likeliest first.
pub(crate) fn bad_position(text: Fragment<'_>, readings: &[Position], is_certain: bool) -> Diagnostic {
    let typed = text.as_str();
    let fault = match (typed.contains(|c: char| c.is_ascii_digit()), typed.contains(char::is_alphabetic)) {
        (false, _) => "it has no row number",
        (_, false) => "it has no column letter",
        _ => "it is not one number and one letter",
    };
    let finding =
        Diagnostic::new(&BAD_POSITION, text.span(), format!("{} is not a position: {fault}", quote(typed)));
    let Some(first) = readings.first().map(Position::to_string) else { return finding.with_help(POSITIONS) };
    let choices = list(readings.iter().map(|reading| format!("`{reading}`")), "or");
    let finding = match lookalike::describe(typed, &first).filter(|_| readings.len() == 1) {
        Some(label) => finding.with_label(label),
        None => finding,
    };
    finding.with_help(format!("did you mean {choices}?")).with_fix(Fix::new(is_certain, text.span(), first))
}

pub(crate) fn no_position(word: Fragment<'_>) -> Diagnostic {
    Diagnostic::new(&BAD_POSITION, word.span(), format!("{} has no position before it", quote(word.as_str())))
        .with_help(POSITIONS)
}

pub(crate) static BAD_WORD: Code = Code::error("scrabble::bad-word", "a word that is missing, or holds something other than letters")
    .explained("A word is letters only. Where a digit can stand for only one letter, as in B0X, `--fix` writes the letter.")
    .examples("8H B0X\n", "8H BOX\n");

/// Points at the first character of `word` that `is_valid` refuses.
pub(crate) fn bad_word(word: Fragment<'_>, is_valid: impl Fn(char) -> bool + Copy) -> Diagnostic {
    let text = word.as_str();
    let Some((index, odd)) = text.char_indices().find(|&(_, c)| !is_valid(c)) else {
        return Diagnostic::new(
            &BAD_WORD,
            word.span(),
            format!("the parentheses in {} do not pair up round letters", quote(text)),
        );
    };
    let at = word.span_of(&word.bytes()[index..index + odd.len_utf8()]);
    let finding =
        Diagnostic::new(&BAD_WORD, at, format!("{} has `{odd}` in it, which is not a letter", quote(text)));
    let is_score = index > 1 && odd != '0' && text[index..].bytes().all(|byte| byte.is_ascii_digit());
    match word_reading(text, is_valid) {
        _ if is_score && text.len() - index > 1 => {
            finding.with_help("if that is a score, put a space before it")
        }
        Some((meant, is_only)) => finding
            .with_label(lookalike::describe(text, &meant).unwrap_or_default())
            .with_help(format!("did you mean {}?", quote(&meant)))
            .with_fix(Fix::new(is_only && !is_score, word.span(), meant)),
        None if "?_*".contains(odd) => finding.with_help("for a blank, write the letter that it stands for"),
        None => finding,
    }
}

pub(crate) fn no_word(position: Fragment<'_>) -> Diagnostic {
    Diagnostic::new(&BAD_WORD, position.span(), format!("{} has no word after it", quote(position.as_str())))
        .with_help("a play is a position and a word: `8H QUIZ`")
}

pub(super) static BAD_FIGURE: Code =
    Code::error("scrabble::bad-figure", "a score or a total that is not a number")
        .explained("A written score or total is a whole number of at most nine digits.")
        .examples("8H BOXES 3O\n", "8H BOXES 30\n");

pub(crate) fn bad_figure(text: Fragment<'_>, what: &str) -> Diagnostic {
    let digits = text.trim_matches(|c| c == '+' || c == '-');
    let meant = digits_meant(digits.as_str())
        .filter(|meant| (1..=4).contains(&meant.len()) && meant != digits.as_str());
    let finding =
        Diagnostic::new(&BAD_FIGURE, text.span(), format!("{} is not a {what}", quote(text.as_str())));
    match meant {
        Some(meant) => finding
            .with_label(lookalike::describe(digits.as_str(), &meant).unwrap_or_default())
            .with_fix(Fix::safe(digits.span(), meant)),
        None => finding.with_help(format!("a {what} is a whole number of at most nine digits")),
    }
}
