//! Mistakes about who is playing.

use super::example;
use super::setting::BAD_VALUE;
use crate::diagnostic::{Code, Diagnostic, list, nearest, quote};
use crate::formats::card::fault::PlayerFault;
use crate::text::Span;

pub(super) static CODES: &[&Code] = &[&UNKNOWN_PLAYER, &MISSING_PLAYERS, &BOTH_TEAMS];

static UNKNOWN_PLAYER: Code = Code::error("card::unknown-player", "a name that is not on the `players` line")
    .explained("A heading or a claim names a side or one of its players as the `players` line does, though case and spacing may differ.")
    .examples(example!("180s: Anne 1"; "180 121 | 60 241", "121 0 |"), example!("180s: Ann 1"; "180 121 | 60 241", "121 0 |"));

pub(super) static MISSING_PLAYERS: Code = Code::error("card::missing-players", "a second match with no `players` line above it")
    .explained("`leg 1` comes again after a result, so another match has begun. Without its players, it and its claims are left unchecked.")
    .examples(
        example!(; "180 121 | 60 241", "121 0 |", "result: 1-0", "leg 1", "180 121 | 60 241", "121 0 |"),
        example!(; "180 121 | 60 241", "121 0 |", "result: 1-0", "players: Cy, Di", "start: 301", "leg 1", "180 121 | 60 241", "121 0 |"),
    );

static BOTH_TEAMS: Code = Code::error("card::both-teams", "someone who plays for both teams in one night")
    .explained("The first side of each match plays for the first team. A row is probably the wrong way round; if two people share a name, tell them apart.")
    .examples("teams: Crown, Plough\nAnn 2-1 Bob\nDi 0-2 Ann\n", "teams: Crown, Plough\nAnn 2-1 Bob\nAnn 2-0 Di\n");

pub(super) fn word(at: Span, fault: &PlayerFault) -> Diagnostic {
    let bad_names = |message: String| {
        Diagnostic::new(&BAD_VALUE, at, message)
            .with_help("part the sides with a comma, and a pair with `&`: `players: Ann & Amy, Bob & Ben`")
    };
    match fault {
        PlayerFault::SideCount(named, sides) => {
            bad_names(format!("this card has {sides} sides, and this names {named}"))
        }
        PlayerFault::SharedName => bad_names("each player needs a name of their own".to_owned()),
        PlayerFault::SameTeam => Diagnostic::new(&BAD_VALUE, at, "each team needs a name of its own"),
        PlayerFault::BothTeams(name) => {
            Diagnostic::new(&BOTH_TEAMS, at, format!("{} has played for the other team tonight", quote(name)))
                .with_help("the first team's player comes first in each match")
        }
        PlayerFault::Unknown { name, known } => {
            let names: Vec<&str> = known.iter().map(String::as_str).collect();
            let help = match nearest(name, names.iter().copied()) {
                Some((index, ..=2)) => format!("did you mean {}?", quote(names[index])),
                _ if !(1..=12).contains(&names.len()) => {
                    "write the name as it is in the player's result".to_owned()
                }
                _ => format!("the players are {}", list(names.into_iter().map(quote), "and")),
            };
            Diagnostic::new(&UNKNOWN_PLAYER, at, format!("{} is not playing in this match", quote(name)))
                .with_help(help)
        }
        PlayerFault::Missing => {
            Diagnostic::new(&MISSING_PLAYERS, at, "another match starts here, with no `players` line")
                .with_help("put `players: Cy, Di` and the match's other settings above this line")
        }
    }
}
