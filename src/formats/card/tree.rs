//! The syntax tree of a file of cards.

use std::fmt;

use crate::darts::dart::join;
use crate::darts::{Dart, Rule};
use crate::text::{Fragment, Span};
use crate::toolkit::bytes::Figure;

/// One or more match cards. It prints with single spaces, without what could not be read.
#[derive(Clone, Debug, Default)]
pub struct Sheet<'a> {
    pub(super) cards: Vec<Card<'a>>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Card<'a> {
    pub(super) span: Span,
    pub(super) lines: Vec<Line<'a>>,
}

#[derive(Clone, Debug)]
pub(super) struct Line<'a> {
    /// The line up to its comment.
    pub(super) text: Fragment<'a>,
    pub(super) has_comment: bool,
    /// The whole line with its end.
    pub(super) extent: Span,
    pub(super) item: Item<'a>,
}

#[derive(Clone, Debug)]
pub(super) enum Item<'a> {
    Entry(Entry),
    /// With the key that it is a slip for, if any.
    UnknownKey(Option<Key>),
    Heading(Heading<'a>),
    Columns(Vec<Column>),
    Row(Row),
    /// The sides' names over their columns, which may be in the opposite order to `players`.
    Names {
        is_reversed: bool,
    },
    /// A title, or stray text.
    Prose,
    /// Empty cells, or blanks other than spaces.
    Padding,
}

#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub(super) key: Key,
    pub(super) value: Value,
    pub(super) value_span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Players,
    Start,
    In,
    Out,
    BestOf,
    FirstTo,
    Legs,
    Date,
    Event,
    Venue,
    Result,
    Maximums,
    HighFinish,
}

impl Key {
    pub(super) const ALL: [(Self, &'static str); 13] = [
        (Self::Players, "players"),
        (Self::Start, "start"),
        (Self::In, "in"),
        (Self::Out, "out"),
        (Self::BestOf, "best of"),
        (Self::FirstTo, "first to"),
        (Self::Legs, "legs"),
        (Self::Date, "date"),
        (Self::Event, "event"),
        (Self::Venue, "venue"),
        (Self::Result, "result"),
        (Self::Maximums, "180s"),
        (Self::HighFinish, "high finish"),
    ];

    pub(super) fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    /// Whether it says what happened, rather than what was to be played.
    pub(super) fn is_claim(self) -> bool {
        matches!(self, Self::Result | Self::Maximums | Self::HighFinish)
    }
}

#[derive(Clone, Debug)]
pub(super) enum Value {
    Empty,
    Unreadable,
    Names(Vec<String>),
    Numbers(Vec<Figure>),
    Rule(Rule),
    Text(String),
    /// Names, which may be empty, each with a figure.
    Tallies(Vec<(String, Figure)>),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Heading<'a> {
    /// `None` if the heading cannot be read.
    pub(super) number: Option<Figure>,
    pub(super) first: Option<Fragment<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Column {
    Scored,
    Left,
}

impl Column {
    /// The row that names these columns.
    pub(super) fn names(columns: &[Self]) -> String {
        let name = |&column: &Self| if column == Self::Scored { "scored" } else { "left" };
        columns.iter().map(name).collect::<Vec<_>>().join(" ")
    }
}

#[derive(Clone, Debug)]
pub(super) struct Row {
    pub(super) cells: Vec<Cell>,
    /// How many cells come before the `|`, if there is just one.
    pub(super) bar: Option<usize>,
}

#[derive(Clone, Debug)]
pub(super) struct Cell {
    pub(super) mark: Mark,
    /// The mark's text, without the darts used.
    pub(super) span: Span,
    pub(super) darts_used: Option<Figure>,
    /// Which of a spreadsheet's columns it is in, from 0.
    pub(super) slot: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Number(i64),
    Nothing,
    Bust,
    Darts(Vec<Dart>),
    Unreadable,
}

impl Cell {
    pub(super) fn number(&self) -> Option<i64> {
        if let Mark::Number(number) = self.mark { Some(number) } else { None }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.mark {
            Mark::Number(number) => write!(f, "{number}")?,
            Mark::Nothing | Mark::Unreadable => f.write_str("-")?,
            Mark::Bust => f.write_str("bust")?,
            Mark::Darts(darts) => f.write_str(&join(darts, "+"))?,
        }
        self.darts_used.map_or(Ok(()), |darts| write!(f, "({})", darts.value))
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let value = match &self.value {
            Value::Empty | Value::Unreadable => return write!(f, "{}:", self.key.name()),
            Value::Names(names) => names.join(if names.concat().contains(',') { "; " } else { ", " }),
            Value::Numbers(numbers) => {
                let numbers: Vec<String> = numbers.iter().map(|number| number.value.to_string()).collect();
                numbers.join(if self.key == Key::Result { "-" } else { ", " })
            }
            Value::Rule(rule) => rule.to_string(),
            Value::Text(text) => text.clone(),
            Value::Tallies(tallies) => {
                let tally = |(name, figure): &(String, Figure)| {
                    format!("{name} {}", figure.value).trim_start().to_owned()
                };
                tallies.iter().map(tally).collect::<Vec<_>>().join(", ")
            }
        };
        write!(f, "{}: {value}", self.key.name())
    }
}

impl fmt::Display for Heading<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "leg {}", self.number.map_or(0, |number| number.value))?;
        self.first.map_or(Ok(()), |name| write!(f, ": {} first", name.as_str()))
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut words: Vec<String> = self.cells.iter().map(Cell::to_string).collect();
        if let Some(bar) = self.bar {
            words.insert(bar, "|".to_owned());
            return f.write_str(&words.join(" "));
        }
        // Without a bar, it is the spreadsheet's columns that show whose a visit is.
        let mut slot = 0;
        for (index, (cell, word)) in self.cells.iter().zip(words).enumerate() {
            let gap =
                if index > 0 && cell.slot == slot { " ".to_owned() } else { ",".repeat(cell.slot - slot) };
            write!(f, "{gap}{word}")?;
            slot = cell.slot;
        }
        Ok(())
    }
}

impl fmt::Display for Sheet<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for line in self.cards.iter().flat_map(|card| &card.lines) {
            match &line.item {
                Item::Entry(entry) => writeln!(f, "{entry}")?,
                Item::Heading(heading) => writeln!(f, "{heading}")?,
                Item::Row(row) => writeln!(f, "{row}")?,
                Item::Columns(columns) => writeln!(f, "{}", Column::names(columns))?,
                Item::UnknownKey(_) | Item::Names { .. } | Item::Prose | Item::Padding => {}
            }
        }
        Ok(())
    }
}
