//! The flags of `compare`.

use std::ffi::OsString;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum, ValueHint};
use scoresheet::Format;
use scoresheet::compare::Plan;

use crate::cli::args::Game;

#[derive(Args)]
pub(in crate::cli) struct Compare {
    /// The kind of sheet that the program scores
    #[arg(value_parser = PossibleValuesParser::new(["throws", "plays"]).try_map(|name| name.parse::<Format>()))]
    pub(super) format: Format,

    /// After `--`, the program and its arguments; it is run with no shell, and reads a sheet on standard input
    #[arg(value_name = "PROGRAM", last = true, required = true, value_hint = ValueHint::CommandWithArguments)]
    pub(super) program: Vec<OsString>,

    /// The same seed gives the same run
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub(super) seed: u64,

    /// Run the program at most this often, to find a difference and to shrink it
    #[arg(long, value_name = "N", default_value_t = Plan::MAX_RUNS, value_parser = clap::builder::RangedU64ValueParser::<usize>::new().range(1..))]
    pub(super) max_runs: usize,

    /// Stop a run that takes longer than this
    #[arg(long, value_name = "SECONDS", default_value = "3", value_parser = seconds)]
    pub(super) timeout: Duration,

    /// Stop a run that prints this much more than the right output
    #[arg(long, value_name = "BYTES", default_value_t = 1 << 20)]
    pub(super) max_output: usize,

    /// How to print what was found
    #[arg(long, value_name = "FORMAT", default_value = "text")]
    pub(super) output_format: ReportFormat,

    #[command(flatten)]
    pub(super) game: Game,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum ReportFormat {
    Text,
    Json,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let limit = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    limit.filter(|limit| !limit.is_zero()).ok_or("give a number of seconds above 0, such as 10 or 0.5")
}
