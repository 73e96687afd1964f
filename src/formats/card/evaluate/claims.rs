//! Checking what a card says of itself against its legs.

use std::collections::HashMap;

use super::night::{Night, Tally};
use super::roster::{Roster, Who};
use crate::darts::Visit;
use crate::formats::card::ast::{Entry, Key, Line, Score, Value};
use crate::formats::card::fault::{ClaimFault, Faults, ResultFault};
use crate::formats::card::outcome::Match;
use crate::text::Span;
use crate::toolkit::token::Figure;

/// A claim is checked only as far as the legs can be trusted.
pub(super) fn check(
    lines: &[Line<'_>],
    played: &Match,
    roster: &mut Roster,
    night: &Night,
    faults: &mut Faults,
) {
    let (mut tallies, mut is_of_night) = (None, false);
    for entry in lines.iter().filter_map(Line::entry) {
        is_of_night |= entry.key == Key::Total && night.has_teams();
        match &entry.value {
            Value::Score(score) if entry.key == Key::Result => {
                check_result(score, entry.value_span, played, faults)
            }
            Value::Tallies(claims) => {
                let tallies = tallies.get_or_insert_with(|| self::tallies(played)).as_ref();
                Claims { entry, tallies, night, is_of_night }.check(claims, roster, faults);
            }
            _ => {}
        }
    }
}

fn check_result(score: &Score, at: Span, played: &Match, faults: &mut Faults) {
    let &Score::Won { figures: claimed, .. } = score else {
        return faults.add(at, ResultFault::WalkoverWithLegs);
    };
    let Some(legs) = played.result().filter(|_| played.legs.iter().all(|leg| leg.counts)) else { return };
    let (won, figures) = (played.sets.unwrap_or(legs), claimed.map(|figure| figure.value as usize));
    // The legs of a single set say more than `1-0`.
    if figures == won || (figures == legs && won[0] + won[1] <= 1) {
        check_stars(score, at, faults);
    } else {
        let may_lack_leg = played.is_unfinished && (0..2).all(|side| figures[side] >= won[side]);
        faults.add(at, ClaimFault::Result { claimed, won, may_lack_leg });
    }
}

pub(super) fn check_stars(score: &Score, at: Span, faults: &mut Faults) {
    if let Score::Won { figures, stars } = score
        && (0..2).any(|side| stars[side] && figures[side].value <= figures[1 - side].value)
    {
        faults.add(at, ResultFault::StarOnLoser);
    }
}

/// The tally of each thrower, each side, and with `None`, everyone.
pub(super) type Tallies = HashMap<Option<Who>, Tally>;

/// `None` if a leg has an error.
pub(super) fn tallies(played: &Match) -> Option<Tallies> {
    let mut tallies = Tallies::new();
    let visits = played.legs.iter().flat_map(|leg| &leg.visits);
    for &Visit { side, thrower, points, left, .. } in visits.filter(|it| it.points == 180 || it.left == 0) {
        let visit = Tally {
            maximums: (points == 180).into(),
            high_finish: if left == 0 { points.into() } else { 0 },
        };
        for who in [None, Some((side, None)), Some((side, Some(thrower)))] {
            let tally = tallies.entry(who).or_default();
            *tally = tally.and(visit);
        }
    }
    played.legs.iter().all(|leg| leg.is_sound).then_some(tallies)
}

/// A line of 180s or high finishes.
struct Claims<'c> {
    entry: &'c Entry,
    tallies: Option<&'c Tallies>,
    /// The night before this match.
    night: &'c Night,
    /// Whether it stands below the night's total, and so may be of all its matches.
    is_of_night: bool,
}

impl Claims<'_> {
    fn check(&self, claims: &[(String, Figure)], roster: &mut Roster, faults: &mut Faults) {
        let is_one_a_side = claims.len() == 2 && claims.iter().all(|(name, _)| name.is_empty());
        for (side, (name, claimed)) in claims.iter().enumerate() {
            let earlier = self.night.tally(name);
            let tally = match name.as_str() {
                _ if is_one_a_side => self.tally(Some((side, None))),
                "" => self.tally(None),
                name if earlier.is_some() && roster.get(name).is_none() => earlier,
                name => roster
                    .find(name, self.entry.value_span, faults)
                    .and_then(|who| self.tally(Some(who)))
                    .map(|own| {
                        let is_of_night = self.is_of_night && own.of(self.entry.key) != claimed.value;
                        own.and(earlier.filter(|_| is_of_night).unwrap_or_default())
                    }),
            };
            if let Some(tally) = tally {
                let name = if is_one_a_side { &roster.sides[side].name } else { name };
                check_tally(self.entry.key, name, *claimed, tally, faults);
            }
        }
    }

    fn tally(&self, who: Option<Who>) -> Option<Tally> {
        self.tallies.map(|tallies| tallies.get(&who).copied().unwrap_or_default())
    }
}

pub(super) fn check_tally(key: Key, name: &str, claimed: Figure, tally: Tally, faults: &mut Faults) {
    if claimed.value != tally.of(key) {
        let name = name.chars().take(50).collect();
        faults.add(
            claimed.span,
            ClaimFault::Tally { key, name, claimed: claimed.value, computed: tally.of(key) },
        );
    }
}
