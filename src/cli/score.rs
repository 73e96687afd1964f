//! `scoresheet score`

use scoresheet::render::{csv, escape, json, text};
use scoresheet::{Format, OpenSheet, Options, Outcome, Source};

use super::args::{ResultFormat, Tabulate};
use super::console::{Console, Status};
use super::inputs::{self, Input, Sheet, TakeResults};
use super::{settings, walk, workbooks};

pub(super) fn run(args: &Tabulate, console: &mut Console) -> Option<()> {
    let format = args.output_format;
    console.format = format.of_diagnostics();
    let (options, inputs) = (settings::reading(&args.reading, console)?, walk::named(&args.paths));
    let mut opened = if format == ResultFormat::Csv && inputs.len() > 1 {
        one_format(&inputs, &options, console)?
    } else {
        Vec::new()
    };
    let (mut csv, mut headings) = (csv::Rows::default(), Headings::default());
    inputs::for_each(&inputs, console, |index, input, console| {
        let sheet = opened.get_mut(index).and_then(Option::take).or_else(|| input.open(&options, console))?;
        let tabs = workbooks::sheets_in(&sheet);
        if format == ResultFormat::Csv && tabs > 1 {
            same_format(&input.name, &sheet, &mut None, console)?;
        }
        headings.are_wanted = format == ResultFormat::Text && (inputs.len() > 1 || tabs > 1);
        headings.follows_a_sheet |= index > 0;
        if tabs == 0 {
            headings.print(&input.name, console);
        }
        let (csv, headings, file) = (&mut csv, &mut headings, &*input.name);
        let printer =
            Printer { format, csv, headings, file, tab: None, name: file.to_owned(), is_first: true };
        input.read(sheet, &options, printer, console);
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
        if let Some(sheet) = &sheet {
            same_format(&input.name, sheet, &mut first, console)?;
        }
        opened.push(sheet.filter(|_| !input.path.as_ref().is_some_and(|path| path.is_file())));
    }
    Some(opened)
}

/// Fails unless each sheet in a file is of the format of the `first` of all.
fn same_format(
    file: &str,
    sheet: &Sheet,
    first: &mut Option<(String, Format)>,
    console: &mut Console,
) -> Option<()> {
    for (name, format) in workbooks::formats(file, sheet) {
        let (first, expected) = first.get_or_insert_with(|| (name.clone(), format));
        if format != *expected {
            let why =
                format!("CSV needs sheets of one format, but {first} is {expected} and {name} is {format}");
            return console.fail(Status::Trouble, &why);
        }
    }
    Some(())
}

/// The lines that name each sheet's results, where there are several sheets.
#[derive(Default)]
struct Headings {
    are_wanted: bool,
    follows_a_sheet: bool,
}

impl Headings {
    fn print(&mut self, name: &str, console: &mut Console) {
        if self.are_wanted {
            let gap = if std::mem::replace(&mut self.follows_a_sheet, true) { "\n" } else { "" };
            console.out.buffer.extend(format!("{gap}==> {} <==\n", escape(name)).bytes());
        }
    }
}

struct Printer<'p> {
    format: ResultFormat,
    csv: &'p mut csv::Rows,
    headings: &'p mut Headings,
    file: &'p str,
    /// The tab of the last result.
    tab: Option<String>,
    /// The name of the file, with that of the tab.
    name: String,
    is_first: bool,
}

impl Printer<'_> {
    #[cold]
    fn start_tab(&mut self, tab: &str, console: &mut Console) {
        self.tab = Some(tab.to_owned());
        self.name = workbooks::name(self.file, tab);
        self.is_first = true;
        self.headings.print(&self.name, console);
    }
}

impl TakeResults for Printer<'_> {
    #[inline(always)]
    fn take(&mut self, outcome: Outcome<'_>, source: &Source, console: &mut Console) {
        if let Some(tab) = source.tab().filter(|&tab| self.tab.as_deref() != Some(tab)) {
            self.start_tab(tab, console);
        }
        let out = &mut console.out;
        // The channel remembers a failure to write, and the console reports it at the end.
        let _ = match self.format {
            ResultFormat::Text => text::outcome(outcome, std::mem::take(&mut self.is_first), out),
            ResultFormat::Csv => self.csv.outcome(outcome, &self.name, out),
            ResultFormat::Json => json::outcome_of_tab(outcome, self.file, source.tab(), out),
        };
        console.out.drain_if_full();
    }
}
