//! What must hold for any input at all. The fuzz targets and `cargo test` both call these.

mod keeping;
pub mod layouts;
pub mod model;
pub mod phases;

use std::io::{self, Read};

use miette::{GraphicalReportHandler, GraphicalTheme};
use scoresheet::darts::{Rule, Rules};
use scoresheet::{Diagnostic, Fixes, Format, Location, Options, Outcome, Report, Sink, Source};
use scoresheet::{card, gcg, pad, plays, throws};

/// All that reading a sheet gives. Results are without their spans, so that two texts can be compared.
#[derive(Debug, Default, PartialEq)]
pub struct Reading {
    pub format: Option<Format>,
    pub results: Vec<String>,
    pub diagnostics: Vec<(Location, Diagnostic)>,
}

impl Reading {
    pub fn of(input: impl Read, options: &Options) -> Self {
        let mut reading = Self::default();
        reading.format = scoresheet::read(input, options, &mut reading).unwrap();
        assert!(reading.diagnostics.is_sorted_by_key(|(at, _)| *at), "out of order: {reading:#?}");
        reading
    }

    pub fn errors(&self) -> usize {
        self.diagnostics.iter().filter(|(_, diagnostic)| diagnostic.is_error()).count()
    }
}

impl Sink<Outcome<'_>> for Reading {
    fn result(&mut self, outcome: &Outcome<'_>, source: &Source) {
        assert!(source.get(outcome.span()).is_some(), "{outcome:?} lies outside the text");
        match *outcome {
            Outcome::Throws(leg) => {
                self.results.push(format!("{} {:?}", leg.winner(), leg.rounds().collect::<Vec<_>>()))
            }
            Outcome::Plays(play) => {
                self.results.push(format!("{} {} {}", play.position(), play.word(), play.score()))
            }
            Outcome::Gcg(audit) => self.results.extend(
                audit.players().iter().map(|player| format!("{} {}", player.nickname, player.computed)),
            ),
            Outcome::Pad(recount) => self.results.extend(
                recount
                    .audit()
                    .players()
                    .iter()
                    .map(|player| format!("{} {}", player.nickname, player.computed)),
            ),
            Outcome::Card(played) if played.legs().is_empty() => {
                self.results.push(format!("{:?} {:?}", played.sides(), played.result()))
            }
            Outcome::Card(played) => {
                let won = played.legs().iter().filter_map(|leg| {
                    Some((played.line_up()[leg.winning_side()?].name(), leg.darts(), leg.finish()))
                });
                self.results.extend(won.map(|leg| format!("{leg:?}")));
            }
            _ => unreachable!(),
        }
    }

    fn diagnostic(&mut self, diagnostic: Diagnostic, source: &Source) {
        let edits = diagnostic.fix.as_ref().map_or(&[][..], |fix| &fix.edits);
        let spans =
            diagnostic.related.iter().map(|label| label.span).chain(edits.iter().map(|edit| edit.span));
        for span in spans.chain([diagnostic.span]) {
            assert!(
                source.get(span).is_some(),
                "{span:?} is outside the text or splits a character: {diagnostic:?}"
            );
        }
        assert!(
            edits.windows(2).all(|pair| pair[0].span.end <= pair[1].span.start),
            "edits overlap: {diagnostic:?}"
        );
        assert!(scoresheet::codes().any(|code| code == diagnostic.code), "{} is not listed", diagnostic.code);
        self.diagnostics.push((source.locate(diagnostic.span.start), diagnostic));
    }
}

/// Gives its bytes a few at a time.
pub struct Dribble<'a>(pub &'a [u8]);

impl Read for Dribble<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = buffer.len().min(1 + self.0.len() * 7 % 23);
        self.0.read(&mut buffer[..most])
    }
}

fn options(format: Option<Format>, strict: bool, data: &[u8]) -> Options {
    let mut options = Options::default();
    (options.format, options.strict) = (format, strict);
    // A short game lets a few random throws reach its end.
    if data.len() % 4 == 3 {
        options.throws = Rules::new(40, Rule::Straight, Rule::Double).unwrap();
        options.card = options.throws;
    }
    options
}

/// The printed tree, and what the parser found.
pub fn parse(format: Format, text: &str) -> (String, Vec<Diagnostic>) {
    fn printed((tree, found): (impl ToString, Vec<Diagnostic>)) -> (String, Vec<Diagnostic>) {
        (tree.to_string(), found)
    }
    match format {
        Format::Throws => printed(throws::parse(text)),
        Format::Plays => printed(plays::parse(text)),
        Format::Gcg => printed(gcg::parse(text)),
        Format::Pad => printed(pad::parse(text)),
        _ => printed(card::parse(text)),
    }
}

/// The properties that are quick enough to try on a sheet of any length.
pub fn whole_sheet(format: Format, data: &[u8]) {
    phases::lines_tile_as(format, &String::from_utf8_lossy(data));
    phases::phases_agree(format, data);
    keeping::no_fix_drops_scores(format, data);
}

/// The properties of one format's parser and evaluator.
pub fn sheet(format: Format, data: &[u8]) {
    whole_sheet(format, data);
    let [forgiving, strict] = [false, true].map(|strict| options(Some(format), strict, data));
    let (reading, strict_reading) = (Reading::of(data, &forgiving), Reading::of(data, &strict));
    assert_eq!(reading.results, strict_reading.results, "strictness changes the results");
    assert!(strict_reading.errors() > 0 || reading.errors() == 0, "only strict mode accepts it");

    // Nothing is parsed until a kilobyte has shown the file to be text, so a blank line fills that.
    let pad = |data: &[u8]| [&[b' '; 1024][..], b"\n", data].concat();
    let padded = pad(data);
    for options in [&forgiving, &strict] {
        assert_eq!(Reading::of(&padded[..], options), Reading::of(Dribble(&padded), options), "reads matter");
    }

    let Ok(text) = str::from_utf8(data) else { return };
    let (printed, found) = parse(format, text);
    assert!(found.iter().all(|diagnostic| Source::new(text).get(diagnostic.span).is_some()));
    if format == Format::Throws {
        let departs = |found: &Diagnostic| found.code.name() == "sheet::not-canonical";
        assert!(!scoresheet::check(&printed, &strict).iter().any(departs), "not canonical: {printed}");
    }
    if matches!(format, Format::Throws | Format::Plays) {
        // A trailing space keeps a throw from being answered by table.
        let typed = text.replace('\n', " \n");
        assert_eq!(parse(format, &typed).0, printed, "the alternatives differ");
        // Padded, since the added spaces could otherwise decide whether it is taken for text.
        let results = |text: &str| Reading::of(&pad(text.as_bytes())[..], &forgiving).results;
        assert_eq!(results(&typed), results(text), "they score apart");
    }
    // Paper's tree keeps only what was read, so it prints as itself only from the canonical form.
    let is_paper = matches!(format, Format::Card | Format::Pad);
    if found.is_empty() && (!is_paper || strict_reading.diagnostics.is_empty()) {
        assert_eq!(parse(format, &printed), (printed.clone(), vec![]), "the printed tree reads as another");
        if reading.diagnostics.is_empty() && !printed.contains(|c: char| c.is_control() && c != '\n') {
            assert_eq!(Reading::of(printed.as_bytes(), &forgiving).results, reading.results, "{printed}");
        }
    }
}

/// Decoding and format detection: how a sheet was saved, and how it is read, change nothing.
pub fn decoding(data: &[u8]) {
    let options = Options::default();
    assert_eq!(Reading::of(data, &options), Reading::of(Dribble(data), &options), "reads matter");

    let text: String = String::from_utf8_lossy(data)
        .chars()
        .filter(|&c| (c == '\n' || !c.is_control()) && c != '\u{FEFF}')
        .collect();
    let summary = |bytes: &[u8]| {
        let Reading { format, results, diagnostics } = Reading::of(bytes, &options);
        (
            format,
            results,
            diagnostics.into_iter().map(|(at, diagnostic)| (at, diagnostic.code)).collect::<Vec<_>>(),
        )
    };
    let utf16 = |order: fn(u16) -> [u8; 2]| {
        format!("\u{FEFF}{text}").encode_utf16().flat_map(order).collect::<Vec<u8>>()
    };
    let expected = summary(text.as_bytes());
    for saved in [
        text.replace('\n', "\r\n").into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        format!("\u{FEFF}{text}\x1A").into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        assert_eq!(summary(&saved), expected, "saved as {saved:?}");
    }
}

/// Every diagnostic renders in little room, at its true place, with nothing for a terminal to obey.
pub fn rendering(data: &[u8]) {
    struct Renderer;

    impl Sink<Outcome<'_>> for Renderer {
        fn result(&mut self, _: &Outcome<'_>, _: &Source) {}

        fn diagnostic(&mut self, diagnostic: Diagnostic, source: &Source) {
            let (handler, mut shown) =
                (GraphicalReportHandler::new_themed(GraphicalTheme::unicode_nocolor()), String::new());
            handler.render_report(&mut shown, &Report::new(&diagnostic, source, "sheet")).unwrap();
            let is_active = |c: char| (c.is_control() && c != '\n') || ('\u{202A}'..='\u{202E}').contains(&c);
            assert!(!shown.contains(is_active), "{shown:?}");
            assert!(shown.len() < 40_000, "{shown}");
            let Location { line, .. } = source.locate(diagnostic.span.start);
            assert!(
                shown.contains(&format!(" {line} │")) || shown.contains("sheet: "),
                "line {line} is not shown:\n{shown}"
            );
        }
    }

    scoresheet::read(data, &options(None, data.len() % 2 == 1, data), &mut Renderer).unwrap();
}

/// Fixes converge, leave a sound sheet sound, and when safe keep every result that there was.
pub fn fixing(data: &[u8]) {
    let Some(format) = Reading::of(data, &Options::default()).format else { return };
    for strict in [false, true] {
        let (options, forgiving) = (options(Some(format), strict, data), options(Some(format), false, data));
        let before = Reading::of(data, &forgiving);
        for fixes in [Fixes::Safe, Fixes::All] {
            let fixed = scoresheet::fix(data, &options, fixes);
            let (after, shown) = (Reading::of(&fixed[..], &forgiving), String::from_utf8_lossy(&fixed));
            assert!(
                scoresheet::fix(&fixed, &options, fixes) == fixed,
                "{fixes:?} does not converge from {shown:?}"
            );
            assert!(
                !before.diagnostics.is_empty() || after.errors() == 0,
                "{fixes:?} adds an error: {shown:?}"
            );
            if fixes == Fixes::Safe {
                assert!(before.errors() > 0 || after.errors() == 0, "a safe fix adds an error: {shown:?}");
                assert!(
                    before.errors() > 0 || after.results == before.results,
                    "a safe fix alters a result: {shown:?}"
                );
                let mut later = after.results.iter();
                assert!(
                    before.results.iter().all(|result| later.any(|other| other == result)),
                    "a safe fix loses a result: {shown:?}"
                );
            }
        }
    }
}
