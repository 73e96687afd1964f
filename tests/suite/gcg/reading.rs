//! Ordinary records are read, and nothing in one is passed over.

use scoresheet::Options;
use scoresheet::scrabble::TileSet;

use super::{GAME, record};
use crate::properties::Reading;
use crate::support::{findings, read, reads_as};

fn with_tiles(tiles: &str, sheet: &str) -> (Vec<&'static str>, Vec<String>) {
    let mut options = Options::default();
    options.equipment.tiles = Some(TileSet::parse(tiles).unwrap());
    let reading = Reading::of(sheet.as_bytes(), &options);
    (reading.diagnostics.iter().map(|(_, found)| found.code.name()).collect(), reading.results)
}

#[test]
fn what_is_written_but_does_not_fit_gets_a_warning() {
    for (right, wrong, expected) in [
        ("+12 78", "+12 78 nice one", "5:28 cross-words"),
        ("DEIWXYZ --", "QQ --", "8:7 too-many-tiles"),
        ("DEIWXYZ --", "DEIWXYZAB --", "8:7 long-rack"),
        ("DXYZ (chal", "DXXX (chal", "11:7 too-many-tiles"),
        ("bob Bob", "bob ANN", "2:14 same-name"),
        ("#player2 bob Bob", "#player2 bob Bob\n#lexiconODS8", "3:2 misspelt-pragma"),
        ("#player2 bob Bob", "#player2 bob Bob\n#tile-distributoin german", "3:2 misspelt-pragma"),
    ] {
        let sheet = record(GAME).replacen(right, wrong, 1);
        assert_eq!((findings(&sheet), read(&sheet).results), (vec![expected.to_owned()], read(GAME).results));
    }
}

#[test]
fn a_deduction_is_for_the_whole_rack() {
    let sheet = record(">ann: EQU (EU) -2 -2\n>bob: X (X) -8 -8\n");
    assert_eq!(findings(sheet), ["3:12 final-tiles"]);
}

#[test]
fn an_exchange_of_none_is_a_pass_and_a_note_may_have_a_mark() {
    reads_as(record(&GAME.replace("CEILMOP -", "CEILMOP -0")), GAME);
    for quotation in ["> better: +5 a turn", ">= 3 in 4", ">"] {
        reads_as(record(&GAME.replace(">bob: CEIL", &format!("#note so\n{quotation}\n>bob: CEIL"))), GAME);
    }
    assert_eq!(findings(record(&format!("{GAME}#note so\n>bob: 8\n"))).len(), 1);
}

#[test]
fn a_pass_may_follow_going_out_only_when_the_bag_is_empty() {
    let sheet = ">a: NO 8H NO +4 4\n>b: X - +0 0\n>a: (X) +16 20\n";
    assert_eq!(with_tiles("N 1 1\nO 1 1\nX 1 8", sheet), (vec![], vec!["a 20".into(), "b 0".into()]));
    assert_eq!(with_tiles("N 30 1\nO 1 1\nX 1 8", sheet), (vec!["gcg::wrong-ending"], vec![]));
}

#[test]
fn tiles_are_compared_in_one_unicode_form() {
    for (listed, typed) in [("Ö", "O\u{308}"), ("O\u{308}", "Ö"), ("O\u{308}", "O\u{308}")] {
        let (tiles, sheet) =
            (format!("O 1 1\nL 1 2\n{listed} 1 8"), format!(">a: L{typed} 8H {typed}L +20 20 ÖL\n"));
        assert_eq!(with_tiles(&tiles, &sheet), (vec![], vec!["a 20".into()]));
    }
}

#[test]
fn where_a_set_has_both_capitals_each_has_its_own_blank() {
    let tiles = "I 4 2\nİ 7 1\nS 3 2\nT 5 1\n? 2 0";
    for (blank, capital) in [("i", "İ"), ("ı", "I")] {
        let sheet = format!(">a: 8H {blank}S +4 4\n>b: H8 {capital}T +1 1\n");
        assert_eq!(with_tiles(tiles, &sheet), (vec![], vec!["a 4".into(), "b 1".into()]));
    }
    assert_eq!(with_tiles(tiles, ">a: 8H iS +4 4\n>b: H8 IT +1 1\n").0, ["gcg::overlap"]);
}

#[test]
fn stray_lines_in_a_row_are_one_finding() {
    assert_eq!(findings(record(&format!("note one\ntwo\nthree\n{GAME}"))), ["3:1 bad-line"]);
}

#[test]
fn a_nickname_may_hold_a_colon() {
    let sheet = record(GAME).replace(" ann ", " a:n ").replace(">ann:", ">a:n:");
    assert_eq!((findings(&sheet), read(&sheet).results.len()), (vec![], 2));
    reads_as(sheet.replace(": ", ":"), &sheet);
}

#[test]
fn a_rack_on_a_pragma_is_checked() {
    for (rack, found) in [
        ("AEIOU?Z", &[][..]),
        ("", &[]),
        ("AEIOUAEI", &["4:8 long-rack"]),
        ("AE1", &["4:10 bad-rack"]),
        ("ZZ", &["4:8 too-many-tiles"]),
        ("Q", &["4:8 too-many-tiles"]),
    ] {
        assert_eq!(findings(record(&format!(">ann: 8H QI +22 22\n#rack2 {rack}\n"))), found, "{rack}");
    }
    assert_eq!(findings(record("#rack1 QI\n>ann: 8H QI +22 22\n")), [""; 0]);
}
