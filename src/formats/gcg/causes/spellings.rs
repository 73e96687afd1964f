//! The other spellings that a play's word may be a slip for.

use super::story::{MISCOUNT, Slip};
use crate::scrabble::grid::{Grid, Letter, RACK};
use crate::scrabble::replay::Play;
use crate::scrabble::{Position, Tile};

/// A letter dropped or mistyped can be made to fit a score in many ways.
const MISTYPED: u32 = MISCOUNT + 2;

/// Another way to read a play.
pub(super) struct Reading {
    pub(super) slip: Slip,
    pub(super) cost: u32,
    pub(super) position: Position,
    pub(super) letters: Vec<Letter>,
}

/// A play as it is typed.
pub(super) struct Typed<'t> {
    pub(super) play: &'t Play<'t>,
    pub(super) letters: &'t [Letter],
    pub(super) rack: Option<&'t [usize]>,
}

impl Typed<'_> {
    pub(super) fn respellings(&self, grid: &Grid) -> Vec<Reading> {
        let (position, typed, keys) = (self.play.position, self.letters, self.keys(grid));
        let mut readings = Vec::from_iter(self.believing_board(grid));
        let mut put = |cost, at: usize, length: usize, instead: &[Letter]| {
            let letters = [&typed[..at], instead, &typed[at + length..]].concat();
            readings.push(Reading { slip: Slip::Respelt, cost, position, letters });
        };
        for at in 0..=typed.len() {
            match typed[at..] {
                [first, second, ..] if first == second => put(MISCOUNT, at, 1, &[]),
                [first, second, ..] => put(MISCOUNT, at, 2, &[second, first]),
                _ => {}
            }
            for &key in &keys {
                put(MISTYPED, at, 0, &[key]);
                if at < typed.len() {
                    put(MISTYPED, at, 1, &[key]);
                }
            }
        }
        readings.extend(self.in_capitals());
        readings.extend(self.with_blanks(grid));
        readings
    }

    /// The letters that may have been dropped or mistyped.
    fn keys(&self, grid: &Grid) -> Vec<Letter> {
        let is_held = |pile: usize| self.rack.is_none_or(|rack| rack.contains(&pile));
        let kinds = 0..grid.tiles.kinds().len() as u8;
        let tiles = kinds.flat_map(|kind| [false, true].map(|is_blank| Tile { kind, is_blank }));
        tiles
            .filter(|&tile| is_held(grid.pile(tile)))
            .map(Letter::Tile)
            .chain([Letter::Through(None)])
            .collect()
    }

    /// The same new tiles on the same squares, with the board believed about all the others.
    fn believing_board(&self, grid: &Grid) -> Option<Reading> {
        grid.board.run(self.play.position)?;
        let (first, way) = (self.play.position.square(), self.play.position.direction);
        let start = grid.start_of(first, way);
        let lead = start.onward(way).take_while(|&square| square != first).count();
        let letter = |(index, square): (usize, _)| match grid.get(square) {
            Some(_) => Some(Letter::Through(None)),
            None => self.letters.get(index - lead).copied(),
        };
        let letters = start.onward(way).enumerate().map_while(letter).collect();
        Some(Reading { slip: Slip::Respelt, cost: MISCOUNT, position: Position::new(start, way), letters })
    }

    /// A word that was typed in lower case, or with only its first letter a capital.
    fn in_capitals(&self) -> Option<Reading> {
        let word = self.play.word.as_str();
        let capital = |&letter: &Letter| match letter {
            Letter::Tile(tile) => Letter::Tile(Tile { is_blank: false, ..tile }),
            through => through,
        };
        (word.matches(char::is_lowercase).count() > 1 && !word.chars().skip(1).any(char::is_uppercase)).then(
            || {
                let letters = self.letters.iter().map(capital).collect();
                Reading { slip: Slip::LowerCase, cost: 0, position: self.play.position, letters }
            },
        )
    }

    /// The word with one or two of its capitals for blanks.
    fn with_blanks(&self, grid: &Grid) -> Vec<Reading> {
        let squares = self.play.position.square().onward(self.play.position.direction);
        let capitals =
            self.letters.iter().zip(squares).enumerate().filter_map(|(at, (&letter, square))| match letter {
                Letter::Tile(tile) if !tile.is_blank && grid.get(square).is_none() => Some((at, tile)),
                _ => None,
            });
        let capitals: Vec<(usize, Tile)> = capitals.take(RACK).collect();
        let reading = |blanks: &[(usize, Tile)]| {
            let mut letters = self.letters.to_vec();
            blanks.iter().for_each(|&(at, tile)| letters[at] = Letter::Tile(Tile { is_blank: true, ..tile }));
            let names: Vec<String> = blanks.iter().map(|&(_, tile)| grid.tiles.spell(tile)).collect();
            Reading {
                slip: Slip::UnmarkedBlanks(names.join(" and ")),
                cost: blanks.len() as u32,
                position: self.play.position,
                letters,
            }
        };
        let mut readings = Vec::new();
        for (index, &first) in capitals.iter().enumerate() {
            readings.push(reading(&[first]));
            readings.extend(capitals[index + 1..].iter().map(|&second| reading(&[first, second])));
        }
        readings
    }
}
