//! Throws and plays as text, just as the contest problems ask.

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
    let (column, is_down) = (position.column() as u8, position.direction() == Direction::Down);
    // Each piece is written and then taken back if it is not wanted, since a branch would be a toss-up.
    out.push(column);
    out.truncate(out.len() - usize::from(!is_down));
    number(position.row().into(), out);
    out.extend_from_slice(&[if is_down { b' ' } else { column }, b' ']);
    out.truncate(out.len() - usize::from(is_down));
    out.extend_from_slice(play.word().as_bytes());
    out.push(b' ');
    number(play.score(), out);
    out.push(b'\n');
}

#[inline(always)]
fn number(number: i64, out: &mut Vec<u8>) {
    let Some(&figure) = usize::try_from(number).ok().and_then(|number| FIGURES.get(number)) else {
        return out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
    };
    // Writing all four bytes and taking some back spares a branch on how many digits there are.
    let spaces = usize::from(number < 1000) + usize::from(number < 100) + usize::from(number < 10);
    out.extend_from_slice(&(u32::from_le_bytes(figure) >> (8 * spaces)).to_le_bytes());
    out.truncate(out.len() - spaces);
}
