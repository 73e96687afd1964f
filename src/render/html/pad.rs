//! A recounted pad: the board as far as it is known, and the turns.

use maud::{Markup, html};

use super::findings::FindingSpans;
use super::scrabble::{Face, mark, picture};
use super::tables::table;
use crate::formats::pad::Recount;
use crate::render::pad;
use crate::scrabble::Square;

pub(super) fn game(recount: &Recount, spans: FindingSpans<'_>, board: u64) -> Markup {
    let audit = recount.audit();
    let is_faulty = |index: usize| spans.touch(audit.turns[index].line);
    let faces: Vec<Face> = (audit.grid.board.squares().zip(recount.board().into_iter().flatten()))
        .filter_map(|(square, tile): (Square, _)| {
            tile.map(|tile| Face {
                square,
                letters: tile.letters,
                is_settled: tile.is_settled,
                is_supposed_blank: tile.is_supposed_blank,
            })
        })
        .collect();
    let is_marked = |&index: &usize| is_faulty(index) && recount.placement(index).is_some();
    let marks: Vec<_> =
        (0..audit.turns.len()).filter(is_marked).filter_map(|index| mark(audit, index)).collect();
    html! {
        div.pair {
            div {
                @if pad::has_board(recount) { (picture(&audit.grid, board, &faces, &marks, "The board, rebuilt from the words and scores")) }
                @if !marks.is_empty() { p.note { "A heavy outline marks a play with a finding, and gives its turn." } }
                @for caveat in pad::caveats(recount, ["A dashed outline", "A small star"]) { p.note { (caveat) } }
                @for verdict in pad::verdicts(recount) { p { (verdict) } }
            }
            (table(&pad::turns(recount), "Turns", is_faulty))
        }
    }
}
