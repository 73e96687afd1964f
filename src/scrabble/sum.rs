//! The score of one word, and that sum spelled out.

use super::board::Premium;
use super::tiles::{Tile, TileSet};

/// A word's score so far: letter premiums first, then every word premium.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sum {
    pub(super) letters: i64,
    times: i64,
}

impl Sum {
    pub(super) const EMPTY: Self = Self { letters: 0, times: 1 };

    #[inline]
    pub(super) fn add(self, value: u32, premium: Premium) -> Self {
        Self {
            letters: self.letters + i64::from(value) * i64::from(premium.letter),
            times: self.times * i64::from(premium.word),
        }
    }

    #[inline]
    pub(super) fn total(self) -> i64 {
        self.letters * self.times
    }
}

#[inline]
pub(super) fn score(tiles: &TileSet, word: impl IntoIterator<Item = (Tile, Premium)>) -> i64 {
    word.into_iter()
        .fold(Sum::EMPTY, |sum, (tile, premium)| sum.add(tiles.value(tile).into(), premium))
        .total()
}

/// `QUIZ: (Q10 + U1 + I1 + Z10×2) × 2 = 64`
pub(super) fn spell_out(tiles: &TileSet, word: &[(Tile, Premium)]) -> String {
    let term = |&(tile, premium): &(Tile, Premium)| match premium.letter {
        1 => format!("{}{}", tiles.spell(tile), tiles.value(tile)),
        times => format!("{}{}×{times}", tiles.spell(tile), tiles.value(tile)),
    };
    let name: String = word.iter().map(|&(tile, _)| tiles.spell(tile)).collect();
    let terms = word.iter().map(term).collect::<Vec<_>>().join(" + ");
    let times: String = word
        .iter()
        .filter(|(_, premium)| premium.word > 1)
        .map(|(_, premium)| format!(" × {}", premium.word))
        .collect();
    let total = score(tiles, word.iter().copied());
    if times.is_empty() {
        format!("{name}: {terms} = {total}")
    } else {
        format!("{name}: ({terms}){times} = {total}")
    }
}

/// The word in capitals and without brackets, as a word list has it.
pub(super) fn plain(tiles: &TileSet, word: impl IntoIterator<Item = Tile>) -> String {
    word.into_iter().map(|tile| tiles.kind(tile).letters.as_str()).collect()
}
