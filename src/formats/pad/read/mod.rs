//! What the reader of paper needs to know of Scrabble, and the games that it then gives.
//!
//! `jots` cuts each side's lines into entries, and `closings` does so for the sentences under a game. `turns`
//! tries each `style` that their figures can have, and keeps a `ledger` under each. `results` reads the same
//! lines as a list of games. `game` turns the best into a tree.

mod closings;
mod game;
mod jots;
mod ledger;
mod results;
mod settings;
mod style;
mod turns;
mod vocabulary;
mod words;

use std::ops::Range;

pub(super) use self::settings::KEY_NAMES;
use self::vocabulary::{Record, Term};
use super::ast::Game;
use crate::paper::{self, CommonKey, Cue, Fit, Reading, Remainder};
use crate::text::Fragment;

/// What one record leaves to the next.
#[derive(Debug, Default)]
pub struct Context {
    /// The value of the last `figures` line.
    figures: Option<String>,
    has_games: bool,
}

/// A game under one reading.
#[derive(Clone, Debug)]
struct DraftGame<'a> {
    lines: Range<usize>,
    sides: Vec<Option<Fragment<'a>>>,
    /// The lines that have the name of no side.
    strangers: Vec<(usize, Fragment<'a>)>,
    followed: ledger::Followed<'a>,
    has_row_a_turn: bool,
    is_declared: bool,
    /// The date in its row of a table.
    date: Option<Fragment<'a>>,
}

/// Hands each whole game at the start of `text` to `each`, and returns the offset of the unread text.
pub(super) fn games<'a>(
    context: &mut Context,
    text: Fragment<'a>,
    is_last: bool,
    mut each: impl FnMut(Game<'a>),
) -> usize {
    paper::records(text, is_last, |record: Record<'a>| {
        let mut games = match paper::choose(readings(&record, context)) {
            Ok(Reading { draft, read_as, .. }) => {
                draft.into_iter().map(|draft| game::game(&record, draft, &read_as)).collect()
            }
            Err(refusal) => vec![Game {
                text: record.text,
                remainder: Remainder::of_refused(&record, refusal, context.has_games),
                ..Game::default()
            }],
        };
        context.figures = record
            .setting(CommonKey::Figures)
            .map(|value| value.as_str().to_lowercase())
            .or(context.figures.take());
        context.has_games = true;
        games.iter_mut().rev().take(1).for_each(|last| last.remainder.excess = record.excess);
        games.into_iter().for_each(&mut each);
    })
}

/// The readings of the first record in `sample` that has any, to set against another game's.
pub(crate) fn first_readings(sample: Fragment<'_>) -> Vec<Reading<()>> {
    paper::first_readings(sample, "scrabble", |record: &Record<'_>| {
        Vec::from_iter(readings(record, &Context::default()).into_iter().map(|reading| reading.map(drop)))
    })
}

fn readings<'a>(record: &Record<'a>, context: &Context) -> Vec<Reading<Vec<DraftGame<'a>>>> {
    let asks_for_results =
        record.setting(CommonKey::Figures).map(|value| value.as_str().eq_ignore_ascii_case("results"));
    let mut readings = turns::readings(record, context);
    // `Ann 2-1 Bob` is no round of Scrabble.
    let is_of_darts = |line: &&vocabulary::Line<'a>| {
        line.scores() == 2
            && paper::results::on_line(line).iter().any(|found| {
                found.is_plain() && found.figures().is_some_and(|legs| legs[0].max(legs[1]) < 10)
            })
    };
    let darts_results = record.lines.iter().take(200).filter(is_of_darts).count() as i32;
    readings.iter_mut().for_each(|reading| reading.fit += Fit::of(-8 * darts_results));
    readings.extend(
        results::reading(record)
            .filter(|_| asks_for_results != Some(false))
            .map(|reading| Reading { is_declared: asks_for_results.is_some(), ..reading }),
    );
    let is_named = record.mentions(|term, _| term == Some(Term::Scrabble));
    // Such a word may be played, but not in a title.
    let mut titles = record.lines.iter().take(4);
    let is_other_game = !is_named
        && titles.any(|line| {
            line.has_cue(Cue::OtherGame)
                && (line.scores() == 0
                    || line.extent.start == record.text.span().start && line.items.len() > 3)
        });
    readings.retain(|reading| !is_other_game || reading.is_declared);
    readings
        .iter_mut()
        .for_each(|reading| reading.fit += Fit::of(if is_named { paper::NAMED_GAME } else { 0 }));
    readings
}
