//! Telling players apart by name, and noticing names that may be one player's.

use std::collections::{BTreeSet, HashMap};

use crate::diagnostic::{Code, Diagnostic, quote};
use crate::text::{Source, Span, fold};

/// Names longer than this are not compared.
const LONGEST: usize = 60;

pub(crate) static SIMILAR_NAMES: Code = Code::warning(
    "stats::similar-names",
    "two names one slip apart, which may be one player",
)
.explained(
    "Names that differ only in case or spacing are one player. Names that differ by one letter are kept \
         apart, with this warning, unless they are in one match and so must be two people.",
)
.examples(
    "players: Ann, Bob\nstart: 40\nleg 1\n40 0 |\nplayers: Anne, Carol\nstart: 40\nleg 1\n40 0 |\n",
    "players: Ann, Bob\nstart: 40\nleg 1\n40 0 |\nplayers: Ann, Carol\nstart: 40\nleg 1\n40 0 |\n",
)
.run_with("stats FILE", "");

/// Where a name was first seen.
pub(crate) struct Sighting {
    pub(crate) file: String,
    pub(crate) source: Source,
    pub(crate) span: Span,
}

struct Entry<R> {
    name: String,
    sighting: Sighting,
    record: R,
}

/// Every player of one game, with their records.
#[derive(Default)]
pub(crate) struct Roll<R> {
    entries: Vec<Entry<R>>,
    by_name: HashMap<String, usize>,
    /// The players under each spelling that is one letter short of their name, or is their name.
    by_shortening: HashMap<String, Vec<usize>>,
    /// Pairs one slip apart who have not been in one match: the later name, and the earlier.
    doubts: BTreeSet<(usize, usize)>,
}

impl<R: Default> Roll<R> {
    /// The players of one match.
    pub(super) fn meet<'n>(
        &mut self,
        names: impl IntoIterator<Item = (&'n str, Span)>,
        sighting: impl Fn(Span) -> Sighting,
    ) -> Vec<usize> {
        let players: Vec<usize> =
            names.into_iter().map(|(name, span)| self.enrol(name, || sighting(span))).collect();
        for &later in players.iter().take(LONGEST) {
            for &earlier in players.iter().take(LONGEST) {
                self.doubts.remove(&(later, earlier));
            }
        }
        players
    }

    fn enrol(&mut self, name: &str, sighting: impl FnOnce() -> Sighting) -> usize {
        let (key, player) = (fold(name), self.entries.len());
        if let Some(&known) = self.by_name.get(&key) {
            return known;
        }
        let letters = key.char_indices().filter(|_| key.len() <= LONGEST);
        let shortenings =
            letters.map(|(index, letter)| [&key[..index], &key[index + letter.len_utf8()..]].concat());
        for spelling in shortenings.chain([key.clone()]) {
            let sharers = self.by_shortening.entry(spelling).or_default();
            let is_near = |&&other: &&usize| {
                other != player && strsim::osa_distance(&key, &fold(&self.entries[other].name)) == 1
            };
            self.doubts.extend(sharers.iter().filter(is_near).map(|&other| (player, other)));
            sharers.push(player);
        }
        self.by_name.insert(key, player);
        self.entries.push(Entry { name: name.to_owned(), sighting: sighting(), record: R::default() });
        player
    }

    pub(super) fn record(&mut self, player: usize) -> &mut R {
        &mut self.entries[player].record
    }

    /// In the order first seen.
    pub(crate) fn players(&self) -> impl Iterator<Item = (&str, &R)> {
        self.entries.iter().map(|entry| (entry.name.as_str(), &entry.record))
    }

    pub(crate) fn warnings(&self) -> impl Iterator<Item = (&Sighting, Diagnostic)> {
        self.doubts.iter().map(|&(later, earlier)| {
            let (later, earlier) = (&self.entries[later], &self.entries[earlier]);
            let Sighting { file, source, span } = &earlier.sighting;
            let message = format!(
                "{} and {} are counted as two players, but may be one",
                quote(&later.name),
                quote(&earlier.name)
            );
            let help = format!(
                "{} is in {file}, line {}; if they are one player, spell the name one way",
                quote(&earlier.name),
                source.locate(span.start).line
            );
            (&later.sighting, Diagnostic::new(&SIMILAR_NAMES, later.sighting.span, message).with_help(help))
        })
    }
}
