//! `.xlsx` and `.xlsm`, a cell at a time.

use std::io::Cursor;

use calamine::{Data, Reader, SheetType, SheetVisible, Xlsx};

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
            let value = match Data::from(cell.value) {
                Data::Empty if cell.formula.is_some() => Value::unsaved_formula(),
                saved => Value::saved(&saved),
            };
            gathered.add(cell.pos.0, cell.pos.1, value)?;
        }
    }
    Ok(())
}
