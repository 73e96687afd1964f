//! Wrong scores, on a board that may not be settled.

use super::example::example;
use crate::diagnostic::{Code, Diagnostic, list, quote};
use crate::formats::pad::ast::Entry;
use crate::formats::pad::recount::Recount;
use crate::formats::scrabble_lints::{WRONG_SCORE, describe};
use crate::scrabble::replay::Fault;
use crate::text::Span;

pub(super) static CODES: &[&Code] = &[&DOUBTFUL_SCORE];

/// What the replay found. A wrong score does not pass its place off as known.
pub(super) fn of_replay(fault: &Fault<'_>, recount: &Recount) -> Diagnostic {
    let mut finding = describe(fault, &recount.audit);
    let turn = || {
        recount
            .audit
            .turns
            .iter()
            .position(|turn| turn.line.start <= fault.span.start && fault.span.end <= turn.line.end)
    };
    let Some((turn, figure)) = fault.misscored_play().and_then(|_| turn().zip(fault.wrong_figure())) else {
        return finding;
    };
    if let Some((placement, word)) =
        recount.placement(turn).filter(|placement| placement.position().is_none()).zip(recount.word(turn))
    {
        let (places, sum) = (placement.positions(), finding.help.take().unwrap_or_default());
        finding.message = format!("{} scores {}, not {}", quote(&word), figure.computed, figure.written);
        finding.help =
            Some(format!("it scores that at {}; at {}:\n{sum}", list(places, "or"), places[0]).into());
    }
    finding
}

fn score_span(entry: &Entry<'_>) -> Span {
    entry.score.map_or(entry.what.span(), |score| score.span)
}

pub(super) fn open_score(entry: &Entry<'_>, scores: &[i64]) -> Diagnostic {
    let message =
        format!("{} scores {}, not {}", quote(entry.what.as_str()), list(scores, "or"), entry.points());
    Diagnostic::new(&WRONG_SCORE, score_span(entry), message)
        .with_label("no place gives this")
        .with_help("equally good boards score it differently, so the game has no computed total; its position and its blanks would settle that")
}

static DOUBTFUL_SCORE: Code = Code::warning("pad::doubtful-score", "a wrong score that could be any of several")
    .explained(
        "No board gives every written score, and equally good boards put the slip in different turns. None of them \
         is blamed, and the game has no computed total. Adding their positions settles it.",
    )
    .examples(example!("JUMBO 34 34 | JOKER 42 42"), example!("JUMBO 48 48 | FAVOURS 13 13"));

pub(super) fn open_blame(suspects: &[(Entry<'_>, Vec<i64>)]) -> Diagnostic {
    let words = list(suspects.iter().take(6).map(|(entry, _)| quote(entry.what.as_str())), "or");
    let label = |scores: &[i64]| format!("perhaps {}", list(scores, "or"));
    let ((first, scores), others) = (&suspects[0], suspects.iter().skip(1).take(5));
    let finding = Diagnostic::new(
        &DOUBTFUL_SCORE,
        score_span(first),
        format!("no board gives every score: that of {words} is wrong"),
    )
    .with_label(label(scores))
    .with_help("the game has no computed total; adding their positions settles it");
    others.fold(finding, |finding, (entry, scores)| finding.with_related(score_span(entry), label(scores)))
}
