//! Trying out the fixes of what cannot be read. One is safe only if the game bears it out.

use super::ast::{Line, Record};
use super::evaluate::evaluate;
use super::{lints, notes};
use crate::diagnostic::{Diagnostic, Findings};
use crate::scrabble::Equipment;
use crate::text::{Fragment, Span};
use crate::toolkit::apply_fixes;
use crate::toolkit::search::Search;

/// No real record is longer, and none that is gets a second replay.
const LONGEST: usize = 256 << 10;

/// Makes a likely fix of each safe one whose line does not then fit, or cannot be checked.
pub(super) fn confirm_fixes(record: &Record<'_>, equipment: &Equipment, findings: &mut [Diagnostic]) {
    let safe = || findings.iter().filter_map(|finding| finding.fix.as_ref()).filter(|fix| fix.safe);
    if safe().next().is_none() {
        return;
    }
    let mended = (record.text.bytes().len() <= LONGEST).then(|| apply_fixes(record.text.bytes(), safe()));
    let mended = String::from_utf8(mended.unwrap_or_default()).unwrap_or_default();
    let fits = lines_that_fit(&mended, equipment);
    for finding in findings {
        if let Some(fix) = &mut finding.fix {
            fix.safe &= fits.len() == record.lines.len() && fits[index_of(finding.span, &record.lines)];
        }
    }
}

/// For each line, whether it has no finding and nothing above it leaves the board in doubt.
fn lines_that_fit(text: &str, equipment: &Equipment) -> Vec<bool> {
    let (record, mut found) = (notes::record(Fragment::new(text)), Findings::default());
    lints::game(&record, &evaluate(&record, equipment, &mut Search::default()), &mut found);
    let checked = record.lines.iter().position(Line::is_flawed).unwrap_or(record.lines.len());
    let mut fits = Vec::from_iter((0..record.lines.len()).map(|index| index < checked));
    for finding in found.take() {
        fits.get_mut(index_of(finding.span, &record.lines)).into_iter().for_each(|fits| *fits = false);
    }
    fits
}

fn index_of(span: Span, lines: &[Line<'_>]) -> usize {
    lines.partition_point(|line| line.end <= span.start).min(lines.len().saturating_sub(1))
}
