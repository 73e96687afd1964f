//! Making team nights, in the ways that leagues write them.

use std::io;

use super::{play, write_round};
use crate::darts::Rules;
use crate::formats::card::lints::IMPOSSIBLE_RESULT;
use crate::toolkit::generator::{Page, Rng};

const SIDES: [[&str; 2]; 3] = [["Cat", "Dan"], ["Eve", "Fred"], ["Cat & Eve", "Dan & Fred"]];
const PLAYERS: [&str; 2] = ["Ann", "Bob"];

/// So many team nights, each of three results and a match in sets with its visits.
pub(crate) fn generate_nights(
    rules: Rules,
    nights: usize,
    mut slips: usize,
    rng: &mut Rng,
    page: &mut Page<'_>,
) -> io::Result<()> {
    for night in 0..nights {
        let teams = rng.pick(&["teams: Crown, Plough", "home: Crown\naway: Plough"]);
        lines(&format!("{teams}\nevent: Week {}\nbest of: 3\n\n", night + 1), page)?;
        let is_slip = |row, rng: &mut Rng| rng.take(&mut slips, (nights - night) * SIDES.len() - row);
        let mut won = results(is_slip, rng, page)?;
        lines(&format!("180s: Cat {}\n\n", rng.below(3)), page)?;
        won[match_in_sets(rules, rng, page)?] += 1;
        lines(&format!("total: {}-{}\n\n", won[0], won[1]), page)?;
    }
    Ok(())
}

fn lines(text: &str, page: &mut Page<'_>) -> io::Result<()> {
    text.lines().try_for_each(|line| page.line(line))
}

/// Writes matches without visits, as rows or as a table, and perhaps a fixture. Returns what each team won.
fn results(
    mut is_slip: impl FnMut(usize, &mut Rng) -> bool,
    rng: &mut Rng,
    page: &mut Page<'_>,
) -> io::Result<[usize; 2]> {
    let (mut won, is_table) = ([0; 2], rng.one_in(3));
    if is_table {
        page.line(rng.pick(&["home,away,score", "Player 1,Player 2,Result"]))?;
    }
    for (row, sides) in SIDES.into_iter().enumerate() {
        let joiner = rng.pick(&[" & ", "/", " and ", " + "]);
        let [first, second] = sides.map(|side| side.replace(" & ", joiner));
        let (score, winner) = rng.pick(&[("2-0", 0), ("2*-1", 0), ("w/o", 0), ("1-2", 1), ("0-2", 1)]);
        let slip = is_slip(row, rng).then_some(&IMPOSSIBLE_RESULT);
        page.push(&if is_table { format!("{first},{second},") } else { format!("{first} ") });
        page.plant(slip, if slip.is_some() { "3-1" } else { score });
        page.line(&if is_table { String::new() } else { format!(" {second}") })?;
        won[winner] += 1;
    }
    if rng.one_in(4) {
        page.line(if is_table { "Gus,Hal," } else { "Gus - Hal" })?;
    }
    Ok(won)
}

/// Returns its winner.
fn match_in_sets(rules: Rules, rng: &mut Rng, page: &mut Page<'_>) -> io::Result<usize> {
    let Rules { start, opening, finish } = rules;
    let (players, opener) = (PLAYERS.join(", "), rng.pick(&["bull", "loser"]));
    let game = format!("start: {start}\nin: {opening}\nout: {finish}");
    lines(&format!("players: {players}\n{game}\nsets: 3\nbest of: 1\nopener: {opener}"), page)?;
    let mut sets = [0; 2];
    while !sets.contains(&2) {
        page.line(&format!("set {}", sets[0] + sets[1] + 1))?;
        sets[leg(rules, rng, page)?] += 1;
    }
    page.line(&format!("result: {}-{}", sets[0], sets[1]))?;
    Ok(usize::from(sets[1] == 2))
}

/// Writes a leg that either side opens, in which a figure may stand or the bull decide. Returns its winner.
fn leg(rules: Rules, rng: &mut Rng, page: &mut Page<'_>) -> io::Result<usize> {
    let (opener, mut visits) = (rng.below(2), play(rules, rng));
    let winner = (opener + visits.len() - 1) % 2;
    let is_on_bull = visits.len() > 2 && rng.one_in(4);
    if is_on_bull {
        visits.pop();
    } else if rng.one_in(4) && visits[0].scored.parse().is_ok_and(|points: u16| points > 26) {
        (visits[0].scored, visits[0].stands) = ("26".to_owned(), true);
    }
    if let Some(finish) = visits.last_mut().filter(|_| !is_on_bull && rng.one_in(2)) {
        let darts = finish.scored.strip_suffix(')').and_then(|text| text.chars().next_back());
        finish.scored = match darts {
            Some(darts @ ('1' | '2')) => format!("x{darts}"),
            _ => rng.pick(&["GS", "out"]).to_owned(),
        };
    }
    page.line(rng.pick(&["leg 1", "game 1"]))?;
    visits.chunks(2).try_for_each(|round| write_round(round, opener, None, rng, page))?;
    if is_on_bull {
        page.line(&format!("bull: {}", PLAYERS[winner]))?;
    }
    Ok(winner)
}
