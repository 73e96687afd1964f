//! Times the release binary on a folder of 1,000 one-match workbooks, and on one of 10,000.
//!
//! ```sh
//! cargo bench --bench workbooks
//! ```
//!
//! Each is the card template, with its styles and its theme, filled in with another match.

use std::error::Error;
use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use scoresheet::{Format, Options, Recipe};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const TEMPLATE: &[u8] = include_bytes!("../samples/card-template.xlsx");
const TAB: &str = "xl/worksheets/sheet1.xml";
const ROUNDS: usize = 5;

fn main() -> Result<()> {
    let (folder, mut made) = (tempfile::tempdir()?, 0);
    for count in [1000, 10_000] {
        for seed in made..count {
            fs::write(folder.path().join(format!("{seed:05}.xlsx")), workbook(seed)?)?;
        }
        made = count;
        let mut times = (0..ROUNDS).map(|_| seconds(folder.path(), count)).collect::<Result<Vec<f64>>>()?;
        times.sort_by(f64::total_cmp);
        println!("check, {count} workbooks: {:.2} s", times[ROUNDS / 2]);
        match usage(folder.path())? {
            Some((cpu, memory)) => println!("  CPU time: {cpu:.2} s\n  peak memory: {memory:.1} MiB"),
            None => println!("  CPU time and memory: not measured, since there is no /proc"),
        }
    }
    Ok(())
}

fn workbook(seed: u64) -> Result<Vec<u8>> {
    let (mut recipe, mut card) = (Recipe::new(Format::Card), Vec::new());
    (recipe.seed, recipe.count) = (seed, 5);
    scoresheet::generate(recipe, &Options::default(), &mut card)?;
    let rows: String = String::from_utf8(card)?.lines().map(row).collect();

    let mut template = ZipArchive::new(Cursor::new(TEMPLATE))?;
    let mut filled = ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..template.len() {
        let part = template.by_index(index)?;
        if part.name_raw() != TAB.as_bytes() {
            filled.raw_copy_file(part)?;
        }
    }
    filled.start_file(TAB, SimpleFileOptions::default())?;
    filled.write_all(format!("<worksheet><sheetData>{rows}</sheetData></worksheet>").as_bytes())?;
    Ok(filled.finish()?.into_inner())
}

/// A card's line, with a cell for each figure of a round, or for a key and each of its values.
fn row(line: &str) -> String {
    let texts: Vec<&str> = match line.split_once('|') {
        Some((first, second)) => {
            let first = first.split_whitespace().chain([""; 2]).take(2);
            first.chain(second.split_whitespace()).collect()
        }
        None => line.split([':', ',']).map(str::trim).collect(),
    };
    let cell = |text: &str| match text.parse::<u16>() {
        Ok(number) => format!("<c><v>{number}</v></c>"),
        Err(_) => format!("<c t=\"inlineStr\"><is><t>{}</t></is></c>", text.replace('&', "&amp;")),
    };
    format!("<row>{}</row>", texts.into_iter().map(cell).collect::<String>())
}

fn check(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_scoresheet"));
    command.arg("check").arg(folder).env_remove("LD_LIBRARY_PATH");
    command
}

fn seconds(folder: &Path, count: u64) -> Result<f64> {
    let start = Instant::now();
    let summary = String::from_utf8(check(folder).output()?.stderr)?;
    let is_right = summary == format!("checked {count} sheets: no mistakes\n");
    if is_right { Ok(start.elapsed().as_secs_f64()) } else { Err(summary.into()) }
}

/// CPU seconds and peak MiB, read while the command waits on standard input after the folder.
fn usage(folder: &Path) -> Result<Option<(f64, f64)>> {
    let mut child =
        check(folder).arg("-").stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    // This is more than a pipe holds, so it is through only once the folder is done.
    child.stdin.as_mut().ok_or("no pipe")?.write_all(&[b' '; 128 << 10])?;
    let [stat, status] = ["stat", "status"]
        .map(|file| fs::read_to_string(format!("/proc/{}/{file}", child.id())).unwrap_or_default());
    child.wait()?;
    let hundredths: f64 =
        stat.split(' ').skip(13).take(2).filter_map(|ticks| ticks.parse::<f64>().ok()).sum();
    let kibibytes: Option<f64> =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse().ok());
    Ok(kibibytes.map(|kibibytes| (hundredths / 100.0, kibibytes / 1024.0)))
}
