//! The tiles on a board during a game: laying a play, the words it makes, and its score.

use super::board::{Board, Premium};
use super::position::{Direction, Position, Square};
use super::sum;
use super::tiles::{Tile, TileSet};

pub(crate) const RACK: usize = 7;
pub(crate) const BINGO: i64 = 50;

/// One square's worth of a written word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Letter {
    /// A new tile, unless the square holds this letter already.
    Tile(Tile),
    /// A tile that is said to be on the board, named or not.
    Through(Option<Tile>),
}

/// Why a play cannot be laid. An index counts letters of the word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    NoSuchSquare,
    OffBoard(usize),
    Occupied(usize),
    Vacant(usize),
    /// A tile touches an end of the word.
    Adjoining(Square),
    OffStart,
    Unconnected,
    OneLetter,
    /// No new tile, or more than a rack holds.
    TileCount(usize),
}

/// A play that is on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Laid {
    pub(crate) position: Position,
    pub(crate) length: usize,
    /// A bit for each square of the word, set under a new tile.
    fresh: u32,
}

impl Laid {
    /// Where the main word starts.
    pub fn position(self) -> Position {
        self.position
    }

    /// For each tile of the main word, whether the play put it down.
    pub fn new_tiles(self) -> impl Iterator<Item = bool> {
        self.squares().map(|(_, is_new)| is_new)
    }

    /// Each square of the word, and whether its tile is new.
    pub(crate) fn squares(self) -> impl Iterator<Item = (Square, bool)> + Clone {
        let squares = self.position.square().onward(self.position.direction).take(self.length);
        squares.enumerate().map(move |(index, square)| (square, self.fresh >> index & 1 == 1))
    }

    pub(crate) fn new_squares(self) -> impl Iterator<Item = Square> + Clone {
        self.squares().filter_map(|(square, is_new)| is_new.then_some(square))
    }

    /// Whether it used all seven tiles.
    pub fn is_bingo(self) -> bool {
        self.fresh.count_ones() as usize == RACK
    }
}

/// A board with tiles on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub(crate) board: Board,
    pub(crate) tiles: TileSet,
    cells: Vec<Option<Tile>>,
    /// How many tiles of each kind are on the board; blanks come last.
    used: Vec<usize>,
    pub(crate) tile_count: usize,
}

impl Grid {
    pub(crate) fn new(board: Board, tiles: TileSet) -> Self {
        Self {
            cells: vec![None; board.rows * board.columns],
            used: vec![0; tiles.kinds().len() + 1],
            tile_count: 0,
            board,
            tiles,
        }
    }

    /// The squares.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The set that the tiles are from.
    pub fn tile_set(&self) -> &TileSet {
        &self.tiles
    }

    /// Each row from the top, with the letters on each square from the left. A blank's are in lower case.
    pub fn rows(&self) -> impl Iterator<Item = Vec<Option<String>>> {
        let face = |cell: &Option<Tile>| cell.map(|tile| self.tiles.face(tile));
        self.cells.chunks(self.board.columns).map(move |row| row.iter().map(face).collect())
    }

    #[inline]
    pub(crate) fn get(&self, square: Square) -> Option<Tile> {
        self.board.contains(square).then(|| self.cells[square.row * self.board.columns + square.column])?
    }

    /// Where `tile` is counted: with its kind, or with the blanks.
    pub(crate) fn pile(&self, tile: Tile) -> usize {
        if tile.is_blank { self.blank_pile() } else { tile.kind.into() }
    }

    /// The blanks' pile, which comes after those of the letters.
    pub(crate) fn blank_pile(&self) -> usize {
        self.used.len() - 1
    }

    /// The pile of each of a play's new tiles.
    pub(crate) fn piles_under(&self, laid: Laid) -> Vec<usize> {
        let mut piles = Vec::with_capacity(RACK);
        piles.extend(laid.new_squares().filter_map(|square| self.get(square)).map(|tile| self.pile(tile)));
        piles
    }

    /// How many of a pile the set has, and how many of those are on the board.
    #[inline]
    pub(crate) fn pile_size(&self, pile: usize) -> (usize, usize) {
        (self.tiles.kinds().get(pile).map_or(self.tiles.blanks(), |kind| kind.count).into(), self.used[pile])
    }

    pub(crate) fn piles(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.used.len()).map(|pile| self.pile_size(pile))
    }

    /// Checks a word of this length against the edges of the board.
    pub(crate) fn room_for(&self, position: Position, length: usize) -> Result<(), Obstacle> {
        let room = self.board.run(position).ok_or(Obstacle::NoSuchSquare)?.len();
        if length > room { Err(Obstacle::OffBoard(room)) } else { Ok(()) }
    }

    /// Puts a play's new tiles on the board, if the rules allow it.
    pub(crate) fn lay(&mut self, position: Position, word: &[Letter]) -> Result<Laid, Obstacle> {
        self.room_for(position, word.len())?;
        let (first, along) = (position.square(), position.direction);
        let mut laid = Laid { position, length: word.len(), fresh: 0 };
        for (index, (square, &letter)) in first.onward(along).zip(word).enumerate() {
            match (letter, self.get(square)) {
                (Letter::Tile(_), None) => laid.fresh |= 1 << index,
                (Letter::Through(_), None) => return Err(Obstacle::Vacant(index)),
                (Letter::Tile(tile) | Letter::Through(Some(tile)), Some(there))
                    if tile.kind != there.kind =>
                {
                    return Err(Obstacle::Occupied(index));
                }
                (_, Some(_)) => {}
            }
        }
        let ends = [first.step(along, -1), first.step(along, word.len() as isize)];
        if let Some(square) = ends.into_iter().find(|&square| self.get(square).is_some()) {
            return Err(Obstacle::Adjoining(square));
        }
        let new = laid.fresh.count_ones() as usize;
        let is_flanked =
            |square: Square| [-1, 1].iter().any(|&by| self.get(square.step(along.other(), by)).is_some());
        if self.tile_count == 0 && !laid.new_squares().any(|square| square == self.board.start) {
            return Err(Obstacle::OffStart);
        } else if self.tile_count == 0 && new == 1 {
            return Err(Obstacle::OneLetter);
        } else if self.tile_count > 0 && new == word.len() && !laid.new_squares().any(is_flanked) {
            return Err(Obstacle::Unconnected);
        } else if !(1..=RACK).contains(&new) {
            return Err(Obstacle::TileCount(new));
        }
        for ((square, is_new), &letter) in laid.squares().zip(word) {
            if let (true, Letter::Tile(tile)) = (is_new, letter) {
                let pile = self.pile(tile);
                self.cells[square.row * self.board.columns + square.column] = Some(tile);
                self.used[pile] += 1;
            }
        }
        self.tile_count += new;
        Ok(laid)
    }

    /// Takes the last play's tiles off again.
    pub(crate) fn lift(&mut self, laid: Laid) {
        for square in laid.new_squares() {
            if let Some(tile) = self.cells[square.row * self.board.columns + square.column].take() {
                let pile = self.pile(tile);
                self.used[pile] -= 1;
                self.tile_count -= 1;
            }
        }
    }

    /// The first square of the unbroken row of tiles that leads up to `square`.
    pub(crate) fn start_of(&self, mut square: Square, direction: Direction) -> Square {
        while self.get(square.step(direction, -1)).is_some() {
            square = square.step(direction, -1);
        }
        square
    }

    /// The words that the last play made, the main one first, with the premium under each tile.
    pub(crate) fn words(&self, laid: Laid) -> impl Iterator<Item = impl Iterator<Item = (Tile, Premium)>> {
        let (main, cross) = (laid.position.direction, laid.position.direction.other());
        let crossing =
            laid.new_squares().map(move |square| (self.start_of(square, cross), cross, Some(square)));
        let starts = std::iter::once((laid.position.square(), main, None)).chain(crossing);
        starts.filter(|&(start, direction, _)| self.get(start.step(direction, 1)).is_some()).map(
            move |(start, direction, only_new)| {
                start.onward(direction).enumerate().map_while(move |(index, square)| {
                    let tile = self.get(square)?;
                    let is_new = only_new.map_or(laid.fresh >> index & 1 == 1, |new| new == square);
                    Some((tile, if is_new { self.board.premium(square) } else { Premium::NONE }))
                })
            },
        )
    }

    pub(crate) fn score(&self, laid: Laid) -> i64 {
        self.words(laid).map(|word| sum::score(&self.tiles, word)).sum::<i64>()
            + BINGO * i64::from(laid.is_bingo())
    }

    /// The last play's word in canonical form, with a dot for each tile that was there already.
    pub(crate) fn dotted(&self, laid: Laid) -> String {
        let spell = |(square, is_new)| {
            self.get(square).filter(|_| is_new).map_or(".".to_owned(), |tile| self.tiles.spell(tile))
        };
        laid.squares().map(spell).collect()
    }
}
