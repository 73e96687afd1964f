//! What the reader says when it takes no reading, or leaves figures out of the one that it takes.

use super::choose::Refusal;
use super::record::MOST_LINES;
use super::remainder::{Remainder, SpareKind, SpareLine};
use crate::diagnostic::{Choice, Code, Diagnostic, Findings, Fix, list, quote};
use crate::text::{Fragment, Span};
use crate::toolkit::lints::{TOO_LARGE, empty, uncanonical, unrecognised};
use crate::toolkit::{content, is_comment};

pub(crate) static CODES: &[&Code] = &[&AMBIGUOUS_READING, &UNEXPLAINED, &UNUSED_FIGURES];

/// How many unused figures are pointed to.
const MOST_SHOWN: usize = 6;

static AMBIGUOUS_READING: Code = Code::error("sheet::ambiguous-reading", "a card or a pad that can be read in two ways")
    .explained(
        "A sheet's layout is worked out from its own arithmetic. Where two readings fit about equally well and \
         give different results, neither is taken. The message gives each with a line that asks for it; add that \
         line above the turns.",
    )
    .examples("Ann  Bob\n12   20\n30   34\n51   48\n", "figures: totals\nAnn  Bob\n12   20\n30   34\n51   48\n");

static UNEXPLAINED: Code = Code::error("sheet::unexplained-figures", "a card or a pad whose figures do not add up in any layout")
    .explained(
        "Under the nearest reading, too many figures are wrong for a few slips, so the layout is probably another. \
         If the reading is right, add the line that the message gives, and each mistake is then shown.",
    )
    .examples(
        "Ann      Bob\n60 441   45 456\n41 400   26 340\n45 300   60 200\n22 178   41 159\n60 18   45 14\n",
        "Ann      Bob\n60 441   45 456\n180 261   26 430\n140 121   60 370\n81 40   41 329\n40 0\n",
    );

static UNUSED_FIGURES: Code = Code::warning(
    "sheet::unused-figures",
    "figures on lines that are neither turns nor settings",
)
.explained(
    "Titles and remarks are passed over, but one with a figure in it may be a score that was not understood. \
         If it is only a remark, start its line with `# `.",
)
.examples("Ann 2-1 Bob\nRaffle ticket 73\n", "Ann 2-1 Bob\n# Raffle ticket 73\n");

/// Words what a `record`'s reading left over.
pub(crate) fn remainder(remainder: &Remainder, record: Fragment<'_>, found: &mut Findings) {
    found.extend(remainder.refusal.as_ref().map(|why| refusal(why, record)));
    found.extend(unused_figures(&remainder.figures, record));
    found.extend(remainder.excess.map(too_many_lines));
}

/// A line without its end, its comment and the spaces round it.
pub(crate) fn unindented(line: Fragment<'_>) -> Fragment<'_> {
    let body = super::grammar::line(line).map_or(line, |(_, read)| {
        read.content.comment.map_or(read.text, |comment| read.text.ending_at(comment.span().start))
    });
    body.trim_matches(|c| c == ' ')
}

/// A departure from the canonical form. The names of columns go only if the rows are rewritten too, and
/// a title is made a comment only if the sides are named by a key, since it may be all that names them.
pub(crate) fn spare_line(line: SpareLine, are_rows_rewritten: bool, has_players_line: bool) -> Diagnostic {
    let removal = are_rows_rewritten.then(|| Fix::safe(line.removal, ""));
    let comment = has_players_line.then(|| Fix::likely(Span::at(line.words.start), "# "));
    let (what, fix) = match line.kind {
        SpareKind::Padding => ("empty cells or ruled lines", removal),
        SpareKind::Heading => ("row of column names", removal),
        SpareKind::Prose => ("titles or remarks", comment),
        SpareKind::Figures => ("titles or remarks", None),
    };
    uncanonical(line.words, format!("the canonical form has no {what}"), fix)
}

/// The one message of a record that has no reading.
pub(crate) fn refusal(refusal: &Refusal, record: Fragment<'_>) -> Diagnostic {
    let Some(first) = record.lines().find(|&line| !content(line).is_empty() && !is_comment(line)) else {
        return empty(record.span().end);
    };
    let offer = |choice: &Choice| format!("add the line `{}` to read it as: {}", choice.line, choice.read_as);
    let (code, message, choices) = match refusal {
        Refusal::NoScores => return unrecognised(first),
        Refusal::Ambiguous(choices) => (
            &AMBIGUOUS_READING,
            "this sheet can be read in two ways, with different results".to_owned(),
            &choices[..],
        ),
        Refusal::Unexplained(choice, faults) => (
            &UNEXPLAINED,
            format!("no layout explains these figures: in the nearest, {faults} of them do not fit"),
            std::slice::from_ref(choice),
        ),
        Refusal::Skipped(choice, figures) => (
            &UNEXPLAINED,
            format!("no layout explains these figures: the nearest leaves out {} of them", figures.len()),
            std::slice::from_ref(choice),
        ),
    };
    let help = Vec::from_iter(choices.iter().map(offer)).join("\n");
    let finding =
        Diagnostic::new(code, content(first).span(), message).with_help(help).with_choices(choices.to_vec());
    let Refusal::Skipped(_, figures) = refusal else { return finding };
    figures.iter().take(MOST_SHOWN).fold(finding, |finding, &figure| finding.with_related(figure, "left out"))
}

fn unused_figures(figures: &[Span], record: Fragment<'_>) -> Option<Diagnostic> {
    let (first, others) = figures.split_first()?;
    let shown = figures.iter().take(MOST_SHOWN).map(|&figure| quote(record.slice(figure).as_str()));
    let more = figures.len().checked_sub(MOST_SHOWN + 1).map(|more| format!("{} more", more + 1));
    let message = format!(
        "{} {} not used",
        list(shown.chain(more), "and"),
        if others.is_empty() { "was" } else { "were" }
    );
    let finding = Diagnostic::new(&UNUSED_FIGURES, *first, message)
        .with_label("this is no part of a turn, a result or a setting")
        .with_help("write a score as the others are written; start a remark with `# `");
    Some(
        others
            .iter()
            .take(MOST_SHOWN - 1)
            .fold(finding, |finding, &figure| finding.with_related(figure, "nor is this")),
    )
}

fn too_many_lines(first_unread: Span) -> Diagnostic {
    Diagnostic::new(
        &TOO_LARGE,
        first_unread,
        format!("this match or list is longer than the limit of {MOST_LINES} lines"),
    )
    .with_help("split it into several files; nothing from here on was read")
}
