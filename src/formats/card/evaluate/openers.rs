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

    /// Notes each leg that was opened out of turn. If all keep to one order they are one finding, and
    /// none unless a heading named the other.
    pub(super) fn close(self, faults: &mut Faults) {
        let is_steady = self.shown.windows(2).all(|pair| pair[0].2 == pair[1].2);
        let (due, most) = match self.named {
            None if is_steady => return,
            named => (named.unwrap_or(false), if is_steady { 1 } else { usize::MAX }),
        };
        let out_of_turn = self.shown.into_iter().filter(|&(.., is_reversed)| is_reversed != due);
        for (heading, opener, _) in out_of_turn.take(most) {
            faults.add(heading, opener);
        }
    }
}
