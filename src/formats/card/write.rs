//! Writing matches as a card, in canonical form.

use super::outcome::{Claim, Leg, Match};
use super::print;
use crate::darts::Visit;
use crate::text::one_line;

/// Matches as a file of cards, with their true figures. It passes strict mode, and has the same results.
/// Fixtures become comments. Titles and remarks are left out.
///
/// ```
/// use scoresheet::{card, darts::Rules};
///
/// let (matches, _) = card::evaluate(&card::parse("Ann beat Bob 2-1, Cy 0 Di 2\n").0, Rules::LEAGUE);
/// assert_eq!(card::write(&matches), "Ann 2-1 Bob\nCy 0-2 Di\n");
/// ```
pub fn write(matches: &[Match]) -> String {
    let mut lines: Vec<String> = Vec::new();
    for (index, played) in matches.iter().enumerate() {
        let before = index.checked_sub(1).map(|before| &matches[before]);
        let is_new_night = before.is_none_or(|before| before.night() != played.night());
        if before.is_some_and(|before| is_new_night || !before.is_result_only() || !played.is_result_only()) {
            lines.push(String::new());
        }
        lines.extend(
            played
                .teams()
                .filter(|_| is_new_night)
                .map(|teams| format!("teams: {}", print::listed(&teams.map(one_line)))),
        );
        let notes: [fn(&Match) -> Option<&str>; 3] = [Match::date, Match::event, Match::venue];
        for (key, note) in ["date", "event", "venue"].into_iter().zip(notes) {
            let is_news = is_new_night
                || !played.is_result_only()
                || before.is_none_or(|before| note(before) != note(played));
            lines.extend(note(played).filter(|_| is_news).map(|text| format!("{key}: {}", one_line(text))));
        }
        lines.extend(if played.is_result_only() { result(played) } else { card(played) });
        lines.extend(
            [("180s", played.claimed_180s()), ("high finish", played.claimed_high_finishes())]
                .into_iter()
                .filter_map(claims),
        );
        let unplayed =
            played.fixtures.iter().filter(|sides| played.sides() != sides.each_ref().map(String::as_str));
        lines.extend(unplayed.map(|[home, away]| one_line(&format!("# not played: {home} v {away}"))));
    }
    lines.iter().map(|line| format!("{line}\n")).collect()
}

fn players(played: &Match) -> String {
    format!("players: {}", print::listed(&Vec::from_iter(played.names().map(one_line))))
}

fn result(played: &Match) -> Vec<String> {
    let (names, [first, second]) =
        (played.sides().map(one_line), played.sets().or(played.result()).unwrap_or_default());
    let score = match played.winning_side().filter(|_| played.is_walkover()) {
        Some(side) => return vec![players(played), format!("result: w/o {}", names[side])],
        None => format!("{first}-{second}"),
    };
    let row = format!("{} {score} {}", names[0], names[1]);
    // A name may be any text, but only a `players` line shows where such a one ends.
    let reread = super::evaluate(&super::parse(&row).0, crate::darts::Rules::LEAGUE).0;
    match (&reread[..], played.sets()) {
        ([same], None) if same.sides() == names.each_ref().map(String::as_str) => vec![row],
        (_, sets) => [players(played)]
            .into_iter()
            .chain(sets.and(played.lengths[0]).map(|length| length.to_string()))
            .chain([format!("result: {score}")])
            .collect(),
    }
}

fn card(played: &Match) -> Vec<String> {
    let Some(first) = played.legs.first() else { return Vec::new() };
    let mut starts = Vec::from_iter(first.start.iter().map(u16::to_string));
    if starts.iter().all(|start| *start == starts[0]) {
        starts.truncate(1);
    }
    let mut lines = vec![
        players(played),
        format!("start: {}", starts.join(", ")),
        format!("in: {}", played.rules.opening),
        format!("out: {}", played.rules.finish),
    ];
    lines.extend(played.lengths.into_iter().flatten().map(|length| length.to_string()));
    for (index, leg) in played.legs.iter().enumerate() {
        lines.push(String::new());
        let starts_set = played.sets.is_some() && (index == 0 || played.legs[index - 1].set != leg.set);
        lines.extend(starts_set.then(|| format!("set {}", leg.set + 1)));
        let opener = leg.visits.first().map_or(&played.sides[leg.opener].name, |visit| {
            &played.sides[visit.side].throwers[visit.thrower]
        });
        lines.push(format!("leg {}: {} first", index + 1, one_line(opener)));
        lines.extend(rows(leg));
        lines.extend(
            leg.winner
                .filter(|_| leg.is_decided_on_bull)
                .map(|side| format!("bull: {}", one_line(&played.sides[side].name))),
        );
    }
    lines
}

fn rows(leg: &Leg) -> impl Iterator<Item = String> {
    let mut lefts = leg.start.clone();
    let mut written = move |visit: &Visit| {
        let before = std::mem::replace(&mut lefts[visit.side], visit.left);
        let scored = if visit.is_bust { "bust".to_owned() } else { visit.points.to_string() };
        let darts_used = (visit.darts < 3).then_some(visit.darts.into());
        (
            visit.side,
            print::visit(
                &scored,
                darts_used,
                &visit.left.to_string(),
                before.checked_sub(visit.points) != Some(visit.left),
            ),
        )
    };
    leg.visits.chunks(leg.start.len()).map(move |round| print::row(round.iter().map(&mut written)))
}

fn claims((key, claims): (&str, &[Claim])) -> Option<String> {
    let each =
        Vec::from_iter(claims.iter().map(|claim| format!("{} {}", one_line(&claim.claimant), claim.figure)));
    (!each.is_empty()).then(|| format!("{key}: {}", each.join(", ")))
}
