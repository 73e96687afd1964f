//! One self-contained page: what is wrong, the season's tables, and every game.
//!
//! maud escapes whatever it is given, and the page has no script and loads nothing.

mod darts;
mod findings;
mod scrabble;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::table::Table;
use super::{season, words};
use crate::diagnostic::{Diagnostic, count};
use crate::formats::gcg::{Audit, Player};
use crate::scrabble::{Board, Grid};
use crate::sheet::Outcome;
use crate::stats::Season;
use crate::text::{Source, Span, escape};

/// Past these the page would be too heavy to open, so the rest are counted instead.
const MOST_FINDINGS: usize = 2000;
const MOST_GAMES: usize = 5000;
/// Up to this many games are shown open. Past it, each opens on a click.
const MOST_OPEN: usize = 12;

/// A page that is being put together, a sheet at a time.
#[derive(Default)]
pub(crate) struct Page {
    findings: Vec<Markup>,
    errors: usize,
    warnings: usize,
    sheets: Vec<(String, Vec<Game>)>,
    games: usize,
    /// Each board is drawn once, and used by every game on it.
    boards: Vec<Board>,
}

struct Game {
    title: String,
    is_faulty: bool,
    body: Markup,
}

/// Where a sheet's findings are, in file order.
#[derive(Clone, Copy)]
pub(crate) struct Faults<'a>(pub(crate) &'a [Span]);

impl Faults<'_> {
    fn touch(self, span: Span) -> bool {
        self.0
            .get(self.0.partition_point(|fault| fault.start < span.start))
            .is_some_and(|fault| fault.start <= span.end)
    }
}

impl Page {
    pub(crate) fn start_sheet(&mut self, file: &str) {
        self.sheets.push((escape(file).into_owned(), Vec::new()));
    }

    pub(crate) fn finding(&mut self, diagnostic: &Diagnostic, source: &Source, file: &str) {
        *(if diagnostic.is_error() { &mut self.errors } else { &mut self.warnings }) += 1;
        if self.findings.len() < MOST_FINDINGS {
            self.findings.push(findings::finding(diagnostic, source, file));
        }
    }

    /// `empty` is the board and the tiles that a play list is scored with.
    pub(crate) fn outcome(&mut self, outcome: Outcome<'_>, faults: Faults<'_>, empty: &Grid) {
        self.games += 1;
        if self.games > MOST_GAMES {
            return;
        }
        let (title, body) = match outcome {
            Outcome::Throws(leg) => {
                (format!("Game {}: player {} wins", leg.number(), leg.winner()), darts::game(leg))
            }
            Outcome::Card(played) => (
                format!("{}. {}", words::fixture(played), words::match_result(played)),
                darts::card(played, faults),
            ),
            Outcome::Plays(play) => {
                let title = format!("{} {}: {}", play.position(), play.word(), play.score());
                (title, scrabble::play(play, empty, self.board_number(&empty.board)))
            }
            Outcome::Gcg(audit) => {
                (title_of(audit), scrabble::game(audit, faults, self.board_number(&audit.grid.board)))
            }
        };
        let game = Game { title: escape(&title).into_owned(), is_faulty: faults.touch(outcome.span()), body };
        if let Some((_, games)) = self.sheets.last_mut() {
            games.push(game);
        }
    }

    fn board_number(&mut self, board: &Board) -> usize {
        self.boards.iter().position(|known| known == board).unwrap_or_else(|| {
            self.boards.push(board.clone());
            self.boards.len() - 1
        })
    }

    pub(crate) fn finish(self, season: &Season) -> String {
        let verdict = match (self.errors, self.warnings) {
            (0, 0) => "Nothing is wrong".to_owned(),
            (errors, warnings) => format!("{} and {}", count(errors, "error"), count(warnings, "warning")),
        };
        let tables =
            if self.sheets.len() > 1 || self.games > 1 { season::tables(season) } else { Vec::new() };
        let unlisted = self.errors + self.warnings - self.findings.len();
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                    title { "Score sheet report" }
                    style { (PreEscaped(include_str!("page.css"))) }
                }
                body {
                    header {
                        h1 { "Score sheet report" }
                        p.verdict { (verdict) " in " (count(self.sheets.len(), "sheet")) "." }
                        nav {
                            @if !self.findings.is_empty() { a href="#findings" { "What is wrong" } }
                            @if !tables.is_empty() { a href="#statistics" { "Statistics" } }
                            @if self.games > 0 { a href="#games" { "Games" } }
                        }
                    }
                    main {
                        @if !self.findings.is_empty() {
                            section #findings {
                                h2 { "What is wrong" }
                                @for finding in &self.findings { (finding) }
                                @if unlisted > 0 { p { (count(unlisted, "more finding")) " did not fit; " code { "scoresheet check" } " lists them all." } }
                            }
                        }
                        @if !tables.is_empty() {
                            section #statistics {
                                h2 { "Statistics" }
                                @for (sport, season) in &tables {
                                    @let heading = if *sport == "darts" { "Darts" } else { "Scrabble" };
                                    h3 { (heading) }
                                    (table(season, heading, |_| false))
                                }
                                @if let Some(note) = season::left_out(season) { p { "The figures have " (note) "." } }
                            }
                        }
                        @if self.games > 0 { section #games { h2 { "Games" } (self.games()) } }
                    }
                    svg.defs aria-hidden="true" { defs { @for (number, board) in self.boards.iter().enumerate() { (scrabble::empty_board(board, number)) } } }
                }
            }
        };
        page.into_string()
    }

    fn games(&self) -> Markup {
        html! {
            @for (file, games) in self.sheets.iter().filter(|(_, games)| !games.is_empty()) {
                h3 { bdi { (file) } }
                @for game in games {
                    details.game open[self.games <= MOST_OPEN] {
                        summary { (game.title) @if game.is_faulty { " " span.flag { "✗ has findings" } } }
                        (game.body)
                    }
                }
            }
            @if self.games > MOST_GAMES { p { (count(self.games - MOST_GAMES, "more game")) " did not fit, but the statistics count them." } }
        }
    }
}

fn title_of(audit: &Audit) -> String {
    let total = |player: &Player| {
        if audit.is_certain { format!("{} {}", player.name, player.computed) } else { player.name.clone() }
    };
    audit.players.iter().map(total).collect::<Vec<_>>().join(" v ")
        + if audit.is_certain { "" } else { ": no result" }
}

/// A row that `is_faulty` is marked with a cross as well as a colour.
fn table(table: &Table, label: &str, is_faulty: impl Fn(usize) -> bool) -> Markup {
    let words: Vec<Option<&str>> =
        (0..table.columns.len()).map(|column| (!table.is_numeric(column)).then_some("w")).collect();
    html! {
        div.scroll tabindex="0" role="region" aria-label=(label) {
            table {
                thead { tr { @for (heading, class) in table.headings().zip(&words) { th class=[class] { (heading) } } } }
                tbody {
                    @for (index, row) in table.rows.iter().enumerate() {
                        tr class=[is_faulty(index).then_some("faulty")] {
                            @for (column, (cell, class)) in row.iter().zip(&words).enumerate() {
                                td class=[class] { @if column == 0 && is_faulty(index) { "✗ " } (cell) }
                            }
                        }
                    }
                }
            }
        }
    }
}
