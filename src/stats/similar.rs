//! Names that look alike, and may be one player's or one team's.

use std::collections::HashMap;

use super::fingerprint;
use super::names::Spellings;
use super::occurrence::Finding;
use super::roster::{Member, Player};
use super::spelling::{LONGEST, is_one_slip, is_short_for, words};
use crate::diagnostic::{Code, list, quote};

/// To keep time and memory in bounds, only the first so many players are compared. Each is compared with
/// only the latest few whose names differ from theirs at one and the same letter, and with the first few
/// who share a word with them.
const MOST_PLAYERS: usize = 20_000;
const MOST_NEIGHBOURS: usize = 4;
const MOST_WITH_A_WORD: usize = 32;
/// How many of the names that a short form may stand for are offered.
const MOST_OFFERED: usize = 4;

pub(super) static SIMILAR_NAMES: Code =
    Code::warning("stats::similar-names", "two names that look alike, and may be one player")
        .explained(
            "Names that differ only in case or spacing are one player. Names that differ by one letter are \
             kept apart, with this warning, and so are a name and its short forms, such as `Al Reed`, \
             `A. Reed` and `Al`. Two who are in one match must be two people, and get no warning. Teams are \
             compared likewise. To join two spellings, add the line that the warning gives to a file, and \
             pass that with `--names`.",
        )
        .examples(
            "players: Ann, Bob\nstart: 40\nleg 1\n40 0 |\nplayers: Anne, Carol\nstart: 40\nleg 1\n40 0 |\n",
            "players: Ann, Bob\nstart: 40\nleg 1\n40 0 |\nplayers: Ann, Carol\nstart: 40\nleg 1\n40 0 |\n",
        )
        .run_with("stats FILE", "");

/// At most one for each player: the fuller names that theirs may be short for, or else the earliest that
/// is one slip from it.
pub(super) fn warnings<R: Member>(players: &[Player<R>]) -> Vec<Finding> {
    let players = &players[..players.len().min(MOST_PLAYERS)];
    let words: Vec<Vec<String>> = players.iter().map(|player| words(&player.name)).collect();
    let may_be_one = |number: usize, other: usize| {
        let [one, other] = [&players[number], &players[other]];
        // Many people have the same first name, so one alone says little of a player in another team.
        let is_elsewhere = words[number].len() == 1 && one.team.zip(other.team).is_some_and(|(a, b)| a != b);
        !is_elsewhere && R::may_be_one([&one.name, &other.name]) && !have_met(one, other)
    };
    let (fuller, slips) = (fuller_names(&words), earlier_slips(players));
    let warning = |number: usize| {
        let player = &players[number];
        let is_possible = |other: &&usize| may_be_one(number, **other);
        let full = fuller[number].iter().filter(is_possible).take(MOST_OFFERED);
        let full: Vec<&Player<R>> = full.map(|&other| &players[other]).collect();
        if !full.is_empty() {
            return Some(warning(player, &full, full.iter().map(|other| spellings(other, player)).collect()));
        }
        let is_unsaid = |other: &&usize| !fuller[**other].contains(&number);
        let other = &players[*slips[number].iter().filter(is_unsaid).find(is_possible)?];
        let is_commoner = player.matches.len() > other.matches.len();
        let line = if is_commoner { spellings(player, other) } else { spellings(other, player) };
        Some(warning(player, &[other], vec![line]))
    };
    (0..players.len()).filter_map(warning).collect()
}

/// For each name, those that it is a short form of, but for any that are short forms of the others.
fn fuller_names(names: &[Vec<String>]) -> Vec<Vec<usize>> {
    let mut by_word: HashMap<&str, Vec<usize>> = HashMap::new();
    for (number, words) in names.iter().enumerate().filter(|(_, words)| words.len() > 1) {
        words.iter().for_each(|word| by_word.entry(word).or_default().push(number));
    }
    let fuller = |short: &Vec<String>| {
        let sharing = short.iter().filter_map(|word| by_word.get(word.as_str()));
        let mut full: Vec<usize> =
            sharing.flat_map(|all| all.iter().take(MOST_WITH_A_WORD)).copied().collect();
        full.sort_unstable();
        full.dedup();
        full.retain(|&other| is_short_for(short, &names[other]));
        full
    };
    let mut all: Vec<Vec<usize>> = names.iter().map(fuller).collect();
    // `Al Reed` and `Reed, Al` are each short for the other, and one warning is enough.
    for number in 0..all.len() {
        all[number] = all[number]
            .iter()
            .copied()
            .filter(|&other| other < number || !all[other].contains(&number))
            .collect();
    }
    let fullest = |full: &Vec<usize>| {
        full.iter()
            .copied()
            .filter(|&one| !all[one].iter().any(|other| full.binary_search(other).is_ok()))
            .collect()
    };
    all.iter().map(fullest).collect()
}

/// For each player, the earlier ones whose names are one slip from theirs, in order.
fn earlier_slips<R: Member>(players: &[Player<R>]) -> Vec<Vec<usize>> {
    let keys: Vec<String> = players.iter().map(|player| R::key(&player.name)).collect();
    let mut by_shortening: HashMap<u64, [Option<u32>; MOST_NEIGHBOURS]> = HashMap::new();
    let slips = |(key, number): (&String, u32)| {
        let mut neighbours: Vec<usize> = Vec::new();
        for shortening in shortenings(if key.len() <= LONGEST { key } else { "" }) {
            let latest = by_shortening.entry(fingerprint(shortening)).or_default();
            // A double letter gives the same shortening twice.
            if latest[0] != Some(number) {
                neighbours.extend(latest.iter().flatten().map(|&other| other as usize));
                latest.rotate_right(1);
                latest[0] = Some(number);
            }
        }
        neighbours.sort_unstable();
        neighbours.retain(|&other| is_one_slip(key, &keys[other]));
        neighbours
    };
    keys.iter().zip(0..).map(slips).collect()
}

/// A name, and each way to drop one of its letters. Names one slip apart share one.
fn shortenings(name: &str) -> impl Iterator<Item = String> {
    let without = |(at, letter): (usize, char)| [&name[..at], &name[at + letter.len_utf8()..]].concat();
    name.char_indices().map(without).chain((!name.is_empty()).then(|| name.into()))
}

fn have_met<R>(one: &Player<R>, other: &Player<R>) -> bool {
    let mut both = [&one.matches, &other.matches];
    both.sort_by_key(|matches| matches.len());
    both[0].iter().any(|number| both[1].binary_search(number).is_ok())
}

fn spellings<R>(name: &Player<R>, other: &Player<R>) -> Spellings {
    Spellings { name: name.name.to_string(), other: other.name.to_string() }
}

fn warning<R: Member>(player: &Player<R>, others: &[&Player<R>], lines: Vec<Spellings>) -> Finding {
    let (noun, name, first) = (R::NOUN, quote(&player.name), quote(&others[0].name));
    let (message, condition) = match others {
        [_] => (
            format!("{name} and {first} are counted as two {noun}s, but may be one"),
            format!("{first} is in {}; if they are one {noun}", others[0].first_seen),
        ),
        _ => {
            let others = list(others.iter().map(|other| quote(&other.name)), "or");
            (
                format!("{name} is counted as another {noun}, but may be {others}"),
                "if it is always the same one".to_owned(),
            )
        }
    };
    let which = if lines.len() == 1 { "this line" } else { "one of these lines" };
    let help = format!("{condition}, add {which} to a file for `--names`:");
    player.first_seen.warn(&SIMILAR_NAMES, message, help).with_spellings(lines)
}
