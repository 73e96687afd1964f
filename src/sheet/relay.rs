//! Between one format's reader and a sink that takes any format's results.

use super::{Format, Options, Outcome, unreadable};
use crate::diagnostic::Diagnostic;
use crate::formats::plays::{self, OtherTiles};
use crate::text::Source;
use crate::toolkit::{Sink, lints};

/// Passes results on as outcomes. It drops the warnings that are allowed, and puts one message in
/// place of all those of a file that is mostly unreadable.
pub(super) struct Relay<'r, S> {
    sink: &'r mut S,
    options: &'r Options,
    /// The start of the sheet. It is judged at the first diagnostic, so a sound sheet pays nothing.
    unjudged: Option<(Format, Source)>,
    is_unreadable: bool,
    /// A play list is scored a line at a time, so only its start as a whole can put its tiles in doubt.
    other_tiles: Option<OtherTiles>,
}

impl<'r, S> Relay<'r, S> {
    pub(super) fn new(sink: &'r mut S, options: &'r Options, format: Format, sample: Source) -> Self {
        Self { sink, options, unjudged: Some((format, sample)), is_unreadable: false, other_tiles: None }
    }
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

    fn diagnostic(&mut self, mut diagnostic: Diagnostic, source: &Source) {
        // That reading has stopped is news whatever came before.
        if diagnostic.code == &lints::TOO_LARGE {
            return self.sink.diagnostic(diagnostic, source);
        }
        if let Some((Format::Plays, sample)) = &self.unjudged {
            let (start, _) = plays::parse(sample.text().as_str());
            self.other_tiles = OtherTiles::in_sheet(&start, &self.options.equipment);
        }
        self.other_tiles.iter().for_each(|doubt| doubt.qualify(&mut diagnostic));
        if let Some((format, sample)) = self.unjudged.take()
            && let Some(verdict) =
                unreadable::judge(&sample, format.name(), format.syntax_mistakes(sample.text().as_str()))
        {
            self.is_unreadable = true;
            self.sink.diagnostic(verdict, &sample);
        }
        if !self.is_unreadable && (diagnostic.is_error() || !self.options.allowed.contains(&diagnostic.code))
        {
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
