//! Checking what a pad says of its game: the sums, the margin and the winner.

use super::ast::{Claimed, Game};
use super::fault::Fault;
use crate::scrabble::replay::{Audit, Player};

/// A claim that follows from the written figures is no second slip.
pub(super) fn check<'a>(game: &Game<'a>, audit: &mut Audit, faults: &mut Vec<Fault<'a>>) {
    let mut lines = game.lines.iter().filter_map(|line| Some((line.extent, line.row()?)));
    let last_turn = lines
        .rfind(|(_, row)| row.cells.iter().any(|cell| cell.is_turn()))
        .map_or(0, |(extent, _)| extent.start);
    let mut wrong = Vec::new();
    for &claim in game.claims() {
        let Claimed::Total { side, total, sum, later } = claim.claimed else { continue };
        let Player { recorded, computed, .. } = &mut audit.players[side];
        match sum {
            None if audit.turns.is_empty() => *computed = total,
            _ if total + later == *computed || sum == Some(total) => {}
            _ => wrong.push(Fault::WrongClaim { claim, right: sum.unwrap_or(0) }),
        }
        let is_followed_by_total = game
            .cells()
            .rev()
            .take(16)
            .filter(|cell| cell.side == side)
            .filter_map(|cell| cell.read()?.total)
            .any(|total| total.span.start > claim.span.start);
        if claim.span.start >= last_turn || later == 0 || !is_followed_by_total {
            *recorded = total + later;
        }
        audit.is_finished |= claim.span.start >= last_turn;
    }
    let standings = [|player: &Player| player.recorded, |player: &Player| player.computed].map(|score| {
        let mut scores = Vec::from_iter(audit.players.iter().map(score).zip(0..));
        scores.sort_unstable_by(|first, second| second.cmp(first));
        (scores[0].0 - scores[1].0, scores[0].1)
    });
    for &claim in game.claims() {
        let holds = |&(margin, leader): &(i64, usize)| match claim.claimed {
            Claimed::Margin(claimed) => claimed == margin,
            Claimed::Winner(side) => side == leader || margin == 0,
            Claimed::Total { .. } => true,
            Claimed::Fall { .. } => false,
        };
        if !standings.iter().any(holds) {
            wrong.push(Fault::WrongClaim { claim, right: standings[1].0 });
        }
    }
    faults.extend(wrong.into_iter().filter(|_| audit.is_certain));
}
