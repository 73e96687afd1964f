//! A make-believe player for generated sheets, who seeks out the corners of the rules.

use super::dart::Dart;
use super::x01::{Player, Rules, Turn};
use crate::toolkit::generator::Rng;

/// Throws a turn, and adds its darts to `darts`.
pub(crate) fn throw_turn(rules: Rules, player: &mut Player, rng: &mut Rng, darts: &mut Vec<Dart>) -> Turn {
    let mut now = *player;
    let mut aimed = std::iter::from_fn(|| {
        let dart = aim(rules, now, rng);
        rules.turn(&mut now, &mut std::iter::once(dart));
        darts.push(dart);
        Some(dart)
    });
    rules.turn(player, &mut aimed)
}

fn aim(rules: Rules, player: Player, rng: &mut Rng) -> Dart {
    let any = rng.pick(&Dart::ALL);
    let wins = |dart: Dart| dart.points() == player.left && rules.finish.admits(dart);
    let first = rng.below(Dart::ALL.len());
    let find = |wanted: &dyn Fn(Dart) -> bool| {
        Dart::ALL.into_iter().cycle().skip(first).take(Dart::ALL.len()).find(|&dart| wanted(dart))
    };
    let aimed = match rng.below(12) {
        0 => Some(Dart::MISS),
        1 | 2 => None,
        // Reaching 0 in the wrong ring, and leaving 1, are the busts that chance seldom finds.
        3 if player.left <= 61 => find(&|dart| dart.points() == player.left && !wins(dart)),
        4 if player.left <= 61 => find(&|dart| dart.points() + 1 == player.left),
        _ if player.left <= 61 => find(&wins).or_else(|| {
            find(&|dart| {
                player.left.checked_sub(dart.points()).is_some_and(|left| left >= 2 && left % 2 == 0)
            })
        }),
        5..=7 => find(&|dart| dart.points() >= 50),
        _ => None,
    };
    aimed.unwrap_or(any)
}
