//! What is kept of a darts match until the whole season is known.

use std::sync::Arc;

use compact_str::CompactString;

use super::calendar::Mention;
use super::occurrence::{Occurrence, Origin};
use super::score::Score;
use super::{fingerprint, shortened};
use crate::darts::Visit;
use crate::formats::card::{self, Claim, Match, Rows, Side};
use crate::text::fold;

/// A result as one sheet has it. It may be a match between players, or a whole night's score.
pub(super) struct Played {
    pub(super) here: Occurrence,
    pub(super) sides: Vec<Side>,
    date: Option<CompactString>,
    pub(super) heading: Option<Arc<Heading>>,
    /// What its sheet shows, up to here, of whether the night has all its matches.
    pub(super) rows: Rows,
    /// Whether the sheet says that the sides are teams.
    pub(super) is_between_teams: bool,
    /// `None` if an error leaves it in doubt.
    pub(super) score: Option<Score>,
    /// `None` if it is unfinished or in doubt, and otherwise the side that won, if any did.
    pub(super) outcome: Option<Option<usize>>,
    pub(super) is_result_only: bool,
    pub(super) legs: Vec<Leg>,
    pub(super) maximums: Vec<Claim>,
    pub(super) high_finishes: Vec<Claim>,
}

/// The naming of two teams above their matches.
pub(super) struct Heading {
    key: usize,
    pub(super) teams: [CompactString; 2],
    pub(super) here: Occurrence,
}

pub(super) struct Leg {
    /// The number that any sheet would give it: its own if the match's numbers rise, or else its place.
    pub(super) number: i64,
    pub(super) is_sound: bool,
    pub(super) winner: Option<usize>,
    pub(super) is_decided_on_bull: bool,
    pub(super) visits: Box<[Scored]>,
}

/// As much of a [`Visit`] as statistics need. A season holds all of its visits, so this is small.
#[derive(Clone, Copy)]
pub(super) struct Scored {
    side: u32,
    thrower: u32,
    pub(super) points: u16,
    pub(super) darts: u8,
    pub(super) is_finish: bool,
}

impl Played {
    /// `last` is the match that was kept before it.
    pub(super) fn new(played: &Match, last: Option<&Self>, origin: &mut Origin<'_>) -> Self {
        let heading = played.night().zip(played.teams()).map(|(key, teams)| {
            let same =
                last.and_then(|last| last.heading.clone()).filter(|it| it.key == key && origin.has(&it.here));
            same.unwrap_or_else(|| {
                let here = origin.keep(origin.line(key).unwrap_or(played.names_span));
                Arc::new(Heading { key, teams: teams.map(shortened), here })
            })
        });
        let do_rise = played.legs().is_sorted_by(|earlier, later| earlier.number() < later.number());
        let leg = |(leg, place): (&card::Leg, i64)| Leg {
            number: if do_rise { leg.number() } else { place },
            is_sound: leg.is_sound(),
            winner: leg.winning_side(),
            is_decided_on_bull: leg.is_decided_on_bull(),
            visits: leg.visits().iter().map(Scored::from).collect(),
        };
        let is_sound = !played.is_result_only() || played.has_sound_result_only();
        let standing = |claims: &[Claim]| if is_sound { claims.to_vec() } else { Vec::new() };
        Self {
            here: origin.keep(played.names_span),
            sides: played.line_up().to_vec(),
            date: played.date().map(shortened),
            heading,
            rows: played.night.as_ref().map_or(Rows::Unchecked, |night| night.rows),
            is_between_teams: played.is_between_teams(),
            score: Score::of(played),
            outcome: played
                .legs_won()
                .filter(|_| is_sound && !played.is_unfinished())
                .map(|_| played.winning_side()),
            is_result_only: played.is_result_only(),
            legs: played.legs().iter().zip(1..).map(leg).collect(),
            maximums: standing(played.claimed_180s()),
            high_finishes: standing(played.claimed_high_finishes()),
        }
    }

    /// The names of the first two sides.
    pub(super) fn names(&self) -> [&str; 2] {
        [0, 1].map(|side| self.sides[side].name())
    }

    pub(super) fn mention(&self) -> Option<Mention<'_>> {
        let text = self.date.as_deref()?;
        let legs = self.score.map_or([0; 2], |score| score.legs);
        let mut sides = [0, 1].map(|side| (fold(self.sides[side].name()), legs[side]));
        sides.sort_unstable();
        Some(Mention { sheet: self.here.sheet(), text, result: fingerprint(sides) })
    }
}

impl Scored {
    pub(super) fn side(self) -> usize {
        self.side as usize
    }

    /// An index into the side's players.
    pub(super) fn thrower(self) -> usize {
        self.thrower as usize
    }
}

impl From<&Visit> for Scored {
    fn from(visit: &Visit) -> Self {
        let (side, thrower) = (visit.side as u32, visit.thrower as u32);
        Self { side, thrower, points: visit.points, darts: visit.darts, is_finish: visit.left == 0 }
    }
}
