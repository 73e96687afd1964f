//! A result of any format.

use super::Format;
use crate::formats::{card, throws};
use crate::formats::{gcg, plays};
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
}

impl Outcome<'_> {
    /// The format of the sheet that it came from.
    pub fn format(self) -> Format {
        match self {
            Self::Throws(_) => Format::Throws,
            Self::Plays(_) => Format::Plays,
            Self::Gcg(_) => Format::Gcg,
            Self::Card(_) => Format::Card,
        }
    }

    /// The part of the sheet that it came from.
    pub fn span(self) -> Span {
        match self {
            Self::Throws(leg) => leg.span(),
            Self::Plays(play) => play.span(),
            Self::Gcg(audit) => audit.span,
            Self::Card(played) => played.span,
        }
    }
}
