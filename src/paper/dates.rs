//! Dates that only their place on a sheet tells from a score or a name: `8/10`, `Jan 6`.

use super::ast::Kind;
use super::item::{Gap, Item};
use super::line::ItemLine;
use super::results::USUAL_LEGS;
use super::vocabulary::{Cue, Term};
use crate::toolkit::prose::is_month;

/// Whether `items` have a result's figures by themselves: final scores at Scrabble, or the legs of two sides
/// after a break.
fn is_whole_result<T: Term>(items: &[Item<'_, T>]) -> bool {
    let figures = Vec::from_iter(items.iter().filter_map(Item::number));
    let is_after_break = items[0].is_dash() || items[0].mark == Some(':') || items[0].gap > Gap::Space;
    match figures[..] {
        [first, second, ref claims @ ..]
            if first.max(second) <= USUAL_LEGS
                && claims.iter().all(|&claim| claim > USUAL_LEGS)
                && !T::PLAYS_WORDS =>
        {
            is_after_break && items.iter().any(Item::is_plain_word)
        }
        _ => {
            figures.len() > 1
                && figures.iter().all(|&figure| figure > 100)
                && items.iter().filter(|item| item.is_word()).count() > 1
                && T::PLAYS_WORDS
        }
    }
}

/// Makes a date of the `3/9` in `Crown v Bell 3/9`, if more lines than have one give their scores otherwise.
pub(super) fn join_in_titles<T: Term>(lines: &mut [ItemLine<'_, T>]) {
    let day_at = |line: &ItemLine<'_, T>| {
        let at = line.items.windows(2).position(starts_with_day);
        let follows_game = |at: usize| at > 0 && line.items[at - 1].is_one_of("darts scrabble");
        let has_no_more = line.is_text() && line.items.iter().filter_map(Item::number).count() == 2;
        at.filter(|&at| has_no_more && (line.has_cue(Cue::Versus) || follows_game(at)))
    };
    let dated = lines.iter().filter_map(day_at).count();
    let is_other_score = |line: &&ItemLine<'_, T>| {
        line.scores() > 1 && line.items.iter().all(|item| item.mark != Some('/') || !item.is_score())
    };
    if dated <= lines.iter().filter(is_other_score).count() {
        for line in lines {
            day_at(line).into_iter().for_each(|at| join_date(line, at));
        }
    }
}

/// Whether `items` start with two figures that could be a day and a month: `8/10`.
fn starts_with_day<T: Term>(items: &[Item<'_, T>]) -> bool {
    let is_day = |item: &Item<'_, T>| matches!(item.kind, Kind::Figure(1..=31));
    matches!(items, [day, month, ..] if is_day(day) && is_day(month) && month.gap == Gap::Glued && month.mark == Some('/'))
}

/// Makes one date of the item at `at` and the next.
fn join_date<T: Term>(line: &mut ItemLine<'_, T>, at: usize) {
    let date = Item { text: line.text_of(&line.items[at..at + 2]), kind: Kind::Date, ..line.items[at] };
    line.items.splice(at..at + 2, [date]);
}

/// Makes a date of the day and the month that start the line at `index`, where they can be no name or score.
pub(super) fn join_at_start<T: Term>(lines: &mut [ItemLine<'_, T>], index: usize) {
    let is_set_off = (index == 0 || lines[index - 1].items.is_empty())
        && lines.get(index + 1).is_some_and(|next| next.scores() != 1);
    let line = &mut lines[index];
    let is_date = match &line.items[..] {
        // Jan may be a player, but not in `Jan 6` alone above longer lines, or before a whole result.
        [month, day, rest @ ..] if is_month(month.text.as_str()) => {
            matches!(day.kind, Kind::Figure(1..=31))
                && if rest.is_empty() { is_set_off } else { is_whole_result(rest) }
        }
        // `8/9 Mary 436 - Derek 256`, `8/9 v Derek won 3-2`
        all @ [_, _, word, ..] => {
            let starts_result = (word.is_plain_word() && word.is_capitalised())
                || word.cue.is_some_and(|cue| cue == Cue::Versus || cue.is_outcome());
            starts_with_day(all) && starts_result && line.scores() > 3
        }
        _ => false,
    };
    if is_date {
        join_date(line, 0);
    }
}
