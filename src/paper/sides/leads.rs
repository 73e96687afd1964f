//! Finding the names that lead turns, or that stand alone above them.

use super::MOST_SIDES;
use crate::paper::ast::Kind;
use crate::paper::item::Item;
use crate::paper::line::{ItemLine, LineKind};
use crate::paper::names::{Name, name_length};
use crate::paper::naming::Naming;
use crate::paper::roster::Roster;
use crate::paper::vocabulary::{Column, Cue, Term};
use std::borrow::Cow;
use std::collections::HashMap;

/// A name is a side's if it leads at least this share of the lines that the commonest name leads.
const RAREST_NAME: usize = 4;
/// A line with this many figures may be all of a side's turns, so its name need not come again.
pub(super) const SHORTEST_LIST: usize = 3;
/// A figure in brackets from this up is a player's rating, and no word's score.
const LOWEST_RATING: i64 = 150;

/// The rows, with each name moved to the front if most turns end with one: `8 GNU (Dermot)`.
pub(super) fn with_names_first<'r, 'a, T: Term>(rows: &'r [ItemLine<'a, T>]) -> Cow<'r, [ItemLine<'a, T>]> {
    let last_word = |line: &ItemLine<'a, T>| {
        line.items
            .last()
            .filter(|last| {
                line.scores() > 0
                    && line.items.len() > 1
                    && name_length(std::slice::from_ref(*last)) == 1
                    && !last.is_score()
                    && last.column.is_none()
            })
            .map(|last| last.key)
    };
    let mut counts: HashMap<u64, usize> = HashMap::new();
    rows.iter().filter_map(last_word).for_each(|word| *counts.entry(word).or_default() += 1);
    counts.retain(|_, count| *count >= SHORTEST_LIST);
    if counts.len() < 2
        || counts.values().sum::<usize>() * 3 < rows.iter().filter(|line| line.scores() > 0).count() * 2
    {
        return Cow::Borrowed(rows);
    }
    let mut rows = rows.to_vec();
    for line in rows.iter_mut().filter(|line| last_word(line).is_some_and(|word| counts.contains_key(&word)))
    {
        line.items.rotate_right(1);
        (line.items[0].is_bracketed, line.items[1].mark) = (false, Some(':'));
    }
    Cow::Owned(rows)
}

/// The index of the first item that could be a name: after a turn's number, or a cell that labels the row.
pub(super) fn lead_start<T: Term>(line: &ItemLine<'_, T>) -> usize {
    let is_before = |item: &&Item<'_, T>| {
        matches!(item.kind, Kind::Figure(..100) | Kind::Date | Kind::Time)
            || item.is_dash()
            || item.is_one_of("then next and now scrabble")
            || (matches!(item.column, Some(Column::Counter | Column::Period)) && !item.is_plain_word())
    };
    let in_column = line.items.iter().position(|item| item.column == Some(Column::Player));
    let words = line.items.iter().position(Item::is_score).unwrap_or(0);
    let after_sentence = (3..words).rev().find(|&at| {
        line.items[at].mark == Some('.')
            && line.items[at - 1].text.bytes().len() > 2
            && line.scores() >= SHORTEST_LIST
    });
    in_column.or(after_sentence).unwrap_or_else(|| line.items.iter().take(3).take_while(is_before).count())
}

/// Whether a line has something to score, and does not just tell of the match.
pub(super) fn may_be_turn<T: Term>(line: &ItemLine<'_, T>) -> bool {
    let first_score = line.items.iter().position(Item::is_score).unwrap_or(line.items.len());
    let tells = |item: &Item<'_, T>| {
        item.cue.is_some_and(|cue| cue == Cue::Versus || (cue.is_outcome() && !T::PLAYS_WORDS))
    };
    line.is_text() && !line.is_heading && !line.items[..first_score].iter().any(tells)
}

/// The names that keep coming before figures, in the order in which they first do.
pub(super) fn leading_names<'a, T: Term>(
    rows: &[ItemLine<'a, T>],
    declared: Option<&Naming<'a>>,
) -> Vec<Name<'a>> {
    // Each is a line, the words that lead a turn on it, and whether something marks their end.
    let mut leads = Vec::new();
    for line in rows.iter().filter(|line| may_be_turn(line) && line.scores() > 0) {
        let mut at = lead_start(line);
        while at < line.items.len() {
            let rest = &line.items[at..];
            let length = match rest[0].column {
                Some(Column::Player) => {
                    rest.iter().take_while(|item| item.column == Some(Column::Player)).count()
                }
                _ if rest[0].is_score() && (at > lead_start(line) || rest[0].kind != Kind::Word) => 0,
                _ if at > lead_start(line)
                    && rest[0].mark == Some('(')
                    && rest.get(1).is_none_or(|next| next.number().is_some()) =>
                {
                    0
                }
                _ => lead_length(rest),
            };
            let after = &rest[length..];
            if length > 0 && (after.iter().any(Item::is_score) || rest[0].column == Some(Column::Player)) {
                let is_closed =
                    after.first().is_none_or(|next| !next.runs_on() || !next.is_word() || next.cue.is_some());
                leads.push((line, &rest[..length], is_closed));
            }
            // The next name comes after this one's figures.
            let to_score = after.iter().position(Item::is_score).unwrap_or(after.len());
            at += (length
                + to_score
                + after[to_score..]
                    .iter()
                    .take_while(|item| {
                        !item.is_plain_word() && !matches!(item.cue, Some(Cue::Me | Cue::Team | Cue::Player))
                    })
                    .count())
            .max(1);
        }
    }
    let mut counts: HashMap<Vec<u64>, usize> = HashMap::new();
    let keys = |items: &[Item<'a, T>]| Vec::from_iter(items.iter().map(|item| item.key));
    for (_, items, _) in &leads {
        (1..=items.len()).for_each(|length| *counts.entry(keys(&items[..length])).or_default() += 1);
    }
    // In `Tom OUTVIE 20` the name is as much as comes again.
    let named = leads.iter().map(|&(line, items, is_closed)| {
        let comes_again = |length: &usize| {
            counts[&keys(&items[..*length])] > 1
                && counts[&keys(&items[..*length])] * 3 > counts[&keys(&items[..1])]
        };
        let is_marked =
            line.items.iter().any(|item| item.span().start > items[0].span().start && item.mark == Some(':'))
                || items[0].column.is_some();
        let length = if !T::PLAYS_WORDS || (is_closed && is_marked) {
            items.len()
        } else {
            (1..=items.len())
                .rev()
                .find(comes_again)
                .unwrap_or(if is_marked || line.scores() >= SHORTEST_LIST { items.len() } else { 1 })
        };
        (line, Name::new(line, &items[..length]))
    });
    let named: Vec<(&ItemLine<'a, T>, Name<'a>)> = named.collect();
    let mut counts: HashMap<&[u64], usize> = HashMap::new();
    named.iter().for_each(|(_, name)| *counts.entry(&name.keys).or_default() += 1);
    let most = counts.values().copied().max().unwrap_or(0).min(3 * RAREST_NAME);
    let is_side = |line: &ItemLine<'a, T>, name: &Name<'a>| {
        let count = counts[&name.keys[..]];
        let is_first = line
            .items
            .get(lead_start(line))
            .is_some_and(|first| first.span().start == name.text.span().start);
        let is_marked = line
            .items
            .iter()
            .find(|item| item.span().start >= name.text.span().end)
            .is_some_and(|next| next.mark == Some(':') || next.column.is_some());
        // In a list, a word may be played in several games.
        let is_title_case = name.is_capitalised() && name.text.as_str().ends_with(char::is_lowercase);
        let is_sentence = line
            .items
            .iter()
            .take_while(|item| !item.is_score())
            .filter(|item| item.has_cue(Cue::Chat) && item.span().start > name.text.span().start)
            .count()
            > 2;
        let is_played = T::PLAYS_WORDS
            && !is_title_case
            && line.items.iter().filter(|item| item.is_plain_word()).count() > 2 * MOST_SIDES - 4;
        declared.is_some_and(|naming| naming.names.iter().any(|known| known.is(name)))
            || (count > 1
                && count * RAREST_NAME > most
                && (is_first || line.scores() <= MOST_SIDES || (count > 2 && !is_played)))
            || (is_first
                && most < RAREST_NAME
                && !is_sentence
                && (line.scores() >= SHORTEST_LIST || is_marked))
    };
    Roster::new(named.iter().filter(|(line, name)| is_side(line, name)).map(|(_, name)| name.clone())).names
}

/// The length of the name that starts a turn. Unlike a name in a title, it stops at any term of the game.
pub(super) fn lead_length<T: Term>(items: &[Item<'_, T>]) -> usize {
    let to_colon = items.iter().skip(1).take(3).position(|item| item.mark == Some(':')).map(|at| at + 1);
    match name_length(items) {
        length if to_colon == Some(length) => length,
        // `Bull:` and `Sat:` are somebody.
        0 if to_colon == Some(1)
            && items[0].is_capitalised()
            && items[0].kind == Kind::Word
            && items[0].cue.is_none()
            && items[0].term.is_some_and(T::is_score) =>
        {
            1
        }
        length => items[..length]
            .iter()
            .skip(1)
            .position(|item| item.term.is_some() && item.text.bytes().len() > 1)
            .map_or(length, |at| at + 1),
    }
}

/// How many items the name takes that is all of a line.
pub(super) fn lone_name<T: Term>(line: &ItemLine<'_, T>) -> Option<usize> {
    let length = Some(name_length(&line.items))
        .filter(|&length| length > 0 && matches!(line.kind, LineKind::Text | LineKind::Comment))?;
    let is_aside = |item: &Item<'_, T>| {
        item.is_bracketed
            || item.is_dash()
            || matches!(item.cue, Some(Cue::Score | Cue::Turn | Cue::Ordinal(1) | Cue::Chat))
            || item.term.and_then(T::column).is_some()
    };
    // A rating or a starting score may follow a name, but `MENU (12)` is a play.
    let is_note = |item: &Item<'_, T>| {
        item.is_bracketed && (!T::PLAYS_WORDS || item.number().is_none_or(|number| number >= LOWEST_RATING))
    };
    (line.scores() == 0 || line.items[length..].iter().all(is_note))
        .then_some(length)
        .filter(|_| line.items[length..].iter().all(is_aside))
}

/// The names that stand alone above lines of figures.
pub(super) fn lone_names<'a, T: Term>(rows: &[ItemLine<'a, T>]) -> Vec<Name<'a>> {
    let has_figures_below = |index: usize| {
        let mut below = rows[index + 1..]
            .iter()
            .take(5)
            .filter(|line| line.is_text() && !line.is_heading && !line.items.is_empty());
        below.next().is_some_and(|line| line.scores() > 0 && lone_name(line).is_none())
    };
    let name = |(index, line): (usize, &ItemLine<'a, T>)| {
        lone_name(line)
            .filter(|_| has_figures_below(index))
            .map(|length| Name::new(line, &line.items[..length]))
    };
    Roster::new(rows.iter().enumerate().filter_map(name)).names
}
