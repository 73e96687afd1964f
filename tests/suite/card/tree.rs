//! The tree loses nothing, and the two phases find what `check` does.

use scoresheet::darts::Rules;
use scoresheet::{Format, Options, card};

use super::CARD;
use crate::support::{cases, mutate, rng};

const TABLE: &str = include_str!("../../../fuzz/seeds/card/night.csv");
const RESULTS: &str = include_str!("../../../samples/results-template.csv");

fn near_misses() -> impl Iterator<Item = String> {
    let mut rng = rng();
    (0..cases(150)).map(move |case| {
        (0..=case % 3)
            .fold([CARD, TABLE, RESULTS][case / 3 % 3].to_owned(), |text, _| mutate(&text, &mut rng))
    })
}

#[test]
fn every_character_is_in_a_token_and_a_card() {
    near_misses().for_each(|text| crate::properties::phases::lines_tile_as(Format::Card, &text));
}

#[test]
fn parse_then_evaluate_is_check() {
    let mut options = Options::default();
    options.format = Some(Format::Card);
    for text in near_misses() {
        let (sheet, mut found) = card::parse(&text);
        found.extend(card::evaluate(&sheet, Rules::LEAGUE).1);
        found.sort_by_key(|finding| finding.span.start);
        assert_eq!(found, scoresheet::check(&text, &options), "{text}");
    }
}

#[test]
fn a_match_shows_its_visits() {
    let (played, _) = card::evaluate(&card::parse(CARD).0, Rules::LEAGUE);
    let (played, leg) = (&played[0], &played[0].legs()[1]);
    assert_eq!(
        (played.event(), played.winning_side(), leg.number(), leg.opener()),
        (Some("Winter league"), Some(0), 2, 1)
    );
    let bust = leg.visits().iter().find(|visit| visit.is_bust).unwrap();
    assert_eq!((bust.side, bust.left, &CARD[bust.span.start..bust.span.end]), (1, 40, "bust    40"));
}
