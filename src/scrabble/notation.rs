//! The characters of words and positions, and what one that holds a look-alike may have meant.

use super::position::{Direction, Position};
use crate::text::is_space;
use crate::toolkit::lookalike;

/// `tile-char = ALPHA / "[" / "]" / non-ascii`. Whether it is a tile is for the tile set to say.
#[inline]
pub(crate) fn is_tile_char(c: char) -> bool {
    c.is_ascii_alphabetic() || c == '[' || c == ']' || (!c.is_ascii() && !is_space(c))
}

/// The positions that `text` may be, given look-alike characters.
pub(crate) fn position_readings(text: &str) -> Vec<Position> {
    let chars: Vec<char> = text.chars().take(4).collect();
    let mut readings = Vec::new();
    if let [first, .., last] = chars[..]
        && chars.len() <= 3
    {
        for (column, row, direction) in
            [(first, &chars[1..], Direction::Down), (last, &chars[..chars.len() - 1], Direction::Across)]
        {
            let digits: Option<String> = row.iter().map(|&c| lookalike::digit(c)).collect();
            let row = digits.filter(|digits| !digits.starts_with('0')).and_then(|digits| digits.parse().ok());
            let columns = lookalike::letters(column).bytes();
            readings.extend(columns.filter_map(|column| Some(Position { row: row?, column, direction })));
        }
    }
    readings
}

/// `word` with letters for its look-alike digits, and whether that is its only reading.
pub(crate) fn word_reading(word: &str, is_valid: impl Fn(char) -> bool) -> Option<(String, bool)> {
    let is_lower =
        word.chars().skip(1).any(char::is_lowercase) && !word.chars().skip(1).any(char::is_uppercase);
    let mut is_only = true;
    let mend = |c: char| {
        if is_valid(c) {
            return Some(c);
        }
        let letters = lookalike::letters(c);
        // 2, 6 and 7 are only a little like Z, G and T, and as likely a slip of the finger.
        is_only &= letters.len() == 1 && !"267".contains(c);
        letters.chars().next().map(|letter| if is_lower { letter.to_ascii_lowercase() } else { letter })
    };
    Some((word.chars().map(mend).collect::<Option<String>>()?, is_only))
}
