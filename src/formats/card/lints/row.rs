//! Rows that do not fit their columns, or are out of place.

use super::example;
use crate::diagnostic::{Code, Diagnostic, Fix, count};
use crate::formats::card::ast::OtherLayout;
use crate::formats::card::fault::RowFault;
use crate::formats::card::print::column_names;
use crate::text::{Fragment, Span};
use crate::toolkit::content;
use crate::toolkit::lints::delete_copy;

pub(super) static CODES: &[&Code] = &[&BAD_ROW, &SWAPPED_ROWS, &OTHER_LAYOUT];

pub(super) static BAD_ROW: Code = Code::error("card::bad-row", "a row whose cells do not fit the columns")
    .explained(
        "Each side has two cells in a row, scored and left, or none. A row of the words `scored` and `left` \
         above the figures gives another order, or one column a side.",
    )
    .examples(example!(; "180 121 | 60", "121 0 |"), example!(; "180 121 | 60 241", "121 0 |"));

static SWAPPED_ROWS: Code = Code::error("card::swapped-rows", "two lines that add up only the other way round")
    .explained("The figures are right, but a row has changed places with the next row or with a leg's heading. The leg is followed in the order that adds up.")
    .examples(
        example!(; "100 101 | 45 196", "100 201 | 60 241", "101 0 |"),
        example!(; "100 201 | 60 241", "100 101 | 45 196", "101 0 |"),
    );

static OTHER_LAYOUT: Code = Code::error("card::other-layout", "legs side by side, or a row for each player")
    .explained("A card has a row for each round, and its legs one below another. Other layouts are not read.")
    .examples(example!(; "Ann 180 121", "Bob 60 45"), example!(; "180 121 | 60 241", "121 0 |"));

pub(super) fn other_layout(layout: OtherLayout, legs: Fragment<'_>) -> Diagnostic {
    let (what, help) = match layout {
        OtherLayout::SideBySide => ("its legs side by side", "put each leg below the one before"),
        OtherLayout::RowPerPlayer => {
            ("a row for each player", "give each round a row; a spreadsheet can paste them transposed")
        }
    };
    let message = format!("this card has {what}, a layout that is not read");
    Diagnostic::new(&OTHER_LAYOUT, content(legs.split_line().0).span(), message).with_help(help)
}

pub(super) fn word(at: Span, fault: &RowFault, card: Fragment<'_>) -> Diagnostic {
    let bad_row = |message: &str| Diagnostic::new(&BAD_ROW, at, message);
    match *fault {
        RowFault::UnusableColumns => bad_row("these names do not give each side a scored column, a left column or both")
            .with_help("write `scored left scored left`, `scored left left scored`, `scored scored` or `left left`"),
        RowFault::OneFigureASide => bad_row("the rows have one figure a side, and nothing says which it is")
            .with_help("put `scored scored` or `left left` above the first leg"),
        RowFault::UnnamedOrder { roles, line } => {
            let names = column_names(roles);
            bad_row(&format!("the columns run `{names}`, and nothing says so"))
                .with_help(format!("put `{names}` above the rows, which were read in that order"))
                .with_fix(Fix::likely(Span::at(line), names + "\n"))
        }
        RowFault::Misfit { cells, bar, width } => bad_row(&misfit(cells, bar, width)).with_help(match width {
            1 => "the column names give each side one column",
            _ => "each side has what it scored and what it had left; for one column a side, put `scored scored` above the rows",
        }),
        RowFault::SidesChanged { row_before } => bad_row("the sides have changed columns since the row before")
            .with_label("each of these visits starts from the other side's score")
            .with_related(row_before, "the row before")
            .with_help("a side keeps its columns for the whole card, whoever opens the leg"),
        RowFault::Doubled { extent } => bad_row("this row is a copy of the one before").with_fix(delete_copy(extent.start, card)),
        RowFault::Swapped([first, second]) => {
            let text = |line| card.slice(line).lines().map(Fragment::as_str).collect::<Vec<_>>().join("\n");
            Diagnostic::new(&SWAPPED_ROWS, at, "this line and the next are swapped")
                .with_related(card.slice(second).trim().span(), "the figures add up with this one first")
                .with_fix(Fix::of(false, [(first, text(second)), (second, text(first))]))
        }
    }
}

fn misfit(cells: usize, bar: Option<usize>, width: usize) -> String {
    match bar {
        _ if cells == 2 * width && bar.is_none_or(|bar| bar == width) => {
            "this row has darts where a left figure belongs".to_owned()
        }
        Some(bar) => {
            format!(
                "this row has {} before its `|` and {} after, and a side has {width}",
                count(bar, "cell"),
                cells - bar
            )
        }
        None => format!("this row has {}, and a round has {}", count(cells, "cell"), 2 * width),
    }
}
