//! Applying fixes to a file's bytes.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::diagnostic::{Edit, Fix};
use crate::text::{decode, splice};

/// Applies fixes to the bytes of the sheet in which they were found.
///
/// The file keeps its encoding, its line ends and every byte outside the edits. Where fixes
/// touch, the widest is applied; checking again offers those that are still needed. A fix that
/// does not lie inside the sheet is left out.
///
/// ```
/// use scoresheet::{Fix, Span, toolkit::apply_fixes};
///
/// let fix = Fix::safe(Span::new(7, 8), "0");
/// assert_eq!(apply_fixes(b"Zo\xEB 12O\r\n", [&fix]), b"Zo\xEB 120\r\n");
/// ```
pub fn apply_fixes<'a>(sheet: &[u8], fixes: impl IntoIterator<Item = &'a Fix>) -> Vec<u8> {
    let text = decode(sheet);
    let mut fixes: Vec<&Fix> = fixes.into_iter().collect();
    fixes.sort_by_cached_key(|fix| Reverse(fix.edits.iter().map(|edit| edit.span.len()).sum::<usize>()));

    let mut chosen: BTreeMap<usize, &Edit> = BTreeMap::new();
    for fix in fixes {
        let is_free = |Edit { span, .. }: &Edit| {
            // Text inserted at the edge of another edit could land on either side of it.
            let clashes = |other: &Edit| match span.is_empty() || other.span.is_empty() {
                true => other.span.end >= span.start,
                false => other.span.end > span.start && other.span.start < span.end,
            };
            text.get(span.start..span.end).is_some()
                && !chosen.range(..=span.end).rev().take(2).any(|(_, other)| clashes(other))
        };
        if fix.edits.iter().all(is_free) {
            chosen.extend(fix.edits.iter().map(|edit| (edit.span.start, edit)));
        }
    }
    splice(sheet, &text, chosen.values().map(|edit| (edit.span, edit.text.as_str())))
}
