//! `key: value` lines.

use super::Score;
use crate::darts::Rule;
use crate::text::Span;
use crate::toolkit::Headings;
use crate::toolkit::token::Figure;

/// A setting, or a claim.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Field {
    /// What it is about.
    pub key: Key,
    /// What it says.
    pub value: Value,
    /// Where the value is written.
    pub value_span: Span,
    /// The end of a value of free text, if that reads as a line of its own.
    pub joined: Option<Span>,
}

impl Field {
    pub(in crate::formats::card) fn new(key: Key, value: Value, value_span: Span) -> Self {
        Self { key, value, value_span, joined: None }
    }

    pub(in crate::formats::card) fn score(&self) -> Option<&Score> {
        if let Value::Score(score) = &self.value { Some(score) } else { None }
    }
}

/// What an [`Field`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Key {
    /// The two sides.
    Players,
    /// The starting score, or one for each side.
    Start,
    /// The rule for opening.
    In,
    /// The rule for finishing.
    Out,
    /// The most legs that may be needed.
    BestOf,
    /// The legs that win the match.
    FirstTo,
    /// The legs, all of which are played.
    Legs,
    /// When it was played.
    Date,
    /// What it was part of.
    Event,
    /// Where it was played.
    Venue,
    /// The legs that each side won.
    Result,
    /// Counts of 180s.
    Maximums,
    /// Highest finishes.
    HighFinish,
    /// The teams that the matches below are played for.
    Teams,
    /// The first of those teams.
    Home,
    /// The second.
    Away,
    /// The matches or the legs that each team won.
    Total,
    /// The most sets that may be needed.
    Sets,
    /// How it is settled who opens a leg.
    Opener,
    /// Who won a leg on the bull.
    Bull,
}

impl Key {
    /// In the order of the variants.
    pub(in crate::formats::card) const NAMES: Headings<Self> = Headings(&[
        (Self::Players, &["players"]),
        (Self::Start, &["start"]),
        (Self::In, &["in"]),
        (Self::Out, &["out"]),
        (Self::BestOf, &["best of"]),
        (Self::FirstTo, &["first to"]),
        (Self::Legs, &["legs"]),
        (Self::Date, &["date"]),
        (Self::Event, &["event"]),
        (Self::Venue, &["venue"]),
        (Self::Result, &["result"]),
        (Self::Maximums, &["180s", "180's", "180’s", "maximums"]),
        (
            Self::HighFinish,
            &[
                "high finish",
                "high finishes",
                "highest finish",
                "best finish",
                "high checkout",
                "highest checkout",
                "best checkout",
                "high out",
                "highest out",
            ],
        ),
        (Self::Teams, &["teams"]),
        (Self::Home, &["home", "home team"]),
        (Self::Away, &["away", "away team"]),
        (Self::Total, &["total"]),
        (Self::Sets, &["sets"]),
        (Self::Opener, &["opener"]),
        (Self::Bull, &["bull"]),
    ]);

    /// How the canonical form spells it.
    pub fn name(self) -> &'static str {
        Self::NAMES.0[self as usize].1[0]
    }

    /// Whether it says what happened, rather than what was to be played.
    pub fn is_claim(self) -> bool {
        matches!(self, Self::Result | Self::Maximums | Self::HighFinish | Self::Total | Self::Bull)
    }

    /// Whether cards use the word for notes of their own too, so that a value of no use is no error.
    pub(in crate::formats::card) fn may_be_note(self) -> bool {
        self.names_teams() || matches!(self, Self::Total | Self::Sets | Self::Opener | Self::Bull)
    }

    pub(in crate::formats::card) fn names_teams(self) -> bool {
        matches!(self, Self::Teams | Self::Home | Self::Away)
    }

    /// Whether its value is the writer's own words.
    pub(in crate::formats::card) fn takes_text(self) -> bool {
        matches!(self, Self::Players | Self::Date | Self::Event | Self::Venue | Self::Bull)
            || self.names_teams()
    }
}

/// What an [`Field`] says.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Value {
    /// Nothing, as on a card that is not filled in.
    Empty,
    /// Something that the key does not take.
    Unreadable,
    /// Names of sides.
    Names(Vec<String>),
    /// A figure, or one for each side.
    Numbers(Vec<Figure>),
    /// A rule for opening or finishing.
    Rule(Rule),
    /// Free text, without a spreadsheet's quotes.
    Text(String),
    /// Names, which may be empty, each with a figure.
    Tallies(Vec<(String, Figure)>),
    /// Names of teams.
    Teams([String; 2]),
    /// What each side won.
    Score(Score),
}

/// A key that is misspelt.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct UnknownKey {
    /// Where it is written.
    pub span: Span,
    /// The key that it is one slip from.
    pub nearest: Key,
}
