//! Two players of one match who have the same name.

use std::borrow::Cow;
use std::collections::HashMap;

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

/// Names that all differ, from a match's names and nicknames, and the first player to repeat a name.
pub(super) fn tell_apart<'n>(
    players: impl Iterator<Item = (&'n str, Option<&'n str>)> + Clone,
) -> (Vec<Cow<'n, str>>, Option<usize>) {
    // How many players have each name.
    let mut bearers: HashMap<String, usize> = HashMap::new();
    let mut namesake = None;
    for (index, (name, _)) in players.clone().enumerate() {
        let so_far = bearers.entry(fold(name)).and_modify(|count| *count += 1).or_insert(1);
        namesake = namesake.or((*so_far > 1).then_some(index));
    }
    if namesake.is_none() {
        return (players.map(|(name, _)| name.into()).collect(), None);
    }
    let mut taken = HashMap::new();
    let distinct = |(name, nickname): (&'n str, Option<&str>)| match nickname {
        Some(nickname) if bearers[&fold(name)] > 1 => numbered(format!("{name} ({nickname})"), &mut taken),
        _ => numbered(name.to_owned(), &mut taken),
    };
    (players.map(distinct).map(Cow::from).collect(), namesake)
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
