//! Claims that the legs contradict.

use super::example;
use crate::diagnostic::{Code, Diagnostic, Fix, quote};
use crate::formats::card::ast::Key;
use crate::formats::card::fault::ClaimFault;
use crate::text::Span;
use crate::toolkit::token::Figure;

pub(super) static CODES: &[&Code] = &[&WRONG_CLAIM];

pub(super) static WRONG_CLAIM: Code = Code::error(
    "card::wrong-claim",
    "a result, count of 180s or high finish that the legs contradict",
)
.explained(
    "`result` is the legs won by each side, in the order of `players`. A claim is checked only as far as the \
         legs can be trusted, so a mistake in a leg is not reported again here.",
)
.examples(
    example!("result: 0-1"; "180 121 | 60 241", "121 0 |"),
    example!("result: 1-0"; "180 121 | 60 241", "121 0 |"),
);

pub(super) fn word(at: Span, fault: &ClaimFault, sides: [&str; 2]) -> Diagnostic {
    match *fault {
        ClaimFault::Result { claimed, won, may_lack_leg } => {
            let finding = wrong_result(at, claimed, won, sides);
            if may_lack_leg {
                finding.with_help("a leg may be missing from the card").with_fix(None)
            } else {
                finding
            }
        }
        ClaimFault::Tally { key, ref name, claimed, computed } => {
            let whose = if name.is_empty() { "the match".to_owned() } else { quote(name) };
            let message = match (key, computed) {
                (Key::Maximums, _) => format!("the count of 180s for {whose} is {computed}, not {claimed}"),
                (_, 0) => format!("{whose} has no finish, let alone one of {claimed}"),
                _ => format!("the high finish for {whose} is {computed}, not {claimed}"),
            };
            Diagnostic::new(&WRONG_CLAIM, at, message)
                .with_label(format!("the legs give {computed}"))
                .with_figures(claimed, computed)
                .with_fix(Fix::likely(at, computed.to_string()))
        }
    }
}

fn wrong_result(at: Span, claimed: [Figure; 2], won: [usize; 2], sides: [&str; 2]) -> Diagnostic {
    let side = usize::from(claimed[0].value == won[0] as i64);
    let message =
        format!("the legs give {}-{}, not {}-{}", won[0], won[1], claimed[0].value, claimed[1].value);
    let [first, second] = sides.map(quote);
    let edits = claimed.iter().zip(won).map(|(figure, won)| (figure.span, won.to_string()));
    Diagnostic::new(&WRONG_CLAIM, at, message)
        .with_help(format!(
            "{first} won {} and {second} won {}; the result is in the order of `players`",
            won[0], won[1]
        ))
        .with_figures(claimed[side].value, won[side] as i64)
        .with_fix(Fix::of(false, edits))
}
