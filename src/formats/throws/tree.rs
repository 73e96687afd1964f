//! The syntax tree of a throw stream.

use std::fmt;

use crate::darts::Dart;
use crate::diagnostic::Diagnostic;
use crate::text::{Fragment, Span};
use crate::toolkit::prose::Aside;

/// How many throws a canonical line holds, counting `#` as one.
pub(super) const PER_LINE: usize = 10;

/// A throw stream. It prints in canonical form, without the throws that could not be read.
#[derive(Clone, Debug, Default)]
pub struct Sheet<'a> {
    pub(super) games: Vec<Game<'a>>,
}

impl<'a> Sheet<'a> {
    /// The games, in order.
    pub fn games(&self) -> &[Game<'a>] {
        &self.games
    }
}

/// The throws up to a `#`.
#[derive(Clone, Debug, Default)]
pub struct Game<'a> {
    pub(super) throws: Vec<Throw>,
    pub(super) misreads: Vec<Misread<'a>>,
    pub(super) lines: Vec<Line>,
    /// The `#`, which the last game may lack.
    pub(super) end: Option<Span>,
    /// The numbers that start the lines, each with the gap after it, if they run 1, 2, 3…
    pub(super) numbers: Vec<Span>,
    /// Whether those are round numbers beyond doubt.
    pub(super) is_numbered: bool,
    /// Where a `#` was taken to start a comment, though it may have ended the game as well.
    pub(super) doubtful_ends: Vec<usize>,
}

/// A dart, and where it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Throw {
    /// The dart.
    pub dart: Dart,
    /// Its text.
    pub span: Span,
}

/// Text that stands where a throw should, with what it may have meant.
#[derive(Clone, Debug)]
pub(super) struct Misread<'a> {
    pub(super) text: Fragment<'a>,
    /// How many of the game's throws come before it.
    pub(super) after: usize,
    pub(super) slip: Slip,
    pub(super) readings: Vec<Vec<Dart>>,
    /// What parts the throws on its line.
    pub(super) joiner: &'static str,
}

/// How a throw went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Slip {
    /// Look-alike characters or missing commas.
    Typo,
    /// Anything else; its readings are only guesses.
    Unknown,
    Bull,
    VisitTotal,
    SplitNumber,
    EmptyCell,
}

/// The part of a line that belongs to one game.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line {
    pub(super) span: Span,
    /// How many throws it holds, not counting `#`.
    pub(super) throws: usize,
    pub(super) starts_line: bool,
    pub(super) ends_line: bool,
    pub(super) has_commas: bool,
    /// Whether it has a mistake, which makes its count unsure.
    pub(super) is_flawed: bool,
}

/// What the parser reads at one go: a game, and what lies round it that is not throws.
#[derive(Debug, Default)]
pub(super) struct Record<'a> {
    pub(super) game: Game<'a>,
    pub(super) asides: Vec<Aside<'a>>,
    /// The `#` that closes the sheet, and its line.
    pub(super) closing: Option<(Span, Line)>,
    /// Syntax errors other than misread throws.
    pub(super) faults: Vec<Diagnostic>,
}

impl Record<'_> {
    /// Empties the record and keeps its storage.
    #[inline]
    pub(super) fn clear(&mut self) {
        let game = &mut self.game;
        game.throws.clear();
        game.misreads.clear();
        game.lines.clear();
        game.numbers.clear();
        game.doubtful_ends.clear();
        (game.end, game.is_numbered, self.closing) = (None, false, None);
        self.asides.clear();
        self.faults.clear();
    }
}

impl Game<'_> {
    /// The throws that could be read.
    pub fn throws(&self) -> &[Throw] {
        &self.throws
    }

    /// Whether every throw could be read.
    #[inline]
    pub fn is_readable(&self) -> bool {
        self.misreads.is_empty() && !self.is_numbered
    }

    #[inline]
    pub(super) fn is_begun(&self) -> bool {
        !self.throws.is_empty() || !self.misreads.is_empty() || self.is_numbered
    }

    pub(super) fn darts(&self) -> Vec<Dart> {
        self.throws.iter().map(|throw| throw.dart).collect()
    }

    /// How many throws line `index` holds, counting `#` as one.
    #[inline]
    pub(super) fn length_of(&self, index: usize) -> usize {
        self.lines[index].throws + usize::from(index + 1 == self.lines.len() && self.end.is_some())
    }
}

/// Canonical lines, without the last line's end.
impl fmt::Display for Game<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, throw) in self.throws.iter().enumerate() {
            write!(f, "{},{}", throw.dart, if (index + 1) % PER_LINE == 0 { "\n" } else { "" })?;
        }
        f.write_str("#,")
    }
}

impl fmt::Display for Sheet<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for game in self.games.iter().filter(|game| !game.throws.is_empty()) {
            writeln!(f, "{game}")?;
        }
        f.write_str("#\n")
    }
}
