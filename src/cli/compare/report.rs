//! What `compare` found, as text and as JSON.

use scoresheet::compare::{Comparison, Coverage, Difference, Failure};
use scoresheet::render::{count, escape};
use scoresheet::{Format, Location};
use serde_json::json;

use super::Compare;

/// So many lines of output are shown on each side of the first difference, and of standard error.
const CONTEXT: usize = 10;
/// A line is cut at this many characters, which is well past any right one.
const WIDTH: usize = 160;

pub(super) fn text(comparison: &Comparison, args: &Compare) -> String {
    let lines = match &comparison.difference {
        Some(difference) => explanation(difference, comparison.runs, args),
        None => summary(comparison, args.format),
    };
    lines.join("\n") + "\n"
}

fn summary(comparison: &Comparison, format: Format) -> Vec<String> {
    let records = count(comparison.records, if format == Format::Throws { "game" } else { "play" });
    let (runs, most) = (count(comparison.runs, "run"), comparison.most_on_a_sheet);
    let mut lines =
        vec![format!("no difference in {runs}: {records}, up to {most} on a sheet"), "\ncovered:".into()];
    let (possible, impossible): (Vec<&Coverage>, _) =
        comparison.coverage.iter().partition(|row| row.possible > 0);
    lines.extend(possible.iter().map(|row| format!("  {} of {} {}", row.covered, row.possible, row.topic)));
    if !impossible.is_empty() {
        lines.push("\nnot possible with these game flags:".into());
        lines.extend(impossible.iter().map(|row| format!("  {}", row.topic)));
    }
    lines
}

fn explanation(difference: &Difference, runs: usize, args: &Compare) -> Vec<String> {
    let Difference { sheet, expected, actual, at, working, .. } = difference;
    let shrunk = match difference.is_out_of_runs {
        true => format!("after {}; a higher `--max-runs` may shrink it further", count(runs, "run")),
        false => format!("found and shrunk in {}", count(runs, "run")),
    };
    let mut lines = vec![headline(difference, args), format!("\nsheet, {shrunk}:\n{}", sheet.trim_end())];
    let mut section = |heading: &str, body: Vec<String>| {
        if !body.is_empty() {
            lines.push(format!("\n{heading}:\n{}", body.join("\n")));
        }
    };
    let shows_spaces = difference.is_in_white_space();
    section("expected", excerpt(expected, *at, shows_spaces));
    section("actual", excerpt(&actual.output, *at, shows_spaces));
    if let Some(at) = at {
        section(
            &format!("working for line {}", at.line),
            working.iter().map(|line| format!("  {}", escape(line))).collect(),
        );
    }
    let errors: Vec<String> = actual.errors.lines().map(|line| format!("  {}", shown(line))).collect();
    section("end of standard error", errors[errors.len().saturating_sub(CONTEXT)..].to_vec());
    lines
}

fn headline(difference: &Difference, args: &Compare) -> String {
    let line = difference.at.map_or(1, |at| at.line);
    match &difference.actual.failure {
        Some(Failure::Crash(status)) => format!("the program crashed, with {status}"),
        Some(Failure::TimeOut) => {
            format!(
                "the program timed out: it was stopped after {} s (`--timeout`)",
                args.timeout.as_secs_f64()
            )
        }
        Some(_) => format!(
            "the program's output is endless: it was stopped {} past the right length (`--max-output`)",
            count(args.max_output, "byte")
        ),
        None if difference.is_in_white_space() => format!(
            "the output differs only in white space, first at line {line}; `·` is a space, `→` a tab, `␍` a CR and `↵` a line end"
        ),
        None => format!("the output differs at line {line}"),
    }
}

/// The lines of `output` round the first difference, which is marked.
fn excerpt(output: &str, at: Option<Location>, shows_spaces: bool) -> Vec<String> {
    let show =
        |text: &str| if shows_spaces { shown(&visible(text)) } else { shown(text.trim_end_matches('\n')) };
    let all: Vec<&str> = output.split_inclusive('\n').collect();
    let marked = at.map_or(0, |at| at.line - 1);
    let (first, end) = (marked.saturating_sub(CONTEXT), all.len().min(marked + CONTEXT + 1));
    let mut lines = Vec::from_iter((first > 0).then(|| format!("  … {} before", count(first, "line"))));
    for (index, line) in all.iter().enumerate().take(end).skip(first) {
        match at.filter(|_| index == marked) {
            Some(at) => lines.push(format!("> {}\n  {:>2$}", show(line), "^", at.column)),
            None => lines.push(format!("  {}", show(line))),
        }
    }
    if marked == all.len() {
        lines.push(format!("> ({})", if all.is_empty() { "no output" } else { "the output ends here" }));
    }
    lines.extend((end < all.len()).then(|| format!("  … and {}", count(all.len() - end, "more line"))));
    lines
}

fn visible(text: &str) -> String {
    let mark = |c: char| match c {
        ' ' => "·".to_owned(),
        '\t' => "→".to_owned(),
        '\r' => "␍".to_owned(),
        '\n' => "↵".to_owned(),
        _ if c.is_whitespace() => c.escape_unicode().to_string(),
        _ => c.to_string(),
    };
    text.chars().map(mark).collect()
}

/// A line of the program's, cut short and made safe for a terminal. A byte order mark is spelt out.
fn shown(line: &str) -> String {
    let cut = line.char_indices().nth(WIDTH).map_or(line.len(), |(index, _)| index);
    escape(&line[..cut]).replace('\u{FEFF}', "\\u{feff}") + if cut < line.len() { "…" } else { "" }
}

pub(super) fn json(comparison: &Comparison) -> String {
    let difference = comparison.difference.as_ref();
    let failure = difference.and_then(|difference| difference.actual.failure.as_ref());
    let (result, status) = match (difference, failure) {
        (None, _) => ("same", None),
        (_, Some(Failure::Crash(status))) => ("crash", Some(status)),
        (_, Some(Failure::TimeOut)) => ("time-out", None),
        (_, Some(_)) => ("endless-output", None),
        (Some(difference), None) if difference.is_in_white_space() => ("white-space", None),
        (Some(_), None) => ("different", None),
    };
    let at = difference.and_then(|difference| difference.at);
    let coverage = comparison.coverage.iter();
    let coverage =
        coverage.map(|row| json!({"topic": row.topic, "covered": row.covered, "possible": row.possible}));
    let object = json!({
        "result": result,
        "runs": comparison.runs,
        "sheet": difference.map(|difference| &difference.sheet),
        "expected": difference.map(|difference| &difference.expected),
        "actual": difference.map(|difference| &difference.actual.output),
        "line": at.map(|at| at.line),
        "column": at.map(|at| at.column),
        "working": difference.map(|difference| &difference.working),
        "status": status,
        "stderr": difference.map(|difference| &difference.actual.errors),
        "out_of_runs": difference.map(|difference| difference.is_out_of_runs),
        "coverage": coverage.collect::<Vec<_>>(),
    });
    // JSON escapes only the ASCII controls. The other hidden characters could reach a terminal too.
    let safe = |c: char| match c.to_string() {
        plain if escape(&plain) == plain => plain,
        _ => format!("\\u{:04x}", u32::from(c)),
    };
    object.to_string().chars().map(safe).collect::<String>() + "\n"
}
