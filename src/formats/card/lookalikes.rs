//! Whether the rest of a card bears out a figure that is written in look-alikes.

use super::ast::{Card, Cell, Item, Line, Mark, Row};
use super::evaluate::{Evaluation, Night, evaluate};
use super::figures::figure_meant;
use super::grammar::is_row_padding;
use crate::darts::Rules;
use crate::text::Span;
use crate::toolkit::search::Search;

/// The work of evaluating a byte of a card.
const WORK_PER_BYTE: usize = 50;

/// Where the cells are that stand for figures, such as `1OO`, and add up with those around them once
/// they are read so. They are in file order.
pub(super) fn confirmed_cells(
    card: &Card<'_>,
    night: &Night,
    defaults: Rules,
    search: &mut Search,
) -> Vec<usize> {
    let meant = |cell: &Cell| figure_meant(card.text.slice(cell.span));
    let rows = card.lines.iter().filter_map(Line::row);
    let work = card.text.span().len() * WORK_PER_BYTE;
    if !search.can_afford(card.text.span().start, work)
        || !rows.flat_map(Row::unreadable).any(|it| meant(it).is_some())
    {
        return Vec::new();
    }
    let (mut mended, mut cells) = (card.clone(), Vec::new());
    for line in &mut mended.lines {
        let Item::Row(row) = &mut line.content.item else { continue };
        for cell in row.all.iter_mut().filter(|cell| cell.mark == Mark::Unreadable) {
            let Some(figure) = meant(cell).and_then(|(_, digits)| digits.parse().ok()) else { continue };
            cell.mark = Mark::Number(figure);
            cells.push(cell.span.start);
        }
    }
    let Evaluation { matches, faults, .. } = evaluate(&mended, &mut night.trial(), defaults, search);
    let mut wrong: Vec<usize> = faults.kept.iter().filter(|it| it.is_error()).map(|it| it.at.start).collect();
    wrong.sort_unstable();
    let mut confirmed = Vec::new();
    for leg in matches.iter().flat_map(|played| &played.legs) {
        for (index, visit) in leg.visits.iter().enumerate() {
            // A wrong figure shows in its own visit or the side's next, and without a left figure, anywhere.
            let has_left = card.text.slice(visit.span).as_str().contains(is_row_padding);
            let next = leg.visits.get(index + 2).map_or(leg.span.end, |next| next.span.end);
            let reach = if has_left { Span::new(visit.span.start, next) } else { leg.span };
            if within(&wrong, reach).is_empty() {
                confirmed.extend(within(&cells, visit.span));
            }
        }
    }
    confirmed.sort_unstable();
    confirmed
}

/// Those of the sorted `offsets` that lie in `span`.
fn within(offsets: &[usize], span: Span) -> &[usize] {
    let from = &offsets[offsets.partition_point(|&offset| offset < span.start)..];
    &from[..from.partition_point(|&offset| offset < span.end)]
}
