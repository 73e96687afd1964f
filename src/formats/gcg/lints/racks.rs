//! The racks that `#rack1` to `#rack4` give, for a game that stops before its end.

use crate::diagnostic::{Code, Diagnostic, Findings, quote};
use crate::formats::gcg::ast::Record;
use crate::formats::scrabble_lints::{example, long_rack, too_many};
use crate::scrabble::grid::RACK;
use crate::scrabble::replay::is_known_rack;
use crate::scrabble::{Audit, Move, hand};
use crate::text::Fragment;

pub(super) static CODES: &[&Code] = &[&BAD_RACK];

const PRAGMAS: [&str; 4] = ["rack1", "rack2", "rack3", "rack4"];

static BAD_RACK: Code = Code::warning("gcg::bad-rack", "a `#rack` line with something that is no tile")
    .explained("`#rack1` and `#rack2` give the tiles that the players hold: letters, with `?` for a blank. No score depends on them.")
    .examples(
        example!(">ann: EHILO 8D HELIO +24 24", "#rack2 AB0RT"),
        example!(">ann: EHILO 8D HELIO +24 24", "#rack2 ABORT"),
    );

/// Checks each rack against the set, and against the tiles that are on the board by its line.
pub(super) fn lint(record: &Record<'_>, audit: &Audit, found: &mut Findings) {
    let (mut turns, mut on_board) = (audit.turns.iter().peekable(), Vec::new());
    let racks = record.pragmas().filter(|pragma| PRAGMAS.iter().any(|name| pragma.is(name)));
    for rack in racks.map(|pragma| pragma.value).filter(|rack| is_known_rack(rack.as_str())) {
        while let Some(turn) = turns.next_if(|turn| turn.line.start < rack.span().start) {
            if let Move::Play { laid, is_withdrawn: false, .. } = turn.what {
                on_board.extend(audit.grid.piles_under(laid));
            }
        }
        found.extend(fault(rack, &on_board, audit));
    }
}

fn fault(rack: Fragment<'_>, on_board: &[usize], audit: &Audit) -> Option<Diagnostic> {
    let tiles = match hand::read(rack, &audit.grid) {
        Ok(tiles) if tiles.len() > RACK => return Some(long_rack(rack, tiles.len())),
        Ok(tiles) => tiles,
        Err(text) => {
            let message =
                format!("the rack {} has {}, which is no tile", quote(rack.as_str()), quote(text.as_str()));
            return Some(Diagnostic::new(&BAD_RACK, text.span(), message));
        }
    };
    let [held, played] = [&tiles[..], on_board].map(hand::tally);
    tiles.iter().find_map(|&pile| {
        let (held, played) = (held[pile] as usize, played[pile] as usize);
        (held + played > audit.grid.pile_size(pile).0)
            .then(|| too_many(rack.span(), pile, held, played, &audit.grid))
    })
}
