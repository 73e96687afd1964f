//! The one way through a sheet: parse, evaluate, lint.
//!
//! [`parse`] and [`evaluate`] take a whole sheet a phase at a time. A [`Pipeline`] takes a record at
//! a time through both, and finds just the same.

use std::collections::HashSet;

use super::{Block, Format, Reader, Sink};
use crate::diagnostic::{self, Diagnostic, Findings};
use crate::text::{Fragment, Span};

/// The tree of each record, and what could not be read. It does not fail.
pub fn parse<'a, F: Format>(format: &mut F, text: &'a str) -> (Vec<F::Record<'a>>, Vec<Diagnostic>) {
    let (mut records, mut found) = (Vec::new(), Vec::new());
    F::parse(&mut F::Context::default(), Fragment::new(text), true, |record| {
        pass(&mut found, |_, findings| format.lint_syntax(&record, findings));
        records.push(record);
    });
    diagnostic::sort(&mut found);
    (records, found)
}

/// The results of some records, and what is wrong with them besides their syntax.
pub fn evaluate<'r, 'a, F: Format<Record<'a>: 'r, Output: Clone>>(
    format: &mut F,
    records: impl IntoIterator<Item = &'r F::Record<'a>>,
) -> (Vec<F::Output>, Vec<Diagnostic>) {
    let (mut results, mut found) = (Vec::new(), Vec::new());
    for record in records {
        let evaluation = format.evaluate(record);
        pass(&mut found, |_, findings| format.lint(record, &evaluation, findings));
        format.results(&evaluation, |result| results.extend(result.cloned()));
    }
    diagnostic::sort(&mut found);
    (results, found)
}

/// The [`Reader`] of a [`Format`], for [`stream`](super::stream) to drive.
pub struct Pipeline<F: Format> {
    format: F,
    context: F::Context,
    is_strict: bool,
}

impl<F: Format> Pipeline<F> {
    /// A pipeline at the start of a sheet.
    pub fn new(format: F) -> Self {
        Self { format, context: F::Context::default(), is_strict: false }
    }

    /// Sets whether it also reports each departure from the canonical form.
    #[must_use]
    pub fn strict(self, is_strict: bool) -> Self {
        Self { is_strict, ..self }
    }
}

impl<F: Format> Reader for Pipeline<F> {
    type Output = F::Output;

    fn read(&mut self, block: Block<'_>, sink: &mut impl Sink<F::Output>) -> usize {
        let (Self { format, context, is_strict }, mut found) = (self, Vec::new());
        F::parse(
            context,
            block.text,
            block.is_last,
            #[inline(always)]
            |record| {
                pass(&mut found, |_, findings| format.lint_syntax(&record, findings));
                let evaluation = format.evaluate(&record);
                pass(&mut found, |_, findings| format.lint(&record, &evaluation, findings));
                if *is_strict {
                    let lenient = found.len();
                    pass(&mut found, |others, findings| {
                        format.proofread(&record, &evaluation, others, findings)
                    });
                    drop_warnings_made_errors(&mut found, lenient);
                }
                format.results(&evaluation, |result| match result {
                    Some(result) => sink.result(result, block.source),
                    None => sink.unscored(),
                });
                block.report(&mut found, sink);
            },
        )
    }
}

/// The findings from `strict` on are departures. One stands in for a warning about the very same text.
fn drop_warnings_made_errors(found: &mut Vec<Diagnostic>, strict: usize) {
    let departures: HashSet<Span> = found[strict..].iter().map(|departure| departure.span).collect();
    found.retain(|finding| finding.is_error() || !departures.contains(&finding.span));
}

/// Runs one pass of lints over a record, and adds what it finds to `found`.
#[inline(always)]
fn pass(found: &mut Vec<Diagnostic>, lints: impl FnOnce(&[Diagnostic], &mut Findings)) {
    let mut findings = Findings::default();
    lints(found, &mut findings);
    if !findings.is_empty() {
        findings.drain_into(found);
    }
}
