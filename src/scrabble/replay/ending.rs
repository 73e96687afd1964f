//! The end of a game: going out, and tiles left on racks.
//!
//! An ending is sound in four ways. The player who went out gains what the others lose; or gains
//! twice their tiles, and they lose nothing; or gains nothing, and they lose their tiles; or nobody
//! went out, and everyone loses their own.

use super::account::Score;
use super::fault::{Fault, FaultKind, Imbalance, Reckoning};
use super::recorded::{Action, RecordedMove};
use crate::scrabble::grid::Grid;
use crate::scrabble::hand::{self, Hand, missing};
use crate::text::Span;

#[derive(Default)]
pub(super) struct Ending {
    /// Whether the record follows the convention in which the others lose what the player gains.
    pub(super) has_deduction: bool,
    /// The first entry of the ending.
    pub(super) start: Option<Span>,
    gains: Vec<Adjustment>,
    deductions: Vec<Adjustment>,
    has_wrong_tiles: bool,
    has_late_turn: bool,
}

/// One gain or deduction.
struct Adjustment {
    /// An index into the entries.
    entry: usize,
    seat: usize,
    /// Its tiles if they are written, or else its figure.
    span: Span,
    tiles: Option<Hand>,
    /// The size of the written figure.
    written: Option<i64>,
}

/// Whether it is a gain. A bare 0 is neither a gain nor a loss, and may be anyone's.
pub(super) fn is_gain(entry: &RecordedMove<'_>) -> bool {
    matches!(entry.action, Action::GoingOut(_)) && !is_nil(entry)
}

pub(super) fn is_deduction(entry: &RecordedMove<'_>) -> bool {
    matches!(entry.action, Action::Deduction(_)) && !is_nil(entry)
}

fn is_nil(entry: &RecordedMove<'_>) -> bool {
    matches!(entry.action, Action::GoingOut(None) | Action::Deduction(None))
        && entry.score.is_some_and(|score| score.value == 0)
}

impl Ending {
    /// The fault of a turn that is the first to come after the ending.
    pub(super) fn late_turn(&mut self) -> Option<FaultKind<'static>> {
        let ending = self.start.filter(|_| !self.has_late_turn)?;
        self.has_late_turn = true;
        Some(FaultKind::AfterGame { ending })
    }

    /// Checks that the entry is the player's to make. A gain may be written for each opponent.
    pub(super) fn admit(
        &mut self,
        entry: &RecordedMove<'_>,
        players: usize,
        may_go_out: bool,
    ) -> Option<FaultKind<'static>> {
        self.start.get_or_insert(entry.what);
        self.has_deduction |= is_deduction(entry);
        let finisher = self.gains.first().map(|gain| gain.seat);
        let is_repeat = self.has_deducted(entry.seat)
            || finisher.is_some_and(|finisher| match is_gain(entry) {
                true => finisher != entry.seat || self.gains.len() + 1 >= players,
                false => finisher == entry.seat,
            });
        if is_repeat {
            return Some(FaultKind::CountedTwice);
        }
        (is_gain(entry) && !may_go_out).then_some(FaultKind::DidNotGoOut)
    }

    /// The index of the first gain or deduction.
    pub(super) fn first_entry(&self) -> Option<usize> {
        self.gains.iter().chain(&self.deductions).map(|each| each.entry).min()
    }

    fn has_deducted(&self, seat: usize) -> bool {
        self.deductions.iter().any(|deduction| deduction.seat == seat)
    }

    /// Keeps an admitted entry for [`balance`](Self::balance), with its tiles and their text if it names any.
    pub(super) fn record(&mut self, index: usize, entry: &RecordedMove<'_>, tiles: Option<(Hand, Span)>) {
        let figure = entry.score.map_or(entry.what, |score| score.span);
        let (tiles, span) = tiles.map_or((None, figure), |(tiles, span)| (Some(tiles), span));
        let written = entry.score.map(|score| score.value.abs());
        let list = if is_gain(entry) { &mut self.gains } else { &mut self.deductions };
        list.push(Adjustment { entry: index, seat: entry.seat, span, tiles, written });
    }

    pub(super) fn score(&self, entry: &RecordedMove<'_>, tiles: Hand, grid: &Grid) -> Score {
        let times = match (is_gain(entry), self.has_deduction) {
            (false, _) => -1,
            (true, true) => 1,
            (true, false) => 2,
        };
        Score::checked(entry, times * hand::value(&tiles, grid), || Reckoning::Ending { tiles, times })
    }

    /// Checks that an entry's tiles are among those not on the board, until they once are not.
    pub(super) fn count_tiles(&mut self, tiles: &[usize], grid: &Grid) -> Option<FaultKind<'static>> {
        let unseen = hand::unseen(grid);
        let is_first = !self.has_wrong_tiles && !missing(tiles, &unseen).is_empty();
        self.has_wrong_tiles |= is_first;
        is_first.then(|| FaultKind::FinalTiles { written: tiles.to_vec(), unseen })
    }

    /// The fault of gains that leave out some of the tiles that are not on the board.
    pub(super) fn tiles_left_out(&mut self, grid: &Grid) -> Option<Fault<'static>> {
        let (first, written, unseen) = (self.gains.first()?, tiles(&self.gains)?, hand::unseen(grid));
        let is_first = !self.has_wrong_tiles && !is_same(&written, &unseen);
        self.has_wrong_tiles |= is_first;
        is_first.then(|| first.fault(FaultKind::FinalTiles { written, unseen }))
    }

    /// The one fault of an ending that is sound in none of the four ways. `may_go_out` says whether
    /// a player can have played their last tile.
    pub(super) fn balance(
        &self,
        players: usize,
        grid: &Grid,
        may_go_out: impl Fn(usize) -> bool,
    ) -> Option<Fault<'static>> {
        let deduction = self.deductions.first().filter(|_| self.has_deduction)?;
        let mut spared: Vec<usize> = (0..players.max(2)).filter(|&seat| !self.has_deducted(seat)).collect();
        let Some(gain) = self.gains.first() else {
            let is_sound = spared.is_empty() || matches!(spared[..], [only] if may_go_out(only));
            let fault = Fault { span: self.start?, ..deduction.fault(FaultKind::OneDeduction) };
            return (!is_sound).then_some(fault);
        };
        spared.retain(|&seat| seat != gain.seat);
        let (gained, lost) = (worth(&self.gains, grid)?, worth(&self.deductions, grid)?);
        let written = |list: &[Adjustment]| list.iter().map(|each| each.written).sum::<Option<i64>>();
        let deductions = self.deductions.iter().map(|deduction| deduction.span).collect();
        let imbalance = Box::new(Imbalance { gained, lost, deductions, spared });
        if gained != lost {
            // If the written figures agree, one of them has been reported as wrong for its tiles.
            let figures_agree =
                written(&self.gains).is_some_and(|sum| written(&self.deductions) == Some(sum));
            return (!figures_agree).then(|| gain.fault(FaultKind::Unbalanced(imbalance)));
        }
        // The scores are sound, but the tiles may still be in doubt. A blank needs no deduction.
        let has_blank = tiles(&self.gains).is_some_and(|tiles| tiles.contains(&grid.blank_pile()));
        let letters =
            |list| Some(missing(&tiles(list)?, &vec![grid.blank_pile(); grid.tiles.blanks().into()]));
        let kind = match letters(&self.gains).zip(letters(&self.deductions)) {
            _ if self.has_wrong_tiles => return None,
            Some((gained, lost)) if !is_same(&gained, &lost) => {
                FaultKind::OtherTilesDeducted { gained, lost }
            }
            _ if !imbalance.spared.is_empty() && !has_blank => FaultKind::NoDeduction(imbalance.spared),
            _ => return None,
        };
        Some(gain.fault(kind))
    }
}

impl Adjustment {
    fn fault(&self, kind: FaultKind<'static>) -> Fault<'static> {
        Fault { entry: self.entry, seat: self.seat, span: self.span, kind }
    }
}

/// All their tiles, if each names some.
fn tiles(adjustments: &[Adjustment]) -> Option<Hand> {
    let hands: Option<Vec<&[usize]>> = adjustments.iter().map(|each| each.tiles.as_deref()).collect();
    Some(hands?.concat())
}

/// What they come to. A figure is believed where no tiles are named.
fn worth(adjustments: &[Adjustment], grid: &Grid) -> Option<i64> {
    let worth =
        |each: &Adjustment| each.tiles.as_ref().map(|tiles| hand::value(tiles, grid)).or(each.written);
    adjustments.iter().map(worth).sum()
}

fn is_same(one: &[usize], other: &[usize]) -> bool {
    hand::tally(one) == hand::tally(other)
}
