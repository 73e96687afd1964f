//! What a kind of sheet must say about itself, for the [`Pipeline`](super::Pipeline) to read it.

use crate::diagnostic::{Diagnostic, Findings};
use crate::text::Fragment;

/// A kind of sheet: text to trees, a tree to an evaluation, and both to results and findings.
///
/// A value of the type holds the settings, such as the rules of the game, and whatever must be
/// remembered from one record to the next. `examples/bowling.rs` is a whole format.
pub trait Format {
    /// What the parser remembers between records. It has no settings, so a tree depends on its text alone.
    type Context: Default;
    /// The syntax tree of what is scored at one go: a game, a play, a match.
    type Record<'a>;
    /// The facts that evaluating a record establishes: its results, and what is wrong with it.
    type Evaluation<'a>;
    /// A result.
    type Output;

    /// Hands each whole record at the start of `text` to `each`, and returns the offset at which
    /// the unread text starts. That text is offered again, with more after it.
    ///
    /// `text` stops at the end of a line. If it `is_last`, all of it must be read.
    fn parse<'a>(
        context: &mut Self::Context,
        text: Fragment<'a>,
        is_last: bool,
        each: impl FnMut(Self::Record<'a>),
    ) -> usize;

    /// Words what could not be read. The settings serve only to weigh its readings and their fixes.
    fn lint_syntax(&mut self, record: &Self::Record<'_>, found: &mut Findings);

    /// Applies the rules. It parses nothing and words nothing.
    fn evaluate<'a>(&mut self, record: &Self::Record<'a>) -> Self::Evaluation<'a>;

    /// Words what the evaluation found wrong.
    fn lint<'a>(&self, record: &Self::Record<'a>, evaluation: &Self::Evaluation<'a>, found: &mut Findings);

    /// In strict mode, words each departure from the canonical form, given the other `findings`.
    fn proofread<'a>(
        &self,
        _record: &Self::Record<'a>,
        _evaluation: &Self::Evaluation<'a>,
        _findings: &[Diagnostic],
        _found: &mut Findings,
    ) {
    }

    /// Hands each result to `each`, and `None` for each game whose mistakes leave it without one.
    fn results(&self, evaluation: &Self::Evaluation<'_>, each: impl FnMut(Option<&Self::Output>));
}
