//! A finding, marked in its excerpt of the sheet.

use maud::{Markup, html};

use crate::diagnostic::{Diagnostic, MarkedLine, count, excerpt};
use crate::text::{Source, Span, escape};

/// Past this the page would be too heavy to open, so the rest are counted instead.
const MOST_FINDINGS: usize = 2000;

#[derive(Default)]
pub(super) struct FindingList {
    listed: Vec<Markup>,
    pub(super) errors: usize,
    pub(super) warnings: usize,
}

impl FindingList {
    pub(super) fn add(&mut self, diagnostic: &Diagnostic, source: &Source, file: &str) {
        *(if diagnostic.is_error() { &mut self.errors } else { &mut self.warnings }) += 1;
        if self.listed.len() < MOST_FINDINGS {
            self.listed.push(finding(diagnostic, source, file));
        }
    }

    /// `None` if there are no findings.
    pub(super) fn markup(&self) -> Option<Markup> {
        let unlisted = self.errors + self.warnings - self.listed.len();
        (!self.listed.is_empty()).then(|| {
            html! {
                @for finding in &self.listed { (finding) }
                @if unlisted > 0 { p { (count(unlisted, "more finding")) " did not fit; " code { "scoresheet check" } " lists them all." } }
            }
        })
    }
}

/// Where a sheet's findings are, in file order.
#[derive(Clone, Copy)]
pub(super) struct FindingSpans<'a>(pub(super) &'a [Span]);

impl FindingSpans<'_> {
    /// Whether a finding starts in `span`, or right at its end.
    pub(super) fn touch(self, span: Span) -> bool {
        let first = self.0.partition_point(|finding| finding.start < span.start);
        self.0.get(first).is_some_and(|finding| finding.start <= span.end)
    }
}

pub(super) fn finding(diagnostic: &Diagnostic, source: &Source, file: &str) -> Markup {
    let severity = diagnostic.code.severity().name();
    let help = diagnostic.help.as_deref().unwrap_or_default();
    html! {
        article class={ "finding " (severity) } {
            h3 { span.flag { @if diagnostic.is_error() { "✗ " } @else { "! " } (severity) } " " (prose(&diagnostic.message)) }
            p.place { bdi { (escape(file)) } ", " bdi { (escape(&source.place(diagnostic.span.start))) } " · " (diagnostic.code) }
            @for line in excerpt(diagnostic, source) {
                pre.excerpt { span.number { (line.number) } span { (marked(&line)) } }
                @for mark in &line.marks {
                    @if let Some(label) = &mark.label { p.label.primary[mark.primary] { (prose(label)) } }
                }
            }
            // Help of several lines holds sums or a picture of the board, which must keep its columns.
            @if help.contains('\n') {
                pre.help { @for line in help.lines() { (escape(line)) "\n" } }
            } @else if !help.is_empty() {
                p.help { (prose(help)) }
            }
        }
    }
}

/// A message, with what it has in backticks as code.
fn prose(text: &str) -> Markup {
    let text = escape(text);
    html! {
        @if text.matches('`').count() % 2 == 1 { (text) } @else {
            @for (index, part) in text.split('`').enumerate() { @if index % 2 == 1 { code { (part) } } @else { (part) } }
        }
    }
}

fn marked(line: &MarkedLine) -> Markup {
    let mut at = 0;
    let mut pieces = Vec::new();
    for mark in &line.marks {
        let (start, end) = (mark.within.start.max(at), mark.within.end.max(at));
        pieces.push((&line.text[at..start], &line.text[start..end], mark.primary));
        at = end;
    }
    html! {
        @for (before, marked, is_primary) in pieces {
            (before) mark.primary[is_primary] { @if marked.is_empty() { "‸" } @else { (marked) } }
        }
        (line.text[at..])
    }
}
