//! Following a match, leg by leg.

use super::causes;
use super::legs::WrittenLeg;
use super::replay::{Played, Setup};
use super::roster::Roster;
use super::settings::Length;
use crate::darts::Rules;
use crate::formats::card::ast::Item;
use crate::formats::card::fault::{Faults, LegFault};
use crate::formats::card::outcome::Leg;
use crate::text::Span;
use crate::toolkit::search::Search;

pub(super) struct Scorer<'s> {
    rules: [Rules; 2],
    length: Option<Length>,
    roster: &'s mut Roster,
    faults: &'s mut Faults,
    search: &'s mut Search,
    pub(super) legs: Vec<Leg>,
    /// The legs that each side has won, while that is known.
    won: Option<[usize; 2]>,
    /// The finish that decided the match.
    pub(super) decider: Option<Span>,
    /// Whether the last leg to show its opener broke with the first side opening odd legs.
    is_order_reversed: bool,
}

impl<'s> Scorer<'s> {
    pub(super) fn new(
        rules: [Rules; 2],
        length: Option<Length>,
        roster: &'s mut Roster,
        faults: &'s mut Faults,
        search: &'s mut Search,
    ) -> Self {
        let (legs, won) = (Vec::new(), Some([0; 2]));
        Self { rules, length, roster, faults, search, legs, won, decider: None, is_order_reversed: false }
    }

    /// `next` is the leg that follows on the card.
    pub(super) fn add(&mut self, written: &WrittenLeg<'_>, next: Option<&WrittenLeg<'_>>) {
        if written.rounds.is_empty() && self.is_no_leg(written, next) {
            return;
        }
        let is_in_sequence = self.check_heading(written);
        let mut leg = self.play(written, is_in_sequence);
        if let Some(decider) = self.decider {
            if self.legs.last().is_some_and(|last| last.counts) {
                let length = self.length.and_then(|length| length.span);
                self.faults.add(
                    written.top.words().span(),
                    LegFault::AfterMatch { number: leg.number, length, decider },
                );
            }
            (leg.counts, leg.is_sound) = (false, false);
        } else {
            self.count(&leg);
        }
        self.legs.push(leg);
    }

    /// Whether a heading with no rows under it starts no leg. A printed card has headings for legs
    /// that may not be needed.
    fn is_no_leg(&mut self, written: &WrittenLeg<'_>, next: Option<&WrittenLeg<'_>>) -> bool {
        if self.decider.is_some() || written.heading().is_none() {
            return true;
        }
        let copy = next.filter(|next| next.top.words().as_str() == written.top.words().as_str());
        if let Some(copy) = copy {
            self.faults.add(copy.top.words().span(), LegFault::HeadingDoubled { extent: copy.top.extent() });
        }
        copy.is_some()
    }

    /// Returns whether the leg has the number that is due.
    fn check_heading(&mut self, written: &WrittenLeg<'_>) -> bool {
        let (number, due) = (written.number, self.legs.last().map_or(1, |leg| leg.number + 1));
        let is_in_sequence = [due, self.legs.len() as i64 + 1].contains(&number);
        if let Some(heading) = written.heading().filter(|_| !is_in_sequence) {
            self.faults.add(heading.number.span, LegFault::OutOfSequence { number, due });
        }
        is_in_sequence
    }

    fn play(&mut self, written: &WrittenLeg<'_>, is_in_sequence: bool) -> Leg {
        let name = written.heading().and_then(|heading| heading.opener);
        let named = name.and_then(|name| self.roster.find(name.as_str(), name.span(), self.faults));
        let usual = usize::from(written.number % 2 == 0);
        let setup = Setup {
            number: written.number,
            top: written.top.words().span(),
            rules: self.rules,
            throwers: [0, 1].map(|side| self.roster.sides[side].throwers.len()),
            opener: named.map_or(usual, |(side, _)| side),
            lead: named.and_then(|(_, thrower)| thrower).unwrap_or(0),
        };
        let is_heading_bad =
            matches!(written.top.item(), Item::BadHeading(_)) || name.is_some() != named.is_some();
        let is_heading_lost = written.lacks_heading() && !self.legs.is_empty();
        let is_opener_open =
            is_heading_bad || written.lacks_heading() || !is_in_sequence || self.is_order_reversed;
        let (opener, played) = self.play_from(written, setup, named.is_none() && is_opener_open);
        if named.is_some() || (written.lacks_heading() && !is_heading_lost) {
            self.is_order_reversed = opener != usual;
        }
        if is_heading_lost {
            let line = (!written.is_under_prose && opener == usual).then_some(written.top.extent().start);
            self.faults.add(setup.top, LegFault::NoHeading { number: written.number, line });
        }

        let is_sound = played.winner.is_some() && played.faults.errors() == 0 && !is_heading_bad;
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
            is_decided_on_bull: false,
        }
    }

    /// The opener and the leg. Where either side may have opened, the rows decide.
    fn play_from(&mut self, written: &WrittenLeg<'_>, setup: Setup, may_be_either: bool) -> (usize, Played) {
        let played = causes::play(written, setup, self.search);
        // A wrong opener accounts for a fault or two, never for a leg full of them.
        if may_be_either && (1..=8).contains(&played.faults.errors()) {
            let other = causes::play(written, setup.opened_by_other(), self.search);
            if other.faults.errors() < played.faults.errors() {
                return (1 - setup.opener, other);
            }
        }
        (setup.opener, played)
    }

    fn count(&mut self, leg: &Leg) {
        let won_by = |won: [usize; 2], winner| [0, 1].map(|side| won[side] + usize::from(side == winner));
        self.won = self.won.zip(leg.winner).map(|(won, winner)| won_by(won, winner));
        let is_decided = self.won.zip(self.length).is_some_and(|(won, length)| length.is_decided(won));
        self.decider = leg.visits.last().filter(|_| is_decided).map(|visit| visit.span);
    }
}
