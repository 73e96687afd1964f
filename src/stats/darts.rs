//! A darts player's season.

use super::hundredths::Hundredths;
use super::names::Names;
use super::occurrence::{Occurrence, Origin};
use super::played::{Leg, Scored};
use super::roster::{Entrant, Member, Roster};
use crate::formats::throws;
use crate::text::Span;

/// What a darts player has done, over the legs and results that have no error.
#[derive(Clone, Debug, Default)]
pub struct DartsRecord {
    /// The legs that the player's side played.
    pub legs_played: i64,
    /// The legs that the player's side won.
    pub legs_won: i64,
    /// Three a visit, busts included. A finish counts the darts used.
    pub darts: i64,
    points: i64,
    early_darts: i64,
    early_points: i64,
    /// Visits of 100 to 139.
    pub tons: i64,
    /// Visits of 140 to 179.
    pub ton_forties: i64,
    /// Visits of 180, with those that are claimed for matches without visits.
    pub maximums: i64,
    /// The highest winning visit, or claim of one.
    pub high_finish: Option<i64>,
    /// The fewest darts that the player's side took to win.
    pub best_leg: Option<i64>,
    /// The finished matches that the player's side played, walkovers included.
    pub matches_played: i64,
    /// Those of them that it won.
    pub matches_won: i64,
}

impl Member for DartsRecord {}

impl DartsRecord {
    /// Points for every three darts.
    pub fn average(&self) -> Option<Hundredths> {
        Hundredths::ratio(3 * self.points, self.darts)
    }

    /// The average of the player's first three visits of each leg.
    pub fn first_nine(&self) -> Option<Hundredths> {
        Hundredths::ratio(3 * self.early_points, self.early_darts)
    }

    pub(super) fn add_finish(&mut self, finish: i64) {
        self.high_finish = self.high_finish.max(Some(finish));
    }

    fn add_visit(&mut self, visit: Scored, is_early: bool) {
        let (points, darts) = (i64::from(visit.points), i64::from(visit.darts));
        self.points += points;
        self.darts += darts;
        if is_early {
            self.early_points += points;
            self.early_darts += darts;
        }
        if visit.is_finish {
            self.add_finish(points);
        }
        match points {
            100..=139 => self.tons += 1,
            140..=179 => self.ton_forties += 1,
            180 => self.maximums += 1,
            _ => {}
        }
    }

    fn absorb(&mut self, other: &Self) {
        self.legs_played += other.legs_played;
        self.legs_won += other.legs_won;
        self.darts += other.darts;
        self.points += other.points;
        self.early_darts += other.early_darts;
        self.early_points += other.early_points;
        self.tons += other.tons;
        self.ton_forties += other.ton_forties;
        self.maximums += other.maximums;
        self.high_finish = self.high_finish.max(other.high_finish);
        self.best_leg = fewest(self.best_leg, other.best_leg);
        self.matches_played += other.matches_played;
        self.matches_won += other.matches_won;
    }
}

/// The games of one throw stream. They have no names or dates, so they are added up as they come.
pub(super) struct Stream {
    pub(super) here: Occurrence,
    records: [DartsRecord; 2],
}

impl Stream {
    pub(super) fn new(first: &throws::Leg, origin: &mut Origin<'_>) -> Self {
        Self { here: origin.keep(Span::at(first.span().start)), records: Default::default() }
    }

    pub(super) fn add(&mut self, leg: &throws::Leg) {
        let visits = leg.visits();
        let add = |visit: Scored, is_early| self.records[visit.side()].add_visit(visit, is_early);
        let darts = follow_leg(visits.iter().map(Scored::from), &[1, 1], add);
        for (side, record) in self.records.iter_mut().enumerate() {
            let has_won = side + 1 == leg.winner();
            record.legs_played += 1;
            record.legs_won += i64::from(has_won);
            record.best_leg = fewest(record.best_leg, has_won.then_some(darts[side]));
        }
    }

    pub(super) fn credit(&self, roster: &mut Roster<DartsRecord>, names: &Names) {
        let players =
            roster.meet(&["player 1", "player 2"].map(|name| Entrant::new(names.player(name), &self.here)));
        players
            .into_iter()
            .zip(&self.records)
            .for_each(|(player, record)| roster.record(player).absorb(record));
    }
}

/// Adds a match to its players' records. `legs` has those that each side won. `outcome` is `None` if the
/// match is unfinished, and otherwise has the winning side, if there is one.
pub(super) fn credit(
    roster: &mut Roster<DartsRecord>,
    sides: &[Vec<usize>],
    legs: &[i64],
    outcome: Option<Option<usize>>,
) {
    let legs_played: i64 = legs.iter().sum();
    for (side, players) in sides.iter().enumerate() {
        for &player in players {
            let record = roster.record(player);
            record.legs_played += legs_played;
            record.legs_won += legs[side];
            record.matches_played += i64::from(outcome.is_some());
            record.matches_won += i64::from(outcome == Some(Some(side)));
        }
    }
}

/// Adds what only visits can show. `sides` has each side's players in throwing order.
pub(super) fn add_visits(roster: &mut Roster<DartsRecord>, sides: &[Vec<usize>], legs: &[&Leg]) {
    // What a whole side shares is found first, since both a side and a match can be very long.
    let (mut best_leg, sizes): (Vec<_>, Vec<_>) = sides.iter().map(|side| (None, side.len())).unzip();
    for leg in legs {
        let add = |visit: Scored, is_early| {
            roster.record(sides[visit.side()][visit.thrower()]).add_visit(visit, is_early)
        };
        let darts = follow_leg(leg.visits.iter().copied(), &sizes, add);
        if let Some(side) = leg.winner.filter(|_| !leg.is_decided_on_bull) {
            best_leg[side] = fewest(best_leg[side], Some(darts[side]));
        }
    }
    for (players, best_leg) in sides.iter().zip(best_leg) {
        for &player in players {
            let record = roster.record(player);
            record.best_leg = fewest(record.best_leg, best_leg);
        }
    }
}

/// Calls `each` with every visit, and whether it is among its thrower's first three. `sizes` has the number
/// of players on each side. Returns how many darts each side threw.
fn follow_leg(
    visits: impl Iterator<Item = Scored>,
    sizes: &[usize],
    mut each: impl FnMut(Scored, bool),
) -> Vec<i64> {
    let (mut visits_so_far, mut darts) = (vec![0; sizes.len()], vec![0; sizes.len()]);
    for visit in visits {
        let side = visit.side();
        each(visit, visits_so_far[side] < 3 * sizes[side]);
        visits_so_far[side] += 1;
        darts[side] += i64::from(visit.darts);
    }
    darts
}

fn fewest(one: Option<i64>, other: Option<i64>) -> Option<i64> {
    one.into_iter().chain(other).min()
}
