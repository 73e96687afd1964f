//! Grouping a card's rounds into legs.

use crate::darts::Rules;
use crate::formats::card::ast::{Field, Heading, Item, Key, Misfit, Statement, Value, Visit};
use crate::formats::card::fault::{Faults, Ignored, RowFault};

/// A round, and where it is written.
#[derive(Clone, Copy)]
pub(super) struct Round<'c> {
    pub(super) statement: &'c Statement<'c>,
    pub(super) shape: Shape<'c>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Shape<'c> {
    Visits(&'c [Visit]),
    /// Figures that make no sense as a round.
    Misshapen,
    /// A round that is not on the card.
    Missing,
}

impl<'c> Shape<'c> {
    pub(super) fn visits(self) -> impl Iterator<Item = &'c Visit> {
        if let Self::Visits(visits) = self { visits.iter() } else { [].iter() }
    }

    fn finish(self) -> Option<&'c Visit> {
        self.visits().find(|visit| visit.score_left() == Some(0))
    }

    /// The score that each side started the round from, by its own figures, if two or more give one.
    pub(super) fn implied_starts(self) -> Option<Vec<i64>> {
        self.visits()
            .map(Visit::implied_start)
            .collect::<Option<Vec<i64>>>()
            .filter(|starts| starts.len() > 1)
    }
}

/// A leg as it is written.
pub(super) struct WrittenLeg<'c> {
    pub(super) number: i64,
    /// The heading, or else the first round.
    pub(super) top: &'c Statement<'c>,
    pub(super) rounds: Vec<Round<'c>>,
    /// The heading of the set that it starts.
    pub(super) set: Option<&'c Heading<'c>>,
    /// The `bull` line below its rounds.
    pub(super) bull: Option<&'c Field>,
}

impl<'c> WrittenLeg<'c> {
    pub(super) fn heading(&self) -> Option<&'c Heading<'c>> {
        if let Item::Heading(heading) = &self.top.item { Some(heading) } else { None }
    }

    pub(super) fn lacks_heading(&self) -> bool {
        self.top.round().is_some()
    }
}

/// `rules` is empty if the game is in doubt.
pub(super) fn legs<'c>(
    statements: &'c [Statement<'c>],
    rules: &[Rules],
    faults: &mut Faults,
) -> Vec<WrittenLeg<'c>> {
    let starts = rules.iter().map(|rules| rules.start.into()).collect();
    let mut grouping = Grouping { legs: Vec::new(), starts, set: None, faults };
    for statement in statements {
        match &statement.item {
            Item::Heading(heading) => grouping.heading(statement, heading.number.value),
            Item::Set(heading) => grouping.set = Some(heading),
            Item::Field(field) if field.key == Key::Bull && matches!(field.value, Value::Text(_)) => {
                grouping.bull(field)
            }
            Item::BadHeading(_) => grouping.start_leg(statement, grouping.next_number()),
            Item::Round(round) => grouping.round(statement, &round.visits),
            Item::Stranger(_) => grouping.add(Round { statement, shape: Shape::Misshapen }),
            _ => {}
        }
    }
    grouping.legs
}

struct Grouping<'c, 'f> {
    legs: Vec<WrittenLeg<'c>>,
    starts: Vec<i64>,
    /// A set's heading that no leg has followed yet.
    set: Option<&'c Heading<'c>>,
    faults: &'f mut Faults,
}

impl<'c> Grouping<'c, '_> {
    fn is_first_round(&self, shape: Shape<'_>) -> bool {
        shape.implied_starts().as_ref() == Some(&self.starts)
    }

    fn heading(&mut self, statement: &'c Statement<'c>, number: i64) {
        // A leg's first round may have slipped above its heading.
        let above = self
            .legs
            .last()
            .filter(|leg| leg.lacks_heading() && leg.number == number)
            .map(|leg| &leg.rounds[..]);
        match above {
            Some(&[only]) if only.shape.finish().is_none() && self.is_first_round(only.shape) => {
                self.legs.iter_mut().rev().take(1).for_each(|leg| leg.top = statement);
                self.swapped(only.statement, statement);
            }
            _ => self.start_leg(statement, number),
        }
    }

    fn bull(&mut self, field: &'c Field) {
        match self.legs.last_mut().filter(|leg| !leg.rounds.is_empty() && leg.bull.is_none()) {
            Some(leg) => leg.bull = Some(field),
            None => self.faults.add(field.value_span, Ignored::Bull),
        }
    }

    fn round(&mut self, statement: &'c Statement<'c>, visits: &'c [Visit]) {
        if self.set.is_some() {
            self.start_leg(statement, 1);
        }
        let last = self.legs.last().and_then(|leg| leg.rounds.last().copied());
        let round = Round { statement, shape: self.shape(statement, visits, last) };
        let is_on_bull = self.legs.last().is_some_and(|leg| leg.bull.is_some());
        let starts_afresh = |last: Round<'_>| {
            (last.shape.finish().is_some() || is_on_bull)
                && last.statement.text.as_str() != statement.text.as_str()
                && self.is_first_round(round.shape)
        };
        if self.legs.is_empty() || last.is_some_and(starts_afresh) {
            self.start_leg(statement, self.next_number());
        }
        match &mut self.legs[..] {
            // A leg's last round may have slipped under the next heading.
            [.., before, leg]
                if leg.rounds.is_empty()
                    && !leg.lacks_heading()
                    && finishes(round.shape, before, &self.starts) =>
            {
                before.rounds.push(round);
                let heading = leg.top;
                self.swapped(heading, statement);
            }
            _ => self.add(round),
        }
    }

    fn shape(
        &mut self,
        statement: &Statement<'_>,
        visits: &'c [Visit],
        last: Option<Round<'c>>,
    ) -> Shape<'c> {
        let misfit = visits.iter().find_map(|visit| visit.misfit);
        match (misfit, last) {
            // A run of misfits is one mistake about the columns, and a bad cell accounts for a misfit.
            (Some(_), Some(Round { shape: Shape::Misshapen, .. })) => {}
            (Some(_), _) if !visits.iter().all(Visit::is_readable) => {}
            (Some(Misfit::Extra(figure)), _) => self.faults.add(figure, RowFault::ExtraFigure),
            (Some(Misfit::Short), _) => self.faults.add(statement.span(), RowFault::ShortVisit),
            (None, Some(last)) if changes_sides(last.shape, Shape::Visits(visits)) => {
                self.faults
                    .add(statement.span(), RowFault::SidesChanged { row_before: last.statement.span() });
            }
            (None, _) => return Shape::Visits(visits),
        }
        Shape::Misshapen
    }

    fn start_leg(&mut self, top: &'c Statement<'c>, number: i64) {
        self.legs.push(WrittenLeg { number, top, rounds: Vec::new(), set: self.set.take(), bull: None });
    }

    fn add(&mut self, round: Round<'c>) {
        let Some(leg) = self.legs.last_mut() else { return };
        match (leg.rounds.last_mut(), round.shape) {
            (Some(last @ Round { shape: Shape::Misshapen, .. }), Shape::Misshapen) => *last = round,
            _ => leg.rounds.push(round),
        }
    }

    fn swapped(&mut self, first: &Statement<'_>, second: &Statement<'_>) {
        self.faults.add(
            first.span(),
            RowFault::Swapped([first.span(), second.span()], first.line.zip(second.line).map(Into::into)),
        );
    }

    fn next_number(&self) -> i64 {
        self.legs.last().map_or(1, |leg| leg.number + 1)
    }
}

/// Whether `round` holds the finish that `leg` lacks, and could not be a leg by itself.
fn finishes(round: Shape<'_>, leg: &WrittenLeg<'_>, starts: &[i64]) -> bool {
    let (Some(from), Some(last)) = (round.finish().and_then(Visit::implied_start), leg.rounds.last()) else {
        return false;
    };
    last.shape.finish().is_none()
        && last.shape.visits().any(|visit| visit.score_left() == Some(from))
        && !starts.is_empty()
        && !starts.contains(&from)
}

/// Whether each of two visits starts from the score that the other side was left on.
fn changes_sides(last: Shape<'_>, round: Shape<'_>) -> bool {
    let Shape::Visits([first, second]) = last else { return false };
    let lefts = [second.score_left(), first.score_left()];
    lefts[0] != lefts[1]
        && round.implied_starts().is_some_and(|starts| starts.into_iter().map(Some).eq(lefts))
}
