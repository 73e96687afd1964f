//! Opening the files of a run, and reading them to the console.

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

use scoresheet::{Diagnostic, Format, Found, OpenSheet, Options, Outcome, Sink, Source};

use super::console::{Console, Status};
use super::load::{Loaded, load};
use super::workbooks::{self, TabNotes};

pub(super) type Sheet = OpenSheet<Box<dyn Read>>;

pub(super) struct Input {
    /// `None` is standard input.
    pub(super) path: Option<PathBuf>,
    pub(super) name: String,
    /// Whether it was found in a folder, and so may be no score sheet at all.
    pub(super) is_found: bool,
}

impl Input {
    pub(super) fn new(path: PathBuf, is_found: bool) -> Self {
        match path.as_os_str() == "-" {
            true => Self { path: None, name: "<stdin>".to_owned(), is_found },
            false => Self { name: path.to_string_lossy().into_owned(), path: Some(path), is_found },
        }
    }

    pub(super) fn reader(&self, console: &Console) -> io::Result<Box<dyn Read>> {
        let Some(path) = &self.path else {
            // Someone who is typing needs no progress bar.
            return Ok(if io::IsTerminal::is_terminal(&io::stdin()) {
                Box::new(io::stdin())
            } else {
                console.progress.watch(io::stdin(), None)
            });
        };
        let file = File::open(path)?;
        let size = file.metadata().ok().filter(|about| about.is_file()).map(|about| about.len());
        Ok(console.progress.watch(file, size))
    }

    /// In a folder, `--input-format` picks the sheets of that format.
    pub(super) fn identify<I: Read>(&self, reader: I, format: Option<Format>) -> io::Result<Found<I>> {
        match self.is_found {
            true => OpenSheet::among_other_files(reader, format),
            false => OpenSheet::new(reader, format).map(|sheet| Found::Sheet(Box::new(sheet))),
        }
    }

    /// The sheet, if that is what it is. Anything else is reported.
    pub(super) fn open(&self, options: &Options, console: &mut Console) -> Option<Sheet> {
        match self.reader(console).and_then(|reader| self.identify(reader, options.format)) {
            Ok(Found::Sheet(sheet)) => return Some(*sheet),
            // What it holds was meant to be counted, so passing over it would lose that.
            Ok(Found::Binary(why)) if self.path.as_deref().is_some_and(workbooks::is_named_as_one) => {
                console.diagnostic(*why, &Source::default(), &self.name);
            }
            Ok(Found::Binary(why)) => {
                let advice = why.help.map_or(String::new(), |help| format!("; {help}"));
                console.remark("note", &format!("skipped {}: {}{advice}", self.name, why.message));
            }
            Ok(_) => {
                let kind = options.format.map_or("a score sheet", Format::name);
                console.skip(&self.name, &format!("does not look like {kind}"));
            }
            Err(error) => return console.cannot("read", &self.name, &error),
        }
        None
    }

    /// The sheet in memory, if that is what it is.
    pub(super) fn load(&self, options: &Options, console: &mut Console) -> Option<Loaded> {
        // A folder may hold large files that are no sheets, and those need not be read whole.
        if self.is_found {
            self.open(options, console)?;
        }
        let loaded = self.reader(console).and_then(|reader| load(reader, options));
        loaded.map_or_else(|error| console.cannot("read", &self.name, &error), Some)
    }

    /// Reads the sheet, with its results going to `results` and its diagnostics to the console.
    pub(super) fn read(
        &self,
        sheet: OpenSheet<impl Read>,
        options: &Options,
        results: impl TakeResults,
        console: &mut Console,
    ) {
        TabNotes::of(&sheet).give(&self.name, console);
        if let Err(error) = sheet.read(options, &mut Reporter { console, file: &self.name, results }) {
            console.cannot::<()>("read", &self.name, &error);
        }
    }
}

/// What a command does with a sheet's results.
pub(super) trait TakeResults {
    fn take(&mut self, outcome: Outcome<'_>, source: &Source, console: &mut Console);

    fn unscored(&mut self) {}
}

/// For a command that wants only the diagnostics.
impl TakeResults for () {
    fn take(&mut self, _: Outcome<'_>, _: &Source, _: &mut Console) {}
}

struct Reporter<'r, R> {
    console: &'r mut Console,
    file: &'r str,
    results: R,
}

impl<R: TakeResults> Sink<Outcome<'_>> for Reporter<'_, R> {
    #[inline(always)]
    fn result(&mut self, outcome: &Outcome<'_>, source: &Source) {
        self.results.take(*outcome, source, self.console);
    }

    fn diagnostic(&mut self, diagnostic: Diagnostic, source: &Source) {
        self.console.diagnostic(diagnostic, source, self.file);
    }

    fn unscored(&mut self) {
        self.results.unscored();
    }

    fn is_closed(&self) -> bool {
        self.console.is_closed()
    }
}

/// Calls `each` for every input until the output closes, and counts those for which it returns `Some`.
pub(super) fn for_each(
    inputs: &[Input],
    console: &mut Console,
    mut each: impl FnMut(usize, &Input, &mut Console) -> Option<()>,
) -> usize {
    let mut sheets = 0;
    for (index, input) in inputs.iter().enumerate() {
        if console.is_closed() {
            break;
        }
        console.progress.at_sheet(index, inputs.len());
        sheets += usize::from(each(index, input, console).is_some());
    }
    sheets += console.further_sheets;
    if sheets == 0 && inputs.iter().all(|input| input.is_found) {
        console.fail::<()>(Status::Mistakes, "found no score sheet");
    }
    sheets
}
