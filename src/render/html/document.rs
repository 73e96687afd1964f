//! The page's sections, and their order.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::findings::FindingList;
use super::gallery::Gallery;
use super::{CSS, nights, tables};
use crate::diagnostic::count;
use crate::stats::Season;
use crate::text::escape;

const TITLE: &str = "Score sheet report";
const SIGNATURE: &str = r#"<meta name="generator" content="scoresheet report">"#;

pub(super) fn is_start_of_one(start: &str) -> bool {
    start.starts_with(DOCTYPE.0)
        && (start.contains(SIGNATURE) || start.contains(&format!("<title>{TITLE}</title>")))
}

pub(super) struct Document<'d> {
    pub(super) title: Option<&'d str>,
    pub(super) sheets: usize,
    pub(super) findings: &'d FindingList,
    pub(super) season: &'d Season,
    pub(super) gallery: &'d Gallery,
}

struct Section {
    id: &'static str,
    heading: &'static str,
    body: Markup,
}

impl Document<'_> {
    pub(super) fn markup(&self) -> Markup {
        let (title, sections) = (escape(self.title.unwrap_or(TITLE)), self.sections());
        let verdict = match (self.findings.errors, self.findings.warnings) {
            (0, 0) => "Nothing is wrong".to_owned(),
            (errors, warnings) => format!("{} and {}", count(errors, "error"), count(warnings, "warning")),
        };
        html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    (PreEscaped(SIGNATURE))
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                    title { (title) }
                    style { (PreEscaped(CSS)) }
                }
                body {
                    header {
                        h1 { (title) }
                        p.verdict { (verdict) " in " (count(self.sheets, "sheet")) "." }
                        nav { @for section in &sections { a href={ "#" (section.id) } { (section.heading) } } }
                    }
                    main { @for Section { id, heading, body } in &sections { section id=(id) { h2 { (heading) } (body) } } }
                    (self.gallery.definitions())
                }
            }
        }
    }

    /// What is wrong comes first, but warnings alone do not push a league's table down the page.
    fn sections(&self) -> Vec<Section> {
        let (season, nights) = (self.season, self.season.nights());
        let section = |id, heading, body: Option<Markup>| body.map(|body| Section { id, heading, body });
        let is_season = self.sheets > 1 || self.gallery.len() > 1 || season.has_final_scores();
        let has_statistics = is_season && !season.sports().is_empty();
        let standings = tables::standings(season).filter(|_| is_season);
        let is_league = !nights.is_empty();
        let has_ranking = is_league || standings.is_some();
        let mut sections = [
            section("table", "League table", tables::league(season)),
            section("results", "Results", is_league.then(|| nights::all(nights, self.gallery))),
            section("standings", "Scrabble standings", standings),
            section("statistics", "Statistics", has_statistics.then(|| tables::players(season))),
            section("games", if is_league { "Other games" } else { "Games" }, self.gallery.others(season)),
        ]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>();
        if has_ranking && self.findings.errors == 0 {
            sections.extend(section("findings", "Warnings", self.findings.markup()));
        } else {
            sections.splice(..0, section("findings", "What is wrong", self.findings.markup()));
        }
        sections
    }
}
