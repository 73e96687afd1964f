//! The signs by which a sheet is told to be a card.

use nom::Parser;
use nom::bytes::complete::{tag_no_case, take_while};
use nom::character::complete::one_of;

use super::ast::{Item, Line, Score, Value};
use super::{grammar, group};
use crate::text::{Fragment, is_space};
use crate::toolkit::content;
use crate::toolkit::token::{number, whole};

/// Whether a line shows its sheet to be a card.
pub(crate) fn starts_card(line: Fragment<'_>) -> bool {
    let mut players =
        (tag_no_case::<_, _, ()>("players"), take_while(|c| c == '"' || is_space(c)), one_of(":,;\t"));
    players.parse(content(line)).is_ok() || grammar::leg_number(line).is_ok()
}

/// Whether a line is a leg's first round, with both sides counting down from 301, 501 or the like.
pub(crate) fn is_first_round(line: Fragment<'_>) -> bool {
    let words = line.as_str().split(grammar::is_row_padding).filter(|word| !word.is_empty());
    let figures: Vec<Option<u32>> = words.take(5).map(|word| whole(number, Fragment::new(word))).collect();
    matches!(figures[..], [Some(a), Some(b), Some(c), Some(d)] if a + b == c + d && a.max(b) > 60 && (a + b) % 100 == 1)
}

/// Whether a sheet starts as one of results does. Scrabble scores in the same shape are far higher.
pub(crate) fn is_result_sheet(sample: Fragment<'_>) -> bool {
    const LINES_WEIGHED: usize = 40;
    const MOST_LEGS: i64 = 20;
    let Some(last) = sample.lines().take(LINES_WEIGHED).last() else { return false };
    let start = sample.ending_at(last.span().end);
    if is_of_teams(start) {
        return true;
    }
    let Some(card) = group::card(start, true) else { return false };
    let count = |is_counted: fn(&Line<'_>) -> bool| card.lines.iter().filter(|line| is_counted(line)).count();
    let signs = count(|line| match (line.item(), line.score()) {
        (_, Some(Score::Won { figures, .. })) => figures.iter().all(|figure| figure.value <= MOST_LEGS),
        (Item::Entry(entry), None) => entry.key.names_teams(),
        (item, score) => score.is_some() || matches!(item, Item::ResultColumns(_)),
    });
    let others = count(|line| match line.item() {
        Item::Stray | Item::Row(_) | Item::UnknownKey(_) | Item::BadResult(_) => true,
        _ => {
            matches!(line.score(), Some(Score::Won { figures, .. }) if figures.iter().any(|it| it.value > MOST_LEGS))
        }
    });
    let titles = count(|line| matches!(line.item(), Item::Title { .. }));
    signs > 0 && signs >= others + titles.saturating_sub(3)
}

/// Two teams, with no `players` line and no line of bare figures, are a league's even if no result can be read.
fn is_of_teams(start: Fragment<'_>) -> bool {
    let names_teams =
        |line| whole(grammar::entry, line).is_some_and(|it| matches!(it.value, Value::Teams(_)));
    let is_figures = |line: Fragment<'_>| {
        let words = content(line).as_str();
        words.contains(char::is_numeric) && !words.contains(char::is_alphabetic)
    };
    start.lines().any(names_teams)
        && !start.lines().any(|line| starts_card(line) || is_figures(line))
        && !start.as_str().to_lowercase().contains("scrabble")
}
