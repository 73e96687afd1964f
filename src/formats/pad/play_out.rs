//! Playing a game by chance, for the generator.

use super::write::Jotting;
use crate::scrabble::grid::{Laid, Letter, Obstacle, RACK};
use crate::scrabble::rebuild::Vocabulary;
use crate::scrabble::{Direction, Grid, Position, Square, Tile, hand, sum};
use crate::toolkit::generator::Rng;

/// A player picks the best of this many plays, and passes after so many tries that are none.
const CHOICES: usize = 4;
const TRIES: usize = 300;

/// Plays a game until someone goes out, or nobody finds a word. With no word list the words are
/// any letters, and so need their positions.
pub(super) fn game(mut grid: Grid, vocabulary: &Vocabulary, rng: &mut Rng) -> [Vec<Jotting>; 2] {
    let (mut bag, mut racks) = (hand::unseen(&grid), [Vec::new(), Vec::new()]);
    let (mut columns, mut totals, mut passes) = ([Vec::new(), Vec::new()], [0, 0], 0);
    racks.iter_mut().for_each(|rack| draw(rack, &mut bag, rng));
    for side in [0, 1].into_iter().cycle() {
        let mut jot = |what: String, score: i64, sign: &str| {
            totals[side] += score;
            columns[side].push(Jotting { what, score: format!("{sign}{score}"), total: totals[side] });
        };
        let Some((laid, word)) = best_play(&mut grid, &mut racks[side], vocabulary, rng) else {
            jot("pass".to_owned(), 0, "");
            passes += 1;
            if passes == 4 { break } else { continue }
        };
        let position = if vocabulary.is_known() { String::new() } else { format!("{} ", laid.position) };
        jot(position + &grid.tiles.spell_all(&word), grid.score(laid), "");
        draw(&mut racks[side], &mut bag, rng);
        passes = 0;
        if racks[side].is_empty() {
            let left = &racks[1 - side];
            if !left.is_empty() {
                jot(format!("({})", hand::spell(left, &grid)), 2 * hand::value(left, &grid), "+");
            }
            break;
        }
    }
    columns
}

fn draw(rack: &mut Vec<usize>, bag: &mut Vec<usize>, rng: &mut Rng) {
    while rack.len() < RACK && !bag.is_empty() {
        rack.push(bag.swap_remove(rng.below(bag.len())));
    }
}

/// Lays the highest-scoring of some plays picked by chance, and takes its tiles off the rack.
fn best_play(
    grid: &mut Grid,
    rack: &mut Vec<usize>,
    vocabulary: &Vocabulary,
    rng: &mut Rng,
) -> Option<(Laid, Vec<Tile>)> {
    let mut anchors: Vec<Square> =
        grid.board.squares().filter(|&square| grid.get(square).is_some()).collect();
    anchors.extend(anchors.is_empty().then_some(grid.board.start));
    let mut best: Option<(i64, Position, Vec<Tile>)> = None;
    let mut choices = 0;
    for _ in 0..TRIES {
        let Some((position, word)) = any_play(grid, rack, rng.pick(&anchors), vocabulary, rng) else {
            continue;
        };

        let Ok(laid) = lay(grid, position, &word) else { continue };
        let is_sound = !grid
            .words(laid)
            .any(|word| vocabulary.lacks(&sum::plain(&grid.tiles, word.map(|(tile, _)| tile))));
        let score = grid.score(laid);
        if is_sound && score > best.as_ref().map_or(0, |best| best.0) {
            best = Some((score, position, word));
        }
        grid.lift(laid);
        choices += usize::from(is_sound);
        if choices == CHOICES {
            break;
        }
    }
    let (_, position, word) = best?;
    let laid = lay(grid, position, &word).ok()?;
    *rack = hand::missing(rack, &grid.piles_under(laid));
    Some((laid, word))
}

fn lay(grid: &mut Grid, position: Position, word: &[Tile]) -> Result<Laid, Obstacle> {
    grid.lay(position, &word.iter().copied().map(Letter::Tile).collect::<Vec<_>>())
}

/// A word of rack tiles in a line near `anchor`, with the tiles that they run into.
fn any_play(
    grid: &Grid,
    rack: &[usize],
    anchor: Square,
    vocabulary: &Vocabulary,
    rng: &mut Rng,
) -> Option<(Position, Vec<Tile>)> {
    let along = if grid.tile_count == 0 || rng.one_in(2) { Direction::Across } else { Direction::Down };
    let near =
        anchor.step(along.other(), rng.pick(&[-1, 0, 0, 0, 1])).step(along, -rng.pick(&[0, 0, 1, 2, 3]));
    let (first, mut spare) = (grid.start_of(near, along), rack.to_vec());
    let (mut word, mut letters, mut longest) = (Vec::new(), String::new(), 0);
    for square in first.onward(along).take_while(|&square| grid.board.contains(square)) {
        let goes_on =
            |tile: Tile| vocabulary.may_start(&[&letters[..], &grid.tiles.kind(tile).letters].concat());
        let Some(tile) = grid.get(square).or_else(|| next_tile(grid, &mut spare, goes_on, rng)) else {
            break;
        };
        word.push(tile);
        letters += &grid.tiles.kind(tile).letters;
        if word.len() > 1 && grid.get(square.step(along, 1)).is_none() && !vocabulary.lacks(&letters) {
            longest = word.len();
        }
    }
    word.truncate(longest);
    // Lower case marks a blank only beside a later capital.
    word.iter().skip(1).any(|tile| !tile.is_blank).then(|| (Position::new(first, along), word))
}

/// Takes one of the `spare` tiles with which the word `goes_on`.
fn next_tile(
    grid: &Grid,
    spare: &mut Vec<usize>,
    goes_on: impl Fn(Tile) -> bool,
    rng: &mut Rng,
) -> Option<Tile> {
    let (start, blank_as) = (rng.below(spare.len().max(1)), rng.below(grid.blank_pile()));
    let tile = |pile: usize| {
        let is_blank = pile == grid.blank_pile();
        Tile { kind: if is_blank { blank_as } else { pile } as u8, is_blank }
    };
    let index = (start..spare.len()).chain(0..start).find(|&index| goes_on(tile(spare[index])))?;
    Some(tile(spare.swap_remove(index)))
}
