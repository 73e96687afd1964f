//! Finding a dated match among those already seen, as when both teams send it in.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

use super::day::{Day, Diary};
use super::fixture::{Fixture, Score, numbered_legs};
use super::sighting::Sighting;
use super::submission::Submission;
use crate::formats::card::{Leg, Match};

/// So many legs are enough to know a card by.
const MOST_LEGS_COMPARED: usize = 100;

/// The matches between the same two sides on one day.
#[derive(Default)]
struct Pairing {
    fixtures: Vec<usize>,
    /// The number of the latest submission to have one, and how many of its cards and of its bare
    /// results there have been.
    submission: usize,
    so_far: [usize; 2],
}

/// Fixtures are numbered in the order first seen.
#[derive(Default)]
pub(super) struct Fixtures {
    pub(super) all: Vec<Fixture>,
    /// By a hash of the players.
    pairings: Diary<u64, Pairing>,
    /// The fixture of each leg, by a hash of its pairing, number and scores.
    by_leg: HashMap<u64, usize>,
    hasher: RandomState,
}

/// A match as one sheet has it.
pub(super) struct Entry<'e> {
    pub(super) played: &'e Match,
    /// The players' numbers.
    pub(super) sides: [&'e [usize]; 2],
    pub(super) day: Option<&'e Day>,
    pub(super) here: &'e Sighting,
}

impl Fixtures {
    /// The number of the entry's fixture, which is added if it is new.
    pub(super) fn number(&mut self, entry: &Entry<'_>, submission: &Submission) -> usize {
        let next = self.all.len();
        let number = entry.day.map_or(next, |day| self.find(entry, day, submission));
        if number == next {
            self.all.push(Fixture::new(entry.here.place(), entry.sides));
        }
        number
    }

    fn find(&mut self, entry: &Entry<'_>, day: &Day, submission: &Submission) -> usize {
        let Self { all, pairings, by_leg, hasher } = self;
        let sides = entry.sides.map(|players| hasher.hash_one(sorted(players)));
        let pairing = pairings.entry(sides[0] ^ sides[1], day);
        let in_turn = pairing.take_turn(entry.played, submission);

        let earliest = pairing.fixtures.first().copied().unwrap_or(all.len());
        let key = |(number, leg): (i64, &Leg)| {
            let visits: Vec<u64> =
                leg.visits.iter().map(|visit| sides[visit.side] ^ u64::from(visit.points)).collect();
            hasher.hash_one((earliest, number, visits))
        };
        let keys: Vec<u64> = numbered_legs(entry.played).take(MOST_LEGS_COMPARED).map(key).collect();
        let known: Vec<usize> = keys.iter().filter_map(|key| by_leg.get(key).copied()).collect();
        let by_visits = known.first().copied().filter(|_| 2 * known.len() >= keys.len());

        let by_result = || in_turn.filter(|&number| entry.may_be(&all[number], submission));
        let number = by_visits.or_else(by_result).unwrap_or_else(|| {
            pairing.fixtures.push(all.len());
            all.len()
        });
        by_leg.extend(keys.into_iter().map(|key| (key, number)));
        number
    }
}

impl Pairing {
    /// Two people may play twice in a night, so a sheet's second match goes with the second one known.
    fn take_turn(&mut self, played: &Match, submission: &Submission) -> Option<usize> {
        if std::mem::replace(&mut self.submission, submission.number) != submission.number {
            self.so_far = [0; 2];
        }
        let so_far = &mut self.so_far[usize::from(played.is_result_only())];
        *so_far += 1;
        self.fixtures.get(*so_far - 1).copied()
    }
}

impl Entry<'_> {
    pub(super) fn contradicts(&self, fixture: &Fixture) -> bool {
        let score = Score::of(self.played).map(|score| score.flipped(fixture.flip(self.sides)));
        score.zip(fixture.score()).is_some_and(|(score, known)| score.contradicts(known))
    }

    /// Whether it is the `fixture`, which has its day and players, though no visits show it to be.
    /// Two files that differ on a match of one team night are far likelier than a rematch.
    fn may_be(&self, fixture: &Fixture, submission: &Submission) -> bool {
        let is_of_a_night = submission.night.is_some() || fixture.night.is_some();
        let is_second_opinion = is_of_a_night && *fixture.first_seen.file != *submission.file;
        (self.played.is_result_only() || !fixture.has_visits())
            && (is_second_opinion || !self.contradicts(fixture))
    }
}

fn sorted(players: &[usize]) -> Vec<usize> {
    let mut players = players.to_vec();
    players.sort_unstable();
    players
}
