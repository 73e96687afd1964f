//! Fields that are out of order, run together or too many.

use crate::diagnostic::{Code, Diagnostic, Fix, quote};
use crate::formats::plays::ast::{Misshape, Play};
use crate::formats::plays::grammar;
use crate::formats::plays::scorer::Scorer;
use crate::formats::scrabble_lints::no_position;
use crate::text::{Fragment, Span};
use crate::toolkit::Unreadable;
use crate::toolkit::lints::trailing_comment;
use crate::toolkit::token::whole;
use crate::toolkit::{content, is_comment};

pub(super) static BAD_LINE: Code = Code::error("plays::bad-line", "fields that are out of order, run together or too many")
    .explained(
        "A line holds a position, a word and perhaps a score, in that order. A spreadsheet's columns may come in any order, under a row that names them.",
    )
    .examples("8H QUIZ\nJINX A1\n", "8H QUIZ\nA1 JINX\n");

pub(super) fn misshapen(misshape: Misshape<'_>, line: Fragment<'_>) -> Diagnostic {
    match misshape {
        Misshape::Swapped(word, position) => {
            let (both, gap) =
                (word.span().to(position.span()), Span::new(word.span().end, position.span().start));
            Diagnostic::new(&BAD_LINE, both, "the position must come before the word")
                .with_fix(Fix::safe(both, [position, line.slice(gap), word].map(Fragment::as_str).concat()))
        }
        Misshape::Glued(field, word) => {
            let message =
                format!("{} needs a space between its position and its word", quote(field.as_str()));
            Diagnostic::new(&BAD_LINE, field.span(), message)
                .with_fix(Fix::safe(Span::at(word.span().start), " "))
        }
        Misshape::SplitPosition(both, position) => {
            Diagnostic::new(&BAD_LINE, both, "a position's row and column belong in one field")
                .with_fix(Fix::safe(both, position.to_string()))
        }
        Misshape::Prefixed(field) => Diagnostic::new(
            &BAD_LINE,
            field.span(),
            format!("{} stands before the play", quote(field.as_str())),
        )
        .with_help(
            "a line starts with its position; to keep other columns, head them, as in `No,Position,Word`",
        ),
        Misshape::WordAlone(word) => no_position(word),
        Misshape::EmptyPosition => {
            Diagnostic::new(&BAD_LINE, content(line).span(), "this row has nothing in the position column")
        }
        Misshape::RepeatedHeading(again) => Diagnostic::new(
            &BAD_LINE,
            again.span(),
            "the heading names a second play, whose columns are not read",
        )
        .with_help("a play list has one play in a row"),
    }
}

pub(super) fn extra(text: Fragment<'_>) -> Diagnostic {
    let text = content(text);
    if is_comment(text) {
        return trailing_comment(text);
    }
    Diagnostic::new(&BAD_LINE, text.span(), format!("{} is more than a play holds", quote(text.as_str())))
        .with_help("a line is one play: a position, a word without spaces, and perhaps a score")
}

/// `8H QUIZ 44H8 CAT`: the play's true score, with the next play's position stuck to it.
pub(super) fn joined(play: &Play<'_>, scorer: &Scorer) -> Option<Diagnostic> {
    let Unreadable(text) = play.extra.and(play.score)?.err()?;
    let score = scorer.score(play.position?, play.word?.ok()?.as_str())?.to_string();
    let next = text.as_str().starts_with(&score).then(|| text.split_at(score.len()).1)?;
    whole(grammar::position, next)?;
    let finding = Diagnostic::new(&BAD_LINE, text.span(), "two plays have run together on this line")
        .with_label(format!("the score {score}, and then the position `{}`", next.as_str()));
    Some(finding.with_fix(Fix::likely(Span::at(next.span().start), "\n")))
}
