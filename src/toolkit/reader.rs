//! The two ends of a stream: what reads the text, and what takes the results.

use crate::diagnostic::Diagnostic;
use crate::text::{Dropped, Fragment, Source};

/// Reads one kind of sheet, a block of lines at a time.
pub trait Reader {
    /// The result of one record: a game, a play, a match.
    type Output;

    /// Reads the whole records at the start of `block`, and returns the offset at which the
    /// unread text starts. That text is offered again, with more after it. Diagnostics go to
    /// `sink` in file order.
    fn read(&mut self, block: Block<'_>, sink: &mut impl Sink<Self::Output>) -> usize;
}

/// The text on offer to a [`Reader`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Block<'a> {
    /// The unread text. It stops at the end of a line.
    pub text: Fragment<'a>,
    /// Whether the sheet ends here, so that an open record must be settled.
    pub is_last: bool,
    /// What to hand to the [`Sink`].
    pub source: &'a Source,
    pub(crate) dropped: Dropped,
}

/// Takes results and diagnostics as they are found, so that nothing piles up in between.
///
/// Each comes with a [`Source`] that holds the lines it points to, but only during that call.
pub trait Sink<T: ?Sized> {
    /// Takes a result that is certain. Its storage is reused for the next.
    fn result(&mut self, result: &T, source: &Source);

    /// Takes a diagnostic.
    fn diagnostic(&mut self, diagnostic: Diagnostic, source: &Source);

    /// Notes a game whose mistakes leave it without a result.
    fn unscored(&mut self) {}

    /// Whether reading may stop, since nothing more is wanted.
    fn is_closed(&self) -> bool {
        false
    }
}

/// A [`Sink`] that keeps everything.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Collected<T> {
    /// The results, in file order.
    pub results: Vec<T>,
    /// The diagnostics, in file order.
    pub diagnostics: Vec<Diagnostic>,
}

impl<T> Default for Collected<T> {
    fn default() -> Self {
        Self { results: Vec::new(), diagnostics: Vec::new() }
    }
}

impl<T: Clone> Sink<T> for Collected<T> {
    fn result(&mut self, result: &T, _: &Source) {
        self.results.push(result.clone());
    }

    fn diagnostic(&mut self, diagnostic: Diagnostic, _: &Source) {
        self.diagnostics.push(diagnostic);
    }
}
