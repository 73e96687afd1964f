//! `scoresheet stats`

use scoresheet::render::{csv, json, season, text};
use scoresheet::stats::Season;
use scoresheet::{Format, Outcome, Source};

use super::args::{ResultFormat, Stats};
use super::console::{Console, Status};
use super::inputs::{self, TakeResults};
use super::{settings, walk};

pub(super) fn run(Stats { pooling, points, table: args }: &Stats, console: &mut Console) -> Option<()> {
    console.format = args.output_format.of_diagnostics();
    let options = settings::reading(&args.reading, console)?;
    let mut inputs = walk::distinct_files(&args.paths, console);
    pooling.set_aside_names(&mut inputs);
    let mut season = pooling.season(inputs.iter().map(|input| input.name.as_str()), *points, console)?;
    inputs::for_each(&inputs, console, |_, input, console| {
        let sheet = input.open(&options, console)?;
        if sheet.format() == Some(Format::Plays) {
            console.remark("note", &format!("{} is a play list, which has no players", input.name));
        }
        input.read(sheet, &options, Pool { season: &mut season, file: &input.name }, console);
        Some(())
    });
    for warning in season.warnings(&options) {
        console.diagnostic(warning.diagnostic, warning.source, warning.file);
    }

    if pooling.teams {
        print_teams(&season, args.output_format, console);
    } else {
        print_players(&season, args.output_format, console)?;
    }
    console.remark("note", &season::left_out(&season)?);
    Some(())
}

fn print_players(season: &Season, format: ResultFormat, console: &mut Console) -> Option<()> {
    // The channel remembers a failure to write, and the console reports it at the end.
    let _ = match (format, &season.sports()[..]) {
        (ResultFormat::Text, _) => text::season(season, &mut console.out),
        (ResultFormat::Json, _) => json::season(season, &mut console.out),
        (ResultFormat::Csv, []) => Ok(()),
        (ResultFormat::Csv, &[sport]) => csv::season(season, sport, &mut console.out),
        (ResultFormat::Csv, _) => {
            let why = "CSV needs sheets of one sport, but these have both darts and Scrabble";
            return console.fail(Status::Trouble, why);
        }
    };
    Some(())
}

fn print_teams(season: &Season, format: ResultFormat, console: &mut Console) {
    let _ = match format {
        ResultFormat::Text => text::teams(season, &mut console.out),
        ResultFormat::Json => json::teams(season, &mut console.out),
        ResultFormat::Csv => csv::teams(season, &mut console.out),
    };
    if season.teams().is_empty() {
        console.remark("note", "no sheet has teams; name them above its matches, as in `teams: Swan, Bell`");
    } else {
        let notes = [season::left_out_of_league(season), season::mixed_points(season)];
        notes.iter().flatten().for_each(|note| console.remark("note", note));
    }
}

struct Pool<'p> {
    season: &'p mut Season,
    file: &'p str,
}

impl TakeResults for Pool<'_> {
    fn take(&mut self, outcome: Outcome<'_>, source: &Source, _: &mut Console) {
        self.season.add(outcome, self.file, source);
    }

    fn unscored(&mut self) {
        self.season.add_unscored(self.file);
    }
}
