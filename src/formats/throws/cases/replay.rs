//! A leg dart by dart, with what each dart did.

use crate::darts::x01::{Bust, End};
use crate::darts::{Dart, Rules};

/// A dart in its place in a leg.
#[derive(Clone, Copy)]
pub(super) struct Thrown {
    pub(super) dart: Dart,
    /// The player, the round and the place in the visit, each from 0.
    pub(super) side: usize,
    pub(super) round: usize,
    pub(super) place: usize,
    /// What the player had left before the visit, before the dart and after it.
    pub(super) visit_start: u16,
    pub(super) before: u16,
    pub(super) after: u16,
    pub(super) effect: Effect,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Effect {
    /// The player has not opened, and this dart does not open either.
    Uncounted,
    Opens,
    Scores,
    Busts(Bust),
    Wins,
}

pub(super) fn replay(rules: Rules, leg: &[Dart]) -> Vec<Thrown> {
    let (mut turns, mut darts, mut thrown) = (Vec::new(), leg.iter().copied(), Vec::with_capacity(leg.len()));
    rules.play(darts.clone(), &mut turns);
    let mut players = [rules.player(); 2];
    for (index, turn) in turns.iter().enumerate() {
        let (side, round) = (index % 2, index / 2);
        let (at_start, mut player) = (players[side], players[side]);
        for (place, dart) in darts.by_ref().take(turn.darts.into()).enumerate() {
            let before = player;
            let effect = match rules.turn(&mut player, &mut std::iter::once(dart)).end {
                End::Won => Effect::Wins,
                End::Bust(bust) => {
                    player = at_start;
                    Effect::Busts(bust)
                }
                _ if before.opened => Effect::Scores,
                _ if player.opened => Effect::Opens,
                _ => Effect::Uncounted,
            };
            let (visit_start, before, after) = (at_start.left, before.left, player.left);
            thrown.push(Thrown { dart, side, round, place, visit_start, before, after, effect });
        }
        players[side] = player;
    }
    thrown
}

impl Thrown {
    /// Whether it is a bust that takes back the player's opening dart.
    pub(super) fn undoes_opening(&self, rules: Rules) -> bool {
        let has_opened = self.before < rules.start || rules.opening.admits(self.dart);
        matches!(self.effect, Effect::Busts(_)) && self.visit_start == rules.start && has_opened
    }

    /// What it did, to follow its name.
    pub(super) fn describe(&self, rules: Rules) -> String {
        let (points, after) = (self.dart.points(), self.after);
        match self.effect {
            _ if self.dart == Dart::MISS => "scores nothing".to_owned(),
            Effect::Uncounted => format!("does not count: opening needs {}", rules.opening.demand()),
            Effect::Opens => format!("opens with {points}, and leaves {after}"),
            Effect::Scores => format!("scores {points}, and leaves {after}"),
            Effect::Wins => format!("scores {points}, and wins"),
            Effect::Busts(bust) => {
                let opening = if self.undoes_opening(rules) { " and must open again" } else { "" };
                format!(
                    "{}: a bust, so the turn ends; the player is back on {after}{opening}",
                    bust.reason(rules)
                )
            }
        }
    }
}
