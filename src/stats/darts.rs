//! A darts player's season.

use super::hundredths::Hundredths;
use super::roster::{Entrant, Roster};
use super::sighting::Origin;
use crate::darts::Visit;
use crate::formats::{card, throws};
use crate::text::Span;

/// What a darts player has done, over the legs that have no error.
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
    /// Visits of 180.
    pub maximums: i64,
    /// The highest winning visit.
    pub high_finish: Option<i64>,
    /// The fewest darts that the player's side took to win.
    pub best_leg: Option<i64>,
}

impl DartsRecord {
    /// Points for every three darts.
    pub fn average(&self) -> Option<Hundredths> {
        Hundredths::ratio(3 * self.points, self.darts)
    }

    /// The average of the player's first three visits of each leg.
    pub fn first_nine(&self) -> Option<Hundredths> {
        Hundredths::ratio(3 * self.early_points, self.early_darts)
    }

    fn add_visit(&mut self, visit: &Visit, is_early: bool) {
        let (points, darts) = (i64::from(visit.points), i64::from(visit.darts));
        self.points += points;
        self.darts += darts;
        if is_early {
            self.early_points += points;
            self.early_darts += darts;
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
    add_legs(roster, players.split_at(1).into(), [&leg.visits()[..]]);
}

pub(super) fn add_match(
    roster: &mut Roster<DartsRecord>,
    played: &card::Match,
    legs: &[&card::Leg],
    origin: &mut Origin<'_>,
) {
    let names = played.sides.iter().flat_map(|side| &side.throwers);
    let entrants: Vec<_> =
        names.map(|name| Entrant { name, nickname: None, span: played.names_span }).collect();
    let players = roster.meet(&entrants, origin);
    let sides = players.split_at(played.sides[0].throwers.len());
    add_legs(roster, sides.into(), legs.iter().map(|leg| &leg.visits[..]));
}

/// `sides` has each side's players in throwing order. The last visit of a leg wins it.
fn add_legs<'v>(
    roster: &mut Roster<DartsRecord>,
    sides: [&[usize]; 2],
    legs: impl IntoIterator<Item = &'v [Visit]>,
) {
    // What a whole side shares is summed first, since both a side and a match can be very long.
    let (mut won, mut best_leg) = ([0; 2], [None; 2]);
    for visits in legs {
        let Some(finish) = visits.last() else { continue };
        let darts = add_visits(roster, sides, visits)[finish.side];
        won[finish.side] += 1;
        best_leg[finish.side] = fewest(best_leg[finish.side], Some(darts));
        let finisher = roster.record(sides[finish.side][finish.thrower]);
        finisher.high_finish = finisher.high_finish.max(Some(finish.points.into()));
    }
    for (side, players) in sides.into_iter().enumerate() {
        for &player in players {
            let record = roster.record(player);
            record.legs_played += won[0] + won[1];
            record.legs_won += won[side];
            record.best_leg = fewest(record.best_leg, best_leg[side]);
        }
    }
}

/// Returns how many darts each side threw.
fn add_visits(roster: &mut Roster<DartsRecord>, sides: [&[usize]; 2], visits: &[Visit]) -> [i64; 2] {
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
