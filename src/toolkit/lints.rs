//! Findings that any kind of sheet can raise.

use super::prose::{is_comment, may_hold_scores};
use super::rows::content;
use super::token::is_blank;
use crate::diagnostic::{Code, Diagnostic, Fix, MORE_FINDINGS, quote};
use crate::text::{Binary, Fragment, Span};

pub(crate) static CODES: &[&Code] = &[
    &NOT_A_SHEET,
    &AMBIGUOUS_FORMAT,
    &TOO_LARGE,
    &TITLE,
    &STRAY_TEXT,
    &AFTER_END,
    &NOT_CANONICAL,
    &super::saving::NOT_PLAIN_TEXT,
    &MORE_FINDINGS,
];

static NOT_A_SHEET: Code = Code::error("sheet::not-a-sheet", "input that is empty, binary or no score sheet")
    .explained(
        "The format is told from the start of the content, whatever the file is called. Documents and \
         pictures cannot be read: put the sheet in a workbook, CSV or plain text. If a sheet is \
         too damaged to recognise, `--input-format` names its format.",
    )
    .examples("Bring your own darts.\nThe bar shuts at eleven.\n", "8H QUIZ\n");

pub(crate) fn binary(kind: Binary) -> Diagnostic {
    let (what, advice) = match kind {
        Binary::Office if cfg!(feature = "workbooks") => (
            "a ZIP or office file with no workbook in it",
            "unpack an archive; save a sheet as an `.xlsx`, `.xls` or `.ods` workbook, CSV or plain text",
        ),
        Binary::Office => (
            "a spreadsheet workbook, or another office or ZIP file",
            "open it, save the sheet as CSV, and check that file",
        ),
        Binary::Document => ("a rich text (RTF) document", "save it as plain text"),
        Binary::Markup => {
            ("HTML or XML", "if it holds a sheet, open it in a spreadsheet and save it as `.xlsx` or CSV")
        }
        Binary::Pdf => ("a PDF document", "copy or type the sheet into a plain text file"),
        Binary::Picture => ("a picture", "type the sheet into a plain text file"),
        Binary::Archive => ("a compressed archive", "unpack it, and check the files inside"),
        Binary::UnmarkedUtf16 => ("UTF-16 without a byte order mark", "save it as UTF-8"),
        Binary::Other => ("a binary file", "save the sheet as plain text or CSV"),
    };
    Diagnostic::new(
        &NOT_A_SHEET,
        Span::at(0),
        format!("this is {what}, which cannot be read as a score sheet"),
    )
    .with_help(advice)
}

pub(crate) fn empty(at: usize) -> Diagnostic {
    Diagnostic::new(&NOT_A_SHEET, Span::at(at), "the input is empty: there is nothing to score")
        .with_help("check that this is the right file, and that it was saved")
}

pub(crate) fn unrecognised(first_line: Fragment<'_>) -> Diagnostic {
    Diagnostic::new(&NOT_A_SHEET, first_line.trim().span(), "this does not look like a score sheet")
        .with_help(
            "looked for turns of darts (301, 501) or Scrabble under or beside two or more names, results \
             (`Ann 2-1 Bob`), throws (`T20,S5,D16`), plays (`8H QUIZ`) and a GCG game\n\
             if it is a card or a pad, add the lines `game: darts` or `game: scrabble`, and `players: Ann, Bob`",
        )
}

static AMBIGUOUS_FORMAT: Code =
    Code::error("sheet::ambiguous-format", "text that reads equally well as throws and as plays")
        .explained(
            "`D5 OB` is two darts, and also the word OB played down from square D5. When a whole sheet \
             reads equally well both ways, `--input-format` has to say which it is.",
        )
        .examples("D5 OB\n", "D5 OB\n8H QUIZ\n");

pub(crate) fn ambiguous(first_line: Fragment<'_>) -> Diagnostic {
    let message = "this reads equally well as darts throws and as Scrabble plays";
    Diagnostic::new(&AMBIGUOUS_FORMAT, first_line.trim().span(), message)
        .with_help("say which with `--input-format throws` or `--input-format plays`")
}

pub(crate) static TOO_LARGE: Code = Code::error("sheet::too-large", "a line or a record of more than 16 MiB")
    .explained(
        "One line, one game, one GCG record or one card may hold 16 MiB, and reading stops at the \
         first that holds more. A sheet may hold any number of lines and games, \
         but one match, game or list of results only 200,000 lines. In the examples, \
         `…` stands for 16 MiB more of the same.",
    )
    .examples("M,…\n", "D20,T20,T20,M,M,M,T20,T19,D12,#,\n…\n");

pub(crate) fn long_line(start: Span) -> Diagnostic {
    Diagnostic::new(&TOO_LARGE, start, "this line is longer than the limit of 16 MiB")
        .with_help("break it into shorter lines; nothing from here on was read")
}

pub(crate) fn long_record(text: Fragment<'_>) -> Diagnostic {
    let message = "the game that starts here is longer than the limit of 16 MiB";
    Diagnostic::new(&TOO_LARGE, text.split_line().0.span(), message)
        .with_help("look for a missing `#` or `players` line; nothing from here on was read")
}

static TITLE: Code = Code::warning("sheet::title", "a first line of prose, skipped as a title")
    .explained(
        "A first line that is not throws or a play is taken for a title and is not scored. The \
         warning is there in case it was meant to be. A `#` in front makes it a comment.",
    )
    .examples("Club night, 12 March\n8H QUIZ\n", "# Club night, 12 March\n8H QUIZ\n");

pub(crate) fn title(line: Fragment<'_>) -> Diagnostic {
    let text = content(line);
    Diagnostic::new(&TITLE, text.span(), format!("skipped {} as a title", quote(text.as_str())))
        .with_help("start the line with `# ` to make it a comment")
        .with_fix(as_comment(line))
}

/// The fix that makes a line a comment, where that can hide no score.
fn as_comment(line: Fragment<'_>) -> Option<Fix> {
    // Behind a `#`, a letter or two may pass for a mistyped score.
    let has_word = line.as_str().split(|c: char| !c.is_alphabetic()).any(|word| word.chars().count() > 2);
    let is_marked = content(line).as_str().starts_with('#');
    let would_be_comment =
        has_word && !is_marked && is_comment(Fragment::new(&format!("# {}", line.as_str())));
    (would_be_comment && !may_hold_scores(line)).then(|| Fix::likely(Span::at(line.span().start), "# "))
}

static STRAY_TEXT: Code = Code::error("sheet::stray-text", "words that are neither scores nor a comment")
    .explained(
        "Past the first line, prose is not skipped in silence, since it may say something about \
         the scores. A comment is a line of its own that starts with `#`.",
    )
    .examples("8H QUIZ\nafter the break\nA1 JINX\n", "8H QUIZ\n# after the break\nA1 JINX\n");

pub(crate) fn stray_text(line: Fragment<'_>) -> Diagnostic {
    let text = content(line);
    Diagnostic::new(
        &STRAY_TEXT,
        text.span(),
        format!("{} is not part of a score sheet", quote(text.as_str())),
    )
    .with_help("start the line with `# ` to make it a comment")
    .with_fix(as_comment(line))
}

pub(crate) fn trailing_comment(comment: Fragment<'_>) -> Diagnostic {
    Diagnostic::new(&STRAY_TEXT, comment.trim().span(), "a comment must have a line to itself")
        .with_help("move it to a line of its own that starts with `#`")
        .with_fix(Fix::likely(Span::at(comment.span().start), "\n"))
}

static AFTER_END: Code = Code::error("sheet::after-end", "text after the `#` that closes the sheet")
    .explained(
        "A line that holds only `#`, with no game open, closes a throw stream or a play list. What \
         follows is not scored. This usually comes of joining two files.",
    )
    .examples("8H QUIZ\n#\nA1 JINX\n", "8H QUIZ\nA1 JINX\n#\n");

pub(crate) fn after_end(closing: Span, text: Fragment<'_>) -> Diagnostic {
    Diagnostic::new(&AFTER_END, content(text).span(), "the sheet goes on after its closing `#`")
        .with_label("nothing from here on was scored")
        .with_related(closing, "this closes the sheet")
        .with_help("to score the rest, delete that `#`")
}

pub(crate) static NOT_CANONICAL: Code =
    Code::error("sheet::not-canonical", "with `--strict`, a departure from the canonical form")
        .explained(
            "Sheets are read as people type them, but other programs may want the canonical form. \
             `--strict` makes each departure from it an error, and `check --strict --fix` rewrites \
             the sheet. Removing a title, a comment or a written score takes `--unsafe-fixes`.",
        )
        .examples("8h quiz\n#\n", "8H QUIZ\n#\n")
        .run_with("check --strict FILE", "");

/// A departure that has more to it than a changed spelling.
pub(crate) fn uncanonical(span: Span, message: impl Into<String>, fix: impl Into<Option<Fix>>) -> Diagnostic {
    Diagnostic::new(&NOT_CANONICAL, span, message).with_fix(fix)
}

pub(crate) fn departure(typed: Fragment<'_>, canonical: &str) -> Diagnostic {
    let name = |text: &str| match text {
        " " => "one space".to_owned(),
        ",\n" => "a comma and a new line".to_owned(),
        _ if text.chars().all(is_blank) => "this spacing".to_owned(),
        _ => quote(text.trim_end_matches('\n')),
    };
    let message = match (typed.as_str(), canonical) {
        ("", missing) => format!("the canonical form has {} here", name(missing)),
        (extra, "") => format!("the canonical form leaves out {}", name(extra)),
        (typed, _) => format!("the canonical form has {} for {}", name(canonical), name(typed)),
    };
    uncanonical(typed.span(), message, Fix::safe(typed.span(), canonical))
}

/// `text` is the end of the sheet.
pub(crate) fn no_closing(text: Fragment<'_>) -> Diagnostic {
    let end = Span::at(text.span().end);
    let is_at_line_start = text.is_empty() || text.as_str().ends_with(['\n', '\r']);
    let fix = Fix::safe(end, if is_at_line_start { "#\n" } else { "\n#\n" });
    uncanonical(end, "the canonical form ends with a line that holds only `#`", fix)
}

/// Deletes the line of `sheet` that starts at this offset, if the very line above is the same. No other
/// line that may hold scores is ever deleted.
pub(crate) fn delete_copy(start: usize, sheet: Fragment<'_>) -> Option<Fix> {
    let above = sheet.ending_at(start).as_str().trim_end().rsplit(['\n', '\r']).next()?;
    let (copy, rest) = sheet.starting_at(start).split_line();
    (above.trim() == copy.as_str().trim()).then(|| Fix::likely(Span::new(start, rest.span().start), ""))
}
