//! Each ABNF file and its nom parser accept the same sentences.

use std::fs;

use scoresheet::toolkit::Fragment;
use scoresheet::toolkit::token::is_padding;
use scoresheet::{Diagnostic, Format, Options, plays, throws};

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

/// Whether a card has a row of results, or names a team or a winner on the bull with no colon.
fn depends_on_cells_or_place(text: &str) -> bool {
    use scoresheet::card::{self, ast::Item};
    let lacks_colon = |line: &str| {
        let line = line.trim_start_matches(is_padding).to_lowercase();
        let after_key = ["teams", "home", "away", "bull"].iter().find_map(|key| line.strip_prefix(key));
        after_key.is_some_and(|rest| !rest.trim_start_matches(is_padding).starts_with(':'))
    };
    let (sheet, _) = card::parse(text);
    let mut items = sheet.cards.iter().flat_map(|card| &card.lines).map(|line| line.item());
    text.split(['\r', '\n']).any(lacks_colon)
        || items.any(|item| matches!(item, Item::Result(_) | Item::Fixture))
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
    if format == Format::Card && (has(&found, "card::ignored-line") || depends_on_cells_or_place(text)) {
        return None;
    }
    let strictly = || {
        let mut options = Options::default();
        (options.format, options.strict) = (Some(format), true);
        scoresheet::check(text, &options)
    };
    if !strict {
        // A card's title passes in silence, but strict mode names it.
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
            // Above a card's first line, any near miss would be a title.
            let lead = if format == Format::Card { "date: Friday the thirteenth\n" } else { "" };
            let sentence = grammar.sentence(rule, &mut rng);
            let near_misses: Vec<String> = (0..4).map(|_| mutate(&sentence, &mut rng)).collect();
            for text in near_misses.into_iter().chain([sentence]).map(|text| format!("{lead}{text}")) {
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

#[test]
fn card() {
    agree(Format::Card);
}

#[test]
fn result_sheets() {
    use scoresheet::card::ast::Item;
    let (grammar, mut rng) = (Grammar::load("card"), rng());
    for _ in 0..cases(200) {
        let text = format!("teams: Swan, Bell\n{}", grammar.sentence("result-sheet", &mut rng));
        let (sheet, found) = scoresheet::card::parse(&text);
        let is_read =
            |item: &Item<'_>| matches!(item, Item::Result(_) | Item::ResultColumns(_) | Item::Fixture);
        assert!(
            found.is_empty() && sheet.cards[0].lines[1..].iter().all(|line| is_read(line.item())),
            "{text:?}"
        );
    }
}

#[test]
fn generated_sheets_are_sentences_of_both_forms() {
    for format in crate::support::FORMATS {
        let (grammar, sheet) = (Grammar::load(format.name()), crate::support::generated(format, 1, 3, 0).0);
        assert!(
            grammar.matches("canonical-sheet", &sheet) && grammar.matches("typed-sheet", &sheet),
            "{sheet}"
        );
    }
}

#[test]
fn each_rule_that_a_combinator_quotes_is_in_its_file() {
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    for format in crate::support::FORMATS {
        let abnf = words(&fs::read_to_string(format!("grammar/{format}.abnf")).unwrap());
        let folder = fs::read_dir(format!("src/formats/{format}/grammar")).into_iter().flatten();
        let files = folder
            .map(|entry| entry.unwrap().path())
            .chain([format!("src/formats/{format}/grammar.rs").into()]);
        let source: String = files.flat_map(fs::read_to_string).collect();
        let comments = words(&source.lines().filter_map(|line| line.strip_prefix("///")).collect::<String>());
        let is_name = |name: &str| name.chars().all(|c| c.is_ascii_lowercase() || c == '-');
        let is_rule = |quoted: &&str| quoted.split_once(" = ").is_some_and(|(name, _)| is_name(name));
        let rules: Vec<&str> = comments.split('`').filter(is_rule).collect();
        assert!(rules.len() > 10, "{format} quotes only {rules:?}");
        rules.iter().for_each(|rule| assert!(abnf.contains(&format!(" {rule} ")), "{format}: {rule}"));
    }
}
