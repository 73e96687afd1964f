//! A column of round numbers, which would be scored as darts.

use crate::diagnostic::{Code, Diagnostic, Fix};
use crate::formats::throws::ast::RoundNumbers;

pub(super) static CODES: &[&Code] = &[&ROUND_NUMBERS];

static ROUND_NUMBERS: Code = Code::error("throws::round-numbers", "lines that start 1, 2, 3…")
    .explained("A bare number is a single, so a column of round numbers would be scored as darts. Numbered games get no result.")
    .examples(
        "1,D20,T20,T20,M,M,M\n2,T20,T19,M,M,M,M\n3,D12,#\n",
        "D20,T20,T20,M,M,M\nT20,T19,M,M,M,M\nD12,#\n",
    );

pub(in crate::formats::throws) fn explain(RoundNumbers { spans, .. }: &RoundNumbers) -> Diagnostic {
    let message = "the lines are numbered, and the numbers would be read as singles";
    let finding = Diagnostic::new(&ROUND_NUMBERS, spans[0].0, message)
        .with_label("not a dart?")
        .with_help("delete the numbers, or write `S1`, `S2`… if they are darts; no numbered game is scored")
        .with_fix(Fix::of(false, spans.iter().map(|&(number, gap)| (number.to(gap), String::new()))));
    match spans.get(1) {
        Some(&(second, _)) => finding.with_related(second, "or this?"),
        None => finding,
    }
}
