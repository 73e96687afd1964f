//! Whose turn it is, and whose play was the last.

use super::recorded::{Action, RecordedMove};
use crate::text::Span;

/// The default knows nothing, so anyone may move.
#[derive(Default)]
pub(super) struct Order {
    /// Who had the last turn, and what shows it.
    last_turn: Option<(usize, Span)>,
    /// The last turn, if it was a play that could still be withdrawn.
    pub(super) last_play: Option<LastPlay>,
    /// Who made the last play, if the others have only passed since.
    last_to_play: Option<usize>,
    /// How many turns in a row, up to the last, have left no tiles.
    pub(super) scoreless_turns: usize,
}

#[derive(Clone, Copy)]
pub(super) struct LastPlay {
    pub(super) seat: usize,
    pub(super) turn: usize,
    /// What was known of the board before it.
    pub(super) board_lost_at: Option<usize>,
}

impl Order {
    pub(super) fn is_known(&self) -> bool {
        self.last_turn.is_some()
    }

    /// Whose turn it is, and where the turn before shows that.
    pub(super) fn due(&self, players: usize) -> Option<(usize, Span)> {
        self.last_turn.map(|(seat, who)| ((seat + 1) % players, who))
    }

    pub(super) fn take_turn(&mut self, entry: &RecordedMove<'_>, turn: usize, board_lost_at: Option<usize>) {
        let is_play = matches!(entry.action, Action::Play(_) | Action::Unlocated(_));
        self.last_turn = Some((entry.seat, entry.who));
        self.scoreless_turns = if is_play { 0 } else { self.scoreless_turns + 1 };
        self.last_play = is_play.then_some(LastPlay { seat: entry.seat, turn, board_lost_at });
        self.last_to_play = match entry.action {
            Action::Pass => self.last_to_play.filter(|&seat| seat != entry.seat),
            _ => is_play.then_some(entry.seat),
        };
    }

    /// The play that `seat` may take back.
    pub(super) fn withdraw(&mut self, seat: usize) -> Option<LastPlay> {
        self.last_to_play = None;
        self.last_play.take().filter(|last| last.seat == seat)
    }

    /// A failed challenge of the last play is written as a pass, which may follow it once the bag is empty.
    pub(super) fn may_go_out(&self, seat: usize, is_bag_empty: bool) -> bool {
        !self.is_known() || (self.last_to_play == Some(seat) && (self.last_play.is_some() || is_bag_empty))
    }
}
