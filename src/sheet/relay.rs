//! Between one format's reader and a sink that takes any format's results.

use super::Outcome;
use crate::diagnostic::{Code, Diagnostic};
use crate::text::Source;
use crate::toolkit::Sink;

/// Passes results on as outcomes, and drops the warnings that are allowed.
pub(super) struct Relay<'r, S> {
    pub(super) sink: &'r mut S,
    pub(super) allowed: &'r [&'static Code],
}

impl<T, S> Sink<T> for Relay<'_, S>
where
    S: for<'a> Sink<Outcome<'a>>,
    for<'a> &'a T: Into<Outcome<'a>>,
{
    #[inline(always)]
    fn result(&mut self, result: &T, source: &Source) {
        self.sink.result(&result.into(), source);
    }

    fn diagnostic(&mut self, diagnostic: Diagnostic, source: &Source) {
        if diagnostic.is_error() || !self.allowed.contains(&diagnostic.code) {
            self.sink.diagnostic(diagnostic, source);
        }
    }

    fn unscored(&mut self) {
        self.sink.unscored();
    }

    fn is_closed(&self) -> bool {
        self.sink.is_closed()
    }
}
