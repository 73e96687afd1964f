//! What the reader of paper needs to know of Scrabble, and the games that it then gives.
//!
//! `segments` cuts each side's lines into entries, and `closings` does so for the sentences under a game. `turns`
//! tries each `style` that their figures can have, and keeps a `ledger` under each. `results` reads the same
//! lines as a list of games. `game` turns the best into a tree.

mod closings;
mod game;
mod games;
mod ledger;
mod results;
mod segments;
mod settings;
mod style;
mod turns;
mod vocabulary;
mod words;

use std::ops::Range;

pub(super) use self::settings::KEY_NAMES;
use self::vocabulary::{Record, Term};
use super::ast::Game;
use crate::paper::{self, Cue, Fit, Reading, Remainder};
use crate::text::Fragment;

/// How many lines at the top of a record may be its title.
const TITLE_LINES: usize = 4;
/// How many lines are searched for the results of darts matches.
const LINES_SEARCHED: usize = 200;

pub(crate) type Reader = paper::Reader<Scrabble>;

#[derive(Debug, Default)]
pub(crate) struct Scrabble;

/// A game under one reading.
#[derive(Clone, Debug)]
pub(crate) struct DraftGame<'a> {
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

impl paper::Game for Scrabble {
    type Term = Term;
    type Draft<'a> = Vec<DraftGame<'a>>;
    type Tree<'a> = Game<'a>;

    const NAME: &'static str = "scrabble";

    fn as_turns<'a>(&self, record: &Record<'a>, figures: Option<&str>) -> Vec<Reading<Self::Draft<'a>>> {
        // `Ann 2-1 Bob` is no round of Scrabble.
        let is_of_darts = |line: &&vocabulary::ItemLine<'a>| {
            let has_legs = |found: &paper::results::Found<'a>| {
                found.figures().is_some_and(|legs| legs[0].max(legs[1]) < 10)
            };
            line.scores() == 2
                && paper::results::on_line(line).iter().any(|found| found.is_plain() && has_legs(found))
        };
        let darts_results = record.lines.iter().take(LINES_SEARCHED).filter(is_of_darts).count() as i32;
        let mut readings = turns::readings(record, figures);
        readings.iter_mut().for_each(|reading| reading.fit += Fit::of(Fit::SLIP.worth * darts_results));
        if record.opens_with_start() && !Self::is_named(record) {
            readings.retain(|reading| reading.is_declared || reading.is_of_results());
        }
        readings
    }

    fn as_results<'a>(record: &Record<'a>) -> Option<Reading<Self::Draft<'a>>> {
        results::reading(record)
    }

    fn is_named(record: &Record<'_>) -> bool {
        record.lines.iter().flat_map(|line| &line.items).any(|item| item.term == Some(Term::Scrabble))
    }

    fn rule_out(record: &Record<'_>, readings: &mut Vec<Reading<Self::Draft<'_>>>) {
        // The name of another game may be played, but not in a title.
        let names_other_game = |(index, line): (usize, &vocabulary::ItemLine<'_>)| {
            let is_title = line.scores() == 0 || (index == 0 && line.items.len() > 3);
            let has = |words| line.items.iter().any(|item| item.is_one_of(words));
            let is_of_darts = (line.scores() == 0 && has("darts"))
                || (line.scores() == 1 && line.items.len() > 4 && has("301 501"));
            (is_title && line.has_cue(Cue::OtherGame)) || is_of_darts
        };
        let starts_leg = |number: &str| {
            let starts = |line: &vocabulary::ItemLine<'_>| {
                line.has_extras
                    && line.words().as_str().get(..5).is_some_and(|start| start.eq_ignore_ascii_case(number))
            };
            record.lines.iter().take(LINES_SEARCHED).any(starts)
        };
        let is_other_game = record.lines.iter().take(TITLE_LINES).enumerate().any(names_other_game)
            || ["leg 1", "leg 2"].into_iter().all(starts_leg);
        if is_other_game && !Self::is_named(record) {
            readings.retain(|reading| reading.is_declared);
        }
    }

    fn trees<'a>(&mut self, record: &Record<'a>, reading: Reading<Self::Draft<'a>>) -> Vec<Game<'a>> {
        reading.draft.into_iter().map(|draft| game::game(record, draft, &reading.read_as)).collect()
    }

    fn unread(text: Fragment<'_>) -> Game<'_> {
        Game { text, ..Game::default() }
    }

    fn remainder<'t>(game: &'t mut Game<'_>) -> &'t mut Remainder {
        &mut game.remainder
    }
}
