//! A pad as it was read. The [tokens](crate::paper::ast) under it lose nothing, and nor do its games' texts.

mod queries;

use crate::paper::Remainder;
use crate::scrabble::Position;
use crate::text::{Fragment, Span};
use crate::toolkit::Recovered;
use crate::toolkit::token::Figure;

/// No game is longer, so a longer one is not checked.
pub(super) const MOST_ENTRIES: usize = 10_000;

/// A whole pad.
#[derive(Clone, Debug)]
pub struct Sheet<'a> {
    pub(super) games: Vec<Game<'a>>,
}

impl<'a> Sheet<'a> {
    /// The games, which between them hold every line.
    pub fn games(&self) -> &[Game<'a>] {
        &self.games
    }
}

/// One game.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Game<'a> {
    /// All of its text, with the titles and remarks round it.
    pub text: Fragment<'a>,
    /// The lines that say something.
    pub lines: Vec<PadLine<'a>>,
    /// Each side's name, if it has one, from the left. A [`Cell::side`] is an index into these.
    pub sides: Vec<Option<Fragment<'a>>>,
    /// Whether the rows say who played them, and so give the order of play.
    pub has_row_a_turn: bool,
    /// How it was read, in words.
    pub read_as: String,
    /// Whether its keys and bars left nothing to be worked out.
    pub(super) is_declared: bool,
    /// The date in a title or a column.
    pub(super) implied_date: Option<Setting<'a>>,
    pub(super) remainder: Remainder,
}

/// A line, and what it holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PadLine<'a> {
    /// Its text, without its comment.
    pub text: Fragment<'a>,
    /// All of it, with its end.
    pub extent: Span,
    /// What it holds.
    pub content: Content<'a>,
    /// Whether it has a label or a cell besides.
    pub(super) has_extras: bool,
}

/// What a line holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Content<'a> {
    /// `players: Ann, Bob`
    Players(Vec<Fragment<'a>>),
    /// Any other `key: value`.
    Setting(Setting<'a>),
    /// Entries and claims.
    Row(Row<'a>),
}

/// Something that the sheet says and the turns can bear out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Claim {
    /// Where it is written.
    pub span: Span,
    /// What it says.
    pub claimed: Claimed,
}

/// What a [`Claim`] says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Claimed {
    /// A side's score, at the end or so far.
    Total {
        /// Whose it is.
        side: usize,
        /// The score.
        total: i64,
        /// What the figures above it come to. `None` if there are none.
        sum: Option<i64>,
        /// What the side scores between this and its next such claim.
        later: i64,
    },
    /// A running total that is lower than the one before, though the game goes on.
    Fall {
        /// The total before.
        from: i64,
    },
    /// By how much the game was won.
    Margin(i64),
    /// The side that won.
    Winner(usize),
}

/// `key: value`
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setting<'a> {
    /// What it sets.
    pub key: Key,
    /// The key as written.
    pub name: Fragment<'a>,
    /// The value, which may be empty.
    pub value: Fragment<'a>,
}

/// What a [`Setting`] sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Key {
    /// Who had the first turn.
    First,
    /// `scrabble`, which tells a pad of figures from a darts card.
    Game,
    /// What a turn's figures are.
    Figures,
    /// The name of a built-in set of tiles.
    Tiles,
    /// The name of a built-in board.
    Board,
    /// When the game was played.
    Date,
    /// What it was part of.
    Event,
    /// Where it was played.
    Venue,
    /// A misspelt key.
    Unknown,
}

/// A line of entries and claims.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row<'a> {
    /// The entries, from the left.
    pub cells: Vec<Cell<'a>>,
    /// The sums and other claims.
    pub claims: Vec<Claim>,
    /// The name on a turn that is none of the sides'.
    pub stranger: Option<Fragment<'a>>,
}

/// An entry, and whose it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cell<'a> {
    /// An index into [`Game::sides`].
    pub side: usize,
    /// The entry, or the part of it that cannot be read.
    pub entry: Recovered<'a, Entry<'a>>,
    /// The entry, if that part is a figure in look-alikes such as `1OO`.
    pub meant: Option<Entry<'a>>,
    /// Whether the score is worked out from a total or a word, and is not written as it stands.
    pub is_implied: bool,
}

/// `[rack] [position] word score [total]`, or another thing that a player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry<'a> {
    /// All of its text.
    pub text: Fragment<'a>,
    /// The rack.
    pub rack: Option<Fragment<'a>>,
    /// What was done.
    pub action: Action<'a>,
    /// The text that says so. It is empty where there are only figures.
    pub what: Fragment<'a>,
    /// The score.
    pub score: Option<Figure>,
    /// The running total.
    pub total: Option<Figure>,
}

/// What a player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action<'a> {
    /// A word. With a score of 0, it was challenged off.
    Play(Play<'a>),
    /// A turn of which there are only the figures.
    Unworded,
    /// `pass`, or `-`.
    Pass,
    /// The tiles, or how many, if either is written.
    Exchange(Option<Fragment<'a>>),
    /// `+5`, or a penalty for a challenge. It takes no turn, and nor do those below.
    Challenge,
    /// The score of the play before, taken off again.
    Withdrawal,
    /// The gain for the others' tiles, which may be written.
    GoingOut(Option<Fragment<'a>>),
    /// The loss for one's own.
    Deduction(Option<Fragment<'a>>),
    /// `time -10`
    Overtime,
}

/// A word, and where it went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Play<'a> {
    /// The whole main word, without a star.
    pub word: Fragment<'a>,
    /// Whether a star marks it as a phony.
    pub is_starred: bool,
    /// The position, if one is written.
    pub position: Option<Position>,
    /// The position's text. If there is none, it is the empty place where one would go.
    pub at: Fragment<'a>,
}
