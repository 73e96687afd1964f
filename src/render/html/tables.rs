//! Tables: any one, and the season's.

use maud::{Markup, html};

use crate::diagnostic::count;
use crate::render::season;
use crate::render::table::Table;
use crate::stats::{Points, Season};

/// How many rows of one table, or legs of one match, are drawn. The rest are counted.
pub(super) const MOST_ROWS: usize = 2000;

/// Says how many of `all` things of a kind are past [`MOST_ROWS`], if any are.
pub(super) fn overflow(all: usize, kind: &str) -> Markup {
    html! { @if all > MOST_ROWS { p.note { (count(all - MOST_ROWS, &format!("more {kind}"))) " did not fit." } } }
}

/// A row that `is_faulty` is marked with a cross as well as a colour.
pub(super) fn table(table: &Table<'_>, label: &str, is_faulty: impl Fn(usize) -> bool) -> Markup {
    let classes: Vec<Option<&str>> =
        table.layout(MOST_ROWS).iter().map(|column| column.has_text.then_some("w")).collect();
    html! {
        div.scroll tabindex="0" role="region" aria-label=(label) {
            table {
                thead { tr { @for (heading, class) in table.headings().zip(&classes) { th class=[class] { (heading) } } } }
                tbody {
                    @for (index, row) in table.rows().take(MOST_ROWS).enumerate() {
                        tr class=[is_faulty(index).then_some("faulty")] {
                            @for (column, (cell, class)) in row.iter().zip(&classes).enumerate() {
                                td class=[class] { @if column == 0 && is_faulty(index) { "✗ " } (cell.shown()) }
                            }
                        }
                    }
                }
            }
            (overflow(table.len(), "row"))
        }
    }
}

/// `None` if there are no teams. Its headings are short, so that it fits a phone.
pub(super) fn league(season: &Season) -> Option<Markup> {
    const SHORT: [&str; 8] = ["Team", "P", "W", "D", "L", "For", "Ag", "Pts"];
    let table = season::teams(season);
    let points = match season.points() {
        Points::Nights { win, draw, loss } => {
            format!("{} for a win, {draw} for a draw and {loss} for a loss", count(win.into(), "point"))
        }
        Points::Matches => "A point for each match won".to_owned(),
        Points::Legs => "A point for each leg won".to_owned(),
    };
    (table.len() > 0).then(|| {
        html! {
            table.league {
                thead { tr { td {} @for (short, full) in SHORT.iter().zip(table.headings()) { th { abbr title=(full) { (short) } } } } }
                tbody {
                    @for (place, row) in (1..).zip(table.rows().take(MOST_ROWS)) {
                        tr { td { (place) } @for cell in &row { td { (cell.shown()) } } }
                    }
                }
            }
            (overflow(table.len(), "team"))
            p.note { (points) ". For and against are legs." }
            @if let Some(note) = season::left_out_of_league(season) { p.note { "The table has " (note) "." } }
        }
    })
}

pub(super) fn players(season: &Season) -> Markup {
    html! {
        @for sport in season.sports() {
            h3 { (sport.title()) }
            (table(&season::table(season, sport), sport.title(), |_| false))
        }
        @if let Some(note) = season::left_out(season) { p { "The figures have " (note) "." } }
    }
}
