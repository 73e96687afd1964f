//! Reading a sheet into one closure.

use scoresheet::{Diagnostic, Format, Options, Outcome, Sink, Source};

pub enum Event<'a> {
    Result(Outcome<'a>, &'a Source),
    Mistake(Diagnostic, &'a Source),
    /// A game whose mistakes leave it without a result.
    Unscored,
}

/// Returns the sheet's format, if it has one.
pub fn read(sheet: &[u8], options: &Options, each: &mut dyn FnMut(Event<'_>)) -> Option<Format> {
    scoresheet::read(sheet, options, &mut Events(each)).expect("reading a slice cannot fail")
}

/// The closure is `dyn` so that the page holds one copy of each format's reader.
struct Events<'e>(&'e mut dyn FnMut(Event<'_>));

impl Sink<Outcome<'_>> for Events<'_> {
    fn result(&mut self, outcome: &Outcome<'_>, source: &Source) {
        self.0(Event::Result(*outcome, source));
    }

    fn diagnostic(&mut self, diagnostic: Diagnostic, source: &Source) {
        self.0(Event::Mistake(diagnostic, source));
    }

    fn unscored(&mut self) {
        self.0(Event::Unscored);
    }
}
