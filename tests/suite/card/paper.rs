//! Sets, openers, the bull, and the other habits of paper and of spreadsheets.

use scoresheet::{Fixes, Options};

use super::reading::{LEG, matches};
use super::{CARD, laid_out};
use crate::support::{findings, fixed, reads_as};

const HEADER: &str = "players: Ann, Bob\nstart: 101\n";
/// The second side opens a leg of 101, and wins it.
const BOBS_LEG: &str = "45 56 | 61 40\n| 40 0\n";

/// A card of legs that `A` or `B` opens and wins. A `/` starts a set.
fn card(header: &str, legs: &str) -> String {
    let mut text = format!("{HEADER}{header}\n");
    for (set, legs_of_set) in (1..).zip(legs.split('/')) {
        text += &if legs.contains('/') { format!("set {set}\n") } else { String::new() };
        for (leg, winner) in (1..).zip(legs_of_set.chars()) {
            text += &format!("leg {leg}\n{}", if winner == 'A' { LEG } else { BOBS_LEG });
        }
    }
    text
}

fn codes(text: &str) -> Vec<String> {
    findings(text).iter().map(|found| found.split_once(' ').unwrap().1.to_owned()).collect()
}

#[test]
fn a_game_is_a_leg() {
    reads_as(CARD.replace("leg ", "Game "), CARD);
    reads_as(format!("Game 3\n{CARD}"), CARD);
}

#[test]
fn the_result_of_a_match_in_sets_counts_sets() {
    let typed = card("sets: 3\nbest of: 3", "ABA/BAB/ABA") + "result: 2-1\n";
    let without_headings =
        typed.lines().filter(|line| !line.starts_with("set ")).collect::<Vec<_>>().join("\n");
    for typed in [&typed, &without_headings, &typed.replace("sets: 3\nbest of: 3", "")] {
        let played = &matches(typed)[0];
        assert_eq!(
            (played.sets(), played.result(), played.winning_side()),
            (Some([2, 1]), Some([5, 4]), Some(0))
        );
    }
    let fewer_legs = &matches(&card("sets: 3\nbest of: 5\nopener: bull", "ABABA/BBB/ABABA"))[0];
    assert_eq!((fewer_legs.result(), fewer_legs.winning_side()), (Some([6, 7]), Some(0)));
    assert_eq!(codes(&typed.replace("2-1", "5-4")), ["wrong-claim"]);
    for (legs, expected) in
        [("ABA/BAB", "unfinished-match"), ("ABAB/ABA", "after-match"), ("ABA/ABA/ABA", "after-match")]
    {
        assert_eq!(codes(&card("sets: 3\nbest of: 3", legs)), [expected], "{legs}");
    }
    assert_eq!(matches("sets: 5\nbest of: 3\nAnn 3-2 Bob")[0].sets(), Some([3, 2]));
}

#[test]
fn a_leg_opened_out_of_turn_counts_with_a_warning() {
    for (header, legs) in [("", "BAB"), ("", "B"), ("opener: bull", "AAB"), ("Opener,Loser", "BBA")] {
        assert!(matches(&card(header, legs))[0].legs().iter().all(|leg| leg.is_sound()));
    }
    let typed = card("", "ABB");
    assert_eq!(findings(&typed), ["10:1 other-opener"]);
    assert_eq!(matches(&fixed(&typed, Fixes::All))[0].result(), Some([1, 2]));
    assert_eq!(codes(&card("", "BAA").replace("leg 1", "leg 1: Bob first")), ["other-opener"]);
}

#[test]
fn a_leg_decided_on_the_bull_has_a_winner_and_no_finish() {
    let typed = format!("{HEADER}best of: 1\nleg 1\n61 40 | 45 56\nbull: Bob\nresult: 0-1\n");
    let played = matches(&typed.repeat(2));
    let leg = &played[0].legs()[0];
    assert_eq!((leg.winning_side(), leg.finish(), leg.darts(), leg.visits().len()), (Some(1), None, None, 2));
    assert!(leg.is_decided_on_bull() && leg.is_sound() && played[0].winning_side() == Some(1));
    assert_eq!(codes(&typed.replace("bull: Bob", "bull: Rob")), ["unknown-player"]);
    assert_eq!(codes(&format!("{HEADER}leg 1\n{LEG}bull: Bob\nresult: 1-0")), ["ignored-line"]);
}

#[test]
fn a_wrong_figure_may_stand() {
    for row in ["61 30 stands | 45 56", "61,30 Stands,45,56", "61,30,45,56,stands"] {
        let played = matches(&format!("{HEADER}leg 1\n{row}\n30 0 |\n"));
        let leg = &played[0].legs()[0];
        assert_eq!(
            (leg.visits()[0].points, leg.visits()[0].left, leg.finish(), leg.is_sound()),
            (61, 30, Some(30), true)
        );
    }
    assert_eq!(codes(&format!("{HEADER}leg 1\n61 30 | 45 56 stands\n30 0 |\n")), ["wrong-subtraction"]);
}

#[test]
fn a_finish_is_written_in_many_ways() {
    let mut strict = Options::default();
    strict.strict = true;
    let ending = |last: &str| format!("{HEADER}leg 1\n61,40,45,56\n{last}\n");
    for (rows, canonical) in [
        (
            &["40 |", "40", "GS", "out", "out |", "40 GS", "40,,,", "40,0,,56", "40,0,,\n,0,,56\n0,0,0,56"][..],
            "40 0 |",
        ),
        (&["x2", "40 X2 |", "GS(2) 0"], "40(2) 0 |"),
        (&["20 20 | 56", "20,20,56,", "20 20 out", "20 20 | GS"], "20 20 | 56 0"),
    ] {
        for row in rows {
            reads_as(ending(row), &ending(canonical));
            reads_as(scoresheet::fix(ending(row), &strict, Fixes::All), &ending(canonical));
        }
    }
    assert_eq!(codes(&ending("41 |")), ["bad-row"]);
    assert_eq!(codes(&ending("20 20 | x1")), ["impossible-finish"]);
    reads_as(card("best of: 1", "A") + "leg 2\n,101,,101\n,101,,101\n", &card("best of: 1", "A"));
}

#[test]
fn a_column_of_darts_is_checked_and_gives_the_count() {
    let table = |heading: &str, rows: &str| format!("{HEADER}{heading}\nleg 1\n{rows}\n");
    for (heading, rows) in [
        ("scored,left,darts,scored,left,darts", "61,40,3,45,56,3\n40,0,2,,,"),
        ("darts,scored,left,scored,left", "3,61,40,45,56\n5,40,0,,"),
        ("scored,left,scored,left,darts", "61,40,45,56,\n40,0,,,5"),
        ("scored left darts scored left darts", "61 40 | 45 56\n40 0 2 |"),
    ] {
        reads_as(table(heading, rows), &table("", "61 40 | 45 56\n40(2) 0 |"));
    }
    for rows in ["61,40,2,45,56,3\n40,0,2", "61,40,3,45,56,3\n40,0,8"] {
        assert_eq!(codes(&table("scored,left,darts,scored,left,darts", rows)), ["dart-count"]);
    }
    reads_as(laid_out("scored,left,scored,left,darts", |cells| cells.join(",") + ",3"), CARD);
}

#[test]
fn a_side_may_have_a_row_a_leg() {
    let played = matches(&format!(
        "{HEADER}leg 1\nAnn 41 20 40\nBob 45 26\nleg 2\nAnn 41 20\nBob 45 16 40\nresult: 1-1\n"
    ));
    assert_eq!(Vec::from_iter(played[0].legs().iter().map(|leg| leg.winning_side())), [Some(0), Some(1)]);
}

#[test]
fn legs_side_by_side_get_no_wrong_result() {
    let legs = "leg 1,,,,leg 2\nscored,left,scored,left,scored,left,scored,left\n61,40,45,56,45,56,61,40\n40,0,,,,,40,0";
    assert!(crate::support::read(format!("{HEADER}{legs}\nresult: 1-1\n")).errors() > 0);
}

#[test]
fn a_long_note_is_carried_on_in_part() {
    let played = matches(&format!("event: {}\n{}", "é".repeat(300), card("", "A").repeat(2)));
    let lengths = played.iter().map(|played| played.event().unwrap().chars().count());
    assert_eq!((Vec::from_iter(lengths), played[1].event().unwrap().ends_with('…')), (vec![300, 201], true));
}

#[test]
fn legs_that_do_not_alternate_from_a_named_opener_get_one_warning() {
    let (bob, ann) = ("| 40 0\n", "40 0 |\n");
    let card = |legs: [&str; 3]| {
        let [second, third, fourth] = legs;
        format!(
            "players: Ann, Bob\nstart: 40\nleg 1: Bob first\n{bob}leg 2\n{second}leg 3\n{third}leg 4\n{fourth}"
        )
    };
    assert_eq!(findings(card([ann, bob, ann])), [""; 0]);
    assert_eq!(findings(card([bob, ann, bob])), ["5:1 other-opener"]);
}

#[test]
fn starting_scores_on_top_show_a_start_that_was_not_given() {
    for top in ["301 | 301", ",301,,301"] {
        let card = format!("players: Amy, Ben\n{top}\n180 121 | 60 241\n121 0 |\n");
        assert_eq!(matches(&card)[0].legs()[0].starts(), [301, 301]);
    }
}
