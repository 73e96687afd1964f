//! Players' statistics, pooled over any number of sheets.
//!
//! ```
//! use scoresheet::{Outcome, Source, card, darts::Rules, stats::Season};
//!
//! let text = "players: Ann, Bob\nstart: 100\nleg 1\n60 40 | 45 55\n40 0 |\n";
//! let (matches, _) = card::evaluate(&card::parse(text).0, Rules::LEAGUE);
//!
//! let mut season = Season::default();
//! season.add(Outcome::from(&matches[0]), "week1.txt", &Source::new(text));
//!
//! let (name, record) = season.darts()[0];
//! assert_eq!((name, record.average().unwrap().to_string()), ("Ann", "50.00".to_owned()));
//! ```

mod darts;
mod hundredths;
mod names;
mod scrabble;

use std::cmp::Reverse;

pub use darts::DartsRecord;
pub use hundredths::Hundredths;
use names::{Roll, SIMILAR_NAMES, Sighting};
pub use scrabble::ScrabbleRecord;

use crate::diagnostic::{Code, Diagnostic};
use crate::sheet::{Options, Outcome};
use crate::text::{Source, Span};

/// Every code that the statistics can raise.
pub fn codes() -> impl Iterator<Item = &'static Code> {
    [&SIMILAR_NAMES].into_iter()
}

/// A game that has a table of players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sport {
    /// Throw streams and cards.
    Darts,
    /// Whole games of Scrabble.
    Scrabble,
}

impl Sport {
    /// `darts` or `scrabble`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Darts => "darts",
            Self::Scrabble => "scrabble",
        }
    }

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Darts => "Darts",
            Self::Scrabble => "Scrabble",
        }
    }
}

/// Something about the pooling that a person should look at, and the place that shows it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Warning<'s> {
    /// What is in doubt.
    pub diagnostic: Diagnostic,
    /// The text that it points into.
    pub source: &'s Source,
    /// The name of that text's file.
    pub file: &'s str,
}

/// Every player's record, from the results that have been added.
#[derive(Default)]
pub struct Season {
    darts: Roll<DartsRecord>,
    scrabble: Roll<ScrabbleRecord>,
    left_out: usize,
}

impl Season {
    /// The sports that have players.
    pub fn sports(&self) -> Vec<Sport> {
        let darts = self.darts.players().next().map(|_| Sport::Darts);
        darts.into_iter().chain(self.scrabble.players().next().map(|_| Sport::Scrabble)).collect()
    }

    /// The darts players, by legs won and then by average.
    pub fn darts(&self) -> Vec<(&str, &DartsRecord)> {
        let mut players: Vec<_> = self.darts.players().collect();
        players.sort_by_key(|&(name, record)| (Reverse((record.legs_won, record.average())), name));
        players
    }

    /// The Scrabble players, by wins, with a tie as half of one, and then by spread.
    pub fn scrabble(&self) -> Vec<(&str, &ScrabbleRecord)> {
        let mut players: Vec<_> = self.scrabble.players().collect();
        players
            .sort_by_key(|&(name, record)| (Reverse((2 * record.wins + record.ties, record.spread)), name));
        players
    }

    /// How many legs and games had errors that keep them out.
    pub fn left_out(&self) -> usize {
        self.left_out
    }

    /// The warnings so far, but for those that the `options` allow.
    pub fn warnings(&self, options: &Options) -> impl Iterator<Item = Warning<'_>> {
        (self.darts.warnings().chain(self.scrabble.warnings()))
            .map(|(Sighting { file, source, .. }, diagnostic)| Warning { diagnostic, source, file })
            .filter(|warning| !options.allowed.contains(&warning.diagnostic.code))
    }

    /// Counts a game of `file` whose mistakes leave it without a result.
    pub fn add_unscored(&mut self, _file: &str) {
        self.left_out += 1;
    }

    /// Adds a result of `file`, with the source that came with it. A play has no player, and adds nothing.
    pub fn add(&mut self, outcome: Outcome<'_>, file: &str, source: &Source) {
        let sighting =
            |span: Span| Sighting { file: file.to_owned(), source: source.keep_line(span.start), span };
        match outcome {
            Outcome::Throws(leg) if leg.is_sound => {
                let players =
                    self.darts.meet(["player 1", "player 2"].map(|name| (name, leg.span)), |span| {
                        sighting(Span::at(span.start))
                    });
                darts::add_leg(&mut self.darts, [&players[..1], &players[1..]], &leg.visits());
            }
            Outcome::Throws(_) => self.left_out += 1,
            Outcome::Card(played) => {
                let names = played
                    .sides
                    .iter()
                    .flat_map(|side| &side.throwers)
                    .map(|name| (name.as_str(), played.names_span));
                let players = self.darts.meet(names, sighting);
                let sides = players.split_at(played.sides[0].throwers.len());
                for leg in &played.legs {
                    match leg.is_sound {
                        true => darts::add_leg(&mut self.darts, sides.into(), &leg.visits),
                        false => self.left_out += 1,
                    }
                }
            }
            Outcome::Gcg(audit) => {
                let players = self.scrabble.meet(
                    audit.players.iter().map(|player| (player.name.as_str(), player.name_span)),
                    sighting,
                );
                scrabble::add_game(&mut self.scrabble, &players, audit);
            }
            Outcome::Plays(_) => {}
        }
    }
}
