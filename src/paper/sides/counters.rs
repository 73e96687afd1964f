//! A column that only counts: the turns, 1, 2, 3, or the darts, 3, 6, 9.

use crate::paper::item::Item;
use crate::paper::line::ItemLine;
use crate::paper::vocabulary::Term;

/// How many of a row's figures are tried as the counter.
const MOST_PLACES: usize = 9;

/// Takes the counter out of each row, if they have one.
pub(super) fn strip<T: Term>(rows: &mut [(usize, ItemLine<'_, T>)]) {
    let figure_at = |line: &ItemLine<'_, T>, place: usize| {
        line.items.iter().filter(|item| item.is_score()).nth(place).and_then(Item::number)
    };
    let counts = |&(place, step): &(usize, i64)| {
        let figures: Vec<Option<i64>> = rows.iter().map(|(_, line)| figure_at(line, place)).collect();
        let steps = figures
            .windows(2)
            .filter(|pair| pair[0].is_some() && pair[1] == pair[0].map(|it| it + step))
            .count();
        let starts_at_once = place == 0 && step == 1 && figures.first() == Some(&Some(1));
        figures.contains(&Some(step)) && steps * 2 >= rows.len() && steps > usize::from(!starts_at_once)
    };
    let Some((place, step)) = (0..MOST_PLACES).flat_map(|place| [(place, 1), (place, 3)]).find(counts) else {
        return;
    };
    let (mut last, mut is_first_item) = (0, false);
    for (_, line) in rows {
        // On a short row the counter comes sooner. A row may be doubled or left out, and a new leg starts again.
        let scores =
            Vec::from_iter((0..line.items.len()).filter(|&at| line.items[at].is_score()).take(place + 1));
        let holds = |count: i64| {
            scores
                .iter()
                .rev()
                .copied()
                .find(|&at| line.items[at].number() == Some(count) && line.items[at].sign.is_none())
        };
        let in_place = |count: i64| holds(count).filter(|at| scores.get(place) == Some(at));
        let Some(at) =
            holds(last + step).or_else(|| [step, last, last + 2 * step].into_iter().find_map(in_place))
        else {
            continue;
        };
        if is_first_item && at > 0 {
            continue;
        }
        is_first_item |= at == 0 && place == 0;
        last = line.items[at].number().unwrap_or(last);
        if at == 0 {
            line.drop_label(1);
        } else {
            line.items.remove(at);
        }
    }
}
