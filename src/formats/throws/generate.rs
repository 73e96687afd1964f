//! Making throw streams, with or without mistakes.

use std::io;

use super::ast::PER_LINE;
use super::lints::{bad_throw, ending, odd_line};
use crate::darts::thrower::throw_turn;
use crate::darts::x01::End;
use crate::darts::{Dart, Rules};
use crate::diagnostic::Code;
use crate::toolkit::generator::{Page, Rng};

/// A throw's text, and the code that it was planted to raise.
type DraftThrow = (String, Option<&'static Code>);

pub(crate) fn generate(
    rules: Rules,
    games: usize,
    mut slips: usize,
    rng: &mut Rng,
    page: &mut Page<'_>,
) -> io::Result<()> {
    let (mut clean_lines, mut last_ended_well) = (0, true);
    for remaining in (1..=games).rev() {
        let darts = play(rules, rng);
        let mut lines = lay_out(&darts);
        let mut wanted = rng.share(&mut slips, remaining);
        // Only a readable game is played out, and two bad endings in a row may be read as one slip.
        let may_end_badly =
            std::mem::replace(&mut last_ended_well, true) && wanted == 1 && darts.len() > PER_LINE;
        if may_end_badly
            && rng.one_in(3)
            && let Some(spoilt) = end_badly(rules, darts.clone(), rng)
        {
            (lines, last_ended_well) = (spoilt, false);
        } else if may_end_badly && clean_lines >= 2 && rng.one_in(4) {
            // A line of nine shows only among lines of ten.
            last_ended_well = false;
            miscount(rules, darts, &mut lines[0], rng);
            clean_lines -= 2;
        } else {
            clean_lines += usize::from(wanted == 0) * (lines.len() - 1);
            for (index, &dart) in darts.iter().enumerate() {
                if rng.take(&mut wanted, darts.len() - index) {
                    lines[index / PER_LINE][index % PER_LINE] = mistype(dart, rng);
                }
            }
            slips += wanted;
        }
        write(&lines, page)?;
    }
    page.line("#")
}

/// A game's throws and its `#`, in canonical lines.
fn lay_out(darts: &[Dart]) -> Vec<Vec<DraftThrow>> {
    let cells = darts.iter().map(Dart::to_string).chain(["#".to_owned()]);
    cells.map(|text| (text, None)).collect::<Vec<_>>().chunks(PER_LINE).map(<[_]>::to_vec).collect()
}

/// The game without its winning dart, or with more darts after it than would fill the turn. `None` if
/// checking would put that down to some other slip, such as two lines that have changed places.
fn end_badly(rules: Rules, mut darts: Vec<Dart>, rng: &mut Rng) -> Option<Vec<Vec<DraftThrow>>> {
    let mut turns = Vec::new();
    let used = rules.play(darts.iter().copied(), &mut turns)?;
    let (code, at) = if rng.one_in(2) {
        darts.pop();
        (&ending::UNFINISHED, darts.len())
    } else {
        darts.extend((turns.last()?.darts..=3).map(|_| rng.pick(&Dart::ALL)));
        (&ending::AFTER_WIN, used)
    };
    let mut lines = lay_out(&darts);
    lines[at / PER_LINE][at % PER_LINE].1 = Some(code);

    let mut text = Vec::new();
    write(&lines, &mut Page::new(&mut text)).ok()?;
    let (_, found) = super::evaluate(&super::parse(str::from_utf8(&text).ok()?).0, rules);
    matches!(&found[..], [only] if only.code == code).then_some(lines)
}

fn write(lines: &[Vec<DraftThrow>], page: &mut Page<'_>) -> io::Result<()> {
    for line in lines {
        for (text, code) in line {
            page.plant(*code, text);
            page.push(",");
        }
        page.line("")?;
    }
    Ok(())
}

pub(super) fn play(rules: Rules, rng: &mut Rng) -> Vec<Dart> {
    let (mut players, mut darts) = ([rules.player(); 2], Vec::new());
    while throw_turn(rules, &mut players[0], rng, &mut darts).end != End::Won {
        players.reverse();
    }
    darts
}

/// Drops or doubles a dart on the game's first line.
fn miscount(rules: Rules, mut darts: Vec<Dart>, line: &mut Vec<DraftThrow>, rng: &mut Rng) {
    let (index, whole_line) = (rng.below(PER_LINE), line.clone());
    if rng.one_in(2) {
        darts.remove(index);
        line.remove(index);
    } else {
        darts.insert(index, darts[index]);
        line.insert(index, line[index].clone());
    }
    match rules.play(darts.iter().copied(), &mut Vec::new()) {
        None => line[0].1 = Some(&odd_line::DROPPED_DART),
        Some(used) if used == darts.len() => line[0].1 = Some(&odd_line::ODD_LINE),
        // An early win could leave a whole game after it, which is another mistake altogether.
        Some(_) => {
            *line = whole_line;
            line[index] = mistype(Dart::MISS, rng);
        }
    }
}

fn mistype(dart: Dart, rng: &mut Rng) -> DraftThrow {
    let name = dart.to_string();
    let (text, code) = match (name.as_str(), rng.below(4)) {
        ("B" | "OB", 0 | 1) => ("BULL".to_owned(), &bad_throw::BULL),
        ("OB", _) => ("0B".to_owned(), &bad_throw::TYPO),
        (_, 0 | 1) if name.ends_with('0') => (name.replace('0', "O"), &bad_throw::TYPO),
        (_, 0 | 1) if name.contains('1') => (name.replacen('1', "l", 1), &bad_throw::TYPO),
        (_, 2) if dart.points() > 25 && dart.points() != 50 => {
            (dart.points().to_string(), &bad_throw::VISIT_TOTAL)
        }
        ("B" | "M", _) => ("T25".to_owned(), &bad_throw::BAD_THROW),
        (_, 3) => (format!("R{}", &name[1..]), &bad_throw::BAD_THROW),
        _ => (format!("{}{}", &name[..1], 21 + rng.below(4)), &bad_throw::BAD_THROW),
    };
    (text, Some(code))
}
