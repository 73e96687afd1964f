//! What is wrong with a pad, as facts. The replay has its own, for what any record can get wrong.

use super::ast::{Claim, Entry, Setting};
use crate::scrabble::Position;
use crate::text::{Fragment, Span};

#[derive(Clone, Debug)]
pub(super) enum Fault<'a> {
    PlayerCount(Fragment<'a>, usize),
    SameName(Fragment<'a>),
    UnknownPlayer(Fragment<'a>),
    RepeatedKey {
        first: Fragment<'a>,
        again: Fragment<'a>,
    },
    BadValue(Setting<'a>),
    /// A row that is the one above, scores, totals and all.
    DoubledRow {
        text: Fragment<'a>,
        extent: Span,
    },
    /// Two rows whose totals follow on only the other way round.
    SwappedRows([Fragment<'a>; 2]),

    /// A word that fits only when it is spelt as one of `meant`.
    Misspelt {
        word: Fragment<'a>,
        meant: Vec<String>,
    },
    /// A play that fits only at one of `meant`.
    Misplaced {
        entry: Entry<'a>,
        meant: Vec<Position>,
    },
    MissingTurn(MissingTurn),
    /// The play from which there is no board. If it `has_place`, that is with a wrong score, and more follow.
    FitsNowhere {
        entry: Entry<'a>,
        has_place: bool,
    },
    /// A wrong score, whose true one depends on where the word went.
    OpenScore {
        entry: Entry<'a>,
        scores: Vec<i64>,
    },
    /// Plays of which one or more is miscounted, with what each may score instead.
    OpenBlame(Vec<(Entry<'a>, Vec<i64>)>),
    NotRebuilt {
        first_word: Span,
        has_word_list: bool,
    },
    /// Plays were left unsettled for want of a word list.
    NoWordList {
        first_word: Span,
        unsettled: usize,
    },

    /// A claim, with the figure that would be right.
    WrongClaim {
        claim: Claim,
        right: i64,
    },
}

/// A turn that the sheet lacks.
#[derive(Clone, Debug)]
pub(super) struct MissingTurn {
    /// Whose. A whole row may be missing.
    pub(super) sides: Vec<usize>,
    /// The entry that it comes before, or else the last.
    pub(super) near: Span,
    pub(super) kind: Missing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Missing {
    /// The totals jump by this much.
    Play(i64),
    /// The board can be rebuilt with a turn that scores nothing, here or at this many later turns.
    Scoreless { later: usize },
    /// Only the number of turns shows it.
    Somewhere,
}

impl Fault<'_> {
    /// Whether it leaves the game with no result.
    pub(super) fn is_fatal(&self) -> bool {
        !matches!(
            self,
            Self::OpenScore { .. }
                | Self::OpenBlame(_)
                | Self::NotRebuilt { .. }
                | Self::NoWordList { .. }
                | Self::WrongClaim { .. }
        )
    }
}
