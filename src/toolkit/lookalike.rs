//! Characters that get typed, or scanned, for one another.

/// The number that `text` spells once look-alike letters are taken for digits.
///
/// ```
/// use scoresheet::toolkit::digits_meant;
///
/// assert_eq!(digits_meant("1O").as_deref(), Some("10"));
/// assert_eq!(digits_meant("1X"), None);
/// ```
pub fn digits_meant(text: &str) -> Option<String> {
    text.chars().map(digit).collect()
}

/// The digit that `c` is, or looks like.
pub(crate) fn digit(c: char) -> Option<char> {
    match latin(c) {
        digit @ '0'..='9' => Some(digit),
        'O' | 'o' => Some('0'),
        'I' | 'i' | 'l' | 'L' | '|' | '!' => Some('1'),
        'Z' | 'z' => Some('2'),
        'S' | 's' => Some('5'),
        'B' => Some('8'),
        _ => None,
    }
}

/// The capital letters that `c` is, or looks like.
pub(crate) fn letters(c: char) -> &'static str {
    const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    match latin(c).to_ascii_uppercase() {
        '0' => "O",
        '1' | '|' | '!' => "IL",
        '2' => "Z",
        '5' | '$' => "S",
        '6' => "G",
        '7' => "T",
        '8' => "B",
        other => ALPHABET.find(other).map_or("", |index| &ALPHABET[index..=index]),
    }
}

/// The ASCII twin of a full-width, Cyrillic or Greek character, else the character itself.
fn latin(c: char) -> char {
    const FOREIGN: &str = "АВЕКМНОРСТХЅІавекмнорстхѕіΑΒΕΖΗΙΚΜΝΟΡΤΥΧο";
    const LATIN: &[u8] = b"ABEKMHOPCTXSIABEKMHOPCTXSIABEZHIKMNOPTYXO";
    match c {
        _ if c.is_ascii() => c,
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(u32::from(c) - 0xFEE0).unwrap_or(c),
        _ => FOREIGN.chars().position(|twin| twin == c).map_or(c, |index| LATIN[index].into()),
    }
}

/// Names the first look-alike in `typed`, given what was `meant`, and with the same length.
pub(crate) fn describe(typed: &str, meant: &str) -> Option<String> {
    let (typed, meant) = typed.chars().zip(meant.chars()).find(|(a, b)| !a.eq_ignore_ascii_case(b))?;
    let name = |c: char| match c {
        '0'..='9' => format!("the digit {c}"),
        'A'..='Z' | 'a'..='z' => format!("the letter {c}"),
        _ if c.is_ascii() => format!("`{c}`"),
        _ => format!("`{c}` (U+{:04X})", u32::from(c)),
    };
    Some(format!("{} in place of {}", name(typed), name(meant)))
}
