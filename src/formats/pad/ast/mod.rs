//! The syntax tree of a pad. It loses nothing: the extents of its lines cover the text.

mod queries;

use crate::scrabble::Position;
use crate::text::Fragment;
use crate::toolkit::token::Figure;
use crate::toolkit::{self, Recovered, Unreadable};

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

/// One game, with the lines round it.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Game<'a> {
    /// Its lines.
    pub lines: Vec<Line<'a>>,
    /// Each side's name, if it has one, from the left. A [`Cell::side`] is an index into these.
    pub sides: Vec<Option<Fragment<'a>>>,
    /// Whether the rows say who played them, and so give the order of play.
    pub has_row_a_turn: bool,
    /// Whether its rows stand under a heading, which may be an earlier game's.
    pub is_table: bool,
    /// Whether the lines are all of the game.
    pub part: Part,
}

/// How much of a game some lines are. One that goes on and on is cut, so that memory is bounded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Part {
    /// All of it.
    #[default]
    Whole,
    /// The start of one that is too long.
    Start,
    /// More of that one.
    Sequel,
}

/// A line, and what it holds.
pub type Line<'a> = toolkit::Line<'a, Content<'a>>;

/// What a line holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Content<'a> {
    /// Nothing, or only padding.
    Blank,
    /// A `#` and words for people, or a spreadsheet's `sep=` line.
    Comment,
    /// A line ruled under or between the rows: `-----`.
    Rule,
    /// Prose above a game.
    Title,
    /// `players: Ann, Bob`
    Players(Vec<Fragment<'a>>),
    /// The players' names, each over its column.
    Names(Vec<Fragment<'a>>),
    /// `total: 420, 380`, or a last row of sums.
    Totals(Vec<Claim<'a>>),
    /// Any other `key: value`.
    Setting(Setting<'a>),
    /// A row of column names.
    Heading(Heading<'a>),
    /// Entries.
    Row(Row<'a>),
    /// More of a game that has too many lines to be checked.
    Unchecked,
    /// None of these.
    Unreadable(Unreadable<'a>),
}

impl<'a> From<Unreadable<'a>> for Content<'a> {
    fn from(text: Unreadable<'a>) -> Self {
        Self::Unreadable(text)
    }
}

/// A final score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Claim<'a> {
    /// Whose it is. Without a name, the claims go in the order of the sides.
    pub name: Option<Fragment<'a>>,
    /// The score.
    pub total: Figure,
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
    /// Some other key, above the rows.
    Unknown,
}

/// A row of column names.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Heading<'a> {
    /// Its columns.
    pub columns: Columns,
    /// Each side's name, where the heading has one.
    pub names: Vec<Option<Fragment<'a>>>,
}

/// What the cells of a table's rows hold.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Columns {
    /// What parts the cells. `None` is spaces, which cannot show an empty cell.
    pub delimiter: Option<char>,
    /// Each column's side and role.
    pub roles: Vec<(usize, Role)>,
}

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Role {
    /// The number of the turn.
    Turn,
    /// Whose turn it is.
    Player,
    /// The rack.
    Rack,
    /// The position.
    Position,
    /// The word, or what was done instead. With no column for the score, that is here too.
    Word,
    /// The score.
    Score,
    /// The running total.
    Total,
    /// Anything else, which is not read.
    Ignored,
}

/// A line of entries.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row<'a> {
    /// Whose turn it is.
    pub name: Option<Fragment<'a>>,
    /// The entries, from the left.
    pub cells: Vec<Cell<'a>>,
    /// A turn's number, a comment, and the cells of ignored columns.
    pub remarks: Vec<Fragment<'a>>,
}

/// An entry, and whose it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cell<'a> {
    /// The grammar gives what a `|` or a column shows. In a [`Game`], `None` is nobody's.
    pub side: Option<usize>,
    /// The entry.
    pub entry: Recovered<'a, Entry<'a>>,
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
    /// A dash that only fills a gap.
    Nothing,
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
