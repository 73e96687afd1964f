//! Taking out what only numbers a line: `1.`, `Round 3:`, a bullet, a message's time. A leg's or a game's
//! number is kept as the line's period.

use std::collections::HashMap;

use super::ast::Kind;
use super::item::{Gap, Item};
use super::line::{ItemLine, LineKind, Period};
use super::vocabulary::{Cue, Term};
use super::{dates, messages};
use crate::toolkit::token::Figure;

/// A higher figure after `game` or `pairs` is the starting score.
const HIGHEST_NUMBER: i64 = 100;
/// The most items in a label such as `New Year 2024 (Tenby):`, with the one after its colon.
const LONGEST_LABEL: usize = 5;

pub(super) fn strip<T: Term>(lines: &mut [ItemLine<'_, T>]) {
    messages::hide_mail_header(lines);
    let is_list = lines.iter().filter(|line| starts_with_number(line)).count() > 1;
    let mut numbers = Numbers { last: HashMap::new(), is_list };
    let starts_with_dash = |line: &ItemLine<'_, T>| matches!(&line.items[..], [dash, next, ..] if dash.is_dash() && next.runs_on() && next.is_word());
    let has_bullets = lines.windows(2).any(|pair| pair.iter().all(starts_with_dash));
    for index in 0..lines.len() {
        dates::join_at_start(lines, index);
        let line = &mut lines[index];
        if line.kind == LineKind::Comment && numbers.is_hash_label(line) {
            line.kind = LineKind::Text;
            line.drop_label(1);
        } else if line.kind == LineKind::Comment && line.items.len() == 2 {
            line.period = period(&line.items).map(|(period, _)| period);
        } else if line.is_text() {
            if has_bullets && starts_with_dash(line) {
                line.drop_label(1);
            }
            while let Some(length) = numbers.label(line) {
                line.drop_label(length);
            }
            numbers.strip_inner_turn(line);
        }
    }
    drop_repeated_periods(lines);
    strip_from_block_names(lines);
    messages::strip_senders(lines);
    dates::join_in_titles(lines);
    messages::hide_date_of_mail(lines);
}

/// Where each side's line starts with `Leg 1`, only the first of them starts that leg.
fn drop_repeated_periods<T: Term>(lines: &mut [ItemLine<'_, T>]) {
    let number = |line: &ItemLine<'_, T>| {
        line.period.filter(|_| line.scores() > 0).map(|period| (period.number.value, period.is_set))
    };
    for index in (1..lines.len()).rev() {
        if number(&lines[index]).is_some() && number(&lines[index]) == number(&lines[index - 1]) {
            lines[index].period = None;
        }
    }
}

/// Takes `Team:` or `Player:` off the names that head each side's turns.
fn strip_from_block_names<T: Term>(lines: &mut [ItemLine<'_, T>]) {
    let heads_block = |index: &usize| {
        let (line, below) = (&lines[*index], &lines[index + 1]);
        let is_labelled = matches!(&line.items[..], [label, name, ..] if matches!(label.cue, Some(Cue::Team | Cue::Player)) && name.mark == Some(':'));
        is_labelled && line.is_text() && line.scores() == 0 && line.cells().count() == 1 && below.scores() > 0
    };
    let blocks = Vec::from_iter((0..lines.len().saturating_sub(1)).filter(heads_block));
    blocks.iter().filter(|_| blocks.len() > 1).for_each(|&index| lines[index].drop_label(1));
}

/// The heading of a leg, a game or a set that starts `items`, and how many of them it takes.
pub(super) fn period<T: Term>(items: &[Item<'_, T>]) -> Option<(Period, usize)> {
    let (word, number) = match items {
        [ordinal, word, ..] if matches!(ordinal.cue, Some(Cue::Ordinal(_))) && word.runs_on() => {
            (word, ordinal)
        }
        [word, number, ..] if is_numbering(items) => (word, number),
        _ => return None,
    };
    let value = match number.cue {
        Some(Cue::Number(value) | Cue::Ordinal(value)) => value.into(),
        _ => number.number()?,
    };
    let is_period =
        word.has_cue(Cue::Game) || (T::PLAYS_LEGS && matches!(word.cue, Some(Cue::Leg | Cue::Set)));
    let period = Period { number: Figure { value, span: number.span() }, is_set: word.has_cue(Cue::Set) };
    // `Leg 2 of 5`
    let is_out_of = matches!(&items[2..], [of, total, ..] if of.is("of") && total.number().is_some());
    is_period.then_some((period, if is_out_of { 4 } else { 2 }))
}

/// Whether `items` start with a word such as `round` and its number, and not with a score such as `2-1`.
fn is_numbering<T: Term>(items: &[Item<'_, T>]) -> bool {
    let [word, number, rest @ ..] = items else { return false };
    let is_number = match number.number() {
        Some(value) => {
            number.sign.is_none()
                && (value <= HIGHEST_NUMBER
                    || (word.has_cue(Cue::Leg) && (value % 100 != 1 || rest.is_empty())))
        }
        None => matches!(number.cue, Some(Cue::Number(1..))),
    };
    let starts_score = rest
        .first()
        .is_some_and(|next| next.number().is_some() && next.gap == Gap::Glued && next.mark == Some('-'));
    word.cue.is_some_and(Cue::is_numbered)
        && is_number
        && !starts_score
        && (number.gap < Gap::Wide || rest.is_empty())
}

/// Whether a line starts as one of a numbered list does: `3.` or `3)`.
fn starts_with_number<T: Term>(line: &ItemLine<'_, T>) -> bool {
    matches!(&line.items[..], [first, next, ..] if first.number().is_some() && matches!(next.mark, Some('.' | ')')))
}

struct Numbers {
    /// The last number that followed each word.
    last: HashMap<u64, i64>,
    /// Whether several lines are numbered. Otherwise `42) 0` is a score with a stray bracket.
    is_list: bool,
}

impl Numbers {
    /// Whether a number starts a count after this word, or goes on with one. `GO 3` may be a play otherwise.
    fn counts_on(&mut self, word: u64, number: i64) -> bool {
        let last = self.last.get(&word).copied();
        let counts_on = number == 1 || last.is_some_and(|last| (last..=last + 2).contains(&number));
        if counts_on || last.is_none() {
            self.last.insert(word, number);
        }
        counts_on
    }

    /// `#1 QUIZ 44`
    fn is_hash_label<T: Term>(&mut self, line: &ItemLine<'_, T>) -> bool {
        let first = line.items.first().filter(|first| first.gap == Gap::Glued && line.items.len() > 2);
        first
            .and_then(Item::number)
            .is_some_and(|number| self.counts_on(0, number) && (number == 1 || number < HIGHEST_NUMBER / 2))
    }

    /// How many of the line's first items are a label.
    fn label<T: Term>(&mut self, line: &mut ItemLine<'_, T>) -> Option<usize> {
        let (first, after) = (*line.items.first()?, line.mark_after(0));
        let has_more = line.items.len() > 1;
        if let Some((period, length)) = period(&line.items) {
            let is_worded = line.items[1].number().is_none();
            if !T::PLAYS_WORDS
                || self.counts_on(first.key, period.number.value)
                || is_worded
                || line.mark_after(1) == Some(':')
            {
                line.period = Some(period);
                return Some(length);
            }
        } else if is_numbering(&line.items) {
            let counts_on = line.items[1].number().is_none_or(|number| self.counts_on(first.key, number));
            return (!T::PLAYS_WORDS || counts_on || line.mark_after(1) == Some(':')).then_some(2);
        }
        // `Easter 2021:`
        let to_colon =
            line.items.iter().take(LONGEST_LABEL).position(|item| item.mark == Some(':')).unwrap_or(0);
        if line.items[..to_colon]
            .iter()
            .any(|item| matches!(item.kind, Kind::Figure(1900..2100)) && !item.is_bracketed)
        {
            return Some(to_colon);
        }
        let (letters, digits) = first.text.as_str().split_at_checked(1).unwrap_or_default();
        match (first.kind, after) {
            (Kind::Date, _) if line.items.get(1).is_some_and(|next| next.kind == Kind::Time) => {
                line.sent = Some(first.text);
                Some(2)
            }
            (Kind::Time, _) if has_more => Some(1),
            // `Mon - Thea ZED 32`
            (Kind::Word, _)
                if first.is_one_of("mon tue tues wed weds thu thurs fri sat sun")
                    && line.items.get(1).is_some_and(Item::is_dash)
                    && line.items.get(2).is_some_and(Item::is_word)
                    && line.scores() > 1 =>
            {
                Some(2)
            }
            (Kind::Figure(number), Some('.' | ')')) if has_more && i64::from(number) <= HIGHEST_NUMBER => {
                let may_number = self.is_list || !line.items[1].is_score();
                let counts_on = self.counts_on(1, number.into());
                (if first.is_bracketed { may_number && counts_on } else { may_number || counts_on })
                    .then_some(1)
            }
            (Kind::Figure(number), Some(':')) if has_more => self.counts_on(2, number.into()).then_some(1),
            // `1A:`, a turn and its side
            (Kind::Code, Some(':')) if letters.starts_with(char::is_numeric) && digits.len() <= 2 => Some(1),
            // `L1`, for a leg
            (Kind::Code, _) if T::PLAYS_LEGS && ["L", "G"].contains(&letters) => {
                let number = Figure { value: digits.parse().ok()?, span: first.span() };
                self.counts_on(4, number.value)
                    .then(|| line.period = Some(Period { number, is_set: false }))
                    .map(|()| 1)
            }
            // `R1`, for a round
            (Kind::Code, _) if letters == "R" || (after == Some(':') && letters == "T") => {
                self.counts_on(3, digits.parse().ok()?).then_some(1)
            }
            _ => None,
        }
    }

    /// Takes `Turn 3` out of `Ann: Turn 3`.
    fn strip_inner_turn<T: Term>(&mut self, line: &mut ItemLine<'_, T>) {
        let is_turn = |at: &usize| line.items[*at].has_cue(Cue::Turn) && is_numbering(&line.items[*at..]);
        let Some(at) = (1..line.items.len().min(4)).find(is_turn) else { return };
        if line.items[at + 1].number().is_some_and(|number| self.counts_on(line.items[at].key, number)) {
            line.items.drain(at..at + 2);
            line.has_extras = true;
        }
    }
}
