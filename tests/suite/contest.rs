//! What helps with a contest program: warnings of how a sheet is saved, and slips of sense.

use std::collections::HashSet;

use scoresheet::darts::{Rule, Rules};
use scoresheet::{Format, Options, Recipe};

use crate::properties::{Dribble, Reading};
use crate::support::{GAME, cases, generated, run};

/// Each finding under `--strict`, with its line and the start of its message.
fn strictly(sheet: impl AsRef<[u8]>) -> Vec<String> {
    let mut options = Options::default();
    options.strict = true;
    let reading = Reading::of(sheet.as_ref(), &options);
    assert_eq!(reading, Reading::of(Dribble(sheet.as_ref()), &options), "reads matter");
    let findings = reading.diagnostics.iter();
    findings.map(|(at, found)| format!("{} {}", at.line, found.message.split(',').next().unwrap())).collect()
}

#[test]
fn strict_warns_once_of_each_way_of_saving() {
    for clean in [format!("{GAME}{GAME}#\n"), "8H QUIZ\nA1 JINX\n#\n".to_owned()] {
        let crlf = clean.replace('\n', "\r\n");
        let utf16: Vec<u8> =
            format!("\u{FEFF}{crlf}\x1A").encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(strictly(&clean), [""; 0]);
        assert_eq!(strictly(format!("\u{FEFF}{clean}")), ["1 the file starts with a byte order mark"]);
        assert_eq!(strictly(clean.replace('\n', "\r")), ["1 this is the first line that ends in CR"]);
        assert_eq!(strictly(clean.replace("#\n", "#\r\n")), ["3 this is the first line that ends in CRLF"]);
        assert_eq!(
            strictly(&utf16),
            [
                "1 the file is in UTF-16",
                "1 this is the first line that ends in CRLF",
                "4 the file ends with a Ctrl-Z"
            ]
        );
        let statuses = ["--strict", "--strict --deny-warnings", "--deny-warnings"];
        assert_eq!(statuses.map(|flags| run(&format!("check {flags}"), &utf16).status), [0, 1, 0]);
        assert_eq!(run("check --strict --allow sheet::not-plain-text", &utf16).out, "");
    }
}

#[test]
fn such_a_warning_comes_in_file_order_however_long_the_sheet() {
    let sheet = format!("{0}16A QI\n{0}8H QI\r\n16A QI\n{0}8H QI\r\n#\n", "8H QUIZ\n".repeat(1000));
    assert_eq!(
        strictly(sheet),
        [
            "1001 the board has no row 16",
            "2002 this is the first line that ends in CRLF",
            "2003 the board has no row 16"
        ]
    );
}

#[test]
fn other_formats_may_be_saved_in_any_way() {
    for format in [Format::Gcg, Format::Card] {
        assert_eq!(
            strictly(format!("\u{FEFF}{}", generated(format, 1, 2, 0).0.replace('\n', "\r\n"))),
            [""; 0]
        );
    }
}

#[test]
fn slips_of_sense_are_planted_and_found_where_they_are_listed() {
    for rules in [Rules::CONTEST, Rules::LEAGUE, Rules::new(170, Rule::Master, Rule::Straight).unwrap()] {
        let (mut options, mut codes) = (Options::default(), HashSet::new());
        options.throws = rules;
        for seed in 0..cases(30) {
            let (mut recipe, mut sheet) = (Recipe::new(Format::Throws), Vec::new());
            (recipe.seed, recipe.slips) = (seed as u64, 1 + seed % 10);
            let slips = scoresheet::generate(recipe, &options, &mut sheet).unwrap();
            let found = Reading::of(&sheet[..], &options).diagnostics;
            assert_eq!(
                Vec::from_iter(found.iter().map(|(at, found)| (*at, found.code))),
                Vec::from_iter(slips.iter().map(|slip| (slip.location, slip.code))),
                "{}",
                String::from_utf8_lossy(&sheet)
            );
            codes.extend(slips.iter().map(|slip| slip.code.name()));
        }
        assert!(codes.contains("throws::unfinished") && codes.contains("throws::after-win"), "{codes:?}");
    }
}
