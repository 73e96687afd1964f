//! The codes for something that two sheets both have.

use crate::diagnostic::Code;

pub(super) static REPEATED_MATCH: Code =
    Code::warning("stats::repeated-match", "a second copy of a match, a night or a game, which counts once")
        .explained(
            "Copies of a darts match have the same date and players, either side first. Two cards also have \
             the same scores in at least half of the later one's legs, and each leg is counted from the first \
             card that has it without an error. A result with no visits is a copy of a card, or of a result on \
             another sheet, that agrees with it. Copies of a night's score have the same date and teams. \
             Copies of a Scrabble game have the same players and scores, and do not have different dates.",
        )
        .examples(
            "players: Bob, Ann\ndate: 12 March\nstart: 40\nleg 1: Ann first\n| 40 0\n",
            "players: Bob, Ann\ndate: 19 March\nstart: 40\nleg 1: Ann first\n| 40 0\n",
        )
        .run_with("stats - FILE", "players: Ann, Bob\ndate: 12 March\nstart: 40\nleg 1\n40 0 |\n");

pub(super) static COPIES_DIFFER: Code =
    Code::warning("stats::copies-differ", "two sheets of one night or game that do not agree")
        .explained(
            "The copy that shows more is counted: a card before a bare result, a night's matches before its \
             score, and a Scrabble game's turns before its final scores. Between equals, the first is counted. \
             The warning gives both, so that the wrong one can be corrected.",
        )
        .examples(
            "teams: Swan, Bell\ndate: 12 March\nAnn 1-2 Bob\n",
            "teams: Swan, Bell\ndate: 19 March\nAnn 1-2 Bob\n",
        )
        .run_with("stats - FILE", "teams: Swan, Bell\ndate: 12 March\nAnn 2-1 Bob\n");

pub(super) static POSSIBLE_COPY: Code = Code::warning(
    "stats::possible-copy",
    "two nights or games that both count, but may be one",
)
.explained(
    "Two teams seldom have the same result twice within a week, so one of the sheets probably has the \
             day on which it was sent. A team with the same score twice on one day probably has an opponent \
             with two names. Two Scrabble games of the same players seldom have the same scores a few days \
             apart, or nearly the same on one day. Both are counted until the sheets agree.",
)
.examples(
    "teams: Swan, Bell\ndate: 13 March\nAnn 2-1 Bob\n",
    "teams: Swan, Bell\ndate: 19 March\nAnn 2-1 Bob\n",
)
.run_with("stats - FILE", "teams: Swan, Bell\ndate: 12 March\nAnn 2-1 Bob\n");

/// Leagues and clubs meet weekly, so equal results fewer days apart than this are suspect.
pub(super) const WEEK: u32 = 7;
