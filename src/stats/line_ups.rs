//! What the season shows of who plays for which team, and the nights that go against it.

use std::collections::{HashMap, HashSet};

use super::darts::DartsRecord;
use super::fixture::Fixture;
use super::meetings::Meeting;
use super::occurrence::{Finding, Occurrence};
use super::roster::Roster;
use super::teams::Team;
use super::unnamed;
use crate::diagnostic::{Code, quote};

/// Fewer players than this, out of their usual teams, may just be on loan.
const FEWEST_MISPLACED: usize = 3;

pub(super) static SHARED_NAME: Code =
    Code::warning("stats::shared-name", "one name in two teams on the same day, which may be two people")
        .explained(
            "Players are told apart by name alone, so two who are both written as `Dave` share a row. That \
             shows when the name plays for two teams on one day. The league table is not affected.",
        )
        .examples(
            "teams: Oak, Plough\ndate: 12 March\nDave 2-0 Eve\n",
            "teams: Oak, Plough\ndate: 12 March\nDave Hay 2-0 Eve\n",
        )
        .run_with("stats - FILE", "teams: Swan, Bell\ndate: 12 March\nDave 2-1 Bob\n");

pub(super) static SWAPPED_TEAMS: Code =
    Code::warning("stats::swapped-teams", "a night on which most players are in the other team's column")
        .explained(
            "The first team's players stand on the left. A captain who names the home team first, but lists \
             their own players first, gives the night to the wrong team. It is counted as it is written.",
        )
        .examples(
            "teams: Bell, Swan\ndate: 19 March\nAnn & Cat 2-0 Bob & Dan\n",
            "teams: Swan, Bell\ndate: 19 March\nAnn & Cat 2-0 Bob & Dan\n",
        )
        .run_with(
            "stats --teams - FILE",
            "teams: Swan, Bell\ndate: 5 March\nAnn & Cat 2-1 Bob & Dan\n\
             teams: Swan, Bell\ndate: 12 March\nAnn & Cat 0-2 Bob & Dan\n",
        );

/// One player's night for one team.
struct Appearance<'s> {
    night: usize,
    player: usize,
    team: usize,
    opponent: usize,
    here: &'s Occurrence,
}

pub(super) struct LineUps<'s> {
    /// In the order of their nights.
    appearances: Vec<Appearance<'s>>,
}

impl<'s> LineUps<'s> {
    pub(super) fn of(fixtures: &[Fixture<'s>]) -> Self {
        let (mut appearances, mut seen) = (Vec::new(), HashSet::new());
        for (fixture, night) in fixtures.iter().filter_map(|fixture| Some((fixture, fixture.night?))) {
            for (side, players) in fixture.players.iter().enumerate() {
                let (team, opponent, here) = (night.teams[side], night.teams[1 - side], &fixture.first.here);
                let new = players.iter().filter(|&&player| seen.insert((night.number, player, team)));
                appearances.extend(new.map(|&player| Appearance {
                    night: night.number,
                    player,
                    team,
                    opponent,
                    here,
                }));
            }
        }
        appearances.sort_by_key(|appearance| appearance.night);
        Self { appearances }
    }

    /// A warning for each name that plays for two teams on one day.
    pub(super) fn shared_names(
        &self,
        nights: &[Meeting<'_>],
        players: &Roster<DartsRecord>,
        teams: &Roster<Team>,
    ) -> Vec<Finding> {
        let (mut first_of_day, mut warned, mut warnings) = (HashMap::new(), HashSet::new(), Vec::new());
        for appearance in &self.appearances {
            let Appearance { night, player, team, here, .. } = *appearance;
            let day = nights[night].when.as_ref().map(|when| &when.day).ok_or(night);
            let first: &Appearance<'_> = first_of_day.entry((player, day)).or_insert(appearance);
            if first.team != team && !unnamed::is_stand_in(players.name(player)) && warned.insert(player) {
                let [name, team, other] =
                    [players.name(player), teams.name(team), teams.name(first.team)].map(quote);
                let message = format!(
                    "{name} plays for {team} here, and on the same day for {other} in {}; they share a row",
                    first.here
                );
                warnings.push(here.warn(
                    &SHARED_NAME,
                    message,
                    "if they are two people, add a surname or an initial on the sheets",
                ));
            }
        }
        warnings
    }

    /// A warning for each night on which most players are against the team that they usually play for.
    pub(super) fn swapped_teams(&self, players: &Roster<DartsRecord>, teams: &Roster<Team>) -> Vec<Finding> {
        let mut nights: HashMap<(usize, usize), usize> = HashMap::new();
        self.appearances.iter().for_each(|it| *nights.entry((it.player, it.team)).or_default() += 1);
        let is_misplaced = |it: &&Appearance<'_>| {
            // Only one such night is a slip. Players who often change teams have no usual one.
            nights[&(it.player, it.team)] == 1
                && nights.get(&(it.player, it.opponent)).is_some_and(|&usual| usual > 1)
        };
        let warning = |night: &[Appearance<'_>]| {
            let misplaced: Vec<&Appearance<'_>> = night.iter().filter(is_misplaced).collect();
            let first = misplaced
                .first()
                .filter(|_| misplaced.len() >= FEWEST_MISPLACED && 2 * misplaced.len() > night.len())?;
            let [name, team, usual] =
                [players.name(first.player), teams.name(first.team), teams.name(first.opponent)].map(quote);
            let message = format!(
                "{name} plays for {team} here but usually for {usual}, and most of this night's players are the other way round too"
            );
            let help = "the first team's players stand on the left; if these do not, name the teams in the other order";
            Some(first.here.warn(&SWAPPED_TEAMS, message, help))
        };
        self.appearances.chunk_by(|one, next| one.night == next.night).filter_map(warning).collect()
    }
}
