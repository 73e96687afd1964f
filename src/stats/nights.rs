//! Team nights, each put together from all the sheets that have its teams and its date.

use std::collections::HashMap;

use super::day::{Day, Diary};
use super::fixture::{Fixture, Flip};
use super::night::{Night, NightMatch};
use super::roster::{Entrant, Roster};
use super::sighting::{Origin, Place, Sighting, Warning};
use super::teams::Team;
use crate::diagnostic::{Code, Diagnostic};
use crate::formats::card::Match;

pub(super) static UNDATED_NIGHT: Code =
    Code::warning("stats::undated-night", "a second sheet of the same two teams, with no date")
        .explained(
            "Sheets with the same teams and date are one night. With no date, each counts as a night of \
             its own, which is wrong if it is the other team's copy, or more of the same night.",
        )
        .examples("teams: Swan, Bell\nCat 2-0 Dan\n", "teams: Swan, Bell\ndate: 19 March\nCat 2-0 Dan\n")
        .run_with("stats --teams - FILE", "teams: Swan, Bell\nAnn 2-1 Bob\n");

struct Meeting {
    teams: [usize; 2],
    date: Option<(String, Day)>,
    fixtures: Vec<usize>,
}

/// Nights are numbered in the order first seen.
#[derive(Default)]
pub(super) struct Nights {
    teams: Roster<Team>,
    meetings: Vec<Meeting>,
    /// By the teams' numbers, the lower first.
    dated: Diary<[usize; 2], Option<usize>>,
    /// Where the teams, in this order, first met with no date.
    undated: HashMap<[usize; 2], Place>,
    warnings: Vec<(Sighting, Diagnostic)>,
}

impl Nights {
    /// The night of a match that has teams, and how its sides lie against that night's.
    pub(super) fn find(
        &mut self,
        played: &Match,
        day: Option<&Day>,
        origin: &mut Origin<'_>,
    ) -> Option<(usize, Flip)> {
        let span = origin.line(played.night()?).unwrap_or(played.names_span);
        let numbers =
            self.teams.meet(&played.teams()?.map(|name| Entrant { name, nickname: None, span }), origin);
        let (teams, next) = ([numbers[0], numbers[1]], self.meetings.len());
        let number = match day {
            Some(day) => *self.dated.entry(Flip(teams[0] > teams[1]).of(teams), day).get_or_insert(next),
            None => {
                self.note_undated(teams, origin.keep(span));
                next
            }
        };
        if number == next {
            let date = played.date().map(str::to_owned).zip(day.cloned());
            self.meetings.push(Meeting { teams, date, fixtures: Vec::new() });
        }
        Some((number, Flip(self.meetings[number].teams != teams)))
    }

    fn note_undated(&mut self, teams: [usize; 2], here: Sighting) {
        let Some(first) = self.undated.get(&teams) else {
            self.undated.insert(teams, here.place());
            return;
        };
        let message = format!("these teams also meet in {first}; with no date, that is two nights");
        let warning = Diagnostic::new(&UNDATED_NIGHT, here.span, message)
            .with_help("give each sheet a `date`; sheets with the same one are one night");
        self.warnings.push((here, warning));
    }

    /// The numbers of a night's matches.
    pub(super) fn fixtures(&mut self, night: usize) -> &mut Vec<usize> {
        &mut self.meetings[night].fixtures
    }

    /// In the order of their dates. Those with no full date come last, as first seen.
    pub(super) fn all<'s>(&'s self, fixtures: &[Fixture]) -> Vec<Night<'s>> {
        let played = |&number: &usize| {
            let (_, flip) = fixtures[number].night.unwrap_or_default();
            NightMatch { number, flip, score: fixtures[number].score().map(|score| score.flipped(flip)) }
        };
        let night = |meeting: &'s Meeting| {
            let teams = meeting.teams.map(|team| self.teams.name(team));
            Night::new(teams, meeting.date.as_ref(), meeting.fixtures.iter().map(played).collect())
        };
        let mut nights: Vec<_> =
            self.meetings.iter().filter(|it| !it.fixtures.is_empty()).map(night).collect();
        nights.sort_by_key(|night| (night.order().is_none(), night.order()));
        nights
    }

    pub(super) fn warnings(&self) -> impl Iterator<Item = Warning<'_>> {
        let undated = self.warnings.iter().map(|(place, diagnostic)| place.warning(diagnostic.clone()));
        undated.chain(self.teams.warnings())
    }
}
