//! Whether a segment is a play, a sum or a keyword, by the segments round it and the totals so far.

use super::conventions::is_in_capitals;
use super::{Ledger, lone};

use crate::formats::pad::read::segments::{Amount, Segment};
use crate::formats::pad::read::style::{HIGHEST_TURN, Style};
use crate::formats::pad::read::vocabulary::Term;
use crate::paper::{Cue, LineKind};
use crate::scrabble::grid::RACK;

/// The words for an exchange that can be played for as few points as a rack has tiles.
const CHEAP_EXCHANGE_WORDS: [&str; 2] = ["CH", "TRADE"];

impl<'l, 'a> Ledger<'l, 'a> {
    /// Whether a row's bare figures are the sums of the columns. One may equal its sum by chance.
    pub(super) fn is_sum_row(&self, row: &[Segment<'a>], next: usize) -> bool {
        let bare = || {
            row.iter().filter(|segment| !segment.words.is_play()).filter_map(|segment| {
                Some((lone(segment).filter(|it| it.sign.is_none())?.value(), self.accounts[segment.side]))
            })
        };
        let is_alone =
            row.len() <= self.conventions.sides && row.windows(2).all(|pair| pair[0].side != pair[1].side);
        let is_last = self.segments[next..]
            .iter()
            .filter(|segment| !segment.is_prose)
            .take(4 * self.conventions.sides)
            .count()
            < self.conventions.sides;
        let is_ruled = |line: usize| line > 0 && self.rows[line - 1].kind == LineKind::Rule;
        let is_ruled_off = is_ruled(row[0].line)
            && self.last_turn.is_some_and(|(_, line)| !is_ruled(line) || self.accounts[0].turns < 2);
        let sums = bare().filter(|(figure, account)| *figure == account.total && account.turns > 1).count();
        let are_near = bare().all(|(figure, account)| {
            account.turns > 1 && (figure - account.total).abs() <= (account.total / 4).max(20)
        });
        is_alone
            && self.conventions.style != Style::Totals
            && bare().next().is_some()
            && (sums > 1
                || (sums == 1 && is_last && (are_near || is_ruled_off))
                || (are_near && is_ruled_off)
                || (sums == 1 && is_ruled_off))
            || self.conventions.style == Style::Totals
                && is_alone
                && bare().next().is_some()
                && (is_ruled_off && is_last
                    || bare().all(|(_, account)| account.ending.is_some())
                    || (is_last && sums > 1))
    }

    /// Whether a segment gives its side's total, and takes no turn.
    pub(super) fn is_total(&self, segment: &Segment<'a>, first: Amount<'a>, is_sum_row: bool) -> bool {
        let (account, value) = (self.accounts[segment.side], first.value());
        let is_near = account.turns > 0 && (value - account.total).abs() <= account.total / 3;
        let is_called = segment.words.has_cue(Cue::Total)
            && (!(segment.words.tells_of_ending() || segment.is_prose && segment.words.count > 3) || is_near)
            || (first.is_total
                && self.conventions.style != Style::Totals
                && (self.conventions.has_totals
                    || is_near
                        && account.turns > 1
                        && self.rows[segment.line]
                            .text_of(&self.rows[segment.line].items)
                            .as_str()
                            .contains('='))
                && segment.words.count == 0);
        let is_unmistakable = match self.conventions.style {
            Style::Totals => segment.words.count > 0 && is_near && value == account.total,
            _ if self.conventions.signs_scores && !self.conventions.has_words => {
                account.turns > 1 || value == account.total && account.turns > 0
            }
            _ if self.conventions.has_words && account.turns > 0 && value == account.total => true,
            _ => {
                account.turns > 1
                    && ((is_near
                        && (value > HIGHEST_TURN
                            || self.conventions.has_words
                            || self.conventions.has_totals))
                        || (value == account.total && account.turns > 3 && value > 80))
            }
        };
        (segment.amounts.len() == 1 || (segment.is_prose && is_near))
            && (first.sign.is_none()
                || (value == account.total && value < 0 && segment.words.count == 0)
                || segment.words.has_cue(Cue::Total) && !segment.words.tells_of_ending())
            && (is_called
                || is_unmistakable
                || (is_sum_row && !segment.words.tells_of_ending())
                || (segment.is_prose && is_near))
    }

    /// Whether its word was played. A keyword was, unless its figures or its place say otherwise.
    pub(super) fn is_play(&self, index: usize, first: Amount<'a>) -> bool {
        let (segment, conventions) = (&self.segments[index], self.conventions);
        let (words, account) = (&segment.words, self.accounts[segment.side]);
        let Some(play) = words.play.filter(|_| !segment.is_prose && first.sign != Some('-')) else {
            return false;
        };
        let is_lone_total = segment.amounts.len() == 1
            && account.turns > 1
            && first.value() * 3 > account.total * 2
            && (first.value() > 100
                || first.value() == account.total
                || (words.has_cue(Cue::Total)
                    && self.is_only_one_on_line(index)
                    && !is_in_capitals(play.word)));
        if !words.is_doubtful {
            let is_label = !conventions.has_words
                && !is_in_capitals(play.word)
                && (first.sign.is_some()
                    || self.is_only_one_on_line(index)
                    || self.is_repeated_on_line(index));
            // A word that is in no vocabulary may still tell of the ending, or call a figure the total.
            let is_remark = !is_in_capitals(play.word)
                && self.is_over(index)
                && ((conventions.writes_capitals && words.tells_of_ending())
                    || (is_lone_total && account.turns > 3 && first.value() == account.total));
            return !is_label
                && !is_remark
                && !(self.is_repeated_on_line(index)
                    && (is_lone_total || first.sign.is_some() && !conventions.signs_scores));
        } else if words.is_scoreless() {
            // `SWAP 7` exchanges seven tiles, unless the total goes up by 7.
            let is_added =
                segment.amounts.get(1).is_some_and(|total| total.value() == account.total + first.value());
            let is_like_plays = conventions.writes_capitals
                && CHEAP_EXCHANGE_WORDS.contains(&play.word.as_str())
                && segment.amounts.len() == 1
                && !conventions.has_totals;
            let is_count = words.says(Term::Exchange) && first.value() <= RACK as i64 && !is_added;
            let repeats_total = segment.amounts.len() == 1 && first.value() == account.total;
            return first.value() != 0
                && (is_like_plays || !(is_count || repeats_total))
                && (conventions.has_words || conventions.is_declared);
        }
        let has_other_sign = first.sign.is_some() && !conventions.signs_scores;
        let is_in_step = conventions.writes_capitals
            && is_in_capitals(play.word)
            && (segment.amounts.len() > 1) == conventions.has_totals
            && segment.amounts.get(1).is_none_or(|total| total.value() > account.total);
        let is_later_play = conventions
            .last_play
            .is_some_and(|last| last > index && self.segments[last].line >= segment.line)
            && account.ending.is_none();
        let is_total =
            is_lone_total && (words.has_cue(Cue::Total) || words.has_cue(Cue::Score) || !is_later_play);
        let is_margin = words.says(Term::Spread)
            && !is_later_play
            && segment.amounts.len() == 1
            && self.is_only_one_on_line(index)
            && first.value() == self.margin();
        (conventions.has_words || (conventions.is_declared && account.turns == 0))
            && !has_other_sign
            && !is_total
            && !is_margin
            && !self.is_repeated_on_line(index)
            && (is_in_step
                || (conventions.is_declared && segment.amounts.len() > 1)
                || (is_later_play && self.has_later_play(index)))
    }

    /// Whether the same side plays again, or the next segment is a play.
    pub(super) fn has_later_play(&self, index: usize) -> bool {
        let mut later = self.segments[index + 1..].iter().take(3 * self.conventions.sides);
        later.any(|segment| {
            segment.words.is_play()
                && (segment.side == self.segments[index].side
                    || segment.line <= self.segments[index].line + 1)
        })
    }

    /// Whether the side's next figure is above its total so far.
    pub(super) fn has_higher_total(&self, index: usize) -> bool {
        let side = self.segments[index].side;
        let next = self.segments[index + 1..]
            .iter()
            .take(2 * self.conventions.sides)
            .find(|segment| segment.side == side);
        next.and_then(lone).is_some_and(|next| next.value() > self.accounts[side].total)
    }

    /// The other segments on the line of the one at `index`.
    pub(super) fn neighbours(&self, index: usize) -> impl Iterator<Item = &'l Segment<'a>> + use<'l, 'a> {
        let (segments, line) = (self.segments, self.segments[index].line);
        let near = index.saturating_sub(self.conventions.sides)
            ..segments.len().min(index + self.conventions.sides + 1);
        near.filter(move |&other| other != index && segments[other].line == line)
            .map(move |other| &segments[other])
    }

    pub(super) fn is_only_one_on_line(&self, index: usize) -> bool {
        self.neighbours(index).next().is_none()
    }

    /// Whether its words label the whole row.
    pub(super) fn is_repeated_on_line(&self, index: usize) -> bool {
        let (segment, is_keyword) = (&self.segments[index], self.segments[index].words.is_doubtful);
        self.neighbours(index).any(|other| {
            other.words.what == segment.words.what
                || (is_keyword && other.words.what.as_str() == segment.words.what.as_str())
        })
    }

    pub(super) fn is_among_deductions(&self, index: usize) -> bool {
        self.neighbours(index).any(|other| other.amounts.first().is_some_and(|first| first.sign == Some('-')))
            && self.is_over(index)
    }

    /// Whether the side has no turn after the segment at `index`.
    pub(super) fn is_over(&self, index: usize) -> bool {
        let (side, total) = (self.segments[index].side, self.accounts[self.segments[index].side].total);
        let is_turn = |segment: &Segment<'a>| {
            let is_score = |first: &Amount<'a>| {
                !first.is_total
                    && (first.sign.is_none() || (self.conventions.signs_scores && first.sign == Some('+')))
                    && (first.value() * 3 < total * 2 || segment.amounts.len() > 1)
            };
            !segment.is_prose
                && (segment.words.is_play()
                    || segment.words.is_scoreless()
                    || (segment.words.count == 0
                        && !self.conventions.has_words
                        && segment.amounts.first().is_some_and(is_score)))
        };
        !self.segments[index + 1..]
            .iter()
            .take(4 * self.conventions.sides)
            .any(|segment| segment.side == side && is_turn(segment))
    }
}
