//! A scorer of throws that shares no code with the library, with bugs to switch on.

use std::fmt::Write;

use scoresheet::compare::{Answer, Comparison, Failure};
use scoresheet::darts::{Dart, Rule, Rules};
use scoresheet::{Format, Options};

use super::{assert_all_is_covered, compared, largest, possible, sample};
use crate::support::cases;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Bug<'a> {
    None,
    WrongValue(&'a str),
    NoOpener(&'a str),
    ExtraOpener(&'a str),
    NoFinisher(&'a str),
    ExtraFinisher(&'a str),
    OneIsNoBust,
    TwoIsBust,
    BelowZeroWins,
    BustTakesThreeDarts,
    BustUndoesOneDart,
    BustUndoesOneDartOfPlayerTwo,
    BustCloses,
    BustResets,
    BustSkipsNextVisit,
    BustKeepsOpening,
    SecondBustIsKept,
    SharedOpening,
    OpenerScoresNothing,
    OpeningLastsOneVisit,
    NoFirstDartFinish,
    PlayerTwoWinsOnTheLeft,
    TiesAreMisprinted,
    MaximumOverflows,
    WrongOn(i32),
    WrongAfter(&'a str, &'a str),
    MostRounds(usize),
    OpeningOutlivesGame,
    WinnerStartsNextGame,
    BustOutlivesGame,
    NoBlankLine,
    MostGames(usize),
    LosesLastGameAfterFullLine,
}

fn admits(rule: Rule, dart: &str) -> bool {
    let is_double = dart.starts_with(['D', 'B']);
    match rule {
        Rule::Double => is_double,
        Rule::Master => is_double || dart.starts_with('T'),
        _ => dart != "M",
    }
}

fn value(dart: &str) -> i32 {
    match dart {
        "M" => 0,
        "OB" => 25,
        "B" => 50,
        _ => dart[1..].parse::<i32>().unwrap() * (1 + "SDT".find(&dart[..1]).unwrap() as i32),
    }
}

fn score(sheet: &str, rules: Rules, bug: Bug<'_>) -> String {
    let (start, mut out) = (i32::from(rules.start()), String::new());
    let (mut opened, mut side, mut busts) = ([false; 2], 0, 0);
    let mut games: Vec<&str> = sheet.split("#,\n").filter(|&game| game != "#\n").collect();
    if bug == Bug::LosesLastGameAfterFullLine && sheet.ends_with("\n#,\n#\n") {
        games.pop();
    }
    for (game, number) in games.into_iter().zip(1..).take_while(|&(_, n)| bug != Bug::MostGames(n - 1)) {
        let gap = if number == 1 || bug == Bug::NoBlankLine { "" } else { "\n" };
        writeln!(out, "{gap}Game {number}\n{start:5}{start:5}").unwrap();
        let mut darts = game.split(',').map(str::trim).filter(|dart| !dart.is_empty()).peekable();
        let mut left = [start; 2];
        left[0] -= i32::from(bug == Bug::BustOutlivesGame && busts > 0);
        busts = 0;
        opened = if bug == Bug::OpeningOutlivesGame { opened } else { [false; 2] };
        side = if bug == Bug::WinnerStartsNextGame { side } else { 0 };
        let (mut skips, mut rounds) = ([false; 2], 0);
        while darts.peek().is_some() && bug != Bug::MostRounds(rounds) {
            let (before, was_open, mut previous, mut has_won) = (left[side], opened[side], "", false);
            for place in 0..3 {
                let Some(dart) = darts.next() else { break };
                let opens = (admits(rules.opening(), dart) && bug != Bug::NoOpener(dart))
                    || bug == Bug::ExtraOpener(dart);
                let is_lost = skips[side] || (bug == Bug::OpenerScoresNothing && !opened[side]);
                opened[side] |= opens || (bug == Bug::SharedOpening && opened[1 - side]);
                let is_wrong = bug == Bug::WrongValue(dart)
                    || bug == Bug::WrongOn(left[side])
                    || bug == Bug::WrongAfter(std::mem::replace(&mut previous, dart), dart);
                let points = if opened[side] && !is_lost { value(dart) + i32::from(is_wrong) } else { 0 };
                left[side] -= points;
                let finishes = match bug {
                    Bug::NoFinisher(which) if which == dart => false,
                    Bug::ExtraFinisher(which) if which == dart => true,
                    Bug::NoFirstDartFinish if place == 0 => false,
                    _ => admits(rules.finish(), dart),
                };
                has_won = finishes && (left[side] == 0 || (left[side] < 0 && bug == Bug::BelowZeroWins));
                let lowest = match bug {
                    Bug::TwoIsBust => 3,
                    _ if bug == Bug::OneIsNoBust || rules.finish() == Rule::Straight => 1,
                    _ => 2,
                };
                if has_won {
                    break;
                } else if left[side] < lowest {
                    busts += 1;
                    left[side] = match bug {
                        Bug::BustUndoesOneDart => left[side] + points,
                        Bug::BustUndoesOneDartOfPlayerTwo if side == 1 => left[side] + points,
                        Bug::SecondBustIsKept if busts == 2 => left[side],
                        Bug::BustResets => start,
                        _ => before,
                    };
                    opened[side] = (was_open && bug != Bug::BustCloses) || bug == Bug::BustKeepsOpening;
                    skips[side] = bug == Bug::BustSkipsNextVisit;
                    if bug == Bug::BustTakesThreeDarts {
                        darts.by_ref().take(2 - place).for_each(drop);
                    }
                    break;
                }
            }
            left[side] += i32::from(bug == Bug::MaximumOverflows && before - left[side] == 180);
            opened[side] &= bug != Bug::OpeningLastsOneVisit;
            let [first, second] = left;
            match side {
                0 if has_won => writeln!(out, " Wins{second:5}"),
                _ if has_won && bug == Bug::PlayerTwoWinsOnTheLeft => writeln!(out, " Wins{first:5}"),
                _ if has_won => writeln!(out, "{first:5} Wins"),
                0 => Ok(()),
                _ if bug == Bug::TiesAreMisprinted && first == second && first < 100 => {
                    writeln!(out, "{first:5}")
                }
                _ => writeln!(out, "{first:5}{second:5}"),
            }
            .unwrap();
            if has_won {
                break;
            }
            (rounds, side) = (rounds + side, 1 - side);
        }
    }
    out
}

fn under(rules: Rules) -> Options {
    let mut options = Options::default();
    options.throws = rules;
    options
}

fn with_bug(rules: Rules, seed: u64, bug: Bug<'_>) -> Comparison {
    compared(Format::Throws, seed, &under(rules), |sheet| score(sheet, rules, bug))
}

/// The throws on the shrunk sheet, and the runs.
#[track_caller]
fn measure(comparison: Comparison, what: impl std::fmt::Debug) -> (usize, usize) {
    let sheet = comparison.difference.unwrap_or_else(|| panic!("{what:?} was not found")).sheet;
    (sheet.matches(',').count() - sheet.matches("#,").count(), comparison.runs)
}

/// The most throws that the bug is shrunk to, over a few seeds.
fn shrunk(rules: Rules, bug: Bug<'_>) -> usize {
    let results = (0..cases(1) as u64).map(|seed| measure(with_bug(rules, seed, bug), bug));
    largest(&format!("{bug:?} from {}", rules.start()), results)
}

fn darts(is_wanted: impl Fn(&str) -> bool) -> Vec<String> {
    Dart::ALL.iter().map(Dart::to_string).filter(|dart| is_wanted(dart)).collect()
}

/// The most throws that a kind of bug is shrunk to, when it is planted in each of the darts.
fn shrunk_in_each<'d>(kind: &str, darts: &'d [String], bug: fn(&'d str) -> Bug<'d>) -> usize {
    largest(kind, sample(darts).map(|dart| measure(with_bug(Rules::CONTEST, 0, bug(dart)), bug(dart))))
}

#[test]
fn a_sound_scorer_passes_and_everything_is_covered() {
    let contest = with_bug(Rules::CONTEST, 0, Bug::None);
    assert_all_is_covered(&contest);
    // No dart below 3 can go below 0, and none below 2 can reach it.
    assert_eq!(possible(&contest), [62, 42, 21, 21, 59, 62, 40, 0, 2]);
    for (start, opening, finish) in [
        (2, Rule::Double, Rule::Double),
        (3, Rule::Master, Rule::Master),
        (5, Rule::Double, Rule::Straight),
        (41, Rule::Straight, Rule::Master),
        (101, Rule::Double, Rule::Double),
        (501, Rule::Straight, Rule::Straight),
    ] {
        assert_all_is_covered(&with_bug(Rules::new(start, opening, finish).unwrap(), 0, Bug::None));
    }
}

#[test]
fn a_fault_in_one_dart_comes_down_to_nine_throws() {
    assert_eq!(shrunk_in_each("a dart's value", &darts(|_| true), Bug::WrongValue), 9);
    let is_double = |dart: &str| admits(Rule::Double, dart);
    assert_eq!(shrunk_in_each("no opener", &darts(is_double), Bug::NoOpener), 9);
    assert_eq!(shrunk_in_each("a false opener", &darts(|dart| !is_double(dart)), Bug::ExtraOpener), 9);
}

#[test]
fn a_fault_in_one_finish_comes_down_to_the_shortest_leg_with_that_finish() {
    // A leg of up to 12 throws gives a player five darts before the last, of which the first is a double.
    let mut totals: Vec<i32> =
        darts(|dart| admits(Rule::Double, dart)).iter().map(|dart| value(dart)).collect();
    for _ in 0..4 {
        totals =
            totals.iter().flat_map(|total| Dart::ALL.map(|dart| total + i32::from(dart.points()))).collect();
        totals.sort_unstable();
        totals.dedup();
    }
    let is_in_reach = |dart: &str| totals.contains(&(301 - value(dart)));
    let doubles = |in_reach| darts(|dart| admits(Rule::Double, dart) && is_in_reach(dart) == in_reach);
    assert_eq!(doubles(false), ["D1", "D2", "D3", "D4", "D5", "D6", "D8", "D9", "D11"]);
    assert_eq!(shrunk_in_each("no finisher", &doubles(true), Bug::NoFinisher), 9);
    assert_eq!(shrunk_in_each("no finisher, out of reach", &doubles(false), Bug::NoFinisher), 13);
    let others = darts(|dart| !admits(Rule::Double, dart) && value(dart) > 1);
    assert!(shrunk_in_each("a false finisher", &others, Bug::ExtraFinisher) <= 14);
}

#[test]
fn a_wrong_bust_rule_comes_down_to_eighteen_throws() {
    for bug in [
        Bug::OneIsNoBust,
        Bug::TwoIsBust,
        Bug::BelowZeroWins,
        Bug::BustTakesThreeDarts,
        Bug::BustUndoesOneDart,
        Bug::BustUndoesOneDartOfPlayerTwo,
        Bug::BustCloses,
        Bug::BustResets,
        Bug::BustSkipsNextVisit,
        Bug::SecondBustIsKept,
    ] {
        assert!(shrunk(Rules::CONTEST, bug) <= 18, "{bug:?}");
    }
}

#[test]
fn a_bust_that_keeps_the_opening_shows_only_from_a_low_start() {
    assert_eq!(with_bug(Rules::CONTEST, 0, Bug::BustKeepsOpening).difference, None);
    assert!(shrunk(Rules::new(101, Rule::Double, Rule::Double).unwrap(), Bug::BustKeepsOpening) <= 12);
}

#[test]
fn other_faults_in_a_leg_come_down_to_a_short_one() {
    for (bug, most) in [
        (Bug::SharedOpening, 9),
        (Bug::OpenerScoresNothing, 9),
        (Bug::OpeningLastsOneVisit, 9),
        (Bug::MaximumOverflows, 13),
        (Bug::NoFirstDartFinish, 13),
        (Bug::PlayerTwoWinsOnTheLeft, 12),
        (Bug::TiesAreMisprinted, 13),
        (Bug::WrongOn(200), 9),
        (Bug::WrongOn(77), 9),
        (Bug::WrongAfter("T19", "S7"), 9),
        (Bug::WrongAfter("OB", "OB"), 9),
        (Bug::MostRounds(20), 121),
        (Bug::MostRounds(100), 601),
    ] {
        assert!(shrunk(Rules::CONTEST, bug) <= most, "{bug:?}");
    }
    assert!(shrunk(Rules::LEAGUE, Bug::WrongAfter("T19", "S7")) <= 15);
    assert!(
        shrunk(Rules::new(1001, Rule::Double, Rule::Double).unwrap(), Bug::WrongAfter("T19", "S7")) <= 33
    );
}

#[test]
fn a_fault_between_games_keeps_only_the_games_that_it_needs() {
    for (bug, most) in [
        (Bug::OpeningOutlivesGame, 18),
        (Bug::WinnerStartsNextGame, 21),
        (Bug::BustOutlivesGame, 22),
        (Bug::NoBlankLine, 18),
        (Bug::MostGames(9), 10 * 9),
        (Bug::MostGames(1000), 1001 * 9),
        (Bug::LosesLastGameAfterFullLine, 20),
    ] {
        assert!(shrunk(Rules::CONTEST, bug) <= most, "{bug:?}");
    }
}

#[test]
fn a_run_that_fails_with_no_output_is_shrunk_with_few_time_outs() {
    for failure in [Failure::Crash("exit status: 3".to_owned()), Failure::TimeOut, Failure::EndlessOutput] {
        let results = ["T7,", "OB,", "D13,#", "S3,S3,", "T19,S7,"].map(|trigger| {
            let mut failures = std::cell::Cell::new(0);
            let comparison = compared(Format::Throws, 0, &Options::default(), |sheet| {
                if !sheet.contains(trigger) {
                    return score(sheet, Rules::CONTEST, Bug::None).into();
                }
                failures.update(|count| count + 1);
                let mut answer = Answer::default();
                answer.failure = Some(failure.clone());
                answer
            });
            assert!(failure != Failure::TimeOut || *failures.get_mut() <= 10, "{trigger} {failures:?}");
            measure(comparison, trigger)
        });
        assert_eq!(largest(&format!("{failure:?}"), results), 9);
    }
}

#[test]
fn the_working_is_that_of_the_first_wrong_line() {
    let difference = with_bug(Rules::CONTEST, 0, Bug::OneIsNoBust).difference.unwrap();
    assert_eq!(difference.at.map(|at| at.line), Some(4));
    assert_eq!(difference.working[0].split(" on ").next(), Some("player 1 starts round 2"));
    assert!(difference.working[3].contains("leaves 1, which cannot be finished: a bust"), "{difference:#?}");
    assert!(!difference.is_in_white_space());
    assert!(with_bug(Rules::CONTEST, 0, Bug::NoBlankLine).difference.unwrap().is_in_white_space());
}

#[test]
fn sheets_stay_legal_as_they_shrink_under_any_rules() {
    for seed in 0..cases(9) {
        let (opening, finish) = (Rule::ALL[seed % 3], Rule::ALL[seed / 3 % 3]);
        let rules = Rules::new(4 + (seed * 23 % 200) as u16, opening, finish).unwrap();
        // The first leg with three busts has more, so there is something to shrink.
        let comparison = compared(Format::Throws, seed as u64, &under(rules), |sheet| {
            let (legs, _) = scoresheet::throws::evaluate(&scoresheet::throws::parse(sheet).0, rules);
            let fails = legs.iter().any(|leg| leg.visits().iter().filter(|visit| visit.is_bust).count() >= 3);
            if fails { String::new() } else { score(sheet, rules, Bug::None) }
        });
        let (throws, _) = measure(comparison, rules);
        assert!(throws <= 18, "{rules:?}: {throws}");
    }
}
