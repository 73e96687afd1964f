//! Visits that are missing, or come after the finish.

use super::example;
use crate::diagnostic::{Code, Diagnostic, Fix, list, quote};
use crate::formats::card::fault::{OtherOpener, TurnFault};
use crate::text::Span;

pub(super) static CODES: &[&Code] = &[&MISSING_VISIT, &AFTER_FINISH, &NO_FINISH, &OTHER_OPENER];

static MISSING_VISIT: Code = Code::error(
    "card::missing-visit",
    "a side that misses its turn, or a row that is left out",
)
.explained(
    "The sides take turns. The first side opens odd legs and the second even ones, unless a heading says \
         otherwise, as in `leg 2: Ann first`. A visit that scored nothing is still written down.",
)
.examples(example!(; "180 121 |", "121 0 |"), example!(; "180 121 | NS 301", "121 0 |"));

static AFTER_FINISH: Code = Code::error("card::after-finish", "a visit after the leg was won")
    .explained("A leg ends with the finish. If the side that opened it finishes, the other has no visit in that row.")
    .examples(example!(; "180 121 | 60 241", "121 0 | 60 181", "| 41 140"), example!(; "180 121 | 60 241", "121 0 |"));

pub(super) static NO_FINISH: Code = Code::error("card::no-finish", "a leg in which nobody reaches 0")
    .explained("Every leg ends with a finish, so its last row is missing or wrong. The leg has no winner, and the match no result.")
    .examples(example!(; "180 121 | 60 241"), example!(; "180 121 | 60 241", "121 0 |"));

static OTHER_OPENER: Code = Code::warning(
    "card::other-opener",
    "a leg that adds up only if the other side opened it",
)
.explained(
    "The sides open by turns. A leg that breaks the order is counted, but a visit may be missing from it, or \
         be one too many. There is no warning if the whole match alternates the other way.",
)
.examples(
    example!(; "180 121 | 60 241", "121 0 |", "leg 2", "180 121 | 60 241", "121 0 |"),
    example!(; "180 121 | 60 241", "121 0 |", "leg 2: Ann first", "180 121 | 60 241", "121 0 |"),
);

pub(super) fn word(at: Span, fault: &TurnFault, sides: &[&str]) -> Diagnostic {
    let name = |side: usize| quote(sides[side]);
    match *fault {
        TurnFault::MissingVisit { side } => Diagnostic::new(
            &MISSING_VISIT,
            at,
            format!("a visit by {} is missing before this one", name(side)),
        )
        .with_help("a visit that scored nothing is written `-` or `NS`"),
        TurnFault::MissingRow { visits: 1 } => {
            Diagnostic::new(&MISSING_VISIT, at, "a row may be missing before this one")
                .with_label("this visit starts from less than its side had left")
                .with_help("if no row is missing, a figure here is wrong")
        }
        TurnFault::MissingRow { .. } => {
            Diagnostic::new(&MISSING_VISIT, at, "a row seems to be missing before this one")
                .with_label("both sides have less left than these scores explain")
        }
        TurnFault::AfterFinish { side, leg, winner, finish } => {
            Diagnostic::new(&AFTER_FINISH, at, format!("{} throws after leg {leg} was won", name(side)))
                .with_related(finish, format!("{} finishes here", name(winner)))
        }
        TurnFault::NoFinish { leg, ref left } => {
            let scores = list(
                left.iter().enumerate().map(|(side, left)| format!("{} has {left} left", name(side))),
                "and",
            );
            Diagnostic::new(&NO_FINISH, at, format!("leg {leg} has no finish: {scores}"))
                .with_help("a leg ends with a visit that leaves 0; look for a missing row, or if the bull decided it, add `bull:` and the winner")
        }
    }
}

pub(super) fn other_opener(
    heading: Span,
    &OtherOpener { side, number }: &OtherOpener,
    sides: &[&str],
) -> Diagnostic {
    let name = sides[side];
    let fix = (name.len() <= 100 && !name.contains(['#', ':']))
        .then(|| Fix::likely(Span::new(number.span.end, heading.end), format!(": {name} first")));
    let message = format!("leg {} adds up only if {} opened it, out of turn", number.value, quote(name));
    Diagnostic::new(&OTHER_OPENER, heading, message)
        .with_help("it was counted so; say who was first in the heading, or put `opener: bull` or `opener: loser` in the header")
        .with_fix(fix)
}
