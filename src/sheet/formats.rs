//! The built-in formats. A new one is a folder in `formats/`, an entry here, its signs in
//! `detect.rs`, and its arms where a match on [`Outcome`] asks for them.

use std::str::FromStr;
use std::{fmt, io};

use super::register::register;
use super::unreadable::MOSTLY_UNREADABLE;
use crate::darts::Rules;
use crate::diagnostic::{Code, list};
use crate::formats::{card, gcg, pad, plays, scrabble_lints, throws};
use crate::{paper, scrabble, toolkit, workbook};

register! {
    /// Darts, dart by dart.
    Throws {
        module: throws,
        /// A game of a throw stream.
        result: throws::Leg,
        span: |leg| leg.span(),
        codes: throws::codes(),
        reader: |options, is_fixing| throws::reader(options.throws, options.strict, is_fixing),
        generate: |options, count, slips, dice, page| {
            throws::generate(winnable(options.throws)?, count, slips, dice, page)
        },
    }
    /// Scrabble words, each on an empty board.
    Plays {
        module: plays,
        /// A play of a play list.
        result: plays::Scored,
        span: |play| play.span(),
        codes: scrabble_lints::CODES.iter().chain(scrabble::FILE_CODES).copied().chain(plays::codes()),
        reader: |options, _| plays::reader(&options.equipment, options.strict),
        generate: |options, count, slips, dice, page| {
            plays::generate(&options.equipment, count, slips, dice, page)
        },
    }
    /// A whole Scrabble game.
    Gcg {
        module: gcg,
        /// A GCG record's game.
        result: gcg::Audit,
        span: |audit| audit.span,
        codes: gcg::codes(),
        reader: |options, _| gcg::reader(&options.equipment, options.strict),
        generate: |options, _, slips, dice, page| gcg::generate(&options.equipment, slips, dice, page),
    }
    /// Darts matches, visit by visit.
    Card {
        module: card,
        /// A card's match.
        result: card::Match,
        span: |played| played.span,
        codes: card::codes(),
        reader: |options, _| card::reader(options.card, options.strict),
        generate: |options, count, slips, dice, page| match (winnable(options.card)?, count) {
            (_, 0) => Err(refusal("a card needs at least one leg")),
            (rules, legs) => card::generate(rules, legs, slips, dice, page),
        },
    }
    /// Scrabble games as they are written on paper.
    Pad {
        module: pad,
        /// A pad's game.
        result: pad::Recount,
        span: |recount| recount.audit().span(),
        codes: pad::codes(),
        reader: |options, _| pad::reader(&options.equipment, options.strict),
        generate: |options, count, slips, dice, page| pad::generate(&options.equipment, count, slips, dice, page),
    }
}

/// The result of one format: the type in one of [`Outcome`]'s variants.
pub trait FormatResult: Clone {
    /// The format that has such results.
    const FORMAT: Format;

    /// The result in `outcome`, if it is of this type.
    fn of(outcome: Outcome<'_>) -> Option<&Self>;
}

fn winnable(rules: Rules) -> io::Result<Rules> {
    if rules.is_winnable() { Ok(rules) } else { Err(refusal("this game cannot be won")) }
}

fn refusal(why: &str) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidInput, why)
}

/// Every code that the built-in formats can raise.
pub fn codes() -> impl Iterator<Item = &'static Code> {
    let of_any_sheet =
        toolkit::lints::CODES.iter().chain(paper::lints::CODES).copied().chain([&MOSTLY_UNREADABLE]);
    let of_formats = Format::ALL.iter().flat_map(|format| format.codes());
    of_any_sheet.chain(workbook::codes().iter().copied()).chain(of_formats)
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A name that is no [`Format`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a format is {}", list(Format::ALL.iter().map(|format| format!("`{format}`")), "or"))]
#[non_exhaustive]
pub struct UnknownFormat;

impl FromStr for Format {
    type Err = UnknownFormat;

    fn from_str(name: &str) -> Result<Self, UnknownFormat> {
        Self::ALL.iter().copied().find(|format| format.name().eq_ignore_ascii_case(name)).ok_or(UnknownFormat)
    }
}
