//! One match, as all the sheets that have it tell it.

use std::collections::BTreeMap;

use super::sighting::Place;
use crate::formats::card::{Leg, Match};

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

    pub(crate) fn then(self, other: Self) -> Self {
        Self(self.0 != other.0)
    }
}

/// How a match stands.
#[derive(Clone, Copy)]
pub(crate) struct Score {
    pub(crate) legs: [i64; 2],
    pub(crate) sets: Option<[usize; 2]>,
    pub(crate) winner: Option<usize>,
    pub(super) is_finished: bool,
}

impl Score {
    /// `None` if an error leaves it in doubt.
    pub(super) fn of(played: &Match) -> Option<Self> {
        let legs = played.result().filter(|_| played.has_sound_result_only() || !played.legs.is_empty())?;
        Some(Self {
            legs: legs.map(|won| won as i64),
            sets: played.sets(),
            winner: played.winning_side(),
            is_finished: !played.is_unfinished,
        })
    }

    pub(super) fn flipped(self, flip: Flip) -> Self {
        let (legs, sets) = (flip.of(self.legs), self.sets.map(|sets| flip.of(sets)));
        Self { legs, sets, winner: self.winner.map(|side| flip.side(side)), ..self }
    }

    pub(crate) fn is_walkover(self) -> bool {
        self.winner.is_some() && self.sets.unwrap_or_default() == [0; 2] && self.legs == [0; 2]
    }

    /// A match that is not over may yet end any way.
    pub(super) fn contradicts(self, other: Self) -> bool {
        let figures_differ = self.sets.zip(other.sets).map_or(self.legs != other.legs, |(a, b)| a != b);
        self.is_finished && other.is_finished && (figures_differ || self.winner != other.winner)
    }
}

/// Its sides are in the order of the first sheet to have it.
pub(super) struct Fixture {
    pub(super) first_seen: Place,
    /// The number of its first side's first player.
    leader: usize,
    /// Its team night, and how its sides lie against the teams.
    pub(super) night: Option<(usize, Flip)>,
    /// The score on a sheet that has no visits.
    reported: Option<Score>,
    /// How many sheets have given one without an error.
    pub(super) reports: usize,
    card: Option<Box<Card>>,
}

/// What the sheets with its visits say.
#[derive(Default)]
struct Card {
    sheets: usize,
    score: Option<Score>,
    /// Whether a sheet has had each leg without an error.
    legs: BTreeMap<i64, bool>,
    sound_legs_won: [i64; 2],
    /// Who threw each 180 that has not been set against a claim.
    maximums: Vec<usize>,
}

impl Fixture {
    pub(super) fn new(first_seen: Place, sides: [&[usize]; 2]) -> Self {
        Self { first_seen, leader: sides[0][0], night: None, reported: None, reports: 0, card: None }
    }

    /// How the `sides` of a sheet that has this match lie against its own.
    pub(super) fn flip(&self, sides: [&[usize]; 2]) -> Flip {
        Flip(!sides[0].contains(&self.leader))
    }

    /// How many sheets have given its visits.
    pub(super) fn cards(&self) -> usize {
        self.card.as_ref().map_or(0, |card| card.sheets)
    }

    pub(super) fn has_visits(&self) -> bool {
        self.card.is_some()
    }

    /// Visits are believed before a bare result.
    pub(super) fn score(&self) -> Option<Score> {
        first_finished(self.card.as_ref().and_then(|card| card.score), self.reported)
    }

    /// The legs that count for each side's players: those with no error, and any that a result vouches for.
    pub(super) fn legs_won(&self) -> [i64; 2] {
        let vouched = self.reported.filter(|&it| !self.score().is_some_and(|score| score.contradicts(it)));
        let sound = self.card.as_ref().map_or([0; 2], |card| card.sound_legs_won);
        [0, 1].map(|side| sound[side].max(vouched.map_or(0, |score| score.legs[side])))
    }

    pub(super) fn faulty_legs(&self) -> usize {
        self.card.iter().flat_map(|card| card.legs.values()).filter(|&&is_sound| !is_sound).count()
    }

    /// Takes in what a sheet says, and returns the sound legs that no earlier sheet had.
    pub(super) fn add<'m>(&mut self, played: &'m Match, sides: [&[usize]; 2]) -> Vec<&'m Leg> {
        let flip = self.flip(sides);
        let score = Score::of(played).map(|score| score.flipped(flip));
        if played.legs.is_empty() {
            self.reported = first_finished(self.reported, score);
            self.reports += usize::from(score.is_some());
            return Vec::new();
        }
        let card = self.card.get_or_insert_default();
        card.sheets += 1;
        card.score = first_finished(card.score, score);
        let legs = card.add_legs(played);
        for winner in legs.iter().filter_map(|leg| leg.winner) {
            card.sound_legs_won[flip.side(winner)] += 1;
        }
        let maximums = legs.iter().flat_map(|leg| &leg.visits).filter(|visit| visit.points == 180);
        card.maximums.extend(maximums.map(|visit| sides[visit.side][visit.thrower]));
        legs
    }

    /// Who threw each 180 that a bare result may have claimed too. Each is given once.
    pub(super) fn take_claimable_maximums(&mut self) -> Vec<usize> {
        let card = self.card.as_mut().filter(|_| self.reports > 0);
        card.map(|card| std::mem::take(&mut card.maximums)).unwrap_or_default()
    }
}

impl Card {
    /// Returns the sound legs that are new.
    fn add_legs<'m>(&mut self, played: &'m Match) -> Vec<&'m Leg> {
        let is_news = |(number, _): &(i64, &Leg)| self.legs.get(number) != Some(&true);
        let news: Vec<(i64, &Leg)> = numbered_legs(played).filter(is_news).collect();
        let soundness = news.iter().map(|(number, leg)| (*number, leg.is_sound));
        if self.legs.is_empty() {
            // This is linear, and adding them one by one is not.
            self.legs = soundness.collect();
        } else {
            self.legs.extend(soundness);
        }
        news.into_iter().map(|(_, leg)| leg).filter(|leg| leg.is_sound).collect()
    }
}

fn first_finished(one: Option<Score>, other: Option<Score>) -> Option<Score> {
    one.filter(|score| score.is_finished).or(other).or(one)
}

/// Each leg with a number that any sheet would give it: its own if they rise, or else its place.
pub(super) fn numbered_legs(played: &Match) -> impl Iterator<Item = (i64, &Leg)> {
    let do_rise = played.legs.is_sorted_by(|earlier, later| earlier.number < later.number);
    played.legs.iter().zip(1..).map(move |(leg, place)| (if do_rise { leg.number } else { place }, leg))
}
