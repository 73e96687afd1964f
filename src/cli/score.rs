//! `scoresheet score`

use super::args::{Results as Shape, Score};
use super::console::{Console, Status, Style};
use super::inputs::{self, Input, Results, Sheet};
use super::settings;
use crate::render::csv::Csv;
use crate::render::{json, text};
use crate::sheet::{Opened, Options, Outcome};
use crate::text::{Source, escape};

pub(super) fn run(args: &Score, console: &mut Console) -> Option<()> {
    let shape = args.output_format;
    console.style = if shape == Shape::Json { Style::Json } else { Style::Pretty };
    let (options, inputs) = (settings::reading(&args.reading, console)?, inputs::named(&args.paths));
    let mut opened = if shape == Shape::Csv && inputs.len() > 1 {
        one_format(&inputs, &options, console)?
    } else {
        Vec::new()
    };
    let mut csv = (shape == Shape::Csv).then(Csv::default);
    inputs::for_each(&inputs, console, |index, input, console| {
        let sheet = opened.get_mut(index).and_then(Option::take).or_else(|| input.open(&options, console))?;
        if shape == Shape::Text && inputs.len() > 1 {
            console.out.buffer.extend(
                format!("{}==> {} <==\n", if index > 0 { "\n" } else { "" }, escape(&input.name)).bytes(),
            );
        }
        input.read(
            sheet,
            &options,
            Printer { shape, csv: &mut csv, file: &input.name, is_first: true },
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
        let sheet = input.reader(console).and_then(|reader| Opened::new(reader, options.format)).ok();
        if let Some(format) = sheet.as_ref().and_then(Opened::format) {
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
    shape: Shape,
    csv: &'p mut Option<Csv>,
    file: &'p str,
    is_first: bool,
}

impl Results for Printer<'_> {
    #[inline(always)]
    fn take(&mut self, outcome: Outcome<'_>, _: &Source, console: &mut Console) {
        let out = &mut console.out.buffer;
        match (self.shape, &mut self.csv) {
            (Shape::Text, _) => text::outcome(outcome, std::mem::take(&mut self.is_first), out),
            (_, Some(csv)) => csv.outcome(outcome, self.file, out),
            (_, None) => json::outcome(outcome, self.file, out),
        }
        console.out.drain_if_full();
    }
}
