//! Two sheets of one night or game that name its players differently, as when one has `Al` and the other
//! `Al Reed`. It must still count once, so the copy takes the original's names. That holds for the one
//! night or game: only the names file joins two spellings for the season.

use std::collections::HashMap;
use std::sync::Arc;

use super::calendar::When;
use super::names::Spellings;
use super::occurrence::{Finding, Occurrence};
use super::repeats::COPIES_DIFFER;
use super::score::{Flip, Score};
use super::scrabble::Game;
use super::spelling::are_alike;
use super::submission::{SeasonResult, Submission, TELLING_MATCHES};
use crate::diagnostic::{list, quote};
use crate::formats::card::Rows;
use crate::text::fold;

/// Comparing two sheets is quadratic, so it is not tried for more matches, or players a side, than a night has.
const MOST_MATCHES: usize = 50;
const MOST_PLAYERS: usize = 8;
/// A Scrabble game is compared with at most this many others that have its final scores.
const MOST_COMPARED: usize = 8;
/// How many of the names that differ a warning gives.
const MOST_SHOWN: usize = 3;

/// A match, with its sides in the order of the original sheet's teams.
struct Row<'s> {
    sides: [Vec<&'s str>; 2],
    line_up: [u64; 2],
    score: Option<Score>,
}

impl<'s> Row<'s> {
    fn of(entry: &SeasonResult<'s>, flip: Flip) -> Self {
        let (score, flip) = (entry.score().map(|score| score.flipped(flip)), flip.then(entry.flip));
        Self {
            sides: flip.of([0, 1].map(|side| entry.players[side].clone())),
            line_up: flip.of(entry.line_up()),
            score,
        }
    }

    fn has_same_shape(&self, other: &Self) -> bool {
        (0..2).all(|side| {
            self.sides[side].len() == other.sides[side].len() && self.sides[side].len() <= MOST_PLAYERS
        })
    }

    fn alike_sides(&self, other: &Self) -> usize {
        let is_alike = |&side: &usize| {
            self.sides[side].iter().all(|name| other.sides[side].iter().any(|other| are_alike(name, other)))
        };
        (0..2).filter(is_alike).count()
    }
}

/// Gives the matches of `copy` the names that `original` has for them, and warns if that changes any.
pub(super) fn rename<'s>(copy: &mut Submission<'s>, original: &Submission<'s>) -> Option<Finding> {
    if copy.matches.len().max(original.matches.len()) > MOST_MATCHES {
        return None;
    }
    let flip = Flip(copy.teams != original.teams);
    let rows: Vec<Row<'s>> = copy.matches.iter().map(|entry| Row::of(entry, flip)).collect();
    let originals: Vec<Row<'s>> = original.matches.iter().map(|entry| Row::of(entry, Flip(false))).collect();

    let are_whole = [&*copy, original].iter().all(|sheet| sheet.rows == Rows::Whole);
    let (mut changes, mut first) = (Vec::new(), None);
    for (entry, partner) in copy.matches.iter_mut().zip(partners(&rows, &originals, are_whole)) {
        let Some(partner) = partner else { continue };
        for (side, names) in
            flip.then(entry.flip).of(originals[partner].sides.clone()).into_iter().enumerate()
        {
            let names = in_order_of(&entry.players[side], names);
            for (old, new) in
                entry.players[side].iter().zip(&names).filter(|(old, new)| fold(old) != fold(new))
            {
                first.get_or_insert(&entry.played.here);
                changes.extend(Some([*old, *new]).filter(|change| !changes.contains(change)));
            }
            entry.players[side] = names;
        }
    }
    Some(warning(&changes, first?, "night", original.here))
}

/// The original of each row that is misnamed, found by weaker and weaker likenesses. If the sheets
/// `are_whole` nights, neither can be more of the other's.
fn partners(rows: &[Row<'_>], originals: &[Row<'_>], are_whole: bool) -> Vec<Option<usize>> {
    let sorted_scores = |rows: &[Row<'_>]| {
        let mut scores: Vec<_> = rows.iter().map(|row| row.score).collect();
        scores.sort_unstable();
        scores
    };
    let (mut partners, mut is_taken) = (vec![None; rows.len()], vec![false; originals.len()]);
    let mut pair_off = |is_pair: &dyn Fn(&Row<'_>, &Row<'_>) -> bool| {
        for (row, partner) in rows.iter().zip(&mut partners).filter(|(_, partner)| partner.is_none()) {
            *partner = (0..originals.len()).find(|&at| !is_taken[at] && is_pair(row, &originals[at]));
            partner.iter().for_each(|&at| is_taken[at] = true);
        }
        partners.iter().flatten().count()
    };
    let is_exact = |row: &Row<'_>, other: &Row<'_>| {
        row.line_up == other.line_up || row.line_up == Flip(true).of(other.line_up)
    };
    pair_off(&is_exact);
    pair_off(&|row, other| {
        row.has_same_shape(other) && row.score == other.score && row.alike_sides(other) == 2
    });
    let shared = pair_off(&|row, other| row.has_same_shape(other) && row.alike_sides(other) == 2);
    // A nickname looks nothing like the name, so the sheets must be copies on other evidence.
    let has_same_scores = rows.len() >= TELLING_MATCHES && sorted_scores(rows) == sorted_scores(originals);
    if has_same_scores
        || (rows.len() == originals.len()
            && (2 * shared >= rows.len() || are_whole && rows.len() >= TELLING_MATCHES))
    {
        pair_off(&|row, other| {
            row.has_same_shape(other) && row.score == other.score && row.alike_sides(other) == 1
        });
        pair_off(&|row, other| row.has_same_shape(other) && row.score == other.score);
    }
    if are_whole && rows.len() == originals.len() && rows.len() >= TELLING_MATCHES {
        pair_off(&|row, other| row.has_same_shape(other));
    }
    partners
        .into_iter()
        .zip(rows)
        .map(|(partner, row)| partner.filter(|&at| !is_exact(row, &originals[at])))
        .collect()
}

/// The `names`, each in the place of the `written` one that it is like.
fn in_order_of<'s>(written: &[&str], mut names: Vec<&'s str>) -> Vec<&'s str> {
    for (place, name) in written.iter().enumerate() {
        let is_free = |&at: &usize| at >= place || !are_alike(written[at], names[at]);
        let free = || (place..names.len()).chain(0..place).filter(is_free);
        let same = free().find(|&at| fold(name) == fold(names[at]));
        if let Some(at) = same.or_else(|| free().find(|&at| are_alike(name, names[at]))) {
            names.swap(place, at);
        }
    }
    names
}

/// Gives each Scrabble game the `names` of an earlier sheet's game that has its scores and like names, and
/// no other date. Warns of each that this changes.
pub(super) fn rename_games(
    games: &[Game],
    days: &[Option<Arc<When>>],
    names: &mut [Vec<&str>],
) -> Vec<Finding> {
    let seats_by_score = |game: &Game| {
        let mut seats: Vec<(i64, usize)> = game.seats.iter().map(|seat| seat.total(true)).zip(0..).collect();
        seats.sort_unstable();
        seats.into_iter().unzip::<_, _, Vec<i64>, Vec<usize>>()
    };
    let (mut by_scores, mut warnings) = (HashMap::<Vec<i64>, Vec<usize>>::new(), Vec::new());
    for (number, game) in games.iter().enumerate().filter(|(_, game)| game.seats.len() <= MOST_PLAYERS) {
        let (scores, seats) = seats_by_score(game);
        let earlier = by_scores.entry(scores).or_default();
        let original = earlier.iter().rev().take(MOST_COMPARED).find_map(|&other| {
            let dates = days[number].as_deref().zip(days[other].as_deref());
            if games[other].here.sheet() == game.here.sheet()
                || dates.is_some_and(|(one, other)| one.day != other.day)
            {
                return None;
            }
            let pairs = seats.iter().zip(seats_by_score(&games[other]).1);
            let pairs: Vec<[&str; 2]> =
                pairs.map(|(&own, theirs)| [names[number][own], names[other][theirs]]).collect();
            pairs.iter().all(|[old, new]| are_alike(old, new)).then_some((other, pairs))
        });
        earlier.push(number);
        let Some((other, mut changes)) = original else { continue };
        seats.iter().zip(&changes).for_each(|(&seat, [_, new])| names[number][seat] = new);
        changes.retain(|[old, new]| fold(old) != fold(new));
        warnings
            .extend((!changes.is_empty()).then(|| warning(&changes, &game.here, "game", &games[other].here)));
    }
    warnings
}

fn warning(changes: &[[&str; 2]], here: &Occurrence, kind: &str, original: &Occurrence) -> Finding {
    let shown =
        changes.iter().take(MOST_SHOWN).map(|[old, new]| format!("{} for {}", quote(old), quote(new)));
    let more =
        changes.len().checked_sub(MOST_SHOWN).filter(|&more| more > 0).map(|more| format!("{more} more"));
    let message = format!(
        "this copy of the {kind} in {original} has {}; it counts once, under that sheet's names",
        list(shown.chain(more), "and")
    );
    let lines = changes.iter().map(|&[old, new]| Spellings::of([new, old])).collect();
    here.warn(&COPIES_DIFFER, message, "if they are the same players, add to a file for `--names`:")
        .with_spellings(lines)
}
