//! `scoresheet stats`

use super::args::{Results as Shape, Stats};
use super::console::{Console, Status, Style};
use super::inputs::{self, Results};
use super::settings;
use crate::diagnostic::Diagnostic;
use crate::render::csv::Csv;
use crate::render::{json, season};
use crate::sheet::{Format, Options, Outcome};
use crate::stats::{Season, Sighting};
use crate::text::Source;

pub(super) fn run(args: &Stats, console: &mut Console) -> Option<()> {
    console.style = if args.output_format == Shape::Json { Style::Json } else { Style::Pretty };
    let options = settings::reading(&args.reading, console)?;
    let (inputs, mut season) = (inputs::walked(&args.paths, console), Season::default());
    inputs::for_each(&inputs, console, |_, input, console| {
        let sheet = input.open(&options, console)?;
        if sheet.format() == Some(Format::Plays) {
            console.remark("note", &format!("{} is a play list, which has no players", input.name));
        }
        input.read(sheet, &options, Pool { season: &mut season, file: &input.name }, console);
        Some(())
    });
    for (Sighting { file, source, .. }, warning) in name_warnings(&season, &options) {
        console.diagnostic(warning, source, file);
    }

    let (tables, out) = (season::tables(&season), &mut console.out.buffer);
    match args.output_format {
        Shape::Text => out
            .extend(tables.iter().map(|(_, table)| table.to_string()).collect::<Vec<_>>().join("\n").bytes()),
        Shape::Json => tables.iter().for_each(|(sport, table)| json::table(sport, table, out)),
        Shape::Csv if tables.len() > 1 => {
            return console.fail(
                Status::Trouble,
                "CSV needs sheets of one sport, but these have both darts and Scrabble",
            );
        }
        Shape::Csv => tables.iter().for_each(|(_, table)| Csv::default().table(None, table, out)),
    }
    console.remark("note", &season::left_out(&season)?);
    Some(())
}

pub(super) fn name_warnings<'s>(
    season: &'s Season,
    options: &Options,
) -> impl Iterator<Item = (&'s Sighting, Diagnostic)> {
    season
        .darts
        .warnings()
        .chain(season.scrabble.warnings())
        .filter(|(_, warning)| !options.allowed.contains(&warning.code))
}

struct Pool<'p> {
    season: &'p mut Season,
    file: &'p str,
}

impl Results for Pool<'_> {
    fn take(&mut self, outcome: Outcome<'_>, source: &Source, _: &mut Console) {
        self.season.add(outcome, self.file, source);
    }

    fn unscored(&mut self) {
        self.season.left_out += 1;
    }
}
