//! Results in words and tables, as every format shows them.

use std::borrow::Cow;

use super::table::{Table, repeated, row};
use crate::formats::card::{Claim, Leg, Match};
use crate::formats::gcg::{Audit, Move, Player, Turn};
use crate::scrabble::{Grid, Square};
use crate::text::escape;

/// The kind of event, its position if it is a play, and its word or tiles.
pub(super) fn event(audit: &Audit, turn: &Turn) -> (&'static str, Option<String>, Option<String>) {
    match &turn.what {
        Move::Play { laid, word, .. } => {
            ("play", Some(laid.position.to_string()), Some(audit.grid.tiles.spell_all(word)))
        }
        Move::Unplaced { position, word } => ("play", Some(position.to_string()), Some(word.clone())),
        Move::Pass => ("pass", None, None),
        Move::Exchange(tiles) => ("exchange", None, Some(tiles.clone())),
        Move::Withdrawal => ("withdrawal", None, None),
        Move::Challenge => ("challenge", None, None),
        Move::GoingOut(tiles) => ("going-out", None, Some(tiles.clone())),
        Move::Deduction(tiles) => ("deduction", None, Some(tiles.clone())),
        Move::Overtime => ("overtime", None, None),
        Move::Unlocated(word) => ("play", None, Some(word.clone())),
        Move::ChallengedOff(word) => ("challenged-off", None, Some(word.clone())),
    }
}

/// The turns as people read them.
pub(super) fn turns<'a>(audit: &'a Audit) -> Table<'a> {
    let line = move |(index, turn): (usize, &'a Turn)| {
        let (kind, position, tiles) = event(audit, turn);
        let what = [position.unwrap_or_else(|| kind.to_owned())].into_iter().chain(tiles);
        let what = what.collect::<Vec<_>>().join(" ").trim_end().to_owned();
        let wrong = turn.recorded_score.filter(|&score| score != turn.score && turn.what != Move::Withdrawal);
        let note = wrong.map_or(String::new(), |score| format!("recorded as {score}"));
        let player = repeated(&audit.players[turn.player].nickname);
        row![index + 1, player, turn.rack.as_str(), what, turn.score, turn.total, note]
    };
    let columns = &["turn", "player", "rack", "move", "score", "total", ""];
    Table::new(columns, move || audit.turns.iter().enumerate().map(line))
}

/// Only a pad has the last.
pub(super) const TURN_FIELDS: &[&str] = &[
    "turn",
    "player",
    "rack",
    "event",
    "position",
    "tiles",
    "score",
    "total",
    "recorded_score",
    "recorded_total",
    "positions",
];

/// The turns as programs read them, with a column for each fact.
pub(super) fn turn_fields<'a>(audit: &'a Audit) -> Table<'a> {
    let line = move |(index, turn): (usize, &'a Turn)| {
        let (event, position, tiles) = event(audit, turn);
        let player = repeated(&audit.players[turn.player].nickname);
        let rack = Some(turn.rack.as_str()).filter(|rack| !rack.is_empty());
        let Turn { score, total, recorded_score, recorded_total, .. } = *turn;
        row![index + 1, player, rack, event, position, tiles, score, total, recorded_score, recorded_total]
    };
    Table::new(&TURN_FIELDS[..TURN_FIELDS.len() - 1], move || audit.turns.iter().enumerate().map(line))
}

/// Each square's tile, or a dot, row by row.
pub(super) fn faces(grid: &Grid) -> Vec<Vec<String>> {
    let face = |square| grid.get(square).map_or(".".to_owned(), |tile| grid.tiles.face(tile));
    (0..grid.board.rows)
        .map(|row| (0..grid.board.columns).map(|column| face(Square { row, column })).collect())
        .collect()
}

/// The result as recorded and as computed, and a line more if the winner differs.
pub(super) fn verdicts(audit: &Audit) -> Vec<String> {
    let line = |label: &str, total: fn(&Player) -> i64, winner: Option<&Player>| {
        let totals: Vec<String> =
            audit.players.iter().map(|player| format!("{} {}", player.nickname, total(player))).collect();
        let verdict = match (winner, audit.is_finished) {
            (Some(winner), true) => format!("{} wins", winner.nickname),
            (Some(winner), false) => format!("{} leads where the record stops", winner.nickname),
            (None, _) => "a tie".to_owned(),
        };
        escape(&format!("{label}: {}; {verdict}", totals.join(", "))).into_owned()
    };
    let (recorded, computed) = (audit.recorded_winner(), audit.winner());
    let mut lines = vec![
        line("Recorded", |player| player.recorded, recorded),
        line("Computed", |player| player.computed, computed),
    ];
    lines.extend(
        (recorded != computed).then(|| "The winner differs: the true scores change the result.".to_owned()),
    );
    lines
}

/// `Ann v Bob (Swan v Bell, League, The Crown, 12 March)`
pub(super) fn fixture(played: &Match) -> String {
    let teams = played.teams().map(|teams| teams.map(repeated).join(" v "));
    let notes: Vec<&str> =
        [teams.as_deref(), played.event(), played.venue(), played.date()].into_iter().flatten().collect();
    let notes = if notes.is_empty() { String::new() } else { format!(" ({})", notes.join(", ")) };
    escape(&(Vec::from_iter(played.names()).join(" v ") + &notes)).into_owned()
}

/// How a sheet was read, where its layout had to be worked out.
pub(super) fn read_as(read_as: &str, is_worked_out: bool) -> Option<String> {
    is_worked_out.then(|| escape(&format!("Read as: {read_as}")).into_owned())
}

pub(super) fn leg_winner<'a>(played: &'a Match, leg: &Leg) -> Option<Cow<'a, str>> {
    leg.winner.map(|side| repeated(played.line_up()[side].name()))
}

pub(super) fn legs(played: &Match) -> Table<'_> {
    Table::new(&["leg", "winner", "darts", "finish"], move || {
        played
            .legs
            .iter()
            .map(move |leg| row![leg.number, leg_winner(played, leg), leg.darts(), leg.finish()])
    })
}

/// The legs as JSON has them, where only a leg that was decided on the bull has that field.
pub(super) fn leg_fields<'a>(played: &'a Match) -> Table<'a> {
    let fields = move |leg: &Leg| {
        let mut fields = row![leg.number, leg_winner(played, leg), leg.darts(), leg.finish()];
        fields.extend(leg.is_decided_on_bull().then_some(true.into()));
        fields
    };
    Table::new(&["leg", "winner", "darts", "finish", "bull"], move || played.legs.iter().map(fields))
}

/// `columns` are for the claimant and the figure.
pub(super) fn claims<'a>(claims: &'a [Claim], columns: &'static [&str; 2]) -> Table<'a> {
    Table::new(columns, move || {
        claims.iter().map(move |claim| row![repeated(&claim.claimant), i64::from(claim.figure)])
    })
}

/// Each claim of 180s, and each of a high finish, as `Ann 2`.
pub(super) fn claim_lists(played: &Match) -> [Vec<String>; 2] {
    let worded = |claim: &Claim| format!("{} {}", repeated(&claim.claimant), claim.figure);
    [played.claimed_180s(), played.claimed_high_finishes()].map(|claims| claims.iter().map(worded).collect())
}

/// What a table of the legs does not show: legs decided on the bull, and claims that stand.
pub(super) fn match_notes(played: &Match) -> impl Iterator<Item = String> {
    let bulls = played.legs.iter().filter(|leg| leg.is_decided_on_bull());
    let [maximums, finishes] = claim_lists(played);
    [
        ("Decided on the bull", bulls.map(|leg| format!("leg {}", leg.number)).collect()),
        ("180s", maximums),
        ("High finishes", finishes),
    ]
    .into_iter()
    .filter(|(_, items)| !items.is_empty())
    .map(|(label, items)| escape(&format!("{label}: {}", items.join(", "))).into_owned())
}

/// The side that won the match, if it is over and not drawn.
pub(super) fn match_winner(played: &Match) -> Option<&str> {
    played.winning_side().map(|side| played.line_up()[side].name())
}

pub(super) fn match_result(played: &Match) -> String {
    let ([first, second], Some(legs)) = (played.sides(), played.legs_won()) else {
        return "No result: a leg has no certain winner.".to_owned();
    };
    let score = match (played.sets(), &legs[..]) {
        _ if played.is_walkover() => "a walkover".to_owned(),
        (None, [won, lost]) => format!("{first} {won}-{lost} {second}"),
        (Some([won, lost]), [0, 0]) => format!("{first} {won}-{lost} {second} in sets"),
        (Some([won, lost]), [one, other]) => {
            format!("{first} {won}-{lost} {second} in sets, {one}-{other} in legs")
        }
        _ => Vec::from_iter(played.names().zip(&legs).map(|(name, won)| format!("{name} {won}"))).join(", "),
    };
    let verdict = match match_winner(played) {
        Some(winner) => format!("won by {winner}"),
        None if played.is_unfinished => "the match is not over".to_owned(),
        None => "a draw".to_owned(),
    };
    escape(&format!("Result: {score}; {verdict}")).into_owned()
}
