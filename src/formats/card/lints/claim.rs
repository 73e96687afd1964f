//! Claims that the legs contradict.

use super::example;
use crate::diagnostic::{Code, Diagnostic, Fix, list, quote};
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

pub(super) fn word(at: Span, fault: &ClaimFault, sides: &[&str]) -> Diagnostic {
    match *fault {
        ClaimFault::Winner { claimed, winner } => Diagnostic::new(
            &WRONG_CLAIM,
            at,
            format!("the legs give the match to {}, not {}", quote(sides[winner]), quote(sides[claimed])),
        ),
        ClaimFault::Result { ref claimed, ref won, may_lack_leg } => {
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

fn wrong_result(at: Span, claimed: &[Figure], won: &[usize], sides: &[&str]) -> Diagnostic {
    let written = Vec::from_iter(claimed.iter().map(|figure| figure.value as usize));
    let side = (0..won.len().min(written.len())).find(|&side| written[side] != won[side]).unwrap_or(0);
    let each = sides.iter().zip(won).map(|(name, won)| format!("{} won {won}", quote(name)));
    let edits = claimed.iter().zip(won).map(|(figure, won)| (figure.span, won.to_string()));
    Diagnostic::new(&WRONG_CLAIM, at, format!("the legs give {}, not {}", dashed(won), dashed(&written)))
        .with_help(list(each, "and"))
        .with_figures(claimed[side].value, won[side] as i64)
        .with_fix(Fix::of(false, edits).filter(|_| claimed.len() == won.len()))
}

/// `2-1`
pub(super) fn dashed(won: &[usize]) -> String {
    Vec::from_iter(won.iter().map(usize::to_string)).join("-")
}
