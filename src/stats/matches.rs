//! Counting each darts match once for its players, and warning of the copies.

use std::collections::HashMap;

use super::claims::Claims;
use super::darts::{self, DartsRecord};
use super::fixture::{Fixture, InNight};
use super::fixtures::Fixtures;
use super::names::Names;
use super::occurrence::{Finding, Occurrence};
use super::played::{Leg, Played};
use super::repeats::{COPIES_DIFFER, REPEATED_MATCH};
use super::roster::{Entrant, Roster};
use super::score::{Flip, Score};
use super::submission::{SeasonResult, Submission};
use super::teams::Team;
use crate::diagnostic::{count, quote};
use crate::text::fold;

pub(super) struct Matches<'s, 'l> {
    names: &'s Names,
    teams: &'l Roster<Team>,
    roster: &'l mut Roster<DartsRecord>,
    warnings: &'l mut Vec<Finding>,
    fixtures: Fixtures<'s>,
    /// The numbers of each night's fixtures.
    by_night: Vec<Vec<usize>>,
    claims: Claims,
}

/// How one submission's matches compare with those that were known before it.
#[derive(Default)]
struct Overlap<'s> {
    /// Each match that agrees with an earlier copy, and where that is.
    agreeing: Vec<(&'s Occurrence, &'s Occurrence)>,
    repeats: usize,
    original: Option<&'s Occurrence>,
    first_new: Option<&'s Occurrence>,
    has_changed_teams: bool,
}

impl<'s, 'l> Matches<'s, 'l> {
    pub(super) fn new(
        names: &'s Names,
        teams: &'l Roster<Team>,
        roster: &'l mut Roster<DartsRecord>,
        warnings: &'l mut Vec<Finding>,
        nights: usize,
    ) -> Self {
        let (fixtures, claims) = Default::default();
        Self { names, teams, roster, warnings, fixtures, by_night: vec![Vec::new(); nights], claims }
    }

    /// Adds the matches of the submission with this `number`, which is of that `night`.
    pub(super) fn add(&mut self, submission: &Submission<'s>, number: usize, night: Option<usize>) {
        let earlier_matches = night.map_or(0, |night| self.by_night[night].len());
        let mut overlap = Overlap::default();
        for entry in &submission.matches {
            let night = night
                .zip(submission.teams)
                .map(|(number, teams)| InNight { number, teams: entry.flip.of(teams) });
            let sides = self.meet(entry, night);
            if sides.len() > 2 {
                self.add_free_for_all(entry.played, &sides);
                continue;
            }
            let fixture = self.fixtures.number(entry, number, night);
            if fixture == self.fixtures.all.len() {
                self.fixtures.all.push(Fixture::new(entry, [sides[0].clone(), sides[1].clone()]));
                overlap.first_new.get_or_insert(&entry.played.here);
            } else {
                self.compare(entry, night, fixture, &mut overlap);
            }
            self.count(entry, night, fixture, &sides);
        }
        self.warnings.extend(overlap.repetition().into_iter().chain(overlap.stray(earlier_matches)));
    }

    /// Credits the players with their results. Returns every match, and the numbers of each night's.
    pub(super) fn finish(self) -> (Vec<Fixture<'s>>, Vec<Vec<usize>>) {
        for fixture in &self.fixtures.all {
            let outcome = fixture.score().filter(|score| score.is_finished).map(|score| score.winner);
            darts::credit(self.roster, &fixture.players, &fixture.legs_won(), outcome);
        }
        (self.fixtures.all, self.by_night)
    }

    /// A match of three or more sides is in no team night, and is not compared with other sheets.
    fn add_free_for_all(&mut self, played: &Played, sides: &[Vec<usize>]) {
        let sound: Vec<&Leg> = played.legs.iter().filter(|leg| leg.is_sound).collect();
        let mut legs_won = vec![0; sides.len()];
        sound.iter().filter_map(|leg| leg.winner).for_each(|side| legs_won[side] += 1);
        darts::credit(self.roster, sides, &legs_won, played.outcome);
        darts::add_visits(self.roster, sides, &sound);
    }

    /// The numbers of each side's players.
    fn meet(&mut self, entry: &SeasonResult<'s>, night: Option<InNight>) -> Vec<Vec<usize>> {
        let mut entrants = Vec::new();
        for (side, names) in entry.players.iter().enumerate() {
            let team = night.map(|night| night.teams[side]);
            entrants
                .extend(names.iter().map(|name| Entrant { team, ..Entrant::new(name, &entry.played.here) }));
        }
        let mut numbers = self.roster.meet(&entrants).into_iter();
        entry.players.iter().map(|names| numbers.by_ref().take(names.len()).collect()).collect()
    }

    fn compare(
        &mut self,
        entry: &SeasonResult<'s>,
        night: Option<InNight>,
        number: usize,
        overlap: &mut Overlap<'s>,
    ) {
        let (fixture, played) = (&self.fixtures.all[number], entry.played);
        let (flip, original) = (fixture.flip(entry, night), &fixture.first.here);
        overlap.repeats += 1;
        overlap.original.get_or_insert(original);
        let teams = night.zip(fixture.night).map(|(own, known)| (own.teams, flip.of(known.teams)));
        if let Some((own, known)) = teams.filter(|&(own, known)| own == Flip(true).of(known)) {
            if !std::mem::replace(&mut overlap.has_changed_teams, true) {
                let [name, own, known] =
                    [played.names()[0], self.teams.name(own[0]), self.teams.name(known[0])].map(quote);
                let message =
                    format!("{name} plays for {own} here, but for {known} in {original}, which is counted");
                let help = "the first team's players stand on the left; correct the sheet that has them the other way round";
                self.warnings.push(played.here.warn(&COPIES_DIFFER, message, help));
            }
        } else if let Some(known) = fixture.score().filter(|_| fixture.is_contradicted_by(played, flip)) {
            self.warnings.extend(contradiction(played, known.flipped(flip), fixture));
        } else {
            overlap.agreeing.push((&played.here, original));
        }
    }

    fn count(
        &mut self,
        entry: &SeasonResult<'s>,
        night: Option<InNight>,
        number: usize,
        sides: &[Vec<usize>],
    ) {
        let fixture = &mut self.fixtures.all[number];
        let flip = fixture.flip(entry, night);
        if let (None, Some(night)) = (fixture.night, night) {
            fixture.night = Some(InNight { teams: flip.of(night.teams), ..night });
            self.by_night[night.number].push(number);
        }
        let legs = fixture.add(entry, flip, sides);
        if !entry.is_between_teams() {
            darts::add_visits(self.roster, sides, &legs);
        }
        self.count_claims(entry, number, sides);
    }

    fn count_claims(&mut self, entry: &SeasonResult<'s>, number: usize, sides: &[Vec<usize>]) {
        let (fixture, played) = (&mut self.fixtures.all[number], entry.played);
        let copy = if played.is_result_only { fixture.reports } else { fixture.cards() }.saturating_sub(1);
        let day = entry.when.as_ref().map(|when| &when.day);
        // A claim goes by the name that this sheet has for the player, which a copy may not be counted under.
        let has_claims = !(played.high_finishes.is_empty() && played.maximums.is_empty());
        let written = played.sides.iter().flat_map(|side| side.players()).zip(sides.iter().flatten());
        let written: HashMap<String, usize> =
            written.filter(|_| has_claims).map(|(name, &player)| (fold(name), player)).collect();
        let claimant = |name: &str, roster: &Roster<DartsRecord>| {
            written.get(&fold(name)).copied().or_else(|| roster.find(self.names.player(name)))
        };
        for claim in &played.high_finishes {
            let Some(player) = claimant(&claim.claimant, self.roster) else { continue };
            self.roster.record(player).add_finish(claim.figure.into());
        }
        for claim in &played.maximums {
            let Some(player) = claimant(&claim.claimant, self.roster) else { continue };
            let claimed = claim.figure.into();
            self.roster.record(player).maximums +=
                day.map_or(claimed, |day| self.claims.claim(player, day, copy, claimed));
        }

        let Some(day) = day else { return };
        for player in fixture.take_claimable_maximums() {
            self.roster.record(player).maximums += self.claims.bear_out(player, day);
        }
    }
}

impl Overlap<'_> {
    fn repetition(&self) -> Option<Finding> {
        let ((here, original), others) = self.agreeing.split_first()?;
        let others = match others.len() {
            0 => String::new(),
            1 => ", as is 1 more here".to_owned(),
            more => format!(", as are {} here", count(more, "other")),
        };
        let message = format!("this match is also in {original}, and is counted once{others}");
        let help =
            "the date, the players and the scores are the same; if it is another match, correct its date";
        Some(here.warn(&REPEATED_MATCH, message, help))
    }

    /// A copy of a night that both lacks a match and adds one has probably misnamed a player.
    fn stray(&self, earlier_matches: usize) -> Option<Finding> {
        let here = self.first_new.filter(|_| self.repeats < earlier_matches)?;
        let message = format!(
            "this match is not in {}, which has another that this sheet lacks; both are counted",
            self.original?.file()
        );
        Some(here.warn(
            &COPIES_DIFFER,
            message,
            "if they are one match, name its players the same way on both sheets",
        ))
    }
}

/// `known` is the score of the earlier copy, with its sides in this one's order.
fn contradiction(played: &Played, known: Score, fixture: &Fixture<'_>) -> Option<Finding> {
    let is_believed = !played.is_result_only && !fixture.has_visits();
    let counted = if is_believed { "this one, which has the visits," } else { "that one" };
    let [this, that] = [played.score?, known].map(|score| score.between(played.names()));
    let message =
        format!("this match is {this} here but {that} in {}, and {counted} is counted", fixture.first.here);
    let help = "correct whichever is wrong; if the players met twice, put both matches on one sheet";
    Some(played.here.warn(&COPIES_DIFFER, message, help))
}
