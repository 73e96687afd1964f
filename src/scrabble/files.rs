//! What tile, board and word files share: their comments, and the wording of their mistakes.

use crate::diagnostic::{Code, Diagnostic};
use crate::text::{Fragment, Span};
use crate::toolkit::content;

pub(crate) static FILE_CODES: &[&Code] = &[&BAD_TILES, &BAD_BOARD, &BAD_LEXICON];

/// The lines of a data file that are neither blank nor comments.
pub(super) fn data_lines(text: &str) -> impl Iterator<Item = Fragment<'_>> {
    Fragment::new(text)
        .lines()
        .map(content)
        .filter(|line| !line.is_empty() && !line.as_str().starts_with('#'))
}

static BAD_TILES: Code = Code::error("scrabble::bad-tile-file", "a mistake in the file given to `--tiles`")
    .explained("A tile file has a line for each tile: its letters, how many there are, and its value. `?` is the blank.")
    .examples("Q 1 ten\nU 4 1\nI 9 1\nZ 1 10\n", "Q 1 10\nU 4 1\nI 9 1\nZ 1 10\n")
    .run_with("check --tiles FILE", "1A QUIZ\n");

pub(super) fn bad_tiles(span: Span, message: impl Into<String>) -> Diagnostic {
    Diagnostic::new(&BAD_TILES, span, message)
        .with_help("each line is a tile, its count and its value: `A 9 1`, `[CH] 1 5`, `? 2 0`")
}

static BAD_BOARD: Code = Code::error("scrabble::bad-board-file", "a mistake in the file given to `--board`")
    .explained("A board file has a line for each row, all of one length, with `.`, 2L, 3L, 4L, 2W, 3W or 4W for each square.")
    .examples(
        "2W . . 2X\n. . . .\n",
        "2W . . 2W\n. . . .\n",
    )
    .run_with("check --board FILE", "1A QUIZ\n");

pub(super) fn bad_board(span: Span, message: impl Into<String>) -> Diagnostic {
    Diagnostic::new(&BAD_BOARD, span, message)
        .with_help("each line is a row of squares: `.`, `2L`, `3L`, `4L`, `2W`, `3W` or `4W`, with `*` after the starting square")
}

static BAD_LEXICON: Code =
    Code::error("scrabble::bad-word-list", "a mistake in the file given to `--lexicon`")
        .explained(
            "A word list has a word at the start of each line, in any case. The rest of the line is ignored.",
        )
        .examples("1. QUIZ\n", "QUIZ\n")
        .run_with("check --lexicon FILE", "1A QUIZ\n");

pub(super) fn bad_lexicon(span: Span, message: impl Into<String>) -> Diagnostic {
    Diagnostic::new(&BAD_LEXICON, span, message).with_help("each line starts with a word, in letters only")
}
