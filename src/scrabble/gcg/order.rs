//! Whose turn it is, and what a turn out of order most likely means.

use super::example;
use super::roster::Roster;
use super::tree::{Event, Line, events};
use crate::diagnostic::{Code, Diagnostic, Fix, quote};
use crate::text::Span;

pub(super) static CODES: &[&Code] = &[&OUT_OF_TURN];

static OUT_OF_TURN: Code = Code::error("gcg::out-of-turn", "a turn by a player whose turn it is not")
    .explained(
        "Either player may start, and then they take turns. Two turns running by one player mean a line \
         that is missing, doubled or under the wrong nickname. A turn lost to a challenge is written as a pass.",
    )
    .examples(
        example!(">ann: EHILO 8D HELIO +24 24", ">ann: S 8D .....S +9 33"),
        example!(">ann: EHILO 8D HELIO +24 24", ">bob: - +0 0", ">ann: S 8D .....S +9 33"),
    );

/// How to go on from a turn.
pub(super) enum Verdict {
    /// Replay it as this seat's.
    Proceed(usize),
    /// It is a copy of the turn before.
    Skip,
    /// Turns are missing or muddled, so the board and the totals are in doubt.
    Muddled,
}

#[derive(Default)]
pub(super) struct Order<'a> {
    last: Option<(usize, Event<'a>)>,
    /// Two lines in the wrong order break the order twice, but are one slip.
    turns_of_grace: usize,
}

impl<'a> Order<'a> {
    /// Who had the last turn.
    pub(super) fn last_seat(&self) -> Option<usize> {
        self.last.map(|(seat, _)| seat)
    }

    pub(super) fn next_seat(&self, roster: &Roster<'_>) -> Option<usize> {
        self.last_seat().map(|seat| (seat + 1) % roster.seats.len())
    }

    /// Forgets whose turn it is.
    pub(super) fn lose_track(&mut self) {
        self.last = None;
    }

    /// `adds_up` says whether the event's total would follow from a seat's, if it has one.
    pub(super) fn turn(
        &mut self,
        (seat, event): (usize, &Event<'a>),
        later: &[Line<'_>],
        roster: &Roster<'_>,
        adds_up: impl Fn(usize) -> Option<bool>,
        found: &mut Vec<Diagnostic>,
    ) -> Verdict {
        let (due, last) = (self.next_seat(roster), self.last.replace((seat, *event)));
        let has_grace = self.turns_of_grace > 0;
        self.turns_of_grace = self.turns_of_grace.saturating_sub(1);
        let Some((due, (_, last))) = due.zip(last).filter(|&(due, _)| due != seat) else {
            return Verdict::Proceed(seat);
        };
        if has_grace {
            return Verdict::Muddled;
        }

        let (mover, expected) = (quote(roster.nickname(seat)), quote(roster.nickname(due)));
        let finding = Diagnostic::new(
            &OUT_OF_TURN,
            event.nickname.span(),
            format!("{mover} moves, but it is the turn of {expected}"),
        )
        .with_related(last.nickname.span(), "the turn before");
        let moves_next_too = events(later)
            .take(8)
            .find(|next| next.is_turn())
            .is_some_and(|next| next.nickname.as_str() == event.nickname.as_str());
        let (finding, verdict) = if event.line.trim().as_str() == last.line.trim().as_str() && !moves_next_too
        {
            let copy = Span::new(event.line.span().start, event.line.span().end);
            (
                finding.with_help("the line is a copy of the turn before").with_fix(Fix::likely(copy, "")),
                Verdict::Skip,
            )
        } else if adds_up(due)
            .map_or(moves_next_too, |is_due| is_due && (moves_next_too || adds_up(seat) == Some(false)))
        {
            self.last = Some((due, *event));
            let fix = (!roster.nickname(due).contains(':'))
                .then(|| Fix::likely(event.nickname.span(), roster.nickname(due)));
            (
                finding
                    .with_help(format!("the nickname looks wrong: the line fits as a turn of {expected}"))
                    .with_fix(fix),
                Verdict::Proceed(due),
            )
        } else {
            self.turns_of_grace = 2;
            (
                finding.with_help(format!(
                    "a line for {expected} may be missing; a lost turn is written as a pass, `-`"
                )),
                Verdict::Muddled,
            )
        };
        found.push(finding);
        verdict
    }
}
