//! `.xlsx` and `.xlsm`, a cell at a time.

use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};

use super::cell::Value;
use super::gather::Gathered;
use super::refusal::Refusal;

pub(super) fn gather(bytes: &[u8], gathered: &mut Gathered) -> Result<(), Refusal> {
    let mut workbook = Xlsx::new(Cursor::new(bytes))?;
    for tab in workbook.sheets_metadata().to_vec() {
        let is_hidden = tab.visible != SheetVisible::Visible;
        gathered.start_tab(tab.name.clone(), is_hidden)?;
        if is_hidden || tab.typ != SheetType::WorkSheet {
            continue;
        }
        let mut cells = workbook.worksheet_cells_reader(&tab.name)?;
        while let Some(cell) = cells.next_cell_with_formula_metadata()? {
            gathered.add(cell.pos.0, cell.pos.1, value(cell.value, cell.formula.is_some()))?;
        }
    }
    Ok(())
}

fn value(saved: DataRef<'_>, is_formula: bool) -> Value {
    match saved {
        DataRef::Empty if is_formula => Value::unsaved_formula(),
        DataRef::Empty => Value::text(""),
        DataRef::Int(number) => Value::number(number as f64),
        DataRef::Float(number) => Value::number(number),
        DataRef::String(text) | DataRef::DurationIso(text) => Value::text(text),
        DataRef::SharedString(text) => Value::text(text),
        DataRef::Bool(is_true) => Value::truth(is_true),
        DataRef::DateTime(moment) => Value::moment(moment),
        DataRef::DateTimeIso(text) => Value::iso_date(&text),
        DataRef::Error(error) => Value::error(error),
    }
}
