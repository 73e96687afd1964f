//! Turning flags into validated options, once.

use std::io::{self, Read};
use std::path::Path;

use scoresheet::darts::Rules;
use scoresheet::render::list;
use scoresheet::scrabble::{Board, Lexicon, TileSet};
use scoresheet::{Diagnostic, Options, Source, decode};

use super::args::{Game, Reading};
use super::console::{Console, Status};

/// Also tells the console what the flags ask of it.
pub(super) fn reading(args: &Reading, console: &mut Console) -> Option<Options> {
    console.denies_warnings = args.deny_warnings;
    console.limit = if args.max_diagnostics == 0 { usize::MAX } else { args.max_diagnostics };
    let mut options = game(&args.game, console)?;
    options.format = args.input_format;
    options.strict = args.strict;
    options.allowed.clone_from(&args.allow);
    Some(options)
}

pub(super) fn game(args: &Game, console: &mut Console) -> Option<Options> {
    let mut options = Options::default();
    for rules in [&mut options.throws, &mut options.card] {
        let start = args.start.unwrap_or(rules.start());
        *rules =
            Rules::new(start, args.opening.unwrap_or(rules.opening()), args.finish.unwrap_or(rules.finish()))
                .expect("the flag takes only a start that the rules do");
    }
    if let Some(path) = &args.tiles {
        let built_in = path.to_str().and_then(TileSet::named);
        options.equipment.tiles =
            Some(built_in.or_else(|| load(path, &list(TileSet::names(), "or"), TileSet::parse, console))?);
    }
    if let Some(path) = &args.board {
        let built_in = path.to_str().and_then(Board::named);
        options.equipment.board = Some(built_in.or_else(|| load(path, "standard", Board::parse, console))?);
    }
    if let Some(path) = &args.lexicon {
        options.equipment.lexicon = Some(load(path, "", Lexicon::parse, console)?);
    }
    Some(options)
}

/// `names` are what the flag takes besides a file.
pub(super) fn load<T>(
    path: &Path,
    names: &str,
    parse: fn(&str) -> Result<T, Vec<Diagnostic>>,
    console: &mut Console,
) -> Option<T> {
    let name = path.to_string_lossy();
    let bytes = match read_unless_binary(path) {
        Ok(bytes) => bytes,
        Err(error) if error.kind() == io::ErrorKind::NotFound && !names.is_empty() => {
            return console.fail(Status::Trouble, &format!("`{name}` is no file, and is not {names}"));
        }
        Err(error) => return console.cannot("read", &name, &error),
    };
    let (mistakes, source) = match decode(&bytes) {
        Err(binary) => (vec![*binary], Source::default()),
        Ok(text) => match parse(&text) {
            Ok(loaded) => return Some(loaded),
            Err(mistakes) => (mistakes, Source::new(text)),
        },
    };
    mistakes.into_iter().for_each(|mistake| console.diagnostic(mistake, &source, &name));
    console.raise(Status::Trouble);
    None
}

/// Of a binary file, which may be huge, only enough to tell that it is one.
fn read_unless_binary(path: &Path) -> io::Result<Vec<u8>> {
    let (mut file, mut bytes) = (std::fs::File::open(path)?, Vec::new());
    file.by_ref().take(8 << 10).read_to_end(&mut bytes)?;
    if decode(&bytes).is_ok() {
        file.read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}
