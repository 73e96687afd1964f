//! The words by which boards are ranked.

use crate::scrabble::{Lexicon, TileSet};

/// A word list that only ranks boards: a word that it lacks is no mistake.
#[derive(Clone, Debug)]
pub(crate) enum Vocabulary {
    Given(Lexicon, TileSet),
    /// Wordnik's list, as `build.rs` packed it. It is searched where it lies, so it takes no loading.
    #[cfg(feature = "word-list")]
    English(fst::Set<&'static [u8]>),
    /// Any word is as good as another.
    Unknown,
}

impl Vocabulary {
    /// The user's `lexicon`, or else the built-in list if it suits the `tiles`.
    pub(crate) fn new(lexicon: Option<&Lexicon>, tiles: &TileSet) -> Self {
        match lexicon {
            Some(lexicon) => Self::Given(lexicon.clone(), tiles.clone()),
            None if tiles.name().starts_with("english") => Self::english(),
            None => Self::Unknown,
        }
    }

    #[cfg(feature = "word-list")]
    fn english() -> Self {
        let packed = include_bytes!(concat!(env!("OUT_DIR"), "/english.fst"));
        fst::Set::new(&packed[..]).map_or(Self::Unknown, Self::English)
    }

    #[cfg(not(feature = "word-list"))]
    fn english() -> Self {
        Self::Unknown
    }

    pub(crate) fn is_known(&self) -> bool {
        !matches!(self, Self::Unknown)
    }

    /// Whether a listed word may start with `letters`. Only the built-in list can rule that out.
    pub(crate) fn may_start(&self, letters: &str) -> bool {
        #[cfg(feature = "word-list")]
        if let Self::English(words) = self {
            let words = words.as_fst();
            let step = |node: fst::raw::Node<'_>, letter| {
                Some(words.node(node.transition_addr(node.find_input(letter)?)))
            };
            return letters.bytes().try_fold(words.root(), step).is_some();
        }
        !letters.is_empty()
    }

    /// Whether there is a list, and `word` is not in it. `word` is in capitals, without brackets.
    pub(crate) fn lacks(&self, word: &str) -> bool {
        match self {
            Self::Given(lexicon, tiles) => !lexicon.contains(word, tiles),
            #[cfg(feature = "word-list")]
            Self::English(words) => !words.contains(word),
            Self::Unknown => false,
        }
    }
}
