//! Answering a production from a table, for the throws and positions that come by the million.
//!
//! Which of its alternatives comes next cannot be predicted, so `alt` would guess wrong at nearly
//! every character. A table tries them all at once. It only ever saves time: a test shows that what
//! it answers is what the combinator would, and what it does not answer is left to the combinator.

use std::fmt::Display;
use std::num::NonZeroU32;

/// No word has this key, since its last byte is not clear.
const VACANT: u32 = u32::MAX;

/// Words of up to three ASCII letters and digits, in either case. `SLOTS` is a power of two.
pub(crate) struct Lookup<T, const MULTIPLIER: u32, const SLOTS: usize>([(u32, T); SLOTS]);

/// Any `MULTIPLIER` will do that gives each word a slot of its own.
impl<T: Copy, const MULTIPLIER: u32, const SLOTS: usize> Lookup<T, MULTIPLIER, SLOTS> {
    /// The table of these values, under the words that they print as.
    pub(crate) fn new(values: &[T]) -> Self
    where
        T: Display,
    {
        let mut slots = [(VACANT, values[0]); SLOTS];
        for &value in values {
            let (key, _) = key(format!("{value}   ").as_bytes()).expect("the word is short");
            slots[Self::slot(key)] = (key, value);
        }
        Self(slots)
    }

    /// The value and the length of the word that starts `bytes`, if a character before `0` ends it.
    #[inline(always)]
    pub(crate) fn get(&self, bytes: &[u8]) -> Option<(T, usize)> {
        let (key, length) = key(bytes)?;
        let (held, value) = self.0[Self::slot(key)];
        (held == key).then_some((value, length))
    }

    #[inline(always)]
    fn slot(key: u32) -> usize {
        (key.wrapping_mul(MULTIPLIER) >> (u32::BITS - SLOTS.ilog2())) as usize
    }
}

/// The bytes before the first that is below `0`, in lower case, and how many they are.
#[inline(always)]
fn key(bytes: &[u8]) -> Option<(u32, usize)> {
    let window = u32::from_le_bytes(*bytes.first_chunk()?);
    // The top bit of each byte below `0`. A borrow spoils only the bytes after the first of those.
    let ends = NonZeroU32::new(window.wrapping_sub(0x3030_3030) & !window & 0x8080_8080)?;
    let word = (ends.get() ^ (ends.get() - 1)) >> 8;
    Some(((window | 0x2020_2020) & word, ends.trailing_zeros() as usize / 8))
}

/// Every text of up to four of these characters, for comparing a table with its combinator.
#[cfg(test)]
pub(crate) fn texts(characters: &str) -> Vec<String> {
    let extend = |texts: &Vec<String>| {
        Some(texts.iter().flat_map(|text| characters.chars().map(move |c| format!("{text}{c}"))).collect())
    };
    std::iter::successors(Some(vec![String::new()]), extend).take(5).flatten().collect()
}
