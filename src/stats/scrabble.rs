//! A Scrabble player's season.

use compact_str::CompactString;

use super::calendar::{self, Mention};
use super::games::{self, Version};
use super::hundredths::Hundredths;
use super::occurrence::{Finding, Occurrence, Origin};
use super::roster::{Entrant, Member, Roster};
use super::{Settings, fingerprint, misnamed, shortened};
use crate::formats::gcg::{Audit, Move, Player};

/// What a Scrabble player has done, by the true scores or else [as recorded](super::Season::with_recorded_scores).
#[derive(Clone, Debug, Default)]
pub struct ScrabbleRecord {
    /// Games played.
    pub games: i64,
    /// Games won.
    pub wins: i64,
    /// Games in which the player shared the highest total.
    pub ties: i64,
    /// Points for, less those of the best opponent.
    pub spread: i64,
    points: i64,
    /// The highest final score.
    pub high_game: Option<i64>,
    /// Plays of seven tiles that stayed on the board.
    pub bingos: i64,
    /// The score and the word of the highest play that stayed on the board.
    pub best_play: Option<(i64, String)>,
    /// Turns whose written score is not the true one.
    pub misscored_turns: i64,
}

impl Member for ScrabbleRecord {}

impl ScrabbleRecord {
    /// Points a game.
    pub fn average(&self) -> Option<Hundredths> {
        Hundredths::ratio(self.points, self.games)
    }

    /// What the standings go by: wins, with a tie as half of one, and then spread.
    pub(crate) fn rank(&self) -> (i64, i64) {
        (2 * self.wins + self.ties, self.spread)
    }

    fn add(&mut self, seat: &Seat, best_opponent: i64, is_recorded: bool) {
        let total = seat.total(is_recorded);
        self.games += 1;
        self.wins += i64::from(total > best_opponent);
        self.ties += i64::from(total == best_opponent);
        self.spread += total - best_opponent;
        self.points += total;
        self.high_game = self.high_game.max(Some(total));
        self.bingos += seat.bingos;
        self.misscored_turns += seat.misscored_turns;
        if let Some((score, word)) = &seat.best_play[usize::from(is_recorded)] {
            keep_best(&mut self.best_play, *score, || word.clone());
        }
    }
}

fn keep_best(best: &mut Option<(i64, String)>, score: i64, word: impl FnOnce() -> String) {
    if best.as_ref().is_none_or(|(best, _)| score > *best) {
        *best = Some((score, word()));
    }
}

/// What is kept of a game until the whole season is known.
pub(super) struct Game {
    pub(super) here: Occurrence,
    date: Option<CompactString>,
    pub(super) seats: Vec<Seat>,
    /// Whether the recount has true totals.
    pub(super) is_certain: bool,
    pub(super) is_finished: bool,
}

/// One player's part in a game. Each pair of things is by the recount, and then as recorded.
pub(super) struct Seat {
    pub(super) name: CompactString,
    nickname: CompactString,
    here: Occurrence,
    totals: [i64; 2],
    best_play: [Option<(i64, String)>; 2],
    /// The written score of each play.
    pub(super) turns: Vec<i64>,
    bingos: i64,
    pub(super) misscored_turns: i64,
}

impl Seat {
    pub(super) fn total(&self, is_recorded: bool) -> i64 {
        self.totals[usize::from(is_recorded)]
    }

    pub(super) fn has_words(&self) -> bool {
        self.best_play[0].as_ref().is_some_and(|(_, word)| !word.is_empty())
    }
}

impl Game {
    /// `word` spells the word of a turn.
    pub(super) fn new(
        audit: &Audit,
        date: Option<&str>,
        word: impl Fn(usize) -> Option<String>,
        origin: &mut Origin<'_>,
    ) -> Self {
        let seat = |player: &Player| Seat {
            name: shortened(&player.name),
            nickname: shortened(&player.nickname),
            here: origin.keep(player.name_span),
            totals: [player.computed, player.recorded],
            best_play: [None, None],
            turns: Vec::new(),
            bingos: 0,
            misscored_turns: 0,
        };
        let mut seats: Vec<Seat> = audit.players().iter().map(seat).collect();
        for (index, turn) in audit.turns().iter().enumerate() {
            let (seat, written) = (&mut seats[turn.player], turn.recorded_score.unwrap_or(turn.score));
            // A withdrawal only repeats its play's figure.
            seat.misscored_turns += i64::from(turn.what != Move::Withdrawal && written != turn.score);
            let is_withdrawn = audit.turns().get(index + 1).is_some_and(|next| next.what == Move::Withdrawal);
            let is_bingo = match &turn.what {
                Move::Play { laid, is_withdrawn: false, .. } => laid.is_bingo(),
                Move::Unlocated(_) if !is_withdrawn => false,
                _ => continue,
            };
            seat.bingos += i64::from(is_bingo);
            seat.turns.push(written);
            for (best, score) in seat.best_play.iter_mut().zip([turn.score, written]) {
                keep_best(best, score, || word(index).unwrap_or_default());
            }
        }
        // The names of a table's players may stand in its heading, far above the game.
        let here = match seats.first().filter(|_| !audit.turns().is_empty()) {
            Some(seat) => seat.here.clone(),
            None => origin.keep(
                audit
                    .players()
                    .first()
                    .map(|player| player.name_span)
                    .filter(|name| name.start >= audit.span().start)
                    .unwrap_or(audit.span()),
            ),
        };
        Self {
            here,
            date: date.map(shortened),
            seats,
            is_certain: audit.is_certain(),
            is_finished: audit.is_finished(),
        }
    }

    pub(super) fn has_turns(&self) -> bool {
        self.seats.iter().any(|seat| !seat.turns.is_empty())
    }

    fn mention(&self) -> Option<Mention<'_>> {
        let result = self.seats.iter().map(|seat| fingerprint(seat.total(true))).fold(0, u64::wrapping_add);
        Some(Mention { sheet: self.here.sheet(), text: self.date.as_deref()?, result })
    }
}

/// The records of a season's Scrabble players.
#[derive(Default)]
pub(super) struct Standings {
    pub(super) roster: Roster<ScrabbleRecord>,
    /// For each result, whether it is the best copy of its game.
    pub(super) stands_alone: Vec<bool>,
    /// How many games have no copy with true totals.
    pub(super) left_out: usize,
    pub(super) warnings: Vec<Finding>,
}

impl Standings {
    pub(super) fn new<'s>(games: &'s [Game], settings: &'s Settings) -> Self {
        let mut standings = Self { stands_alone: vec![false; games.len()], ..Self::default() };
        let days = calendar::settle(games.iter().map(Game::mention));
        let mut names: Vec<Vec<&str>> = games
            .iter()
            .map(|game| settings.names.players(game.seats.iter().map(|seat| seat.name.as_str())))
            .collect();
        let mut misnamings = misnamed::rename_games(games, &days, &mut names);
        let version = |(number, (game, when)): (usize, (&'s Game, _))| {
            let Game { seats, .. } = game;
            let entrant = |(name, seat): (_, &'s Seat)| {
                let Seat { nickname, here, .. } = seat;
                Entrant { nickname: Some(nickname.as_str()), ..Entrant::new(name, here) }
            };
            let entrants: Vec<_> = names[number].iter().copied().zip(seats).map(entrant).collect();
            let mut seats: Vec<_> = standings.roster.meet(&entrants).into_iter().zip(seats).collect();
            seats.sort_by_key(|&(player, _)| player);
            Version { number, game, when, seats }
        };
        let versions = games.iter().zip(days).enumerate().map(version).collect();
        for version in games::once_each(versions, &mut standings.warnings) {
            standings.add(&version, settings.are_scores_recorded);
        }
        standings.warnings.append(&mut misnamings);
        standings.warnings.extend(standings.roster.take_warnings());
        standings
    }

    fn add(&mut self, version: &Version<'_>, is_recorded: bool) {
        self.stands_alone[version.number] = true;
        if !version.game.is_certain && !is_recorded {
            self.left_out += 1;
            return;
        }
        for &(player, seat) in &version.seats {
            let opponents = version.seats.iter().filter(|&&(other, _)| other != player);
            let best = opponents.map(|(_, other)| other.total(is_recorded)).max().unwrap_or(0);
            self.roster.record(player).add(seat, best, is_recorded);
        }
    }
}
