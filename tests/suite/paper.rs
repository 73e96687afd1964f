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
    let two_slips =
        "players,Kim,Lou,\n80,l04,12,73\n24,24,61,61\n30,134,28,101\n36,170,22,123\n21,191,25,148\n";
    assert_eq!(findings(two_slips), ["2:1 swapped-rows", "2:4 bad-figure"]);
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
        "501\n32 469\n98 371\n60 311\n100 211\n171 40\n40 0\n",
        "Kim - 501 practice\nLeg 1\nT20 5 8   428\n20 20 1   387\n20 20 20 327\n",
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

#[test]
fn what_only_looks_like_a_score() {
    reads(&[
        ("Oak v Ship 3/9\nKim 2 Lou 0\nMo 1 Nat 2\n", "Kim 2, Lou 0; Mo 1, Nat 2"),
        ("Oak v Ship 8/10\n2-5\n", "Oak 2, Ship 5"),
        ("Oak v Ship\n301 best of 3\nKim 2-0 Lou\nMo 1-2 Nat\nRaffle £14\n", "Kim 2, Lou 0; Mo 1, Nat 2"),
        (
            "Easter 2021: Kim 283, Lou 281\nMay 2022: Kim 190, Lou 202, Mo 170\n",
            "Kim 283, Lou 281; Kim 190, Lou 202, Mo 170",
        ),
        ("Jan 5 - Kim 291, Lou 285\nFeb 2 - Kim 369, Lou 259\n", "Kim 291, Lou 285; Kim 369, Lou 259"),
        (
            "Player 1,Score 1,Player 2,Score 2,Player 3,Score 3\nKim,426,Lou,323,,\nKim,211,Lou,276,Mo,263\n",
            "Kim 426, Lou 323; Kim 211, Lou 276, Mo 263",
        ),
        (
            "Subject: Oak v Ship\n\nOak 0 - Ship 2\n\nKim lost to Lou 1-2\nMo lost to Nat 0-2\n",
            "Kim 1, Lou 2; Mo 0, Nat 2",
        ),
        (
            "Oak 4-2 Fox\nBell 3-4 Oak\nwon 5-2 at home to Ship\n",
            "Oak 4, Fox 2; Bell 3, Oak 4; Oak 5, Ship 2",
        ),
        ("Scrabble Kim | Lou\n14 | 20\n27 | 21\n21 | 53\n= 62 | 94\n", "Kim 62, Lou 94"),
        (
            "Oak 2-1 Ship\nAl 2 Bo 1\nCy 0 Di 2\nEd 2 Flo 0\nBell 2-1 Oak\nOak 1-2 Fox\nAl 0 Gil 2\nCy 2 Hal 0\nEd 1 Ian 2\n",
            "Al 2, Bo 1; Cy 0, Di 2; Ed 2, Flo 0; Bell 2, Oak 1; Al 0, Gil 2; Cy 2, Hal 0; Ed 1, Ian 2",
        ),
        (
            "Kim      Lou\n90  90   80  80\n68 158   77 157\n30 188   45 202\n+1       -1\n   189      201\n",
            "Kim 189, Lou 201",
        ),
        ("Oak v Ship\n2-5, card to follow\n", "Oak 2, Ship 5"),
        ("Hi Pat Oak 5 Ship 2\nOak 4 Bell 3\n", "Oak 5, Ship 2; Oak 4, Bell 3"),
        ("Post 218 5, Elks 6\nOak 4, Ship 7\n", "Post 218 5, Elks 6; Oak 4, Ship 7"),
        ("Kim 18\nLou 63 all 7 letters\nKim 25\nLou 10\nKim 34\nLou 15\n", "Kim 77, Lou 88"),
    ]);
}

#[test]
fn a_sentence_above_the_turns_is_no_heading() {
    reads(&[
        (
            "scores so far, do not touch the board\nKim: 8, 25, 16, 15\nLou: 14, 20, 22, 12\n",
            "Kim 64, Lou 68",
        ),
        (
            "Scrabble\nKim / Lou, score after each round\n18 / 22\n38 / 45\n69 / 75\n98 / 102\n126 / 138\n152 / 164\n",
            "Kim 152, Lou 164",
        ),
    ]);
}

#[test]
fn results_in_any_table() {
    let right = "Kim 2, Lou 0; Lou 1, Mo 2";
    reads(&[
        ("Game 1\nKim: 2\nLou: 0\n\nGame 2\nLou: 1\nMo: 2\n", right),
        ("Board 1\nKim\n2\nLou\n0\n\nBoard 2\nLou\n1\nMo\n2\n", right),
        ("Match,Player,Legs,Average\n1,Kim,2,50.1\n1,Lou,0,45.7\n2,Lou,1,41.2\n2,Mo,2,52.6\n", right),
        ("Round;Home;Away;Result\n1;Kim;Lou;2-0\n2;Lou;Mo;1-2\n", right),
        ("Room,Challenger,Defender,Score\nHall,Kim,Lou,2-0\nBar,Lou,Mo,1-2\n", right),
        ("Kim 2 legs   Lou 0 legs   (easy)\nLou 1 leg   Mo 2 legs\n", right),
        ("Kim 376 d. Lou 231\n", "Kim 376, Lou 231"),
        (
            "R1 vs Kim  W  340-315  +25\nR2 vs Lou  L  271-274  -3\n",
            "player 1 340, Kim 315; player 1 271, Lou 274",
        ),
    ]);
}

#[test]
fn visits_in_messages_and_lists() {
    let right = "Kim 1, Lou 0";
    reads(&[
        (
            "301\n20:41 - Pat: Kim 100 leaves 201, Lou 45 leaves 256\n20:42 - Pat: Kim 140 leaves 61, Lou 60 leaves 196\n20:43 - Pat: Kim 61 leaves 0\n",
            right,
        ),
        ("Fin 301 201 161 101 61 out\nLou 301 256 196 170 125\n", "Fin 1, Lou 0"),
        ("Kim 301 - 201 - 61 - out\nLou 301 - 256 - 196\n", right),
        ("301\nKim scored 100, 140 and finished on 61\nLou scored 45, 60, 26\n", right),
        ("301\nL1 Kim 100,100,60,41\n   Lou 45,60,26\nL2 Lou 45,60,26\n   Kim 100,140,61\n", "Kim 2, Lou 0"),
        ("K. Day 100/201\nM. Fox 45/256\nK. Day 140/61\nM. Fox 60/196\nK. Day 61/0\n", "K. Day 1, M. Fox 0"),
        (
            "| R | Kim | Lou |\n| 1 | 100 (201) | 45 (256) |\n| 2 | 140 (61) | 60 (196) |\n| 3 | 61 (0) | |\n",
            right,
        ),
        (
            "Who,1st,2nd,3rd,Left,Darts at double\nKim,T20,T20,T20,121,0\nLou,20,5,20,256,0\nKim,T20,T7,D20,0,1\n",
            right,
        ),
        ("301,1,2,3,4,Left\nKim,100,40,100,61,0\nLou,45,60,26,,170\n", right),
    ]);
}

#[test]
fn turns_in_lists_and_tables() {
    let right = "Kim 118, Lou 97";
    reads(&[
        ("Kim: 24, 68, 26\ntotal 118\nLou: 31, 17, 49\ntotal 97\n", right),
        ("Kim - 24, 68, 26 (total 118)\nLou - 31, 17, 49 (total 97)\n", right),
        ("Kim: 24, 68, 26\nLou: 31, 17, 49\n\nFinal scores\nKim 118\nLou 97\n", right),
        ("Scrabble,R1,R2,R3,R4,Minus,Final\nKim,24,48,20,28,2,118\nLou,31,17,29,24,4,97\n", right),
        (
            "Turn,Player,Points,Total\n1,Kim,24,24\n1,Lou,31,31\n2,Kim,68,92\n2,Lou,17,48\n3,Kim,26,118\n3,Lou,49,97\n",
            right,
        ),
        (
            "Kim           Lou\nScore Total   Score Total\n24    24      31    31\n68    92      66    97\n26    118\n",
            right,
        ),
        ("Ladder - Kim (1st) / Lou (2nd)\n24 24  31 31\n68 92  17 48\n26 118 49 97\n", right),
        ("Scrabble\n24 31\n38 17\n26 49\n12 20\n", "player 1 100, player 2 117"),
        ("Kim H4 D JUMBO 48\nWin passed\nKim passed\nWin passed\n", "Kim 48, Win 0"),
        ("Kim  Lou\nBLET 12 12  LEX 11 11\nLEXICA 16 28  TRADE 7 18\n", "Kim 28, Lou 18"),
        (
            "Kim and Lou\nK: 24\nL: 31\nK: 68\nL: 17\nK: 30\nL: 45\nLou went out, plus 4\nKim minus 4\n",
            "K 118, L 97",
        ),
        ("Game 1 (20 min timer)\nUs  Them\n24  31\n68  17\n26  49\n", "Us 118, Them 97"),
        (
            "played on,who,pts,total,vs average,pct of game\n,Kim,24,24,#REF!,#REF!\n,Lou,31,31,#REF!,#REF!\n,Kim,94,118,#REF!,#REF!\n,Lou,66,97,#REF!,#REF!\n",
            right,
        ),
        ("Team: Kim\n48 JUMBO (48)\n32 GLAZES (80)\n\nTeam: Lou\n13 FAVOURS (13)\npass\n", "Kim 80, Lou 13"),
        ("Word;Kim;Lou\nJUMBO;48;\nFAVOURS;;13\nGLAZES;32;\n", "Kim 80, Lou 13"),
        (
            "Kim played JUMBO for 48.\nThen Lou got 13 for FAVOURS.\nKim played GLAZES for 32.\nLou passed\n",
            "Kim 80, Lou 13",
        ),
    ]);
}

#[test]
fn a_claim_beside_the_results_is_checked() {
    for (sheet, finding) in [
        ("Kim 283 Lou 323 (spread 40)\nMo 317 Nat 254 (spread 73)\n", "2:24 wrong-claim"),
        (
            "Player,Score,Opponent,Opp score,Spread\nKim,339,Lou,326,13\nMo,319,Nat,307,22\n",
            "3:16 wrong-claim",
        ),
        ("OAK 3-3 SHIP\n\nAl 2-1 Bo\nCy 2-0 Di\nEd 0-2 Flo\nGil 1-2 Hal\nIan 2-0 Jo\n", "1:5 wrong-total"),
        ("9 legs per match\nOak 3 Ship 6\nBell 6 Swan 4\nFox 4 Crown 5\n", "3:6 impossible-result"),
        ("Oak v Ship\nKim 6-5 Lou\nMo 6-5 Nat\nLegs overall 12:11\n", "4:14 wrong-total"),
        (
            "Scrabble\nKim Lou\n28 17\n52 41\n78 63\n101 90\n131 59\n156 138\n182 166\n209 191\n",
            "7:5 wrong-claim",
        ),
    ] {
        assert_eq!(findings(sheet), [finding], "{sheet}");
    }
}

#[test]
fn a_reading_that_skips_many_of_the_figures_is_not_taken() {
    let sheet = "Kim 376 / 231 / 289 / 300\n\nMo 256 lost to Nat 307\n";
    assert_eq!(run("score --output-format json", sheet).out, "");
    assert_eq!(findings(sheet).len(), 1);
}

#[test]
fn a_name_of_any_text_may_make_a_claim() {
    let sheet = "players: Kim, Lou (2) <lou@home>\nstart: 301\nleg 1\n60 241 | 180 121\n60 181 | 121 0\n180s: Lou (2) <lou@home> 1\n";
    assert_eq!(findings(sheet), [""; 0]);
}

#[test]
fn converting_keeps_the_fixtures() {
    let converted = run("convert --to card", "Kim 2-0 Lou\nGus v Hal\nMo 1-2 Nat\n").out;
    assert_eq!(converted, "Kim 2-0 Lou\nMo 1-2 Nat\n# not played: Gus v Hal\n");
}

#[test]
fn logs_with_a_row_a_match() {
    reads(&[
        (
            "Date,Opponent,Legs for,Legs against,Average\n2026-09-03,Kim,1,3,61.5\n2026-09-10,Lou,3,2,57.9\n",
            "player 1 1, Kim 3; player 1 3, Lou 2",
        ),
        (
            "Place,Kim,Lou,Winner,Dictionary\nHall,267,256,Kim,Collins\nBar,234,313,Lou,Collins\n",
            "Kim 267, Lou 256; Kim 234, Lou 313",
        ),
        (
            "Your name,Opponent,Legs you won,Legs they won\nKim,Lou,2,3\nMo,Kim,3,1\n",
            "Kim 2, Lou 3; Mo 3, Kim 1",
        ),
        (
            "Juniors\nKim bt Lou 2-0\nMo bt Nat 2-1\n\nSeniors\nAl bt Bo 2-0\nCy bt Di 2-0\n",
            "Kim 2, Lou 0; Mo 2, Nat 1; Al 2, Bo 0; Cy 2, Di 0",
        ),
        ("Mo won 2-1 against Lou and Kim beat Nat 2-0\n", "Mo 2, Lou 1; Kim 2, Nat 0"),
        (
            "Your name,Winner,Loser,Winner legs,Loser legs,Comments\nKim,Kim,Lou,3,2,\nMo,Mo,Kim,3,1,at Pat's\n",
            "Kim 3, Lou 2; Mo 3, Kim 1",
        ),
        ("scores Kim 1-3 Lou Mo 3-2 Nat Kim 3-0 Mo\n", "Kim 1, Lou 3; Mo 3, Nat 2; Kim 3, Mo 0"),
        ("kim_77 2 - 4 Lou\nMo 4 - 3 kim_77\n", "kim_77 2, Lou 4; Mo 4, kim_77 3"),
    ]);
    assert_eq!(findings("Home;Away;Result;Winner\nKim;Lou;3:0;Kim\nMo;Nat;0:3;Mo\n"), ["3:8 bad-value"]);
    assert_eq!(findings("Kim 4 Lou 3; Mo 4 Nat O; Al 0 Bo 4\n"), ["1:23 bad-value"]);
    assert_eq!(findings("Kim 2-0 Lou\nMo 1-2 Nat. Kim had a 165 checkout\n"), ["2:23 impossible-finish"]);
    assert_eq!(findings("Kim 0\nLou 3\n\nMo 3\nNat  I\n"), ["5:6 bad-value"]);
    assert_eq!(findings("Darts\nOak v Ship\nwe lost 5-2\n"), ["3:9 bad-value"]);
    assert_eq!(findings("Kim 2-0 Lou / Mo O-2 Nat\n"), ["1:18 bad-value"]);
}

#[test]
fn a_column_beside_the_results_is_no_side() {
    let own = "player 1 3, Kim 1; player 1 1, Lou 3";
    reads(&[
        ("Date,Opponent,Venue,Legs For,Legs Against,W/L\n2-Sep,Kim,H,3,1,W\n9-Sep,Lou,A,1,3,L\n", own),
        ("Date,Opponent,H/A,For,Against\n2-Sep,Kim,H,3,1\n9-Sep,Lou,A,1,3\n", own),
        ("Opponent,Home or away,For,Against\nKim,Away,3,1\nLou,Home,1,3\n", own),
        ("Darts 2024-25,,,\nDate,Opponents,Us,Them\n2-Sep,Kim,3,1\n9-Sep,Lou,1,3\n", own),
        ("4/9 v Kim - won 3-1\n11/9 v Lou - lost 1-3\n", own),
        (
            "Match,Player,Team,Legs won,180s\n1,Kim,Oak B,3,0\n1,Lou,Ship,2,1\n2,Mo,Oak B,0,0\n2,Nat,Ship,3,0\n",
            "Kim 3, Lou 2; Mo 0, Nat 3",
        ),
        (
            "Home,Fox and Hounds A,,\nAway,3 Tuns,,\nHome player,Legs,Away player,Legs\nKim,1,Lou,2\nMo,2,Nat,0\nMatches won,1,,1\n",
            "Kim 1, Lou 2; Mo 2, Nat 0",
        ),
    ]);
}

#[test]
fn an_empty_cell_under_a_name_is_a_game_sat_out() {
    let games = "Kim 314, Nat 354; Lou 363, Pat 420; Kim 200, Mo 190, Pat 210";
    reads(&[
        (",Kim,Lou,Mo,Nat,Pat\nGame 1,314,,,354,\nGame 2,,363,,,420\nGame 3,200,,190,,210\n", games),
        (
            "Date,Kim,Lou,Mo,Nat,Pat,Al,Bo,Cy,Di\n2-Sep,314,,,354,,,,,\n2-Sep,,363,,,420,,,,\n9-Sep,200,,190,,210,,,,\n",
            games,
        ),
    ]);
}

#[test]
fn a_message_names_only_its_sides() {
    let header =
        "From: Kim Day <kim@example.com>\nMIME-Version: 1.0\nContent-Type: text/plain;\n charset=UTF-8\n\n";
    reads(&[
        (&format!("{header}Oak 3, the Ship 4\n"), "Oak 3, the Ship 4"),
        (&format!("{header}I beat Lou 417 to 323\n"), "Kim Day 417, Lou 323"),
        ("Oak 'A' 4 - 3 3 Tuns\nShip 2-5 Kings head\n", "Oak 'A' 4, 3 Tuns 3; Ship 2, Kings head 5"),
    ]);
    reads(&[
        ("Oak 4, the Red Lion 3\n", "Oak 4, the Red Lion 3"),
        ("oak v fox b 20/2\nkim 2-1 lou\nmo 0-2 nat\n", "kim 2, lou 1; mo 0, nat 2"),
    ]);
    let chat = "24/10/2026, 23:05 - Kim: Oak 4-3 Ship\n07/11/2026, 23:34 - Kim: Bell 5-2 Oak\n\
                14/11/2026, 23:09 - Kim: Oak 4-3 Swan\n";
    let card = run("convert --to card", chat).out;
    assert!(card.contains("date: 07/11/2026\n") && card.contains("date: 14/11/2026\n"), "{card}");
    assert!(
        run("convert --to card", "oak v fox a 7/11\nkim 2-1 lou\nmo 0-2 nat\n").out.contains("oak, fox a\n")
    );
    assert_eq!(summary("Darts\nSorry Len, we won 4-3 away to the Ship\n"), "");
}

#[test]
fn a_label_or_a_date_on_every_row_parts_legs_and_matches() {
    let visits = |date, other| {
        let rows = [("Kim", 60, 241), (other, 45, 256), ("Kim", 60, 181), (other, 60, 196), ("Kim", 60, 121)];
        let more = [(other, 26, 170), ("Kim", 81, 40), (other, 41, 129), ("Kim", 40, 0)];
        String::from_iter(
            rows.iter().chain(&more).map(|(name, score, left)| format!("{date},{name},{score},{left}\n")),
        )
    };
    let log =
        format!("Date,Player,Score,Left\n{}{}", visits("2026-04-02", "Lou"), visits("2026-04-09", "Mo"));
    reads(&[
        (&log, "Kim 1, Lou 0; Kim 1, Mo 0"),
        (
            "301\nLeg 1,Kim,100,100,101\nLeg 1,Lou,45,45\nLeg 2,Kim,60,60\nLeg 2,Lou,180,81,40\n",
            "Kim 1, Lou 1",
        ),
        ("Player,Kim,,Player,Lou\nScore,To go,,Score,To go\n180,121,,45,256\n121,0,,,\n", "Kim 1, Lou 0"),
    ]);
}

#[test]
fn the_figures_round_a_game_of_scrabble() {
    reads(&[
        ("K = Kim, L = Lou\n\nK 8\nL 20\nK 14\nL 20\nK 30\nL 13\n\nKim 52\nLou 53\n", "K 52, L 53"),
        ("Scrabble 9/11, two of us\n\n20  15\n7  26\n52  7\n======\n79  48\n", "player 1 79, player 2 48"),
        ("Kim +22 22\nLou +14 14\nKim +16 38\nLou +30 44\nLou (UOI) x2 +6 50\n", "Kim 38, Lou 50"),
    ]);
    assert_eq!(
        findings("Kim\n16\n11\n25\nTotal - 52\n\nLou\n12\n30\n14\nTotal - 57\n"),
        ["11:9 wrong-claim"]
    );
}

#[test]
fn what_stands_beside_a_turn_is_not_part_of_it() {
    reads(&[
        (
            "Kim 100 leaves 201\nLou 45 leaves 256\nKim 180 leaves 21\nLou 60 leaves 196\nKim bust, still 21\nLou 60 leaves 136\nKim 21 game shot\n",
            "Kim 1, Lou 0",
        ),
        ("101\nKim T20 + 5 + 4 -> 32\nLou 20 + 1 + T5 -> 65\nKim 0 + D16 checkout 32\n", "Kim 1, Lou 0"),
        (
            "Game,Leg,Player,Score,Left\n301,1,Kim,180,121\n301,1,Lou,45,256\n301,1,Kim,121,0\n",
            "Kim 1, Lou 0",
        ),
        (
            "Player,Word,Score,Total,Letters\nKim,JUMBO,48,48,5\nLou,FAVOURS,13,13,7\nKim,GLAZES,32,80,6\n",
            "Kim 80, Lou 13",
        ),
        (
            "Kim      Lou\n24 24    31 31\n68 92    17 48\n30 122   45 93\n\nKim 122 - 4 = 118\nLou 93 + 4 = 97\n",
            "Kim 118, Lou 97",
        ),
    ]);
}

#[test]
fn a_date_in_a_message_is_taken_before_that_of_its_sending() {
    let dates = |sheet: &str| {
        Vec::from_iter(
            json(&run("score --output-format json", sheet).out).iter().map(|result| result["date"].clone()),
        )
    };
    let sent = "Date: Sun, 1 Nov 2026 14:54:00 +0000\n\n";
    assert_eq!(dates(&format!("{sent}8/10 Oak 3 Ship 4\n15/10 Bell 3 Oak 4\n")), ["8/10", "15/10"]);
    assert_eq!(dates(&format!("{sent}Oak 3-4 Ship\n")), ["Sun, 1 Nov 2026 14:54:00 +0000"]);
}

#[test]
fn a_short_last_visit_stays_with_its_side() {
    let won = "Kim 1, Lou 0";
    reads(&[
        ("301\nKim    Lou\nT20 20 T20    20 5 20\n20 T20 1    5 20 20\nT20 D10\n", won),
        ("301\nKim | Lou\nT20 20 T20 | 20 5 20\n20 T20 1 | 5 20 20\nT20 D10\n", won),
        ("301\nKim    Lou\nT20 T20 T20  121    T20 T20 T20  121\nT20 T19 2  2    T20 T19 2  2\nD1  0\n", won),
        (
            "301\nKim | Lou\nT20 T20 20 = 140  161 | 7 5 18 = 30  271\nT20 T17 18 = 129  32 | 20 18 20 = 58  213\n\
             0 D16 = 32  0\n",
            won,
        ),
    ]);
}

#[test]
fn a_title_in_a_spreadsheet_leaves_the_numbered_heading_below_it() {
    reads(&[(
        "Cup final (501),,,,,,,,\nLeg,Player,1,2,3,4,5,6,Left\n1,Kim,100,100,100,100,61,40,0\n\
         1,Lou,60,60,60,60,60,,201\n2,Lou,100,100,100,100,61,40,0\n2,Kim,60,60,45,60,60,,216\n",
        "Kim 1, Lou 1",
    )]);
}

#[test]
fn a_slip_does_not_change_the_start_that_a_title_gives() {
    // Kim's visits add up to 401, 301 and 491.
    for turns in [
        "85 60\n140 41\n60 45\n84 26\n32",
        "85 60\n40 41\n60 45\n84 26\n32",
        "85 60\n140 41\n60 45\n100 60\n74 26\n32",
    ] {
        for title in ["501", "Tuesday 501", "Darts 501"] {
            let found = findings(format!("{title}\nKim Lou\n{turns}\n"));
            assert!(
                matches!(&found[..], [only] if only.ends_with("no-finish")),
                "{title}\n{turns}: {found:?}"
            );
        }
    }
}

#[test]
fn one_leg_of_bare_scores_is_darts() {
    let leg = "Kim Lou\n85 60\n140 41\n60 45\n100 60\n84 26\n32\n";
    reads(&[(leg, "Kim 1, Lou 0"), (&format!("501\n{leg}"), "Kim 1, Lou 0")]);
}

#[test]
fn a_final_score_of_301_is_no_start() {
    reads(&[("Kim 301\nLou 280\n\nKim 350\nLou 390\n", "Kim 301, Lou 280; Kim 350, Lou 390")]);
}

#[test]
fn a_mistyped_visit_is_not_passed_over_as_a_label_or_a_remark() {
    let card = |end: &str| {
        format!("players: Kim, Lou\nstart: 301\n\nleg 1\n140 161 | 60 241\n121 40 | 100 141\n{end}\n")
    };
    assert_eq!(run("score", card("(1) 0 |")).out, run("score", card("40(1) 0 |")).out);
    for end in ["42) 0 |", "bust 40bust 141\n40(2) 0 |", "bust40 | bust 141\n40(2) 0 |"] {
        let found = findings(card(end));
        assert!(found.first().is_some_and(|first| first.starts_with("7:")), "{end}: {found:?}");
    }
}

#[test]
fn darts_joined_by_plus_signs_take_the_place_of_one_score() {
    let rows = "140,161,60,241\n41,120,45,196\nT20+S5+S15,40,M+T17+S1,144\n26,14,20+20+4,100\n14(1),0\n";
    for gap in [",", "\t", "  ", " "] {
        reads(&[(&format!("players: Kim, Lou\nstart: 301\n{}", rows.replace(',', gap)), "Kim 1, Lou 0")]);
    }
    let sums = "Darts 301\nKim | Lou\n60+60+60=180 | 20+5+1=26\n60+20+17=97 | 0+7+12=19\n24=24\n";
    reads(&[(sums, "Kim 1, Lou 0")]);
}

#[test]
fn a_word_for_an_exchange_is_a_play_if_it_is_written_like_the_plays() {
    let pad = |turn: &str| summary(&format!("Kim,,Lou,\nHAT,12,HATS,7\npass,0,{turn}\n"));
    assert_eq!(pad("CH,7"), "Kim 12, Lou 14");
    assert_eq!(pad("ch,7"), "Kim 12, Lou 7");
    assert_eq!(pad("EXCH,4"), "Kim 12, Lou 7");
    assert_eq!(summary("Kim,,Lou,\nHAT,12,HATS,7\nCH,7,,\n"), "Kim 19, Lou 7");
}

#[test]
fn tiles_left_that_equal_the_lead_by_chance_are_counted() {
    let pad = |end: &str| summary(&format!("Scrabble\nKim: 26, 12, 18, 10\nLou: 8, 16, 44, 28{end}\n"));
    assert_eq!(pad(", +30"), "Kim 66, Lou 126");
    assert_eq!(pad(" = 96 +30"), "Kim 66, Lou 96");
}
