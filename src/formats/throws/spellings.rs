//! Noticing a throw that is spelt as no other near it is, such as one `T02` among `T2`s and `T20`s.

use super::ast::{Cell, Game, Spelling};
use super::grammar;
use crate::text::Fragment;

/// A spelling is a habit if it comes twice within about this many bytes.
const NEAR: usize = 4 << 10;

/// Where each spelling was last seen.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Spellings([Option<usize>; 5]);

impl Spellings {
    /// Marks the game's odd throws. Says whether enough of the `sequel` has come to tell them.
    #[inline]
    pub(super) fn mark(&mut self, game: &mut Game<'_>, sequel: Fragment<'_>, is_last: bool) -> bool {
        for &throw in &game.throws {
            if matches!(throw.spelling, Spelling::Usual | Spelling::BareValue) {
                continue;
            }
            match self.0[throw.spelling as usize].replace(throw.span.start) {
                Some(last) if throw.span.start - last < NEAR => {
                    game.odd_spellings.retain(|odd| odd.span.start != last);
                }
                _ => game.odd_spellings.push(throw),
            }
        }
        if game.odd_spellings.is_empty() {
            return true;
        }
        let ahead = spellings_at_start(sequel);
        game.odd_spellings.retain(|odd| !ahead[odd.spelling as usize]);
        game.odd_spellings.is_empty() || is_last || sequel.bytes().len() > NEAR
    }
}

/// Which spellings the start of `text` has.
fn spellings_at_start(text: Fragment<'_>) -> [bool; 5] {
    let end = (0..=text.bytes().len().min(NEAR)).rfind(|&end| text.as_str().is_char_boundary(end));
    let mut seen = [false; 5];
    for line in nom::combinator::iterator(text.split_at(end.unwrap_or(0)).0, grammar::line) {
        for cell in line.content.cells() {
            if let Cell::Throw(throw) = cell {
                seen[throw.spelling as usize] = true;
            }
        }
    }
    seen
}
