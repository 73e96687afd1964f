//! A result is two names and two figures, or a verb, in any order. A line may hold several, and a table
//! may give each a row.

mod asides;
mod column;
mod halves;
mod members;
mod phrases;
mod row;
mod sentence;
mod table;
mod writer;

pub(crate) use self::halves::in_halves;
pub(crate) use self::members::Members;
pub(crate) use self::phrases::score;
pub(crate) use self::sentence::on_line;
use super::line::ItemLine;
use super::names::Name;
use super::vocabulary::Term;
use crate::text::{Fragment, Span};
use crate::toolkit::token::Figure;

/// Two figures up to this, with a dash between them, are taken for a result and not for a turn.
pub(crate) const MOST_LEGS: i64 = 60;
/// Figures up to this are the legs of one match. Higher ones are rarer, though a night may add up to them.
pub(crate) const USUAL_LEGS: i64 = 12;

/// How a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// Each side's figure, and whether it has a `*`.
    Figures([Figure; 2], [bool; 2]),
    /// The side that won, by an unknown margin.
    Winner(usize),
    Walkover(usize),
    /// A fixture.
    Unplayed,
    /// There is a score, but it cannot be read, or the winner has the lower figure.
    Unreadable,
}

impl Ending {
    /// The same ending, with the sides the other way round.
    pub(crate) fn reversed(self) -> Self {
        match self {
            Self::Figures([first, second], [one, other]) => Self::Figures([second, first], [other, one]),
            Self::Winner(side) => Self::Winner(1 - side),
            Self::Walkover(side) => Self::Walkover(1 - side),
            Self::Unplayed | Self::Unreadable => self,
        }
    }
}

/// The order in which a result's parts are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    /// `Ann 2-1 Bob`
    Between,
    /// `Ann 2 1 Bob`, `Ann Bob 2 1`
    Cells,
    /// `Ann 2 Bob 1`
    Beside,
    /// `Ann v Bob 2-1`
    After,
    /// `Ann beat Bob`
    Verb,
    /// `Beat Bob 2-1`, in the writer's own log. Bob is the one side that is named, so his figure comes first.
    Against,
    /// A row under a heading.
    Table,
}

/// A result, a fixture, or with fewer than two names a bare score.
#[derive(Clone, Debug)]
pub(crate) struct Found<'a> {
    pub(crate) text: Fragment<'a>,
    pub(crate) names: Vec<Name<'a>>,
    pub(crate) ending: Ending,
    /// Where the ending is written.
    pub(crate) at: Span,
    pub(crate) shape: Shape,
    /// Whether a word such as `Total` or `Final score` leads it.
    pub(crate) is_called_total: bool,
    /// What a table's other columns say.
    pub(crate) date: Option<Fragment<'a>>,
    pub(crate) teams: Option<[Name<'a>; 2]>,
    pub(crate) is_between_teams: bool,
}

impl<'a> Found<'a> {
    fn new(text: Fragment<'a>, names: Vec<Name<'a>>, ending: Ending, at: Span, shape: Shape) -> Self {
        Self {
            text,
            names,
            ending,
            at,
            shape,
            is_called_total: false,
            date: None,
            teams: None,
            is_between_teams: false,
        }
    }

    /// The `names` on a line, as a match that has no score.
    pub(crate) fn fixture<T: Term>(line: &ItemLine<'a, T>, names: Vec<Name<'a>>) -> Self {
        Self::new(line.words(), names, Ending::Unplayed, line.words().span(), Shape::After)
    }

    pub(crate) fn figures(&self) -> Option<[i64; 2]> {
        if let Ending::Figures(figures, _) = self.ending {
            Some(figures.map(|figure| figure.value))
        } else {
            None
        }
    }

    /// Whether it is a match that was played, between two sides that it names.
    pub(crate) fn is_match(&self) -> bool {
        self.names.len() == 2 && self.ending != Ending::Unplayed
    }

    /// Whether it could not be two sides' turns.
    pub(crate) fn is_plain(&self) -> bool {
        let is_small = self.figures().is_none_or(|figures| figures.iter().all(|&figure| figure <= MOST_LEGS));
        self.is_match() && is_small && !matches!(self.shape, Shape::Cells | Shape::Beside)
    }
}

/// What each line holds, by the heading above it if there is one.
pub(crate) fn in_lines<'a, T: Term>(lines: &[ItemLine<'a, T>]) -> Vec<Vec<Found<'a>>> {
    let (mut columns, plain) = (None, asides::without_asides(lines));
    let read = |(index, line): (usize, &ItemLine<'a, T>)| {
        if let Some(heading) = table::Columns::headed_by(line, &lines[index + 1..]) {
            return Vec::from_iter(columns.insert(heading).teams_in_heading(line));
        }
        let row = columns.as_ref().and_then(|columns| columns.read(line));
        row.map_or_else(|| on_line(&plain[index]), |row| vec![row])
    };
    let mut found = Vec::from_iter(lines.iter().enumerate().map(read));
    writer::name_the_sender(lines, &mut found);
    writer::name_the_logger(lines, &mut found);
    found
}
