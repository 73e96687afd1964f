//! Noticing a throw that is spelt as no other near it is, such as one `T02` among `T2`s and `T20`s.

use super::ast::{Cell, Game, Line, Spelling};
use super::grammar;
use crate::text::Fragment;

/// A spelling is a habit if it comes twice within about this many bytes.
const NEAR: usize = 4 << 10;

/// Where each spelling was last seen.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Spellings([Option<usize>; 5]);

impl Spellings {
    /// Marks the game's odd throws. Says whether enough has come after it to tell them: the other
    /// `parts` of its last line, and the `sequel`.
    pub(super) fn mark(
        &mut self,
        game: &mut Game<'_>,
        parts: &[Line<'_>],
        sequel: Fragment<'_>,
        is_last: bool,
    ) -> bool {
        for &throw in &game.throws {
            if matches!(throw.spelling, Spelling::Usual | Spelling::BareValue) {
                continue;
            }
            match self.0[throw.spelling as usize].replace(throw.span.start) {
                Some(last) if throw.span.start - last < NEAR => {
                    if let Ok(index) = game.odd_spellings.binary_search_by_key(&last, |odd| odd.span.start) {
                        game.odd_spellings.remove(index);
                    }
                }
                _ => game.odd_spellings.push(throw),
            }
        }
        if game.odd_spellings.is_empty() {
            return true;
        }
        let end = (0..=sequel.bytes().len().min(NEAR)).rfind(|&end| sequel.as_str().is_char_boundary(end));
        let ahead =
            grammar::sheet(sequel.split_at(end.unwrap_or(0)).0).map_or(Vec::new(), |(_, lines)| lines);
        let cells = parts.iter().rev().chain(&ahead).flat_map(|line| line.content.cells());
        let mut is_ahead = [false; 5];
        for cell in cells.take(NEAR) {
            if let Cell::Throw(throw) = cell {
                is_ahead[throw.spelling as usize] = true;
            }
        }
        game.odd_spellings.retain(|odd| !is_ahead[odd.spelling as usize]);
        game.odd_spellings.is_empty() || is_last || sequel.bytes().len() > NEAR
    }
}
