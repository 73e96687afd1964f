//! `.xls`: what the tabs share, and then each tab's cells.

use std::collections::{BTreeSet, HashMap};
use std::io::{Cursor, Read};

use cfb::CompoundFile;

use super::biff::Record;
use super::cell::Value;
use super::gather::Gathered;
use super::refusal::Refusal;

const FORMULA: u16 = 0x0006;
const END: u16 = 0x000A;
const DATE_MODE: u16 = 0x0022;
const PASSWORD: u16 = 0x002F;
const TAB: u16 = 0x0085;
const SHORT_NUMBERS: u16 = 0x00BD;
const RICH_TEXT: u16 = 0x00D6;
const STYLE: u16 = 0x00E0;
const SHARED_TEXTS: u16 = 0x00FC;
const SHARED_TEXT: u16 = 0x00FD;
const NUMBER: u16 = 0x0203;
const TEXT: u16 = 0x0204;
const TRUTH_OR_ERROR: u16 = 0x0205;
const FORMULA_TEXT: u16 = 0x0207;
const SHORT_NUMBER: u16 = 0x027E;
const NUMBER_FORMAT: u16 = 0x041E;
const BEGINNING: u16 = 0x0809;

const EXCEL_97: u16 = 0x0600;

pub(super) fn gather(bytes: &[u8], gathered: &mut Gathered) -> Result<(), Refusal> {
    let stream = workbook_stream(bytes)?;
    let shared = Shared::read(&stream)?;
    // A tab ends where the next starts, so no record is read twice.
    let starts: BTreeSet<usize> = shared.tabs.iter().map(|tab| tab.start).collect();
    if starts.len() < shared.tabs.len() {
        return Err(Refusal::Damaged);
    }
    for tab in &shared.tabs {
        gathered.start_tab(tab.name.clone(), tab.is_hidden)?;
        if tab.has_cells && !tab.is_hidden {
            let end = starts.range(tab.start..).nth(1).map_or(stream.len(), |&next| next);
            shared.cells(stream.get(tab.start..end).ok_or(Refusal::Damaged)?, gathered)?;
        }
    }
    Ok(())
}

fn workbook_stream(bytes: &[u8]) -> Result<Vec<u8>, Refusal> {
    let (mut file, mut stream) = (CompoundFile::open(Cursor::new(bytes))?, Vec::new());
    if file.is_stream("Workbook") {
        file.open_stream("Workbook")?.take(bytes.len() as u64).read_to_end(&mut stream)?;
        Ok(stream)
    } else if file.is_stream("EncryptedPackage") {
        Err(Refusal::Password)
    } else {
        Err(if file.is_stream("Book") { Refusal::TooOld } else { Refusal::NoWorkbook })
    }
}

struct TabEntry {
    name: String,
    start: usize,
    is_hidden: bool,
    has_cells: bool,
}

/// What a number format makes of a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Shown {
    Number,
    Moment,
    Duration,
}

#[derive(Default)]
struct Shared {
    tabs: Vec<TabEntry>,
    texts: Vec<Box<str>>,
    /// Each style's number format.
    styles: Vec<u16>,
    formats: HashMap<u16, Shown>,
    is_from_1904: bool,
}

impl Shared {
    fn read(mut stream: &[u8]) -> Result<Self, Refusal> {
        let mut shared = Self::default();
        loop {
            let mut record = Record::take_from(&mut stream)?;
            match record.kind {
                BEGINNING => (record.u16()? == EXCEL_97).then_some(()).ok_or(Refusal::TooOld)?,
                PASSWORD => return Err(Refusal::Password),
                DATE_MODE => shared.is_from_1904 = record.u16()? == 1,
                NUMBER_FORMAT => drop(shared.formats.insert(record.u16()?, shown_by(&record.text()?))),
                STYLE => shared.styles.push(record.skip(2).and_then(|()| record.u16())?),
                TAB => {
                    let (start, [state, kind, length]) = (record.u32()? as usize, record.bytes()?);
                    let name = record.text_of(length.into())?;
                    shared.tabs.push(TabEntry {
                        name,
                        start,
                        is_hidden: state & 3 != 0,
                        has_cells: kind == 0,
                    });
                }
                SHARED_TEXTS => {
                    record.skip(4)?;
                    let count = record.u32()? as usize;
                    while shared.texts.len() < count && !record.is_spent() {
                        shared.texts.push(record.text()?.into());
                    }
                }
                END => return Ok(shared),
                _ => {}
            }
        }
    }

    fn cells(&self, mut stream: &[u8], gathered: &mut Gathered) -> Result<(), Refusal> {
        if Record::take_from(&mut stream)?.kind != BEGINNING {
            return Err(Refusal::Damaged);
        }
        // A chart lies within its tab, between a beginning and an end of its own.
        let mut charts = 0;
        loop {
            let record = Record::take_from(&mut stream)?;
            match record.kind {
                BEGINNING => charts += 1,
                END if charts == 0 => return Ok(()),
                END => charts -= 1,
                _ if charts > 0 => {}
                FORMULA | NUMBER | RICH_TEXT | SHARED_TEXT | SHORT_NUMBER | SHORT_NUMBERS | TEXT
                | TRUTH_OR_ERROR => self.add(record, stream, gathered)?,
                _ => {}
            }
        }
    }

    /// Adds the cell of a record, or its run of cells. `rest` is the records after it.
    fn add(&self, mut record: Record<'_>, rest: &[u8], gathered: &mut Gathered) -> Result<(), Refusal> {
        let (row, first) = (record.u16()?.into(), u32::from(record.u16()?));
        let count = if record.kind == SHORT_NUMBERS { record.unread() as u32 / 6 } else { 1 };
        (first..first + count)
            .try_for_each(|column| gathered.add(row, column, self.value(&mut record, rest)?))
    }

    fn value(&self, record: &mut Record<'_>, rest: &[u8]) -> Result<Value, Refusal> {
        let style = record.u16()?;
        Ok(match record.kind {
            TEXT | RICH_TEXT => Value::text(record.text()?),
            SHARED_TEXT => Value::text(&**self.texts.get(record.u32()? as usize).ok_or(Refusal::Damaged)?),
            SHORT_NUMBER | SHORT_NUMBERS => self.number(short_number(record.u32()?), style),
            TRUTH_OR_ERROR => match record.bytes()? {
                [truth, 0] => Value::truth(truth != 0),
                [code, _] => error(code),
            },
            // A formula's other values are hidden in what is no number.
            _ => match record.bytes::<8>()? {
                [0, .., 0xFF, 0xFF] => formula_text(rest)?,
                [1, _, truth, .., 0xFF, 0xFF] => Value::truth(truth != 0),
                [2, _, code, .., 0xFF, 0xFF] => error(code),
                [.., 0xFF, 0xFF] => Value::text(""),
                number => self.number(f64::from_le_bytes(number), style),
            },
        })
    }

    fn number(&self, number: f64, style: u16) -> Value {
        let format = self.styles.get(usize::from(style)).copied().unwrap_or_default();
        let built_in = match format {
            14..=22 | 27..=36 | 45 | 47 | 50..=58 => Shown::Moment,
            46 => Shown::Duration,
            _ => Shown::Number,
        };
        match self.formats.get(&format).copied().unwrap_or(built_in) {
            Shown::Number => Value::number(number),
            shown => Value::days(number, shown == Shown::Duration, self.is_from_1904),
        }
    }
}

/// A formula's text has a record to itself, before the next formula's.
fn formula_text(mut stream: &[u8]) -> Result<Value, Refusal> {
    loop {
        let mut record = Record::take_from(&mut stream)?;
        match record.kind {
            FORMULA_TEXT => return record.text().map(Value::text),
            FORMULA | END => return Ok(Value::unsaved_formula()),
            _ => {}
        }
    }
}

/// Thirty bits of a whole number or of a float, which may be in hundredths.
fn short_number(bits: u32) -> f64 {
    let number = match bits & 2 {
        0 => f64::from_bits(u64::from(bits & !3) << 32),
        _ => f64::from(bits.cast_signed() >> 2),
    };
    if bits & 1 == 0 { number } else { number / 100.0 }
}

fn error(code: u8) -> Value {
    Value::error(match code {
        0x00 => "#NULL!",
        0x07 => "#DIV/0!",
        0x0F => "#VALUE!",
        0x17 => "#REF!",
        0x1D => "#NAME?",
        0x24 => "#NUM!",
        _ => "#N/A",
    })
}

/// A format is a date's if it has a letter for a part of one, outside quotes, brackets and escapes.
fn shown_by(format: &str) -> Shown {
    let format = format.to_ascii_lowercase();
    let mut characters = format.chars();
    while let Some(character) = characters.next() {
        match character {
            '\\' | '_' | '*' => drop(characters.next()),
            '"' => drop(characters.find(|&c| c == '"')),
            '[' => {
                let inside: String = characters.by_ref().take_while(|&c| c != ']').collect();
                if matches!(&*inside, "h" | "hh" | "m" | "mm" | "s" | "ss") {
                    return Shown::Duration;
                }
            }
            'y' | 'm' | 'd' | 'h' | 's' => return Shown::Moment,
            _ => {}
        }
    }
    Shown::Number
}

#[cfg(test)]
mod tests {
    use super::{Shown, short_number, shown_by};

    #[test]
    fn a_format_shows_a_date_only_by_its_own_letters() {
        for format in ["General", "0 \"darts\"", "[Red]0\\d", "0.00E+00", "@"] {
            assert_eq!(shown_by(format), Shown::Number, "{format}");
        }
        assert_eq!(["[$-809]D MMM", "[h]:mm"].map(shown_by), [Shown::Moment, Shown::Duration]);
    }

    #[test]
    fn short_numbers_are_whole_or_floats_and_may_be_hundredths() {
        assert_eq!(
            [40 << 2 | 2, 0xFFFF_FFFE, 250 << 2 | 3, 0x4044_0000].map(short_number),
            [40.0, -1.0, 2.5, 40.0]
        );
    }
}
