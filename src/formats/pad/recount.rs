//! A pad's result: the game rescored, and what is and is not settled about its board.

use super::setup::Occasion;
use crate::diagnostic::Fix;
use crate::scrabble::grid::Letter;
use crate::scrabble::replay::{Audit, Move};
use crate::scrabble::{Laid, Position, Square, Tile, hand};
use crate::text::{Fragment, Span};

/// A game from a pad, recounted.
///
/// Its [`audit`](Self::audit) is a replay on one of the boards that fit best. The rest of its methods
/// say how much of that is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recount {
    pub(super) audit: Audit,
    /// One for each turn.
    pub(super) placements: Vec<Option<Placement>>,
    pub(super) occasion: Occasion,
    pub(super) read_as: String,
    pub(super) is_layout_worked_out: bool,
}

/// Where a play may have gone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placement {
    pub(super) positions: Vec<Position>,
    pub(super) scores: Vec<i64>,
    /// Each choice of unmarked blanks, with a bit for each letter of the word.
    pub(super) blanks: Vec<u32>,
    pub(super) at: Span,
    /// Whether a position at `at` would run into the word.
    pub(super) needs_space: bool,
}

/// A tile, as far as it is known.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shown {
    /// Its letters, in lower case if it is known to be a blank.
    pub letters: String,
    /// Whether it is known to be on this square.
    pub is_settled: bool,
    /// Whether it is taken for a blank only because that gives the written score.
    pub is_supposed_blank: bool,
}

impl Recount {
    /// The players, turns and board.
    pub fn audit(&self) -> &Audit {
        &self.audit
    }

    /// How the sheet was read, in words: the layout, and what its figures are.
    pub fn read_as(&self) -> &str {
        &self.read_as
    }

    /// Whether that was worked out from the figures, and not given by the sheet's keys and bars.
    pub fn is_layout_worked_out(&self) -> bool {
        self.is_layout_worked_out
    }

    /// Whether the true totals are known. They are not if equally good boards score differently.
    pub fn has_totals(&self) -> bool {
        self.audit.is_certain
    }

    /// Where the turn at this index may have gone. `None` unless it is a play that was rebuilt.
    pub fn placement(&self, turn: usize) -> Option<&Placement> {
        self.placements.get(turn)?.as_ref()
    }

    /// Whether every play is on the board, settled or not.
    pub fn has_whole_board(&self) -> bool {
        let turns = &self.audit.turns;
        let is_withdrawn =
            |index: usize| turns.get(index + 1).is_some_and(|next| next.what == Move::Withdrawal);
        (0..turns.len()).all(|index| !matches!(turns[index].what, Move::Unlocated(_)) || is_withdrawn(index))
    }

    /// The word of the turn at this index, in lower case where all the best boards have a blank.
    pub fn word(&self, turn: usize) -> Option<String> {
        match &self.audit.turns.get(turn)?.what {
            Move::Play { word, .. } => Some(self.audit.spell(&self.known_tiles(turn, word))),
            _ => self.audit.word(turn),
        }
    }

    /// The letters of that word that may be blanks, and are not known to be.
    pub fn possible_blanks(&self, turn: usize) -> Vec<String> {
        let mut letters = self.new_letters(turn, |index| self.doubts_blank(turn, index));
        letters.sort();
        letters.dedup();
        letters
    }

    /// The letters of that word that are taken for blanks only because that gives the written score.
    /// A miscount would explain it too.
    pub fn supposed_blanks(&self, turn: usize) -> Vec<String> {
        self.new_letters(turn, |index| self.supposes_blank(turn, index))
    }

    /// What the play at this index would score as it is written, if every board supposes a blank in it.
    pub fn score_without_blanks(&self, turn: usize) -> Option<i64> {
        let (placement, (laid, word)) = (self.placement(turn)?, self.play(turn)?);
        let fresh: u32 = laid.new_tiles().enumerate().map(|(index, is_new)| u32::from(is_new) << index).sum();
        let is_supposed = |index: usize| {
            (fresh & placement.blanks[0]) >> index & 1 == 1 && !self.has_run_out_of(word[index])
        };
        if placement.blanks.iter().any(|choice| choice & fresh == 0) || !(0..word.len()).any(is_supposed) {
            return None;
        }
        let mut grid = self.audit.grid.clone();
        (turn..self.audit.turns.len())
            .filter_map(|later| self.play(later))
            .for_each(|(laid, _)| grid.lift(laid));
        let letter = |(index, &tile): (usize, &Tile)| {
            Letter::Tile(Tile { is_blank: tile.is_blank && !is_supposed(index), ..tile })
        };
        let laid = grid.lay(laid.position, &word.iter().enumerate().map(letter).collect::<Vec<_>>()).ok()?;
        Some(grid.score(laid))
    }

    fn play(&self, turn: usize) -> Option<(Laid, &[Tile])> {
        match &self.audit.turns.get(turn)?.what {
            Move::Play { laid, word, is_withdrawn: false } => Some((*laid, word)),
            _ => None,
        }
    }

    /// The letter of each tile that the play put down, if its index in the word `is_wanted`.
    fn new_letters(&self, turn: usize, is_wanted: impl Fn(usize) -> bool) -> Vec<String> {
        let Some((laid, word)) = self.play(turn) else { return Vec::new() };
        let tiles = word.iter().zip(laid.new_tiles()).enumerate();
        let wanted = tiles.filter(|&(index, (_, is_new))| is_new && is_wanted(index));
        wanted.map(|(_, (&tile, _))| self.audit.spell(&[Tile { is_blank: false, ..tile }])).collect()
    }

    /// Whether the best boards differ on whether this tile of the word is a blank.
    fn doubts_blank(&self, turn: usize, index: usize) -> bool {
        let choices = self.placement(turn).map_or(&[][..], |placement| &placement.blanks);
        choices.iter().any(|choice| (choice ^ choices[0]) >> index & 1 == 1)
    }

    /// Whether they all take it for a blank, though it is not marked and the count of tiles does not prove it.
    fn supposes_blank(&self, turn: usize, index: usize) -> bool {
        self.placement(turn).zip(self.play(turn)).is_some_and(|(placement, (_, word))| {
            placement.blanks.iter().all(|choice| choice >> index & 1 == 1)
                && !self.has_run_out_of(word[index])
        })
    }

    /// Whether every real tile of this letter is on the board, or among those written as left at the end.
    fn has_run_out_of(&self, tile: Tile) -> bool {
        let (grid, pile) = (&self.audit.grid, usize::from(tile.kind));
        let left = |gained: bool| {
            let hands = self.audit.turns.iter().filter_map(|turn| match (&turn.what, gained) {
                (Move::GoingOut(tiles), true) | (Move::Deduction(tiles), false) => {
                    hand::read(Fragment::new(tiles), grid).ok()
                }
                _ => None,
            });
            hands.flatten().filter(|&other| other == pile).count()
        };
        let (stock, on_board) = grid.pile_size(pile);
        on_board + left(true).max(left(false)) >= stock
    }

    fn known_tiles(&self, turn: usize, word: &[Tile]) -> Vec<Tile> {
        let known = |(index, &tile): (usize, &Tile)| Tile {
            is_blank: tile.is_blank && !self.doubts_blank(turn, index),
            ..tile
        };
        word.iter().enumerate().map(known).collect()
    }

    /// The board, row by row.
    pub fn board(&self) -> Vec<Vec<Option<Shown>>> {
        let grid = &self.audit.grid;
        let mut rows = vec![vec![None::<Shown>; grid.board.columns]; grid.board.rows];
        for turn in 0..self.audit.turns.len() {
            let (Some((laid, word)), Some(placement)) = (self.play(turn), self.placement(turn)) else {
                continue;
            };
            let tiles = laid.squares().zip(self.known_tiles(turn, word)).enumerate();
            for (index, ((Square { row, column }, _), tile)) in tiles {
                let is_supposed_blank = self.supposes_blank(turn, index);
                let shown = rows[row][column].get_or_insert_with(|| Shown {
                    letters: grid.tiles.face(Tile { is_blank: tile.is_blank && !is_supposed_blank, ..tile }),
                    is_settled: false,
                    is_supposed_blank,
                });
                shown.is_settled |= placement.position().is_some();
            }
        }
        rows
    }

    /// The `date`, as written.
    pub fn date(&self) -> Option<&str> {
        self.occasion.date.as_deref()
    }

    /// The `event`.
    pub fn event(&self) -> Option<&str> {
        self.occasion.event.as_deref()
    }

    /// The `venue`.
    pub fn venue(&self) -> Option<&str> {
        self.occasion.venue.as_deref()
    }
}

impl Placement {
    /// The position, if it is settled.
    pub fn position(&self) -> Option<Position> {
        if let [only] = self.positions[..] { Some(only) } else { None }
    }

    /// Every position that is still possible. The first is the one in the audit.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// Every score that the play may truly have. The first is the one in the audit.
    pub fn scores(&self) -> &[i64] {
        &self.scores
    }

    /// Where the sheet has the position, or the empty place where one would go.
    pub fn position_span(&self) -> Span {
        self.at
    }

    /// The edit that writes `position` into the sheet.
    ///
    /// ```
    /// use scoresheet::pad;
    ///
    /// let (sheet, _) = pad::parse("players: Ann, Bob\nQUIZ 44 44 |\n");
    /// let (games, _) = pad::evaluate(&sheet, &Default::default());
    ///
    /// let quiz = games[0].placement(0).unwrap();
    /// assert_eq!((quiz.position(), quiz.positions().len()), (None, 4));
    /// assert_eq!(quiz.settle("8G".parse().unwrap()).edits[0].text, "8G ");
    /// ```
    pub fn settle(&self, position: Position) -> Fix {
        Fix::likely(self.at, format!("{position}{}", if self.needs_space { " " } else { "" }))
    }

    /// Whether it is open which of the word's tiles are blanks.
    pub fn has_open_blanks(&self) -> bool {
        self.blanks.len() > 1
    }
}
