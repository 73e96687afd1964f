//! Legs that keep some part of another, for shrinking. A leg is taken apart into each player's own
//! darts, those are changed, and [`Routes`] plays them out to a legal end.

use std::ops::Range;

use super::replay::Thrown;
use super::routes::{Routes, VISIT};
use crate::darts::{Dart, Ring};

/// The lengths of the runs of one player's darts that are tried alone: up to three visits.
const EXCERPT_LENGTHS: [usize; 6] = [1, 2, 3, 4, 6, 9];
/// Excerpts are taken from so many darts at each end of a player's leg. The other cuts bring a dart
/// in the middle to an end.
const EXCERPTED: usize = 18;

pub(super) fn families(routes: &Routes, leg: &[Thrown]) -> [Vec<Vec<Dart>>; 5] {
    [
        only_misses(routes, leg.len()),
        beginnings(routes, leg),
        shortcuts(routes, leg),
        plainer_darts(routes, leg),
        excerpts(routes, leg),
    ]
}

fn script<'t>(darts: impl IntoIterator<Item = &'t Thrown>, side: usize) -> Vec<Dart> {
    darts.into_iter().filter(|thrown| thrown.side == side).map(|thrown| thrown.dart).collect()
}

/// The plainest leg of each length, for a fault that depends only on the length or the winner.
fn only_misses(routes: &Routes, length: usize) -> Vec<Vec<Dart>> {
    (0..length / 2).flat_map(|misses| routes.legs_of_one(&vec![Dart::MISS; misses])).collect()
}

/// The leg up to each dart, with both players' darts or with only those of its thrower.
fn beginnings(routes: &Routes, leg: &[Thrown]) -> Vec<Vec<Dart>> {
    let up_to = |last: usize| {
        let scripts = [0, 1].map(|side| script(&leg[..=last], side));
        [routes.legs([&scripts[0], &scripts[1]]), routes.legs_of_one(&scripts[leg[last].side])].concat()
    };
    (0..leg.len()).flat_map(up_to).collect()
}

/// The leg with a stretch of rounds replaced by the shortest way to the same scores.
fn shortcuts(routes: &Routes, leg: &[Thrown]) -> Vec<Vec<Dart>> {
    let rounds = leg.last().map_or(0, |last| last.round);
    let stretches = (0..rounds).flat_map(|first| (first + 1..=rounds).map(move |end| first..end));
    // Every stretch of a long leg would be too many, so those in its middle go up in powers of two.
    let stretches = stretches
        .filter(|stretch| stretch.start == 0 || stretch.end == rounds || stretch.len().is_power_of_two());
    stretches.filter_map(|stretch| shortcut(routes, leg, stretch)).flatten().collect()
}

fn shortcut(routes: &Routes, leg: &[Thrown], rounds: Range<usize>) -> Option<Vec<Vec<Dart>>> {
    let (before, rest) = leg.split_at(leg.partition_point(|thrown| thrown.round < rounds.start));
    let (within, after) = rest.split_at(rest.partition_point(|thrown| thrown.round < rounds.end));
    let route = |side: usize| {
        let mut own = within.iter().filter(|thrown| thrown.side == side);
        routes.between(own.clone().next()?.before, own.next_back()?.after)
    };
    let ways = [route(0)?, route(1)?];
    let joined = |side: usize, length: usize| {
        let misses = vec![Dart::MISS; length.next_multiple_of(VISIT) - ways[side].len()];
        [script(before, side), ways[side].clone(), misses, script(after, side)].concat()
    };
    // The players either keep in step, or each take as few visits as they can.
    let in_step = [0, 1].map(|side| joined(side, ways[0].len().max(ways[1].len())));
    let apart = [0, 1].map(|side| joined(side, ways[side].len()));
    let legs = [
        routes.legs([&in_step[0], &in_step[1]]),
        routes.legs([&apart[0], &apart[1]]),
        routes.legs_of_one(&apart[0]),
        routes.legs_of_one(&apart[1]),
    ];
    Some(legs.concat())
}

/// The leg with one dart left out, or made a miss or a 20.
fn plainer_darts(routes: &Routes, leg: &[Thrown]) -> Vec<Vec<Dart>> {
    let mut legs = Vec::new();
    for (index, &thrown) in leg.iter().enumerate().filter(|(_, thrown)| thrown.dart != Dart::MISS) {
        let twenties = [Ring::Single, thrown.dart.ring()].map(|ring| Dart::in_sector(ring, 20));
        for dart in [None, Some(Dart::MISS)].into_iter().chain(twenties) {
            let plainer = dart.map(|dart| Thrown { dart, ..thrown });
            let changed = || leg[..index].iter().chain(&plainer).chain(&leg[index + 1..]);
            legs.extend(routes.legs([&script(changed(), 0), &script(changed(), 1)]));
        }
    }
    legs
}

/// A few of one player's darts in a leg of their own, thrown from the same score or near the start.
fn excerpts(routes: &Routes, leg: &[Thrown]) -> Vec<Vec<Dart>> {
    let (mut legs, just_opened) = (Vec::new(), routes.just_opened());
    for side in 0..2 {
        let own: Vec<&Thrown> = leg.iter().filter(|thrown| thrown.side == side).collect();
        let darts = script(leg, side);
        for first in (0..own.len()).filter(|&first| first < EXCERPTED || first + EXCERPTED >= own.len()) {
            for excerpt in EXCERPT_LENGTHS.iter().filter_map(|length| darts.get(first..first + length)) {
                for left in [own[first].before, just_opened, routes.rules.start] {
                    legs.extend(routes.legs_with(left, Some(own[first].place), excerpt));
                    legs.extend(routes.legs_with(left, None, excerpt));
                }
            }
        }
    }
    legs
}
