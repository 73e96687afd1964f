//! A side's items as groups, each of which is one visit.

use super::vocabulary::{Item, Term};
use crate::darts::Dart;
use crate::paper::ast::Kind;
use crate::paper::{Column, Cue, Gap, Part};
use crate::text::Span;
use crate::toolkit::token::Figure;

/// What can take a figure's place in a visit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Value {
    Figure(i32),
    Dart(Dart),
    Nothing,
    /// No score, or only punctuation.
    Dash,
    Bust,
    Garbled(Option<i32>),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Slot {
    pub(super) value: Value,
    pub(super) span: Span,
    /// Whether a word or a heading says that it is what was left.
    pub(super) is_left: bool,
    pub(super) is_bracketed: bool,
    pub(super) gap: Gap,
    pub(super) mark: Option<char>,
}

impl Slot {
    /// The figure, or the one that it looks like.
    pub(super) fn number(&self) -> Option<i32> {
        match self.value {
            Value::Figure(number) | Value::Garbled(Some(number)) => Some(number),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Group {
    pub(super) side: usize,
    pub(super) line: usize,
    pub(super) span: Span,
    pub(super) slots: Vec<Slot>,
    pub(super) is_bust: bool,
    pub(super) is_finish: bool,
    pub(super) stands: bool,
    /// A count of darts: the visit's, or the leg's so far.
    pub(super) count: Option<Figure>,
    /// Its first word that says nothing of a visit, and how many slots come before that.
    pub(super) remark: Option<(usize, Span)>,
    pub(super) is_unplaced: bool,
    /// Whether it is the first of its part.
    pub(super) starts_part: bool,
}

impl Group {
    /// How many figures it has, with a bust in the place of one.
    pub(super) fn width(&self) -> usize {
        self.slots.iter().filter(|slot| slot.value != Value::Dash).count()
    }

    /// The same, with its remark as a figure that cannot be read.
    pub(super) fn with_remark_as_figure(&self) -> Option<Self> {
        let ((at, span), mut group) = (self.remark?, self.clone());
        let slot = Slot {
            value: Value::Garbled(None),
            span,
            is_left: false,
            is_bracketed: false,
            gap: Gap::Space,
            mark: None,
        };
        group.slots.insert(at.min(self.slots.len()), slot);
        group.span = Span::new(span.start.min(self.span.start), span.end.max(self.span.end));
        Some(group)
    }

    fn cover(&mut self, span: Span) {
        self.span = if self.span.is_empty() { span } else { self.span.to(span) };
    }
}

/// Where one visit ends and the next begins, within a side's part of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Grouping {
    /// The part is one visit.
    Whole,
    /// After so many figures.
    Every(usize),
    /// At this mark.
    At(char),
    /// At each space, as in `20/20/5 T20/1/1`.
    AtSpaces,
    /// Each line has one dart, and a visit is up to three lines running.
    ByDart,
}

impl Grouping {
    pub(super) const OF_LISTS: [Self; 9] = [
        Self::Every(1),
        Self::Every(2),
        Self::Every(3),
        Self::At('/'),
        Self::At(','),
        Self::At(';'),
        Self::At('|'),
        Self::At(')'),
        Self::AtSpaces,
    ];

    /// Whether a side's line holds several visits.
    pub(super) fn is_of_lists(self) -> bool {
        !matches!(self, Self::Whole | Self::ByDart)
    }

    fn starts_visit(self, open: &Group, slot: &Slot) -> bool {
        let is_note = slot.is_left || (slot.is_bracketed && !matches!(slot.value, Value::Figure(4..)));
        match self {
            _ if open.slots.is_empty() => false,
            Self::Whole | Self::ByDart => false,
            Self::Every(width) => open.slots.len() >= width && !is_note,
            Self::At(mark) => slot.mark == Some(mark) && !slot.is_left,
            Self::AtSpaces => slot.gap != Gap::Glued && !slot.is_bracketed && !slot.is_left,
        }
    }
}

pub(super) fn groups(parts: &[Part<'_, Term>], grouping: Grouping) -> Vec<Group> {
    let mut groups = Vec::with_capacity(parts.len());
    for part in parts {
        let new =
            || Group { side: part.side, line: part.line, is_unplaced: part.is_unplaced, ..Group::default() };
        let (mut open, items) = (Group { starts_part: true, ..new() }, &part.items);
        let counts_down = items
            .iter()
            .find(|item| item.is_score())
            .is_some_and(|first| first.is_starting_score() && first.number() > Some(180));
        for (at, item) in items.iter().enumerate() {
            let slot = slots(items, at, grouping);
            // In a list, a finish that stands apart is a visit of its own, though its score may not be written.
            let leads_figure = matches!(&items[at + 1..], [word, figure, ..] if word.is_one_of("on with") && figure.number().is_some());
            let is_own_visit = matches!(item.term, Some(Term::Finish | Term::FinishIn(_)))
                && (matches!(item.mark, Some(',' | '>')) || counts_down || leads_figure)
                && grouping == Grouping::Every(1);
            if slot.first().is_some_and(|slot| grouping.starts_visit(&open, slot))
                || (is_own_visit && !open.slots.is_empty())
            {
                groups.push(std::mem::replace(&mut open, new()));
            }
            match item.term {
                _ if is_count(items, at) => open.count = item.figure(),
                Some(Term::FinishIn(darts)) => {
                    open.count = Some(Figure {
                        value: darts.into(),
                        span: Span::new(item.span().end - 1, item.span().end),
                    });
                    open.is_finish = true;
                }
                Some(Term::Finish) => open.is_finish = true,
                Some(Term::Bust) => open.is_bust = true,
                Some(Term::Stands) => open.stands = true,
                _ if item.is_word() && item.term.is_none() && item.cue != Some(Cue::Score) => {
                    open.remark = open.remark.or(Some((open.slots.len(), item.span())));
                }
                _ => {}
            }
            if !slot.is_empty()
                || item.term == Some(Term::Finish)
                || matches!(item.term, Some(Term::FinishIn(_)))
            {
                open.cover(item.span());
            }
            // Beside a log's one dart, other figures only count or repeat it.
            let is_dart = |slot: &Slot| matches!(slot.value, Value::Dart(_) | Value::Garbled(_));
            match grouping {
                Grouping::ByDart if open.slots.first().is_some_and(is_dart) => {}
                Grouping::ByDart if slot.first().is_some_and(is_dart) => open.slots = slot,
                Grouping::ByDart if !open.slots.is_empty() => {}
                // In `20 D16, checkout 52` the figure says again what the darts do.
                _ if at > 0
                    && items[at - 1].term == Some(Term::Finish)
                    && item.number() > Some(0)
                    && item.runs_on()
                    && open.slots.iter().any(is_dart) => {}
                _ => open.slots.extend(slot),
            }
        }
        // Among this many figures, dashes only part them.
        if open.width() > 2
            && open.slots.iter().any(|slot| slot.mark == Some(',') || slot.is_left && slot.gap == Gap::Space)
        {
            open.slots.retain(|slot| slot.value != Value::Dash);
        }
        groups.extend((!open.span.is_empty()).then_some(open));
    }
    if grouping == Grouping::ByDart {
        groups.dedup_by(|dart, visit| {
            let is_same_visit = dart.side == visit.side
                && dart.line == visit.line + visit.slots.len()
                && visit.slots.len() < 3;
            if is_same_visit {
                visit.slots.extend(&dart.slots);
                (visit.is_bust, visit.is_finish) = (visit.is_bust || dart.is_bust, dart.is_finish);
            }
            is_same_visit
        });
    }
    groups
}

/// `14 darts`, or a cell that holds one figure under `Darts`.
fn is_count(items: &[Item<'_>], at: usize) -> bool {
    let is_alone =
        |column| items.iter().filter(|item| item.column == Some(column) && item.is_score()).count() == 1;
    items[at].number().is_some()
        && (items.get(at + 1).is_some_and(|next| {
            matches!(next.term, Some(Term::Darts | Term::OneDart))
                && next.runs_on()
                && next.column != Some(Column::Count)
        }) || (items[at].column == Some(Column::Count) && is_alone(Column::Count)))
}

/// The slots of the item at `at`. What looks like a date among visits is three darts.
fn slots(items: &[Item<'_>], at: usize, grouping: Grouping) -> Vec<Slot> {
    let is_list = grouping.is_of_lists();
    let (item, before, after) = (&items[at], at.checked_sub(1).map(|at| &items[at]), items.get(at + 1));
    let is_left_word = |word: &Item<'_>| word.term == Some(Term::Left);
    let is_left = item.column == Some(Column::Left)
        || (before.is_some_and(is_left_word) && !matches!(item.mark, Some(',' | ')')))
        || (after.is_some_and(|word| is_left_word(word) && word.runs_on())
            && items
                .get(at + 2)
                .is_none_or(|next| !next.is_score() || next.mark.is_some_and(|mark| mark != ':')));
    let slot = |value, span| Slot {
        value,
        span,
        is_left,
        is_bracketed: item.is_bracketed,
        gap: item.gap,
        mark: item.mark,
    };
    let value = match (item.kind, item.term) {
        _ if is_count(items, at) => return Vec::new(),
        (_, Some(Term::Dart(dart))) => Value::Dart(dart),
        (_, Some(Term::Nothing)) => Value::Nothing,
        (_, Some(Term::Bust)) => Value::Bust,
        (_, Some(Term::Garbled(meant))) => Value::Garbled(meant),
        (Kind::Figure(number), _) => Value::Figure(number as i32),
        (Kind::Code, None)
            if item.text.as_str().starts_with(char::is_numeric) && item.text.bytes().len() > 9 =>
        {
            Value::Garbled(None)
        }
        (Kind::Date, _) if at == 0 && item.column.is_none() => {
            let darts: Option<Vec<i32>> = item
                .text
                .as_str()
                .split(['/', '-'])
                .map(|dart| dart.parse().ok().filter(|&dart| dart <= 60))
                .collect();
            return darts.into_iter().flatten().map(|dart| slot(Value::Figure(dart), item.span())).collect();
        }
        // A spreadsheet has turned a figure into a date.
        (Kind::Date, _) if item.gap == Gap::Cell && item.cell > 1 => Value::Garbled(None),
        // In a list a dash is a visit only where commas set it off, and a dart where slashes part the visits.
        _ if item.is_dash()
            && is_list
            && (item.mark == Some(',') || (grouping == Grouping::At('/') && at > 0)) =>
        {
            Value::Nothing
        }
        _ if item.is_dash()
            && at > 0
            && after.is_some_and(|word| {
                word.is_word() && word.runs_on() && !matches!(word.term, Some(Term::Dart(_)))
            }) =>
        {
            return Vec::new();
        }
        _ if item.is_dash() && !is_list => Value::Dash,
        _ => return Vec::new(),
    };
    vec![slot(value, item.span())]
}
