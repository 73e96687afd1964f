//! Cells that do not hold what their writer meant them to.

use std::collections::HashMap;

use super::cell::{Cell, Kind};
use crate::diagnostic::{Code, Diagnostic, Findings, Severity, count, quote};
use crate::text::Span;
use crate::workbook::tab::Doubt;

pub(super) static ERROR_VALUE: Code =
    Code::error("workbook::error-value", "a cell that shows an error, such as `#REF!`").explained(
        "The cell's formula failed, so the figure that belongs there is missing. Mend the formula, or \
         type the figure over it.",
    );

pub(super) static UNSAVED_FORMULA: Code =
    Code::error("workbook::unsaved-formula", "a formula whose value was not saved with it").explained(
        "Formulas are not worked out here: a cell is the value that the spreadsheet saved with it. Some \
         programs that write workbooks save none. Open the workbook in a spreadsheet and save it again. \
         A tab gets this message once, and its rows show such cells as `=…`.",
    );

pub(super) static SCORE_AS_DATE: Code =
    Code::error("workbook::score-as-date", "a score such as `2-1` that the spreadsheet made a date")
        .explained(
            "A spreadsheet takes `2-1` for the 2nd of January or the 1st of February, by the country that it \
         is set for, and saves only the date. So there is no telling who won. Format the cell as text \
         and type the score again, or give each figure a cell of its own.",
        );

/// A date between two names is taken for a score only if neither figure is above this.
const MOST_LEGS: u32 = 7;

#[derive(Default)]
pub(super) struct Flaws {
    pub(super) findings: Vec<Diagnostic>,
    pub(super) spoilt: Vec<Span>,
    pub(super) doubts: Vec<Doubt>,
}

/// `cells` are in order, each with its place in the text.
pub(super) fn flaws(cells: &[(&Cell, Span)]) -> Flaws {
    let (mut flaws, mut found) = (Flaws::default(), Findings::default());
    let mut headings: HashMap<u32, Caption> = HashMap::new();
    for (index, &(cell, span)) in cells.iter().enumerate() {
        let (text, heading) = (cell.value.text.as_str(), || headings.get(&cell.column).copied());
        match cell.value.kind {
            Kind::Text => headings.extend(Caption::of(text).map(|caption| (cell.column, caption))),
            Kind::Number => {}
            Kind::UnsavedFormula => flaws.spoilt.push(span),
            Kind::Error => {
                flaws.spoilt.push(span);
                found.push_with(Severity::Error, span, || error_value(span, text.trim_start_matches('=')));
            }
            Kind::Date if stands_for_a_score(cells, index, heading()) => {
                flaws.spoilt.push(span);
                found.push_with(Severity::Error, span, || score_as_date(span, text));
            }
            Kind::Date => flaws.doubts.push(Doubt { cell: span, word: score_as_date }),
        }
    }
    let mut formulas = cells.iter().filter(|(cell, _)| cell.value.kind == Kind::UnsavedFormula);
    found.extend(formulas.next().map(|&(_, first)| unsaved_formula(first, formulas.count())));
    flaws.findings = found.take();
    flaws
}

/// What a cell says of those under it or after it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Caption {
    Date,
    Score,
}

impl Caption {
    fn of(text: &str) -> Option<Self> {
        let words = || text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
        let is_among =
            |word: &str, known: &[&str]| known.iter().any(|known| known.eq_ignore_ascii_case(word));
        if words().take(3).any(|word| is_among(word, &["date", "day", "night", "played", "week", "when"])) {
            return Some(Self::Date);
        }
        let is_score =
            words().all(|word| is_among(word, &["score", "result", "total", "legs", "sets", "final"]));
        (is_score && words().next().is_some()).then_some(Self::Score)
    }
}

/// Whether a date is where a result would be. A format may pass over such a row in silence, as a
/// title or a match not yet played, so this cannot wait for it to object.
fn stands_for_a_score(cells: &[(&Cell, Span)], index: usize, heading: Option<Caption>) -> bool {
    let date = cells[index].0;
    let text_at = |index: Option<usize>| {
        let (cell, _) = cells.get(index?)?;
        (cell.row == date.row && cell.value.kind == Kind::Text).then_some(&cell.value.text)
    };
    let (before, after) = (text_at(index.checked_sub(1)), text_at(Some(index + 1)));
    match before.and_then(|text| Caption::of(text)).or(heading) {
        Some(caption) => caption == Caption::Score && before.is_some(),
        None => {
            let is_small = figures(&date.value.text).is_some_and(|(a, b)| a.max(b) <= MOST_LEGS);
            is_small && before.is_some() && after.is_some()
        }
    }
}

/// The two figures that a spreadsheet makes this date of. It takes `3-0` for March 2000.
fn figures(date: &str) -> Option<(u32, u32)> {
    let mut parts = date.split('-').map(|part| part.parse().ok());
    match [parts.next()??, parts.next()??, parts.next()??] {
        [2000, month, 1] => Some((month, 0)),
        [_, month, day] => Some((day, month)),
    }
}

fn error_value(cell: Span, text: &str) -> Diagnostic {
    Diagnostic::new(&ERROR_VALUE, cell, format!("this cell shows the error {}", quote(text)))
        .with_label("its formula failed")
        .with_help("mend the formula, or type the figure over it")
}

fn unsaved_formula(first: Span, others: usize) -> Diagnostic {
    let message = match others {
        0 => "this formula has no saved value".to_owned(),
        _ => format!("this formula and {} on the tab have no saved value", count(others, "other")),
    };
    Diagnostic::new(&UNSAVED_FORMULA, first, message)
        .with_label("never worked out")
        .with_help("open the workbook in a spreadsheet, and save it again")
}

fn score_as_date(cell: Span, date: &str) -> Diagnostic {
    let typed = match figures(date) {
        Some((a, b)) if b == 0 || a == b || a > 12 => format!("`{a}-{b}`"),
        Some((a, b)) => format!("`{a}-{b}` or `{b}-{a}`"),
        None => "a score".to_owned(),
    };
    let message = format!("this cell holds the date {}, which a spreadsheet makes of {typed}", quote(date));
    Diagnostic::new(&SCORE_AS_DATE, cell, message)
        .with_label("a date")
        .with_help("format the cell as text, and type it again")
}
