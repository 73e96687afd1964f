//! Darts matches, each counted once for its players and for its teams.

use super::claims::Claims;
use super::darts::{self, DartsRecord};
use super::day::Day;
use super::fixture::{Fixture, Flip};
use super::fixtures::{Entry, Fixtures};
use super::night::Night;
use super::nights::Nights;
use super::roster::{Entrant, Roster};
use super::sighting::{Origin, Sighting, Warning};
use super::submission::{self, Submission};
use crate::diagnostic::Diagnostic;
use crate::formats::card::{Claim, Match};

#[derive(Default)]
pub(super) struct League {
    pub(super) roster: Roster<DartsRecord>,
    fixtures: Fixtures,
    nights: Nights,
    claims: Claims,
    submission: Submission,
    /// The earlier submissions that repeated a match.
    copies: Vec<Submission>,
    contradictions: Vec<(Sighting, Diagnostic)>,
}

/// Which match of the season a sheet's match is.
#[derive(Clone, Copy)]
pub(crate) struct Placing {
    /// Matches are numbered in the order first seen.
    pub(crate) fixture: usize,
    /// How the sheet's sides lie against the match's.
    pub(crate) flip: Flip,
    /// Whether this sheet tells more of it than the earlier ones.
    pub(crate) is_fullest: bool,
}

impl League {
    pub(super) fn add(&mut self, played: &Match, origin: &mut Origin<'_>) -> Placing {
        let day = played.date().map(Day::of);
        if !self.submission.holds(played, origin) {
            self.start_submission(played, day.as_ref(), origin);
        }
        let players = self.meet(played, origin);
        let sides = players.split_at(played.sides[0].throwers.len()).into();
        let entry = Entry { played, sides, day: day.as_ref(), here: &origin.keep(played.names_span) };

        let next = self.fixtures.all.len();
        let number = self.fixtures.number(&entry, &self.submission);
        if number == next {
            self.submission.note_new(entry.here);
        } else {
            self.note_repeat(&entry, number);
        }
        let flip = self.fixtures.all[number].flip(sides);
        self.put_in_night(number, flip);
        let is_fullest = self.count(&entry, number, flip) || number == next;
        Placing { fixture: number, flip, is_fullest }
    }

    fn start_submission(&mut self, played: &Match, day: Option<&Day>, origin: &mut Origin<'_>) {
        let mut next = self.submission.next(played, origin);
        if let Some(night) = self.nights.find(played, day, origin) {
            next.join(night, self.nights.fixtures(night.0).len());
        }
        let last = std::mem::replace(&mut self.submission, next);
        self.copies.extend(Some(last).filter(Submission::has_repeats));
    }

    fn meet(&mut self, played: &Match, origin: &mut Origin<'_>) -> Vec<usize> {
        let names = played.sides.iter().flat_map(|side| &side.throwers);
        let entrants: Vec<_> =
            names.map(|name| Entrant { name, nickname: None, span: played.names_span }).collect();
        self.roster.meet(&entrants, origin)
    }

    fn note_repeat(&mut self, entry: &Entry<'_>, number: usize) {
        let fixture = &self.fixtures.all[number];
        let agrees = !entry.contradicts(fixture);
        self.submission.note_repeat(entry.here, &fixture.first_seen, agrees);
        if !agrees {
            let is_believed = !entry.played.is_result_only() && !fixture.has_visits();
            let warning = submission::contradiction(entry.here, &fixture.first_seen, is_believed);
            self.contradictions.push((entry.here.clone(), warning));
        }
    }

    fn put_in_night(&mut self, number: usize, flip: Flip) {
        let fixture = &mut self.fixtures.all[number];
        if let (None, Some((night, against_teams))) = (fixture.night, self.submission.night) {
            fixture.night = Some((night, flip.then(against_teams)));
            self.nights.fixtures(night).push(number);
        }
    }

    /// Brings the players' records up to date. Returns whether the entry gave new legs or the first result.
    fn count(&mut self, entry: &Entry<'_>, number: usize, flip: Flip) -> bool {
        let fixture = &mut self.fixtures.all[number];
        let had_score = fixture.score().is_some();
        darts::credit(&mut self.roster, flip.of(entry.sides), fixture, -1);
        let legs = fixture.add(entry.played, entry.sides);
        darts::credit(&mut self.roster, flip.of(entry.sides), fixture, 1);
        darts::add_visits(&mut self.roster, entry.sides, &legs);
        let has_first_score = !had_score && fixture.score().is_some();
        self.count_claims(entry, number);
        has_first_score || !legs.is_empty()
    }

    fn count_claims(&mut self, entry: &Entry<'_>, number: usize) {
        let (fixture, played) = (&mut self.fixtures.all[number], entry.played);
        let copy = if played.is_result_only() { fixture.reports } else { fixture.cards() }.saturating_sub(1);
        let stands = |claim: &Claim, roster: &Roster<DartsRecord>| {
            let is_sound = !played.is_result_only() || played.has_sound_result_only();
            roster.find(&claim.claimant).filter(|_| is_sound)
        };
        for claim in played.claimed_high_finishes() {
            let Some(player) = stands(claim, &self.roster) else { continue };
            self.roster.record(player).add_finish(claim.figure.into());
        }
        for claim in played.claimed_180s() {
            let (Some(player), claimed) = (stands(claim, &self.roster), claim.figure.into()) else {
                continue;
            };
            let added = |day| self.claims.claim(player, day, copy, claimed);
            self.roster.record(player).maximums += entry.day.map_or(claimed, added);
        }

        let Some(day) = entry.day else { return };
        for player in fixture.take_claimable_maximums() {
            self.roster.record(player).maximums += self.claims.bear_out(player, day);
        }
    }

    pub(super) fn nights(&self) -> Vec<Night<'_>> {
        self.nights.all(&self.fixtures.all)
    }

    pub(super) fn matches_without_teams(&self) -> usize {
        self.fixtures.all.iter().filter(|fixture| fixture.night.is_none()).count()
    }

    /// How many legs no sheet has without an error.
    pub(super) fn faulty_legs(&self) -> usize {
        self.fixtures.all.iter().map(Fixture::faulty_legs).sum()
    }

    /// How many matches have no visits, and no result without an error.
    pub(super) fn faulty_results(&self) -> usize {
        self.fixtures.all.iter().filter(|fixture| !fixture.has_visits() && fixture.score().is_none()).count()
    }

    pub(super) fn warnings(&self) -> impl Iterator<Item = Warning<'_>> {
        (self.contradictions.iter().map(|(place, diagnostic)| place.warning(diagnostic.clone())))
            .chain(self.copies.iter().chain([&self.submission]).flat_map(Submission::warnings))
            .chain(self.nights.warnings())
            .chain(self.roster.warnings())
    }
}
