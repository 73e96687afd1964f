//! Files as people save them, files that are no sheets, and the limits.

use scoresheet::{Format, Options};

use crate::support::{FORMATS, GAME, command, findings, finish, generated, json, read, reads_as, run};

#[test]
fn how_a_sheet_is_saved_does_not_change_its_result() {
    for format in FORMATS {
        let clean = generated(format, 1, 3, 0).0;
        let utf16 = |order: fn(u16) -> [u8; 2]| {
            format!("\u{FEFF}{clean}").encode_utf16().flat_map(order).collect::<Vec<u8>>()
        };
        let legacy = clean
            .bytes()
            .flat_map(|byte| if byte == b'\n' { vec![0xA0, byte] } else { vec![byte] })
            .collect();
        for saved in [
            clean.replace('\n', "\r\n").into_bytes(),
            clean.replace('\n', "\r").into_bytes(),
            clean.trim_end().into(),
            format!("\u{FEFF}{clean}\x1A").into_bytes(),
            clean.replace('\n', " \n\n\t ").into_bytes(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
            legacy,
        ] {
            reads_as(&saved, &clean);
        }
    }
}

#[test]
fn each_line_has_its_own_encoding() {
    assert_eq!(
        read(b"#player1 zo\xEB\n#player2 ren\xC3\xA9\n>zo\xC3\xAB: - +0 0\n").results,
        ["zoë 0", "rené 0"]
    );
}

#[test]
fn the_format_is_told_from_the_content() {
    for (sheet, format) in [
        ("D5 OB T20", Some(Format::Throws)),
        ("20 20 5", Some(Format::Throws)),
        ("X5,#,", Some(Format::Throws)),
        ("D5 AT", Some(Format::Plays)),
        ("P1 WORD", Some(Format::Plays)),
        ("D5 B0X", Some(Format::Plays)),
        ("#note players: two\n>a: - +0", Some(Format::Gcg)),
        ("Our league\nLEG 1\n60 441 | 45 456", Some(Format::Card)),
        ("D5 OB", None),
        ("100,2000\n300,4000", None),
        ("Dear all,\nwe meet at 8 on Friday.", None),
    ] {
        assert_eq!(read(sheet).format, format, "{sheet}");
    }
    assert_eq!(run("score --input-format plays", "D5 OB").out, "D5 OB 4\n");
    assert_eq!(read("# a long preamble\n".repeat(2000) + GAME).results.len(), 1);
}

#[test]
fn only_a_closing_hash_is_an_empty_sheet() {
    assert_eq!(
        run("score", "#\n"),
        crate::support::Run { status: 0, out: String::new(), err: String::new() }
    );
    for format in FORMATS.map(Some).into_iter().chain([None]) {
        let mut options = Options::default();
        options.format = format;
        for sheet in ["", " \n\n"] {
            assert_eq!(
                Vec::from_iter(scoresheet::check(sheet, &options).iter().map(|found| found.code.name())),
                ["sheet::not-a-sheet"]
            );
        }
    }
}

#[test]
fn a_binary_file_gets_one_message_that_says_what_it_is() {
    for (bytes, what) in [
        (&b"PK\x03\x04\x14\0T20,"[..], "workbook"),
        (b"%PDF-1.7\n8H QUIZ\n", "PDF"),
        (b"\x89PNG\r\n\x1A\n", "picture"),
        (b"\x7FELF\x02\x01\x01\0\0\0", "binary"),
        (b"T\x002\x000\0,\0", "UTF-16"),
    ] {
        let checked = run("check --output-format short", bytes);
        assert!(
            checked.status == 1 && checked.out.lines().count() == 1 && checked.out.contains(what),
            "{checked:?}"
        );
    }
}

#[test]
fn a_game_past_the_limit_is_refused_after_the_games_before_it() {
    let sheet = format!("{GAME}M,\n{}", (" ".repeat(1 << 20) + "\n").repeat(17));
    assert_eq!((findings(&sheet), read(&sheet).results.len()), (vec!["2:1 too-large".to_owned()], 1));
}

#[test]
fn a_slip_far_into_a_line_gets_a_short_report_with_its_true_column() {
    let line = GAME.trim_end().repeat(10_000);
    let checked = run("check", format!("{line}T2O,{line}"));
    assert!(checked.out.contains("<stdin>:1:320001]") && checked.out.len() < 800, "{}", checked.out);
}

#[test]
fn lines_are_counted_across_blocks_whatever_ends_them() {
    for end in ["\n", "\r\n", "\r"] {
        assert_eq!(findings(format!("8H QUIZ{end}").repeat(30_000) + "é8H QUIZ"), ["30001:1 bad-position"]);
    }
}

#[test]
fn a_flood_of_mistakes_is_counted_not_shown() {
    let flood = "X5,".repeat(2000);
    let checked = run("check", &flood);
    assert!(
        checked.out.matches("error[").count() == 50
            && checked.out.ends_with("… and 1950 more diagnostics; `--max-diagnostics 0` shows all\n")
    );
    assert_eq!(run("check --max-diagnostics 2", &flood).out.matches("error[").count(), 2);
    assert_eq!(run("check --output-format short", &flood).out.lines().count(), 2000);
}

#[test]
fn a_sheets_text_cannot_drive_the_terminal() {
    let card = "players: A\x1B[31m\u{202E}n, B\u{9B}b\nstart: 40\nleg 1\n40 0 |\nleg 2\n| 4\x07\x1B 0\n";
    for arguments in [
        "score",
        "check",
        "stats",
        "check --output-format short",
        "score --output-format json",
        "score --output-format csv",
    ] {
        let shown = run(arguments, card);
        assert!(!(shown.out + &shown.err).contains(['\x1B', '\x07', '\u{9B}', '\u{202E}']), "{arguments}");
    }
    assert_eq!(json(&run("score --output-format json", card).out)[0]["players"][1], "B\u{9B}b");
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let ended = finish(command(".".as_ref(), "score").stdout(writer), GAME.repeat(10_000));
    assert_eq!((ended.status, &*ended.err), (0, ""));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_status_2() {
    for arguments in ["score", "generate plays", "explain"] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let ended = finish(command(".".as_ref(), arguments).stdout(full), GAME);
        assert_eq!(
            (ended.status, &*ended.err),
            (2, "error: cannot write the output: No space left on device\n")
        );
    }
}

#[test]
fn a_folder_of_tile_and_board_files_has_no_sheet() {
    let checked = run("check data", "");
    assert_eq!((&*checked.out, checked.err.matches("skipped").count()), ("", 13));
}

#[test]
fn a_file_that_is_mostly_unreadable_gets_one_message_and_no_fix() {
    let table = "Anchor,,v,,Plough\n".to_owned() + &"Mo Khan,2,,0,Li Wen\nJo Park,1,,2,Al Reed\n".repeat(3);
    let minutes = "The committee met on Monday.\nNobody else came.\n".repeat(3);
    for (format, sheet) in [
        (None, format!("{GAME}{GAME}{table}")),
        (Some(Format::Throws), table),
        (Some(Format::Plays), format!("8H B0X\n{minutes}")),
        (Some(Format::Gcg), format!("#player1 a\n#player2 b\n{minutes}")),
    ] {
        let mut options = Options::default();
        options.format = format;
        let codes = Vec::from_iter(scoresheet::check(&sheet, &options).iter().map(|found| found.code.name()));
        assert_eq!(codes, ["sheet::mostly-unreadable"], "{sheet}");
        options.strict = true;
        assert_eq!(scoresheet::fix(&sheet, &options, scoresheet::Fixes::All), sheet.as_bytes());
    }
}

#[test]
fn a_sheet_full_of_slips_keeps_its_findings() {
    assert_eq!(findings("8H QUIZ\n8H QU?Z\n8H ??X\nA1 J*NX\n").len(), 3);
    for format in FORMATS {
        let (sheet, slips) = generated(format, 5, 30, 10_000);
        let mut options = Options::default();
        options.format = Some(format);
        assert!(slips.len() > 10 && scoresheet::check(&sheet, &options).len() > slips.len() / 2, "{sheet}");
    }
}
