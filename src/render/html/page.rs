//! One self-contained page: what is wrong, the season's tables, and every game.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::findings::{FindingSpans, finding};
use super::game::Game;
use super::scrabble::Boards;
use super::{CSS, tables};
use crate::diagnostic::{Diagnostic, count};
use crate::formats::{gcg, pad};
use crate::scrabble::Equipment;
use crate::sheet::{Format, Options, Outcome, Part};
use crate::stats::Season;
use crate::text::{Source, escape};
use crate::toolkit::Sink;

const TITLE: &str = "Score sheet report";

/// Past these the page would be too heavy to open, so the rest are counted instead.
const MOST_FINDINGS: usize = 2000;
const MOST_GAMES: usize = 5000;
const MOST_BYTES_OF_GAMES: usize = 100_000_000;
/// Up to this many games are shown open. Past it, each opens on a click.
const MOST_OPEN: usize = 12;

/// The report that is being put together, a sheet at a time.
///
/// ```
/// use scoresheet::{Options, render::html::Page};
///
/// let (mut page, options) = (Page::default(), Options::default());
/// page.add("club.txt", b"15H BANQUET 58\n", &options);
///
/// let report = page.finish(&options);
/// assert!(report.errors == 1 && report.html.contains("scores 57, not 58"));
/// ```
#[derive(Default)]
pub struct Page {
    season: Season,
    findings: Vec<Markup>,
    errors: usize,
    warnings: usize,
    /// Each file's name, and those of its games that are drawn.
    sheets: Vec<(String, Vec<Game>)>,
    games: usize,
    games_drawn: usize,
    bytes_drawn: usize,
    boards: Boards,
}

/// A whole report, and how much is wrong in it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finished {
    /// The document.
    pub html: String,
    /// How many errors the sheets have.
    pub errors: usize,
    /// How many warnings the sheets and their statistics have.
    pub warnings: usize,
}

impl Page {
    /// A page whose players are added to `season`, such as one made by [`Season::of_files`].
    pub fn new(season: Season) -> Self {
        Self { season, ..Self::default() }
    }

    /// Whether a file whose first kilobyte is `start` is a finished page, and so can be made again.
    pub fn is_start_of_one(start: &[u8]) -> bool {
        let start = String::from_utf8_lossy(start);
        start.starts_with(DOCTYPE.0) && start.contains(&format!("<title>{TITLE}</title>"))
    }

    /// Reads a sheet, or each in a workbook, and adds its findings, its games and its players.
    pub fn add(&mut self, file: &str, sheet: &[u8], options: &Options) {
        Part::for_each(sheet, options, |sheet| self.add_sheet(file, sheet, options));
    }

    fn add_sheet(&mut self, file: &str, sheet: Part<'_>, options: &Options) {
        // A game's findings come after its result, and its picture needs them first.
        let spans = sheet.mistakes(options);

        self.sheets.push((escape(&sheet.name(file)).into_owned(), Vec::new()));
        let (spans, equipment) = (FindingSpans(&spans), &options.equipment);
        let mut composer = Composer { page: self, file, spans, equipment, has_unscored: false };
        let format = sheet.read(options, &mut composer);

        // A game with no result is the one whose board most needs to be seen.
        if format == Some(Format::Gcg) && composer.has_unscored {
            let text = sheet.text();
            if let Some(audit) = gcg::replay(&gcg::parse(&text).0, equipment, &mut Vec::new()) {
                self.add_game(Outcome::Gcg(&audit), spans, equipment);
            }
        } else if format == Some(Format::Pad) && composer.has_unscored {
            pad::unscored(&sheet.text(), equipment, |game| {
                self.add_game(Outcome::Pad(game), spans, equipment)
            });
        }
    }

    /// Ends the page. Of the `options`, it needs the warnings that are allowed.
    pub fn finish(mut self, options: &Options) -> Finished {
        let season = std::mem::take(&mut self.season);
        for warning in season.warnings(options) {
            self.add_finding(&warning.diagnostic, warning.source, warning.file);
        }
        Finished { html: self.document(&season).into_string(), errors: self.errors, warnings: self.warnings }
    }

    fn add_finding(&mut self, diagnostic: &Diagnostic, source: &Source, file: &str) {
        *(if diagnostic.is_error() { &mut self.errors } else { &mut self.warnings }) += 1;
        if self.findings.len() < MOST_FINDINGS {
            self.findings.push(finding(diagnostic, source, file));
        }
    }

    fn add_game(&mut self, outcome: Outcome<'_>, spans: FindingSpans<'_>, equipment: &Equipment) {
        self.games += 1;
        let has_room = self.games_drawn < MOST_GAMES && self.bytes_drawn < MOST_BYTES_OF_GAMES;
        if let Some((_, games)) = self.sheets.last_mut().filter(|_| has_room) {
            let game = Game::new(outcome, spans, equipment, &mut self.boards);
            self.games_drawn += 1;
            self.bytes_drawn += game.size();
            games.push(game);
        }
    }

    fn document(&self, season: &Season) -> Markup {
        let verdict = match (self.errors, self.warnings) {
            (0, 0) => "Nothing is wrong".to_owned(),
            (errors, warnings) => format!("{} and {}", count(errors, "error"), count(warnings, "warning")),
        };
        let has_statistics = (self.sheets.len() > 1 || self.games > 1) && !season.sports().is_empty();
        html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                    title { (TITLE) }
                    style { (PreEscaped(CSS)) }
                }
                body {
                    header {
                        h1 { (TITLE) }
                        p.verdict { (verdict) " in " (count(self.sheets.len(), "sheet")) "." }
                        nav {
                            @if !self.findings.is_empty() { a href="#findings" { "What is wrong" } }
                            @if has_statistics { a href="#statistics" { "Statistics" } }
                            @if self.games > 0 { a href="#games" { "Games" } }
                        }
                    }
                    main {
                        @if !self.findings.is_empty() { section #findings { h2 { "What is wrong" } (self.findings()) } }
                        @if has_statistics { section #statistics { h2 { "Statistics" } (tables::season(season)) } }
                        @if self.games > 0 { section #games { h2 { "Games" } (self.games()) } }
                    }
                    (self.boards.definitions())
                }
            }
        }
    }

    fn findings(&self) -> Markup {
        let unlisted = self.errors + self.warnings - self.findings.len();
        html! {
            @for finding in &self.findings { (finding) }
            @if unlisted > 0 { p { (count(unlisted, "more finding")) " did not fit; " code { "scoresheet check" } " lists them all." } }
        }
    }

    fn games(&self) -> Markup {
        let undrawn = self.games - self.games_drawn;
        html! {
            @for (file, games) in self.sheets.iter().filter(|(_, games)| !games.is_empty()) {
                h3 { bdi { (file) } }
                @for game in games { (game.folded(self.games <= MOST_OPEN)) }
            }
            @if undrawn > 0 { p { (count(undrawn, "more game")) " did not fit, but the statistics count them." } }
        }
    }
}

/// Puts one sheet on the page as it is read.
struct Composer<'c> {
    page: &'c mut Page,
    file: &'c str,
    spans: FindingSpans<'c>,
    equipment: &'c Equipment,
    has_unscored: bool,
}

impl Sink<Outcome<'_>> for Composer<'_> {
    fn result(&mut self, outcome: &Outcome<'_>, source: &Source) {
        self.page.season.add(*outcome, self.file, source);
        self.page.add_game(*outcome, self.spans, self.equipment);
    }

    fn diagnostic(&mut self, diagnostic: Diagnostic, source: &Source) {
        self.page.add_finding(&diagnostic, source, self.file);
    }

    fn unscored(&mut self) {
        self.page.season.add_unscored(self.file);
        self.has_unscored = true;
    }
}
