//! Names one slip apart, which may be one player's.

use std::collections::HashMap;

use super::sighting::{Sighting, Warning};
use crate::diagnostic::{Code, Diagnostic, quote};

/// Names of more bytes than this are not compared.
const LONGEST: usize = 60;
/// To keep time and memory in bounds, only the first so many players are compared, and each with
/// only the latest few of those whose names differ from theirs at one and the same letter.
const MOST_PLAYERS: usize = 20_000;
const MOST_NEIGHBOURS: usize = 8;

pub(super) static SIMILAR_NAMES: Code =
    Code::warning("stats::similar-names", "two names one slip apart, which may be one player")
        .explained(
            "Names that differ only in case or spacing are one player. Names that differ by one letter are \
             kept apart, with this warning, unless they are in one match and so must be two people.",
        )
        .examples(
            "players: Ann, Bob\nstart: 40\nleg 1\n40 0 |\nplayers: Anne, Carol\nstart: 40\nleg 1\n40 0 |\n",
            "players: Ann, Bob\nstart: 40\nleg 1\n40 0 |\nplayers: Ann, Carol\nstart: 40\nleg 1\n40 0 |\n",
        )
        .run_with("stats FILE", "");

/// Players are numbered in the order in which they were added.
#[derive(Default)]
pub(super) struct SimilarNames {
    /// Each player's folded name, and the earlier players one slip away whom they have not met.
    players: Vec<(Vec<char>, Vec<usize>)>,
    /// The players under each spelling that is one letter short of their name, or is their name.
    by_shortening: HashMap<Vec<char>, Vec<usize>>,
}

impl SimilarNames {
    pub(super) fn add(&mut self, folded: &str) {
        let player = self.players.len();
        if player == MOST_PLAYERS {
            return;
        }
        let name: Vec<char> = if folded.len() <= LONGEST { folded.chars().collect() } else { Vec::new() };
        let mut near = Vec::new();
        for spelling in spellings(&name) {
            let sharers = self.by_shortening.entry(spelling).or_default();
            near.extend(sharers.iter().rev().take(MOST_NEIGHBOURS));
            sharers.push(player);
        }
        near.sort_unstable();
        near.dedup();
        near.retain(|&other: &usize| is_one_slip(&name, &self.players[other].0));
        self.players.push((name, near));
    }

    /// Notes that `player` is not the same person as anyone who `is_present`.
    pub(super) fn rule_out(&mut self, player: usize, is_present: impl Fn(usize) -> bool) {
        if let Some((_, near)) = self.players.get_mut(player) {
            near.retain(|&other| !is_present(other));
        }
    }

    /// The later player and the earlier, of each pair that may be one.
    pub(super) fn pairs(&self) -> impl Iterator<Item = (usize, usize)> {
        let players = self.players.iter().enumerate();
        players.flat_map(|(later, (_, near))| near.iter().map(move |&earlier| (later, earlier)))
    }
}

/// A name, and each different way to drop one of its letters. Names one slip apart share one.
fn spellings(name: &[char]) -> impl Iterator<Item = Vec<char>> {
    let places = (0..name.len()).filter(|&at| at == 0 || name[at] != name[at - 1]);
    places.map(|at| [&name[..at], &name[at + 1..]].concat()).chain((!name.is_empty()).then(|| name.to_vec()))
}

/// Whether a letter is changed, added or dropped, or two neighbours are swapped.
fn is_one_slip(one: &[char], other: &[char]) -> bool {
    match (one, other) {
        ([a, one @ ..], [b, other @ ..]) if a == b => is_one_slip(one, other),
        ([one @ .., a], [other @ .., b]) if a == b => is_one_slip(one, other),
        ([_], [_] | []) | ([], [_]) => true,
        ([a, b], [c, d]) => (a, b) == (d, c),
        _ => false,
    }
}

pub(super) fn warning<'s>(
    (name, here): (&str, &'s Sighting),
    (earlier, there): (&str, &Sighting),
) -> Warning<'s> {
    let (name, earlier) = (quote(name), quote(earlier));
    let message = format!("{name} and {earlier} are counted as two players, but may be one");
    let help = format!("{earlier} is in {}; if they are one player, spell the name one way", there.place());
    here.warning(Diagnostic::new(&SIMILAR_NAMES, here.span, message).with_help(help))
}
