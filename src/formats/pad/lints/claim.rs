//! Claims that the rows do not bear out.

use super::example::example;
use crate::diagnostic::{Code, Diagnostic, Fix, quote};
use crate::formats::pad::ast::{Claim, Claimed, Game};

pub(super) static CODES: &[&Code] = &[&WRONG_CLAIM];

static WRONG_CLAIM: Code = Code::error("pad::wrong-claim", "a sum, a margin or a winner that the turns do not bear out")
    .explained("`total` gives a final score for each player, from the left or by name. So does a row of sums, or a sentence under the game.")
    .examples(example!("QUIZ 44 | ZOO 12", "total: 44, 21"), example!("QUIZ 44 | ZOO 12", "total: 44, 12"));

pub(super) fn wrong(Claim { span, claimed }: Claim, right: i64, game: &Game<'_>) -> Diagnostic {
    let who = |side| quote(&game.side_name(side));
    let (written, message) = match claimed {
        Claimed::Total { side, total, .. } => {
            (total, format!("the turns of {} add up to {right}, not {total}", who(side)))
        }
        Claimed::Margin(margin) => (margin, format!("the game was won by {right}, not {margin}")),
        Claimed::Fall { from } => {
            return Diagnostic::new(
                &WRONG_CLAIM,
                span,
                format!("this running total is less than the {from} before it"),
            )
            .with_help("its turn is counted as 0, and the next total is taken as it stands");
        }
        Claimed::Winner(side) => {
            return Diagnostic::new(
                &WRONG_CLAIM,
                span,
                format!("{} does not have the highest score", who(side)),
            );
        }
    };
    let digits =
        game.text.slice(span).trim_matches(|c| matches!(claimed, Claimed::Margin(_)) && !c.is_ascii_digit());
    Diagnostic::new(&WRONG_CLAIM, span, message)
        .with_label(format!("should be {right}"))
        .with_figures(written, right)
        .with_fix(Fix::likely(digits.span(), right.to_string()))
}
