//! Checking what a card says of itself against its legs.

use std::collections::HashMap;

use super::roster::{Roster, Who};
use crate::darts::Visit;
use crate::formats::card::ast::{Entry, Key, Line, Value};
use crate::formats::card::fault::{ClaimFault, Faults};
use crate::formats::card::outcome::Match;
use crate::toolkit::token::Figure;

/// A claim is checked only as far as the legs can be trusted.
pub(super) fn check(lines: &[Line<'_>], played: &Match, roster: &mut Roster, faults: &mut Faults) {
    let result = played.result().filter(|_| played.legs.iter().all(|leg| leg.counts));
    let tallies = played.legs.iter().all(|leg| leg.is_sound).then(|| tallies(played));
    for entry in lines.iter().filter_map(Line::entry) {
        match (&entry.value, result) {
            (Value::Numbers(claimed), Some(won)) if entry.key == Key::Result => {
                let claimed = [claimed[0], claimed[1]];
                if claimed.map(|figure| figure.value as usize) != won {
                    let may_lack_leg =
                        played.is_unfinished && (0..2).all(|side| claimed[side].value as usize >= won[side]);
                    faults.add(entry.value_span, ClaimFault::Result { claimed, won, may_lack_leg });
                }
            }
            (Value::Tallies(claims), _) => check_tallies(entry, claims, tallies.as_ref(), roster, faults),
            _ => {}
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Tally {
    maximums: i64,
    high_finish: i64,
}

/// The tally of each thrower, each side, and with `None`, everyone.
type Tallies = HashMap<Option<Who>, Tally>;

fn tallies(played: &Match) -> Tallies {
    let mut tallies = Tallies::new();
    let visits = played.legs.iter().flat_map(|leg| &leg.visits);
    for &Visit { side, thrower, points, left, .. } in visits.filter(|it| it.points == 180 || it.left == 0) {
        for who in [None, Some((side, None)), Some((side, Some(thrower)))] {
            let tally = tallies.entry(who).or_default();
            tally.maximums += i64::from(points == 180);
            tally.high_finish = tally.high_finish.max(if left == 0 { points.into() } else { 0 });
        }
    }
    tallies
}

fn check_tallies(
    entry: &Entry,
    claims: &[(String, Figure)],
    tallies: Option<&Tallies>,
    roster: &mut Roster,
    faults: &mut Faults,
) {
    let is_one_a_side = claims.len() == 2 && claims.iter().all(|(name, _)| name.is_empty());
    for (side, (name, claimed)) in claims.iter().enumerate() {
        let who = match name.as_str() {
            _ if is_one_a_side => Some((side, None)),
            "" => None,
            name => match roster.find(name, entry.value_span, faults) {
                None => continue,
                who => who,
            },
        };
        let Some(tallies) = tallies else { continue };
        let tally = tallies.get(&who).copied().unwrap_or_default();
        let computed = if entry.key == Key::Maximums { tally.maximums } else { tally.high_finish };
        if claimed.value != computed {
            let name = if is_one_a_side { &roster.sides[side].name } else { name }.chars().take(50).collect();
            faults.add(
                claimed.span,
                ClaimFault::Tally { key: entry.key, name, claimed: claimed.value, computed },
            );
        }
    }
}
