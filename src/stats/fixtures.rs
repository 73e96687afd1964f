//! One dated match on several cards, as when both teams send in theirs.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};

use super::sighting::{Origin, Sighting};
use crate::diagnostic::{Code, Diagnostic};
use crate::formats::card::{Leg, Match};
use crate::text::fold;

pub(super) static REPEATED_MATCH: Code =
    Code::warning("stats::repeated-match", "a second card of one match, whose legs count once")
        .explained(
            "Two cards are of one match if they have the same date and players, either side first, and at \
             least half of the later one's legs have the same scores. Each leg is counted from the first \
             card that has it without an error.",
        )
        .examples(
            "players: Bob, Ann\ndate: 12 March\nstart: 40\nleg 1: Ann first\n| 40 0\n",
            "players: Bob, Ann\ndate: 19 March\nstart: 40\nleg 1: Ann first\n| 40 0\n",
        )
        .run_with("stats - FILE", "players: Ann, Bob\ndate: 12 March\nstart: 40\nleg 1\n40 0 |\n");

struct Fixture {
    first_seen: Sighting,
    /// The numbers of the legs that are in the statistics.
    counted: HashSet<i64>,
}

#[derive(Default)]
pub(super) struct Fixtures {
    fixtures: Vec<Fixture>,
    /// The fixture of each leg, by a hash of its date, players, number and scores.
    by_leg: HashMap<u64, usize>,
    hasher: RandomState,
    pub(super) warnings: Vec<(Sighting, Diagnostic)>,
}

impl Fixtures {
    /// The legs of `played` that no earlier card of the same match has put in the statistics.
    pub(super) fn new_legs<'m>(&mut self, played: &'m Match, origin: &mut Origin<'_>) -> Vec<&'m Leg> {
        let Some(date) = &played.date else { return played.legs.iter().collect() };
        let keys = self.leg_keys(played, date);
        let known: Vec<usize> = keys.iter().filter_map(|key| self.by_leg.get(key).copied()).collect();
        let here = origin.keep(played.names_span);
        let number = match known.first().filter(|_| 2 * known.len() >= keys.len()) {
            Some(&number) => {
                self.warnings.push((here.clone(), warning(&here, &self.fixtures[number].first_seen)));
                number
            }
            None => {
                self.fixtures.push(Fixture { first_seen: here, counted: HashSet::new() });
                self.fixtures.len() - 1
            }
        };
        self.by_leg.extend(keys.into_iter().map(|key| (key, number)));

        let counted = &mut self.fixtures[number].counted;
        let legs: Vec<&Leg> = played.legs.iter().filter(|leg| !counted.contains(&leg.number)).collect();
        counted.extend(legs.iter().filter(|leg| leg.is_sound).map(|leg| leg.number));
        legs
    }

    fn leg_keys(&self, played: &Match, date: &str) -> Vec<u64> {
        let sides = played
            .sides
            .each_ref()
            .map(|side| self.hasher.hash_one(sorted(side.throwers.iter().map(|name| fold(name)))));
        let fixture = self.hasher.hash_one((day(date), sorted(sides)));
        let key = |leg: &Leg| {
            let visits: Vec<_> = leg.visits.iter().map(|visit| (sides[visit.side], visit.points)).collect();
            self.hasher.hash_one((fixture, leg.number, visits))
        };
        played.legs.iter().map(key).collect()
    }
}

fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    items.sort();
    items
}

/// The numbers in a date, in no order of its writer's, so that `12 March 2025`, `12/3/25` and
/// `2025-03-12` are one day. A date with no number is its words.
fn day(date: &str) -> (Vec<u32>, String) {
    const MONTHS: [&str; 12] =
        ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    let date = date.to_lowercase();
    let figures = date.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse::<u32>().ok());
    let month = |word: &str| {
        MONTHS.iter().zip(1..).find(|(name, _)| word.starts_with(*name)).map(|(_, number)| number)
    };
    let months = date.split(|c: char| !c.is_alphabetic()).filter_map(month);
    let numbers = sorted(figures.map(|figure| figure % 100).chain(months));
    let words = if numbers.is_empty() { fold(&date) } else { String::new() };
    (numbers, words)
}

fn warning(here: &Sighting, first: &Sighting) -> Diagnostic {
    let message = format!("this match is also in {}, and is counted once", first.place());
    Diagnostic::new(&REPEATED_MATCH, here.span, message).with_help(
        "the date, the players and the scores are the same; if it is another match, correct its date",
    )
}
