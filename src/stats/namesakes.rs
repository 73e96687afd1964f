//! Two players of one match who have the same name. Nobody plays twice in one match, so each gets
//! a row, marked with a nickname or else a number. It is for the sheet's check to warn of them.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use crate::text::fold;

/// A name as it is shown, and folded for comparing.
pub(super) struct Name<'n> {
    pub(super) shown: Cow<'n, str>,
    pub(super) folded: String,
}

/// Names that all differ, from a match's names and nicknames.
pub(super) fn tell_apart<'n>(
    players: impl Iterator<Item = (&'n str, Option<&'n str>)> + Clone,
) -> Vec<Name<'n>> {
    let name = |shown: Cow<'n, str>| Name { folded: fold(&shown), shown };
    let names: Vec<Name<'_>> = players.clone().map(|(given, _)| name(given.into())).collect();
    let mut seen = HashSet::with_capacity(names.len());
    let repeats: Vec<usize> = (0..names.len()).filter(|&index| !seen.insert(&names[index].folded)).collect();
    if repeats.is_empty() {
        return names;
    }
    let shared: HashSet<&String> = repeats.iter().map(|&index| &names[index].folded).collect();
    let mut taken = HashMap::new();
    let distinct =
        |((given, nickname), Name { folded, .. }): ((&str, Option<&str>), &Name<'_>)| match nickname {
            Some(nickname) if shared.contains(folded) => {
                numbered(format!("{given} ({nickname})"), &mut taken)
            }
            _ => numbered(given.to_owned(), &mut taken),
        };
    players.zip(&names).map(distinct).map(|shown| name(shown.into())).collect()
}

/// `name` the first time, and then `name (2)`, `name (3)` and so on.
fn numbered(mut name: String, taken: &mut HashMap<String, usize>) -> String {
    while let times @ 2.. = *taken.entry(fold(&name)).and_modify(|times| *times += 1).or_insert(1) {
        name = format!("{name} ({times})");
    }
    name
}
