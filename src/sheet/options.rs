//! Settings for reading a sheet.

use super::Format;
use crate::darts::Rules;
use crate::diagnostic::Code;
use crate::scrabble::Equipment;

/// How to read a sheet. Start from the default, and set what differs.
///
/// ```
/// let mut options = scoresheet::Options::default();
/// options.throws = scoresheet::darts::Rules::LEAGUE;
/// options.strict = true;
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The format. By default it is told from the content.
    pub format: Option<Format>,
    /// Whether every departure from the canonical form is an error.
    pub strict: bool,
    /// The game that a throw stream records. By default [`Rules::CONTEST`].
    pub throws: Rules,
    /// The game on a card, where its header does not say. By default [`Rules::LEAGUE`].
    pub card: Rules,
    /// The tiles, board and word list for Scrabble.
    pub equipment: Equipment,
    /// Warnings that are neither reported nor fixed. Errors cannot be allowed.
    pub allowed: Vec<&'static Code>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            format: None,
            strict: false,
            throws: Rules::CONTEST,
            card: Rules::LEAGUE,
            equipment: Equipment::default(),
            allowed: Vec::new(),
        }
    }
}
