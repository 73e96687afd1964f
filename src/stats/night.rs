//! How a team night went.

use super::day::Day;
use super::fixture::{Flip, Score};

/// Each pair of things is in the order of its `teams`.
pub(crate) struct Night<'s> {
    pub(crate) teams: [&'s str; 2],
    /// As it is written, and as it is understood.
    date: Option<&'s (String, Day)>,
    pub(crate) fixtures: Vec<NightMatch>,
    pub(crate) matches: [i64; 2],
    pub(crate) legs: [i64; 2],
    /// How many of its matches have no result, because of errors.
    pub(crate) in_doubt: usize,
}

pub(crate) struct NightMatch {
    /// Which of the season's matches it is.
    pub(crate) number: usize,
    /// How its sides lie against the teams.
    pub(crate) flip: Flip,
    pub(crate) score: Option<Score>,
}

impl<'s> Night<'s> {
    pub(super) fn new(
        teams: [&'s str; 2],
        date: Option<&'s (String, Day)>,
        fixtures: Vec<NightMatch>,
    ) -> Self {
        let scores = || fixtures.iter().filter_map(|played| played.score);
        let matches = [0, 1].map(|side| scores().filter(|score| score.winner == Some(side)).count() as i64);
        let legs = [0, 1].map(|side| scores().map(|score| score.legs[side]).sum());
        let in_doubt = fixtures.len() - scores().count();
        Self { teams, date, fixtures, matches, legs, in_doubt }
    }

    /// Whether it has the same winner however its matches with errors went.
    pub(crate) fn is_decided(&self) -> bool {
        self.in_doubt == 0 || (self.in_doubt as u64) < self.matches[0].abs_diff(self.matches[1])
    }

    pub(crate) fn written_date(&self) -> Option<&'s str> {
        Some(&self.date?.0)
    }

    /// `12 November 2026`, if all of that is certain.
    pub(crate) fn full_date(&self) -> Option<String> {
        self.date?.1.in_full()
    }

    pub(super) fn order(&self) -> Option<[u32; 3]> {
        self.date?.1.order()
    }

    pub(crate) fn is_same_day(&self, other: &Self) -> bool {
        (self.order().is_some() && self.order() == other.order())
            || self.written_date() == other.written_date()
    }
}
