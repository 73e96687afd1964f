//! Finding the copies among a season's Scrabble games: both players' sheets, or a pad and its GCG.

use std::collections::HashMap;
use std::sync::Arc;

use super::calendar::When;
use super::fingerprint;
use super::occurrence::Finding;
use super::repeats::{COPIES_DIFFER, POSSIBLE_COPY, REPEATED_MATCH, WEEK};
use super::scrabble::{Game, Seat};
use super::spelling::is_one_slip;
use crate::diagnostic::quote;

/// To keep time linear, a game is compared with at most this many that share each of its [`Version::keys`].
const MOST_COMPARED: usize = 32;
/// Two games seldom have this many turns with the same scores in the same places, unless they are one.
const TELLING_TURNS: usize = 4;
/// A final score that is out by no more than this, or by one digit, may be a slip in adding or copying.
const LIKELY_SLIP: i64 = 10;

/// One sheet's copy of a game.
pub(super) struct Version<'s> {
    /// Its place among the season's Scrabble results.
    pub(super) number: usize,
    pub(super) game: &'s Game,
    pub(super) when: Option<Arc<When>>,
    /// The number and the seat of each player, in the order of the numbers.
    pub(super) seats: Vec<(usize, &'s Seat)>,
}

/// How likely two copies are to be of one game, the likeliest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    Same,
    SameButDiffering,
    Suspicious,
}

/// The best copy of each game.
pub(super) fn once_each<'s>(copies: Vec<Version<'s>>, warnings: &mut Vec<Finding>) -> Vec<Version<'s>> {
    // Each game, with the latest sheet that had it.
    let mut games: Vec<(Version<'s>, usize)> = Vec::new();
    let mut by_key: HashMap<u64, Vec<usize>> = HashMap::new();
    for copy in copies {
        let (keys, sheet) = (copy.keys(), copy.game.here.sheet());
        let sharing = keys.iter().filter_map(|key| by_key.get(key));
        let candidates = sharing.flat_map(|numbers| numbers.iter().rev().take(MOST_COMPARED));
        let likeness =
            |&number: &usize| Some((copy.likeness(&games[number].0, games[number].1 == sheet)?, number));
        let number = match candidates.filter_map(likeness).min() {
            Some((likeness, number)) if likeness != Likeness::Suspicious => {
                let (known, last_sheet) = &mut games[number];
                warnings.push(copy.warning(known, likeness));
                *last_sheet = sheet;
                let when = known.when.clone().or(copy.when.clone());
                if copy.is_fuller_than(known) {
                    *known = copy;
                }
                known.when = when;
                number
            }
            found => {
                warnings.extend(found.map(|(likeness, number)| copy.warning(&games[number].0, likeness)));
                games.push((copy, sheet));
                games.len() - 1
            }
        };
        keys.into_iter().for_each(|key| by_key.entry(key).or_default().push(number));
    }
    games.into_iter().map(|(copy, _)| copy).collect()
}

impl Version<'_> {
    /// Hashes of which any copy of this game shares at least one.
    fn keys(&self) -> Vec<u64> {
        let players: Vec<usize> = self.seats.iter().map(|&(player, _)| player).collect();
        let finals =
            self.finals().into_iter().flat_map(|scores| scores.into_iter().enumerate()).map(fingerprint);
        let day = self.when.as_ref().map(|when| fingerprint(&when.day));
        let turns =
            self.seats.iter().filter_map(|(_, seat)| seat.turns.get(..TELLING_TURNS - 1)).map(fingerprint);
        let mut keys: Vec<u64> =
            finals.chain(day).chain(turns).map(|key| fingerprint((&players, key))).collect();
        keys.sort_unstable();
        keys.dedup();
        keys
    }

    /// The final scores as they are written, and as they are recounted.
    fn finals(&self) -> [Vec<i64>; 2] {
        [true, false].map(|is_recorded| self.seats.iter().map(|(_, seat)| seat.total(is_recorded)).collect())
    }

    fn turns(&self) -> usize {
        self.seats.iter().map(|(_, seat)| seat.turns.len()).sum()
    }

    /// `None` if they are two games.
    fn likeness(&self, other: &Self, is_same_sheet: bool) -> Option<Likeness> {
        let dates = self.when.as_deref().zip(other.when.as_deref());
        let is_same_day = dates.is_some_and(|(one, other)| one.day == other.day);
        let (finals, other_finals) = (self.finals(), other.finals());
        let has_same_finals = finals.iter().any(|scores| other_finals.contains(scores));
        if let Some((one, other)) = dates.filter(|_| !is_same_day) {
            let is_close = one.days_from(other).is_none_or(|days| days < WEEK)
                || one.rival.as_ref() == Some(&other.day)
                || other.rival.as_ref() == Some(&one.day);
            // A game that is sent the next morning bears that date, and may have a slip as well.
            let is_alike = has_same_finals || is_one_slip_apart(&finals[0], &other_finals[0]);
            return (is_alike && is_close && !is_same_sheet).then_some(Likeness::Suspicious);
        }
        // A long list of the same players' games will have some score twice.
        if is_same_sheet && !(is_same_day && has_same_finals) && (self.turns() == 0) == (other.turns() == 0) {
            return None;
        }
        let shorter = self.turns().min(other.turns());
        if shorter > 0 {
            let shared: usize = self
                .seats
                .iter()
                .zip(&other.seats)
                .map(|(one, other)| shared_turns(&one.1.turns, &other.1.turns))
                .sum();
            return match finals == other_finals {
                true => (2 * shared >= shorter).then_some(Likeness::Same),
                false => {
                    (2 * shared >= shorter && shared >= TELLING_TURNS).then_some(Likeness::SameButDiffering)
                }
            };
        }
        if has_same_finals {
            return Some(Likeness::Same);
        }
        likeness_of_finals(&finals[0], &other_finals[0]).filter(|_| is_same_day)
    }

    /// A recount is believed before final scores alone, and then the sheet that has fewer mistakes.
    fn is_fuller_than(&self, other: &Self) -> bool {
        let fullness = |copy: &Self| {
            let has_words = copy.seats.iter().any(|(_, seat)| seat.has_words());
            let mistakes: i64 = copy.seats.iter().map(|(_, seat)| seat.misscored_turns).sum();
            (
                copy.game.is_certain,
                copy.turns() > 0,
                copy.game.is_finished,
                has_words,
                copy.turns(),
                -mistakes,
            )
        };
        fullness(self) > fullness(other)
    }

    fn warning(&self, known: &Self, likeness: Likeness) -> Finding {
        let (here, there) = (&self.game.here, &known.game.here);
        let is_recorded = self.finals()[0] != known.finals()[0];
        let [this, that] = [self, known].map(|copy| {
            let scores =
                copy.seats.iter().map(|(_, seat)| format!("{} {}", seat.name, seat.total(is_recorded)));
            quote(&scores.collect::<Vec<_>>().join(", "))
        });
        match likeness {
            Likeness::Same => here.warn(
                &REPEATED_MATCH,
                format!("this game is also in {there}, and is counted once"),
                "the players and the scores are the same; if it is another game, give each its own date",
            ),
            Likeness::SameButDiffering => {
                let counted = if self.is_fuller_than(known) { "this" } else { "that" };
                let message =
                    format!("this game ends {this} here but {that} in {there}, and {counted} one is counted");
                here.warn(
                    &COPIES_DIFFER,
                    message,
                    "correct whichever is wrong; if they are two games, put both on one sheet",
                )
            }
            Likeness::Suspicious => here.warn(
                &POSSIBLE_COPY,
                format!("this game ends {this}, and one in {there} ends {that}; both are counted"),
                "if they are one game, give both sheets the same date and scores",
            ),
        }
    }
}

/// How many turns have the same score in the same place. They are counted from each end, since one sheet
/// may have left a turn out.
fn shared_turns(one: &[i64], other: &[i64]) -> usize {
    let from_start = one.iter().zip(other).filter(|(a, b)| a == b).count();
    from_start.max(one.iter().rev().zip(other.iter().rev()).filter(|(a, b)| a == b).count())
}

/// Whether final scores are the same but for one mistyped figure.
fn is_one_slip_apart(one: &[i64], other: &[i64]) -> bool {
    let differing = Vec::from_iter(one.iter().zip(other).filter(|(a, b)| a != b));
    matches!(differing[..], [(a, b)] if is_one_slip(&a.to_string(), &b.to_string()))
}

/// Compares final scores that differ, of the same players on the same day, who may well have played twice.
fn likeness_of_finals(one: &[i64], other: &[i64]) -> Option<Likeness> {
    let differing: Vec<(i64, i64)> =
        one.iter().copied().zip(other.iter().copied()).filter(|(a, b)| a != b).collect();
    let is_near = |&(a, b): &(i64, i64)| (a - b).abs() <= LIKELY_SLIP;
    match differing[..] {
        [pair @ (a, b)] if is_near(&pair) || is_one_slip(&a.to_string(), &b.to_string()) => {
            Some(Likeness::SameButDiffering)
        }
        [(a, b), (c, d)] if (a, b) == (d, c) => Some(Likeness::SameButDiffering),
        [_] => Some(Likeness::Suspicious),
        _ => differing.iter().all(is_near).then_some(Likeness::Suspicious),
    }
}
