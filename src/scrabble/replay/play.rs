//! The facts about one play: why it cannot be laid, or what it forms.

use super::audit::{Move, Turn};
use super::fault::{FaultKind, Misplay, Sum};
use super::recorded::Play;
use crate::scrabble::grid::{Grid, Laid, Obstacle};
use crate::scrabble::letters::plain_letters;
use crate::scrabble::lexicon::Lexicon;
use crate::scrabble::position::Square;
use crate::scrabble::sum;
use crate::scrabble::tiles::Tile;
use crate::text::{Fragment, Span};
use crate::toolkit::token::is_blank;

/// `standing` are the turns whose tiles are on the board.
pub(super) fn misplay<'a, 't>(
    play: &Play<'a>,
    obstacle: Obstacle,
    grid: &Grid,
    mut standing: impl Iterator<Item = &'t Turn>,
) -> Misplay<'a> {
    let square = match obstacle {
        Obstacle::Occupied(index) | Obstacle::Vacant(index) => {
            Some(play.position.square().step(play.position.direction, index as isize))
        }
        Obstacle::Adjoining(square) => Some(square),
        Obstacle::OffStart => Some(grid.board.start),
        _ => None,
    };
    let blocker = |square: Square| -> Option<(Tile, Span)> {
        let covers = |laid: Laid| laid.new_squares().any(|new| new == square);
        let tile = grid.get(square)?;
        Some((tile, standing.find(|turn| matches!(turn.what, Move::Play { laid, .. } if covers(laid)))?.span))
    };
    Misplay { play: play.clone(), obstacle, square, blocker: square.and_then(blocker), grid: None }
}

pub(super) fn main_word(laid: Laid, grid: &Grid) -> Vec<Tile> {
    let mut word = Vec::with_capacity(laid.length);
    word.extend(laid.squares().filter_map(|(square, _)| grid.get(square)));
    word
}

pub(super) fn sum(laid: Laid, grid: &Grid) -> Sum {
    Sum { laid, main_word: main_word(laid, grid), words: grid.words(laid).map(Iterator::collect).collect() }
}

/// The words that a play forms, as a word list has them.
fn formed(laid: Laid, grid: &Grid) -> impl Iterator<Item = String> {
    grid.words(laid).map(|word| sum::plain(&grid.tiles, word.map(|(tile, _)| tile)))
}

pub(super) fn unknown_words(laid: Laid, grid: &Grid, lexicon: &Lexicon) -> Option<FaultKind<'static>> {
    let unknown: Vec<String> =
        formed(laid, grid).filter(|word| !lexicon.contains(word, &grid.tiles)).collect();
    (!unknown.is_empty()).then_some(FaultKind::UnknownWords(unknown))
}

/// Checks the words that a play is said to form. A star marks a phony.
pub(super) fn not_formed<'a>(listed: Fragment<'a>, laid: Laid, grid: &Grid) -> Option<FaultKind<'a>> {
    let formed: Vec<String> = formed(laid, grid).collect();
    let spell = |word: &str| {
        let tiles: Option<Vec<Tile>> = grid.tiles.split(Fragment::new(word)).map(|(tile, _)| tile).collect();
        tiles.map_or_else(|| plain_letters(word), |tiles| sum::plain(&grid.tiles, tiles))
    };
    let mut words =
        listed.as_str().split(|c| is_blank(c) || ",*".contains(c)).filter(|word| !word.is_empty());
    words.any(|word| !formed.contains(&spell(word))).then_some(FaultKind::NotFormed { listed, formed })
}
