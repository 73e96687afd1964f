//! The end of a game: going out, and tiles left on racks.

use super::account::Score;
use super::entry::{Action, Entry};
use super::fault::{FaultKind, Reckoning};
use crate::scrabble::grid::Grid;
use crate::scrabble::hand::{self, Hand, missing};
use crate::text::Span;

#[derive(Default)]
pub(super) struct Ending {
    /// Whether the record follows the convention in which the others lose what the player gains.
    pub(super) has_deduction: bool,
    /// The first entry of the ending.
    pub(super) start: Option<Span>,
    /// Each player who has had an entry, and whether that was for going out.
    settled: Vec<(usize, bool)>,
    has_wrong_tiles: bool,
    has_late_turn: bool,
}

fn goes_out(entry: &Entry<'_>) -> bool {
    matches!(entry.action, Action::GoingOut(_))
}

impl Ending {
    /// The fault of a turn that is the first to come after the ending.
    pub(super) fn late_turn(&mut self) -> Option<FaultKind<'static>> {
        let ending = self.start.filter(|_| !self.has_late_turn)?;
        self.has_late_turn = true;
        Some(FaultKind::AfterGame { ending })
    }

    /// Checks that the entry is the player's to make.
    pub(super) fn admit(&mut self, entry: &Entry<'_>, may_go_out: bool) -> Option<FaultKind<'static>> {
        self.start.get_or_insert(entry.what);
        self.has_deduction |= !goes_out(entry);
        if self.settled.iter().any(|&(seat, went_out)| seat == entry.seat || (went_out && goes_out(entry))) {
            return Some(FaultKind::CountedTwice);
        }
        self.settled.push((entry.seat, goes_out(entry)));
        (goes_out(entry) && !may_go_out).then_some(FaultKind::DidNotGoOut)
    }

    pub(super) fn score(&self, entry: &Entry<'_>, tiles: Hand, grid: &Grid) -> Score {
        let times = match (goes_out(entry), self.has_deduction) {
            (false, _) => -1,
            (true, true) => 1,
            (true, false) => 2,
        };
        Score::checked(entry, times * hand::value(&tiles, grid), || Reckoning::Ending { tiles, times })
    }

    /// Compares the entry's tiles with those that are not on the board, until they differ once.
    pub(super) fn count_tiles(
        &mut self,
        entry: &Entry<'_>,
        tiles: &[usize],
        grid: &Grid,
    ) -> Option<FaultKind<'static>> {
        let unseen = hand::unseen(grid);
        let differs = !missing(tiles, &unseen).is_empty() || (goes_out(entry) && tiles.len() != unseen.len());
        let is_first = differs && !self.has_wrong_tiles;
        self.has_wrong_tiles |= differs;
        is_first.then(|| FaultKind::FinalTiles { written: tiles.to_vec(), unseen })
    }

    /// Where the ending starts, if nobody went out and yet someone has no deduction.
    pub(super) fn lopsided(&self, players: usize) -> Option<Span> {
        let nobody_went_out = self.settled.iter().all(|&(_, went_out)| !went_out);
        self.start.filter(|_| nobody_went_out && self.settled.len() < players.max(2))
    }
}
