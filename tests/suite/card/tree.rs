//! The tree loses nothing, and the two phases find what `check` does.

use scoresheet::card::ast::{Item, Line, Mark, Value};
use scoresheet::darts::Rules;
use scoresheet::toolkit::token::is_padding;
use scoresheet::{Diagnostic, Format, Options, Span, card};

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

/// Whether the character at `offset` is read, is meant to be passed over, or is reported.
fn is_accounted_for(offset: usize, line: &Line<'_>, found: &[Diagnostic]) -> bool {
    let holds = |span: Span| (span.start..span.end).contains(&offset);
    let is_reported =
        |span: Span| found.iter().any(|it| it.span.start < span.end && span.start < it.span.end);
    match line.item() {
        _ if line.comment().is_some_and(|comment| holds(comment.span())) => true,
        Item::Row(row) => {
            row.ignored().iter().any(|cell| holds(cell.span))
                || row.cells().iter().any(|cell| {
                    let end = cell.darts_used.as_ref().map_or(cell.span.end, |used| used.span.end + 1);
                    holds(Span::new(cell.span.start, end))
                        && (cell.mark != Mark::Unreadable || is_reported(cell.span))
                })
                || row.ignored().iter().any(|cell| cell.darts_used.is_some())
        }
        Item::Entry(entry) => !matches!(entry.value, Value::Unreadable) || is_reported(entry.value_span),
        Item::Heading(_)
        | Item::Columns(_)
        | Item::Result(_)
        | Item::ResultColumns(_)
        | Item::Fixture
        | Item::Set(_)
        | Item::Names { .. }
        | Item::Title { .. }
        | Item::Separator(_) => true,
        _ => is_reported(line.text.span()),
    }
}

#[test]
fn every_character_is_accounted_for() {
    for text in near_misses() {
        let (sheet, found) = card::parse(&text);
        let mut end = 0;
        for line in sheet.cards.iter().flat_map(|card| &card.lines) {
            assert_eq!(line.extent().start, end, "{text}");
            let written =
                line.text.as_str().char_indices().filter(|&(_, c)| !is_padding(c) && !"|\r\n".contains(c));
            for (index, _) in written {
                assert!(is_accounted_for(end + index, line, &found), "{line:?}");
            }
            end = line.extent().end;
        }
        assert_eq!(end, text.len());
    }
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
