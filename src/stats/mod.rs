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

mod copies;
mod darts;
mod fixtures;
mod hundredths;
mod namesakes;
mod roster;
mod scrabble;
mod sighting;
mod similar;
mod unnamed;

use std::cmp::Reverse;

pub use darts::DartsRecord;
pub use hundredths::Hundredths;
pub use scrabble::ScrabbleRecord;
pub use sighting::Warning;

use self::copies::CopiedFiles;
use self::fixtures::Fixtures;
use self::roster::Roster;
use self::sighting::Origin;
use crate::diagnostic::Code;
use crate::sheet::{Options, Outcome};
use crate::text::Source;

/// Every code that the statistics can raise.
pub fn codes() -> impl Iterator<Item = &'static Code> {
    [&similar::SIMILAR_NAMES, &unnamed::UNNAMED_PLAYERS, &fixtures::REPEATED_MATCH, &copies::COPIED_FILE]
        .into_iter()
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

/// Every player's record, from the results that have been added.
#[derive(Default)]
pub struct Season {
    darts: Roster<DartsRecord>,
    scrabble: Roster<ScrabbleRecord>,
    left_out: usize,
    copies: CopiedFiles,
    fixtures: Fixtures,
}

impl Season {
    /// A season that knows which files are to come, and so counts `a.txt` and `a.txt~` once.
    pub fn of_files<'f>(names: impl IntoIterator<Item = &'f str>) -> Self {
        Self { copies: CopiedFiles::among(&names.into_iter().collect()), ..Self::default() }
    }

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
        (self.copies.warnings.iter().chain(&self.fixtures.warnings))
            .map(|(place, diagnostic)| place.warning(diagnostic.clone()))
            .chain(self.darts.warnings())
            .chain(self.scrabble.warnings())
            .filter(|warning| !options.allowed.contains(&warning.diagnostic.code))
    }

    /// Counts a game of `file` whose mistakes leave it without a result.
    pub fn add_unscored(&mut self, file: &str) {
        self.left_out += usize::from(!self.copies.is_backup(file));
    }

    /// Adds a result of `file`, with the source that came with it. A play has no player, and adds nothing.
    pub fn add(&mut self, outcome: Outcome<'_>, file: &str, source: &Source) {
        let origin = &mut Origin::new(file, source);
        match outcome {
            Outcome::Plays(_) => {}
            _ if self.copies.is_repeat(outcome.span(), origin) => {}
            Outcome::Throws(leg) if leg.is_sound => darts::add_game(&mut self.darts, leg, origin),
            Outcome::Throws(_) => self.left_out += 1,
            Outcome::Card(played) => {
                let legs = self.fixtures.new_legs(played, origin);
                let (sound, faulty): (Vec<_>, Vec<_>) = legs.into_iter().partition(|leg| leg.is_sound);
                self.left_out += faulty.len();
                darts::add_match(&mut self.darts, played, &sound, origin);
            }
            Outcome::Pad(recount) if !recount.has_totals() => self.left_out += 1,
            Outcome::Pad(recount) => {
                scrabble::add_game(&mut self.scrabble, recount.audit(), |turn| recount.word(turn), origin)
            }
            Outcome::Gcg(audit) => {
                scrabble::add_game(&mut self.scrabble, audit, |turn| audit.word(turn), origin)
            }
        }
    }
}
