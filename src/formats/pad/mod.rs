//! Scrabble as it is written on paper: `RETAINS 66 66 | BAnQUET 25 25`.
//!
//! `read` gives the [reader of paper](crate::paper) the words and the arithmetic of Scrabble, and makes the
//! games of the [`ast`]. `evaluate` puts the entries in the order of play, has the board rebuilt from their
//! words and scores, and replays the game on it. That gives a [`Recount`].

pub mod ast;
mod attempt;
mod causes;
mod claims;
mod clues;
mod diagnosis;
mod evaluate;
mod fault;
mod generate;
mod lints;
mod moves;
mod order;
mod play_out;
mod print;
mod read;
mod recount;
mod setup;
mod to_gcg;
mod write;

pub use ast::Sheet;
pub(crate) use generate::generate;
pub(crate) use lints::codes;
pub(crate) use read::Reader as PaperReader;
pub use recount::{Placement, Recount, Shown};
pub use write::{Positions, write};

use self::ast::Game;
use self::evaluate::{Evaluation, Evaluator};
use crate::diagnostic::{Diagnostic, Findings};
use crate::scrabble::Equipment;
use crate::text::Fragment;
use crate::toolkit::{self, Format, Pipeline, Reader};

/// Parses a pad. It does not fail: what cannot be read gets a diagnostic.
///
/// ```
/// let (sheet, mistakes) = scoresheet::pad::parse("players: Ann, Bob\nQUIZ 44 44 | ZOO 12 I2\n");
///
/// assert_eq!(sheet.games()[0].entries().count(), 1);
/// assert_eq!(mistakes[0].message, "`I2` is not a figure");
/// ```
pub fn parse(text: &str) -> (Sheet<'_>, Vec<Diagnostic>) {
    let (games, found) = toolkit::parse(&mut Pads::new(&Equipment::default()), text);
    (Sheet { games }, found)
}

/// Rebuilds and recounts each game. Wrong figures do not stop a result; any other error does.
///
/// ```
/// use scoresheet::{pad, scrabble::Equipment};
///
/// let (sheet, _) = pad::parse("players: Ann, Bob\nQUIZ 45 45 |\n");
/// let (games, mistakes) = pad::evaluate(&sheet, &Equipment::default());
///
/// let ann = &games[0].audit().players()[0];
/// assert_eq!((ann.recorded, ann.computed), (45, 44));
/// assert_eq!(mistakes[0].code.name(), "scrabble::wrong-score");
/// ```
pub fn evaluate(sheet: &Sheet<'_>, equipment: &Equipment) -> (Vec<Recount>, Vec<Diagnostic>) {
    toolkit::evaluate(&mut Pads::new(equipment), &sheet.games)
}

/// The games that have no result, as far as they can be followed.
#[cfg(feature = "render")]
pub(crate) fn unscored(text: &str, equipment: &Equipment, mut each: impl FnMut(&Recount)) {
    let mut pads = Pads::new(equipment);
    read::Reader::default().read(Fragment::new(text), true, |game| {
        pads.evaluate(&game).replayed.filter(|replay| !replay.stands).inspect(|replay| each(&replay.recount));
    });
}

pub(crate) fn reader(equipment: &Equipment, is_strict: bool) -> impl Reader<Output = Recount> {
    Pipeline::new(Pads::new(equipment)).strict(is_strict)
}

/// The pad format.
struct Pads {
    evaluator: Evaluator,
}

impl Pads {
    fn new(equipment: &Equipment) -> Self {
        Self { evaluator: Evaluator::new(equipment.clone()) }
    }
}

impl Format for Pads {
    type Context = read::Reader;
    type Record<'a> = Game<'a>;
    type Evaluation<'a> = Evaluation<'a>;
    type Output = Recount;

    fn parse<'a>(
        context: &mut read::Reader,
        text: Fragment<'a>,
        is_last: bool,
        each: impl FnMut(Game<'a>),
    ) -> usize {
        context.read(text, is_last, each)
    }

    fn lint_syntax(&mut self, game: &Game<'_>, found: &mut Findings) {
        lints::syntax(game, found);
    }

    fn evaluate<'a>(&mut self, game: &Self::Record<'a>) -> Self::Evaluation<'a> {
        self.evaluator.game(game)
    }

    fn lint<'a>(&self, game: &Game<'a>, evaluation: &Evaluation<'a>, found: &mut Findings) {
        lints::faults(game, evaluation, found);
    }

    fn proofread<'a>(&self, game: &Game<'a>, _: &Evaluation<'a>, _: &[Diagnostic], found: &mut Findings) {
        lints::canonical::proofread(game, found);
    }

    fn results(&self, evaluation: &Evaluation<'_>, mut each: impl FnMut(Option<&Recount>)) {
        match &evaluation.replayed {
            Some(replay) => each(replay.stands.then_some(&replay.recount)),
            None if evaluation.is_unscored => each(None),
            None => {}
        }
    }
}
