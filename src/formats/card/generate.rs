//! Making cards, with or without mistakes.

use std::io;

use super::lints::{BAD_CELL, IMPOSSIBLE_RESULT, WRONG_SUBTRACTION};
use crate::darts::Rules;
use crate::darts::dart::join;
use crate::darts::thrower::throw_turn;
use crate::darts::x01::End;
use crate::toolkit::dice::{Dice, Page};

/// A visit, before it is written.
struct Entry {
    scored: String,
    left: u16,
    stands: bool,
}

pub(crate) fn generate(
    rules: Rules,
    legs: usize,
    mut slips: usize,
    dice: &mut Dice,
    page: &mut Page<'_>,
) -> io::Result<()> {
    let (mut won, mut wanted) = ([0; 2], 0);
    for number in 0..legs {
        // A card has a size limit, so a long run of legs becomes several.
        if number % LEGS_PER_CARD == 0 {
            let Rules { start, opening, finish } = rules;
            let length = LEGS_PER_CARD.min(legs - number);
            format!("players: Ann, Bob\nstart: {start}\nin: {opening}\nout: {finish}\nlegs: {length}")
                .lines()
                .try_for_each(|line| page.line(line))?;
        }
        let (usual, is_swapped) = (number % 2, dice.one_in(8));
        let opener = usual ^ usize::from(is_swapped);
        let note = if is_swapped { format!(": {} first", ["Ann", "Bob"][opener]) } else { String::new() };
        page.line("")?;
        page.line(&format!("leg {}{note}", number % LEGS_PER_CARD + 1))?;

        let visits = play(rules, dice);
        won[(opener + visits.len() - 1) % 2] += 1;
        wanted += dice.share(&mut slips, legs - number);
        // Slips in neighbouring rows could explain each other away.
        let rounds = visits.len().div_ceil(2);
        for (index, round) in visits.chunks(2).enumerate() {
            let slip = (index % 2 == 0 && dice.take(&mut wanted, (rounds - index).div_ceil(2)))
                .then(|| dice.below(round.len()));
            write_round(round, opener, slip, dice, page)?;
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

/// So many team nights, each of three results and a match in sets with its visits.
pub(crate) fn generate_nights(
    rules: Rules,
    nights: usize,
    mut slips: usize,
    dice: &mut Dice,
    page: &mut Page<'_>,
) -> io::Result<()> {
    const SIDES: [[&str; 2]; 3] = [["Cat", "Dan"], ["Eve", "Fred"], ["Cat & Eve", "Dan & Fred"]];
    let Rules { start, opening, finish } = rules;
    for night in 0..nights {
        let header = format!("teams: Crown, Plough\nevent: Week {}\nbest of: 3\n\n", night + 1);
        header.lines().try_for_each(|line| page.line(line))?;
        let mut won = [0; 2];
        for (row, [first, second]) in SIDES.into_iter().enumerate() {
            let (score, winner) = dice.pick(&[("2-0", 0), ("2*-1", 0), ("w/o", 0), ("1-2", 1), ("0-2", 1)]);
            let is_slip = dice.take(&mut slips, (nights - night) * SIDES.len() - row);
            page.push(&format!("{first} "));
            page.plant(is_slip.then_some(&IMPOSSIBLE_RESULT), if is_slip { "3-1" } else { score });
            page.line(&format!(" {second}"))?;
            won[winner] += 1;
        }
        let header = format!(
            "180s: Cat {}\n\nplayers: Ann, Bob\nstart: {start}\nin: {opening}\nout: {finish}\nsets: 3\nbest of: 1\nopener: bull",
            dice.below(3)
        );
        header.lines().try_for_each(|line| page.line(line))?;
        let mut sets = [0; 2];
        while !sets.contains(&2) {
            page.line(&format!("set {}", sets[0] + sets[1] + 1))?;
            sets[league_leg(rules, dice, page)?] += 1;
        }
        won[usize::from(sets[1] == 2)] += 1;
        page.line(&format!("result: {}-{}", sets[0], sets[1]))?;
        page.line(&format!("total: {}-{}", won[0], won[1]))?;
        page.line("")?;
    }
    Ok(())
}

/// Writes a leg that either side opens, in which a figure may stand or the bull decide. Returns its winner.
fn league_leg(rules: Rules, dice: &mut Dice, page: &mut Page<'_>) -> io::Result<usize> {
    let (opener, mut visits) = (dice.below(2), play(rules, dice));
    let winner = (opener + visits.len() - 1) % 2;
    let is_on_bull = visits.len() > 2 && dice.one_in(4);
    if is_on_bull {
        visits.pop();
    } else if dice.one_in(4) && visits[0].scored.parse().is_ok_and(|points: u16| points > 26) {
        (visits[0].scored, visits[0].stands) = ("26".to_owned(), true);
    }
    page.line("leg 1")?;
    visits.chunks(2).try_for_each(|round| write_round(round, opener, None, dice, page))?;
    if is_on_bull {
        page.line(&format!("bull: {}", ["Ann", "Bob"][winner]))?;
    }
    Ok(winner)
}

/// `slip` says which of the round's visits is written wrongly.
fn write_round(
    round: &[Entry],
    opener: usize,
    slip: Option<usize>,
    dice: &mut Dice,
    page: &mut Page<'_>,
) -> io::Result<()> {
    let mut half = |thrown: usize, page: &mut Page<'_>| {
        round.get(thrown).map(|visit| write(visit, (slip == Some(thrown)).then(|| dice.below(3)), page))
    };
    if half(opener, page).is_none() {
        page.push("          ");
    }
    page.push(if round.len() > 1 - opener { " | " } else { " |" });
    half(1 - opener, page);
    page.line("")
}

fn play(rules: Rules, dice: &mut Dice) -> Vec<Entry> {
    let (mut players, mut visits) = ([rules.player(); 2], Vec::new());
    loop {
        let (before, mut darts) = (players[0].left, Vec::new());
        let turn = throw_turn(rules, &mut players[0], dice, &mut darts);
        let scored = match (turn.end, before - turn.left) {
            (End::Bust(_), _) => "bust".to_owned(),
            _ if dice.one_in(20) => join(&darts, "+"),
            (End::Won, points) => format!("{points}({})", turn.darts),
            (_, 0) => dice.pick(&["0", "-", "NS"]).to_owned(),
            (_, points) => points.to_string(),
        };
        visits.push(Entry { scored, left: turn.left, stands: false });
        if turn.end == End::Won {
            return visits;
        }
        players.reverse();
    }
}

fn write(visit: &Entry, slip: Option<usize>, page: &mut Page<'_>) {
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
