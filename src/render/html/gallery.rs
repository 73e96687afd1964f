//! The games that a page draws: each match once, and no more than a browser can open.

use std::collections::HashMap;

use maud::{Markup, html};

use super::findings::FindingSpans;
use super::game::Game;
use super::scrabble::Boards;
use crate::diagnostic::count;
use crate::scrabble::Equipment;
use crate::sheet::Outcome;
use crate::stats::{ResultId, Season};

/// Past these the page would be too heavy to open, so the rest are counted instead.
const MOST_PICTURES: usize = 5000;
const MOST_GAMES: usize = 20_000;
const MOST_BYTES: usize = 100_000_000;
/// Up to this many games are shown open. Past it, each opens on a click.
const MOST_OPEN: usize = 12;

pub(super) struct Exhibit {
    pub(super) game: Game,
    /// The sheet's name, for a game that has no names of its own.
    sheet: Option<String>,
    /// `None` unless the season has kept it.
    result: Option<ResultId>,
}

#[derive(Default)]
pub(super) struct Gallery {
    exhibits: Vec<Exhibit>,
    /// Where each of the season's results is among the exhibits.
    by_result: HashMap<ResultId, usize>,
    /// How many of the exhibits are more than a line of text.
    pictures: usize,
    undrawn: usize,
    bytes: usize,
    boards: Boards,
}

impl Gallery {
    /// Returns the game's number, if it is drawn. Which copy of a game is shown is not known until the end.
    pub(super) fn add(
        &mut self,
        outcome: Outcome<'_>,
        result: Option<ResultId>,
        sheet: &str,
        spans: FindingSpans<'_>,
        equipment: &Equipment,
    ) -> Option<usize> {
        let number = self.exhibits.len();
        if self.pictures >= MOST_PICTURES || number >= MOST_GAMES || self.bytes >= MOST_BYTES {
            self.undrawn += 1;
            return None;
        }
        let game = Game::new(outcome, spans, equipment, &mut self.boards);
        self.bytes += game.size();
        self.pictures += usize::from(game.body.is_some());
        self.by_result.extend(result.map(|result| (result, number)));
        self.exhibits.push(Exhibit { game, sheet: (!has_names(outcome)).then(|| sheet.to_owned()), result });
        Some(number)
    }

    /// Draws a game again, with its findings marked.
    pub(super) fn redraw(
        &mut self,
        number: usize,
        outcome: Outcome<'_>,
        spans: FindingSpans<'_>,
        equipment: &Equipment,
    ) {
        self.exhibits[number].game = Game::new(outcome, spans, equipment, &mut self.boards);
    }

    pub(super) fn exhibit(&self, result: ResultId) -> Option<&Exhibit> {
        Some(&self.exhibits[*self.by_result.get(&result)?])
    }

    /// How many games there are, drawn or not.
    pub(super) fn len(&self) -> usize {
        self.exhibits.len() + self.undrawn
    }

    pub(super) fn is_open(&self) -> bool {
        self.len() <= MOST_OPEN
    }

    /// The games that belong to none of the season's nights, each once, if there are any.
    pub(super) fn others(&self, season: &Season) -> Option<Markup> {
        let stands_alone =
            |exhibit: &&Exhibit| exhibit.result.is_none_or(|result| season.stands_alone(result));
        let others: Vec<&Exhibit> = self.exhibits.iter().filter(stands_alone).collect();
        (!others.is_empty() || self.undrawn > 0).then(|| {
            html! {
                @for run in others.chunk_by(|one, next| one.sheet == next.sheet) {
                    div.games {
                        @if let Some(sheet) = &run[0].sheet { h3 { bdi { (sheet) } } }
                        @for exhibit in run { (exhibit.game.folded(self.is_open())) }
                    }
                }
                @if self.undrawn > 0 { p { (count(self.undrawn, "more game")) " did not fit, but the statistics count them." } }
            }
        })
    }

    pub(super) fn definitions(&self) -> Markup {
        self.boards.definitions()
    }
}

fn has_names(outcome: Outcome<'_>) -> bool {
    match outcome {
        Outcome::Throws(_) | Outcome::Plays(_) => false,
        Outcome::Card(played) => played.names_span().is_some(),
        Outcome::Gcg(_) | Outcome::Pad(_) => true,
    }
}
