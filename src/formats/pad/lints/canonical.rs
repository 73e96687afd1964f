//! Departures from the canonical form of a pad. It leaves the alignment to the writer.

use crate::diagnostic::{Findings, Fix};
use crate::formats::pad::ast::{Content, Game, Line, Part};
use crate::formats::pad::print::respelt;
use crate::text::Span;
use crate::toolkit::lints::uncanonical;

pub(crate) fn proofread(game: &Game<'_>, found: &mut Findings) {
    if game.part != Part::Whole || game.is_illegible() {
        return;
    }
    let is_sure = game.is_readable();
    for line in &game.lines {
        let without =
            |what: &str| uncanonical(line.text.span(), format!("the canonical form has no {what}"), None);
        found.extend(match &line.content {
            Content::Title => Some(without("title")),
            Content::Rule => Some(without("ruled lines")),
            Content::Heading(_) => Some(without("table; `convert --to pad` writes one out")),
            Content::Names(_) if !game.is_named_by(line) => Some(without("row of names")),
            _ => respelt(line, game).filter(|canonical| !is_spelt(line, canonical)).map(|canonical| {
                let message = format!("the canonical form of this line is `{canonical}`");
                uncanonical(line.text.span(), message, Fix::new(is_sure, line.text.span(), canonical))
            }),
        });
    }
    let is_named =
        game.has_players_line() || game.lines.iter().any(|line| matches!(line.content, Content::Names(_)));
    if let Some(row) = game
        .lines
        .iter()
        .find(|line| matches!(line.content, Content::Row(_)))
        .filter(|_| !is_named && !game.is_table)
    {
        found.push(uncanonical(
            Span::at(row.text.span().start),
            "the canonical form has a `players` line",
            None,
        ));
    }
}

/// Whether the line is `canonical`, but for how many spaces part its words.
fn is_spelt(line: &Line<'_>, canonical: &str) -> bool {
    let words = |text| str::split(text, ' ').filter(|word| !word.is_empty());
    words(line.text.as_str()).eq(words(canonical))
}
