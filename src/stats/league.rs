//! From a season's darts results to its players' records and its team nights.

use super::darts::{DartsRecord, Stream};
use super::fixture::Fixture;
use super::line_ups::LineUps;
use super::matches::Matches;
use super::night::{self, Night};
use super::occurrence::Finding;
use super::played::Played;
use super::roster::Roster;
use super::sides::{self, Sides};
use super::submission::{SeasonResult, Sorter, Submission};
use super::{Settings, calendar, meetings, misnamed};

#[derive(Default)]
pub(super) struct League {
    pub(super) roster: Roster<DartsRecord>,
    /// In the order of their dates. Those with none come last, as first seen.
    pub(super) nights: Vec<Night>,
    /// For each result, whether it is the fullest copy of a match that is in no night.
    pub(super) stands_alone: Vec<bool>,
    /// How many legs no sheet has without an error.
    pub(super) faulty_legs: usize,
    /// How many matches have no visits, and no result without an error.
    pub(super) faulty_results: usize,
    /// Whether some results' sides may be teams or players, for all that the season shows.
    pub(super) has_unknown_sides: bool,
    pub(super) warnings: Vec<Finding>,
}

impl League {
    pub(super) fn new(results: &[Played], streams: &[Stream], settings: &Settings) -> Self {
        let (mut league, mut teams, names) = (Self::default(), Roster::default(), &settings.names);
        let days = calendar::settle(results.iter().map(Played::mention));
        let sides = sides::classify(results, names);
        league.has_unknown_sides = sides.contains(&Sides::Unknown);
        let entries = results.iter().zip(days).enumerate().map(|(number, (played, when))| {
            let are_teams = sides[number] == Sides::Teams
                || (sides[number] == Sides::Unknown && settings.are_sides_teams);
            SeasonResult::new(number, played, when, (!are_teams).then_some(names))
        });
        let mut submissions = Sorter { names, teams: &mut teams, submissions: Vec::new() }.sort(entries);
        let meetings = meetings::find(&mut submissions, &mut league.warnings);

        let (mut night_of, mut misnamings) = (vec![None; submissions.len()], Vec::new());
        for (night, meeting) in meetings.iter().enumerate() {
            meeting.submissions.iter().for_each(|&number| night_of[number] = Some(night));
            misnamings.extend(rename_copies(&mut submissions, &meeting.submissions));
        }
        let mut matches =
            Matches::new(names, &teams, &mut league.roster, &mut league.warnings, meetings.len());
        for (number, submission) in submissions.iter().enumerate() {
            matches.add(submission, number, night_of[number]);
        }
        let (fixtures, by_night) = matches.finish();
        league.warnings.append(&mut misnamings);
        streams.iter().for_each(|stream| stream.credit(&mut league.roster, names));

        for (meeting, numbers) in meetings.iter().zip(by_night) {
            let sent: Vec<&Submission<'_>> =
                meeting.submissions.iter().map(|&number| &submissions[number]).collect();
            let played: Vec<&Fixture<'_>> = numbers.iter().map(|&number| &fixtures[number]).collect();
            // A sheet that misspells a team has given all of its matches to the night that it is a copy of.
            if !played.is_empty() || sent.iter().any(|submission| submission.matches.is_empty()) {
                let names = meeting.teams.map(|team| teams.name(team));
                league.nights.push(Night::new(meeting, names, &sent, &played, &mut league.warnings));
            }
        }
        league.nights.sort_by(|one, other| {
            (one.day().is_none(), one.day()).cmp(&(other.day().is_none(), other.day()))
        });

        league.stands_alone = results.iter().map(|played| played.sides.len() > 2).collect();
        let unpaired_legs =
            results.iter().filter(|played| played.sides.len() > 2).flat_map(|played| &played.legs);
        league.faulty_legs = unpaired_legs.filter(|leg| !leg.is_sound).count();
        for fixture in &fixtures {
            league.stands_alone[fixture.fullest.0] = fixture.night.is_none();
            league.faulty_legs += fixture.faulty_legs();
            league.faulty_results += usize::from(!fixture.has_visits() && fixture.score().is_none());
        }
        league.warnings.extend(night::misnamed_opponents(&league.nights));
        let line_ups = LineUps::of(&fixtures);
        league.warnings.extend(line_ups.swapped_teams(&league.roster, &teams));
        league.warnings.extend(line_ups.shared_names(&meetings, &league.roster, &teams));
        league.warnings.extend(teams.take_warnings().into_iter().chain(league.roster.take_warnings()));
        league
    }
}

/// Gives a night's submissions the players' names of its longest list of matches, or the first such.
fn rename_copies(submissions: &mut [Submission<'_>], numbers: &[usize]) -> Vec<Finding> {
    let Some(&original) = numbers.iter().rev().max_by_key(|&&number| submissions[number].matches.len())
    else {
        return Vec::new();
    };
    let rename = |&number: &usize| {
        let [copy, original] = submissions.get_disjoint_mut([number, original]).ok()?;
        misnamed::rename(copy, original)
    };
    numbers.iter().filter_map(rename).collect()
}
