//! Telling teams from players. `Swan 6-3 Bell` and `Ann 2-1 Bob` are written alike.

use std::collections::{HashMap, HashSet};

use super::names::Names;
use super::played::Played;
use crate::formats::card::Side;
use crate::text::team_key;

/// What a result is a result of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sides {
    Players,
    Teams,
    /// Nothing in the season tells.
    Unknown,
}

/// What the sides of each result are.
///
/// A side is a team if a sheet says so, and a player if it has visits or plays in a team night. In a bare
/// result outside any night, each side is whatever the other is. A player may have a team's name.
pub(super) fn classify(results: &[Played], names: &Names) -> Vec<Sides> {
    let mut numbers = HashMap::new();
    let mut number = |name: &str| {
        let next = numbers.len();
        *numbers.entry(team_key(names.team(name))).or_insert(next)
    };
    let sides: Vec<[usize; 2]> = results.iter().map(|played| played.names().map(&mut number)).collect();
    let all = || results.iter().zip(sides.iter().copied());

    let mut teams: HashSet<usize> =
        all().filter(|(played, _)| played.is_between_teams).flat_map(|(_, sides)| sides).collect();
    let mut headings: Vec<_> = results.iter().filter_map(|played| played.heading.as_deref()).collect();
    headings.dedup_by(|one, other| std::ptr::eq(*one, *other));
    teams.extend(headings.iter().flat_map(|heading| &heading.teams).map(|team| number(team)));

    let mut opponents: HashMap<usize, Vec<usize>> = HashMap::new();
    for (_, [one, other]) in all().filter(|(played, _)| is_bare(played)) {
        opponents.entry(one).or_default().push(other);
        opponents.entry(other).or_default().push(one);
    }
    let has_no_team =
        |sides: &[usize; 2], teams: &HashSet<usize>| !sides.iter().any(|side| teams.contains(side));
    let with_visits = all().filter(|(played, sides)| !played.is_result_only && has_no_team(sides, &teams));
    let mut players: HashSet<usize> = with_visits.flat_map(|(_, sides)| sides).collect();
    // Other teams' scores may be listed under a night's matches, so those are judged once the teams are known.
    let in_nights = all().filter(|(played, sides)| played.heading.is_some() && has_no_team(sides, &teams));
    let in_nights: Vec<_> = in_nights.collect();
    let mut regulars: HashMap<usize, usize> = HashMap::new();
    in_nights.iter().flat_map(|(_, sides)| sides).for_each(|&side| *regulars.entry(side).or_default() += 1);
    let barred = regulars.into_iter().filter(|&(_, matches)| matches > 1).map(|(side, _)| side);
    spread(&mut teams, &opponents, &barred.chain(players.iter().copied()).collect());

    let mut longest = 0;
    for (played, sides) in in_nights.into_iter().filter(|(_, sides)| has_no_team(sides, &teams)) {
        players.extend(sides);
        players.extend(played.sides.iter().flat_map(|side| side.players()).map(|name| number(name)));
        longest = longest.max(highest_figure(played));
    }
    // `Rose & Crown` is written like a pair, so a pair is known by its members' playing on their own too.
    let lone: HashSet<usize> = sides.iter().flatten().copied().chain(players.iter().copied()).collect();
    for (played, sides) in all().filter(|(played, sides)| is_bare(played) && has_no_team(sides, &teams)) {
        let mut is_of_players = |side: &Side| side.players().iter().all(|name| lone.contains(&number(name)));
        if played.sides.iter().all(|side| side.players().len() > 1)
            && played.sides.iter().any(&mut is_of_players)
        {
            players.extend(sides);
            players.extend(played.sides.iter().flat_map(|side| side.players()).map(|name| number(name)));
        }
    }
    // In a night, one side with a team's name is more likely a player's, unless no match is that long.
    for (played, sides) in all().filter(|(played, _)| played.is_result_only && played.heading.is_some()) {
        if highest_figure(played) > longest
            && !has_no_team(&sides, &teams)
            && !sides.iter().any(|side| players.contains(side))
        {
            teams.extend(sides);
        }
    }
    spread(&mut teams, &opponents, &players);
    spread(&mut players, &opponents, &teams);

    let kind = |(played, sides): (&Played, [usize; 2])| match sides {
        _ if played.sides.len() > 2 => Sides::Players,
        _ if sides.iter().all(|side| teams.contains(side)) => Sides::Teams,
        _ if is_bare(played) && !sides.iter().any(|side| players.contains(side)) => Sides::Unknown,
        _ => Sides::Players,
    };
    all().map(kind).collect()
}

fn is_bare(played: &Played) -> bool {
    played.is_result_only && played.heading.is_none() && played.sides.len() == 2
}

fn highest_figure(played: &Played) -> i64 {
    played.score.map_or(0, |score| score.figures()[0].max(score.figures()[1]))
}

/// Adds to `kind` every side that has met one of its members, but for those that are `barred`.
fn spread(kind: &mut HashSet<usize>, opponents: &HashMap<usize, Vec<usize>>, barred: &HashSet<usize>) {
    let mut waiting: Vec<usize> = kind.iter().copied().collect();
    while let Some(side) = waiting.pop() {
        let met = opponents.get(&side).into_iter().flatten();
        waiting.extend(met.filter(|other| !barred.contains(other) && kind.insert(**other)));
    }
}
