//! Following a match, leg by leg.

use super::causes;
use super::legs::WrittenLeg;
use super::openers::Openers;
use super::replay::{Played, Setup, replay};
use super::roster::Roster;
use crate::darts::Rules;
use crate::darts::progress::Progress;
use crate::formats::card::ast::{Item, Value};
use crate::formats::card::fault::{Faults, Ignored, LegFault, OtherOpener};
use crate::formats::card::outcome::Leg;
use crate::text::Span;
use crate::toolkit::search::Search;

/// A wrong opener accounts for a fault or two, never for a leg full of them.
const MOST_FAULTS_OF_OPENER: usize = 8;

pub(super) struct Scorer<'s> {
    rules: &'s [Rules],
    progress: Progress,
    /// Where the match's length is given.
    length: Option<Span>,
    /// The visit that decided the match, or a set that no heading has followed yet.
    decider: Option<Span>,
    roster: &'s mut Roster,
    faults: &'s mut Faults,
    search: &'s mut Search,
    legs: Vec<Leg>,
    /// How many sets have begun, and how many legs came before the last of them.
    sets: usize,
    earlier_legs: usize,
    /// `None` if the sides need not open by turns.
    openers: Option<Openers>,
}

impl<'s> Scorer<'s> {
    pub(super) fn new(
        rules: &'s [Rules],
        progress: Progress,
        length: Option<Span>,
        roster: &'s mut Roster,
        faults: &'s mut Faults,
        search: &'s mut Search,
    ) -> Self {
        Self {
            rules,
            progress,
            length,
            decider: None,
            roster,
            faults,
            search,
            legs: Vec::new(),
            sets: 0,
            earlier_legs: 0,
            openers: None,
        }
    }

    pub(super) fn score(mut self, written: &[WrittenLeg<'_>], is_opener_free: bool) -> (Vec<Leg>, Progress) {
        self.openers = (!is_opener_free).then(Openers::default);
        let has_set_headings = written.iter().any(|leg| leg.set.is_some());
        for (index, leg) in written.iter().enumerate() {
            if !leg.rounds.is_empty() || !self.is_no_leg(leg, written.get(index + 1)) {
                self.add(leg, has_set_headings);
            }
        }
        self.go_on_with(Openers::default());
        (self.legs, self.progress)
    }

    fn add(&mut self, written: &WrittenLeg<'_>, has_set_headings: bool) {
        let follows_set = written.set.is_some() || (!has_set_headings && self.decider.is_some());
        if !self.legs.is_empty() && follows_set && self.progress.is_in_sets() && !self.progress.is_over() {
            self.start_set(written);
        }
        let is_in_sequence = self.check_heading(written);
        let mut leg = self.play(written, is_in_sequence);
        if let Some(decider) = self.decider {
            if self.legs.last().is_some_and(|last| last.counts) {
                let (length, is_over) = (self.length, self.progress.is_over());
                let fault = LegFault::AfterMatch { number: leg.number, length, decider, is_of_set: !is_over };
                self.faults.add(written.top.span(), fault);
            }
            (leg.counts, leg.is_sound) = (false, false);
        } else {
            self.progress.count(leg.winner);
            self.decider =
                self.progress.is_decided().then(|| leg.visits.last().map_or(leg.span, |visit| visit.span));
        }
        self.legs.push(leg);
    }

    fn start_set(&mut self, first: &WrittenLeg<'_>) {
        if let Some((length, won)) = self.progress.shortfall_of_legs() {
            let fault = LegFault::MatchUnfinished { length, won };
            self.faults.add(first.set.map_or(first.top.span(), |set| set.number.span), fault);
        }
        self.progress.start_set();
        self.decider = None;
        (self.sets, self.earlier_legs) = (self.sets + 1, self.legs.len());
        self.go_on_with(Openers::default());
    }

    fn go_on_with(&mut self, next: Openers) {
        if let Some(openers) = &mut self.openers {
            std::mem::replace(openers, next).close(self.faults);
        }
    }

    /// Whether a heading with no rows under it starts no leg. A printed card has headings for legs
    /// that may not be needed.
    fn is_no_leg(&mut self, written: &WrittenLeg<'_>, next: Option<&WrittenLeg<'_>>) -> bool {
        if written.bull.is_some() {
            return false;
        } else if self.decider.is_some() || written.heading().is_none() {
            return true;
        }
        let copy = next.filter(|next| next.top.text.as_str() == written.top.text.as_str());
        if let Some(copy) = copy {
            self.faults.add(copy.top.span(), LegFault::HeadingDoubled { line: copy.top.line });
        }
        copy.is_some()
    }

    /// Returns whether the leg has the number that is due, in its set or in the match.
    fn check_heading(&mut self, written: &WrittenLeg<'_>) -> bool {
        let (number, due) =
            (written.number, self.legs[self.earlier_legs..].last().map_or(1, |leg| leg.number + 1));
        let is_in_sequence =
            [due, self.legs.len() as i64 + 1].contains(&number) || (number == 1 && written.set.is_some());
        if let Some(heading) = written.heading().filter(|_| !is_in_sequence) {
            self.faults.add(heading.number.span, LegFault::OutOfSequence { number, due });
        }
        is_in_sequence
    }

    /// The first side opens odd legs, and odd sets.
    fn usual_opener(&self, written: &WrittenLeg<'_>) -> usize {
        match self.sets {
            0 => (written.number - 1).rem_euclid(self.rules.len() as i64) as usize,
            sets => (sets + self.legs.len() - self.earlier_legs) % self.rules.len(),
        }
    }

    fn play(&mut self, written: &WrittenLeg<'_>, is_in_sequence: bool) -> Leg {
        let name = written.heading().into_iter().chain(written.set).find_map(|heading| heading.opener);
        let named = name.and_then(|name| self.roster.find(name.as_str(), name.span(), self.faults));
        let usual = self.usual_opener(written);
        let is_reversed = self.openers.as_ref().is_some_and(|openers| openers.is_reversed);
        let throwers = Vec::from_iter(self.roster.sides.iter().map(|side| side.throwers.len()));
        let shown = written.heading().and_then(|heading| heading.first_side);
        let setup = Setup {
            number: written.number,
            top: written.top.span(),
            rules: self.rules,
            throwers: &throwers,
            // The rows of a leg with no finish need not show who opened it.
            opener: named.map_or(
                shown.unwrap_or(usual ^ usize::from(is_reversed && written.bull.is_some())),
                |(side, _)| side,
            ),
            lead: named.and_then(|(_, thrower)| thrower).unwrap_or(0),
            may_lack_finish: written.bull.is_some(),
        };
        let is_heading_bad =
            matches!(written.top.item, Item::BadHeading(_)) || name.is_some() != named.is_some();
        let is_in_doubt = is_heading_bad || written.lacks_heading() || !is_in_sequence;
        let (opener, mut played) = match named {
            Some(_) => (setup.opener, causes::play(written, setup, self.search)),
            None => {
                self.play_from_either(written, setup, is_in_doubt || is_reversed || self.openers.is_none())
            }
        };
        let is_decided_on_bull = self.decide_on_bull(written, &mut played);
        let is_sound = played.winner.is_some() && played.faults.errors() == 0 && !is_heading_bad;

        let is_heading_lost = written.lacks_heading() && written.set.is_none() && !self.legs.is_empty();
        if is_heading_lost {
            let line = written.top.line.filter(|_| opener == usual).map(|line| line.start);
            self.faults.add(setup.top, LegFault::NoHeading { number: written.number, line });
        } else if name.is_some() || written.lacks_heading() || written.top.is_implied {
            self.go_on_with(Openers::named(opener != usual));
        } else if let (Some(openers), Some(heading)) = (&mut self.openers, written.heading())
            && is_sound
            && !is_in_doubt
            && !is_decided_on_bull
            && self.decider.is_none()
        {
            openers.show(setup.top, OtherOpener { side: opener, number: heading.number }, opener != usual);
        }
        self.faults.append(played.faults);
        Leg {
            number: written.number,
            span: written.rounds.last().map_or(setup.top, |last| setup.top.to(last.statement.span())),
            start: self.rules.iter().map(|rules| rules.start).collect(),
            set: self.sets,
            opener,
            visits: played.visits,
            winner: played.winner,
            is_sound,
            counts: true,
            is_decided_on_bull,
        }
    }

    /// The opener and the leg. Another side opened it if it adds up only so, or if there is reason
    /// to doubt the order and it adds up better so.
    fn play_from_either(
        &mut self,
        written: &WrittenLeg<'_>,
        setup: Setup<'_>,
        is_in_doubt: bool,
    ) -> (usize, Played) {
        let played = replay(&written.rounds, setup);
        if played.faults.errors() == 0 || played.faults.errors() > MOST_FAULTS_OF_OPENER {
            return (setup.opener, causes::explain(written, setup, played, self.search));
        }
        let mut others =
            Vec::from_iter(setup.opened_by_others().map(|other| (other, replay(&written.rounds, other))));
        if let Some(sound) = others.iter().position(|(_, played)| played.faults.errors() == 0) {
            let (other, played) = others.swap_remove(sound);
            return (other.opener, played);
        }
        let rivals = [(setup, played)].into_iter().chain(others.into_iter().filter(|_| is_in_doubt));
        let explained = rivals
            .map(|(setup, played)| (setup.opener, causes::explain(written, setup, played, self.search)));
        explained.min_by_key(|(_, played)| played.faults.errors()).unwrap_or_default()
    }

    /// Gives a leg with no finish to whoever its `bull` line names. Returns whether it has such a statement.
    fn decide_on_bull(&mut self, written: &WrittenLeg<'_>, played: &mut Played) -> bool {
        let Some((Value::Text(name), at)) = written.bull.map(|field| (&field.value, field.value_span)) else {
            return false;
        };
        if played.winner.is_some() {
            self.faults.add(at, Ignored::Bull);
            return false;
        }
        played.winner = self.roster.find(name, at, self.faults).map(|(side, _)| side);
        true
    }
}
