//! What an evaluation can find wrong, as facts. The lints put them into words.

use super::ast::Key;
use crate::darts::progress::Length;
use crate::darts::x01::Player;
use crate::darts::{Rules, RulesError};
use crate::text::Span;
use crate::toolkit::token::Figure;

#[derive(Clone, Debug)]
pub(super) struct Fault {
    pub(super) at: Span,
    pub(super) kind: Kind,
    /// Lesser faults of the same visit.
    pub(super) also: Vec<Fault>,
}

impl Fault {
    pub(super) fn new(at: Span, kind: impl Into<Kind>) -> Self {
        Self { at, kind: kind.into(), also: Vec::new() }
    }

    pub(super) fn is_error(&self) -> bool {
        !matches!(
            self.kind,
            Kind::Setting(SettingFault::JoinedLine)
                | Kind::Ignored(_)
                | Kind::Result(ResultFault::Repeated)
                | Kind::OtherOpener(_)
                | Kind::Leg(LegFault::OutOfSequence { .. } | LegFault::MatchUnfinished { .. })
        )
    }
}

macro_rules! kinds {
    ($($variant:ident($fault:ty)),*) => {
        /// A family of faults. Each has its file of lints.
        #[derive(Clone, Debug)]
        pub(super) enum Kind { $($variant($fault)),* }

        $(impl From<$fault> for Kind {
            fn from(fault: $fault) -> Self {
                Self::$variant(fault)
            }
        })*
    };
}

kinds! {
    Setting(SettingFault), Player(PlayerFault), Leg(LegFault), Row(RowFault), Turn(TurnFault),
    OtherOpener(OtherOpener), Visit(VisitFault), Subtraction(Mismatch), Claim(ClaimFault),
    Result(ResultFault), Ignored(Ignored)
}

#[derive(Clone, Debug)]
pub(super) enum SettingFault {
    /// `line` is this field's, and the others are those of the one that it contradicts.
    Repeated {
        line: Span,
        first_line: Span,
        first_value: Span,
    },
    AmongRows(Key),
    NoSuchGame(RulesError),
    NoLegs,
    JoinedLine,
    /// Both sides count down from another score than the one that is given.
    OtherStart {
        implied: u16,
        given: u16,
    },
}

#[derive(Clone, Debug)]
pub(super) enum PlayerFault {
    /// So many are named, and the rounds have so many.
    SideCount(usize, usize),
    SharedName,
    /// `known` are some of those who are playing.
    Unknown {
        name: String,
        known: Vec<String>,
    },
    BothTeams(String),
    SameTeam,
    /// Another match starts with nobody named.
    Missing,
}

#[derive(Clone, Debug)]
pub(super) enum LegFault {
    NoLegs,
    /// `line` is where the heading belongs, unless what stands above it may be one.
    NoHeading {
        number: i64,
        line: Option<usize>,
    },
    HeadingDoubled {
        line: Option<Span>,
    },
    OutOfSequence {
        number: i64,
        due: i64,
    },
    AfterMatch {
        number: i64,
        length: Option<Span>,
        decider: Span,
        is_of_set: bool,
    },
    MatchUnfinished {
        length: Length,
        won: Vec<usize>,
    },
}

#[derive(Clone, Debug)]
pub(super) enum RowFault {
    ExtraFigure,
    ShortVisit,
    SidesChanged {
        row_before: Span,
    },
    Doubled {
        line: Option<Span>,
    },
    /// These two belong the other way round. With them are their lines, if each has one to itself.
    Swapped([Span; 2], Option<[Span; 2]>),
}

#[derive(Clone, Debug)]
pub(super) enum TurnFault {
    /// This side did not throw before the visit.
    MissingVisit {
        side: usize,
    },
    /// The row has this many visits, each of which starts lower than it should.
    MissingRow {
        visits: usize,
    },
    AfterFinish {
        side: usize,
        leg: i64,
        winner: usize,
        finish: Span,
    },
    NoFinish {
        leg: i64,
        left: Vec<u16>,
    },
}

/// A leg adds up only if `side` opened it out of turn, as its heading could say after its `number`.
#[derive(Clone, Copy, Debug)]
pub(super) struct OtherOpener {
    pub(super) side: usize,
    pub(super) number: Figure,
}

#[derive(Clone, Debug)]
pub(super) enum VisitFault {
    UnmarkedBust { before: i64, points: i64, rules: Rules, scored: Option<Span>, left: Option<Span> },
    ImpossibleTotal { before: i64, points: i64, is_written: bool, rules: Rules },
    ImpossibleFinish { player: Player, darts: u8, rules: Rules },
    ImpossibleOpening { points: i64, rules: Rules },
    ImpossibleBust { before: i64 },
    DartsAfterEnd { listed: usize, thrown: u8 },
    CountOutOfRange(i64),
    CountBelowListed { count: i64, listed: u8 },
    CountWithoutFinish,
    WrongSum { written: i64, computed: i64 },
    WrongStart { written: i64, computed: i64 },
}

/// A visit whose figures disagree.
#[derive(Clone, Debug)]
pub(super) struct Mismatch {
    pub(super) before: i64,
    pub(super) before_span: Option<Span>,
    pub(super) points: i64,
    pub(super) left: i64,
    pub(super) is_bust: bool,
    pub(super) has_darts: bool,
    /// The score that the card's totals count up to, if they do.
    pub(super) counts_up_to: Option<u16>,
    /// Whether the leg went on from the written figure, if anything shows that.
    pub(super) was_followed: Option<bool>,
    /// The slips that explain it equally well.
    pub(super) suspects: Vec<Suspect>,
}

/// What may lie behind a [`Mismatch`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Suspect {
    Scored(Span),
    Left,
    MissingRow,
}

#[derive(Clone, Debug)]
pub(super) enum ClaimFault {
    /// `may_lack_leg` says that the match is unfinished, and the claim is of more legs.
    Result {
        claimed: Vec<Figure>,
        won: Vec<usize>,
        may_lack_leg: bool,
    },
    Winner {
        claimed: usize,
        winner: usize,
    },
    /// `name` is cut short if it is long, and empty for the whole match.
    Tally {
        key: Key,
        name: String,
        claimed: i64,
        computed: i64,
    },
}

/// What is wrong with a result in itself, or with a night's total.
#[derive(Clone, Debug)]
pub(super) enum ResultFault {
    /// No match of this length ends so.
    Impossible {
        won: [usize; 2],
        length: Length,
        is_short: bool,
    },
    NothingWon,
    StarOnLoser,
    WalkoverWithLegs,
    NoSides,
    /// A row of a team night that is a copy of the one above.
    Repeated,
    Total {
        claimed: [usize; 2],
        matches: [usize; 2],
        legs: [usize; 2],
    },
    ImpossibleFinish {
        figure: i64,
        rules: Rules,
    },
}

/// A line that can be read, but is of no use where it stands.
#[derive(Clone, Copy, Debug)]
pub(super) enum Ignored {
    /// `home` or `away` without the other.
    LoneTeam,
    TotalAboveLegs,
    /// `bull` anywhere but below a leg with no finish.
    Bull,
    /// A claim without visits that names no player.
    NobodysClaim,
}

/// Faults, of which only so many errors are kept, so that a card of millions takes no more room.
#[derive(Clone, Debug, Default)]
pub(super) struct Faults {
    pub(super) kept: Vec<Fault>,
    errors: usize,
}

impl Faults {
    /// More than are ever listed.
    const MOST_ERRORS: usize = 20_000;

    pub(super) fn add(&mut self, at: Span, kind: impl Into<Kind>) {
        self.push(Fault::new(at, kind));
    }

    pub(super) fn push(&mut self, fault: Fault) {
        self.errors += usize::from(fault.is_error());
        if self.errors <= Self::MOST_ERRORS || !fault.is_error() {
            self.kept.push(fault);
        }
    }

    pub(super) fn append(&mut self, other: Self) {
        let only_counted = other.only_counted();
        other.kept.into_iter().for_each(|fault| self.push(fault));
        self.errors += only_counted;
    }

    pub(super) fn errors(&self) -> usize {
        self.errors
    }

    /// How many errors were not kept.
    pub(super) fn only_counted(&self) -> usize {
        self.errors.saturating_sub(Self::MOST_ERRORS)
    }
}
