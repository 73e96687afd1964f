//! Results in words and tables, as every format shows them.

use super::table::{Table, repeated, row};
use crate::formats::card::Match;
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

/// The turns as programs read them, with a column for each fact.
pub(super) fn turn_fields<'a>(audit: &'a Audit) -> Table<'a> {
    const COLUMNS: &[&str] = &[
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
    ];
    let line = move |(index, turn): (usize, &'a Turn)| {
        let (event, position, tiles) = event(audit, turn);
        let player = repeated(&audit.players[turn.player].nickname);
        let rack = Some(turn.rack.as_str()).filter(|rack| !rack.is_empty());
        let Turn { score, total, recorded_score, recorded_total, .. } = *turn;
        row![index + 1, player, rack, event, position, tiles, score, total, recorded_score, recorded_total]
    };
    Table::new(COLUMNS, move || audit.turns.iter().enumerate().map(line))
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

/// `Ann v Bob (League, The Crown, 12 March)`
pub(super) fn fixture(played: &Match) -> String {
    let notes: Vec<&str> =
        [&played.event, &played.venue, &played.date].into_iter().flatten().map(String::as_str).collect();
    let notes = if notes.is_empty() { String::new() } else { format!(" ({})", notes.join(", ")) };
    escape(&(played.sides().join(" v ") + &notes)).into_owned()
}

pub(super) fn legs(played: &Match) -> Table<'_> {
    let name = |side: usize| repeated(played.sides()[side]);
    Table::new(&["leg", "winner", "darts", "finish"], move || {
        played.legs.iter().map(move |leg| row![leg.number, leg.winner.map(name), leg.darts(), leg.finish()])
    })
}

/// The side that won the match, if it is over and not drawn.
pub(super) fn match_winner(played: &Match) -> Option<&str> {
    let [first, second] =
        played.result().filter(|[first, second]| first != second && !played.is_unfinished)?;
    Some(played.sides()[usize::from(second > first)])
}

pub(super) fn match_result(played: &Match) -> String {
    let ([first, second], Some([won, lost])) = (played.sides(), played.result()) else {
        return "No result: a leg has no certain winner.".to_owned();
    };
    let verdict = match match_winner(played) {
        Some(winner) => format!("won by {winner}"),
        None if played.is_unfinished => "the match is not over".to_owned(),
        None => "a draw".to_owned(),
    };
    escape(&format!("Result: {first} {won}-{lost} {second}; {verdict}")).into_owned()
}
