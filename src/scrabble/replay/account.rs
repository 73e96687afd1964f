//! A player's figures, written and true.

use super::fault::{FaultKind, Log, Reckoning, WrongFigure};
use super::recorded::RecordedMove;
use crate::text::{Fragment, Span};
use crate::toolkit::ledger::{Change, Ledger};

/// What is known of an entry's score.
pub(super) enum Score {
    /// There is no way to check it.
    AsWritten,
    /// It is no slip, though the totals may have added either figure.
    Sound(Change),
    Wrong {
        computed: i64,
        reckoning: Reckoning,
    },
}

impl Score {
    /// `reckoning` is called if the entry's score is not `computed`.
    pub(super) fn checked(
        entry: &RecordedMove<'_>,
        computed: i64,
        reckoning: impl FnOnce() -> Reckoning,
    ) -> Self {
        match entry.score {
            Some(written) if written.value != computed => Self::Wrong { computed, reckoning: reckoning() },
            _ => Self::Sound(Change { written: computed, computed }),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Account {
    pub(super) ledger: Ledger,
    last_total: Option<Span>,
    /// The fault that the totals have been wrong since.
    last_slip: Option<usize>,
}

impl Account {
    pub(super) fn lose_track(&mut self) {
        self.ledger.lose_track();
        self.last_slip = None;
    }

    /// Enters the figures, and returns the true score.
    pub(super) fn post(&mut self, entry: &RecordedMove<'_>, score: Score, log: &mut Log<'_>) -> i64 {
        let written = entry.score.map_or(0, |score| score.value);
        let change = match score {
            Score::Sound(change) => change,
            Score::AsWritten => {
                if entry.score.is_none() {
                    self.lose_track();
                }
                Change { written, computed: written }
            }
            Score::Wrong { computed, reckoning } => {
                let span = entry.score.map_or(entry.what, |score| score.span);
                self.slip(entry.text(span), Change { written, computed }, reckoning, log);
                Change { written, computed }
            }
        };
        let wrong_total = self.ledger.post(change, entry.total.map(|total| total.value));
        let Some(total) = entry.total else { return change.computed };
        if let Some(wrong) = wrong_total {
            let reckoning = Reckoning::Total { before: wrong.before, last: self.last_total };
            self.slip(
                entry.text(total.span),
                Change { written: wrong.written, computed: wrong.expected },
                reckoning,
                log,
            );
        }
        if total.value != self.ledger.computed()
            && let Some(slip) = self.last_slip
            && let FaultKind::WrongFigure(slip) = &mut log.faults[slip].kind
        {
            slip.totals.push((total.span, self.ledger.computed()));
        }
        self.last_total = Some(total.span);
        change.computed
    }

    fn slip(
        &mut self,
        text: Fragment<'_>,
        Change { written, computed }: Change,
        reckoning: Reckoning,
        log: &mut Log<'_>,
    ) {
        self.last_slip = Some(log.faults.len());
        let has_sign = text.as_str().starts_with(['+', '-']);
        let figure = WrongFigure { written, computed, has_sign, reckoning, totals: Vec::new() };
        log.push(text.span(), FaultKind::WrongFigure(Box::new(figure)));
    }
}
