//! `scoresheet report`

use std::path::Path;

use scoresheet::render::count;
use scoresheet::render::html::{Finished, Page};
use scoresheet::{Found, OpenSheet};

use super::args::Report;
use super::console::{Console, Status};
use super::inputs::{self, Input};
use super::{files, settings};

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

    let mut page = Page::default();
    let sheets = inputs::for_each(&inputs, console, |_, input, console| {
        page.add(&input.name, &input.load(&options, console)?, &options);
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

fn is_sheet(path: &Path) -> bool {
    let open = || std::fs::File::open(path).and_then(|file| OpenSheet::among_other_files(file, None));
    path.is_file() && matches!(open(), Ok(Found::Sheet(_)))
}
