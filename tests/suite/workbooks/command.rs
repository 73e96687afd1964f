//! The command, on workbooks that are named, in folders and on standard input.

use serde_json::json;

use super::make::{fixture, from_csv, ods, repeated, unzipped, zipped};
use crate::support::{GAME, folder, json, run, run_in};

fn folder_of(files: &[(&str, Vec<u8>)]) -> tempfile::TempDir {
    let folder = folder(&[]);
    files.iter().for_each(|(name, bytes)| std::fs::write(folder.path().join(name), bytes).unwrap());
    folder
}

#[test]
fn a_finding_names_its_tab_and_cell_in_every_form() {
    let checked = |arguments| run(arguments, fixture("night.ods")).out;
    assert!(checked("check").contains("[<stdin>:Words:C3]\n 3 │ 15H,BANQUET,58\n"));
    assert!(checked("check --color always").contains("<stdin>:Words:C3"));
    assert!(
        checked("check --output-format short")
            .starts_with("<stdin>:Words:C3: error[scrabble::wrong-score]: ")
    );
    assert!(checked("report -o -").contains("Words, C3"));
    let found = &json(&checked("check --output-format json"))[0];
    let fields = ["tab", "cell", "line", "column"].map(|key| found[key].clone());
    assert_eq!(fields, [json!("Words"), json!("C3"), json!(3), json!(3)]);
}

#[test]
fn a_result_names_its_tab() {
    let scored = |arguments| run(arguments, fixture("night.xlsx"));
    let tabs: Vec<_> =
        json(&scored("score --output-format json").out).iter().map(|result| result["tab"].clone()).collect();
    assert_eq!(tabs, ["Match 1", "Words", "Words"]);
    assert!(scored("score").out.ends_with("\n\n==> <stdin>:Words <==\n8H QUIZ 44\n15H BANQUET 57\n"));
    assert!(
        scored("score --output-format csv")
            .err
            .contains("<stdin>:Match 1 is card and <stdin>:Words is plays")
    );
    assert!(
        scored("score --output-format csv --input-format plays").out.contains("\n<stdin>:Words,8H,QUIZ,44\n")
    );
    assert_eq!(run("score", from_csv(GAME)).out, run("score", GAME).out);
}

#[test]
fn what_is_not_read_is_named_but_for_empty_tabs_and_lock_files() {
    let mut files = vec![("week.xlsx", fixture("night.xlsx")), ("~$week.xlsx", b"\x03Ann".to_vec())];
    files.push(("rota.xlsx", from_csv("Ann,makes the tea")));
    // So many files are checked ahead, on other threads.
    files.extend(["a.xlsx", "b.xlsx", "c.xlsx"].map(|name| (name, from_csv(GAME))));
    let folder = folder_of(&files);
    for arguments in ["check .", "check --fix .", "stats .", "report . -o -"] {
        let ran = run_in(folder.path(), arguments);
        let skipped: Vec<&str> =
            ran.err.lines().filter_map(|line| line.strip_prefix("note: skipped ./")).collect();
        let expected = [
            "rota.xlsx, which does not look like a score sheet",
            "week.xlsx:Notes, which does not look like a score sheet",
            "week.xlsx:Old, which is a hidden tab",
        ];
        assert_eq!((ran.status, &skipped[..]), (1, &expected[..]), "{arguments}");
    }
    assert!(run_in(folder.path(), "check .").err.ends_with("checked 5 sheets: 1 error, 0 warnings\n"));
    assert_eq!(run_in(folder.path(), "check a.xlsx ~$week.xlsx").status, 0);
}

#[test]
fn a_small_workbook_with_very_many_findings_has_them_all_printed() {
    let many = ods(&repeated(8000, 1).replace("T20", "15H BANQUET 58"));
    let mut files = vec![("many.ods", zipped(&unzipped(&many), zip::CompressionMethod::Deflated))];
    files.extend(["a.xlsx", "b.xlsx", "c.xlsx", "d.xlsx"].map(|name| (name, from_csv(GAME))));
    assert_eq!(run_in(folder_of(&files).path(), "check . --output-format short").out.lines().count(), 8000);
}

#[test]
fn a_named_workbook_is_taken_at_its_word() {
    let short = |csv| run("check --output-format short", from_csv(csv)).out;
    assert!(short("Ann,makes the tea").starts_with("<stdin>:Card:A1: error[sheet::not-a-sheet]"));
    assert!(short("").contains("the input is empty"));
    // In a folder, bare numbers could be anything.
    assert!(run("score --start 45 --in straight --out straight", from_csv("20,20,5,#")).out.contains("Wins"));
}

#[test]
fn a_workbook_that_cannot_be_read_fails_a_folder() {
    let cut = fixture("night.xlsx")[..3000].to_vec();
    for bytes in [cut, fixture("password.ods"), b"PK\x03\x04".to_vec()] {
        let folder = folder_of(&[("game.txt", GAME.into()), ("week.xlsx", bytes)]);
        for arguments in ["check .", "check --fix .", "stats .", "report . -o -"] {
            let ran = run_in(folder.path(), arguments);
            assert!(ran.status == 1 && (ran.out + &ran.err).matches("week.xlsx").count() == 1, "{arguments}");
        }
    }
}

#[test]
fn fixing_says_which_cell_to_change_and_changes_nothing() {
    let workbook = from_csv("\n,8H,QUIZ\n,O1,B0X");
    let folder = folder_of(&[("club.xlsx", workbook.clone())]);
    for arguments in ["--fix", "--unsafe-fixes", "--diff", "--fix --output-format short"] {
        let ran = run_in(folder.path(), &format!("check club.xlsx {arguments}"));
        assert!(ran.err.contains("left for you to change") && !ran.err.contains("mends"), "{ran:?}");
        assert!(ran.status == 1 && (ran.out + &ran.err).contains("change C3 from `B0X` to `BOX`"));
        assert_eq!(std::fs::read(folder.path().join("club.xlsx")).unwrap(), workbook);
    }
    let edit = &json(&run("check --output-format json", &workbook).out)[0]["fix"]["edits"][0];
    assert_eq!([&edit["cell"], &edit["text"]], ["C3", "BOX"]);
}

#[test]
fn a_fix_to_whole_rows_names_them() {
    let doubled = from_csv("players,Ann,Bob\nstart,101\nleg 1\n60,41,45,56\n60,41,45,56\n41,0");
    let shown = run("check", doubled).out;
    assert!(shown.contains("delete row 5"), "{shown}");
}

#[test]
fn a_warning_about_the_season_names_both_cells() {
    let folder = folder_of(&[("a.xls", fixture("night.xls")), ("b.ods", fixture("night.ods"))]);
    let err = run_in(folder.path(), "stats . --input-format card").err;
    assert!(err.contains("a.xls, Match 1, ") && err.contains("b.ods:Match 1:"), "{err}");
}

#[test]
fn a_result_that_became_a_date_is_not_counted_or_passed_over() {
    let night = from_csv("teams,Red Lion,Kings Head\nAnn,2-0,Bob\nCat,@46024,Dan\nEve,0-2,Fred");
    let found = run("check --output-format short", &night).out;
    assert!(found.lines().count() == 1 && found.contains(":B3: error[workbook::score-as-date]"), "{found}");
    let results = json(&run("score --output-format json", &night).out);
    assert!(results.iter().all(|played| played["players"][0] != "Cat" || played["winner"].is_null()));
}
