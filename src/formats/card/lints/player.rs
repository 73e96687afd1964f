//! Mistakes about who is playing.

use super::example;
use super::row::BAD_ROW;
use super::setting::BAD_VALUE;
use crate::diagnostic::{Code, Diagnostic, list, nearest, quote};
use crate::formats::card::fault::PlayerFault;
use crate::formats::card::outcome::Match;
use crate::text::Span;

pub(super) static CODES: &[&Code] = &[&UNKNOWN_PLAYER, &MISSING_PLAYERS];

static UNKNOWN_PLAYER: Code = Code::error("card::unknown-player", "a name that is not on the `players` line")
    .explained("A heading or a claim names a side or one of its players as the `players` line does, though case and spacing may differ.")
    .examples(example!("180s: Anne 1"; "180 121 | 60 241", "121 0 |"), example!("180s: Ann 1"; "180 121 | 60 241", "121 0 |"));

static MISSING_PLAYERS: Code = Code::error("card::missing-players", "a second match with no `players` line above it")
    .explained("`leg 1` comes again after a result, so another match has begun. Without its players, it and its claims are left unchecked.")
    .examples(
        example!(; "180 121 | 60 241", "121 0 |", "result: 1-0", "leg 1", "180 121 | 60 241", "121 0 |"),
        example!(; "180 121 | 60 241", "121 0 |", "result: 1-0", "players: Cy, Di", "start: 301", "leg 1", "180 121 | 60 241", "121 0 |"),
    );

pub(super) fn word(at: Span, fault: &PlayerFault, played: &Match) -> Diagnostic {
    let bad_names = |message: String| {
        Diagnostic::new(&BAD_VALUE, at, message)
            .with_help("part the sides with a comma, and a pair with `&`: `players: Ann & Amy, Bob & Ben`")
    };
    match fault {
        PlayerFault::SideCount(sides) => bad_names(format!("a card has two sides, and this names {sides}")),
        PlayerFault::SharedName => bad_names("each player needs a name of their own".to_owned()),
        PlayerFault::Unknown(name) => {
            let players = played.sides.iter().flat_map(|side| side.throwers.iter().take(6));
            let names: Vec<&str> = players.map(String::as_str).collect();
            let help = match nearest(name, names.iter().copied()) {
                Some((index, ..=2)) => format!("did you mean {}?", quote(names[index])),
                _ => format!("the players are {}", list(names.into_iter().map(quote), "and")),
            };
            Diagnostic::new(&UNKNOWN_PLAYER, at, format!("{} is not playing in this match", quote(name)))
                .with_help(help)
        }
        PlayerFault::ColumnsReversed => {
            Diagnostic::new(&BAD_ROW, at, "these names head the columns in the opposite order to `players`")
                .with_related(played.names_span, "the first of these has the first columns")
                .with_help("name the sides in `players` in the order of their columns")
        }
        PlayerFault::Missing => {
            Diagnostic::new(&MISSING_PLAYERS, at, "another match starts here, with no `players` line")
                .with_help("put `players: Cy, Di` and the match's other settings above this line")
        }
    }
}
