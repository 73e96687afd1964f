//! Names one slip apart, which may be one player's.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

use compact_str::CompactString;

use super::sighting::{Sighting, Warning};
use crate::diagnostic::{Code, Diagnostic, quote};

/// Names of more bytes than this are not compared.
const LONGEST: usize = 60;
/// To keep time and memory in bounds, only the first so many players are compared, and each with
/// only the latest few of those whose names differ from theirs at one and the same letter.
const MOST_PLAYERS: u16 = 20_000;
const MOST_NEIGHBOURS: usize = 4;

pub(super) static SIMILAR_NAMES: Code =
    Code::warning("stats::similar-names", "two names one slip apart, which may be one player")
        .explained(
            "Names that differ only in case or spacing are one player. Names that differ by one letter are \
             kept apart, with this warning, unless they are in one match and so must be two people. Teams \
             are compared likewise.",
        )
        .examples(
            "players: Ann, Bob\nstart: 40\nleg 1\n40 0 |\nplayers: Anne, Carol\nstart: 40\nleg 1\n40 0 |\n",
            "players: Ann, Bob\nstart: 40\nleg 1\n40 0 |\nplayers: Ann, Carol\nstart: 40\nleg 1\n40 0 |\n",
        )
        .run_with("stats FILE", "");

struct Compared {
    key: Vec<char>,
    first_seen: Sighting,
    /// The earlier players who share a shortening with this one, and whom this one has not met.
    neighbours: Vec<usize>,
}

/// Players are numbered in the order in which they were added.
#[derive(Default)]
pub(super) struct SimilarNames {
    players: Vec<Compared>,
    /// The latest players under the hash of each of the [`shortenings`].
    by_shortening: HashMap<u64, [Option<u16>; MOST_NEIGHBOURS]>,
    hasher: RandomState,
}

impl SimilarNames {
    pub(super) fn add(&mut self, key: &str, first_seen: impl FnOnce() -> Sighting) {
        let Some(player) = u16::try_from(self.players.len()).ok().filter(|&player| player < MOST_PLAYERS)
        else {
            return;
        };
        let key = if key.len() <= LONGEST { key } else { "" };
        let mut neighbours = Vec::new();
        for shortening in shortenings(key) {
            let latest = self.by_shortening.entry(self.hasher.hash_one(shortening)).or_default();
            // A double letter gives the same shortening twice.
            if latest[0] != Some(player) {
                neighbours.extend(latest.iter().flatten().map(|&other| usize::from(other)));
                latest.rotate_right(1);
                latest[0] = Some(player);
            }
        }
        self.players.push(Compared { key: key.chars().collect(), first_seen: first_seen(), neighbours });
    }

    /// Notes that `player` is not the same person as anyone who `is_present`.
    pub(super) fn rule_out(&mut self, player: usize, is_present: impl Fn(usize) -> bool) {
        if let Some(player) = self.players.get_mut(player) {
            player.neighbours.retain(|&other| !is_present(other));
        }
    }

    /// At most one for each player, which names the earliest whom they may be.
    pub(super) fn warnings<'s>(
        &'s self,
        noun: &'static str,
        name: impl Fn(usize) -> &'s str,
        may_be_one: fn([&str; 2]) -> bool,
    ) -> impl Iterator<Item = Warning<'s>> {
        self.players.iter().enumerate().filter_map(
            move |(number, Compared { key, first_seen, neighbours })| {
                let is_alike = |&other: &usize| {
                    is_one_slip(key, &self.players[other].key) && may_be_one([name(number), name(other)])
                };
                let earlier = neighbours.iter().copied().filter(is_alike).min()?;
                Some(warning(
                    noun,
                    (name(number), first_seen),
                    (name(earlier), &self.players[earlier].first_seen),
                ))
            },
        )
    }
}

/// A name, and each way to drop one of its letters. Names one slip apart share one.
fn shortenings(name: &str) -> impl Iterator<Item = CompactString> {
    let without =
        |(at, letter): (usize, char)| CompactString::new(&name[..at]) + &name[at + letter.len_utf8()..];
    name.char_indices().map(without).chain((!name.is_empty()).then(|| name.into()))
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

fn warning<'s>(
    noun: &str,
    (name, here): (&str, &'s Sighting),
    (earlier, there): (&str, &Sighting),
) -> Warning<'s> {
    let (name, earlier) = (quote(name), quote(earlier));
    let message = format!("{name} and {earlier} are counted as two {noun}s, but may be one");
    let help = format!("{earlier} is in {}; if they are one {noun}, spell the name one way", there.place());
    here.warning(Diagnostic::new(&SIMILAR_NAMES, here.span, message).with_help(help))
}
