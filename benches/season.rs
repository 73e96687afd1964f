//! Times the pooling of seasons of 1,000 and 10,000 sheets, in one process and with no files. The time
//! for each sheet should not grow with the season.
//!
//! ```sh
//! cargo bench --bench season
//! ```

use std::time::{Duration, Instant};

use scoresheet::stats::Season;
use scoresheet::{Diagnostic, Options, Outcome, Sink, Source};

const SIZES: [usize; 2] = [1000, 10_000];

fn main() {
    time("nights that both teams send", |sheet| night(sheet / 2, sheet % 2 == 1));
    time("one night, sent every time", |sheet| night(0, sheet % 2 == 1));
    time("scores of two teams, undated", |sheet| format!("Swan {}-{} Bell\n", sheet % 9, 9 - sheet % 9));
    time("Scrabble games that both players send", |sheet| game(sheet / 2));
}

/// Ten nights a day, among teams that grow in number. The away team gives its players' first names alone.
fn night(number: usize, is_away: bool) -> String {
    let teams = [number / 8, number / 8 + 1 + number % 8];
    let player = |team: usize, seat: usize| {
        let first = ["Ann", "Bob", "Cat", "Dan", "Eve"][seat];
        if is_away { format!("{first}{team}") } else { format!("{first}{team} Lee") }
    };
    let row = |seat: usize| {
        let score = ["2-0", "1-2", "2-1"][(number + seat) % 3];
        format!("{} {score} {}\n", player(teams[0], seat), player(teams[1], seat))
    };
    let rows: String = (0..5).map(row).collect();
    format!("teams: Inn{}, Inn{}\ndate: {}\n{rows}", teams[0], teams[1], date(number / 10))
}

fn game(number: usize) -> String {
    let (first, second) = (20 + number % 47, 20 + number % 53);
    let players = format!("Ann{}, Bob{}", number % 20, number % 19);
    format!(
        "game: scrabble\nplayers: {players}\ndate: {}\n{first} {first} | {second} {second}\n",
        date(number / 10)
    )
}

fn date(day: usize) -> String {
    format!("{}/{}/{}", 1 + day % 28, 1 + day / 28 % 12, 2000 + day / 336)
}

fn time(kind: &str, sheet: impl Fn(usize) -> String) {
    for size in SIZES {
        let (sheets, options): (Vec<String>, _) = ((0..size).map(&sheet).collect(), Options::default());
        let (mut season, start) = (Season::default().with_sides_as_teams(true), Instant::now());
        for (number, sheet) in sheets.iter().enumerate() {
            let mut pool = Pool { season: &mut season, file: &number.to_string() };
            scoresheet::read(sheet.as_bytes(), &options, &mut pool).expect("a slice can be read");
        }
        let reading = start.elapsed();
        let rows = season.teams().len() + season.darts().len() + season.scrabble().len();
        let warnings = season.warnings(&options).count();
        let each = |time: Duration| time.as_secs_f64() * 1e6 / size as f64;
        let (reading, pooling) = (each(reading), each(start.elapsed() - reading));
        println!(
            "{kind}, {size} sheets: {reading:.1} µs each to read and {pooling:.1} to pool; {rows} rows, {warnings} warnings"
        );
    }
}

struct Pool<'p> {
    season: &'p mut Season,
    file: &'p str,
}

impl Sink<Outcome<'_>> for Pool<'_> {
    fn result(&mut self, &outcome: &Outcome<'_>, source: &Source) {
        self.season.add(outcome, self.file, source);
    }

    fn diagnostic(&mut self, _: Diagnostic, _: &Source) {}
}
