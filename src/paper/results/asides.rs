//! The columns beside a table's results that must not be taken for a side or a figure.

use std::borrow::Cow;

use super::column::{Column, Content};
use crate::paper::item::Item;
use crate::paper::line::ItemLine;
use crate::paper::vocabulary::{Cue, Term};

/// The lines, without the cells that the heading above them calls a venue, an average, a player's team and so on.
/// The first cell stays, since it may number the match.
pub(super) fn without_asides<'l, 'a, T: Term>(lines: &'l [ItemLine<'a, T>]) -> Cow<'l, [ItemLine<'a, T>]> {
    let (mut kept, mut asides, mut delimiter) = (Cow::Borrowed(lines), Vec::new(), None);
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| line.is_text() && !line.is_prose()) {
        if let Some(cells) = aside_cells(line) {
            (asides, delimiter) = (cells, line.delimiter);
        } else if !asides.is_empty() && line.delimiter == delimiter {
            kept.to_mut()[index].items.retain(|item| asides.binary_search(&item.cell).is_err());
        }
    }
    kept
}

/// `None` if the line is no heading.
fn aside_cells<T: Term>(line: &ItemLine<'_, T>) -> Option<Vec<usize>> {
    let count = |cue| line.cells().filter(|cell| cell.iter().any(|item| item.has_cue(cue))).count();
    let is_figure = |cell: &[Item<'_, T>]| cell.iter().all(|item| !item.is_word());
    if line.delimiter.is_none()
        || count(Cue::Player) + count(Cue::Opponent) == 0
        || line.cells().any(is_figure)
    {
        return None;
    }
    let has_players_team = count(Cue::Team) == 1 && count(Cue::Player) == 1;
    let is_aside = |heading: &&[Item<'_, T>]| {
        let column = Column { cell: heading[0].cell, heading, content: Content::Other, cells: Vec::new() };
        column.cell > 0
            && (column.is_aside() || (has_players_team && column.has(Cue::Team) && !column.has(Cue::Player)))
    };
    Some(line.cells().filter(is_aside).map(|heading| heading[0].cell).collect())
}
