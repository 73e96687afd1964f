//! Finding the sheets that the paths name, and opening them.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use scoresheet::{Diagnostic, Format, Found, OpenSheet, Options, Outcome, Sink, Source};
use walkdir::WalkDir;

use super::console::{Console, Status};

pub(super) type Sheet = OpenSheet<Box<dyn Read>>;

pub(super) struct Input {
    /// `None` is standard input.
    pub(super) path: Option<PathBuf>,
    pub(super) name: String,
    /// Whether it was found in a folder, and so may be no score sheet at all.
    pub(super) is_found: bool,
}

impl Input {
    fn new(path: PathBuf, is_found: bool) -> Self {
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
            Ok(Found::OtherText) => {
                let kind = options.format.map_or("a score sheet", Format::name);
                console.remark("note", &format!("skipped {}, which does not look like {kind}", self.name));
            }
            Ok(_) => {}
            Err(error) => return console.cannot("read", &self.name, &error),
        }
        None
    }

    /// All of the sheet's bytes.
    pub(super) fn load(&self, options: &Options, console: &mut Console) -> Option<Vec<u8>> {
        // A folder may hold large files that are no sheets, and those need not be read whole.
        if self.is_found {
            self.open(options, console)?;
        }
        let mut bytes = Vec::new();
        match self.reader(console).and_then(|mut reader| reader.read_to_end(&mut bytes)) {
            Ok(_) => Some(bytes),
            Err(error) => console.cannot("read", &self.name, &error),
        }
    }

    /// Reads the sheet, with its results going to `results` and its diagnostics to the console.
    pub(super) fn read(
        &self,
        sheet: OpenSheet<impl Read>,
        options: &Options,
        results: impl TakeResults,
        console: &mut Console,
    ) {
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

/// The paths as they are given.
pub(super) fn named(paths: &[PathBuf]) -> Vec<Input> {
    let standard_input = paths.is_empty().then(|| PathBuf::from("-"));
    paths.iter().cloned().chain(standard_input).map(|path| Input::new(path, false)).collect()
}

/// The paths, with each folder replaced by the files under it in order of name.
pub(super) fn walked(paths: &[PathBuf], console: &mut Console) -> Vec<Input> {
    let mut inputs = Vec::new();
    for input in named(paths) {
        match input.path.as_deref().filter(|path| path.is_dir()) {
            Some(folder) => walk(folder, &mut inputs, console),
            None => inputs.push(input),
        }
    }
    inputs
}

fn walk(folder: &Path, inputs: &mut Vec<Input>, console: &mut Console) {
    let by_name =
        |a: &walkdir::DirEntry, b: &walkdir::DirEntry| a.path().as_os_str().cmp(b.path().as_os_str());
    let is_visible = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    for entry in WalkDir::new(folder).sort_by(by_name).into_iter().filter_entry(is_visible) {
        match entry {
            // A link to a file is followed. One to a folder is not, since it may lead in a circle.
            Ok(entry)
                if entry.file_type().is_file() || (entry.path_is_symlink() && entry.path().is_file()) =>
            {
                inputs.push(Input::new(entry.into_path(), true));
            }
            Ok(_) => {}
            Err(error) => {
                let name = error.path().unwrap_or(folder).to_string_lossy().into_owned();
                console.cannot::<()>("read", &name, &error.into());
            }
        }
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
    if sheets == 0 && inputs.iter().all(|input| input.is_found) {
        console.fail::<()>(Status::Mistakes, "found no score sheet");
    }
    sheets
}
