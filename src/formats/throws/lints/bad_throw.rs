//! Findings about single throws that cannot be read.

use crate::darts::Dart;
use crate::darts::dart::join;
use crate::diagnostic::{Code, Diagnostic, Fix, list, quote};
use crate::formats::throws::misreads::Misread;
use crate::formats::throws::readings::Misreading;
use crate::text::{Fragment, Span};
use crate::toolkit::lookalike;

pub(super) static CODES: &[&Code] = &[&BAD_THROW, &TYPO, &BULL, &VISIT_TOTAL, &SPLIT_NUMBER, &EMPTY_CELL];

const THROWS: &str =
    "a throw is `S`, `D` or `T` with a sector from 1 to 20, or `B` (50), `OB` (25) or `M` (a miss)";

pub(super) fn explain(bad: &Misread<'_>) -> Diagnostic {
    let proven = bad.proven;
    let (word, span) = (bad.text.as_str(), bad.text.span());
    let reading = bad.readings.get(proven.unwrap_or(0));
    let written = reading.map(|darts| join(darts, bad.joiner));
    // Among several readings, only the rest of the game can choose.
    let mended = written.clone().filter(|_| proven.is_some() || bad.readings.len() == 1);
    let likely = |text: Option<String>| text.map(|text| Fix::likely(span, text));
    let choices = || list(bad.readings.iter().take(4).map(|darts| quote(&join(darts, ","))), "or");
    let verdict = match reading.filter(|_| proven.is_some()) {
        Some(darts) if darts.is_empty() => "; the game ends properly without it".to_owned(),
        Some(darts) => format!("; the game ends properly with {}", quote(&join(darts, ","))),
        None => String::new(),
    };
    match bad.kind {
        Misreading::Typo => {
            let is_sole = bad.readings.len() == 1;
            let typo = Diagnostic::new(&TYPO, span, format!("{} is not a throw", quote(word)));
            typo.with_label(describe_typo(word, reading.map_or(&[], Vec::as_slice)))
                .with_help(if is_sole {
                    format!("it can only be {}", choices())
                } else {
                    format!("it could be {}{verdict}", choices())
                })
                .with_fix(mended.map(|text| Fix::new(proven.is_some(), span, text)))
        }
        Misreading::Unknown => {
            let unknown =
                Diagnostic::new(&BAD_THROW, span, format!("{} is not a throw: {}", quote(word), fault(word)));
            let help = match bad.readings.len() {
                1..=4 => format!("did you mean {}?{}", choices(), verdict.replacen(';', "", 1)),
                _ => format!("{THROWS}{verdict}"),
            };
            unknown.with_help(help).with_fix(likely(mended))
        }
        Misreading::Bull => {
            Diagnostic::new(&BULL, span, format!("{} is 50 to some players and 25 to others", quote(word)))
                .with_help(format!("write `B` for 50 or `OB` for 25{verdict}"))
                .with_fix(likely(proven.and(written)))
        }
        Misreading::VisitTotal => {
            Diagnostic::new(&VISIT_TOTAL, span, format!("{} is a number of points, not a dart", quote(word)))
                .with_help(format!(
                    "write each dart with its ring, such as `T20`; visit totals belong on a card{verdict}"
                ))
                .with_fix(likely(proven.and(written)))
        }
        Misreading::SplitNumber => {
            let split = Diagnostic::new(
                &SPLIT_NUMBER,
                span,
                format!("{} has a space between two numbers", quote(word)),
            );
            let help = match bad.readings.len() {
                0 => "on a line with commas, each throw needs a comma after it".to_owned(),
                _ => format!("did you mean {}?{}", choices(), verdict.replacen(';', "", 1)),
            };
            split.with_label("a stray space, or a missing comma?").with_help(help).with_fix(likely(mended))
        }
        Misreading::EmptyCell => Diagnostic::new(&EMPTY_CELL, span, "there is no throw before this comma")
            .with_label("a miss, or a slip?")
            .with_help(format!("write `M` for a miss, or delete the comma{verdict}"))
            .with_fix(likely(
                proven.and(reading).map(|darts| darts.iter().map(|dart| format!("{dart},")).collect()),
            )),
    }
}

pub(in crate::formats::throws) static BAD_THROW: Code =
    Code::error("throws::bad-throw", "a word that names no bed of the board")
        .explained(
            "A throw is S, D or T with a sector from 1 to 20, B for the bull, OB for the outer bull or M \
         for a miss. A game with a bad throw gets no result, and its other throws are still checked.",
        )
        .examples("D20,T20,T21,M,M,M,T20,T19,D12,#,\n", "D20,T20,T20,M,M,M,T20,T19,D12,#,\n");

/// What is wrong with this very word.
fn fault(word: &str) -> String {
    let first = word.chars().next().unwrap_or_default();
    let rest = word[first.len_utf8()..].trim_start();
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    match first.to_ascii_uppercase() {
        'S' | 'D' | 'T' if rest.is_empty() => "its sector is missing".to_owned(),
        'T' if ["25", "50", "B", "b"].contains(&rest) => "the bull has no treble".to_owned(),
        'S' | 'D' | 'T' if is_number(rest) && rest.len() <= 2 => format!("the board has no sector {rest}"),
        'S' | 'D' | 'T' if is_number(rest) => "a sector has one or two digits".to_owned(),
        'M' if is_number(rest) => format!("the board has no sector {rest}"),
        'B' if is_number(rest) => format!("`{first}` takes no sector"),
        _ if is_number(word) => "no dart scores that".to_owned(),
        _ if first.is_alphabetic() && is_number(rest) => format!("`{first}` is not a ring"),
        _ => match word.chars().find(|&c| !c.is_ascii_alphanumeric() && c != ' ') {
            Some(odd) => format!("no throw has `{odd}` in it"),
            None => "it names no bed of the board".to_owned(),
        },
    }
}

pub(in crate::formats::throws) static TYPO: Code =
    Code::error("throws::typo", "look-alike characters, or a missing comma")
        .explained(
            "The letter O gets typed for a zero, l for a one, and commas go missing. Where the game \
         ends properly with just one of the readings, `--fix` writes it.",
        )
        .examples("D20,T2O,T20,M,M,M,T20T19,D12,#,\n", "D20,T20,T20,M,M,M,T20,T19,D12,#,\n");

fn describe_typo(word: &str, reading: &[Dart]) -> String {
    let letters: String = word.chars().filter(|c| !c.is_whitespace() && !"./+，、,;".contains(*c)).collect();
    lookalike::describe(&letters, &join(reading, "")).unwrap_or_else(|| match reading {
        [_] => "a character is typed twice".to_owned(),
        _ if word.contains([',', ';']) => "the comma is one place out".to_owned(),
        _ => "a comma is missing".to_owned(),
    })
}

/// `word` is a throw with the game's `#` stuck to it.
pub(super) fn glued_end(word: Fragment<'_>, joiner: &str, is_borne_out: bool) -> Diagnostic {
    Diagnostic::new(&TYPO, word.span(), format!("{} needs a comma before its `#`", quote(word.as_str())))
        .with_fix(Fix::new(is_borne_out, Span::at(word.span().end - 1), joiner))
}

pub(in crate::formats::throws) static BULL: Code = Code::error("throws::which-bull", "`BULL`, which may be 50 or 25")
    .explained("Some players call only the centre the bull, and some the ring round it too. Write B for 50 and OB for 25.")
    .examples("D20,T20,T20,M,M,M,T17,D20,BULL,#,\n", "D20,T20,T20,M,M,M,T17,D20,B,#,\n");

pub(in crate::formats::throws) static VISIT_TOTAL: Code =
    Code::error("throws::visit-total", "a number of points in place of a dart")
        .explained(
            "A bare number from 1 to 20 is a single, and 25 and 50 are the bulls. Any other number does \
         not say which beds were hit, and doubles decide the game. A sheet of visit totals is a card: \
         give it a `players:` line and `leg` headings.",
        )
        .examples("D20,60,T20,M,M,M,T20,T19,D12,#,\n", "D20,T20,T20,M,M,M,T20,T19,D12,#,\n");

static SPLIT_NUMBER: Code = Code::error("throws::split-number", "a space between digits, on a line with commas")
    .explained("`T1 9` may be T19, or T1 and then a single 9. Spaces part two numbers only on a line that has no commas.")
    .examples("D20,T20,T20,M,M,M,T20,T1 9,D12,#,\n", "D20,T20,T20,M,M,M,T20,T19,D12,#,\n");

pub(in crate::formats::throws) static EMPTY_CELL: Code =
    Code::error("throws::empty-cell", "two commas with no throw between them")
        .explained(
            "An empty cell may be a miss that nobody wrote down, or a comma typed twice, and the two give \
         different games. Empty cells at the end of a line are ignored.",
        )
        .examples(
            "D20,T20,T20,M,M,M,T20,T19,,M,\nM,M,D12,#,\n",
            "D20,T20,T20,M,M,M,T20,T19,M,M,\nM,M,D12,#,\n",
        );
