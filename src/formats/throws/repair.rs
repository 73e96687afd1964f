//! What a word that is not a throw may have meant.

use nom::Parser;

use super::tree::Slip;
use crate::darts::Dart;
use crate::darts::dart::Ring;
use crate::darts::notation::{ring, typed_throw};
use crate::text::{Fragment, is_space};
use crate::toolkit::bytes::{digits, whole};
use crate::toolkit::{cells, lookalike};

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
    if word == "#" || whole(typed_throw, word.as_bytes()).is_some() {
        return Likeness::Throw;
    }
    let is_short = word.chars().nth(3).is_none();
    let is_near = (is_short
        && word.contains(|c: char| c.is_ascii_digit())
        && word.matches(char::is_alphabetic).count() < 2)
        || whole(ring, word.as_bytes()).is_some()
        || whole((ring, digits), word.as_bytes()).is_some()
        || word.eq_ignore_ascii_case("bull")
        || (!could_be_a_name(word) && !readings(word).is_empty());
    if is_near { Likeness::NearMiss } else { Likeness::Prose }
}

/// `Bob` spells `B,OB` and `Di` looks like `D1`, but neither is a slip of the finger.
fn could_be_a_name(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_alphabetic()) && word.len() > 1 && !word.ends_with(['l', 'I', 'O'])
}

/// Whether a line is mostly not throws, nor near misses of them.
pub(super) fn is_prose(line: Fragment<'_>) -> bool {
    // A number is as much at home in a title (`Game 1`) as among throws.
    let weight = |word: &str| match likeness(word) {
        Likeness::Prose => 2,
        _ if word.bytes().all(|byte| byte.is_ascii_digit()) => -1,
        _ if word.starts_with('#') => 0,
        _ => -2,
    };
    cells(line).take(20).map(|cell| weight(cell.text.as_str())).sum::<i32>() > 0
}

/// Whether a line is prose beyond doubt, rather than a bad throw or a list of them.
pub(super) fn is_sentence(line: Fragment<'_>) -> bool {
    let mut words = cells(line).take(20);
    words.clone().skip(1).any(|cell| cell.is_loose())
        && is_prose(line)
        && words.all(|cell| {
            cell.text.bytes()[0].is_ascii_digit() || likeness(cell.text.as_str()) != Likeness::Throw
        })
}

/// How `word` went wrong, and the throws that it may stand for, the likeliest first.
pub(super) fn diagnose(word: &str) -> (Slip, Vec<Vec<Dart>>) {
    let throw = |text: &str| whole(typed_throw, text.as_bytes());
    let pieces = || word.split(is_space).filter(|piece| !piece.is_empty());
    if word.eq_ignore_ascii_case("bull") {
        return (Slip::Bull, vec![vec![Dart::BULL], vec![Dart::OUTER_BULL]]);
    }
    if pieces().rev().skip(1).any(|piece| piece.ends_with(|c: char| c.is_ascii_digit())) {
        let joined = throw(&pieces().collect::<String>()).map(|dart| vec![dart]);
        let apart = pieces().map(throw).collect::<Option<Vec<Dart>>>();
        return (Slip::SplitNumber, joined.into_iter().chain(apart).collect());
    }
    let found = readings(&pieces().collect::<String>());
    if word.bytes().all(|byte| byte.is_ascii_digit()) {
        let is_total = word.parse().is_ok_and(|total: u8| (21..=180).contains(&total));
        return (if is_total { Slip::VisitTotal } else { Slip::Unknown }, found);
    }
    if found.is_empty() {
        return (Slip::Unknown, guess(word).map(|dart| vec![dart]).into_iter().collect());
    }
    (
        if could_be_a_name(word) && !word.bytes().all(|byte| byte == b'M') {
            Slip::Unknown
        } else {
            Slip::Typo
        },
        found,
    )
}

/// A throw in someone's own notation: `T-20`, `20T`, `TT20`, `-`.
fn guess(word: &str) -> Option<Dart> {
    if ["-", "–", "x", "o", "00", "ns"].iter().any(|miss| word.eq_ignore_ascii_case(miss)) {
        return Some(Dart::MISS);
    }
    let mut letters: Vec<u8> = word.bytes().filter(u8::is_ascii_alphabetic).collect();
    letters.dedup();
    letters.extend(word.bytes().filter(u8::is_ascii_digit));
    whole(typed_throw, &letters).filter(|_| word.is_ascii())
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
            let Ok((_, ring)) = ring.parse(letter.as_bytes()) else { return };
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
