//! The result of a game of throws.

use crate::darts::Visit;
use crate::darts::x01::{End, Turn};
use crate::text::Span;

/// A game that someone won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leg {
    pub(crate) number: usize,
    pub(crate) span: Span,
    pub(crate) start: u16,
    /// The players' turns in the order thrown. The last one wins.
    pub(crate) turns: Vec<Turn>,
    pub(crate) is_sound: bool,
}

impl Leg {
    /// Its place among the sheet's games, from 1. Games without a result are counted too.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The text from its first throw to its last.
    pub fn span(&self) -> Span {
        self.span
    }

    /// 1 or 2.
    #[inline]
    pub fn winner(&self) -> usize {
        2 - self.turns.len() % 2
    }

    /// The starting score.
    pub fn start(&self) -> u16 {
        self.start
    }

    /// Whether the game has no error, so that it counts in statistics.
    pub fn is_sound(&self) -> bool {
        self.is_sound
    }

    /// The turns as a card would record them.
    pub fn visits(&self) -> Vec<Visit> {
        let mut lefts = [self.start; 2];
        let visit = |(index, &Turn { left, darts, end }): (usize, &Turn)| {
            let points = std::mem::replace(&mut lefts[index % 2], left) - left;
            let (darts, is_bust) = (if end == End::Won { darts } else { 3 }, matches!(end, End::Bust(_)));
            Visit { span: self.span, side: index % 2, thrower: 0, points, left, darts, is_bust }
        };
        self.turns.iter().enumerate().map(visit).collect()
    }

    /// What each player had left at the start and after each round. The winner ends on 0.
    #[inline]
    pub fn rounds(&self) -> impl Iterator<Item = [u16; 2]> {
        let mut left = [self.start; 2];
        std::iter::once(left).chain(self.turns.chunks(2).map(move |round| {
            left = [round[0].left, round.get(1).map_or(left[1], |turn| turn.left)];
            left
        }))
    }
}
