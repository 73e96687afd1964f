//! Writing a game as a pad, in canonical form.

use super::recount::{Placement, Recount};
use crate::scrabble::{Audit, Board, Move, Position, TileSet, Turn};
use crate::text::{one_line, single_spaced};

/// Whether a pad is to say where each word went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Positions {
    /// `8D RETAINS 66 66`
    Written,
    /// `RETAINS 66 66`, as on paper.
    LeftOut,
}

/// A game as a pad, side by side, with its true figures and no racks.
///
/// ```
/// use scoresheet::{gcg, pad};
///
/// let (record, _) = gcg::parse(">ann: EHILO 8D HELIO +24 24\n>bob: S 8D .....S +9 9\n");
/// let audit = gcg::evaluate(&record, &Default::default()).0.unwrap();
///
/// let sheet = pad::write(&audit, pad::Positions::LeftOut);
/// assert_eq!(sheet, "players: ann, bob\n\nHELIO  24  24 | HELIOS   9   9\n");
/// ```
pub fn write(audit: &Audit, positions: Positions) -> String {
    sheet(audit, "", |turn| {
        let position =
            if let Move::Play { laid, .. } = audit.turns[turn].what { Some(laid.position) } else { None };
        (position.filter(|_| positions == Positions::Written), audit.word(turn).unwrap_or_default())
    })
}

impl Recount {
    /// The game as [`write()`] gives one, with only the positions that are settled.
    pub fn to_pad(&self, positions: Positions) -> String {
        // To mark some blanks is to say that there are no others.
        let marks_blanks = self.placements.iter().flatten().all(|placement| !placement.has_open_blanks());
        let occasion = [("date", self.date()), ("event", self.event()), ("venue", self.venue())];
        sheet(&self.audit, &settings(occasion), |turn| {
            let (position, word) =
                (self.placement(turn).and_then(Placement::position), self.word(turn).unwrap_or_default());
            (
                position.filter(|_| positions == Positions::Written),
                if marks_blanks { word } else { word.to_uppercase() },
            )
        })
    }
}

/// `play` gives the position and the word of a turn.
fn sheet(audit: &Audit, occasion: &str, play: impl Fn(usize) -> (Option<Position>, String)) -> String {
    let mut columns = vec![Vec::new(); audit.players.len().max(2)];
    let opener = audit.turns.first().map_or(0, |turn| turn.player);
    for (index, turn) in audit.turns.iter().enumerate() {
        let side = (turn.player + audit.players.len() - opener) % audit.players.len();
        columns[side].extend(Jotting::of(turn, audit.turns.get(index + 1), play(index)));
    }
    let rows =
        side_by_side(&columns).map(|row| row.into_iter().map(|(text, _)| text).collect::<String>() + "\n");
    let has_words = audit.turns.iter().enumerate().take(8).any(|(turn, _)| !play(turn).1.is_empty());
    let finals = Vec::from_iter(audit.players.iter().map(|player| player.computed.to_string()));
    let body =
        if audit.turns.is_empty() { format!("total: {}\n", finals.join(", ")) } else { rows.collect() };
    header(audit, opener) + if has_words { "" } else { "game: scrabble\n" } + occasion + "\n" + &body
}

fn header(audit: &Audit, opener: usize) -> String {
    let mut names: Vec<String> = audit.players.iter().map(|player| player.name.clone()).collect();
    if (1..names.len()).any(|index| names[..index].contains(&names[index])) {
        names = audit.players.iter().map(|player| player.nickname.clone()).collect();
    }
    names.rotate_left(opener);
    names.resize(names.len().max(2), "player 2".to_owned());
    let names: Vec<String> = names.iter().map(|name| quoted(&one_line(name))).collect();
    format!("players: {}\n{}", names.join(", "), equipment(&audit.grid.tiles, &audit.grid.board))
}

/// The lines that name the tiles and the board, where those are built in and not the usual ones.
pub(super) fn equipment(tiles: &TileSet, board: &Board) -> String {
    let tiles =
        Some(tiles.name()).filter(|&name| *tiles != TileSet::default() && TileSet::named(name).is_some());
    let board = board.name().filter(|_| *board != Board::default());
    settings([("tiles", tiles), ("board", board)])
}

fn settings<const N: usize>(values: [(&str, Option<&str>); N]) -> String {
    values.into_iter().filter_map(|(key, value)| Some(format!("{key}: {}\n", one_line(value?)))).collect()
}

/// A name, in quotes if it would not be read back whole without.
pub(super) fn quoted(name: &str) -> String {
    let name = single_spaced(name);
    if name.contains([',', ';', '|', '"']) { format!("\"{}\"", name.replace('"', "\"\"")) } else { name }
}

/// An entry that is to be written.
#[derive(Clone, Debug)]
pub(super) struct Jotting {
    pub(super) what: String,
    pub(super) score: String,
    pub(super) total: i64,
}

impl Jotting {
    /// A play and its withdrawal are one entry.
    fn of(turn: &Turn, next: Option<&Turn>, (position, word): (Option<Position>, String)) -> Option<Self> {
        let (plain, signed) = (turn.score.to_string(), format!("{:+}", turn.score));
        let withdrawal = next.filter(|next| next.what == Move::Withdrawal);
        let tiles = |tiles: &str| if tiles.is_empty() { "tiles".to_owned() } else { format!("({tiles})") };
        let (what, score) = match &turn.what {
            Move::Play { .. } | Move::Unplaced { .. } | Move::Unlocated(_) if withdrawal.is_none() => {
                (position.map_or(String::new(), |position| format!("{position} ")) + &word, plain)
            }
            Move::Unlocated(_) if word.is_empty() => (word, "0".to_owned()),
            Move::Play { .. } | Move::Unplaced { .. } | Move::Unlocated(_) | Move::ChallengedOff(_) => {
                (word + "*", "0".to_owned())
            }
            Move::Pass => ("pass".to_owned(), plain),
            Move::Exchange(tiles) => (exchange(tiles), plain),
            Move::Withdrawal => return None,
            Move::Challenge if [5, 10].contains(&turn.score) => (String::new(), signed),
            Move::Challenge => ("challenge".to_owned(), signed),
            Move::GoingOut(left) => (tiles(left), signed),
            Move::Deduction(left) => (tiles(left), format!("-{}", -turn.score)),
            Move::Overtime => ("time".to_owned(), format!("-{}", turn.score.abs())),
        };
        Some(Self { what, score, total: withdrawal.unwrap_or(turn).total })
    }
}

/// The canonical spelling of an exchange of these tiles, or of so many.
pub(super) fn exchange(tiles: &str) -> String {
    match tiles {
        "" | "UNKNOWN" | "0" => "exch".to_owned(),
        count if count.starts_with(char::is_numeric) => format!("x{count}"),
        tiles => format!("-{tiles}"),
    }
}

/// A figure of an entry: its side, its index in that column, and whether it is the total.
pub(super) type FigureAt = (usize, usize, bool);

/// Each row, in pieces. A piece that is a figure says which.
pub(super) fn side_by_side(
    columns: &[Vec<Jotting>],
) -> impl Iterator<Item = Vec<(String, Option<FigureAt>)>> {
    let width =
        |column: &Vec<Jotting>| column.iter().map(|entry| entry.what.chars().count()).max().unwrap_or(0);
    let widths: Vec<usize> = columns.iter().map(width).collect();
    (0..columns.iter().map(Vec::len).max().unwrap_or(0)).map(move |row| {
        let mut pieces = Vec::new();
        let filled = columns.iter().rposition(|column| row < column.len()).unwrap_or(0);
        for (side, (column, &width)) in columns.iter().zip(&widths).enumerate().take(filled + 1) {
            let lead = if side == 0 { "" } else { " | " };
            let Some(Jotting { what, score, total }) = column.get(row) else {
                pieces.push((format!("{lead}{}", " ".repeat(width + 8)), None));
                continue;
            };
            let (total, pad) =
                (total.to_string(), |figure: &str| " ".repeat(4_usize.saturating_sub(figure.len()).max(1)));
            pieces.extend([
                (format!("{lead}{what:width$}{}", pad(score)), None),
                (score.clone(), Some((side, row, false))),
            ]);
            pieces.extend([(pad(&total), None), (total, Some((side, row, true)))]);
        }
        pieces.extend((filled == 0).then(|| (" |".to_owned(), None)));
        pieces
    })
}
