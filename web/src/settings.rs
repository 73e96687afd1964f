//! The page's settings, which are the command's flags.

use scoresheet::darts::{Rules, RulesError};
use scoresheet::render::explain;
use scoresheet::scrabble::{Board, Lexicon, TileSet};
use scoresheet::stats::{Names, Points};
use scoresheet::{Code, Diagnostic, Options, Source};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Settings {
    format: Option<String>,
    #[serde(default)]
    strict: bool,
    start: Option<String>,
    opening: Option<String>,
    finish: Option<String>,
    points: Option<String>,
    names: Option<String>,
    #[serde(default)]
    teams: bool,
    #[serde(default)]
    as_recorded: bool,
    tiles: Option<String>,
    tile_file: Option<File>,
    board_file: Option<File>,
    word_list: Option<File>,
    title: Option<String>,
    #[serde(default)]
    hidden: Vec<String>,
}

/// The settings that say how results make a season.
#[derive(Default)]
pub struct Pooling {
    pub points: Points,
    pub names: Names,
    pub are_sides_teams: bool,
    pub are_scores_recorded: bool,
}

/// The settings that only the report follows.
#[derive(Default)]
pub struct Report {
    pub title: Option<String>,
    pub hidden: Vec<&'static Code>,
}

#[derive(Deserialize)]
struct File {
    name: String,
    text: String,
}

pub fn options(settings: &Settings) -> Result<Options, String> {
    let mut options = Options::default();
    options.strict = settings.strict;
    options.format =
        settings.format.as_deref().map(str::parse).transpose().map_err(|why| format!("{why}"))?;
    for rules in [&mut options.throws, &mut options.card] {
        *rules = settings.rules(*rules).map_err(|why| why.to_string())?;
    }
    let built_in = settings.tiles.as_deref().and_then(TileSet::named);
    options.equipment.tiles = load(&settings.tile_file, TileSet::parse)?.or(built_in);
    options.equipment.board = load(&settings.board_file, Board::parse)?;
    options.equipment.lexicon = load(&settings.word_list, Lexicon::parse)?;
    Ok(options)
}

pub fn pooling(settings: &Settings) -> Result<Pooling, String> {
    let points = settings.points.as_deref().map_or(Ok(Points::default()), str::parse);
    let names = settings.names.clone().map(|text| File { name: "Other spellings".to_owned(), text });
    Ok(Pooling {
        points: points.map_err(|why| format!("{why}"))?,
        names: load(&names, Names::parse)?.unwrap_or_default(),
        are_sides_teams: settings.teams,
        are_scores_recorded: settings.as_recorded,
    })
}

/// A stored code that no longer exists hides nothing, and does not spoil the other settings.
pub fn report(settings: &Settings) -> Report {
    let hidden = settings.hidden.iter().filter_map(|name| explain::find(name).ok());
    Report { title: settings.title.clone(), hidden: hidden.collect() }
}

impl Settings {
    fn rules(&self, usual: Rules) -> Result<Rules, RulesError> {
        // What is no number is refused in the same words as one out of range.
        let start = self.start.as_deref().map_or(usual.start(), |start| start.trim().parse().unwrap_or(0));
        let opening = self.opening.as_deref().map_or(Ok(usual.opening()), str::parse)?;
        let finish = self.finish.as_deref().map_or(Ok(usual.finish()), str::parse)?;
        Rules::new(start, opening, finish)
    }
}

fn load<T>(file: &Option<File>, parse: fn(&str) -> Result<T, Vec<Diagnostic>>) -> Result<Option<T>, String> {
    let Some(File { name, text }) = file else { return Ok(None) };
    parse(text).map(Some).map_err(|mistakes| {
        let source = Source::new(text.as_str());
        let describe = |mistake: &Diagnostic| {
            format!("{name}, line {}: {}", source.locate(mistake.span.start).line, in_a_line(mistake))
        };
        mistakes.iter().take(3).map(describe).collect::<Vec<_>>().join("\n")
    })
}

/// A diagnostic where there is no sheet to mark it in.
pub fn in_a_line(mistake: &Diagnostic) -> String {
    match &mistake.help {
        Some(help) => format!("{}; {help}", mistake.message),
        None => mistake.message.clone(),
    }
}
