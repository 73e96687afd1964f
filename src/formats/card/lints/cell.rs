//! A cell that cannot be read.

use super::example;
use crate::diagnostic::{Code, Diagnostic, Findings, Fix, Severity, quote};
use crate::formats::card::ast::{Mark, Round, Visit};
use crate::formats::card::figures::figure_meant;
use crate::text::Fragment;
use crate::toolkit::lookalike;

pub(super) static CODES: &[&Code] = &[&BAD_CELL];

pub(crate) static BAD_CELL: Code = Code::error("card::bad-cell", "a cell that is not a figure, `bust`, `NS` or darts")
    .explained(
        "A visit is its total, `-` or `NS` for nothing, `bust`, or the darts themselves (T20+T20+D12). \
         `(2)` after a finish gives the darts used. Where look-alike letters stand for digits, `--fix` writes the digits if they add up.",
    )
    .examples(example!(; "18O 121 | 60 241", "121 0 |"), example!(; "180 121 | 60 241", "121 0 |"));

pub(super) fn bad_cells(round: &Round, card: Fragment<'_>, found: &mut Findings) {
    for cell in round.visits.iter().flat_map(Visit::cells) {
        if let Mark::Unreadable { is_borne_out } = cell.mark {
            found.push_with(Severity::Error, cell.span, || bad_cell(card.slice(cell.span), is_borne_out));
        }
    }
}

fn bad_cell(cell: Fragment<'_>, is_confirmed: bool) -> Diagnostic {
    let finding = Diagnostic::new(&BAD_CELL, cell.span(), format!("{} is not a score", quote(cell.as_str())));
    let Some((mark, meant)) = figure_meant(cell) else {
        return finding.with_help(
            "write a number, `-` or `NS` for no score, `bust`, or darts such as `T20+S5+D16`; a finish may add \
             the darts used, as in `40(2)`",
        );
    };
    let label = lookalike::describe(mark.as_str(), &meant);
    finding.with_label(label.unwrap_or_else(|| "a score is a whole number".to_owned())).with_fix(Fix::new(
        is_confirmed,
        mark.span(),
        meant,
    ))
}
