//! Plays to test another scorer with.

use super::generate::random_play;
use crate::darts::Dart;
use crate::scrabble::{Board, Direction, Equipment, Position, Premium, Square, Tile, TileSet, sum};
use crate::text::Fragment;
use crate::toolkit::cases::{Case, Cases, Size};
use crate::toolkit::generator::Rng;

const LETTERS: &str = "letters";
const ACROSS: &str = "premium squares, in a word across";
const DOWN: &str = "premium squares, in a word down";
const EDGES: &str = "edges of the board";
const LENGTHS: &str = "lengths of word";

/// The set's first letter, which stands wherever the letter does not matter.
const PLAINEST: Tile = Tile { kind: 0, is_blank: false };

/// A word in its place.
type Placed = (Position, Vec<Tile>);

/// The plays on one board with one set of tiles.
pub(crate) struct PlayCases {
    board: Board,
    tiles: TileSet,
}

impl PlayCases {
    pub(crate) fn new(equipment: &Equipment) -> Self {
        let Equipment { board, tiles, .. } = equipment.clone();
        Self { board: board.unwrap_or_default(), tiles: tiles.unwrap_or_default() }
    }

    /// `None` unless the word fits there, and a sheet of this play alone reads back as just this play.
    fn case(&self, position: Position, word: &[Tile]) -> Option<Case<Placed>> {
        let premiums = self.board.run(position)?.get(..word.len()).filter(|_| word.len() > 1)?;
        let (place, spelt) = (position.to_string(), self.tiles.spell_all(word));
        // Two tiles side by side may spell a third, and `D5 OB` is also two darts.
        let read_back = self.tiles.split(Fragment::new(&spelt)).map(|(tile, _)| tile);
        if !read_back.eq(word.iter().copied().map(Some))
            || [&place, &spelt].iter().all(|field| field.parse::<Dart>().is_ok())
        {
            return None;
        }
        // Fewer premiums come first, then earlier letters, and then an earlier place.
        let premiums = premiums.iter().filter(|&&premium| premium != Premium::NONE).count();
        let letters: usize = word.iter().map(|tile| usize::from(tile.kind)).sum();
        let order = self.index(position.square()) * 2 + usize::from(position.direction() == Direction::Down);
        let size = Size { length: word.len(), oddity: premiums << 24 | letters << 11 | order };
        Some(Case { content: (position, word.to_vec()), text: format!("{place} {spelt}\n"), size })
    }

    fn index(&self, square: Square) -> usize {
        square.row * self.board.columns + square.column
    }

    /// The word at each position where it fits.
    fn everywhere(&self, word: &[Tile]) -> Vec<Case<Placed>> {
        let both_ways = |square| [Direction::Across, Direction::Down].map(|way| Position::new(square, way));
        self.board.squares().flat_map(both_ways).filter_map(|position| self.case(position, word)).collect()
    }
}

impl Cases for PlayCases {
    type Content = Placed;

    const TOPICS: &'static [&'static str] = &[LETTERS, ACROSS, DOWN, EDGES, LENGTHS];

    /// Each letter at either end of a word, a short word on each square, and a word of each length.
    fn corners(&self) -> Vec<Case<Placed>> {
        let letters = (0..self.tiles.kinds().len()).map(|kind| Tile { kind: kind as u8, ..PLAINEST });
        let mut cases = self.everywhere(&[PLAINEST; 2]);
        // Under two letters of one value, a triple letter square scores the same as a double word.
        let other = letters.clone().find(|&tile| self.tiles.value(tile) != self.tiles.value(PLAINEST));
        cases.extend(other.into_iter().flat_map(|other| self.everywhere(&[PLAINEST, other])));
        for length in 2..=Board::LARGEST {
            let plainest = self.everywhere(&vec![PLAINEST; length]).into_iter().min_by_key(|case| case.size);
            cases.extend(plainest);
        }
        if let Some(position) = cases.iter().min_by_key(|case| case.size).map(|case| case.content.0) {
            let pairs = letters.flat_map(|tile| [[tile, PLAINEST], [PLAINEST, tile], [tile; 2]]);
            cases.extend(pairs.filter_map(|word| self.case(position, &word)));
        }
        cases
    }

    fn random(&self, rng: &mut Rng) -> Case<Placed> {
        loop {
            let (position, word) = random_play(&self.board, &self.tiles, rng);
            if let Some(case) = self.case(position, &word) {
                return case;
            }
        }
    }

    fn variants(&self, (position, word): &Placed) -> Vec<Vec<Case<Placed>>> {
        let (mut parts, mut respelt) = (Vec::new(), Vec::new());
        // A fault that needs a high score can do with fewer letters if they are all the dearest.
        let dearest = word.iter().copied().max_by_key(|&tile| self.tiles.value(tile)).unwrap_or(PLAINEST);
        for first in 0..word.len() {
            let way = position.direction();
            let there = Position::new(position.square().step(way, first as isize), way);
            for part in (first + 2..=word.len()).map(|end| &word[first..end]) {
                let spellings = [&vec![PLAINEST; part.len()], part, &vec![dearest; part.len()]];
                parts.extend(spellings.into_iter().filter_map(|word| self.case(there, word)));
            }
            let (before, after) = (&word[..first], &word[first + 1..]);
            respelt.extend(self.case(*position, &[before, after].concat()));
            respelt.extend(self.case(*position, &[before, &[PLAINEST], after].concat()));
        }
        // Elsewhere on the board, the same premiums may lie closer together.
        let moved = [&word[..], &word[1..], &word[..word.len() - 1]].map(|word| self.everywhere(word));
        vec![parts, respelt, moved.concat()]
    }

    fn cover(&self, (position, word): &Placed, mut each: impl FnMut(&'static str, usize)) {
        let way = position.direction();
        each(LENGTHS, word.len());
        for (tile, square) in word.iter().zip(position.square().onward(way)) {
            each(LETTERS, tile.kind.into());
            if self.board.premium(square) != Premium::NONE {
                each(if way == Direction::Across { ACROSS } else { DOWN }, self.index(square));
            }
            let Square { row, column } = square;
            let edges = [row == 0, column == 0, row + 1 == self.board.rows, column + 1 == self.board.columns];
            (0..edges.len()).filter(|&edge| edges[edge]).for_each(|edge| each(EDGES, edge));
        }
    }

    fn working(&self, (position, word): &Placed, line: usize) -> Vec<String> {
        if line > 0 {
            return Vec::new();
        }
        let squares = position.square().onward(position.direction()).take(word.len());
        let premiums = squares.clone().map(|square| self.board.premium(square));
        let laid: Vec<(Tile, Premium)> = word.iter().copied().zip(premiums).collect();
        let notes = squares.zip(&laid).filter(|(_, (_, premium))| *premium != Premium::NONE).map(
            |(square, &(tile, premium))| {
                format!("{} is on {square}, a {premium} square", self.tiles.spell(tile))
            },
        );
        std::iter::once(sum::spell_out(&self.tiles, &laid)).chain(notes).collect()
    }
}
