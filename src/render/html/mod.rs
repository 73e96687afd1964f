//! HTML: a whole report as a [`Page`], or its pieces for a page of your own that has the [`CSS`].
//!
//! All text is escaped, and nothing here has a script or loads anything.
//!
//! ```
//! use scoresheet::{Options, Outcome, plays, render::html};
//!
//! let equipment = Options::default().equipment;
//! let (scored, _) = plays::evaluate(&plays::parse("8H QUIZ").0, &equipment);
//!
//! let picture = html::outcome(Outcome::from(&scored[0]), &[], &equipment);
//! assert!(picture.contains("QUIZ lies across from 8H") && picture.contains("<pattern"));
//! ```

mod darts;
mod document;
mod findings;
mod gallery;
mod game;
mod nights;
mod pad;
mod page;
mod preview;
mod scrabble;
mod tables;
mod unscored;

pub use page::{Finished, Page};
pub use preview::games;

use self::findings::FindingSpans;
use self::game::Game;
use self::scrabble::Boards;
use crate::diagnostic::Diagnostic;
use crate::scrabble::Equipment;
use crate::sheet::Outcome;
use crate::stats::Season;
use crate::text::{Source, Span};

/// The style sheet that all of this HTML is written for.
pub const CSS: &str = include_str!("page.css");

/// One result with its picture. `findings` are the spans of its sheet's diagnostics, in file order,
/// and mark the turns that they touch. `equipment` is what the sheet was read with.
pub fn outcome(outcome: Outcome<'_>, findings: &[Span], equipment: &Equipment) -> String {
    let mut boards = Boards::default();
    let game = Game::new(outcome, FindingSpans(findings), equipment, &mut boards);
    game.folded(true).into_string() + &boards.definitions().into_string()
}

/// One diagnostic, marked in its excerpt of the sheet.
pub fn diagnostic(diagnostic: &Diagnostic, source: &Source, file: &str) -> String {
    findings::finding(diagnostic, source, file).into_string()
}

/// The league table if there are teams, the Scrabble standings, and a table for each sport that has
/// players, each with a heading.
pub fn season(season: &Season) -> String {
    let rankings =
        [("League table", tables::league(season)), ("Scrabble standings", tables::standings(season))];
    let markup = maud::html! {
        @for (heading, table) in rankings { @if let Some(table) = table { h3 { (heading) } (table) } }
        (tables::players(season))
    };
    markup.into_string()
}
