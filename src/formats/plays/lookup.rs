//! `position` by table, for the squares of the standard board.

use std::sync::LazyLock;

use crate::scrabble::{Board, Direction, Position};
use crate::toolkit::lookup::Lookup;
use crate::toolkit::{Fragment, Parsed};

static POSITIONS: LazyLock<Lookup<Position, 0x8FC0_1FD5, 2048>> = LazyLock::new(|| {
    let both_ways = |square| [Direction::Across, Direction::Down].map(|way| Position::new(square, way));
    let positions = Board::default().squares().flat_map(both_ways);
    Lookup::new(&Vec::from_iter(positions))
});

#[inline(always)]
pub(super) fn standard_position(input: Fragment<'_>) -> Parsed<'_, Position> {
    let (position, length) = POSITIONS.get(input.bytes()).ok_or(nom::Err::Error(()))?;
    Ok((input.split_at(length).1, position))
}

#[cfg(test)]
mod tests {
    use super::super::grammar;
    use super::*;
    use crate::toolkit::lookup::texts;

    #[test]
    fn answers_every_square_and_only_as_the_combinator_does() {
        let mut answered = 0;
        for text in texts("ABCDEFGHIJKLMNOPao0123456789 -\u{11}é") {
            let Ok(answer) = standard_position(Fragment::new(&text)) else { continue };
            assert_eq!(grammar::position(Fragment::new(&text)), Ok(answer), "{text:?}");
            answered += usize::from(text == format!("{:4}", answer.1.to_string()));
        }
        assert_eq!(answered, 2 * 15 * 15);
    }
}
