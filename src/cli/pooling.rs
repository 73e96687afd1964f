//! The flags that `stats` and `report` share, which say how results are pooled.

use std::path::PathBuf;

use clap::{Args, ValueHint};
use scoresheet::stats::{Names, Points, Season};

use super::console::Console;
use super::files::FileId;
use super::inputs::Input;
use super::settings;

// A doc comment here would replace the command's own in the help.
#[derive(Args)]
pub(super) struct Pooling {
    /// Make the league table, taking the sides of a result for teams where no sheet says what they are
    #[arg(long)]
    pub(super) teams: bool,

    /// A file of spellings to count as one player or team, with lines such as `Al Reed, Al, A. Reed`
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub(super) names: Option<PathBuf>,

    /// Count Scrabble games by the scores that were written down, in place of the recount
    #[arg(long)]
    as_recorded: bool,
}

impl Pooling {
    /// Takes the names file out of the `inputs`, as it is often kept in the folder with the sheets.
    pub(super) fn set_aside_names(&self, inputs: &mut Vec<Input>) {
        if let Some(names) = self.names.as_deref().and_then(FileId::of) {
            inputs.retain(|input| input.path.as_deref().and_then(FileId::of).as_ref() != Some(&names));
        }
    }

    /// An empty season for the `files`. `None` if the names file cannot be used, which has been reported.
    pub(super) fn season<'f>(
        &self,
        files: impl Iterator<Item = &'f str>,
        points: Points,
        console: &mut Console,
    ) -> Option<Season> {
        let names = match &self.names {
            Some(path) => settings::load(path, "", Names::parse, console)?,
            None => Names::default(),
        };
        let season = Season::of_files(files).with_points(points).with_names(names);
        Some(season.with_sides_as_teams(self.teams).with_recorded_scores(self.as_recorded))
    }
}
