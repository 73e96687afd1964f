//! Turning flags into validated options, once.

use std::path::Path;

use super::args::{Game, Reading};
use super::console::{Console, Status};
use crate::darts::Rules;
use crate::diagnostic::{Diagnostic, list};
use crate::scrabble::{Board, Lexicon, TileSet};
use crate::sheet::Options;
use crate::text::{Binary, Source, decode};
use crate::toolkit::lints as findings;

/// Also tells the console what the flags ask of it.
pub(super) fn reading(args: &Reading, console: &mut Console) -> Option<Options> {
    console.denies_warnings = args.deny_warnings;
    console.limit = if args.max_diagnostics == 0 { usize::MAX } else { args.max_diagnostics };
    Some(Options {
        format: args.input_format,
        strict: args.strict,
        allowed: args.allow.clone(),
        ..game(&args.game, console)?
    })
}

pub(super) fn game(args: &Game, console: &mut Console) -> Option<Options> {
    let rules = |usual: Rules| Rules {
        start: args.start.unwrap_or(usual.start),
        opening: args.opening.unwrap_or(usual.opening),
        finish: args.finish.unwrap_or(usual.finish),
    };
    let mut options =
        Options { throws: rules(Rules::CONTEST), card: rules(Rules::LEAGUE), ..Options::default() };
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
fn load<T>(
    path: &Path,
    names: &str,
    parse: fn(&str) -> Result<T, Vec<Diagnostic>>,
    console: &mut Console,
) -> Option<T> {
    let name = path.to_string_lossy();
    let bytes = match std::fs::read(path) {
        Ok(bytes) => bytes,
        Err(error) if error.kind() == std::io::ErrorKind::NotFound && !names.is_empty() => {
            return console.fail(Status::Trouble, &format!("`{name}` is no file, and is not {names}"));
        }
        Err(error) => return console.cannot("read", &name, &error),
    };
    let text = decode(&bytes);
    let (mistakes, source) = match Binary::sniff(&bytes).filter(|_| Binary::sniff(text.as_bytes()).is_some())
    {
        Some(kind) => (vec![findings::binary(kind)], Source::default()),
        None => match parse(&text) {
            Ok(loaded) => return Some(loaded),
            Err(mistakes) => (mistakes, Source::new(text)),
        },
    };
    mistakes.into_iter().for_each(|mistake| console.diagnostic(mistake, &source, &name));
    console.raise(Status::Trouble);
    None
}
