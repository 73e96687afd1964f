//! Whole legal sheets, and the games' values, made from a fuzzer's bytes.

use arbitrary::{Arbitrary, Error, Result, Unstructured};

use super::{FormatResult, Options, Outcome, read};
use crate::darts::{Dart, Rule, Rules};
use crate::diagnostic::Diagnostic;
use crate::scrabble::{Board, Direction, Position, Square};
use crate::text::Source;
use crate::toolkit::Sink;
use crate::toolkit::generator::{Page, Rng};

/// The most games, plays or legs on one sheet.
const MOST_RECORDS: usize = 16;
/// More bytes than a sheet of that many can use.
const MOST_BYTES: usize = 1 << 16;

/// A canonical sheet with no mistake in it, and its right results, to fuzz a scorer of your own with.
///
/// `T` chooses the format: it is the type in one of [`Outcome`]'s variants. The fuzzer's bytes make the
/// choices in the order of play, so changing a byte changes the sheet only from there on. When they
/// run out, the sheet is played to its end by chance.
///
/// ```
/// use arbitrary::Unstructured;
/// use scoresheet::{LegalSheet, throws};
///
/// fn count_games(sheet: &str) -> usize {
///     sheet.matches("#,").count()
/// }
///
/// // In a fuzz target: `fuzz_target!(|sheet: LegalSheet<throws::Leg>| { … })`
/// let sheet: LegalSheet<throws::Leg> = Unstructured::new(b"any bytes at all").arbitrary()?;
/// assert_eq!(count_games(&sheet.text), sheet.results.len());
/// # Ok::<(), arbitrary::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LegalSheet<T> {
    /// The sheet.
    pub text: String,
    /// Its results in order, of which there is at least one.
    pub results: Vec<T>,
}

impl<T: FormatResult> LegalSheet<T> {
    /// A sheet of the game that the `options` set. [`Arbitrary`] gives one of the default game.
    ///
    /// # Errors
    ///
    /// If the game cannot be won.
    pub fn with_options(options: &Options, bytes: &mut Unstructured<'_>) -> Result<Self> {
        let count = bytes.int_in_range(1..=MOST_RECORDS)?;
        let offered = bytes.peek_bytes(bytes.len().min(MOST_BYTES)).unwrap_or_default();
        let (mut rng, mut text) = (Rng::from_bytes(offered), Vec::new());
        let written = T::FORMAT.generate(options, count, 0, &mut rng, &mut Page::new(&mut text));
        written.map_err(|_| Error::IncorrectFormat)?;
        bytes.bytes(offered.len() - rng.bytes_left())?;

        let (mut results, options) =
            (Results(Vec::new()), Options { format: Some(T::FORMAT), ..options.clone() });
        read(&text[..], &options, &mut results).expect("reading a slice cannot fail");
        Ok(Self { text: String::from_utf8(text).expect("a page is written in strings"), results: results.0 })
    }
}

struct Results<T>(Vec<T>);

impl<T: FormatResult> Sink<Outcome<'_>> for Results<T> {
    fn result(&mut self, outcome: &Outcome<'_>, _: &Source) {
        self.0.extend(T::of(*outcome).cloned());
    }

    fn diagnostic(&mut self, _: Diagnostic, _: &Source) {}
}

impl<'a, T: FormatResult> Arbitrary<'a> for LegalSheet<T> {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        Self::with_options(&Options::default(), bytes)
    }
}

impl<'a> Arbitrary<'a> for Dart {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        bytes.choose(&Self::ALL).copied()
    }
}

impl<'a> Arbitrary<'a> for Rule {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        bytes.choose(&Self::ALL).copied()
    }
}

/// A game that can be won.
impl<'a> Arbitrary<'a> for Rules {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        let (start, opening, finish) =
            (bytes.int_in_range(2..=9999)?, bytes.arbitrary()?, bytes.arbitrary()?);
        let mut games = (start..=9999).filter_map(|start| Self::new(start, opening, finish).ok());
        games.find(|rules| rules.is_winnable()).ok_or(Error::IncorrectFormat)
    }
}

/// A position on the standard board.
impl<'a> Arbitrary<'a> for Position {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        let board = Board::default();
        let square =
            Square { row: bytes.choose_index(board.rows)?, column: bytes.choose_index(board.columns)? };
        Ok(Self::new(square, *bytes.choose(&[Direction::Across, Direction::Down])?))
    }
}
