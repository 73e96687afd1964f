//! Games and statistics, in the report's own HTML.

use scoresheet::Options;
use scoresheet::render::html;
use scoresheet::stats::{Points, Season};
use serde::Serialize;

use crate::folder::Folder;
use crate::sink::{Event, read};

/// These are drawn again at each keystroke. The report has the rest.
const MOST_GAMES: usize = 20;
const MOST_WARNINGS: usize = 100;

pub fn games(folder: &Folder, options: &Options) -> String {
    folder.files().map(|(_, sheet)| html::games(sheet, options, MOST_GAMES)).collect()
}

#[derive(Serialize)]
pub struct Statistics {
    html: String,
    /// One for each file.
    tallies: Vec<Tally>,
}

#[derive(Default, Serialize)]
pub struct Tally {
    errors: usize,
    warnings: usize,
}

pub fn statistics(folder: &Folder, options: &Options, points: Points) -> Statistics {
    let (season, tallies) = pool(folder, options, points);
    let warnings = season.warnings(options).take(MOST_WARNINGS);
    let warnings =
        warnings.map(|warning| html::diagnostic(&warning.diagnostic, warning.source, warning.file));
    Statistics { html: html::season(&season) + &warnings.collect::<String>(), tallies }
}

pub fn pool(folder: &Folder, options: &Options, points: Points) -> (Season, Vec<Tally>) {
    let (mut season, mut tallies) = (folder.empty_season(points), Vec::new());
    for (name, sheet) in folder.files() {
        let mut tally = Tally::default();
        read(sheet, options, &mut |event| match event {
            Event::Result(outcome, source) => season.add(outcome, name, source),
            Event::Mistake(mistake, _) if mistake.is_error() => tally.errors += 1,
            Event::Mistake(..) => tally.warnings += 1,
            Event::Unscored => season.add_unscored(name),
        });
        tallies.push(tally);
    }
    (season, tallies)
}
