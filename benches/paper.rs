//! Times the choice of a reading, in each layout, for sheets of about 100, 1,000 and 10,000 lines.
//!
//! ```sh
//! cargo bench --bench paper
//! ```

use std::time::Instant;

use scoresheet::{Format, Layout, Options, Recipe, card, pad};

const SEEDS: u64 = 5;

fn main() {
    println!("ms for each 100 lines of the canonical sheet, at 1, 10 and 100 times that size");
    for (format, count) in [(Format::Card, 10), (Format::Pad, 5)] {
        for &layout in Layout::ALL {
            let times = [1, 10, 100].map(|scale| time(format, layout, count, scale));
            println!(
                "{:4} {:9} {:6.2} {:6.2} {:6.2}",
                format.name(),
                layout.name(),
                times[0],
                times[1],
                times[2]
            );
        }
    }
}

/// A longer sheet is copies of a short one, since making games takes far longer than reading them.
fn time(format: Format, layout: Layout, count: usize, scale: usize) -> f64 {
    let (mut seconds, mut lines) = (0.0, 0);
    for seed in 0..SEEDS {
        let sheet = generate(format, layout, count, seed).repeat(scale);
        lines += generate(format, Layout::Canonical, count, seed).lines().count() * scale;
        let start = Instant::now();
        std::hint::black_box(if format == Format::Card {
            card::parse(&sheet).1
        } else {
            pad::parse(&sheet).1
        });
        seconds += start.elapsed().as_secs_f64();
    }
    seconds * 1000.0 * 100.0 / lines as f64
}

fn generate(format: Format, layout: Layout, count: usize, seed: u64) -> String {
    let (mut recipe, mut sheet) = (Recipe::new(format), Vec::new());
    (recipe.layout, recipe.count, recipe.seed) = (layout, count, seed);
    scoresheet::generate(recipe, &Options::default(), &mut sheet).expect("a vector takes any write");
    String::from_utf8(sheet).expect("a sheet is text")
}
