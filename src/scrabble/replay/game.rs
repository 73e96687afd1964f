//! A whole game, from its entries to its result.

use std::borrow::Borrow;

use super::audit::{Audit, Move, Player, Turn};
use super::ending::{is_deduction, is_gain};
use super::fault::{Fault, FaultKind};
use super::recorded::{Action, RecordedMove};
use super::state::State;
use crate::scrabble::grid::Grid;
use crate::scrabble::lexicon::Lexicon;
use crate::text::Span;

/// Fewer wrong scores than this may be slips, even if they are most of a short game's.
const FEWEST_MISSCORED: usize = 4;
/// With another language's tiles at least one play in this many is misscored. With fewer, a letter
/// that is no tile is only a typo.
const PLAYS_TO_A_FOREIGN_SCORE: usize = 3;

/// A game before its first move.
#[derive(Clone, Debug)]
pub(crate) struct Table<'t> {
    /// Where the game is written.
    pub(crate) span: Span,
    pub(crate) grid: Grid,
    pub(crate) lexicon: Option<&'t Lexicon>,
    /// In the order of play, though any may start. Every entry's seat is one of these.
    pub(crate) players: Vec<Player>,
}

#[derive(Clone, Debug)]
pub(crate) struct Replayed<'a> {
    /// It is certain unless an entry is lost, or there is an error other than a wrong figure.
    pub(crate) audit: Audit,
    pub(crate) faults: Vec<Fault<'a>>,
    /// The entry from which the board is not known.
    pub(crate) board_lost_at: Option<usize>,
}

pub(crate) fn replay<'a>(
    table: &Table<'_>,
    entries: impl Iterator<Item: Borrow<RecordedMove<'a>>> + Clone,
) -> Replayed<'a> {
    let mut state = State::new(table.grid.clone(), table.lexicon, table.players.len());
    let (mut entries, mut has_lost_entry, mut has_gain) = (entries.enumerate(), false, false);
    while let Some((index, entry)) = entries.next() {
        let entry = entry.borrow();
        // What going out is worth depends on whether a deduction follows.
        if is_gain(entry) && !has_gain {
            has_gain = true;
            state.ending.has_deduction |= entries.clone().any(|(_, later)| is_deduction(later.borrow()));
        }
        has_lost_entry |= matches!(entry.action, Action::Lost);
        state.enter(index, entry);
    }

    let is_certain = |state: &State<'_, '_>| {
        !has_lost_entry
            && state.log.faults.iter().all(|fault| !fault.is_error() || fault.wrong_figure().is_some())
    };
    state.finish(is_certain(&state));
    let is_certain = is_certain(&state);
    let State { grid, accounts, turns, log, ending, board_lost_at, .. } = state;
    let mut players = table.players.clone();
    for (player, account) in players.iter_mut().zip(accounts) {
        player.recorded = account.ledger.recorded();
        player.computed = account.ledger.computed();
    }
    let audit =
        Audit { span: table.span, players, turns, grid, is_finished: ending.start.is_some(), is_certain };
    Replayed { audit, faults: log.faults, board_lost_at }
}

impl Replayed<'_> {
    /// How badly the entries fit, for comparing stories. Plays that could not be checked may hide faults.
    pub(crate) fn left_wrong(&self) -> usize {
        let is_unchecked = |turn: &&Turn| matches!(turn.what, Move::Unplaced { .. });
        self.faults.len() + self.audit.turns.iter().filter(is_unchecked).count().div_ceil(4)
    }

    /// If the wrong scores point to another board or other tiles, leaves one fault in place of them all,
    /// and says so. `explained` are faults that count too, though they have been taken out.
    pub(crate) fn blame_equipment(&mut self, explained: &[&Fault<'_>]) -> bool {
        self.blame_equipment_or(None, explained)
    }

    /// The same, given the name of any set of `tiles` that is known to give every score.
    pub(crate) fn blame_equipment_or(
        &mut self,
        tiles: Option<&'static str>,
        explained: &[&Fault<'_>],
    ) -> bool {
        let all = self.faults.iter().chain(explained.iter().copied());
        let misscored = all.filter(|fault| fault.misscored_play().is_some());
        let Some(&Fault { entry, seat, span, .. }) = misscored.clone().min_by_key(|fault| fault.span) else {
            return false;
        };
        let plays = self.audit.turns.iter().filter(|turn| matches!(turn.what, Move::Play { .. })).count();
        let misscored = misscored.count();
        let is_foreign = |fault: &&Fault<'_>| matches!(fault.kind, FaultKind::NoSuchTile(letter) if letter.as_str().contains(char::is_alphabetic));
        let blame = match self.faults.iter().find(is_foreign) {
            Some(letter) if misscored * PLAYS_TO_A_FOREIGN_SCORE >= plays => letter.clone(),
            _ if tiles.is_some() || (misscored >= FEWEST_MISSCORED && misscored * 2 > plays) => {
                Fault { entry, seat, span, kind: FaultKind::OtherEquipment { misscored, plays, tiles } }
            }
            _ => return false,
        };
        self.faults.retain(|fault| !fault.depends_on_tiles());
        self.faults.push(blame);
        self.distrust_scores();
        true
    }

    /// Gives up the result, and the totals that it would have corrected.
    pub(crate) fn distrust_scores(&mut self) {
        self.audit.is_certain = false;
        for fault in &mut self.faults {
            if let FaultKind::WrongFigure(figure) = &mut fault.kind {
                figure.totals.clear();
            }
        }
    }
}
