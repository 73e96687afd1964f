//! The command. Only this touches files, the environment and exit statuses.

mod args;
mod channel;
mod check;
mod compare;
mod console;
mod convert;
mod explain;
mod files;
mod generate;
mod inputs;
mod load;
mod manual;
mod pooling;
mod progress;
mod repair;
mod report;
mod score;
mod settings;
mod stats;
mod walk;
mod workbooks;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use self::args::{Cli, Command};
use self::console::Console;

/// Runs the command on the process's arguments.
pub(crate) fn main() -> ExitCode {
    let Cli { command, color } = Cli::parse();
    let mut console = Console::new(color);
    let console = &mut console;
    // A command that stops early has said why, and has set the status.
    let _: Option<()> = match command {
        Command::Score(args) => score::run(&args, console),
        Command::Check(args) => check::run(&args, console),
        Command::Stats(args) => stats::run(&args, console),
        Command::Report(args) => report::run(&args, console),
        Command::Convert(args) => convert::run(&args, console),
        Command::Generate(args) => generate::run(&args, console),
        Command::Compare(args) => compare::run(&args, console),
        Command::Explain { code } => explain::run(code.as_deref(), console),
        Command::Completions { shell } => {
            clap_complete::generate(shell, &mut Cli::command(), "scoresheet", &mut console.out.buffer);
            Some(())
        }
        Command::Man => manual::write(&mut console.out.buffer).ok(),
    };
    console.finish()
}
