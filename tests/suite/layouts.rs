//! Generated games in every layout.

use scoresheet::{Fixes, Format, Layout, Options};

use crate::properties::layouts::{is_read_back, sheet};
use crate::properties::{self, Reading};
use crate::support::{cases, mutate, rng};

fn each_layout(seeds: usize) -> impl Iterator<Item = (Format, Layout, u64)> {
    let layouts = [Format::Card, Format::Pad]
        .into_iter()
        .flat_map(|format| Layout::ALL.iter().map(move |&layout| (format, layout)));
    layouts.flat_map(move |(format, layout)| (0..cases(seeds) as u64).map(move |seed| (format, layout, seed)))
}

#[test]
fn a_game_is_read_back_or_refused() {
    let verdicts = Vec::from_iter(
        each_layout(12)
            .map(|(format, layout, seed)| is_read_back(format, layout, seed, 1 + seed as usize % 3)),
    );
    let refused = verdicts.iter().filter(|is_read| !**is_read).count();
    assert!(refused * 50 < verdicts.len(), "{refused} of {} were refused", verdicts.len());
}

#[test]
fn the_fuzzer_makes_a_game_of_any_bytes() {
    properties::layouts::from_bytes(&[1, 4, 2, 7]);
}

#[test]
fn fixes_leave_a_sound_sheet_as_it_is() {
    for (format, layout, seed) in each_layout(3) {
        let text = sheet(format, layout, seed, 1);
        assert_eq!(scoresheet::fix(&text, &Options::default(), Fixes::All), text.as_bytes(), "{text}");
    }
}

#[test]
fn fixes_do_no_harm_to_a_mistyped_sheet() {
    let mut rng = rng();
    for (format, layout, seed) in each_layout(1) {
        let text = mutate(&sheet(format, layout, seed, 1), &mut rng);
        let held = std::panic::catch_unwind(|| {
            properties::whole_sheet(format, text.as_bytes());
            properties::fixing(text.as_bytes());
        });
        assert!(held.is_ok(), "on {text}");
    }
}

#[test]
fn the_canonical_form_of_a_sheet_is_strict_and_has_its_results() {
    let mut strict = Options::default();
    strict.strict = true;
    for (format, layout, seed) in each_layout(2) {
        let text = sheet(format, layout, seed, 2);
        let converted = match format {
            Format::Card => scoresheet::card::write(
                &scoresheet::card::evaluate(&scoresheet::card::parse(&text).0, strict.card).0,
            ),
            _ => {
                let (games, _) =
                    scoresheet::pad::evaluate(&scoresheet::pad::parse(&text).0, &strict.equipment);
                Vec::from_iter(games.iter().map(|game| game.to_pad(scoresheet::pad::Positions::Written)))
                    .join("\n")
            }
        };
        let (before, after) =
            (Reading::of(text.as_bytes(), &Options::default()), Reading::of(converted.as_bytes(), &strict));
        assert!(
            before.errors() > 0 || (after.results == before.results && after.diagnostics.is_empty()),
            "{text}{converted}{after:#?}"
        );
    }
}
