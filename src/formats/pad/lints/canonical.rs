//! Departures from the canonical form of a pad. It leaves the alignment to the writer.

use crate::diagnostic::{Findings, Fix, quote};
use crate::formats::pad::ast::{Content, Game, PadLine};
use crate::formats::pad::print::respelt;
use crate::paper::{self, SpareKind};
use crate::text::{Span, fold};
use crate::toolkit::lints::uncanonical;

pub(crate) fn proofread(game: &Game<'_>, found: &mut Findings) {
    let Some(top) = game.lines.iter().find(|line| line.row().is_some()).filter(|_| !game.is_too_long())
    else {
        return;
    };
    let is_table = game.remainder.lines.iter().any(|line| line.kind == SpareKind::Heading);
    let has_no_form = |line: &&PadLine<'_>| {
        line.row()
            .is_some_and(|row| row.cells.iter().all(|cell| cell.entry.is_ok()) && row.stranger.is_none())
            && respelt(line, game).is_none()
    };
    // Only whole lines are rewritten, so a sheet in another layout is converted instead.
    if let Some(first) = game.lines.iter().find(has_no_form).or(is_table.then_some(top)) {
        let finding = uncanonical(
            first.text.span(),
            "the canonical form has a row for each round or turn, and no table",
            None,
        );
        return found.push(finding.with_help("`convert --to pad` writes the sheet in that form"));
    }
    found.extend(
        game.remainder.lines.iter().map(|&line| paper::lints::spare_line(line, false, game.is_declared)),
    );
    for line in &game.lines {
        found.extend(respelt(line, game).filter(|canonical| !is_spelt(line, canonical)).map(|canonical| {
            let message = format!("the canonical form of this line is {}", quote(&canonical));
            let fix = keeps_words(line, &canonical)
                .then(|| Fix::new(game.is_readable(), line.text.span(), canonical));
            uncanonical(line.text.span(), message, fix)
        }));
    }
    if !game.lines.iter().any(|line| matches!(line.content, Content::Players(_))) {
        found.push(uncanonical(Span::at(top.extent.start), "the canonical form has a `players` line", None));
    }
}

/// Whether the line is `canonical`, but for how many spaces part its words.
fn is_spelt(line: &PadLine<'_>, canonical: &str) -> bool {
    let words = |text| str::split(text, ' ').filter(|word| !word.is_empty());
    words(line.text.as_str()).eq(words(canonical))
}

/// Whether `canonical` has every word and figure of the line, other than those that it spells another way.
fn keeps_words(line: &PadLine<'_>, canonical: &str) -> bool {
    let mut text = line.text.as_str().to_owned();
    let entries = line.row().into_iter().flat_map(|row| &row.cells).filter_map(|cell| cell.read());
    for entry in entries.filter(|entry| {
        entry.play().is_none() && entry.what.as_str().split(' ').count() <= 2 && !entry.what.is_empty()
    }) {
        text = text.replacen(entry.what.as_str(), " ", 1);
    }
    let (text, canonical) = (fold(&text), fold(canonical));
    let is_kept = |word: &str| canonical.contains(word) || ["totals", "final", "v", "vs"].contains(&word);
    !line.has_extras && text.split(|c: char| !c.is_alphanumeric()).all(is_kept)
}
