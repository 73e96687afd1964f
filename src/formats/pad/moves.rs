//! A pad's entries as the replay takes them.

use super::ast::{Action, Entry};
use super::attempt::Attempt;
use super::clues::Speller;
use super::order::{Item, Slot};
use crate::scrabble::replay::{self, Action as Move, Play};
use crate::scrabble::{Direction, Position, Square};
use crate::text::Fragment;

/// One entry for each slot of the order of play.
pub(super) fn of<'a>(attempt: &Attempt<'_, 'a>, speller: Speller<'_>) -> Vec<replay::RecordedMove<'a>> {
    let text = |slot: &Slot<'_, 'a>| match slot.item {
        Item::Written(entry) => Some(entry.text),
        Item::Unreadable(text) => Some(text),
        Item::Gap | Item::SupposedPass | Item::SupposedPlay => None,
    };
    let mut nearest = attempt.order.iter().find_map(text).unwrap_or_default();
    let entry = |slot| {
        nearest = text(slot).unwrap_or(nearest);
        as_written(slot, nearest.split_at(0).0, speller)
    };
    let mut moves: Vec<_> = attempt.order.iter().map(entry).collect();
    for ((placed, clue), &slot) in
        attempt.rebuilt.plays.iter().zip(&attempt.clues.plays).zip(&attempt.clues.slots)
    {
        if let Some(play) = attempt.order[slot].entry().and_then(Entry::play) {
            let meant = Some(placed.word(clue));
            moves[slot].action =
                Move::Play(Play { meant, ..Play::new(play.at, placed.positions[0], play.word) });
        }
    }
    moves
}

/// A play has no place until it is rebuilt. What is not written has no figures, so the next total is believed,
/// and its text is `nothing`, at the nearest place on the sheet.
fn as_written<'a>(
    slot: &Slot<'_, 'a>,
    nothing: Fragment<'a>,
    speller: Speller<'_>,
) -> replay::RecordedMove<'a> {
    match slot.item {
        Item::Written(entry) => replay::RecordedMove {
            rack: entry.rack,
            what: if entry.what.is_empty() { entry.text.span() } else { entry.what.span() },
            score: entry.score,
            total: entry.total,
            ..replay::RecordedMove::new(entry.text, slot.side, action(entry, speller))
        },
        Item::Unreadable(_) | Item::SupposedPlay => {
            replay::RecordedMove::new(nothing, slot.side, Move::Unlocated(nothing))
        }
        Item::Gap | Item::SupposedPass => replay::RecordedMove::new(nothing, slot.side, Move::Pass),
    }
}

fn action<'a>(entry: &Entry<'a>, speller: Speller<'_>) -> Move<'a> {
    let scores_nothing = entry.score.is_some_and(|score| score.value == 0);
    match entry.action {
        Action::Play(play) if scores_nothing => Move::ChallengedOff(play.word),
        // The replay names the letter that is no tile, before it looks at the place.
        Action::Play(play) if speller.spell(play.word).is_none() => {
            let anywhere = Position::new(Square { row: 0, column: 0 }, Direction::Across);
            Move::Play(Play::new(play.at, anywhere, play.word))
        }
        Action::Play(play) => Move::Unlocated(play.word),
        Action::Unworded if scores_nothing => Move::Pass,
        Action::Unworded => Move::Unlocated(entry.what),
        Action::Pass => Move::Pass,
        Action::Exchange(tiles) => Move::Exchange(tiles.unwrap_or_default()),
        Action::Challenge => Move::Challenge,
        Action::Withdrawal => Move::Withdrawal,
        Action::GoingOut(tiles) => Move::GoingOut(tiles),
        Action::Deduction(tiles) => Move::Deduction(tiles),
        Action::Overtime => Move::Overtime,
    }
}
