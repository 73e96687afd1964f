//! The fuzz targets' properties, on their seeds, on what they have found, and on seeded noise.

use proptest::prelude::RngExt;

use crate::properties;
use crate::support::{FORMATS, cases, generated, misplace_line, mutate, rng};

fn all_properties(data: &[u8]) {
    let held = std::panic::catch_unwind(|| {
        // Unoptimised, the search for a board in a long sheet of another kind takes seconds.
        let is_quick = |format: &scoresheet::Format| *format != scoresheet::Format::Pad || data.len() < 200;
        FORMATS.into_iter().filter(is_quick).for_each(|format| properties::sheet(format, data));
        properties::decoding(data);
        properties::rendering(data);
        properties::fixing(data);
    });
    assert!(held.is_ok(), "on {:?}", String::from_utf8_lossy(data));
}

fn files(folder: &str) -> Vec<Vec<u8>> {
    let mut paths: Vec<_> = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    assert!(!paths.is_empty());
    paths.iter().map(|path| std::fs::read(path).unwrap()).collect()
}

#[test]
fn what_the_fuzzers_found_stays_fixed() {
    files("fuzz/regressions").iter().for_each(|data| all_properties(data));
}

#[test]
fn seeds_and_their_near_misses() {
    let mut rng = rng();
    for format in FORMATS {
        for seed in files(&format!("fuzz/seeds/{format}"))
            .into_iter()
            // The properties read a sheet some sixty times, which is too many for a whole rebuilt game.
            .chain((format != scoresheet::Format::Pad).then(|| generated(format, 0, 2, 2).0.into_bytes()))
        {
            all_properties(&seed);
            for _ in 0..cases(if format == scoresheet::Format::Pad { 2 } else { 8 }) {
                let slips = rng.random_range(1..4);
                all_properties(
                    (0..slips)
                        .fold(String::from_utf8_lossy(&seed).into_owned(), |text, _| mutate(&text, &mut rng))
                        .as_bytes(),
                );
            }
        }
    }
}

#[test]
fn the_evaluators_agree_with_the_models() {
    let mut rng = rng();
    for _ in 0..cases(400) {
        properties::model::compare(&Vec::from_iter((0..300).map(|_| rng.random::<u8>())));
    }
}

#[test]
fn generated_sheets_with_slips_and_near_misses() {
    let mut rng = rng();
    for format in FORMATS {
        for seed in 0..cases(if format == scoresheet::Format::Pad { 2 } else { 12 }) {
            let sheet = generated(format, seed as u64, 3, seed % 3).0;
            for text in [mutate(&sheet, &mut rng), misplace_line(&sheet, &mut rng), sheet] {
                let held = std::panic::catch_unwind(|| properties::whole_sheet(format, text.as_bytes()));
                assert!(held.is_ok(), "on {text:?}");
            }
        }
    }
}
