//! What the command says and does differently for a workbook.

use std::io::Read;
use std::path::Path;

use scoresheet::workbook::Workbook;
use scoresheet::{Format, OpenSheet, Options, TabUse};

use super::console::Console;

pub(super) fn is_named_as_one(path: &Path) -> bool {
    let is_known = |extension: &_| {
        ["xlsx", "xlsm", "xlsb", "xls", "ods"].iter().any(|known| known.eq_ignore_ascii_case(extension))
    };
    cfg!(feature = "workbooks")
        && path.extension().and_then(|extension| extension.to_str()).is_some_and(is_known)
}

/// Excel keeps `~$week.xlsx` beside `week.xlsx` while that is open.
pub(super) fn is_lock_file(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"~$")) && is_named_as_one(path)
}

/// `week3.xlsx:Match 1`
pub(super) fn name(file: &str, tab: &str) -> String {
    format!("{file}:{tab}")
}

/// How many tabs are read. A text file has none.
pub(super) fn sheets_in(sheet: &OpenSheet<impl Read>) -> usize {
    sheet.tabs().filter(|(_, tab)| matches!(tab, TabUse::Read(_))).count()
}

/// The name and the format of each sheet in a file.
pub(super) fn formats(file: &str, sheet: &OpenSheet<impl Read>) -> Vec<(String, Format)> {
    let of_tab = |(tab, usage)| {
        if let TabUse::Read(Some(format)) = usage { Some((name(file, tab), format)) } else { None }
    };
    match sheets_in(sheet) {
        0 => sheet.format().map(|format| (file.to_owned(), format)).into_iter().collect(),
        _ => sheet.tabs().filter_map(of_tab).collect(),
    }
}

/// What there is to say of a file's tabs.
#[derive(Default)]
pub(super) struct TabNotes {
    read: usize,
    /// Each tab that is skipped, and what it is or does that keeps it out.
    skipped: Vec<(String, &'static str)>,
}

impl TabNotes {
    pub(super) fn of(sheet: &OpenSheet<impl Read>) -> Self {
        let skipped = sheet.tabs().filter_map(|(tab, usage)| match usage {
            TabUse::Read(_) => None,
            TabUse::Hidden => Some((tab.to_owned(), "is a hidden tab")),
            _ => Some((tab.to_owned(), "does not look like a score sheet")),
        });
        Self { read: sheets_in(sheet), skipped: skipped.collect() }
    }

    pub(super) fn of_file(bytes: &[u8], options: &Options) -> Self {
        let workbook = Workbook::may_start_with(bytes).then(|| OpenSheet::new(bytes, options.format).ok());
        workbook.flatten().map_or_else(Self::default, |sheet| Self::of(&sheet))
    }

    /// Names the tabs that are skipped, and counts the rest.
    pub(super) fn give(self, file: &str, console: &mut Console) {
        self.skipped.iter().for_each(|(tab, which)| console.skip(&name(file, tab), which));
        console.further_sheets += self.read.saturating_sub(1);
    }
}
