//! The tree of a file of cards: what each card says, whatever its layout. Every part has its span, and
//! the cards' texts cover the file. [`paper::grammar`](crate::paper::grammar) gives the tokens beneath.

mod field;
mod result;
mod round;

pub use self::field::{Field, Key, UnknownKey, Value};
pub use self::result::{ResultRow, Score};
pub use self::round::{Cell, Darts, Mark, Misfit, Round, Visit};
use crate::paper::Remainder;
use crate::text::{Fragment, Span};
use crate::toolkit::token::Figure;

/// One or more match cards. It prints in canonical form, without what could not be read.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Sheet<'a> {
    /// The cards, in file order.
    pub cards: Vec<Card<'a>>,
}

/// One match with its visits, or a run of matches without.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Card<'a> {
    /// All of its text.
    pub text: Fragment<'a>,
    /// What it says, in the order of play.
    pub statements: Vec<Statement<'a>>,
    /// How many sides its rounds have.
    pub sides: usize,
    /// How it was read: the game, the layout and the figures.
    pub read_as: String,
    /// Whether its keys and bars say how to read it, as in the canonical form.
    pub is_declared: bool,
    /// The scores that its figures count down from, where nothing on it says so.
    pub implied_starts: Option<Vec<u16>>,
    /// The sides of each match that it lists as not played.
    pub fixtures: Vec<[String; 2]>,
    pub(super) remainder: Remainder,
}

/// One thing that a card says.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Statement<'a> {
    /// Where it says so. A round whose visits are on several lines has its first visit here.
    pub text: Fragment<'a>,
    /// Its line with the line's end, if it has the line to itself.
    pub line: Option<Span>,
    /// Whether it is worked out, or taken from a title or a sentence.
    pub is_implied: bool,
    /// What it says.
    pub item: Item<'a>,
}

impl Statement<'_> {
    pub(super) fn span(&self) -> Span {
        self.text.span()
    }

    pub(super) fn field(&self) -> Option<&Field> {
        if let Item::Field(field) = &self.item { Some(field) } else { None }
    }

    pub(super) fn has_key(&self, key: Key) -> bool {
        self.field().is_some_and(|field| field.key == key)
    }

    /// The result that it gives, as a row or as a field.
    pub(super) fn score(&self) -> Option<&Score> {
        match &self.item {
            Item::Result(row) => Some(&row.score),
            Item::Field(field) if field.key == Key::Result => field.score(),
            _ => None,
        }
    }

    pub(super) fn round(&self) -> Option<&Round> {
        if let Item::Round(round) = &self.item { Some(round) } else { None }
    }
}

impl Card<'_> {
    /// Whether it has results, and no visits.
    pub(super) fn is_of_results(&self) -> bool {
        self.statements.iter().all(|statement| statement.round().is_none())
    }
}

/// A kind of statement.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Item<'a> {
    /// A setting or a claim, such as `start: 301`. The sides' names are a `players` field.
    Field(Box<Field>),
    /// `leg 2`
    Heading(Heading<'a>),
    /// `set 2`
    Set(Heading<'a>),
    /// A leg's heading that cannot be read, with its first word if that should be `leg`.
    BadHeading(Option<Span>),
    /// A visit by each side.
    Round(Round),
    /// `Ann 2-1 Bob`
    Result(Box<ResultRow>),
    /// A result whose figures, which are here, cannot be read or lack a side.
    BadResult(Span),
    /// A line in the shape of a field, whose key is misspelt.
    UnknownKey(UnknownKey),
    /// A turn by someone who is not playing, with that name.
    Stranger(Fragment<'a>),
}

impl Item<'_> {
    /// Whether it is part of a leg.
    pub(super) fn is_of_leg(&self) -> bool {
        matches!(self, Self::Heading(_) | Self::BadHeading(_) | Self::Round(_))
    }
}

/// What starts a leg or a set.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Heading<'a> {
    /// Its number.
    pub number: Figure,
    /// Who threw first, if it says.
    pub opener: Option<Fragment<'a>>,
    /// The side whose visit comes first, where the layout shows the order.
    pub first_side: Option<usize>,
}
