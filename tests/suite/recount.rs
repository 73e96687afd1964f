//! A pad's game: its ending, its blanks and accents, and the GCG record that is written from it.

use scoresheet::Format;
use serde_json::{Value, json};

use crate::support::{findings, folder, generated, json, run, run_in};

const OPENING: &str = "players: Ann, Bob\nJUMBO 48 48 | FAVOURS 13 13\n";

fn scored(sheet: &str) -> Value {
    json(&run("score --output-format json", sheet).out).pop().expect("the game has a result")
}

fn totals(sheet: &str) -> Vec<i64> {
    scored(sheet)["players"]
        .as_array()
        .unwrap()
        .iter()
        .map(|each| each["computed"].as_i64().unwrap())
        .collect()
}

fn codes(sheet: &str) -> Vec<String> {
    findings(sheet).iter().map(|finding| finding.split(' ').nth(1).unwrap().to_owned()).collect()
}

/// A game of figures in which Ann has 50 and the last turn, and each of the others has 40.
fn ending(players: usize, ending: &str) -> String {
    let names = &["Ann", "Bob", "Cat", "Dan"][..players];
    let round: String = names.iter().map(|name| format!("{name}: 40 40\n")).collect();
    format!(
        "game: scrabble\nplayers: {}\n{round}Ann: 10 50\n{}\n",
        names.join(", "),
        ending.replace("; ", "\n")
    )
}

#[test]
fn a_sound_ending_raises_nothing() {
    for (rows, right) in [
        ("Ann: (KE) +6; Bob: (KE) -6", &[56, 34][..]),
        ("Ann: (KE) +12", &[62, 40]),
        ("Ann: tiles +7", &[57, 40]),
        ("Bob: (KE) -6", &[50, 34]),
        ("Ann: tiles +0; Bob: tiles -6", &[50, 34]),
        ("Ann: tiles -2; Bob: tiles -6", &[48, 34]),
        ("Ann: tiles +6; Bob: (KE) -6", &[56, 34]),
        ("Bob: (K) -5; Ann: (K) +5; Cat: (DE) -3; Ann: (DE) +3", &[58, 35, 37]),
        ("Ann: (K) +10; Ann: (DE) +6", &[66, 40, 40]),
        ("Ann: (K?) +5; Bob: (K) -5", &[55, 35, 40]),
        ("Bob: tiles -5; Cat: tiles -3", &[50, 35, 37]),
        ("Bob: tiles -5; Cat: tiles -3; Dan: (?) -0; Ann: tiles +8", &[58, 35, 37, 40]),
    ] {
        let sheet = ending(right.len(), rows);
        assert_eq!((findings(&sheet), totals(&sheet)), (vec![], right.to_vec()), "{rows}");
    }
}

#[test]
fn an_ending_that_does_not_balance_gets_one_finding() {
    for (players, rows, code) in [
        (2, "Ann: (KE) +6; Bob: (K) -5", "wrong-ending"),
        (2, "Ann: tiles +6; Bob: tiles -5", "wrong-ending"),
        (2, "Ann: tiles +12; Bob: tiles -6", "wrong-ending"),
        (2, "Ann: (KE) +12; Bob: (KE) -6", "wrong-ending"),
        (2, "Ann: (KE) +6; Bob: (K) -6", "wrong-ending"),
        (2, "Ann: (KE) +6", "wrong-ending"),
        (2, "Ann: (K) +10; Ann: (E) +2", "wrong-ending"),
        (2, "Ann: (A) +1; Bob: (E) -1", "final-tiles"),
        (3, "Ann: (KDE) +8; Cat: (DE) -3", "wrong-ending"),
        (3, "Ann: (DE) +3; Cat: (DE) -3", "one-deduction"),
        (3, "Cat: (DE) -3", "one-deduction"),
        (4, "Bob: (K) -5; Cat: (DE) -3; Dan: (A) -1; Ann: (KDE) +8", "wrong-ending"),
    ] {
        assert_eq!(codes(&ending(players, rows)), [code], "{rows}");
    }
    let unbalanced = run("score", ending(3, "Ann: (KDE) +8; Cat: (DE) -3"));
    assert_eq!((unbalanced.status, &*unbalanced.out), (1, ""));
    assert!(unbalanced.err.contains("gains 8 for the tiles left, but the deductions come to 3"));
}

#[test]
fn only_a_player_who_went_out_is_spared_a_deduction() {
    assert_eq!(codes(&format!("{OPENING}GLAZES 32 80 | (I) -1 12\n")), [""; 0]);
    assert_eq!(codes(&format!("{OPENING}(I) -1 47 |\n")), [""; 0]);
    assert_eq!(codes(&format!("{OPENING}| (I) -1 12\n")), ["one-deduction"]);
    assert_eq!(codes(&ending(2, "Bob: pass; Ann: pass; Bob: (I) -1")), ["one-deduction"]);
}

#[test]
fn a_word_of_blanks_scores_nothing_and_stays() {
    let game = scored("players: Ann, Bob\nat 0 0 | CAT 3 3\n");
    assert_eq!([&game["turns"][0]["event"], &game["turns"][1]["score"]], [&json!("play"), &json!(3)]);
    let phony = scored(&format!("{OPENING}VO 0 48 | GLAZES 32 45\n"));
    assert_eq!(phony["turns"][2]["event"], "challenged-off");
}

#[test]
fn a_blank_that_only_the_score_shows_is_supposed() {
    let sheet = "players: Ann, Bob\n8G WAX 10 |\n";
    let game = scored(sheet);
    assert_eq!(game["supposed_blanks"], json!([{"turn": 1, "letters": ["X"], "score_without": 26}]));
    assert_eq!(game["board"][7][8], "X");
    let text = run("score", sheet).out;
    assert!(text.contains("supposing an unmarked blank for X; with no blank it scores 26"), "{text}");
    assert!(text.contains(" W A X*. "), "{text}");
    assert!(run("report -o -", sheet).out.contains("A small star marks"));
    // A blank is certain if it is marked, or if the set has no more of its letter.
    assert_eq!(scored(&sheet.replace("WAX", "WAx"))["supposed_blanks"], json!([]));
    let second = scored("players: Ann, Bob\n8G WAX 26 | H8 AX 1\n");
    assert_eq!((&second["supposed_blanks"], &second["board"][8][7]), (&json!([]), &json!("x")));
}

#[test]
fn accents_that_the_tiles_lack_are_dropped() {
    assert_eq!(totals("tiles: french\nplayers: Ann, Bob\nAnn: 8H ÉLÈVE 18\n"), [18, 0]);
    assert_eq!(totals("tiles: spanish\nplayers: Ann, Bob\nAnn: 8H ÑANDU\u{301} 28\n"), [28, 0]);
    let files = folder(&[
        ("words", "élève\narc-en-ciel\naujourd’hui\ncœur\naño\n"),
        ("french.txt", "8H ELEVE\n8H élève\n8H COEUR\n"),
        ("spanish.txt", "8H AÑO\n8H ANO\n"),
    ]);
    let check = |tiles: &str| {
        let found = run_in(files.path(), &format!("check --tiles {tiles} --lexicon words {tiles}.txt"));
        (found.status, found.out.matches("is not in the word list").count())
    };
    assert_eq!([check("french"), check("spanish")], [(0, 0), (0, 1)]);
}

/// Whether an event is in one of the forms that Quackle, Macondo and MAGPIE all read.
fn is_portable(event: &str) -> bool {
    let fields: Vec<&str> = event.split(' ').skip(1).collect();
    let is_rack = |field: &str| !field.is_empty() && field.chars().all(|c| c.is_uppercase() || c == '?');
    let bracketed = |field: &str| Some(field.strip_prefix('(')?.strip_suffix(')')?.to_owned());
    let [action @ .., score, total] = &fields[..] else { return false };
    let (sign, size) = score.split_at(1);
    total.parse::<i32>().is_ok()
        && size.parse::<u32>().is_ok()
        && match (action, sign) {
            ([tiles], "+") => bracketed(tiles).is_some_and(|tiles| is_rack(&tiles)),
            ([rack, "(challenge)"], "+") | ([rack, "(time)"], "-") | ([rack, _, _], "+") => is_rack(rack),
            ([rack, exchange], "+") => is_rack(rack) && exchange.starts_with('-') && size == "0",
            ([rack, tiles], "-") => is_rack(rack) && bracketed(tiles).is_some_and(|tiles| tiles == *rack),
            _ => false,
        }
}

/// The record's events, and how many warnings came with it.
fn converted(sheet: &str) -> (Vec<String>, usize) {
    let record = run("convert --to gcg", sheet);
    let events: Vec<String> =
        record.out.lines().filter(|line| !line.starts_with('#')).map(str::to_owned).collect();
    assert!(record.status == 0 && events.iter().all(|event| is_portable(event)), "{record:#?}");
    assert_eq!(run("check --strict", &record.out).status, 0, "{record:#?}");
    (events, record.err.matches("warning: ").count())
}

#[test]
fn an_event_with_no_rack_takes_the_tiles_played_next() {
    let (events, warnings) =
        converted(&format!("{OPENING}| +5 18\npass | -VW 0 18\nGLAZES 32 80 |\ntime -10 70 |\n"));
    assert_eq!(
        events[2..],
        [
            ">Bob: VW (challenge) +5 18",
            ">Ann: AEGLZ - +0 48",
            ">Bob: VW -VW +0 18",
            ">Ann: AEGLZ 11C GLAZE. +32 80",
            ">Ann: AEGLZ (time) -10 70"
        ]
    );
    assert_eq!(warnings, 0);
    assert_eq!(
        converted(&format!("{OPENING}x7 | GLAZES 32 45\nGRIEF 18 66 |\n")).0[2].len(),
        ">Ann: 1234567 -7 +0 48".len()
    );
}

#[test]
fn what_gcg_cannot_say_is_a_note_and_a_warning() {
    for (rows, events) in
        [("tiles -4 44 | tiles +4 17", 2), ("pass |", 3), ("ZOOP* 0 | GLAZES 32 45\nGRIEF 18 66 |", 5)]
    {
        let (written, warnings) = converted(&format!("{OPENING}{rows}\n"));
        assert!(written.len() == events && warnings > 0, "{rows}: {written:?}");
    }
}

#[test]
fn a_whole_board_gives_the_tiles_left() {
    let sheet = generated(Format::Pad, 4, 1, 0).0;
    let written = &sheet[sheet.find('(').unwrap()..=sheet.find(')').unwrap()];
    let last_line = |sheet: &str| {
        let mut characters: Vec<char> = converted(sheet).0.pop().unwrap().chars().collect();
        characters.sort_unstable();
        characters
    };
    assert_eq!(last_line(&sheet.replace(written, "tiles")), last_line(&sheet));
}

#[test]
fn a_listed_word_is_blamed_only_if_the_board_is_much_the_better_for_it() {
    let game = "players: Ann, Bob\nJUMBO 48 | FAVOURS 13\nGLAZES 32 | FAINTEsT 70\nQUIET 45 | -VW 0\nGRIEF 18 | WIFELY 48\n";
    let misread = "players: Ann, Bob\nTIN 14 | KINA 8\nPODAL 19 | MEANE 14\nLAARIS 14 | KINARA 13\nDAME 9 | PIAL 6\nMEANER 8 | REH 29\n";
    assert_eq!(findings(misread), ["2:1 fits-nowhere"]);
    assert!(run("check", misread).out.contains("did you mean `KIN`?"));
    for written in 46..=68 {
        let found = codes(&game.replace("WIFELY 48", &format!("WIFELY {written}")));
        assert!(found.iter().all(|code| code != "fits-nowhere"), "{written}: {found:?}");
    }
}
