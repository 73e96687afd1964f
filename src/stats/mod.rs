//! Players' statistics and the league table, pooled over any number of sheets.
//!
//! What a result means depends on the others: who is a team, which day `4/5` is, and what is a copy. So a
//! [`Season`] keeps what it is given, and works out the tables when they are first asked for.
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

mod calendar;
mod claims;
mod copies;
mod darts;
mod day;
mod fixture;
mod fixtures;
mod games;
mod hundredths;
mod league;
mod line_ups;
mod matches;
mod meetings;
mod misnamed;
mod names;
mod namesakes;
mod night;
mod occurrence;
mod played;
mod points;
mod repeats;
mod roster;
mod score;
mod scrabble;
mod sides;
mod similar;
mod spelling;
mod submission;
mod teams;
mod unnamed;

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::{BuildHasher, Hash, RandomState};
use std::sync::{LazyLock, OnceLock};

use compact_str::CompactString;
pub use darts::DartsRecord;
pub use hundredths::Hundredths;
pub use names::{Names, Spellings};
pub use occurrence::Warning;
pub use points::{Points, UnknownPoints};
pub use scrabble::ScrabbleRecord;
pub use teams::TeamRecord;

use self::copies::CopiedFiles;
use self::darts::Stream;
use self::league::League;
pub(crate) use self::night::{Night, NightMatch};
use self::occurrence::{Finding, LastLine, Origin};
use self::played::Played;
use self::score::Flip;
pub(crate) use self::score::Score;
use self::scrabble::{Game, Standings};
use crate::diagnostic::Code;
use crate::formats::card::Rows;
use crate::sheet::{Options, Outcome};
use crate::text::Source;

/// Every code that the statistics can raise.
pub fn codes() -> impl Iterator<Item = &'static Code> {
    [
        &similar::SIMILAR_NAMES,
        &line_ups::SHARED_NAME,
        &unnamed::UNNAMED_PLAYERS,
        &line_ups::SWAPPED_TEAMS,
        &repeats::REPEATED_MATCH,
        &repeats::COPIES_DIFFER,
        &repeats::POSSIBLE_COPY,
        &meetings::UNDATED_NIGHT,
        &meetings::AMBIGUOUS_DATE,
        &copies::COPIED_FILE,
        &names::BAD_NAMES_FILE,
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
    settings: Settings,
    matches: Vec<Played>,
    streams: Vec<Stream>,
    games: Vec<Game>,
    /// How many legs and games had errors that left nothing to keep.
    unscored: usize,
    copies: CopiedFiles,
    last_line: LastLine,
    tables: OnceLock<(League, Standings)>,
}

#[derive(Default)]
struct Settings {
    points: Points,
    names: Names,
    are_sides_teams: bool,
    are_scores_recorded: bool,
}

/// Which of a season's results one is. Each sport's are numbered in the order added.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum ResultId {
    Darts(usize),
    Scrabble(usize),
}

impl Season {
    /// A season that knows which files are to come, and so counts `a.txt` and `a.txt~` once.
    pub fn of_files<'f>(names: impl IntoIterator<Item = &'f str>) -> Self {
        Self { copies: CopiedFiles::among(&names.into_iter().collect()), ..Self::default() }
    }

    /// Sets what the teams' points are for.
    #[must_use]
    pub fn with_points(self, points: Points) -> Self {
        self.with(|settings| settings.points = points)
    }

    /// Counts each spelling that the `names` list under its name.
    ///
    /// ```
    /// use scoresheet::stats::{Names, Season};
    /// use scoresheet::{Options, Outcome, Source, card, darts::Rules};
    ///
    /// let (text, mut season) = ("Al Reed 2-1 Bob\nAl 2-0 Cat\n", Season::default());
    /// for played in card::evaluate(&card::parse(text).0, Rules::LEAGUE).0 {
    ///     season.add(Outcome::from(&played), "week1.txt", &Source::new(text));
    /// }
    /// let line = season.warnings(&Options::default()).next().unwrap().spellings[0].to_string();
    /// assert_eq!(line, "Al Reed, Al");
    ///
    /// let season = season.with_names(Names::parse(&line).unwrap());
    /// assert_eq!((season.darts()[0].0, season.darts()[0].1.legs_won), ("Al Reed", 4));
    /// ```
    #[must_use]
    pub fn with_names(self, names: Names) -> Self {
        self.with(|settings| settings.names = names)
    }

    /// Sets whether the sides of a bare result are teams, where nothing in the season says what they are.
    #[must_use]
    pub fn with_sides_as_teams(self, are_teams: bool) -> Self {
        self.with(|settings| settings.are_sides_teams = are_teams)
    }

    /// Sets whether Scrabble games count by the scores that were written down, in place of the recount.
    #[must_use]
    pub fn with_recorded_scores(self, are_recorded: bool) -> Self {
        self.with(|settings| settings.are_scores_recorded = are_recorded)
    }

    fn with(mut self, change: impl FnOnce(&mut Settings)) -> Self {
        change(&mut self.settings);
        self.tables.take();
        self
    }

    pub(crate) fn points(&self) -> Points {
        self.settings.points
    }

    pub(crate) fn are_scores_recorded(&self) -> bool {
        self.settings.are_scores_recorded
    }

    fn tables(&self) -> &(League, Standings) {
        let Self { settings, matches, streams, games, tables, .. } = self;
        tables.get_or_init(|| (League::new(matches, streams, settings), Standings::new(games, settings)))
    }

    fn league(&self) -> &League {
        &self.tables().0
    }

    fn standings(&self) -> &Standings {
        &self.tables().1
    }

    /// Whether the season has results whose sides may be teams or players, so that
    /// [`with_sides_as_teams`](Self::with_sides_as_teams) makes a difference.
    pub fn has_unknown_sides(&self) -> bool {
        self.league().has_unknown_sides
    }

    /// The sports that have players.
    pub fn sports(&self) -> Vec<Sport> {
        let darts = self.league().roster.players().next().map(|_| Sport::Darts);
        darts.into_iter().chain(self.scrabble_players().next().map(|_| Sport::Scrabble)).collect()
    }

    /// The darts players, by legs won and then by average.
    pub fn darts(&self) -> Vec<(&str, &DartsRecord)> {
        let mut players: Vec<_> = self.league().roster.players().collect();
        players.sort_by_cached_key(|&(name, record)| (Reverse((record.legs_won, record.average())), name));
        players
    }

    /// The Scrabble players, by wins, with a tie as half of one, and then by spread.
    pub fn scrabble(&self) -> Vec<(&str, &ScrabbleRecord)> {
        let mut players: Vec<_> = self.scrabble_players().collect();
        players.sort_by_key(|&(name, record)| (Reverse(record.rank()), name));
        players
    }

    fn scrabble_players(&self) -> impl Iterator<Item = (&str, &ScrabbleRecord)> {
        self.standings().roster.players().filter(|(_, record)| record.games > 0)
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
            for (team, flip) in night.teams.iter().zip([Flip(false), Flip(true)]) {
                let record = teams.entry(team).or_default();
                if night.is_decided {
                    record.add_night(night, flip, self.points());
                }
            }
        }
        let mut teams: Vec<_> = teams.into_iter().collect();
        teams.sort_by_key(|(name, team)| (Reverse(team.rank()), *name));
        teams
    }

    /// How many darts matches no sheet gives teams to, so that they are not in the league table.
    pub(crate) fn matches_without_teams(&self) -> usize {
        self.league().stands_alone.iter().filter(|&&is_alone| is_alone).count()
    }

    pub(crate) fn nights(&self) -> &[Night] {
        &self.league().nights
    }

    /// Whether a result is the best copy of its game, and is no part of a team night.
    pub(crate) fn stands_alone(&self, result: ResultId) -> bool {
        match result {
            ResultId::Darts(number) => self.league().stands_alone[number],
            ResultId::Scrabble(number) => self.standings().stands_alone[number],
        }
    }

    /// Whether it has bare darts results, and nothing else.
    pub(crate) fn has_only_results(&self) -> bool {
        let has_others = self.matches.is_empty() || !self.streams.is_empty() || !self.games.is_empty();
        !has_others && self.matches.iter().all(|played| played.is_result_only)
    }

    /// Whether any Scrabble game has only its final scores.
    pub(crate) fn has_final_scores(&self) -> bool {
        self.games.iter().any(|game| !game.has_turns())
    }

    /// How many legs, games and results without visits had errors that keep them out.
    pub fn left_out(&self) -> usize {
        self.unscored + self.standings().left_out + self.league().faulty_legs + self.results_left_out()
    }

    pub(crate) fn results_left_out(&self) -> usize {
        self.league().faulty_results
    }

    /// The warnings so far, but for those that the `options` allow.
    pub fn warnings(&self, options: &Options) -> impl Iterator<Item = Warning<'_>> {
        (self.copies.warnings.iter().chain(&self.league().warnings).chain(&self.standings().warnings))
            .map(Finding::warning)
            .filter(|warning| !options.allowed.contains(&warning.diagnostic.code))
    }

    /// Counts a game of `file` whose mistakes leave it without a result.
    pub fn add_unscored(&mut self, file: &str) {
        self.unscored += usize::from(!self.copies.is_backup(file));
        // A card with no result is not handed over, so the night of the card above it is taken to lack one.
        if let Some(last) =
            self.matches.last_mut().filter(|last| !last.is_result_only && last.here.file() == file)
        {
            last.rows = Rows::Missing;
            self.tables.take();
        }
    }

    /// Adds a result of `file`, with the source that came with it. A play has no player, and adds nothing.
    pub fn add(&mut self, outcome: Outcome<'_>, file: &str, source: &Source) {
        self.keep(outcome, file, source);
    }

    /// Adds a result. If it is a darts match or a Scrabble game that is kept, says which it is.
    pub(crate) fn keep(&mut self, outcome: Outcome<'_>, file: &str, source: &Source) -> Option<ResultId> {
        self.tables.take();
        let origin = &mut Origin { file, source, last: &mut self.last_line };
        let game = match outcome {
            Outcome::Plays(_) => return None,
            _ if self.copies.is_repeat(outcome, origin) => return None,
            Outcome::Throws(leg) if !leg.is_sound => {
                self.unscored += 1;
                return None;
            }
            Outcome::Throws(leg) => {
                if !self.streams.last().is_some_and(|stream| origin.has(&stream.here)) {
                    self.streams.push(Stream::new(leg, origin));
                }
                self.streams.last_mut()?.add(leg);
                return None;
            }
            Outcome::Card(played) => {
                self.matches.push(Played::new(played, self.matches.last(), origin));
                return Some(ResultId::Darts(self.matches.len() - 1));
            }
            Outcome::Pad(recount) => {
                Game::new(recount.audit(), recount.date(), |turn| recount.word(turn), origin)
            }
            Outcome::Gcg(audit) => Game::new(audit, None, |turn| audit.word(turn), origin),
        };
        self.games.push(game);
        Some(ResultId::Scrabble(self.games.len() - 1))
    }
}

/// A hash that stands for a value wherever two are compared.
fn fingerprint(value: impl Hash) -> u64 {
    static HASHER: LazyLock<RandomState> = LazyLock::new(RandomState::new);
    HASHER.hash_one(value)
}

/// The start of a date or a name that a sheet may give once for many results, so that memory stays linear.
fn shortened(written: &str) -> CompactString {
    const LONGEST: usize = 200;
    written.chars().take(LONGEST).collect()
}
