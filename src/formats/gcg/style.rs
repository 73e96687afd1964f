//! Departures from the canonical form of a GCG record.

use super::audit::{Audit, Move, Turn};
use super::roster::Roster;
use super::tree::{Action, Event, Line, Record};
use crate::diagnostic::{Diagnostic, Fix};
use crate::text::{Fragment, Span};
use crate::toolkit::lints::uncanonical;
use crate::toolkit::style::Proofreader;

/// Without an `audit`, what is missing from a line cannot be filled in.
pub(super) fn proofread(record: &Record<'_>, audit: Option<&Audit>, found: &mut Vec<Diagnostic>) {
    let is_sound = found.iter().all(|finding| !finding.is_error());
    let mut turns = audit.into_iter().flat_map(|audit| audit.turns.iter().map(move |turn| (audit, turn)));
    for line in &record.lines {
        match line {
            Line::Player(player) => {
                let mut reader = Proofreader::new(player.line, found);
                reader.field("", player.tag.span(), &player.tag.as_str().to_ascii_lowercase());
                reader.skip(" ", player.nickname.span());
                if !player.name.is_empty() {
                    reader.skip(" ", player.name.span());
                }
                reader.finish("");
            }
            Line::Pragma { line, .. } => Proofreader::new(*line, found).skip("", line.trim().span()),
            Line::Event(event) if !event.is_flawed => proofread_event(event, turns.next(), is_sound, found),
            Line::Event(_) | Line::Continuation { .. } | Line::Unreadable => {}
        }
    }
    missing_players(record, found);
}

fn missing_players(record: &Record<'_>, found: &mut Vec<Diagnostic>) {
    let missing: Vec<usize> =
        (0..2).filter(|&seat| record.players().all(|player| player.seat != seat)).collect();
    let Some(first) = missing.first() else { return };
    let seats = Roster::new(record, &mut Vec::new()).seats;
    let undeclared = seats.iter().filter(|seat| !seat.is_declared);
    let lines: String = undeclared
        .map(|seat| format!("#player{} {1} {1}\n", seat.number + 1, seat.nickname.as_str()))
        .collect();
    let at = Span::at(record.events().next().map_or(record.span.start, |event| event.line.span().start));
    let fix = (!lines.is_empty() && !record.has_syntax_errors).then(|| Fix::safe(at, lines));
    found.push(uncanonical(at, format!("the canonical form has a `#player{}` line", first + 1), fix));
}

fn proofread_event(
    event: &Event<'_>,
    turn: Option<(&Audit, &Turn)>,
    is_sound: bool,
    found: &mut Vec<Diagnostic>,
) {
    let last = event.total.or(event.score).map_or(event.what.span(), |figure| figure.span);
    let tail = event.line.starting_at(last.end);
    let has_cross_words = !tail.trim().is_empty();
    let mut reader =
        Proofreader::new(if has_cross_words { event.line.ending_at(last.end) } else { event.line }, found);
    let capitals = |text: Fragment<'_>| text.as_str().to_ascii_uppercase();

    reader.skip("", Span::new(event.nickname.span().start - 1, event.nickname.span().end + 1));
    if let Some(rack) = event.rack {
        reader.field(" ", rack.span(), &capitals(rack));
    }
    match event.action {
        Action::Play(play) => {
            reader.field(" ", play.at.span(), &play.position.to_string());
            reader.field(" ", play.word.span(), &dotted(play.word, turn));
        }
        Action::Challenge | Action::Overtime if event.what.as_str() != capitals(event.what) => {
            reader.field(" ", event.what.span(), &event.what.as_str().to_ascii_lowercase());
        }
        _ => reader.field(" ", event.what.span(), &capitals(event.what)),
    }
    if let Some((score, signed)) = event.score.zip(event.signed_score()) {
        reader.field(" ", score.span, &signed);
    }
    if let Some(total) = event.total {
        reader.field(if event.score.is_some() { " " } else { " +0 " }, total.span, &total.value.to_string());
    }
    reader.finish("");

    if let (Action::Play(play), None) = (event.action, turn)
        && play.word.as_str().contains('(')
    {
        found.push(uncanonical(
            play.word.span(),
            "the canonical form has a `.` for a tile that is on the board",
            None,
        ));
    }
    if event.total.is_none() {
        let score = if event.score.is_some() { "" } else { " +0" };
        let fix = turn
            .filter(|_| is_sound)
            .map(|(_, turn)| Fix::safe(Span::at(last.end), format!("{score} {}", turn.total)));
        found.push(uncanonical(
            Span::at(last.end),
            "the canonical form has a score and a total on every event",
            fix,
        ));
    }
    if has_cross_words {
        found.push(uncanonical(
            tail.trim().span(),
            "the canonical form has nothing after the total",
            Fix::likely(tail.span(), ""),
        ));
    }
}

/// The word with a dot for each tile that is known to have been on the board.
fn dotted(word: Fragment<'_>, turn: Option<(&Audit, &Turn)>) -> String {
    if let Some((audit, Turn { what: Move::Play { laid, word, .. }, .. })) = turn {
        let spell = |((_, is_new), &tile)| if is_new { audit.grid.tiles.spell(tile) } else { ".".to_owned() };
        return laid.squares().zip(word).map(spell).collect();
    }
    word.as_str().to_owned()
}
