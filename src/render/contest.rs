//! Throws and plays as text, just as the contest problems ask.

use std::hint::select_unpredictable;

use crate::formats::plays::Scored;
use crate::formats::throws::Leg;
use crate::scrabble::Direction;

/// Each number below 10,000 in four columns, right-justified.
static FIGURES: [[u8; 4]; 10_000] = {
    let mut figures = [[b' '; 4]; 10_000];
    let mut number = 0;
    while number < figures.len() {
        let (mut rest, mut column) = (number, 4);
        while column == 4 || rest > 0 {
            column -= 1;
            figures[number][column] = b'0' + (rest % 10) as u8;
            rest /= 10;
        }
        number += 1;
    }
    figures
};

#[inline(always)]
pub(super) fn leg(leg: &Leg, is_first: bool, out: &mut Vec<u8>) {
    out.extend_from_slice(if is_first { b"Game " } else { b"\nGame " });
    out.extend_from_slice(itoa::Buffer::new().format(leg.number()).as_bytes());
    out.push(b'\n');
    leg.rounds().for_each(|round| {
        let mut row = *b"          \n";
        row[1..5].copy_from_slice(&FIGURES[usize::from(round[0])]);
        row[6..10].copy_from_slice(&FIGURES[usize::from(round[1])]);
        out.extend_from_slice(&row);
    });
    let winners_figure = out.len() - if leg.winner() == 1 { 10 } else { 5 };
    out[winners_figure..][..4].copy_from_slice(b"Wins");
}

#[inline(always)]
pub(super) fn play(play: &Scored, out: &mut Vec<u8>) {
    let position = play.position();
    let (Some(row), Some(score)) = (Piece::number(position.row().into()), Piece::number(play.score())) else {
        return out.extend(format!("{position} {} {}\n", play.word(), play.score()).bytes());
    };
    let (column, is_down) = (Piece::byte(position.column() as u8), position.direction() == Direction::Down);
    select_unpredictable(is_down, column.then(row), row.then(column)).then(Piece::byte(b' ')).write(out);
    out.extend_from_slice(play.word().as_bytes());
    Piece::byte(b' ').then(score).then(Piece::byte(b'\n')).write(out);
}

/// Up to eight bytes of text, put together with no branch on how many they are.
#[derive(Clone, Copy)]
struct Piece {
    bytes: u64,
    length: usize,
}

impl Piece {
    #[inline(always)]
    fn byte(byte: u8) -> Self {
        Self { bytes: byte.into(), length: 1 }
    }

    #[inline(always)]
    fn number(number: i64) -> Option<Self> {
        let figure = u32::from_le_bytes(*FIGURES.get(usize::try_from(number).ok()?)?);
        // Every digit has this bit, and a space has not.
        let spaces = (figure & 0x1010_1010).trailing_zeros() as usize / 8;
        Some(Self { bytes: u64::from(figure) >> (8 * spaces), length: 4 - spaces })
    }

    #[inline(always)]
    fn then(self, next: Self) -> Self {
        Self { bytes: self.bytes | next.bytes << (8 * self.length), length: self.length + next.length }
    }

    #[inline(always)]
    fn write(self, out: &mut Vec<u8>) {
        let end = out.len() + self.length;
        out.extend_from_slice(&self.bytes.to_le_bytes());
        out.truncate(end);
    }
}
