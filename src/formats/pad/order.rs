//! Putting a game's entries in the order of play.

use super::ast::{Action, Entry, Game, PadLine};
use super::fault::Fault;
use crate::text::{Fragment, Span};

/// What stands at one place in the order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Item<'g, 'a> {
    Written(&'g Entry<'a>),
    Unreadable(Fragment<'a>),
    /// A turn that was due, and is not there.
    Gap,
    /// A turn that is supposed, and that scored nothing.
    SupposedPass,
    /// A turn that is supposed, and that may have put tiles down.
    SupposedPlay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Slot<'g, 'a> {
    pub(super) side: usize,
    pub(super) item: Item<'g, 'a>,
}

impl<'g, 'a> Slot<'g, 'a> {
    pub(super) fn entry(&self) -> Option<&'g Entry<'a>> {
        if let Item::Written(entry) = self.item { Some(entry) } else { None }
    }

    pub(super) fn is_turn(&self) -> bool {
        self.entry().is_none_or(|entry| entry.action.is_turn())
    }

    fn is_ending(&self) -> bool {
        self.entry().is_some_and(|entry| matches!(entry.action, Action::GoingOut(_) | Action::Deduction(_)))
    }
}

/// A game's entries, from the top and from the left.
#[derive(Clone, Debug)]
pub(super) struct Written<'g, 'a> {
    pub(super) slots: Vec<Slot<'g, 'a>>,
    pub(super) sides: usize,
    /// Whether some row is nobody's, so that the turns cannot be counted.
    has_strangers: bool,
    has_row_a_turn: bool,
}

impl<'g, 'a> Written<'g, 'a> {
    pub(super) fn new(game: &'g Game<'a>, faults: &mut Vec<Fault<'a>>) -> Self {
        let (sides, mut slots, mut above) = (game.sides.len(), Vec::new(), None::<&PadLine<'a>>);
        let (mut has_strangers, mut totals) = (false, vec![0; sides]);
        let mut lines = Vec::from_iter(game.lines.iter().filter(|line| line.row().is_some()));
        for index in 0..lines.len() {
            if let Some(&[one, other]) = lines.get(index..index + 2)
                && [one, other].iter().all(|line| line.row().is_some_and(|row| !row.cells.is_empty()))
                && follow_on(&totals, &[one]).is_none()
                && follow_on(&totals, &[other, one]).is_some()
            {
                faults.push(Fault::SwappedRows([one.text, other.text]));
                lines.swap(index, index + 1);
            }
            let (line, Some(row)) = (lines[index], lines[index].row()) else { continue };
            let adds = |entry: &Entry<'_>| entry.points() != 0 && entry.total.is_some();
            let is_copy = above.replace(line).is_some_and(|above| {
                above.text.as_str() == line.text.as_str()
                    && above.row().is_some_and(|above| {
                        above.cells.first().map(|cell| cell.side) == row.cells.first().map(|cell| cell.side)
                    })
            });
            if is_copy && row.cells.iter().any(|cell| cell.entry.as_ref().is_ok_and(adds) && !cell.is_implied)
            {
                faults.push(Fault::DoubledRow { text: line.text, extent: line.extent });
                continue;
            }
            if let Some(name) = row.stranger {
                faults.push(Fault::UnknownPlayer(name));
                slots.extend((0..sides).map(|side| Slot { side, item: Item::SupposedPlay }));
                has_strangers = true;
            }
            for cell in &row.cells {
                let item = match (&cell.entry, &cell.meant) {
                    (Ok(entry), _) | (_, Some(entry)) => Item::Written(entry),
                    (Err(text), None) => Item::Unreadable(text.0),
                };
                totals[cell.side] = cell.read().map_or(0, |entry| {
                    entry.total.map_or(totals[cell.side] + entry.points(), |total| total.value)
                });
                slots.push(Slot { side: cell.side, item });
            }
        }
        Self { slots, sides, has_strangers, has_row_a_turn: game.has_row_a_turn }
    }

    /// Who may have gone first, the likeliest first.
    pub(super) fn openers(&self, named: Option<usize>) -> Vec<usize> {
        let by_rows = self.slots.iter().find(|slot| slot.is_turn()).filter(|_| self.has_row_a_turn);
        named.or(by_rows.map(|slot| slot.side)).map_or_else(|| (0..self.sides).collect(), |side| vec![side])
    }

    /// The same with `item` put in before the slot at `index`, or at the end.
    pub(super) fn with(&self, index: usize, side: usize, item: Item<'g, 'a>) -> Self {
        let mut written = self.clone();
        written.slots.insert(index, Slot { side, item });
        written
    }

    /// Whose turn may have been left out just before `turn`. In a column it is the column's own.
    pub(super) fn may_lack_turn_before(&self, turn: &Slot<'g, 'a>) -> usize {
        if self.has_row_a_turn { (turn.side + self.sides - 1) % self.sides } else { turn.side }
    }

    /// Where a turn would go that was left out before the slot at `index`, by the same side.
    pub(super) fn gap_before(&self, index: usize) -> usize {
        let others = self.slots[..index].iter().enumerate().rev().filter(|(_, slot)| slot.is_turn());
        let is_turn = self.slots[index].is_turn();
        let since = others.take(self.sides - 1).last().filter(|_| self.has_row_a_turn && is_turn);
        since.map_or(index, |(earlier, _)| earlier)
    }

    /// Whether a missing turn can be told. With no words at all, only the adding is checked.
    pub(super) fn counts_turns(&self) -> bool {
        !self.has_strangers && self.slots.iter().filter_map(Slot::entry).any(|entry| entry.play().is_some())
    }

    /// The order of play, with a gap wherever a side's turn is missing.
    pub(super) fn in_order(&self, first: usize) -> Vec<Slot<'g, 'a>> {
        let slots = if self.has_row_a_turn { self.slots.clone() } else { self.dealt(first) };
        let (mut order, mut due) = (Vec::with_capacity(slots.len()), first);
        for slot in slots {
            if slot.is_turn() {
                let skipped = (slot.side + self.sides - due) % self.sides;
                order.extend(
                    (0..skipped).map(|later| Slot { side: (due + later) % self.sides, item: Item::Gap }),
                );
                due = (slot.side + 1) % self.sides;
            }
            order.push(slot);
        }
        order
    }

    /// A turn from each column in rotation, with any bonus after it. The endings come last of all.
    fn dealt(&self, first: usize) -> Vec<Slot<'g, 'a>> {
        let mut ranked = Vec::with_capacity(self.slots.len());
        for side in 0..self.sides {
            let column: Vec<&Slot<'g, 'a>> = self.slots.iter().filter(|slot| slot.side == side).collect();
            let last_turn = column.iter().rposition(|slot| slot.is_turn());
            let mut round = 0_usize;
            for (index, &slot) in column.iter().enumerate() {
                let is_late =
                    slot.is_ending() || slot.entry().is_some_and(|entry| entry.action == Action::Overtime);
                round = if is_late && Some(index) > last_turn {
                    usize::MAX
                } else {
                    round + usize::from(slot.is_turn())
                };
                ranked.push((round, (side + self.sides - first) % self.sides, *slot));
            }
        }
        ranked.sort_by_key(|&(round, seat, _)| (round, seat));
        ranked.into_iter().map(|(.., slot)| slot).collect()
    }

    /// Each slot whose total is more than its score accounts for, and by how much.
    pub(super) fn jumps(&self) -> Vec<(usize, i64)> {
        let (mut totals, mut jumps) = (vec![Some(0); self.sides], Vec::new());
        for (index, slot) in self.slots.iter().enumerate() {
            let expected = totals[slot.side].zip(slot.entry()).map(|(before, entry)| before + entry.points());
            let written = slot.entry().and_then(|entry| entry.total).map(|total| total.value);
            jumps.extend(
                written
                    .zip(expected)
                    .map(|(written, expected)| (index, written - expected))
                    .filter(|&(_, by)| by > 0),
            );
            totals[slot.side] = written.or(expected);
        }
        jumps
    }
}

/// The totals after some lines, if each entry on them has a total that follows from the one before.
fn follow_on(totals: &[i64], lines: &[&PadLine<'_>]) -> Option<Vec<i64>> {
    let mut cells = lines.iter().filter_map(|line| line.row()).flat_map(|row| &row.cells);
    cells.try_fold(totals.to_vec(), |mut totals, cell| {
        let entry = cell.read().filter(|_| !cell.is_implied)?;
        totals[cell.side] += entry.points();
        (entry.total?.value == totals[cell.side]).then_some(totals)
    })
}

/// How many turns the order of play lacks: its gaps, and one if someone else had the last word
/// than went out.
pub(super) fn turns_lacking(order: &[Slot<'_, '_>]) -> usize {
    let is = |slot: &Slot<'_, '_>, wanted: fn(&Action<'_>) -> bool| {
        slot.entry().is_some_and(|entry| wanted(&entry.action))
    };
    let finisher = order.iter().find(|slot| is(slot, |action| matches!(action, Action::GoingOut(_))));
    let last = order.iter().rfind(|slot| slot.is_turn() && !is(slot, |action| *action == Action::Pass));
    let is_ending_off = finisher.zip(last).is_some_and(|(finisher, last)| finisher.side != last.side);
    order.iter().filter(|slot| slot.item == Item::Gap).count() + usize::from(is_ending_off)
}

/// The text of the first entry from `index` on.
pub(super) fn span_from(slots: &[Slot<'_, '_>], index: usize) -> Span {
    let text = |slot: &Slot<'_, '_>| match slot.item {
        Item::Written(entry) => Some(entry.text.span()),
        Item::Unreadable(text) => Some(text.span()),
        _ => None,
    };
    slots[index..].iter().find_map(text).unwrap_or(Span::at(0))
}
