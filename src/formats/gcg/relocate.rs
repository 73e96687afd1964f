//! Working out where a misplaced play really lay, from its score and the plays after it.

use super::play::letters;
use super::tree::{Action, Line};
use crate::scrabble::grid::{Grid, Letter};
use crate::scrabble::{Direction, Position};

pub(super) const LINES_AHEAD: usize = 80;

/// A place and a spelling for a play.
pub(super) type Placing = (Position, Vec<Letter>);

/// How many of the next plays are misscored on `grid`. `None` if one cannot be laid at all.
pub(super) fn misscored_ahead(mut grid: Grid, later: &[Line<'_>]) -> Option<usize> {
    let (mut last, mut misscored) = (None, 0);
    for line in later.iter().take(LINES_AHEAD) {
        let event = match line {
            Line::Event(event) => event,
            Line::Unreadable => break,
            _ => continue,
        };
        match (event.action, last) {
            (Action::Play(play), _) => {
                let laid = grid.lay(play.position, &letters(play.word, &grid.tiles).ok()?.0).ok()?;
                misscored += usize::from(event.score.is_some_and(|score| score.value != grid.score(laid)));
                last = Some(laid);
            }
            (Action::Withdrawal, Some(laid)) => grid.lift(laid),
            // The play in question is taken back, so nothing later says where it lay.
            (Action::Withdrawal, None) => break,
            _ => {}
        }
    }
    Some(misscored)
}

/// The board with the play on it, if it can lie there and scores `written`.
pub(super) fn trial(grid: &Grid, (position, word): &Placing, written: i64) -> Option<Grid> {
    let mut grid = grid.clone();
    let laid = grid.lay(*position, word).ok()?;
    (grid.score(laid) == written).then_some(grid)
}

/// The one placing that gives the written score and lets the game go on, with at most
/// `most_misscored` of the next plays wrong.
pub(super) fn relocate(
    grid: &Grid,
    position: Position,
    word: &[Letter],
    written: i64,
    later: &[Line<'_>],
    most_misscored: usize,
) -> Option<Placing> {
    if word.len() > grid.board.rows.max(grid.board.columns) {
        return None;
    }
    let merit = |placing: &Placing| {
        misscored_ahead(trial(grid, placing, written)?, later).filter(|&count| count <= most_misscored)
    };
    let likeliest = [Some((position.turned(), word.to_vec())), respelled(grid, position, word)];
    if let Some(placing) = likeliest.into_iter().flatten().find(|placing| merit(placing).is_some()) {
        return Some(placing);
    }
    let everywhere = grid
        .board
        .squares()
        .flat_map(|square| [Direction::Across, Direction::Down].map(|way| Position::new(square, way)));
    let mut fitting: Vec<(usize, Placing)> = everywhere
        .map(|position| (position, word.to_vec()))
        .filter_map(|placing| Some((merit(&placing)?, placing)))
        .collect();
    fitting.sort_by_key(|(misscored, _)| *misscored);
    match &fitting[..] {
        [(best, _), (second, _), ..] if best == second => None,
        _ => fitting.into_iter().next().map(|(_, placing)| placing),
    }
}

/// The same new tiles on the same squares, with the board believed about all the others.
fn respelled(grid: &Grid, position: Position, word: &[Letter]) -> Option<Placing> {
    grid.board.run(position)?;
    let (first, way) = (position.square(), position.direction);
    let start = grid.start_of(first, way);
    let lead = start.onward(way).take_while(|&square| square != first).count();
    let letter = |(index, square): (usize, _)| match grid.get(square) {
        Some(_) => Some(Letter::Through(None)),
        None => word.get(index - lead).copied(),
    };
    Some((Position::new(start, way), start.onward(way).enumerate().map_while(letter).collect()))
}
