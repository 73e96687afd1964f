//! Which lines are the rows of a table of turns.

use super::split::scores;
use crate::paper::item::Item;
use crate::paper::line::ItemLine;
use crate::paper::naming::NamingStyle;
use crate::paper::roster::Roster;
use crate::paper::vocabulary::{Cue, Term};
use std::collections::BTreeMap;

/// Whether a line could be a round: figures, with few words but those that are played.
pub(super) fn is_row<T: Term>(line: &ItemLine<'_, T>) -> bool {
    let before = &line.items[..line.items.iter().position(Item::is_score).unwrap_or(line.items.len())];
    let words = before.iter().filter(|item| item.is_word() && item.term.is_none()).count();
    let tells = |item: &Item<'_, T>| item.cue.is_some_and(|cue| cue.is_outcome() || cue == Cue::Versus);
    let is_only_marks = !line.items.is_empty()
        && line
            .items
            .iter()
            .all(|item| item.is_dash() || item.term.is_some_and(|term| term.column().is_none()));
    let has_scores = match T::PLAYS_WORDS {
        true => line.scores() > 0 && words <= 3 && !(line.items.iter().any(tells) && line.scores() < 2),
        false => {
            line.scores() > 0
                && (words == 0
                    || (words <= 2
                        && line.scores() > 1
                        && !before.iter().any(|item| tells(item) || item.has_cue(Cue::Total))))
        }
    };
    let has_ratings = line.scores() > 0
        && line
            .items
            .iter()
            .filter(|item| item.is_score())
            .all(|item| item.is_bracketed && item.number() > Some(500));
    line.is_text()
        && !line.is_heading
        && !has_ratings
        && (has_scores
            || (is_only_marks && !T::PLAYS_WORDS)
            || line.items.iter().all(Item::is_dash) && !line.items.is_empty())
}

/// Whether a line has a side's name. `PAT` may be a play on Pat's sheet, and `B` a dart on B's.
pub(super) fn mentions<T: Term>(roster: &Roster<'_>, line: &ItemLine<'_, T>) -> bool {
    roster.mentions(&line.items).into_iter().any(|(side, at)| {
        let item = &line.items[at.start];
        let is_played = T::PLAYS_WORDS
            && (line.items.iter().filter(|item| item.is_plain_word()).count() > 1 && scores(&line.items) > 2
                || line.delimiter == Some('|')
                || !roster.names[side].text.as_str().contains(item.text.as_str()))
            && line.items.get(at.end).is_some_and(|next| next.number().is_some())
            && roster.mentions(&line.items).len() == 1;
        !item.is_score() && !is_played
    })
}

/// How many figures a full row has: the count that most figures are on a row of.
pub(super) fn commonest_length<'l, 'a: 'l, T: Term>(
    rows: impl Iterator<Item = &'l ItemLine<'a, T>>,
) -> usize {
    let mut figures: BTreeMap<usize, usize> = BTreeMap::new();
    rows.map(|row| scores(&row.items)).for_each(|length| *figures.entry(length).or_default() += length);
    figures.into_iter().max_by_key(|&(_, all)| all).map_or(0, |(length, _)| length)
}

/// The index of the first row. A title may have figures too, but fewer, or with names below them.
pub(super) fn first_row<T: Term>(lines: &[ItemLine<'_, T>]) -> Option<usize> {
    let full = commonest_length(lines.iter().filter(|line| is_row(line)));
    let mut full_rows = (0..lines.len())
        .filter(|&index| is_row(&lines[index]) && lines[index].scores() >= full.max(1))
        .peekable();
    let names_sides = |line: &ItemLine<'_, T>| {
        line.is_heading
            || line.declared().is_some()
            || line.bare_namings().iter().any(|naming| naming.style == NamingStyle::Row)
    };
    let first = loop {
        let index = full_rows.next()?;
        let is_title = lines[index].items.iter().any(Item::is_word)
            && full_rows.peek().is_some_and(|&next| lines[index..next].iter().any(names_sides));
        if !is_title {
            break index;
        }
    };
    let is_title_word = |item: &Item<'_, T>| {
        item.is_word()
            && !item.is_score()
            && (!T::PLAYS_WORDS
                || item.cue.is_some()
                || item.term.is_some_and(|term| term.column().is_none()))
    };
    let is_short_row = |line: &ItemLine<'_, T>| {
        is_row(line) && (line.delimiter == Some('|') || !line.items.iter().any(is_title_word))
    };
    let is_between =
        |line: &ItemLine<'_, T>| is_short_row(line) || line.items.is_empty() || line.period.is_some();
    let above = lines[..first].iter().rev().take_while(|line| is_between(line)).count();
    (first - above..first).find(|&index| is_short_row(&lines[index])).or(Some(first))
}
