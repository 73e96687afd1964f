//! Flags, exit statuses, folders and the shapes of output that scripts rely on.

use serde_json::json;

use crate::support::{FORMATS, GAME, folder, generated, json, read, run, run_in};

#[test]
fn a_json_diagnostic_has_every_field() {
    let checked = run("check --output-format json", "\u{FEFF}\u{A0}15H BANQUET 58\n");
    let place = |text: serde_json::Value| json!({"line": 1, "column": 14, "end_line": 1, "end_column": 16, "text": text});
    let found = &json(&checked.out)[0];
    assert_eq!(found["fix"], json!({"safe": false, "edits": [place(json!("57"))]}));
    let fields = [
        "file",
        "line",
        "column",
        "end_line",
        "end_column",
        "severity",
        "code",
        "recorded",
        "computed",
        "related",
    ];
    assert_eq!(
        json!(fields.map(|field| &found[field])),
        json!(["<stdin>", 1, 14, 1, 16, "error", "scrabble::wrong-score", 58, 57, []])
    );
}

#[test]
fn results_as_json_and_csv() {
    let scored = run("score --output-format json", format!("{GAME}X5,#,"));
    assert_eq!(
        json(&scored.out),
        [
            json!({"file": "<stdin>", "format": "throws", "game": 1, "winner": 1, "rounds": [[301, 301], [141, 301], [0, 301]]})
        ]
    );
    assert_eq!(json(&scored.err)[0]["code"], "throws::bad-throw");
    let play = json!({"file": "<stdin>", "format": "plays", "position": "8H", "word": "QUIZ", "score": 44});
    assert_eq!(json(&run("score --output-format json", "8h quiz").out), [play]);
    assert_eq!(
        run("score --output-format csv", "8h quiz").out,
        "file,position,word,score\n<stdin>,8H,QUIZ,44\n"
    );
    assert!(
        run("score --output-format csv", GAME)
            .out
            .starts_with("file,game,winner,round,player_1,player_2\n<stdin>,1,1,0,301,301\n")
    );
}

#[test]
fn several_files_are_headed_and_an_unreadable_one_stops_nothing() {
    let folder = folder(&[("a", "8H QUIZ"), ("b", GAME)]);
    let scored = run_in(folder.path(), "score a missing b");
    assert_eq!(
        scored.out,
        "==> a <==\n8H QUIZ 44\n\n==> b <==\nGame 1\n  301  301\n  141  301\n Wins  301\n"
    );
    assert!(scored.status == 2 && scored.err.starts_with("error: cannot read missing: "));
    let mixed = run_in(folder.path(), "score --output-format csv a b");
    assert_eq!((mixed.status, &*mixed.out), (2, ""));
}

#[test]
fn a_folder_is_walked_in_order_and_other_files_are_skipped() {
    let bad = "8H QUIZ\n8H B0X\n";
    let mut files = vec![
        (".hidden", bad),
        (".git/x", bad),
        ("notes.txt", "Bring darts.\n"),
        ("numbers.csv", "1,2000\n20,5\n"),
        ("z.pdf", "%PDF-1.4"),
    ];
    let names: Vec<String> = (0..300).map(|number| format!("{}/{number:03}", number / 100)).collect();
    files.extend(names.iter().rev().map(|name| (name.as_str(), bad)));
    let checked = run_in(folder(&files).path(), "check --output-format short .");
    assert_eq!(Vec::from_iter(checked.out.lines().map(|line| &line[2..7])), names);
    let skipped = |name| format!("note: skipped ./{name}, which does not look like a score sheet\n");
    assert_eq!(
        checked.err,
        skipped("notes.txt")
            + &skipped("numbers.csv")
            + "note: skipped ./z.pdf: this is a PDF document, which cannot be read as a score sheet; \
               copy or type the sheet into a plain text file\n"
            + "checked 300 sheets: 300 errors, 0 warnings; `--fix` mends 300\n"
    );
    assert_eq!(run_in(folder(&files[..5]).path(), "check .").status, 1);
}

#[test]
fn warnings_can_be_allowed_or_denied_and_errors_cannot_be_allowed() {
    let status = |flags: &str| run(&format!("check {flags}"), "15H BANqUET").status;
    assert_eq!(["", "--deny-warnings", "--deny-warnings --allow plays::mixed-case"].map(status), [0, 1, 0]);
    assert_eq!(
        ["--allow scrabble::wrong-score", "--allow nothing", "--start 1", "--in treble"].map(status),
        [2; 4]
    );
}

#[test]
fn colour_is_off_in_a_pipe_unless_asked_for() {
    assert_eq!(
        ["check", "check --color always"].map(|arguments| run(arguments, "8H B0X").out.contains('\x1B')),
        [false, true]
    );
}

#[test]
fn generated_sheets_are_canonical_legal_and_repeatable() {
    let games = [
        "",
        "--start 501 --in straight --out master",
        "--start 2 --in master --out straight",
        "--start 3 --in straight",
        "--tiles catalan",
        "--tiles spanish",
    ];
    for (format, game) in FORMATS.into_iter().flat_map(|format| games.map(|game| (format, game))) {
        let count = if format == scoresheet::Format::Pad { 2 } else { 120 };
        let sheet =
            |seed: u64| run(&format!("generate {format} --seed {seed} --count {count} {game}"), "").out;
        assert!(sheet(1) == sheet(1) && sheet(1) != sheet(2));
        assert_eq!(
            run(&format!("check --strict {game}"), sheet(1)).err,
            "checked 1 sheet: no mistakes\n",
            "{format} {game}"
        );
    }
}

#[test]
fn a_game_that_cannot_be_won_is_refused() {
    let refused = run("generate throws --start 3", "");
    assert_eq!((refused.status, &*refused.err), (2, "error: this game cannot be won\n"));
}

#[test]
fn generated_sheets_reach_the_corners() {
    let throws = generated(FORMATS[0], 0, 300, 0).0;
    assert!(
        throws.contains("\n#,\n")
            && throws.lines().any(|line| line.ends_with("#,") && line.matches(',').count() == 10)
    );
    let plays = generated(FORMATS[1], 0, 2000, 0).0;
    assert!(["\n1A ", "\nA1 ", "\n15A ", "\nO1 "].iter().all(|corner| plays.contains(corner)));
    let records: String = (0..20).map(|seed| generated(FORMATS[2], seed, 1, 0).0).collect();
    assert!(
        [" -- ", " - ", "(challenge)", "(time)", ") -", ") +"].iter().all(|event| records.contains(event))
    );
    assert!(
        ["bust", "NS", " first", "+", "(1)"]
            .iter()
            .all(|mark| generated(FORMATS[3], 0, 100, 0).0.contains(mark))
    );
}

#[test]
fn check_finds_each_slip_that_generate_lists_and_nothing_else() {
    for (format, seed) in FORMATS
        .into_iter()
        .flat_map(|format| (0..crate::support::cases(40) as u64).map(move |seed| (format, seed)))
    {
        let wanted = 1 + seed as usize % 8;
        if format == scoresheet::Format::Pad && seed % 9 != 0 {
            continue;
        }
        let (sheet, slips) = generated(format, seed, 10, wanted);
        let found: Vec<_> = read(&sheet).diagnostics.iter().map(|(at, found)| (*at, found.code)).collect();
        // A game that ends in passes may be too short for them all.
        let is_short = format == FORMATS[2] && sheet.lines().count() < 20;
        let wanted = if is_short { slips.len().clamp(1, wanted) } else { wanted };
        assert_eq!(
            (found, slips.len()),
            (slips.iter().map(|slip| (slip.location, slip.code)).collect(), wanted),
            "{format} {seed}\n{sheet}"
        );
    }
    let made = run("generate plays --slips 1", "");
    let found = &json(&run("check --output-format json", made.out).out)[0];
    assert_eq!(
        json(&made.err),
        [json!({"line": found["line"], "column": found["column"], "code": found["code"]})]
    );
}

#[test]
fn help_completions_and_the_manual_cover_every_command() {
    for name in ["score", "check", "explain", "generate", "compare", "stats", "report", "completions", "man"]
    {
        assert!(
            run(&format!("{name} --help"), "").out.contains(&format!("  scoresheet {name} ")),
            "{name} has no example"
        );
        assert!(run("man", "").out.contains(&format!("SCORESHEET {}", name.to_uppercase())));
    }
    assert!(
        ["bash", "zsh", "fish"]
            .iter()
            .all(|shell| run(&format!("completions {shell}"), "").out.contains("unsafe-fixes"))
    );
}
