//! Legs to test another scorer with.

mod replay;
mod routes;
mod variants;

use std::fmt::Write;

use self::replay::{Effect, replay};
use self::routes::{Routes, VISIT, oddity};
use super::ast::PER_LINE;
use super::generate::play;
use crate::darts::x01::Bust;
use crate::darts::{Dart, Rules};
use crate::toolkit::cases::{Case, Cases, Size};
use crate::toolkit::generator::Rng;

const SCORING: &str = "throws that score";
const UNCOUNTED: &str = "throws that come before the opening";
const OPENERS: &str = "throws as an opener";
const FINISHERS: &str = "throws as a finisher";
const BELOW_ZERO: &str = "throws that bust by going below 0";
const LEAVING_ONE: &str = "throws that bust by leaving 1";
const WRONG_RING: &str = "throws that bust by reaching 0 in the wrong ring";
const UNDONE_OPENING: &str = "players whose opening is undone by a bust";
const WINNERS: &str = "players as the winner";

/// Each player misses so often in the longest corner, which takes it past 100 rounds.
const MOST_MISSES: usize = 300;
/// The most busts in a row that a corner has.
const MOST_BUSTS: usize = 5;

/// The legs of one game of x01, which must be one that can be won.
pub(crate) struct LegCases(Routes);

impl LegCases {
    pub(crate) fn new(rules: Rules) -> Self {
        Self(Routes::new(rules))
    }
}

fn case(leg: Vec<Dart>) -> Case<Vec<Dart>> {
    let mut text = String::new();
    for (dart, count) in leg.iter().zip(1..) {
        let end = if count % PER_LINE == 0 { "\n" } else { "" };
        write!(text, "{dart},{end}").expect("a string takes any write");
    }
    text.push_str("#,\n");
    let size = Size { length: leg.len(), oddity: leg.iter().copied().map(oddity).sum() };
    Case { content: leg, text, size }
}

impl Cases for LegCases {
    type Content = Vec<Dart>;

    const TOPICS: &'static [&'static str] = &[
        SCORING,
        UNCOUNTED,
        OPENERS,
        FINISHERS,
        BELOW_ZERO,
        LEAVING_ONE,
        WRONG_RING,
        UNDONE_OPENING,
        WINNERS,
    ];

    /// Each dart, from each player and at each place in a visit, at each score where a rule applies.
    fn corners(&self) -> Vec<Case<Vec<Dart>>> {
        let routes = &self.0;
        let mut legs = [routes.legs_of_one(&[]), routes.legs_of_one(&[Dart::MISS; MOST_MISSES])].concat();
        for dart in Dart::ALL {
            let near_zero = dart.points().saturating_sub(1)..=dart.points() + 2;
            for left in near_zero.chain([routes.rules.start, routes.just_opened()]) {
                legs.extend((0..VISIT).flat_map(|place| routes.legs_with(left, Some(place), &[dart])));
            }
        }
        // Random legs from a low start are over too soon to have several busts.
        legs.extend(
            (2..Dart::BULL.points()).flat_map(|left| routes.legs_with(left, None, &[Dart::BULL; MOST_BUSTS])),
        );
        legs.into_iter().map(case).collect()
    }

    fn random(&self, rng: &mut Rng) -> Case<Vec<Dart>> {
        case(play(self.0.rules, rng))
    }

    fn variants(&self, leg: &Vec<Dart>) -> Vec<Vec<Case<Vec<Dart>>>> {
        let no_longer = |family: Vec<Vec<Dart>>| {
            family.into_iter().filter(|variant| variant.len() <= leg.len()).map(case).collect()
        };
        variants::families(&self.0, &replay(self.0.rules, leg)).map(no_longer).into()
    }

    fn cover(&self, leg: &Vec<Dart>, mut each: impl FnMut(&'static str, usize)) {
        for thrown in replay(self.0.rules, leg) {
            let topic = match thrown.effect {
                Effect::Scores if thrown.dart == Dart::MISS => continue,
                Effect::Scores => SCORING,
                Effect::Uncounted => UNCOUNTED,
                Effect::Opens => OPENERS,
                Effect::Wins => FINISHERS,
                Effect::Busts(Bust::BelowZero) => BELOW_ZERO,
                Effect::Busts(Bust::LeftOne) => LEAVING_ONE,
                Effect::Busts(Bust::WrongRing) => WRONG_RING,
            };
            // The points and the ring together tell a dart from every other.
            each(topic, usize::from(thrown.dart.points()) << 2 | thrown.dart.ring() as usize);
            if thrown.effect == Effect::Wins {
                each(WINNERS, thrown.side);
            } else if thrown.undoes_opening(self.0.rules) {
                each(UNDONE_OPENING, thrown.side);
            }
        }
    }

    fn working(&self, leg: &Vec<Dart>, line: usize) -> Vec<String> {
        // A result has a heading and the starting scores, and then a line for each round.
        let (rules, Some(round)) = (self.0.rules, line.checked_sub(2)) else { return Vec::new() };
        let mut lines = Vec::new();
        for thrown in replay(rules, leg).iter().filter(|thrown| thrown.round == round) {
            if thrown.place == 0 {
                lines.push(format!(
                    "player {} starts round {} on {}",
                    thrown.side + 1,
                    round + 1,
                    thrown.before
                ));
            }
            lines.push(format!("  {:3} {}", thrown.dart.to_string(), thrown.describe(rules)));
        }
        lines
    }
}
