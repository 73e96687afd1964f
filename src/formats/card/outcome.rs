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

    /// The two sides, with their players.
    pub fn line_up(&self) -> &[Side; 2] {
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

    /// Whether the card gives a length that the legs fall short of.
    pub fn is_unfinished(&self) -> bool {
        self.is_unfinished
    }

    /// The side that won, as an index into [`sides`](Self::sides). `None` for a draw, and for a match
    /// that is unfinished or has no [`result`](Self::result).
    pub fn winning_side(&self) -> Option<usize> {
        let [first, second] = self.result().filter(|_| !self.is_unfinished)?;
        (first != second).then_some(usize::from(second > first))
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
    pub fn starts(&self) -> [u16; 2] {
        self.start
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
