//! Adding an entry to a side's account, and weighing how well it fits.

use super::Ledger;
use crate::formats::pad::ast::{Action, Cell, Claim, Claimed, Entry};
use crate::formats::pad::read::segments::{Amount, Segment};
use crate::formats::pad::read::style::{self, Roles, Style};
use crate::formats::pad::read::vocabulary::Term;
use crate::paper::Fit;
use crate::scrabble::grid::RACK;
use crate::text::{Fragment, Span};
use crate::toolkit::Unreadable;
use crate::toolkit::token::Figure;

impl<'a> Ledger<'_, 'a> {
    /// Adds a turn whose running total is wrong, since it is below the last. The next total makes up for it.
    pub(super) fn add_fallen_total(&mut self, segment: &Segment<'a>, total: Amount<'a>) {
        let before = self.accounts[segment.side].total;
        let claim = Claim { span: total.figure.span, claimed: Claimed::Fall { from: before } };
        self.followed.claims.push((segment.line, claim));
        self.followed.fit += Fit::SLIP;
        self.add_entry(&Segment { amounts: Vec::new(), ..segment.clone() }, Action::Unworded, Some(0));
    }

    pub(super) fn add_scoreless(&mut self, segment: &Segment<'a>) {
        let (words, total) = (&segment.words, self.accounts[segment.side].total);
        let is_exchange = words.says(Term::Exchange) || words.says(Term::ExchangeOf);
        let is_count = |first: &&Amount<'a>| {
            is_exchange
                && words.tiles.is_none()
                && (1..=RACK as i64).contains(&first.value())
                && (first.value() != total || words.says(Term::Tiles) || segment.amounts.len() > 1)
        };
        let count =
            segment.amounts.first().filter(is_count).map(|count| segment.text.slice(count.figure.span));
        let mut amounts = segment.amounts[usize::from(count.is_some())..].to_vec();
        if let [only] = &mut amounts[..] {
            only.is_total = only.value() != 0;
        }
        let action = if is_exchange { Action::Exchange(words.tiles.or(count)) } else { Action::Pass };
        let mut segment = Segment { amounts, ..segment.clone() };
        segment.words.what = if segment.is_dash {
            segment
                .text
                .slice(Span::new(
                    segment.text.span().start,
                    segment
                        .amounts
                        .first()
                        .map_or(segment.text.span(), |it| Span::at(it.figure.span.start))
                        .end,
                ))
                .trim()
        } else {
            count.map_or(words.what, |count| segment.text.slice(words.what.span().to(count.span())))
        };
        self.add_entry(&segment, action, None);
    }

    /// Adds an entry. A score that is `meant` takes the place of the one that is written.
    pub(super) fn add_entry(&mut self, segment: &Segment<'a>, mut action: Action<'a>, meant: Option<i64>) {
        let account = &mut self.accounts[segment.side];
        let style = if action.is_turn() || self.conventions.style != Style::Totals {
            self.conventions.style
        } else {
            Style::Scores
        };
        let Roles { score, mut total, extra } =
            style.roles(&segment.amounts, segment.side, self.conventions.sides);
        if let Some(stray) = segment.stray.filter(|stray| {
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
        // The figures of cross-words lie beyond the main word's own text.
        let end = segment
            .amounts
            .iter()
            .chain(&segment.stray)
            .map(|amount| amount.figure.span.end)
            .fold(segment.text.span().end, usize::max);
        let entry = Entry {
            text: self.rows[segment.line].body.slice(Span::new(segment.text.span().start, end)),
            rack: segment.words.rack,
            action,
            what: segment.words.what,
            score: points.map(|value| Figure {
                value,
                span: written.map_or(Span::at(segment.text.span().end), |score| score.span),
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
            _ => {
                *fit += if is_scoreless { Fit::turn(if segment.is_dash { 0 } else { 3 }) } else { Fit::of(2) }
            }
        }
        match total {
            // Scores rise by chance half the time, and totals always.
            Some(_) if implied.is_some() => {
                *fit += Fit::of(if account.turns > 0 && points > 0 { 2 } else { 0 })
            }
            Some(total) => {
                *fit += Fit::equation(
                    [account.total, account.sum]
                        .iter()
                        .chain(account.earlier.iter().flatten())
                        .any(|&before| before + points == total.value()),
                )
            }
            None => {}
        }
        account.earlier = [Some(account.total).filter(|_| account.turns > 0), account.earlier[0]];
        account.total = total.map_or(account.total + points, |total| total.value());
        account.sum += points;
        if action.is_turn() {
            if account.ending.is_some() {
                *fit += Fit::UNEXPLAINED;
            }
            (account.turns, account.last_score, self.last_turn) =
                (account.turns + 1, points, Some((segment.side, segment.line)));
        } else if matches!(action, Action::Deduction(_) | Action::GoingOut(_)) {
            account.ending = Some(account.ending.unwrap_or(0) + points);
        }
        self.add_to_claims(segment.side, points);

        let cell = Cell {
            side: segment.side,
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
        self.followed.cells.push((segment.line, cell));
        claimed.into_iter().for_each(|total| self.claim_total(segment, segment.side, total));
        for amount in extra {
            self.followed.fit += Fit::UNEXPLAINED;
            self.followed.unused.push(amount.figure.span);
        }
    }

    /// Notes what a side scores after its last total.
    fn add_to_claims(&mut self, scorer: usize, points: i64) {
        let recent = self.followed.claims.iter_mut().rev().take(4 * self.conventions.sides);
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

    pub(super) fn add_unreadable(&mut self, segment: &Segment<'a>, text: Fragment<'a>) {
        self.followed.fit += Fit { turns: 1, ..Fit::UNEXPLAINED };
        self.followed.cells.push((
            segment.line,
            Cell { side: segment.side, entry: Err(Unreadable(text)), meant: None, is_implied: false },
        ));
    }
}
