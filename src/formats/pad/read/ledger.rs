//! Following a game's jots under one style. The running totals say which figures are turns, which are
//! sums, and which way the tiles left count.

use std::collections::HashSet;

use super::jots::{Amount, Jot};
use super::style::{self, Roles, Style};
use super::vocabulary::{Line, Term};
use crate::formats::pad::ast::{Action, Cell, Claim, Claimed, Entry};
use crate::paper::{Cue, Fit, LineKind};
use crate::scrabble::grid::RACK;
use crate::text::{Fragment, Span};
use crate::toolkit::Unreadable;
use crate::toolkit::token::Figure;

/// Tiles left on a rack, even counted twice, come to no more than this.
const MOST_FOR_TILES: i64 = 100;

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

/// What holds for a whole game.
#[derive(Clone, Copy)]
pub(super) struct Habits {
    pub(super) style: Style,
    pub(super) sides: usize,
    /// Whether the sheet has a `players` line and is laid out as the manual does.
    pub(super) is_declared: bool,
    /// Whether the tiles left are taken from the final scores, and not from the sentences that tell of them.
    pub(super) skips_sentences: bool,
    has_words: bool,
    has_totals: bool,
    /// Whether scores have a `+`, which then says nothing.
    signs_scores: bool,
    writes_capitals: bool,
    /// The index of the last jot that is plainly a play.
    last_play: Option<usize>,
}

impl Habits {
    pub(super) fn of(jots: &[Jot<'_>], style: Style, sides: usize, is_declared: bool) -> Self {
        let turns = || jots.iter().filter(|jot| !jot.is_prose && !jot.amounts.is_empty());
        let most =
            |has: &dyn Fn(&Jot<'_>) -> bool| turns().filter(|jot| has(jot)).count() * 5 > turns().count() * 2;
        let is_capitals = |jot: &Jot<'_>| jot.words.play.is_some_and(|play| is_in_capitals(play.word));
        let plays = turns().filter(|jot| jot.words.is_play()).count();
        Self {
            style,
            sides,
            is_declared,
            skips_sentences: false,
            has_words: plays * 4 > turns().count(),
            has_totals: most(&|jot| jot.amounts.len() > 1),
            signs_scores: most(&|jot| jot.amounts[0].sign == Some('+')) && turns().count() > sides + 1,
            writes_capitals: most(&is_capitals),
            last_play: jots
                .iter()
                .rposition(|jot| jot.words.is_play() && !jot.is_prose && !jot.amounts.is_empty()),
        }
    }
}

fn is_in_capitals(word: Fragment<'_>) -> bool {
    word.as_str().chars().skip(1).any(char::is_uppercase)
}

#[derive(Clone, Copy, Default)]
struct Account {
    /// The total by the figures so far, following any that were added up wrongly.
    total: i64,
    /// The sum of the scores alone.
    sum: i64,
    turns: usize,
    /// What it has gained or lost for the tiles left.
    ending: Option<i64>,
    last_score: i64,
    /// Whether its later totals follow from a wrong sum, and so are claims too.
    has_wrong_claim: bool,
}

/// Sentences are easily misunderstood, so they are left out if the final scores then fit better.
pub(super) fn follow<'a>(rows: &[Line<'a>], jots: &[Jot<'a>], habits: Habits) -> Followed<'a> {
    let followed = follow_once(rows, jots, habits);
    let may_do_better = followed.fit.faults > 0 && jots.iter().any(|jot| jot.is_prose);
    let without = may_do_better.then(|| follow_once(rows, jots, Habits { skips_sentences: true, ..habits }));
    without.filter(|without| without.fit.faults < followed.fit.faults).unwrap_or(followed)
}

fn follow_once<'a>(rows: &[Line<'a>], jots: &[Jot<'a>], habits: Habits) -> Followed<'a> {
    let mut ledger = Ledger {
        rows,
        jots,
        habits,
        accounts: vec![Account::default(); habits.sides],
        last_turn: None,
        played: HashSet::new(),
        followed: Followed::default(),
    };
    let mut start = 0;
    for row in jots.chunk_by(|first, second| first.line == second.line) {
        ledger.row(start..start + row.len());
        start += row.len();
    }
    ledger.finish()
}

struct Ledger<'l, 'a> {
    rows: &'l [Line<'a>],
    jots: &'l [Jot<'a>],
    habits: Habits,
    accounts: Vec<Account>,
    /// The side and the line of the last turn.
    last_turn: Option<(usize, usize)>,
    played: HashSet<&'a str>,
    followed: Followed<'a>,
}

impl<'l, 'a> Ledger<'l, 'a> {
    fn row(&mut self, indices: std::ops::Range<usize>) {
        let row = &self.jots[indices.clone()];
        let is_sum_row = self.is_sum_row(row, indices.end);
        // A score with no names may give the winner's first.
        let is_reversed = matches!(row, [one, other] if one.side != other.side && (is_sum_row || one.is_prose) && [(one, other), (other, one)].iter().all(|(jot, owner)| {
            lone(jot).is_some_and(|figure| figure.value() == self.accounts[owner.side].total && figure.value() != self.accounts[jot.side].total)
        }) && self.rows[one.line].text_of(&self.rows[one.line].items).as_str().contains(['-', '–']));
        for index in indices {
            let jot = &self.jots[index];
            match lone(jot).filter(|_| is_reversed) {
                Some(figure) => self.claim_total(jot, 1 - jot.side, figure),
                None => self.take(index, is_sum_row),
            }
        }
    }

    /// Whether a row's bare figures are the sums of the columns. One may equal its sum by chance.
    fn is_sum_row(&self, row: &[Jot<'a>], next: usize) -> bool {
        let bare = || {
            row.iter().filter(|jot| !jot.words.is_play()).filter_map(|jot| {
                Some((lone(jot).filter(|it| it.sign.is_none())?.value(), self.accounts[jot.side]))
            })
        };
        let is_alone =
            row.len() <= self.habits.sides && row.windows(2).all(|pair| pair[0].side != pair[1].side);
        let is_last =
            self.jots[next..].iter().filter(|jot| !jot.is_prose).take(4 * self.habits.sides).count()
                < self.habits.sides;
        let is_ruled = |line: usize| line > 0 && self.rows[line - 1].kind == LineKind::Rule;
        let is_ruled_off = is_ruled(row[0].line)
            && self.last_turn.is_some_and(|(_, line)| !is_ruled(line) || self.accounts[0].turns < 2);
        let sums = bare().filter(|(figure, account)| *figure == account.total && account.turns > 1).count();
        let are_near = bare().all(|(figure, account)| {
            account.turns > 1 && (figure - account.total).abs() <= (account.total / 4).max(20)
        });
        is_alone
            && self.habits.style != Style::Totals
            && bare().next().is_some()
            && (sums > 1
                || (sums == 1 && is_last && (are_near || is_ruled_off))
                || (are_near && is_ruled_off)
                || (sums == 1 && is_ruled_off))
            || self.habits.style == Style::Totals
                && is_alone
                && bare().next().is_some()
                && (is_ruled_off && is_last
                    || bare().all(|(_, account)| account.ending.is_some())
                    || (is_last && sums > 1))
    }

    fn take(&mut self, index: usize, is_sum_row: bool) {
        let jot = &self.jots[index];
        let (words, account) = (&jot.words, self.accounts[jot.side]);
        let Some(first) = jot.amounts.first().copied() else { return self.take_words(index) };
        let is_play = self.is_play(index, first);
        let is_signed = first.sign == Some('-')
            || (first.sign.is_some()
                && (!self.habits.signs_scores
                    || (self.habits.has_words && !is_play)
                    || self.is_among_deductions(index)));
        if first.value().abs() >= 1000
            && jot.amounts.len() == 1
            && !self.habits.is_declared
            && self.habits.style != Style::Totals
            && account.total < 700
        {
            self.leave(&jot.amounts);
        } else if let Some(play) =
            words.play.filter(|play| is_play && play.word.as_str().contains(char::is_numeric))
        {
            self.add_unreadable(jot, play.word);
            self.accounts[jot.side].total = jot.amounts[jot.amounts.len() - 1].value();
        } else if is_play {
            let is_off = words.says(Term::ChallengedOff);
            self.add_entry(jot, words.play.map_or(Action::Unworded, Action::Play), is_off.then_some(0));
        } else if words.is_scoreless() || jot.is_dash || words.says(Term::ChallengedOff) && !is_signed {
            self.add_scoreless(jot);
        } else if (words.says(Term::Spread) || words.has_cue(Cue::Won) || words.has_cue(Cue::Beat))
            && jot.amounts.len() == 1
            && first.value() != account.total
            && first.value() * 3 < account.total * 2
        {
            self.claim_margin(jot, first);
        } else if self.is_total(jot, first, is_sum_row) {
            self.claim_total(jot, jot.side, first);
            self.leave(&jot.amounts[1..]);
        } else if is_signed
            || words.tells_of_ending()
            || words.says(Term::Time)
            || words.says(Term::Challenge)
            || (words.says(Term::Plus) && self.is_over(index))
        {
            self.add_adjustment(index, first);
        } else if jot.is_prose
            || (words.count > 0 && words.play.is_some() || words.count > 3)
                && !words.has_cue(Cue::Score)
                && self.is_only_one_on_line(index)
        {
            self.leave(&jot.amounts);
        } else {
            self.add_entry(jot, Action::Unworded, None);
        }
    }

    /// Takes a jot that has no figures.
    fn take_words(&mut self, index: usize) {
        let jot = &self.jots[index];
        let words = &jot.words;
        if jot.is_prose || words.has_cue(Cue::Won) && words.count < 4 && self.is_over(index) {
            if words.has_cue(Cue::Won)
                && self
                    .jots
                    .iter()
                    .rev()
                    .take_while(|other| other.line >= jot.line)
                    .filter(|other| other.line == jot.line)
                    .count()
                    == 1
            {
                self.followed
                    .claims
                    .push((jot.line, Claim { span: jot.text.span(), claimed: Claimed::Winner(jot.side) }));
            }
        } else if jot.is_dash {
            // A dash opposite an entry that takes no turn only fills the gap.
            let row = || {
                self.jots[index.saturating_sub(self.habits.sides)..]
                    .iter()
                    .take(2 * self.habits.sides)
                    .filter(|other| other.line == jot.line && !other.is_dash)
            };
            let takes_no_turn = |other: &Jot<'a>| {
                !other.words.is_play()
                    && !other.words.is_scoreless()
                    && (other.words.count > 0
                        || other
                            .amounts
                            .iter()
                            .any(|amount| amount.sign.is_some() && !self.habits.signs_scores))
            };
            if !(row().next().is_some() && row().all(takes_no_turn)) {
                self.add_scoreless(jot);
            }
        } else if words.is_scoreless() || (words.says(Term::ChallengedOff) && words.play.is_none()) {
            self.add_scoreless(jot);
        } else if let Some(play) = words.play.filter(|_| words.says(Term::ChallengedOff)) {
            self.add_entry(jot, Action::Play(play), Some(0));
        } else if let Some(figure) = jot.stray {
            let jot = Jot { amounts: vec![figure], stray: None, ..jot.clone() };
            self.add_entry(
                &jot,
                jot.words.play.map_or(Action::Unworded, |play| Action::Play(play.unplaced())),
                None,
            );
        } else if (words.is_play()
            && words.count <= 2
            && self.habits.has_words
            && self.last_turn.is_some()
            && self.habits.last_play.is_some_and(|last| self.jots[last].line >= jot.line))
            || (self.habits.is_declared && !words.tells_of_ending())
        {
            self.add_unreadable(jot, jot.text);
        }
    }

    /// Whether its word was played. A keyword was, unless its figures or its place say otherwise.
    fn is_play(&self, index: usize, first: Amount<'a>) -> bool {
        let (jot, habits) = (&self.jots[index], self.habits);
        let (words, account) = (&jot.words, self.accounts[jot.side]);
        let Some(play) = words.play.filter(|_| !jot.is_prose && first.sign != Some('-')) else {
            return false;
        };
        let is_lone_total = jot.amounts.len() == 1
            && account.turns > 1
            && first.value() * 3 > account.total * 2
            && (first.value() > 100 || first.value() == account.total);
        if !words.is_doubtful {
            let is_label = !habits.has_words
                && !is_in_capitals(play.word)
                && (first.sign.is_some()
                    || self.is_only_one_on_line(index)
                    || self.is_repeated_on_line(index));
            return !is_label
                && !(self.is_repeated_on_line(index)
                    && (is_lone_total || first.sign.is_some() && !habits.signs_scores));
        } else if words.is_scoreless() {
            let is_count = words.says(Term::Exchange) && first.value() <= RACK as i64;
            return first.value() != 0
                && !is_count
                && !(jot.amounts.len() == 1 && first.value() == account.total)
                && (habits.has_words || habits.is_declared);
        }
        let has_other_sign = first.sign.is_some() && !habits.signs_scores;
        let is_in_step = habits.writes_capitals
            && is_in_capitals(play.word)
            && (jot.amounts.len() > 1) == habits.has_totals
            && jot.amounts.get(1).is_none_or(|total| total.value() > account.total);
        let is_later_play =
            habits.last_play.is_some_and(|last| last > index && self.jots[last].line >= jot.line)
                && account.ending.is_none();
        let is_total =
            is_lone_total && (words.has_cue(Cue::Total) || words.has_cue(Cue::Score) || !is_later_play);
        let is_margin = words.says(Term::Spread)
            && !is_later_play
            && jot.amounts.len() == 1
            && self.is_only_one_on_line(index)
            && first.value() == self.margin();
        (habits.has_words || (habits.is_declared && account.turns == 0))
            && !has_other_sign
            && !is_total
            && !is_margin
            && !self.is_repeated_on_line(index)
            && (is_in_step
                || (habits.is_declared && jot.amounts.len() > 1)
                || (is_later_play && self.has_later_play(index)))
    }

    /// Whether the same side plays again, or the next jot is a play.
    fn has_later_play(&self, index: usize) -> bool {
        let mut later = self.jots[index + 1..].iter().take(3 * self.habits.sides);
        later.any(|jot| {
            jot.words.is_play()
                && (jot.side == self.jots[index].side
                    || jot.line <= self.jots[index].line + 1 && jot.side != self.jots[index].side)
        })
    }

    /// The other jots on the line of the one at `index`.
    fn neighbours(&self, index: usize) -> impl Iterator<Item = &'l Jot<'a>> + use<'l, 'a> {
        let (jots, line) = (self.jots, self.jots[index].line);
        let near = index.saturating_sub(self.habits.sides)..jots.len().min(index + self.habits.sides + 1);
        near.filter(move |&other| other != index && jots[other].line == line).map(move |other| &jots[other])
    }

    fn is_only_one_on_line(&self, index: usize) -> bool {
        self.neighbours(index).next().is_none()
    }

    /// Whether its words label the whole row.
    fn is_repeated_on_line(&self, index: usize) -> bool {
        let (jot, is_keyword) = (&self.jots[index], self.jots[index].words.is_doubtful);
        self.neighbours(index).any(|other| {
            other.words.what == jot.words.what
                || (is_keyword && other.words.what.as_str() == jot.words.what.as_str())
        })
    }

    fn is_among_deductions(&self, index: usize) -> bool {
        self.neighbours(index).any(|other| other.amounts.first().is_some_and(|first| first.sign == Some('-')))
            && self.is_over(index)
    }

    /// Whether the side has no turn after the jot at `index`.
    fn is_over(&self, index: usize) -> bool {
        let (side, total) = (self.jots[index].side, self.accounts[self.jots[index].side].total);
        let is_turn = |jot: &Jot<'a>| {
            let is_score = |first: &Amount<'a>| {
                !first.is_total
                    && (first.sign.is_none() || (self.habits.signs_scores && first.sign == Some('+')))
                    && (first.value() * 3 < total * 2 || jot.amounts.len() > 1)
            };
            !jot.is_prose
                && (jot.words.is_play()
                    || jot.words.is_scoreless()
                    || (jot.words.count == 0
                        && !self.habits.has_words
                        && jot.amounts.first().is_some_and(is_score)))
        };
        !self.jots[index + 1..].iter().take(4 * self.habits.sides).any(|jot| jot.side == side && is_turn(jot))
    }

    /// Whether a jot gives its side's total, and takes no turn.
    fn is_total(&self, jot: &Jot<'a>, first: Amount<'a>, is_sum_row: bool) -> bool {
        let (account, value) = (self.accounts[jot.side], first.value());
        let is_near = account.turns > 0 && (value - account.total).abs() <= account.total / 3;
        let is_called = jot.words.has_cue(Cue::Total)
            && (!(jot.words.tells_of_ending() || jot.is_prose && jot.words.count > 3) || is_near)
            || (first.is_total
                && self.habits.style != Style::Totals
                && (self.habits.has_totals
                    || is_near
                        && account.turns > 1
                        && self.rows[jot.line].text_of(&self.rows[jot.line].items).as_str().contains('='))
                && jot.words.count == 0);
        let is_unmistakable = match self.habits.style {
            Style::Totals => jot.words.count > 0 && is_near && value == account.total,
            _ if self.habits.signs_scores && !self.habits.has_words => {
                account.turns > 1 || value == account.total && account.turns > 0
            }
            _ if self.habits.has_words && account.turns > 0 && value == account.total => true,
            _ => {
                account.turns > 1
                    && ((is_near && (value > 140 || self.habits.has_words || self.habits.has_totals))
                        || (value == account.total && account.turns > 3 && value > 80))
            }
        };
        (jot.amounts.len() == 1 || (jot.is_prose && is_near))
            && (first.sign.is_none()
                || (value == account.total && value < 0 && jot.words.count == 0)
                || jot.words.has_cue(Cue::Total) && !jot.words.tells_of_ending())
            && (is_called
                || is_unmistakable
                || (is_sum_row && !jot.words.tells_of_ending())
                || (jot.is_prose && is_near))
    }

    fn margin(&self) -> i64 {
        let mut totals = Vec::from_iter(self.accounts.iter().map(|account| account.total));
        totals.sort_unstable();
        totals[totals.len() - 1] - totals[totals.len() - 2]
    }

    fn claim_margin(&mut self, jot: &Jot<'a>, margin: Amount<'a>) {
        self.followed.fit += Fit::equation(margin.value().abs() == self.margin());
        self.followed.claims.push((
            jot.line,
            Claim { span: margin.figure.span, claimed: Claimed::Margin(margin.value().abs()) },
        ));
    }

    fn claim_total(&mut self, jot: &Jot<'a>, side: usize, total: Amount<'a>) {
        if let Some((text, false)) = total.garbled {
            return self.add_unreadable(jot, text);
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
        self.followed.claims.push((jot.line, Claim { span: total.figure.span, claimed }));
    }

    fn add_scoreless(&mut self, jot: &Jot<'a>) {
        let (words, total) = (&jot.words, self.accounts[jot.side].total);
        let is_exchange = words.says(Term::Exchange) || words.says(Term::ExchangeOf);
        let is_count = |first: &&Amount<'a>| {
            is_exchange
                && words.tiles.is_none()
                && (1..=RACK as i64).contains(&first.value())
                && (first.value() != total || words.says(Term::Tiles) || jot.amounts.len() > 1)
        };
        let count = jot.amounts.first().filter(is_count).map(|count| jot.text.slice(count.figure.span));
        let mut amounts = jot.amounts[usize::from(count.is_some())..].to_vec();
        if let [only] = &mut amounts[..] {
            only.is_total = only.value() != 0;
        }
        let action = if is_exchange { Action::Exchange(words.tiles.or(count)) } else { Action::Pass };
        let mut jot = Jot { amounts, ..jot.clone() };
        jot.words.what = if jot.is_dash {
            jot.text
                .slice(Span::new(
                    jot.text.span().start,
                    jot.amounts.first().map_or(jot.text.span(), |it| Span::at(it.figure.span.start)).end,
                ))
                .trim()
        } else {
            count.map_or(words.what, |count| jot.text.slice(words.what.span().to(count.span())))
        };
        self.add_entry(&jot, action, None);
    }

    /// Adds what takes no turn: a bonus, a penalty, or the tiles left.
    fn add_adjustment(&mut self, index: usize, first: Amount<'a>) {
        let jot = &self.jots[index];
        let (words, account, size) = (&jot.words, self.accounts[jot.side], first.value().abs());
        let is_over = self.is_over(index);
        let follows_turn =
            index > 0 && self.jots[index - 1].line == jot.line && self.jots[index - 1].side == jot.side;
        let lead = account.total
            - self
                .accounts
                .iter()
                .enumerate()
                .filter(|&(side, _)| side != jot.side)
                .map(|(_, other)| other.total)
                .max()
                .unwrap_or(0);
        if follows_turn
            && words.count == 0
            && jot.amounts.len() == 1
            && size == lead.abs()
            && !(is_over && account.turns > 3 && size < 30)
            && self.habits.sides == 2
        {
            return self.followed.fit += Fit::HOLDS;
        }
        // `-3 0 83` is an exchange of three.
        if first.sign == Some('-')
            && size <= RACK as i64
            && words.count == usize::from(words.rack.is_some())
            && jot.amounts.get(1).is_some_and(|zero| zero.value() == 0)
        {
            let count = jot.text.slice(Span::new(first.figure.span.end - 1, first.figure.span.end));
            let mut jot = Jot { amounts: jot.amounts[1..].to_vec(), ..jot.clone() };
            jot.words.what = jot.text.slice(first.figure.span);
            return self.add_entry(&jot, Action::Exchange(Some(count)), None);
        }
        let next = self.jots[index + 1..]
            .iter()
            .take(4 * self.habits.sides)
            .filter(|next| next.side == jot.side)
            .filter_map(|next| next.amounts.first())
            .find(|next| next.value() > size);
        let shown = jot
            .amounts
            .get(1)
            .or(next)
            .map(|total| total.value() - account.total)
            .filter(|change| change.abs() == size);
        let is_loss = match (first.sign, shown) {
            (Some(sign), _) => sign == '-',
            (None, Some(change)) => change < 0,
            _ if words.says(Term::Minus) || words.says(Term::Time) => true,
            _ if words.says(Term::Out) || words.says(Term::Plus) || words.says(Term::Challenge) => false,
            _ => {
                self.accounts.iter().any(|other| other.ending > Some(0))
                    || self.last_turn.is_some_and(|(side, _)| side != jot.side)
            }
        };
        let is_bare = !words.tells_of_ending();
        let is_bonus = [5, 10].contains(&size)
            && self.accounts.iter().all(|other| other.ending.is_none())
            && !self.jots[index..].iter().take(2 * self.habits.sides).any(|jot| {
                jot.amounts.first().is_some_and(|it| it.sign == Some('-')) && jot.words.count == 0
            })
            && !jot.is_prose;
        let action = match is_loss {
            _ if words.says(Term::Time) => Action::Overtime,
            true if is_bare
                && size == account.last_score
                && (!is_over
                    || words.says(Term::ChallengedOff)
                    || words.says(Term::Challenge)
                    || size > 30) =>
            {
                Action::Withdrawal
            }
            false
                if is_bare
                    && !is_over
                    && !self.habits.has_words
                    && words.count == 0
                    && ![5, 10].contains(&size) =>
            {
                Action::Unworded
            }
            _ if is_bare && (words.says(Term::Challenge) || !is_over) => Action::Challenge,
            false if is_bare && is_bonus && self.habits.has_words => Action::Challenge,
            true => Action::Deduction(words.tiles),
            // A sentence seldom says whether the tiles count once or twice.
            false => Action::GoingOut(words.tiles.filter(|_| !jot.is_prose || words.count == 1)),
        };
        let value = if is_loss { -size } else { size };
        // A sentence may say again what is written, or what the last total has in it.
        let is_ending = matches!(action, Action::Deduction(_) | Action::GoingOut(_));
        let is_told_twice = is_ending
            && (jot.is_prose || follows_turn)
            && account.ending.is_some_and(|ending| jot.is_prose || ending.abs() == size);
        let is_counted = jot.is_prose && next.is_some_and(|next| next.value() == account.total) && size > 0;
        if is_told_twice
            || is_counted
            || (jot.is_prose && self.habits.skips_sentences)
            || (size == 0 && first.sign.is_none() && words.tiles.is_none())
        {
            return;
        } else if size > MOST_FOR_TILES && is_ending && !self.habits.is_declared {
            return self.leave(&jot.amounts);
        }
        self.add_entry(jot, action, (value != first.value()).then_some(value));
    }

    /// Adds an entry. A score that is `meant` takes the place of the one that is written.
    fn add_entry(&mut self, jot: &Jot<'a>, mut action: Action<'a>, meant: Option<i64>) {
        let account = &mut self.accounts[jot.side];
        let style = if action.is_turn() || self.habits.style != Style::Totals {
            self.habits.style
        } else {
            Style::Scores
        };
        let Roles { score, mut total, extra } = style.roles(&jot.amounts, jot.side, self.habits.sides);
        if let Some(stray) = jot.stray.filter(|stray| {
            total.is_none()
                && score.is_some_and(|score| {
                    stray.value() == account.total + score.value()
                        && stray.figure.span.start > score.figure.span.start
                })
        }) {
            total = Some(stray);
            action = if let Action::Play(play) = action { Action::Play(play.unplaced()) } else { action };
        }
        let claimed = total.take_if(|_| account.has_wrong_claim && score.is_some());
        let is_scoreless = matches!(action, Action::Pass | Action::Exchange(_));
        let implied = total
            .filter(|_| score.is_none() && !is_scoreless)
            .map(|total| Figure { value: total.value() - account.total, ..total.figure });
        let written = score.map(|score| score.figure).or(implied);
        let points = meant.or(written.map(|score| score.value));
        if implied.is_some_and(|implied| implied.value < 0) && action == Action::Unworded {
            action = Action::Deduction(None);
        }
        let entry = Entry {
            text: jot.text,
            rack: jot.words.rack,
            action,
            what: jot.words.what,
            score: points.map(|value| Figure {
                value,
                span: written.map_or(Span::at(jot.text.span().end), |score| score.span),
            }),
            total: total.map(|total| total.figure),
        };

        let fit = &mut self.followed.fit;
        let points = points.unwrap_or(0);
        match (action, implied) {
            (Action::Deduction(_), Some(_)) => {
                *fit += if account.turns > 3 && points > -40 { Fit::of(-2) } else { Fit::SLIP }
            }
            (Action::Play(play), _) => {
                *fit += style::turn(points);
                // A word that keeps coming is somebody's name.
                let is_new = self.played.insert(play.word.as_str());
                *fit += Fit::of(if !is_new {
                    -4
                } else if points == 0 || points >= play.word.as_str().chars().count().max(3) as i64 - 1 {
                    3
                } else {
                    -4
                });
            }
            (Action::Unworded, _) => *fit += style::turn(points),
            _ => *fit += if is_scoreless { Fit::turn(if jot.is_dash { 0 } else { 3 }) } else { Fit::of(2) },
        }
        match total {
            // Scores rise by chance half the time, and totals always.
            Some(_) if implied.is_some() => {
                *fit += Fit::of(if account.turns > 0 && points > 0 { 2 } else { 0 })
            }
            Some(total) => {
                *fit += Fit::equation([account.total, account.sum].contains(&(total.value() - points)))
            }
            None => {}
        }
        account.total = total.map_or(account.total + points, |total| total.value());
        account.sum += points;
        if action.is_turn() {
            (account.turns, account.last_score, self.last_turn) =
                (account.turns + 1, points, Some((jot.side, jot.line)));
        } else if matches!(action, Action::Deduction(_) | Action::GoingOut(_)) {
            account.ending = Some(account.ending.unwrap_or(0) + points);
        }
        self.add_to_claims(jot.side, points);

        let cell = Cell {
            side: jot.side,
            entry: Ok(entry),
            meant: None,
            is_implied: implied.is_some()
                || score.is_some_and(|score| score.is_sum)
                || (meant.is_some() && meant != written.map(|it| it.value)),
        };
        let cell = match [score, total].into_iter().flatten().find_map(|amount| amount.garbled) {
            Some((text, is_clear)) => {
                Cell { entry: Err(Unreadable(text)), meant: is_clear.then_some(entry), ..cell }
            }
            None => cell,
        };
        self.followed.cells.push((jot.line, cell));
        claimed.into_iter().for_each(|total| self.claim_total(jot, jot.side, total));
        for amount in extra {
            self.followed.fit += Fit::UNEXPLAINED;
            self.followed.unused.push(amount.figure.span);
        }
    }

    /// Notes what a side scores after its last total.
    fn add_to_claims(&mut self, scorer: usize, points: i64) {
        let recent = self.followed.claims.iter_mut().rev().take(4 * self.habits.sides);
        let mut own = recent.filter_map(|(_, claim)| {
            if let Claimed::Total { side, later, .. } = &mut claim.claimed
                && *side == scorer
            {
                Some(later)
            } else {
                None
            }
        });
        own.next().into_iter().for_each(|later| *later += points);
    }

    fn add_unreadable(&mut self, jot: &Jot<'a>, text: Fragment<'a>) {
        self.followed.fit += Fit { turns: 1, ..Fit::UNEXPLAINED };
        self.followed.cells.push((
            jot.line,
            Cell { side: jot.side, entry: Err(Unreadable(text)), meant: None, is_implied: false },
        ));
    }

    fn leave(&mut self, amounts: &[Amount<'a>]) {
        self.followed.unused.extend(amounts.iter().map(|amount| amount.figure.span));
    }

    fn finish(mut self) -> Followed<'a> {
        self.imply_ending();
        self.followed.totals = self.accounts.iter().map(|account| account.sum).collect();
        self.followed
    }

    /// Final scores that differ from the sums by what one side gains and the others lose show the tiles left.
    fn imply_ending(&mut self) {
        let claims = &self.followed.claims;
        let last = |wanted: usize| {
            claims.iter().enumerate().rev().find_map(|(index, (_, claim))| match claim.claimed {
                Claimed::Total { side, total, sum: Some(sum), later: 0 } if side == wanted => {
                    Some((index, total - sum))
                }
                _ => None,
            })
        };
        let Some(changes) = (0..self.habits.sides).map(last).collect::<Option<Vec<(usize, i64)>>>() else {
            return;
        };
        let endings = || {
            changes.iter().zip(&self.accounts).map(|((_, change), account)| account.ending.unwrap_or(*change))
        };
        let is_open = |(&(_, change), account): (&(usize, i64), &Account)| {
            change == 0 || (account.ending.is_none() && change.abs() <= MOST_FOR_TILES / 2)
        };
        if endings().sum::<i64>() != 0
            || endings().filter(|&ending| ending > 0).count() != 1
            || !changes.iter().zip(&self.accounts).all(is_open)
        {
            return;
        }
        for (side, &(index, change)) in changes.iter().enumerate().filter(|(_, (_, change))| *change != 0) {
            let (line, claim) = &mut self.followed.claims[index];
            if let Claimed::Total { total, sum, .. } = &mut claim.claimed {
                *sum = Some(*total);
            }
            let text = self.rows[*line].body.slice(claim.span);
            let action = if change > 0 { Action::GoingOut(None) } else { Action::Deduction(None) };
            let entry = Entry {
                text,
                rack: None,
                action,
                what: text.split_at(0).0,
                score: Some(Figure { value: change, span: claim.span }),
                total: None,
            };
            self.followed.cells.push((*line, Cell { side, entry: Ok(entry), meant: None, is_implied: true }));
            self.followed.fit += Fit::of(Fit::HOLDS.worth / 2 - Fit::SLIP.worth);
            self.followed.fit.faults -= 1;
            self.accounts[side].sum += change;
        }
    }
}

/// A jot's figure, if it has just one.
fn lone<'a>(jot: &Jot<'a>) -> Option<Amount<'a>> {
    if let [only] = jot.amounts[..] { Some(only) } else { None }
}
