//! What a game's entries tell the rebuilder.

use super::ast::{Action, Entry, Game};
use super::order::{Item, Slot};
use crate::scrabble::grid::Letter;
use crate::scrabble::hand::Hand;
use crate::scrabble::rebuild::{Clue, Ending};
use crate::scrabble::replay::is_known_rack;
use crate::scrabble::{Grid, Tile, hand};
use crate::text::{Fragment, Span};

/// The plays that stayed on the board, as far as the first whose word is not known.
#[derive(Clone, Debug, Default)]
pub(super) struct Clues {
    pub(super) plays: Vec<Clue>,
    /// The place of each in the order of play.
    pub(super) slots: Vec<usize>,
    pub(super) ending: Ending,
}

/// Reads words as this sheet's writer means them.
#[derive(Clone, Copy)]
pub(super) struct Speller<'g> {
    grid: &'g Grid,
    /// One who marks any blank is taken to mark them all.
    marks_blanks: bool,
    /// A word that scores 0 and yet stayed on the board. Any other was challenged off.
    pub(super) scoreless_play: Option<Span>,
}

impl<'g> Speller<'g> {
    pub(super) fn new(grid: &'g Grid, game: &Game<'_>) -> Self {
        let marks = |word: Fragment<'_>| uses_case(word) && word.as_str().contains(char::is_lowercase);
        let stayed = game.entries().filter(|entry| entry.score.is_none_or(|score| score.value != 0));
        Self {
            grid,
            marks_blanks: stayed.filter_map(Entry::play).any(|play| marks(play.word)),
            scoreless_play: None,
        }
    }

    /// Whether the entry scores 0, and is short enough to be all blanks.
    pub(super) fn may_score_nothing(&self, entry: &Entry<'_>) -> bool {
        let word = entry.play().filter(|play| !play.is_starred).and_then(|play| self.spell(play.word));
        entry.score.is_some_and(|score| score.value == 0)
            && word.is_some_and(|(letters, _)| letters.len() <= self.grid.tiles.blanks().into())
    }

    /// A word's letters, and a bit for each that may be an unmarked blank. `None` if one is no tile.
    pub(super) fn spell(&self, word: Fragment<'_>) -> Option<(Vec<Letter>, u32)> {
        let (mut letters, mut lower_case, mut in_parentheses) = (Vec::new(), 0, false);
        let is_marked = uses_case(word);
        for (tile, text) in self.grid.tiles.split(word) {
            match (tile, text.as_str()) {
                (Some(tile), _) => {
                    lower_case |= u32::from(tile.is_blank).unbounded_shl(letters.len() as u32);
                    letters.push(Letter::Tile(Tile {
                        is_blank: in_parentheses || (is_marked && tile.is_blank),
                        ..tile
                    }));
                }
                (None, ".") => letters.push(Letter::Through(None)),
                (None, parenthesis @ ("(" | ")")) => in_parentheses = parenthesis == "(",
                // A star inside a word marks a blank, which the score shows too.
                (None, "*") => {}
                (None, bracketed) => {
                    let inside = bracketed.strip_prefix('[')?.strip_suffix(']')?;
                    for (tile, _) in self.grid.tiles.split(Fragment::new(inside)) {
                        letters.push(Letter::Tile(Tile { is_blank: true, ..tile? }));
                    }
                }
            }
        }
        // A word as short as `Qi` may have no capital left to show that it marks a blank.
        let unmarked = match self.marks_blanks {
            true if !is_marked && lower_case.count_ones() <= 2 => lower_case,
            true => 0,
            false => u32::MAX,
        };
        Some((letters, unmarked))
    }

    pub(super) fn clues(&self, order: &[Slot<'_, '_>]) -> Clues {
        let mut clues = Clues { ending: self.ending(order), ..Clues::default() };
        for (index, slot) in
            order.iter().enumerate().filter(|&(index, _)| leaves_tiles(order, index, self.scoreless_play))
        {
            let Some(clue) = slot.entry().and_then(|entry| self.clue(slot.side, entry)) else {
                clues.ending.finisher = None;
                break;
            };
            clues.plays.push(clue);
            clues.slots.push(index);
        }
        clues
    }

    fn clue(&self, player: usize, entry: &Entry<'_>) -> Option<Clue> {
        let play = entry.play()?;
        let (word, unmarked) = self.spell(play.word)?;
        let rack = entry.rack.filter(|rack| is_known_rack(rack.as_str()));
        let rack = rack.and_then(|rack| hand::read(rack, self.grid).ok()).unwrap_or_default();
        Some(Clue {
            player,
            word,
            unmarked,
            score: entry.score.map(|score| score.value),
            position: play.position,
            rack,
        })
    }

    fn ending(&self, order: &[Slot<'_, '_>]) -> Ending {
        let read = |tiles: Option<Fragment<'_>>| hand::read(tiles?, self.grid).ok();
        let (mut gained, mut lost, mut finisher) = (Vec::new(), Vec::new(), None);
        for slot in order {
            match slot.entry().map(|entry| entry.action) {
                Some(Action::GoingOut(tiles)) => {
                    gained.push(read(tiles));
                    finisher = Some(slot.side);
                }
                Some(Action::Deduction(tiles)) => lost.push(read(tiles)),
                _ => {}
            }
        }
        let all = |hands: Vec<Option<Hand>>| {
            Some(hands.into_iter().collect::<Option<Vec<Hand>>>()?.concat()).filter(|tiles| !tiles.is_empty())
        };
        match all(gained).or(all(lost)) {
            Some(unplayed) => Ending { unplayed, finisher },
            None => Ending::default(),
        }
    }
}

impl Clues {
    /// The same, without the play at `index` and those after it.
    pub(super) fn before(&self, index: usize) -> Self {
        let ending = Ending { finisher: None, ..self.ending.clone() };
        Self { plays: self.plays[..index].to_vec(), slots: self.slots[..index].to_vec(), ending }
    }
}

/// Lower case marks a blank only in a word that has capitals past its first letter, and is not nearly all in
/// lower case, as `meteoriC` is.
fn uses_case(word: Fragment<'_>) -> bool {
    let letters = || word.as_str().chars().filter(|c| c.is_alphabetic());
    let small = letters().filter(|c| c.is_lowercase()).count();
    letters().skip(1).any(char::is_uppercase) && (small <= 2 || small * 2 <= letters().count())
}

/// Whether the slot at `index` puts tiles on the board for good, or may do.
fn leaves_tiles(order: &[Slot<'_, '_>], index: usize, scoreless_play: Option<Span>) -> bool {
    let next = order.get(index + 1).and_then(Slot::entry);
    match order[index].item {
        _ if next.is_some_and(|next| next.action == Action::Withdrawal) => false,
        Item::Written(entry) => {
            matches!(entry.action, Action::Play(_) | Action::Unworded)
                && entry
                    .score
                    .is_none_or(|score| score.value != 0 || scoreless_play == Some(entry.text.span()))
        }
        Item::Unreadable(_) | Item::SupposedPlay => true,
        Item::Gap | Item::SupposedPass => false,
    }
}
