//! Players' statistics, pooled over any number of sheets.

mod darts;
mod names;
mod scrabble;

pub(crate) use darts::DartsRecord;
pub(crate) use names::{Roll, SIMILAR_NAMES, Sighting};
pub(crate) use scrabble::ScrabbleRecord;

use crate::sheet::Outcome;
use crate::text::{Source, Span};

/// A figure with two decimal places, as a count of hundredths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Hundredths(pub(crate) i64);

impl Hundredths {
    /// The quotient with halves rounded up. `None` if there is nothing to divide by.
    fn ratio(dividend: i64, divisor: i64) -> Option<Self> {
        (divisor > 0).then(|| Self((200 * dividend + divisor).div_euclid(2 * divisor)))
    }
}

#[derive(Default)]
pub(crate) struct Season {
    pub(crate) darts: Roll<DartsRecord>,
    pub(crate) scrabble: Roll<ScrabbleRecord>,
    /// How many legs and games had errors that keep them out.
    pub(crate) left_out: usize,
}

impl Season {
    pub(crate) fn add(&mut self, outcome: Outcome<'_>, file: &str, source: &Source) {
        let sighting =
            |span: Span| Sighting { file: file.to_owned(), source: source.keep_line(span.start), span };
        match outcome {
            Outcome::Throws(leg) if leg.is_sound => {
                let players =
                    self.darts.meet(["player 1", "player 2"].map(|name| (name, leg.span)), |span| {
                        sighting(Span::at(span.start))
                    });
                darts::add_leg(&mut self.darts, [&players[..1], &players[1..]], &leg.visits());
            }
            Outcome::Throws(_) => self.left_out += 1,
            Outcome::Card(played) => {
                let names = played
                    .sides
                    .iter()
                    .flat_map(|side| &side.throwers)
                    .map(|name| (name.as_str(), played.names_span));
                let players = self.darts.meet(names, sighting);
                let sides = players.split_at(played.sides[0].throwers.len());
                for leg in &played.legs {
                    match leg.is_sound {
                        true => darts::add_leg(&mut self.darts, sides.into(), &leg.visits),
                        false => self.left_out += 1,
                    }
                }
            }
            Outcome::Gcg(audit) => {
                let players = self.scrabble.meet(
                    audit.players.iter().map(|player| (player.name.as_str(), player.name_span)),
                    sighting,
                );
                scrabble::add_game(&mut self.scrabble, &players, audit);
            }
            Outcome::Plays(_) => {}
        }
    }
}
