//! Building the shortest legal leg round the darts that matter.

use std::iter::{repeat, repeat_n};

use crate::darts::x01::End;
use crate::darts::{Dart, Rules};

/// The darts of a visit.
pub(super) const VISIT: usize = 3;

/// How far a dart is from plain. A miss is plainest, then the 20s, and the bulls come last.
pub(super) fn oddity(dart: Dart) -> usize {
    /// More than any difference between sectors, so that fewer scoring darts are always plainer.
    const OF_SCORING: usize = 100;
    if dart == Dart::MISS { 0 } else { OF_SCORING + 20 - usize::from(dart.sector().unwrap_or(0)) }
}

/// The fewest and plainest darts that take a player from one score to another.
pub(super) struct Routes {
    pub(super) rules: Rules,
    /// By points, the best way for a player who has opened to score them.
    scoring: Vec<Step>,
}

#[derive(Clone, Copy)]
struct Step {
    first: Dart,
    /// The count and the oddity of all the darts.
    cost: (usize, usize),
}

impl Routes {
    pub(super) fn new(rules: Rules) -> Self {
        let mut routes = Self { rules, scoring: vec![Step { first: Dart::MISS, cost: (0, 0) }] };
        for points in 1..=rules.start {
            let step = routes.best_step(points, |_| true).expect("ones add up to any score");
            routes.scoring.push(step);
        }
        routes
    }

    /// The best way to score `points` with a first dart that `may_lead`. High darts go first.
    fn best_step(&self, points: u16, may_lead: impl Fn(Dart) -> bool) -> Option<Step> {
        let leads =
            Dart::ALL.into_iter().filter(|&dart| (1..=points).contains(&dart.points()) && may_lead(dart));
        let steps = leads.map(|first| {
            let (darts, odd) = self.scoring[usize::from(points - first.points())].cost;
            Step { first, cost: (darts + 1, odd + oddity(first)) }
        });
        steps.min_by_key(|step| (step.cost, points - step.first.points()))
    }

    /// The first step from `from` down to `to`. A player who is still on the start has not opened.
    fn leading_step(&self, from: u16, to: u16) -> Option<Step> {
        match from.checked_sub(to)? {
            0 => Some(self.scoring[0]),
            points if from < self.rules.start => Some(self.scoring[usize::from(points)]),
            points => self.best_step(points, |dart| self.rules.opening.admits(dart)),
        }
    }

    /// The darts from `from` down to `to`, if a player can be left on that.
    pub(super) fn between(&self, from: u16, to: u16) -> Option<Vec<Dart>> {
        let mut step = self.leading_step(from, to).filter(|_| i32::from(to) >= self.rules.lowest())?;
        let (mut darts, mut points) = (Vec::with_capacity(step.cost.0), from - to);
        while points > 0 {
            darts.push(step.first);
            points -= step.first.points();
            step = self.scoring[usize::from(points)];
        }
        Some(darts)
    }

    /// The darts that set up the best finish from `left`, and the dart that makes it.
    fn checkout(&self, left: u16) -> Option<(Vec<Dart>, Dart)> {
        let Rules { start, opening, finish } = self.rules;
        let counts = |last: Dart| last.points() < start || opening.admits(last);
        let finishers = Dart::ALL.into_iter().filter(|&last| finish.admits(last) && counts(last));
        let costs = finishers.filter_map(|last| {
            let (darts, odd) = self.leading_step(left, last.points())?.cost;
            Some(((darts, odd + oddity(last)), last))
        });
        let (_, last) = costs.min_by_key(|&(cost, _)| cost)?;
        Some((self.between(left, last.points())?, last))
    }

    /// The legs in which each player begins with their own script of darts. Then one of them finishes
    /// as soon as both scripts are thrown, while the other misses. There is a leg for either winner.
    pub(super) fn legs(&self, scripts: [&[Dart]; 2]) -> Vec<Vec<Dart>> {
        let ends = scripts.map(|script| self.follow(script));
        let leg = |winner: usize| {
            let ((left, thrown), (_, losers_thrown)) = (ends[winner], ends[1 - winner]);
            let mut darts = scripts.map(<[Dart]>::to_vec);
            if left > 0 {
                let (setup, last) = self.checkout(left)?;
                // The second player throws after the first, and so may win a round sooner.
                let earliest = losers_thrown.div_ceil(VISIT).saturating_sub(winner) * VISIT;
                let wait = repeat_n(Dart::MISS, earliest.saturating_sub(thrown + setup.len()));
                darts[winner].extend(setup.into_iter().chain(wait).chain([last]));
            }
            Some(self.interleave(darts))
        };
        (0..2).filter_map(leg).collect()
    }

    /// What a script leaves, and how many darts it takes if a bust counts as a whole visit.
    fn follow(&self, script: &[Dart]) -> (u16, usize) {
        let (mut player, mut darts, mut thrown) = (self.rules.player(), script.iter().copied(), 0);
        loop {
            let turn = self.rules.turn(&mut player, &mut darts);
            if matches!(turn.end, End::Cut | End::Won) {
                return (turn.left, thrown + usize::from(turn.darts));
            }
            thrown += VISIT;
        }
    }

    /// The leg in which the players throw these darts, and then miss. The darts of one of them must win.
    fn interleave(&self, darts: [Vec<Dart>; 2]) -> Vec<Dart> {
        let mut players =
            darts.map(|darts| (self.rules.player(), darts.into_iter().chain(repeat(Dart::MISS))));
        let mut leg = Vec::new();
        loop {
            let (player, darts) = &mut players[0];
            if self.rules.turn(player, &mut darts.inspect(|&dart| leg.push(dart))).end == End::Won {
                return leg;
            }
            players.reverse();
        }
    }

    /// The shortest legs in which either player, with `left` to go, throws `darts`. Misses at the start
    /// put the first of those at the given place in its visit.
    pub(super) fn legs_with(&self, left: u16, place: Option<usize>, darts: &[Dart]) -> Vec<Vec<Dart>> {
        let Some(route) = self.between(self.rules.start, left) else { return Vec::new() };
        let misses = place.map_or(0, |place| (place + VISIT - route.len() % VISIT) % VISIT);
        self.legs_of_one(&[&vec![Dart::MISS; misses], &route, darts].concat())
    }

    /// The legs in which only one player, who may be either, has a script.
    pub(super) fn legs_of_one(&self, script: &[Dart]) -> Vec<Vec<Dart>> {
        [self.legs([script, &[]]), self.legs([&[], script])].concat()
    }

    /// What the plainest opening dart leaves.
    pub(super) fn just_opened(&self) -> u16 {
        let Rules { start, opening, .. } = self.rules;
        let leaves_a_finish = |dart: Dart| dart.points() + 2 <= start;
        let openers = Dart::ALL.into_iter().filter(|&dart| opening.admits(dart) && leaves_a_finish(dart));
        start - openers.min_by_key(|&dart| oddity(dart)).map_or(0, Dart::points)
    }
}
