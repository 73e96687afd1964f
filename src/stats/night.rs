//! How a team night went, by its matches and by any score that was written for it.

use std::collections::HashMap;
use std::sync::Arc;

use super::ResultId;
use super::calendar::{Day, When};
use super::fixture::Fixture;
use super::meetings::Meeting;
use super::names::Spellings;
use super::occurrence::{Finding, Occurrence};
use super::repeats::{COPIES_DIFFER, POSSIBLE_COPY, REPEATED_MATCH};
use super::score::{Flip, Score};
use super::submission::{Submission, Tally};
use crate::diagnostic::quote;
use crate::formats::card::Rows;

/// Each pair of things is in the order of its `teams`.
pub(crate) struct Night {
    pub(crate) teams: [String; 2],
    pub(super) when: Option<Arc<When>>,
    here: Occurrence,
    pub(crate) fixtures: Vec<NightMatch>,
    /// The matches that each team won, or else the written score.
    pub(crate) score: Score,
    /// `None` if it is counted by a written score.
    pub(crate) legs: Option<[i64; 2]>,
    /// How many of its matches have no result, because of errors.
    pub(crate) in_doubt: usize,
    /// Whether the league table counts it.
    pub(crate) is_decided: bool,
}

pub(crate) struct NightMatch {
    /// The result that tells most of it.
    pub(crate) result: ResultId,
    /// How that result's sides lie against the teams.
    pub(crate) flip: Flip,
    pub(crate) score: Option<Score>,
}

impl Night {
    pub(super) fn new(
        meeting: &Meeting<'_>,
        teams: [&str; 2],
        submissions: &[&Submission<'_>],
        fixtures: &[&Fixture<'_>],
        warnings: &mut Vec<Finding>,
    ) -> Self {
        let in_night = |fixture: &&Fixture<'_>| {
            let flip = Flip(fixture.night.is_some_and(|night| night.teams != meeting.teams));
            let score = fixture.score().map(|score| score.flipped(flip));
            NightMatch {
                result: ResultId::Darts(fixture.fullest.0),
                flip: fixture.fullest.1.then(flip),
                score,
            }
        };
        let matches: Vec<NightMatch> = fixtures.iter().map(in_night).collect();
        let tally = Tally::of(matches.iter().filter_map(|played| played.score));
        let in_doubt = matches.iter().filter(|played| played.score.is_none()).count();
        // Another sheet may have the match that one has lost.
        let has_gap = submissions
            .iter()
            .any(|sheet| sheet.rows == Rows::Missing && sheet.matches.len() >= matches.len())
            && !submissions
                .iter()
                .any(|sheet| sheet.rows == Rows::Whole && sheet.matches.len() == matches.len());
        let mut night = Self {
            teams: teams.map(str::to_owned),
            when: meeting.when.clone(),
            here: meeting.here.clone(),
            score: Score::from_figures(tally.matches),
            legs: Some(tally.legs),
            in_doubt,
            // It must have the same winner however its matches with errors went.
            is_decided: !matches.is_empty()
                && !has_gap
                && (in_doubt == 0 || (in_doubt as u64) < tally.matches[0].abs_diff(tally.matches[1])),
            fixtures: matches,
        };
        let mut totals: Vec<Total<'_>> = submissions.iter().filter_map(|it| Total::of(it, meeting)).collect();
        let fullest = totals
            .iter()
            .map(|total| total.score)
            .chain([night.score])
            .max_by_key(|score| score.figures().iter().sum::<i64>());
        totals.retain(|total| {
            !fullest.is_some_and(|whole| total.score != whole && total.score.is_winner_of(whole))
        });
        let has_errors = has_gap || in_doubt > 0;
        let is_whole = submissions.iter().any(|sheet| sheet.rows == Rows::Whole) && !has_errors;
        let listed = Listed { tally, has_errors, is_whole, fixtures };
        night.weigh(&totals, &listed, warnings);
        night
    }

    pub(super) fn day(&self) -> Option<&Day> {
        Some(&self.when.as_ref()?.day)
    }

    pub(crate) fn is_same_day(&self, other: &Self) -> bool {
        self.day() == other.day()
    }

    /// The date to show for nights of one day: in full, if any sheet leaves no doubt of it.
    pub(crate) fn date_of(nights: &[Self]) -> Option<&str> {
        let dates = nights.iter().filter_map(|night| night.when.as_deref());
        Some(&dates.min_by_key(|when| when.rival.is_some())?.shown)
    }

    /// Sets the written scores against the matches, and against each other.
    fn weigh(&mut self, totals: &[Total<'_>], listed: &Listed<'_>, warnings: &mut Vec<Finding>) {
        let Listed { tally, has_errors, is_whole, fixtures } = *listed;
        let is_borne_out =
            |total: &&Total<'_>| !fixtures.is_empty() && !has_errors && tally.gives(total.score);
        let Some(believed) = totals.iter().find(is_borne_out).or(totals.first()) else { return };
        let is_settled = is_borne_out(&believed);
        let names = self.teams.each_ref().map(String::as_str);
        let has_more_matches =
            !is_whole && (0..2).all(|side| tally.matches[side] <= believed.score.figures()[side]);
        let differ = |total: &Total<'_>, other: String, counted: &str| {
            let message = format!(
                "this night is {} here but {other}, and {counted} counted",
                total.score.between(names)
            );
            total.here.warn(
                &COPIES_DIFFER,
                message,
                "correct whichever is wrong; if the teams met twice, give each night its own date",
            )
        };

        for total in totals.iter().filter(|total| !std::ptr::eq(*total, believed)) {
            if total.score != believed.score && !is_borne_out(&total) {
                let other = format!("{} in {}", believed.score.between(names), believed.here);
                warnings.push(differ(
                    total,
                    other,
                    if is_settled || has_more_matches { "that one is" } else { "its matches are" },
                ));
            } else if total.is_alone && believed.is_alone {
                let message = format!("this night is also in {}, and is counted once", believed.here);
                warnings.push(total.here.warn(
                    &REPEATED_MATCH,
                    message,
                    "the teams and the score are the same; if it is another night, correct its date",
                ));
            }
        }
        if is_settled {
            return;
        }
        // It is usual to send cards for only some of a night's matches, and errors are reported already.
        let is_explained = has_more_matches && (has_errors || fixtures.iter().all(|it| it.has_visits()));
        if let Some(first) = fixtures.first().filter(|_| !is_explained) {
            let other = format!("{} by the matches in {}", self.score.between(names), first.first.here);
            warnings.push(differ(
                believed,
                other,
                if has_more_matches { "this score is" } else { "those are" },
            ));
        }
        if has_more_matches {
            (self.score, self.legs, self.in_doubt, self.is_decided) = (believed.score, None, 0, true);
        }
    }
}

/// What the sheets of a night list of its matches.
struct Listed<'l> {
    fixtures: &'l [&'l Fixture<'l>],
    tally: Tally,
    has_errors: bool,
    /// Whether a sheet's own total shows that there are no more.
    is_whole: bool,
}

/// A warning for each night on which a team has the same score as on another sheet of that day, against a
/// team of another name.
pub(super) fn misnamed_opponents(nights: &[Night]) -> Vec<Finding> {
    let (mut first_of_day, mut warnings) = (HashMap::new(), Vec::new());
    for night in nights.iter().filter(|night| night.is_decided && night.day().is_some()) {
        for flip in [Flip(false), Flip(true)] {
            let [team, opponent] = flip.of(night.teams.each_ref().map(String::as_str));
            let key = (team, night.day(), night.score.flipped(flip));
            let (there, other) = *first_of_day.entry(key).or_insert((&night.here, opponent));
            if there.sheet() != night.here.sheet() {
                let line = Spellings::of([other, opponent]);
                let [team, opponent, other] = [team, opponent, other].map(quote);
                let message = format!(
                    "{team} has the same score on the same day against {opponent} here and against {other} in \
                     {there}; both nights are counted"
                );
                let help = "if those are one team, add this line to a file for `--names`:";
                warnings.push(night.here.warn(&POSSIBLE_COPY, message, help).with_spellings(vec![line]));
            }
        }
    }
    warnings
}

/// A written score that has no error, in the order of the night's teams.
struct Total<'s> {
    score: Score,
    here: &'s Occurrence,
    /// Whether its sheet lists no matches with it.
    is_alone: bool,
}

impl<'s> Total<'s> {
    fn of(submission: &Submission<'s>, meeting: &Meeting<'_>) -> Option<Self> {
        let total = submission.total?;
        let score = total.score?.flipped(Flip(submission.teams != Some(meeting.teams)));
        Some(Self { score, here: total.here, is_alone: submission.matches.is_empty() })
    }
}
