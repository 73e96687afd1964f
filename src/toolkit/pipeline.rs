//! The one way through a sheet: parse, evaluate, lint.
//!
//! [`parse`] and [`evaluate`] take a whole sheet a phase at a time. A [`Pipeline`] takes a record at
//! a time through both, and finds just the same.

use std::collections::HashSet;

use super::{Block, Format, Reader, Sink};
use crate::diagnostic::{Diagnostic, Findings};
use crate::text::{Fragment, Span};

/// The tree of each record, and what could not be read. It does not fail.
pub fn parse<'a, F: Format>(format: &mut F, text: &'a str) -> (Vec<F::Record<'a>>, Vec<Diagnostic>) {
    let (mut records, mut found) = (Vec::new(), Findings::default());
    F::parse(&mut F::Context::default(), Fragment::new(text), true, |record| {
        format.lint_syntax(&record, &mut found);
        found.end_pass();
        records.push(record);
    });
    (records, found.take())
}

/// The results of some records, and what is wrong with them besides their syntax.
pub fn evaluate<'r, 'a, F: Format<Record<'a>: 'r, Output: Clone>>(
    format: &mut F,
    records: impl IntoIterator<Item = &'r F::Record<'a>>,
) -> (Vec<F::Output>, Vec<Diagnostic>) {
    let (mut results, mut found) = (Vec::new(), Findings::default());
    for record in records {
        let evaluation = format.evaluate(record);
        format.lint(record, &evaluation, &mut found);
        found.end_pass();
        format.results(&evaluation, |result| results.extend(result.cloned()));
    }
    (results, found.take())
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
        let (Self { format, context, is_strict }, mut found) = (self, Findings::default());
        F::parse(
            context,
            block.text,
            block.is_last,
            #[inline(always)]
            |record| {
                format.lint_syntax(&record, &mut found);
                found.end_pass();
                let evaluation = format.evaluate(&record);
                format.lint(&record, &evaluation, &mut found);
                found.end_pass();
                if *is_strict {
                    proofread(format, &record, &evaluation, &mut found);
                }
                format.results(
                    &evaluation,
                    #[inline(always)]
                    |result| match result {
                        Some(result) => sink.result(result, block.source),
                        None => sink.unscored(),
                    },
                );
                if !found.is_empty() {
                    found.take().into_iter().for_each(|finding| sink.diagnostic(finding, block.source));
                }
            },
        )
    }
}

/// Adds the record's departures. Each stands in for a warning about the very same text.
#[cold]
fn proofread<'a, F: Format>(
    format: &F,
    record: &F::Record<'a>,
    evaluation: &F::Evaluation<'a>,
    found: &mut Findings,
) {
    let (mut others, mut departures) = (found.take(), Findings::default());
    format.proofread(record, evaluation, &others, &mut departures);
    let departures = departures.take();
    let places: HashSet<Span> = departures.iter().map(|departure| departure.span).collect();
    others.retain(|finding| finding.is_error() || !places.contains(&finding.span));
    others.extend(departures);
    *found = Findings::holding(others);
}
