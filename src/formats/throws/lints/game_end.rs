//! A `#` that is missing, or that ends nothing.

use crate::diagnostic::{Code, Diagnostic, Findings, Fix, Severity};
use crate::formats::throws::Leg;
use crate::formats::throws::ast::{Game, PER_LINE};
use crate::formats::throws::misreads::joiner;
use crate::text::Span;

pub(super) static CODES: &[&Code] = &[&MISSING_END, &STRAY_END];

static MISSING_END: Code = Code::error("throws::missing-end", "two whole games with no `#` between them")
    .explained("The throws after a winning dart make a whole game of their own, so a `#` was left out. Both games are scored.")
    .examples(
        "D20,T20,T20,M,M,M,T20,T19,D12,\nB,T20,T20,M,M,M,T20,T17,D10,#,\n",
        "D20,T20,T20,M,M,M,T20,T19,D12,#,\nB,T20,T20,M,M,M,T20,T17,D10,#,\n",
    );

pub(super) fn missing_end(game: &Game<'_>, leg: &Leg, next: usize, has_rival: bool) -> Diagnostic {
    let (winning, next) = (game.throws[next - 1].span, game.throws[next].span);
    let line = game.line_at(winning.start);
    let is_line_full = line.content.cells().len() == PER_LINE && line.end <= next.start;
    let end = match joiner(line) {
        "," if is_line_full => ",\n#".to_owned(),
        joiner => format!("{joiner}#"),
    };
    let finding =
        Diagnostic::new(&MISSING_END, winning, format!("a `#` is missing after game {}", leg.number))
            .with_label(format!("player {} wins here", leg.winner()))
            .with_related(next, "a whole new game starts here");
    if has_rival {
        finding.with_help("or the game's last line is missing, and the next game starts where this line does")
    } else {
        finding.with_fix(Fix::safe(Span::at(winning.end), end))
    }
}

static STRAY_END: Code = Code::error("throws::stray-end", "a `#` with no game to end")
    .explained("A second `#` after a game ends nothing. It may have been typed twice, or a game may be missing before it.")
    .examples(
        "D20,T20,T20,M,M,M,T20,T19,D12,#,\n#,\nB,T20,T20,M,M,M,T20,T17,D10,#,\n",
        "D20,T20,T20,M,M,M,T20,T19,D12,#,\nB,T20,T20,M,M,M,T20,T17,D10,#,\n",
    );

pub(super) fn stray_ends(game: &Game<'_>, found: &mut Findings) {
    let closing = usize::from(!game.is_begun());
    for &hash in &game.spare_ends[..game.spare_ends.len() - closing] {
        found.push_with(Severity::Error, hash, || {
            Diagnostic::new(&STRAY_END, hash, "this `#` ends nothing, since no game is open")
                .with_help("delete it, unless a game is missing before it")
                .with_fix(Fix::likely(up_to_next_cell(hash, game), ""))
        });
    }
}

/// The `#`, with the gap after it if its line goes on.
fn up_to_next_cell(hash: Span, game: &Game<'_>) -> Span {
    let rest_of_line = game.lines.get(game.lines.partition_point(|line| line.end <= hash.end));
    let next = rest_of_line
        .filter(|rest| rest.text.span().start == hash.end)
        .and_then(|rest| rest.content.cells().first());
    next.map_or(hash, |cell| Span::new(hash.start, cell.span().start))
}
