//! `scoresheet report`

use std::path::Path;

use super::args::Report;
use super::console::{Console, Status};
use super::inputs::{self, Input};
use super::{files, settings, stats};
use crate::diagnostic::{Diagnostic, count};
use crate::formats::gcg;
use crate::render::html::{Faults, Page};
use crate::scrabble::Grid;
use crate::sheet::{self, Format, Options, Outcome};
use crate::stats::{Season, Sighting};
use crate::text::{Source, Span, decode};
use crate::toolkit::Sink;

pub(super) fn run(args: &Report, console: &mut Console) -> Option<()> {
    let options = settings::reading(&args.reading, console)?;
    let (mut inputs, name) = (inputs::walked(&args.paths, console), args.output.to_string_lossy());
    let output = args.output.canonicalize().ok().filter(|_| args.output != Path::new("-"));
    let is_output = |input: &Input| {
        output.is_some() && input.path.as_ref().and_then(|path| path.canonicalize().ok()) == output
    };
    if output.as_deref().is_some_and(is_sheet)
        || inputs.iter().any(|input| !input.is_found && is_output(input))
    {
        return console
            .fail(Status::Trouble, &format!("{name} is a score sheet, and the report would overwrite it"));
    }
    inputs.retain(|input| !is_output(input));

    let (mut page, mut season) = (Page::default(), Season::default());
    let sheets = inputs::for_each(&inputs, console, |_, input, console| {
        add(input, &options, &mut page, &mut season, console)
    });
    if sheets == 0 {
        return None;
    }
    for (Sighting { file, source, .. }, warning) in stats::name_warnings(&season, &options) {
        console.count(&warning);
        page.finding(&warning, source, file);
    }

    let page = page.finish(&season);
    if args.output == Path::new("-") {
        console.out.buffer.extend(page.bytes());
    } else if let Err(error) = files::replace(&args.output, page.as_bytes()) {
        return console.cannot("write", &name, &error);
    }
    let (errors, warnings) = (count(console.tally.errors, "error"), count(console.tally.warnings, "warning"));
    console.sum_up(&format!("wrote {name}: {}, {errors}, {warnings}", count(sheets, "sheet")));
    Some(())
}

fn is_sheet(path: &Path) -> bool {
    let open = || std::fs::File::open(path).and_then(|file| sheet::Opened::new(file, None));
    path.is_file() && open().is_ok_and(|mut sheet| sheet.is_plainly(None))
}

fn add(
    input: &Input,
    options: &Options,
    page: &mut Page,
    season: &mut Season,
    console: &mut Console,
) -> Option<()> {
    let bytes = input.load(options, console)?;
    // A game's findings come after its result, and its picture needs them first.
    let faults: Vec<Span> = sheet::check(&bytes, options).iter().map(|finding| finding.span).collect();
    let equipment = options.equipment.clone();
    let empty = Grid::new(equipment.board.unwrap_or_default(), equipment.tiles.unwrap_or_default());
    page.start_sheet(&input.name);
    let mut composer = Composer {
        page,
        season,
        console,
        file: &input.name,
        faults: Faults(&faults),
        empty: &empty,
        has_unscored: false,
    };
    let format = sheet::read(&bytes[..], options, &mut composer).ok()?;

    // A game with no result is the one whose board most needs to be seen.
    if format == Some(Format::Gcg) && composer.has_unscored {
        let text = decode(&bytes);
        if let Some(audit) = gcg::replay(&gcg::parse(&text).0, &options.equipment, &mut Vec::new()) {
            page.outcome(Outcome::Gcg(&audit), Faults(&faults), &empty);
        }
    }
    Some(())
}

struct Composer<'c> {
    page: &'c mut Page,
    season: &'c mut Season,
    console: &'c mut Console,
    file: &'c str,
    faults: Faults<'c>,
    empty: &'c Grid,
    has_unscored: bool,
}

impl Sink<Outcome<'_>> for Composer<'_> {
    fn result(&mut self, outcome: &Outcome<'_>, source: &Source) {
        self.season.add(*outcome, self.file, source);
        self.page.outcome(*outcome, self.faults, self.empty);
    }

    fn diagnostic(&mut self, diagnostic: Diagnostic, source: &Source) {
        self.console.count(&diagnostic);
        self.page.finding(&diagnostic, source, self.file);
    }

    fn unscored(&mut self) {
        self.season.left_out += 1;
        self.has_unscored = true;
    }
}
