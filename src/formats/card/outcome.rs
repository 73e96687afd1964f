//! The result of a card.

use std::sync::Arc;

use crate::darts::progress::{Length, leader};
use crate::darts::{Rules, Visit};
use crate::text::Span;

/// A match, as it was played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub(crate) span: Span,
    pub(crate) sides: Vec<Side>,
    /// Where the sides are named.
    pub(crate) names_span: Span,
    pub(crate) legs: Vec<Leg>,
    /// Whether the card gives a length that the legs fall short of.
    pub(crate) is_unfinished: bool,
    pub(crate) date: Option<String>,
    pub(crate) event: Option<String>,
    pub(crate) venue: Option<String>,
    pub(crate) night: Option<Meeting>,
    /// The sets that each side won, if the match is played in sets.
    pub(crate) sets: Option<Vec<usize>>,
    /// The first side's game.
    pub(crate) rules: Rules,
    /// The match's length in sets and in legs, as far as the card gives them.
    pub(crate) lengths: [Option<Length>; 2],
    /// `None` if the card has the match's visits.
    pub(crate) reported: Option<Reported>,
    pub(crate) claims: Claims,
    /// The sides of the matches that were not played, if it is the last result of a list that has some.
    pub(crate) fixtures: Vec<[String; 2]>,
    pub(crate) read_as: Arc<str>,
    pub(crate) is_layout_worked_out: bool,
}

/// A meeting of two teams.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Meeting {
    /// The offset at which the teams are named.
    pub(crate) key: usize,
    pub(crate) teams: Arc<[String; 2]>,
    /// As far as the sheet has been read. The night's last match has the last word.
    pub(crate) rows: Rows,
}

/// Whether a sheet has all the matches of a team night.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rows {
    Unchecked,
    /// Its total bears them out.
    Whole,
    /// One could not be read, or its total counts more than there are.
    Missing,
}

/// What is said of a match that has no visits.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Reported {
    /// The legs that each side won.
    pub(crate) legs: [usize; 2],
    /// The side that was given the match.
    pub(crate) walkover: Option<usize>,
    pub(crate) has_error: bool,
    pub(crate) is_between_teams: bool,
}

/// The claims that stand as they are made.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Claims {
    pub(crate) maximums: Vec<Claim>,
    pub(crate) high_finishes: Vec<Claim>,
}

/// A count of 180s or a high finish, which no visits bear out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Claim {
    /// The name of a player, or of a pair as a whole.
    pub claimant: String,
    /// How many 180s, or the score that was finished.
    pub figure: u32,
}

/// One side of a [`Match`]: a player, a pair or a team.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Side {
    pub(crate) name: String,
    /// One name, or those of a pair or a team in throwing order.
    pub(crate) throwers: Vec<String>,
}

/// One leg of a [`Match`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leg {
    pub(crate) number: i64,
    pub(crate) span: Span,
    pub(crate) start: Vec<u16>,
    /// Which set it is in, from 0.
    pub(crate) set: usize,
    pub(crate) opener: usize,
    /// In the order thrown.
    pub(crate) visits: Vec<Visit>,
    pub(crate) winner: Option<usize>,
    /// Whether the leg has no error, so that it counts in statistics.
    pub(crate) is_sound: bool,
    /// Whether it was played before the match was decided.
    pub(crate) counts: bool,
    pub(crate) is_decided_on_bull: bool,
}

impl Match {
    /// How its card was read: the game, the layout and the figures.
    pub fn read_as(&self) -> &str {
        &self.read_as
    }

    /// Whether its card is in a layout that had to be worked out.
    pub fn is_layout_worked_out(&self) -> bool {
        self.is_layout_worked_out
    }

    /// The name of each side. There are two or more.
    pub fn names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.sides.iter().map(Side::name)
    }

    /// The names of the first two sides, which on most cards are all.
    pub fn sides(&self) -> [&str; 2] {
        [0, 1].map(|side| self.sides[side].name.as_str())
    }

    /// The sides, with their players.
    pub fn line_up(&self) -> &[Side] {
        &self.sides
    }

    /// Where the card is.
    pub fn span(&self) -> Span {
        self.span
    }

    /// Where the sides are named. `None` if they are not, and go by `player 1` and `player 2`.
    pub fn names_span(&self) -> Option<Span> {
        Some(self.names_span).filter(|span| !span.is_empty())
    }

    /// The date, as it is written.
    pub fn date(&self) -> Option<&str> {
        self.date.as_deref()
    }

    /// The event.
    pub fn event(&self) -> Option<&str> {
        self.event.as_deref()
    }

    /// The venue.
    pub fn venue(&self) -> Option<&str> {
        self.venue.as_deref()
    }

    /// The teams that the two sides play for, in the order of [`sides`](Self::sides).
    pub fn teams(&self) -> Option<[&str; 2]> {
        self.night.as_ref().map(|night| night.teams.each_ref().map(String::as_str))
    }

    /// A key that is equal for the matches of one team night in a file. `None` without teams.
    pub fn night(&self) -> Option<usize> {
        self.night.as_ref().map(|night| night.key)
    }

    /// Whether the card has only the match's result, and no [`legs`](Self::legs).
    pub fn is_result_only(&self) -> bool {
        self.reported.is_some()
    }

    /// Whether the card has only a result, and that has no error, so that it counts in statistics.
    pub fn has_sound_result_only(&self) -> bool {
        self.reported.as_ref().is_some_and(|reported| !reported.has_error)
    }

    /// Whether the sheet says that its sides are teams.
    pub fn is_between_teams(&self) -> bool {
        self.reported.as_ref().is_some_and(|reported| reported.is_between_teams)
    }

    /// Whether a side was given the match. It has a winner, and a result of 0-0.
    pub fn is_walkover(&self) -> bool {
        self.reported.as_ref().is_some_and(|reported| reported.walkover.is_some())
    }

    /// The counts of 180s that stand as they are claimed, since there are no visits to check them by.
    /// A claim for a whole night comes with one of its matches, and is less the 180s that its visits show.
    pub fn claimed_180s(&self) -> &[Claim] {
        &self.claims.maximums
    }

    /// The high finishes that stand as they are claimed, like [`claimed_180s`](Self::claimed_180s).
    pub fn claimed_high_finishes(&self) -> &[Claim] {
        &self.claims.high_finishes
    }

    /// The sets that each side won, if the match is played in sets by two sides.
    pub fn sets(&self) -> Option<[usize; 2]> {
        self.sets.as_deref()?.try_into().ok()
    }

    /// Whether the card gives a length that the legs fall short of.
    pub fn is_unfinished(&self) -> bool {
        self.is_unfinished
    }

    /// The side that won, as an index into [`names`](Self::names). `None` for a draw, and for a match
    /// that is unfinished or has no [`result`](Self::result).
    pub fn winning_side(&self) -> Option<usize> {
        let won = self.sets.clone().or_else(|| self.legs_won()).filter(|_| !self.is_unfinished)?;
        self.reported.as_ref().and_then(|reported| reported.walkover).or(leader(&won))
    }

    /// The legs, in order.
    pub fn legs(&self) -> &[Leg] {
        &self.legs
    }

    /// The legs that each side won. `None` if the winner of one is not known. A match in sets
    /// that has no visits gives only its [`sets`](Self::sets), and 0-0 here.
    pub fn legs_won(&self) -> Option<Vec<usize>> {
        let reported = self
            .reported
            .as_ref()
            .map_or_else(|| vec![0; self.sides.len()], |reported| reported.legs.to_vec());
        self.legs.iter().filter(|leg| leg.counts).try_fold(reported, |mut won, leg| {
            won[leg.winner?] += 1;
            Some(won)
        })
    }

    /// The [`legs_won`](Self::legs_won), if there are two sides.
    pub fn result(&self) -> Option<[usize; 2]> {
        self.legs_won()?.try_into().ok()
    }
}

impl Side {
    /// Its name, as it is written.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its players, in throwing order. [`Visit::thrower`] is an index into them.
    pub fn players(&self) -> &[String] {
        &self.throwers
    }
}

impl Leg {
    /// The number in its heading.
    pub fn number(&self) -> i64 {
        self.number
    }

    /// Where it is, from its heading to its last row.
    pub fn span(&self) -> Span {
        self.span
    }

    /// The score that each side started on.
    pub fn starts(&self) -> &[u16] {
        &self.start
    }

    /// The side that threw first.
    pub fn opener(&self) -> usize {
        self.opener
    }

    /// The visits, in the order thrown.
    pub fn visits(&self) -> &[Visit] {
        &self.visits
    }

    /// Whether it has no error, so that it counts in statistics.
    pub fn is_sound(&self) -> bool {
        self.is_sound
    }

    /// Whether it was played before the match was decided.
    pub fn counts(&self) -> bool {
        self.counts
    }

    /// The winner, as an index into [`Match::names`]. `None` if a mistake leaves that in doubt.
    pub fn winning_side(&self) -> Option<usize> {
        self.winner
    }

    /// Whether it was won by the dart nearest the bull. It then has a winner but no finish.
    pub fn is_decided_on_bull(&self) -> bool {
        self.is_decided_on_bull
    }

    /// How many darts the winner took to finish.
    pub fn darts(&self) -> Option<usize> {
        let winner = self.winner.filter(|_| !self.is_decided_on_bull)?;
        Some(
            self.visits
                .iter()
                .filter(|visit| visit.side == winner)
                .map(|visit| usize::from(visit.darts))
                .sum(),
        )
    }

    /// The score that the winner finished from.
    pub fn finish(&self) -> Option<u16> {
        self.winner.filter(|_| !self.is_decided_on_bull).and(self.visits.last()).map(|visit| visit.points)
    }
}
