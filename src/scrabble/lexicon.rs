//! Word lists.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, OnceLock};

use super::files::{bad_lexicon, data_lines};
use super::letters::{folded, plain_letters};
use super::tiles::TileSet;
use crate::diagnostic::{Diagnostic, quote};
use crate::text::Span;
use crate::toolkit::cells;

/// The words that may be played. Clones are cheap.
///
/// ```
/// assert!(scoresheet::scrabble::Lexicon::parse("quiz\nJINX to bring bad luck\n").is_ok());
/// ```
#[derive(Clone, Debug)]
pub struct Lexicon {
    lists: Arc<Lists>,
    takes_anagrams: bool,
}

#[derive(Debug)]
struct Lists {
    words: HashSet<Box<str>>,
    /// The words that have accents, under their spellings with none.
    accented: HashMap<String, Vec<Box<str>>>,
    /// Each word with its letters sorted, made when a game first needs them.
    anagrams: OnceLock<HashSet<Box<str>>>,
}

impl Lexicon {
    /// Reads a word a line, in any case. What follows the word, such as a definition, is ignored,
    /// and so is a word with a hyphen or an apostrophe, which cannot be played.
    ///
    /// # Errors
    ///
    /// Every line that does not start with a word.
    pub fn parse(text: &str) -> Result<Self, Vec<Diagnostic>> {
        let (mut words, mut found) = (HashSet::new(), Vec::new());
        let mut accented: HashMap<String, Vec<Box<str>>> = HashMap::new();
        for word in data_lines(text).filter_map(|line| cells(line).next()).map(|cell| cell.text) {
            let letters = plain_letters(word.as_str());
            if letters.chars().all(is_letter) {
                if !letters.is_ascii() {
                    accented.entry(folded(&letters, |_| false)).or_default().push(letters.as_str().into());
                }
                words.insert(letters.into());
            } else if !is_compound(&letters) {
                found.push(bad_lexicon(word.span(), format!("{} is not a word", quote(word.as_str()))));
            }
        }
        if words.is_empty() && found.is_empty() {
            found.push(bad_lexicon(Span::at(0), "the file lists no words"));
        }
        let lists = Arc::new(Lists { words, accented, anagrams: OnceLock::new() });
        if found.is_empty() { Ok(Self { lists, takes_anagrams: false }) } else { Err(found) }
    }

    /// The list as WordSmog uses it: a word is valid if any anagram of it is listed.
    pub(crate) fn in_any_order(&self) -> Self {
        Self { takes_anagrams: true, ..self.clone() }
    }

    /// `word` is in capitals, without brackets. A listed word is played without the accents that `tiles` lack.
    pub(crate) fn contains(&self, word: &str, tiles: &TileSet) -> bool {
        let Lists { words, accented, anagrams } = &*self.lists;
        let anagrams = || anagrams.get_or_init(|| words.iter().map(|word| sorted(word)).collect());
        let is_played_as_word = |listed: &str| folded(listed, |letter| tiles.has_letter(letter)) == word;
        let with_accents = || accented.get(&folded(word, |_| false)).into_iter().flatten();
        words.contains(word)
            || (!accented.is_empty() && with_accents().any(|listed| is_played_as_word(listed)))
            || (self.takes_anagrams && anagrams().contains(&sorted(word)))
    }
}

fn is_letter(c: char) -> bool {
    c.is_alphabetic() || c == '·'
}

/// Whether it is letters with hyphens or apostrophes among them.
fn is_compound(word: &str) -> bool {
    word.contains(is_letter) && word.chars().all(|c| is_letter(c) || "-‐‑'’".contains(c))
}

fn sorted(word: &str) -> Box<str> {
    let mut letters: Vec<char> = word.chars().collect();
    letters.sort_unstable();
    letters.into_iter().collect()
}
