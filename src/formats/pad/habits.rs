//! Entries that only the rest of the game can explain. Is `66 25` a score and a total, or two scores?
//! It depends on whether this writer keeps totals.

use std::collections::HashSet;

use super::ast::{Action, Cell, Columns, Content, Entry, Game, Role, Row};
use super::{frame, grammar};
use crate::text::Fragment;
use crate::toolkit::token::{number, whole};
use crate::toolkit::{Unreadable, cells, nom::Parser};

pub(super) fn before_sides(game: &mut Game<'_>, columns: Option<&Columns>) {
    let is_table = columns.is_some_and(|columns| columns.delimiter.is_some());
    if !is_table {
        skip_numbers(game);
        take_names(game, columns.is_some_and(|columns| columns.has(Role::Player)));
    }
    if columns.map_or_else(|| keeps_totals(game), |columns| columns.has(Role::Total)) {
        game.rows_mut().flat_map(|(_, row)| &mut row.cells).for_each(read_lone_total);
    } else if !is_table {
        game.rows_mut().for_each(|(line, row)| part_figures(line, row));
    }
}

/// Reads the rows again without their first word, if those count 1, 2, 3.
fn skip_numbers(game: &mut Game<'_>) {
    let leading = |line: Fragment<'_>| {
        let start = line.trim_matches(|c| c == '|' || crate::toolkit::is_padding(c));
        let (rest, value) =
            crate::toolkit::ended(number, |c| c == '|' || crate::toolkit::is_padding(c)).parse(start).ok()?;
        Some((start.span().start..rest.span().start, value))
    };
    let numbers: Vec<u32> =
        game.rows_mut().filter_map(|(line, _)| leading(line)).map(|(_, value)| value).collect();
    let steps = numbers.windows(2).filter(|pair| pair[1] == pair[0] + 1).count();
    if numbers.first() != Some(&1) || steps == 0 || steps * 3 < numbers.len() {
        return;
    }
    let mut last = 0;
    for (line, row) in game.rows_mut() {
        let Some((digits, value)) = leading(line).filter(|&(_, value)| value <= last + 3) else { continue };
        let rest = line.starting_at(digits.end).trim();
        // A bar after the number rules off its column, and is no empty side.
        let rest = if rest.as_str().starts_with('|') && rest.as_str().matches('|').count() > 1 {
            rest.split_at(1).1
        } else {
            rest
        };
        if let Some(mut again) = whole(grammar::row, rest) {
            again.remarks.insert(0, line.slice(crate::text::Span::new(digits.start, digits.end)));
            (*row, last) = (again, value);
        }
    }
}

/// Reads rows again as a player's turn, where they start with a name that has no colon.
fn take_names<'a>(game: &mut Game<'a>, has_player_column: bool) {
    let players = Game { sides: game.sides.clone(), ..Game::default() };
    for (line, row) in game.rows_mut().filter(|(_, row)| row.name.is_none()) {
        let Some(first) = row.cells.first().filter(|cell| cell.side.is_none()) else { continue };
        let text = line.starting_at(first.text().span().start);
        let mut starts = cells(text).take(3).map(|word| text.ending_at(word.text.span().end));
        let is_name = |name: &Fragment<'_>| has_player_column || players.side_named(*name).is_some();
        let Some(name) = starts.find(is_name) else { continue };
        let Some(again) = whole(grammar::row, text.starting_at(name.span().end)) else { continue };
        // A player may be called Pat, and another may play PAT.
        let is_word = first.entry.is_ok_and(|entry| entry.play().is_some_and(|play| play.word == name));
        if again.cells.len() == 1
            && (has_player_column || !is_word || name.as_str().contains(char::is_lowercase))
        {
            *row = Row { name: Some(name), remarks: [&row.remarks[..], &again.remarks].concat(), ..again };
            row.remarks.dedup();
        }
    }
}

/// Whether most second figures are the first plus an earlier one.
fn keeps_totals(game: &Game<'_>) -> bool {
    let (mut totals, mut pairs, mut sums) = (HashSet::from([0]), 0, 0);
    for entry in game.entries() {
        let Some((score, total)) = entry.score.zip(entry.total) else { continue };
        pairs += 1;
        sums += usize::from(totals.contains(&(total.value - score.value)));
        totals.insert(total.value);
    }
    let is_crowded = |row: &Row<'_>| {
        row.cells.len()
            + row.cells.iter().filter(|cell| cell.entry.is_ok_and(|entry| entry.total.is_some())).count()
            > game.sides.len().max(2)
    };
    let has_no_room =
        !game.sides.is_empty() && game.rows().filter(|row| is_crowded(row)).count() * 2 > game.rows().count();
    pairs > 0 && (sums * 2 > pairs || has_no_room)
}

/// `pass 78` is a pass and a total, where totals are kept.
fn read_lone_total(cell: &mut Cell<'_>) {
    if let Ok(entry @ Entry { action: Action::Play(_), total: None, .. }) = &mut cell.entry
        && let Some(action) = whole(grammar::scoreless_move, entry.what)
    {
        *entry = Entry { action, score: None, total: entry.score, ..*entry };
    }
    // In `OH 1O 78` it is the score that is wrong, not the total that is missing.
    if let Ok(Entry { action: Action::Play(play), total: None, text, .. }) = cell.entry
        && play.position.is_some()
        && play.at.span().start > play.word.span().start
        && play.at.as_str().contains(['O', 'o', 'l', 'I'])
    {
        cell.entry = Err(Unreadable(text));
    }
}

/// Gives each second figure to the next side, where no totals are kept and no bar shows the sides.
fn part_figures<'a>(line: Fragment<'a>, row: &mut Row<'a>) {
    let part = |cell: Cell<'a>| match cell.entry {
        Ok(entry @ Entry { total: Some(total), .. }) if cell.side.is_none() => {
            let own = crate::toolkit::content(entry.text.ending_at(total.span.start));
            let next = whole(grammar::entry, line.slice(total.span))
                .map(|next| Cell { side: None, entry: Ok(next) });
            [Some(Cell { side: None, entry: Ok(Entry { text: own, total: None, ..entry }) }), next]
        }
        _ => [Some(cell), None],
    };
    if row.name.is_none() {
        row.cells = row.cells.iter().copied().flat_map(part).flatten().collect();
    }
}

pub(super) fn after_sides(game: &mut Game<'_>) {
    frame::find_sums(game);
    let is_in_capitals = |entry: &&Entry<'_>| !entry.what.as_str().chars().skip(1).all(char::is_lowercase);
    let plays = || game.entries().filter(|entry| entry.play().is_some());
    let writes_capitals = plays().filter(is_in_capitals).count() * 2 > plays().count();
    for side in 0..game.sides.len() {
        let cells =
            game.rows_mut().flat_map(|(_, row)| &mut row.cells).filter(|cell| cell.side == Some(side));
        let mut column: Vec<&mut Entry<'_>> = cells.filter_map(|cell| cell.entry.as_mut().ok()).collect();
        read_column(&mut column, writes_capitals);
    }
    for line in &mut game.lines {
        if let Content::Row(row) = &mut line.content {
            drop_filler(row);
        }
    }
}

/// Tells bonuses and adjustments from plays, by where they stand in a player's column.
fn read_column(column: &mut [&mut Entry<'_>], writes_capitals: bool) {
    let signs_plays =
        column.first().is_some_and(|first| first.action == Action::Challenge && first.what.is_empty());
    let count = |wanted: fn(&Entry<'_>) -> bool| column.iter().filter(|entry| wanted(entry)).count();
    let writes_words = count(|entry| entry.play().is_some())
        > 3 * count(|entry| entry.action == Action::Unworded && entry.points() % 5 != 0);
    let last_turn = column.iter().rposition(|entry| entry.action.is_turn() && entry.points() != 0);
    let mut before = 0;
    for (index, entry) in column.iter_mut().enumerate() {
        let (is_midgame, is_bare, points) = (Some(index) < last_turn, entry.what.is_empty(), entry.points());
        let as_label = || whole(grammar::label, entry.what);
        let is_lower_case = entry.what.as_str().chars().skip(1).all(char::is_lowercase);
        entry.action = match entry.action {
            Action::Challenge if is_bare && signs_plays => Action::Unworded,
            Action::Challenge if is_bare && !is_midgame && points % 5 != 0 => Action::GoingOut(None),
            // A spreadsheet drops the plus of `+5`.
            Action::Unworded if writes_words && before > 0 && [5, 10].contains(&points) => Action::Challenge,
            Action::Play(_) if writes_capitals && is_lower_case => match as_label() {
                Some(Action::Overtime) | None => entry.action,
                Some(label) => label,
            },
            Action::Deduction(None) if is_bare && is_midgame && points == -before => Action::Withdrawal,
            Action::Deduction(None) if is_bare && is_midgame => Action::Challenge,
            Action::GoingOut(None) | Action::Overtime
                if points > 0 && (is_midgame || entry.action == Action::Overtime) =>
            {
                whole(grammar::placed_word, entry.what).map_or(entry.action, Action::Play)
            }
            action => action,
        };
        before = if entry.action.is_turn() { points } else { 0 };
    }
}

/// A lone dash opposite an entry that takes no turn is nothing.
fn drop_filler(row: &mut Row<'_>) {
    let is_dash = |entry: &Entry<'_>| {
        entry.action == Action::Pass
            && entry.score.is_none()
            && !entry.what.as_str().contains(char::is_alphabetic)
    };
    let others = || row.cells.iter().filter(|cell| !cell.entry.as_ref().is_ok_and(is_dash));
    if others().next().is_some() && !others().any(Cell::is_turn) {
        let entries = row.cells.iter_mut().filter_map(|cell| cell.entry.as_mut().ok());
        entries.filter(|entry| is_dash(entry)).for_each(|entry| entry.action = Action::Nothing);
    }
}
