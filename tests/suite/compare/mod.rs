//! Comparing other scorers: planted bugs are found and shrunk, and sound scorers pass.
//!
//! With `--nocapture`, the tests print the sizes and the counts of runs that the manual quotes.

#[cfg(unix)]
mod command;
mod plays;
mod throws;

use scoresheet::compare::{Answer, Comparison, Plan, compare};
use scoresheet::{Format, Options, check};

/// Compares a scorer, and asserts that it is given only legal, canonical sheets, in at most 500 runs.
fn compared<A: Into<Answer>>(
    format: Format,
    seed: u64,
    options: &Options,
    scorer: impl Fn(&str) -> A,
) -> Comparison {
    let (mut plan, mut strict, mut runs) = (Plan::new(format), options.clone(), 0);
    (plan.seed, strict.strict) = (seed, true);
    let comparison = compare(plan, options, |trial| {
        runs += 1;
        assert_eq!(check(trial.sheet, &strict), [], "{}", trial.sheet);
        Ok(scorer(trial.sheet))
    });
    let comparison = comparison.unwrap();
    assert!(comparison.runs == runs && runs <= 500);
    if let Some(difference) = &comparison.difference {
        assert_eq!(scorer(&difference.sheet).into(), difference.actual);
        assert!(difference.actual != Answer::from(difference.expected.clone()));
    }
    comparison
}

fn assert_all_is_covered(comparison: &Comparison) {
    assert_eq!(comparison.difference, None);
    assert!(comparison.coverage.iter().all(|row| row.covered == row.possible), "{comparison:?}");
}

fn possible(comparison: &Comparison) -> Vec<usize> {
    comparison.coverage.iter().map(|row| row.possible).collect()
}

/// Every seventh place to plant a bug, or with more effort all of them.
fn sample<T>(places: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
    places.into_iter().step_by(7_usize.div_ceil(crate::support::cases(1)))
}

/// Prints the range of sizes and runs over the bugs of one kind, and returns the largest size.
fn largest(kind: &str, results: impl IntoIterator<Item = (usize, usize)>) -> usize {
    let (mut sizes, mut runs): (Vec<usize>, Vec<usize>) = results.into_iter().unzip();
    sizes.sort_unstable();
    runs.sort_unstable();
    let last = sizes.len() - 1;
    println!(
        "{kind}: {} tried, size {}-{}, runs {}-{}",
        last + 1,
        sizes[0],
        sizes[last],
        runs[0],
        runs[last]
    );
    sizes[last]
}

#[test]
fn the_same_seed_gives_the_same_sheets_and_the_runs_are_limited() {
    let sheets = |seed, max_runs| {
        let (mut plan, mut sheets) = (Plan::new(Format::Plays), Vec::new());
        (plan.seed, plan.max_runs) = (seed, max_runs);
        let found = compare(plan, &Options::default(), |trial| {
            sheets.push(trial.sheet.to_owned());
            Ok(trial.expected.to_owned())
        });
        assert_eq!(found.unwrap().difference, None);
        sheets
    };
    assert!(sheets(1, 50) == sheets(1, 50) && sheets(1, 50) != sheets(2, 50));
    assert_eq!(sheets(1, 3).len(), 3);
}

#[test]
fn only_throws_and_plays_are_compared() {
    let refused = compare(Plan::new(Format::Gcg), &Options::default(), |_| Ok(String::new()));
    assert_eq!(refused.unwrap_err().kind(), std::io::ErrorKind::InvalidInput);
}
