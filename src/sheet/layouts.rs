//! Printing generated cards and pads in the layouts that people use, to test a reader with.

use crate::formats::{card, pad};
use crate::toolkit::generator::Rng;

/// How a generated card or pad is laid out. The seed picks which figures each turn has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// The form that strict mode asks for.
    #[default]
    Canonical,
    /// A column each under the names, lined up with spaces.
    Columns,
    /// The same in a spreadsheet's cells, with the rounds numbered.
    Csv,
    /// The same as a Markdown table.
    Markdown,
    /// A line a turn, each with a name.
    Names,
    /// A line a round, with a name before each turn.
    Rounds,
    /// A spreadsheet's row a turn, under headings.
    Log,
    /// All of a side's turns on one line.
    Lists,
    /// All of a side's turns under its name.
    Blocks,
}

impl Layout {
    /// Every layout.
    pub const ALL: &'static [Self] = &[
        Self::Canonical,
        Self::Columns,
        Self::Csv,
        Self::Markdown,
        Self::Names,
        Self::Rounds,
        Self::Log,
        Self::Lists,
        Self::Blocks,
    ];

    /// The name in lower case, such as `columns`.
    pub fn name(self) -> &'static str {
        ["canonical", "columns", "csv", "markdown", "names", "rounds", "log", "lists", "blocks"]
            [self as usize]
    }
}

/// A leg or a game.
pub(super) struct Period {
    heading: String,
    names: Vec<String>,
    /// Each turn's side, and its cells.
    turns: Vec<(usize, Vec<String>)>,
    /// What those cells hold.
    columns: Vec<&'static str>,
}

/// Which of a turn's play, score and total are written.
fn pick_cells<T>(cells: [T; 3], written: [bool; 3]) -> Vec<T> {
    cells.into_iter().zip(written).filter_map(|(cell, is_written)| is_written.then_some(cell)).collect()
}

pub(super) fn legs(matches: &[card::Match], layout: Layout, rng: &mut Rng) -> Vec<Period> {
    let written = if layout == Layout::Lists {
        [false, true, false]
    } else {
        rng.pick(&[[false, true, true], [false, true, false], [false, false, true]])
    };
    let period = |played: &card::Match, leg: &card::Leg| Period {
        heading: format!("Leg {}", leg.number()),
        names: played.names().map(str::to_owned).collect(),
        turns: Vec::from_iter(leg.visits().iter().map(|visit| {
            let scored = if visit.is_bust { "bust".to_owned() } else { visit.points.to_string() };
            (visit.side, pick_cells([String::new(), scored, visit.left.to_string()], written))
        })),
        columns: pick_cells(["", "Score", "Left"], written),
    };
    matches.iter().flat_map(|played| played.legs().iter().map(|leg| period(played, leg))).collect()
}

pub(super) fn games(sheet: &pad::Sheet<'_>, layout: Layout, rng: &mut Rng) -> Vec<Period> {
    let written = [rng.one_in(2), true, layout != Layout::Lists && rng.one_in(2)];
    let turn = |cell: &pad::ast::Cell<'_>| {
        let entry = cell.read()?;
        let (score, total) = (entry.score?.value, entry.total?.value);
        let score = if entry.action.is_turn() { score.to_string() } else { format!("{score:+}") };
        Some((cell.side, pick_cells([entry.what.as_str().to_owned(), score, total.to_string()], written)))
    };
    let period = |(game, number): (&pad::ast::Game<'_>, usize)| Period {
        heading: format!("Game {number}"),
        names: (0..game.sides.len()).map(|side| game.side_name(side)).collect(),
        turns: game.cells().filter_map(turn).collect(),
        columns: pick_cells(["Word", "Score", "Total"], written),
    };
    sheet.games().iter().zip(1..).map(period).collect()
}

impl Period {
    pub(super) fn lines(&self, layout: Layout) -> Vec<String> {
        let Self { names, turns, columns, .. } = self;
        let of_side = |wanted: usize| {
            turns.iter().filter(move |(side, _)| *side == wanted).map(|(_, cells)| cells.join(" "))
        };
        let named = |(side, cells): &(usize, Vec<String>), mark: &str| {
            format!("{}{mark}{}", names[*side], cells.join(if mark == "," { "," } else { " " }))
        };
        let body: Vec<String> = match layout {
            Layout::Canonical | Layout::Columns => {
                self.table().map(|row| row.iter().map(|cell| format!("{cell:14}")).collect()).collect()
            }
            Layout::Csv => self.numbered_table().map(|row| row.join(",")).collect(),
            Layout::Markdown => {
                let mut rows =
                    Vec::from_iter(self.numbered_table().map(|row| format!("| {} |", row.join(" | "))));
                rows.insert(1, "|---".repeat(1 + names.len() * columns.len()) + "|");
                rows
            }
            Layout::Names => turns.iter().map(|turn| named(turn, ": ")).collect(),
            Layout::Rounds => turns
                .chunks(names.len())
                .map(|round| Vec::from_iter(round.iter().map(|turn| named(turn, " "))).join(", "))
                .collect(),
            Layout::Log => [format!("Player,{}", columns.join(","))]
                .into_iter()
                .chain(turns.iter().map(|turn| named(turn, ",")))
                .collect(),
            Layout::Lists => self
                .sides()
                .map(|side| format!("{}: {}", names[side], Vec::from_iter(of_side(side)).join(", ")))
                .collect(),
            Layout::Blocks => {
                self.sides().flat_map(|side| [names[side].clone()].into_iter().chain(of_side(side))).collect()
            }
        };
        [self.heading.clone()]
            .into_iter()
            .chain(body.iter().map(|line| line.trim_end().to_owned()))
            .chain([String::new()])
            .collect()
    }

    /// The sides, from the one that began.
    fn sides(&self) -> impl Iterator<Item = usize> {
        let (first, sides) = (self.turns.first().map_or(0, |&(side, _)| side), self.names.len());
        (first..first + sides).map(move |side| side % sides)
    }

    /// A row of names, and then the rounds.
    fn table(&self) -> impl Iterator<Item = Vec<String>> {
        let padded = |cells: &[String]| {
            Vec::from_iter((0..self.columns.len()).map(|at| cells.get(at).cloned().unwrap_or_default()))
        };
        let columns = Vec::from_iter(self.names.iter().enumerate().map(|(wanted, name)| {
            let turns = self.turns.iter().filter(|(side, _)| *side == wanted).map(|(_, cells)| padded(cells));
            Vec::from_iter([padded(std::slice::from_ref(name))].into_iter().chain(turns))
        }));
        let rows = columns.iter().map(Vec::len).max().unwrap_or(0);
        (0..rows).map(move |row| {
            columns
                .iter()
                .flat_map(|column| column.get(row).cloned().unwrap_or_else(|| padded(&[])))
                .collect()
        })
    }

    fn numbered_table(&self) -> impl Iterator<Item = Vec<String>> {
        let number = |row: usize| if row == 0 { "Round".to_owned() } else { row.to_string() };
        self.table().enumerate().map(move |(row, cells)| [vec![number(row)], cells].concat())
    }
}
