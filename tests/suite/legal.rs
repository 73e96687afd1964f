//! The `arbitrary` feature: whatever the bytes, the games are whole and legal.

use arbitrary::Unstructured;
use proptest::prelude::RngExt;
use scoresheet::darts::{Dart, Rules};
use scoresheet::scrabble::Position;
use scoresheet::{FormatResult, LegalSheet, Options, card, gcg, plays, throws};

use crate::properties::model::{premium, value};
use crate::support::{cases, rng};

/// Noise of every length, and the runs of one byte that fuzzers are fond of.
fn inputs() -> Vec<Vec<u8>> {
    let mut rng = rng();
    let noise = (0..cases(12)).map(|length| (0..length * length % 600).map(|_| rng.random()).collect());
    noise.chain([0, 1, 0x7F, 0xFF].map(|byte| vec![byte; 3000])).collect()
}

fn sheet<T: FormatResult>(bytes: &[u8]) -> LegalSheet<T> {
    Unstructured::new(bytes).arbitrary().unwrap()
}

#[track_caller]
fn assert_canonical<T: FormatResult>(sheet: &LegalSheet<T>, mut options: Options) {
    (options.format, options.strict) = (Some(T::FORMAT), true);
    assert_eq!(scoresheet::check(&sheet.text, &options), [], "{}", sheet.text);
    assert!(!sheet.results.is_empty());
}

#[test]
fn any_bytes_make_a_canonical_sheet_with_no_mistake() {
    for bytes in inputs() {
        assert_canonical(&sheet::<throws::Leg>(&bytes), Options::default());
        assert_canonical(&sheet::<plays::Scored>(&bytes), Options::default());
        assert_canonical(&sheet::<gcg::Audit>(&bytes), Options::default());
        assert_canonical(&sheet::<card::Match>(&bytes), Options::default());
    }
}

#[test]
fn arbitrary_rules_can_be_played_out() {
    for bytes in inputs() {
        let (mut bytes, mut options) = (Unstructured::new(&bytes), Options::default());
        options.throws = bytes.arbitrary::<Rules>().unwrap();
        assert_canonical(&LegalSheet::<throws::Leg>::with_options(&options, &mut bytes).unwrap(), options);
    }
}

#[test]
fn the_results_are_those_of_another_scorer() {
    for LegalSheet { text, results, .. } in inputs().iter().map(|bytes| sheet::<plays::Scored>(bytes)) {
        assert_eq!(text.lines().count(), results.len() + 1);
        for (line, play) in text.lines().zip(results) {
            let (at, word) = line.split_once(' ').unwrap();
            let row: i32 = at.trim_matches(char::is_alphabetic).parse().unwrap();
            let column = i32::from(at.trim_matches(char::is_numeric).as_bytes()[0] - b'A');
            let down = i32::from(at.starts_with(char::is_alphabetic));
            let squares = || {
                (0..word.len() as i32)
                    .map(|step| premium((row - 1 + step * down, column + step * (1 - down))))
            };
            let letters: i32 =
                word.chars().zip(squares()).map(|(letter, (times, _))| value(letter) * times).sum();
            assert_eq!(
                play.score(),
                i64::from(letters * squares().map(|(_, times)| times).product::<i32>()),
                "{line}"
            );
        }
    }
}

#[test]
fn a_changed_byte_leaves_the_sheet_before_it_alone() {
    let mut rng = rng();
    let mut bytes: Vec<u8> = [15].into_iter().chain((0..2000).map(|_| rng.random())).collect();
    let before = sheet::<plays::Scored>(&bytes).text;
    bytes[100] ^= 0x55;
    let after = sheet::<plays::Scored>(&bytes).text;
    assert!(before != after && before.lines().take(4).eq(after.lines().take(4)), "{before}{after}");
}

#[test]
fn a_sheet_takes_only_the_bytes_that_it_uses() {
    let mut bytes = Unstructured::new(&[0; 100]);
    bytes.arbitrary::<LegalSheet<plays::Scored>>().unwrap();
    assert!((80..99).contains(&bytes.len()));
}

#[test]
fn every_dart_and_every_position_can_come_up() {
    let darts: Vec<Dart> = (0..=255).map(|byte| Unstructured::new(&[byte]).arbitrary().unwrap()).collect();
    assert!(Dart::ALL.iter().all(|dart| darts.contains(dart)));
    let position = |number: u32| {
        Unstructured::new(&[number % 16, number / 16 % 16, number / 256].map(|byte| byte as u8))
            .arbitrary::<Position>()
            .unwrap()
            .to_string()
    };
    assert_eq!((0..512).map(position).collect::<std::collections::HashSet<_>>().len(), 2 * 15 * 15);
}
