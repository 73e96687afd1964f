//! Whose turn it is, and what a turn out of order most likely means.

use super::example;
use super::roster::Roster;
use super::tree::{Event, Line, upcoming};
use crate::diagnostic::{Code, Diagnostic, Fix, quote};

pub(super) static CODES: &[&Code] = &[&OUT_OF_TURN];

pub(super) static OUT_OF_TURN: Code = Code::error("gcg::out-of-turn", "a turn by a player whose turn it is not")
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

    /// Whether the record skips the very turn that `event`, which is in a note, would be.
    pub(super) fn lacks(&self, event: &Event<'_>, later: &[Line<'_>], roster: &Roster<'_>) -> bool {
        let Some(due) = self.next_seat(roster).map(|seat| roster.nickname(seat)) else { return false };
        event.is_turn()
            && event.nickname.as_str() == due
            && turns(later).next().is_some_and(|next| next.nickname.as_str() != due)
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
        if last.is_none() && roster.seats.len() == 2 && opens_under_wrong_nickname(event, later) {
            let (mover, other) = (quote(roster.nickname(seat)), roster.nickname(1 - seat));
            let finding = Diagnostic::new(
                &OUT_OF_TURN,
                event.nickname.span(),
                format!("{mover} has both of the first two turns"),
            );
            found.push(rename(finding, event, other));
            self.last = Some((1 - seat, *event));
            return Verdict::Proceed(1 - seat);
        }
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
        let moves_next_too = moves_next(event, later);
        let (finding, verdict) = if event.line.trim().as_str() == last.line.trim().as_str() && !moves_next_too
        {
            (
                finding
                    .with_help("the line is a copy of the turn before")
                    .with_fix(Fix::likely(event.line.span(), "")),
                Verdict::Skip,
            )
        } else if adds_up(due)
            .map_or(moves_next_too, |is_due| is_due && (moves_next_too || adds_up(seat) == Some(false)))
        {
            self.last = Some((due, *event));
            (rename(finding, event, roster.nickname(due)), Verdict::Proceed(due))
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

/// The turns among the next few lines.
fn turns<'l, 'a>(later: &'l [Line<'a>]) -> impl Iterator<Item = &'l Event<'a>> {
    upcoming(later).filter(|event| event.is_turn())
}

/// Whether the turn after `event` is the same player's.
pub(super) fn moves_next(event: &Event<'_>, later: &[Line<'_>]) -> bool {
    turns(later).next().is_some_and(|next| next.has_same_player(event))
}

/// Whether the same player has the second turn, and the other's total then builds on the first.
fn opens_under_wrong_nickname(first: &Event<'_>, later: &[Line<'_>]) -> bool {
    let mut next = turns(later);
    let (Some(second), Some(third)) = (next.next(), next.next()) else { return false };
    [second, third].map(|event| event.has_same_player(first)) == [true, false]
        && [first, second].map(Event::total_before) == [Some(0); 2]
        && third.total_before() == first.total.map(|total| total.value).filter(|&total| total != 0)
}

pub(super) fn rename(finding: Diagnostic, event: &Event<'_>, nickname: &str) -> Diagnostic {
    finding
        .with_help(format!("the nickname looks wrong: the line fits as that of {}", quote(nickname)))
        .with_fix((!nickname.contains(':')).then(|| Fix::likely(event.nickname.span(), nickname)))
}
