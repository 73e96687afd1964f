//! Text that is no entry.

use super::example::example;
use crate::diagnostic::{Code, Diagnostic, Fix, quote};
use crate::formats::pad::ast::{Game, MOST_ENTRIES};
use crate::formats::scrabble_lints::{bad_figure, bad_word};
use crate::text::Fragment;
use crate::toolkit::digits_meant;

pub(super) static CODES: &[&Code] = &[&BAD_ENTRY, &LONG_GAME];

const ENTRIES: &str = "an entry is a word, its score and the total, as in `RETAINS 66 66`; or `pass`, `-FGV`, `+5`, \
                       `(EQ) +22` or `time -10`; a comment starts with `# `";

static BAD_ENTRY: Code = Code::error("pad::bad-entry", "text on a pad that is not an entry")
    .explained(
        "An entry is `[rack] [position] word score [total]`, a pass, an exchange, a bonus, the tiles left or a \
         time penalty. The board is checked only as far as one that cannot be read, and the game has no result.",
    )
    .examples(example!("QUIZ 44 44 | ZOO"), example!("QUIZ 44 44 | ZOO 12 12"));

/// A figure that is none, or an entry that lacks one.
pub(super) fn unreadable(text: Fragment<'_>) -> Diagnostic {
    let typed = text.as_str();
    let (letters, digits) = typed.split_at(typed.find(|c: char| c.is_ascii_digit()).unwrap_or(typed.len()));
    if letters.chars().count() > 1
        && letters.chars().all(char::is_alphabetic)
        && digits.parse::<u16>().is_ok()
        && digits_meant(typed).is_none()
    {
        Diagnostic::new(&BAD_ENTRY, text.span(), format!("{} has no space before its score", quote(typed)))
            .with_fix(Fix::likely(text.span(), format!("{letters} {digits}")))
    } else if digits_meant(typed).is_some() && !digits.is_empty() || typed.starts_with('#') {
        let finding = bad_figure(text, "figure");
        let fix = finding.fix.clone().map(|fix| Fix { safe: false, ..fix });
        finding.with_fix(fix)
    } else if !digits.is_empty() && !typed.contains(' ') {
        let finding = bad_word(text, |c| c.is_alphabetic() || "()[].".contains(c));
        let fix = finding.fix.clone().map(|fix| Fix { safe: false, ..fix });
        finding.with_fix(fix)
    } else {
        let fault = if typed.split_whitespace().count() <= 2 { "has no score" } else { "is not an entry" };
        Diagnostic::new(&BAD_ENTRY, text.span(), format!("{} {fault}", quote(typed))).with_help(ENTRIES)
    }
}

static LONG_GAME: Code = Code::error("pad::long-game", "a game of more than 10,000 entries")
    .explained(
        "No game is so long, so it is not checked. A `players` line starts each new game. In the example, `⋮` \
         stands for 5,000 more copies of the lines above it.",
    )
    .examples("game: scrabble\n48 | 13\n32 | 70\n⋮\n", "game: scrabble\n48 | 13\n");

pub(super) fn long_game(game: &Game<'_>) -> Diagnostic {
    let first = game.lines.first().map_or(game.span(), |line| line.text.span());
    Diagnostic::new(
        &LONG_GAME,
        first,
        format!("this game goes on for more than {MOST_ENTRIES} entries, and is not checked"),
    )
    .with_help("start each game with a `players` line")
}
