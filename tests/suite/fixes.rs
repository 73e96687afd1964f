//! Fixing and formatting, in memory and on disk.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use scoresheet::{Fixes, Format, Options};

use crate::support::{FORMATS, GAME, folder, generated, read, run, run_in};

proptest! {
    #![proptest_config(Config { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn fixes_converge_add_no_error_and_when_safe_keep_results(format in 0..4_usize, seed: u64, slips in 1..4_usize) {
        let sheet = generated(FORMATS[format], seed, 5, slips).0;
        crate::properties::fixing(sheet.as_bytes());
        for fixes in [Fixes::Safe, Fixes::All] {
            let is_fixed = |found: &scoresheet::Diagnostic| found.fix.as_ref().is_some_and(|fix| fix.safe || fixes == Fixes::All);
            let after = read(scoresheet::fix(&sheet, &Options::default(), fixes));
            prop_assert!(after.errors() <= read(&sheet).errors());
            prop_assert!(!after.diagnostics.iter().any(|(_, found)| is_fixed(found)));
        }
    }

    #[test]
    fn the_formatter_restores_a_retyped_sheet(seed: u64, per_line in prop::sample::select(vec![1, 3, 6, 9, 500])) {
        let canonical = generated(Format::Throws, seed, 3, 0).0;
        let words: Vec<String> = canonical.to_lowercase().split([',', '\n']).filter(|word| !word.is_empty()).map(str::to_owned).collect();
        let typed: Vec<String> = words[..words.len() - 2].chunks(per_line).map(|line| line.join(" ; ")).collect();
        let mut strict = Options::default();
        strict.strict = true;
        prop_assert_eq!(String::from_utf8(scoresheet::fix(typed.join("\n\n"), &strict, Fixes::Safe)).unwrap(), canonical);
    }
}

#[test]
fn what_was_written_is_removed_only_by_unsafe_fixes() {
    let typed = "Club night\n# table 1\n8h quiz 44\n";
    assert_eq!(run("check --strict --fix", typed).out, "Club night\n# table 1\n8H QUIZ 44\n#\n");
    let formatted = run("check --strict --fix --unsafe-fixes", typed);
    assert_eq!((formatted.status, &*formatted.out), (0, "8H QUIZ\n#\n"));
}

#[test]
fn a_file_keeps_its_encoding_and_line_ends() {
    let mut strict = Options::default();
    strict.strict = true;
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<u8>>();
    for (before, after) in [
        (
            b"# caf\xE9\r# caf\xC3\xA9\r8H\xA0B0X\r".to_vec(),
            b"# caf\xE9\r# caf\xC3\xA9\r8H BOX\r#\r".to_vec(),
        ),
        (b"\xEF\xBB\xBF01 B0X\r\n#\r\n\x1A".to_vec(), b"\xEF\xBB\xBFO1 BOX\r\n#\r\n\x1A".to_vec()),
        (utf16("\u{FEFF}# 🎯 night\r\n8H B0X"), utf16("\u{FEFF}# 🎯 night\r\n8H BOX\r\n#\r\n")),
        // As `echo >>` leaves it: nothing can be added after half a character.
        (
            [utf16("\u{FEFF}8H B0X\n"), vec![b'\n']].concat(),
            [utf16("\u{FEFF}8H BOX\n"), vec![b'\n']].concat(),
        ),
    ] {
        assert_eq!(scoresheet::fix(before, &strict, Fixes::Safe), after);
    }
}

#[test]
fn a_diff_writes_nothing() {
    let folder = folder(&[("p", "8H B0X\n")]);
    let diffed = run_in(folder.path(), "check --diff p");
    assert_eq!((diffed.status, &*diffed.out), (1, "--- p\n+++ p\n@@ -1 +1 @@\n-8H B0X\n+8H BOX\n"));
    assert_eq!(std::fs::read_to_string(folder.path().join("p")).unwrap(), "8H B0X\n");
}

#[test]
#[cfg(unix)]
fn a_file_keeps_its_permissions_and_its_links() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = folder(&[("real/t", &GAME.replace("D20", "D2O"))]);
    let (real, link) = (folder.path().join("real/t"), folder.path().join("link"));
    std::fs::set_permissions(&real, PermissionsExt::from_mode(0o640)).unwrap();
    symlink(&real, &link).unwrap();
    let fixed = run_in(folder.path(), "check --fix link");
    assert_eq!((fixed.status, &*fixed.err), (0, "checked 1 sheet: no mistakes; changed 1 sheet\n"));
    assert_eq!(
        (std::fs::read_to_string(&real).unwrap(), real.metadata().unwrap().permissions().mode() & 0o777),
        (GAME.to_owned(), 0o640)
    );
    assert!(link.is_symlink());
}

#[test]
#[cfg(unix)]
fn a_failed_write_loses_nothing() {
    let sheet = "8H B0X\n".repeat(1000);
    let folder = folder(&[("p", &sheet)]);
    // A limit on file size stands in for a full disk.
    let script =
        format!("trap '' XFSZ; ulimit -f 1; exec '{}' check --fix p", env!("CARGO_BIN_EXE_scoresheet"));
    let output =
        std::process::Command::new("sh").args(["-c", &script]).current_dir(folder.path()).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert_eq!(std::fs::read_to_string(folder.path().join("p")).unwrap(), sheet);
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn a_diff_of_lines_that_end_in_cr_has_a_line_for_each() {
    assert!(run("check --diff", "01 WORD\r8H BOX\r").out.ends_with("-01 WORD\n+O1 WORD\n 8H BOX\n"));
}

#[test]
fn a_file_with_two_byte_order_marks_is_fixed_in_the_right_place() {
    let saved = |text: &str| {
        format!("\u{FEFF}\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>()
    };
    assert_eq!(scoresheet::fix(saved("8H B0X\n"), &Options::default(), Fixes::Safe), saved("8H BOX\n"));
}

#[test]
fn the_summary_counts_no_fix_that_is_left_undone() {
    // Nothing can be added after half a character, so the closing `#` cannot.
    let cut: Vec<u8> = "\u{FEFF}8h QI\n".encode_utf16().flat_map(u16::to_le_bytes).chain([b'\n']).collect();
    let summary =
        |flag: &str| run(&format!("check --strict {flag}"), &cut).err.lines().last().unwrap().to_owned();
    assert!(!summary("--fix").contains("`--fix` mends"), "{}", summary("--fix"));
    assert!(summary("--diff").contains("`--fix` mends 1"), "{}", summary("--diff"));
}

#[test]
fn a_look_alike_is_mended_for_certain_only_if_the_game_bears_it_out() {
    for (sheet, is_safe) in [
        (">ann: EHILO 8D HELI0 +24 24\n", true),
        (">ann: EHILO 8D HELI0 +26 26\n", false),
        (">ann: EHILA 8D HELI0 +24 24\n", false),
        (">ann: BOXES 8D BOXES +3O 30\n", false),
        (">ann: EHILO 8D HELIO +24 2S\n", false),
        (">ann: ENO 8H ONE +6 6\n>bob: S 8H ...S +4 4\n>ann: DR 8G D....R +l0 16\n", false),
        (">ann: ZA 8H ZA +22 22\n>bob: P 8H ..P +l4 14\n", true),
        (">ann: ZA ZA +22 22\n>bob: P 8H ..P +14 14\n>ann: O J8 .0 +4 26\n", false),
        ("8H QUIZ\n12 KPTA 13\n", false),
        ("8H BOXES 3O\n", true),
        ("8H BOXES 3S\n", false),
    ] {
        let found = scoresheet::check(sheet, &Options::default());
        assert_eq!(found.last().unwrap().fix.as_ref().map(|fix| fix.safe), Some(is_safe), "{sheet}");
    }
}
