//! How a match stands, in legs and in sets.

use super::legs::WrittenLeg;
use super::settings::{Length, Settings};
use crate::formats::card::fault::LegFault;
use crate::formats::card::outcome::Leg;
use crate::text::Span;

pub(super) struct Progress {
    /// The length of the match, or of each of its sets.
    pub(super) length: Option<Length>,
    sets_length: Option<Length>,
    /// The legs that each side has won in this set, while that is known.
    legs: Option<[usize; 2]>,
    /// `None` if the match is not in sets.
    sets: Option<[usize; 2]>,
    has_set_headings: bool,
    /// The visit that decided the match, or a set that no heading has followed yet.
    pub(super) decider: Option<Span>,
}

impl Progress {
    pub(super) fn new(settings: &Settings, legs: &[WrittenLeg<'_>]) -> Self {
        let last_set = legs.iter().rev().find_map(|leg| leg.set).map(|set| set.number.value);
        let is_in_sets = last_set > Some(1)
            || (settings.sets.is_some() && (settings.length.is_some() || last_set.is_some()));
        Self {
            length: settings.length,
            sets_length: settings.sets.filter(|_| is_in_sets),
            legs: Some([0; 2]),
            sets: is_in_sets.then_some([0; 2]),
            has_set_headings: last_set.is_some(),
            decider: None,
        }
    }

    /// Whether this leg starts a set, by its heading or because the last one is won.
    pub(super) fn starts_set(&self, leg: &WrittenLeg<'_>) -> bool {
        self.sets.is_some()
            && !self.is_over()
            && (leg.set.is_some() || (!self.has_set_headings && self.decider.is_some()))
    }

    pub(super) fn start_set(&mut self) {
        (self.sets, self.legs, self.decider) = (self.sets().or(self.sets), self.legs.and(Some([0; 2])), None);
    }

    pub(super) fn count(&mut self, leg: &Leg) {
        self.legs = self.legs.zip(leg.winner).map(|(won, winner)| one_more(won, winner));
        let is_decided = self.legs.zip(self.length).is_some_and(|(won, length)| length.is_decided(won));
        self.decider = is_decided.then(|| leg.visits.last().map_or(leg.span, |visit| visit.span));
    }

    /// The sets that each side has won. With no length, a set goes to whoever has more of its legs.
    pub(super) fn sets(&self) -> Option<[usize; 2]> {
        let (sets, [first, second]) = (self.sets?, self.legs?);
        let is_won = first != second && (self.decider.is_some() || self.length.is_none());
        Some(if is_won { one_more(sets, usize::from(second > first)) } else { sets })
    }

    /// Whether no more legs can count.
    pub(super) fn is_over(&self) -> bool {
        match self.sets {
            Some(_) => self.sets_length.zip(self.sets()).is_some_and(|(length, won)| length.is_decided(won)),
            None => self.decider.is_some(),
        }
    }

    pub(super) fn is_unfinished(&self) -> bool {
        (self.length.is_some() && self.decider.is_none()) || (self.sets_length.is_some() && !self.is_over())
    }

    /// How the legs of this set, or of a match without sets, fall short of their length, and where that is given.
    pub(super) fn shortfall_of_legs(&self) -> Option<(Option<Span>, LegFault)> {
        Some(short_of(self.length.filter(|_| self.decider.is_none())?, self.legs?))
    }

    pub(super) fn shortfall(&self) -> Option<(Option<Span>, LegFault)> {
        self.shortfall_of_legs()
            .or_else(|| Some(short_of(self.sets_length.filter(|_| !self.is_over())?, self.sets()?)))
    }
}

fn short_of(length: Length, won: [usize; 2]) -> (Option<Span>, LegFault) {
    (length.span, LegFault::MatchUnfinished { key: length.key, length: length.legs, won })
}

fn one_more(won: [usize; 2], winner: usize) -> [usize; 2] {
    [0, 1].map(|side| won[side] + usize::from(side == winner))
}
