//! Departures from the canonical form of a card, in which any run of spaces will do.

use super::columns::{Layout, Written};
use super::drafts::drafts;
use super::entry;
use super::header::Header;
use super::outcome::Match;
use super::tree::{Card, Cell, Entry, Item, Line, Value};
use crate::darts::{Rules, Visit};
use crate::diagnostic::{Diagnostic, Fix, quote};
use crate::text::{Fragment, Span};
use crate::toolkit::bytes::is_blank;
use crate::toolkit::lints::uncanonical;

/// Rows are rewritten only from a match that was `played` without doubt as to whose they are.
pub(super) fn proofread(
    card: &Card<'_>,
    defaults: Rules,
    played: Option<&Match>,
    found: &mut Vec<Diagnostic>,
) {
    let mut rows = canonical_rows(card, defaults, played).into_iter().peekable();
    // The finding for a row of column names, whose fix rewrites the rows under it too.
    let (mut columns, mut has_heading): (Option<usize>, _) = (None, false);
    let is_sound = played.is_some_and(|played| played.legs.iter().all(|leg| leg.is_sound));
    let mut orders = card.lines.iter().filter_map(|line| {
        if let Item::Columns(names) = &line.item { Layout::named(names, line.extent).ok() } else { None }
    });
    let is_usual = orders.all(|layout| layout.is_usual());
    for line in &card.lines {
        let text = line.text.trim_matches(|c| c == ' ');
        let removal = if line.has_comment { line.text.span() } else { line.extent };
        match &line.item {
            Item::Entry(entry) => found.extend(proofread_entry(text, line.has_comment, entry)),
            Item::Heading(heading) => {
                has_heading = true;
                rows.next_if(|(row, _)| row.start < line.extent.end);
                found.extend(heading.number.and_then(|_| departure(text, Some(heading.to_string()))));
            }
            Item::Padding => found.push(uncanonical(
                text.span(),
                "the canonical form has no empty cells",
                Fix::safe(line.text.span(), ""),
            )),
            Item::Names { .. } | Item::Prose => found.push(uncanonical(
                text.span(),
                "the canonical form has no title",
                Fix::likely(removal, ""),
            )),
            Item::Columns(_) => {
                let finding = uncanonical(text.span(), "the canonical form has no row of column names", None);
                match columns.filter(|_| !is_usual) {
                    Some(first) => found[first].fix.iter_mut().for_each(|fix| fix.push(removal, "")),
                    None => columns = Some(found.len()),
                }
                let is_first = columns == Some(found.len());
                found.push(
                    finding.with_fix((is_first && (is_usual || is_sound)).then(|| Fix::safe(removal, ""))),
                );
            }
            Item::Row(_) => {
                if !std::mem::replace(&mut has_heading, true) {
                    let start = Span::at(line.extent.start);
                    found.push(uncanonical(
                        start,
                        "the canonical form has `leg 1` above the first row",
                        Fix::safe(start, "leg 1\n"),
                    ));
                }
                match (rows.next().and_then(|(_, row)| row), columns.filter(|_| !is_usual)) {
                    (row, Some(first)) => {
                        found[first].fix.iter_mut().zip(row).for_each(|(fix, row)| fix.push(text.span(), row))
                    }
                    (row, None) => found.extend(proofread_row(text, line, row)),
                }
            }
            Item::UnknownKey(_) => {}
        }
    }
}

fn words(text: &str) -> Vec<&str> {
    text.split(' ').filter(|word| !word.is_empty()).collect()
}

fn departure(text: Fragment<'_>, canonical: Option<String>) -> Option<Diagnostic> {
    let canonical = canonical.filter(|canonical| words(canonical) != words(text.as_str()))?;
    let message = format!("the canonical form of this line is {}", quote(&words(&canonical).join(" ")));
    Some(uncanonical(text.span(), message, Fix::safe(text.span(), canonical)))
}

fn proofread_entry(text: Fragment<'_>, has_comment: bool, entry: &Entry) -> Option<Diagnostic> {
    let (printed, spaced) = (entry.to_string(), words(text.as_str()).join(" "));
    // Names and notes are the user's own words, so only what surrounds them is judged.
    let value = spaced.strip_prefix(entry.key.name()).and_then(|rest| rest.strip_prefix(": "));
    let value = value
        .filter(|value| !value.starts_with([',', ';', '"']) && !value.contains(|c| c != ' ' && is_blank(c)));
    match (&entry.value, value) {
        (Value::Unreadable, _) => return None,
        (Value::Names(_) | Value::Text(_), Some(value)) if has_comment || !value.ends_with([',', ';']) => {
            return None;
        }
        (Value::Tallies(_), Some(value)) if value.ends_with(|c: char| c.is_ascii_digit()) => return None,
        _ => {}
    }
    let printed =
        if matches!(entry.value, Value::Text(_)) { printed.replace(is_blank, " ") } else { printed };
    let reads_back = entry::entry(Fragment::new(&printed), &mut Vec::new())
        .is_some_and(|again| again.to_string() == entry.to_string());
    let finding = departure(text, Some(printed.clone()))?;
    Some(if reads_back && !printed.contains(" #") { finding } else { finding.with_fix(None) })
}

fn proofread_row(text: Fragment<'_>, line: &Line<'_>, canonical: Option<String>) -> Option<Diagnostic> {
    let Item::Row(row) = &line.item else { return None };
    let is_in_shape =
        row.bar.is_some_and(|bar| [bar, row.cells.len() - bar].iter().all(|cells| [0, 2].contains(cells)));
    let is_readable = row.cells.iter().all(|cell| cell.mark != super::tree::Mark::Unreadable);
    let words = words(text.as_str())
        .into_iter()
        .map(|word| if word.starts_with("NS") { word.replacen("NS", "-", 1) } else { word.to_owned() });
    if !is_readable || (is_in_shape && words.eq(row.to_string().split(' '))) {
        return None;
    }
    let unfixable =
        || uncanonical(text.span(), "the canonical form of a row is `scored left | scored left`", None);
    departure(text, canonical.or_else(|| is_in_shape.then(|| row.to_string()))).or_else(|| Some(unfixable()))
}

/// For each row, its canonical text, where its leg is sound.
fn canonical_rows(card: &Card<'_>, defaults: Rules, played: Option<&Match>) -> Vec<(Span, Option<String>)> {
    let header = Header::read(card, defaults, &mut Vec::new());
    let drafts = drafts(card, &header, &mut Vec::new());
    let mut legs = played.into_iter().flat_map(|played| &played.legs).peekable();
    let mut rows = Vec::new();
    for (_, draft) in &drafts {
        let leg = legs.next_if(|leg| leg.span.start == draft.heading.start).filter(|leg| leg.is_sound);
        let Some((leg, rules)) = leg.zip(header.rules) else {
            rows.extend(draft.rows.iter().map(|&(span, _)| (span, None)));
            continue;
        };
        let mut halves = vec![[String::new(), String::new()]; draft.rows.len()];
        for ((side, row, written), visit) in
            draft.visits(leg.opener, rules).into_iter().flatten().zip(&leg.visits)
        {
            halves[row][side] = half(&written, visit);
        }
        rows.extend(draft.rows.iter().zip(halves).map(|(&(span, _), [first, second])| {
            (span, Some(format!("{first:10} | {second}").trim().to_owned()))
        }));
    }
    rows
}

fn half(written: &Written<'_>, visit: &Visit) -> String {
    let scored = match written.scored {
        _ if written.is_bust() => "bust".to_owned(),
        Some(cell) => Cell { darts_used: None, ..cell.clone() }.to_string(),
        None => visit.points.to_string(),
    };
    let used = written
        .cells()
        .find_map(|cell| cell.darts_used)
        .map_or(String::new(), |used| format!("({})", used.value));
    format!("{:6} {:>3}", scored + &used, visit.left)
}
