//! A line of throws that was typed twice, or in the wrong place.

use super::ending::symptom;
use crate::diagnostic::{Code, Diagnostic, Fix};
use crate::formats::throws::ast::Game;
use crate::formats::throws::evaluate::BadEnding;
use crate::formats::throws::layout::Row;

pub(super) static CODES: &[&Code] = &[&DOUBLED_LINE, &REPEATED_LINE, &MISPLACED_LINE];

static DOUBLED_LINE: Code = Code::error("throws::doubled-line", "a line of throws that is typed twice")
    .explained("The line is an exact copy of the one before, and the game ends properly only without it. The game gets no result until it is deleted.")
    .examples("D20,T20,T20,M,M,\nD20,T20,T20,M,M,\nM,T20,T19,D12,#,\n", "D20,T20,T20,M,M,\nM,T20,T19,D12,#,\n");

static REPEATED_LINE: Code = Code::warning("throws::repeated-line", "a long line of throws that comes twice running")
    .explained("Players seldom repeat so many darts. The game ends properly as it stands, but would without the copy too.")
    .examples(
        "D20,T20,T20,M,M,M,\nM,M,M,S1,S5,S7,M,M,M,S1,S5,S7,\nM,M,M,S1,S5,S7,M,M,M,S1,S5,S7,\nT20,T19,D12,#,\n",
        "D20,T20,T20,M,M,M,\nM,M,M,S1,S5,S7,M,M,M,S1,S5,S7,\nT20,T19,D12,#,\n",
    );

static MISPLACED_LINE: Code = Code::error("throws::misplaced-line", "a line of throws that is out of its place")
    .explained("The game ends properly only if two neighbouring lines change places, or if a line belongs to the next game. It gets no result as it stands.")
    .examples("S5,T20,T19,M,M,\nD20,T20,T20,M,M,\nM,M,D12,#,\n", "D20,T20,T20,M,M,\nS5,T20,T19,M,M,\nM,M,D12,#,\n");

fn blame(
    code: &'static Code,
    row: &Row<'_>,
    fault: &str,
    ending: &BadEnding<'_>,
    game: &Game<'_>,
) -> Diagnostic {
    let (place, symptom) = symptom(ending, game);
    let message = format!("{fault}, and game {} does not end properly", ending.leg.number);
    Diagnostic::new(code, row.text.span(), message).with_related(place, symptom)
}

pub(super) fn doubled(copy: &Row<'_>) -> Diagnostic {
    Diagnostic::new(&DOUBLED_LINE, copy.text.span(), "this line is a copy of the one before")
        .with_help("the game ends properly without it")
        .with_fix(Fix::likely(copy.extent, ""))
}

pub(super) fn repeated(copy: &Row<'_>) -> Diagnostic {
    let message = "this line is a copy of the one before, so the result may be wrong";
    Diagnostic::new(&REPEATED_LINE, copy.text.span(), message)
        .with_help("the game ends properly with or without it; check it against the paper")
}

pub(super) fn swapped(
    first: &Row<'_>,
    second: &Row<'_>,
    ending: &BadEnding<'_>,
    game: &Game<'_>,
) -> Diagnostic {
    let edits = [(first, second), (second, first)]
        .map(|(row, other)| (row.text.span(), other.text.as_str().to_owned()));
    blame(&MISPLACED_LINE, first, "this line and the next seem to be swapped", ending, game)
        .with_help("the game ends properly with them the other way round")
        .with_fix(Fix::of(false, edits))
}

pub(super) fn astray(row: &Row<'_>, ending: &BadEnding<'_>, game: &Game<'_>) -> Diagnostic {
    blame(&MISPLACED_LINE, row, "this line seems to be out of place", ending, game)
        .with_help("the game ends properly without it; does it start the next game?")
}
