//! Players with no name, who may be different people from one file to the next.

use super::occurrence::{Finding, Occurrence};
use crate::diagnostic::{Code, quote};

pub(super) static UNNAMED_PLAYERS: Code =
    Code::warning("stats::unnamed-players", "players with no name, pooled over several files")
        .explained(
            "A sheet that names nobody has `player 1` and `player 2`. Those of different files share a row \
             each, which is right only if the same people played, in the same order.",
        )
        .examples("D20,T20,T20,M,M,M,T20,T19,D12,#,\n", "players: Ann, Bob\nstart: 40\nleg 1\n40 0 |\n")
        .run_with("stats FILE -", "D20,T20,T20,M,M,M,T20,T17,D15,#,\n");

/// Whether this is what a sheet or a program puts for want of a name: `player 1`, `Player_2`, `me`.
pub(super) fn is_stand_in(name: &str) -> bool {
    let is_numbered = |(word, number): (&str, &str)| {
        word.eq_ignore_ascii_case("player")
            && number.trim_start_matches([' ', '_', '-']).parse::<u8>().is_ok()
    };
    name.split_at_checked("player".len()).is_some_and(is_numbered)
        || ["i", "me", "us", "them"].iter().any(|word| name.eq_ignore_ascii_case(word))
}

/// Which files have had unnamed players.
#[derive(Default)]
pub(super) enum Files {
    #[default]
    None,
    One(String),
    Several,
}

impl Files {
    /// Notes an unnamed player. The second file to have one gets the warning, which speaks for all.
    pub(super) fn add(&mut self, name: &str, here: &Occurrence) -> Option<Finding> {
        match self {
            Self::None => *self = Self::One(here.file().to_owned()),
            Self::One(first) if first != here.file() => {
                let message = format!(
                    "{} here is pooled with the one in {first}, but may be someone else",
                    quote(name)
                );
                let help =
                    "so is that of any later file; name the players, or give `stats` one file at a time";
                *self = Self::Several;
                return Some(here.warn(&UNNAMED_PLAYERS, message, help));
            }
            _ => {}
        }
        None
    }
}
