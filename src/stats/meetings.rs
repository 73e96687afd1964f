//! Finding which submissions are of one night: those with the same teams and the same day.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::calendar::{Day, When};
use super::occurrence::{Finding, Occurrence};
use super::repeats::{POSSIBLE_COPY, REPEATED_MATCH, WEEK};
use super::score::Flip;
use super::submission::{Submission, Summary};
use crate::diagnostic::{Code, quote};

/// Two teams meet a few times a season. To keep time linear, a night is compared with at most this many
/// others of theirs.
const MOST_COMPARED: usize = 32;

/// If a team has this many opponents under one date of a sheet, that is the date of a tournament or of the list
/// itself, and the sheet's rows are not copies of each other.
const MANY_OPPONENTS: usize = 3;

pub(super) static UNDATED_NIGHT: Code =
    Code::warning("stats::undated-night", "a second sheet of the same two teams, with no date")
        .explained(
            "Sheets with the same teams and date are one night. A sheet with no date is taken for a copy if it \
             has the result of a dated night, or gives the score of a night whose matches another sheet lists. \
             Otherwise it counts as a night of its own, which is wrong if it is the other team's copy, or more \
             of the same night.",
        )
        .examples("teams: Swan, Bell\nCat 2-0 Dan\n", "teams: Swan, Bell\ndate: 19 March\nCat 2-0 Dan\n")
        .run_with("stats --teams - FILE", "teams: Swan, Bell\ndate: 12 March\nAnn 2-1 Bob\n");

pub(super) static AMBIGUOUS_DATE: Code =
    Code::warning("stats::ambiguous-date", "a date whose day and month could be swapped, where that matters")
        .explained(
            "`11/12/26` is read in the order that the season's other dates show, and day first if they show \
             none. This warning is given if they show none, and the same teams also met on the other day, so \
             that the order decides whether there was one night or two.",
        )
        .examples(
            "teams: Bell, Swan\ndate: 11/12/26\nDan 2-0 Cat\n",
            "teams: Bell, Swan\ndate: 11 Dec 2026\nDan 2-0 Cat\n",
        )
        .run_with("stats --teams - FILE", "teams: Swan, Bell\ndate: 2026-11-12\nAnn 2-1 Bob\n");

/// One night, and what its first submission says of it.
pub(super) struct Meeting<'s> {
    pub(super) teams: [usize; 2],
    pub(super) when: Option<Arc<When>>,
    /// The numbers of its submissions.
    pub(super) submissions: Vec<usize>,
    pub(super) here: &'s Occurrence,
    summary: Summary,
    /// The latest sheet to have it.
    sheet: usize,
}

#[derive(Default)]
struct Meetings<'s> {
    all: Vec<Meeting<'s>>,
    /// These two are by the teams' numbers, the lower first.
    by_day: HashMap<([usize; 2], Day), usize>,
    by_teams: HashMap<[usize; 2], Vec<usize>>,
    /// Each sheet and day on which a team has [`MANY_OPPONENTS`].
    crowded: HashSet<(usize, Day)>,
}

/// The nights of the submissions that have teams. One with no date gets its night's, if that has one.
pub(super) fn find<'s>(submissions: &mut [Submission<'s>], warnings: &mut Vec<Finding>) -> Vec<Meeting<'s>> {
    let mut meetings = Meetings::default();
    let all = submissions.iter().enumerate().filter_map(|(number, it)| Meeting::of(number, it));
    let (dated, undated): (Vec<_>, Vec<_>) = all.partition(|meeting| meeting.when.is_some());
    meetings.crowded = crowded_days(&dated);
    dated.into_iter().for_each(|meeting| meetings.add_dated(meeting, warnings));
    warnings.extend(meetings.all.iter().filter_map(|meeting| meetings.ambiguity(meeting)));
    undated.into_iter().for_each(|meeting| meetings.add_undated(meeting, warnings));

    for meeting in meetings.all.iter().filter(|meeting| meeting.when.is_some()) {
        for &number in &meeting.submissions {
            let undated = submissions[number].matches.iter_mut().filter(|entry| entry.when.is_none());
            undated.for_each(|entry| entry.when.clone_from(&meeting.when));
        }
    }
    meetings.all
}

fn crowded_days(meetings: &[Meeting<'_>]) -> HashSet<(usize, Day)> {
    let mut opponents: HashMap<(usize, &Day, usize), HashSet<usize>> = HashMap::new();
    for (meeting, when) in meetings.iter().filter_map(|meeting| Some((meeting, meeting.when.as_ref()?))) {
        for [team, opponent] in [meeting.teams, Flip(true).of(meeting.teams)] {
            opponents.entry((meeting.sheet, &when.day, team)).or_default().insert(opponent);
        }
    }
    let crowded = opponents.into_iter().filter(|(_, opponents)| opponents.len() >= MANY_OPPONENTS);
    crowded.map(|((sheet, day, _), _)| (sheet, day.clone())).collect()
}

impl<'s> Meeting<'s> {
    fn of(number: usize, submission: &Submission<'s>) -> Option<Self> {
        let (teams, here) = (submission.teams?, submission.here);
        let summary = Summary::of(submission, Flip(teams[0] > teams[1]));
        Some(Self {
            teams,
            when: submission.when.clone(),
            submissions: vec![number],
            here,
            summary,
            sheet: here.sheet(),
        })
    }

    fn pair(&self) -> [usize; 2] {
        Flip(self.teams[0] > self.teams[1]).of(self.teams)
    }

    fn absorb(&mut self, copy: Self) {
        self.submissions.extend(copy.submissions);
        self.sheet = copy.sheet;
    }

    /// Whether this night, which has no date, is the `other`. A score alone may recur in the return fixture,
    /// so it must have the same team first, unless the teams' home and away nights are `both_known`.
    fn is_copy_of(&self, other: &Self, both_known: bool) -> bool {
        let has_matches = [self, other].map(|night| night.summary.has_matches());
        (self.sheet != other.sheet || has_matches == [true; 2])
            && self.summary.agrees_with(&other.summary)
            && (self.teams == other.teams || has_matches == [true; 2] || both_known)
            && (other.when.is_some() || (has_matches[0] != has_matches[1] && other.submissions.len() == 1))
    }

    /// Whether this night, which has no date, could be the `other`. One list of scores may well have the same
    /// fixture twice, and a return fixture with another result is not in question.
    fn may_be(&self, other: &Self) -> bool {
        let (agrees, is_same_sheet) = (self.summary.agrees_with(&other.summary), self.sheet == other.sheet);
        match self.teams == other.teams {
            true => agrees || !is_same_sheet || (self.summary.has_matches() && other.when.is_none()),
            false => agrees && !is_same_sheet,
        }
    }

    /// Whether two nights of different dates have the same result, and may have been on one day.
    fn is_suspiciously_like(&self, other: &Self) -> bool {
        let Some((when, other_when)) = self.when.as_deref().zip(other.when.as_deref()) else { return false };
        let is_close = match (&when.day, &other_when.day) {
            (Day::Words(..), Day::Words(..)) => false,
            (Day::Date(_), Day::Date(_)) => when.days_from(other_when).is_some_and(|days| days < WEEK),
            _ if self.summary.has_matches() && other.summary.has_matches() => self.summary.is_telling(),
            _ => self.teams == other.teams,
        };
        is_close && self.summary.agrees_with(&other.summary)
    }
}

impl<'s> Meetings<'s> {
    /// The latest nights of the same two teams, with their numbers.
    fn others(&self, meeting: &Meeting<'_>) -> impl Iterator<Item = (usize, &Meeting<'s>)> {
        let numbers = self.by_teams.get(&meeting.pair()).into_iter().flatten().rev();
        numbers.take(MOST_COMPARED).map(|&number| (number, &self.all[number]))
    }

    fn push(&mut self, meeting: Meeting<'s>) {
        self.by_teams.entry(meeting.pair()).or_default().push(self.all.len());
        self.all.push(meeting);
    }

    fn add_dated(&mut self, meeting: Meeting<'s>, warnings: &mut Vec<Finding>) {
        let Some(when) = meeting.when.clone() else { return };
        let number = *self.by_day.entry((meeting.pair(), when.day.clone())).or_insert(self.all.len());
        if let Some(known) = self.all.get_mut(number) {
            let is_rematch = known.sheet == meeting.sheet
                && !meeting.summary.has_matches()
                && self.crowded.contains(&(meeting.sheet, when.day.clone()));
            return if is_rematch { self.push(meeting) } else { known.absorb(meeting) };
        }
        if let Some((_, other)) = self.others(&meeting).find(|(_, other)| meeting.is_suspiciously_like(other))
        {
            let [this, that] = [&meeting, other].map(|night| night.when.as_ref().map_or("", |it| &it.shown));
            let message = format!(
                "these teams have the same result on {} here and on {} in {}; both nights are counted",
                quote(this),
                quote(that),
                other.here
            );
            warnings.push(meeting.here.warn(
                &POSSIBLE_COPY,
                message,
                "if they are one night, give both sheets the same date",
            ));
        }
        self.push(meeting);
    }

    fn ambiguity(&self, meeting: &Meeting<'_>) -> Option<Finding> {
        let when = meeting.when.as_deref()?;
        let (Day::Date(date), Some(rival @ Day::Date(other_date))) = (&when.day, &when.rival) else {
            return None;
        };
        // Two dates that are both in doubt are read the same way, and so are two days either way.
        let other = &self.all[*self.by_day.get(&(meeting.pair(), rival.clone()))?];
        other.when.as_ref().filter(|when| when.rival.is_none())?;
        let message = format!(
            "{} is taken for {}, but may be {}, when these teams meet in {}",
            quote(&when.shown),
            date.day,
            other_date.day,
            other.here
        );
        Some(meeting.here.warn(
            &AMBIGUOUS_DATE,
            message,
            "two nights are counted; write the month as a word to settle it",
        ))
    }

    fn add_undated(&mut self, meeting: Meeting<'s>, warnings: &mut Vec<Finding>) {
        let both_known = self.others(&meeting).filter(|(_, other)| other.when.is_some()).count() > 1;
        let originals = self.others(&meeting).filter(|(_, other)| meeting.is_copy_of(other, both_known));
        let original =
            originals.min_by_key(|(_, other)| other.teams != meeting.teams).map(|(number, _)| number);
        if let Some(original) = original.map(|number| &mut self.all[number]) {
            // Copies of the same form get their warning when they are compared.
            if meeting.summary.has_matches() != original.summary.has_matches() {
                let message = format!(
                    "this night has no date, and is taken for the one in {}, which has the same result",
                    original.here
                );
                warnings.push(meeting.here.warn(
                    &REPEATED_MATCH,
                    message,
                    "if it is another night, give it a date",
                ));
            }
            return original.absorb(meeting);
        }
        if let Some((_, other)) = self.others(&meeting).filter(|(_, other)| meeting.may_be(other)).last() {
            let message =
                format!("these teams also meet in {}; with no date, that is two nights", other.here);
            let help = "give each sheet a `date`; sheets with the same one are one night";
            warnings.push(meeting.here.warn(&UNDATED_NIGHT, message, help));
        }
        self.push(meeting);
    }
}
