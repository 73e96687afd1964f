//! The library as the page sees it: sheets go in as bytes, and answers come out as JSON.
//!
//! `page/checker/protocol.ts` has the same shapes as types.

mod downloads;
mod findings;
mod folder;
mod offsets;
mod places;
mod reading;
mod season;
mod settings;
mod sink;
mod workbook;

use scoresheet::darts::Rule;
use scoresheet::render::html;
use scoresheet::scrabble::TileSet;
use scoresheet::workbook::Workbook;
use scoresheet::{Fixes, Format, Found, OpenSheet, Options};
use serde::Serialize;
use serde_json::json;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

pub use folder::Folder;

/// Games are drawn again at each keystroke, so there are only this many. The report has the rest.
const MOST_GAMES: usize = 20;

/// Reads sheets under one choice of settings.
#[wasm_bindgen]
#[derive(Default)]
pub struct Checker {
    options: Options,
    pooling: settings::Pooling,
    report: settings::Report,
}

#[wasm_bindgen]
impl Checker {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes new settings. If it cannot, it keeps the old ones and says why.
    pub fn configure(&mut self, settings: &str) -> Result<(), JsError> {
        let settings = serde_json::from_str(settings)?;
        let options = settings::options(&settings).map_err(refusal)?;
        let pooling = settings::pooling(&settings).map_err(refusal)?;
        *self = Self { options, pooling, report: settings::report(&settings) };
        Ok(())
    }

    /// Whether the command would read this file if it found it in a folder.
    pub fn looks_like_a_sheet(&self, bytes: &[u8]) -> bool {
        matches!(OpenSheet::among_other_files(bytes, self.options.format), Ok(Found::Sheet(_)))
    }

    pub fn check(&self, text: &str) -> String {
        to_json(&findings::of_text(text, &self.options))
    }

    pub fn check_workbook(&self, bytes: &[u8]) -> String {
        to_json(&findings::of_workbook(bytes, &self.options))
    }

    /// The text with every safe fix made.
    pub fn fix(&self, text: &str) -> Result<String, JsError> {
        Ok(String::from_utf8(scoresheet::fix(text, &self.options, Fixes::Safe))?)
    }

    /// A card or a pad in its canonical form.
    pub fn rewrite(&self, text: &str) -> Result<String, JsError> {
        reading::canonical(text, &self.options).ok_or_else(|| JsError::new("a game on it has no result"))
    }

    pub fn games(&self, folder: Folder) -> String {
        folder.files().map(|(_, sheet)| html::games(sheet, &self.options, MOST_GAMES)).collect()
    }

    pub fn statistics(&self, folder: Folder) -> String {
        to_json(&season::statistics(&folder, &self.options, &self.pooling))
    }

    /// The files of one `kind` of download.
    pub fn download(&self, kind: &str, folder: Folder) -> Result<String, JsError> {
        let kind = serde_json::from_value(kind.into())?;
        Ok(to_json(&downloads::make(kind, &folder, self).map_err(refusal)?))
    }
}

/// What the settings may be, and the style sheet of the results.
#[wasm_bindgen]
pub fn catalogue() -> String {
    to_json(&json!({
        "formats": Format::ALL.iter().map(|format| format.name()).collect::<Vec<_>>(),
        "rules": Rule::ALL.map(Rule::name),
        "tiles": TileSet::names().collect::<Vec<_>>(),
        "css": html::CSS,
    }))
}

/// It refuses a file that starts as a workbook does, but cannot be opened.
#[wasm_bindgen]
pub fn is_workbook(bytes: &[u8]) -> Result<bool, JsError> {
    let opened = Workbook::may_start_with(bytes).then(|| Workbook::open(bytes)).transpose();
    opened.map(|workbook| workbook.is_some()).map_err(|why| refusal(settings::in_a_line(&why)))
}

/// A saved file's text, in whatever encoding the command would read it.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> Result<String, JsError> {
    scoresheet::decode(bytes).map_err(|why| refusal(settings::in_a_line(&why)))
}

fn refusal(why: String) -> JsError {
    JsError::new(&why)
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is a string")
}
