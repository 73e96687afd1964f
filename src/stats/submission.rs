//! What one sheet says of one night: its matches, its score, or both.

use std::sync::Arc;

use super::calendar::When;
use super::fingerprint;
use super::names::Names;
use super::occurrence::Occurrence;
use super::played::Played;
use super::roster::{Entrant, Roster};
use super::score::{Flip, Score};
use super::teams::Team;
use crate::formats::card::Rows;
use crate::text::{fold, team_key};

/// Lists of this many matches are not likely to have the same scores, in the same order, by chance.
pub(super) const TELLING_MATCHES: usize = 5;

/// A result, with what the season shows of it.
pub(super) struct SeasonResult<'s> {
    /// Its place among the season's darts results.
    pub(super) number: usize,
    pub(super) played: &'s Played,
    pub(super) when: Option<Arc<When>>,
    /// The names under which each side's players are counted. Sides that are teams have none.
    pub(super) players: Vec<Vec<&'s str>>,
    /// How its sides lie against its submission's teams.
    pub(super) flip: Flip,
}

impl<'s> SeasonResult<'s> {
    pub(super) fn new(
        number: usize,
        played: &'s Played,
        when: Option<Arc<When>>,
        names: Option<&'s Names>,
    ) -> Self {
        let written = played.sides.iter().flat_map(|side| side.players()).map(String::as_str);
        let mut counted = names.map(|names| names.players(written)).unwrap_or_default().into_iter();
        let players =
            played.sides.iter().map(|side| counted.by_ref().take(side.players().len()).collect()).collect();
        Self { number, played, when, players, flip: Flip(false) }
    }

    pub(super) fn is_between_teams(&self) -> bool {
        self.players[0].is_empty()
    }

    /// A hash of each side's players, in whatever order they are named.
    pub(super) fn line_up(&self) -> [u64; 2] {
        [0, 1].map(|side| {
            self.players[side].iter().map(|name| fingerprint(fold(name))).fold(0, u64::wrapping_add)
        })
    }

    /// The score, in the order of its submission's teams.
    pub(super) fn score(&self) -> Option<Score> {
        Some(self.played.score?.flipped(self.flip))
    }
}

/// A night's score as it is written, in the order of its submission's teams.
#[derive(Clone, Copy)]
pub(super) struct Total<'s> {
    /// `None` if it has an error.
    pub(super) score: Option<Score>,
    pub(super) here: &'s Occurrence,
}

/// A run of results from one sheet, under one naming of two teams or none.
pub(super) struct Submission<'s> {
    pub(super) here: &'s Occurrence,
    /// The teams' numbers.
    pub(super) teams: Option<[usize; 2]>,
    pub(super) when: Option<Arc<When>>,
    pub(super) matches: Vec<SeasonResult<'s>>,
    pub(super) rows: Rows,
    pub(super) total: Option<Total<'s>>,
}

/// Sorts a season's results into submissions.
pub(super) struct Sorter<'s, 't> {
    pub(super) names: &'s Names,
    pub(super) teams: &'t mut Roster<Team>,
    pub(super) submissions: Vec<Submission<'s>>,
}

impl<'s> Sorter<'s, '_> {
    pub(super) fn sort(mut self, entries: impl Iterator<Item = SeasonResult<'s>>) -> Vec<Submission<'s>> {
        let mut run: Vec<SeasonResult<'s>> = Vec::new();
        for entry in entries {
            if run.last().is_some_and(|last| !is_same_run(last, &entry)) {
                self.add_run(std::mem::take(&mut run));
            }
            run.push(entry);
        }
        self.add_run(run);
        self.submissions
    }

    fn add_run(&mut self, run: Vec<SeasonResult<'s>>) {
        let Some(first) = run.first().map(|entry| entry.played) else { return };
        let heading = first.heading.as_deref();
        let when = heading.and_then(|_| run.iter().find_map(|entry| entry.when.clone()));
        let key = |name: &str| team_key(self.names.team(name));
        let own_teams = heading.map(|heading| heading.teams.each_ref().map(|team| key(team)));
        let listed = run.iter().filter(|entry| !entry.is_between_teams()).count() as i64;

        let rows = run.last().map_or(Rows::Unchecked, |entry| entry.played.rows);
        let (mut matches, mut total, mut scores) = (Vec::new(), None, Vec::new());
        for mut entry in run {
            entry.when = entry.when.or_else(|| when.clone());
            if !entry.is_between_teams() {
                matches.push(entry);
                continue;
            }
            let (played, sides) = (entry.played, entry.played.names().map(key));
            let flip =
                [Flip(false), Flip(true)].into_iter().find(|flip| Some(flip.of(sides.clone())) == own_teams);
            entry.flip = flip.unwrap_or_default();
            // The reader takes out a night's total itself, unless only the names file shows it to be one.
            let could_be_total =
                played.score.is_some_and(|score| score.figures().iter().sum::<i64>() >= listed);
            match flip {
                Some(_) if !played.is_result_only => matches.push(entry),
                Some(_) if listed > 1 && could_be_total && !played.is_between_teams && total.is_none() => {
                    total = Some(Total { score: entry.score(), here: &played.here });
                }
                Some(_) if listed > 0 => matches.push(entry),
                _ => scores.push(entry),
            }
        }
        if !matches.is_empty() {
            let here = heading.map_or(&first.here, |heading| &heading.here);
            let teams =
                heading.map(|heading| self.meet(heading.teams.each_ref().map(|team| team.as_str()), here));
            self.submissions.push(Submission { here, teams, when, matches, rows, total });
        }
        scores.into_iter().for_each(|entry| self.add_team_result(entry));
    }

    /// A bare result between two teams is a whole night. A card between them is one match of a night.
    fn add_team_result(&mut self, mut entry: SeasonResult<'s>) {
        entry.flip = Flip(false);
        let Played { here, score, is_result_only, .. } = entry.played;
        let (teams, when) = (Some(self.meet(entry.played.names(), here)), entry.when.clone());
        let total = is_result_only.then_some(Total { score: *score, here });
        let matches = if *is_result_only { Vec::new() } else { vec![entry] };
        self.submissions.push(Submission { here, teams, when, matches, rows: Rows::Unchecked, total });
    }

    fn meet(&mut self, teams: [&str; 2], at: &Occurrence) -> [usize; 2] {
        let numbers = self.teams.meet(&teams.map(|team| Entrant::new(self.names.team(team), at)));
        [numbers[0], numbers[1]]
    }
}

fn is_same_run(last: &SeasonResult<'_>, next: &SeasonResult<'_>) -> bool {
    match (last.played.heading.as_deref(), next.played.heading.as_deref()) {
        (None, None) => last.played.here.sheet() == next.played.here.sheet(),
        (Some(one), Some(other)) => {
            std::ptr::eq(one, other)
                && last.when.as_ref().zip(next.when.as_ref()).is_none_or(|(a, b)| a.day == b.day)
        }
        _ => false,
    }
}

/// What some matches add up to for each team.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub(super) matches: [i64; 2],
    pub(super) legs: [i64; 2],
    sets_or_legs: [i64; 2],
}

impl Tally {
    pub(super) fn of(scores: impl Iterator<Item = Score>) -> Self {
        scores.fold(Self::default(), |sum, score| Self {
            matches: [0, 1].map(|side| sum.matches[side] + i64::from(score.winner == Some(side))),
            legs: [0, 1].map(|side| sum.legs[side] + score.legs[side]),
            sets_or_legs: [0, 1].map(|side| sum.sets_or_legs[side] + score.figures()[side]),
        })
    }

    /// A league may give a night's score in matches, legs or sets.
    pub(super) fn gives(self, total: Score) -> bool {
        [self.matches, self.legs, self.sets_or_legs].contains(&total.figures())
    }
}

/// A submission's result, with its teams in the order of their numbers, for comparing it with another.
pub(super) enum Summary {
    Total(Option<Score>),
    Matches {
        tally: Tally,
        /// A hash of the players and scores, in any order.
        results: u64,
        /// A hash of the scores in order, if there are [`TELLING_MATCHES`].
        scores: Option<u64>,
    },
}

impl Summary {
    pub(super) fn of(submission: &Submission<'_>, flip: Flip) -> Self {
        let Submission { matches, total, .. } = submission;
        if let (Some(total), []) = (total, &matches[..]) {
            return Self::Total(total.score.map(|score| score.flipped(flip)));
        }
        let score = |entry: &SeasonResult<'_>| entry.score().map(|score| score.flipped(flip));
        let result =
            |entry: &SeasonResult<'_>| fingerprint((flip.then(entry.flip).of(entry.line_up()), score(entry)));
        Self::Matches {
            tally: Tally::of(matches.iter().filter_map(score)),
            results: matches.iter().map(result).fold(0, u64::wrapping_add),
            scores: (matches.len() >= TELLING_MATCHES)
                .then(|| fingerprint(matches.iter().map(score).collect::<Vec<_>>())),
        }
    }

    pub(super) fn agrees_with(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Total(one), Self::Total(other)) => one.is_some() && one == other,
            (Self::Total(total), Self::Matches { tally, .. })
            | (Self::Matches { tally, .. }, Self::Total(total)) => {
                total.is_some_and(|total| tally.gives(total))
            }
            (
                Self::Matches { results, scores, .. },
                Self::Matches { results: others, scores: other_scores, .. },
            ) => results == others || (scores.is_some() && scores == other_scores),
        }
    }

    pub(super) fn has_matches(&self) -> bool {
        matches!(self, Self::Matches { .. })
    }

    /// Whether it is too long a list to agree with another by chance.
    pub(super) fn is_telling(&self) -> bool {
        matches!(self, Self::Matches { scores: Some(_), .. })
    }
}
