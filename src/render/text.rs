//! Results as text. Throws and plays come out just as the contest problems ask.

use super::words;
use crate::formats::plays::{Scored, Spelling};
use crate::formats::throws::Leg;
use crate::scrabble::{Grid, Square};
use crate::sheet::Outcome;

/// `is_first` says that it is the first result of its sheet.
#[inline(always)]
pub(crate) fn outcome(outcome: Outcome<'_>, is_first: bool, out: &mut Vec<u8>) {
    match outcome {
        Outcome::Plays(scored) => play(scored, out),
        Outcome::Throws(game) => leg(game, is_first, out),
        Outcome::Gcg(_) | Outcome::Card(_) => record(outcome, is_first, out),
    }
}

/// Each number below 10,000 in four columns, right-justified.
static FIGURES: [[u8; 4]; 10_000] = {
    let mut figures = [[b' '; 4]; 10_000];
    let mut number = 0;
    while number < figures.len() {
        let (mut rest, mut column) = (number, 4);
        while column == 4 || rest > 0 {
            column -= 1;
            figures[number][column] = b'0' + (rest % 10) as u8;
            rest /= 10;
        }
        number += 1;
    }
    figures
};

#[inline(always)]
fn leg(leg: &Leg, is_first: bool, out: &mut Vec<u8>) {
    out.extend_from_slice(if is_first { b"Game " } else { b"\nGame " });
    out.extend_from_slice(itoa::Buffer::new().format(leg.number()).as_bytes());
    out.push(b'\n');
    leg.rounds().for_each(|round| {
        let mut row = *b"          \n";
        row[1..5].copy_from_slice(&FIGURES[usize::from(round[0])]);
        row[6..10].copy_from_slice(&FIGURES[usize::from(round[1])]);
        out.extend_from_slice(&row);
    });
    let winners_figure = out.len() - if leg.winner() == 1 { 10 } else { 5 };
    out[winners_figure..][..4].copy_from_slice(b"Wins");
}

/// Each number below 10,000 between a space and a line end, with the length of all that in the last byte.
static SCORES: [[u8; 8]; 10_000] = {
    let mut scores = [*b" \n\n\n\n\n\n\n"; 10_000];
    let mut number = 0;
    while number < scores.len() {
        let digits = FIGURES[number].trim_ascii_start();
        scores[number].split_at_mut(1).1.split_at_mut(digits.len()).0.copy_from_slice(digits);
        scores[number][7] = digits.len() as u8 + 2;
        number += 1;
    }
    scores
};

/// The play is written at its greatest length and the score laid over its end, which spares a
/// branch on how long each is.
#[inline(always)]
fn play(play: &Scored, out: &mut Vec<u8>) {
    let (Spelling::Listed(block, length), score @ 0..10_000) = (&play.spelling, play.score()) else {
        return any_play(play, out);
    };
    let (end, score) = (out.len() + length, &SCORES[score as usize]);
    out.extend_from_slice(block);
    out.truncate(end);
    out.extend_from_slice(score);
    out.truncate(end + usize::from(score[7]));
}

#[inline(never)]
fn any_play(play: &Scored, out: &mut Vec<u8>) {
    for piece in [play.spelling.as_str(), " ", itoa::Buffer::new().format(play.score()), "\n"] {
        out.extend_from_slice(piece.as_bytes());
    }
}

#[inline(never)]
fn record(outcome: Outcome<'_>, is_first: bool, out: &mut Vec<u8>) {
    let text = match outcome {
        Outcome::Gcg(audit) => format!(
            "{}\n{}\n{}\n",
            words::turns(audit),
            board(&audit.grid),
            words::verdicts(audit).join("\n")
        ),
        Outcome::Card(played) => {
            format!("{}\n{}{}\n", words::fixture(played), words::legs(played), words::match_result(played))
        }
        Outcome::Throws(_) | Outcome::Plays(_) => return,
    };
    out.extend((!is_first).then_some(b'\n'));
    out.extend_from_slice(text.as_bytes());
}

/// Each square's tile, or a dot, row by row.
pub(super) fn faces(grid: &Grid) -> Vec<Vec<String>> {
    let face = |square| grid.get(square).map_or(".".to_owned(), |tile| grid.tiles.face(tile));
    (0..grid.board.rows)
        .map(|row| (0..grid.board.columns).map(|column| face(Square { row, column })).collect())
        .collect()
}

fn board(grid: &Grid) -> String {
    let rows = faces(grid);
    let width = rows.iter().flatten().map(|face| face.chars().count()).max().unwrap_or(1);
    let line = |label: String, faces: Vec<String>| {
        format!("{label:>2} {}\n", faces.iter().map(|face| format!(" {face:>width$}")).collect::<String>())
    };
    let letters = ('A'..=grid.board.last_column()).map(String::from).collect();
    std::iter::once(line(String::new(), letters))
        .chain(rows.into_iter().zip(1..).map(|(faces, row): (_, usize)| line(row.to_string(), faces)))
        .collect()
}
