//! Whether the sides opened a match's legs by turns.

use crate::formats::card::fault::{Faults, OtherOpener};
use crate::text::Span;

/// The legs since a set began, or since a heading last named an opener. An order is reversed if it
/// is not the usual one, in which the first side opens odd legs.
#[derive(Default)]
pub(super) struct Openers {
    /// Whether that heading reversed the order.
    named: Option<bool>,
    /// Each leg whose rows show its opener, and whether that is the reversed order's.
    shown: Vec<(Span, OtherOpener, bool)>,
    /// Whether the last leg to name or show its opener had the reversed order.
    pub(super) is_reversed: bool,
}

impl Openers {
    pub(super) fn named(is_reversed: bool) -> Self {
        Self { named: Some(is_reversed), shown: Vec::new(), is_reversed }
    }

    pub(super) fn show(&mut self, heading: Span, opener: OtherOpener, is_reversed: bool) {
        self.shown.push((heading, opener, is_reversed));
        self.is_reversed = is_reversed;
    }

    /// Notes each leg that was opened out of turn. None was if all keep to the usual order, since a
    /// heading may name an opener for its own leg alone, or if all keep to the other and none is named.
    pub(super) fn close(self, faults: &mut Faults) {
        let all_are = |order: bool| self.shown.iter().all(|&(.., is_reversed)| is_reversed == order);
        if all_are(false) || (self.named.is_none() && all_are(true)) {
            return;
        }
        let due = self.named.unwrap_or(false);
        for (heading, opener, _) in self.shown.into_iter().filter(|&(.., is_reversed)| is_reversed != due) {
            faults.add(heading, opener);
        }
    }
}
