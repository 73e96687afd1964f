//! The season's tables, which each of the renderers has a `season` function to write.

use super::table::{Table, row};
use crate::diagnostic::{count, list};
use crate::stats::{DartsRecord, Points, ScrabbleRecord, Season, Sport, TeamRecord};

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
    "matches_played",
    "matches_won",
];

const TEAMS: &[&str] = &["team", "played", "won", "drawn", "lost", "legs_for", "legs_against", "points"];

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
    "high_game",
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
            r.best_leg,
            r.matches_played,
            r.matches_won
        ]
    };
    let scrabble = |(name, r): (&'a str, &ScrabbleRecord)| {
        let (score, word) = r.best_play.clone().unzip();
        row![
            name,
            r.games,
            r.wins,
            r.ties,
            r.spread,
            r.average(),
            r.bingos,
            score,
            word,
            r.misscored_turns,
            r.high_game
        ]
    };
    match sport {
        Sport::Darts => Table::of(DARTS, season.darts(), darts),
        Sport::Scrabble => Table::of(SCRABBLE, season.scrabble(), scrabble),
    }
}

/// The league table, the leaders first.
pub(super) fn teams<'a>(season: &'a Season) -> Table<'a> {
    Table::of(TEAMS, season.teams(), |(name, r): (&'a str, TeamRecord)| {
        row![name, r.played, r.won, r.drawn, r.lost, r.legs_for, r.legs_against, r.points]
    })
}

/// Each row's place, given what the rows are ranked by. Rows that are level share one, as in `2=`.
pub(super) fn places(ranks: impl Iterator<Item = (i64, i64)>) -> Vec<String> {
    let mut places = Vec::new();
    for level in ranks.collect::<Vec<_>>().chunk_by(|one, next| one == next) {
        let place = format!("{}{}", places.len() + 1, if level.len() > 1 { "=" } else { "" });
        places.extend(std::iter::repeat_n(place, level.len()));
    }
    places
}

/// A caution for a table whose points are for legs, if some nights give their legs and others only a score.
pub fn mixed_points(season: &Season) -> Option<String> {
    let counted = || season.nights().iter().filter(|night| night.is_decided);
    let scores = counted().filter(|night| night.legs.is_none()).count();
    let has_legs = counted().any(|night| night.legs.is_some_and(|legs| legs != night.score.figures()));
    (season.points() == Points::Legs && scores > 0 && has_legs)
        .then(|| format!("took the written figures for legs on {} with only a score", count(scores, "night")))
}

/// The matches that the league table does not count, if any: `left out 1 match with no teams`.
pub fn left_out_of_league(season: &Season) -> Option<String> {
    let in_doubt = season.nights().iter().map(|night| night.in_doubt).sum();
    let matches =
        |number, why| (number, format!("{number} match{} with {why}", if number == 1 { "" } else { "es" }));
    note([matches(season.matches_without_teams(), "no teams"), matches(in_doubt, "no certain result")])
}

/// What the tables do not count, if anything: `left out 2 legs and 1 result with errors`.
pub fn left_out(season: &Season) -> Option<String> {
    // A row that cannot be read may be of anything, but where no sheet has visits it is no leg.
    let has_only_results = season.has_only_results();
    let results = if has_only_results { season.left_out() } else { season.results_left_out() };
    let games = season.left_out() - results;
    let kind = match season.sports()[..] {
        [Sport::Darts] => count(games, "leg"),
        [Sport::Scrabble] => count(games, "game"),
        _ => format!("{} or game{}", count(games, "leg"), if games == 1 { "" } else { "s" }),
    };
    let nights = season.nights().iter().filter(|night| !night.is_decided).count();
    let all = [(games, kind), (results, count(results, "result")), (nights, count(nights, "team night"))];
    Some(note(all)? + " with errors")
}

/// Lists those of the counted things that there are any of.
fn note<const N: usize>(things: [(usize, String); N]) -> Option<String> {
    let some: Vec<String> =
        things.into_iter().filter(|(number, _)| *number > 0).map(|(_, what)| what).collect();
    (!some.is_empty()).then(|| format!("left out {}", list(some, "and")))
}
