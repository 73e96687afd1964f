//! Gathering a card's statements, and noting what they leave over.

use std::ops::Range;

use super::settings;
use super::titles::is_usual_start;
use super::vocabulary::ItemLine;
use crate::formats::card::ast::{Field, Item, Key, Statement};
use crate::paper::{LineKind, Remainder, Roster, SpareKind, SpareLine, loose_figures};
use crate::text::{Fragment, Span};

/// The statements of some lines, each with the index of the line at which it takes effect.
pub(super) struct Statements<'s, 'a> {
    pub(super) lines: &'s [ItemLine<'a>],
    range: Range<usize>,
    all: Vec<(usize, Statement<'a>)>,
    /// The text whose figures are accounted for.
    used: Vec<Span>,
}

impl<'s, 'a> Statements<'s, 'a> {
    /// Starts with the keyed settings of the lines in `range`, whose claims may name the `sides`.
    pub(super) fn new(lines: &'s [ItemLine<'a>], range: Range<usize>, sides: &Roster<'_>) -> Self {
        let mut statements = Self { lines, range: range.clone(), all: Vec::new(), used: Vec::new() };
        for (index, line) in range.map(|index| (index, &lines[index])) {
            if line.kind == LineKind::Setting {
                settings::field_among(line, sides)
                    .into_iter()
                    .for_each(|field| statements.add(index, line.words(), Item::Field(field.into())));
            }
        }
        statements
    }

    /// Adds a statement that is written as `text`.
    pub(super) fn add(&mut self, index: usize, text: Fragment<'a>, item: Item<'a>) {
        let line = &self.lines[index];
        let is_alone = text.span().end <= line.extent.end
            && line.items.iter().all(|item| text.span().to(item.span()) == text.span());
        self.use_up(text.span());
        self.all.push((
            index,
            Statement { text, line: is_alone.then_some(line.extent), is_implied: false, item },
        ));
    }

    /// Adds a statement that is worked out, and that `text` gives the grounds for.
    pub(super) fn imply(&mut self, index: usize, text: Fragment<'a>, item: Item<'a>) {
        self.all.push((index, Statement { text, line: None, is_implied: true, item }));
    }

    /// Adds a field that the line at `from` gives in other words, to take effect at the line `index`.
    pub(super) fn imply_field(&mut self, index: usize, from: usize, field: Field) {
        let text = self.lines[from].body.slice(field.value_span);
        self.use_up(field.value_span);
        self.imply(index, text, Item::Field(field.into()));
    }

    pub(super) fn use_up(&mut self, span: Span) {
        self.used.push(span);
    }

    pub(super) fn fields(&mut self) -> impl Iterator<Item = (usize, &mut Field)> {
        self.all.iter_mut().filter_map(|(index, statement)| {
            if let Item::Field(field) = &mut statement.item { Some((*index, &mut **field)) } else { None }
        })
    }

    /// Puts another item in the place of each field for which there is one.
    pub(super) fn replace_fields(&mut self, replacement: impl Fn(usize, &Field) -> Option<Item<'a>>) {
        for (index, statement) in &mut self.all {
            if let Some(item) = statement.field().and_then(|field| replacement(*index, field)) {
                (statement.item, statement.is_implied) = (item, true);
            }
        }
    }

    pub(super) fn has_key(&self, is_wanted: impl Fn(Key) -> bool) -> bool {
        self.all.iter().filter_map(|(_, statement)| statement.field()).any(|field| {
            is_wanted(field.key) && !matches!(field.value, crate::formats::card::ast::Value::Empty)
        })
    }

    /// Notes each misspelt key on a line that `is_free`.
    pub(super) fn add_misspelt_keys(&mut self, is_free: impl Fn(usize) -> bool) {
        for index in self.range.clone().filter(|&index| is_free(index)) {
            if let Some(key) = settings::misspelt_key(&self.lines[index]) {
                self.add(index, self.lines[index].words(), Item::UnknownKey(key));
            }
        }
    }

    /// The statements in order, and what is left. A figure that `repeats` what they say is no loss.
    pub(super) fn finish(mut self, repeats: impl Fn(i64) -> bool) -> (Vec<Statement<'a>>, Remainder) {
        self.all.sort_by_key(|&(index, _)| index);
        self.used.sort_unstable();
        let mut is_said = vec![false; self.range.len()];
        for (index, _) in self.all.iter().filter(|(_, statement)| !statement.is_implied) {
            is_said[index - self.range.start] = true;
        }
        let (mut remainder, mut used) = (Remainder::default(), self.used.iter().peekable());
        for (line, is_said) in self.lines[self.range].iter().zip(is_said) {
            for item in loose_figures(line) {
                while used.next_if(|span| span.end <= item.span.start).is_some() {}
                let is_used = used.peek().is_some_and(|span| span.start < item.span.end);
                remainder.figures.extend(
                    (!is_used && !is_usual_start(item.value) && !repeats(item.value)).then_some(item.span),
                );
            }
            // Starting scores and a spreadsheet's noughts say nothing that the visits do not.
            let is_idle = line.is_text()
                && !line.is_heading
                && !line.items.is_empty()
                && line.items.iter().all(|item| !item.is_word())
                && remainder.figures.last().is_none_or(|last| last.end <= line.extent.start);
            let spare = SpareLine::of(line)
                .map(|spare| if is_idle { SpareLine { kind: SpareKind::Padding, ..spare } } else { spare });
            remainder.lines.extend(spare.filter(|_| !is_said));
        }
        (self.all.into_iter().map(|(_, statement)| statement).collect(), remainder)
    }
}
