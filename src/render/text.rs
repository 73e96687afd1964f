//! Results as text. Throws and plays come out just as the contest problems ask.

use std::hint::select_unpredictable;
use std::io::Write;

use super::words;
use crate::darts::throws::Leg;
use crate::scrabble::plays::Scored;
use crate::scrabble::{Direction, Grid, Square};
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

/// The digits of a number below 10,000, as bytes from the lowest up, and how many bits they take.
#[inline(always)]
fn digits(number: usize) -> (u64, u32) {
    let figure = u32::from_le_bytes(FIGURES[number]);
    // A digit has the bit 0x10 set, and a space does not.
    let padding = (figure & 0x1010_1010).trailing_zeros() & !7;
    (u64::from(figure) >> padding, 32 - padding)
}

/// Appends the low `bits` of `bytes`. Writing all eight and cutting back spares a branch on the length.
#[inline(always)]
fn push_packed(bytes: u64, bits: u32, out: &mut Vec<u8>) {
    let end = out.len() + bits as usize / 8;
    out.extend_from_slice(&bytes.to_le_bytes());
    out.truncate(end);
}

#[inline(always)]
fn play(play: &Scored, out: &mut Vec<u8>) {
    let position = play.position();
    let ((row, bits), column) = (digits(position.row() as usize), u64::from(position.column));
    let name = select_unpredictable(
        position.direction() == Direction::Across,
        row | column << bits,
        column | row << 8,
    );
    push_packed(name | u64::from(b' ') << (bits + 8), bits + 16, out);
    out.extend_from_slice(play.word().as_bytes());
    if let score @ 0..10_000 = play.score() {
        let (score, bits) = digits(score as usize);
        push_packed(u64::from(b' ') | score << 8 | u64::from(b'\n') << (bits + 8), bits + 16, out);
    } else {
        let _ = writeln!(out, " {}", play.score());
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
