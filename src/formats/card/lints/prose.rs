//! Titles and stray text, and when a fix may take them off the card.

use crate::diagnostic::Diagnostic;
use crate::formats::card::ast::{Item, Line};
use crate::formats::card::grammar::has_walkover;
use crate::toolkit::lints;

pub(super) fn title(line: &Line<'_>) -> Diagnostic {
    lints::title(line.body())
}

/// Words above rows or a first leg may be what starts another match, so they are not made a comment.
pub(super) fn stray(line: &Line<'_>, later: &[Line<'_>]) -> Diagnostic {
    let next = later.iter().take(8).map(Line::item).find(|item| item.is_of_leg());
    let may_start_match = match next {
        Some(Item::Heading(heading)) => heading.number.value <= 1,
        other => other.is_some(),
    };
    let finding = lints::stray_text(line.body());
    if may_start_match || may_hold_scores(line) { finding.with_fix(None) } else { finding }
}

/// With no visits about, a line with a figure is most likely a result.
pub(super) fn stray_among_results(line: &Line<'_>) -> Diagnostic {
    let help = "write a result as `Ann 2-1 Bob`, and 180s on a line such as `180s: Ann 1`; any other note starts with `# `";
    lints::stray_text(line.body()).with_help(help).with_fix(None)
}

/// Whether a line has any figure but a year, or a walkover.
pub(super) fn may_hold_scores(line: &Line<'_>) -> bool {
    let figures = line.text.as_str().split(|c: char| !c.is_numeric());
    has_walkover(line.text)
        || figures
            .filter(|figure| !figure.is_empty())
            .any(|figure| figure.parse().map_or(true, |year: u32| !(1900..2100).contains(&year)))
}
