//! Throw streams: the rules, the ways people type them, and their mistakes.

use scoresheet::darts::{Dart, Rule, Rules};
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
fn only_the_one_reading_that_the_game_bears_out_is_a_safe_fix() {
    for (typed, meant) in [("T2O,T20", "T20,T20"), ("T20T20", "T20,T20"), ("T20.T20", "T20,T20")] {
        assert_eq!(fixed(&GAME.replace("T20,T20", typed), Fixes::Safe), GAME.replace("T20,T20", meant));
    }
    // Of two readings, the one with which the game ends properly.
    for (typed, meant) in [
        ("D20,T20,T20,M,M,M,T20,S2OB,M,M,\nM,S1,D5,#,\n", "S20,B"),
        ("D20,T20,T20,M,M,M,T20,S2OB,M,M,M,S4,B,#,\n", "S2,OB"),
    ] {
        assert_eq!(fixed(typed, Fixes::Safe), typed.replace("S2OB", meant));
    }
    assert_eq!(fixed(&GAME.replace("M,M,M", "MM,M,M"), Fixes::Safe), GAME);
    assert_eq!(fixed(&GAME.replace("M,M,M", "MM,M"), Fixes::Safe), GAME);
    // Both readings end this game properly, and neither ends the next.
    for typed in ["D20,T20,T20,S2OB,M,T20,T19,D12,#,\n", "D20,T20,T20,S2OB,M,T20,T19,D11,#,\n"] {
        assert_eq!(fixed(typed, Fixes::All), typed);
    }
    let unfinished = GAME.replace("D20", "D2O").replace("D12", "D11");
    assert_eq!(fixed(&unfinished, Fixes::Safe), unfinished);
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
fn a_missing_end_has_no_fix_if_a_lost_line_would_explain_it_too() {
    // `D2` wins the first game, and the second ends with the same dart whether it starts there or after it.
    let sheet = "D20,T20,T20,M,M,M,T20,T19,S20,M,M,M,\nD2,M,M,M,D20,T20,M,M,M,M,T20,T20,M,M,M,M,T19,D12,#,\n";
    assert_eq!(findings(sheet), ["2:1 missing-end"]);
    assert_eq!(fixed(sheet, Fixes::All), sheet);
}

#[test]
fn a_short_visit_outweighs_another_game_that_fits_by_chance() {
    let sheet = "T20 T20\nS20 S20 S20\nT20 S20 T5\nT20 T1 T20\nS20 T20 T20\nS20 T19 S19\nS18 S16 S12\nT20 S20 S18\nS20 D10\n#\n";
    assert!(run("check --start 501 --in straight --output-format short", sheet).out.contains(":1:1:"));
}

#[test]
fn a_game_of_very_many_lines_keeps_every_throw_in_fewer_nodes() {
    let text = "M\n\n".repeat(60_000) + GAME;
    let (sheet, mistakes) = scoresheet::throws::parse(&text);
    let cells = sheet.lines().flat_map(|line| line.content.cells()).count();
    assert_eq!((cells, mistakes.len(), sheet.games()[0].throws().len()), (60_010, 0, 60_009));
    assert!(sheet.lines().count() < 100_010);
    assert_eq!(sheet.lines().map(|line| line.extent().end - line.extent().start).sum::<usize>(), text.len());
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

/// A generated game's turns, as the darts of each.
fn visits(seed: u64) -> Vec<Vec<String>> {
    let sheet = generated(Format::Throws, seed, 1, 0).0;
    let tree = throws::parse(&sheet).0;
    let darts: Vec<String> = tree.games()[0].throws().iter().map(|throw| throw.dart.to_string()).collect();
    let (mut visits, mut rest) = (Vec::new(), &darts[..]);
    let leg = &throws::evaluate(&tree, Rules::CONTEST).0[0];
    let mut lefts = [301; 2];
    for visit in leg.visits() {
        let points =
            |darts: &[String]| darts.iter().map(|dart| dart.parse::<Dart>().unwrap().points()).sum::<u16>();
        let busts = |&count: &usize| visit.is_bust && points(&rest[..count]) + 2 > lefts[visit.side];
        let count = (1..3).find(busts).unwrap_or(visit.darts.into());
        visits.push(rest[..count].to_vec());
        (rest, lefts[visit.side]) = (&rest[count..], visit.left);
    }
    visits
}

#[test]
fn a_dart_dropped_from_a_visit_a_line_is_traced_to_its_line() {
    let sheet = |visits: &[Vec<String>]| {
        visits.iter().map(|darts| darts.join(" ") + "\n").collect::<String>() + "#\n"
    };
    for seed in 0..8 {
        let clean = visits(seed);
        assert_eq!(findings(sheet(&clean)), [""; 0]);
        for line in 0..4 {
            let mut visits = clean.clone();
            visits[line].remove(1);
            let found = read(sheet(&visits)).diagnostics;
            assert_eq!(Vec::from_iter(found.iter().map(|(at, _)| at.line)), [line + 1], "{}", sheet(&visits));
        }
    }
}

#[test]
fn where_lines_are_visits_misses_after_a_bust_are_not_given_to_the_opponent_in_silence() {
    let sheet = "D20 T20 T20\nB T20 T20\nT20 T19 S8\nT20 T17 S4\nS20 M M\nM D8\n";
    assert_eq!(findings(sheet), ["5:1 odd-visit"]);
    assert_eq!(findings(sheet.replace("S20 M M", "S20")), [""; 0]);
}

#[test]
fn a_doubled_or_swapped_line_is_one_finding_and_no_fix_spoils_the_sheet() {
    let clean = generated(Format::Throws, 9, 12, 0).0;
    let lines: Vec<&str> = clean.split_inclusive('\n').collect();
    let mut mended = 0;
    for index in 0..lines.len() - 2 {
        let [mut doubled, mut swapped] = [lines.clone(), lines.clone()];
        doubled.insert(index, lines[index]);
        swapped.swap(index, index + 1);
        for sheet in [doubled.concat(), swapped.concat()] {
            assert!(findings(&sheet).len() <= 1, "{:?}\n{sheet}", findings(&sheet));
            let fixed = fixed(&sheet, Fixes::All);
            assert!(fixed == sheet || fixed == clean, "{sheet}");
            mended += usize::from(fixed == clean);
        }
    }
    assert!(mended > lines.len(), "{mended}");
}

#[test]
fn a_real_dart_is_never_deleted_as_padding() {
    let sheet = "D20,T20,T20,M,M,M,T20,T19,S4,M,M,M,T20,S5,S1,M,M,M,M,D10,#,\n";
    assert_eq!((findings(sheet).len(), fixed(sheet, Fixes::All)), (1, sheet.to_owned()));
}

#[test]
fn a_spelling_is_a_warning_only_where_it_is_the_odd_one_out() {
    for odd in ["S05", "5", "M18"] {
        let game = GAME.replacen('M', odd, 1);
        assert_eq!(findings(format!("{GAME}{game}{GAME}")), ["2:13 odd-spelling"], "{odd}");
        assert_eq!(findings(format!("{game}{GAME}{game}")), [""; 0], "{odd}");
    }
    assert_eq!(findings("M18 S20 D10"), ["1:9 unfinished"]);
    assert_eq!(findings(GAME.replace("D20,T20", "D20,T02")), ["1:31 unfinished"]);
}

#[test]
fn a_comma_on_the_wrong_side_of_a_throw_is_one_finding() {
    let sheet = GAME.replace("M,T20", ",MT20");
    assert_eq!(
        (findings(&sheet), fixed(&sheet, Fixes::Safe)),
        (vec!["1:17 typo".to_owned()], GAME.to_owned())
    );
}

#[test]
fn the_tree_keeps_comments_titles_and_bad_throws() {
    use scoresheet::toolkit::Aside;
    use throws::ast::{Cell, Content};

    let text = "Club night\n# board two\nD20,X5,,M # S1,S2,S3 # Ann again\n";
    let tree = throws::parse(text).0;
    let lines: Vec<_> = tree.lines().collect();
    assert_eq!(
        [&lines[0].content, &lines[1].content],
        [Aside::Title, Aside::Comment].map(Content::Aside).each_ref()
    );
    let cells: Vec<&Cell<'_>> = lines.iter().flat_map(|line| line.content.cells()).collect();
    let typed = cells.iter().map(|cell| &text[cell.span().start..cell.span().end]);
    assert!(typed.eq(["D20", "X5", ",", "M", "#", "S1", "S2", "S3", "# Ann again"]), "{cells:?}");
    assert!(matches!(
        cells[..],
        [_, Cell::Unreadable(_), Cell::Empty(_), _, Cell::End(_), .., Cell::Remark(_)]
    ));
}

#[test]
fn every_dart_prints_and_parses_back_with_its_ring_and_sector() {
    for dart in Dart::ALL {
        assert_eq!(dart.to_string().parse(), Ok(dart));
        assert_eq!(
            dart.sector().and_then(|sector| Dart::in_sector(dart.ring(), sector.into())).unwrap_or(dart),
            dart
        );
    }
    assert_eq!(Dart::ALL.iter().filter(|dart| dart.sector().is_some()).count(), 60);
}
