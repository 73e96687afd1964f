//! What a visit can and cannot make, worked out from the board and the engine.

use std::sync::OnceLock;

use super::dart::Dart;
use super::x01::{End, Player, Rule, Rules};

/// `totals[n][t]`: whether `n` darts can score `t`.
type Totals = [[bool; 181]; 4];

impl Rules {
    /// Whether three darts can score `points` for this player.
    pub(crate) fn can_score(self, player: Player, points: i64) -> bool {
        usize::try_from(points).is_ok_and(|points| self.totals(player)[3].get(points) == Some(&true))
    }

    /// Whether the player can finish with the last of `darts` darts.
    pub(crate) fn can_finish(self, player: Player, darts: u8) -> bool {
        self.can_end(player, darts, |end| end == End::Won)
    }

    /// Whether the game can be won at all: 3, double in and double out, cannot.
    pub(crate) fn is_winnable(self) -> bool {
        self.start > 60 || self.can_finish(self.player(), 3)
    }

    /// Whether any three darts bust the player.
    pub(crate) fn can_bust(self, player: Player) -> bool {
        self.can_end(player, 3, |end| matches!(end, End::Bust(_)))
    }

    fn can_end(self, player: Player, darts: u8, is_wanted: impl Fn(End) -> bool) -> bool {
        let earlier = &self.totals(player)[usize::from(darts) - 1];
        (0..=120).filter(|&points| earlier[usize::from(points)]).any(|points: u16| {
            let left = player.left.saturating_sub(points);
            let ends = |dart: Dart| {
                let mut player = Player { left, opened: player.opened || points > 0 };
                is_wanted(self.turn(&mut player, &mut std::iter::once(dart)).end)
            };
            (self.lowest()..=61).contains(&left.into()) && Dart::ALL.into_iter().any(ends)
        })
    }

    fn totals(self, player: Player) -> &'static Totals {
        static BY_FIRST_DART: [OnceLock<Totals>; 3] = [const { OnceLock::new() }; 3];
        let first = if player.opened { Rule::Straight } else { self.opening };
        BY_FIRST_DART[first as usize].get_or_init(|| {
            let mut totals = [[false; 181]; 4];
            totals[0][0] = true;
            for thrown in 0..3 {
                let so_far = totals[thrown];
                for total in (0..=120).filter(|&total| so_far[total]) {
                    for dart in Dart::ALL {
                        let counts = total > 0 || first.admits(dart);
                        totals[thrown + 1][total + usize::from(dart.points()) * usize::from(counts)] = true;
                    }
                }
            }
            totals
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn on(left: u16) -> Player {
        Player { left, opened: true }
    }

    #[test]
    fn nine_totals_cannot_be_thrown() {
        let impossible: Vec<_> = (0..=181).filter(|&n| !Rules::LEAGUE.can_score(on(501), n)).collect();
        assert_eq!(impossible, [163, 166, 169, 172, 173, 175, 176, 178, 179, 181]);
    }

    #[test]
    fn seven_scores_below_170_cannot_be_finished() {
        let bogeys: Vec<_> = (2..=172).filter(|&n| !Rules::LEAGUE.can_finish(on(n), 3)).collect();
        assert_eq!(bogeys, [159, 162, 163, 165, 166, 168, 169, 171, 172]);
        assert_eq!([99, 100].map(|n| Rules::LEAGUE.can_finish(on(n), 2)), [false, true]);
    }

    #[test]
    fn agrees_with_throwing_every_three_darts() {
        for (opening, finish) in
            [(Rule::Double, Rule::Double), (Rule::Master, Rule::Straight), (Rule::Straight, Rule::Master)]
        {
            for start in [2, 3, 61, 111, 160, 167, 170, 171, 179, 180, 181, 182] {
                let rules = Rules { start, opening, finish };
                let (mut won, mut bust) = (false, false);
                for index in 0..63 * 63 * 63 {
                    let darts = [index / 63 / 63, index / 63 % 63, index % 63].map(|i| Dart::ALL[i]);
                    let end = rules.turn(&mut rules.player(), &mut darts.into_iter()).end;
                    won |= end == End::Won;
                    bust |= matches!(end, End::Bust(_));
                }
                let derived = (rules.can_finish(rules.player(), 3), rules.can_bust(rules.player()));
                assert_eq!(derived, (won, bust), "{rules:?}");
            }
        }
    }
}
