//! Two players of one match who have the same name.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use crate::diagnostic::{Code, Diagnostic, quote};
use crate::text::{Span, fold};

pub(super) static SAME_NAME: Code =
    Code::warning("stats::same-name", "two players of one match with the same name")
        .explained(
            "Nobody plays twice in one match, so namesakes get a row each, marked with their nicknames or \
         else a number. In GCG the first word after `#player1` is the nickname and only the rest is the \
         name, so `#player1 Ann Smith` names a player Smith.",
        )
        .examples(
            "#player1 Ann Smith\n#player2 Bob Smith\n>Ann: 8H QUIZ +44 44\n",
            "#player1 Ann Ann Smith\n#player2 Bob Bob Smith\n>Ann: 8H QUIZ +44 44\n",
        )
        .run_with("stats FILE", "");

/// A name as it is shown, and folded for comparing.
pub(super) struct Name<'n> {
    pub(super) shown: Cow<'n, str>,
    pub(super) folded: String,
}

/// Names that all differ, from a match's names and nicknames, and the first player to repeat a name.
pub(super) fn tell_apart<'n>(
    players: impl Iterator<Item = (&'n str, Option<&'n str>)> + Clone,
) -> (Vec<Name<'n>>, Option<usize>) {
    let name = |shown: Cow<'n, str>| Name { folded: fold(&shown), shown };
    let names: Vec<Name<'_>> = players.clone().map(|(given, _)| name(given.into())).collect();
    let mut seen = HashSet::with_capacity(names.len());
    let repeats: Vec<usize> = (0..names.len()).filter(|&index| !seen.insert(&names[index].folded)).collect();
    if repeats.is_empty() {
        return (names, None);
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
    (players.zip(&names).map(distinct).map(|shown| name(shown.into())).collect(), Some(repeats[0]))
}

/// `name` the first time, and then `name (2)`, `name (3)` and so on.
fn numbered(mut name: String, taken: &mut HashMap<String, usize>) -> String {
    while let times @ 2.. = *taken.entry(fold(&name)).and_modify(|times| *times += 1).or_insert(1) {
        name = format!("{name} ({times})");
    }
    name
}

pub(super) fn warning(span: Span, name: &str, counted_as: &str) -> Diagnostic {
    Diagnostic::new(&SAME_NAME, span, format!("two players of this match are called {}", quote(name)))
        .with_help(format!("the second is counted as {}; give each a name of their own", quote(counted_as)))
}
