//! Writing a tab's cells out as CSV, with the way back from the text to the cells.

use std::collections::BTreeSet;
use std::iter::repeat_n;
use std::sync::Arc;

use super::cell::Cell;
use super::gather::{Gathered, GatheredTab};
use super::lints;
use super::refusal::Refusal;
use crate::text::{Source, Span, TabMap};
use crate::workbook::tab::{MOST_BYTES, Tab};

/// A longer run of empty rows or columns means no more than one of this length, so it is cut to that.
const LONGEST_GAP: usize = 8;
/// A spreadsheet gives every row as many fields as the widest. Past this many, that is only waste.
const MOST_PADDED: usize = 64;

pub(super) fn tabs(gathered: Gathered) -> Result<Vec<Tab>, Refusal> {
    let mut room = MOST_BYTES;
    let within_room =
        |gathered| tab(gathered, room).inspect(|tab| room = room.saturating_sub(tab.text().len()));
    gathered.tabs.into_iter().map(within_room).collect()
}

fn tab(GatheredTab { name, is_hidden, mut cells }: GatheredTab, room: usize) -> Result<Tab, Refusal> {
    cells.sort_by_key(|cell| (cell.row, cell.column));
    if cells.windows(2).any(|pair| (pair[0].row, pair[0].column) == (pair[1].row, pair[1].column)) {
        return Err(Refusal::Damaged);
    }
    let columns = kept(cells.iter().map(|cell| cell.column));
    let (mut text, mut map) = (String::new(), TabMap { name, columns, ..TabMap::default() });
    let mut filled_rows = cells.chunk_by(|a, b| a.row == b.row).peekable();
    for row in kept(cells.iter().map(|cell| cell.row)) {
        map.rows.push((text.len(), row));
        let filled = filled_rows.next_if(|cells| cells[0].row as usize + 1 == row);
        write_row(filled.unwrap_or_default(), &mut text, &mut map);
        if text.len() > room {
            return Err(Refusal::BYTES);
        }
    }
    // What is missing at the end of the text is missing from the row below.
    map.rows.extend(map.rows.last().map(|&(_, last)| (text.len(), last + 1)));

    let placed: Vec<(&Cell, Span)> = cells.iter().zip(map.cells.iter().map(|&(span, _)| span)).collect();
    let lints::Flaws { findings, spoilt, doubts } = lints::flaws(&placed);
    Ok(Tab { source: Source::new(text).in_tab(Some(Arc::new(map))), is_hidden, findings, spoilt, doubts })
}

/// The numbers of the rows or columns to write, given the indices of those that are `filled`.
fn kept(filled: impl Iterator<Item = u32>) -> Vec<usize> {
    let (mut kept, mut previous) = (Vec::new(), None);
    for index in filled.collect::<BTreeSet<u32>>() {
        let gap = previous.map_or(0..0, |previous| previous + 1..index);
        kept.extend(gap.take(LONGEST_GAP).chain([index]).map(|index| index as usize + 1));
        previous = Some(index);
    }
    kept
}

fn write_row(cells: &[Cell], text: &mut String, map: &mut TabMap) {
    let mut commas = 0;
    for cell in cells {
        let field = map.columns.partition_point(|&column| column <= cell.column as usize);
        text.extend(repeat_n(',', field - commas));
        commas = field;
        let start = text.len();
        write_field(&cell.value.text, text);
        map.cells.push((Span::new(start, text.len()), field));
    }
    text.extend(repeat_n(',', map.columns.len().min(MOST_PADDED).saturating_sub(commas + 1)));
    text.push('\n');
}

/// Quotes also keep a semicolon or a tab from being taken for the delimiter, and U+FEFF for a byte order mark.
fn write_field(value: &str, text: &mut String) {
    if value.contains([',', '"', '\n', '\r', ';', '\t', '\u{FEFF}']) {
        text.extend(["\"", &value.replace('"', "\"\""), "\""]);
    } else {
        text.push_str(value);
    }
}
