//! A board that cannot be rebuilt, or not all of it.

use super::example::example;
use crate::diagnostic::{Code, Diagnostic, Fix, count, list, quote};
use crate::formats::pad::ast::Entry;
use crate::scrabble::Position;
use crate::text::{Fragment, Span};

pub(super) static CODES: &[&Code] = &[&FITS_NOWHERE, &NOT_REBUILT, &NO_WORD_LIST];

static FITS_NOWHERE: Code = Code::error("pad::fits-nowhere", "a word that has no place on any board")
    .explained(
        "The word is probably misspelt, or a turn before it is missing. Where one slip of the finger explains it, \
         `--unsafe-fixes` writes the word that fits. Otherwise only the adding is checked from there on.",
    )
    .examples(example!("JUMBO 48 48 | FAVOURS 13 13", "GLAZES 32 80 | FAINTEsT 70 83", "GRIFE 18 98 | WIFELY 48 131"), example!("JUMBO 48 48 | FAVOURS 13 13", "GLAZES 32 80 | FAINTEsT 70 83", "GRIEF 18 98 | WIFELY 48 131"));

pub(super) fn misspelt(word: Fragment<'_>, meant: &[String]) -> Diagnostic {
    let choices = list(meant.iter().take(6).map(|word| quote(word)), "or");
    let fix = if let [only] = meant { Some(Fix::likely(word.span(), only)) } else { None };
    Diagnostic::new(
        &FITS_NOWHERE,
        word.span(),
        format!("{} does not fit the board and the scores", quote(word.as_str())),
    )
    .with_help(format!("did you mean {choices}?"))
    .with_fix(fix)
}

pub(super) fn misplaced(entry: &Entry<'_>, meant: &[Position]) -> Diagnostic {
    let (at, word) = entry.play().map_or((entry.what, entry.what), |play| (play.at, play.word));
    let fix = if let [only] = meant { Some(Fix::likely(at.span(), only.to_string())) } else { None };
    Diagnostic::new(
        &FITS_NOWHERE,
        at.span(),
        format!("{} does not fit at {}", quote(word.as_str()), quote(at.as_str())),
    )
    .with_help(format!(
        "it fits at {}",
        list(meant.iter().take(6).map(|position| format!("`{position}`")), "or")
    ))
    .with_fix(fix)
}

pub(super) fn fits_nowhere(entry: &Entry<'_>, has_place: bool) -> Diagnostic {
    let what = quote(entry.what.as_str());
    let message = match (has_place, entry.play().is_some_and(|play| play.position.is_some())) {
        (true, _) => format!("from {what} on, no board gives the written scores"),
        (false, true) => format!("{what} does not fit the board"),
        (false, false) => format!("{what} fits nowhere on the board"),
    };
    Diagnostic::new(&FITS_NOWHERE, entry.what.span(), message).with_help(
        "look for a misspelt word or a missing turn, here or a little earlier; a word is written whole, with the \
         tiles that were already down\nonly the adding is checked from here on",
    )
}

static NOT_REBUILT: Code = Code::warning("pad::not-rebuilt", "so many possible boards that the search gave up")
    .explained("The adding is still checked, and the scores are taken as written. A word list, or a few positions, cuts the search down.")
    .examples(
        example!("tiles: dutch", "EN 4 4 | EN 4 4", "EN 4 8 | EN 4 8", "EN 4 12 | EN 4 12", "EN 4 16 | EN 4 16", "EN 4 20 | EN 4 20", "EN 4 24 | EN 4 24"),
        example!("tiles: dutch", "8G EN 4 4 |"),
    );

pub(super) fn not_rebuilt(first_word: Span, has_word_list: bool) -> Diagnostic {
    let help = if has_word_list {
        "write the positions of a few plays"
    } else {
        "a word list would help: give one to `--lexicon`"
    };
    Diagnostic::new(&NOT_REBUILT, first_word, "the board was not rebuilt, so only the adding is checked")
        .with_label("too many boards start with this")
        .with_help(help)
}

static NO_WORD_LIST: Code = Code::warning("pad::no-word-list", "plays that a word list might have placed")
    .explained("Boards are ranked by whether their cross-words are words, and only English has a list built in. Give another to `--lexicon`.")
    .examples(example!("tiles: french", "OUI 6 6 |"), example!("tiles: french", "8G OUI 6 6 |"));

pub(super) fn no_word_list(first_word: Span, unsettled: usize) -> Diagnostic {
    let message =
        format!("with no word list for these tiles, {} could not be settled", count(unsettled, "play"));
    Diagnostic::new(&NO_WORD_LIST, first_word, message)
        .with_help("a word list would help: give one to `--lexicon`")
}
