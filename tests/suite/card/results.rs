//! Results without visits, and team nights.

use scoresheet::card::{self, Match};
use scoresheet::darts::Rules;
use scoresheet::{Fixes, Format, Options, Recipe};

use super::reading::{LEG, matches};
use crate::support::{findings, fixed, read};

const NIGHT: &str = "teams: Rose & Crown, Plough\nbest of: 3\n\nAmy Lee 2-1 Ben Orr\nCy 0-2 Di\nEd w/o Flo\n\
                     Amy Lee & Cy 2-0 Ben Orr & Di\n\ntotal: 3-1\n180s: Amy Lee 2, Di 1\nhigh finish: Cy 116\n";

/// Each match as `first 2-1 second winner`.
fn summary(text: &str) -> Vec<String> {
    assert_eq!(read(text).format, Some(Format::Card), "{text}");
    let line = |played: &Match| {
        let ([first, second], [won, lost]) = (played.sides(), played.result().unwrap());
        format!(
            "{first} {won}-{lost} {second} {}",
            played.winning_side().map_or("draw", |side| played.sides()[side])
        )
    };
    matches(text).iter().map(line).collect()
}

#[test]
fn a_night_has_teams_walkovers_and_claims() {
    let played = matches(NIGHT);
    assert!(
        played.iter().all(|it| it.teams() == Some(["Rose & Crown", "Plough"]) && it.has_sound_result_only())
    );
    assert!(played.iter().all(|it| it.night() == played[0].night() && it.legs().is_empty()));
    assert_eq!(
        (played[2].is_walkover(), played[2].winning_side(), played[2].result()),
        (true, Some(0), Some([0, 0]))
    );
    let claims = |of: fn(&Match) -> &[card::Claim]| -> Vec<(&str, u32)> {
        played.iter().flat_map(of).map(|claim| (claim.claimant.as_str(), claim.figure)).collect()
    };
    assert_eq!(claims(Match::claimed_180s), [("Amy Lee", 2), ("Di", 1)]);
    assert_eq!(claims(Match::claimed_high_finishes), [("Cy", 116)]);
    matches(&NIGHT.replace("3-1", "4-3"));
    assert_eq!(summary(include_str!("../../../samples/results-template.csv")).len(), 4);
}

#[test]
fn a_result_is_written_in_many_ways() {
    for typed in [
        "Amy Lee 2-1 Ben",
        "Amy Lee   2*   1   Ben",
        "Amy Lee 2 v 1 Ben",
        "Amy Lee v Ben 2–1",
        "Amy Lee,2,,1,Ben",
        "1. Amy Lee 2-1 Ben",
        "Singles Amy Lee 2-1 Ben",
        "Game 2: Amy Lee 2-1 Ben",
        "Pairs 1,Amy Lee,2,1,Ben",
        "Match 3  Amy Lee  2-1  Ben",
        "12,Amy Lee,2,1,Ben",
        "teams: Swan, Bell\nSingles\nAmy Lee 2-1 Ben\nPAIRS:",
        "\"Amy Lee\";2;v;1;Ben;",
        "Amy Lee\tBen\t2\t1",
        "Winter league, week 3\n\nAmy Lee,2-1,Ben",
        "players: Amy Lee, Ben\nresult: 2-1",
        "Amy Lee v Ben\nresult,2,1",
        "players: Amy Lee, Ben\nleg 1\nleg 2\nresult: 2-1",
        "date,Team 2,Result team 2,Team 1,Result team 1,board\n3 May,Ben,1,Amy Lee,2,7",
        "No,Player 1,Player 2,Score\n1,Amy Lee,Ben,2-1\n2,Cy,Di,\n3,,,",
        "Home,Legs,,Away\nAmy Lee,2,1,Ben",
        "home score away\nAmy Lee 2-1 Ben",
        "Home       Away    Result\nAmy Lee    Ben     2-1\nCy         Di",
    ] {
        assert_eq!(summary(typed), ["Amy Lee 2-1 Ben Amy Lee"], "{typed}");
    }
    assert_eq!(summary("Trebles for Show 3-3 Total Recall"), ["Trebles for Show 3-3 Total Recall draw"]);
    assert_eq!(summary("Crown 2 3-3 Player 1"), ["Crown 2 3-3 Player 1 draw"]);
    assert_eq!(summary("players: Amy, Ben\nresult: forfeit Ben"), ["Amy 0-0 Ben Amy"]);
    assert_eq!(read("QUIZ 24 30 JINX\nZAP 41 77 OXEN\n").format.filter(|it| *it == Format::Card), None);
}

#[test]
fn a_row_without_figures_is_a_fixture() {
    for fixture in
        ["Gus v Hal", "Gus,,,Hal", "Gus      Hal", "Gus - Hal", "Gus,,v,,Hal", "Gus P-P Hal", "Bull - Hal"]
    {
        for before in ["Amy Lee 2", "Cy 0", "\ntotal"] {
            assert_eq!(summary(&NIGHT.replacen(before, &format!("{fixture}\n{before}"), 1)), summary(NIGHT));
        }
    }
}

#[test]
fn a_row_of_the_teams_is_their_total_or_a_game_between_them() {
    let with = |row: &str| summary(&NIGHT.replace("best of: 3\n", "").replace("total: 3-1", row));
    for total in ["Rose & Crown 3-1 Plough", "plough,3,4,Rose & Crown", "Final score Rose & Crown 3-1 Plough"]
    {
        assert_eq!(with(total), summary(NIGHT));
    }
    assert_eq!(with("Rose & Crown 1-0 Plough").len(), 5);
    assert_eq!(with("Team game\nRose & Crown 3-1 Plough").len(), 5);
    assert_eq!(
        summary("teams: Crown, Plough\nCrown 5-3 Plough\nCrown 2-6 Plough\nCrown 7-1 Plough").len(),
        3
    );
}

#[test]
fn a_note_beside_a_name_is_no_part_of_it() {
    let night = "teams: Rose & Crown, Plough\nAmy Lee 2-1 Ben Orr\nCy 0-2 Di\n";
    for (plain, noted) in [
        ("Ben Orr", "Ben Orr   (good game)"),
        ("Cy 0-2 Di", "Cy (18.5) 0-2 Di (21.2)"),
        ("Di", "Di*"),
        ("teams: Rose & Crown, Plough", "Rose & Crown v Plough (week 3)"),
    ] {
        assert_eq!(summary(&night.replace(plain, noted)), summary(night));
    }
    assert_eq!(summary(&format!("start: 101\nAmy v Ben - final\n{LEG}")), ["Amy 1-0 Ben Amy"]);
    assert_eq!(summary("Amy (2) 2-1 Player 12\nPlayer 9 0-2 Player 101").len(), 2);
    assert_eq!(summary("home,score,away\nClub 18,5-3,Crown"), ["Club 18 5-3 Crown Club 18"]);
}

#[test]
fn captions_and_labels_may_stand_over_visits() {
    let night = format!(
        "teams: Crown, Plough\nstart: 101\nSingles\nMatch 1 Amy v Ben\n{LEG}Singles 2: Cy v Di\n{LEG}"
    );
    assert_eq!(summary(&night), ["Amy 1-0 Ben Amy", "Cy 1-0 Di Cy"]);
}

#[test]
fn a_doubled_row_is_noticed_with_or_without_a_total() {
    let doubled = NIGHT.replace("Cy 0-2 Di\n", "Cy 0-2 Di\nCy 0-2 Di\n");
    assert_eq!(findings(&doubled), ["10:8 wrong-total"]);
    assert_eq!(findings(doubled.replace("total: 3-1", "")), ["6:1 repeated-result"]);
    assert_eq!(summary(&doubled.replace("3-1", "3-2")).len(), 5);
}

#[test]
fn claims_are_written_in_many_ways() {
    let counts = |claims: &str| {
        let played = matches(&NIGHT.replace("Amy Lee 2, Di 1", claims).replace("Cy 116", "none"));
        Vec::from_iter(played.iter().flat_map(Match::claimed_180s).map(|claim| claim.figure))
    };
    assert_eq!((counts("Amy Lee x2, Di (1)"), counts("none"), counts("-")), (vec![2, 1], vec![], vec![]));
    assert_eq!(
        matches("players: Amy (2), Amy\nresult: 2-1\n180s,Amy (2),1")[0].claimed_180s()[0].claimant,
        "Amy (2)"
    );
    let maximum = "players: Amy, Ben\nstart: 220\nleg 1\n180 40 | 60 160\n40 0 |\n180s: nil\n";
    assert_eq!(findings(maximum), ["6:7 wrong-claim"]);
}

#[test]
fn named_teams_head_results_in_any_words() {
    for rows in ["Amy bt Ben 2-1\nCy lost to Di 0-2", "Amy Lee 2 Ben Orr 1\nCy Fox 0 Di Gee 2"] {
        let played = matches(&format!("teams: Crown, Plough\n{rows}"));
        assert_eq!(Vec::from_iter(played.iter().map(Match::result)), [Some([2, 1]), Some([0, 2])]);
    }
    assert_eq!(read("Teams: Crown, Plough\n50 20 20\n1 5 20\n20 20 20\n#\n").format, Some(Format::Throws));
}

#[test]
fn teams_hold_for_the_matches_below_them() {
    let nights = |text: &str| {
        let played = matches(text);
        let same = |first: &Match, second: &Match| first.night() == second.night();
        Vec::from_iter(played.chunk_by(same).map(|night| (night[0].teams().unwrap().join("/"), night.len())))
    };
    let expected = [("Crown/Plough".to_owned(), 2), ("Bull/Crown".to_owned(), 1)];
    for typed in [
        "Crown,,v,,Plough\nAmy,2,,1,Ben\nCy,0,,2,Di\nTotal,1,,1,\nBull,,v,,Crown\nEd,2,,0,Amy".to_owned(),
        "\"Home Team:\",Crown,,\"Away Team: Plough\"\nAmy,2,1,Ben\nCy,0,2,Di\nhome: Bull  away: Crown\nEd,2,0,Amy"
            .to_owned(),
        "Home team: Crown\nAway team: Plough\nAmy 2-1 Ben\nCy 0-2 Di\nteams: Bull, Crown\nEd 2-0 Amy"
            .to_owned(),
        "Crown v Plough\nAmy 2-1 Ben\nCy 0-2 Di\n\nBull v Crown\nEd 2-0 Amy".to_owned(),
        format!(
            "home: Crown\naway: Plough\nstart: 101\nAmy 2-1 Ben\nplayers: Cy, Di\nleg 1\n{LEG}total: 2-0\n\
             teams,Bull,Crown\nplayers: Ed, Amy\nresult: 2-0\ntotal: 1-0"
        ),
        format!(
            "start: 101\nteams: Crown v Plough\nAmy v Ben\n{LEG}teams: Crown v Plough\nCy v Di\n{LEG}total: 2-0\n\
             high finish: Amy 40\nteams: Bull, Crown\nEd 2-0 Amy"
        ),
    ] {
        assert_eq!(nights(&typed), expected, "{typed}");
    }
}

#[test]
fn a_slip_on_a_result_sheet_is_one_finding() {
    for (right, wrong, expected) in [
        ("2-1", "3-1", "4:9 impossible-result"),
        ("2-1", "2-2", "4:9 impossible-result"),
        ("2-1", "1-1", "4:9 impossible-result"),
        ("2-1", "2-1*", "4:9 impossible-result"),
        ("2-1", "2-l", "4:9 bad-value"),
        ("total: 3-1", "Rose & Crown 2-2 Plough", "9:14 wrong-total"),
        ("Amy Lee & Cy 2-0 Ben Orr & Di", "Ben Orr & Di 0-2 Amy Lee & Cy", "7:1 both-teams"),
        ("3-1", "2-2", "9:8 wrong-total"),
        ("Di 1", "Dee 1", "10:7 unknown-player"),
        ("Amy Lee 2, Di 1", "3", "10:7 ignored-line"),
        ("116", "169", "11:17 impossible-finish"),
    ] {
        let typed = NIGHT.replacen(right, wrong, 1);
        assert_eq!((findings(&typed), fixed(&typed, Fixes::All)), (vec![expected.to_owned()], typed));
    }
    assert_eq!(findings("home,score,away\nAmy,02-Jan,Ben\nCy,2-0,Di\nEd,2-0,Flo"), ["2:5 bad-value"]);
    let wrong = card::evaluate(&card::parse(&NIGHT.replace("2-1", "3-1")).0, Rules::LEAGUE).0;
    assert_eq!((wrong[0].has_sound_result_only(), wrong[0].winning_side()), (false, None));
}

#[test]
fn a_result_beside_visits_is_counted_once() {
    let card = format!("players: Amy, Ben\nstart: 101\nleg 1\n{LEG}");
    assert_eq!(summary(&format!("{card}Ben 0-1 Amy\n")), ["Amy 1-0 Ben Amy"]);
    assert_eq!(summary(&format!("players: Cy, Di\nresult: 0-2\n{card}Ed 1-1 Flo\n")).len(), 3);
    assert_eq!(findings(format!("{card}result: w/o")), ["6:9 wrong-claim"]);
}

#[test]
fn generated_nights_have_each_habit_and_no_finding_but_their_slips() {
    let (options, mut all) = (Options::default(), String::new());
    for seed in 0..30 {
        let (mut recipe, mut sheet) = (Recipe::new(Format::Card), Vec::new());
        (recipe.league, recipe.seed, recipe.count, recipe.slips) = (true, seed, 4, seed as usize % 3);
        let slips = scoresheet::generate(recipe, &options, &mut sheet).unwrap();
        let found = scoresheet::check(&sheet, &options);
        assert_eq!((found.len(), slips.len()), (recipe.slips, recipe.slips), "{found:#?}");
        let text = String::from_utf8(sheet).unwrap();
        assert_eq!(card::evaluate(&card::parse(&text).0, Rules::LEAGUE).0.len(), 16);
        all += &text;
    }
    for habit in ["game 1", "GS", "x2", "home,away", "w/o", "stands", "bull: ", "Gus - Hal", "Cat/Eve"] {
        assert!(all.contains(habit), "{habit}");
    }
}

#[test]
fn results_past_the_limit_get_one_message() {
    let sheet = format!("teams: Swan, Bell\n{}", "Ann 2-1 Bob\n".repeat(200_003));
    let (_, found) = card::parse(&sheet);
    assert_eq!(Vec::from_iter(found.iter().map(|it| it.code.name())), ["sheet::too-large"]);
}

#[test]
fn a_tables_cells_may_hold_other_delimiters_and_line_ends() {
    for row in [
        "Amy Lee,2-1,Ben,late; board 2",
        "Amy Lee,2-1,Ben,late\tagain",
        "\"Amy\nLee\",2-1,Ben,",
        "\"Amy Lee\",2-1,Ben,\"a\nb\"",
    ] {
        assert_eq!(summary(&format!("Home,Score,Away,Notes\n{row}\n")), ["Amy Lee 2-1 Ben Amy Lee"]);
    }
    let card = "players,Amy,Ben\nstart,101\nscored,left,scored,left,remarks\nleg 1\n61,40,45,56,slow; then\tbetter\n40,0,,,\n";
    assert_eq!(summary(card), ["Amy 1-0 Ben Amy"]);
    assert_eq!(
        summary(&card.replace("40,0,,,", ",,56,0,a; b").replace("leg 1", "leg 1: Ben first")),
        ["Amy 0-1 Ben Ben"]
    );
}
