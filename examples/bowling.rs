//! Ten-pin bowling, as one more kind of sheet, through the public API alone.
//!
//! A line is a game of ten frames: `X` is a strike, `7/` a spare, `72` two balls and `-` no pins.
//!
//! ```sh
//! cargo run --example bowling -- samples/bowling.txt
//! cargo run --example bowling -- --fix samples/bowling.txt
//! ```

use std::process::ExitCode;

use miette::{GraphicalReportHandler, GraphicalTheme};
use scoresheet::toolkit::nom::character::complete::one_of;
use scoresheet::toolkit::nom::combinator::{consumed, value};
use scoresheet::toolkit::nom::multi::{many_m_n, many0};
use scoresheet::toolkit::nom::sequence::{preceded, terminated};
use scoresheet::toolkit::nom::{Parser, branch::alt, bytes::complete::tag};
use scoresheet::toolkit::token::{is_padding, padding, rest_of_line, whole};
use scoresheet::toolkit::{
    self, Collected, Format, Fragment, Line, Parsed, Pipeline, Recovered, Sink, Unreadable,
};
use scoresheet::{Code, Diagnostic, Findings, Fix, Report, Source};

// The syntax tree.

#[derive(Clone, Copy)]
enum Ball {
    Strike,
    Spare,
    Pins(u32),
}

/// A frame's text, and its balls unless it is an error node.
type Frame<'a> = (Fragment<'a>, Recovered<'a, Vec<Ball>>);

/// A comment or a blank line has no frames.
#[derive(Clone)]
struct Game<'a>(Vec<Frame<'a>>);

impl<'a> From<Unreadable<'a>> for Game<'a> {
    fn from(line: Unreadable<'a>) -> Self {
        Self(vec![(line.0, Err(line))])
    }
}

// The grammar. It knows no rule of the game.

/// `line = comment / game`, and its `eol`
fn line(input: Fragment<'_>) -> Parsed<'_, Line<'_, Game<'_>>> {
    let comment = value(Game(Vec::new()), (padding, tag("#"), rest_of_line));
    toolkit::line(alt((comment, game))).parse(input)
}

/// `game = *padding *(frame *padding)`. A bad frame becomes an error node, and so hides no other.
fn game(input: Fragment<'_>) -> Parsed<'_, Game<'_>> {
    let frame = consumed(toolkit::recover(frame, is_padding));
    preceded(padding, many0(terminated(frame, padding))).map(Game).parse(input)
}

/// `frame = 1*3("X" / "/" / "-" / DIGIT)`
fn frame(input: Fragment<'_>) -> Parsed<'_, Vec<Ball>> {
    let ball = one_of("Xx/-0123456789").map(|mark| match mark {
        'X' | 'x' => Ball::Strike,
        '/' => Ball::Spare,
        _ => Ball::Pins(mark.to_digit(10).unwrap_or(0)),
    });
    many_m_n(1, 3, ball).parse(input)
}

// The evaluator. It parses nothing and words nothing.

enum Fault {
    TooFewStanding(u32),
    TenPinsMismarked,
    BallCount { due: usize, bowled: usize },
}

/// The pins that each ball knocked down.
fn pins(balls: &[Ball], is_tenth: bool) -> Result<Vec<u32>, Fault> {
    let (mut fallen, mut standing, mut is_fresh) = (Vec::new(), 10, true);
    for ball in balls {
        let down = match (*ball, is_fresh) {
            (Ball::Strike, true) | (Ball::Spare, false) => standing,
            (Ball::Pins(down), _) if down < standing => down,
            (Ball::Pins(down), _) if down > standing => return Err(Fault::TooFewStanding(standing)),
            _ => return Err(Fault::TenPinsMismarked),
        };
        fallen.push(down);
        (standing, is_fresh) = if down == standing { (10, true) } else { (standing - down, false) };
    }
    let due = match is_tenth {
        true if fallen.iter().take(2).sum::<u32>() >= 10 => 3,
        false if fallen[0] == 10 => 1,
        _ => 2,
    };
    if fallen.len() == due { Ok(fallen) } else { Err(Fault::BallCount { due, bowled: fallen.len() }) }
}

/// The score, if all ten frames are sound, and the fault of each that is not.
struct Evaluation {
    score: Option<u32>,
    faults: Vec<(usize, Fault)>,
}

fn evaluate(Game(frames): &Game<'_>) -> Evaluation {
    let (mut sound, mut faults) = (Vec::new(), Vec::new());
    for (index, (_, balls)) in frames.iter().enumerate().filter(|_| frames.len() == 10) {
        match balls.as_ref().map(|balls| pins(balls, index == 9)) {
            Ok(Ok(fallen)) => sound.push(fallen),
            Ok(Err(fault)) => faults.push((index, fault)),
            Err(_) => {}
        }
    }
    let score = |index: usize| {
        let counted = if sound[index].iter().sum::<u32>() >= 10 { 3 } else { 2 };
        sound[index..].iter().flatten().take(counted).sum::<u32>()
    };
    Evaluation { score: (sound.len() == 10).then(|| (0..10).map(score).sum()), faults }
}

// The lints.

static BAD_FRAME: Code = Code::error("bowling::bad-frame", "a frame that cannot be read");
static BAD_PINS: Code = Code::error("bowling::bad-pins", "balls that no frame can hold");
static FRAME_COUNT: Code = Code::error("bowling::frame-count", "a game without ten frames");

fn bad_frame(Unreadable(text): Unreadable<'_>) -> Diagnostic {
    let mistake = Diagnostic::new(&BAD_FRAME, text.span(), format!("`{}` is not a frame", text.as_str()));
    match toolkit::digits_meant(text.as_str()).filter(|meant| whole(frame, Fragment::new(meant)).is_some()) {
        Some(meant) => {
            mistake.with_label(format!("did you mean `{meant}`?")).with_fix(Fix::safe(text.span(), meant))
        }
        None => mistake.with_help("write `X`, `7/` or `72`, with `-` for no pins"),
    }
}

fn bad_pins(frame: Fragment<'_>, number: usize, fault: &Fault) -> Diagnostic {
    let mistake = Diagnostic::new(&BAD_PINS, frame.span(), format!("frame {number} cannot have these balls"));
    mistake.with_label(match fault {
        Fault::TooFewStanding(standing) => format!("only {standing} pins were standing"),
        Fault::TenPinsMismarked => "ten pins are `X` on a first ball, and `/` on a second".to_owned(),
        Fault::BallCount { due, bowled } => format!("it should have {due}, not {bowled}"),
    })
}

// The format joins them. The toolkit does the decoding, the limits and the streaming.

struct Bowling;

impl Format for Bowling {
    type Context = ();
    type Record<'a> = Line<'a, Game<'a>>;
    type Evaluation<'a> = Evaluation;
    type Output = u32;

    fn parse<'a>((): &mut (), text: Fragment<'a>, _: bool, each: impl FnMut(Self::Record<'a>)) -> usize {
        toolkit::nom::combinator::iterator(text, line).for_each(each);
        text.span().end
    }

    fn lint_syntax(&mut self, line: &Self::Record<'_>, found: &mut Findings) {
        found.extend(
            line.content.0.iter().filter_map(|(_, balls)| balls.as_ref().err().copied()).map(bad_frame),
        );
    }

    fn evaluate<'a>(&mut self, line: &Self::Record<'a>) -> Self::Evaluation<'a> {
        evaluate(&line.content)
    }

    fn lint<'a>(&self, line: &Self::Record<'a>, evaluation: &Self::Evaluation<'a>, found: &mut Findings) {
        let Game(frames) = &line.content;
        if ![0, 10].contains(&frames.len()) {
            let message = format!("this game has {} frames, not 10", frames.len());
            found.push(Diagnostic::new(&FRAME_COUNT, line.text.span(), message));
        }
        found.extend(
            evaluation.faults.iter().map(|(index, fault)| bad_pins(frames[*index].0, index + 1, fault)),
        );
    }

    fn results(&self, evaluation: &Evaluation, each: impl FnMut(Option<&u32>)) {
        evaluation.score.iter().map(Some).for_each(each);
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
        toolkit::stream(&sheet[..], Pipeline::new(Bowling), &mut first_look)?;
        sheet = toolkit::apply_fixes(
            &sheet,
            first_look.diagnostics.iter().filter_map(|mistake| mistake.fix.as_ref()),
        );
    }
    let mut printer = Printer { file: &file, status: ExitCode::SUCCESS };
    toolkit::stream(&sheet[..], Pipeline::new(Bowling), &mut printer)?;
    Ok(printer.status)
}

#[test]
fn scores_the_sample_recovers_and_fixes() {
    let read = |sheet: &[u8]| {
        let mut collected = Collected::default();
        toolkit::stream(sheet, Pipeline::new(Bowling), &mut collected).map(|()| collected).unwrap()
    };
    let sheet = include_bytes!("../samples/bowling.txt");
    let Collected { results, diagnostics, .. } = read(sheet);
    assert_eq!(results, [300, 167]);
    assert_eq!(Vec::from_iter(diagnostics.iter().map(|mistake| mistake.code)), [&BAD_FRAME, &BAD_PINS]);
    let fixed = toolkit::apply_fixes(sheet, diagnostics.iter().filter_map(|mistake| mistake.fix.as_ref()));
    assert_eq!(read(&fixed).results, [300, 167, 90]);
}
