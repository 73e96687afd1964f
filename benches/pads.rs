//! Times the recount of generated pads, in one process and with no files.
//!
//! ```sh
//! cargo bench --bench pads
//! ```

use std::time::Instant;

use scoresheet::{Format, Options, Recipe};

const GAMES: u64 = 200;

fn main() {
    let sheets = |slips: usize| (0..GAMES).map(|seed| generate(seed, slips)).collect::<Vec<_>>();
    let (sound, slipped) = (sheets(0), sheets(3));
    time("blanks marked", sound.iter().cloned());
    time("blanks not marked", sound.iter().map(|sheet| sheet.to_uppercase()));
    time("three slips", slipped.into_iter());
    time("a row left out", sound.iter().map(|sheet| without_line(sheet, 6)));
    time("nonsense", sound.iter().map(|sheet| sheet.replace(['A', 'E', 'O'], "N")));
}

fn generate(seed: u64, slips: usize) -> String {
    let (mut recipe, mut sheet) = (Recipe::new(Format::Pad), Vec::new());
    (recipe.seed, recipe.count, recipe.slips) = (seed, 1, slips);
    scoresheet::generate(recipe, &Options::default(), &mut sheet).expect("a vector takes any write");
    String::from_utf8(sheet).expect("a sheet is text")
}

fn without_line(sheet: &str, left_out: usize) -> String {
    sheet
        .split_inclusive('\n')
        .enumerate()
        .filter(|&(line, _)| line != left_out)
        .map(|(_, text)| text)
        .collect()
}

fn time(kind: &str, sheets: impl Iterator<Item = String>) {
    let milliseconds = |sheet: String| {
        let start = Instant::now();
        std::hint::black_box(scoresheet::check(&sheet, &Options::default()));
        start.elapsed().as_secs_f64() * 1000.0
    };
    let times: Vec<f64> = sheets.map(milliseconds).collect();
    let (mean, most) =
        (times.iter().sum::<f64>() / times.len() as f64, times.iter().copied().fold(0.0, f64::max));
    println!("{kind}: {mean:.1} ms a game, and {most:.0} ms at most");
}
