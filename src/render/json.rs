//! Results and diagnostics as JSON, one object a line.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Value, json};

use super::table::{Cell, Table};
use super::{text, words};
use crate::diagnostic::Diagnostic;
use crate::sheet::Outcome;
use crate::text::{Source, Span, is_hidden};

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

fn line(value: &impl Serialize, out: &mut Vec<u8>) {
    let written = value.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, Escaping));
    written.expect("a vector takes any write, and every key is a string");
    out.push(b'\n');
}

#[derive(Serialize)]
struct Record<'a, T> {
    file: &'a str,
    format: &'a str,
    #[serde(flatten)]
    fields: T,
}

pub(crate) fn outcome(outcome: Outcome<'_>, file: &str, out: &mut Vec<u8>) {
    #[derive(Serialize)]
    struct Game {
        game: usize,
        winner: usize,
        rounds: Vec<[u16; 2]>,
    }

    #[derive(Serialize)]
    struct Play<'a> {
        position: String,
        word: &'a str,
        score: i64,
    }

    let format = outcome.format().name();
    match outcome {
        Outcome::Throws(leg) => {
            let fields = Game { game: leg.number(), winner: leg.winner(), rounds: leg.rounds().collect() };
            line(&Record { file, format, fields }, out);
        }
        Outcome::Plays(play) => {
            let fields =
                Play { position: play.position().to_string(), word: play.word(), score: play.score() };
            line(&Record { file, format, fields }, out);
        }
        Outcome::Gcg(audit) => {
            let players = audit.players.iter().map(|player| {
                json!({"nickname": player.nickname, "name": player.name, "recorded": player.recorded, "computed": player.computed})
            });
            let fields = json!({
                "players": players.collect::<Vec<_>>(),
                "winner": audit.winner().map(|player| &player.nickname),
                "recorded_winner": audit.recorded_winner().map(|player| &player.nickname),
                "finished": audit.is_finished,
                "turns": objects(&super::csv::turns(audit)),
                "board": text::faces(&audit.grid),
            });
            line(&Record { file, format, fields }, out);
        }
        Outcome::Card(played) => {
            let fields = json!({
                "players": played.sides(),
                "date": played.date,
                "event": played.event,
                "venue": played.venue,
                "legs": objects(&words::legs(played)),
                "result": played.result(),
                "winner": words::match_winner(played),
            });
            line(&Record { file, format, fields }, out);
        }
    }
}

fn objects(table: &Table) -> Vec<Value> {
    let value = |cell: &Cell| match cell {
        Cell::Text(text) => json!(text),
        Cell::Number(number) => json!(number),
        Cell::Decimal(hundredths) => json!(hundredths.0 as f64 / 100.0),
        Cell::Empty => Value::Null,
    };
    table
        .rows
        .iter()
        .map(|row| table.columns.iter().map(|&key| key.to_owned()).zip(row.iter().map(value)).collect())
        .collect()
}

/// Each row as an object that starts with `"sport": sport`.
pub(crate) fn table(sport: &str, table: &Table, out: &mut Vec<u8>) {
    #[derive(Serialize)]
    struct Row<'a> {
        sport: &'a str,
        #[serde(flatten)]
        fields: Value,
    }

    objects(table).into_iter().for_each(|fields| line(&Row { sport, fields }, out));
}

/// A message that is about no place in a sheet.
pub(crate) fn remark(severity: &str, message: &str, out: &mut Vec<u8>) {
    line(&json!({"severity": severity, "message": message}), out);
}

#[derive(Serialize)]
struct Finding<'a> {
    file: &'a str,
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
}

#[derive(Serialize)]
struct Place<'a> {
    line: usize,
    column: usize,
    end_line: usize,
    end_column: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<&'a str>,
}

#[derive(Serialize)]
struct Fix<'a> {
    safe: bool,
    edits: Vec<Place<'a>>,
}

pub(crate) fn diagnostic(diagnostic: &Diagnostic, source: &Source, file: &str, out: &mut Vec<u8>) {
    let place = |span: Span, label, text| {
        let (start, end) = (source.locate(span.start), source.locate(span.end));
        Place {
            line: start.line,
            column: start.column,
            end_line: end.line,
            end_column: end.column,
            label,
            text,
        }
    };
    let finding = Finding {
        file,
        place: place(diagnostic.span, diagnostic.label.as_deref(), None),
        severity: diagnostic.code.severity().name(),
        code: diagnostic.code.name(),
        message: &diagnostic.message,
        help: diagnostic.help.as_deref(),
        recorded: diagnostic.figures.map(|figures| figures.recorded),
        computed: diagnostic.figures.map(|figures| figures.computed),
        related: diagnostic.related.iter().map(|label| place(label.span, Some(&label.text), None)).collect(),
        fix: diagnostic.fix.as_ref().map(|fix| Fix {
            safe: fix.safe,
            edits: fix.edits.iter().map(|edit| place(edit.span, None, Some(&edit.text))).collect(),
        }),
    };
    line(&finding, out);
}
