//! A workbook's tabs as grids of cells, to be shown.

use std::collections::BTreeMap;

use scoresheet::toolkit::Fragment;
use scoresheet::toolkit::nom::{
    character::complete::line_ending, combinator::iterator, sequence::terminated,
};
use scoresheet::toolkit::rows::{Delimiter, row};
use scoresheet::workbook::{Tab, Workbook};
use scoresheet::{Location, OpenSheet, Options, TabUse};
use serde::Serialize;

/// How much is shown of each tab, and how many rows of them all.
const MOST_COLUMNS: usize = 50;
const MOST_ROWS: usize = 2000;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Grid {
    name: String,
    skipped: Option<&'static str>,
    columns: Vec<String>,
    rows: Vec<Row>,
    is_cut_short: bool,
}

#[derive(Serialize)]
struct Row {
    number: usize,
    cells: Vec<String>,
}

/// Every tab that is not empty.
pub fn grids(bytes: &[u8], options: &Options) -> Vec<Grid> {
    let (Ok(workbook), Ok(sheet)) = (Workbook::open(bytes), OpenSheet::new(bytes, options.format)) else {
        return Vec::new();
    };
    let uses: BTreeMap<&str, TabUse> = sheet.tabs().collect();
    let mut room = MOST_ROWS;
    let grid = |tab: &Tab| {
        let skipped = match uses.get(tab.name())? {
            TabUse::Read(_) => None,
            TabUse::Hidden => Some("skipped: it is hidden"),
            _ => Some("skipped: it does not look like a score sheet"),
        };
        let grid = Grid { skipped, ..Grid::of(tab, room) };
        room -= grid.rows.len();
        Some(grid)
    };
    workbook.tabs().iter().filter_map(grid).collect()
}

impl Grid {
    fn of(tab: &Tab, most_rows: usize) -> Self {
        let mut grid = Self { name: tab.name().to_owned(), ..Self::default() };
        let mut rows = iterator(Fragment::new(tab.text()), terminated(row(Delimiter::Comma), line_ending));
        for fields in rows.by_ref().take(most_rows) {
            let shown = &fields[..fields.len().min(MOST_COLUMNS)];
            let place = |index: usize| tab.source().locate(shown[index].raw.span().start);
            grid.columns.extend((grid.columns.len()..shown.len()).map(place).map(column_name));
            let cells = shown.iter().map(|field| field.value().into_owned()).collect();
            grid.rows.push(Row { number: place(0).line, cells });
            grid.is_cut_short |= shown.len() < fields.len();
        }
        grid.is_cut_short |= rows.next().is_some();
        grid
    }
}

fn column_name(at: Location) -> String {
    at.cell().trim_end_matches(|c: char| c.is_ascii_digit()).to_owned()
}
