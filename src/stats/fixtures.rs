//! Finding a dated match among those already seen, as when both teams send it in.

use std::collections::HashMap;

use super::calendar::Day;
use super::fingerprint;
use super::fixture::{Fixture, InNight};
use super::played::Leg;
use super::submission::SeasonResult;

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
pub(super) struct Fixtures<'s> {
    pub(super) all: Vec<Fixture<'s>>,
    /// By a hash of the players, and the day.
    pairings: HashMap<(u64, Day), Pairing>,
    /// The fixture of each leg, by a hash of its pairing, number and scores.
    by_leg: HashMap<u64, usize>,
}

impl Fixtures<'_> {
    /// The number of the entry's fixture. If it is new, that is the next number, and the caller adds it.
    pub(super) fn number(
        &mut self,
        entry: &SeasonResult<'_>,
        submission: usize,
        night: Option<InNight>,
    ) -> usize {
        let Self { all, pairings, by_leg } = self;
        let Some(when) = &entry.when else { return all.len() };
        let sides = entry.line_up();
        let teams = night.filter(|_| entry.is_between_teams()).map(|night| night.number);
        let pairing = pairings
            .entry((fingerprint((sides[0].wrapping_add(sides[1]), teams)), when.day.clone()))
            .or_default();
        let in_turn = pairing.take_turn(entry, submission);

        let earliest = pairing.fixtures.first().copied().unwrap_or(all.len());
        let key = |leg: &Leg| {
            let visits: Vec<u64> =
                leg.visits.iter().map(|visit| sides[visit.side()] ^ u64::from(visit.points)).collect();
            fingerprint((earliest, leg.number, visits))
        };
        let keys: Vec<u64> = entry.played.legs.iter().take(MOST_LEGS_COMPARED).map(key).collect();
        let known: Vec<usize> = keys.iter().filter_map(|key| by_leg.get(key).copied()).collect();
        let by_visits = known.first().copied().filter(|_| 2 * known.len() >= keys.len());

        let by_result = || in_turn.filter(|&number| may_be(entry, night, &all[number]));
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
    fn take_turn(&mut self, entry: &SeasonResult<'_>, submission: usize) -> Option<usize> {
        if std::mem::replace(&mut self.submission, submission) != submission {
            self.so_far = [0; 2];
        }
        let so_far = &mut self.so_far[usize::from(entry.played.is_result_only)];
        *so_far += 1;
        self.fixtures.get(*so_far - 1).copied()
    }
}

/// Whether an entry is the `fixture`, which has its day and players, though no visits show it to be.
/// Two sheets that differ on a match of one team night are far likelier than a rematch.
fn may_be(entry: &SeasonResult<'_>, night: Option<InNight>, fixture: &Fixture<'_>) -> bool {
    let played = entry.played;
    let are_namesakes = night
        .zip(fixture.night)
        .is_some_and(|(one, other)| !one.teams.iter().any(|team| other.teams.contains(team)));
    let is_second_opinion =
        night.or(fixture.night).is_some() && fixture.first.here.sheet() != played.here.sheet();
    !are_namesakes
        && (played.is_result_only || !fixture.has_visits())
        && (is_second_opinion || !fixture.is_contradicted_by(played, fixture.flip(entry, night)))
}
