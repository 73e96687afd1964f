//! What people write on a card besides the canonical form.

use scoresheet::card::{self, Match};
use scoresheet::darts::Rules;
use scoresheet::{Fixes, Options};

use super::{CARD, laid_out};
use crate::support::{findings, fixed, read, reads_as};

/// The first side wins a leg of 101.
pub(super) const LEG: &str = "61 40 | 45 56\n40 0 |\n";

pub(super) fn matches(text: &str) -> Vec<Match> {
    assert_eq!(findings(text), [""; 0], "{text}");
    card::evaluate(&card::parse(text).0, Rules::LEAGUE).0
}

#[test]
fn a_cheer_is_no_digit() {
    reads_as(CARD.replace("180     96", "180!!   96"), CARD);
}

#[test]
fn two_names_do_for_a_players_line() {
    for names in ["Cy v Di", "Cy VS. Di # board 2", "Cy,,v,,Di", "Cy,,Di,", "Cy | Di", "\"Cy\";\"v\";\"Di\""]
    {
        let night = format!("start: 101\n{names}\nleg 1\n{LEG}\n{}\n{LEG}", names.replace("Cy", "Flo"));
        let played = matches(&night);
        assert_eq!(Vec::from_iter(played.iter().map(Match::sides)), [["Cy", "Di"], ["Flo", "Di"]]);
    }
    reads_as(format!("Red Lion v Kings Head\n{CARD}"), CARD);
    reads_as(CARD.replace("leg 2", "Ann v Bob\nleg 2"), CARD);
    assert_eq!(matches(&format!("start: 101\n{}", format!("Cy v Di\nleg 1\n{LEG}").repeat(2))).len(), 2);
}

#[test]
fn a_pair_is_joined_in_several_ways() {
    for (side, players) in [
        ("Ann/Amy", &["Ann", "Amy"][..]),
        ("Ann + Amy", &["Ann", "Amy"]),
        ("Ann and Amy & Al", &["Ann", "Amy", "Al"]),
        ("N/A", &["N/A"]),
    ] {
        let played = matches(&format!("players: {side}, Bob\nstart: 101\nleg 1\n{LEG}"));
        assert_eq!((played[0].sides()[0], played[0].line_up()[0].players() == players), (side, true));
    }
}

#[test]
fn quoted_text_keeps_its_hash_and_its_lines() {
    for (typed, venue) in [
        ("venue,\"Board # 3\",, # checked", "Board # 3"),
        ("\"venue: 12 # High St\"", "12 # High St"),
        ("venue: \"Board # 3\"", "Board # 3"),
        ("venue;\"The Crown,\nback room\"", "The Crown, back room"),
    ] {
        assert_eq!(matches(&format!("sep=;\n{typed}\n{CARD}"))[0].venue(), Some(venue));
    }
    reads_as(format!("date,\"Friday\n{CARD}venue,the 8\"\n"), CARD);
}

#[test]
fn columns_are_told_by_their_names() {
    for typed in [
        laid_out("scored,left,scored,left,Remarks", |cells| cells.join(",") + ",\"hit 2, # then\nmissed\""),
        laid_out("No.;score;left;Chalker;score;left", |[a, b, c, d]| format!("7;{a};{b};Eve;{c};{d}")),
        laid_out(",scored,left,scored,left", |cells| format!("7,{}", cells.join(","))),
        laid_out("scored,scored,left,left", |[a, b, c, d]| format!("{a},{c},{b},{d}")),
        laid_out("round scored left scored left notes", |[a, b, c, d]| {
            format!("7 {a} {b} | {c} {d} so close")
        }),
        laid_out("Visit,score,left,score,left", |cells| cells.join(",").trim_matches(',').to_owned()),
    ] {
        reads_as(&typed, CARD);
        let mut strict = Options::default();
        strict.strict = true;
        reads_as(scoresheet::fix(&typed, &strict, Fixes::All), CARD);
    }
}

#[test]
fn legs_alternate_from_the_last_named_opener() {
    let by_bob = "45 56 | 61 40\n| 40 0\n";
    let played = matches(&format!("players: Ann, Bob\nstart: 101\nleg 1: Bob first\n{by_bob}leg 2\n{LEG}"));
    assert_eq!(played[0].legs()[1].opener(), 0);
    assert_eq!(
        findings(format!("players: Ann, Bob\nstart: 101\nleg 1\n{LEG}leg 2\n{LEG}")),
        ["6:1 other-opener"]
    );
    assert_eq!(matches(&format!("players: Ann, Bob\nstart: 101\n{by_bob}"))[0].winning_side(), Some(1));
}

#[test]
fn the_nights_settings_hold_unless_a_match_adds_up_only_without_them() {
    let first = format!("date: 3 May\nstart: 101\nbest of: 1\nplayers: Ann, Bob\nvenue: Crown\nleg 1\n{LEG}");
    let night = format!("{first}players: Cy, Di\nleg 1\n{LEG}{}", CARD.replace("best of: 3\n", ""));
    let played = matches(&night);
    let summary = played
        .iter()
        .map(|played| (played.date(), played.venue(), played.legs()[0].starts()[0], played.result()));
    assert_eq!(
        Vec::from_iter(summary),
        [
            (Some("3 May"), Some("Crown"), 101, Some([1, 0])),
            (Some("3 May"), None, 101, Some([1, 0])),
            (Some("3 May"), None, 501, Some([2, 1])),
        ]
    );
}

#[test]
fn a_lost_line_end_and_a_short_match_get_a_warning() {
    for (right, wrong, expected) in [
        ("Bob\nevent", "Bob event", "1:19 joined-lines"),
        ("league\nbest", "leaguebest", "2:21 joined-lines"),
        ("best of: 3", "best of: 5", "3:10 unfinished-match"),
    ] {
        let typed = CARD.replace(right, wrong);
        assert_eq!((findings(&typed), read(&typed).results), (vec![expected.to_owned()], read(CARD).results));
    }
    assert_eq!(fixed(&CARD.replace("league\nbest", "leaguebest"), Fixes::All), CARD);
}
