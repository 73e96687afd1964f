//! The result of a card.

use crate::darts::Visit;
use crate::text::Span;

/// A match, as it was played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub(crate) span: Span,
    pub(crate) sides: [Side; 2],
    /// Where the sides are named.
    pub(crate) names_span: Span,
    pub(crate) legs: Vec<Leg>,
    /// Whether the card gives a length that the legs fall short of.
    pub(crate) is_unfinished: bool,
    pub(crate) date: Option<String>,
    pub(crate) event: Option<String>,
    pub(crate) venue: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Side {
    pub(crate) name: String,
    /// One name, or those of a pair or a team in throwing order.
    pub(crate) throwers: Vec<String>,
}

/// One leg of a [`Match`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leg {
    pub(crate) number: i64,
    pub(crate) span: Span,
    pub(crate) start: [u16; 2],
    pub(crate) opener: usize,
    /// In the order thrown.
    pub(crate) visits: Vec<Visit>,
    pub(crate) winner: Option<usize>,
    /// Whether the leg has no error, so that it counts in statistics.
    pub(crate) is_sound: bool,
    /// Whether it was played before the match was decided.
    pub(crate) counts: bool,
}

impl Match {
    /// The names of the two sides.
    pub fn sides(&self) -> [&str; 2] {
        [0, 1].map(|side| self.sides[side].name.as_str())
    }

    /// The legs, in order.
    pub fn legs(&self) -> &[Leg] {
        &self.legs
    }

    /// The legs that each side won. `None` if the winner of one is not known.
    pub fn result(&self) -> Option<[usize; 2]> {
        self.legs.iter().filter(|leg| leg.counts).try_fold([0; 2], |mut won, leg| {
            won[leg.winner?] += 1;
            Some(won)
        })
    }
}

impl Leg {
    /// The winner, as an index into [`Match::sides`]. `None` if a mistake leaves that in doubt.
    pub fn winning_side(&self) -> Option<usize> {
        self.winner
    }

    /// How many darts the winner threw.
    pub fn darts(&self) -> Option<usize> {
        let winner = self.winner?;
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
        self.winner.and(self.visits.last()).map(|visit| visit.points)
    }
}
