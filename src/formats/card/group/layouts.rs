//! Layouts of legs that are not read, each of which becomes one node.

use crate::formats::card::ast::{Item, Line, Mark, OtherLayout};
use crate::formats::card::grammar;
use crate::text::Fragment;
use crate::toolkit::cells;
use crate::toolkit::token::whole;

/// A layout shows within this many lines of a card.
const LINES_SEARCHED: usize = 60;

/// Puts one node in place of all the lines of a card's legs, if they are in such a layout.
pub(super) fn gather<'a>(lines: &mut Vec<Line<'a>>, card: Fragment<'a>) {
    let Some((first, layout)) = other_layout(&lines[..lines.len().min(LINES_SEARCHED)]) else { return };
    let is_of_legs =
        |line: &Line<'_>| line.item().is_of_leg() || matches!(line.item(), Item::Stray | Item::Result(_));
    let last = lines.iter().rposition(is_of_legs).unwrap_or(first).max(first);
    lines[first].text = card.slice(lines[first].text.span().to(lines[last].text.span()));
    lines[first].end = lines[last].end;
    lines[first].content.comment_length = 0;
    lines[first].content.item = Item::OtherLayout(layout);
    lines.drain(first + 1..=last);
}

fn other_layout(lines: &[Line<'_>]) -> Option<(usize, OtherLayout)> {
    let is_bad = |line: &Line<'_>| match line.item() {
        Item::Row(row) => !row.is_readable(),
        item => matches!(item, Item::BadHeading(_) | Item::Stray),
    };
    if let Some(first) = lines.iter().position(|line| is_bad(line) && has_two_headings(line)) {
        return Some((first, OtherLayout::SideBySide));
    }
    let is_players = |line: &Line<'_>| is_bad(line) && is_name_and_visits(line);
    let first = lines.windows(2).position(|pair| pair.iter().all(is_players))?;
    let is_round =
        |line: &Line<'_>| line.row().is_some_and(|row| row.is_readable() && row.cells().len() <= 4);
    (!lines.iter().any(is_round)).then_some((first, OtherLayout::RowPerPlayer))
}

fn has_two_headings(line: &Line<'_>) -> bool {
    let words = cells(line.body())
        .take(40)
        .map(|word| word.text.as_str().trim_end_matches(|c: char| c.is_ascii_digit()));
    words.filter(|word| ["leg", "game"].iter().any(|leg| leg.eq_ignore_ascii_case(word))).count() > 1
        && line.body().as_str().contains(char::is_numeric)
}

fn is_name_and_visits(line: &Line<'_>) -> bool {
    let is_figure =
        |word: Fragment<'_>| whole(grammar::cell, word).is_some_and(|cell| cell.mark != Mark::Finish);
    let words = || cells(line.body()).take(8).map(|word| word.text);
    words().next().is_some_and(|name| name.as_str().chars().all(char::is_alphabetic) && !is_figure(name))
        && words().zip(words().skip(1)).any(|(word, next)| is_figure(word) && is_figure(next))
}
