//! Names that a note has run into, and that would pass for a new player or team.

use crate::diagnostic::{Code, Diagnostic, quote};
use crate::formats::card::ast::ResultRow;
use crate::text::Span;

pub(super) static CODES: &[&Code] = &[&ODD_NAME];

static ODD_NAME: Code = Code::warning("card::odd-name", "a name that seems to hold a score as well")
    .explained(
        "A figure between a name and its result is taken for part of the name, as in `Crown 2`. One of 100 or more \
         is likelier to be a 180 or a finish, which belongs on a line of its own.",
    )
    .examples("Ann 180 2-1 Bob\n", "Ann 2-1 Bob\n180s: Ann 1\n");

pub(super) fn odd(row: &ResultRow, at: Span) -> Option<Diagnostic> {
    let has_score = |name: &&String| {
        name.rsplit(' ')
            .next()
            .and_then(|last| last.parse().ok())
            .is_some_and(|figure: u32| (100..=180).contains(&figure))
    };
    let name = row
        .names
        .iter()
        .find(has_score)
        .filter(|name| !name.starts_with("Player") && !row.is_between_teams)?;
    let finding = Diagnostic::new(&ODD_NAME, at, format!("all of {} is taken for a name", quote(name)));
    Some(finding.with_help("put a claim on its own line, such as `180s: Ann 1`"))
}
