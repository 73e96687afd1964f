//! Checking what a card says of itself against its legs.

use std::collections::HashMap;

use super::example;
use super::header::{Header, entries};
use super::outcome::Match;
use super::tree::{Card, Key, Value};
use crate::diagnostic::{Code, Diagnostic, Fix, quote};
use crate::text::Span;
use crate::toolkit::bytes::Figure;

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

pub(super) fn check(card: &Card<'_>, header: &Header, played: &Match, found: &mut Vec<Diagnostic>) {
    let is_whole = played.legs.iter().all(|leg| leg.counts);
    let (result, is_sound) =
        (played.result().filter(|_| is_whole), played.legs.iter().all(|leg| leg.is_sound));
    let mut tallies = HashMap::new();
    for entry in entries(card) {
        match (&entry.value, result) {
            (Value::Numbers(claimed), Some(won)) if entry.key == Key::Result => {
                found.extend(wrong_result(claimed, won, entry.value_span, played))
            }
            (Value::Tallies(claims), _) => {
                let is_one_a_side = claims.len() == 2 && claims.iter().all(|(name, _)| name.is_empty());
                for (side, (name, claimed)) in claims.iter().enumerate() {
                    let (name, who) = match name.as_str() {
                        _ if is_one_a_side => (&header.sides[side].name, Some((side, None))),
                        "" => (name, None),
                        _ => (name, header.find(name, entry.value_span, found)),
                    };
                    if is_sound && (name.is_empty() || who.is_some()) {
                        let is_maximums = entry.key == Key::Maximums;
                        let computed = *tallies
                            .entry((is_maximums, who))
                            .or_insert_with(|| tally(is_maximums, who, played));
                        found.extend(wrong_tally(is_maximums, name, *claimed, computed));
                    }
                }
            }
            _ => {}
        }
    }
}

fn wrong_result(claimed: &[Figure], won: [usize; 2], span: Span, played: &Match) -> Option<Diagnostic> {
    let side = (0..2).find(|&side| claimed[side].value != won[side] as i64)?;
    let message =
        format!("the legs give {}-{}, not {}-{}", won[0], won[1], claimed[0].value, claimed[1].value);
    let [first, second] = played.sides().map(quote);
    let finding = Diagnostic::new(&WRONG_CLAIM, span, message)
        .with_help(format!(
            "{first} won {} and {second} won {}; the result is in the order of `players`",
            won[0], won[1]
        ))
        .with_figures(claimed[side].value, won[side] as i64)
        .with_fix(Fix::of(
            false,
            claimed.iter().zip(won).map(|(figure, won)| (figure.span, won.to_string())),
        ));
    Some(finding)
}

/// The 180s or the highest finish of a thrower, a side, or everyone.
fn tally(is_maximums: bool, who: Option<(usize, Option<usize>)>, played: &Match) -> i64 {
    let visits = played.legs.iter().flat_map(|leg| &leg.visits);
    let theirs = visits.filter(|visit| {
        who.is_none_or(|(side, thrower)| {
            visit.side == side && thrower.is_none_or(|thrower| visit.thrower == thrower)
        })
    });
    match is_maximums {
        true => theirs.filter(|visit| visit.points == 180).count() as i64,
        false => {
            theirs.filter(|visit| visit.left == 0).map(|visit| i64::from(visit.points)).max().unwrap_or(0)
        }
    }
}

fn wrong_tally(is_maximums: bool, name: &str, claimed: Figure, computed: i64) -> Option<Diagnostic> {
    let (whose, figure) = (if name.is_empty() { "the match".to_owned() } else { quote(name) }, claimed.value);
    let message = match (is_maximums, computed) {
        _ if figure == computed => return None,
        (true, _) => format!("the count of 180s for {whose} is {computed}, not {figure}"),
        (false, 0) => format!("{whose} has no finish, let alone one of {figure}"),
        (false, _) => format!("the high finish for {whose} is {computed}, not {figure}"),
    };
    let finding =
        Diagnostic::new(&WRONG_CLAIM, claimed.span, message).with_label(format!("the legs give {computed}"));
    Some(finding.with_figures(figure, computed).with_fix(Fix::likely(claimed.span, computed.to_string())))
}
