//! One result of any format, under a title that opens it.

use maud::{Markup, html};

use super::findings::FindingSpans;
use super::scrabble::Boards;
use super::{darts, pad, scrabble};
use crate::formats::gcg::{Audit, Player};
use crate::render::table::repeated;
use crate::render::words;
use crate::scrabble::{Equipment, Grid};
use crate::sheet::Outcome;
use crate::text::escape;

pub(super) struct Game {
    title: String,
    pub(super) has_findings: bool,
    /// `None` for a darts match without visits.
    pub(super) body: Option<Markup>,
    /// A darts match's sides, and its claims of 180s and of high finishes.
    pub(super) sides: [String; 2],
    pub(super) claims: [Vec<String>; 2],
}

impl Game {
    /// `equipment` is what a play list is scored with. A board that the picture needs is added to `boards`.
    pub(super) fn new(
        outcome: Outcome<'_>,
        spans: FindingSpans<'_>,
        equipment: &Equipment,
        boards: &mut Boards,
    ) -> Self {
        let (title, body) = match outcome {
            Outcome::Throws(leg) => {
                (format!("Game {}: player {} wins", leg.number(), leg.winner()), darts::game(leg))
            }
            Outcome::Card(played) => (
                format!("{}. {}", words::fixture(played), words::match_result(played)),
                darts::card(played, spans),
            ),
            Outcome::Plays(play) => {
                let Equipment { board, tiles, .. } = equipment.clone();
                let empty = Grid::new(board.unwrap_or_default(), tiles.unwrap_or_default());
                let title = format!("{} {}: {}", play.position(), play.word(), play.score());
                (title, scrabble::play(play, &empty, boards.id(&empty.board)))
            }
            // Final scores alone leave nothing to draw.
            Outcome::Pad(recount) if recount.audit().turns().is_empty() => {
                let date = recount.date().map(|date| format!(", {}", repeated(date))).unwrap_or_default();
                (title_of(recount.audit()) + &date, html! {})
            }
            Outcome::Pad(recount) => {
                (title_of(recount.audit()), pad::game(recount, spans, boards.id(&recount.audit().grid.board)))
            }
            Outcome::Gcg(audit) => {
                (title_of(audit), scrabble::game(audit, spans, boards.id(&audit.grid.board)))
            }
        };
        let played = if let Outcome::Card(played) = outcome { Some(played) } else { None };
        Self {
            title: escape(&title).into_owned(),
            has_findings: spans.touch(outcome.span()),
            body: Some(body).filter(|body| !body.0.is_empty()),
            sides: played.map(|played| played.sides().map(str::to_owned)).unwrap_or_default(),
            claims: played.map(words::claim_lists).unwrap_or_default(),
        }
    }

    /// About how many bytes it adds to a page.
    pub(super) fn size(&self) -> usize {
        self.title.len() + self.body.as_ref().map_or(0, |body| body.0.len())
    }

    pub(super) fn folded(&self, is_open: bool) -> Markup {
        let title = html! { (self.title) @if self.has_findings { " " span.flag { "✗ has findings" } } };
        html! {
            @if let Some(body) = &self.body {
                details.game open[is_open] { summary { (title) } (body) }
            } @else {
                div.game.bare { (title) (darts::claims(&self.claims)) }
            }
        }
    }
}

fn title_of(audit: &Audit) -> String {
    let total = |player: &Player| {
        if audit.is_certain { format!("{} {}", player.name, player.computed) } else { player.name.clone() }
    };
    audit.players.iter().map(total).collect::<Vec<_>>().join(" v ")
        + if audit.is_certain { "" } else { ": no result" }
}
