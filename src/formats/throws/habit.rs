//! Noticing a line of nine or eleven throws in a file that runs in tens.

use super::tree::{Game, PER_LINE};
use crate::text::Span;

/// How the sheet's lines have run so far.
#[derive(Debug, Default)]
pub(super) struct Habit {
    tens: usize,
    near_tens: usize,
    others: usize,
    /// Whether a `#` has shared a line with throws. If not, a `#` on its own line says nothing
    /// about how full the line before it should be.
    ends_inline: bool,
}

/// A line on which a dart may have been dropped or doubled.
#[derive(Clone, Copy, Debug)]
pub(super) struct OddLine {
    pub(super) span: Span,
    pub(super) index: usize,
    pub(super) length: usize,
    /// Whether it is worth a warning even though the game ends properly.
    pub(super) stands_out: bool,
}

impl Habit {
    /// Takes in a game's lines, and returns those that break the habit.
    #[inline]
    pub(super) fn observe(&mut self, game: &Game<'_>) -> Vec<OddLine> {
        let mut odd = Vec::new();
        let Some((last, earlier)) = game.lines.split_last() else { return odd };
        for (index, line) in game.lines.iter().enumerate() {
            let length = game.length_of(index);
            let is_last = index == earlier.len();
            if length == PER_LINE || (is_last && length < PER_LINE) {
                self.tens += usize::from(!is_last);
                continue;
            }
            let holds_last_throw = index + 1 == earlier.len() && last.throws == 0 && length < PER_LINE;
            let has_bare_end = last.span.len() < "#,".len();
            if line.is_flawed || !line.starts_line || game.is_numbered {
                continue;
            } else if length.abs_diff(PER_LINE) == 1 && !(holds_last_throw && has_bare_end) {
                let stands_out = self.ends_inline || !holds_last_throw;
                self.near_tens += usize::from(stands_out);
                odd.push(OddLine { span: line.span, index, length, stands_out });
            } else if !holds_last_throw {
                self.others += 1;
            }
        }
        self.ends_inline |= last.throws > 0 && game.end.is_some();
        if !odd.is_empty() {
            let runs_in_tens = self.tens >= self.near_tens.max(4 * self.others).max(1);
            let is_first_of_its_kind = self.others == 0 && self.near_tens <= 1;
            odd.retain_mut(|line| {
                line.stands_out &= runs_in_tens;
                runs_in_tens || is_first_of_its_kind
            });
        }
        odd
    }
}
