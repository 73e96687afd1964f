//! Choosing among a record's readings, or refusing to.

use std::cmp::Reverse;
use std::ops::AddAssign;

use crate::diagnostic::Choice;
use crate::text::Span;

/// A rival with another result must be this far behind. That is about two plausible scores, and less than
/// one equation that holds.
const MARGIN: i32 = 4;

/// Any sheet may have this many slips, and a long one has more. Beyond that, the reading is likelier to be wrong
/// than the writer.
const USUAL_SLIPS: usize = 2;
const CHECKS_PER_SLIP: usize = 3;
const TURNS_PER_SLIP: usize = 20;

/// How well a reading accounts for the figures. Its worth is roughly the log-odds of those figures under
/// this reading, against chance. So a reading that checks nothing gains little, though it finds no fault.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Fit {
    pub(crate) worth: i32,
    pub(crate) turns: usize,
    /// How many equations hold.
    pub(crate) checks: usize,
    /// How many equations fail, and how many figures among the turns have no part in them.
    pub(crate) faults: usize,
    /// How many of those are equations.
    pub(crate) slips: usize,
}

impl Fit {
    /// An equation holds by chance about one time in a hundred.
    pub(crate) const HOLDS: Self = Self { worth: 8, turns: 0, checks: 1, faults: 0, slips: 0 };
    pub(crate) const SLIP: Self = Self { worth: -8, turns: 0, checks: 0, faults: 1, slips: 1 };
    pub(crate) const UNEXPLAINED: Self = Self { worth: -4, turns: 0, checks: 0, faults: 1, slips: 0 };

    pub(crate) fn of(worth: i32) -> Self {
        Self { worth, ..Self::default() }
    }

    pub(crate) fn turn(worth: i32) -> Self {
        Self { worth, turns: 1, ..Self::default() }
    }

    pub(crate) fn equation(holds: bool) -> Self {
        if holds { Self::HOLDS } else { Self::SLIP }
    }

    /// Whether it explains the figures, but for a few slips. Each equation that holds allows for more.
    fn explains(self) -> bool {
        let most_faults = USUAL_SLIPS + self.checks / CHECKS_PER_SLIP + self.turns / TURNS_PER_SLIP;
        self.turns > 0
            && self.worth > 0
            && self.faults <= most_faults
            && self.faults < self.turns.max(2)
            && self.slips <= self.checks.max(USUAL_SLIPS)
    }
}

impl AddAssign for Fit {
    fn add_assign(&mut self, other: Self) {
        self.worth = self.worth.saturating_add(other.worth);
        self.turns += other.turns;
        self.checks += other.checks;
        self.faults += other.faults;
        self.slips += other.slips;
    }
}

/// What shows that a reading's sides are real.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sides {
    /// Nothing, so its figures could be anything.
    Supposed,
    /// The arithmetic, or the words played.
    Shown,
    Named,
}

impl Sides {
    pub(crate) fn new(are_named: bool, are_shown: bool) -> Self {
        if are_named {
            Self::Named
        } else if are_shown {
            Self::Shown
        } else {
            Self::Supposed
        }
    }
}

/// One way to read a record. `D` is what the game has made of it so far.
#[derive(Clone, Debug)]
pub(crate) struct Reading<D> {
    pub(crate) fit: Fit,
    /// The game, the layout and the figures, in words.
    pub(crate) read_as: String,
    /// The lines that would ask for this reading: `game`, `figures`, and any that are less general.
    pub(crate) settings: Vec<String>,
    /// The results, to tell a rival from a reading that comes to the same.
    pub(crate) results: Vec<i64>,
    pub(crate) sides: Sides,
    /// Whether the sheet's keys and bars ask for this reading, so that it stands with any number of slips.
    pub(crate) is_declared: bool,
    pub(crate) draft: D,
}

impl<D> Reading<D> {
    pub(crate) fn map<E>(self, change: impl FnOnce(D) -> E) -> Reading<E> {
        let Self { fit, read_as, settings, results, sides, is_declared, draft } = self;
        Reading { fit, read_as, settings, results, sides, is_declared, draft: change(draft) }
    }

    /// The reading as it is offered, with the `figures` line that asks for it.
    pub(super) fn as_choice(&self) -> Choice {
        Choice { line: self.settings[1].clone(), read_as: self.read_as.clone() }
    }

    pub(crate) fn is_of_results(&self) -> bool {
        self.settings[1] == "figures: results"
    }

    fn is_acceptable(&self) -> bool {
        self.fit.explains() || (self.is_declared && self.fit.turns > 0)
    }
}

/// Why a record has no reading.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    /// These readings are close, and have different results.
    Ambiguous(Vec<Choice>),
    /// No reading explains the figures. This one comes nearest, with so many faults.
    Unexplained(Choice, usize),
    /// The best reading leaves out these figures, which are too many.
    Skipped(Choice, Vec<Span>),
    /// No rule found any turns or results.
    NoScores,
}

pub(crate) fn choose<D>(mut readings: Vec<Reading<D>>) -> Result<Reading<D>, Refusal> {
    readings.sort_by_key(|reading| Reverse(reading.fit.worth));
    // A sheet that is laid out as the manual says is read that way, unless that leaves many slips.
    if readings.iter().any(|reading| {
        reading.is_declared && reading.fit.turns > 0 && reading.fit.faults <= 1 + reading.fit.turns / 5
    }) {
        readings.retain(|reading| reading.is_declared);
    }
    if readings.iter().any(|reading| reading.sides > Sides::Supposed && reading.is_acceptable()) {
        readings.retain(|reading| reading.sides > Sides::Supposed);
    }
    // A reading that passes over much of the sheet must not win over one that finds slips there.
    let top = readings.first().map(|reading| reading.fit).filter(|fit| fit.worth > 0).unwrap_or_default();
    let is_eligible = |Reading { fit, is_declared, .. }: &Reading<D>| {
        *is_declared || (fit.turns * 2 >= top.turns && fit.checks * 2 + USUAL_SLIPS >= top.checks)
    };
    let Some(index) = readings.iter().position(|reading| reading.is_acceptable() && is_eligible(reading))
    else {
        let nearest = readings
            .into_iter()
            .find(|reading| reading.fit.turns > 2 && reading.fit.checks > 1 && reading.fit.faults > 0);
        let unexplained = |reading: Reading<D>| Refusal::Unexplained(reading.as_choice(), reading.fit.faults);
        return Err(nearest.map_or(Refusal::NoScores, unexplained));
    };
    let best = &readings[index];
    let is_rival = |other: &&Reading<D>| {
        other.is_acceptable()
            && best.fit.worth - other.fit.worth < MARGIN
            && other.results != best.results
            && difference(best, other).is_some()
    };
    let Some(rival) = readings[index + 1..].iter().find(is_rival) else {
        return Ok(readings.swap_remove(index));
    };
    let differing = difference(best, rival).unwrap_or(0);
    let choice = |reading: &Reading<D>| Choice {
        read_as: reading.read_as.clone(),
        line: reading.settings[differing].clone(),
    };
    Err(Refusal::Ambiguous(vec![choice(best), choice(rival)]))
}

/// Which of their settings would tell two readings apart.
fn difference<D>(first: &Reading<D>, second: &Reading<D>) -> Option<usize> {
    first.settings.iter().zip(&second.settings).position(|(own, other)| own != other)
}
