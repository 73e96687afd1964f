//! A pad's result: the game rescored, and what is and is not settled about its board.

use super::setup::Occasion;
use crate::diagnostic::Fix;
use crate::scrabble::replay::{Audit, Move};
use crate::scrabble::{Position, Square, Tile};
use crate::text::Span;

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
}

impl Recount {
    /// The players, turns and board.
    pub fn audit(&self) -> &Audit {
        &self.audit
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

    /// The word of the turn at this index, with only the blanks that are known in lower case.
    pub fn word(&self, turn: usize) -> Option<String> {
        match &self.audit.turns.get(turn)?.what {
            Move::Play { word, .. } => Some(self.audit.spell(&self.placement(turn)?.known_tiles(word))),
            _ => self.audit.word(turn),
        }
    }

    /// The letters of that word that may be blanks, and are not known to be.
    pub fn possible_blanks(&self, turn: usize) -> Vec<String> {
        let (Some(placement), Move::Play { word, laid, .. }) =
            (self.placement(turn), &self.audit.turns[turn].what)
        else {
            return Vec::new();
        };
        let tiles = word.iter().zip(laid.new_tiles()).enumerate();
        let doubtful = tiles.filter(|&(index, (_, is_new))| is_new && placement.doubts_blank(index));
        let mut letters: Vec<String> =
            doubtful.map(|(_, (&tile, _))| self.audit.spell(&[Tile { is_blank: false, ..tile }])).collect();
        letters.sort();
        letters.dedup();
        letters
    }

    /// The board, row by row.
    pub fn board(&self) -> Vec<Vec<Option<Shown>>> {
        let grid = &self.audit.grid;
        let mut rows = vec![vec![None::<Shown>; grid.board.columns]; grid.board.rows];
        for (turn, placement) in self.audit.turns.iter().zip(&self.placements) {
            let (Move::Play { word, laid, .. }, Some(placement)) = (&turn.what, placement) else { continue };
            for ((Square { row, column }, _), tile) in laid.squares().zip(placement.known_tiles(word)) {
                let shown = rows[row][column]
                    .get_or_insert(Shown { letters: grid.tiles.face(tile), is_settled: false });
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

    fn doubts_blank(&self, index: usize) -> bool {
        self.blanks.iter().any(|choice| (choice ^ self.blanks[0]) >> index & 1 == 1)
    }

    fn known_tiles(&self, word: &[Tile]) -> Vec<Tile> {
        let known = |(index, &tile): (usize, &Tile)| Tile {
            is_blank: tile.is_blank && !self.doubts_blank(index),
            ..tile
        };
        word.iter().enumerate().map(known).collect()
    }
}
