//! The syntax tree of a file of cards. Its lines cover every byte of the text.

mod entry;
mod result;
mod row;

pub use self::entry::{Entry, Key, UnknownKey, Value};
pub use self::result::{ResultColumns, ResultRow, Score, Versus};
pub use self::row::{Cell, Column, Darts, Mark, Role, Row};
use crate::text::{Fragment, Span};
use crate::toolkit::rows::Delimiter;
use crate::toolkit::token::Figure;
use crate::toolkit::{self, Unreadable};

/// One or more match cards. It prints with single spaces, without what could not be read.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Sheet<'a> {
    /// The cards, in file order.
    pub cards: Vec<Card<'a>>,
}

/// The lines of one match with its visits, or of a run of matches without.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Card<'a> {
    /// All of its text.
    pub text: Fragment<'a>,
    /// The lines, in file order.
    pub lines: Vec<Line<'a>>,
}

/// A line of a card. A run of blank lines is one.
pub type Line<'a> = toolkit::Line<'a, Content<'a>>;

/// What a line holds, besides any comment.
#[derive(Clone, Debug)]
pub struct Content<'a> {
    pub(super) item: Item<'a>,
    pub(super) comment_length: usize,
}

impl<'a> Line<'a> {
    /// What the line is.
    pub fn item(&self) -> &Item<'a> {
        &self.content.item
    }

    /// The line up to its comment.
    pub fn body(&self) -> Fragment<'a> {
        self.text.ending_at(self.text.span().end - self.content.comment_length)
    }

    /// The comment that ends the line.
    pub fn comment(&self) -> Option<Fragment<'a>> {
        Some(self.text.starting_at(self.body().span().end)).filter(|comment| !comment.is_empty())
    }

    /// The body from its first word to its last.
    pub(super) fn words(&self) -> Fragment<'a> {
        toolkit::content(self.body())
    }

    pub(super) fn entry(&self) -> Option<&Entry> {
        if let Item::Entry(entry) = self.item() { Some(entry) } else { None }
    }

    pub(super) fn has_key(&self, key: Key) -> bool {
        self.entry().is_some_and(|entry| entry.key == key)
    }

    /// Whether it is an entry only by its place, with no key written, as `Ann v Bob` is.
    pub(super) fn is_implied(&self) -> bool {
        self.entry().is_some_and(|entry| entry.value_span == self.words().span())
    }

    /// The result that it gives, as a row or as an entry.
    pub(super) fn score(&self) -> Option<&Score> {
        match self.item() {
            Item::Result(row) => Some(&row.score),
            Item::Entry(entry) if entry.key == Key::Result => entry.score(),
            _ => None,
        }
    }

    pub(super) fn row(&self) -> Option<&Row> {
        if let Item::Row(row) = self.item() { Some(row) } else { None }
    }
}

impl Card<'_> {
    pub(super) fn has_result_table(&self) -> bool {
        self.lines.iter().any(|line| matches!(line.item(), Item::ResultColumns(_)))
    }

    /// Whether it has results or fixtures, and no visits.
    pub(super) fn is_of_results(&self) -> bool {
        let is_result = |line: &Line<'_>| match line.item() {
            Item::Entry(entry) => entry.key == Key::Result && !matches!(entry.value, Value::Empty),
            item => {
                matches!(item, Item::Result(_) | Item::ResultColumns(_) | Item::BadResult(_) | Item::Fixture)
            }
        };
        !self.lines.iter().any(|line| matches!(line.item(), Item::Row(_) | Item::OtherLayout(_)))
            && self.lines.iter().any(is_result)
    }
}

impl From<Unreadable<'_>> for Content<'_> {
    fn from(_: Unreadable<'_>) -> Self {
        Self { item: Item::Stray, comment_length: 0 }
    }
}

/// A kind of line. A card may hold millions, so the larger kinds are boxed.
///
/// To the grammar, whatever is nothing else is a row. The kinds from `Names` on depend on where the
/// line stands, and [`parse`](super::parse) tells them.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Item<'a> {
    /// Nothing but spaces, or a comment.
    Blank,
    /// Empty cells, or blanks other than spaces.
    Padding,
    /// Excel's `sep=;`.
    Separator(Delimiter),
    /// `key: value`. A line such as `Ann v Bob` becomes a `players` entry where it names the sides.
    Entry(Box<Entry>),
    /// `leg 2`
    Heading(Box<Heading<'a>>),
    /// `set 2`
    Set(Box<Heading<'a>>),
    /// A leg's heading that cannot be read.
    BadHeading(Box<BadHeading>),
    /// The names of the columns.
    Columns(Box<[Column]>),
    /// A round's figures.
    Row(Row),
    /// Two names, side by side.
    Versus(Box<Versus>),
    /// `Ann 2-1 Bob`
    Result(Box<ResultRow>),
    /// The heading row of a table of results.
    ResultColumns(Box<ResultColumns>),
    /// A row of results whose figures, which are here, cannot be read or lack a side.
    BadResult(Span),
    /// A match that is yet to be played.
    Fixture,
    /// The names of sides that the card has named elsewhere.
    Names {
        /// Whether they are in the opposite order.
        is_reversed: bool,
    },
    /// A line in the shape of an entry, with no known key.
    UnknownKey(Box<UnknownKey>),
    /// Legs in a layout that is not read. It takes in all their lines.
    OtherLayout(OtherLayout),
    /// All that follows the most results that one card may hold.
    Unread,
    /// Prose above everything else, or a caption such as `Pairs`.
    Title {
        /// Whether its first word is a key, as in `In the Red Lion`.
        starts_with_key: bool,
    },
    /// Prose anywhere else.
    Stray,
}

impl Item<'_> {
    /// Whether it is part of a leg.
    pub(super) fn is_of_leg(&self) -> bool {
        matches!(self, Self::Heading(_) | Self::BadHeading(_) | Self::Row(_))
    }

    /// Whether it says nothing at all.
    pub(super) fn is_empty(&self) -> bool {
        matches!(self, Self::Blank | Self::Padding | Self::Separator(_))
    }
}

/// A way of laying out legs that is not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OtherLayout {
    /// Each leg has columns of its own.
    SideBySide,
    /// A player's visits run across a row.
    RowPerPlayer,
}

/// The line that starts a leg or a set.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Heading<'a> {
    /// Its number.
    pub number: Figure,
    /// Who threw first, if it says.
    pub opener: Option<Fragment<'a>>,
}

/// A line that was meant to start a leg.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct BadHeading {
    /// Its first word, if that should be `leg`.
    pub misspelt: Option<Span>,
    /// Whether it has figures enough to hold a round too.
    pub hides_round: bool,
}
