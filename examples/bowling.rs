//! Ten-pin bowling, as a fifth kind of sheet, through the public API alone.
//!
//! A line is a game of ten frames: `X` is a strike, `7/` a spare, `72` two balls and `-` no pins.
//!
//! ```sh
//! cargo run --example bowling -- samples/bowling.txt
//! cargo run --example bowling -- --fix samples/bowling.txt
//! ```

use std::process::ExitCode;

use miette::{GraphicalReportHandler, GraphicalTheme};
use nom::{IResult, Parser, character::complete::one_of, combinator::all_consuming, multi::many_m_n};
use scoresheet::toolkit::{self, Block, Collected, Fragment, Reader, Sink};
use scoresheet::{Code, Diagnostic, Fix, Report, Source, Span};

static BAD_FRAME: Code = Code::error("bowling::bad-frame", "a frame that cannot be read");
static BAD_PINS: Code = Code::error("bowling::bad-pins", "balls that no frame can hold");
static FRAME_COUNT: Code = Code::error("bowling::frame-count", "a game without ten frames");

// The syntax tree, and the grammar. They know no rule of the game.

#[derive(Clone, Copy)]
enum Ball {
    Strike,
    Spare,
    Pins(u32),
}

struct Frame {
    /// `None` if the frame could not be read.
    balls: Option<Vec<Ball>>,
    span: Span,
}

/// `frame = 1*3("X" / "/" / "-" / DIGIT)`
fn balls(input: &[u8]) -> IResult<&[u8], Vec<Ball>, ()> {
    let ball = one_of("Xx/-0123456789").map(|mark| match mark {
        'X' | 'x' => Ball::Strike,
        '/' => Ball::Spare,
        _ => Ball::Pins(mark.to_digit(10).unwrap_or(0)),
    });
    all_consuming(many_m_n(1, 3, ball)).parse(input)
}

/// Each cell is parsed afresh, so one bad frame hides no other.
fn parse(line: Fragment<'_>, found: &mut Vec<Diagnostic>) -> Vec<Frame> {
    let frame = |text: Fragment<'_>| {
        let (read, span) = (balls(text.bytes()).ok().map(|(_, balls)| balls), text.span());
        if read.is_none() {
            let meant = toolkit::digits_meant(text.as_str()).filter(|meant| balls(meant.as_bytes()).is_ok());
            let mistake = Diagnostic::new(&BAD_FRAME, span, format!("`{}` is not a frame", text.as_str()));
            found.push(match meant {
                Some(meant) => {
                    mistake.with_label(format!("did you mean `{meant}`?")).with_fix(Fix::safe(span, meant))
                }
                None => mistake.with_help("write `X`, `7/` or `72`, with `-` for no pins"),
            });
        }
        Frame { balls: read, span }
    };
    toolkit::cells(line).map(|cell| cell.text).map(frame).collect()
}

// The evaluator. It parses nothing.

/// The pins that each ball knocked down.
fn pins(balls: &[Ball], is_tenth: bool) -> Result<Vec<u32>, String> {
    let (mut fallen, mut standing, mut is_fresh) = (Vec::new(), 10, true);
    for ball in balls {
        let down = match (*ball, is_fresh) {
            (Ball::Strike, true) | (Ball::Spare, false) => standing,
            (Ball::Pins(down), _) if down < standing => down,
            (Ball::Pins(down), _) if down > standing => {
                return Err(format!("only {standing} pins were standing"));
            }
            _ => return Err("ten pins are `X` on a first ball, and `/` on a second".to_owned()),
        };
        fallen.push(down);
        (standing, is_fresh) = if down == standing { (10, true) } else { (standing - down, false) };
    }
    let due = match is_tenth {
        true if fallen.iter().take(2).sum::<u32>() >= 10 => 3,
        false if fallen[0] == 10 => 1,
        _ => 2,
    };
    if fallen.len() == due { Ok(fallen) } else { Err(format!("it should have {due}, not {}", fallen.len())) }
}

fn evaluate(frames: &[Frame], line: Span, found: &mut Vec<Diagnostic>) -> Option<u32> {
    if frames.len() != 10 {
        found.push(Diagnostic::new(
            &FRAME_COUNT,
            line,
            format!("this game has {} frames, not 10", frames.len()),
        ));
        return None;
    }
    let check = |(index, frame): (usize, &Frame)| {
        let mistake = |why: String| {
            Diagnostic::new(&BAD_PINS, frame.span, format!("frame {} cannot have these balls", index + 1))
                .with_label(why)
        };
        pins(frame.balls.as_ref()?, index == 9).map_err(|why| found.push(mistake(why))).ok()
    };
    // Every frame is checked before any failure stops the game.
    let checked: Vec<Option<Vec<u32>>> = frames.iter().enumerate().map(check).collect();
    let frames: Vec<Vec<u32>> = checked.into_iter().collect::<Option<_>>()?;
    let score = |index: usize| {
        let counted = if frames[index].iter().sum::<u32>() >= 10 { 3 } else { 2 };
        frames[index..].iter().flatten().take(counted).sum::<u32>()
    };
    Some((0..10).map(score).sum())
}

// The reader joins the two. The toolkit does the decoding and the streaming.

struct Bowling;

impl Reader for Bowling {
    type Output = u32;

    fn read(&mut self, block: Block<'_>, sink: &mut impl Sink<u32>) -> usize {
        for line in block.text.lines().filter(|&line| !toolkit::is_comment(line)) {
            let mut found = Vec::new();
            let frames = parse(line, &mut found);
            if let Some(score) = frames.first().and_then(|_| evaluate(&frames, line.span(), &mut found)) {
                sink.result(&score, block.source);
            }
            found.sort_by_key(|mistake| mistake.span);
            found.into_iter().for_each(|mistake| sink.diagnostic(mistake, block.source));
        }
        block.text.span().end
    }
}

struct Printer<'a> {
    file: &'a str,
    status: ExitCode,
}

impl Sink<u32> for Printer<'_> {
    fn result(&mut self, score: &u32, _: &Source) {
        println!("{score}");
    }

    fn diagnostic(&mut self, mistake: Diagnostic, source: &Source) {
        let (handler, mut shown) =
            (GraphicalReportHandler::new_themed(GraphicalTheme::unicode_nocolor()), String::new());
        let _ = handler.render_report(&mut shown, &Report::new(&mistake, source, self.file));
        eprintln!("{shown}");
        self.status = ExitCode::FAILURE;
    }
}

fn main() -> std::io::Result<ExitCode> {
    let file = std::env::args()
        .skip(1)
        .find(|argument| argument != "--fix")
        .ok_or(std::io::Error::other("name a file"))?;
    let mut sheet = std::fs::read(&file)?;
    if std::env::args().any(|argument| argument == "--fix") {
        let mut first_look = Collected::default();
        toolkit::stream(&sheet[..], Bowling, &mut first_look)?;
        sheet = toolkit::apply_fixes(
            &sheet,
            first_look.diagnostics.iter().filter_map(|mistake| mistake.fix.as_ref()),
        );
    }
    let mut printer = Printer { file: &file, status: ExitCode::SUCCESS };
    toolkit::stream(&sheet[..], Bowling, &mut printer)?;
    Ok(printer.status)
}

#[test]
fn scores_the_sample_recovers_and_fixes() {
    let read = |sheet: &[u8]| {
        let mut collected = Collected::default();
        toolkit::stream(sheet, Bowling, &mut collected).map(|()| collected).unwrap()
    };
    let sheet = include_bytes!("../samples/bowling.txt");
    let Collected { results, diagnostics, .. } = read(sheet);
    assert_eq!(results, [300, 167]);
    assert_eq!(Vec::from_iter(diagnostics.iter().map(|mistake| mistake.code)), [&BAD_FRAME, &BAD_PINS]);
    let fixed = toolkit::apply_fixes(sheet, diagnostics.iter().filter_map(|mistake| mistake.fix.as_ref()));
    assert_eq!(read(&fixed).results, [300, 167, 90]);
}
