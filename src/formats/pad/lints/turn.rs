//! A turn too many or too few.

use super::example::example;
use crate::diagnostic::{Code, Diagnostic, Fix, count, list, quote};
use crate::formats::pad::ast::{Content, Game};
use crate::formats::pad::fault::{Missing, MissingTurn};
use crate::text::{Fragment, Span};
use crate::toolkit::{content, lints};

pub(super) static CODES: &[&Code] = &[&EXTRA_ENTRY, &MISSING_TURN];

static EXTRA_ENTRY: Code = Code::error("pad::extra-entry", "an entry that is nobody's, or a row that is typed twice")
    .explained("A row has one turn at most for each player. A row with the same scores and totals as the one above is a copy.")
    .examples(example!("QUIZ 44 44 | ZOO 12 12", "QUIZ 44 44 | ZOO 12 12"), example!("QUIZ 44 44 | ZOO 12 12"));

pub(super) fn nobodys_entry(text: Fragment<'_>, game: &Game<'_>) -> Diagnostic {
    let message = format!("the row has no room for {}", quote(text.as_str()));
    let help = format!(
        "a row has at most a turn for each of the {}, and a turn has one score and one total",
        count(game.sides.len(), "player")
    );
    Diagnostic::new(&EXTRA_ENTRY, text.span(), message).with_help(help)
}

pub(super) fn doubled_row(text: Fragment<'_>, extent: Span) -> Diagnostic {
    Diagnostic::new(&EXTRA_ENTRY, content(text).span(), "this row is a copy of the one above")
        .with_fix(Fix::likely(extent, ""))
}

static MISSING_TURN: Code = Code::error("pad::missing-turn", "a turn that is not on the pad")
    .explained(
        "The players take turns, and an empty cell is nothing, so a pass or an exchange has to be written. A play \
         that is left out shows as a jump in the totals, and the board cannot be rebuilt past it.",
    )
    .examples(example!("Ann: QUIZ 44 44", "Ann: ZOO 12 56"), example!("Ann: QUIZ 44 44", "Bob: pass", "Ann: ZOO 12 56"));

pub(super) fn no_turns(game: &Game<'_>) -> Option<Diagnostic> {
    if game.rows().next().is_some() || !game.is_readable() {
        return None;
    }
    Some(match game.lines.iter().find(|line| !matches!(line.content, Content::Blank | Content::Comment)) {
        Some(first) => Diagnostic::new(&MISSING_TURN, content(first.text).span(), "this game has no turns")
            .with_help("a row has each player's word, score and total: `RETAINS 66 66 | BAnQUET 25 25`"),
        None => lints::empty(game.span().end),
    })
}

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
