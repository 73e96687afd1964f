//! A lower-case letter among capitals, which its writer may have meant as a blank.

use crate::diagnostic::{Code, Diagnostic, Fix, quote};
use crate::formats::plays::scorer::Scorer;
use crate::text::Fragment;

pub(super) static MIXED_CASE: Code = Code::warning("plays::mixed-case", "a lower-case letter among capitals")
    .explained(
        "Scrabble players write a blank as a lower-case letter. A play list has no blanks, so the letter \
         scores in full. A GCG record does score blanks.",
    )
    .examples("15H BANqUET\n", "15H BANQUET\n");

pub(super) fn explain(word: Fragment<'_>, scorer: &Scorer) -> Diagnostic {
    let letter = word.as_str().matches(char::is_lowercase).next().unwrap_or(word.as_str());
    let message = format!("the lower-case `{letter}` in {} scores in full", quote(word.as_str()));
    Diagnostic::new(&MIXED_CASE, word.span_of(letter.as_bytes()), message)
        .with_label("meant as a blank?")
        .with_help("a play list has no blanks; to score one, write the game as GCG")
        .with_fix(Fix::likely(word.span(), scorer.in_capitals(word)))
}
