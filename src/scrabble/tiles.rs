//! Tile sets, and splitting words into tiles.

use std::sync::{Arc, OnceLock};

pub(crate) use super::letters::capital;
use super::letters::{composed, unaccented};
use super::tile_file::{self, Kind, MOST_LETTERS};
use crate::diagnostic::Diagnostic;
use crate::text::Fragment;

/// Each built-in set's name, file, and the prefixes of the lexicons that are played with it.
macro_rules! built_in {
    ($name:literal $(, $prefix:literal)*) => {
        ($name, include_str!(concat!("../../data/tiles/", $name, ".tiles")), &[$($prefix),*])
    };
}

const BUILT_IN: [(&str, &str, &[&str]); 10] = [
    built_in!(
        "english", "CSW", "COLLINS", "SOWPODS", "OSW", "NWL", "NSWL", "OWL", "OTCWL", "TWL", "OSPD", "NASPA",
        "WOW", "CEL", "ECWL", "ENABLE", "ENGLISH"
    ),
    built_in!("french", "FRA", "ODS"),
    built_in!("german", "RD", "DEUTSCH", "CGL"),
    built_in!("spanish", "FISE", "FILE"),
    built_in!("catalan", "DISC"),
    built_in!("polish", "OSPS"),
    built_in!("norwegian", "NSF"),
    built_in!("dutch", "DSW"),
    built_in!("slovene", "SLV"),
    built_in!("english_super"),
];

/// The sets whose languages write accents that their tiles leave off.
const PLAYED_WITHOUT_ACCENTS: [&str; 4] = ["french", "spanish", "catalan", "dutch"];

/// A tile of some set: a letter, or a blank that stands for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    /// An index into the set's kinds.
    pub(crate) kind: u8,
    pub(crate) is_blank: bool,
}

impl Tile {
    /// Whether it is a blank, which is worth 0.
    pub fn is_blank(self) -> bool {
        self.is_blank
    }
}

/// The tiles of a language: how many of each, and their values. The default is English.
/// Clones are cheap.
///
/// ```
/// use scoresheet::scrabble::TileSet;
///
/// assert!(TileSet::named("catalan").is_some());
/// assert!(TileSet::parse("A 9 1\n[CH] 1 5\n? 2 0").is_ok());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileSet(Arc<Tiles>);

#[derive(Debug, PartialEq, Eq)]
struct Tiles {
    name: &'static str,
    kinds: Vec<Kind>,
    blanks: u16,
    /// Whether `i` is the lower case of İ, as in Turkish, so that that of I is `ı`.
    has_dotted_i: bool,
    /// By byte: the tile of each letter that starts no longer one.
    lone: [Option<Tile>; 256],
}

impl Default for TileSet {
    fn default() -> Self {
        Self::built_in(0)
    }
}

impl TileSet {
    /// The names of the built-in sets.
    pub fn names() -> impl Iterator<Item = &'static str> {
        BUILT_IN.iter().map(|(name, ..)| *name)
    }

    /// A built-in set.
    pub fn named(name: &str) -> Option<Self> {
        Self::names().position(|known| known.eq_ignore_ascii_case(name)).map(Self::built_in)
    }

    /// The set that goes with a lexicon such as `ODS8`, if that is known.
    pub(crate) fn for_lexicon(lexicon: &str) -> Option<Self> {
        let starts_with = |prefix: &&str| {
            lexicon.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix))
        };
        BUILT_IN.iter().position(|(.., prefixes)| prefixes.iter().any(starts_with)).map(Self::built_in)
    }

    /// The name of the first built-in set that `gives_every_score`, for a sheet on which `misscored`
    /// plays are wrong with the tiles that were assumed.
    pub(crate) fn that_fits(
        misscored: usize,
        gives_every_score: impl Fn(Self) -> bool,
    ) -> Option<&'static str> {
        /// One wrong score is often right with some other set by chance.
        const FEWEST_MISSCORED: usize = 2;
        let mut sets = (0..BUILT_IN.len()).map(Self::built_in);
        let fitting = || sets.find(|set| gives_every_score(set.clone())).map(|set| set.name());
        (misscored >= FEWEST_MISSCORED).then(fitting)?
    }

    fn built_in(index: usize) -> Self {
        static SETS: [OnceLock<TileSet>; BUILT_IN.len()] = [const { OnceLock::new() }; BUILT_IN.len()];
        let (name, text, _) = BUILT_IN[index];
        SETS[index].get_or_init(|| Self::read(name, text).expect("the built-in sets are valid")).clone()
    }

    /// Reads a tile file: a line for each tile with its letters, count and value. `?` is the blank.
    ///
    /// # Errors
    ///
    /// Every mistake in the file.
    pub fn parse(text: &str) -> Result<Self, Vec<Diagnostic>> {
        Self::read("given", text)
    }

    fn read(name: &'static str, text: &str) -> Result<Self, Vec<Diagnostic>> {
        let (kinds, blanks) = tile_file::read(text)?;
        let mut lone = [None; 256];
        for (index, kind) in kinds.iter().enumerate() {
            let is_start_of = |other: &Kind| {
                !other.is_bracketed && other.letters.len() > 1 && other.letters.starts_with(&kind.letters)
            };
            if let [letter] = *kind.letters.as_bytes()
                && !kinds.iter().any(is_start_of)
            {
                for (letter, is_blank) in [(letter, false), (letter.to_ascii_lowercase(), true)] {
                    lone[usize::from(letter)] = Some(Tile { kind: index as u8, is_blank });
                }
            }
        }
        let has_dotted_i = kinds.iter().any(|kind| kind.letters == "İ");
        if has_dotted_i {
            lone[usize::from(b'i')] = None;
        }
        Ok(Self(Arc::new(Tiles { name, kinds, blanks, has_dotted_i, lone })))
    }

    /// `english`, or `given` for a user's own.
    pub(crate) fn name(&self) -> &'static str {
        self.0.name
    }

    /// How many tiles the bag must hold for an exchange. Spanish rules ask for only one.
    pub(crate) fn bag_for_exchange(&self) -> usize {
        if self.name() == "spanish" { 1 } else { 7 }
    }

    pub(crate) fn kinds(&self) -> &[Kind] {
        &self.0.kinds
    }

    pub(crate) fn blanks(&self) -> u16 {
        self.0.blanks
    }

    pub(crate) fn kind(&self, tile: Tile) -> &Kind {
        &self.0.kinds[usize::from(tile.kind)]
    }

    #[inline]
    pub(crate) fn value(&self, tile: Tile) -> u16 {
        if tile.is_blank { 0 } else { self.kind(tile).value }
    }

    /// The tile of a letter that is a whole one, unless an accent follows it.
    #[inline]
    pub(crate) fn lone_tile(&self, letter: u8) -> Option<Tile> {
        self.0.lone[usize::from(letter)]
    }

    /// The tile as a word spells it: in lower case for a blank, and in brackets if it needs them.
    pub(crate) fn spell(&self, tile: Tile) -> String {
        self.spell_all(&[tile])
    }

    pub(crate) fn spell_all(&self, word: &[Tile]) -> String {
        let mut text = String::with_capacity(word.len());
        for &tile in word {
            let Kind { letters, is_bracketed, .. } = self.kind(tile);
            text.extend(is_bracketed.then_some('['));
            if tile.is_blank {
                text.push_str(&self.lower_case(letters))
            } else {
                text.push_str(letters)
            }
            text.extend(is_bracketed.then_some(']'));
        }
        text
    }

    /// The tile as a square shows it, which needs no brackets.
    pub(crate) fn face(&self, tile: Tile) -> String {
        self.spell(tile).replace(['[', ']'], "")
    }

    /// The first tile of `word`, which is not empty, and the bytes that it takes. The longest
    /// spelling wins, and lower case is a blank. `None` is a letter that the set does not have.
    #[inline]
    pub(crate) fn first_tile(&self, word: &str) -> (Option<Tile>, usize) {
        match self.lone_tile(word.as_bytes()[0]) {
            Some(tile) if word.as_bytes().get(1).is_none_or(u8::is_ascii) => (Some(tile), 1),
            None if word.starts_with(['.', '?']) => (None, 1),
            _ => self.search(word),
        }
    }

    fn search(&self, word: &str) -> (Option<Tile>, usize) {
        let closing = || word.bytes().take(8 * MOST_LETTERS + 2).position(|byte| byte == b']');
        let inner = word.starts_with('[').then(closing).flatten().map(|end| &word[1..end]);
        let text = inner.unwrap_or(word);
        let typed: Vec<(char, usize)> =
            composed(text).take(MOST_LETTERS).map(|(c, end)| (self.as_played(c), end)).collect();
        let length_as = |kind: &Kind| {
            let letters = kind.letters.chars().count();
            let &(_, length) = typed.get(letters - 1)?;
            let is_match = kind.letters.chars().zip(&typed).all(|(letter, &(c, _))| c == letter);
            let fits = if inner.is_some() { length == text.len() && letters > 1 } else { !kind.is_bracketed };
            (is_match && fits).then_some(length)
        };
        let best =
            self.kinds().iter().enumerate().filter_map(|(index, kind)| Some((length_as(kind)?, index))).max();
        let tile =
            best.map(|(_, index)| Tile { kind: index as u8, is_blank: text.starts_with(char::is_lowercase) });
        let bare = best.map_or_else(|| typed.first().map_or(1, |&(_, length)| length), |(length, _)| length);
        (tile, inner.map_or(bare, |inner| inner.len() + 2))
    }

    /// The capital that `c` is played as: in French, `é` is an E.
    fn as_played(&self, c: char) -> char {
        let capital = self.capital(c);
        let drops_accent =
            !c.is_ascii() && PLAYED_WITHOUT_ACCENTS.contains(&self.name()) && !self.has_letter(capital);
        if drops_accent { unaccented(capital) } else { capital }
    }

    pub(super) fn has_letter(&self, capital: char) -> bool {
        self.kinds().iter().any(|kind| kind.letters.contains(capital))
    }

    /// Whether it has an `İ`, which is then the capital of `i`, as in Turkish.
    pub(crate) fn has_dotted_i(&self) -> bool {
        self.0.has_dotted_i
    }

    pub(crate) fn capital(&self, c: char) -> char {
        if self.0.has_dotted_i && c == 'i' { 'İ' } else { capital(c) }
    }

    /// `text` with the capital of each letter that is in ASCII.
    pub(crate) fn ascii_capitals(&self, text: &str) -> String {
        text.chars().map(|c| if c.is_ascii() { self.capital(c) } else { c }).collect()
    }

    fn lower_case(&self, letters: &str) -> String {
        match self.0.has_dotted_i {
            true => letters.replace('I', "ı").replace('İ', "i").to_lowercase(),
            false => letters.to_lowercase(),
        }
    }

    /// Each tile of `word`, with its text.
    pub(crate) fn split<'a>(
        &self,
        mut word: Fragment<'a>,
    ) -> impl Iterator<Item = (Option<Tile>, Fragment<'a>)> {
        std::iter::from_fn(move || {
            let (tile, length) = (!word.is_empty()).then(|| self.first_tile(word.as_str()))?;
            let (text, rest) = word.split_at(length);
            word = rest;
            Some((tile, text))
        })
    }
}
