//! Results as text. Throws and plays come out just as the contest problems ask.

use std::io::{self, Write};

use super::{season, words};
use crate::formats::card::Match;
use crate::formats::gcg::Audit;
use crate::formats::plays::Scored;
use crate::formats::throws::Leg;
use crate::scrabble::Direction;
use crate::scrabble::Grid;
use crate::sheet::Outcome;
use crate::stats::Season;

/// Writes a result. Unless it `is_first` in its sheet, a game is set off by a blank line.
///
/// `out` is a `Vec<u8>`, or a writer that buffers in one. Throws and plays, which come by the
/// million, are added straight to that buffer, so it is for the caller to empty it between results.
///
/// # Errors
///
/// Only if `out` cannot be written.
#[inline(always)]
pub fn outcome(
    outcome: Outcome<'_>,
    is_first: bool,
    out: &mut (impl Write + AsMut<Vec<u8>>),
) -> io::Result<()> {
    match outcome {
        Outcome::Plays(scored) => play(scored, out.as_mut()),
        Outcome::Throws(game) => leg(game, is_first, out.as_mut()),
        Outcome::Gcg(audit) => record(audit, is_first, out)?,
        Outcome::Card(played) => card(played, is_first, out)?,
    }
    Ok(())
}

/// Writes a table for each sport that has players.
///
/// # Errors
///
/// Only if `out` cannot be written.
pub fn season(season: &Season, out: &mut impl Write) -> io::Result<()> {
    let mut sports = season.sports().into_iter().enumerate();
    sports.try_for_each(|(index, sport)| write!(out, "{}{}", gap(index == 0), season::table(season, sport)))
}

fn gap(is_first: bool) -> &'static str {
    if is_first { "" } else { "\n" }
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

#[inline(always)]
fn play(play: &Scored, out: &mut Vec<u8>) {
    let position = play.position();
    let (mut row, mut score) = (itoa::Buffer::new(), itoa::Buffer::new());
    let (row, column) = (row.format(position.row()).as_bytes(), &[position.column() as u8][..]);
    let [first, second] =
        if position.direction() == Direction::Across { [row, column] } else { [column, row] };
    for piece in
        [first, second, b" ", play.word().as_bytes(), b" ", score.format(play.score()).as_bytes(), b"\n"]
    {
        out.extend_from_slice(piece);
    }
}

#[inline(never)]
fn record(audit: &Audit, is_first: bool, out: &mut dyn Write) -> io::Result<()> {
    let (turns, verdicts) = (words::turns(audit), words::verdicts(audit).join("\n"));
    writeln!(out, "{}{turns}\n{}\n{verdicts}", gap(is_first), board(&audit.grid))
}

#[inline(never)]
fn card(played: &Match, is_first: bool, out: &mut dyn Write) -> io::Result<()> {
    let (fixture, legs) = (words::fixture(played), words::legs(played));
    writeln!(out, "{}{fixture}\n{legs}{}", gap(is_first), words::match_result(played))
}

fn board(grid: &Grid) -> String {
    let rows = words::faces(grid);
    let width = rows.iter().flatten().map(|face| face.chars().count()).max().unwrap_or(1);
    let line = |label: String, faces: Vec<String>| {
        format!("{label:>2} {}\n", faces.iter().map(|face| format!(" {face:>width$}")).collect::<String>())
    };
    let letters = ('A'..=grid.board.last_column()).map(String::from).collect();
    std::iter::once(line(String::new(), letters))
        .chain(rows.into_iter().zip(1..).map(|(faces, row): (_, usize)| line(row.to_string(), faces)))
        .collect()
}
