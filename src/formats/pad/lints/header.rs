//! Mistakes in the names and the settings.

use super::example::example;
use crate::diagnostic::{Code, Diagnostic, Findings, Fix, count, list, nearest, quote};
use crate::formats::pad::ast::{Game, Key, Setting};
use crate::formats::pad::read::KEY_NAMES;
use crate::scrabble::TileSet;
use crate::text::Fragment;
use crate::toolkit::content;

pub(super) static CODES: &[&Code] = &[&BAD_PLAYERS, &UNKNOWN_PLAYER, &BAD_SETTING, &UNKNOWN_KEY];

pub(super) fn syntax(game: &Game<'_>, found: &mut Findings) {
    found.extend(
        game.settings()
            .filter(|setting| setting.key == Key::Unknown)
            .map(|setting| unknown_key(setting.name)),
    );
}

static BAD_PLAYERS: Code = Code::error("pad::bad-players", "names that do not make two to eight players")
    .explained("A game has two to eight players with different names.")
    .examples("players: Ann Bob\nQUIZ 44 44 | ZOO 12 12\n", example!("QUIZ 44 44 | ZOO 12 12"));

pub(super) fn player_count(line: Fragment<'_>, names: usize) -> Diagnostic {
    let message = format!("this names {}, and a game has two to eight", count(names, "player"));
    Diagnostic::new(&BAD_PLAYERS, content(line).span(), message)
        .with_help("part the names with commas: `players: Ann, Bob`")
}

pub(super) fn same_name(name: Fragment<'_>) -> Diagnostic {
    Diagnostic::new(&BAD_PLAYERS, name.span(), format!("two players are called {}", quote(name.as_str())))
        .with_help("tell them apart with an initial")
}

fn names(game: &Game<'_>) -> String {
    list((0..game.sides.len()).map(|side| quote(&game.side_name(side))), "and")
}

static UNKNOWN_PLAYER: Code = Code::error("pad::unknown-player", "a name that is not one of the players'")
    .explained("A row, `first` and `total` name a player as the `players` line does, though case and spacing may differ.")
    .examples(example!("Ann: QUIZ 44 44", "Rob: ZOO 12 12"), example!("Ann: QUIZ 44 44", "Bob: ZOO 12 12"));

pub(super) fn unknown_player(name: Fragment<'_>, game: &Game<'_>) -> Diagnostic {
    let finding = Diagnostic::new(
        &UNKNOWN_PLAYER,
        name.span(),
        format!("{} is not one of the players", quote(name.as_str())),
    );
    match game.side_like(name).and_then(|side| game.sides[side]) {
        Some(meant) => finding
            .with_help(format!("did you mean {}?", quote(meant.as_str())))
            .with_fix(Fix::likely(name.span(), meant.as_str())),
        None => finding.with_help(format!("they are {}; a `players` line names two to eight", names(game))),
    }
}

static BAD_SETTING: Code = Code::error("pad::bad-setting", "a setting that cannot be followed")
    .explained(
        "`game` is `scrabble`, and `tiles` and `board` name built-in ones. For others, give a file to `--tiles` or \
         `--board`. A game has each setting once.",
    )
    .examples(example!("tiles: klingon", "QUIZ 44 44 | ZOO 12 12"), example!("tiles: english", "QUIZ 44 44 | ZOO 12 12"));

pub(super) fn bad_value(setting: &Setting<'_>) -> Diagnostic {
    let (what, help) = match setting.key {
        Key::Tiles => (
            "tile set",
            format!("the sets are {}; for another, give a file to `--tiles`", list(TileSet::names(), "and")),
        ),
        Key::Board => {
            ("board", "the boards are standard and super; for another, give a file to `--board`".to_owned())
        }
        _ => ("game", "a pad is for `game: scrabble`".to_owned()),
    };
    let message = format!("the {what} {} is not known", quote(setting.value.as_str()));
    Diagnostic::new(&BAD_SETTING, setting.value.span(), message).with_help(help)
}

pub(super) fn repeated_key(first: Fragment<'_>, again: Fragment<'_>) -> Diagnostic {
    Diagnostic::new(
        &BAD_SETTING,
        again.span(),
        format!("{} is given twice, with different values", quote(again.as_str())),
    )
    .with_related(first.span(), "first given here")
    .with_help("a new game starts with a `players` line")
}

static UNKNOWN_KEY: Code = Code::warning("pad::unknown-key", "a `key: value` line whose key is misspelt")
    .explained("The line is skipped. If it is a note, start it with `# `.")
    .examples(
        example!("frist: Ann", "QUIZ 44 44 | ZOO 12 12"),
        example!("first: Ann", "QUIZ 44 44 | ZOO 12 12"),
    );

fn unknown_key(name: Fragment<'_>) -> Diagnostic {
    let finding = Diagnostic::new(
        &UNKNOWN_KEY,
        name.span(),
        format!("skipped the unknown key {}", quote(name.as_str())),
    );
    match nearest(name.as_str(), KEY_NAMES).filter(|&(_, slips)| slips == 1) {
        Some((key, _)) => finding
            .with_help(format!("did you mean `{}`?", KEY_NAMES[key]))
            .with_fix(Fix::likely(name.span(), KEY_NAMES[key])),
        None => {
            finding.with_help(format!("the keys are {}; a comment starts with `# `", list(KEY_NAMES, "and")))
        }
    }
}
