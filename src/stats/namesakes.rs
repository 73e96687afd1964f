//! Two players of one match who have the same name. Nobody plays twice in one match, so each gets
//! a row, marked with a nickname or else a number. It is for the sheet's check to warn of them.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

/// A name as it is shown, and its key for comparing.
pub(super) struct Name<'n> {
    pub(super) shown: Cow<'n, str>,
    pub(super) key: String,
}

/// Names that all differ, from a match's names and nicknames.
pub(super) fn tell_apart<'n>(
    players: impl Iterator<Item = (&'n str, Option<&'n str>)> + Clone,
    key: fn(&str) -> String,
) -> Vec<Name<'n>> {
    let name = |shown: Cow<'n, str>| Name { key: key(&shown), shown };
    let names: Vec<Name<'_>> = players.clone().map(|(given, _)| name(given.into())).collect();
    let mut seen = HashSet::with_capacity(names.len());
    let repeats: Vec<usize> = (0..names.len()).filter(|&index| !seen.insert(&names[index].key)).collect();
    if repeats.is_empty() {
        return names;
    }
    let shared: HashSet<&String> = repeats.iter().map(|&index| &names[index].key).collect();
    let mut taken = HashMap::new();
    let distinct = |((given, nickname), name): ((&str, Option<&str>), &Name<'_>)| match nickname {
        Some(nickname) if shared.contains(&name.key) => {
            numbered(format!("{given} ({nickname})"), key, &mut taken)
        }
        _ => numbered(given.to_owned(), key, &mut taken),
    };
    players.zip(&names).map(distinct).map(|shown| name(shown.into())).collect()
}

/// `name` the first time, and then `name (2)`, `name (3)` and so on.
fn numbered(mut name: String, key: fn(&str) -> String, taken: &mut HashMap<String, usize>) -> String {
    while let times @ 2.. = *taken.entry(key(&name)).and_modify(|times| *times += 1).or_insert(1) {
        name = format!("{name} ({times})");
    }
    name
}
