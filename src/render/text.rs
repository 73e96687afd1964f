//! Results as text.

use std::io::{self, Write};

use super::{contest, pad, season, words};
use crate::formats::card::Match;
use crate::formats::gcg::Audit;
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
        Outcome::Plays(scored) => contest::play(scored, out.as_mut()),
        Outcome::Throws(game) => contest::leg(game, is_first, out.as_mut()),
        Outcome::Gcg(audit) => record(audit, is_first, out)?,
        Outcome::Pad(recount) => write!(out, "{}{}", gap(is_first), pad::text(recount))?,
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

/// Writes the league table, if there are teams.
///
/// # Errors
///
/// Only if `out` cannot be written.
pub fn teams(season: &Season, out: &mut impl Write) -> io::Result<()> {
    let table = season::teams(season);
    if table.len() > 0 { write!(out, "{table}") } else { Ok(()) }
}

fn gap(is_first: bool) -> &'static str {
    if is_first { "" } else { "\n" }
}

#[inline(never)]
fn record(audit: &Audit, is_first: bool, out: &mut dyn Write) -> io::Result<()> {
    let (turns, verdicts) = (words::turns(audit), words::verdicts(audit).join("\n"));
    writeln!(out, "{}{turns}\n{}\n{verdicts}", gap(is_first), board(&audit.grid))
}

#[inline(never)]
fn card(played: &Match, is_first: bool, out: &mut dyn Write) -> io::Result<()> {
    write!(out, "{}", gap(is_first))?;
    // A list of results is read as one, so that is said once.
    let is_said = played.is_layout_worked_out() && (is_first || !played.is_result_only());
    words::read_as(played.read_as(), is_said).map_or(Ok(()), |line| writeln!(out, "{line}"))?;
    writeln!(out, "{}", words::fixture(played))?;
    if !played.is_result_only() {
        write!(out, "{}", words::legs(played))?;
    }
    words::match_notes(played).try_for_each(|note| writeln!(out, "{note}"))?;
    writeln!(out, "{}", words::match_result(played))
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
