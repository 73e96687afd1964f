//! A Scrabble player's season, from the true scores.

use super::hundredths::Hundredths;
use super::roster::{Entrant, Member, Roster};
use super::sighting::Origin;
use crate::formats::gcg::{Audit, Move};

/// What a Scrabble player has done, by the true scores.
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
}

/// `word` spells the word of a turn.
pub(super) fn add_game(
    roster: &mut Roster<ScrabbleRecord>,
    audit: &Audit,
    word: impl Fn(usize) -> Option<String>,
    origin: &mut Origin<'_>,
) {
    let entrants: Vec<_> = (audit.players.iter())
        .map(|player| Entrant {
            name: &player.name,
            nickname: Some(&player.nickname),
            span: player.name_span,
        })
        .collect();
    let players = roster.meet(&entrants, origin);
    for (seat, player) in audit.players.iter().enumerate() {
        let opponents = audit.players.iter().enumerate().filter(|&(other, _)| other != seat);
        let margin = player.computed - opponents.map(|(_, other)| other.computed).max().unwrap_or(0);
        let record = roster.record(players[seat]);
        record.games += 1;
        record.wins += i64::from(margin > 0);
        record.ties += i64::from(margin == 0);
        record.spread += margin;
        record.points += player.computed;
    }
    for (index, turn) in audit.turns.iter().enumerate() {
        let record = roster.record(players[turn.player]);
        // A withdrawal only repeats its play's figure.
        record.misscored_turns += i64::from(
            turn.what != Move::Withdrawal && turn.recorded_score.is_some_and(|score| score != turn.score),
        );
        let is_withdrawn = audit.turns.get(index + 1).is_some_and(|next| next.what == Move::Withdrawal);
        let (stays, is_bingo) = match &turn.what {
            Move::Play { laid, is_withdrawn, .. } => (!is_withdrawn, laid.is_bingo()),
            Move::Unlocated(_) => (!is_withdrawn, false),
            _ => (false, false),
        };
        record.bingos += i64::from(stays && is_bingo);
        if stays && record.best_play.as_ref().is_none_or(|(best, _)| turn.score > *best) {
            record.best_play = Some((turn.score, word(index).unwrap_or_default()));
        }
    }
}
