//! Which of a workbook's tabs are score sheets.

use super::tab_sink::TabSink;
use super::text_sheet::TextSheet;
use super::{Format, Options, Outcome};
use crate::text::Source;
use crate::toolkit::{Sink, Stream, lints};
use crate::workbook::{Tab, Workbook};

/// What is done with a tab of a workbook.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TabUse {
    /// It is read. If it has no format, a diagnostic says why.
    Read(Option<Format>),
    /// It is skipped, since it is hidden.
    Hidden,
    /// It is skipped, since it is no score sheet, or none of the format that was wanted.
    NoSheet,
}

/// A workbook's tabs, but for those that are empty.
pub(super) struct Tabs(Vec<(Tab, TabUse)>);

impl Tabs {
    /// A tab is taken for a sheet just as a file in a folder would be.
    pub(super) fn among_others(workbook: Workbook, wanted: Option<Format>) -> Self {
        let usage = |tab: &Tab| match open(tab, None).among_others(wanted) {
            _ if tab.is_hidden() => TabUse::Hidden,
            Some(sheet) => TabUse::Read(sheet.format()),
            None => TabUse::NoSheet,
        };
        let tabs = workbook.tabs.into_iter().filter(|tab| tab.is_hidden() || !tab.text().is_empty());
        Self(tabs.map(|tab| (usage(&tab), tab)).map(|(usage, tab)| (tab, usage)).collect())
    }

    /// For a workbook that is meant to hold a sheet. If no tab is plainly one, those that could be
    /// are read, or failing that the first, to say what is wrong with it.
    pub(super) fn of_a_sheet(workbook: Workbook, format: Option<Format>) -> Self {
        let mut tabs = Self::among_others(workbook, format);
        if tabs.read().next().is_none() {
            for (tab, usage) in tabs.0.iter_mut().filter(|(tab, _)| !tab.is_hidden()) {
                *usage =
                    open(tab, format).format().map_or(TabUse::NoSheet, |format| TabUse::Read(Some(format)));
            }
        }
        if tabs.read().next().is_none()
            && let Some((_, usage)) = tabs.0.iter_mut().find(|(tab, _)| !tab.is_hidden())
        {
            *usage = TabUse::Read(None);
        }
        tabs
    }

    pub(super) fn uses(&self) -> impl Iterator<Item = (&str, TabUse)> {
        self.0.iter().map(|(tab, usage)| (tab.name(), *usage))
    }

    /// The tabs that are read, each with its format.
    pub(super) fn read(&self) -> impl Iterator<Item = (&Tab, Option<Format>)> {
        self.0.iter().filter_map(
            |(tab, usage)| if let TabUse::Read(format) = usage { Some((tab, *format)) } else { None },
        )
    }

    pub(super) fn run(&self, options: &Options, sink: &mut dyn for<'a> Sink<Outcome<'a>>) {
        let mut is_empty = true;
        self.read().for_each(|(tab, format)| is_empty &= !run(tab, format, options, sink));
        if is_empty {
            sink.diagnostic(lints::empty(0), &Source::default());
        }
    }
}

/// Reads one tab, and says whether it held a game or an error, unlike a template that is not filled in.
/// The sink is `dyn` so that each format's reader is compiled for tabs just once.
pub(super) fn run(
    tab: &Tab,
    format: Option<Format>,
    options: &Options,
    sink: &mut dyn for<'a> Sink<Outcome<'a>>,
) -> bool {
    let mut sink = TabSink::new(tab, sink);
    open(tab, format).run(options, false, &mut sink).expect("reading a slice cannot fail");
    sink.catch_up(usize::MAX);
    sink.has_content
}

fn open(tab: &Tab, format: Option<Format>) -> TextSheet<&[u8]> {
    TextSheet::new(Stream::of(tab.source(), tab.text().as_bytes()), format)
        .expect("reading a slice cannot fail")
}
