//! Cutting a file into records, each of which is read by itself. A line that names the sides starts one.

use super::grammar::{self, MOST_QUOTED_LINES};
use super::headings::{self, Heading};
use super::item::Item;
use super::labels;
use super::line::{CommonKey, ItemLine, LineKind};
use super::naming::{Naming, NamingStyle};
use super::results;
use super::vocabulary::{Cue, Term};
use crate::text::{Fragment, Span};

/// The most lines in a record. Those after them are not read, which bounds the memory.
pub(crate) const MOST_LINES: usize = 200_000;
/// How far below a line of names its turns are looked for.
const LOOKAHEAD: usize = 16;

/// Some lines that are read together: a match, a game, a night's results.
pub(crate) struct Record<'a, T> {
    pub(crate) text: Fragment<'a>,
    /// The lines, without their labels.
    pub(crate) lines: Vec<ItemLine<'a, T>>,
    /// The same as the turns are read from them, under their `headings`.
    pub(crate) rows: Vec<ItemLine<'a, T>>,
    pub(crate) headings: Vec<Heading<'a>>,
    /// The first line past [`MOST_LINES`].
    pub(crate) excess: Option<Span>,
}

/// Hands each whole record at the start of `text` to `each`, and returns the offset of the unread text.
pub(super) fn records<'a, T: Term>(
    text: Fragment<'a>,
    is_last: bool,
    mut each: impl FnMut(Record<'a, T>),
) -> usize {
    let mut cutter = Cutter { rest: text, lines: Vec::new() };
    let mut start = text.span().start;
    loop {
        let cut = cutter.next_cut();
        let is_whole = match cut {
            // More text could close a quote in the lines that were looked at.
            Some(cut) => is_last || cutter.has_line(cut + 2 * LOOKAHEAD + MOST_QUOTED_LINES),
            None => is_last,
        };
        if !is_whole {
            return start;
        }
        let lines: Vec<ItemLine<'a, T>> = cutter.lines.drain(..cut.unwrap_or(cutter.lines.len())).collect();
        let end = cut.and(lines.last()).map_or(text.span().end, |last| last.extent.end);
        let excess = (cut.is_none() && !cutter.rest.is_empty()).then(|| cutter.rest.split_line().0.span());
        each(Record::new(text.slice(Span::new(start, end)), lines, excess));
        start = end;
        if cut.is_none() {
            return start;
        }
    }
}

impl<'a, T: Term> Record<'a, T> {
    fn new(text: Fragment<'a>, mut lines: Vec<ItemLine<'a, T>>, excess: Option<Span>) -> Self {
        labels::strip(&mut lines);
        let mut rows = lines.clone();
        let headings = headings::apply(&mut rows);
        Self { text, lines, rows, headings, excess }
    }

    /// The text of some of its lines. The last takes in any that were not read.
    pub(crate) fn text_of(&self, lines: std::ops::Range<usize>) -> Fragment<'a> {
        let start_of =
            |index: usize| self.lines.get(index).map_or(self.text.span().end, |line| line.extent.start);
        self.text.slice(Span::new(start_of(lines.start), start_of(lines.end)))
    }

    /// Whether the only figure on its first line is 301 or 501, which no turn of either game scores.
    pub(crate) fn opens_with_start(&self) -> bool {
        let gives_start = |line: &ItemLine<'a, T>| line.items.iter().any(|item| item.is_one_of("301 501"));
        self.lines.first().is_some_and(|line| line.scores() == 1 && gives_start(line))
    }

    /// The value of the last setting with this key.
    pub(crate) fn setting(&self, key: CommonKey) -> Option<Fragment<'a>> {
        let settings = self
            .lines
            .iter()
            .filter(|line| line.kind == LineKind::Setting)
            .filter_map(ItemLine::common_setting);
        settings.filter(|setting| setting.key == key).map(|setting| setting.value).next_back()
    }
}

struct Cutter<'a, T> {
    /// The text after `lines`.
    rest: Fragment<'a>,
    lines: Vec<ItemLine<'a, T>>,
}

impl<'a, T: Term> Cutter<'a, T> {
    /// Reads on as far as the line at `index`, and returns whether there is one.
    fn has_line(&mut self, index: usize) -> bool {
        while self.lines.len() <= index.min(MOST_LINES - 1) {
            let Ok((rest, line)) = grammar::line(self.rest) else { break };
            self.rest = rest;
            let line = ItemLine::new(&line);
            // A run of blank lines is kept as one.
            match self.lines.last_mut().filter(|last| {
                last.body.is_empty() && line.body.is_empty() && !line.has_comment && !last.has_comment
            }) {
                Some(last) => last.extent.end = line.extent.end,
                None => self.lines.push(line),
            }
        }
        index < self.lines.len()
    }

    /// The index of the line that starts the second record.
    fn next_cut(&mut self) -> Option<usize> {
        let mut naming: Option<Naming<'a>> = None;
        let (mut turns, mut has_results) = (0, false);
        for index in 0.. {
            self.has_line(index + LOOKAHEAD);
            let line = self.lines.get(index)?;
            let has_scores = has_results || turns > usize::from(naming.is_none());
            let named =
                line.declared().filter(|_| line.kind != LineKind::Comment && plain_results(line).is_empty());
            if let Some(named) = named {
                let is_keyed = named.style == NamingStyle::Keyed;
                let starts_match = match self.first_turn_below(index) {
                    Some(number) => {
                        is_keyed
                            || number <= 1
                            || !T::PLAYS_LEGS
                            || naming.as_ref().is_none_or(|known| !are_alike(known, &named))
                    }
                    None => {
                        turns > 0 && naming.is_some() && (is_keyed || has_results_below(&self.lines[index..]))
                    }
                };
                if has_scores && starts_match {
                    return Some(self.top_of(index));
                }
                naming = Some(named);
            } else if line.common_setting().is_some_and(|setting| setting.key == CommonKey::Teams)
                && has_scores
                || (line.kind == LineKind::Setting && line.items[0].has_cue(Cue::Home) && has_scores)
            {
                return Some(self.top_of(index));
            } else if line.kind == LineKind::Setting {
                has_results |= turns < 2 && line.items[0].is("result") && line.items.len() > 1;
            } else if line.scores() > 0 || line.has_cue(Cue::Walkover) {
                // Above any turn, `Oak 1 Ship 5` is a night's score.
                let is_first = turns == 0 && T::PLAYS_LEGS && naming.is_some() && line.scores() == 2;
                let is_small = line.items.iter().all(|item| item.number() <= Some(results::USUAL_LEGS));
                let mut found =
                    if is_first && is_small { results::on_line(line) } else { plain_results(line) };
                found.retain(results::Found::is_match);
                let is_of_others = |result: &results::Found<'a>| {
                    let mut known = naming.iter().flat_map(|naming| &naming.names);
                    naming.is_some()
                        && known.all(|known| result.names.iter().all(|name| !name.is_like(known)))
                };
                if T::PLAYS_LEGS && turns > 1 && !has_results && found.iter().any(is_of_others) {
                    return Some(self.top_of(index));
                }
                has_results |= !found.is_empty() && turns < 2;
                turns += usize::from(found.is_empty() && is_turn(line, naming.is_some()))
                    * if naming.is_some() { line.scores().min(2) } else { 1 };
            }
        }
        None
    }

    /// If turns follow the line at `index`, and not results or other names, the number of their leg.
    fn first_turn_below(&self, index: usize) -> Option<i64> {
        let mut number =
            labels::period(&self.lines[index].items).map_or(1, |(period, _)| period.number.value);
        for line in self.lines[index + 1..].iter().take(LOOKAHEAD) {
            if line.declared().is_some() || !plain_results(line).is_empty() {
                return None;
            } else if is_turn(line, true) {
                return Some(number);
            }
            number = labels::period(&line.items).map_or(number, |(period, _)| period.number.value);
        }
        None
    }

    fn top_of(&self, index: usize) -> usize {
        top_of(&self.lines, index).max(1)
    }
}

/// Whether a line may be a turn. Above any names, one figure is likelier to be part of a title.
fn is_turn<T: Term>(line: &ItemLine<'_, T>, is_named: bool) -> bool {
    let is_prose = line.items.iter().any(|item| {
        item.cue.is_some_and(|cue| {
            cue.is_outcome() || (matches!(cue, Cue::Chat | Cue::Total | Cue::Numbered) && !T::PLAYS_WORDS)
        })
    });
    let is_start = line.scores() == 1 && line.items.iter().any(Item::is_starting_score);
    line.scores() > usize::from(!is_named) && !is_prose && !is_start
}

/// The results on a line that could be nothing else.
fn plain_results<'a, T: Term>(line: &ItemLine<'a, T>) -> Vec<results::Found<'a>> {
    let mut found = results::on_line(line);
    found.retain(results::Found::is_plain);
    found
}

fn has_results_below<T: Term>(lines: &[ItemLine<'_, T>]) -> bool {
    lines.iter().take(LOOKAHEAD).any(|line| !plain_results(line).is_empty())
}

fn are_alike(first: &Naming<'_>, second: &Naming<'_>) -> bool {
    first.names.iter().all(|name| second.names.iter().any(|other| other.is_like(name)))
}

/// The first of the lines just above the one at `index` that belong with it: its settings and titles.
pub(crate) fn top_of<T: Term>(lines: &[ItemLine<'_, T>], index: usize) -> usize {
    let is_blank = |line: &ItemLine<'_, T>| matches!(line.kind, LineKind::Blank | LineKind::Rule);
    let leads_in = |line: &&ItemLine<'_, T>| match line.kind {
        LineKind::Setting => !line.items[0].has_cue(Cue::Total) && !line.items[0].is_one_of("180s high bull"),
        LineKind::Text => {
            line.scores() == usize::from(T::PLAYS_WORDS && labels::period(&line.items).is_some())
                && !line
                    .items
                    .iter()
                    .any(|item| item.cue.is_some_and(Cue::is_outcome) || item.has_cue(Cue::Walkover))
        }
        _ => true,
    };
    let top = index - lines[..index].iter().rev().take(LOOKAHEAD).take_while(leads_in).count();
    // What stands right under the last turn, and apart from what follows, closes the game above.
    lines[top..index].iter().position(is_blank).map_or(top, |blank| top + blank)
}
