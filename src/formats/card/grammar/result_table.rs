//! The heading row of a table of results.

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::one_of;
use nom::combinator::{map_opt, opt, rest, verify};
use nom::sequence::preceded;

use super::result::{LONGEST_ROW, parts};
use crate::formats::card::ast::{ResultColumns, Role};
use crate::toolkit::rows::Delimiter;
use crate::toolkit::token::{spaces, whole};
use crate::toolkit::{Fragment, Headings, Parsed, cells};

/// The side that a heading names, and how well: players are the sides where there are teams too.
const SIDES: Headings<(usize, u8)> = Headings(&[
    ((0, 0), &["player 1", "player1", "home player"]),
    ((1, 0), &["player 2", "player2", "away player"]),
    ((0, 1), &["home"]),
    ((1, 1), &["away"]),
    ((0, 2), &["team 1", "team1", "home team"]),
    ((1, 2), &["team 2", "team2", "away team"]),
]);
const FIGURES: Headings<u8> = Headings(&[(0, &["legs"]), (1, &["score"]), (2, &["result"])]);

/// `figure-column`, as its kind and its side.
fn figure_column(input: Fragment<'_>) -> Parsed<'_, (u8, Option<usize>)> {
    let side = || alt((SIDES.name().map(|(side, _)| side), one_of("12").map(|it| usize::from(it == '2'))));
    let side_first = (side(), spaces, FIGURES.name()).map(|(side, _, kind)| (kind, Some(side)));
    alt((side_first, (FIGURES.name(), opt(preceded(spaces, side()))))).parse(input)
}

/// The heading of a `result-table`: a `side-column` for each side and one or two of `figure-column`, among any others.
pub fn result_columns(input: Fragment<'_>) -> Parsed<'_, ResultColumns> {
    let names_figures = |line: &Fragment<'_>| {
        let has = |word: &[u8]| line.bytes().windows(word.len()).any(|it| it.eq_ignore_ascii_case(word));
        line.bytes().len() <= LONGEST_ROW && FIGURES.0.iter().any(|(_, names)| has(names[0].as_bytes()))
    };
    map_opt(verify(rest, names_figures), |line| {
        let mut headings: Vec<_> = parts(line).iter().map(|part| (part.slot, part.text)).collect();
        if headings.len() == 1 {
            headings = (0..).zip(cells(line).map(|word| word.text)).collect();
        }
        let column = |side| {
            let named = headings.iter().filter_map(|&(slot, text)| Some((SIDES.field(text)?, slot)));
            named.filter(|((named, _), _)| *named == side).min().map(|(_, slot)| slot)
        };
        let sides = [column(0)?, column(1)?];
        let is_of_visits = headings.iter().any(|&(_, text)| Role::NAMES.field(text) == Some(Role::Left));
        figure_columns(&headings, sides).filter(|_| !is_of_visits).map(|figures| ResultColumns {
            sides,
            figures,
            delimiter: Delimiter::of(line),
        })
    })
    .parse(input)
}

/// Two columns of one kind, or else one that holds both figures.
fn figure_columns(headings: &[(u32, Fragment<'_>)], sides: [u32; 2]) -> Option<[u32; 2]> {
    let of_kind = |kind: u8| -> Vec<(u32, Option<usize>)> {
        let named = headings.iter().filter_map(|&(slot, text)| Some((slot, whole(figure_column, text)?)));
        named.filter(|(_, it)| it.0 == kind).map(|(slot, (_, side))| (slot, side)).collect()
    };
    let two = |kind| match of_kind(kind)[..] {
        [(first, side), (second, _)] if side.map_or(sides[0] < sides[1], |side| side == 0) => {
            Some([first, second])
        }
        [(first, _), (second, _)] => Some([second, first]),
        _ => None,
    };
    let one = |kind| if let [(only, None)] = of_kind(kind)[..] { Some([only; 2]) } else { None };
    (0..3).find_map(two).or_else(|| (0..3).rev().find_map(one))
}
