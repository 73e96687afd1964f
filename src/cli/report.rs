//! `scoresheet report`

use std::ffi::OsStr;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use scoresheet::render::count;
use scoresheet::render::html::{Finished, Page};
use scoresheet::{Found, OpenSheet};

use super::args::Report;
use super::console::{Console, Status};
use super::files::{self, FileId};
use super::inputs::{self, Input};
use super::workbooks::TabNotes;
use super::{settings, walk};

pub(super) fn run(args: &Report, console: &mut Console) -> Option<()> {
    let options = settings::reading(&args.reading, console)?;
    let (mut inputs, name) = (walk::distinct_files(&args.paths, console), args.output.to_string_lossy());
    if let Err(what) = make_way(&args.output, &mut inputs, args) {
        return console
            .fail(Status::Trouble, &format!("{name} is {what}, and the report would overwrite it"));
    }

    args.pooling.set_aside_names(&mut inputs);
    let folder = common_folder(&inputs).len();
    let season =
        args.pooling.season(inputs.iter().map(|input| &input.name[folder..]), args.points, console)?;
    let mut page = Page::new(season).titled(args.title.as_deref());
    let sheets = inputs::for_each(&inputs, console, |_, input, console| {
        let bytes = input.load(&options, console)?.bytes;
        TabNotes::of_file(&bytes, &options).give(&input.name, console);
        page.add(&input.name[folder..], &bytes, &options);
        Some(())
    });
    if sheets == 0 {
        return None;
    }

    let Finished { html, errors, warnings, .. } = page.finish(&options);
    console.judge(errors, warnings);
    if args.output == Path::new("-") {
        console.out.buffer.extend(html.bytes());
    } else if let Err(error) = files::replace(&args.output, html.as_bytes()) {
        return console.cannot("write", &name, &error);
    }
    let [sheets, errors, warnings] =
        [count(sheets, "sheet"), count(errors, "error"), count(warnings, "warning")];
    console.sum_up(&format!("wrote {name}: {sheets}, {errors}, {warnings}"));
    Some(())
}

/// The folder that all the files are in, with its last slash. The page's readers have no use for it.
fn common_folder(inputs: &[Input]) -> &str {
    let first = inputs.first().map_or("", |input| &input.name);
    let mut folders = first.rmatch_indices(std::path::is_separator).map(|(slash, _)| &first[..=slash]);
    folders.find(|folder| inputs.iter().all(|input| input.name.starts_with(folder))).unwrap_or_default()
}

/// Takes an earlier report at `output` out of the `inputs`. If `output` is a file that must not be
/// replaced, says what it is.
fn make_way(output: &Path, inputs: &mut Vec<Input>, args: &Report) -> Result<(), &'static str> {
    let Some(id) = FileId::of(output).filter(|_| output != Path::new("-")) else { return Ok(()) };
    let is_output = |path: &Path| FileId::of(path).as_ref() == Some(&id);
    let reads_output = |input: &Input| match &input.path {
        Some(path) => is_output(path),
        None => FileId::of_standard_input().as_ref() == Some(&id),
    };
    if is_report(output) {
        inputs.retain(|input| !(input.is_found && reads_output(input)));
    } else if is_sheet(output) {
        return Err("a score sheet");
    }
    let game = &args.reading.game;
    let is_read = inputs.iter().any(reads_output)
        || [&game.tiles, &game.board, &game.lexicon, &args.pooling.names]
            .into_iter()
            .flatten()
            .any(|path| is_output(path));
    match is_read {
        true => Err("one of the files to be read"),
        false if is_report(output) || is_named_as_a_page(output) => Ok(()),
        false => Err("neither an earlier report nor an `.html` file"),
    }
}

/// A link is followed, since it is the file behind it that would be replaced.
fn is_named_as_a_page(path: &Path) -> bool {
    let is_html = |extension: &OsStr| ["html", "htm"].iter().any(|html| extension.eq_ignore_ascii_case(html));
    path.canonicalize().is_ok_and(|file| file.extension().is_some_and(is_html))
}

fn is_report(path: &Path) -> bool {
    let mut start = Vec::new();
    File::open(path).and_then(|file| file.take(1024).read_to_end(&mut start)).is_ok()
        && Page::is_start_of_one(&start)
}

fn is_sheet(path: &Path) -> bool {
    matches!(File::open(path).and_then(|file| OpenSheet::among_other_files(file, None)), Ok(Found::Sheet(_)))
}
