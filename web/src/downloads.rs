//! The files that the page can save, as the command would write them.

use std::collections::BTreeMap;

use scoresheet::render::{csv, html::Page};
use scoresheet::stats::Season;
use scoresheet::{Options, Outcome};
use serde::{Deserialize, Serialize};

use crate::Checker;
use crate::folder::Folder;
use crate::season::pool;
use crate::sink::{Event, read};

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Report,
    Results,
    Statistics,
    Gcg,
}

#[derive(Serialize)]
pub struct Download {
    /// The end of the file's name.
    suffix: String,
    text: String,
}

pub fn make(kind: Kind, folder: &Folder, checker: &Checker) -> Result<Vec<Download>, String> {
    let Checker { options, pooling, .. } = checker;
    let (files, if_none) = match kind {
        Kind::Report => (vec![report(folder, checker)], ""),
        Kind::Results => (results(folder, options), "this sheet has no result yet"),
        Kind::Statistics => {
            (statistics(&pool(folder, options, pooling).0), "there are no players with figures yet")
        }
        Kind::Gcg => (records(folder, options)?, "this sheet has no pad with a result yet"),
    };
    if files.is_empty() { Err(if_none.to_owned()) } else { Ok(files) }
}

fn report(folder: &Folder, Checker { options, pooling, report }: &Checker) -> Download {
    let options = &mut options.clone();
    options.allowed.clone_from(&report.hidden);
    let mut page = Page::new(folder.empty_season(pooling)).titled(report.title.as_deref());
    folder.files().for_each(|(name, sheet)| page.add(name, sheet, options));
    Download { suffix: "-report.html".to_owned(), text: page.finish(options).html }
}

/// A workbook may have tabs of several formats, whose rows cannot share a file.
fn results(folder: &Folder, options: &Options) -> Vec<Download> {
    let mut tables = BTreeMap::<&str, (csv::Rows, Vec<u8>)>::new();
    for (file, sheet) in folder.files() {
        read(sheet, options, &mut |event| {
            let Event::Result(outcome, source) = event else { return };
            let name = source.tab().map_or_else(|| file.to_owned(), |tab| format!("{file}:{tab}"));
            let (rows, out) = tables.entry(outcome.format().name()).or_default();
            rows.outcome(outcome, &name, out).expect("a vector takes any write");
        });
    }
    tables.into_iter().map(|(format, (_, out))| Download::csv(&format!("{format}-results"), out)).collect()
}

fn statistics(season: &Season) -> Vec<Download> {
    let table = |sport| {
        let mut out = Vec::new();
        csv::season(season, sport, &mut out).expect("a vector takes any write");
        Download::csv(sport.name(), out)
    };
    let teams = (!season.teams().is_empty()).then(|| {
        let mut out = Vec::new();
        csv::teams(season, &mut out).expect("a vector takes any write");
        Download::csv("teams", out)
    });
    teams.into_iter().chain(season.sports().into_iter().map(table)).collect()
}

/// A GCG record holds one game, so a pad of several gives a file for each.
fn records(folder: &Folder, options: &Options) -> Result<Vec<Download>, &'static str> {
    let mut records = Vec::new();
    for (_, sheet) in folder.files() {
        read(sheet, options, &mut |event| match event {
            Event::Result(Outcome::Pad(game), _) => records.push(game.to_gcg().filter(|_| game.has_totals())),
            Event::Unscored => records.push(None),
            Event::Result(..) | Event::Mistake(..) => {}
        });
    }
    let is_alone = records.len() == 1;
    let download = |(record, number): (Option<String>, usize)| {
        let text = record.ok_or("GCG needs every play and score, and a mistake leaves some in doubt")?;
        Ok(Download { suffix: if is_alone { ".gcg".to_owned() } else { format!("-{number}.gcg") }, text })
    };
    records.into_iter().zip(1..).map(download).collect()
}

impl Download {
    /// Without a byte order mark, Excel does not read the file as UTF-8.
    fn csv(name: &str, rows: Vec<u8>) -> Self {
        let text = String::from_utf8(rows).expect("rows are written in strings");
        Self { suffix: format!("-{name}.csv"), text: format!("\u{FEFF}{text}") }
    }
}
