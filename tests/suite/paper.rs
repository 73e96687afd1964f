//! The reader of paper: sheets with no keys, and what is said when they cannot be read.

use serde_json::Value;

use crate::support::{findings, json, run};

/// Each result as `Ann 1, Bob 0`, with a `;` between results.
fn summary(sheet: &str) -> String {
    let side = |result: &Value, (index, player): (usize, &Value)| match player.as_str() {
        Some(name) => format!("{name} {}", result["result"][index]),
        None => format!("{} {}", player["name"].as_str().unwrap(), player["computed"]),
    };
    let sides = |result: &Value| {
        Vec::from_iter(
            result["players"].as_array().unwrap().iter().enumerate().map(|player| side(result, player)),
        )
        .join(", ")
    };
    Vec::from_iter(json(&run("score --output-format json", sheet).out).iter().map(sides)).join("; ")
}

fn reads(cases: &[(&str, &str)]) {
    for (sheet, expected) in cases {
        assert_eq!((summary(sheet), findings(sheet)), (expected.to_string(), vec![]), "{sheet}");
    }
}

#[test]
fn darts_in_any_layout() {
    reads(&[
        ("Kim  Lou\n301  301\n100 201  45 256\n140 61  60 196\n61 0\n", "Kim 1, Lou 0"),
        ("Kim  Lou\n100 100  45 45\n140 240  60 105\n61 301\n", "Kim 1, Lou 0"),
        ("301\nKim: 100, 140, 61\nLou: 45, 60\n", "Kim 1, Lou 0"),
        (
            "Kim scores 100, leaves 201\nDrew scores 180, leaves 121\nKim scores 140, leaves 61\nDrew scores 101, leaves 20\nKim checks out 61\n",
            "Kim 1, Drew 0",
        ),
        ("101 up\nKim T20 1 M\nLou 5 1 20\nMo 20 20 20\nKim D20\n", "Kim 1, Lou 0, Mo 0"),
        ("Kim: 301 > 201 > 61 > 0\nLou: 301 > 256 > 196\n\nKim 1 Lou 0\n", "Kim 1, Lou 0"),
        (
            "101 darts\nplayer,hit\nKim,T20\nKim,S1\nKim,M\nLou,S5\nLou,S1\nLou,S20\nKim,S20\nKim,D10\n",
            "Kim 1, Lou 0",
        ),
    ]);
}

#[test]
fn results_in_any_words() {
    reads(&[
        ("Hi all. Kim 2 Lou 0, Mo 1 Nat 2. See you Monday\n", "Kim 2, Lou 0; Mo 1, Nat 2"),
        ("[22:19] Kim: Kim 2-0 Lou\n[22:40] Kim: Mo 1-2 Nat\n", "Kim 2, Lou 0; Mo 1, Nat 2"),
        ("Kim 2-0 Lou / Mo 1-2 Nat\n", "Kim 2, Lou 0; Mo 1, Nat 2"),
        ("Kim beat Lou 2-0\nMo lost to Nat 2-1\n", "Kim 2, Lou 0; Mo 1, Nat 2"),
        ("Wins for Kim (2-0 against Lou) and Nat (2-1 against Mo)\n", "Kim 2, Lou 0; Nat 2, Mo 1"),
        ("Oak v Ship, 19/11/26\nKim 2-0 Lou\nMo 1-2 Nat\n", "Kim 2, Lou 0; Mo 1, Nat 2"),
        ("Away,Score,Home\nLou,0-2,Kim\nNat,2-1,Mo\n", "Kim 2, Lou 0; Mo 1, Nat 2"),
        ("Kim 423 Lou 314\nMo 272 Nat 471\n", "Kim 423, Lou 314; Mo 272, Nat 471"),
        (
            "Kim 174, Lou 206, Mo 244, Nat 146\nKim 259, Lou 212, Mo 251\n",
            "Kim 174, Lou 206, Mo 244, Nat 146; Kim 259, Lou 212, Mo 251",
        ),
    ]);
}

#[test]
fn scrabble_in_any_layout() {
    let right = "Kim 118, Lou 97";
    reads(&[
        ("Kim Lou\n24 31\n68 17\n26 49\n------\n118 97\n", right),
        ("Kim    Lou\n24     31\n68 92  17 48\n26 118 49 97\n", right),
        ("Scrabble\nKim Lou\n24 31\n92 48\n118 97\n140 121\n171 150\n203 188\n", "Kim 203, Lou 188"),
        ("Kim: 24 + 68 + 30 - 4 (tiles) = 118\nLou: 31 + 17 + 45 + 4 (tiles) = 97\n", right),
        (
            "Kim Lou\n24 31\n68 17\n30 45\n\nLou went out, so 4 off Kim and 4 on to Lou.\nKim won by 21\n",
            right,
        ),
        ("Kim Lou\n24 31\n68 17\n30 45\nFinal 118 97\n", right),
        ("Kim     Lou\n24 24   31 31\n68 92   17 48\n30 122  45 93\n-4      +4\n", right),
        (
            "Kim played JUMBO for 48\nLou played FAVOURS for 13\nKim played GLAZES for 32\nLou passed\n",
            "Kim 80, Lou 13",
        ),
        ("Kim\nJUMBO 48\nGLAZES 32\nTotal 80\n\nLou\nFAVOURS 13\nswap\nTotal 13\n", "Kim 80, Lou 13"),
    ]);
}

#[test]
fn a_slip_does_not_change_the_reading() {
    for (sheet, finding) in [
        ("Kim  Lou\n1OO 201  45 256\n140 61  60 196\n61 0\n", "2:1 bad-cell"),
        ("Kim Lou\n24 31\n68 17\n26 49\n------\n128 97\n", "6:1 wrong-claim"),
        ("Kim Lou\n24 31\n68 17\n26 49\nKim won by 11\n", "5:12 wrong-claim"),
        ("Kim    Lou\n24 24  31 31\n26 118 49 97\n68 92  17 48\n30 148 22 119\n", "3:1 swapped-rows"),
        ("Kim 2-0 Lou\nRaffle ticket 73\n", "2:15 unused-figures"),
    ] {
        assert_eq!(findings(sheet), [finding], "{sheet}");
    }
}

#[test]
fn each_line_that_is_offered_settles_a_close_reading() {
    let sheet = "Kim  Lou\n12   20\n30   34\n51   48\n";
    let scored = run("score --output-format json", sheet);
    let [finding] = &json(&scored.err)[..] else { panic!("{scored:#?}") };
    assert_eq!(
        (&*scored.out, &finding["code"], &finding["fix"]),
        ("", &"sheet::ambiguous-reading".into(), &Value::Null)
    );
    let settled = |choice: &Value| summary(&format!("{}\n{sheet}", choice["line"].as_str().unwrap()));
    let mut results = Vec::from_iter(finding["choices"].as_array().unwrap().iter().map(settled));
    results.sort();
    assert_eq!(results, ["Kim 51, Lou 48", "Kim 93, Lou 102"]);
}

#[test]
fn another_kind_of_document_gets_one_message() {
    for text in [
        "Name,Phone\nKim,01632 960123\nLou,01632 960456\n",
        "Cricket\nKim Lou\n20 X /\n19 O X\n18 / O\n",
        "Shopping\neggs 12\nflour 2\nlemons 6\n",
    ] {
        assert_eq!(findings(text), ["1:1 not-a-sheet"], "{text}");
    }
}

#[test]
fn it_says_how_it_read_and_converts_to_the_canonical_form() {
    let sheet = "301\nKim: 100, 140, 61\nLou: 45, 60\n";
    let read_as = "Darts from 301; a line of turns each for Kim and Lou; each visit's score";
    assert!(run("score", sheet).out.starts_with(&format!("Read as: {read_as}\n")));
    assert_eq!(json(&run("score --output-format json", sheet).out)[0]["read_as"], read_as);
    for (sheet, to) in [
        (sheet, "card"),
        ("Kim beat Lou 2-0\n", "card"),
        ("Kim 423 Lou 314\n", "pad"),
        ("Kim Lou\n24 31\n68 17\n26 49\n------\n118 97\n", "pad"),
    ] {
        let canonical = run(&format!("convert --to {to}"), sheet).out;
        assert_eq!(
            (run("check --strict", &canonical).status, summary(&canonical)),
            (0, summary(sheet)),
            "{canonical}"
        );
    }
}
