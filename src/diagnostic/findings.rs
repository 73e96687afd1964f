//! The diagnostics of one record, of which only so many are kept.

use super::{Code, Diagnostic, Severity, count, list};
use crate::text::Span;

/// The most errors, and the most warnings, that one pass over a record lists.
const MOST: usize = 10_000;

pub(crate) static MORE_FINDINGS: Code =
    Code::warning("sheet::more-findings", "so many findings in one record that the rest are only counted")
        .explained(
            "One game, GCG record or card lists up to 10,000 errors and 10,000 warnings about how it is \
             written, and as many about what it says. The rest show once those are mended. In the \
             examples, `⋮` stands for the lines above it, 5,000 times more.",
        )
        .examples(">ann: AEEHILOS -\n>bob: AEEHILOS -\n⋮\n", ">ann: AEHILOS -\n>bob: AEHILOS -\n⋮\n")
        .run_with("check --allow gcg::long-rack FILE", "");

/// Where lints put what they find in a record. Its size is bounded, whatever the record holds.
#[derive(Debug, Default)]
pub struct Findings {
    listed: Vec<Diagnostic>,
    errors: usize,
    warnings: usize,
    /// Where the first finding that was not listed is.
    overflow: Option<Span>,
}

impl Findings {
    /// Adds a diagnostic.
    pub fn push(&mut self, diagnostic: Diagnostic) {
        self.push_with(diagnostic.code.severity(), diagnostic.span, || diagnostic);
    }

    /// Adds a diagnostic of a kind that a record may hold millions of. It is worded only if listed.
    pub fn push_with(&mut self, severity: Severity, at: Span, word: impl FnOnce() -> Diagnostic) {
        let so_far = if severity == Severity::Error { &mut self.errors } else { &mut self.warnings };
        *so_far += 1;
        if *so_far <= MOST {
            self.listed.push(word());
        } else {
            self.overflow.get_or_insert(at);
        }
    }

    /// Whether nothing has been found.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.listed.is_empty()
    }

    /// Counts what this pass did not list, and gives the next pass room of its own.
    #[inline]
    pub(crate) fn end_pass(&mut self) {
        if !self.is_empty() {
            self.count_the_rest();
        }
    }

    #[cold]
    fn count_the_rest(&mut self) {
        let [errors, warnings] =
            [&mut self.errors, &mut self.warnings].map(|found| std::mem::take(found).saturating_sub(MOST));
        self.listed.extend(self.overflow.take().map(|at| {
            let counts = [(errors, "more error"), (warnings, "more warning")];
            let unlisted = counts
                .into_iter()
                .filter(|&(number, _)| number > 0)
                .map(|(number, what)| count(number, what));
            let message = format!("this record has {}, which are not listed", list(unlisted, "and"));
            Diagnostic::new(&MORE_FINDINGS, at, message).with_label("the first of them")
        }));
    }

    /// Hands over what was found, in file order.
    #[cold]
    pub(crate) fn take(&mut self) -> Vec<Diagnostic> {
        self.end_pass();
        super::sort(&mut self.listed);
        std::mem::take(&mut self.listed)
    }

    pub(crate) fn holding(listed: Vec<Diagnostic>) -> Self {
        Self { listed, ..Self::default() }
    }
}

impl Extend<Diagnostic> for Findings {
    #[inline]
    fn extend<I: IntoIterator<Item = Diagnostic>>(&mut self, diagnostics: I) {
        diagnostics.into_iter().for_each(|diagnostic| self.push(diagnostic));
    }
}
