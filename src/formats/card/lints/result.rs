//! Results that no match can have, and totals that the results contradict.

use super::claim::{WRONG_CLAIM, dashed};
use super::player::MISSING_PLAYERS;
use crate::diagnostic::{Code, Diagnostic};
use crate::formats::card::fault::ResultFault;
use crate::text::Span;

pub(super) static CODES: &[&Code] = &[&IMPOSSIBLE_RESULT, &WRONG_TOTAL, &REPEATED_RESULT];

pub(crate) static IMPOSSIBLE_RESULT: Code = Code::error(
    "card::impossible-result",
    "a result that the match cannot have had",
)
.explained(
    "A result must fit `best of`, `first to`, `legs` or `sets`, and a `*` belongs on the winner's figure. \
         A setting between rows holds for the rows below it. The match is left out of the statistics.",
)
.examples("best of: 3\nAnn 3-1 Bob\n", "best of: 3\nAnn 2-1 Bob\n");

static WRONG_TOTAL: Code = Code::error("card::wrong-total", "a night's total that its matches contradict")
    .explained("`total` is the matches that each team won, or the legs. Either will do.")
    .examples(
        "teams: Crown, Plough\nAnn 2-1 Bob\nCy 2-0 Di\ntotal: 1-1\n",
        "teams: Crown, Plough\nAnn 2-1 Bob\nCy 2-0 Di\ntotal: 2-0\n",
    );

static REPEATED_RESULT: Code = Code::warning(
    "card::repeated-result",
    "a team's result that comes twice running",
)
.explained(
    "The same sides seldom play twice running to the same score, so the row may have been typed twice. \
         Both rows count. A `total` shows which is right, and with one there is no warning.",
)
.examples(
    "teams: Crown, Plough\nAnn 2-1 Bob\nAnn 2-1 Bob\n",
    "teams: Crown, Plough\nAnn 2-1 Bob\nAnn 2-1 Bob\ntotal: 2-0\n",
);

pub(super) fn word(at: Span, fault: &ResultFault) -> Diagnostic {
    let score = |won: [usize; 2]| dashed(&won);
    match *fault {
        ResultFault::Impossible { won, length, is_short } => {
            let message = format!("a match of `{length}` cannot end {}", score(won));
            Diagnostic::new(&IMPOSSIBLE_RESULT, at, message)
                .with_label(if is_short {
                    "it would not be over yet"
                } else {
                    "it would be over before this"
                })
                .with_help("if this match had another length, give that above it")
        }
        ResultFault::NothingWon => Diagnostic::new(&IMPOSSIBLE_RESULT, at, "a match cannot end 0-0")
            .with_help("for a match that is yet to be played, leave the figures out"),
        ResultFault::StarOnLoser => {
            Diagnostic::new(&IMPOSSIBLE_RESULT, at, "the `*` marks a side that did not win")
                .with_help("the figures may be the wrong way round")
        }
        ResultFault::WalkoverWithLegs => {
            Diagnostic::new(&WRONG_CLAIM, at, "a walkover has no legs, but this card has").with_help(
                "give the legs that each side won, or put the walkover under a `players` line of its own",
            )
        }
        ResultFault::NoSides => {
            Diagnostic::new(&MISSING_PLAYERS, at, "nothing says who played for this result")
                .with_help("put `players: Cy, Di` above this line, or write the teams' score as `total`")
        }
        ResultFault::Repeated => {
            Diagnostic::new(&REPEATED_RESULT, at, "this result is a copy of the one above")
                .with_help("delete it; or if they did play twice, give the night's `total`")
        }
        ResultFault::Total { claimed, matches, legs } => {
            let message = format!(
                "the total is {} in matches and {} in legs, not {}",
                score(matches),
                score(legs),
                score(claimed)
            );
            Diagnostic::new(&WRONG_TOTAL, at, message).with_help("a match is missing, or a figure is wrong")
        }
        ResultFault::ImpossibleFinish { figure, rules } => Diagnostic::new(
            &super::visit::IMPOSSIBLE_FINISH,
            at,
            format!("{figure} cannot be finished in 3 darts"),
        )
        .with_help(format!("the last dart must be {}", rules.finish.demand())),
    }
}
