//! Checking what a card says of itself against its legs.

use std::collections::HashMap;

use super::night::{Member, Night, Tally};
use super::roster::{Roster, Who};
use super::settings::shortened;
use crate::darts::x01::Player;
use crate::darts::{Rules, Visit};
use crate::formats::card::ast::{Field, Key, Score, Statement, Value};
use crate::formats::card::fault::{ClaimFault, Faults, ResultFault};
use crate::formats::card::outcome::{Claim, Claims, Match};
use crate::text::Span;
use crate::toolkit::token::Figure;

/// A claim is checked only as far as the legs can be trusted. Returns those that stand for the night's
/// matches without visits.
pub(super) fn check(
    statements: &[Statement<'_>],
    played: &Match,
    rules: Rules,
    roster: &mut Roster,
    night: &Night,
    faults: &mut Faults,
) -> Claims {
    let (mut tallies, mut is_of_night, mut standing) = (None, false, Claims::default());
    for field in statements.iter().filter_map(Statement::field) {
        is_of_night |= field.key == Key::Total && night.has_teams();
        match &field.value {
            Value::Score(score) if field.key == Key::Result => {
                check_result(score, field.value_span, played, faults)
            }
            Value::Numbers(claimed) if field.key == Key::Result => {
                _ = check_legs(claimed, field.value_span, played, faults)
            }
            Value::Tallies(claims) => {
                let tallies = tallies.get_or_insert_with(|| self::tallies(played)).as_ref();
                let line = ClaimLine { field, tallies, night, is_of_night };
                line.check(claims, roster, &mut Judge { rules, standing: &mut standing, faults });
            }
            _ => {}
        }
    }
    standing
}

fn check_result(score: &Score, at: Span, played: &Match, faults: &mut Faults) {
    match *score {
        Score::Won { figures, .. } if check_legs(&figures, at, played, faults) => {
            check_stars(score, at, faults)
        }
        Score::Won { .. } => {}
        // A remark such as `Bob wins` may be of the last leg alone.
        Score::WonBy(claimed) => {
            let is_sound = played.legs.iter().all(|leg| leg.is_sound);
            let last = played.legs.last().and_then(|leg| leg.winner);
            let other = played
                .winning_side()
                .filter(|&winner| winner != claimed && last != Some(claimed) && is_sound);
            other.inspect(|&winner| faults.add(at, ClaimFault::Winner { claimed, winner }));
        }
        _ => faults.add(at, ResultFault::WalkoverWithLegs),
    }
}

/// Returns whether the legs bear out the `claimed` figures.
fn check_legs(claimed: &[Figure], at: Span, played: &Match, faults: &mut Faults) -> bool {
    let Some(legs) = played.legs_won().filter(|_| played.legs.iter().all(|leg| leg.counts)) else {
        return false;
    };
    let (won, figures) = (
        played.sets.clone().unwrap_or(legs.clone()),
        Vec::from_iter(claimed.iter().map(|figure| figure.value as usize)),
    );
    // The legs of a single set say more than `1-0`.
    let holds = figures == won || (figures == legs && won.iter().sum::<usize>() <= 1);
    if !holds {
        let may_lack_leg =
            played.is_unfinished && figures.iter().zip(&won).all(|(claimed, won)| claimed >= won);
        faults.add(at, ClaimFault::Result { claimed: claimed.to_vec(), won, may_lack_leg });
    }
    holds
}

pub(super) fn check_stars(score: &Score, at: Span, faults: &mut Faults) {
    if let Score::Won { figures, stars } = score
        && (0..2).any(|side| stars[side] && figures[side].value <= figures[1 - side].value)
    {
        faults.add(at, ResultFault::StarOnLoser);
    }
}

/// The tally of each thrower, each side, and with `None`, everyone.
pub(super) type Tallies = HashMap<Option<Who>, Tally>;

/// `None` if a leg has an error.
pub(super) fn tallies(played: &Match) -> Option<Tallies> {
    let mut tallies = Tallies::new();
    let visits = played.legs.iter().flat_map(|leg| &leg.visits);
    for &Visit { side, thrower, points, left, .. } in visits.filter(|it| it.points == 180 || it.left == 0) {
        let visit = Tally {
            maximums: (points == 180).into(),
            high_finish: if left == 0 { points.into() } else { 0 },
        };
        for who in [None, Some((side, None)), Some((side, Some(thrower)))] {
            let tally = tallies.entry(who).or_default();
            *tally = tally.and(visit);
        }
    }
    played.legs.iter().all(|leg| leg.is_sound).then_some(tallies)
}

/// A line of 180s or high finishes.
struct ClaimLine<'c> {
    field: &'c Field,
    tallies: Option<&'c Tallies>,
    /// The night before this match.
    night: &'c Night,
    /// Whether it stands below the night's total, and so may be of all its matches.
    is_of_night: bool,
}

impl ClaimLine<'_> {
    fn check(&self, claims: &[(String, Figure)], roster: &mut Roster, judge: &mut Judge<'_>) {
        let (key, is_one_a_side) = (
            self.field.key,
            claims.len() == roster.sides.len() && claims.iter().all(|(name, _)| name.is_empty()),
        );
        for (side, &(ref name, claimed)) in claims.iter().enumerate() {
            let member = self.night.member(name);
            let own = match (name.as_str(), member) {
                _ if is_one_a_side => self.tally(Some((side, None))),
                ("", _) => self.tally(None),
                (name, Some(member)) if roster.get(name).is_none() => {
                    judge.of_night(key, name, claimed, member);
                    continue;
                }
                (name, _) => roster
                    .find(name, self.field.value_span, judge.faults)
                    .and_then(|who| self.tally(Some(who))),
            };
            match (own, member) {
                (Some(own), Some(mut member)) if self.is_of_night && own.of(key) != claimed.value => {
                    member.tally = member.tally.map(|earlier| earlier.and(own));
                    judge.of_night(key, name, claimed, member);
                }
                (Some(own), _) if is_one_a_side => judge.compare(key, &roster.sides[side].name, claimed, own),
                (Some(own), _) => judge.compare(key, name, claimed, own),
                (None, _) => {}
            }
        }
    }

    fn tally(&self, who: Option<Who>) -> Option<Tally> {
        self.tallies.map(|tallies| tallies.get(&who).copied().unwrap_or_default())
    }
}

/// Says of each claim whether it is borne out, is wrong, or stands for want of visits.
pub(super) struct Judge<'j> {
    pub(super) rules: Rules,
    pub(super) standing: &'j mut Claims,
    pub(super) faults: &'j mut Faults,
}

impl Judge<'_> {
    fn compare(&mut self, key: Key, name: &str, claimed: Figure, tally: Tally) {
        if claimed.value != tally.of(key) {
            let name = name.chars().take(50).collect();
            let fault = ClaimFault::Tally { key, name, claimed: claimed.value, computed: tally.of(key) };
            self.faults.add(claimed.span, fault);
        }
    }

    /// A claim for all of a player's night. What is more than their visits show is for their results.
    pub(super) fn of_night(&mut self, key: Key, name: &str, claimed: Figure, member: Member) {
        let Some(tally) = member.tally else { return };
        match key {
            _ if !member.has_results || claimed.value <= tally.of(key) => {
                self.compare(key, name, claimed, tally)
            }
            Key::Maximums => {
                self.let_stand(key, name, Figure { value: claimed.value - tally.maximums, ..claimed })
            }
            _ => self.let_stand(key, name, claimed),
        }
    }

    pub(super) fn let_stand(&mut self, key: Key, name: &str, Figure { value, span }: Figure) {
        let (rules, claim) = (self.rules, Claim { claimant: shortened(name), figure: value as u32 });
        let can_finish = |left| rules.can_finish(Player { left, opened: true }, 3);
        match key {
            _ if value <= 0 => {}
            Key::Maximums => self.standing.maximums.push(claim),
            _ if u16::try_from(value).is_ok_and(can_finish) => self.standing.high_finishes.push(claim),
            _ => self.faults.add(span, ResultFault::ImpossibleFinish { figure: value, rules }),
        }
    }
}
