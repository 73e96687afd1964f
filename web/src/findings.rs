//! What is wrong in one sheet or workbook, placed for the page.

use std::collections::BTreeMap;

use scoresheet::render::cells;
use scoresheet::{Code, Diagnostic, Format, Options, Outcome, Source, Span};
use serde::Serialize;

use crate::offsets::{Change, Offsets, Range};
use crate::places::{OpenPlay, open_plays};
use crate::reading::Reading;
use crate::sink::{Event, read};
use crate::workbook::{Grid, grids};

/// More findings than this are counted, but not listed.
pub const MOST_FINDINGS: usize = 500;
const MOST_OPEN_PLAYS: usize = 100;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Checked {
    format: Option<&'static str>,
    findings: Vec<Finding>,
    errors: usize,
    warnings: usize,
    safe_fixes: usize,
    explanations: BTreeMap<&'static str, Explanation>,
    open_plays: Vec<OpenPlay>,
    reading: Reading,
    tabs: Vec<Grid>,
}

#[derive(Serialize)]
pub struct Finding {
    #[serde(flatten)]
    place: Place,
    severity: &'static str,
    code: &'static str,
    message: String,
    label: Option<String>,
    help: Option<String>,
    related: Vec<Related>,
    fix: Option<Change>,
    advice: Option<String>,
}

#[derive(Serialize)]
struct Related {
    #[serde(flatten)]
    place: Place,
    label: String,
}

#[derive(Serialize)]
struct Place {
    #[serde(flatten)]
    range: Range,
    line: usize,
    cell: Option<Cell>,
}

#[derive(Serialize)]
struct Cell {
    tab: String,
    name: String,
}

#[derive(Serialize)]
pub struct Explanation {
    summary: &'static str,
    text: Option<&'static str>,
    bad: Option<&'static str>,
    good: Option<&'static str>,
}

pub fn of_text(text: &str, options: &Options) -> Checked {
    check(text.as_bytes(), &Offsets::of(text), options)
}

pub fn of_workbook(bytes: &[u8], options: &Options) -> Checked {
    // It is never edited, so only its cells matter, and no place can be chosen in it.
    let checked = check(bytes, &Offsets::of(""), options);
    Checked { tabs: grids(bytes, options), open_plays: Vec::new(), safe_fixes: 0, ..checked }
}

fn check(sheet: &[u8], offsets: &Offsets, options: &Options) -> Checked {
    let mut checked = Checked::default();
    let format = read(sheet, options, &mut |event| match event {
        Event::Mistake(mistake, source) => checked.add(mistake, source, offsets),
        Event::Result(outcome, source) => {
            checked.reading.add_result(outcome);
            if let Outcome::Pad(game) = outcome {
                let room = MOST_OPEN_PLAYS - checked.open_plays.len();
                checked.open_plays.extend(open_plays(game, source, offsets).take(room));
            }
        }
        Event::Unscored => checked.reading.add_unscored(),
    });
    Checked { format: format.map(Format::name), ..checked }
}

impl Checked {
    fn add(&mut self, mistake: Diagnostic, source: &Source, offsets: &Offsets) {
        *(if mistake.is_error() { &mut self.errors } else { &mut self.warnings }) += 1;
        self.reading.add_mistake(&mistake, source, offsets);
        self.safe_fixes += usize::from(mistake.fix.as_ref().is_some_and(|fix| fix.safe));
        if self.findings.len() < MOST_FINDINGS {
            self.explanations.insert(mistake.code.name(), Explanation::of(mistake.code));
            self.findings.push(Finding::new(mistake, source, offsets));
        }
    }
}

impl Finding {
    pub fn new(mistake: Diagnostic, source: &Source, offsets: &Offsets) -> Self {
        let place = |span| Place::of(span, source, offsets);
        let related =
            mistake.related.into_iter().map(|label| Related { place: place(label.span), label: label.text });
        Self {
            place: place(mistake.span),
            severity: mistake.code.severity().name(),
            code: mistake.code.name(),
            message: mistake.message,
            label: mistake.label.map(String::from),
            help: mistake.help.map(String::from),
            related: related.collect(),
            advice: mistake.fix.as_ref().and_then(|fix| cells::advice(fix, source)),
            fix: mistake.fix.map(|fix| offsets.change(fix)),
        }
    }
}

impl Place {
    fn of(span: Span, source: &Source, offsets: &Offsets) -> Self {
        let at = source.locate(span.start);
        let cell = source.tab().map(|tab| Cell { tab: tab.to_owned(), name: at.cell() });
        Self { range: offsets.range(span), line: at.line, cell }
    }
}

impl Explanation {
    pub fn of(code: &Code) -> Self {
        let examples = code.bad_and_good();
        Self {
            summary: code.summary(),
            text: code.explanation(),
            bad: examples.map(|examples| examples.bad),
            good: examples.map(|examples| examples.good),
        }
    }
}
