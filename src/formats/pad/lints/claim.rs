//! Final scores that the rows do not bear out.

use super::example::example;
use crate::diagnostic::{Code, Diagnostic, Fix, count, quote};
use crate::formats::pad::ast::Claim;
use crate::text::Fragment;
use crate::toolkit::content;

pub(super) static CODES: &[&Code] = &[&WRONG_CLAIM];

static WRONG_CLAIM: Code = Code::error("pad::wrong-claim", "a final score that is not the sum of the turns")
    .explained("`total` gives a final score for each player, from the left or by name. So does a last row of sums under a ruled line.")
    .examples(example!("QUIZ 44 | ZOO 12", "total: 44, 21"), example!("QUIZ 44 | ZOO 12", "total: 44, 12"));

pub(super) fn wrong(Claim { total, .. }: Claim<'_>, who: &str, computed: i64) -> Diagnostic {
    Diagnostic::new(
        &WRONG_CLAIM,
        total.span,
        format!("the turns of {} add up to {computed}, not {}", quote(who), total.value),
    )
    .with_label(format!("should be {computed}"))
    .with_figures(total.value, computed)
    .with_fix(Fix::likely(total.span, computed.to_string()))
}

pub(super) fn count_differs(line: Fragment<'_>, claims: usize, players: usize) -> Diagnostic {
    let message = format!("this gives {} for {players} players", count(claims, "final score"));
    Diagnostic::new(&WRONG_CLAIM, content(line).span(), message)
        .with_help("give one for each, from the left: `total: 420, 380`")
}
