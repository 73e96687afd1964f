//! What a turn's figures can be.

use super::segments::Amount;
use crate::paper::Fit;

/// So few turns score more than this that a higher figure is likelier to be a total.
pub(super) const HIGHEST_TURN: i64 = 140;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    /// The score, and perhaps the total.
    Scores,
    /// The running total alone.
    Totals,
    TotalFirst,
    /// `30 + 20 = 50`
    Sum,
    /// The score, and then every side's total: `22 102-74`.
    AllTotals,
    /// A row is a whole game.
    Results,
}

impl Style {
    pub(super) const ALL: [Self; 6] =
        [Self::Scores, Self::Totals, Self::TotalFirst, Self::Sum, Self::AllTotals, Self::Results];

    /// Its name after `figures:`.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Scores => "scores",
            Self::Totals => "totals",
            Self::TotalFirst => "total score",
            Self::Sum => "before score total",
            Self::AllTotals => "score totals",
            Self::Results => "results",
        }
    }

    pub(super) fn describe(self, has_totals: bool) -> &'static str {
        match self {
            Self::Scores | Self::Sum | Self::TotalFirst if has_totals => "scores and totals",
            Self::Scores | Self::Sum | Self::TotalFirst => "scores",
            Self::Totals => "running totals",
            Self::AllTotals => "scores and every side's total",
            Self::Results => "final scores",
        }
    }

    /// What speaks against it before any arithmetic.
    pub(super) fn rarity(self) -> i32 {
        match self {
            Self::Scores | Self::Results => 0,
            Self::Totals => 8,
            Self::TotalFirst | Self::Sum | Self::AllTotals => 4,
        }
    }

    /// Whether it is worth trying where most turns have `width` figures.
    pub(super) fn suits(self, width: usize, sides: usize) -> bool {
        match self {
            Self::Scores => true,
            Self::Totals | Self::Results => width == 1,
            Self::TotalFirst => width == 2,
            Self::Sum => width == 3,
            Self::AllTotals => width == 1 + sides,
        }
    }

    /// The score and the total among a turn's `amounts`, and those that are left over.
    pub(super) fn roles<'m, 'a>(self, amounts: &'m [Amount<'a>], side: usize, sides: usize) -> Roles<'m, 'a> {
        let (score, total, extra) = match (self, amounts) {
            (_, []) => (None, None, amounts),
            (Self::Totals, [total]) if total.sign.is_none() => (None, Some(total), &[][..]),
            (_, [total]) if total.is_total && total.sign.is_none() => (None, Some(total), &[][..]),
            (Self::TotalFirst, [total, score]) if total.sign.is_none() => (Some(score), Some(total), &[][..]),
            (Self::Sum, [_, score, total]) => (Some(score), Some(total), &[][..]),
            (Self::AllTotals, [score, totals @ ..]) if totals.len() == sides => {
                (Some(score), Some(&totals[side]), &[][..])
            }
            (_, [score]) => (Some(score), None, &[][..]),
            (_, [score, total, extra @ ..]) => (Some(score), Some(total), extra),
        };
        Roles { score: score.copied(), total: total.copied(), extra }
    }
}

pub(super) struct Roles<'m, 'a> {
    pub(super) score: Option<Amount<'a>>,
    pub(super) total: Option<Amount<'a>>,
    pub(super) extra: &'m [Amount<'a>],
}

/// How likely a turn is to score so much.
pub(super) fn turn(score: i64) -> Fit {
    Fit::turn(match score {
        ..0 => -10,
        0..=4 => 0,
        5..=50 => 3,
        51..=100 => 1,
        101..=140 => -1,
        141..=250 => -5,
        _ => -10,
    })
}

/// How likely a game is to end on so much.
pub(super) fn final_score(score: i64) -> Fit {
    Fit::turn(match score {
        181..=800 => 6,
        100..=180 => -1,
        _ => -10,
    })
}
