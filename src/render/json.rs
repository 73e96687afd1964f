//! Results, diagnostics and statistics as JSON, one object a line.

use std::borrow::Cow;
use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::table::{Cell, Table, repeated, row};
use super::{cells, pad, season, words};
use crate::diagnostic::Diagnostic;
use crate::formats::gcg::Player;
use crate::sheet::Outcome;
use crate::stats::Season;
use crate::text::{Location, Source, Span, is_hidden};
use crate::toolkit::generator::Slip;

/// JSON escapes only the ASCII controls. The other hidden characters could reach a terminal too.
struct Escaping;

impl serde_json::ser::Formatter for Escaping {
    fn write_string_fragment<W: ?Sized + Write>(&mut self, out: &mut W, text: &str) -> io::Result<()> {
        if text.bytes().all(|byte| byte < 0x7F) {
            return out.write_all(text.as_bytes());
        }
        text.chars().try_for_each(|c| {
            if is_hidden(c) { write!(out, "\\u{:04x}", u32::from(c)) } else { write!(out, "{c}") }
        })
    }
}

fn line(value: &impl Serialize, out: &mut impl Write) -> io::Result<()> {
    value.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, Escaping))?;
    out.write_all(b"\n")
}

/// A line of the few that are short enough to be put together in memory.
fn short_line(value: &impl Serialize, out: &mut Vec<u8>) {
    line(value, out).expect("a vector takes any write, and every key is a string");
}

#[derive(Serialize)]
struct Record<'a> {
    file: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    tab: Option<&'a str>,
    format: &'a str,
    #[serde(flatten)]
    fields: Fields<'a>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Fields<'a> {
    Throws {
        game: usize,
        winner: usize,
        rounds: Vec<[u16; 2]>,
    },
    Plays {
        position: String,
        word: &'a str,
        score: i64,
    },
    Gcg {
        players: Vec<Value>,
        winner: Option<&'a str>,
        recorded_winner: Option<&'a str>,
        finished: bool,
        turns: Table<'a>,
        board: Vec<Vec<String>>,
    },
    Pad(pad::Fields<'a>),
    Card {
        players: Vec<&'a str>,
        date: Option<&'a str>,
        event: Option<&'a str>,
        venue: Option<&'a str>,
        legs: Table<'a>,
        result: Option<Vec<usize>>,
        winner: Option<&'a str>,
        finished: bool,
        teams: Option<[Cow<'a, str>; 2]>,
        sets: Option<[usize; 2]>,
        walkover: bool,
        claimed_180s: Table<'a>,
        claimed_high_finishes: Table<'a>,
        read_as: &'a str,
    },
}

/// Writes a result, with the name of its `file`.
///
/// # Errors
///
/// Only if `out` cannot be written.
pub fn outcome(outcome: Outcome<'_>, file: &str, out: &mut impl Write) -> io::Result<()> {
    outcome_of_tab(outcome, file, None, out)
}

/// Writes a result, with the name of its `file` and, if that is a workbook, of its `tab`.
///
/// # Errors
///
/// Only if `out` cannot be written.
pub fn outcome_of_tab(
    outcome: Outcome<'_>,
    file: &str,
    tab: Option<&str>,
    out: &mut impl Write,
) -> io::Result<()> {
    line(&Record { file, tab, format: outcome.format().name(), fields: fields(outcome) }, out)
}

fn fields(outcome: Outcome<'_>) -> Fields<'_> {
    let player = |player: &Player| json!({"nickname": player.nickname, "name": player.name, "recorded": player.recorded, "computed": player.computed});
    match outcome {
        Outcome::Throws(leg) => {
            Fields::Throws { game: leg.number(), winner: leg.winner(), rounds: leg.rounds().collect() }
        }
        Outcome::Plays(play) => {
            Fields::Plays { position: play.position().to_string(), word: play.word(), score: play.score() }
        }
        Outcome::Gcg(audit) => Fields::Gcg {
            players: audit.players.iter().map(player).collect(),
            winner: audit.winner().map(|player| player.nickname.as_str()),
            recorded_winner: audit.recorded_winner().map(|player| player.nickname.as_str()),
            finished: audit.is_finished,
            turns: words::turn_fields(audit),
            board: words::faces(&audit.grid),
        },
        Outcome::Pad(recount) => Fields::Pad(pad::fields(recount)),
        Outcome::Card(played) => Fields::Card {
            players: played.names().collect(),
            date: played.date.as_deref(),
            event: played.event.as_deref(),
            venue: played.venue.as_deref(),
            legs: words::leg_fields(played),
            result: played.legs_won(),
            winner: words::match_winner(played),
            finished: !played.is_unfinished(),
            teams: played.teams().map(|teams| teams.map(repeated)),
            sets: played.sets(),
            walkover: played.is_walkover(),
            claimed_180s: words::claims(played.claimed_180s(), &["player", "count"]),
            claimed_high_finishes: words::claims(played.claimed_high_finishes(), &["player", "finish"]),
            read_as: played.read_as(),
        },
    }
}

/// A table is an array of objects.
impl Serialize for Table<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows().map(|cells| Row { keys: self.columns, cells }))
    }
}

struct Row<'a> {
    keys: &'a [&'a str],
    cells: Vec<Cell<'a>>,
}

impl Serialize for Row<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.keys.iter().zip(&self.cells))
    }
}

impl Serialize for Cell<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Truth(truth) => serializer.serialize_bool(*truth),
            Self::Text(text) => serializer.serialize_str(text),
            Self::Number(number) => serializer.serialize_i64(*number),
            Self::Decimal(number) => serializer.serialize_f64((*number).into()),
            Self::List(items) => serializer.collect_seq(items),
            Self::Empty => serializer.serialize_none(),
        }
    }
}

/// Writes a line for each player, which starts with the sport.
///
/// # Errors
///
/// Only if `out` cannot be written.
pub fn season(season: &Season, out: &mut impl Write) -> io::Result<()> {
    for sport in season.sports() {
        let table = season::table(season, sport);
        let keys = &[&["sport"], table.columns].concat();
        for cells in table.rows() {
            line(&Row { keys, cells: [row![sport.name()], cells].concat() }, out)?;
        }
    }
    Ok(())
}

/// Writes a line for each team of the league table.
///
/// # Errors
///
/// Only if `out` cannot be written.
pub fn teams(season: &Season, out: &mut impl Write) -> io::Result<()> {
    let table = season::teams(season);
    table.rows().try_for_each(|cells| line(&Row { keys: table.columns, cells }, out))
}

/// Adds a message that is about no place in a sheet to `out`. Its `severity` is `error` or `note`.
pub fn remark(severity: &str, message: &str, out: &mut Vec<u8>) {
    short_line(&json!({"severity": severity, "message": message}), out);
}

/// Adds the place and the code of a mistake that was planted in a generated sheet to `out`.
pub fn slip(Slip { location, code }: Slip, out: &mut Vec<u8>) {
    short_line(&json!({"line": location.line, "column": location.column, "code": code.name()}), out);
}

#[derive(Serialize)]
struct Finding<'a> {
    file: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    tab: Option<&'a str>,
    #[serde(flatten)]
    place: Place<'a>,
    severity: &'a str,
    code: &'a str,
    message: &'a str,
    help: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    recorded: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    computed: Option<i64>,
    related: Vec<Place<'a>>,
    fix: Option<Fix<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    choices: Vec<Value>,
}

#[derive(Serialize)]
struct Place<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    cell: Option<String>,
    line: usize,
    column: usize,
    end_line: usize,
    end_column: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<&'a str>,
}

impl<'a> Place<'a> {
    /// An edit to a workbook is the whole new text of one cell.
    fn of_change(cells::Change { at, new, .. }: &'a cells::Change) -> Self {
        let Location { line, column } = *at;
        Self {
            cell: Some(at.cell()),
            line,
            column,
            end_line: line,
            end_column: column,
            label: None,
            text: Some(new),
        }
    }
}

#[derive(Serialize)]
struct Fix<'a> {
    safe: bool,
    edits: Vec<Place<'a>>,
}

/// Adds a diagnostic to `out`, with lines and columns for its spans.
pub fn diagnostic(diagnostic: &Diagnostic, source: &Source, file: &str, out: &mut Vec<u8>) {
    let place = |span: Span, label, text| {
        let (start, end) = (source.locate(span.start), source.locate(span.end));
        Place {
            cell: source.tab().map(|_| start.cell()),
            line: start.line,
            column: start.column,
            end_line: end.line,
            end_column: end.column,
            label,
            text,
        }
    };
    let changes = diagnostic.fix.as_ref().and_then(|fix| cells::changes(fix, source));
    let fix = diagnostic.fix.as_ref().and_then(|fix| {
        let edits = match source.tab() {
            Some(_) => changes.as_ref()?.iter().map(Place::of_change).collect(),
            None => fix.edits.iter().map(|edit| place(edit.span, None, Some(&edit.text))).collect(),
        };
        Some(Fix { safe: fix.safe, edits })
    });
    let finding = Finding {
        file,
        tab: source.tab(),
        place: place(diagnostic.span, diagnostic.label.as_deref(), None),
        severity: diagnostic.code.severity().name(),
        code: diagnostic.code.name(),
        message: &diagnostic.message,
        help: diagnostic.help.as_deref(),
        recorded: diagnostic.figures.map(|figures| figures.recorded),
        computed: diagnostic.figures.map(|figures| figures.computed),
        related: diagnostic.related.iter().map(|label| place(label.span, Some(&label.text), None)).collect(),
        fix,
        choices: diagnostic
            .choices
            .iter()
            .map(|choice| json!({"read_as": choice.read_as, "line": choice.line}))
            .collect(),
    };
    short_line(&finding, out);
}
