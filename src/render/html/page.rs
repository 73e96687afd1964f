//! One self-contained page: what is wrong, the season's tables, and every game.

use super::document::{self, Document};
use super::findings::{FindingList, FindingSpans};
use super::gallery::Gallery;
use super::unscored;
use crate::diagnostic::Diagnostic;
use crate::scrabble::Equipment;
use crate::sheet::{Options, Outcome, Part};
use crate::stats::Season;
use crate::text::{Source, Span, escape};
use crate::toolkit::Sink;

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
    title: Option<String>,
    sheets: usize,
    findings: FindingList,
    gallery: Gallery,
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

    /// Sets its title, in place of `Score sheet report`.
    #[must_use]
    pub fn titled(self, title: Option<&str>) -> Self {
        Self { title: title.map(str::to_owned), ..self }
    }

    /// Whether a file whose first kilobyte is `start` is a finished page, and so can be made again.
    pub fn is_start_of_one(start: &[u8]) -> bool {
        document::is_start_of_one(&String::from_utf8_lossy(start))
    }

    /// Reads a sheet, or each in a workbook, and adds its findings, its games and its players.
    pub fn add(&mut self, file: &str, sheet: &[u8], options: &Options) {
        Part::for_each(sheet, options, |sheet| self.add_sheet(file, sheet, options));
    }

    fn add_sheet(&mut self, file: &str, sheet: Part<'_>, options: &Options) {
        self.sheets += 1;
        let (name, equipment) = (&*escape(&sheet.name(file)).into_owned(), &options.equipment);
        let mut composer = Composer { page: self, file, name, equipment, seen: Seen::default() };
        let format = sheet.read(options, &mut composer);
        let Seen { spans, mut drawn, has_unscored, .. } = composer.seen;

        // A game's findings come after its result, so it takes a second reading to mark them in it.
        let (spans, gallery) = (FindingSpans(&spans), &mut self.gallery);
        drawn.retain(|game| spans.touch(game.span));
        if !drawn.is_empty() {
            sheet.read(options, &mut Marker { gallery, spans, equipment, results: 0, drawn: &drawn });
        }

        if let Some(format) = format.filter(|_| has_unscored) {
            unscored::for_each(sheet, format, equipment, |game| {
                _ = gallery.add(game, None, name, spans, equipment)
            });
        }
    }

    /// Ends the page. Of the `options`, it needs the warnings that are allowed.
    pub fn finish(mut self, options: &Options) -> Finished {
        for warning in self.season.warnings(options) {
            self.findings.add(&warning.diagnostic, warning.source, warning.file);
        }
        let Self { season, title, sheets, findings, gallery } = &self;
        let document = Document { title: title.as_deref(), sheets: *sheets, findings, season, gallery };
        Finished {
            html: document.markup().into_string(),
            errors: findings.errors,
            warnings: findings.warnings,
        }
    }
}

/// What the first reading of a sheet leaves for the second.
#[derive(Default)]
struct Seen {
    /// Those of its findings.
    spans: Vec<Span>,
    results: usize,
    drawn: Vec<Drawn>,
    has_unscored: bool,
}

struct Drawn {
    span: Span,
    /// Which of the sheet's results it is, from 1, and which of the gallery's games.
    result: usize,
    number: usize,
}

/// Puts one sheet on the page as it is read.
struct Composer<'c> {
    page: &'c mut Page,
    file: &'c str,
    name: &'c str,
    equipment: &'c Equipment,
    seen: Seen,
}

impl Sink<Outcome<'_>> for Composer<'_> {
    fn result(&mut self, &outcome: &Outcome<'_>, source: &Source) {
        self.seen.results += 1;
        let result = self.page.season.keep(outcome, self.file, source);
        if let Some(number) =
            self.page.gallery.add(outcome, result, self.name, FindingSpans(&[]), self.equipment)
        {
            self.seen.drawn.push(Drawn { span: outcome.span(), result: self.seen.results, number });
        }
    }

    fn diagnostic(&mut self, diagnostic: Diagnostic, source: &Source) {
        self.seen.spans.push(diagnostic.span);
        self.page.findings.add(&diagnostic, source, self.file);
    }

    fn unscored(&mut self) {
        self.page.season.add_unscored(self.file);
        self.seen.has_unscored = true;
    }
}

/// Draws again those of a sheet's games that have findings.
struct Marker<'m> {
    gallery: &'m mut Gallery,
    spans: FindingSpans<'m>,
    equipment: &'m Equipment,
    results: usize,
    /// Those that are still to come.
    drawn: &'m [Drawn],
}

impl Sink<Outcome<'_>> for Marker<'_> {
    fn result(&mut self, &outcome: &Outcome<'_>, _: &Source) {
        self.results += 1;
        if let Some((game, rest)) = self.drawn.split_first().filter(|(game, _)| game.result == self.results) {
            self.gallery.redraw(game.number, outcome, self.spans, self.equipment);
            self.drawn = rest;
        }
    }

    fn diagnostic(&mut self, _: Diagnostic, _: &Source) {}

    fn is_closed(&self) -> bool {
        self.drawn.is_empty()
    }
}
