//! Streaming throws: parse a game, evaluate it, report it, and reuse its storage.

use super::evaluate::Evaluator;
use super::leg::Leg;
use super::parse::Parser;
use super::tree::Record;
use super::{misread, style};
use crate::darts::Rules;
use crate::diagnostic::{self, Diagnostic};
use crate::toolkit::{Block, Reader, Sink, lints as findings};

pub(crate) struct ThrowsReader {
    parser: Parser,
    evaluator: Evaluator,
    strict: bool,
}

impl ThrowsReader {
    pub(crate) fn new(rules: Rules, strict: bool, fixing: bool) -> Self {
        let mut parser = Parser::default();
        parser.numbering.repeats_findings = fixing;
        Self { parser, evaluator: Evaluator::new(rules), strict }
    }

    /// Adds the record's syntax findings to the evaluator's, and reports them all in file order.
    #[cold]
    fn report(
        &self,
        record: &mut Record<'_>,
        mut found: Vec<Diagnostic>,
        block: Block<'_>,
        sink: &mut impl Sink<Leg>,
    ) {
        if self.strict {
            style::proofread(record, block.text, &mut found);
        }
        found.append(&mut record.faults);
        found.extend(record.asides.iter().filter_map(|aside| aside.finding(self.strict)));
        diagnostic::sort(&mut found);

        // A game may have millions of misread throws, so each is put into words only as it goes out.
        let proven = self.evaluator.prove_readings(&record.game);
        let mut others = found.into_iter().peekable();
        for (index, bad) in record.game.misreads.iter().enumerate() {
            while let Some(earlier) = others.next_if(|other| other.span.start <= bad.text.span().start) {
                sink.diagnostic(earlier, block.source);
            }
            sink.diagnostic(misread::explain(bad, proven.get(index).copied().flatten()), block.source);
        }
        others.for_each(|later| sink.diagnostic(later, block.source));
    }
}

impl Reader for ThrowsReader {
    type Output = Leg;

    fn read(&mut self, block: Block<'_>, sink: &mut impl Sink<Leg>) -> usize {
        let (mut rest, mut record) = (block.text, Record::default());
        while !rest.is_empty()
            && let Some(next) = self.parser.record(rest, block.is_last, &mut record)
        {
            rest = rest.starting_at(next);
            let mut found = Vec::new();
            if record.game.is_begun() {
                self.evaluator.game(&record.game, &mut found, |leg| match leg {
                    Some(leg) => sink.result(leg, block.source),
                    None => sink.unscored(),
                });
            }
            let has_syntax_findings =
                !(record.game.misreads.is_empty() && record.faults.is_empty() && record.asides.is_empty());
            if self.strict || has_syntax_findings || !found.is_empty() {
                self.report(&mut record, found, block, sink);
            }
        }
        if block.is_last && !self.parser.has_content {
            sink.diagnostic(findings::empty(block.text.span().end), block.source);
        } else if block.is_last && self.strict && !self.parser.is_closed {
            sink.diagnostic(findings::no_closing(block.text), block.source);
        }
        rest.span().start
    }
}
