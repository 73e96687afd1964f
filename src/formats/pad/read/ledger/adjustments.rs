//! What takes no turn: bonuses, penalties, and the tiles left at the end.

use super::{Account, Ledger};

use crate::formats::pad::ast::{Action, Cell, Claimed, Entry};
use crate::formats::pad::read::segments::{Amount, Segment};
use crate::formats::pad::read::style::Style;
use crate::formats::pad::read::vocabulary::Term;
use crate::paper::Fit;
use crate::scrabble::grid::RACK;
use crate::text::Span;
use crate::toolkit::token::Figure;

/// Tiles left on a rack, even counted twice, come to no more than this.
const MOST_FOR_TILES: i64 = 100;

impl<'a> Ledger<'_, 'a> {
    /// Adds what takes no turn: a bonus, a penalty, or the tiles left.
    pub(super) fn add_adjustment(&mut self, index: usize, first: Amount<'a>) {
        let segment = &self.segments[index];
        let (words, account, size) = (&segment.words, self.accounts[segment.side], first.value().abs());
        let is_over = self.is_over(index);
        let follows_turn = index > 0
            && self.segments[index - 1].line == segment.line
            && self.segments[index - 1].side == segment.side;
        let lead = account.total
            - self
                .accounts
                .iter()
                .enumerate()
                .filter(|&(side, _)| side != segment.side)
                .map(|(_, other)| other.total)
                .max()
                .unwrap_or(0);
        // A large figure at the end is the lead only beside a total, or where leads were written before.
        let may_be_lead = || {
            self.conventions.has_totals
                || self.conventions.style == Style::Totals
                || self.segments[index - 1].amounts.last().is_some_and(|last| last.value() == account.total)
                || self.conventions.first_signed.is_some_and(|signed| signed < index)
        };
        if follows_turn
            && words.count == 0
            && segment.amounts.len() == 1
            && size == lead.abs()
            && !(is_over && account.turns > 3 && (size < 30 || !may_be_lead()))
            && self.conventions.sides == 2
        {
            return self.followed.fit += Fit::HOLDS;
        }
        // `-3 0 83` is an exchange of three.
        if first.sign == Some('-')
            && size <= RACK as i64
            && words.count == usize::from(words.rack.is_some())
            && segment.amounts.get(1).is_some_and(|zero| zero.value() == 0)
        {
            let count = segment.text.slice(Span::new(first.figure.span.end - 1, first.figure.span.end));
            let mut segment = Segment { amounts: segment.amounts[1..].to_vec(), ..segment.clone() };
            segment.words.what = segment.text.slice(first.figure.span);
            return self.add_entry(&segment, Action::Exchange(Some(count)), None);
        }
        let next = self.segments[index + 1..]
            .iter()
            .take(4 * self.conventions.sides)
            .filter(|next| next.side == segment.side)
            .filter_map(|next| next.amounts.first())
            .find(|next| next.value() > size);
        let shown = segment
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
                    || self.last_turn.is_some_and(|(side, _)| side != segment.side)
            }
        };
        let is_bare = !words.tells_of_ending();
        let is_bonus = [5, 10].contains(&size)
            && self.accounts.iter().all(|other| other.ending.is_none_or(|ending| ending > 0))
            && !self.segments[index..].iter().take(2 * self.conventions.sides).any(|segment| {
                segment.amounts.first().is_some_and(|it| it.sign == Some('-')) && segment.words.count == 0
            })
            && !segment.is_prose;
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
                    && !self.conventions.has_words
                    && words.count == 0
                    && ![5, 10].contains(&size) =>
            {
                Action::Unworded
            }
            _ if is_bare && (words.says(Term::Challenge) || !is_over) => Action::Challenge,
            false if is_bare && is_bonus && self.conventions.has_words => Action::Challenge,
            true => Action::Deduction(words.tiles),
            // A sentence seldom says whether the tiles count once or twice.
            false => Action::GoingOut(words.tiles.filter(|_| !segment.is_prose || words.count == 1)),
        };
        let value = if is_loss { -size } else { size };
        // A sentence may say again what is written, or what the last total has in it.
        let is_ending = matches!(action, Action::Deduction(_) | Action::GoingOut(_));
        let is_told_twice = is_ending
            && (segment.is_prose || follows_turn)
            && account.ending.is_some_and(|ending| segment.is_prose || ending.abs() == size);
        let is_counted =
            segment.is_prose && next.is_some_and(|next| next.value() == account.total) && size > 0;
        if is_told_twice
            || is_counted
            || (segment.is_prose && self.conventions.skips_sentences)
            || (size == 0 && first.sign.is_none() && words.tiles.is_none())
        {
            return;
        } else if size > MOST_FOR_TILES && is_ending && !self.conventions.is_declared {
            return self.leave(&segment.amounts);
        }
        self.add_entry(segment, action, (value != first.value()).then_some(value));
    }

    /// Final scores that differ from the sums by what one side gains and the others lose show the tiles left.
    pub(super) fn imply_ending(&mut self) {
        let claims = &self.followed.claims;
        let last = |wanted: usize| {
            claims.iter().enumerate().rev().find_map(|(index, (_, claim))| match claim.claimed {
                Claimed::Total { side, total, sum: Some(sum), later: 0 } if side == wanted => {
                    Some((index, total - sum))
                }
                _ => None,
            })
        };
        let Some(changes) = (0..self.conventions.sides).map(last).collect::<Option<Vec<(usize, i64)>>>()
        else {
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
            self.followed.fit.slips = self.followed.fit.slips.saturating_sub(1);
            self.accounts[side].sum += change;
        }
    }
}
