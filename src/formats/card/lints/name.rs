//! Names that a note has run into, and that would pass for a new player or team.

use crate::diagnostic::{Code, Diagnostic, quote};
use crate::formats::card::ast::{Item, Line, Value};

pub(super) static CODES: &[&Code] = &[&ODD_NAME];

static ODD_NAME: Code = Code::warning("card::odd-name", "a name that seems to hold a note as well")
    .explained(
        "All that stands beside a result or a `v` is taken for a name, so a date, an average or a 180 there \
         makes a new player or team. If the figures do belong to the name, part the line with commas.",
    )
    .examples("Ann 2-1 Bob 180\n", "Ann 2-1 Bob\n180s: Bob 1\n");

/// The first of the line's names that seems to hold more. A `players` line is taken at its word.
pub(super) fn odd_among<'l>(line: &'l Line<'_>) -> Option<&'l String> {
    let names: &[String] = match line.item() {
        Item::Result(row) => &row.names,
        Item::Entry(entry) => match &entry.value {
            Value::Teams(teams) => teams,
            Value::Names(names) if entry.value_span == line.words().span() => names,
            _ => &[],
        },
        _ => &[],
    };
    // Cells show where a name ends, and `Player 101 v Player 102` are only numbered.
    let is_numbered = |name: &String| name.rsplit(' ').next().is_some_and(|last| last.parse::<u32>().is_ok());
    let is_meant = || line.body().as_str().contains([',', ';', '\t']) || names.iter().all(is_numbered);
    names.iter().find(|name| is_dated(name) || name.ends_with('*') || (has_note(name) && !is_meant()))
}

/// `Plough 12/11/26`, or `Plough (week 3)`
fn is_dated(name: &str) -> bool {
    let is_number = |part: &&str| part.parse::<u32>().is_ok();
    let words = || name.split([' ', '(', ')']);
    words().any(|word| word.split(['/', '-', '.']).filter(is_number).count() > 2)
        || words()
            .zip(words().skip(1))
            .any(|(word, next)| word.eq_ignore_ascii_case("week") && is_number(&next))
}

/// `Bob 180`, `Bob (24.5)` or `Bob - best of 3`. `Bob (2)` is a second Bob, and `Crown 12` a team.
fn has_note(name: &str) -> bool {
    let digits = |text: &str| text.bytes().filter(u8::is_ascii_digit).count();
    name.contains(" - ")
        || name.split(' ').skip(1).any(|word| digits(word) > 2)
        || name.split_once('(').is_some_and(|(_, bracketed)| digits(bracketed) > 1)
}

pub(super) fn odd(name: &str, line: &Line<'_>) -> Diagnostic {
    Diagnostic::new(&ODD_NAME, line.words().span(), format!("all of {} is taken for a name", quote(name)))
        .with_help("put a note after ` # `, and a date or a claim on its own line, such as `180s: Bob 1`")
}
