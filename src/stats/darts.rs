//! A darts player's season.

use super::{Hundredths, Roll};
use crate::darts::Visit;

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
}

/// `sides` has each side's players in throwing order. The last visit wins.
pub(super) fn add_leg(roll: &mut Roll<DartsRecord>, sides: [&[usize]; 2], visits: &[Visit]) {
    let Some(finish) = visits.last() else { return };
    let mut visits_so_far = [0; 2];
    for visit in visits {
        let (side, points, darts) = (sides[visit.side], i64::from(visit.points), i64::from(visit.darts));
        let record = roll.record(side[visit.thrower]);
        record.points += points;
        record.darts += darts;
        // Players throw in rotation, so this is within the thrower's own first three visits.
        if visits_so_far[visit.side] < 3 * side.len() {
            record.early_points += points;
            record.early_darts += darts;
        }
        visits_so_far[visit.side] += 1;
        match points {
            100..=139 => record.tons += 1,
            140..=179 => record.ton_forties += 1,
            180 => record.maximums += 1,
            _ => {}
        }
    }

    sides.concat().into_iter().for_each(|player| roll.record(player).legs_played += 1);
    let darts: i64 =
        visits.iter().filter(|visit| visit.side == finish.side).map(|visit| i64::from(visit.darts)).sum();
    for &winner in sides[finish.side] {
        let record = roll.record(winner);
        record.legs_won += 1;
        record.best_leg = Some(record.best_leg.map_or(darts, |best| best.min(darts)));
    }
    let finisher = roll.record(sides[finish.side][finish.thrower]);
    finisher.high_finish = finisher.high_finish.max(Some(finish.points.into()));
}
