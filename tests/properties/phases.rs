//! Taking a sheet a phase at a time gives just what streaming it does.

use std::fmt::Debug;

use scoresheet::toolkit::{Fragment, Line, Parsed};
use scoresheet::{Diagnostic, Format, FormatResult, Options, Outcome, Sink, Source, Span};
use scoresheet::{card, gcg, pad, paper, plays, throws};

/// A grammar's `sheet` reads any text to its end, in lines that cover every byte of it once.
pub fn lines_tile<'a, T>(text: &'a str, sheet: impl FnOnce(Fragment<'a>) -> Parsed<'a, Vec<Line<'a, T>>>) {
    let (rest, lines) = sheet(Fragment::new(text)).expect("a sheet never fails");
    assert!(rest.is_empty(), "{rest:?} is left unread");
    let mut at = 0;
    for line in &lines {
        let (extent, span) = (line.extent(), line.text.span());
        assert!(extent.start == at && extent.end > at, "{extent:?} does not follow on from {at}");
        assert_eq!(text.get(span.start..span.end), Some(line.text.as_str()));
        assert!(matches!(&text[span.end..extent.end], "" | "\n" | "\r" | "\r\n"), "{extent:?} hides text");
        at = extent.end;
    }
    assert_eq!(at, text.len());
}

/// So do the tokens' lines, in which only spaces are no token; and the records that are read from them.
fn records_tile<'a>(text: &'a str, records: impl Iterator<Item = Fragment<'a>>) {
    tokens_tile(text);
    let end = records.fold(0, |at, record| {
        assert!(record.span().start <= at, "{:?} leaves a gap after {at}", record.span());
        record.span().end.max(at)
    });
    assert_eq!(end, text.len());
}

pub fn tokens_tile(text: &str) {
    lines_tile(text, paper::grammar::sheet);
    for line in paper::grammar::sheet(Fragment::new(text)).unwrap().1 {
        let pieces = line.content.tokens.iter().map(|token| token.text).chain(line.content.comment);
        let mut at = line.text.span().start;
        for span in pieces.map(Fragment::span).chain([Span::at(line.text.span().end)]) {
            let is_space = |c: char| c.is_whitespace() || scoresheet::toolkit::token::is_blank(c);
            assert!(text[at..span.start].chars().all(is_space), "{:?} is in no token", &text[at..span.start]);
            at = span.end;
        }
    }
}

pub fn lines_tile_as(format: Format, text: &str) {
    match format {
        Format::Throws => lines_tile(text, throws::grammar::sheet),
        Format::Plays => lines_tile(text, plays::grammar::sheet),
        Format::Gcg => lines_tile(text, gcg::grammar::sheet),
        Format::Pad => records_tile(text, pad::parse(text).0.games().iter().map(|game| game.text)),
        Format::Card => records_tile(text, card::parse(text).0.cards.iter().map(|card| card.text)),
        _ => unreachable!(),
    }
}

/// With the default options, `parse` then `evaluate` gives the results and the diagnostics of
/// `check`, fixes and all.
pub fn phases_agree(format: Format, data: &[u8]) {
    let Ok(text) = scoresheet::decode(data) else { return };
    let Options { throws: game, card: league, equipment, .. } = Options::default();
    match format {
        Format::Throws => compare(data, throws::parse(&text), |tree| throws::evaluate(tree, game)),
        Format::Plays => compare(data, plays::parse(&text), |tree| plays::evaluate(tree, &equipment)),
        Format::Gcg => compare(data, gcg::parse(&text), |tree| gcg::evaluate(tree, &equipment)),
        Format::Pad => compare(data, pad::parse(&text), |tree| pad::evaluate(tree, &equipment)),
        Format::Card => compare(data, card::parse(&text), |tree| card::evaluate(tree, league)),
        _ => unreachable!(),
    }
}

fn compare<Tree, T: FormatResult + Debug + PartialEq, Results: IntoIterator<Item = T>>(
    data: &[u8],
    (tree, mut found): (Tree, Vec<Diagnostic>),
    evaluate: impl FnOnce(&Tree) -> (Results, Vec<Diagnostic>),
) {
    let (results, more) = evaluate(&tree);
    found.extend(more);
    found.sort_by_key(|diagnostic| diagnostic.span.start);

    let (mut streamed, mut options) =
        (Streamed::<T> { results: Vec::new(), found: Vec::new() }, Options::default());
    options.format = Some(T::FORMAT);
    scoresheet::read(data, &options, &mut streamed).unwrap();
    assert_eq!(streamed.results, Vec::<T>::from_iter(results), "the phases give other results");
    // That is a verdict on the file, which the phases leave to their caller.
    if !streamed.found.iter().any(|found| found.code.name() == "sheet::mostly-unreadable") {
        assert_eq!(streamed.found, found, "the phases give other diagnostics");
    }
}

struct Streamed<T> {
    results: Vec<T>,
    found: Vec<Diagnostic>,
}

impl<T: FormatResult> Sink<Outcome<'_>> for Streamed<T> {
    fn result(&mut self, outcome: &Outcome<'_>, _: &Source) {
        self.results.push(T::of(*outcome).unwrap().clone());
    }

    fn diagnostic(&mut self, diagnostic: Diagnostic, _: &Source) {
        self.found.push(diagnostic);
    }
}
