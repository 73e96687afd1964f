//! Several files, handed over one at a time.

use scoresheet::stats::Season;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::settings::Pooling;

#[wasm_bindgen]
#[derive(Default)]
pub struct Folder {
    files: Vec<(String, Vec<u8>)>,
}

#[wasm_bindgen]
impl Folder {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(&mut self, name: String, bytes: Vec<u8>) {
        self.files.push((name, bytes));
    }
}

impl Folder {
    pub(crate) fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.files.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice()))
    }

    pub(crate) fn empty_season(&self, pooling: &Pooling) -> Season {
        Season::of_files(self.files().map(|(name, _)| name))
            .with_points(pooling.points)
            .with_names(pooling.names.clone())
            .with_sides_as_teams(pooling.are_sides_teams)
            .with_recorded_scores(pooling.are_scores_recorded)
    }
}
