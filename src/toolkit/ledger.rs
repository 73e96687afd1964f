//! A running total as written and as it should be, kept so that one slip is one finding.
//!
//! After a slip, the next line may go on from the written figure or from the true one. The ledger
//! holds both until a line shows which.

/// What a line adds to a total. Darts count down, so theirs are negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Change {
    pub(crate) written: i64,
    pub(crate) computed: i64,
}

/// A written total that follows from nothing before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WrongTotal {
    pub(crate) written: i64,
    /// The total that the line should have built on.
    pub(crate) before: i64,
    pub(crate) expected: i64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ledger {
    /// The sum of the true changes.
    computed: i64,
    /// The last written total, with any written changes since.
    recorded: i64,
    /// The total that the next line should build on.
    balance: i64,
    /// Another that it may build on without a new slip: the other side of the last one.
    rival: i64,
    /// Whether a line may be missing, so that the next written total has to be believed.
    is_adrift: bool,
}

impl Ledger {
    pub(crate) fn new(opening: i64) -> Self {
        Self { computed: opening, recorded: opening, balance: opening, rival: opening, is_adrift: false }
    }

    pub(crate) fn computed(&self) -> i64 {
        self.computed
    }

    pub(crate) fn recorded(&self) -> i64 {
        self.recorded
    }

    /// The total that the next line should build on, if that is known.
    pub(crate) fn balance(&self) -> Option<i64> {
        (!self.is_adrift).then_some(self.balance)
    }

    /// Whether a line that builds on `total` follows on. `None` if there is no telling.
    pub(crate) fn leads_to(&self, total: i64) -> Option<bool> {
        (!self.is_adrift).then(|| [self.balance, self.rival].contains(&total))
    }

    /// Lets the next line build on `total` too.
    pub(crate) fn allow(&mut self, total: i64) {
        self.rival = total;
    }

    pub(crate) fn lose_track(&mut self) {
        self.is_adrift = true;
    }

    /// Enters a line, and checks its `total` if it has one.
    pub(crate) fn post(
        &mut self,
        Change { written, computed }: Change,
        total: Option<i64>,
    ) -> Option<WrongTotal> {
        let (before, rival) = (self.balance, self.rival);
        self.computed += computed;
        self.recorded = total.unwrap_or(self.recorded + written);
        (self.balance, self.rival) = (before + written, rival + computed);

        let total = total?;
        let base = [before, rival].into_iter().find(|base| [written, computed].contains(&(total - base)));
        if self.is_adrift {
            *self = Self::new(total);
        } else if let Some(base) = base {
            let other_change = written + computed - (total - base);
            (self.balance, self.rival) = (total, base + other_change);
        } else if total == self.computed {
            (self.balance, self.rival) = (total, total);
        } else {
            (self.balance, self.rival) = (before + computed, total);
            return Some(WrongTotal { written: total, before, expected: before + computed });
        }
        None
    }
}
