//! Text that is no entry.

use super::example::example;
use crate::diagnostic::{Code, Diagnostic, Fix, count, quote};
use crate::formats::pad::ast::Game;
use crate::formats::pad::games::MOST_LINES;
use crate::formats::pad::grammar;
use crate::formats::scrabble_lints::{bad_figure, bad_word};
use crate::text::Fragment;
use crate::toolkit::token::whole;
use crate::toolkit::{cells, content, digits_meant};

pub(super) static CODES: &[&Code] = &[&BAD_ENTRY, &LONG_GAME];

const ENTRIES: &str = "an entry is a word, its score and the total, as in `RETAINS 66 66`; or `pass`, `-FGV`, `+5`, \
                       `(EQ) +22` or `time -10`; a comment starts with `# `";

static BAD_ENTRY: Code = Code::error("pad::bad-entry", "text on a pad that is not an entry")
    .explained(
        "An entry is `[rack] [position] word score [total]`, a pass, an exchange, a bonus, the tiles left or a \
         time penalty. The board is checked only as far as one that cannot be read, and the game has no result.",
    )
    .examples(example!("QUIZ 44 44 | ZOO"), example!("QUIZ 44 44 | ZOO 12 12"));

/// Says what is wrong with the first word whose mending would make the text readable.
pub(super) fn unreadable(text: Fragment<'_>) -> Diagnostic {
    let text = content(text);
    let words: Vec<Fragment<'_>> = cells(text).take(16).map(|word| word.text).collect();
    let reads_with = |word: Fragment<'_>, meant: &str| {
        let (before, after) = (text.ending_at(word.span().start), text.starting_at(word.span().end));
        let mended = [before.as_str(), meant, after.as_str()].concat();
        let row = whole(grammar::row, Fragment::new(&mended));
        row.is_some_and(|row| row.cells.iter().all(|cell| cell.entry.is_ok()))
    };
    let explained =
        words.iter().filter(|_| text.bytes().len() <= 200).find_map(|&word| explain(word, reads_with));
    explained.unwrap_or_else(|| {
        let is_scoreless = words.len() <= 2 && whole(grammar::placed_word, text).is_some();
        let fault = if is_scoreless { "has no score" } else { "is not an entry" };
        Diagnostic::new(&BAD_ENTRY, text.span(), format!("{} {fault}", quote(text.as_str())))
            .with_help(ENTRIES)
    })
}

fn explain<'a>(word: Fragment<'a>, reads_with: impl Fn(Fragment<'a>, &str) -> bool) -> Option<Diagnostic> {
    let typed = word.as_str();
    let (letters, digits) = typed.split_at(typed.find(|c: char| c.is_ascii_digit()).unwrap_or(typed.len()));
    let has_digit = !digits.is_empty();
    let is_glued =
        letters.chars().count() > 1 && has_digit && digits.bytes().all(|byte| byte.is_ascii_digit());
    let is_figure = typed.trim_start_matches(['+', '-']).bytes().all(|byte| byte.is_ascii_digit());
    let is_like_figure =
        typed.len() <= 4 && has_digit && digits_meant(typed.trim_start_matches(['+', '-'])).is_some();
    let finding = if is_figure {
        (typed.len() > 9).then(|| bad_figure(word, "figure"))?
    } else if is_like_figure && reads_with(word, "1") {
        bad_figure(word, "figure")
    } else if is_glued && reads_with(word, &format!("{letters} {digits}")) {
        Diagnostic::new(&BAD_ENTRY, word.span(), format!("{} has no space before its score", quote(typed)))
            .with_fix(Fix::likely(word.span(), format!("{letters} {digits}")))
    } else if whole(grammar::placed_word, word).is_some() {
        return None;
    } else if typed.chars().filter(|c| c.is_alphabetic()).count() > 1 && reads_with(word, "WORD") {
        bad_word(word, |c| c.is_alphabetic() || "()[].".contains(c))
    } else {
        (has_digit && reads_with(word, "1")).then(|| bad_figure(word, "figure"))?
    };
    // Nothing has borne the reading out, since the entry was left out of the game.
    let fix = finding.fix.clone().map(|fix| Fix { safe: false, ..fix });
    Some(finding.with_fix(fix))
}

pub(super) fn illegible(game: &Game<'_>) -> Option<Diagnostic> {
    let (first, many) = (content(game.unreadable().next()?), count(game.unreadable().count(), "place"));
    let message = format!("most of this game cannot be read as a pad: {many} hold no entry");
    Some(
        Diagnostic::new(&BAD_ENTRY, first.span(), message).with_label("the first of them").with_help(ENTRIES),
    )
}

static LONG_GAME: Code = Code::error("pad::long-game", "a game of more than 5,000 lines")
    .explained(
        "No game is so long, so it is not checked. A `players` line starts each new game. In the example, `⋮` \
         stands for 5,000 more copies of the lines above it.",
    )
    .examples("game: scrabble\n48 | 13\n⋮\n", "game: scrabble\n48 | 13\n");

pub(super) fn long_game(game: &Game<'_>) -> Diagnostic {
    let first = game.lines.first().map_or(game.span(), |line| line.text.span());
    Diagnostic::new(
        &LONG_GAME,
        first,
        format!("this game goes on for more than {MOST_LINES} lines, and is not checked"),
    )
    .with_help("start each game with a `players` line")
}
