//! The end of a game: going out, and tiles left on racks.

use super::example;
use super::ledger::Entry;
use super::racks::{Hand, missing, spell};
use super::syntax::misspelt_keyword;
use super::tree::{Action, Event, Line, events};
use crate::diagnostic::{Code, Diagnostic, quote};
use crate::scrabble::grid::Grid;
use crate::text::{Fragment, Span};

pub(super) static CODES: &[&Code] = &[&WRONG_ENDING, &AFTER_GAME, &FINAL_TILES, &ONE_DEDUCTION];

pub(super) static WRONG_ENDING: Code = Code::error(
    "gcg::wrong-ending",
    "a wrong figure or player for the tiles left at the end",
)
.explained(
    "The player who goes out gains twice the value of the tiles left, or gains it once while the opponent \
         loses it. After six scoreless turns, each player loses the value of their own tiles.",
)
.examples(
    example!(">ann: Q (Q) -8 -8", ">bob: Z (Z) -10 -10"),
    example!(">ann: Q (Q) -10 -10", ">bob: Z (Z) -10 -10"),
);

static AFTER_GAME: Code = Code::error("gcg::after-game", "a turn after the end of the game")
    .explained("Once the tiles that are left have been counted, only a challenge bonus or a time penalty may follow.")
    .examples(
        example!(">ann: Q (Q) -10 -10", ">bob: Z (Z) -10 -10", ">ann: Q - +0 -10"),
        example!(">ann: Q - +0 0", ">ann: Q (Q) -10 -10", ">bob: Z (Z) -10 -10"),
    );

static FINAL_TILES: Code = Code::warning("gcg::final-tiles", "final tiles that are not the ones left unseen")
    .explained(
        "When a player goes out, the bag is empty, so the opponent holds just the tiles that are not on the \
         board. If those differ, the ending or an earlier word has a typo, or a tile was lost.",
    )
    .examples(
        example!(">ann: ZZ (ZZ) -20 -20", ">bob: Q (Q) -10 -10"),
        example!(">ann: Z (Z) -10 -10", ">bob: Q (Q) -10 -10"),
    );

static ONE_DEDUCTION: Code =
    Code::warning("gcg::one-deduction", "tiles deducted from only one player, when nobody went out")
        .explained(
            "When a game ends with six scoreless turns, every player loses the value of their own tiles.",
        )
        .examples(example!(">ann: Q (Q) -10 -10"), example!(">ann: Q (Q) -10 -10", ">bob: Z (Z) -10 -10"));

/// Whether tiles in parentheses are the player's own, rather than the opponent's.
pub(super) fn is_deduction(event: &Event<'_>) -> bool {
    let Action::Leftover(tiles) = event.action else { return false };
    event.is_minus
        || (event.score.is_none_or(|score| score.value == 0)
            && event.rack.map(Fragment::as_str) == Some(tiles.as_str()))
}

#[derive(Default)]
pub(super) struct Ending {
    /// Whether the record follows the convention in which the opponent loses what the player gains.
    has_deduction: bool,
    /// The first line of the ending.
    pub(super) start: Option<Span>,
    /// Each player who has had an ending line, and whether that was for going out.
    settled: Vec<(usize, bool)>,
    has_counted_tiles: bool,
    has_reported_turn: bool,
}

impl Ending {
    pub(super) fn new(lines: &[Line<'_>]) -> Self {
        Self {
            has_deduction: events(lines)
                .any(|event| is_deduction(event) && misspelt_keyword(event).is_none()),
            ..Self::default()
        }
    }

    /// Reports the first turn that comes after the ending.
    pub(super) fn turn(&mut self, event: &Event<'_>) -> Option<Diagnostic> {
        let start = self.start.filter(|_| !self.has_reported_turn)?;
        self.has_reported_turn = true;
        Some(
            Diagnostic::new(&AFTER_GAME, event.what.span(), "this turn comes after the end of the game")
                .with_related(start, "the game ended here"),
        )
    }

    /// Checks who the line belongs to. `last_turn` is the seat that had it, and whether it was a play that stands.
    pub(super) fn admit(
        &mut self,
        seat: usize,
        event: &Event<'_>,
        last_turn: Option<(usize, bool)>,
    ) -> Option<Diagnostic> {
        let (goes_out, who) = (!is_deduction(event), quote(event.nickname.as_str()));
        self.start.get_or_insert(event.what.span());
        let message = if self.settled.iter().any(|&(other, went_out)| other == seat || (went_out && goes_out))
        {
            format!("the tiles left at the end are counted twice for {who}")
        } else {
            self.settled.push((seat, goes_out));
            last_turn.filter(|&last| goes_out && last != (seat, true))?;
            format!("{who} gains the tiles left, but did not make the last play")
        };
        Some(
            Diagnostic::new(&WRONG_ENDING, event.what.span(), message)
                .with_help("the player who goes out gains the tiles; a player's own tiles are a minus score"),
        )
    }

    pub(super) fn score(&self, event: &Event<'_>, hand: &[usize], grid: &Grid) -> Entry {
        let value = |&pile: &usize| grid.tiles.kinds().get(pile).map_or(0, |kind| i64::from(kind.value));
        let sum: i64 = hand.iter().map(value).sum();
        let (computed, rule) = match (is_deduction(event), self.has_deduction) {
            (true, _) => (-sum, "a player loses the value of their own tiles"),
            (false, true) => {
                (sum, "the opponent has a deduction, so the player who goes out gains the value once")
            }
            (false, false) => {
                (2 * sum, "the opponent has no deduction, so the player who goes out gains twice the value")
            }
        };
        Entry::checked(event, computed, |written| {
            let terms: Vec<String> = hand
                .iter()
                .take(20)
                .map(|pile| format!("{}{}", spell(&[*pile], grid), value(pile)))
                .collect();
            Diagnostic::new(
                &WRONG_ENDING,
                written.span,
                format!("the tiles left score {computed:+}, not {:+}", written.value),
            )
            .with_help(format!("{} = {sum}; {rule}", terms.join(" + ")))
        })
    }

    /// Compares the tiles at `span` with those that are not on the board.
    pub(super) fn count_tiles(
        &mut self,
        event: &Event<'_>,
        hand: &[usize],
        span: Span,
        grid: &Grid,
    ) -> Option<Diagnostic> {
        let unseen: Hand = grid
            .piles()
            .enumerate()
            .flat_map(|(pile, (stock, used))| std::iter::repeat_n(pile, stock.saturating_sub(used)))
            .collect();
        let differs =
            !missing(hand, &unseen).is_empty() || (!is_deduction(event) && hand.len() != unseen.len());
        if !differs || std::mem::replace(&mut self.has_counted_tiles, true) {
            return None;
        }
        let left = match unseen.len() {
            0 => "every tile is on the board".to_owned(),
            1..=14 => format!("the tiles not on the board are `{}`", spell(&unseen, grid)),
            many => format!("{many} tiles are not on the board"),
        };
        let message = format!("the final tiles {} are not the ones left unseen", quote(&spell(hand, grid)));
        Some(
            Diagnostic::new(&FINAL_TILES, span, message)
                .with_help(format!("{left}; look for a typo here, or in a word played earlier")),
        )
    }

    pub(super) fn finish(&self, players: usize) -> Option<Diagnostic> {
        let is_lopsided =
            self.settled.len() < players.max(2) && self.settled.iter().all(|&(_, went_out)| !went_out);
        let finding = |start| {
            Diagnostic::new(
                &ONE_DEDUCTION,
                start,
                "nobody went out, yet not every player has their tiles deducted",
            )
        };
        self.start.filter(|_| is_lopsided).map(|start| {
            finding(start)
                .with_help("after six scoreless turns, each player loses the value of their own rack")
        })
    }
}
