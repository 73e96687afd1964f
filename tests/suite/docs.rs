//! The examples in the README and the manual.
//!
//! In a `console` block, each `$ scoresheet …` line is run and must print what follows it. A block
//! marked `throws`, `plays`, `gcg`, `card` or `pad` must be a sound sheet, and one marked `tiles` or
//! `board` a sound file. With `UPDATE_DOCS=1`, the output in `console` blocks is rewritten.

use std::fs;

use scoresheet::scrabble::{Board, TileSet};

use crate::support::run;

fn rerun(block: &str) -> String {
    let transcript = |line: &str| {
        let ran = run(line.strip_prefix("$ scoresheet ").expect("only scoresheet can be run"), "");
        format!("{line}\n{}{}", ran.out, ran.err)
    };
    block.lines().filter(|line| line.starts_with("$ ")).map(transcript).collect()
}

#[test]
fn every_example_does_what_the_page_says() {
    let pages = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    let pages =
        pages.filter(|path| path.extension().is_some_and(|end| end == "md")).chain(["README.md".into()]);
    let mut checked = 0;
    for page in pages {
        let text = fs::read_to_string(&page).unwrap();
        let mut parts: Vec<String> = text.split("```").map(str::to_owned).collect();
        for part in parts.iter_mut().skip(1).step_by(2) {
            let (kind, block) = part.split_once('\n').unwrap();
            match kind {
                "console" => *part = format!("console\n{}", rerun(block)),
                "throws" | "plays" | "gcg" | "card" | "pad" => {
                    assert_eq!(run(&format!("check --input-format {kind}"), block).out, "")
                }
                "tiles" => drop(TileSet::parse(block).unwrap()),
                "board" => drop(Board::parse(block).unwrap()),
                _ => continue,
            }
            checked += 1;
        }
        if std::env::var_os("UPDATE_DOCS").is_some() {
            fs::write(&page, parts.join("```")).unwrap();
        } else {
            assert_eq!(
                parts.join("```"),
                text,
                "{} is out of date; run the tests with UPDATE_DOCS=1",
                page.display()
            );
        }
    }
    assert!(checked > 10);
}

#[test]
fn the_readme_quotes_the_grammar_as_it_is() {
    let readme = fs::read_to_string("README.md").unwrap();
    for (kind, file) in
        [("abnf\n", "grammar/throws.abnf"), ("rust ignore\n", "src/formats/throws/grammar.rs")]
    {
        let quoted = readme.split("```").find_map(|part| part.strip_prefix(kind)).unwrap();
        let source = fs::read_to_string(file).unwrap();
        assert!(quoted.split("\n\n").all(|passage| source.contains(passage)), "{file} has changed");
    }
}
