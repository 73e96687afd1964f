//! Word lists.

use std::collections::HashSet;
use std::sync::Arc;

use super::files::{bad_lexicon, data_lines};
use super::letters::plain_letters;
use crate::diagnostic::{Diagnostic, quote};
use crate::text::Span;
use crate::toolkit::cells;

/// The words that may be played. Clones are cheap.
///
/// ```
/// assert!(scoresheet::scrabble::Lexicon::parse("quiz\nJINX to bring bad luck\n").is_ok());
/// ```
#[derive(Clone, Debug)]
pub struct Lexicon(Arc<HashSet<Box<str>>>);

impl Lexicon {
    /// Reads a word a line, in any case. What follows the word, such as a definition, is ignored.
    ///
    /// # Errors
    ///
    /// Every line that does not start with a word.
    pub fn parse(text: &str) -> Result<Self, Vec<Diagnostic>> {
        let (mut words, mut found) = (HashSet::new(), Vec::new());
        for word in data_lines(text).filter_map(|line| cells(line).next()).map(|cell| cell.text) {
            let letters = plain_letters(word.as_str());
            if letters.chars().all(|c| c.is_alphabetic() || c == '·') {
                words.insert(letters.into());
            } else {
                found.push(bad_lexicon(word.span(), format!("{} is not a word", quote(word.as_str()))));
            }
        }
        if words.is_empty() && found.is_empty() {
            found.push(bad_lexicon(Span::at(0), "the file lists no words"));
        }
        if found.is_empty() { Ok(Self(Arc::new(words))) } else { Err(found) }
    }

    /// `word` is in capitals, without brackets.
    pub(crate) fn contains(&self, word: &str) -> bool {
        self.0.contains(word)
    }
}
