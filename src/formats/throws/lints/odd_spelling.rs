//! A throw that can be read, but is written as no other in its sheet is.

use crate::diagnostic::{Code, Diagnostic, quote};
use crate::formats::throws::ast::{Game, Spelling, Throw};

pub(super) static CODES: &[&Code] = &[&ODD_SPELLING];

static ODD_SPELLING: Code = Code::warning(
    "throws::odd-spelling",
    "a throw that is written unlike those round it",
)
.explained(
    "`T02` is a treble 2, `20` a single and `M20` a miss, but where it is the only one of its kind it \
         is as likely a slip for `T20`. A sheet that writes two or more throws that way passes in silence.",
)
.examples("D20,T20,T20,M,T02,M,T20,T19,D12,#,\n", "D20,T20,T20,M,T20,M,T20,T19,D12,#,\n");

pub(super) fn explain(throw: Throw, game: &Game<'_>) -> Diagnostic {
    let line = game.line_at(throw.span.start);
    let (oddity, cause) = match throw.spelling {
        Spelling::LeadingZero => ("has a leading zero", "swapped or mistyped digits?"),
        Spelling::MissBesideSector => ("is a miss with a sector", "a mistyped ring?"),
        _ => ("is a single with no `S`", "a lost ring?"),
    };
    let typed = quote(line.text.slice(throw.span).as_str());
    Diagnostic::new(
        &ODD_SPELLING,
        throw.span,
        format!("{typed} is read as `{}`, but no other throw near it {oddity}", throw.dart),
    )
    .with_label(cause)
    .with_help(format!("check it against the paper, and write `{}` if that is what was thrown", throw.dart))
}
