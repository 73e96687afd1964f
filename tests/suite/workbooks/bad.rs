//! Workbooks that are damaged, locked or too large get one message, and never a panic.

use proptest::prelude::RngExt;
use proptest::test_runner::TestRng;
use scoresheet::workbook::Workbook;
use scoresheet::{Options, check};
use zip::CompressionMethod::{Deflated, Stored};

use super::make::{KINDS, fixture, ods, refilled, repeated, unzipped, xlsx, zipped};
use crate::support::{cases, findings, read, rng};

#[track_caller]
fn refusal(workbook: &[u8]) -> String {
    assert_eq!((findings(workbook).len(), read(workbook).results.len()), (1, 0));
    Workbook::open(workbook).unwrap_err().message
}

#[test]
fn a_password_is_named() {
    for kind in KINDS {
        assert_eq!(
            refusal(&fixture(&format!("password.{kind}"))),
            "this workbook is protected by a password"
        );
    }
}

#[test]
fn one_that_is_cut_short_is_damaged() {
    for kind in KINDS {
        let whole = fixture(&format!("night.{kind}"));
        for tenths in 3..10 {
            assert!(refusal(&whole[..whole.len() * tenths / 10]).contains("damaged"), "{kind}, {tenths}");
        }
    }
}

#[test]
fn a_changed_figure_fails_its_checksum() {
    let mut workbook = xlsx("<row><c><v>1234</v></c></row>");
    let at = workbook.windows(7).position(|bytes| bytes == b"<v>1234").unwrap();
    workbook[at + 3] = b'9';
    assert!(refusal(&workbook).contains("damaged"));
}

#[test]
fn two_tabs_cannot_be_one() {
    let tabs = r#"<sheet name="A" r:id="rId2"/><sheet name="B" r:id="rId2"/>"#;
    assert!(refusal(&refilled("flaws.xlsx", "xl/workbook.xml", "sheets", tabs)).contains("damaged"));
    assert!(
        Workbook::open(&refilled("flaws.xlsx", "xl/workbook.xml", "sheets", &tabs[..tabs.len() / 2])).is_ok()
    );
}

#[test]
fn a_document_or_an_archive_is_no_workbook() {
    let writer = ("mimetype", &b"application/vnd.oasis.opendocument.text"[..]);
    for (name, bytes) in [("word/document.xml", &b"<w/>"[..]), writer, ("week.xlsx", &fixture("night.xlsx"))]
    {
        assert!(refusal(&zipped(&vec![(name.into(), bytes.into())], Stored)).contains("no workbook in it"));
    }
}

#[test]
fn what_a_small_file_stands_for_is_limited() {
    assert!(refusal(&ods(&repeated(1 << 20, 1 << 14))).ends_with("500,000 filled cells"));
    let all_packed = zipped(&unzipped(&ods(&repeated(1000, 1000))), Deflated);
    assert!(refusal(&all_packed).ends_with("500,000 filled cells"));
    assert!(refusal(&ods(&repeated(1 << 40, 1))).contains("damaged"));
    assert!(
        refusal(&ods(&repeated(1, 1).replace("T20", r#"<text:s text:c="4000000000"/>"#))).contains("64 MiB")
    );
    assert!(refusal(&ods(&repeated(1000, 1).replace("T20", &"T".repeat(100_000)))).contains("64 MiB"));

    let styles = "<xf/>".repeat(500_000);
    assert!(refusal(&refilled("flaws.xlsx", "xl/styles.xml", "cellXfs", &styles)).contains("styles"));
}

#[test]
fn only_so_much_is_unpacked() {
    let mut parts = unzipped(&fixture("night.xlsx"));
    parts.push(("xl/media/image1.bmp".into(), vec![0; 65 << 20]));
    assert!(Workbook::open(&zipped(&parts, Deflated)).unwrap_err().message.contains("64 MiB"));
}

fn damage(bytes: &mut [u8], rng: &mut TestRng) {
    for _ in 0..rng.random_range(1..4) {
        let at = rng.random_range(0..bytes.len());
        match rng.random_range(0..5) {
            0 => bytes[at] = rng.random(),
            1 => bytes[at] ^= 1 << rng.random_range(0..8),
            2 => bytes.iter_mut().skip(at).take(4).for_each(|byte| *byte = 0xFF),
            3 => bytes[at] = 0,
            _ => {
                let from = rng.random_range(0..bytes.len());
                let length = rng.random_range(1..40).min(bytes.len() - from.max(at));
                bytes.copy_within(from..from + length, at);
            }
        }
    }
}

/// Gives one value in some XML an extreme of the kinds that values have.
fn distort(xml: &mut Vec<u8>, rng: &mut TestRng) {
    let extremes = [
        "",
        "0",
        "-1",
        "4294967295",
        "99999999999999999999",
        "1e308",
        "NaN",
        "XFD1048576",
        "€€",
        "a€€b",
        "&",
    ];
    let starts: Vec<usize> = (1..xml.len()).filter(|&at| b"\">".contains(&xml[at - 1])).collect();
    let start = starts[rng.random_range(0..starts.len())];
    let length = xml[start..].iter().take_while(|byte| !b"\"<".contains(byte)).count();
    xml.splice(start..start + length, extremes[rng.random_range(0..extremes.len())].bytes());
}

#[test]
fn no_damage_causes_a_panic() {
    let mut rng = rng();
    for name in ["night.xls", "long.xls", "password.xlsx", "night.xlsx", "night.ods"] {
        let whole = fixture(name);
        for _ in 0..cases(100) {
            let mut workbook = whole.clone();
            damage(&mut workbook, &mut rng);
            check(&workbook, &Options::default());
        }
    }
    // Damage to an archive seldom gets past its checksums, so these are damaged before they are packed.
    for name in ["night.xlsx", "night-openpyxl.xlsx", "flaws.xlsx", "night.ods"] {
        let mut whole = unzipped(&fixture(name));
        whole.retain(|(name, xml)| {
            xml.len() > 40 && !name.starts_with("docProps") && !name.starts_with("Thumb")
        });
        for _ in 0..cases(100) {
            let mut parts = whole.clone();
            let xml = &mut parts[rng.random_range(0..whole.len())].1;
            if xml.starts_with(b"<") && rng.random() {
                distort(xml, &mut rng)
            } else {
                damage(xml, &mut rng)
            }
            check(zipped(&parts, Stored), &Options::default());
        }
    }
}

#[test]
fn a_kind_that_is_not_read_says_how_to_save_it() {
    let binary = zipped(&vec![("xl/workbook.bin".into(), vec![0x83, 1, 0])], Stored);
    for file in
        [&binary[..], b"\n<TABLE><tr><td>T20</td></tr></TABLE>", b"<?xml version=\"1.0\"?>\n<Workbook/>"]
    {
        let found = check(file, &Options::default());
        assert!(
            matches!(&found[..], [only] if only.help.as_ref().unwrap().contains("save it as `.xlsx`")),
            "{found:?}"
        );
    }
}
