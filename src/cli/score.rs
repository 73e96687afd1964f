//! `scoresheet score`

use scoresheet::render::{csv, escape, json, text};
use scoresheet::{OpenSheet, Options, Outcome, Source};

use super::args::{ResultFormat, Tabulate};
use super::console::{Console, Status};
use super::inputs::{self, Input, Sheet, TakeResults};
use super::{settings, walk};

pub(super) fn run(args: &Tabulate, console: &mut Console) -> Option<()> {
    let format = args.output_format;
    console.format = format.of_diagnostics();
    let (options, inputs) = (settings::reading(&args.reading, console)?, walk::named(&args.paths));
    let mut opened = if format == ResultFormat::Csv && inputs.len() > 1 {
        one_format(&inputs, &options, console)?
    } else {
        Vec::new()
    };
    let mut csv = csv::Rows::default();
    inputs::for_each(&inputs, console, |index, input, console| {
        let sheet = opened.get_mut(index).and_then(Option::take).or_else(|| input.open(&options, console))?;
        if format == ResultFormat::Text && inputs.len() > 1 {
            console.out.buffer.extend(
                format!("{}==> {} <==\n", if index > 0 { "\n" } else { "" }, escape(&input.name)).bytes(),
            );
        }
        input.read(
            sheet,
            &options,
            Printer { format, csv: &mut csv, file: &input.name, is_first: true },
            console,
        );
        Some(())
    });
    Some(())
}

/// Makes sure, before anything is printed, that one set of columns suits all the sheets.
/// Returns those that cannot be opened a second time, such as pipes.
fn one_format(inputs: &[Input], options: &Options, console: &mut Console) -> Option<Vec<Option<Sheet>>> {
    let (mut first, mut opened) = (None, Vec::new());
    for input in inputs {
        let sheet = input.reader(console).and_then(|reader| OpenSheet::new(reader, options.format)).ok();
        if let Some(format) = sheet.as_ref().and_then(OpenSheet::format) {
            let &mut (name, expected) = first.get_or_insert((&input.name, format));
            if format != expected {
                return console.fail(
                    Status::Trouble,
                    &format!(
                        "CSV needs sheets of one format, but {name} is {expected} and {} is {format}",
                        input.name
                    ),
                );
            }
        }
        opened.push(sheet.filter(|_| !input.path.as_ref().is_some_and(|path| path.is_file())));
    }
    Some(opened)
}

struct Printer<'p> {
    format: ResultFormat,
    csv: &'p mut csv::Rows,
    file: &'p str,
    is_first: bool,
}

impl TakeResults for Printer<'_> {
    #[inline(always)]
    fn take(&mut self, outcome: Outcome<'_>, _: &Source, console: &mut Console) {
        let out = &mut console.out;
        // The channel remembers a failure to write, and the console reports it at the end.
        let _ = match self.format {
            ResultFormat::Text => text::outcome(outcome, std::mem::take(&mut self.is_first), out),
            ResultFormat::Csv => self.csv.outcome(outcome, self.file, out),
            ResultFormat::Json => json::outcome(outcome, self.file, out),
        };
        console.out.drain_if_full();
    }
}
