//! Play lists: the board, the ways people type them, and their mistakes.

use scoresheet::Fixes;

use crate::properties::model::{premium, value};
use crate::support::{findings, fixed, folder, read, reads_as, run, run_in};

#[test]
fn prints_plays_as_the_contest_does_and_passes_its_own_output() {
    let scored = run("score", "O1 BANQUET\nO1 BANQUETS\n15H BANQUET\n1A ZZZZZZZZZZZZZZZ\n#\n");
    assert_eq!(scored.out, "O1 BANQUET 84\nO1 BANQUETS 261\n15H BANQUET 57\n1A ZZZZZZZZZZZZZZZ 4590\n");
    assert_eq!(findings(scored.out), [""; 0]);
}

#[test]
fn every_square_in_both_directions_with_every_length() {
    let (mut sheet, mut expected) = (String::new(), String::new());
    let mut letters = ('A'..='Z').cycle();
    for (line, from, length) in (0..15).flat_map(|line| {
        (0..14).flat_map(move |from| (2..=15 - from).map(move |length| (line, from, length)))
    }) {
        for is_across in [true, false] {
            let word: String = letters.by_ref().take(length as usize).collect();
            let squares = (from..from + length)
                .map(|along| premium(if is_across { (line, along) } else { (along, line) }));
            let sum: i32 =
                word.chars().zip(squares.clone()).map(|(letter, (times, _))| value(letter) * times).sum();
            let column = |index: i32| char::from(b'A' + index as u8);
            let position = if is_across {
                format!("{}{}", line + 1, column(from))
            } else {
                format!("{}{}", column(line), from + 1)
            };
            sheet += &format!("{position} {word}\n");
            expected +=
                &format!("{position} {word} {}\n", sum * squares.map(|(_, times)| times).product::<i32>());
        }
    }
    assert_eq!(run("score", &sheet).out, expected);
    assert_eq!(run("score", sheet.to_lowercase()).out, expected);
}

#[test]
fn a_written_score_is_checked_in_a_long_list_and_is_not_canonical() {
    let sheet = format!("{0}15H BANQUET 58\n{0}#\n", "15H BANQUET 57\n".repeat(3));
    assert_eq!(findings(&sheet), ["4:13 wrong-score"]);
    assert_eq!(run("check --strict --output-format short", &sheet).out.matches("not-canonical").count(), 7);
}

#[test]
fn ordinary_variations_give_the_clean_result() {
    for typed in [
        "8h quiz\nh8 Jinx",
        "8 H   QUIZ\nH-8\tJINX\n#\n\n",
        "8-H,QUIZ,44\nH08;JINX;+36",
        "Position,Word,Score\n\"8H\",\"QUIZ\",,\n,,,\n,H8,JINX\n",
        "Player,Score,Word,Square\n\"Lee, Ann\",44.0,quiz,8 H\nBob,,JINX,H8\n",
        "word,position\nQUIZ,8H\nh8 jinx\n",
        "# best of the night\n8H QUIZ\n# 8H WORD\nH8 JINX\n",
    ] {
        reads_as(typed, "8H QUIZ\nH8 JINX\n#\n");
    }
}

#[test]
fn a_mistake_is_one_finding_on_its_smallest_span() {
    for (typed, expected) in [
        ("16A WORD", "1 no-such-square"),
        ("A16 WORD", "2 no-such-square"),
        ("P1 WORD", "1 no-such-square"),
        ("1P WORD", "2 no-such-square"),
        ("0H WORD", "1 no-such-square"),
        ("HH WORD", "1 bad-position"),
        ("88 WORD", "1 bad-position"),
        ("8M WORD", "7 off-board"),
        ("8H W", "4 short-word"),
        ("8H", "1 bad-word"),
        ("8H 12", "1 bad-word"),
        ("WORD", "1 bad-position"),
        ("8H WO4D", "6 bad-word"),
        ("8H CAFÉ", "7 no-such-tile"),
        ("8H WO RD", "7 bad-line"),
        ("8HWORD", "1 bad-line"),
        ("WORD 8H", "1 bad-line"),
        ("8,H,WORD", "1 bad-line"),
        ("H,8,WORD", "1 bad-line"),
        ("Ol WORD", "1 bad-position"),
    ] {
        let sheet = format!("A1 AT\n{typed}\nA1 IT\n");
        assert_eq!(
            (findings(&sheet), read(&sheet).results.len()),
            (vec![format!("2:{expected}")], 2),
            "{typed}"
        );
    }
    assert_eq!(findings("16A B0X\n"), ["1:1 no-such-square", "1:6 bad-word"]);
    assert_eq!(findings("Club night, 12 March\n88 WORD"), ["1:1 title", "2:1 bad-position"]);
    assert_eq!(findings("12 March 2024\nlH WORD"), ["1:1 title", "2:1 bad-position"]);
    assert_eq!(findings("Ol BANQUET\n8H WORD 1 6\n8H CAT"), ["1:1 bad-position", "2:11 bad-line"]);
    assert_eq!(findings("Ann 8H WORD\n8H CAT"), ["1:1 stray-text"]);
    assert_eq!(findings("word,position\nQUIZ,\nJINX,A1\n"), ["2:1 bad-line"]);
}

#[test]
fn only_a_sole_reading_that_fits_is_a_safe_fix() {
    assert_eq!(
        fixed("01 WORD\n8H B0X\n17 WORD\n88 WORD\n8H B1G\n", Fixes::Safe),
        "O1 WORD\n8H BOX\n17 WORD\n88 WORD\n8H B1G\n"
    );
    assert_eq!(fixed("8H WO2D\n", Fixes::Safe), "8H WO2D\n");
    assert_eq!(fixed("88 WORD\nH15 BANQUET\n", Fixes::All), "88 WORD\n15H BANQUET\n");
}

#[test]
fn a_wrong_score_is_spelled_out_with_its_cause_and_the_true_one_is_printed() {
    let help = |sheet| read(sheet).diagnostics[0].1.help.clone().unwrap();
    assert_eq!(
        help("15H BANQUET 19"),
        "BANQUET: (B3 + A1 + N1 + Q10 + U1×2 + E1 + T1) × 3 = 57\n19 is its score without the 3W premium on H15"
    );
    assert!(help("1D QUIZ 64").ends_with("64 is its score the other way, down from `D1`"));
    let scored = run("score", "15H BANQUET 58");
    assert_eq!((scored.status, &*scored.out), (1, "15H BANQUET 57\n"));
}

#[test]
fn every_built_in_set_has_its_tiles_and_values() {
    for (set, word, score) in [
        ("english", "KW", 9),
        ("french", "KW", 20),
        ("german", "öü", 14),
        ("spanish", "[CH]Ñ[rr]", 21),
        ("catalan", "QUNYL·L", 28),
        ("polish", "ŹŁ", 12),
        ("norwegian", "ÆØ", 11),
        ("dutch", "CU", 9),
    ] {
        assert_eq!(
            run(&format!("score --tiles {set}"), format!("5A {word}")).out,
            format!("5A {} {score}\n", word.to_uppercase())
        );
    }
}

#[test]
fn a_users_own_tiles_board_and_words() {
    let folder = folder(&[
        ("t", "# mine\nA 1 2\n[CH] 1 5\n"),
        ("b", "2L 4W\n. .\n"),
        ("w", "cha\n"),
        ("p", "1A [CH]A\nA1 AA\n"),
    ]);
    let scored = run_in(folder.path(), "score --tiles t --board b --lexicon w p");
    assert_eq!((scored.status, &*scored.out), (0, "1A [CH]A 48\nA1 AA 6\n"));
    assert!(scored.err.contains("`AA` is not in the word list") && !scored.err.contains("`CHA`"));
    assert_eq!(run_in(folder.path(), "score --tiles klingon p").status, 2);
}

#[test]
fn a_table_checks_a_score_under_any_likely_name_and_makes_no_word_of_one() {
    let under = |name: &str| findings(format!("Position,Word,{name}\n8H,QUIZ,45\n"));
    for name in ["Word score", "Written score", "Points scored", "Score (pts)", "Scoer"] {
        assert_eq!(under(name), ["2:9 wrong-score"], "{name}");
    }
    for name in ["Total score", "Scorer", "Board"] {
        assert_eq!(under(name), [""; 0], "{name}");
    }
    let sheet = "By,Position,Word,Score\nAnn,8H,50\n";
    assert_eq!(
        (findings(sheet), fixed(sheet, Fixes::All)),
        (vec!["2:5 bad-word".to_owned()], sheet.to_owned())
    );
}

#[test]
fn whatever_stands_in_the_score_column_is_read_as_a_score() {
    for cell in ["n/a", "#DIV/0!", "NaN", "~44", "４４"] {
        for sheet in
            [format!("Position,Word,Score\n8H,QUIZ,{cell}\n"), format!("pos\tword\tpts\n8H\tQUIZ\t{cell}\n")]
        {
            assert_eq!(findings(&sheet), ["2:9 bad-figure"], "{sheet}");
            assert_eq!(run("score", &sheet).out, "8H QUIZ 44\n");
        }
    }
    // Here the last field may be the rest of the word.
    assert_eq!(findings("Position,Word,Score\n8H,QU IZ\n"), ["2:7 bad-line"]);
    assert_eq!(findings("Position,Word\n8H,QU,IZ\n"), ["2:7 bad-line"]);
}

#[test]
fn a_written_score_settles_a_position_with_two_readings() {
    for (typed, meant) in [("LL2 OX 9", "L2 OX 9"), ("LL2 OX 18", "L12 OX 18"), ("LL2 OX", "LL2 OX")] {
        assert_eq!(
            (fixed(typed, Fixes::Safe), fixed(typed, Fixes::All)),
            (meant.to_owned(), meant.to_owned())
        );
    }
}

#[test]
fn a_digit_that_is_the_words_score_is_no_letter() {
    assert_eq!(fixed("5A BAT5\n5A PIT8\n", Fixes::All), "5A BAT 5\n5A PITB\n");
}

#[test]
fn a_table_is_read_as_csv() {
    for typed in [
        ",Position,Word\n1,8H,QUIZ\n2,H8,JINX\n",
        "Note,Position,Word\n#1 tonight,8H,QUIZ\n# a comment, with, commas\n,H8,JINX\n",
        "Position,Word,Score,Note\r\n8H,QUIZ,44,\"good\r\nA1,IT\"\r\nH8,JINX,36,6\" tile\r\n",
        "Word,Position,\"Notes; other\"\nQUIZ,8H,\"a, \"\"b\"\"\"\nJINX,H8,\n",
        "sep=;\nWord;Position;Notes, other\nQUIZ;8H\nJINX;H8;a, b\n",
        "sep=;\n8H;QUIZ\nH8;JINX\n",
        "# Di\n8H QUIZ\n# OB\nH8 JINX\n",
    ] {
        reads_as(typed, "8H QUIZ\nH8 JINX\n");
    }
    for typed in
        ["Pos,Word,Score\n1A,ZZZZZZZZZZZZZZZ,\"4,590\"\n", "Score;Word;Pos\n4,590;ZZZZZZZZZZZZZZZ;1A\n"]
    {
        reads_as(typed, "1A ZZZZZZZZZZZZZZZ");
    }
    assert_eq!(findings("Position,Word,\"Points\nscored\"\n8H,QUIZ,43\n"), ["3:9 wrong-score"]);
    assert_eq!(findings("No,Position,Word,Score\n#2,8H,QUIZ,43\n"), ["2:12 wrong-score"]);
}

#[test]
fn a_field_before_a_play_is_not_joined_to_its_position() {
    let sheet = "8H QUIZ\n1,2C,JINX\n";
    assert_eq!(
        (findings(sheet), fixed(sheet, Fixes::All)),
        (vec!["2:1 bad-line".to_owned()], sheet.to_owned())
    );
}

#[test]
fn no_fix_sets_aside_a_line_with_a_figure_in_it() {
    let sheet = "Ann Smith 2 Bob Jones 1\n8H QUIZ\nCat Day 0 Dan Fox 2\nafter the break\nH8 JINX\nA1 AT\n";
    assert_eq!(fixed(sheet, Fixes::All), sheet.replace("after", "# after"));
}

#[test]
fn two_plays_that_have_run_together_are_one_finding() {
    for next in ["H8 CAT 10\n", "12A CAT 8\n"] {
        let sheet = format!("8A JINX\n8H QUIZ 44{next}");
        assert_eq!(findings(&sheet), ["2:9 bad-line"]);
        assert_eq!(fixed(&sheet, Fixes::All), format!("8A JINX\n8H QUIZ 44\n{next}"));
    }
}

#[test]
fn plays_whose_positions_are_all_mistyped_are_not_taken_for_a_pad() {
    assert_eq!(findings("84 CAT 10\n01 JINX 57\n"), ["1:1 bad-position", "2:1 bad-position"]);
}

#[test]
fn no_fix_touches_a_title() {
    for title in
        ["3March 2027", "14feb", "2ndRound", "5Aside", "3MARCH 2027", "10 MAY", "TABLE 2B", "GROUP A1"]
    {
        let sheet = format!("{title}\n8H QUIZ\nA1 JINX\n");
        assert_eq!(fixed(&sheet, Fixes::All), sheet);
    }
    assert_eq!(findings("3March 2027\n8H QUIZ\nA1 JINX\n"), ["1:1 title"]);
    assert_eq!(fixed("8HQUIZ\nA1 JINX\n", Fixes::Safe), "8H QUIZ\nA1 JINX\n");
}

#[test]
fn no_score_is_fixed_with_the_tiles_in_doubt() {
    for sheet in ["8H WALD 14\n8H ZAHN 14\n", "8H WALD 14\n8H BÄR 20\n"] {
        assert_eq!(fixed(sheet, Fixes::All), sheet);
        assert!(run("check", sheet).out.contains("the tiles are in doubt"));
    }
    assert_eq!(fixed("8H WALD 14\n8H ZAHN 33\n", Fixes::All), "8H WALD 16\n8H ZAHN 32\n");
}
