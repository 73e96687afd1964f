//! Pads: their layouts, the board that is rebuilt from them, and their mistakes.

use scoresheet::{Fixes, Format, pad};
use serde_json::{Value, json};

use crate::support::{findings, fixed, generated, json, read, reads_as, run};

const GAME: &str = "players: Ann, Bob
JUMBO 48 48 | FAVOURS 13 13
GLAZES 32 80 | FAINTEsT 70 83
QUIET 45 125 | -VW 0 83
GRIEF 18 143 | WIFELY 48 131
HA 12 155 | TOWEL 9 140
CLOCK 14 169 |
";

const OPENING: &str =
    "players: Ann, Bob\nJUMBO 48 48 | FAVOURS 13 13\nGLAZES 32 80 | pass 0 13\nGRIEF 18 98 |\n";

fn scored(sheet: &str) -> Value {
    json(&run("score --output-format json", sheet).out).pop().expect("the game has a result")
}

fn column(game: &Value, field: &str) -> Vec<Value> {
    game["turns"].as_array().unwrap().iter().map(|turn| turn[field].clone()).collect()
}

fn only_finding(sheet: &str) -> Value {
    let mut found = json(&run("check --output-format json", sheet).out);
    assert_eq!(found.len(), 1, "{found:#?}");
    found.remove(0)
}

#[test]
fn rebuilds_the_board_and_works_out_an_unmarked_blank() {
    let game = scored(&GAME.replace("FAINTEsT", "FAINTEST"));
    assert_eq!(column(&game, "position")[..5], ["8D", "H5", "11C", "5H", "O1"]);
    assert_eq!((&game["format"], &game["players"][1]["computed"]), (&json!("pad"), &json!(140)));
    // Any of several one-point tiles may be the blank, so none is shown as it.
    assert_eq!(game["turns"][3]["tiles"], "FAINTEST");
    assert_eq!(scored("players: Ann, Bob\n8G JAW 10 |\n")["turns"][0]["tiles"], "jAW");
}

#[test]
fn every_layout_gives_the_same_game() {
    for typed in [
        "Club night\nAnn          Bob\njumbo 48 48  favours 13 13\nglazes 32/80  -\ngrief 18 98\n",
        "players: Ann v Bob\n1. JUMBO 48 FAVOURS 13\n2. GLAZES 32 pass\n3. GRIEF 18\n",
        "players: Ann, Bob\n1 JUMBO 48 48 FAVOURS 13 13\n2 GLAZES 32 80 pass 13\n3 GRIEF 18 98\n",
        "Ann\t\t\tBob\nJUMBO\t48\t48\tFAVOURS\t13\t13\nGLAZES\t32\t80\n\t\t\tx3\t0\t13\nGRIEF\t18\t98\n",
        "Ann,Score,Total,Bob,Score,Total\nJUMBO,48,48,FAVOURS,13,13\nGLAZES,32,80,exchange,,13\nGRIEF,18,98,,,13\n",
        "Ann;;Bob;;\nScore;Word;Score;Word;Notes\n48;JUMBO;13;FAVOURS;\"two\nlines\"\n32;GLAZES;0;-QV;\n18;GRIEF;;;\n",
        "| Ann word | Ann score | Bob word | Bob score |\n|---|---|---|---|\n| JUMBO | 48 | FAVOURS | 13 |\n| GLAZES | 32 | - | |\n| GRIEF | 18 | | |\n",
        "players: Ann, Bob\nword score total word score total\nJUMBO 48 48 FAV(O)URS 13 13\nGLAZES 32 80 exch 3 0 13\nGRIEF 18 98\n",
        "Ann: 8D JUMBO 48 48\nBob: FAVOURS H5 13 13\nann: AEGLZ GLAZES 32\nBob: FOOBS* 0 13\nAnn: GRIEF 18 98 # good\n",
        "Turn,Player,Rack,Position,Word,Score,Total\n1,Ann,,8D,JUMBO,48,48\n2,Bob,,H5,FAVOURS,13,13\n3,Ann,,11C,GLAZES,32,80\n4,Bob,,,pass,0,13\n5,Ann,,C11,GRIEF,18,98\n",
        "players: Ann, Bob\nJUMBO 48 48 | 13 13\nGLAZES 32 80 | 0 13\nGRIEF 18 98 |\n",
        "\"players\",\"Ann\",\"Bob\",\"\"\n\"Word\",\"Score\",\"Word\",\"Score\"\nJUMBO,48.0,FAVOURS,13.0\nGLAZES,32.0,pass,0.0\nGRIEF,18.0,,\n",
        "players: Ann, Bob\n48 48 | 13 13\n32 80 | 0 13\n18 98 |\ntotal: 98, 13\n",
        "game: scrabble\nAnn,Bob\n48,13\n32,0\n18,\n-----\n98,13\n",
    ] {
        reads_as(typed, OPENING);
    }
}

#[test]
fn sheets_of_other_formats_keep_them() {
    for (sheet, format) in [
        ("8H QUIZ 44\nA1 JINX 78\n", Format::Plays),
        ("Player,Position,Word,Score\nAnn,8H,QUIZ,44\nBob,A1,JINX,78\n", Format::Plays),
        ("players: Ann, Bob\nstart: 120\nleg 1\n60 60 | 60 60\nNS 60 | 60 0\n", Format::Card),
        ("20,20,20,20,20,20\n20,20,20,20,20,20\n", Format::Throws),
        ("Position,Word,Score,Position,Word,Score\n8G,QUIZ,44,J8,ZOO,14\n", Format::Pad),
    ] {
        assert_eq!(read(sheet).format, Some(format), "{sheet}");
    }
}

#[test]
fn keywords_that_are_words_are_told_by_their_figures() {
    let game = scored("players: Ann, Bob\nPASS 12 12 | TIME 0 0\ntime -10 2 | \n");
    assert_eq!(column(&game, "event"), ["play", "challenged-off", "overtime"]);
    assert_eq!(column(&scored("players: Ann, Bob\nxYLEM 24 24 | xYZ 0 0\n"), "event"), ["play", "exchange"]);
}

#[test]
fn a_bonus_takes_no_turn_and_a_dash_beside_it_is_nothing() {
    let game = scored("players: Ann, Bob\nJUMBO 48 48 | FAVOURS 13 13\n- | +5 18\nGLAZES 32 80 |\n");
    assert_eq!(column(&game, "event"), ["play", "play", "challenge", "play"]);
}

#[test]
fn the_right_side_went_first_if_only_that_makes_a_board() {
    let swapped = "players: Bob, Ann\nFAVOURS 13 13 | JUMBO 48 48\nFAINTEsT 70 83 | GLAZES 32 80\n";
    assert_eq!((findings(swapped), &scored(swapped)["turns"][0]["player"]), (vec![], &json!("Ann")));
    assert_ne!(findings(swapped.replace("Ann\n", "Ann\nfirst: Bob\n")), [""; 0]);
}

#[test]
fn four_may_play_and_a_players_line_starts_a_new_game() {
    let sheet = format!(
        "players: Al, Bo, Cy, Di\nJUMBO 48 | FAVOURS 13 | GLAZES 32 | FAINTEsT 70\nQUIET 45 |\n\ndate: May\n{OPENING}"
    );
    assert_eq!(read(&sheet).results, ["Al 93", "Bo 13", "Cy 32", "Di 70", "Ann 98", "Bob 13"]);
    assert_eq!(scored(&sheet)["date"], "May");
}

#[test]
fn a_row_of_names_may_have_only_single_spaces() {
    assert_eq!(
        read("game: scrabble\nMum Dad Kim\n12 20 8\n30 4 16\n").results,
        ["Mum 42", "Dad 24", "Kim 24"]
    );
}

#[test]
fn an_ending_does_not_make_a_front_hook_likely() {
    // WIFELY would score 57 if its Y made YFAVOURS.
    assert_eq!(findings(std::fs::read("samples/pad.txt").unwrap()), ["6:29 wrong-score"]);
}

#[test]
fn an_unsettled_play_is_shown_as_such_until_its_position_is_written() {
    for sheet in ["players: Ann, Bob\nQUIZ 44 44 |\n", "Player,Position,Word,Score\nAnn,,QUIZ,44\n"] {
        let game = scored(sheet);
        assert_eq!(
            (&game["turns"][0]["position"], &game["turns"][0]["positions"]),
            (&json!(null), &json!(["8E", "8F", "8G", "8H"]))
        );
        assert!(!game["board"].to_string().contains('Q'));

        let recount = pad::evaluate(&pad::parse(sheet).0, &Default::default()).0.remove(0);
        let edit = recount.placement(0).unwrap().settle("8F".parse().unwrap()).edits.remove(0);
        let settled = [&sheet[..edit.span.start], &edit.text, &sheet[edit.span.end..]].concat();
        let game = json(&run("score --input-format pad --output-format json", settled).out).remove(0);
        assert_eq!(game["turns"][0]["position"], "8F");
    }
}

#[test]
fn a_miscount_is_one_error_with_the_true_figure() {
    let sheet = GAME.replace("48 131", "57 140").replace("9 140", "9 149");
    let found = only_finding(&sheet);
    assert_eq!(
        (&found["code"], &found["line"], &found["computed"]),
        (&json!("scrabble::wrong-score"), &json!(5), &json!(48))
    );
    assert_eq!(fixed(&sheet, Fixes::All), GAME);
}

#[test]
fn wrong_adding_is_one_error_whichever_total_the_later_ones_follow() {
    assert_eq!(findings(GAME.replace("12 155", "12 165")), ["6:7 wrong-total"]);
    assert_eq!(findings(GAME.replace("12 155", "12 165").replace("14 169", "14 179")), ["6:7 wrong-total"]);
    assert_eq!(findings(format!("{GAME}total: 169, 141\n")), ["8:13 wrong-claim"]);
}

#[test]
fn a_score_that_equal_boards_give_differently_leaves_no_total() {
    let sheet = "players: Ann, Bob\nJUmBO 27 27 |\n";
    assert_eq!(only_finding(sheet)["message"], "`JUmBO` scores 26 or 28, not 27");
    assert_eq!(scored(sheet)["players"][0]["computed"], json!(null));
}

#[test]
fn a_misspelt_word_is_one_error_with_the_word_that_fits() {
    let sheet = GAME.replace("GRIEF", "GRIFE");
    assert_eq!(findings(&sheet), ["5:1 fits-nowhere"]);
    assert_eq!((fixed(&sheet, Fixes::Safe), fixed(&sheet, Fixes::All)), (sheet.clone(), GAME.to_owned()));
}

#[test]
fn a_wrong_position_is_one_error_with_the_one_that_fits() {
    let sheet = GAME.replace("JUMBO", "8D JUMBO");
    assert_eq!(
        fixed(&sheet.replace("GLAZES", "C11 GLAZES"), Fixes::All),
        sheet.replace("GLAZES", "11C GLAZES")
    );
}

#[test]
fn a_missing_turn_is_one_error() {
    let message = |sheet: String| only_finding(&sheet)["message"].as_str().unwrap().to_owned();
    assert_eq!(
        message(GAME.replace("GLAZES 32 80", "")),
        "a turn by `Ann` that scored 32 is missing before this one"
    );
    assert_eq!(message(GAME.replace("-VW 0 83", "")), "a pass or an exchange by `Bob` is missing");
    assert_eq!(
        message(GAME.replace("GLAZES 32 80 | FAINTEsT 70 83\n", "")),
        "a row is missing before this one"
    );
}

#[test]
fn nonsense_gets_one_error_and_its_adding_is_still_checked() {
    let sheet =
        "players: Ann, Bob\nXQZT 41 41 | BRRRK 17 17\nWVWV 23 64 | NNGH 9 27\nPFFT 35 99 | GRRL 52 79\n";
    assert_eq!(
        findings(sheet).iter().map(|found| found.split(' ').nth(1).unwrap()).collect::<Vec<_>>(),
        ["fits-nowhere", "wrong-total"]
    );
}

#[test]
fn what_cannot_be_read_is_one_error() {
    for (typed, meant, code) in [
        ("18 l43", "18 143", "bad-figure"),
        ("GRIEF18", "GRIEF 18", "bad-entry"),
        ("GR1EF", "GRIEF", "bad-word"),
    ] {
        let sheet = GAME.replace(meant, typed);
        assert!(only_finding(&sheet)["code"].as_str().unwrap().ends_with(code), "{typed}");
        // A figure in look-alikes can be read all the same.
        assert_eq!(read(&sheet).results.is_empty(), code != "bad-figure");
    }
}

#[test]
fn converts_to_a_canonical_record_and_back() {
    for seed in 0..4 {
        let sheet = generated(Format::Pad, seed, 1, 0).0;
        let record = run("convert --to gcg", &sheet).out;
        assert_eq!(run("check --strict --deny-warnings", &record).status, 0, "{record}");
        reads_as(&record, &sheet);
        assert_eq!(run("convert --to pad --no-positions", &record).out.replace("\n\n", "\n"), sheet);
        assert!(
            !column(&scored(&run("convert --to pad", &record).out), "positions")
                .iter()
                .any(|places| places[1].is_string())
        );
    }
    let record = run("convert --to gcg", "players: Ann Lee, Bob\nQUIZ 44 44 | ZOOP* 0\nx3 | pass\n").out;
    assert!(record.contains(
        ">Ann_Lee: IQUZ 8E QUIZ +44 44\n#note The place is a guess: it may have been 8F, 8G or 8H.\n"
    ));
    assert_eq!(run("check --strict", &record).status, 0, "{record}");
}

#[test]
fn convert_says_what_it_cannot_do() {
    for (arguments, sheet, status) in [
        ("", &*OPENING.repeat(2), 2),
        ("--game 3", OPENING, 2),
        ("", "game: scrabble\n48 | 13\n", 1),
        ("", "8H QUIZ\n", 2),
    ] {
        let refused = run(&format!("convert --to gcg {arguments}"), sheet);
        assert_eq!((refused.status, &*refused.out), (status, ""), "{sheet}");
    }
    assert_eq!(run("convert --to gcg --game 2", OPENING.repeat(2)).status, 0);
}

#[test]
fn stats_and_reports_take_pads() {
    let bob = &json(&run("stats --output-format json", GAME).out)[1];
    assert_eq!(
        (&bob["player"], &bob["bingos"], &bob["best_word"]),
        (&json!("Bob"), &json!(1), &json!("FAINTEsT"))
    );
    let page = run("report -o -", "players: Ann, Bob\nQUIZ 44 44 |\n").out;
    assert!(page.contains("class=\"unsettled\"") && page.contains("at 8E, 8F, 8G or 8H"));
}

#[test]
fn the_variants_of_gcg_are_scored() {
    let total = |pragma: &str, play: &str| read(format!("{pragma}\n>ann: {play} +0\n")).results;
    for pragma in [
        "#game-type classic_super",
        "#game-type wordsmog_super",
        "#board-layout SuperCrosswordGame",
        "#board-layout standard21",
    ] {
        assert_eq!(total(pragma, "11G QUIZZES"), ["ann 138"], "{pragma}");
        assert_eq!(findings(format!("{pragma}\n>ann: 11G QUIZZES +138\n")), [""; 0], "the set has two Zs");
    }
    assert_eq!(total("#lexicon SLV26", "8G ČAŠ"), ["ann 24"]);

    let folder = crate::support::folder(&[
        ("words", "QUIZ\n"),
        ("smog", "#game-type wordsmog\n>ann: 8G ZIQU +44\n"),
        ("plain", ">ann: 8G ZIQU +44\n"),
    ]);
    let status = |file: &str| {
        crate::support::run_in(folder.path(), &format!("check --deny-warnings --lexicon words {file}")).status
    };
    assert_eq!((status("smog"), status("plain")), (0, 1));
}

#[test]
fn a_caption_above_each_players_line_loses_no_game() {
    let game = |number| format!("Game {number}\nplayers: Ann, Bob\nQUIZ 44 44 | pass\n");
    let reading = crate::support::read([1, 2, 3].map(game).concat());
    assert_eq!((reading.results.len(), reading.diagnostics), (3 * 2, vec![]));
}
