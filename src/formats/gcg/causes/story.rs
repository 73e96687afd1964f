//! A slip, and what undoes it.

use std::ops::Range;

use crate::scrabble::Lexicon;
use crate::scrabble::replay::{Fault, FaultKind, RecordedMove, Replayed};
use crate::toolkit::search;

/// The cost of a plain mistake in a figure. A cheaper slip is preferred to it, and an equal one is named beside it.
pub(super) const MISCOUNT: u32 = 3;
/// The cost of a slip that is believed only when it accounts for more than one fault.
pub(super) const FAR_FETCHED: u32 = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Slip {
    /// The fault is just what it seems.
    Plain,

    // In a play.
    Moved,
    Respelt,
    LowerCase,
    /// These letters of the word are blanks.
    UnmarkedBlanks(String),
    /// A play that scored 0, having been challenged off.
    Phony,

    // In the lines.
    Doubled,
    Swapped,
    Renamed,
    /// The action should read like this.
    OtherAction(&'static str),
    /// An event is in a note.
    Unmarked,
    MissingLine,
    MissingWithdrawal,
    MissingBonus,
    MissingDeduction,

    // In the figures.
    Sign,
    Figures,
    /// A bonus or a penalty of this size is part of the play's score.
    Folded(i64),
    /// The final tiles should be these.
    FinalTiles(String),
}

#[derive(Clone, Debug)]
pub(crate) struct Story<'a> {
    pub(crate) slip: Slip,
    pub(super) cost: u32,
    /// Which entries are not as they were meant.
    pub(super) at: Range<usize>,
    pub(crate) meant: Vec<RecordedMove<'a>>,
}

impl<'a> Story<'a> {
    pub(super) fn new(
        slip: Slip,
        cost: u32,
        at: Range<usize>,
        meant: impl Into<Vec<RecordedMove<'a>>>,
    ) -> Self {
        Self { slip, cost, at, meant: meant.into() }
    }

    /// A story about one entry.
    pub(super) fn of(slip: Slip, cost: u32, index: usize, meant: RecordedMove<'a>) -> Self {
        Self::new(slip, cost, index..index + 1, [meant])
    }

    pub(super) fn plain(symptom: &Fault<'_>) -> Self {
        let cost = match (&symptom.kind, symptom.misscored_play()) {
            // Scorers are out by a little, by a carry or by the bingo's bonus, and seldom by much else.
            (FaultKind::WrongFigure(figure), Some(_)) => {
                MISCOUNT + u32::from(!matches!((figure.written - figure.computed).abs(), 0..=5 | 10 | 50))
            }
            (FaultKind::WrongFigure(_), None) => MISCOUNT,
            (FaultKind::Misplay(_), _) => 0,
            _ if symptom.is_error() => FAR_FETCHED - 1,
            _ => 0,
        };
        Self::new(Slip::Plain, cost, 0..0, [])
    }

    pub(super) fn undo<'e>(
        &'e self,
        entries: &'e [RecordedMove<'a>],
    ) -> impl Iterator<Item = &'e RecordedMove<'a>> + Clone {
        entries[..self.at.start].iter().chain(&self.meant).chain(&entries[self.at.end..])
    }
}

impl PartialEq for Story<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.at == other.at && self.meant == other.meant
    }
}

impl search::Story for Story<'_> {
    fn cost(&self) -> u32 {
        self.cost
    }

    fn alters_record(&self) -> bool {
        self.slip != Slip::Unmarked
    }
}

/// A fault, in the game in which it shows.
pub(super) struct Scene<'s, 'a> {
    pub(super) entries: &'s [RecordedMove<'a>],
    pub(super) replayed: &'s Replayed<'a>,
    pub(super) symptom: &'s Fault<'a>,
    pub(super) lexicon: Option<&'s Lexicon>,
}

impl<'s, 'a> Scene<'s, 'a> {
    pub(super) fn entry(&self) -> &'s RecordedMove<'a> {
        &self.entries[self.symptom.entry]
    }

    /// The entries from so many before the symptom's to so many after it.
    pub(super) fn around(
        &self,
        before: usize,
        after: usize,
    ) -> impl Iterator<Item = (usize, &'s RecordedMove<'a>)> + use<'s, 'a> {
        let at = self.symptom.entry;
        self.entries.iter().enumerate().take(at + after + 1).skip(at.saturating_sub(before))
    }

    /// The same player's entry before the one at `index`.
    pub(super) fn previous(&self, index: usize) -> Option<(usize, &'s RecordedMove<'a>)> {
        self.entries[..index].iter().enumerate().rfind(|(_, entry)| entry.seat == self.entries[index].seat)
    }
}
