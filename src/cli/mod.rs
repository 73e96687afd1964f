//! The command. Only this touches files, the environment and exit statuses.

mod args;
mod check;
mod console;
mod files;
mod inputs;
mod progress;
mod repair;
mod report;
mod score;
mod settings;
mod stats;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use self::args::{Cli, Command, Generate};
use self::console::{Console, Status, Style};
use crate::diagnostic::{Code, count, nearest, quote};
use crate::render::explain;
use crate::sheet::{Recipe, codes, generate};

/// Runs the command on the process's arguments. It is public only so that the binary can call it.
pub fn main() -> ExitCode {
    let Cli { command, color } = Cli::parse();
    let mut console = Console::new(color);
    let console = &mut console;
    // A command that stops early has said why, and has set the status.
    let _: Option<()> = match command {
        Command::Score(args) => score::run(&args, console),
        Command::Check(args) => check::run(&args, console),
        Command::Stats(args) => stats::run(&args, console),
        Command::Report(args) => report::run(&args, console),
        Command::Generate(args) => generate_sheet(&args, console),
        Command::Explain { code } => explain_code(code.as_deref(), console),
        Command::Completions { shell } => {
            clap_complete::generate(shell, &mut Cli::command(), "scoresheet", &mut console.out.buffer);
            Some(())
        }
        Command::Man => manual(&mut console.out.buffer).ok(),
    };
    console.finish()
}

fn all_codes() -> impl Iterator<Item = &'static Code> {
    codes().chain([&crate::stats::SIMILAR_NAMES])
}

/// A code by its name, or by the part after `::` where only one has it.
fn find_code(name: &str) -> Result<&'static Code, String> {
    let mut matches = all_codes()
        .filter(|code| [code.name(), code.name().rsplit("::").next().unwrap_or_default()].contains(&name));
    if let (Some(code), None) = (matches.next(), matches.next()) {
        return Ok(code);
    }
    let guess = nearest(name, all_codes().map(Code::name))
        .filter(|&(_, slips)| slips <= 8)
        .and_then(|(index, _)| all_codes().nth(index));
    let advice =
        guess.map_or("`scoresheet explain` lists them".to_owned(), |code| format!("did you mean `{code}`?"));
    Err(format!("there is no code {}; {advice}", quote(name)))
}

fn explain_code(name: Option<&str>, console: &mut Console) -> Option<()> {
    let text = match name.map(find_code) {
        None => explain::list(all_codes()),
        Some(Ok(code)) => explain::code(code),
        Some(Err(message)) => return console.fail(Status::Trouble, &message),
    };
    console.out.buffer.extend(text.bytes());
    Some(())
}

fn generate_sheet(args: &Generate, console: &mut Console) -> Option<()> {
    let options = settings::game(&args.game, console)?;
    let recipe = Recipe { format: args.format, seed: args.seed, count: args.count, slips: args.slips };
    let slips = match generate(recipe, &options, &mut console.out) {
        Ok(slips) => slips,
        Err(_) if console.is_closed() => return None,
        Err(refusal) => return console.fail(Status::Trouble, &refusal.to_string()),
    };
    for slip in &slips {
        let line = serde_json::json!({"line": slip.location.line, "column": slip.location.column, "code": slip.code.name()});
        console.err.buffer.extend(format!("{line}\n").bytes());
    }
    if slips.len() < args.slips {
        console.style = Style::Json;
        return console
            .fail(Status::Trouble, &format!("the sheet had room for only {}", count(slips.len(), "slip")));
    }
    Some(())
}

/// One page, with a section for each command.
fn manual(out: &mut Vec<u8>) -> std::io::Result<()> {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    let page = clap_mangen::Man::new(command.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_description_section(out)?;
    for subcommand in command.get_subcommands() {
        let (page, mut text) = (clap_mangen::Man::new(subcommand.clone()), Vec::new());
        page.render_description_section(&mut text)?;
        page.render_synopsis_section(&mut text)?;
        page.render_options_section(&mut text)?;
        if subcommand.get_after_help().is_some() {
            page.render_extra_section(&mut text)?;
        }
        let heading = format!(".SH \"SCORESHEET {}\"", subcommand.get_name().to_uppercase());
        let text = String::from_utf8_lossy(&text).replace(".SH EXTRA", ".PP").replace(".SH ", ".SS ");
        out.extend(text.replacen(".SS DESCRIPTION", &heading, 1).bytes());
    }
    let mut extra = Vec::new();
    page.render_extra_section(&mut extra)?;
    out.extend(String::from_utf8_lossy(&extra).replace(".SH EXTRA", ".SH NOTES").bytes());
    Ok(())
}
