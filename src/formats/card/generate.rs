//! Making cards, with or without mistakes.

mod nights;

use std::io;

pub(crate) use self::nights::generate_nights;
use super::lints::{BAD_CELL, WRONG_SUBTRACTION};
use crate::darts::Rules;
use crate::darts::dart::join;
use crate::darts::thrower::throw_turn;
use crate::darts::x01::End;
use crate::toolkit::generator::{Page, Rng};

/// A visit, before it is written.
struct DraftVisit {
    scored: String,
    left: u16,
    stands: bool,
}

pub(crate) fn generate(
    rules: Rules,
    legs: usize,
    mut slips: usize,
    rng: &mut Rng,
    page: &mut Page<'_>,
) -> io::Result<()> {
    let (mut won, mut wanted, mut was_swapped) = ([0; 2], 0, false);
    for number in 0..legs {
        // A card has a size limit, so a long run of legs becomes several.
        if number % LEGS_PER_CARD == 0 {
            let Rules { start, opening, finish } = rules;
            let length = LEGS_PER_CARD.min(legs - number);
            format!("players: Ann, Bob\nstart: {start}\nin: {opening}\nout: {finish}\nlegs: {length}")
                .lines()
                .try_for_each(|line| page.line(line))?;
        }
        let (usual, is_swapped) = (number % 2, rng.one_in(8));
        let opener = usual ^ usize::from(is_swapped);
        // Legs alternate from the last that names its opener, so going back to the usual order is named too.
        let is_named = std::mem::replace(&mut was_swapped, is_swapped) || is_swapped;
        let note = if is_named { format!(": {} first", ["Ann", "Bob"][opener]) } else { String::new() };
        page.line("")?;
        page.line(&format!("leg {}{note}", number % LEGS_PER_CARD + 1))?;

        let visits = play(rules, rng);
        won[(opener + visits.len() - 1) % 2] += 1;
        wanted += rng.share(&mut slips, legs - number);
        // Slips in neighbouring rows could explain each other away.
        let rounds = visits.len().div_ceil(2);
        for (index, round) in visits.chunks(2).enumerate() {
            let slip = (index % 2 == 0 && rng.take(&mut wanted, (rounds - index).div_ceil(2)))
                .then(|| rng.below(round.len()));
            write_round(round, opener, slip, rng, page)?;
        }
        if (number + 1) % LEGS_PER_CARD == 0 || number + 1 == legs {
            let [first, second] = std::mem::take(&mut won);
            page.line("")?;
            page.line(&format!("result: {first}-{second}"))?;
        }
    }
    Ok(())
}

/// Even, so that the sides still open by turns from one card to the next.
const LEGS_PER_CARD: usize = 100;

/// `slip` says which of the round's visits is written wrongly.
fn write_round(
    round: &[DraftVisit],
    opener: usize,
    slip: Option<usize>,
    rng: &mut Rng,
    page: &mut Page<'_>,
) -> io::Result<()> {
    let mut half = |thrown: usize, page: &mut Page<'_>| {
        round.get(thrown).map(|visit| write(visit, (slip == Some(thrown)).then(|| rng.below(3)), page))
    };
    if half(opener, page).is_none() {
        page.push("          ");
    }
    page.push(if round.len() > 1 - opener { " | " } else { " |" });
    half(1 - opener, page);
    page.line("")
}

fn play(rules: Rules, rng: &mut Rng) -> Vec<DraftVisit> {
    let (mut players, mut visits) = ([rules.player(); 2], Vec::new());
    loop {
        let (before, mut darts) = (players[0].left, Vec::new());
        let turn = throw_turn(rules, &mut players[0], rng, &mut darts);
        let scored = match (turn.end, before - turn.left) {
            (End::Bust(_), _) => "bust".to_owned(),
            _ if rng.one_in(20) => join(&darts, "+"),
            (End::Won, points) => format!("{points}({})", turn.darts),
            (_, 0) => rng.pick(&["0", "-", "NS"]).to_owned(),
            (_, points) => points.to_string(),
        };
        visits.push(DraftVisit { scored, left: turn.left, stands: false });
        if turn.end == End::Won {
            return visits;
        }
        players.reverse();
    }
}

fn write(visit: &DraftVisit, slip: Option<usize>, page: &mut Page<'_>) {
    let left = visit.left.to_string();
    let (code, left) = match slip {
        None => (None, left),
        Some(0) if left.len() > 1 && left.contains('0') => (Some(&BAD_CELL), left.replace('0', "O")),
        Some(kind) => (Some(&WRONG_SUBTRACTION), (visit.left + if kind == 1 { 10 } else { 9 }).to_string()),
    };
    page.push(&format!("{:6} {}", visit.scored, " ".repeat(3_usize.saturating_sub(left.len()))));
    page.plant(code, &left);
    page.push(if visit.stands { " stands" } else { "" });
}
