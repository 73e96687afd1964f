//! Throw streams: the rules, the ways people type them, and their mistakes.

use scoresheet::darts::{Rule, Rules};
use scoresheet::{Fixes, Format, throws};

use crate::support::{GAME, findings, fixed, generated, read, reads_as, run};

/// The winner, and the scores after each round.
fn play(start: u16, opening: Rule, finish: Rule, darts: &str) -> (usize, Vec<[u16; 2]>) {
    let (legs, mistakes) =
        throws::evaluate(&throws::parse(darts).0, Rules::new(start, opening, finish).unwrap());
    assert_eq!(mistakes, [], "{darts}");
    (legs[0].winner(), legs[0].rounds().skip(1).collect())
}

fn double_out(start: u16, darts: &str) -> (usize, Vec<[u16; 2]>) {
    play(start, Rule::Straight, Rule::Double, darts)
}

#[test]
fn prints_games_as_the_contest_does() {
    let second = "M,M,M,B,T20,T20,D1,M,M,T20,\nT17,D10,#,\n";
    let expected =
        "Game 1\n  301  301\n  141  301\n Wins  301\n\nGame 2\n  301  301\n  301  131\n  299 Wins\n";
    let scored = run("score", format!("{GAME}{second}#\n"));
    assert_eq!((scored.status, &*scored.out, &*scored.err), (0, expected, ""));
}

#[test]
fn darts_before_the_opening_do_not_count() {
    let rounds = |opening| play(100, opening, Rule::Double, "S20 T5 D5 D20 M M M M M T10 D15").1[0];
    assert_eq!([Rule::Straight, Rule::Master, Rule::Double].map(rounds), [[55, 60], [75, 60], [90, 60]]);
}

#[test]
fn the_bull_is_a_double_and_the_outer_bull_is_not() {
    assert_eq!(play(100, Rule::Double, Rule::Double, "OB B B"), (1, vec![[0, 100]]));
    assert_eq!(double_out(25, "OB S1 D12"), (2, vec![[25, 0]]));
}

#[test]
fn each_kind_of_bust_on_each_dart_ends_the_turn_at_once() {
    for lead in ["", "S2", "S2 S2"] {
        let start = 12 + 2 * lead.matches('S').count() as u16;
        for bust in ["S13", "S11", "S12", "T4", "D7"] {
            let darts = format!("{lead} {bust} D{}", start / 2);
            assert_eq!(double_out(start, &darts), (2, vec![[start, 0]]), "{darts}");
        }
    }
}

#[test]
fn a_bust_undoes_the_opening_in_its_turn() {
    let rounds = play(50, Rule::Double, Rule::Double, "D20 S20 M M M S10 M M B");
    assert_eq!(rounds, (2, vec![[50, 50], [50, 0]]));
}

#[test]
fn other_out_rules() {
    assert_eq!(play(30, Rule::Straight, Rule::Master, "T10"), (1, vec![[0, 30]]));
    assert_eq!(play(20, Rule::Straight, Rule::Master, "S20 S19 D10"), (1, vec![[20, 20], [0, 20]]));
    assert_eq!(play(20, Rule::Straight, Rule::Straight, "S19 S1"), (1, vec![[0, 20]]));
}

#[test]
fn the_end_of_a_game_may_stand_alone_on_a_line() {
    let scored = run(
        "score --strict",
        "D20,T20,T20,M,M,M,T20,T19,D10,S1,\nM,M,M,M,M,M,M,M,M,M,\nM,M,M,M,M,M,M,M,M,M,\nD2,#,\n#\n",
    );
    assert_eq!((scored.status, scored.out.lines().last()), (0, Some(" Wins  301")));
    let scored = run("score --strict --start 40 --in straight", "M,M,M,M,M,M,M,M,M,D20,\n#,\n#\n");
    assert_eq!((scored.status, &*scored.out), (0, "Game 1\n   40   40\n   40   40\n   40 Wins\n"));
}

#[test]
fn ordinary_variations_give_the_clean_result() {
    for typed in [
        "d20,t20,t20,m,m,m,t20,t19,d12,#,",
        "D20 , T 20;T20\tM M M T20 T19 D12",
        "D20\nT20\nT20\n0\nMISS\nmiss\nT20\nT19\nD12\n#\n#\n",
        "# Friday\nD20,T20,T20,M,M,M\n\n# a bounce-out\nT20,T19,D12 #\n",
        "\"D20\",\"T20\",\"T20\",,\n,,,,\n\"M\",\"M\",\"M\",,\nT20,T19,D12,#,\n#,,,,\n",
        "\u{A0}D20,\u{A0}T20,T20,M,M,M,T20,T19,D12,#,#,",
    ] {
        reads_as(typed, GAME);
    }
    let clean = "B,B,OB,S5,S5,S5,B,OB,OB,M,\nM,M,S20,S16,D20,#,";
    reads_as("DB,D25,SB,5,S05,05,50,S25,25,0,\n0,0,20,16,D20,#", clean);
}

#[test]
fn any_number_of_throws_a_line_raises_nothing() {
    let clean = generated(Format::Throws, 3, 20, 0).0;
    let words: Vec<&str> = clean.split([',', '\n']).filter(|word| !word.is_empty()).collect();
    for per_line in [1, 3, 6, 9, 11, 1000] {
        for joiner in [",", " "] {
            let lines: Vec<String> = words.chunks(per_line).map(|line| line.join(joiner)).collect();
            reads_as(lines.join("\n"), &clean);
        }
    }
}

#[test]
fn a_bad_throw_is_one_finding_and_no_result() {
    for (typed, code) in [
        ("S21", "bad-throw"),
        ("D0", "bad-throw"),
        ("T25", "bad-throw"),
        ("X5", "bad-throw"),
        ("T", "bad-throw"),
        ("S28", "bad-throw"),
        ("TB", "bad-throw"),
        ("Bob", "bad-throw"),
        ("S1#", "bad-throw"),
        ("520", "bad-throw"),
        ("bounce out", "bad-throw"),
        ("T2O", "typo"),
        ("0B", "typo"),
        ("D1l", "typo"),
        ("S20D5", "typo"),
        ("Т20", "typo"),
        ("BULL", "which-bull"),
        ("60", "visit-total"),
        ("140", "visit-total"),
        ("T1 9", "split-number"),
        ("", "empty-cell"),
    ] {
        let sheet = format!("{GAME}{}{GAME}", GAME.replacen("T20", typed, 1));
        assert_eq!(findings(&sheet), [format!("2:5 {code}")], "{typed}");
        let numbers: Vec<String> = run("score", &sheet)
            .out
            .lines()
            .filter(|line| line.starts_with("Game"))
            .map(str::to_owned)
            .collect();
        assert_eq!(numbers, ["Game 1", "Game 3"]);
    }
}

#[test]
fn only_a_sole_reading_is_a_safe_fix() {
    for (typed, meant) in [("T2O,T20", "T20,T20"), ("T20T20", "T20,T20"), ("T20.T20", "T20,T20")] {
        assert_eq!(fixed(&GAME.replace("T20,T20", typed), Fixes::Safe), GAME.replace("T20,T20", meant));
    }
    // Of two readings, the one with which the game ends properly.
    for (typed, meant) in [
        ("D20,T20,T20,M,M,M,T20,S2OB,S1,M,\nM,M,D5,#,\n", "S20,B"),
        ("D20,T20,T20,M,M,M,T20,S2OB,M,M,M,S4,B,#,\n", "S2,OB"),
    ] {
        assert_eq!(fixed(typed, Fixes::Safe), typed);
        assert_eq!(fixed(typed, Fixes::All), typed.replace("S2OB", meant));
    }
    let typed = "D20,T20,T20,520,M,M,T20,T19,D12,#,";
    assert_eq!(
        (fixed(typed, Fixes::Safe), fixed(typed, Fixes::All)),
        (typed.to_owned(), typed.replace("520", "S20"))
    );
}

#[test]
fn a_dropped_or_doubled_dart_is_traced_to_its_line() {
    let clean = generated(Format::Throws, 5, 40, 0).0;
    let lines: Vec<&str> = clean.lines().collect();
    for (index, line) in lines.iter().enumerate().skip(6).filter(|(_, line)| !line.contains('#')) {
        let first = &line[..=line.find(',').unwrap()];
        for changed in [line.replacen(first, "", 1), format!("{first}{line}")] {
            let sheet = [&lines[..index], &[&changed], &lines[index + 1..]].concat().join("\n");
            let found = findings(sheet);
            assert!(
                [["dropped-dart"], ["odd-line"]]
                    .map(|code| code.map(|code| format!("{}:1 {code}", index + 1)))
                    .iter()
                    .any(|one| *one == *found),
                "{found:?}"
            );
        }
    }
}

#[test]
fn an_unfinished_game_shows_the_scores_the_bust_and_the_likely_cause() {
    let padded = "D20,T20,T20,M,M,M,T20,T20,T20,M,M,M,T20,T20,S20,M,M,M,T20,T19,M,M,M,M,T20,M,M,M,M,M,D12,#,";
    insta::assert_snapshot!(run("check", padded).out);
    assert_eq!(findings(fixed(padded, Fixes::All)), [""; 0]);
    let other_game = "T20,T20,T20,M,M,M,T20,T20,T20,M,\nM,M,T20,T19,D12,#,";
    assert!(run("check", other_game).out.contains("`--start 501 --in straight`"));
}

#[test]
fn mistakes_round_the_ends_of_games() {
    let open = GAME.replace("#,", "");
    for (sheet, expected, results) in [
        (format!("{open}{GAME}"), "1:27 missing-end", 2),
        (format!("{open}#,#,\n{GAME}"), "2:3 stray-end", 2),
        (format!("{GAME}#\n{GAME}{GAME}"), "3:1 after-end", 1),
        (format!("Club night, 12 March\n{GAME}"), "1:1 title", 1),
        (format!("{GAME}Game 2\n{GAME}"), "2:1 stray-text", 2),
        (format!("{} # Ann again\n{GAME}", open.trim_end()), "1:32 stray-text", 2),
        (GAME.replace("M,M,M,", "M,M,M,#,") + GAME, "1:19 unfinished", 1),
        (GAME.replace("D12,#,", "D12#"), "1:27 typo", 1),
        (format!("Bob\n{GAME}"), "1:1 title", 1),
        (GAME.replace("#", "M,#"), "1:31 after-win", 1),
        ("1. D20 T20 T20 M M M\n2. T20 T19 D12".to_owned(), "1:1 round-numbers", 0),
        ("T2O,X5,D1l\n".to_owned(), "1:1 typo", 0),
        ("1 D20 T20 T20\n2 M M M\n3 T20 T19 D12 #\n".repeat(3), "1:1 round-numbers", 0),
        ("1,D20,T20,T20,M,M,M\n2,T20,T19,D12\n".to_owned(), "1:1 round-numbers", 0),
    ] {
        let found = findings(&sheet);
        assert_eq!((&*found[0], read(&sheet).results.len()), (expected, results), "{sheet}");
        assert_eq!(found.len(), if sheet.contains("X5") { 3 } else { 1 }, "{found:?}");
    }
}

#[test]
fn a_short_comment_ends_nothing() {
    for comment in ["# A v B", "# 301", "# hi"] {
        reads_as(format!("{comment}\n{GAME}{comment}\n{GAME}"), &GAME.repeat(2));
    }
}
