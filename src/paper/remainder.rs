//! What a reading leaves over: titles, remarks, and the figures in them.

use super::choose::Refusal;
use super::item::{Gap, Item, leads_length};
use super::line::{ItemLine, LineKind};
use super::record::Record;
use super::vocabulary::{Cue, Term};
use crate::text::Span;
use crate::toolkit::prose::is_month;
use crate::toolkit::token::Figure;

/// What is not in a record's tree.
#[derive(Clone, Debug, Default)]
pub(crate) struct Remainder {
    /// Why the record has no reading, if it has none.
    pub(crate) refusal: Option<Refusal>,
    /// Figures that could be scores, and were not used.
    pub(crate) figures: Vec<Span>,
    /// The lines that say nothing to the game, for strict mode.
    pub(crate) lines: Vec<SpareLine>,
    /// The first line past the limit on a record's length.
    pub(crate) excess: Option<Span>,
}

impl Remainder {
    /// What is said of a record with no reading. Below other records, one with no figures is only a note.
    pub(crate) fn of_refused<T: Term>(
        record: &Record<'_, T>,
        refusal: Refusal,
        is_below_others: bool,
    ) -> Self {
        let is_note = is_below_others
            && record.lines.iter().all(|line| line.scores() == 0 && line.declared().is_none());
        Self { refusal: (!is_note).then_some(refusal), ..Self::default() }
    }
}

/// A line that is no turn, result or setting.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SpareLine {
    pub(crate) words: Span,
    /// What to delete to be rid of it, but not of its comment.
    pub(crate) removal: Span,
    pub(crate) kind: SpareKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SpareKind {
    /// Empty cells, or a ruled line.
    Padding,
    /// The names of the columns.
    Heading,
    /// A title or a remark.
    Prose,
    /// The same, with figures in it.
    Figures,
}

impl SpareLine {
    /// `None` for a blank line and for a comment, which the canonical forms allow.
    pub(crate) fn of<T: Term>(line: &ItemLine<'_, T>) -> Option<Self> {
        let kind = match line.kind {
            LineKind::Comment => return None,
            LineKind::Blank if line.body.bytes().iter().all(|&byte| byte == b' ') => return None,
            LineKind::Blank | LineKind::Rule => SpareKind::Padding,
            _ if line.is_heading => SpareKind::Heading,
            _ if loose_figures(line).next().is_some() => SpareKind::Figures,
            _ => SpareKind::Prose,
        };
        let removal = if line.has_comment { line.body.span() } else { line.extent };
        Some(Self { words: line.body.trim_matches(|c| c == ' ').span(), removal, kind })
    }
}

/// The figures among a line's `items` that could be scores. Those of dates, of addresses and of
/// numbered tables could not.
pub(crate) fn loose_figures<'l, T: Term>(line: &'l ItemLine<'_, T>) -> impl Iterator<Item = Figure> + 'l {
    let is_loose = move |&(at, item): &(usize, &Item<'_, T>)| {
        let (before, after) = (at.checked_sub(1).map(|at| &line.items[at]), line.items.get(at + 1));
        let is_day = |day: &Item<'_, T>, month: &Item<'_, T>| {
            month.gap == Gap::Glued
                && matches!(month.mark, Some('/' | '.'))
                && day.number() <= Some(31)
                && month.number() <= Some(31)
        };
        let labels = |word: &Item<'_, T>| {
            word.is("night")
                || word.cue.is_some_and(|cue| {
                    cue.is_numbered() || matches!(cue, Cue::Player | Cue::Team | Cue::Aside | Cue::Date)
                })
        };
        let numbers_row = at == 0 && line.delimiters > 1 && item.number() < Some(100) && line.scores() == 1;
        let is_label = numbers_row
            || leads_length(&line.items[..at])
            || before.is_some_and(labels)
            || (at > 1 && item.mark == Some('-') && line.items[at - 2].is("weeks"));
        item.number().is_some_and(|number| number < 1000)
            && item.mark != Some('#')
            && !is_label
            && !before.into_iter().chain(after).any(|word| is_month(word.text.as_str()) || word.is("minutes"))
            && !before.is_some_and(|before| is_day(before, item))
            && !after.is_some_and(|after| is_day(item, after))
    };
    let items = if line.kind == LineKind::Text && !line.is_heading { &line.items[..] } else { &[] };
    let overlong =
        (line.kind == LineKind::Overlong).then(|| Figure { value: i64::MAX, span: line.words().span() });
    items.iter().enumerate().filter(is_loose).filter_map(|(_, item)| item.figure()).chain(overlong)
}
