//! Matches without visits, team nights and the league table.

use std::path::Path;

use serde_json::{Value, json};

use crate::support::{folder, json, run, run_in};

const NIGHT: &str =
    "teams: Swan, Bell\ndate: 2026-11-12\n\nAnn 2-1 Bob\nCat 0-2 Dan\nEve 2-0 Fred\n\n180s: Ann 2\n";
const NIGHT_TABLE: [&str; 2] = ["Swan,1,1,0,0,4,3,2", "Bell,1,0,0,1,3,4,0"];
/// The first match of [`NIGHT`], from the other side, with one of Ann's 180s.
const CARD: &str = "players: Bob, Ann\ndate: 12 Nov\nstart: 220\n\
    leg 1\n20 200 | 180 40\n20 180 | 40 0\nleg 2\n100 120 | 20 200\n120 0 | 20 180\nleg 3\n20 200 | 100 120\n20 180 | 120 0\n";

/// The rows that `stats` prints as CSV, and the codes of its findings.
fn stats(flags: &str, sheets: &[&str]) -> (Vec<String>, Vec<String>) {
    let files: Vec<(&str, &str)> = ["a", "b", "c", "d"].into_iter().zip(sheets.iter().copied()).collect();
    let ran = run_in(folder(&files).path(), &format!("stats --output-format csv {flags} ."));
    let code = |line: &str| Some(line.split_once("::")?.1.strip_suffix(']')?.to_owned());
    (ran.out.lines().skip(1).map(str::to_owned).collect(), ran.err.lines().filter_map(code).collect())
}

#[track_caller]
fn assert_table(sheets: &[&str], table: [&str; 2], codes: &[&str]) {
    let (rows, found) = stats("--teams", sheets);
    assert!(rows == table && found == codes, "{rows:?} {found:?}");
}

/// A player's legs played and won, darts, 180s, high finish, and matches played and won.
fn player(name: &str, sheets: &[&str]) -> String {
    let (rows, _) = stats("", sheets);
    let cells: Vec<&str> = rows.iter().find(|row| row.starts_with(name)).unwrap().split(',').collect();
    [1, 2, 3, 8, 9, 11, 12].map(|column| cells[column]).join(",")
}

#[test]
fn the_sample_season_has_the_right_table() {
    let table =
        |flags| run_in(Path::new("samples"), &format!("stats --teams --output-format csv {flags} season"));
    let usual = table("");
    let rows = "team,played,won,drawn,lost,legs_for,legs_against,points\n\
                Swan,2,2,0,0,9,6,4\nBell,2,1,0,1,7,6,2\nRose & Crown,2,1,0,1,6,6,2\nPlough,2,0,0,2,6,10,0\n";
    assert_eq!((usual.status, &*usual.out, &*usual.err), (0, rows, ""));

    let points = |flags| -> Vec<String> {
        let row = |row: &str| format!("{}{}", &row[..1], row.rsplit(',').next().unwrap());
        table(flags).out.lines().skip(1).map(row).collect()
    };
    assert_eq!(points("--points 5,3,1"), ["S10", "B6", "R6", "P2"]);
    assert_eq!(points("--points legs"), ["S9", "B7", "R6", "P6"]);
    assert_eq!(points("--points matches"), ["S4", "B3", "R3", "P2"]);
    assert_eq!(table("--points 3,1").status, 2);
}

#[test]
fn a_drawn_night_in_json_and_text() {
    let night = NIGHT.replace("Eve 2-0 Fred\n", "");
    let bell = json!({"team": "Bell", "played": 1, "won": 0, "drawn": 1, "lost": 0, "legs_for": 3, "legs_against": 2, "points": 1});
    assert_eq!(json(&run("stats --teams --output-format json", &night).out)[0], bell);
    assert!(run("stats --teams", &night).out.starts_with("team  played  won  drawn  lost  legs for"));
}

#[test]
fn claims_stand_and_a_walkover_is_a_match_with_no_legs() {
    let night = NIGHT.replace("2-0", "w/o") + "high finish: Bob 121\n";
    assert_eq!(player("Ann", &[&night]), "3,2,0,2,,1,1");
    assert_eq!(player("Bob", &[&night]), "3,1,0,0,121,1,0");
    assert_eq!([player("Eve", &[&night]), player("Fred", &[&night])], ["0,0,0,0,,1,1", "0,0,0,0,,1,0"]);
}

#[test]
fn a_leg_decided_on_the_bull_has_darts_and_a_winner_but_no_finish() {
    let (rows, _) = stats("", &["players: Ann, Bob\nleg 1\n100 401 | 60 441\nbull: Ann\n"]);
    assert_eq!(rows, ["Ann,1,1,3,100.00,100.00,1,0,0,,,1,1", "Bob,1,0,3,60.00,60.00,0,0,0,,,1,0"]);
}

#[test]
fn a_night_that_both_teams_send_in_counts_once() {
    let away =
        "teams: The Bell, swan\ndate: 12/11/26\n\nFred 0-2 Eve\nBob 1-2 Ann\nDan 2-0 Cat\n\n180s: Ann 2\n";
    assert_table(&[NIGHT, away], NIGHT_TABLE, &["repeated-match"]);
    assert_eq!(player("Ann", &[NIGHT, away, away]), "3,2,0,2,,1,1");
}

#[test]
fn a_result_and_its_card_count_once_in_either_order() {
    for sheets in [[NIGHT, CARD], [CARD, NIGHT]] {
        assert_table(&sheets, NIGHT_TABLE, &["repeated-match"]);
        assert_eq!(player("Ann", &sheets), "3,2,18,2,120,1,1");
    }
    assert_eq!(player("Ann", &[&NIGHT.replace("Ann 2\n", "Ann 1\n"), CARD]), "3,2,18,1,120,1,1");
}

#[test]
fn sheets_with_the_same_teams_and_day_are_one_night() {
    let (first, rest) =
        ("teams: Swan, Bell\ndate: 12 November\nAnn 2-1 Bob\n", NIGHT.replace("Ann 2-1 Bob\n", ""));
    assert_table(&[first, &rest.replace("180s: Ann 2\n", "")], NIGHT_TABLE, &[]);
}

#[test]
fn another_day_or_a_rematch_is_not_a_copy() {
    let twice = ["Swan,2,2,0,0,8,6,4", "Bell,2,0,0,2,6,8,0"];
    for other in ["2026-12-11", "2027-11-12", "11 December", "week 2"] {
        assert_table(&[NIGHT, &NIGHT.replace("2026-11-12", other)], twice, &[]);
    }
    let undated = NIGHT.replace("date: 2026-11-12\n", "");
    assert_table(&[&undated, &undated], twice, &["undated-night"]);

    let rematch = NIGHT.replace("Cat 0-2 Dan", "Ann 2-1 Bob");
    assert_eq!([player("Ann", &[&rematch]), player("Ann", &[&rematch, &rematch])], ["6,4,0,2,,2,2"; 2]);

    let downloads = [("week (1).txt", NIGHT), ("week (2).txt", &NIGHT.replace("11-12", "11-19"))];
    assert!(run_in(folder(&downloads).path(), "stats --teams --output-format csv .").out.contains(twice[0]));
}

#[test]
fn copies_that_differ_are_warned_of() {
    assert_table(&[NIGHT, &NIGHT.replace("0-2", "2-0")], NIGHT_TABLE, &["copies-differ", "repeated-match"]);
    assert_table(&[&NIGHT.replace("2-1", "0-2"), CARD], NIGHT_TABLE, &["copies-differ"]);
    assert_eq!(
        stats("--teams", &[NIGHT, &NIGHT.replace("Dan", "Daniel")]).1,
        ["repeated-match", "copies-differ"]
    );
}

#[test]
fn a_night_that_errors_leave_in_doubt_is_left_out() {
    let night = NIGHT.replace("\n\nAnn", "\nbest of: 3\nAnn");
    let doubtful = run("stats --teams --output-format csv", night.replace("2-0", "5-0"));
    assert!(
        doubtful.out.contains("Swan,0,") && doubtful.err.ends_with("1 result and 1 team night with errors\n")
    );
    assert_table(
        &[&night.replace("0-2", "5-0")],
        ["Swan,1,1,0,0,4,1,2", "Bell,1,0,0,1,1,4,0"],
        &["impossible-result"],
    );
}

#[test]
fn teams_one_slip_apart_are_warned_of_unless_they_are_a_and_b() {
    let night = |team: &str, day| NIGHT.replace("Swan", team).replace("-12", day);
    assert_eq!(stats("--teams", &[&night("Swan A", "-05"), &night("Swan B", "-12")]).1, [""; 0]);
    assert_eq!(stats("--teams", &[&night("Swan A", "-05"), &night("Sawn A", "-12")]).1, ["similar-names"]);
}

#[test]
fn matches_with_no_teams_are_not_passed_over_in_silence() {
    assert!(run("stats --teams", CARD).err.contains("no sheet has teams"));
    let folder = folder(&[("a", NIGHT), ("b", &CARD.replace("12 Nov", "1 May"))]);
    assert_eq!(run_in(folder.path(), "stats --teams .").err, "note: left out 1 match with no teams\n");
}

#[test]
fn score_shows_teams_walkovers_sets_claims_and_bulls() {
    let night = "teams: Swan, Bell\nAnn 2-1 Bob\nEve w/o Fred\n180s: Ann 1\n";
    let sets = "players: Ann, Bob\nsets: 1\nbest of: 1\nset 1\nleg 1\n100 401 | 60 441\nbull: Bob\n";
    let shown =
        |format| [night, sets].map(|sheet| run(&format!("score --output-format {format}"), sheet).out);
    insta::assert_snapshot!(["text", "json", "csv"].map(shown).concat().concat());
    let matches: Vec<Value> = json(&shown("json")[0]);
    assert_eq!((&matches[1]["legs"], &matches[1]["winner"]), (&json!([]), &json!("Eve")));
}

#[test]
fn claims_at_the_foot_of_a_night_are_for_its_results_and_its_cards_alike() {
    let card = "players: Ann, Bob\nstart: 220\nleg 1\n180 40 | 20 200\n40 0 |\n";
    let (head, results) = ("teams: Swan, Bell\ndate: 2026-11-12\n", "Cat 2-0 Dan\nAnn 2-1 Fred\n");
    let foot = "total: 3-0\n180s: Cat 1, Ann 3\nhigh finish: Dan 100\n";
    for night in [format!("{head}{results}{card}{foot}"), format!("{head}{card}{results}{foot}")] {
        for sheets in [&[&*night][..], &[&night, &night]] {
            assert_eq!(player("Cat", sheets), "2,2,0,1,,1,1");
            assert_eq!(player("Ann", sheets), "4,3,6,3,40,2,2");
            assert_eq!(player("Dan", sheets), "2,0,0,0,100,1,0");
        }
        assert_eq!(stats("", &[&night]).1, [""; 0]);
        assert_eq!(stats("", &[&night.replace("Ann 3", "Ann 0")]).1, ["wrong-claim"]);
        assert_eq!(stats("", &[&night.replace("Cat 1", "Bob 1")]).1, ["wrong-claim"]);
    }
}
