//! The season's tables, which each of the renderers has a `season` function to write.

use super::table::{Table, row};
use crate::diagnostic::count;
use crate::stats::{DartsRecord, ScrabbleRecord, Season, Sport};

const DARTS: &[&str] = &[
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
];

const SCRABBLE: &[&str] = &[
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
];

/// A row for each player, the best first.
pub(super) fn table<'a>(season: &'a Season, sport: Sport) -> Table<'a> {
    let darts = |(name, r): (&'a str, &DartsRecord)| {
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
    };
    let scrabble = |(name, r): (&'a str, &ScrabbleRecord)| {
        let (score, word) = r.best_play.clone().unzip();
        row![name, r.games, r.wins, r.ties, r.spread, r.average(), r.bingos, score, word, r.misscored_turns]
    };
    match sport {
        Sport::Darts => Table::new(DARTS, move || season.darts().into_iter().map(darts)),
        Sport::Scrabble => Table::new(SCRABBLE, move || season.scrabble().into_iter().map(scrabble)),
    }
}

/// What the tables do not count, if anything: `left out 2 legs with errors`.
pub fn left_out(season: &Season) -> Option<String> {
    let number = season.left_out();
    let what = match season.sports()[..] {
        [Sport::Darts] => count(number, "leg"),
        [Sport::Scrabble] => count(number, "game"),
        _ => format!("{} or game{}", count(number, "leg"), if number == 1 { "" } else { "s" }),
    };
    (number > 0).then(|| format!("left out {what} with errors"))
}
