//! The plays of a pad that fit in more than one place.

use scoresheet::Source;
use scoresheet::pad::Recount;
use serde::Serialize;

use crate::offsets::{Change, Offsets};

#[derive(Serialize)]
pub struct OpenPlay {
    word: String,
    line: usize,
    places: Vec<Place>,
}

#[derive(Serialize)]
struct Place {
    position: String,
    change: Change,
}

pub fn open_plays(game: &Recount, source: &Source, offsets: &Offsets) -> impl Iterator<Item = OpenPlay> {
    (0..game.audit().turns().len()).filter_map(move |turn| {
        let placement = game.placement(turn).filter(|placement| placement.positions().len() > 1)?;
        let mut positions = placement.positions().to_vec();
        positions.sort_by_key(|position| (position.row(), position.column()));
        let places = positions.into_iter().map(|position| Place {
            position: position.to_string(),
            change: offsets.change(placement.settle(position)),
        });
        let line = source.locate(placement.position_span().start).line;
        Some(OpenPlay { word: game.word(turn)?, line, places: places.collect() })
    })
}
