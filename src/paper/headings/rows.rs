//! Marking each item of a table's rows with its column.

use super::{Head, Heading};
use crate::paper::item::{Gap, Item};
use crate::paper::line::{ItemLine, Period};
use crate::paper::vocabulary::{Column, Cue, Term};

/// No game has this many turns, so a figure from here up is no turn's number.
const MOST_TURNS: i64 = 60;

/// What is remembered from one row of a table to the next.
#[derive(Default)]
pub(super) struct Table {
    /// Where each cell of the last full row lay, if only spaces part them.
    places: Vec<(usize, usize)>,
    period: Option<i64>,
}

impl Table {
    pub(super) fn mark<'a, T: Term>(&mut self, line: &mut ItemLine<'a, T>, heading: &Heading<'a>) {
        let Some(heads) = self.heads_of(line, heading) else {
            // The cells cannot be told apart, but one figure more than the sides need is the turn's number.
            let width = heading
                .columns(0)
                .filter(|column| matches!(column, Column::Score | Column::Total | Column::Left))
                .count();
            if heading.heads[0].column == Some(Column::Counter)
                && width > 1
                && line.scores() % width == 1
                && line.scores() > 1
                && !T::PLAYS_WORDS
                && !line.has_extras
                && line.items[0].number() < Some(MOST_TURNS)
            {
                line.drop_label(1);
            }
            return;
        };
        let mut kept = Vec::with_capacity(line.items.len());
        for (item, head) in line.items.iter().zip(heads) {
            let column = head.map_or(Some(Column::Ignored), |head| head.column);
            match (column, item.figure()) {
                (Some(Column::Period), Some(number))
                    if self.period.replace(number.value) != Some(number.value) =>
                {
                    line.period = Some(Period { number, is_set: false });
                }
                // A word in the counter's place says what the row is: `Total`.
                (Some(Column::Ignored), _) | (Some(Column::Counter | Column::Period), Some(_)) => {}
                _ if item.has_cue(Cue::Missing) && item.mark != Some('#') => {}
                _ => kept.push(Item { column, side: head.and_then(|head| head.side), ..*item }),
            }
        }
        // A remark or a claim may stand anywhere under a table.
        if kept.iter().any(Item::is_score) || line.items.iter().all(|item| !item.is_word()) {
            line.has_extras |= kept.len() < line.items.len();
            line.items = kept;
        }
    }

    /// The heading of each item's column, if the line is a row of this table.
    fn heads_of<'h, 'a, T: Term>(
        &mut self,
        line: &ItemLine<'a, T>,
        heading: &'h Heading<'a>,
    ) -> Option<Vec<Option<&'h Head<'a>>>> {
        let heads = &heading.heads;
        let is_spaced = heads.iter().enumerate().all(|(index, head)| head.cell == index);
        if line.delimiter.is_some()
            && line.delimiter == heading.delimiter
            && (line.delimiter != Some('|') || line.delimiters > 1 || heads.len() == 2)
        {
            // Tabs may only pad, and a line with twice the cells is of something else.
            let (last, last_head) = (line.items.last()?.cell, heads[heads.len() - 1].cell);
            let is_aligned = last <= if line.delimiter == Some('\t') { last_head } else { 2 * last_head + 1 };
            // A column with no heading may hold the turn's number, or a name.
            let head = |item: &Item<'a, T>| {
                heads
                    .iter()
                    .find(|head| head.cell == item.cell)
                    .or(Some(&COUNTER).filter(|_| item.cell < heads[0].cell && item.number().is_some()))
                    .or(Some(&UNHEADED)
                        .filter(|_| item.cell < heads[heads.len() - 1].cell || item.is_score()))
            };
            return is_aligned.then(|| line.items.iter().map(head).collect());
        }
        let cells: Vec<&[Item<'a, T>]> = line.items.chunk_by(|_, item| item.gap < Gap::Wide).collect();
        let skipped = usize::from(line.has_extras && heads[0].column == Some(Column::Counter));
        let heads = &heads[skipped..];
        if cells.len() == heads.len() {
            self.places = cells.iter().map(|cell| (cell[0].x, cell[cell.len() - 1].end_x())).collect();
            return Some(
                cells
                    .iter()
                    .zip(heads)
                    .flat_map(|(cell, head)| cell.iter().map(move |_| Some(head)))
                    .collect(),
            );
        } else if is_spaced
            && line.delimiter.is_none()
            && line.items.len() == heads.len()
            && line.items.iter().all(|item| item.gap > Gap::Glued || item.x == line.items[0].x)
            && line.items.iter().filter(|item| item.is_score()).count() * 2 >= heads.len()
        {
            return Some(heads.iter().map(Some).collect());
        }
        // A shorter row is placed by the last full one, if each of its cells lies under one of those. A
        // sentence with a figure in it runs under several.
        let under = |cell: &[Item<'a, T>]| {
            let overlaps = |at: &usize| {
                cell[0].x <= self.places[*at].1 && self.places[*at].0 <= cell[cell.len() - 1].end_x()
            };
            let mut overlapped = (0..self.places.len()).filter(overlaps);
            overlapped.next().filter(|_| {
                overlapped.next().is_none()
                    || cell.iter().all(|item| item.number().is_none())
                    || cell.len() < 3
            })
        };
        let places: Vec<usize> = cells
            .iter()
            .map(|cell| under(cell))
            .collect::<Option<_>>()
            .filter(|places: &Vec<usize>| cells.len() > 1 && places.is_sorted_by(|a, b| a < b))?;
        Some(
            cells
                .iter()
                .zip(places)
                .flat_map(|(cell, place)| cell.iter().map(move |_| heads.get(place)))
                .collect(),
        )
    }
}

static COUNTER: Head<'static> = Head { cell: 0, column: Some(Column::Counter), name: None, side: None };
static UNHEADED: Head<'static> = Head { cell: 0, column: None, name: None, side: None };
