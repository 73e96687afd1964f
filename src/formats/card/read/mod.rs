//! What the reader of paper needs to know of darts, and the cards that it then gives.
//!
//! `legs` tries each `style` that a visit's figures can have, and keeps a `ledger` under each.
//! `results` reads the same lines as a list of matches. `card` and `result_card` turn the best into statements.

mod card;
mod groups;
mod ledger;
mod legs;
mod nights;
mod result_card;
mod results;
mod roles;
mod settings;
mod statements;
mod style;
mod vocabulary;

use self::vocabulary::{Record, Term};
use super::ast::Card;
use crate::paper::{self, CommonKey, Cue, Fit, Reading, Remainder};
use crate::text::Fragment;

/// What one record leaves to the next.
#[derive(Debug, Default)]
pub struct Context {
    /// The value of the last `figures` line.
    figures: Option<String>,
    /// The last starting score.
    start: Option<u16>,
    has_cards: bool,
}

#[derive(Clone, Debug)]
enum Draft<'a> {
    /// With whether the card is held to its keys and columns.
    Legs(legs::Legs<'a>, bool),
    Results(Vec<nights::Row<'a>>),
}

/// Hands each whole card at the start of `text` to `each`, and returns the offset of the unread text.
pub(super) fn cards<'a>(
    context: &mut Context,
    text: Fragment<'a>,
    is_last: bool,
    mut each: impl FnMut(Card<'a>),
) -> usize {
    paper::records(text, is_last, |record: Record<'a>| {
        let mut cards = match paper::choose(readings(&record, context)) {
            Ok(Reading { draft: Draft::Results(rows), read_as, .. }) => {
                vec![result_card::card(&record, rows, &read_as)]
            }
            Ok(Reading { draft: Draft::Legs(legs, is_declared), read_as, .. }) => {
                context.start = legs.matches.last().map(|(_, game, _)| game.rules[0].start);
                card::cards(&record, &legs, &read_as, is_declared)
            }
            Err(refusal) => vec![Card {
                text: record.text,
                remainder: Remainder::of_refused(&record, refusal, context.has_cards),
                ..Card::default()
            }],
        };
        context.figures = record
            .setting(CommonKey::Figures)
            .map(|value| value.as_str().to_lowercase())
            .or(context.figures.take());
        context.has_cards = true;
        cards.iter_mut().rev().take(1).for_each(|last| last.remainder.excess = record.excess);
        cards.into_iter().for_each(&mut each);
    })
}

/// The readings of the first record in `sample` that has any, to set against another game's.
pub(crate) fn first_readings(sample: Fragment<'_>) -> Vec<Reading<()>> {
    paper::first_readings(sample, "darts", |record: &Record<'_>| {
        Vec::from_iter(readings(record, &Context::default()).into_iter().map(|reading| reading.map(drop)))
    })
}

fn readings<'a>(record: &Record<'a>, context: &Context) -> Vec<Reading<Draft<'a>>> {
    let asks_for_results =
        record.setting(CommonKey::Figures).map(|value| value.as_str().eq_ignore_ascii_case("results"));
    let mut readings =
        if asks_for_results == Some(true) { Vec::new() } else { legs::readings(record, context) };
    readings.extend(results::reading(record).filter(|_| asks_for_results != Some(false)).map(|reading| {
        Reading { is_declared: reading.is_declared || asks_for_results.is_some(), ..reading }
    }));
    let names_dart = record
        .lines
        .iter()
        .flat_map(|line| &line.items)
        .any(|item| matches!(item.term, Some(Term::Dart(_))) && item.text.as_str().contains(' '));
    let is_named = names_dart
        || record.mentions(|term, _| matches!(term, Some(Term::Darts | Term::Bust)))
        || record
            .lines
            .iter()
            .any(|line| line.period.is_some() && line.words().as_str().to_lowercase().contains("leg"));
    let is_other_game = record.mentions(|_, cue| cue == Some(Cue::OtherGame));
    readings.retain(|reading| {
        !is_other_game
            || reading.fit.checks > 1
            || reading.is_declared
            || (is_named && matches!(reading.draft, Draft::Results(_)))
            || reading.fit.checks == 1 && reading.fit.faults == 0
    });
    readings
        .iter_mut()
        .for_each(|reading| reading.fit += Fit::of(if is_named { paper::NAMED_GAME } else { 0 }));
    readings
}
