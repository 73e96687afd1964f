//! Helpers that every topic uses.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};
use scoresheet::{Fixes, Format, Options, Recipe, Slip};
use serde_json::Value;

use crate::properties::Reading;

pub const FORMATS: [Format; 5] = [Format::Throws, Format::Plays, Format::Gcg, Format::Card, Format::Pad];

/// Player 1 wins a game of 301 with these nine darts.
pub const GAME: &str = "D20,T20,T20,M,M,M,T20,T19,D12,#,\n";

#[derive(Debug, PartialEq)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

pub fn command(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_scoresheet"));
    command.args(arguments.split_whitespace()).current_dir(folder);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The command may rightly stop reading before the end.
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Run { status: output.status.code().unwrap(), out: text(&output.stdout), err: text(&output.stderr) }
}

pub fn run_in(folder: &Path, arguments: &str) -> Run {
    finish(&mut command(folder, arguments), "")
}

pub fn run(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    finish(&mut command(Path::new("."), arguments), input)
}

pub fn folder(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    folder
}

pub fn json(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn read(sheet: impl AsRef<[u8]>) -> Reading {
    Reading::of(sheet.as_ref(), &Options::default())
}

/// Each finding as `line:column code`, without the code's prefix.
pub fn findings(sheet: impl AsRef<[u8]>) -> Vec<String> {
    let short = |code: &str| code.rsplit("::").next().unwrap().to_owned();
    read(sheet)
        .diagnostics
        .iter()
        .map(|(at, found)| format!("{}:{} {}", at.line, at.column, short(found.code.name())))
        .collect()
}

/// Asserts that `typed` raises nothing and scores as `clean` does.
#[track_caller]
pub fn reads_as(typed: impl AsRef<[u8]>, clean: &str) {
    let (reading, expected) = (read(&typed), read(clean).results);
    assert!(!expected.is_empty());
    assert_eq!(
        (reading.diagnostics, reading.results),
        (vec![], expected),
        "{:?}",
        String::from_utf8_lossy(typed.as_ref())
    );
}

pub fn fixed(sheet: &str, fixes: Fixes) -> String {
    String::from_utf8(scoresheet::fix(sheet, &Options::default(), fixes)).unwrap()
}

pub fn generated(format: Format, seed: u64, count: usize, slips: usize) -> (String, Vec<Slip>) {
    let (mut recipe, mut sheet) = (Recipe::new(format), Vec::new());
    // Each of a pad's count is a whole game to play and rebuild, and one is plenty.
    let count = if format == Format::Pad { 1 } else { count };
    (recipe.seed, recipe.count, recipe.slips) = (seed, count, slips);
    let slips = scoresheet::generate(recipe, &Options::default(), &mut sheet).unwrap();
    (String::from_utf8(sheet).unwrap(), slips)
}

pub fn rng() -> TestRng {
    TestRng::deterministic_rng(RngAlgorithm::ChaCha)
}

/// How many random cases to try: `usual`, times `SCORESHEET_EFFORT` if that is set.
pub fn cases(usual: usize) -> usize {
    usual * std::env::var("SCORESHEET_EFFORT").map_or(1, |effort| effort.parse().unwrap())
}

/// `text` with one character dropped, added, changed, doubled or swapped.
pub fn mutate(text: &str, rng: &mut TestRng) -> String {
    let keys: Vec<char> = "0125SDTBMOHahlx#,;:.-+|()[\"> \t\n\u{A0}É".chars().collect();
    let (mut chars, key): (Vec<char>, _) = (text.chars().collect(), keys[rng.random_range(0..keys.len())]);
    let at = rng.random_range(0..=chars.len());
    match rng.random_range(0..5) {
        0 if at < chars.len() => drop(chars.remove(at)),
        1 if at < chars.len() => chars[at] = key,
        2 if at < chars.len() => chars.insert(at, chars[at]),
        3 if at + 1 < chars.len() => chars.swap(at, at + 1),
        _ => chars.insert(at, key),
    }
    chars.into_iter().collect()
}

/// `text` with one line dropped, doubled or swapped with the next.
pub fn misplace_line(text: &str, rng: &mut TestRng) -> String {
    let mut lines: Vec<&str> = text.split_inclusive('\n').collect();
    let at = rng.random_range(0..lines.len() - 1);
    match rng.random_range(0..3) {
        0 => drop(lines.remove(at)),
        1 => lines.insert(at, lines[at]),
        _ => lines.swap(at, at + 1),
    }
    lines.concat()
}
