//! Saying whose each entry is: by a name, a bar or a column, and failing those by its total or by
//! how far along the line it stands.

use super::ast::{Cell, Game, Row};
use super::frame::SIDES;
use crate::text::Fragment;

pub(super) fn assign(game: &mut Game<'_>) {
    game.has_row_a_turn = game.rows().filter_map(|row| row.name).count() > 0;
    if game.has_row_a_turn && game.sides.is_empty() {
        name_sides(game);
    }
    close_margins(game);
    let count = if game.sides.is_empty() { usual_width(game) } else { game.sides.len() };
    game.sides.resize(count.clamp(*SIDES.start(), *SIDES.end()), None);

    let players = Game { sides: game.sides.clone(), ..Game::default() };
    let is_full = |row: &Row<'_>| row.cells.len() == players.sides.len();
    let starts = game.rows_mut().find(|(_, row)| is_full(row)).map(|(line, row)| indents(line, row));
    let mut writer = Writer { totals: vec![0; players.sides.len()], starts, last: None };
    for (line, row) in game.rows_mut() {
        match row.name {
            Some(name) => row
                .cells
                .iter_mut()
                .for_each(|cell| cell.side = players.side_named(name).or_else(|| players.side_like(name))),
            None if row.cells.iter().any(|cell| cell.side.is_some()) => {}
            None => writer.share_out(line, row),
        }
        writer.note(row);
        if is_full(row) {
            writer.starts = Some(indents(line, row));
        }
    }
}

/// Takes the players from the rows. A name that comes once among many is a slip, and no player.
fn name_sides<'a>(game: &mut Game<'a>) {
    let names: Vec<Fragment<'a>> = game.rows().filter_map(|row| row.name).collect();
    let mut turns = Vec::new();
    for &name in &names {
        match game.side_named(name) {
            Some(side) => turns[side] += 1,
            None if turns.len() < 4 * SIDES.end() => {
                game.sides.push(Some(name));
                turns.push(1);
            }
            None => {}
        }
    }
    let most = turns.iter().copied().max().unwrap_or(0);
    let mut turns = turns.into_iter();
    game.sides.retain(|_| turns.next().is_some_and(|turns: usize| turns * 3 > most));
}

/// Where every row starts with a bar, as in a ruled table, the first side is the one after it.
fn close_margins(game: &mut Game<'_>) {
    let sides = || game.rows().flat_map(|row| &row.cells).filter_map(|cell| cell.side);
    let (Some(first), Some(last)) = (sides().min(), sides().max()) else { return };
    if first > 0 && last > first {
        let cells = game.rows_mut().flat_map(|(_, row)| &mut row.cells);
        cells.for_each(|cell| cell.side = cell.side.map(|side| side - first));
    }
}

/// The most sides that a third of the rows have.
fn usual_width(game: &Game<'_>) -> usize {
    let width = |row: &Row<'_>| {
        let shown = row.cells.iter().filter_map(|cell| cell.side).max();
        shown.map_or_else(|| row.cells.iter().filter(|cell| cell.is_turn()).count(), |last| last + 1)
    };
    let mut widths: Vec<usize> = game.rows().map(width).collect();
    widths.sort_unstable();
    widths.get(widths.len() * 2 / 3).copied().unwrap_or(0)
}

/// How far along the line each entry starts, as an editor or a spreadsheet would show it.
fn indents(line: Fragment<'_>, row: &Row<'_>) -> Vec<usize> {
    let advance = |column: usize, c| match c {
        '\t' | ',' | ';' => (column + 1).next_multiple_of(32),
        _ => column + 1,
    };
    row.cells
        .iter()
        .map(|cell| line.ending_at(cell.text().span().start).as_str().chars().fold(0, advance))
        .collect()
}

/// What the rows so far show of each side.
struct Writer {
    totals: Vec<i64>,
    /// Where each side's entries start, if any row has one for each.
    starts: Option<Vec<usize>>,
    /// Who had the last turn.
    last: Option<usize>,
}

impl Writer {
    /// Gives a row's entries to sides from left to right, leaving room for those to come.
    fn share_out(&self, line: Fragment<'_>, row: &mut Row<'_>) {
        let (indents, mut before) = (indents(line, row), None);
        for (index, indent) in indents.into_iter().enumerate() {
            let cell = row.cells[index];
            let to_come = row.cells[index + 1..].iter().filter(|cell| cell.is_turn()).count();
            let first = before.map_or(0, |before| before + usize::from(cell.is_turn()));
            let end = self.totals.len().saturating_sub(to_come).max(first + 1).min(self.totals.len());
            let side = (first..end)
                .min_by_key(|&side| (!self.adds_up(side, &cell), self.distance(side, indent, &cell)));
            row.cells[index].side = side;
            before = side.or(before);
        }
    }

    fn adds_up(&self, side: usize, cell: &Cell<'_>) -> bool {
        cell.entry.is_ok_and(|entry| {
            entry.total.is_some_and(|total| total.value == self.totals[side] + entry.points())
        })
    }

    /// How far an entry is from where one of this side's would be. With one to a row, they take turns.
    fn distance(&self, side: usize, indent: usize, cell: &Cell<'_>) -> usize {
        let due = self.last.map_or(0, |last| (last + usize::from(cell.is_turn())) % self.totals.len());
        self.starts.as_ref().map_or(usize::from(side != due), |starts| starts[side].abs_diff(indent))
    }

    /// Takes in a row. An entry beyond the last side, or a second turn in one side's place, is nobody's.
    fn note(&mut self, row: &mut Row<'_>) {
        let mut has_played = vec![false; self.totals.len()];
        for cell in &mut row.cells {
            cell.side =
                cell.side.filter(|&side| side < self.totals.len() && !(cell.is_turn() && has_played[side]));
            let Some(side) = cell.side else { continue };
            if cell.is_turn() {
                (has_played[side], self.last) = (true, Some(side));
            }
            if let Ok(entry) = cell.entry {
                self.totals[side] =
                    entry.total.map_or(self.totals[side] + entry.points(), |total| total.value);
            }
        }
    }
}
