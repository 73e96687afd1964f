//! What a word that is not a throw may have meant.

use super::grammar::ring;
use crate::darts::{Dart, Ring};
use crate::text::{Fragment, is_space};
use crate::toolkit::lookalike;
use crate::toolkit::search::Typo;
use crate::toolkit::token::{digits, whole};

/// A line of ten throws with no commas is about this long. Past it, a word gets no readings.
const LONGEST: usize = 48;
const MOST_READINGS: usize = 4;

/// How much a word is like a throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Likeness {
    Throw,
    NearMiss,
    Prose,
}

pub(crate) fn likeness(word: &str) -> Likeness {
    // `M8` is a miss, but is more often a square of a Scrabble board.
    let is_square = word.starts_with(['M', 'm']) && word.ends_with(|c: char| c.is_ascii_digit());
    if word == "#" || (word.parse::<Dart>().is_ok() && !is_square) {
        return Likeness::Throw;
    }
    let is_short = word.chars().nth(3).is_none();
    let is_near = (is_short
        && word.contains(|c: char| c.is_ascii_digit())
        && word.matches(char::is_alphabetic).count() < 2)
        || whole(ring, Fragment::new(word)).is_some()
        || whole((ring, digits), Fragment::new(word)).is_some()
        || word.eq_ignore_ascii_case("bull")
        || (!could_be_a_name(word) && !readings(word).is_empty());
    if is_near { Likeness::NearMiss } else { Likeness::Prose }
}

/// `Bob` spells `B,OB` and `Di` looks like `D1`, but neither is a slip of the finger.
fn could_be_a_name(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_alphabetic()) && word.len() > 1 && !word.ends_with(['l', 'I', 'O'])
}

/// How a throw went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Misreading {
    /// Look-alike characters or missing commas.
    Typo,
    /// Anything else; its readings are only guesses.
    Unknown,
    Bull,
    VisitTotal,
    SplitNumber,
    EmptyCell,
}

/// How `word` went wrong, and the throws that it may stand for, the likeliest first.
pub(super) fn diagnose(word: &str) -> (Misreading, Vec<Vec<Dart>>) {
    let throw = |text: &str| text.parse::<Dart>().ok();
    let pieces = || word.split(is_space).filter(|piece| !piece.is_empty());
    if word.eq_ignore_ascii_case("bull") {
        return (Misreading::Bull, vec![vec![Dart::BULL], vec![Dart::OUTER_BULL]]);
    }
    if pieces().rev().skip(1).any(|piece| piece.ends_with(|c: char| c.is_ascii_digit())) {
        let joined = throw(&pieces().collect::<String>()).map(|dart| vec![dart]);
        let apart = pieces().map(throw).collect::<Option<Vec<Dart>>>();
        return (Misreading::SplitNumber, joined.into_iter().chain(apart).collect());
    }
    let mut found = readings(&word.replace(|c| is_space(c) || c == ',' || c == ';', ""));
    if word.bytes().all(|byte| byte.is_ascii_digit()) {
        let is_total = word.parse().is_ok_and(|total: u8| (21..=180).contains(&total));
        return (if is_total { Misreading::VisitTotal } else { Misreading::Unknown }, found);
    }
    let is_typo = !found.is_empty() && (!could_be_a_name(word) || word.bytes().all(|byte| byte == b'M'));
    // A look-alike is so much likelier than a wrong key that only a doubled key rivals it.
    let others = match is_typo {
        true => one_slip_from(word, ""),
        false => guess(word).into_iter().chain(one_slip_from(&word.to_ascii_uppercase(), KEYS)).collect(),
    };
    for dart in others {
        found.extend((!found.contains(&vec![dart])).then(|| vec![dart]));
    }
    (if is_typo { Misreading::Typo } else { Misreading::Unknown }, found)
}

/// The characters of canonical throws.
pub(super) const KEYS: &str = "SDTMOB0123456789";

/// The darts whose canonical names one slip of the finger turns into `word`, the likeliest first.
pub(super) fn one_slip_from(word: &str, keys: &str) -> Vec<Dart> {
    let mut meant = if word.len() <= 4 { Typo::undo(word, keys) } else { Vec::new() };
    meant.sort_by_key(|(typo, _)| typo.cost());
    meant
        .iter()
        .filter_map(|(_, name)| name.parse().ok().filter(|dart: &Dart| dart.to_string() == *name))
        .collect()
}

/// A throw in someone's own notation: `T-20`, `20T`, `TT20`, `-`.
fn guess(word: &str) -> Option<Dart> {
    if ["-", "–", "x", "o", "00", "ns"].iter().any(|miss| word.eq_ignore_ascii_case(miss)) {
        return Some(Dart::MISS);
    }
    let mut letters: Vec<char> = word.chars().filter(char::is_ascii_alphabetic).collect();
    letters.dedup();
    letters.extend(word.chars().filter(char::is_ascii_digit));
    String::from_iter(letters).parse().ok().filter(|_| word.is_ascii())
}

/// The lists of canonical throws that `word` spells, given look-alikes and missing commas.
fn readings(word: &str) -> Vec<Vec<Dart>> {
    let mut found = Vec::new();
    if word.len() <= LONGEST {
        let mut steps_left = 2 * LONGEST;
        search(&word.chars().collect::<Vec<_>>(), &mut Vec::new(), &mut found, &mut steps_left);
    }
    found
}

fn search(rest: &[char], read: &mut Vec<Dart>, found: &mut Vec<Vec<Dart>>, steps_left: &mut usize) {
    // A full stop, a slash or a plus sign is a common slip for the comma.
    let rest = match rest {
        ['.' | '/' | '+' | '，' | '、', after @ ..] if !read.is_empty() => after,
        _ => rest,
    };
    let Some((&first, after)) = rest.split_first() else {
        return found.extend((!read.is_empty()).then(|| read.clone()));
    };
    // Taking a digit for a letter mid-word would make `S28` into `S2,B`.
    if *steps_left == 0 || found.len() == MOST_READINGS || (first.is_ascii_digit() && !read.is_empty()) {
        return;
    }
    *steps_left -= 1;
    let mut follow = |dart: Dart, length: usize| {
        read.push(dart);
        search(&after[length..], read, found, steps_left);
        read.pop();
    };
    match lookalike::letters(first) {
        "M" => follow(Dart::MISS, 0),
        "B" if !first.is_ascii_digit() => follow(Dart::BULL, 0),
        "O" if after
            .first()
            .is_some_and(|&c| lookalike::letters(c) == "B" && c.is_alphabetic() | first.is_alphabetic()) =>
        {
            follow(Dart::OUTER_BULL, 1);
        }
        letter => {
            let Some(ring) = whole(ring, Fragment::new(letter)) else { return };
            for length in [2, 1] {
                if let Some(dart) = after.get(..length).and_then(|sector| in_sector(ring, sector)) {
                    follow(dart, length);
                }
            }
        }
    }
}

fn in_sector(ring: Ring, sector: &[char]) -> Option<Dart> {
    // `TB` is a treble bull, which does not exist, and `TS20` a ring typed twice.
    if "BSs".contains(sector[0]) {
        return None;
    }
    let digits: String = sector.iter().map(|&c| lookalike::digit(c)).collect::<Option<_>>()?;
    Dart::in_sector(ring, digits.parse().ok().filter(|_| !digits.starts_with('0'))?)
}
