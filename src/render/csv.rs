//! Results as CSV, in which no cell can become a formula.

use super::table::{Cell, Table, row};
use super::words;
use crate::formats::gcg::Audit;
use crate::sheet::Outcome;
use crate::toolkit::bytes::is_blank;

/// Writes rows under one heading, which goes out with the first of them.
#[derive(Default)]
pub(crate) struct Csv {
    has_heading: bool,
}

impl Csv {
    pub(crate) fn outcome(&mut self, outcome: Outcome<'_>, file: &str, out: &mut Vec<u8>) {
        self.table(Some(file), &rows(outcome), out);
    }

    /// With a `file`, each row starts with its name.
    pub(crate) fn table(&mut self, file: Option<&str>, table: &Table, out: &mut Vec<u8>) {
        let mut writer = csv::WriterBuilder::new().buffer_capacity(256).from_writer(out);
        let mut write = || {
            if !std::mem::replace(&mut self.has_heading, true) {
                writer.write_record(file.map(|_| "file").iter().chain(table.columns))?;
            }
            for row in &table.rows {
                writer.write_record(file.map(Cell::from).iter().chain(row).map(defuse))?;
            }
            writer.flush()
        };
        write().expect("a vector takes any write, and a table's rows are of one length");
    }
}

/// A spreadsheet runs text that starts with one of these, unless an apostrophe comes first.
fn defuse(cell: &Cell) -> String {
    let text = cell.to_string();
    let is_formula =
        text.trim_start_matches(is_blank).starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula && matches!(cell, Cell::Text(_)) { format!("'{text}") } else { text }
}

fn rows(outcome: Outcome<'_>) -> Table {
    match outcome {
        Outcome::Throws(leg) => Table {
            columns: &["game", "winner", "round", "player_1", "player_2"],
            rows: leg
                .rounds()
                .enumerate()
                .map(|(round, [first, second])| row![leg.number(), leg.winner(), round, first, second])
                .collect(),
        },
        Outcome::Plays(play) => Table {
            columns: &["position", "word", "score"],
            rows: vec![row![play.position().to_string(), play.word(), play.score()]],
        },
        Outcome::Gcg(audit) => turns(audit),
        Outcome::Card(played) => {
            let ([first, second], result) = (played.sides(), played.result());
            let whole_match = row![first, second, result.map(|won| won[0]), result.map(|won| won[1])];
            Table {
                columns: &["player_1", "player_2", "legs_1", "legs_2", "leg", "winner", "darts", "finish"],
                rows: words::legs(played)
                    .rows
                    .into_iter()
                    .map(|leg| [whole_match.clone(), leg].concat())
                    .collect(),
            }
        }
    }
}

pub(super) fn turns(audit: &Audit) -> Table {
    let rows = audit.turns.iter().enumerate().map(|(index, turn)| {
        let (player, (event, position, tiles)) =
            (audit.players[turn.player].nickname.as_str(), words::event(audit, turn));
        let rack = Some(turn.rack.as_str()).filter(|rack| !rack.is_empty());
        row![
            index + 1,
            player,
            rack,
            event,
            position,
            tiles,
            turn.score,
            turn.total,
            turn.recorded_score,
            turn.recorded_total
        ]
    });
    let columns = &[
        "turn",
        "player",
        "rack",
        "event",
        "position",
        "tiles",
        "score",
        "total",
        "recorded_score",
        "recorded_total",
    ];
    Table { columns, rows: rows.collect() }
}
