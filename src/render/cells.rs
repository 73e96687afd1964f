//! Findings in a workbook, in terms of its cells. It is never rewritten, so a fix is advice.

use nom::Parser;
use nom::character::complete::line_ending;
use nom::sequence::terminated;

use crate::diagnostic::{Diagnostic, Fix, count, list, quote};
use crate::text::{Fragment, Location, Source, Span, escape};
use crate::toolkit::rows::{Delimiter, row};

/// Advice names this many changes, and counts the rest.
const MOST_NAMED: usize = 6;

/// New text for the whole of a cell.
pub(super) struct Change {
    pub(super) at: Location,
    old: String,
    pub(super) new: String,
}

type Cells = Vec<String>;

/// The whole rows that a fix touches, as they are and as it leaves them.
struct Rewrite {
    /// The offset and the cells of each row.
    old: Vec<(usize, Cells)>,
    new: Vec<Cells>,
    /// The offset of the row after them.
    end: usize,
}

impl Rewrite {
    fn of(fix: &Fix, source: &Source) -> Option<Self> {
        let whole = source.tab_map()?.rows_round(fix.edits.first()?.span.to(fix.edits.last()?.span));
        let whole = Span::new(whole.start, whole.end.min(source.end()));
        let (mut new, mut from) = (String::new(), whole.start);
        for edit in &fix.edits {
            new.extend([source.get(Span::new(from, edit.span.start))?, &edit.text]);
            from = edit.span.end;
        }
        new.extend([source.get(Span::new(from, whole.end))?]);
        if !new.is_empty() && !new.ends_with('\n') {
            new.push('\n');
        }
        let old = rows(Fragment::placed(source.get(whole)?, whole.start));
        let new = rows(Fragment::new(&new)).into_iter().map(|(_, cells)| cells).collect();
        Some(Self { old, new, end: whole.end })
    }

    /// `None` if rows come or go.
    fn changes(&self, source: &Source) -> Option<Vec<Change>> {
        let tab = source.tab_map().filter(|_| self.old.len() == self.new.len())?;
        let mut changes = Vec::new();
        for ((start, old), new) in self.old.iter().zip(&self.new) {
            for field in 0..old.len().max(new.len()) {
                let [old, new] = [old, new].map(|cells| cells.get(field).cloned().unwrap_or_default());
                let at = Location { line: source.locate(*start).line, column: tab.column(field) };
                changes.extend((old != new).then_some(Change { at, old, new }));
            }
        }
        Some(changes)
    }

    /// The rows to delete and to insert, leaving out those at either end that stay.
    fn row_steps(&self, source: &Source) -> Vec<String> {
        let stays = |((_, old), new): &(&(usize, Cells), &Cells)| old == *new;
        let same = self.old.iter().zip(&self.new).take_while(stays).count();
        let (old, new) = (&self.old[same..], &self.new[same..]);
        let same = old.iter().rev().zip(new.iter().rev()).take_while(stays).count();
        let number = |index: usize| source.locate(old.get(index).map_or(self.end, |&(start, _)| start)).line;
        let (old, new) = (&old[..old.len() - same], &new[..new.len() - same]);
        let shown =
            |cells: &Cells| if cells.is_empty() { "nothing".to_owned() } else { quote(&cells.join(",")) };
        let step = |index: usize| match new.get(index) {
            Some(cells) if index < old.len() => format!("make row {} hold {}", number(index), shown(cells)),
            Some(cells) => format!("insert a row with {} above row {}", shown(cells), number(old.len())),
            None => format!("delete row {}", number(index)),
        };
        (0..old.len().max(new.len())).map(step).collect()
    }
}

/// The offset of each row, and its cells as far as the last that is filled.
fn rows(text: Fragment<'_>) -> Vec<(usize, Cells)> {
    let one_row = terminated(row(Delimiter::Comma), line_ending).map(|fields| {
        let filled = fields.iter().rposition(|field| !field.text.is_empty()).map_or(0, |last| last + 1);
        (
            fields[0].raw.span().start,
            fields[..filled].iter().map(|field| field.value().into_owned()).collect(),
        )
    });
    nom::combinator::iterator(text, one_row).collect()
}

/// The cells that a fix to a tab changes, if that is all that it does.
pub(super) fn changes(fix: &Fix, source: &Source) -> Option<Vec<Change>> {
    Rewrite::of(fix, source)?.changes(source).filter(|changes| !changes.is_empty())
}

/// What to do to a tab by hand: ``change C7 from `54` to `45` ``.
pub fn advice(fix: &Fix, source: &Source) -> Option<String> {
    let step = |Change { at, old, new }| match (old.is_empty(), new.is_empty()) {
        (true, _) => format!("put {} in {}", quote(&new), at.cell()),
        (_, true) => format!("clear {}", at.cell()),
        _ => format!("change {} from {} to {}", at.cell(), quote(&old), quote(&new)),
    };
    let rewrite = Rewrite::of(fix, source)?;
    let mut steps = match rewrite.changes(source) {
        Some(changes) => changes.into_iter().map(step).collect(),
        None => rewrite.row_steps(source),
    };
    if steps.len() > MOST_NAMED {
        let more = steps.split_off(MOST_NAMED).len();
        steps.push(format!("make {}", count(more, "more change")));
    }
    (!steps.is_empty()).then(|| format!("{}{}", if fix.safe { "" } else { "probably, " }, list(steps, "and")))
}

/// The diagnostic, with the [`advice`] after its message.
pub fn with_advice(mut diagnostic: Diagnostic, source: &Source) -> Diagnostic {
    if let Some(advice) = diagnostic.fix.as_ref().and_then(|fix| advice(fix, source)) {
        diagnostic.message = format!("{}; {advice}", diagnostic.message);
    }
    diagnostic
}

/// miette heads an excerpt with a line and a column. In a tab, this puts the cell's name for them.
pub(super) fn in_headings(picture: String, diagnostic: &Diagnostic, source: &Source, file: &str) -> String {
    let Some(tab) = source.tab() else { return picture };
    let spans = diagnostic.related.iter().map(|label| label.span).chain([diagnostic.span]);
    let mut places: Vec<Location> = spans.map(|span| source.locate(span.start)).collect();
    // `7:31` must go before `7:3`, which is the start of it.
    places.sort();
    let name = format!("{}:{}", escape(file), escape(tab));
    places.iter().rev().fold(picture, |picture, at| {
        picture.replace(&format!("{name}:{}:{}", at.line, at.column), &format!("{name}:{}", at.cell()))
    })
}
