//! `scoresheet compare`

mod args;
mod program;
mod report;

use std::io::Write;

use scoresheet::compare::{Plan, compare};

pub(super) use self::args::Compare;
use self::args::ReportFormat;
use self::program::Program;
use super::console::{Console, DiagnosticFormat, Status};
use super::settings;

pub(super) fn run(args: &Compare, console: &mut Console) -> Option<()> {
    if args.output_format == ReportFormat::Json {
        console.format = DiagnosticFormat::Json;
    }
    let (options, name) = (settings::game(&args.game, console)?, args.program[0].to_string_lossy());
    let program = Program::new(args).map_or_else(|error| console.cannot("run", &name, &error), Some)?;
    let mut plan = Plan::new(args.format);
    (plan.seed, plan.max_runs) = (args.seed, args.max_runs);

    let mut has_begun = false;
    let found = compare(plan, &options, |trial| {
        has_begun = true;
        console.progress.at_run(trial.run, plan.max_runs, trial.is_shrinking);
        program.run(trial)
    });
    console.progress.hide();
    program.pass_on_signal();
    let comparison = match found {
        Ok(comparison) => comparison,
        Err(error) if has_begun => return console.cannot("run", &name, &error),
        Err(refusal) => return console.fail(Status::Trouble, &refusal.to_string()),
    };
    if comparison.difference.is_some() {
        console.raise(Status::Mistakes);
    }
    let report = match args.output_format {
        ReportFormat::Text => report::text(&comparison, args),
        ReportFormat::Json => report::json(&comparison),
    };
    console.out.write_all(report.as_bytes()).ok()
}
