//! What a replay finds wrong, as facts.

use super::recorded::Play;
use crate::scrabble::board::Premium;
use crate::scrabble::grid::{Grid, Laid, Obstacle};
use crate::scrabble::hand::Hand;
use crate::scrabble::position::Square;
use crate::scrabble::tiles::Tile;
use crate::text::{Fragment, Span};

#[derive(Clone, Debug)]
pub(crate) struct Fault<'a> {
    /// An index into the entries.
    pub(crate) entry: usize,
    /// Whose entry that is.
    pub(crate) seat: usize,
    pub(crate) span: Span,
    pub(crate) kind: FaultKind<'a>,
}

#[derive(Clone, Debug)]
pub(crate) enum FaultKind<'a> {
    WrongFigure(Box<WrongFigure>),
    Misplay(Box<Misplay<'a>>),
    /// Given once for each letter.
    NoSuchTile(Fragment<'a>),
    OutOfTurn {
        due: usize,
        turn_before: Span,
    },
    NothingToWithdraw,
    AfterGame {
        ending: Span,
    },
    CountedTwice,
    DidNotGoOut,
    Unbalanced(Box<Imbalance>),
    /// Stands for all the wrong scores, when most are.
    OtherEquipment {
        misscored: usize,
        plays: usize,
        /// A built-in set that gives every score.
        tiles: Option<&'static str>,
    },

    // The rest leave the scores as they are.
    LongRack {
        rack: Fragment<'a>,
        tiles: usize,
    },
    NotOnRack {
        rack: Fragment<'a>,
        absent: Hand,
        has_spare_blank: bool,
    },
    /// Given once for each pile.
    TooManyTiles {
        pile: usize,
        held: usize,
        on_board: usize,
    },
    SmallBag(usize),
    FinalTiles {
        written: Hand,
        unseen: Hand,
    },
    /// A deduction that leaves out tiles of the player's rack.
    PartOfRack {
        rack: Fragment<'a>,
        left_out: Hand,
    },
    /// The tiles gained and those deducted differ, though they are worth the same.
    OtherTilesDeducted {
        gained: Hand,
        lost: Hand,
    },
    OneDeduction,
    /// These players lose nothing, though the others' deductions make up the gain.
    NoDeduction(Vec<usize>),
    StrayBonus {
        is_gain: bool,
    },
    UnknownWords(Vec<String>),
    /// Listed cross-words that are not among those `formed`.
    NotFormed {
        listed: Fragment<'a>,
        formed: Vec<String>,
    },
}

#[derive(Clone, Debug)]
pub(crate) struct WrongFigure {
    pub(crate) written: i64,
    pub(crate) computed: i64,
    /// Whether it is written with a sign, as its correction should be.
    pub(crate) has_sign: bool,
    pub(crate) reckoning: Reckoning,
    /// The true value of each of the player's totals that is wrong from here to their next slip.
    pub(crate) totals: Vec<(Span, i64)>,
}

/// An ending in which the player who went out does not gain what the others lose.
#[derive(Clone, Debug)]
pub(crate) struct Imbalance {
    pub(crate) gained: i64,
    pub(crate) lost: i64,
    pub(crate) deductions: Vec<Span>,
    /// The opponents who have no deduction.
    pub(crate) spared: Vec<usize>,
}

/// How a true figure comes about.
#[derive(Clone, Debug)]
pub(crate) enum Reckoning {
    Play(Sum),
    Scoreless,
    Withdrawal {
        play: Span,
    },
    /// The value of `tiles`, `times` -1, 1 or 2.
    Ending {
        tiles: Hand,
        times: i64,
    },
    Total {
        before: i64,
        last: Option<Span>,
    },
}

/// What a play's score is made of.
#[derive(Clone, Debug)]
pub(crate) struct Sum {
    pub(crate) laid: Laid,
    pub(crate) main_word: Vec<Tile>,
    pub(crate) words: Vec<Vec<(Tile, Premium)>>,
}

/// A play that cannot lie where it is written.
#[derive(Clone, Debug)]
pub(crate) struct Misplay<'a> {
    pub(crate) play: Play<'a>,
    pub(crate) obstacle: Obstacle,
    /// The square at fault.
    pub(crate) square: Option<Square>,
    /// The tile there, and the play that put it down.
    pub(crate) blocker: Option<(Tile, Span)>,
    /// The board before it. Only the first few in a game have one, to bound the memory.
    pub(crate) grid: Option<Box<Grid>>,
}

impl Fault<'_> {
    /// Whether it bears on the scores.
    pub(crate) fn is_error(&self) -> bool {
        use FaultKind::*;
        matches!(
            self.kind,
            WrongFigure(_)
                | Misplay(_)
                | NoSuchTile(_)
                | OutOfTurn { .. }
                | NothingToWithdraw
                | AfterGame { .. }
                | CountedTwice
                | DidNotGoOut
                | Unbalanced(_)
                | OtherEquipment { .. }
        )
    }

    /// Whether it might be no fault with another set of tiles.
    pub(super) fn depends_on_tiles(&self) -> bool {
        use FaultKind::*;
        self.is_wrong_score()
            || matches!(
                self.kind,
                NoSuchTile(_) | Unbalanced(_) | TooManyTiles { .. } | SmallBag(_) | FinalTiles { .. }
            )
    }

    pub(crate) fn wrong_figure(&self) -> Option<&WrongFigure> {
        if let FaultKind::WrongFigure(figure) = &self.kind { Some(figure) } else { None }
    }

    /// The true sum, if this is a play's wrong score.
    pub(crate) fn misscored_play(&self) -> Option<&Sum> {
        if let Reckoning::Play(sum) = &self.wrong_figure()?.reckoning { Some(sum) } else { None }
    }

    /// Whether this is a figure that depends on the board and on the values of the tiles.
    pub(crate) fn is_wrong_score(&self) -> bool {
        self.wrong_figure().is_some_and(|figure| !matches!(figure.reckoning, Reckoning::Total { .. }))
    }
}

/// The faults so far, and the entry that is being replayed.
#[derive(Default)]
pub(super) struct Log<'a> {
    pub(super) faults: Vec<Fault<'a>>,
    pub(super) entry: usize,
    pub(super) seat: usize,
}

impl<'a> Log<'a> {
    pub(super) fn fault(&self, span: Span, kind: FaultKind<'a>) -> Fault<'a> {
        Fault { entry: self.entry, seat: self.seat, span, kind }
    }

    pub(super) fn push(&mut self, span: Span, kind: FaultKind<'a>) {
        self.faults.push(self.fault(span, kind));
    }
}
