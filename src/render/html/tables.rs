//! Tables: any one, and the season's.

use maud::{Markup, html};

use crate::diagnostic::count;
use crate::render::season;
use crate::render::table::{Cell, Table, row};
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
    let places = season::places(season.teams().iter().map(|(_, team)| team.rank()));
    let has_scores = season.nights().iter().any(|night| night.legs.is_none());
    let points = match season.points() {
        Points::Nights { win, draw, loss } => {
            format!("{} for a win, {draw} for a draw and {loss} for a loss", count(win.into(), "point"))
        }
        Points::Matches => "A point for each match won".to_owned(),
        Points::Legs => "A point for each leg won".to_owned(),
    };
    (table.len() > 0).then(|| {
        html! {
            (ranking(SHORT.into_iter().zip(table.headings()), &places, table.rows(), "team"))
            p.note { (points) ". For and against are legs" @if has_scores { ", or the written score of a night that gives no more" } "." }
            @if let Some(note) = season::left_out_of_league(season) { p.note { "The table has " (note) "." } }
        }
    })
}

/// The Scrabble players' places and results, in the form of a league table. `None` if there are none.
pub(super) fn standings(season: &Season) -> Option<Markup> {
    const HEADINGS: [(&str, &str); 7] = [
        ("Player", "player"),
        ("P", "games"),
        ("W", "wins"),
        ("T", "ties"),
        ("Spread", "spread"),
        ("Avg", "average"),
        ("High", "high game"),
    ];
    let players = season.scrabble();
    let places = season::places(players.iter().map(|(_, record)| record.rank()));
    let rows = players
        .iter()
        .map(|&(name, r)| row![name, r.games, r.wins, r.ties, r.spread, r.average(), r.high_game]);
    let scores = if season.are_scores_recorded() {
        "as they were written down"
    } else {
        "recounted wherever a sheet has the turns"
    };
    (!players.is_empty()).then(|| {
        html! {
            (ranking(HEADINGS.into_iter().map(|(short, full)| (short, full.to_owned())), &places, rows, "player"))
            p.note { "Places go by wins, with a tie as half of one, and then by spread. Scores are " (scores) "." }
        }
    })
}

/// A table with a place before each row. Each heading is a short form and what that stands for.
fn ranking<'r>(
    headings: impl Iterator<Item = (&'static str, String)>,
    places: &[String],
    rows: impl Iterator<Item = Vec<Cell<'r>>>,
    kind: &str,
) -> Markup {
    html! {
        table.league {
            thead { tr { td {} @for (short, full) in headings { th { abbr title=(full) { (short) } } } } }
            tbody {
                @for (place, row) in places.iter().zip(rows.take(MOST_ROWS)) {
                    tr { td { (place) } @for cell in &row { td { (cell.shown()) } } }
                }
            }
        }
        (overflow(places.len(), kind))
    }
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
