//! The first few games of one sheet, for a page that redraws them as the sheet is typed.

use super::findings::FindingSpans;
use super::game::Game;
use super::scrabble::Boards;
use super::unscored;
use crate::diagnostic::{Diagnostic, count};
use crate::sheet::{Options, Outcome, Part};
use crate::text::Source;
use crate::toolkit::Sink;

/// Up to `most` of the games of a sheet or a workbook, drawn as in the report: so also those that have no result.
///
/// ```
/// let games = scoresheet::render::html::games(b"8H QUIZ\n8H JINX\n8H ZOO\n", &Default::default(), 1);
/// assert!(games.contains("QUIZ") && !games.contains("JINX") && games.contains("2 more games"));
/// ```
pub fn games(file: &[u8], options: &Options, most: usize) -> String {
    let (mut boards, mut drawn, mut left_out) = (Boards::default(), Vec::new(), 0);
    Part::for_each(file, options, |sheet| {
        // A game's findings come after its result, and its picture needs them first.
        let spans = sheet.mistakes(options);
        let draw = |game: Outcome<'_>| match drawn.len() < most {
            true => drawn.push(Game::new(game, FindingSpans(&spans), &options.equipment, &mut boards)),
            false => left_out += 1,
        };
        let mut games = Games { each: draw, has_unscored: false };
        if let Some(format) = sheet.read(options, &mut games).filter(|_| games.has_unscored) {
            unscored::for_each(sheet, format, &options.equipment, games.each);
        }
    });
    let markup = maud::html! {
        @for game in &drawn { (game.folded(true)) }
        @if left_out > 0 { p.note { (count(left_out, "more game")) " did not fit." } }
        @if !drawn.is_empty() { (boards.definitions()) }
    };
    markup.into_string()
}

struct Games<F> {
    each: F,
    has_unscored: bool,
}

impl<F: FnMut(Outcome<'_>)> Sink<Outcome<'_>> for Games<F> {
    fn result(&mut self, outcome: &Outcome<'_>, _: &Source) {
        (self.each)(*outcome);
    }

    fn diagnostic(&mut self, _: Diagnostic, _: &Source) {}

    fn unscored(&mut self) {
        self.has_unscored = true;
    }
}
