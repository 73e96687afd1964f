//! How a match between two sides stands.

use std::fmt;

use crate::diagnostic::quote;
use crate::formats::card::Match;

/// Whether one list of two sides has them the other way round from another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Flip(pub(super) bool);

impl Flip {
    pub(crate) fn of<T>(self, [first, second]: [T; 2]) -> [T; 2] {
        if self.0 { [second, first] } else { [first, second] }
    }

    pub(super) fn side(self, side: usize) -> usize {
        side ^ usize::from(self.0)
    }

    pub(super) fn then(self, other: Self) -> Self {
        Self(self.0 != other.0)
    }
}

/// It prints as `2-1`, `3-0 sets` or `w/o`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Score {
    pub(super) legs: [i64; 2],
    sets: Option<[i64; 2]>,
    pub(crate) winner: Option<usize>,
    pub(super) is_finished: bool,
}

impl Score {
    /// `None` if an error leaves it in doubt.
    pub(super) fn of(played: &Match) -> Option<Self> {
        let legs = played.result().filter(|_| played.has_sound_result_only() || !played.legs().is_empty())?;
        let signed = |won: [usize; 2]| won.map(|won| won as i64);
        Some(Self {
            legs: signed(legs),
            sets: played.sets().map(signed),
            winner: played.winning_side(),
            is_finished: !played.is_unfinished(),
        })
    }

    /// A finished score, which the higher figure wins.
    pub(super) fn from_figures(legs @ [first, second]: [i64; 2]) -> Self {
        Self {
            legs,
            sets: None,
            winner: (first != second).then_some(usize::from(second > first)),
            is_finished: true,
        }
    }

    /// The sets if it is played in sets, and otherwise the legs.
    pub(crate) fn figures(self) -> [i64; 2] {
        self.sets.unwrap_or(self.legs)
    }

    pub(super) fn flipped(self, flip: Flip) -> Self {
        let (legs, sets) = (flip.of(self.legs), self.sets.map(|sets| flip.of(sets)));
        Self { legs, sets, winner: self.winner.map(|side| flip.side(side)), ..self }
    }

    /// `Ann 2-1 Bob`, in quotes, for a message.
    pub(super) fn between(self, names: [&str; 2]) -> String {
        let is_walkover = self.figures() == [0; 2];
        let [first, second] = Flip(is_walkover && self.winner == Some(1)).of(names).map(quote);
        format!("{} {self} {}", first.trim_end_matches('`'), second.trim_start_matches('`'))
    }

    /// A match that is not over may yet end any way.
    pub(super) fn contradicts(self, other: Self) -> bool {
        let figures_differ = self.sets.zip(other.sets).map_or(self.legs != other.legs, |(a, b)| a != b);
        self.is_finished && other.is_finished && (figures_differ || self.winner != other.winner)
    }

    /// Whether a card with this score may be only the first legs of a match that ended as `whole`.
    pub(super) fn is_start_of(self, whole: Self) -> bool {
        (0..2).all(|side| self.legs[side] <= whole.legs[side])
            && self.legs.iter().max() < whole.legs.iter().max()
    }

    /// Whether it says no more than who won `whole`. `Ann beat Bob` is read as 1-0.
    pub(super) fn is_winner_of(self, whole: Self) -> bool {
        self.legs[0] + self.legs[1] == 1 && self.winner == whole.winner && whole.figures() != [0; 2]
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.sets, self.legs) {
            (None | Some([0, 0]), [0, 0]) if self.winner.is_some() => f.write_str("w/o"),
            (Some([first, second]), _) => write!(f, "{first}-{second} sets"),
            (None, [first, second]) => write!(f, "{first}-{second}"),
        }
    }
}
