//! The score of one word, and that sum spelled out.

use super::board::Premium;
use super::tiles::{Tile, TileSet};

/// A word's score so far. Letter premiums come first, then every word premium.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sum {
    letters: i64,
    times: i64,
}

impl Sum {
    pub(crate) const EMPTY: Self = Self { letters: 0, times: 1 };

    #[inline]
    pub(crate) fn add(&mut self, value: u16, premium: Premium) {
        self.letters += i64::from(value) * i64::from(premium.letter);
        self.times *= i64::from(premium.word);
    }

    #[inline]
    pub(crate) fn total(self) -> i64 {
        self.letters * self.times
    }
}

#[inline]
pub(crate) fn score(tiles: &TileSet, word: impl IntoIterator<Item = (Tile, Premium)>) -> i64 {
    let mut sum = Sum::EMPTY;
    word.into_iter().for_each(|(tile, premium)| sum.add(tiles.value(tile), premium));
    sum.total()
}

/// `QUIZ: (Q10 + U1 + I1 + Z10×2) × 2 = 64`
pub(crate) fn spell_out(tiles: &TileSet, word: &[(Tile, Premium)]) -> String {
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
pub(crate) fn plain(tiles: &TileSet, word: impl IntoIterator<Item = Tile>) -> String {
    word.into_iter().map(|tile| tiles.kind(tile).letters.as_str()).collect()
}
