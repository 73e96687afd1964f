//! Rows that do not fit their columns, or are out of place.

use super::example;
use crate::diagnostic::{Code, Diagnostic, Fix, quote};
use crate::formats::card::fault::RowFault;
use crate::text::{Fragment, Span};
use crate::toolkit::lints::delete_copy;

pub(super) static CODES: &[&Code] = &[&BAD_ROW, &SWAPPED_ROWS];

static BAD_ROW: Code = Code::error("card::bad-row", "a row whose cells do not fit the columns")
    .explained(
        "Every visit on a card has the same figures, such as what was scored and what is left, and a side keeps \
         its columns.",
    )
    .examples(example!(; "180 121 | 60", "121 0 |"), example!(; "180 121 | 60 241", "121 0 |"));

static SWAPPED_ROWS: Code = Code::error("card::swapped-rows", "two lines that add up only the other way round")
    .explained("The figures are right, but a row has changed places with the next row or with a leg's heading. The leg is followed in the order that adds up.")
    .examples(
        example!(; "100 101 | 45 196", "100 201 | 60 241", "101 0 |"),
        example!(; "100 201 | 60 241", "100 101 | 45 196", "101 0 |"),
    );

pub(super) fn word(at: Span, fault: &RowFault, card: Fragment<'_>) -> Diagnostic {
    let bad_row = |message: &str| Diagnostic::new(&BAD_ROW, at, message);
    match *fault {
        RowFault::ExtraFigure => {
            bad_row(&format!("{} is one figure too many for its visit", quote(card.slice(at).as_str())))
                .with_help("a visit has the same figures as the others; start a remark with `# `")
        }
        RowFault::ShortVisit => bad_row("this visit lacks a figure")
            .with_help("each side has what it scored and what it had left"),
        RowFault::SidesChanged { row_before } => {
            bad_row("the sides have changed columns since the row before")
                .with_label("each of these visits starts from the other side's score")
                .with_related(row_before, "the row before")
                .with_help("a side keeps its columns for the whole card, whoever opens the leg")
        }
        RowFault::Doubled { line } => bad_row("this row is a copy of the one before")
            .with_fix(line.and_then(|line| delete_copy(line.start, card))),
        RowFault::Swapped([_, second], lines) => {
            let text = |line: Span| card.slice(line).trim_matches(|c| c == '\n' || c == '\r');
            let swap = |[first, second]: [Span; 2]| {
                [(first, second), (second, first)]
                    .map(|(from, to)| (text(from).span(), text(to).as_str().to_owned()))
            };
            Diagnostic::new(&SWAPPED_ROWS, at, "this line and the next are swapped")
                .with_related(second, "the figures add up with this one first")
                .with_fix(lines.and_then(|lines| Fix::of(false, swap(lines))))
        }
    }
}
