//! What results mean together: who is a team, which day a date is, what is a copy, and who is who.

use crate::support::{Run, folder, run_in};

const NIGHT: &str = "teams: Swan, Bell\ndate: 2026-11-12\nAnn 2-1 Bob\nCat 0-2 Dan\nEve 2-0 Fred\n";
const PAD: &str = "players: Mo, Li\n8H QUIZ 44 44 | K5 FRIZ 32 32\n";

fn run_on(arguments: &str, sheets: &[&str], names: &str) -> Run {
    let paths: Vec<String> =
        (b'a'..).take(sheets.len()).map(|letter| char::from(letter).to_string()).collect();
    let mut files: Vec<(&str, &str)> = paths.iter().map(String::as_str).zip(sheets.iter().copied()).collect();
    files.push(("names", names));
    run_in(folder(&files).path(), &format!("{arguments} --names names ."))
}

/// The rows that `stats` prints, and the codes of its findings.
fn stats(flags: &str, sheets: &[&str], names: &str) -> (Vec<String>, Vec<String>) {
    let ran = run_on(&format!("stats --output-format csv {flags}"), sheets, names);
    let code = |line: &str| Some(line.split_once("::")?.1.strip_suffix(']')?.to_owned());
    (ran.out.lines().skip(1).map(str::to_owned).collect(), ran.err.lines().filter_map(code).collect())
}

/// Asserts that each row starts as given.
#[track_caller]
fn assert_rows(flags: &str, sheets: &[&str], rows: &[&str], codes: &[&str]) {
    let (found, raised) = stats(flags, sheets, "");
    let are_right =
        found.len() == rows.len() && found.iter().zip(rows).all(|(row, start)| row.starts_with(start));
    assert!(are_right && raised == codes, "{found:?} {raised:?}");
}

fn players(sheets: &[&str], names: &str) -> Vec<String> {
    let mut players: Vec<String> =
        stats("", sheets, names).0.iter().map(|row| row.split(',').next().unwrap().to_owned()).collect();
    players.sort();
    players
}

/// The headings of the report's nights, for a sheet of other teams on each date.
fn headings(dates: &[&str]) -> Vec<String> {
    let night = |(date, team): (&&str, usize)| {
        format!("teams: Home {team}, Away {team}\ndate: {date}\nAnn{team} 2-1 Bob{team}\n")
    };
    let sheets: Vec<String> = dates.iter().zip(1..).map(night).collect();
    let page = run_on("report -o -", &sheets.iter().map(String::as_str).collect::<Vec<_>>(), "").out;
    let results = page.split("id=\"results\"").nth(1).unwrap().split("</section>").next().unwrap();
    results.split("<h3>").skip(1).map(|rest| rest.split('<').next().unwrap().to_owned()).collect()
}

#[test]
fn a_side_that_has_met_a_team_is_a_team() {
    let scores = "date: 2026-11-19\nOak 4-5 Rose & Crown\nThe Swan 6-3 Rose and Crown\n";
    let table =
        ["The Swan,2,2,0,0,10,6,4", "Rose & Crown,2,1,0,1,8,10,2", "Bell,1,0,0,1,3,4,0", "Oak,1,0,0,1,4,5,0"];
    assert_rows("--teams", &[scores, NIGHT], &table, &[]);
    assert_eq!(players(&[scores, NIGHT], ""), ["Ann", "Bob", "Cat", "Dan", "Eve", "Fred"]);
}

#[test]
fn where_nothing_tells_the_flag_makes_the_sides_teams() {
    let scores = "Swan 6-3 Bell\nBell 5-4 Swan\n";
    assert_rows("--teams", &[scores], &["Swan,2,1,0,1,10,8,2", "Bell,2,1,0,1,8,10,2"], &[]);
    for points in ["legs", "matches"] {
        assert_rows(
            &format!("--teams --points {points}"),
            &[scores],
            &["Swan,2,1,0,1,10,8,10", "Bell,2,1,0,1,8,10,8"],
            &[],
        );
    }
    assert_eq!(players(&[scores], ""), ["Bell", "Swan"]);
    assert!(run_on("report --teams -o -", &[scores], "").out.contains("League table"));
    assert_rows("--teams", &["Ann 2-1 Bob\nCat 2-0 Dan\nAnn & Cat 0-2 Bob & Dan\n"], &[], &[]);
    assert_eq!(stats("--teams", &["Rose & Crown 6-3 Fox & Hounds\nCrown 5-4 Rose & Crown\n"], "").0.len(), 3);
    // Ann is known for a player, and so whoever she meets is one.
    assert_rows("--teams", &[NIGHT, "Ann 3-1 Zed\nZed 3-0 Kim\n"], &["Swan,1,", "Bell,1,"], &[]);
}

#[test]
fn a_player_with_a_teams_name_makes_nobody_a_team() {
    let other = "teams: Oak, Plough\ndate: 2026-11-12\nBell 2-1 Smith\nJones 2-0 Hay\n";
    assert_eq!(stats("--teams", &[NIGHT, other], "").0.len(), 4);
    assert!(players(&[NIGHT, other], "").contains(&"Smith".to_owned()));
}

#[test]
fn a_night_sent_as_a_score_and_as_its_matches_counts_once() {
    let table = ["Swan,1,1,0,0,4,3,2", "Bell,1,0,0,1,3,4,0"];
    for score in ["date: 12 Nov\nBell 1-2 The Swan\n", "date: 12/11/26\nSwan 4-3 Bell\n"] {
        assert_rows("--teams", &[NIGHT, score], &table, &[]);
    }
    assert_rows("--teams", &[NIGHT, "Swan 2-1 Bell\n"], &table, &["repeated-match"]);

    let wrong = "date: 12 Nov\nSwan 1-2 Bell\n";
    assert_rows("--teams", &[wrong, NIGHT], &table, &["copies-differ"]);
    let warning = run_on("stats", &[wrong, NIGHT], "").err;
    assert!(warning.contains("`Swan 1-2 Bell`") && warning.contains("`Swan 2-1 Bell`"), "{warning}");
}

#[test]
fn a_score_sent_twice_counts_once() {
    let (score, table) =
        ("date: 15 Oct 2026\nThe Oak 6-3 Bell\n", ["The Oak,1,1,0,0,6,3,2", "Bell,1,0,0,1,3,6,0"]);
    assert_rows("--teams", &[score, "date: 15/10/26\nBell 3-6 Oak\n"], &table, &["repeated-match"]);
    assert_rows("--teams", &[score, "date: 15/10/26\nBell 4-5 Oak\n"], &table, &["copies-differ"]);
    assert_rows(
        "--teams",
        &[score, "date: 16/10/26\nOak 6-3 Bell\n"],
        &["The Oak,2,", "Bell,2,"],
        &["possible-copy"],
    );
    assert_rows("--teams", &[score, "Bell 3-6 Oak\n"], &["The Oak,2,", "Bell,2,"], &["undated-night"]);
}

#[test]
fn cards_for_some_of_a_night_do_not_overrule_its_result() {
    let leg = "teams: Swan, Bell\ndate: 12 Nov\nplayers: Cat, Dan\nstart: 40\nleg 1\n20 20 | 40 0\n";
    for sheets in [[NIGHT, leg], [leg, NIGHT]] {
        assert_rows("--teams", &sheets, &["Swan,1,1,0,0,4,3,2", "Bell,1,"], &["repeated-match"]);
        assert!(stats("", &sheets, "").0.iter().any(|row| row.starts_with("Dan,2,2,3,40.00,")));
    }
    assert_rows("--teams", &[leg, "date: 12 Nov\nSwan 6-3 Bell\n"], &["Swan,1,1,0,0,6,3,2", "Bell,1,"], &[]);
}

#[test]
fn copies_that_name_the_players_differently_count_once() {
    let full = "teams: Swan, Bell\ndate: 12 Nov\nAnn Lee 2-1 Bob Cox\nCat Day & Eve Gee 0-2 Dan Fox & Hal Jay\n180s: Ann Lee 1\n";
    let short = "teams: Bell, Swan\ndate: 12 Nov\nHal & Dan 2-0 C. Day & E. Gee\nBob 1-2 Ann\n180s: Ann 1\n";
    assert_rows(
        "--teams",
        &[full, short],
        &["Bell,1,0,1,0,3,2,1", "Swan,1,0,1,0,2,3,1"],
        &["repeated-match", "copies-differ"],
    );
    let rows = stats("", &[full, short], "").0;
    assert!(rows.len() == 6 && rows.contains(&"Ann Lee,3,2,0,,,0,0,1,,,1,1".to_owned()), "{rows:?}");
    assert!(run_on("stats", &[full, short], "").err.contains(" Hal Jay, Hal\n"));
}

#[test]
fn copies_that_put_the_players_in_the_other_teams_differ() {
    let reversed = NIGHT.replace("Swan, Bell", "Bell, Swan");
    assert_rows("--teams", &[NIGHT, &reversed], &["Swan,1,1,", "Bell,1,0,"], &["copies-differ"]);
}

#[test]
fn nights_are_in_order_of_date_with_one_heading_a_date() {
    let october = ["8 October 2026", "15 October 2026"];
    assert_eq!(
        headings(&["Week 3, Thurs 15th Oct 8pm", "8 Oct", "2026-10-08T19:30", "8/10", "Oct 15, 2026"]),
        october
    );
    assert_eq!(
        headings(&["7 Jan", "17 Dec 2026", "1 Apr"]),
        ["17 December 2026", "7 January 2027", "1 April 2027"]
    );
    assert_eq!(headings(&["7 Jan", "17 Dec"]), ["17 December", "7 January"]);
    assert_eq!(headings(&["week 10", "Week 2", "week2"]), ["Week 2", "week 10"]);
}

#[test]
fn day_and_month_are_settled_by_the_other_dates() {
    let october = ["8 October 2026", "15 October 2026"];
    for dates in
        [["15/10/26", "8/10/26"], ["10/15/26", "10/8/26"], ["15/10/26", "10/8/26"], ["15 Oct", "Thu 10/8/26"]]
    {
        assert_eq!(headings(&dates), october, "{dates:?}");
    }
    assert_eq!(headings(&["10/8/26", "10/1/26"]), ["1 October 2026", "8 October 2026"]);

    let rematch = "teams: Bell, Swan\ndate: 11/12/26\nBob 2-0 Cat\n";
    assert_rows("--teams", &[NIGHT, rematch], &["Bell,2,", "Swan,2,"], &["ambiguous-date"]);
    assert_rows(
        "--teams",
        &[NIGHT, &NIGHT.replace("2026-11-12", "11/12/26")],
        &["Swan,1,", "Bell,1,"],
        &["repeated-match"],
    );
}

#[test]
fn sides_that_are_level_share_a_place() {
    let page = run_on("report --teams -o -", &["Swan 6-3 Bell\nOak 6-3 Plough\nCrown 9-0 Ship\n"], "").out;
    let places: Vec<&str> =
        page.split("<tr><td>").skip(2).map(|row| row.split('<').next().unwrap()).collect();
    assert_eq!(places, ["1", "2=", "2=", "4=", "4=", "6"]);
}

#[test]
fn a_names_file_joins_players_and_teams() {
    let next = "teams: Mucky Duck, Bell\ndate: 19 Nov\nA. Lee 2-0 Bob\nCat 2-0 Dan\nThe Swan 2-0 Bell\n";
    let names = "# spellings\nAnnie, Ann,,\nSwan, The Mucky Duck\n\n\"Lee, Ann\", Annie, a lee\n";
    let (rows, codes) = stats("--teams", &[NIGHT, next], names);
    assert!(rows == ["Swan,2,2,0,0,8,3,4", "Bell,2,0,0,2,3,8,0"] && codes.is_empty(), "{rows:?} {codes:?}");
    assert!(stats("", &[NIGHT, next], names).0[0].starts_with("\"Lee, Ann\",5,4,"));
    assert_eq!(players(&["Al 2-1 Al Reed\n"], "Al Reed, Al\n"), ["Al", "Al Reed"]);
}

#[test]
fn a_bad_names_file_gets_an_error_on_its_line() {
    for bad in ["Al Shaw, al", ", Al", "Bob Cox; Bob", "Bob Cox = Bob", "\"Cox, Bob", "Al, Al Reed"] {
        let ran = run_on("stats --output-format json", &[NIGHT], &format!("Al Reed, Al\n{bad}\n"));
        assert!(ran.status == 2 && ran.out.is_empty(), "{bad}: {ran:?}");
        assert!(
            ran.err.contains("stats::bad-names-file") && ran.err.contains("\"line\":2"),
            "{bad}: {ran:?}"
        );
    }
}

#[test]
fn short_forms_of_a_name_are_noticed_and_not_merged() {
    for short in ["Al", "A. Reed", "Al R", "Reed"] {
        let sheets = ["Al Reed 2-1 Bob\n", &format!("{short} 2-0 Cat\n")];
        assert_eq!(players(&sheets, "").len(), 4);
        let line = format!("Al Reed, {short}");
        assert!(run_on("stats", &sheets, "").err.contains(&format!(" {line}\n")), "{short}");
        assert_eq!(run_on("stats", &sheets, &line).err, "");
    }
    let either = run_on("stats", &["Al Reed 2-1 Al Shaw\nAl 2-0 Cat\n"], "").err;
    assert!(either.contains(" Al Reed, Al\n") && either.contains(" Al Shaw, Al\n"), "{either}");
    assert_eq!(run_on("stats", &["Al Reed 2-1 Al\nAl Shaw 2-0 Bob Shaw\nAl 2-0 Al Shaw\n"], "").err, "");
}

#[test]
fn a_scrabble_game_on_two_sheets_counts_once() {
    let record = "#player1 li Li\n#player2 mo Mo\n>mo: 8H QUIZ +44 44\n>li: K5 FRI. +32 32\n";
    let once = ["Mo,1,1,0,12,44.00,", "Li,1,0,0,-12,32.00,"];
    assert_rows("", &[PAD, PAD], &once, &["repeated-match"]);
    assert_eq!(stats("", &[&format!("date: 1 May\n{PAD}"), record], "").0, stats("", &[PAD], "").0);
    let [first, second] = ["1 May", "8 May"].map(|date| format!("date: {date}\n{PAD}"));
    assert_rows("", &[&first, &second], &["Mo,2,", "Li,2,"], &[]);

    let sheet = "players: Mo, Li\n20 20 | 31 31\n15 35 | 12 43\n40 75 | 9 52\n";
    let other = sheet.replace("9 52", "29 72");
    assert_rows("", &[sheet, &other], &["Mo,1,1,0,23,", "Li,1,"], &["copies-differ"]);
    assert_eq!(run_on("report -o -", &[sheet, sheet], "").out.matches("class=\"game\"").count(), 1);
}

#[test]
fn the_scores_that_were_signed_can_be_pooled_in_place_of_the_recount() {
    let record = "#player1 mo Mo\n#player2 li Li\n>mo: 8H QUIZ +44 44\n>li: K5 FRI. +61 61\n";
    assert_rows("", &[record], &["Mo,1,1,0,12,44.00,0,44,QUIZ,0,44", "Li,1,0,"], &["wrong-score"]);
    assert_rows(
        "--as-recorded",
        &[record],
        &["Li,1,1,0,17,61.00,0,61,FRIZ,1,61", "Mo,1,0,"],
        &["wrong-score"],
    );
    let page = run_on("report --as-recorded -o -", &[record, &PAD.replace("Mo", "Jo")], "").out;
    assert!(page.contains("Scrabble standings</h2>") && page.contains("as they were written down"));
}

#[test]
fn a_table_of_team_scores_is_a_night_a_row() {
    let table = "Date,Home Team,Home,Away,Away Team\n3/11/26,Oak,5,2,Ship\n17/11/26,Ship,4,3,The Oak\n";
    assert_rows("--teams", &[table], &["Oak,2,1,0,1,8,6,2", "Ship,2,1,0,1,6,8,2"], &[]);
    assert_rows("", &[table], &[], &[]);
    assert_rows("--teams", &["teams: Oak, Ship\ntotal: 5-2\n"], &["Oak,1,1,0,0,5,2,2", "Ship,1,"], &[]);
}

#[test]
fn a_team_game_is_a_match_of_the_night_and_a_total_is_not() {
    let with_game = format!("{NIGHT}Team game:\nBell 1-0 The Swan\n");
    assert_rows("--teams", &[&with_game], &["Bell,1,0,1,0,4,4,1", "Swan,1,0,1,0,4,4,1"], &[]);
    assert_eq!(players(&[&with_game], "").len(), 6);
    let with_total = format!("{NIGHT}Mucky Duck 2-1 Bell\n");
    assert_eq!(stats("--teams", &[&with_total], "Swan, Mucky Duck\n").0[0], "Swan,1,1,0,0,4,3,2");
}

#[test]
fn a_night_that_has_lost_a_row_is_left_out_unless_another_sheet_has_it() {
    let typo = NIGHT.replace("0-2", "O-2");
    let short = NIGHT.replace("Cat 0-2 Dan\n", "") + "total: 2-1\n";
    for sheet in [&typo, &short] {
        let ran = run_on("stats --teams --output-format csv", &[sheet], "");
        assert!(ran.out.contains("Swan,0,") && ran.err.contains("1 team night with errors"), "{ran:?}");
        assert_eq!(stats("--teams", &[sheet, NIGHT], "").0[0], "Swan,1,1,0,0,4,3,2");
        assert_eq!(
            stats("--teams", &[sheet, "date: 12 Nov\nSwan 2-1 Bell\n"], "").0[0],
            "Swan,1,1,0,0,2,1,2"
        );
    }
}

#[test]
fn a_date_is_carried_to_other_teams_but_not_to_the_return_fixture() {
    let others = format!("{NIGHT}\nteams: Oak, Ship\nGus 2-0 Hal\n");
    assert_rows(
        "--teams",
        &[&others, "date: 12 Nov\nOak 1-0 Ship\n"],
        &["Oak,1,", "Swan,1,", "Bell,1,", "Ship,1,"],
        &[],
    );
    let both = format!("{NIGHT}\nteams: Bell, Swan\nBob 2-0 Ann\n");
    assert_rows("--teams", &[&both], &["Bell,2,1,", "Swan,2,1,"], &[]);
    let list = "date: 1 May\nOak 5-2 Ship\nOak 4-3 Bell\nOak 6-1 Swan\nShip 2-5 Oak\n";
    assert_eq!(stats("--teams", &[list], ""), stats("--teams", &[&list["date: 1 May\n".len()..]], ""));
}

#[test]
fn a_night_under_another_name_for_a_team_is_warned_of() {
    let sheets = ["date: 1 May\nSwan 6-3 Bell\n", "date: 1 May\nBell 3-6 Mucky Duck\n"];
    assert!(run_on("stats --teams", &sheets, "").err.contains(" Mucky Duck, Swan\n"));
    assert_eq!(
        stats("--teams", &sheets, "Mucky Duck, Swan\n").0,
        ["Mucky Duck,1,1,0,0,6,3,2", "Bell,1,0,0,1,3,6,0"]
    );
}

#[test]
fn a_match_of_three_counts_for_its_players() {
    let card = "players: Ann, Bob, Cat\nstart: 101\nleg 1\n20 81 | 26 75 | 61 40\n20 61 | 25 50 | 40 0\n";
    assert_rows(
        "",
        &[card],
        &["Cat,1,1,6,50.50,50.50,0,0,0,40,6,1,1", "Bob,1,0,6,25.50,", "Ann,1,0,6,20.00,"],
        &[],
    );
}

#[test]
fn final_scores_make_scrabble_standings() {
    let book = "Date,Player,Score,Opponent,Score\n3 Nov,Mo,412,Li,358\n3 Nov,Li,391,Mo,377\n";
    let three = "game: scrabble\nMo,Li,Jo\n201,188,234\n";
    let table =
        ["Jo,1,1,0,33,234.00,0,,,0,234", "Mo,3,1,0,7,330.00,0,,,0,412", "Li,3,1,0,-86,312.33,0,,,0,391"];
    assert_rows("", &[book, three], &table, &[]);
    let page = run_on("report -o -", &[book], "").out;
    assert!(page.contains("Scrabble standings</h2>") && page.contains("bare\">Mo 412 v Li 358, 3 Nov<"));

    let copy = |date: &str, row: &str| format!("game: scrabble\ndate: {date}\n{row}\n");
    let assert_games = |other: &str, games: usize, codes: &[&str]| {
        assert_rows("", &[book, other], &[&format!("Mo,{games},"), &format!("Li,{games},")], codes);
    };
    assert_games(&copy("3/11", "Li 358 Mo 412"), 2, &["repeated-match"]);
    assert_games(&copy("3/11", "Li 385 Mo 412"), 2, &["copies-differ"]);
    assert_games(&copy("3/11", "Li Wu 358 Mo Khan 412"), 2, &["repeated-match", "copies-differ"]);
    assert_games(&copy("3/11", "Li 300 Mo 450"), 3, &[]);
    assert_games(&copy("4/11", "Li 358 Mo 412"), 3, &["possible-copy"]);
    assert_games(&copy("4/11", "Li 385 Mo 412"), 3, &["possible-copy"]);
    assert_games(&copy("10/11", "Li 358 Mo 412"), 3, &[]);
}
