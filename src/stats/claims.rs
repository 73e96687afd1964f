//! Claims of 180s, which count as they stand but must not count twice.

use std::collections::HashMap;

use super::calendar::Day;

/// One player's 180s on one day, in the matches that some sheet gives without visits.
#[derive(Default)]
struct Tally {
    /// The claims on the first copies of those matches, on the second copies, and so on.
    by_copy: Vec<i64>,
    most_claimed: i64,
    /// Those that cards of the same matches show, which are counted with their visits.
    thrown: i64,
}

/// A claim may be for a whole night, so claims are compared by the day and not by the match.
#[derive(Default)]
pub(super) struct Claims(HashMap<(usize, Day), Tally>);

impl Claims {
    /// Notes a claim on the `copy`th copy of a match, from 0. Returns how many 180s it adds.
    pub(super) fn claim(&mut self, player: usize, day: &Day, copy: usize, maximums: i64) -> i64 {
        self.0.entry((player, day.clone())).or_default().change(|tally| {
            tally.by_copy.resize(tally.by_copy.len().max(copy + 1), 0);
            tally.by_copy[copy] += maximums;
            tally.most_claimed = tally.most_claimed.max(tally.by_copy[copy]);
        })
    }

    /// Notes a 180 among the visits of such a match. Returns -1 if it is counted already as a claim.
    pub(super) fn bear_out(&mut self, player: usize, day: &Day) -> i64 {
        self.0.entry((player, day.clone())).or_default().change(|tally| tally.thrown += 1)
    }
}

impl Tally {
    fn standing(&self) -> i64 {
        (self.most_claimed - self.thrown).max(0)
    }

    fn change(&mut self, how: impl FnOnce(&mut Self)) -> i64 {
        let before = self.standing();
        how(self);
        self.standing() - before
    }
}
