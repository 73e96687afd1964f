//! One match, as all the sheets that have it tell it.

use std::collections::BTreeMap;

use super::played::{Leg, Played};
use super::score::{Flip, Score};
use super::submission::SeasonResult;

/// Where a match lies in a team night.
#[derive(Clone, Copy)]
pub(super) struct InNight {
    pub(super) number: usize,
    /// The numbers of the teams that the match's two sides play for.
    pub(super) teams: [usize; 2],
}

/// Its sides are in the order of the first sheet to have it.
pub(super) struct Fixture<'s> {
    pub(super) first: &'s Played,
    line_up: [u64; 2],
    /// The numbers of each side's players.
    pub(super) players: [Vec<usize>; 2],
    pub(super) night: Option<InNight>,
    /// The number of the result that tells most of it, and how that one's sides lie against its own.
    pub(super) fullest: (usize, Flip),
    /// The score on a sheet that has no visits.
    reported: Option<Score>,
    /// How many sheets have given one without an error.
    pub(super) reports: usize,
    card: Option<Box<Card>>,
}

/// What the sheets with its visits say.
#[derive(Default)]
struct Card {
    sheets: usize,
    score: Option<Score>,
    /// Whether a sheet has had each leg without an error.
    legs: BTreeMap<i64, bool>,
    sound_legs_won: [i64; 2],
    /// Who threw each 180 that has not been set against a claim.
    maximums: Vec<usize>,
}

impl<'s> Fixture<'s> {
    pub(super) fn new(entry: &SeasonResult<'s>, players: [Vec<usize>; 2]) -> Self {
        let (first, line_up, fullest) = (entry.played, entry.line_up(), (entry.number, Flip(false)));
        Self { first, line_up, players, night: None, fullest, reported: None, reports: 0, card: None }
    }

    /// How the sides of a sheet that has this match lie against its own. Where their names cannot tell,
    /// as in `Dave 2-1 Dave` or a team game, their teams do.
    pub(super) fn flip(&self, entry: &SeasonResult<'_>, night: Option<InNight>) -> Flip {
        match self.night.zip(night).filter(|_| self.line_up[0] == self.line_up[1]) {
            Some((own, other)) => Flip(own.teams != other.teams),
            None => Flip(entry.line_up() != self.line_up),
        }
    }

    /// How many sheets have given its visits.
    pub(super) fn cards(&self) -> usize {
        self.card.as_ref().map_or(0, |card| card.sheets)
    }

    pub(super) fn has_visits(&self) -> bool {
        self.card.is_some()
    }

    /// Visits are believed before a bare result, unless they are only its first legs.
    pub(super) fn score(&self) -> Option<Score> {
        let thrown = self.card.as_ref().and_then(|card| card.score);
        first_finished(
            thrown.filter(|it| !self.reported.is_some_and(|whole| it.is_start_of(whole))),
            self.reported,
        )
    }

    /// Whether a sheet's score, which lies as `flip` says, cannot be of this match as it is known.
    pub(super) fn is_contradicted_by(&self, played: &Played, flip: Flip) -> bool {
        let Some((score, known)) = played.score.map(|it| it.flipped(flip)).zip(self.score()) else {
            return false;
        };
        let is_part = |part: Score, is_bare: bool, whole: Score, is_whole_bare: bool| match is_bare {
            true => part.is_winner_of(whole),
            false => is_whole_bare && part.is_start_of(whole),
        };
        let is_known_bare = self.reported == Some(known);
        score.contradicts(known)
            && !is_part(score, played.is_result_only, known, is_known_bare)
            && !is_part(known, is_known_bare, score, played.is_result_only)
    }

    /// The legs that count for each side's players: those with no error, and any that a result vouches for.
    pub(super) fn legs_won(&self) -> [i64; 2] {
        let vouched = self.reported.filter(|&it| !self.score().is_some_and(|score| score.contradicts(it)));
        let sound = self.card.as_ref().map_or([0; 2], |card| card.sound_legs_won);
        [0, 1].map(|side| sound[side].max(vouched.map_or(0, |score| score.legs[side])))
    }

    pub(super) fn faulty_legs(&self) -> usize {
        self.card.iter().flat_map(|card| card.legs.values()).filter(|&&is_sound| !is_sound).count()
    }

    /// Takes in what a sheet says, and returns the sound legs that no earlier sheet had. `sides` has the
    /// numbers of its players, as that sheet orders them.
    pub(super) fn add(&mut self, entry: &SeasonResult<'s>, flip: Flip, sides: &[Vec<usize>]) -> Vec<&'s Leg> {
        let (played, had_score) = (entry.played, self.score().is_some());
        let score = played.score.map(|score| score.flipped(flip));
        let mut legs = Vec::new();
        if played.legs.is_empty() {
            let known = self.reported.filter(|known| !score.is_some_and(|whole| known.is_winner_of(whole)));
            self.reported = first_finished(known, score);
            self.reports += usize::from(score.is_some());
        } else {
            let card = self.card.get_or_insert_default();
            card.sheets += 1;
            card.score = first_finished(card.score, score);
            legs = card.add_legs(played);
            for winner in legs.iter().filter_map(|leg| leg.winner) {
                card.sound_legs_won[flip.side(winner)] += 1;
            }
            let maximums = legs.iter().flat_map(|leg| &leg.visits).filter(|visit| visit.points == 180);
            card.maximums.extend(maximums.filter_map(|visit| sides[visit.side()].get(visit.thrower())));
        }
        if !legs.is_empty() || (!had_score && self.score().is_some()) {
            self.fullest = (entry.number, flip);
        }
        legs
    }

    /// Who threw each 180 that a bare result may have claimed too. Each is given once.
    pub(super) fn take_claimable_maximums(&mut self) -> Vec<usize> {
        let card = self.card.as_mut().filter(|_| self.reports > 0);
        card.map(|card| std::mem::take(&mut card.maximums)).unwrap_or_default()
    }
}

impl Card {
    /// Returns the sound legs that are new.
    fn add_legs<'m>(&mut self, played: &'m Played) -> Vec<&'m Leg> {
        let news: Vec<&Leg> =
            played.legs.iter().filter(|leg| self.legs.get(&leg.number) != Some(&true)).collect();
        let soundness = news.iter().map(|leg| (leg.number, leg.is_sound));
        if self.legs.is_empty() {
            // This is linear, and adding them one by one is not.
            self.legs = soundness.collect();
        } else {
            self.legs.extend(soundness);
        }
        news.into_iter().filter(|leg| leg.is_sound).collect()
    }
}

fn first_finished(one: Option<Score>, other: Option<Score>) -> Option<Score> {
    one.filter(|score| score.is_finished).or(other).or(one)
}
