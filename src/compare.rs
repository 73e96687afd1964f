//! Testing another scorer of throws or plays, and shrinking a sheet that it gets wrong.
//!
//! The scorer is a closure. It is given short sheets that visit every corner of the rules, and then
//! random ones. Every sheet is canonical and legal, and stays so as it is shrunk.
//!
//! ```
//! use scoresheet::compare::{Plan, compare};
//! use scoresheet::{Format, Options, plays};
//!
//! /// Adds a point to any word with a Q in it.
//! fn my_scorer(sheet: &str) -> String {
//!     let (scored, _) = plays::evaluate(&plays::parse(sheet).0, &Default::default());
//!     let score = |play: &plays::Scored| play.score() + i64::from(play.word().contains('Q'));
//!     scored.iter().map(|play| format!("{} {} {}\n", play.position(), play.word(), score(play))).collect()
//! }
//!
//! let found = compare(Plan::new(Format::Plays), &Options::default(), |trial| Ok(my_scorer(trial.sheet)))?;
//!
//! let difference = found.difference.unwrap();
//! assert_eq!(difference.sheet, "1B AQ\n#\n");
//! assert_eq!(difference.working, ["AQ: A1 + Q10 = 11"]);
//! # Ok::<(), std::io::Error>(())
//! ```

use std::collections::HashSet;
use std::io;

use crate::diagnostic::Diagnostic;
use crate::formats::plays::PlayCases;
use crate::formats::throws::LegCases;
use crate::render;
use crate::sheet::{Format, Options, Outcome, read};
use crate::text::{Location, Source};
use crate::toolkit::Sink;
use crate::toolkit::cases::{self, Case, Cases, MOST_CASES, in_order, room_for};
use crate::toolkit::generator::Rng;
use crate::toolkit::shrink::{Failing, shrink};

/// One run in so many goes to a random sheet, which leaves most of them for shrinking.
const RUNS_PER_RANDOM_SHEET: usize = 12;

/// What to test a scorer on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plan {
    /// Throws or plays.
    pub format: Format,
    /// The same seed gives the same sheets. By default 0.
    pub seed: u64,
    /// The most runs of the scorer, for finding and shrinking together. By default 500.
    pub max_runs: usize,
}

impl Plan {
    /// The default for [`max_runs`](Self::max_runs).
    pub const MAX_RUNS: usize = 500;

    /// The default plan for a format.
    pub fn new(format: Format) -> Self {
        Self { format, seed: 0, max_runs: Self::MAX_RUNS }
    }
}

/// One run that the scorer is asked to make.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Trial<'a> {
    /// The sheet to score.
    pub sheet: &'a str,
    /// The right output.
    pub expected: &'a str,
    /// Which run this is, from 1.
    pub run: usize,
    /// Whether a difference has been found already.
    pub is_shrinking: bool,
}

/// What the scorer made of a sheet. A `String` converts to that of a run that ended well.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// What it printed.
    pub output: String,
    /// How the run ended, if not well.
    pub failure: Option<Failure>,
    /// The end of its standard error, which is kept for the report and never compared.
    pub errors: String,
}

impl From<String> for Answer {
    fn from(output: String) -> Self {
        Self { output, ..Self::default() }
    }
}

/// A way for a run to go wrong, whatever it printed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Failure {
    /// It ended badly, as these words say: `exit status: 3`.
    Crash(String),
    /// It was stopped for taking too long.
    TimeOut,
    /// It was stopped for printing too much.
    EndlessOutput,
}

/// What came of testing a scorer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Comparison {
    /// How often the scorer was run.
    pub runs: usize,
    /// How many games or plays it got right, on the sheets before any difference.
    pub records: usize,
    /// The most of those that were on one sheet.
    pub most_on_a_sheet: usize,
    /// What those games or plays covered.
    pub coverage: Vec<Coverage>,
    /// The simplest sheet that it was found to get wrong.
    pub difference: Option<Difference>,
}

/// How much of one topic was tested.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Coverage {
    /// What is counted, such as `throws as a finisher`.
    pub topic: &'static str,
    /// How many different ones were tested.
    pub covered: usize,
    /// How many the game allows, which may be none.
    pub possible: usize,
}

/// A sheet that a scorer gets wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// The sheet.
    pub sheet: String,
    /// The right output.
    pub expected: String,
    /// What the scorer made of it.
    pub actual: Answer,
    /// Where the outputs first differ. After a [`Failure`], they may not.
    pub at: Option<Location>,
    /// How that line of the right output is worked out. A heading needs no working.
    pub working: Vec<String>,
    /// Whether the runs were used up before the shrinking was done.
    pub is_out_of_runs: bool,
}

impl Difference {
    /// Whether nothing is wrong but spaces, tabs and line ends.
    pub fn is_in_white_space(&self) -> bool {
        let [expected, actual] =
            [&self.expected, &self.actual.output].map(|text| text.chars().filter(|c| !c.is_whitespace()));
        self.actual.failure.is_none() && expected.eq(actual)
    }
}

/// Runs `scorer` on sheets of the game that the `options` set, until its output differs from that of
/// `scoresheet score`, and then shrinks that sheet.
///
/// # Errors
///
/// The first error of `scorer`; or, as [`InvalidInput`](io::ErrorKind::InvalidInput), if the format is
/// neither throws nor plays, or allows no game or play.
pub fn compare<A: Into<Answer>>(
    plan: Plan,
    options: &Options,
    mut scorer: impl FnMut(Trial<'_>) -> io::Result<A>,
) -> io::Result<Comparison> {
    let mut options = Options { format: Some(plan.format), strict: false, ..options.clone() };
    options.equipment.lexicon = None;
    let scorer = &mut |trial: Trial<'_>| scorer(trial).map(A::into);
    let runner = Runner { plan, options: &options, scorer, runs: 0, is_shrinking: false };
    match plan.format {
        Format::Throws if !options.throws.is_winnable() => Err(refusal("this game cannot be won")),
        Format::Throws => runner.compare(&LegCases::new(options.throws)),
        Format::Plays => runner.compare(&PlayCases::new(&options.equipment)),
        _ => Err(refusal("only scorers of throws and of plays can be compared")),
    }
}

fn refusal(why: &str) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidInput, why)
}

struct Runner<'r> {
    plan: Plan,
    options: &'r Options,
    scorer: &'r mut dyn FnMut(Trial<'_>) -> io::Result<Answer>,
    runs: usize,
    is_shrinking: bool,
}

/// Why the scorer can be run no more.
enum Stop {
    OutOfRuns,
    Error(io::Error),
}

/// A sheet on which the scorer fails, if it does.
type Verdict<C> = Option<Failing<<C as Cases>::Content, Difference>>;

impl Runner<'_> {
    fn compare<C: Cases>(mut self, format: &C) -> io::Result<Comparison> {
        let corners = in_order(format.corners());
        let plainest = corners.first().ok_or_else(|| refusal("these tiles make no word"))?;
        let (mut possible, mut covered) = (HashSet::new(), HashSet::new());
        let note = |seen: &mut HashSet<_>, cases: &[Case<C::Content>]| {
            cases
                .iter()
                .for_each(|case| format.cover(&case.content, |topic, which| _ = seen.insert((topic, which))));
        };
        note(&mut possible, &corners);

        let (mut records, mut most_on_a_sheet, mut found) = (0, 0, None);
        for sheet in corner_sheets(&corners).chain(random_sheets(format, self.plan)) {
            found = match self.test(format, sheet.clone()) {
                Ok(verdict) => verdict,
                Err(Stop::OutOfRuns) => break,
                Err(Stop::Error(error)) => return Err(error),
            };
            if found.is_some() {
                break;
            }
            note(&mut covered, &sheet);
            (records, most_on_a_sheet) = (records + sheet.len(), most_on_a_sheet.max(sheet.len()));
        }
        if let Some(failing) = &mut found {
            self.is_shrinking = true;
            match shrink(format, plainest, failing, |sheet| self.test(format, sheet)) {
                Ok(()) => {}
                Err(Stop::OutOfRuns) => failing.details.is_out_of_runs = true,
                Err(Stop::Error(error)) => return Err(error),
            }
        }

        possible.extend(&covered);
        let coverage = C::TOPICS.iter().map(|&topic| {
            let [covered, possible] =
                [&covered, &possible].map(|set| set.iter().filter(|(of, _)| *of == topic).count());
            Coverage { topic, covered, possible }
        });
        let (coverage, difference) = (coverage.collect(), found.map(|failing| failing.details));
        Ok(Comparison { runs: self.runs, records, most_on_a_sheet, coverage, difference })
    }

    /// Runs the scorer once.
    fn test<C: Cases>(&mut self, format: &C, cases: Vec<Case<C::Content>>) -> Result<Verdict<C>, Stop> {
        if self.runs == self.plan.max_runs {
            return Err(Stop::OutOfRuns);
        }
        self.runs += 1;
        let sheet = cases::sheet(&cases);
        let (expected, starts) = Printed::of(&sheet, self.options);
        let trial =
            Trial { sheet: &sheet, expected: &expected, run: self.runs, is_shrinking: self.is_shrinking };
        let actual = (self.scorer)(trial).map_err(Stop::Error)?;
        let is_same = actual.output == expected;
        if is_same && actual.failure.is_none() {
            return Ok(None);
        }

        let pairs = expected.chars().zip(actual.output.chars());
        let agreed: usize = pairs.take_while(|(one, other)| one == other).map(|(c, _)| c.len_utf8()).sum();
        let blamed = starts.partition_point(|&start| start <= agreed) - 1;
        // The blank line that sets a game off is no part of its result.
        let line = expected[starts[blamed]..agreed].trim_start().matches('\n').count();
        let working = format.working(&cases[blamed].content, line);
        let at = (!is_same).then(|| Source::new(&expected[..agreed]).locate(agreed));
        let is_slow = actual.failure == Some(Failure::TimeOut);
        let details = Difference { sheet, expected, actual, at, working, is_out_of_runs: false };
        Ok(Some(Failing { cases, blamed, is_slow, details }))
    }
}

/// The corners from the simplest, on sheets that double in length, so that a plain fault shows on a short one.
fn corner_sheets<T: Clone>(mut corners: &[Case<T>]) -> impl Iterator<Item = Vec<Case<T>>> {
    let mut wanted = 1;
    std::iter::from_fn(move || {
        let length = wanted.min(room_for(corners.first()?.size)).min(corners.len());
        wanted = MOST_CASES.min(wanted * 2);
        corners.split_off(..length).map(<[_]>::to_vec)
    })
}

/// Full sheets take turns with those of one case, which find what goes wrong only at the start or the end.
fn random_sheets<C: Cases>(format: &C, plan: Plan) -> impl Iterator<Item = Vec<Case<C::Content>>> {
    let mut rng = Rng::new(plan.seed);
    (0..plan.max_runs.div_ceil(RUNS_PER_RANDOM_SHEET)).map(move |index| {
        let mut sheet = vec![format.random(&mut rng)];
        if index % 2 == 0 {
            sheet.resize_with(room_for(sheet[0].size), || format.random(&mut rng));
        }
        sheet
    })
}

/// Takes results as `scoresheet score` prints them.
#[derive(Default)]
struct Printed {
    output: Vec<u8>,
    starts: Vec<usize>,
}

impl Printed {
    /// The right output for a sheet, and the offset in it of each result.
    fn of(sheet: &str, options: &Options) -> (String, Vec<usize>) {
        let mut printed = Self::default();
        read(sheet.as_bytes(), options, &mut printed).expect("reading a slice cannot fail");
        (String::from_utf8(printed.output).expect("results are written in strings"), printed.starts)
    }
}

impl Sink<Outcome<'_>> for Printed {
    fn result(&mut self, outcome: &Outcome<'_>, _: &Source) {
        self.starts.push(self.output.len());
        render::text::outcome(*outcome, self.starts.len() == 1, &mut self.output)
            .expect("a vector takes any write");
    }

    fn diagnostic(&mut self, _: Diagnostic, _: &Source) {}
}
