//! Scrabble: the board, the tiles and the word list, which plays and GCG records share.

pub(crate) mod board;
mod files;
pub(crate) mod grid;
pub(crate) mod hand;
pub(crate) mod letters;
mod lexicon;
pub(crate) mod notation;
pub(crate) mod position;
pub(crate) mod rebuild;
pub(crate) mod replay;
pub(crate) mod sum;
mod tile_file;
pub(crate) mod tiles;

pub use board::Board;
pub(crate) use board::Premium;
pub(crate) use files::FILE_CODES;
pub use grid::{Grid, Laid};
pub use lexicon::Lexicon;
pub(crate) use position::Square;
pub use position::{Direction, ParsePositionError, Position};
pub use replay::{Audit, Move, Player, Turn};
pub use tiles::{Tile, TileSet};

/// What a game is played with, where it differs from what a sheet says or from the defaults:
/// English tiles, the standard board and no word list.
///
/// ```
/// use scoresheet::scrabble::{Equipment, TileSet};
///
/// let mut equipment = Equipment::default();
/// equipment.tiles = TileSet::named("polish");
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Equipment {
    /// The tiles.
    pub tiles: Option<TileSet>,
    /// The board.
    pub board: Option<Board>,
    /// The words that raise no warning.
    pub lexicon: Option<Lexicon>,
}
