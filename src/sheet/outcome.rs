//! A result of any format.

use super::Format;
use crate::formats::{card, gcg, pad, plays, throws};
use crate::text::Span;

/// One result, borrowed from the reader that is streaming it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome<'a> {
    /// A game of a throw stream.
    Throws(&'a throws::Leg),
    /// A play of a play list.
    Plays(&'a plays::Scored),
    /// A GCG record's game.
    Gcg(&'a gcg::Audit),
    /// A card's match.
    Card(&'a card::Match),
    /// A pad's game.
    Pad(&'a pad::Recount),
}

impl Outcome<'_> {
    /// The format of the sheet that it came from.
    #[inline]
    pub fn format(self) -> Format {
        match self {
            Self::Throws(_) => Format::Throws,
            Self::Plays(_) => Format::Plays,
            Self::Gcg(_) => Format::Gcg,
            Self::Card(_) => Format::Card,
            Self::Pad(_) => Format::Pad,
        }
    }

    /// The part of the sheet that it came from.
    pub fn span(self) -> Span {
        match self {
            Self::Throws(leg) => leg.span(),
            Self::Plays(play) => play.span(),
            Self::Gcg(audit) => audit.span,
            Self::Card(played) => played.span,
            Self::Pad(recount) => recount.audit().span(),
        }
    }
}

/// The result of one format: the type in one of [`Outcome`]'s variants.
pub trait FormatResult: Clone {
    /// The format that has such results.
    const FORMAT: Format;

    /// The result in `outcome`, if it is of this type.
    fn of(outcome: Outcome<'_>) -> Option<&Self>;
}

impl FormatResult for throws::Leg {
    const FORMAT: Format = Format::Throws;

    fn of(outcome: Outcome<'_>) -> Option<&Self> {
        if let Outcome::Throws(result) = outcome { Some(result) } else { None }
    }
}

impl<'a> From<&'a throws::Leg> for Outcome<'a> {
    #[inline(always)]
    fn from(result: &'a throws::Leg) -> Self {
        Self::Throws(result)
    }
}

impl FormatResult for plays::Scored {
    const FORMAT: Format = Format::Plays;

    fn of(outcome: Outcome<'_>) -> Option<&Self> {
        if let Outcome::Plays(result) = outcome { Some(result) } else { None }
    }
}

impl<'a> From<&'a plays::Scored> for Outcome<'a> {
    #[inline(always)]
    fn from(result: &'a plays::Scored) -> Self {
        Self::Plays(result)
    }
}

impl FormatResult for gcg::Audit {
    const FORMAT: Format = Format::Gcg;

    fn of(outcome: Outcome<'_>) -> Option<&Self> {
        if let Outcome::Gcg(result) = outcome { Some(result) } else { None }
    }
}

impl<'a> From<&'a gcg::Audit> for Outcome<'a> {
    #[inline(always)]
    fn from(result: &'a gcg::Audit) -> Self {
        Self::Gcg(result)
    }
}

impl FormatResult for card::Match {
    const FORMAT: Format = Format::Card;

    fn of(outcome: Outcome<'_>) -> Option<&Self> {
        if let Outcome::Card(result) = outcome { Some(result) } else { None }
    }
}

impl<'a> From<&'a card::Match> for Outcome<'a> {
    #[inline(always)]
    fn from(result: &'a card::Match) -> Self {
        Self::Card(result)
    }
}

impl FormatResult for pad::Recount {
    const FORMAT: Format = Format::Pad;

    fn of(outcome: Outcome<'_>) -> Option<&Self> {
        if let Outcome::Pad(result) = outcome { Some(result) } else { None }
    }
}

impl<'a> From<&'a pad::Recount> for Outcome<'a> {
    #[inline(always)]
    fn from(result: &'a pad::Recount) -> Self {
        Self::Pad(result)
    }
}
