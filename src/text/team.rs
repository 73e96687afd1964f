//! Comparing the names of teams.

use super::fold;

/// What is left of a team's name without all that two spellings of it may differ in: `The King's Head`
/// is `Kings Head`, `Rose & Crown` is `Rose and Crown`, and `Crown (B)` is `Crown B`.
pub(crate) fn team_key(name: &str) -> String {
    let name = name.to_lowercase();
    let words = name.strip_prefix("the ").unwrap_or(&name).split_whitespace();
    let is_mark = |c: char| c.is_ascii_punctuation() || "‘’“”–".contains(c);
    let bare =
        words.filter(|word| !["and", "'n'", "(the)"].contains(word)).collect::<String>().replace(is_mark, "");
    fold(if bare.is_empty() { &name } else { &bare })
}
