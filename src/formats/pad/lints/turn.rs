//! A turn too many or too few.

use super::example::example;
use crate::diagnostic::{Code, Diagnostic, Edit, Fix, list, quote};
use crate::formats::pad::ast::Game;
use crate::formats::pad::fault::{Missing, MissingTurn};
use crate::text::{Fragment, Span};
use crate::toolkit::content;

pub(super) static CODES: &[&Code] = &[&EXTRA_ENTRY, &SWAPPED_ROWS, &MISSING_TURN];

static EXTRA_ENTRY: Code = Code::error("pad::extra-entry", "a row that is typed twice")
    .explained("A row with the same scores and totals as the one above is a copy.")
    .examples(
        example!("QUIZ 44 44 | ZOO 12 12", "QUIZ 44 44 | ZOO 12 12"),
        example!("QUIZ 44 44 | ZOO 12 12"),
    );

pub(super) fn doubled_row(text: Fragment<'_>, extent: Span) -> Diagnostic {
    Diagnostic::new(&EXTRA_ENTRY, content(text).span(), "this row is a copy of the one above")
        .with_fix(Fix::likely(extent, ""))
}

static SWAPPED_ROWS: Code = Code::error("pad::swapped-rows", "two rows in the wrong order")
    .explained("The totals follow on only if the lower row comes first.")
    .examples(
        example!("game: scrabble", "32 80 | 70 83", "48 48 | 13 13", "45 125 |"),
        example!("game: scrabble", "48 48 | 13 13", "32 80 | 70 83", "45 125 |"),
    );

pub(super) fn swapped_rows([upper, lower]: [Fragment<'_>; 2]) -> Diagnostic {
    let edits = vec![
        Edit { span: upper.span(), text: lower.as_str().to_owned() },
        Edit { span: lower.span(), text: upper.as_str().to_owned() },
    ];
    Diagnostic::new(&SWAPPED_ROWS, content(upper).span(), "this row and the next are in the wrong order")
        .with_related(content(lower).span(), "its totals follow from these")
        .with_fix(Fix { safe: false, edits })
}

static MISSING_TURN: Code = Code::error("pad::missing-turn", "a turn that is not on the pad")
    .explained(
        "The players take turns, and an empty cell is nothing, so a pass or an exchange has to be written. A play \
         that is left out shows as a jump in the totals, and the board cannot be rebuilt past it.",
    )
    .examples(example!("Ann: QUIZ 44 44", "Ann: ZOO 12 56"), example!("Ann: QUIZ 44 44", "Bob: pass", "Ann: ZOO 12 56"));

pub(super) fn missing(MissingTurn { sides, near, kind }: &MissingTurn, game: &Game<'_>) -> Diagnostic {
    let who = list(sides.iter().map(|&side| quote(&game.side_name(side))), "and");
    let (message, label, help) = match *kind {
        Missing::Play(_) if sides.len() > 1 => (
            "a row is missing before this one".to_owned(),
            "every total jumps".to_owned(),
            "the board is not checked from there on",
        ),
        Missing::Play(jump) => (
            format!("a turn by {who} that scored {jump} is missing before this one"),
            format!("the total jumps by {jump}"),
            "the board is not checked from there on",
        ),
        Missing::Scoreless { later } => (
            format!("a pass or an exchange by {who} is missing"),
            if later == 0 { "before this".to_owned() } else { "before this, or a little later".to_owned() },
            "with it the board can be rebuilt; write `pass` or `-`, since an empty cell is nothing",
        ),
        Missing::Somewhere => (
            format!("a turn by {who} is missing"),
            "at the latest before this".to_owned(),
            "write `pass` or `-` for a turn that scored nothing, since an empty cell is nothing",
        ),
    };
    Diagnostic::new(&MISSING_TURN, *near, message).with_label(label).with_help(help)
}
