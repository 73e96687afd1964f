//! What the reader of paper needs to know of darts, and the cards that it then gives.
//!
//! `legs` tries each `style` that a visit's figures can have, and keeps a `ledger` under each.
//! `results` reads the same lines as a list of matches. `card` and `result_card` turn the best into statements.

mod card;
mod groups;
mod ledger;
mod legs;
mod nights;
mod remarks;
mod result_card;
mod results;
mod roles;
mod settings;
mod starts;
mod statements;
mod style;
mod tallies;
mod titles;
mod vocabulary;

use self::vocabulary::{Record, Term};
use super::ast::Card;
use crate::paper::{self, Cue, Reading, Remainder, Sides};
use crate::text::Fragment;

pub(crate) type Reader = paper::Reader<Darts>;

#[derive(Debug, Default)]
pub(crate) struct Darts {
    /// The starting score of the last match, which the next is likely to share.
    start: Option<u16>,
}

#[derive(Clone, Debug)]
pub(crate) enum Draft<'a> {
    Legs(legs::Legs<'a>),
    Results(Vec<nights::Row<'a>>),
}

impl paper::Game for Darts {
    type Term = Term;
    type Draft<'a> = Draft<'a>;
    type Tree<'a> = Card<'a>;

    const NAME: &'static str = "darts";

    fn as_turns<'a>(&self, record: &Record<'a>, figures: Option<&str>) -> Vec<Reading<Draft<'a>>> {
        legs::readings(record, figures, self.start)
    }

    fn as_results<'a>(record: &Record<'a>) -> Option<Reading<Draft<'a>>> {
        results::reading(record)
    }

    fn is_named(record: &Record<'_>) -> bool {
        let is_of_darts = |item: &vocabulary::Item<'_>| match item.term {
            // `double 20` says more than `D20`, which is a square too.
            Some(Term::Dart(_)) => item.text.as_str().contains(' '),
            term => matches!(term, Some(Term::Darts | Term::Bust)),
        };
        record.lines.iter().any(|line| {
            line.items.iter().any(is_of_darts)
                || line
                    .items
                    .windows(2)
                    .any(|pair| pair[0].number().is_some() && pair[1].is("legs") && pair[1].runs_on())
                || (line.period.is_some() && line.words().as_str().to_lowercase().contains("leg"))
        })
    }

    fn rule_out(record: &Record<'_>, readings: &mut Vec<Reading<Draft<'_>>>) {
        if !Self::is_named(record)
            && record.lines.iter().flat_map(|line| &line.items).any(|item| item.is("scrabble"))
        {
            readings.retain(|reading| reading.is_declared);
        }
        if record.lines.iter().any(|line| line.has_cue(Cue::OtherGame)) {
            readings.retain(|Reading { fit, sides, is_declared, draft, .. }| {
                let adds_up = fit.checks > 1 || (fit.checks == 1 && fit.faults == 0);
                *is_declared
                    || (adds_up && *sides == Sides::Named)
                    || (matches!(draft, Draft::Results(_)) && Self::is_named(record))
            });
        }
    }

    fn trees<'a>(&mut self, record: &Record<'a>, reading: Reading<Draft<'a>>) -> Vec<Card<'a>> {
        match reading.draft {
            Draft::Results(rows) => vec![result_card::card(record, rows, &reading.read_as)],
            Draft::Legs(legs) => {
                self.start = legs.matches.last().map(|(_, game, _)| game.rules[0].start);
                card::cards(record, &legs, &reading.read_as)
            }
        }
    }

    fn unread(text: Fragment<'_>) -> Card<'_> {
        Card { text, ..Card::default() }
    }

    fn remainder<'t>(card: &'t mut Card<'_>) -> &'t mut Remainder {
        &mut card.remainder
    }
}
