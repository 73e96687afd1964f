//! The filled cells of a workbook, of which only so many are taken.

use super::cell::{Cell, Value};
use super::refusal::Refusal;
use crate::workbook::tab::MOST_BYTES;

const MOST_CELLS: usize = 500_000;
const MOST_TABS: usize = 5_000;

pub(super) struct GatheredTab {
    pub(super) name: String,
    pub(super) is_hidden: bool,
    pub(super) cells: Vec<Cell>,
}

#[derive(Default)]
pub(super) struct Gathered {
    pub(super) tabs: Vec<GatheredTab>,
    cells: usize,
    bytes: usize,
}

impl Gathered {
    pub(super) fn start_tab(&mut self, name: String, is_hidden: bool) -> Result<(), Refusal> {
        if self.tabs.len() == MOST_TABS {
            return Err(Refusal::TooLarge("5,000 tabs"));
        } else if self.tabs.iter().any(|tab| tab.name == name) {
            return Err(Refusal::Damaged);
        }
        self.tabs.push(GatheredTab { name, is_hidden, cells: Vec::new() });
        Ok(())
    }

    /// Adds a cell to the last tab, unless it shows nothing.
    pub(super) fn add(&mut self, row: u32, column: u32, value: Value) -> Result<(), Refusal> {
        // A file may say a text once for any number of cells.
        self.spend(value.text.len())?;
        if value.text.trim().is_empty() {
            return Ok(());
        } else if self.cells == MOST_CELLS {
            return Err(Refusal::TooLarge("500,000 filled cells"));
        }
        self.cells += 1;
        self.tabs.last_mut().ok_or(Refusal::Damaged)?.cells.push(Cell { row, column, value });
        Ok(())
    }

    /// Counts text towards the limit.
    pub(super) fn spend(&mut self, bytes: usize) -> Result<(), Refusal> {
        self.bytes = self.bytes.saturating_add(bytes);
        if self.bytes > MOST_BYTES { Err(Refusal::BYTES) } else { Ok(()) }
    }
}
