//! Following a game's segments under one style. The running totals say which figures are turns, which are
//! sums, and which way the tiles left count.

mod adjustments;
mod conventions;
mod doubts;
mod entries;

use std::collections::HashSet;

pub(super) use self::conventions::Conventions;
use super::segments::{Amount, Segment};
use super::style::{self, Style};
use super::vocabulary::{ItemLine, Term};
use crate::formats::pad::ast::{Action, Cell, Claim, Claimed};
use crate::paper::{Cue, Fit};
use crate::text::Span;

/// A game under one style. Each cell and claim has the index of its line.
#[derive(Clone, Debug, Default)]
pub(super) struct Followed<'a> {
    pub(super) cells: Vec<(usize, Cell<'a>)>,
    pub(super) claims: Vec<(usize, Claim)>,
    /// The figures that have no part in it.
    pub(super) unused: Vec<Span>,
    pub(super) totals: Vec<i64>,
    pub(super) fit: Fit,
}

#[derive(Clone, Copy, Default)]
struct Account {
    /// The total by the figures so far, following any that were added up wrongly.
    total: i64,
    /// The sum of the scores alone.
    sum: i64,
    /// Its two totals before that, from which a row that is out of order follows.
    earlier: [Option<i64>; 2],
    turns: usize,
    /// What it has gained or lost for the tiles left.
    ending: Option<i64>,
    last_score: i64,
    /// Whether its later totals follow from a wrong sum, and so are claims too.
    has_wrong_claim: bool,
}

/// Sentences are easily misunderstood, so they are left out if the final scores then fit better.
pub(super) fn follow<'a>(
    rows: &[ItemLine<'a>],
    segments: &[Segment<'a>],
    conventions: Conventions,
) -> Followed<'a> {
    let followed = follow_once(rows, segments, conventions);
    let may_do_better = followed.fit.faults > 0 && segments.iter().any(|segment| segment.is_prose);
    let without = may_do_better
        .then(|| follow_once(rows, segments, Conventions { skips_sentences: true, ..conventions }));
    without.filter(|without| without.fit.faults < followed.fit.faults).unwrap_or(followed)
}

fn follow_once<'a>(
    rows: &[ItemLine<'a>],
    segments: &[Segment<'a>],
    conventions: Conventions,
) -> Followed<'a> {
    let mut ledger = Ledger {
        rows,
        segments,
        conventions,
        accounts: vec![Account::default(); conventions.sides],
        last_turn: None,
        played: HashSet::new(),
        followed: Followed::default(),
    };
    let mut start = 0;
    for row in segments.chunk_by(|first, second| first.line == second.line) {
        ledger.row(start..start + row.len());
        start += row.len();
    }
    ledger.finish()
}

struct Ledger<'l, 'a> {
    rows: &'l [ItemLine<'a>],
    segments: &'l [Segment<'a>],
    conventions: Conventions,
    accounts: Vec<Account>,
    /// The side and the line of the last turn.
    last_turn: Option<(usize, usize)>,
    played: HashSet<&'a str>,
    followed: Followed<'a>,
}

impl<'a> Ledger<'_, 'a> {
    fn row(&mut self, indices: std::ops::Range<usize>) {
        let row = &self.segments[indices.clone()];
        let is_sum_row = self.is_sum_row(row, indices.end);
        // A score with no names may give the winner's first.
        let is_reversed = matches!(row, [one, other] if one.side != other.side && (is_sum_row || one.is_prose) && [(one, other), (other, one)].iter().all(|(segment, owner)| {
            lone(segment).is_some_and(|figure| figure.value() == self.accounts[owner.side].total && figure.value() != self.accounts[segment.side].total)
        }) && self.rows[one.line].text_of(&self.rows[one.line].items).as_str().contains(['-', '–']));
        for index in indices {
            let segment = &self.segments[index];
            match lone(segment).filter(|_| is_reversed) {
                Some(figure) => self.claim_total(segment, 1 - segment.side, figure),
                None => self.take(index, is_sum_row),
            }
        }
    }

    fn take(&mut self, index: usize, is_sum_row: bool) {
        let segment = &self.segments[index];
        let (words, account) = (&segment.words, self.accounts[segment.side]);
        let Some(first) = segment.amounts.first().copied() else { return self.take_words(index) };
        let is_play = self.is_play(index, first);
        let is_signed = first.sign == Some('-')
            || (first.sign.is_some()
                && (!self.conventions.signs_scores
                    || (self.conventions.has_words && !is_play)
                    || self.is_among_deductions(index)));
        // `312 (out)` ends a list of running totals.
        let is_last_total = self.conventions.style == Style::Totals
            && !segment.is_prose
            && first.value() * 3 > account.total * 2;
        // After the last play, or once the tiles left are being counted, a figure with no word is no turn.
        let follows_ending = self.conventions.has_words
            && words.count == 0
            && self.is_over(index)
            && (self.accounts.iter().any(|other| other.ending.is_some())
                || self.last_turn.is_some_and(|(side, _)| {
                    side == segment.side && self.conventions.last_play < Some(index)
                }));
        if first.value().abs() >= 1000
            && segment.amounts.len() == 1
            && !self.conventions.is_declared
            && self.conventions.style != Style::Totals
            && account.total < 700
        {
            self.leave(&segment.amounts);
        } else if let Some(play) =
            words.play.filter(|play| is_play && play.word.as_str().contains(char::is_numeric))
        {
            self.add_unreadable(segment, play.word);
            self.accounts[segment.side].total = segment.amounts[segment.amounts.len() - 1].value();
        } else if is_play {
            let is_off = words.says(Term::ChallengedOff) && words.count > 1;
            self.add_entry(segment, words.play.map_or(Action::Unworded, Action::Play), is_off.then_some(0));
        } else if words.is_scoreless() || segment.is_dash || words.says(Term::ChallengedOff) && !is_signed {
            self.add_scoreless(segment);
        } else if (words.says(Term::Spread) || words.has_cue(Cue::Won) || words.has_cue(Cue::Beat))
            && segment.amounts.len() == 1
            && first.value() != account.total
            && first.value() * 3 < account.total * 2
        {
            self.claim_margin(segment, first);
        } else if self.is_total(segment, first, is_sum_row) {
            self.claim_total(segment, segment.side, first);
            self.leave(&segment.amounts[1..]);
        } else if is_signed
            || (words.tells_of_ending() && !is_last_total)
            || follows_ending
            || words.says(Term::Time)
            || words.says(Term::Challenge)
            || (words.says(Term::Plus) && self.is_over(index))
        {
            self.add_adjustment(index, first);
        } else if segment.is_prose
            || (words.count > 0 && words.play.is_some() || words.count > 3)
                && !words.has_cue(Cue::Score)
                && self.is_only_one_on_line(index)
        {
            self.leave(&segment.amounts);
        } else if is_last_total && words.says(Term::Tiles) && first.value() > account.total {
            let total = Segment { amounts: vec![Amount { is_total: true, ..first }], ..segment.clone() };
            self.add_entry(&total, Action::GoingOut(None), None);
        } else if self.conventions.style == Style::Totals
            && first.value() < account.total
            && self.has_higher_total(index)
        {
            self.add_fallen_total(segment, first);
        } else {
            self.add_entry(segment, Action::Unworded, None);
        }
    }

    /// Takes a segment that has no figures.
    fn take_words(&mut self, index: usize) {
        let segment = &self.segments[index];
        let words = &segment.words;
        if segment.is_prose || words.has_cue(Cue::Won) && words.count < 4 && self.is_over(index) {
            if words.has_cue(Cue::Won)
                && self
                    .segments
                    .iter()
                    .rev()
                    .take_while(|other| other.line >= segment.line)
                    .filter(|other| other.line == segment.line)
                    .count()
                    == 1
            {
                self.followed.claims.push((
                    segment.line,
                    Claim { span: segment.text.span(), claimed: Claimed::Winner(segment.side) },
                ));
            }
        } else if segment.is_dash {
            // A dash opposite an entry that takes no turn only fills the gap.
            let row = || {
                self.segments[index.saturating_sub(self.conventions.sides)..]
                    .iter()
                    .take(2 * self.conventions.sides)
                    .filter(|other| other.line == segment.line && !other.is_dash)
            };
            let takes_no_turn = |other: &Segment<'a>| {
                !other.words.is_play()
                    && !other.words.is_scoreless()
                    && (other.words.count > 0
                        || other
                            .amounts
                            .iter()
                            .any(|amount| amount.sign.is_some() && !self.conventions.signs_scores))
            };
            if !(row().next().is_some() && row().all(takes_no_turn)) {
                self.add_scoreless(segment);
            }
        } else if words.is_scoreless() || (words.says(Term::ChallengedOff) && words.play.is_none()) {
            self.add_scoreless(segment);
        } else if let Some(play) = words.play.filter(|_| words.says(Term::ChallengedOff)) {
            self.add_entry(segment, Action::Play(play), Some(0));
        } else if let Some(figure) = segment.stray {
            let segment = Segment { amounts: vec![figure], stray: None, ..segment.clone() };
            self.add_entry(
                &segment,
                segment.words.play.map_or(Action::Unworded, |play| Action::Play(play.unplaced())),
                None,
            );
        } else if (words.is_play()
            && words.count <= 2
            && self.conventions.has_words
            && self.last_turn.is_some()
            && self.conventions.last_play.is_some_and(|last| self.segments[last].line >= segment.line))
            || (self.conventions.is_declared && !words.tells_of_ending())
        {
            self.add_unreadable(segment, segment.text);
        }
    }

    fn margin(&self) -> i64 {
        let mut totals = Vec::from_iter(self.accounts.iter().map(|account| account.total));
        totals.sort_unstable();
        totals[totals.len() - 1] - totals[totals.len() - 2]
    }

    fn claim_margin(&mut self, segment: &Segment<'a>, margin: Amount<'a>) {
        self.followed.fit += Fit::equation(margin.value().abs() == self.margin());
        self.followed.claims.push((
            segment.line,
            Claim { span: margin.figure.span, claimed: Claimed::Margin(margin.value().abs()) },
        ));
    }

    fn claim_total(&mut self, segment: &Segment<'a>, side: usize, total: Amount<'a>) {
        if let Some((text, false)) = total.garbled {
            return self.add_unreadable(segment, text);
        }
        let account = &mut self.accounts[side];
        let sum = if total.value() == account.sum { account.sum } else { account.total };
        account.has_wrong_claim |= total.value() != sum;
        account.sum = if account.turns == 0 { total.value() } else { account.sum };
        self.followed.fit += match account.turns {
            0 => style::final_score(total.value()),
            _ => Fit::equation(total.value() == sum),
        };
        let claimed =
            Claimed::Total { side, total: total.value(), sum: (account.turns > 0).then_some(sum), later: 0 };
        account.total = total.value();
        self.followed.claims.push((segment.line, Claim { span: total.figure.span, claimed }));
    }

    fn leave(&mut self, amounts: &[Amount<'a>]) {
        self.followed.unused.extend(amounts.iter().map(|amount| amount.figure.span));
    }

    fn finish(mut self) -> Followed<'a> {
        self.imply_ending();
        self.followed.totals = self.accounts.iter().map(|account| account.sum).collect();
        self.followed
    }
}

/// A segment's figure, if it has just one.
fn lone<'a>(segment: &Segment<'a>) -> Option<Amount<'a>> {
    if let [only] = segment.amounts[..] { Some(only) } else { None }
}
