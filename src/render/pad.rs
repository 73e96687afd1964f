//! A recounted pad in words and tables. Nothing is shown as known that is not.

use serde::Serialize;
use serde_json::{Value, json};

use super::table::{Cell, Table, repeated, row};
use super::words;
use crate::diagnostic::list;
use crate::formats::pad::{Placement, Recount, Shown};
use crate::scrabble::{Move, Player, Turn};
use crate::text::escape;

/// A turn, as far as it is known.
struct Known<'a> {
    number: usize,
    turn: &'a Turn,
    event: &'static str,
    placement: Option<&'a Placement>,
    tiles: Option<String>,
    score: Option<i64>,
    total: Option<i64>,
}

fn known(recount: &Recount) -> impl Iterator<Item = Known<'_>> {
    let audit = recount.audit();
    let mut has_total = vec![true; audit.players.len()];
    audit.turns.iter().enumerate().map(move |(index, turn)| {
        let ((event, _, tiles), placement) = (words::event(audit, turn), recount.placement(index));
        let score =
            Some(turn.score).filter(|_| placement.is_none_or(|placement| placement.scores().len() == 1));
        has_total[turn.player] &= score.is_some();
        let tiles = recount.word(index).or(tiles).filter(|tiles| !tiles.is_empty());
        Known {
            number: index + 1,
            turn,
            event,
            placement,
            tiles,
            score,
            total: has_total[turn.player].then_some(turn.total),
        }
    })
}

/// The turns as people read them.
pub(super) fn turns(recount: &Recount) -> Table<'_> {
    let line = move |known: Known<'_>| {
        let lead = match (known.placement.map(Placement::position), &known.turn.what) {
            (Some(Some(position)), _) => position.to_string(),
            (Some(None), _) => "?".to_owned(),
            (None, Move::Unlocated(_)) => String::new(),
            (None, _) => known.event.to_owned(),
        };
        let what = format!("{lead} {}", known.tiles.as_deref().unwrap_or_default()).trim().to_owned();
        let player = repeated(&recount.audit().players[known.turn.player].nickname);
        row![
            known.number,
            player,
            known.turn.rack.clone(),
            what,
            known.score,
            known.total,
            note(recount, &known)
        ]
    };
    Table::new(&["turn", "player", "rack", "move", "score", "total", ""], move || known(recount).map(line))
}

fn note(recount: &Recount, known: &Known<'_>) -> String {
    let Known { turn, placement, score, .. } = *known;
    let index = known.number - 1;
    let (blanks, supposed) = (recount.possible_blanks(index), recount.supposed_blanks(index));
    let notes = [
        turn.recorded_score
            .filter(|&recorded| Some(recorded) != score && turn.what != Move::Withdrawal)
            .map(|recorded| format!("recorded as {recorded}")),
        placement
            .filter(|_| score.is_none())
            .map(|placement| format!("scores {}", list(placement.scores(), "or"))),
        placement
            .filter(|placement| placement.position().is_none())
            .map(|placement| format!("at {}", list(placement.positions(), "or"))),
        (!blanks.is_empty()).then(|| format!("{} may be a blank", list(&blanks, "or"))),
        (!supposed.is_empty()).then(|| format!("supposing an unmarked blank for {}", list(&supposed, "and"))),
        recount.score_without_blanks(index).map(|score| format!("with no blank it scores {score}")),
    ];
    notes.into_iter().flatten().collect::<Vec<_>>().join("; ")
}

/// The turns as programs read them: a GCG record's columns, and every possible position.
pub(super) fn turn_fields(recount: &Recount) -> Table<'_> {
    let line = move |Known { number, turn, event, placement, tiles, score, total }: Known<'_>| {
        let player = repeated(&recount.audit().players[turn.player].nickname);
        let rack = Some(turn.rack.clone()).filter(|rack| !rack.is_empty());
        let position = placement.and_then(Placement::position).map(|position| position.to_string());
        let positions = placement.map_or(&[][..], Placement::positions).iter().map(ToString::to_string);
        let positions = (event == "play").then(|| Cell::List(positions.collect()));
        row![
            number,
            player,
            rack,
            event,
            position,
            tiles,
            score,
            total,
            turn.recorded_score,
            turn.recorded_total,
            positions
        ]
    };
    Table::new(super::words::TURN_FIELDS, move || known(recount).map(line))
}

/// Whether any play was put on the board.
pub(super) fn has_board(recount: &Recount) -> bool {
    known(recount).any(|known| known.placement.is_some())
}

/// What there is to say about how much of the board is known. The marks are what show an
/// unsettled tile and a supposed blank.
pub(super) fn caveats(recount: &Recount, [mark, blank_mark]: [&str; 2]) -> Vec<String> {
    let is_unsettled =
        known(recount).any(|known| known.placement.is_some_and(|placement| placement.position().is_none()));
    let last_placed = known(recount).filter(|known| known.placement.is_some()).last();
    let extent = match last_placed {
        _ if recount.has_whole_board() => None,
        Some(last) => Some(format!(
            "The board is known only as far as turn {}. After that only the adding is checked.",
            last.number
        )),
        None => Some("The board is not known, so only the adding is checked.".to_owned()),
    };
    let unsettled = is_unsettled.then(|| {
        format!("{mark} marks a play with several possible places. Adding its position settles it.")
    });
    let supposes_blank =
        (0..recount.audit().turns.len()).any(|turn| !recount.supposed_blanks(turn).is_empty());
    let supposed = supposes_blank.then(|| {
        format!("{blank_mark} marks a tile that is only supposed, from the score, to be a blank. If it was none, the play is miscounted.")
    });
    unsettled.into_iter().chain(supposed).chain(extent).collect()
}

/// The result as recorded, and as computed if that is known.
pub(super) fn verdicts(recount: &Recount) -> Vec<String> {
    let mut lines = words::verdicts(recount.audit());
    if !recount.has_totals() {
        lines.splice(1.., ["Computed: not known".to_owned()]);
    }
    lines
}

pub(super) fn text(recount: &Recount) -> String {
    let occasion: Vec<&str> =
        [recount.event(), recount.venue(), recount.date()].into_iter().flatten().collect();
    let heading =
        if occasion.is_empty() { String::new() } else { format!("{}\n", escape(&occasion.join(", "))) };
    let board = if has_board(recount) { board(&recount.board()) + "\n" } else { String::new() };
    let lines = [caveats(recount, ["`?`", "`*`"]), verdicts(recount)].concat();
    let read_as = words::read_as(recount.read_as(), recount.is_layout_worked_out())
        .map_or(String::new(), |line| line + "\n");
    let turns =
        if recount.audit().turns.is_empty() { String::new() } else { format!("{}\n", turns(recount)) };
    format!("{read_as}{heading}{turns}{board}{}\n", lines.join("\n"))
}

fn board(rows: &[Vec<Option<Shown>>]) -> String {
    let width = rows.iter().flatten().flatten().map(|tile| tile.letters.chars().count()).max().unwrap_or(1);
    let square = |tile: &Option<Shown>| match tile {
        Some(Shown { letters, is_settled: false, .. }) => format!("{letters:>width$}?"),
        Some(Shown { letters, is_supposed_blank: true, .. }) => format!("{letters:>width$}*"),
        Some(Shown { letters, .. }) => format!("{letters:>width$} "),
        None => format!("{:>width$} ", '.'),
    };
    let columns: String = ('A'..).take(rows[0].len()).map(|letter| format!("{letter:>width$} ")).collect();
    let line = |label: String, squares: String| format!("{label:>2}  {}\n", squares.trim_end());
    let rows = rows
        .iter()
        .zip(1..)
        .map(|(row, number): (_, usize)| line(number.to_string(), row.iter().map(square).collect()));
    std::iter::once(line(String::new(), columns)).chain(rows).collect()
}

/// The fields of a GCG record's JSON, and those that only a pad has.
#[derive(Serialize)]
pub(super) struct Fields<'a> {
    players: Vec<Value>,
    winner: Option<&'a str>,
    recorded_winner: Option<&'a str>,
    finished: bool,
    turns: Table<'a>,
    /// The tiles that are settled.
    board: Vec<Vec<String>>,
    whole_board: bool,
    /// The plays that give their written scores only with a blank that is not marked.
    supposed_blanks: Vec<Value>,
    date: Option<&'a str>,
    event: Option<&'a str>,
    venue: Option<&'a str>,
    read_as: &'a str,
}

pub(super) fn fields(recount: &Recount) -> Fields<'_> {
    let (audit, has_totals) = (recount.audit(), recount.has_totals());
    let player = |Player { nickname, name, recorded, computed, .. }: &Player| json!({"nickname": nickname, "name": name, "recorded": recorded, "computed": has_totals.then_some(computed)});
    let face =
        |tile: Option<Shown>| tile.filter(|tile| tile.is_settled).map_or(".".to_owned(), |tile| tile.letters);
    let is_settled =
        known(recount).all(|known| known.placement.is_none_or(|placement| placement.position().is_some()));
    let supposition = |turn: usize| {
        let score = recount.score_without_blanks(turn)?;
        Some(json!({"turn": turn + 1, "letters": recount.supposed_blanks(turn), "score_without": score}))
    };
    Fields {
        players: audit.players.iter().map(player).collect(),
        winner: audit.winner().filter(|_| has_totals).map(|player| player.nickname.as_str()),
        recorded_winner: audit.recorded_winner().map(|player| player.nickname.as_str()),
        finished: audit.is_finished,
        turns: turn_fields(recount),
        board: recount.board().into_iter().map(|row| row.into_iter().map(face).collect()).collect(),
        whole_board: is_settled && recount.has_whole_board(),
        supposed_blanks: (0..audit.turns.len()).filter_map(supposition).collect(),
        date: recount.date(),
        event: recount.event(),
        venue: recount.venue(),
        read_as: recount.read_as(),
    }
}
