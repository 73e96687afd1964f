//! Departures from the canonical form of a throw stream.

use super::findings::{DROPPED_DART, ODD_LINE};
use super::tree::{Game, Line, PER_LINE, Record};
use crate::diagnostic::{Diagnostic, Fix, count};
use crate::text::{Fragment, Span};
use crate::toolkit::lints::uncanonical;
use crate::toolkit::prose::AsideKind;
use crate::toolkit::style::Proofreader;

/// Adds the record's departures to `found`, which holds its other findings.
pub(super) fn proofread(record: &Record<'_>, text: Fragment<'_>, found: &mut Vec<Diagnostic>) {
    let game = &record.game;
    let lead = |line: &Line| if line.starts_line { "" } else { ",\n" };
    if game.is_readable() && game.lines.iter().all(|line| !line.is_flawed) {
        layout(record, found);
    }
    let mut throws = game.throws.as_slice();
    for (index, line) in game.lines.iter().enumerate() {
        let on_line;
        (on_line, throws) = throws.split_at(line.throws);
        if line.is_flawed || game.is_numbered {
            continue;
        }
        let mut reader = Proofreader::new(text.slice(line.span), found);
        let mut gap = lead(line);
        for throw in on_line {
            reader.field(gap, throw.span, &throw.dart.to_string());
            gap = ",";
        }
        let is_last = index + 1 == game.lines.len();
        match game.end.filter(|_| is_last) {
            Some(hash) => {
                reader.skip(gap, hash);
                reader.finish(if line.ends_line { "," } else { "" });
            }
            None if is_last => reader.finish(if line.throws == PER_LINE { ",\n#," } else { ",#," }),
            None => reader.finish(","),
        }
    }
    if let Some((hash, line)) = record.closing.filter(|_| record.faults.is_empty()) {
        let mut reader = Proofreader::new(text.slice(line.span), found);
        reader.skip(lead(&line), hash);
        reader.finish("");
    }
}

fn layout(record: &Record<'_>, found: &mut Vec<Diagnostic>) {
    let game = &record.game;
    let is_wrong = |&index: &usize| match game.length_of(index) {
        length if index + 1 == game.lines.len() => length > PER_LINE,
        length => length != PER_LINE,
    };
    let Some(index) = (0..game.lines.len()).find(is_wrong) else { return };
    if found.iter().any(|finding| finding.code == &DROPPED_DART) {
        return;
    }
    // Moving throws between lines would hide where a dart went missing.
    let is_safe = found.iter().all(|finding| !finding.is_error() && finding.code != &ODD_LINE);
    found.retain(|finding| finding.code != &ODD_LINE);

    let whole = extent(game);
    let holds_words =
        record.asides.iter().any(|aside| aside.kind != AsideKind::Blank && whole.to(aside.extent) == whole);
    let printed = game.to_string();
    let fix = (!holds_words).then(|| Fix::new(is_safe, whole, printed.trim_end_matches(',')));
    let message = format!(
        "this line has {}, and the canonical form has {PER_LINE}",
        count(game.length_of(index), "throw")
    );
    let finding = uncanonical(game.lines[index].span, message, fix);
    found.push(if is_safe {
        finding
    } else {
        finding.with_help("a dart may have been dropped or doubled; check before the lines are refilled")
    });
}

fn extent(game: &Game<'_>) -> Span {
    let throws = game.throws[0].span.to(game.throws[game.throws.len() - 1].span);
    game.end.map_or(throws, |hash| throws.to(hash))
}
