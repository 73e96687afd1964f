//! How a dart is written: the productions that throw streams and cards share.

use std::num::NonZeroU32;

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag_no_case, take_while_m_n};
use nom::character::complete::one_of;
use nom::combinator::{map_opt, value};

use super::dart::{Dart, Ring};
use crate::toolkit::bytes::{NO_MATCH, Step, spaces};

/// `throw ","` in canonical form.
///
/// The 63 alternatives are tried at once, by looking the next four bytes up in a table: which one
/// comes next cannot be predicted, and `alt` would branch on every character.
#[inline(always)]
pub(crate) fn listed_throw(input: &[u8]) -> Step<'_, Dart> {
    let window = u32::from_le_bytes(*input.first_chunk().ok_or(NO_MATCH)?);
    // The top bit of each byte before `0`, as only a throw's comma is. A borrow spoils only later bytes.
    let commas = u32::from_le_bytes([0x80 + b'/'; 4]).wrapping_sub(window) & 0x8080_8080;
    let length = NonZeroU32::new(commas).ok_or(NO_MATCH)?.trailing_zeros() as usize / 8 + 1;
    let through_comma = window & (commas ^ (commas - 1));
    let (spelling, dart) = LISTED[slot(through_comma)];
    if spelling != through_comma {
        return Err(NO_MATCH);
    }
    Ok((&input[length..], dart))
}

/// Any multiplier will do that gives each throw a slot of its own, as `LISTED` checks.
const fn slot(spelling: u32) -> usize {
    (spelling.wrapping_mul(0x75A8_9295) >> 24) as usize
}

static LISTED: [(u32, Dart); 256] = {
    const NEVER_IN_UTF8: u32 = u32::MAX;
    let mut table = [(NEVER_IN_UTF8, Dart::MISS); 256];
    let mut index = 0;
    while index < Dart::ALL.len() {
        let (mut name, length) = Dart::ALL[index].name();
        name[length] = b',';
        let spelling = u32::from_le_bytes(name);
        assert!(table[slot(spelling)].0 == NEVER_IN_UTF8);
        table[slot(spelling)] = (spelling, Dart::ALL[index]);
        index += 1;
    }
    table
};

/// `typed-throw = ring *space bed / bare-number / throw-name`
pub(crate) fn typed_throw(input: &[u8]) -> Step<'_, Dart> {
    let ringed = map_opt((ring, spaces, two_digits), |(ring, _, number)| match (ring, number) {
        (Ring::Single, 25) => Some(Dart::OUTER_BULL),
        (Ring::Double, 25) => Some(Dart::BULL),
        _ => Dart::in_sector(ring, number),
    });
    alt((ringed, bare_number, throw_name)).parse(input)
}

/// `ring = "S" / "D" / "T"`
pub(crate) fn ring(input: &[u8]) -> Step<'_, Ring> {
    one_of("SDTsdt")
        .map(|letter| match letter {
            'S' | 's' => Ring::Single,
            'D' | 'd' => Ring::Double,
            _ => Ring::Treble,
        })
        .parse(input)
}

/// `bare-number = typed-sector / "0" / "25" / "50"`
fn bare_number(input: &[u8]) -> Step<'_, Dart> {
    map_opt(two_digits, |number| match number {
        0 => (!input.starts_with(b"00")).then_some(Dart::MISS),
        25 => Some(Dart::OUTER_BULL),
        50 => Some(Dart::BULL),
        _ => Dart::in_sector(Ring::Single, number),
    })
    .parse(input)
}

/// `throw-name = "MISS" / "M" / "OB" / "SB" / "DB" / "B"`
fn throw_name(input: &[u8]) -> Step<'_, Dart> {
    alt((
        value(Dart::MISS, alt((tag_no_case("MISS"), tag_no_case("M")))),
        value(Dart::OUTER_BULL, alt((tag_no_case("OB"), tag_no_case("SB")))),
        value(Dart::BULL, alt((tag_no_case("DB"), tag_no_case("B")))),
    ))
    .parse(input)
}

fn two_digits(input: &[u8]) -> Step<'_, u32> {
    take_while_m_n(1, 2, |byte: u8| byte.is_ascii_digit())
        .map(|digits: &[u8]| digits.iter().fold(0, |value, digit| value * 10 + u32::from(digit - b'0')))
        .parse(input)
}
