//! Players' statistics and the league table, pooled over any number of sheets.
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

mod claims;
mod copies;
mod darts;
mod day;
mod fixture;
mod fixtures;
mod hundredths;
mod league;
mod namesakes;
mod night;
mod nights;
mod points;
mod roster;
mod scrabble;
mod sighting;
mod similar;
mod submission;
mod teams;
mod unnamed;

use std::cmp::Reverse;
use std::collections::HashMap;

pub use darts::DartsRecord;
pub use hundredths::Hundredths;
pub use points::{Points, UnknownPoints};
pub use scrabble::ScrabbleRecord;
pub use sighting::Warning;
pub use teams::TeamRecord;

use self::copies::CopiedFiles;
use self::fixture::Flip;
pub(crate) use self::fixture::Score;
use self::league::League;
pub(crate) use self::league::Placing;
pub(crate) use self::night::{Night, NightMatch};
use self::roster::Roster;
use self::sighting::Origin;
use crate::diagnostic::Code;
use crate::sheet::{Options, Outcome};
use crate::text::Source;

/// Every code that the statistics can raise.
pub fn codes() -> impl Iterator<Item = &'static Code> {
    [
        &similar::SIMILAR_NAMES,
        &unnamed::UNNAMED_PLAYERS,
        &submission::REPEATED_MATCH,
        &submission::COPIES_DIFFER,
        &nights::UNDATED_NIGHT,
        &copies::COPIED_FILE,
    ]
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

/// Every player's and team's record, from the results that have been added.
#[derive(Default)]
pub struct Season {
    darts: League,
    scrabble: Roster<ScrabbleRecord>,
    /// The games that have errors, but for those that `darts` knows of.
    left_out: usize,
    copies: CopiedFiles,
    points: Points,
}

impl Season {
    /// A season that knows which files are to come, and so counts `a.txt` and `a.txt~` once.
    pub fn of_files<'f>(names: impl IntoIterator<Item = &'f str>) -> Self {
        Self { copies: CopiedFiles::among(&names.into_iter().collect()), ..Self::default() }
    }

    /// Sets what the teams' points are for.
    #[must_use]
    pub fn with_points(self, points: Points) -> Self {
        Self { points, ..self }
    }

    pub(crate) fn points(&self) -> Points {
        self.points
    }

    /// The sports that have players.
    pub fn sports(&self) -> Vec<Sport> {
        let darts = self.darts.roster.players().next().map(|_| Sport::Darts);
        darts.into_iter().chain(self.scrabble.players().next().map(|_| Sport::Scrabble)).collect()
    }

    /// The darts players, by legs won and then by average.
    pub fn darts(&self) -> Vec<(&str, &DartsRecord)> {
        let mut players: Vec<_> = self.darts.roster.players().collect();
        players.sort_by_cached_key(|&(name, record)| (Reverse((record.legs_won, record.average())), name));
        players
    }

    /// The Scrabble players, by wins, with a tie as half of one, and then by spread.
    pub fn scrabble(&self) -> Vec<(&str, &ScrabbleRecord)> {
        let mut players: Vec<_> = self.scrabble.players().collect();
        players
            .sort_by_key(|&(name, record)| (Reverse((2 * record.wins + record.ties, record.spread)), name));
        players
    }

    /// The league table: the darts teams, by points and then by leg difference.
    ///
    /// ```
    /// use scoresheet::{Outcome, Source, card, darts::Rules, stats::{Points, Season}};
    ///
    /// let text = "teams: Swan, Bell\nAnn 2-1 Bob\nCat 0-2 Dan\n";
    /// let mut season = Season::default().with_points(Points::Legs);
    /// for played in card::evaluate(&card::parse(text).0, Rules::LEAGUE).0 {
    ///     season.add(Outcome::from(&played), "week1.txt", &Source::new(text));
    /// }
    ///
    /// let (name, record) = &season.teams()[0];
    /// assert_eq!((*name, record.drawn, record.points), ("Bell", 1, 3));
    /// ```
    pub fn teams(&self) -> Vec<(&str, TeamRecord)> {
        let mut teams: HashMap<&str, TeamRecord> = HashMap::new();
        for night in self.nights() {
            for (team, flip) in night.teams.into_iter().zip([Flip(false), Flip(true)]) {
                let record = teams.entry(team).or_default();
                if night.is_decided() {
                    record.add_night(flip.of(night.matches), flip.of(night.legs), self.points);
                }
            }
        }
        let mut teams: Vec<_> = teams.into_iter().collect();
        teams.sort_by_key(|(name, team)| (Reverse((team.points, team.legs_for - team.legs_against)), *name));
        teams
    }

    /// How many darts matches no sheet gives teams to, so that they are not in the league table.
    pub(crate) fn matches_without_teams(&self) -> usize {
        self.darts.matches_without_teams()
    }

    pub(crate) fn nights(&self) -> Vec<Night<'_>> {
        self.darts.nights()
    }

    /// How many legs, games and results without visits had errors that keep them out.
    pub fn left_out(&self) -> usize {
        self.left_out + self.darts.faulty_legs() + self.results_left_out()
    }

    pub(crate) fn results_left_out(&self) -> usize {
        self.darts.faulty_results()
    }

    /// The warnings so far, but for those that the `options` allow.
    pub fn warnings(&self, options: &Options) -> impl Iterator<Item = Warning<'_>> {
        (self.copies.warnings.iter())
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
        self.place(outcome, file, source);
    }

    /// Adds a result. If it is a darts match that counts, says which of the season's it is.
    pub(crate) fn place(&mut self, outcome: Outcome<'_>, file: &str, source: &Source) -> Option<Placing> {
        let origin = &mut Origin::new(file, source);
        match outcome {
            Outcome::Plays(_) => {}
            _ if self.copies.is_repeat(outcome, origin) => {}
            Outcome::Throws(leg) if leg.is_sound => darts::add_game(&mut self.darts.roster, leg, origin),
            Outcome::Throws(_) => self.left_out += 1,
            Outcome::Card(played) => return Some(self.darts.add(played, origin)),
            Outcome::Pad(recount) if !recount.has_totals() => self.left_out += 1,
            Outcome::Pad(recount) => {
                scrabble::add_game(&mut self.scrabble, recount.audit(), |turn| recount.word(turn), origin)
            }
            Outcome::Gcg(audit) => {
                scrabble::add_game(&mut self.scrabble, audit, |turn| audit.word(turn), origin)
            }
        }
        None
    }
}
