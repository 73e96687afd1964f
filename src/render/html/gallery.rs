//! The games that a page draws: each match once, and no more than a browser can open.

use std::collections::HashMap;

use maud::{Markup, html};

use super::findings::FindingSpans;
use super::game::Game;
use super::scrabble::Boards;
use crate::diagnostic::count;
use crate::scrabble::Equipment;
use crate::sheet::Outcome;
use crate::stats::{Night, Placing};

/// Past these the page would be too heavy to open, so the rest are counted instead.
const MOST_GAMES: usize = 5000;
const MOST_BYTES: usize = 100_000_000;
/// Up to this many games are shown open. Past it, each opens on a click.
const MOST_OPEN: usize = 12;

pub(super) struct Exhibit {
    pub(super) game: Game,
    /// The sheet's name, for a game that has no names of its own.
    sheet: Option<String>,
    /// `None` unless it is a darts match that counts.
    pub(super) placing: Option<Placing>,
}

#[derive(Default)]
pub(super) struct Gallery {
    exhibits: Vec<Exhibit>,
    /// Where each of the season's matches is among the exhibits.
    by_fixture: HashMap<usize, usize>,
    undrawn: usize,
    bytes: usize,
    boards: Boards,
}

impl Gallery {
    /// Returns the game's number, if it is drawn. A fuller copy of a match takes the earlier one's.
    pub(super) fn add(
        &mut self,
        outcome: Outcome<'_>,
        placing: Option<Placing>,
        sheet: &str,
        spans: FindingSpans<'_>,
        equipment: &Equipment,
    ) -> Option<usize> {
        if placing.is_some_and(|placing| !placing.is_fullest) {
            return None;
        }
        let earlier = placing.and_then(|placing| self.by_fixture.get(&placing.fixture).copied());
        let number = earlier.unwrap_or(self.exhibits.len());
        if number >= MOST_GAMES || self.bytes >= MOST_BYTES {
            self.undrawn += usize::from(earlier.is_none());
            return None;
        }
        let game = Game::new(outcome, spans, equipment, &mut self.boards);
        self.bytes += game.size();
        self.by_fixture.extend(placing.map(|placing| (placing.fixture, number)));
        let exhibit = Exhibit { game, sheet: (!has_names(outcome)).then(|| sheet.to_owned()), placing };
        match earlier {
            Some(number) => self.exhibits[number] = exhibit,
            None => self.exhibits.push(exhibit),
        }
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

    pub(super) fn fixture(&self, fixture: usize) -> Option<&Exhibit> {
        Some(&self.exhibits[*self.by_fixture.get(&fixture)?])
    }

    /// How many games there are, drawn or not.
    pub(super) fn len(&self) -> usize {
        self.exhibits.len() + self.undrawn
    }

    pub(super) fn is_open(&self) -> bool {
        self.len() <= MOST_OPEN
    }

    /// The games that belong to none of the `nights`, if there are any.
    pub(super) fn others(&self, nights: &[Night<'_>]) -> Option<Markup> {
        let mut others: Vec<Option<&Exhibit>> = self.exhibits.iter().map(Some).collect();
        for played in nights.iter().flat_map(|night| &night.fixtures) {
            if let Some(&number) = self.by_fixture.get(&played.number) {
                others[number] = None;
            }
        }
        let others: Vec<&Exhibit> = others.into_iter().flatten().collect();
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
