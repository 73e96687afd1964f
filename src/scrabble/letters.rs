//! Letters in one case and one Unicode form, for comparing them.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{compose, is_combining_mark};

/// The capital of `c`, where that is one character: `ß` stays as it is.
pub(crate) fn capital(c: char) -> char {
    if c.is_ascii() {
        return c.to_ascii_uppercase();
    }
    let mut capitals = c.to_uppercase();
    capitals.next().filter(|_| capitals.len() == 0).unwrap_or(c)
}

/// A word as a word list has it: in capitals, in one Unicode form, and without brackets.
pub(crate) fn plain_letters(word: &str) -> String {
    let is_letter = |c: &char| !"[]".contains(*c);
    match word.is_ascii() {
        true => word.chars().filter(is_letter).map(capital).collect(),
        false => word.nfc().filter(is_letter).map(capital).collect(),
    }
}

/// `letter` without its accents.
pub(super) fn unaccented(letter: char) -> char {
    std::iter::once(letter).nfd().next().unwrap_or(letter)
}

/// A word in capitals as tiles spell it: an accent or a ligature goes, unless the letter `is_tile`.
pub(super) fn folded(word: &str, is_tile: impl Fn(char) -> bool) -> String {
    let mut letters = String::with_capacity(word.len());
    for letter in word.chars() {
        match letter {
            _ if letter.is_ascii() || is_tile(letter) => letters.push(letter),
            'Œ' => letters.push_str("OE"),
            'Æ' => letters.push_str("AE"),
            'ß' => letters.push_str("SS"),
            _ => letters.push(unaccented(letter)),
        }
    }
    letters
}

/// Each character of `text` with the accents after it joined on, and the offset at which it ends.
pub(super) fn composed(text: &str) -> impl Iterator<Item = (char, usize)> {
    let mut chars = text.char_indices().map(|(at, c)| (c, at + c.len_utf8())).peekable();
    std::iter::from_fn(move || {
        let (first, mut end) = chars.next()?;
        let mut letter = std::iter::once(first).nfc().next().unwrap_or(first);
        while let Some(&(mark, after)) = chars.peek().filter(|&&(c, _)| is_combining_mark(c))
            && let Some(joined) = compose(letter, mark)
        {
            (letter, end) = (joined, after);
            chars.next();
        }
        Some((letter, end))
    })
}
