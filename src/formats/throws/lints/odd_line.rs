//! A line with more or fewer darts than the sheet's other lines lead one to expect.

use super::ending::{symptom, unfinished};
use crate::darts::Rules;
use crate::diagnostic::{Code, Diagnostic, Fix, count};
use crate::formats::throws::ast::{Game, PER_LINE};
use crate::formats::throws::causes::Slip;
use crate::formats::throws::evaluate::BadEnding;
use crate::formats::throws::layout::{OddLine, Oddity};
use crate::text::Span;

pub(super) static CODES: &[&Code] = &[&ODD_LINE, &ODD_VISIT, &DROPPED_DART];

pub(in crate::formats::throws) static ODD_LINE: Code = Code::warning("throws::odd-line", "nine or eleven throws on a line, among lines of ten")
    .explained(
        "Where the lines run in tens, a line of nine or eleven has probably lost or gained a dart, which \
         hands later darts to the wrong player. The game still ends properly, but perhaps not as it was played.",
    )
    .examples(
        "D20,T20,T20,M,M,M,T20,T19,M,M,\nM,M,M,M,M,M,M,M,M,\nD12,#,\n",
        "D20,T20,T20,M,M,M,T20,T19,M,M,\nM,M,M,M,M,M,M,M,M,M,\nD12,#,\n",
    );

static ODD_VISIT: Code = Code::warning(
    "throws::odd-visit",
    "a line that is not one visit, among lines that are",
)
.explained(
    "Where each line is a visit, the turns must agree with the lines. A bust ends its turn at once, so \
         misses written after it go to the opponent, as does a dart too many. The game still ends \
         properly, but perhaps with the wrong winner.",
)
.examples(
    "D20 T20 T20\nD20 T20 T20\nT20 T19 S14\nT20 T19 S14\nS20 M M\nM D5\n",
    "D20 T20 T20\nD20 T20 T20\nT20 T19 S14\nT20 T19 S14\nS20\nM D5\n",
);

pub(in crate::formats::throws) static DROPPED_DART: Code =
    Code::error("throws::dropped-dart", "a dropped or doubled dart that spoils the game")
        .explained(
            "One dart too few or too many hands every later turn to the wrong player, so the game goes wrong \
         far from the slip. Where the lines run in tens, or each is a visit, the odd one shows where it is.",
        )
        .examples(
            "D20,T20,T20,M,M,T20,T19,M,M,\nM,M,D12,#,\n",
            "D20,T20,T20,M,M,M,T20,T19,M,M,\nM,M,D12,#,\n",
        );

/// What is odd about the line, and the likely cause.
fn describe(OddLine { row, kind }: &OddLine<'_>) -> (String, &'static str) {
    let cause =
        |is_short| if is_short { "a dart may have been dropped" } else { "a dart may have been typed twice" };
    let darts = row.throws.len();
    match kind {
        Oddity::NotTen { .. } => (
            format!("this line has {} throws instead of {PER_LINE}", row.length()),
            cause(row.length() < PER_LINE),
        ),
        Oddity::NotAVisit => {
            (format!("this visit has {} instead of 3", count(darts, "dart")), cause(darts < 3))
        }
        Oddity::PaddedVisit => (
            "this visit goes on after its bust".to_owned(),
            "the misses after the bust count for the opponent",
        ),
    }
}

pub(super) fn warn(line: &OddLine<'_>) -> Diagnostic {
    let (oddity, cause) = describe(line);
    let code = if matches!(line.kind, Oddity::NotTen { .. }) { &ODD_LINE } else { &ODD_VISIT };
    Diagnostic::new(code, line.row.text.span(), oddity + ", so the result may be wrong")
        .with_label(cause)
        .with_help("check the line against the paper")
}

pub(super) fn blame(line: &OddLine<'_>, ending: &BadEnding<'_>, game: &Game<'_>, rules: Rules) -> Diagnostic {
    let span = line.row.text.span();
    // A last visit is often short, so it proves nothing against the darts before it.
    if line.kind == Oddity::NotAVisit && line.row.throws.end == game.throws.len() && line.row.throws.len() < 3
    {
        let finding =
            unfinished(ending, game, rules).with_label("a dart is missing here, or one above is wrong");
        return Diagnostic { span, ..finding };
    }
    let ((oddity, cause), (place, symptom)) = (describe(line), symptom(ending, game));
    let message = format!("{oddity}, and game {} does not end properly", ending.leg.number);
    let finding =
        Diagnostic::new(&DROPPED_DART, span, message).with_label(cause).with_related(place, symptom);
    let [Slip::DartDoubled(copy)] = ending.causes[..] else {
        return finding
            .with_help("every dart after the slip goes to the wrong turn; check the line against the paper");
    };
    let (first, second) = (game.throws[copy - 1], game.throws[copy]);
    finding
        .with_help(format!("the game ends properly with one `{}` fewer on that line", first.dart))
        .with_fix(Fix::likely(Span::new(first.span.end, second.span.end), ""))
}
