//! Times the release binary side by side with reference programs, and prints the ratios.
//!
//! ```sh
//! cargo bench --bench ratios -- --throws ./my-darts-scorer --plays ./my-scrabble-scorer
//! ```
//!
//! A reference reads a canonical sheet on standard input, and prints what `scoresheet score` does.
//! Typed forms of the same games are timed against the reference's canonical sheet. Each flag may be repeated. With none, only the figures that need no reference are taken.

use std::error::Error;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use scoresheet::{Format, Options, Recipe};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const SCORESHEET: &str = env!("CARGO_BIN_EXE_scoresheet");
const MEGABYTE: u64 = 1_000_000;
const RECORDS: u64 = 5000;

/// A way of writing the same games, and how to retype a canonical line so.
struct Form(&'static str, fn(&str) -> String);

const THROWS_FORMS: [Form; 3] = [
    Form("in lower case", str::to_lowercase),
    Form("with spaces for commas", |line| line.trim_end_matches(',').replace(',', " ")),
    Form("as CSV, with CRLF", |line| format!("{}\r", line.trim_end_matches(','))),
];
const PLAYS_FORMS: [Form; 3] = [
    Form("in lower case", str::to_lowercase),
    Form("with runs of spaces", |line| line.replace(' ', "   ")),
    Form("as CSV, with CRLF", |line| format!("{}\r", line.replace(' ', ","))),
];

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    if !arguments.chunks(2).all(|pair| pair.len() == 2 && ["--throws", "--plays"].contains(&pair[0].as_str()))
    {
        return Err("usage: cargo bench --bench ratios -- [--throws PROGRAM]... [--plays PROGRAM]...".into());
    }
    let folder = tempfile::tempdir()?;
    for (format, forms) in [(Format::Throws, THROWS_FORMS), (Format::Plays, PLAYS_FORMS)] {
        let references = arguments.chunks(2).filter(|pair| pair[0] == format!("--{format}"));
        stream(format, &forms, &references.map(|pair| pair[1].as_str()).collect::<Vec<_>>(), folder.path())?;
    }
    records(folder.path())
}

fn stream(format: Format, forms: &[Form], references: &[&str], folder: &Path) -> Result<()> {
    let size_of_thousand = fs::metadata(generate(format, 1000, folder)?)?.len();
    let sized = |megabytes: u64| generate(format, megabytes * MEGABYTE * 1000 / size_of_thousand, folder);
    let (tiny, tenth, full) = (generate(format, 3, folder)?, sized(5)?, sized(50)?);
    let score = |sheet: &Path| command(SCORESHEET, &["score"], Some(sheet));

    let [long, short] = race(9, [&|| score(&full), &|| score(&tenth)])?;
    println!("{format}, {:.1} MB: {long:.1} ms", fs::metadata(&full)?.len() as f64 / MEGABYTE as f64);
    println!("  against a tenth of the input ({short:.1} ms): {:.1}x", long / short);
    match peak_memory(&full)? {
        Some(kibibytes) => println!("  peak memory: {:.1} MiB", kibibytes / 1024.0),
        None => println!("  peak memory: not measured, since there is no /proc"),
    }
    let expected = score(&full)?.output()?.stdout;
    for &reference in references {
        let other = |sheet: &Path| command(reference, &[], Some(sheet));
        if other(&full)?.output()?.stdout != expected {
            return Err(format!("{reference} and scoresheet disagree on the {format}").into());
        }
        let [ours, theirs] = race(9, [&|| score(&full), &|| other(&full)])?;
        println!(
            "  against {reference} ({ours:.1} ms to {theirs:.1} ms, same output): {:.2}x",
            ours / theirs
        );
        let [ours, theirs] = race(301, [&|| score(&tiny), &|| other(&tiny)])?;
        println!("    on a sheet of three ({ours:.2} ms to {theirs:.2} ms): {:.2}x", ours / theirs);
        for &Form(name, retype) in forms {
            let typed = folder.join("typed.txt");
            fs::write(
                &typed,
                String::from_iter(fs::read_to_string(&full)?.lines().map(|line| retype(line) + "\n")),
            )?;
            if score(&typed)?.output()?.stdout != expected {
                return Err(format!("the {format} score differently {name}").into());
            }
            let [ours, theirs] = race(9, [&|| score(&typed), &|| other(&full)])?;
            println!("    {name} ({ours:.1} ms to {theirs:.1} ms): {:.2}x", ours / theirs);
        }
    }
    Ok(())
}

fn records(folder: &Path) -> Result<()> {
    let folder = folder.join("records");
    fs::create_dir(&folder)?;
    let mut names = Vec::new();
    for seed in 0..RECORDS {
        let (mut recipe, mut record) = (Recipe::new(Format::Gcg), Vec::new());
        recipe.seed = seed;
        scoresheet::generate(recipe, &Options::default(), &mut record)?;
        let path = folder.join(format!("{seed:04}.gcg"));
        fs::write(&path, record)?;
        names.push(path.to_string_lossy().into_owned());
    }
    let (names, folder): (Vec<&str>, _) =
        (names.iter().map(String::as_str).collect(), folder.to_string_lossy());
    let [ours, theirs] =
        race(9, [&|| command(SCORESHEET, &["check", &folder], None), &|| command("cat", &names, None)])?;
    println!(
        "check, {RECORDS} GCG records: {ours:.1} ms\n  against cat ({theirs:.1} ms): {:.2}x",
        ours / theirs
    );
    Ok(())
}

fn generate(format: Format, count: u64, folder: &Path) -> Result<PathBuf> {
    let path = folder.join(format!("{format}-{count}.txt"));
    let status = command(SCORESHEET, &["generate", format.name(), "--count", &count.to_string()], None)?
        .stdout(File::create(&path)?)
        .status()?;
    if status.success() { Ok(path) } else { Err(format!("generate {format} ended with {status}").into()) }
}

fn command(program: &str, arguments: &[&str], input: Option<&Path>) -> Result<Command> {
    let mut command = Command::new(program);
    // cargo adds its own folders to the library path, and every start would search them.
    command.args(arguments).env_remove("LD_LIBRARY_PATH").stderr(Stdio::null());
    command.stdin(input.map(File::open).transpose()?.map_or(Stdio::null(), Stdio::from));
    Ok(command)
}

/// The median milliseconds of each. They run by turns, so that a busy spell slows both alike.
fn race(rounds: usize, runners: [&dyn Fn() -> Result<Command>; 2]) -> Result<[f64; 2]> {
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..rounds {
        for (runner, times) in runners.iter().zip(&mut times) {
            let mut command = runner()?;
            let start = Instant::now();
            let status = command.stdout(Stdio::null()).status()?;
            times.push(start.elapsed().as_secs_f64() * 1000.0);
            if !status.success() {
                return Err(format!("{} ended with {status}", command.get_program().display()).into());
            }
        }
    }
    Ok(times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[rounds / 2]
    }))
}

/// The high-water mark in KiB, read once the whole sheet has been sent and before the input closes.
fn peak_memory(sheet: &Path) -> Result<Option<f64>> {
    let mut child =
        command(SCORESHEET, &["score"], None)?.stdin(Stdio::piped()).stdout(Stdio::null()).spawn()?;
    io::copy(&mut File::open(sheet)?, child.stdin.as_mut().ok_or("no pipe")?)?;
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
    child.wait()?;
    Ok(status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse().ok()))
}
