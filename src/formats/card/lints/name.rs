//! Names that a note has run into, and that would pass for a new player or team.

use crate::diagnostic::{Code, Diagnostic, quote};
use crate::formats::card::ast::{Item, Line, Value};

pub(super) static CODES: &[&Code] = &[&ODD_NAME];

static ODD_NAME: Code = Code::warning("card::odd-name", "a name that seems to hold a note as well")
    .explained(
        "All that stands beside a result or a `v` is taken for a name, so a date, an average or a 180 there \
         makes a new player or team. Under a heading row, or on a `players` or `teams` line, \
         a name may have figures.",
    )
    .examples("Ann 2-1 Bob 180\n", "Ann 2-1 Bob\n180s: Bob 1\n");

/// The first of the line's names that seems to hold more. A key or a column's heading vouches for a name
/// with figures in it, such as `Club 180`, though not for a date.
pub(super) fn odd_among<'l>(line: &'l Line<'_>, is_in_table: bool) -> Option<&'l String> {
    let is_keyed = line.entry().is_some() && !line.is_implied();
    let names: &[String] = match (line.item(), line.entry().map(|entry| &entry.value)) {
        (Item::Result(row), _) => &row.names,
        (_, Some(Value::Teams(teams))) => teams,
        (_, Some(Value::Names(names))) if !is_keyed => names,
        _ => &[],
    };
    // `Player 101` and `Player 102` are only numbered.
    let is_numbered = |name: &String| name.rsplit(' ').next().is_some_and(|last| last.parse::<u32>().is_ok());
    let is_meant = is_keyed || is_in_table || names.iter().all(is_numbered);
    names.iter().find(|name| is_dated(name) || name.ends_with('*') || (!is_meant && has_note(name)))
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
