//! A wrong subtraction, and which of its figures is likely the wrong one.

use super::example;
use crate::diagnostic::{Code, Diagnostic, Fix, list};
use crate::formats::card::fault::{Mismatch, Suspect};
use crate::formats::card::figures::slip;
use crate::text::Span;

pub(super) static CODES: &[&Code] = &[&WRONG_SUBTRACTION];

pub(crate) static WRONG_SUBTRACTION: Code = Code::error("card::wrong-subtraction", "a left figure that is not the last one less the score")
    .explained(
        "It is reported once, whether the next row follows the written figure or the true one. Under the Darts \
         Regulation Authority's rules a slip that nobody corrected stands, so the leg is followed as it was played.",
    )
    .examples(example!(; "180 112 | 60 241", "121 0 |"), example!(; "180 121 | 60 241", "121 0 |"));

pub(super) fn word(at: Span, mismatch: &Mismatch) -> Diagnostic {
    let &Mismatch { before, points, left, .. } = mismatch;
    if let Some(start) = mismatch.counts_up_to {
        return wrong_addition(at, mismatch, start.into());
    }
    let computed = before - points;
    let message = match (mismatch.is_bust, mismatch.has_darts) {
        (true, true) => format!("these darts are a bust, which leaves {before}, not {left}"),
        (true, false) => format!("a bust leaves {before}, not {left}"),
        (false, _) => format!("{before} less {points} leaves {computed}, not {left}"),
    };
    let fix = match mismatch.suspects[..] {
        [Suspect::Left] => Some(Fix::likely(at, computed.to_string())),
        [Suspect::Scored(cell)] => Some(Fix::likely(cell, (before - left).to_string())),
        _ => None,
    };
    let finding = Diagnostic::new(&WRONG_SUBTRACTION, at, message)
        .with_label(format!("should be {computed}"))
        .with_figures(left, computed)
        .with_help(help(mismatch))
        .with_fix(fix);
    mismatch
        .before_span
        .into_iter()
        .fold(finding, |finding, span| finding.with_related(span, "the score before"))
}

/// The same mistake on a card that counts up to `start`.
fn wrong_addition(
    at: Span,
    &Mismatch { before, points, left, ref suspects, .. }: &Mismatch,
    start: i64,
) -> Diagnostic {
    let (before, written) = (start - before, start - left);
    let computed = before + points;
    Diagnostic::new(&WRONG_SUBTRACTION, at, format!("{before} and {points} make {computed}, not {written}"))
        .with_label(format!("should be {computed}"))
        .with_figures(written, computed)
        .with_fix((suspects[..] == [Suspect::Left]).then(|| Fix::likely(at, computed.to_string())))
}

fn help(&Mismatch { before, points, left, was_followed, ref suspects, .. }: &Mismatch) -> String {
    let named = |written, meant| slip(written, meant).map_or(String::new(), |slip| format!(" ({slip})"));
    let (left_slip, computed) = (named(left, before - points), before - points);
    let score = format!("{}{}", before - left, named(points, before - left));
    let stories = suspects.iter().map(|suspect| match suspect {
        Suspect::Left => format!("the figure was {computed}{left_slip}"),
        Suspect::Scored(_) => format!("the score was {score}"),
        Suspect::MissingRow => "a row is missing before this one".to_owned(),
    });
    match (&suspects[..], was_followed) {
        ([Suspect::Left], None) => format!("the figure was probably {computed}{left_slip}"),
        ([Suspect::Left], _) => {
            format!("the figure was probably {computed}{left_slip}, which the leg goes on from")
        }
        ([Suspect::Scored(_)], None) => format!("the score was probably {score}"),
        ([], Some(true)) => format!("the leg is followed as it was played, from {left}{left_slip}"),
        ([], _) => "no one figure accounts for it; check this row and the one before".to_owned(),
        (_, Some(true)) => format!(
            "the leg went on from {left}, so either {}, or the subtraction was wrong{left_slip} and stands",
            list(stories, "or")
        ),
        ([_], _) => "a row may be missing before this one".to_owned(),
        _ => format!("either {}", list(stories, "or")),
    }
}
