//! The season's table.

use serde_json::json;

use crate::support::{GAME, folder, json, run, run_in};

const CARD: &str = include_str!("../../samples/card.txt");

#[test]
fn pools_a_players_darts() {
    let players = json(&run("stats --output-format json", CARD).out);
    // Ann scored 501 + 381 + 501 with 13 + 15 + 12 darts, and 405 + 205 + 371 in her first nines.
    let ann = json!({
        "sport": "darts", "player": "Ann", "legs_played": 3, "legs_won": 2, "darts": 40, "average": 103.73, "first_nine": 109.0,
        "tons": 5, "ton_forties": 1, "maximums": 1, "high_finish": 130, "best_leg": 12, "matches_played": 1, "matches_won": 1,
    });
    assert_eq!(players[0], ann);
    insta::assert_snapshot!(run("stats", CARD).out + &run("stats --output-format csv", CARD).out);
}

#[test]
fn in_pairs_each_visit_is_the_throwers() {
    let card = "players: Ann & Amy, Bob\nstart: 301\nleg 1: Amy first\n180 121 | 60 241\n121 0 |\n";
    let summary = |player: &serde_json::Value| {
        json!([player["player"], player["legs_won"], player["maximums"], player["high_finish"]])
    };
    let players: Vec<_> = json(&run("stats --output-format json", card).out).iter().map(summary).collect();
    assert_eq!(players, [json!(["Amy", 1, 1, null]), json!(["Ann", 1, 0, 121]), json!(["Bob", 0, 0, null])]);
}

#[test]
fn names_merge_by_case_and_spacing_and_legs_with_errors_are_left_out() {
    let folder = folder(&[
        ("a", &CARD.replace("Ann", "Ann Lee")),
        ("b", &CARD.replace("Ann", "ann  LEE").replace(" 276", " 267")),
        ("c", GAME),
    ]);
    let stats = run_in(folder.path(), "stats --output-format json .");
    let played: Vec<_> =
        json(&stats.out).iter().map(|player| json!([player["player"], player["legs_played"]])).collect();
    assert_eq!(
        played,
        [json!(["Ann Lee", 5]), json!(["Bob", 5]), json!(["player 1", 1]), json!(["player 2", 1])]
    );
    assert_eq!((stats.status, &json(&stats.err)[1]["message"]), (1, &json!("left out 1 leg with errors")));
}

#[test]
fn names_one_slip_apart_who_have_met_are_two_people() {
    assert_eq!(run("stats", CARD.replace("Ann", "Rob")).err, "");
}

#[test]
fn a_name_cannot_become_a_formula() {
    let card = CARD.replace("Ann", "=1+1").replace("Bob", "@Bob");
    for command in ["stats", "score"] {
        let csv = run(&format!("{command} --output-format csv"), &card).out;
        assert!(
            csv.contains("'=1+1,") && csv.split([',', '\n']).all(|cell| !cell.starts_with(['=', '@'])),
            "{csv}"
        );
    }
}

#[test]
fn scrabble_players_are_ranked_on_true_scores() {
    let game =
        "#player1 a Ann\n#player2 b Bob\n>a: AEINRST 8D RETAINS +66 66\n>b: ?ABENQU F2 BAnQUE. +95 95\n";
    let csv = "player,games,wins,ties,spread,average,bingos,best_play,best_word,misscored_turns,high_game\n\
               Ann,1,1,0,41,66.00,1,66,RETAINS,0,66\nBob,1,0,0,-41,25.00,0,25,BAnQUET,1,25\n";
    assert_eq!(run("stats --output-format csv", game).out, csv);
}

/// Each player's name and `column`, and the codes of the warnings.
fn pooled(files: &[(&str, &str)], column: &str) -> (Vec<String>, Vec<String>) {
    let stats = run_in(folder(files).path(), "stats --output-format json .");
    let row =
        |player: &serde_json::Value| format!("{} {}", player["player"].as_str().unwrap(), player[column]);
    let codes = json(&stats.err)
        .iter()
        .filter_map(|line| line["code"].as_str()?.strip_prefix("stats::").map(str::to_owned))
        .collect();
    (json(&stats.out).iter().map(row).collect(), codes)
}

#[track_caller]
fn assert_legs(files: &[(&str, &str)], players: &[&str], warnings: &[&str]) {
    let (rows, codes) = pooled(files, "legs_played");
    assert!(rows == players && codes == warnings, "{rows:?} {codes:?}");
}

#[test]
fn opponents_are_never_one_player() {
    let game = "#player1 Mo Khan\n#player2 Li KHAN\n>Mo: 8H QUIZ +44 44\n";
    let (rows, codes) = pooled(&[("a", game)], "wins");
    assert!(rows == ["Khan (Mo) 1", "KHAN (Li) 0"] && codes.is_empty(), "{rows:?} {codes:?}");
    let swapped = "#player1 Li Khan\n#player2 Mo Khan\n>Li: 8H QI +22 22\n";
    assert_eq!(pooled(&[("a", game), ("b", swapped)], "spread").0, ["Khan (Mo) 22", "KHAN (Li) -22"]);
}

#[test]
fn unnamed_players_of_several_files_are_pooled_with_one_warning() {
    assert_legs(&[("a", &GAME.repeat(2))], &["player 1 2", "player 2 2"], &[]);
    assert_legs(
        &[("a", GAME), ("b", GAME), ("c", GAME)],
        &["player 1 3", "player 2 3"],
        &["unnamed-players"],
    );
}

#[test]
fn a_name_is_one_whichever_way_its_accents_are_saved() {
    let card = |name: &str| format!("players: {name}, Li\nstart: 40\nleg 1\n40 0 |\n");
    assert_legs(&[("a", &card("Rene\u{301}e")), ("b", &card("RENÉE"))], &["Renée 2", "Li 2"], &[]);
}

#[test]
fn both_teams_cards_of_a_match_count_once() {
    let home = "players: Mo, Li\ndate: 4 May 2025\nstart: 101\nleg 1\n61 40 | 26 75\n40 0 |\nleg 2\n45 56 | 60 41\n56 0 | 1 40\n";
    let away = "players: LI, Mo\ndate: 2025-05-04\nstart: 101\nleg 1: Mo first\n26 75 | 61 40\n| 40 0\nleg 2: Li first\n60 41 | 45 56\n1 40 | 56 0\n";
    assert_legs(&[("a", home), ("b", away)], &["Mo 2", "Li 2"], &["repeated-match"]);
    assert_legs(
        &[("a", &home.replace("60 41", "60 14")), ("b", away)],
        &["Mo 2", "Li 2"],
        &["repeated-match"],
    );

    let rematch = home.replace("26 75", "25 76").replace("1 40\n", "9 32\n");
    for other in [rematch, home.replace("4 May", "11 May")] {
        assert_legs(&[("a", home), ("b", &other)], &["Mo 4", "Li 4"], &[]);
    }
}

#[test]
fn a_backup_or_a_copy_counts_once() {
    let card = "players: Mo, Li\nstart: 40\nleg 1\n40 0 |\n";
    let other = card.replace("40", "32");
    for backup in ["a.txt~", "a.txt.bak", "a.bak", "a.txt.orig", "#a.txt#", "a.txt.~1~"] {
        assert_legs(&[("a.txt", card), (backup, &other)], &["Mo 1", "Li 1"], &["copied-file"]);
        assert_legs(&[("b.txt", card), (backup, &other)], &["Mo 2", "Li 2"], &[]);
    }
    for copy in ["a (1).txt", "a - Copy.txt", "a copy 2.txt", "Copy of a.txt"] {
        assert_legs(&[("a.txt", card), (copy, card)], &["Mo 1", "Li 1"], &["copied-file"]);
        assert_legs(&[("a.txt", card), (copy, &other)], &["Mo 2", "Li 2"], &[]);
    }
}

#[test]
fn a_side_of_thousands_is_pooled_with_no_doubt_among_them() {
    let names: Vec<String> = (0..1500).map(|number| format!("n{number}")).collect();
    let stats = run(
        "stats --output-format csv",
        format!("players: {}, Li\nstart: 40\nleg 1\n40 0 |\n", names.join(" & ")),
    );
    assert_eq!((stats.out.lines().count(), &*stats.err), (1502, ""));
}

#[test]
fn a_long_name_is_not_repeated_in_every_row() {
    let name = "n".repeat(20_000);
    let card = format!(
        "players: {name}, {name}m\nstart: 40\n{}",
        (1..=100)
            .map(|pair| format!("leg {}\n40 0 |\nleg {}\n| 40 0\n", 2 * pair - 1, 2 * pair))
            .collect::<String>()
    );
    for arguments in ["score", "score --output-format json", "score --output-format csv", "report -o -"] {
        let shown = run(arguments, &card);
        assert!(shown.status == 0 && shown.out.len() < 30 * card.len(), "{arguments}: {}", shown.out.len());
    }
}
