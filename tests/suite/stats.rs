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
        "tons": 5, "ton_forties": 1, "maximums": 1, "high_finish": 130, "best_leg": 12,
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
    let csv = "player,games,wins,ties,spread,average,bingos,best_play,best_word,misscored_turns\n\
               Ann,1,1,0,41,66.00,1,66,RETAINS,0\nBob,1,0,0,-41,25.00,0,25,BAnQUET,1\n";
    assert_eq!(run("stats --output-format csv", game).out, csv);
}
