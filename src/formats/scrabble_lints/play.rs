//! What can be wrong with one play, even on an empty board.

use crate::diagnostic::{Code, Diagnostic, count, list, quote};
use crate::scrabble::board::Board;
use crate::scrabble::letters::plain_letters;
use crate::scrabble::position::{Direction, Position};
use crate::scrabble::tiles::TileSet;
use crate::text::{Fragment, Span};
use crate::toolkit::lookalike;
use crate::toolkit::token::Figure;

pub(crate) static NO_SUCH_SQUARE: Code =
    Code::error("scrabble::no-such-square", "a row or a column that the board does not have")
        .explained("The standard board has rows 1 to 15 and columns A to O. `--board` names another.")
        .examples("16A QUIZ\n", "15A QUIZ\n");

/// Points at the row or the column of `text`, whichever is at fault.
pub(crate) fn no_such_square(text: Fragment<'_>, position: Position, board: &Board) -> Diagnostic {
    let (row, column) = (position.row, position.column());
    let (at, message) = match ((1..=board.rows).contains(&(row as usize)), column <= board.last_column()) {
        (false, true) => (text.trim_matches(|c| !c.is_ascii_digit()), format!("the board has no row {row}")),
        (true, _) => {
            (text.trim_matches(|c| !c.is_ascii_alphabetic()), format!("the board has no column {column}"))
        }
        (false, false) => (text, format!("the board has no row {row} and no column {column}")),
    };
    Diagnostic::new(&NO_SUCH_SQUARE, at.span(), message).with_help(format!(
        "rows run from 1 to {}, and columns from A to {}",
        board.rows,
        board.last_column()
    ))
}

pub(crate) static OFF_BOARD: Code = Code::error("scrabble::off-board", "a word that runs off the board")
    .explained(
        "A position names the square of the word's first letter. With the row first (15H) the word runs \
         across, and with the column first (H15) down, so the two are easily swapped.",
    )
    .examples("H15 BANQUET\n", "15H BANQUET\n");

/// `fallen` is the text of the `number` tiles that have no square.
pub(crate) fn off_board(
    word: Fragment<'_>,
    position: Position,
    fallen: Span,
    number: usize,
    board: &Board,
) -> Diagnostic {
    let edge = match position.direction {
        Direction::Across => format!("column {}", board.last_column()),
        Direction::Down => format!("row {}", board.rows),
    };
    let message =
        format!("{} runs off the board, {} from `{position}`", quote(word.as_str()), position.direction);
    Diagnostic::new(&OFF_BOARD, fallen, message)
        .with_label(format!("{} past {edge}", count(number, "letter")))
}

pub(super) static NO_SUCH_TILE: Code =
    Code::error("scrabble::no-such-tile", "a letter that the tile set does not have")
        .explained(
            "The tiles are English unless `--tiles` names another set or, in a GCG record, \
         `#tile-distribution` or `#lexicon` does. With French, Spanish, Catalan or Dutch tiles, an accent that no tile has is dropped.",
        )
        .examples("8H CAFÉ\n", "8H CAFE\n");

pub(crate) fn no_such_tile(text: Fragment<'_>, tiles: &TileSet) -> Diagnostic {
    let letters = plain_letters(text.as_str());
    let has_it = |name: &&str| {
        TileSet::named(name).is_some_and(|set| set.kinds().iter().any(|kind| kind.letters == letters))
    };
    let others: Vec<&str> = TileSet::names().filter(has_it).collect();
    let finding = Diagnostic::new(
        &NO_SUCH_TILE,
        text.span(),
        format!("the {} tile set has no {}", tiles.name(), quote(text.as_str())),
    );
    let twin = text.as_str().chars().next().filter(|c| !c.is_ascii()).map_or("", lookalike::letters);
    match others[..] {
        _ if twin.len() == 1 => {
            finding.with_label(lookalike::describe(text.as_str(), twin).unwrap_or_default())
        }
        [first, ..] if others.len() <= 2 => {
            finding.with_help(format!("if this is another language, name its set, as in `--tiles {first}`"))
        }
        _ => finding
            .with_help("write the plain letter that is on the tile, or name another set with `--tiles`"),
    }
}

pub(super) static SHORT_WORD: Code = Code::error("scrabble::short-word", "a word of one letter")
    .explained("A word has at least two letters.")
    .examples("8H Q\n8H QUIZ\n", "8H QI\n8H QUIZ\n");

pub(crate) fn short_word(word: Fragment<'_>) -> Diagnostic {
    Diagnostic::new(
        &SHORT_WORD,
        word.span(),
        format!("{} is one letter, and a word needs two", quote(word.as_str())),
    )
}

pub(crate) static WRONG_SCORE: Code =
    Code::error("scrabble::wrong-score", "a written score that is not what the play scores")
        .explained(
            "Letter premiums apply first, then each word premium, and only under new tiles. In a whole game \
         every cross-word counts too, a blank is worth 0, and seven new tiles earn 50. The true score is \
         the one printed. `--unsafe-fixes` writes it, and corrects the totals that follow.",
        )
        .examples("15H BANQUET 58\n", "15H BANQUET 57\n");

/// `word` is the word as it should be shown.
pub(crate) fn wrong_score(position: Position, word: &str, written: Figure, computed: i64) -> Diagnostic {
    let message = format!("`{position} {word}` scores {computed}, not {}", written.value);
    Diagnostic::new(&WRONG_SCORE, written.span, message)
        .with_label(format!("should be {computed}"))
        .with_figures(written.value, computed)
}

pub(super) static UNKNOWN_WORD: Code =
    Code::warning("scrabble::unknown-word", "with `--lexicon`, a word that is not in the list")
        .explained(
            "A word that nobody challenged scores whether or not it is one, so this is only a warning.",
        )
        .examples("QUIT\n", "QUIT\nQUIZ\n")
        .run_with("check --lexicon FILE", "1A QUIZ\n");

pub(crate) fn unknown_words(span: Span, words: &[String]) -> Diagnostic {
    let verb = if words.len() == 1 { "is" } else { "are" };
    Diagnostic::new(
        &UNKNOWN_WORD,
        span,
        format!("{} {verb} not in the word list", list(words.iter().map(|word| quote(word)), "and")),
    )
    .with_help("it scores all the same, unless it was challenged")
}
