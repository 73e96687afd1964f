//! Results and statistics as CSV, in which no cell can become a formula.

use std::borrow::Cow;
use std::io::{self, Write};

use super::table::{Cell, Table, repeated, row};
use super::{pad, season, words};
use crate::formats::card::{Leg, Match};
use crate::sheet::Outcome;
use crate::stats::{Season, Sport};
use crate::text::is_space;

/// Writes results under one heading, which goes out with the first. They must be of one format.
#[derive(Debug, Default)]
pub struct Rows {
    has_heading: bool,
}

impl Rows {
    /// Writes a row for each round, play, turn, leg or match without visits, starting with the name of its `file`.
    ///
    /// # Errors
    ///
    /// Only if `out` cannot be written.
    pub fn outcome(&mut self, outcome: Outcome<'_>, file: &str, out: &mut impl Write) -> io::Result<()> {
        self.table(Some(file), &rows(outcome), out)
    }

    fn table(&mut self, file: Option<&str>, table: &Table<'_>, out: &mut impl Write) -> io::Result<()> {
        let mut writer = csv::WriterBuilder::new().buffer_capacity(256).from_writer(Unflushed(out));
        if !std::mem::replace(&mut self.has_heading, true) {
            writer.write_record(file.map(|_| "file").iter().chain(table.columns))?;
        }
        for row in table.rows() {
            for cell in file.map(Cell::from).iter().chain(&row) {
                writer.write_field(defuse(cell).as_bytes())?;
            }
            writer.write_record(None::<&[u8]>)?;
        }
        writer.flush()
    }
}

/// Writes one sport's table of players, with its heading.
///
/// # Errors
///
/// Only if `out` cannot be written.
pub fn season(season: &Season, sport: Sport, out: &mut impl Write) -> io::Result<()> {
    Rows::default().table(None, &season::table(season, sport), out)
}

/// Writes the league table, with its heading.
///
/// # Errors
///
/// Only if `out` cannot be written.
pub fn teams(season: &Season, out: &mut impl Write) -> io::Result<()> {
    Rows::default().table(None, &season::teams(season), out)
}

/// The CSV writer flushes when it is dropped, which is after every result.
struct Unflushed<W>(W);

impl<W: Write> Write for Unflushed<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A spreadsheet runs text that starts with one of these, unless an apostrophe comes first.
fn defuse<'a>(cell: &'a Cell<'_>) -> Cow<'a, str> {
    let text = cell.shown();
    let is_formula = matches!(cell, Cell::Text(_))
        && text.trim_start_matches(is_space).starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{text}").into() } else { text }
}

fn rows(outcome: Outcome<'_>) -> Table<'_> {
    match outcome {
        Outcome::Throws(leg) => Table::new(&["game", "winner", "round", "player_1", "player_2"], || {
            let rounds = leg.rounds().enumerate();
            rounds.map(|(round, [first, second])| row![leg.number(), leg.winner(), round, first, second])
        }),
        Outcome::Plays(play) => Table::new(&["position", "word", "score"], || {
            std::iter::once(row![play.position().to_string(), play.word(), play.score()])
        }),
        Outcome::Gcg(audit) => words::turn_fields(audit),
        Outcome::Pad(recount) => pad::turn_fields(recount),
        Outcome::Card(played) => card(played),
    }
}

/// A match without visits has one row, with no `leg`, in which `winner` is the match's.
fn card<'a>(played: &'a Match) -> Table<'a> {
    const COLUMNS: &[&str] = &[
        "player_1",
        "player_2",
        "legs_1",
        "legs_2",
        "leg",
        "winner",
        "darts",
        "finish",
        "decided_by",
        "sets_1",
        "sets_2",
        "team_1",
        "team_2",
        "other_sides",
    ];
    fn both<'a, T: Into<Cell<'a>>>(pair: Option<[T; 2]>) -> [Cell<'a>; 2] {
        pair.map_or([Cell::Empty, Cell::Empty], |pair| pair.map(Into::into))
    }
    Table::new(COLUMNS, move || {
        let won = played.legs_won();
        let other = |(side, name): (usize, &str)| {
            won.as_ref()
                .map_or(repeated(name).into_owned(), |won| format!("{} {}", repeated(name), won[side]))
        };
        let others = Some(Vec::from_iter(played.names().enumerate().skip(2).map(other)).join(", "))
            .filter(|others| !others.is_empty());
        let before =
            [both(Some(played.sides().map(repeated))), both(won.as_ref().map(|won| [won[0], won[1]]))]
                .concat();
        let after = [both(played.sets()), both(played.teams().map(|teams| teams.map(repeated)))].concat();
        let after = [after, row![others]].concat();
        let leg = move |leg: &Leg| {
            let bull = leg.is_decided_on_bull().then_some("bull");
            row![leg.number(), words::leg_winner(played, leg), leg.darts(), leg.finish(), bull]
        };
        let bare = played.is_result_only().then(|| {
            let walkover = played.is_walkover().then_some("walkover");
            row![Cell::Empty, words::match_winner(played), Cell::Empty, Cell::Empty, walkover]
        });
        played.legs().iter().map(leg).chain(bare).map(move |own| [&before[..], &own, &after].concat())
    })
}
