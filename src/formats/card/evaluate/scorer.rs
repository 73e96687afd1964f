//! Following a match, leg by leg.

use super::causes;
use super::legs::WrittenLeg;
use super::openers::Openers;
use super::progress::Progress;
use super::replay::{Played, Setup, replay};
use super::roster::Roster;
use crate::darts::Rules;
use crate::formats::card::ast::{Item, Value};
use crate::formats::card::fault::{Faults, Ignored, Kind, LegFault, OtherOpener, TurnFault};
use crate::formats::card::outcome::Leg;
use crate::toolkit::search::Search;

/// A wrong opener accounts for a fault or two, never for a leg full of them.
const MOST_FAULTS_OF_OPENER: usize = 8;

pub(super) struct Scorer<'s> {
    rules: [Rules; 2],
    progress: Progress,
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
        rules: [Rules; 2],
        progress: Progress,
        roster: &'s mut Roster,
        faults: &'s mut Faults,
        search: &'s mut Search,
    ) -> Self {
        Self {
            rules,
            progress,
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
        for (index, leg) in written.iter().enumerate() {
            if !leg.rounds.is_empty() || !self.is_no_leg(leg, written.get(index + 1)) {
                self.add(leg);
            }
        }
        self.go_on_with(Openers::default());
        (self.legs, self.progress)
    }

    fn add(&mut self, written: &WrittenLeg<'_>) {
        if !self.legs.is_empty() && self.progress.starts_set(written) {
            self.start_set(written);
        }
        let is_in_sequence = self.check_heading(written);
        let mut leg = self.play(written, is_in_sequence);
        if let Some(decider) = self.progress.decider {
            if self.legs.last().is_some_and(|last| last.counts) {
                let (length, is_over) =
                    (self.progress.length.and_then(|it| it.span), self.progress.is_over());
                let fault = LegFault::AfterMatch { number: leg.number, length, decider, is_of_set: !is_over };
                self.faults.add(written.top.words().span(), fault);
            }
            (leg.counts, leg.is_sound) = (false, false);
        } else {
            self.progress.count(&leg);
        }
        self.legs.push(leg);
    }

    fn start_set(&mut self, first: &WrittenLeg<'_>) {
        if let Some((_, fault)) = self.progress.shortfall_of_legs() {
            self.faults.add(first.set.map_or(first.top.words().span(), |set| set.number.span), fault);
        }
        self.progress.start_set();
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
        } else if self.progress.decider.is_some() || written.heading().is_none() {
            return true;
        }
        let copy = next.filter(|next| next.top.words().as_str() == written.top.words().as_str());
        if let Some(copy) = copy {
            self.faults.add(copy.top.words().span(), LegFault::HeadingDoubled { extent: copy.top.extent() });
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
            0 => usize::from(written.number % 2 == 0),
            sets => (sets + self.legs.len() - self.earlier_legs) % 2,
        }
    }

    fn play(&mut self, written: &WrittenLeg<'_>, is_in_sequence: bool) -> Leg {
        let name = written.heading().into_iter().chain(written.set).find_map(|heading| heading.opener);
        let named = name.and_then(|name| self.roster.find(name.as_str(), name.span(), self.faults));
        let usual = self.usual_opener(written);
        let is_reversed = self.openers.as_ref().is_some_and(|openers| openers.is_reversed);
        let setup = Setup {
            number: written.number,
            top: written.top.words().span(),
            rules: self.rules,
            throwers: [0, 1].map(|side| self.roster.sides[side].throwers.len()),
            // The rows of a leg with no finish need not show who opened it.
            opener: named
                .map_or(usual ^ usize::from(is_reversed && written.bull.is_some()), |(side, _)| side),
            lead: named.and_then(|(_, thrower)| thrower).unwrap_or(0),
            may_lack_finish: written.bull.is_some(),
        };
        let is_heading_bad =
            matches!(written.top.item(), Item::BadHeading(_)) || name.is_some() != named.is_some();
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
            let line = (!written.is_under_prose && opener == usual).then_some(written.top.extent().start);
            self.faults.add(setup.top, LegFault::NoHeading { number: written.number, line });
        } else if name.is_some() || written.lacks_heading() {
            self.go_on_with(Openers::named(opener != usual));
        } else if let (Some(openers), Some(heading)) = (&mut self.openers, written.heading())
            && is_sound
            && !is_in_doubt
            && !is_decided_on_bull
            && self.progress.decider.is_none()
        {
            openers.show(setup.top, OtherOpener { side: opener, number: heading.number }, opener != usual);
        }
        self.faults.append(played.faults);
        Leg {
            number: written.number,
            span: written.rounds.last().map_or(setup.top, |last| setup.top.to(last.line.words().span())),
            start: self.rules.map(|rules| rules.start),
            opener,
            visits: played.visits,
            winner: played.winner,
            is_sound,
            counts: true,
            is_decided_on_bull,
        }
    }

    /// The opener and the leg. The other side opened it if it adds up only so, or if there is reason
    /// to doubt the order and it adds up better so.
    fn play_from_either(
        &mut self,
        written: &WrittenLeg<'_>,
        setup: Setup,
        is_in_doubt: bool,
    ) -> (usize, Played) {
        let (played, other) = (replay(&written.rounds, setup), setup.opened_by_other());
        if !(1..=MOST_FAULTS_OF_OPENER).contains(&played.faults.errors()) {
            return (setup.opener, causes::explain(written, setup, played, self.search));
        }
        let by_other = replay(&written.rounds, other);
        if by_other.faults.errors() == 0 && (is_in_doubt || !ends_in_dashes(&played)) {
            return (other.opener, by_other);
        }
        let played = (setup.opener, causes::explain(written, setup, played, self.search));
        if !is_in_doubt {
            return played;
        }
        let by_other = (other.opener, causes::explain(written, other, by_other, self.search));
        std::cmp::min_by_key(played, by_other, |(_, played)| played.faults.errors())
    }

    /// Gives a leg with no finish to whoever its `bull` line names. Returns whether it has such a line.
    fn decide_on_bull(&mut self, written: &WrittenLeg<'_>, played: &mut Played) -> bool {
        let Some((Value::Text(name), at)) = written.bull.map(|entry| (&entry.value, entry.value_span)) else {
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

/// Dashes that fill up the last row are no sign of who threw first.
fn ends_in_dashes(played: &Played) -> bool {
    let last = played.faults.kept.last().map(|fault| &fault.kind);
    matches!(last, Some(Kind::Turn(TurnFault::AfterFinish { filler, .. })) if !filler.is_empty())
}
