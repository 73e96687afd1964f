//! All the sheets together: their tables, in the report's own HTML, and what only comparing them shows.

use std::collections::{BTreeMap, HashMap};

use scoresheet::render::html;
use scoresheet::stats::{Season, Spellings, Warning};
use scoresheet::{Code, Options};
use serde::Serialize;

use crate::findings::{Explanation, Finding, MOST_FINDINGS};
use crate::folder::Folder;
use crate::offsets::Offsets;
use crate::settings::Pooling;
use crate::sink::{Event, read};

/// Every night that both teams send in has this warning, and it needs no mending.
const ROUTINE: &str = "stats::repeated-match";

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Statistics {
    html: String,
    /// One for each file.
    tallies: Vec<Tally>,
    warnings: Vec<SeasonWarning>,
    warning_count: usize,
    has_unknown_sides: bool,
    /// Of every kind of warning that the sheets or the season have.
    explanations: BTreeMap<&'static str, Explanation>,
}

#[derive(Serialize)]
struct SeasonWarning {
    file: String,
    #[serde(flatten)]
    finding: Finding,
    joins: Vec<Join>,
}

/// Two spellings, and the line of names that makes them one.
#[derive(Serialize)]
struct Join {
    name: String,
    other: String,
    line: String,
}

#[derive(Default, Serialize)]
pub struct Tally {
    errors: usize,
    warnings: usize,
    #[serde(skip)]
    warning_codes: Vec<&'static Code>,
}

pub fn statistics(folder: &Folder, options: &Options, pooling: &Pooling) -> Statistics {
    let (season, tallies) = pool(folder, options, pooling);
    let mut warnings: Vec<_> = season.warnings(options).collect();
    warnings.sort_by_key(|warning| warning.diagnostic.code.name() == ROUTINE);
    let codes = tallies.iter().flat_map(|tally| tally.warning_codes.iter().copied());
    let codes = codes.chain(warnings.iter().map(|warning| warning.diagnostic.code));
    Statistics {
        html: html::season(&season),
        explanations: codes.map(|code| (code.name(), Explanation::of(code))).collect(),
        warning_count: warnings.len(),
        has_unknown_sides: season.has_unknown_sides(),
        warnings: placed(warnings, folder),
        tallies,
    }
}

fn placed(warnings: Vec<Warning<'_>>, folder: &Folder) -> Vec<SeasonWarning> {
    let files: HashMap<_, _> = folder.files().collect();
    let mut offsets = HashMap::new();
    let place = |Warning { diagnostic, source, file, spellings, .. }| {
        // A workbook is not text, and its findings are placed by their cells.
        let text = || files.get(file).and_then(|bytes| str::from_utf8(bytes).ok()).unwrap_or_default();
        let offsets = offsets.entry(file).or_insert_with(|| Offsets::of(text()));
        let joins = spellings.iter().map(Join::of).collect();
        SeasonWarning { file: file.to_owned(), finding: Finding::new(diagnostic, source, offsets), joins }
    };
    warnings.into_iter().take(MOST_FINDINGS).map(place).collect()
}

pub fn pool(folder: &Folder, options: &Options, pooling: &Pooling) -> (Season, Vec<Tally>) {
    let (mut season, mut tallies) = (folder.empty_season(pooling), Vec::new());
    for (name, sheet) in folder.files() {
        let mut tally = Tally::default();
        read(sheet, options, &mut |event| match event {
            Event::Result(outcome, source) => season.add(outcome, name, source),
            Event::Mistake(mistake, _) if mistake.is_error() => tally.errors += 1,
            Event::Mistake(mistake, _) => tally.add_warning(mistake.code),
            Event::Unscored => season.add_unscored(name),
        });
        tallies.push(tally);
    }
    (season, tallies)
}

impl Join {
    fn of(spellings: &Spellings) -> Self {
        Self { name: spellings.name.clone(), other: spellings.other.clone(), line: spellings.to_string() }
    }
}

impl Tally {
    fn add_warning(&mut self, code: &'static Code) {
        self.warnings += 1;
        if !self.warning_codes.contains(&code) {
            self.warning_codes.push(code);
        }
    }
}
