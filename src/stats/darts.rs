//! A darts player's season.

use super::fixture::Fixture;
use super::hundredths::Hundredths;
use super::roster::{Entrant, Member, Roster};
use super::sighting::Origin;
use crate::darts::Visit;
use crate::formats::{card, throws};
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

    fn add_visit(&mut self, visit: &Visit, is_early: bool) {
        let (points, darts) = (i64::from(visit.points), i64::from(visit.darts));
        self.points += points;
        self.darts += darts;
        if is_early {
            self.early_points += points;
            self.early_darts += darts;
        }
        if visit.left == 0 {
            self.add_finish(points);
        }
        match points {
            100..=139 => self.tons += 1,
            140..=179 => self.ton_forties += 1,
            180 => self.maximums += 1,
            _ => {}
        }
    }
}

pub(super) fn add_game(roster: &mut Roster<DartsRecord>, leg: &throws::Leg, origin: &mut Origin<'_>) {
    let span = Span::at(leg.span().start);
    let players =
        roster.meet(&["player 1", "player 2"].map(|name| Entrant { name, nickname: None, span }), origin);
    let sides: [&[usize]; 2] = players.split_at(1).into();
    let darts = add_leg(roster, sides, &leg.visits());
    for (side, &player) in players.iter().enumerate() {
        let (record, has_won) = (roster.record(player), side + 1 == leg.winner());
        record.legs_played += 1;
        record.legs_won += i64::from(has_won);
        record.best_leg = fewest(record.best_leg, has_won.then_some(darts[side]));
    }
}

/// Adds a match's legs and result to its players' records `times` times, which is -1 to take them off.
pub(super) fn credit(roster: &mut Roster<DartsRecord>, sides: [&[usize]; 2], fixture: &Fixture, times: i64) {
    let (legs, score) = (fixture.legs_won(), fixture.score().filter(|score| score.is_finished));
    for (side, players) in sides.into_iter().enumerate() {
        for &player in players {
            let record = roster.record(player);
            record.legs_played += times * (legs[0] + legs[1]);
            record.legs_won += times * legs[side];
            record.matches_played += times * i64::from(score.is_some());
            record.matches_won += times * i64::from(score.is_some_and(|score| score.winner == Some(side)));
        }
    }
}

/// Adds what only visits can show. `sides` has each side's players in throwing order.
pub(super) fn add_visits(roster: &mut Roster<DartsRecord>, sides: [&[usize]; 2], legs: &[&card::Leg]) {
    // What a whole side shares is found first, since both a side and a match can be very long.
    let mut best_leg = [None; 2];
    for leg in legs {
        let darts = add_leg(roster, sides, &leg.visits);
        if let Some(side) = leg.winner.filter(|_| !leg.is_decided_on_bull) {
            best_leg[side] = fewest(best_leg[side], Some(darts[side]));
        }
    }
    for (players, best_leg) in sides.into_iter().zip(best_leg) {
        for &player in players {
            let record = roster.record(player);
            record.best_leg = fewest(record.best_leg, best_leg);
        }
    }
}

/// Returns how many darts each side threw.
fn add_leg(roster: &mut Roster<DartsRecord>, sides: [&[usize]; 2], visits: &[Visit]) -> [i64; 2] {
    let (mut visits_so_far, mut darts) = ([0; 2], [0; 2]);
    for visit in visits {
        let side = sides[visit.side];
        // Players throw in rotation, so this is within the thrower's own first three visits.
        let is_early = visits_so_far[visit.side] < 3 * side.len();
        roster.record(side[visit.thrower]).add_visit(visit, is_early);
        visits_so_far[visit.side] += 1;
        darts[visit.side] += i64::from(visit.darts);
    }
    darts
}

fn fewest(one: Option<i64>, other: Option<i64>) -> Option<i64> {
    one.into_iter().chain(other).min()
}
