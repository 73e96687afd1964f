//! Mistakes in the legs' headings, and in how many legs there are.

use super::example;
use super::turn::NO_FINISH;
use crate::diagnostic::{Code, Diagnostic, Fix, quote};
use crate::formats::card::fault::LegFault;
use crate::text::{Fragment, Span};
use crate::toolkit::lints::delete_copy;

pub(super) static CODES: &[&Code] =
    &[&BAD_HEADING, &MISSING_HEADING, &LEG_NUMBER, &AFTER_MATCH, &UNFINISHED_MATCH];

static BAD_HEADING: Code = Code::error("card::bad-heading", "a leg's heading that cannot be read")
    .explained("A leg starts with `leg` and its number. If the usual side did not open it, the heading says who did: `leg 2: Ann first`.")
    .examples(
        "players: Ann, Bob\nstart: 101\nlge 1\n101 0 |\n",
        "players: Ann, Bob\nstart: 101\nleg 1\n101 0 |\n",
    );

static MISSING_HEADING: Code = Code::error("card::missing-heading", "a new leg with no `leg` line above it")
    .explained("After a finish, the scores start again from the top, so a heading was left out. The rows are followed as a leg of their own.")
    .examples(
        example!(; "180 121 | 60 241", "121 0 |", "60 241 | 180 121", "| 121 0"),
        example!(; "180 121 | 60 241", "121 0 |", "leg 2", "60 241 | 180 121", "| 121 0"),
    );

static LEG_NUMBER: Code = Code::warning("card::leg-number", "legs that are not numbered 1, 2, 3…")
    .explained("A leg is missing, or a heading has a typo. The number decides who opens, so for this leg the rows decide instead.")
    .examples(
        example!(; "180 121 | 60 241", "121 0 |", "leg 4", "60 241 | 180 121", "| 121 0"),
        example!(; "180 121 | 60 241", "121 0 |", "leg 2", "60 241 | 180 121", "| 121 0"),
    );

static AFTER_MATCH: Code = Code::error("card::after-match", "a leg after the match was decided")
    .explained("`best of` and `first to` stop as soon as a side cannot be caught, and later legs do not count. If every leg is played, the header says `legs`.")
    .examples(
        example!("best of: 1"; "180 121 | 60 241", "121 0 |", "leg 2", "60 241 | 180 121", "| 121 0"),
        example!("legs: 2"; "180 121 | 60 241", "121 0 |", "leg 2", "60 241 | 180 121", "| 121 0"),
    );

static UNFINISHED_MATCH: Code = Code::warning("card::unfinished-match", "fewer legs than the match needs")
    .explained(
        "The header gives the match's length, and the card stops before it is decided. The legs count, but \
         the match has no winner.",
    )
    .examples(
        example!("best of: 3"; "180 121 | 60 241", "121 0 |"),
        example!("best of: 1"; "180 121 | 60 241", "121 0 |"),
    );

pub(super) fn bad_heading(misspelt: Option<Span>, words: Fragment<'_>) -> Diagnostic {
    Diagnostic::new(&BAD_HEADING, words.span(), format!("{} is not a leg's heading", quote(words.as_str())))
        .with_help("write `leg 2`, or `leg 2: Ann first` to say who opened it")
        .with_fix(misspelt.map(|word| Fix::likely(word, "leg")))
}

pub(super) fn word(at: Span, fault: &LegFault, card: Fragment<'_>) -> Diagnostic {
    match *fault {
        LegFault::NoLegs => Diagnostic::new(&NO_FINISH, at, "this card has no legs")
            .with_help("a card lists each leg's visits, a row for each round, under a line such as `leg 1`; or it gives just `result: 2-1`"),
        LegFault::NoHeading { number, line } => {
            Diagnostic::new(&MISSING_HEADING, at, format!("leg {number} starts here, without a heading"))
                .with_fix(line.map(|line| Fix::safe(Span::at(line), format!("leg {number}\n"))))
        }
        LegFault::HeadingDoubled { line } => {
            Diagnostic::new(&BAD_HEADING, at, "this heading is a copy of the one before")
                .with_fix(line.and_then(|line| delete_copy(line.start, card)))
        }
        LegFault::OutOfSequence { number, due } => {
            Diagnostic::new(&LEG_NUMBER, at, format!("leg {number} comes where leg {due} should"))
                .with_help("a leg is missing, or this number is wrong")
                .with_figures(number, due)
        }
        LegFault::AfterMatch { number, length, decider, is_of_set } => {
            let what = if is_of_set { "set" } else { "match" };
            let finding =
                Diagnostic::new(&AFTER_MATCH, at, format!("leg {number} comes after the {what} was decided"));
            length
                .into_iter()
                .fold(finding, |finding, length| finding.with_related(length, format!("the length of the {what}")))
                .with_related(decider, "this won it")
                .with_help("it does not count; if all the legs are played, write `legs:` in the header")
        }
        LegFault::MatchUnfinished { length, ref won } => {
            let message = format!("the card stops at {}, short of `{length}`", super::claim::dashed(won));
            Diagnostic::new(&UNFINISHED_MATCH, at, message)
                .with_help("a leg is missing, or the match's length is wrong")
        }
    }
}
