//! The season's tables.

use std::cmp::Reverse;

use super::table::{Table, row};
use crate::diagnostic::count;
use crate::stats::Season;

/// A table for each sport that has players, the best first.
pub(crate) fn tables(season: &Season) -> Vec<(&'static str, Table)> {
    let mut throwers: Vec<_> = season.darts.players().collect();
    throwers.sort_by_key(|&(name, r)| (Reverse((r.legs_won, r.average())), name));
    let darts = Table {
        columns: &[
            "player",
            "legs_played",
            "legs_won",
            "darts",
            "average",
            "first_nine",
            "tons",
            "ton_forties",
            "maximums",
            "high_finish",
            "best_leg",
        ],
        rows: (throwers.into_iter())
            .map(|(name, r)| {
                row![
                    name,
                    r.legs_played,
                    r.legs_won,
                    r.darts,
                    r.average(),
                    r.first_nine(),
                    r.tons,
                    r.ton_forties,
                    r.maximums,
                    r.high_finish,
                    r.best_leg
                ]
            })
            .collect(),
    };

    let mut players: Vec<_> = season.scrabble.players().collect();
    players.sort_by_key(|&(name, r)| (Reverse((2 * r.wins + r.ties, r.spread)), name));
    let scrabble = Table {
        columns: &[
            "player",
            "games",
            "wins",
            "ties",
            "spread",
            "average",
            "bingos",
            "best_play",
            "best_word",
            "misscored_turns",
        ],
        rows: (players.into_iter())
            .map(|(name, r)| {
                let (best_play, best_word) = r.best_play.clone().unzip();
                row![
                    name,
                    r.games,
                    r.wins,
                    r.ties,
                    r.spread,
                    r.average(),
                    r.bingos,
                    best_play,
                    best_word,
                    r.misscored_turns
                ]
            })
            .collect(),
    };
    [("darts", darts), ("scrabble", scrabble)]
        .into_iter()
        .filter(|(_, table)| !table.rows.is_empty())
        .collect()
}

/// What the tables do not count, if anything.
pub(crate) fn left_out(season: &Season) -> Option<String> {
    let what = match (season.scrabble.players().next(), season.darts.players().next()) {
        (None, Some(_)) => count(season.left_out, "leg"),
        (Some(_), None) => count(season.left_out, "game"),
        _ => format!(
            "{} or game{}",
            count(season.left_out, "leg"),
            if season.left_out == 1 { "" } else { "s" }
        ),
    };
    (season.left_out > 0).then(|| format!("left out {what} with errors"))
}
