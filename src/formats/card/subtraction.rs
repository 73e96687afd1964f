//! A wrong subtraction, and which of its figures is likely the wrong one.

use super::columns::Written;
use super::example;
use crate::diagnostic::{Code, Diagnostic, Fix};
use crate::text::Span;

pub(super) static CODES: &[&Code] = &[&WRONG_SUBTRACTION];

pub(super) static WRONG_SUBTRACTION: Code = Code::error("card::wrong-subtraction", "a left figure that is not the last one less the score")
    .explained(
        "It is reported once, whether the next row follows the written figure or the true one. Under the Darts \
         Regulation Authority's rules a slip that nobody corrected stands, so the leg is followed as it was played.",
    )
    .examples(example!(; "180 112 | 60 241", "121 0 |"), example!(; "180 121 | 60 241", "121 0 |"));

/// The common slip that turns `meant` into `written`, if there is one.
pub(super) fn slip(written: i64, meant: i64) -> Option<&'static str> {
    let [a, b] = [written, meant].map(|figure| format!("{figure:04}").into_bytes());
    let differing: Vec<usize> = (0..a.len()).filter(|&index| a.get(index) != b.get(index)).collect();
    match (written.abs_diff(meant), &differing[..]) {
        (10, _) => Some("a slip of ten"),
        (100, _) => Some("a slip of a hundred"),
        _ if a.len() != b.len() => None,
        (_, &[first, second]) if a[first] == b[second] && a[second] == b[first] => Some("swapped digits"),
        (_, [_]) => Some("one wrong digit"),
        _ => None,
    }
}

/// A visit whose figures disagree.
pub(super) struct Mismatch<'m> {
    pub(super) visit: &'m Written<'m>,
    pub(super) before: i64,
    pub(super) before_span: Option<Span>,
    pub(super) points: i64,
    pub(super) left: i64,
    pub(super) is_bust: bool,
    /// Whether the leg went on from the written figure, if anything shows that.
    pub(super) was_followed: Option<bool>,
    /// Whether the points that would explain the left figure could have been thrown.
    pub(super) is_throwable: bool,
}

pub(super) fn wrong_subtraction(mismatch: &Mismatch<'_>) -> Diagnostic {
    let &Mismatch { visit, before, points, left, .. } = mismatch;
    let (computed, implied) = (before - points, before - left);
    let left_span = visit.left.map_or(visit.span, |cell| cell.span);
    let scored_span =
        visit.scored.filter(|cell| cell.number().is_some() && mismatch.is_throwable).map(|cell| cell.span);
    let named = |written, meant| slip(written, meant).map_or(String::new(), |slip| format!(" ({slip})"));
    let blames_score = mismatch
        .was_followed
        .unwrap_or(computed < 2 || (slip(left, computed).is_none() && slip(points, implied).is_some()));

    let (help, fix) = match scored_span {
        Some(span) if blames_score => {
            let help = match mismatch.was_followed {
                Some(_) => format!(
                    "the leg went on from {left}, so either the score was {implied}{}, or the subtraction was wrong{} and stands",
                    named(points, implied),
                    named(left, computed)
                ),
                None => format!("the score was probably {implied}{}", named(points, implied)),
            };
            (help, Some(Fix::likely(span, implied.to_string())))
        }
        None if blames_score => {
            (format!("the leg is followed as it was played, from {left}{}", named(left, computed)), None)
        }
        _ => {
            let proof = if mismatch.was_followed.is_some() { ", which the leg goes on from" } else { "" };
            let fix = (computed >= 0).then(|| Fix::likely(left_span, computed.to_string()));
            (format!("the figure was probably {computed}{}{proof}", named(left, computed)), fix)
        }
    };
    let message = if mismatch.is_bust && visit.has_darts() {
        format!("these darts are a bust, which leaves {before}, not {left}")
    } else if mismatch.is_bust {
        format!("a bust leaves {before}, not {left}")
    } else {
        format!("{before} less {points} leaves {computed}, not {left}")
    };
    let finding = Diagnostic::new(&WRONG_SUBTRACTION, left_span, message)
        .with_label(format!("should be {computed}"))
        .with_figures(left, computed);
    let finding = finding.with_help(help).with_fix(fix);
    match mismatch.before_span {
        Some(span) => finding.with_related(span, "the score before"),
        None => finding,
    }
}
