//! The sheets of a file in memory, for a reader that goes through each more than once.

use super::read::{Mistakes, read};
use super::tabs::{self, Tabs};
use super::{Format, Options, Outcome};
use crate::diagnostic::Diagnostic;
use crate::text::{Source, Span, decode};
use crate::toolkit::Sink;
use crate::workbook::{Tab, Workbook};

#[derive(Clone, Copy)]
pub(crate) enum Part<'a> {
    Whole(&'a [u8]),
    Tab(&'a Tab, Option<Format>),
}

impl Part<'_> {
    /// Hands over each tab of a workbook that is read, or else the whole file.
    pub(crate) fn for_each(file: &[u8], options: &Options, mut each: impl FnMut(Part<'_>)) {
        let workbook = Workbook::may_start_with(file).then(|| Workbook::open(file).ok()).flatten();
        match workbook.map(|workbook| Tabs::of_a_sheet(workbook, options.format)) {
            Some(tabs) if tabs.read().next().is_some() => {
                tabs.read().for_each(|(tab, format)| each(Part::Tab(tab, format)));
            }
            _ => each(Part::Whole(file)),
        }
    }

    /// The name of its `file`, with that of its tab.
    pub(crate) fn name(self, file: &str) -> String {
        match self {
            Self::Whole(_) => file.to_owned(),
            Self::Tab(tab, _) => format!("{file}, {}", tab.name()),
        }
    }

    pub(crate) fn text(self) -> String {
        match self {
            Self::Whole(bytes) => decode(bytes),
            Self::Tab(tab, _) => tab.text().to_owned(),
        }
    }

    /// Returns its format.
    pub(crate) fn read(self, options: &Options, sink: &mut impl for<'a> Sink<Outcome<'a>>) -> Option<Format> {
        match self {
            Self::Whole(bytes) => read(bytes, options, sink).expect("reading a slice cannot fail"),
            Self::Tab(tab, format) => {
                tabs::run(tab, format, options, sink);
                format
            }
        }
    }

    /// Where its mistakes are, in order.
    pub(crate) fn mistakes(self, options: &Options) -> Vec<Span> {
        let mut spans = Vec::new();
        self.read(options, &mut Mistakes(|mistake: Diagnostic, _: &Source| spans.push(mistake.span)));
        spans
    }
}
