//! Workbooks for tests: those that other programs wrote, and the least that will do.

use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

pub const KINDS: [&str; 3] = ["xlsx", "xls", "ods"];

pub fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("tests/workbooks/{name}")).unwrap()
}

pub type Parts = Vec<(String, Vec<u8>)>;

pub fn zipped(parts: &Parts, method: CompressionMethod) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        zip.start_file(name, SimpleFileOptions::default().compression_method(method)).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn unzipped(file: &[u8]) -> Parts {
    let mut zip = ZipArchive::new(Cursor::new(file)).unwrap();
    let part = |index| {
        let (mut part, mut bytes) = (zip.by_index(index).unwrap(), Vec::new());
        part.read_to_end(&mut bytes).unwrap();
        (String::from_utf8_lossy(part.name_raw()).into_owned(), bytes)
    };
    (0..ZipArchive::new(Cursor::new(file)).unwrap().len()).map(part).collect()
}

/// A fixture, with other contents in one `element` of one `part`.
pub fn refilled(name: &str, part: &str, element: &str, contents: &str) -> Vec<u8> {
    let mut parts = unzipped(&fixture(name));
    let (_, xml) = parts.iter_mut().find(|(name, _)| name == part).unwrap();
    let old = String::from_utf8_lossy(xml).into_owned();
    let (start, end) =
        (old.find(&format!("<{element}")).unwrap(), old.find(&format!("</{element}>")).unwrap());
    *xml = format!("{}<{element}>{contents}{}", &old[..start], &old[end..]).into();
    zipped(&parts, CompressionMethod::Stored)
}

/// An `.xlsx` with these rows on its one tab, `Card`. Style 1 is a date's.
pub fn xlsx(rows: &str) -> Vec<u8> {
    refilled("flaws.xlsx", "xl/worksheets/sheet1.xml", "sheetData", rows)
}

/// An `.ods` with these rows on its one tab.
pub fn ods(rows: &str) -> Vec<u8> {
    let table = format!("<table:table table:name=\"Card\">{rows}</table:table>");
    refilled("flaws.ods", "content.xml", "office:spreadsheet", &table)
}

/// An `.xlsx` of CSV that needs no quotes. `@46024` is a date, and `!#REF!` an error.
pub fn from_csv(csv: &str) -> Vec<u8> {
    let cell = |text: &str| match text.split_at_checked(1) {
        _ if text.parse::<u32>().is_ok_and(|number| number.to_string() == text) => {
            format!("<c><v>{text}</v></c>")
        }
        Some(("@", days)) => format!("<c s=\"1\"><v>{days}</v></c>"),
        Some(("!", error)) => format!("<c t=\"e\"><v>{error}</v></c>"),
        Some(("=", formula)) => format!("<c><f>{formula}</f></c>"),
        _ => format!("<c t=\"inlineStr\"><is><t>{}</t></is></c>", text.replace('&', "&amp;")),
    };
    xlsx(
        &csv.lines()
            .map(|row| format!("<row>{}</row>", row.split(',').map(cell).collect::<String>()))
            .collect::<String>(),
    )
}

/// A workbook that raises a code and no other, and the same mended. These cannot be shown as text.
pub fn bad_and_good(code: &str) -> [Vec<u8>; 2] {
    let card = |left, result| {
        from_csv(&format!("players,Ann,Bob\nstart,101\nleg 1\n60,{left},45,56\n41,0\nresult,{result}"))
    };
    let good = card("41", "1-0");
    let bad = match code {
        "workbook::unreadable" => good[..good.len() / 2].to_vec(),
        "workbook::password" => fixture("password.xlsx"),
        "workbook::too-large" => ods(&repeated(1000, 1000)),
        "workbook::error-value" => card("!#REF!", "1-0"),
        "workbook::unsaved-formula" => card("=B2-A4", "1-0"),
        "workbook::score-as-date" => card("41", "@36526"),
        _ => panic!("{code} has no examples"),
    };
    [bad, good]
}

/// The rows of an `.ods` that has `T20` in so many rows and columns.
pub fn repeated(rows: u64, columns: u64) -> String {
    format!(
        "<table:table-row table:number-rows-repeated=\"{rows}\">\
         <table:table-cell table:number-columns-repeated=\"{columns}\"><text:p>T20</text:p></table:table-cell>\
         </table:table-row>"
    )
}
