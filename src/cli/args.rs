//! The flags, and the help that describes them.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ColorChoice, Parser, Subcommand, ValueEnum, ValueHint};
use scoresheet::darts::Rule;
use scoresheet::render::explain;
use scoresheet::stats::Points;
use scoresheet::{Code, Format, Layout, Severity};

use super::compare::Compare;
use super::console::DiagnosticFormat;
use super::pooling::Pooling;

/// Reads darts and Scrabble score sheets as people write them, scores them, and explains every mistake
#[derive(Parser)]
#[command(
    name = "scoresheet",
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  scoresheet check season/                  find every mistake in a folder of sheets
  scoresheet check --fix night.txt          mend those that have only one reading
  scoresheet score game.gcg                 print the true scores
  scoresheet report season/ -o season.html  make a page to send to the players

Exit status:
  0  no error
  1  a sheet has an error
  2  wrong usage, or a file could not be read or written"
)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub(super) command: Command,

    /// When to use colour; `auto` honours NO_COLOR and pipes
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    pub(super) color: ColorChoice,
}

// Deferred, so that a run sets up the flags of its own command alone.
#[derive(Subcommand)]
#[command(defer = true)]
pub(super) enum Command {
    /// Score sheets; mistakes go to standard error
    #[command(after_help = "\
Examples:
  scoresheet score < throws.txt
  scoresheet score --start 501 --in straight legs.txt
  scoresheet score --output-format json game.gcg")]
    Score(Tabulate),

    /// Find every mistake in sheets and folders, and fix them if asked
    #[command(after_help = "\
Examples:
  scoresheet check season/
  scoresheet check --diff --unsafe-fixes game.gcg  see what would be changed
  scoresheet check --strict --fix night.txt        rewrite in canonical form")]
    Check(Check),

    /// Say why a code is raised, with a bad and a good example; with no code, list them
    #[command(after_help = "Example:\n  scoresheet explain scrabble::wrong-score")]
    Explain {
        /// A code, as a diagnostic shows it
        code: Option<String>,
    },

    /// Make a legal sheet, or one with known mistakes, to test another program with
    #[command(after_help = "\
Examples:
  scoresheet generate throws --seed 7 --count 1000 > games.txt
  scoresheet generate gcg --slips 3 > game.gcg 2> slips.jsonl")]
    Generate(Generate),

    /// Test your own scorer, and find the smallest sheet that it gets wrong
    #[command(after_help = "\
Examples:
  scoresheet compare throws -- ./my-scorer
  scoresheet compare plays --seed 7 -- python3 scorer.py

Exit status:
  0  no difference
  1  a difference, a crash, a time-out or endless output
  2  wrong usage, or the program could not be started")]
    Compare(Compare),

    /// Pool players' statistics, or the league table, over sheets and folders
    #[command(after_help = "\
Examples:
  scoresheet stats --output-format csv season/ > players.csv
  scoresheet stats --teams --points 3,1,0 season/")]
    Stats(Stats),

    /// Write one HTML page with the mistakes, the tables and the games
    #[command(after_help = "Example:\n  scoresheet report season/ --title 'Winter league' -o season.html")]
    Report(Report),

    /// Write a card or a pad in the canonical form, a pad as GCG, or GCG as a pad
    #[command(after_help = "\
Examples:
  scoresheet convert pad.txt --to gcg > game.gcg
  scoresheet convert game.gcg --to pad --no-positions
  scoresheet convert chalkboard.txt --to card")]
    Convert(Convert),

    /// Print a script that completes this command in a shell
    #[command(
        after_help = "Example:\n  scoresheet completions bash > ~/.local/share/bash-completion/completions/scoresheet"
    )]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },

    /// Print the manual page
    #[command(after_help = "Example:\n  scoresheet man > ~/.local/share/man/man1/scoresheet.1")]
    Man,
}

// The flags of `score` and `stats`. A doc comment here would replace theirs in the help.
#[derive(Args)]
pub(super) struct Tabulate {
    /// Sheets, or for `stats` folders too; none, or `-`, is standard input
    #[arg(value_name = "PATH")]
    pub(super) paths: Vec<PathBuf>,

    /// How to print results; with `json`, mistakes are JSON too
    #[arg(long, value_name = "FORMAT", default_value = "text")]
    pub(super) output_format: ResultFormat,

    #[command(flatten)]
    pub(super) reading: Reading,
}

#[derive(Args)]
pub(super) struct Stats {
    #[command(flatten)]
    pub(super) pooling: Pooling,

    /// A team's points for a win, a draw and a loss; or `legs` or `matches`, to count those won
    #[arg(long, value_name = "POINTS", default_value = "2,1,0", requires = "teams")]
    pub(super) points: Points,

    #[command(flatten)]
    pub(super) table: Tabulate,
}

#[derive(Args)]
pub(super) struct Check {
    /// Sheets and folders; none, or `-`, is standard input
    #[arg(value_name = "PATH")]
    pub(super) paths: Vec<PathBuf>,

    /// How to print mistakes
    #[arg(long, value_name = "FORMAT", default_value = "pretty")]
    pub(super) output_format: DiagnosticFormat,

    /// Apply the fixes that have only one reading; standard input is fixed to standard output
    #[arg(long)]
    pub(super) fix: bool,

    /// Also apply those that guess, change a recorded figure or remove something written
    #[arg(long)]
    pub(super) unsafe_fixes: bool,

    /// Print the fixes as a unified diff, and write nothing
    #[arg(long)]
    pub(super) diff: bool,

    #[command(flatten)]
    pub(super) reading: Reading,
}

#[derive(Args)]
pub(super) struct Report {
    /// Sheets and folders; none, or `-`, is standard input
    #[arg(value_name = "PATH")]
    pub(super) paths: Vec<PathBuf>,

    /// The page to write; `-` is standard output
    #[arg(short, long, value_name = "FILE")]
    pub(super) output: PathBuf,

    /// The page's title, such as the league's name
    #[arg(long, value_name = "TEXT")]
    pub(super) title: Option<String>,

    /// A team's points for a win, a draw and a loss; or `legs` or `matches`, to count those won
    #[arg(long, value_name = "POINTS", default_value = "2,1,0")]
    pub(super) points: Points,

    #[command(flatten)]
    pub(super) pooling: Pooling,

    #[command(flatten)]
    pub(super) reading: Reading,
}

#[derive(Args)]
pub(super) struct Convert {
    /// The sheet; `-` is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    pub(super) path: PathBuf,

    /// The format to write, on standard output
    #[arg(long, value_name = "FORMAT")]
    pub(super) to: Target,

    /// Leave the positions out of a pad, as paper does
    #[arg(long)]
    pub(super) no_positions: bool,

    /// Which game of a pad, from 1 [default: all, or for GCG the only one]
    #[arg(long = "game", value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub(super) game_number: Option<u32>,

    #[command(flatten)]
    pub(super) reading: Reading,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum Target {
    Gcg,
    Pad,
    Card,
}

#[derive(Args)]
pub(super) struct Generate {
    /// The kind of sheet
    #[arg(value_parser = format())]
    pub(super) format: Format,

    /// The same seed gives the same sheet
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub(super) seed: u64,

    /// How many games, plays or legs; a GCG record is always one game
    #[arg(long, value_name = "N", default_value_t = 10)]
    pub(super) count: usize,

    /// Put in this many mistakes, and list them on standard error as JSON
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub(super) slips: usize,

    /// Make cards as --count team nights, with results, sets and legs decided on the bull
    #[arg(long)]
    pub(super) league: bool,

    /// Lay a card or a pad out as people do; the seed picks which figures a turn has
    #[arg(long, value_parser = layout(), default_value = "canonical", conflicts_with_all = ["slips", "league"])]
    pub(super) layout: Layout,

    #[command(flatten)]
    pub(super) game: Game,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum ResultFormat {
    Text,
    Json,
    Csv,
}

impl ResultFormat {
    /// A program that reads results as JSON gets its mistakes that way too.
    pub(super) fn of_diagnostics(self) -> DiagnosticFormat {
        if self == Self::Json { DiagnosticFormat::Json } else { DiagnosticFormat::Pretty }
    }
}

#[derive(Args)]
pub(super) struct Reading {
    /// The kind of sheet [default: told from the content]
    #[arg(long, value_name = "FORMAT", value_parser = format())]
    pub(super) input_format: Option<Format>,

    /// Make every departure from the canonical form an error
    #[arg(long)]
    pub(super) strict: bool,

    /// Silence one warning; may be repeated
    #[arg(long, value_name = "CODE", value_parser = warning)]
    pub(super) allow: Vec<&'static Code>,

    /// Exit with status 1 on a warning too
    #[arg(long)]
    pub(super) deny_warnings: bool,

    /// Show this many pretty diagnostics and count the rest; 0 shows all
    #[arg(long, value_name = "N", default_value_t = 50)]
    pub(super) max_diagnostics: usize,

    #[command(flatten)]
    pub(super) game: Game,
}

#[derive(Args)]
pub(super) struct Game {
    /// The starting score, 2 to 9999 [default: 301 for throws, 501 for cards]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(2..=9999), help_heading = "Darts")]
    pub(super) start: Option<u16>,

    /// The darts that open scoring [default: double for throws, straight for cards]
    #[arg(long = "in", value_name = "RULE", value_parser = rule(), help_heading = "Darts")]
    pub(super) opening: Option<Rule>,

    /// The darts that finish [default: double]
    #[arg(long = "out", value_name = "RULE", value_parser = rule(), help_heading = "Darts")]
    pub(super) finish: Option<Rule>,

    /// english, french, german, spanish, catalan, polish, norwegian, dutch, slovene, english_super, or a tile file
    #[arg(long, value_name = "NAME|FILE", value_hint = ValueHint::FilePath, help_heading = "Scrabble")]
    pub(super) tiles: Option<PathBuf>,

    /// standard, super, or a board file
    #[arg(long, value_name = "NAME|FILE", value_hint = ValueHint::FilePath, help_heading = "Scrabble")]
    pub(super) board: Option<PathBuf>,

    /// Warn of words that are not in this list, which has one a line
    #[arg(long, value_name = "FILE", help_heading = "Scrabble")]
    pub(super) lexicon: Option<PathBuf>,
}

fn format() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::ALL.iter().map(|format| format.name()))
        .try_map(|name| name.parse::<Format>())
}

fn layout() -> impl TypedValueParser<Value = Layout> {
    let named =
        |name: String| Layout::ALL.iter().copied().find(|layout| layout.name() == name).unwrap_or_default();
    PossibleValuesParser::new(Layout::ALL.iter().map(|layout| layout.name())).map(named)
}

fn rule() -> impl TypedValueParser<Value = Rule> {
    PossibleValuesParser::new(Rule::ALL.map(Rule::name)).try_map(|name| name.parse::<Rule>())
}

fn warning(name: &str) -> Result<&'static Code, String> {
    let code = explain::find(name)?;
    (code.severity() == Severity::Warning)
        .then_some(code)
        .ok_or_else(|| format!("`{code}` is an error, and only warnings can be allowed"))
}
