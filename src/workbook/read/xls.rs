//! `.xls`, which calamine reads whole.

use std::io::Cursor;

use calamine::{Data, Range, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions};
use cfb::CompoundFile;

use super::cell::Value;
use super::gather::Gathered;
use super::refusal::Refusal;

/// calamine holds each tab as every row by every column that it spans, at 32 bytes a cell. This is
/// six tabs that each have a stray cell in the far corner.
const MOST_SPANNED_CELLS: usize = 6 * 65_536 * 256;

pub(super) fn gather(bytes: &[u8], gathered: &mut Gathered) -> Result<(), Refusal> {
    let mut options = XlsOptions::default();
    options.max_cells = MOST_SPANNED_CELLS;
    let mut workbook =
        Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| refusal(&error, bytes))?;
    for tab in workbook.sheets_metadata().to_vec() {
        let is_hidden = tab.visible != SheetVisible::Visible;
        gathered.start_tab(tab.name.clone(), is_hidden)?;
        if is_hidden || tab.typ != SheetType::WorkSheet {
            continue;
        }
        let values = workbook.worksheet_range(&tab.name)?;
        for ((row, column), saved) in filled(&values) {
            gathered.add(row, column, Value::saved(saved))?;
        }
        for (at, _) in filled(&workbook.worksheet_formula(&tab.name)?) {
            if values.get_value(at).is_none_or(|saved| *saved == Data::Empty) {
                gathered.add(at.0, at.1, Value::unsaved_formula())?;
            }
        }
    }
    Ok(())
}

fn refusal(error: &XlsError, bytes: &[u8]) -> Refusal {
    match error {
        XlsError::Password => Refusal::Password,
        XlsError::CellLimitExceeded { .. } => {
            Refusal::TooLarge("100 million cells, counting the empty ones among the others")
        }
        // The container may be sound, and hold something else.
        XlsError::Cfb(_) => match CompoundFile::open(Cursor::new(bytes)) {
            Ok(file) if file.is_stream("EncryptedPackage") => Refusal::Password,
            Ok(file) if !file.is_stream("Workbook") && !file.is_stream("Book") => Refusal::NoWorkbook,
            _ => Refusal::Damaged,
        },
        _ => Refusal::Damaged,
    }
}

/// Each cell that is not empty, with its row and column in the tab.
fn filled<T: calamine::CellType>(range: &Range<T>) -> impl Iterator<Item = ((u32, u32), &T)> {
    let (top, left) = range.start().unwrap_or_default();
    range.used_cells().map(move |(row, column, cell)| ((top + row as u32, left + column as u32), cell))
}
