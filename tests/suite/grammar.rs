//! Each ABNF file and its nom parser accept the same sentences.

use std::fs;

use scoresheet::toolkit::Fragment;
use scoresheet::toolkit::token::whole;
use scoresheet::{Diagnostic, Format, Options, paper, plays, throws};

use crate::abnf::Grammar;
use crate::properties::parse;
use crate::support::{cases, mutate, rng};

fn reads_as_throws(text: &str) -> bool {
    use throws::ast::Cell;
    let (_, lines) = throws::grammar::sheet(Fragment::new(text)).unwrap();
    lines
        .iter()
        .flat_map(|line| line.content.cells())
        .all(|cell| matches!(cell, Cell::Throw(_) | Cell::End(_)))
}

fn reads_as_plays(text: &str) -> bool {
    use plays::ast::Content;
    let (_, lines) = plays::grammar::sheet(Fragment::new(text)).unwrap();
    lines.iter().all(|line| match line.content {
        Content::Play(play) => {
            let has_word = play.position().and(play.word()).is_some();
            has_word && play.score_node().is_none_or(|score| score.is_ok()) && play.extra().is_none()
        }
        other => other != Content::Aside(scoresheet::toolkit::Aside::Stray),
    })
}

/// Whether the parser raises no syntax diagnostic, or `None` for what lies outside the grammar.
fn parser_accepts(format: Format, text: &str, strict: bool) -> Option<bool> {
    match (format, strict) {
        (Format::Throws, false) => return Some(reads_as_throws(text)),
        (Format::Plays, false) => return Some(reads_as_plays(text)),
        _ => {}
    }
    let found = parse(format, text).1;
    let has =
        |found: &[Diagnostic], code: &str| found.iter().any(|diagnostic| diagnostic.code.name() == code);
    let strictly = || {
        let mut options = Options::default();
        (options.format, options.strict) = (Some(format), true);
        scoresheet::check(text, &options)
    };
    if !strict {
        // A title passes in silence, but strict mode names it.
        let names_one =
            |found: &Diagnostic| ["no title", "binary"].iter().any(|part| found.message.contains(part));
        let has_silent_heading = || strictly().iter().any(names_one);
        let is_outside = has(&found, "sheet::title") || (found.is_empty() && has_silent_heading());
        return (!is_outside).then_some(found.is_empty());
    }

    let departures = strictly();
    // Decoding comes before the grammar, and a dropped dart is reported in place of its line's length.
    if text.starts_with('\u{FEFF}')
        || has(&departures, "sheet::not-a-sheet")
        || has(&departures, "throws::dropped-dart")
    {
        return None;
    }
    let is_syntax = |diagnostic: &Diagnostic| match (format, diagnostic.code.name()) {
        (Format::Plays, code) => !["scrabble::off-board", "sheet::not-plain-text"].contains(&code),
        (Format::Gcg, "sheet::not-canonical") => {
            let line = text[..diagnostic.span.start].rfind(['\n', '\r']).map_or(text, |end| &text[end + 1..]);
            !diagnostic.message.contains("` line") && !line.to_lowercase().starts_with("#player")
        }
        (_, code) => code == "sheet::not-canonical",
    };
    Some(found.is_empty() && !departures.iter().any(is_syntax))
}

fn agree(format: Format) {
    let (grammar, mut rng) = (Grammar::load(format.name()), rng());
    for (rule, strict) in [("canonical-sheet", true), ("typed-sheet", false)] {
        let mut verdicts = [0; 2];
        for _ in 0..cases(250) {
            let sentence = grammar.sentence(rule, &mut rng);
            let near_misses: Vec<String> = (0..4).map(|_| mutate(&sentence, &mut rng)).collect();
            for text in near_misses.into_iter().chain([sentence]) {
                let Some(accepted) = parser_accepts(format, &text, strict) else { continue };
                let ended = if text.ends_with(['\n', '\r']) || text.is_empty() {
                    text.clone()
                } else {
                    format!("{text}\n")
                };
                assert_eq!(
                    accepted,
                    grammar.matches(rule, &ended),
                    "the parser (left) and {rule} (right) differ on {text:?}"
                );
                verdicts[usize::from(accepted)] += 1;
            }
        }
        assert!(verdicts.iter().all(|&count| count > 50), "{rule} was barely compared: {verdicts:?}");
    }
}

#[test]
fn throws() {
    agree(Format::Throws);
}

#[test]
fn plays() {
    agree(Format::Plays);
}

#[test]
fn gcg() {
    agree(Format::Gcg);
}

/// Paper's canonical forms say nothing of the arithmetic, so their sentences are made by the generator.
fn canonical_form_agrees(format: Format) {
    let (grammar, mut rng, mut verdicts) = (Grammar::load(format.name()), rng(), [0; 2]);
    let mut options = Options::default();
    (options.format, options.strict) = (Some(format), true);
    let sheet = crate::support::generated(format, 1, 1, 0).0;
    let top: String = sheet.split_inclusive('\n').take(if format == Format::Pad { 4 } else { 20 }).collect();
    for _ in 0..cases(300) {
        let text = mutate(&top, &mut rng).trim_end_matches(['\n', '\r']).to_owned() + "\n";
        let (found, is_sentence) =
            (scoresheet::check(&text, &options), grammar.matches("canonical-sheet", &text));
        let departs =
            !found.is_empty() && found.iter().all(|finding| finding.code.name() == "sheet::not-canonical");
        assert!(is_sentence || !found.is_empty(), "only strict mode accepts {text:?}");
        // The grammar does not count a row's bars against the players.
        let has_extra_bar = text.lines().any(|line| line.matches('|').count() > 1);
        assert!(!is_sentence || !departs || has_extra_bar, "only the grammar accepts {text:?}");
        verdicts[usize::from(is_sentence)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 20), "barely compared: {verdicts:?}");
}

#[test]
fn cards() {
    canonical_form_agrees(Format::Card);
}

#[test]
fn pads() {
    canonical_form_agrees(Format::Pad);
}

#[test]
fn paper_tokens() {
    let (grammar, mut rng, mut verdicts) = (Grammar::load("paper"), rng(), [0; 2]);
    for case in 0..cases(1200) {
        let sentence = grammar.sentence(["token", "date", "time"][case % 3], &mut rng);
        for text in [mutate(&sentence, &mut rng), sentence].into_iter().filter(|text| text.is_ascii()) {
            let is_token = whole(paper::grammar::token, Fragment::new(&text)).is_some();
            assert_eq!(is_token, grammar.matches("token", &text), "on {text:?}");
            verdicts[usize::from(is_token)] += 1;
        }
    }
    assert!(verdicts.iter().all(|&count| count > 50), "barely compared: {verdicts:?}");
}

#[test]
fn generated_sheets_are_sentences_of_both_forms() {
    for format in crate::support::FORMATS {
        let (grammar, sheet) = (Grammar::load(format.name()), crate::support::generated(format, 1, 3, 0).0);
        let is_typed = match format {
            Format::Card | Format::Pad => Grammar::load("paper").matches("sheet", &sheet),
            _ => grammar.matches("typed-sheet", &sheet),
        };
        assert!(grammar.matches("canonical-sheet", &sheet) && is_typed, "{sheet}");
    }
}

#[test]
fn each_rule_that_a_combinator_quotes_is_in_its_file() {
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    for format in ["throws", "plays", "gcg", "paper"] {
        let path = if format == "paper" { "src/paper".to_owned() } else { format!("src/formats/{format}") };
        let abnf = words(&fs::read_to_string(format!("grammar/{format}.abnf")).unwrap());
        let folder = fs::read_dir(format!("{path}/grammar")).into_iter().flatten();
        let files = folder.map(|entry| entry.unwrap().path()).chain([format!("{path}/grammar.rs").into()]);
        let source: String = files.flat_map(fs::read_to_string).collect();
        let comments = words(&source.lines().filter_map(|line| line.strip_prefix("///")).collect::<String>());
        let is_name = |name: &str| name.chars().all(|c| c.is_ascii_lowercase() || c == '-');
        let is_rule = |quoted: &&str| quoted.split_once(" = ").is_some_and(|(name, _)| is_name(name));
        let rules: Vec<&str> = comments.split('`').filter(is_rule).collect();
        assert!(rules.len() > 10, "{format} quotes only {rules:?}");
        rules.iter().for_each(|rule| assert!(abnf.contains(&format!(" {rule} ")), "{format}: {rule}"));
    }
}
