//! The matches that one sheet has for one night, and what to say when another sheet has them too.

use super::fixture::Flip;
use super::sighting::{Origin, Place, Sighting, Warning};
use crate::diagnostic::{Code, Diagnostic, count};
use crate::formats::card::Match;

pub(super) static REPEATED_MATCH: Code =
    Code::warning("stats::repeated-match", "a second copy of a match, which counts once")
        .explained(
            "Copies have the same date and players, either side first. Two cards also have the same \
             scores in at least half of the later one's legs, and each leg is counted from the first card \
             that has it without an error. A result with no visits is a copy of a card, or of a result on \
             another sheet, that agrees with it.",
        )
        .examples(
            "players: Bob, Ann\ndate: 12 March\nstart: 40\nleg 1: Ann first\n| 40 0\n",
            "players: Bob, Ann\ndate: 19 March\nstart: 40\nleg 1: Ann first\n| 40 0\n",
        )
        .run_with("stats - FILE", "players: Ann, Bob\ndate: 12 March\nstart: 40\nleg 1\n40 0 |\n");

pub(super) static COPIES_DIFFER: Code =
    Code::warning("stats::copies-differ", "two sheets of one team night that do not agree")
        .explained(
            "If two files give one match different results, that of its visits counts, or else the first. \
             If they share some matches and each has one that the other lacks, all are counted, though a \
             name is probably spelt two ways.",
        )
        .examples(
            "teams: Swan, Bell\ndate: 12 March\nAnn 1-2 Bob\n",
            "teams: Swan, Bell\ndate: 19 March\nAnn 1-2 Bob\n",
        )
        .run_with("stats - FILE", "teams: Swan, Bell\ndate: 12 March\nAnn 2-1 Bob\n");

/// A run of matches from one file or tab, under one naming of the teams or none.
#[derive(Default)]
pub(super) struct Submission {
    /// From 1.
    pub(super) number: usize,
    pub(super) file: String,
    tab: Option<String>,
    key: Option<usize>,
    /// Its team night, and how its sides lie against the teams.
    pub(super) night: Option<(usize, Flip)>,
    /// How many matches that night had before.
    earlier_matches: usize,
    repeats: Option<Repeats>,
    first_new_match: Option<Sighting>,
}

struct Repeats {
    first: Sighting,
    original: Place,
    count: usize,
    /// How many of them have the result that was known.
    agreeing: usize,
}

impl Submission {
    pub(super) fn holds(&self, played: &Match, origin: &Origin<'_>) -> bool {
        let place = (self.file.as_str(), self.tab.as_deref(), self.key);
        self.number > 0 && place == (origin.file, origin.source.tab(), played.night())
    }

    /// The one after this, which starts with `played`.
    pub(super) fn next(&self, played: &Match, origin: &Origin<'_>) -> Self {
        let (file, tab) = (origin.file.to_owned(), origin.source.tab().map(str::to_owned));
        Self { number: self.number + 1, file, tab, key: played.night(), ..Self::default() }
    }

    pub(super) fn join(&mut self, night: (usize, Flip), earlier_matches: usize) {
        self.night = Some(night);
        self.earlier_matches = earlier_matches;
    }

    pub(super) fn note_new(&mut self, here: &Sighting) {
        self.first_new_match.get_or_insert_with(|| here.clone());
    }

    pub(super) fn note_repeat(&mut self, here: &Sighting, original: &Place, agrees: bool) {
        let first = || Repeats { first: here.clone(), original: original.clone(), count: 0, agreeing: 0 };
        let repeats = self.repeats.get_or_insert_with(first);
        if agrees && repeats.agreeing == 0 {
            *repeats = Repeats { count: repeats.count, ..first() };
        }
        repeats.count += 1;
        repeats.agreeing += usize::from(agrees);
    }

    pub(super) fn has_repeats(&self) -> bool {
        self.repeats.is_some()
    }

    pub(super) fn warnings(&self) -> impl Iterator<Item = Warning<'_>> {
        self.repeats.iter().flat_map(|repeats| repeats.warning().into_iter().chain(self.stray(repeats)))
    }

    /// A copy of a night that both lacks a match and adds one has probably misnamed a player.
    fn stray(&self, repeats: &Repeats) -> Option<Warning<'_>> {
        let here = self.first_new_match.as_ref().filter(|_| repeats.count < self.earlier_matches)?;
        let message = format!(
            "this match is not in {}, which has another that this sheet lacks; both are counted",
            repeats.original.file
        );
        let help = "if they are one match, name its players the same way on both sheets";
        Some(here.warning(Diagnostic::new(&COPIES_DIFFER, here.span, message).with_help(help)))
    }
}

impl Repeats {
    fn warning(&self) -> Option<Warning<'_>> {
        let others = match self.agreeing.checked_sub(1)? {
            0 => String::new(),
            1 => ", as is 1 more here".to_owned(),
            more => format!(", as are {} here", count(more, "other")),
        };
        let message = format!("this match is also in {}, and is counted once{others}", self.original);
        let help =
            "the date, the players and the scores are the same; if it is another match, correct its date";
        Some(self.first.warning(Diagnostic::new(&REPEATED_MATCH, self.first.span, message).with_help(help)))
    }
}

/// `is_believed` says whether the result `here` is the one that counts.
pub(super) fn contradiction(here: &Sighting, original: &Place, is_believed: bool) -> Diagnostic {
    let counted = if is_believed { "this one, which has the visits," } else { "that one" };
    let message = format!("this match has another result in {original}, and {counted} is counted");
    Diagnostic::new(&COPIES_DIFFER, here.span, message)
        .with_help("correct whichever is wrong; if the players met twice, put both matches on one sheet")
}
