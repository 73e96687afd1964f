//! Streaming plays: parse a line, score it, report it.

use super::evaluate::{Evaluator, Scored};
use super::parse::Parser;
use crate::scrabble::Equipment;
use crate::toolkit::{Block, Reader, Sink, findings};

pub(crate) struct PlaysReader {
    parser: Parser,
    evaluator: Evaluator,
    strict: bool,
}

impl PlaysReader {
    pub(crate) fn new(equipment: &Equipment, strict: bool) -> Self {
        Self { parser: Parser::new(strict), evaluator: Evaluator::new(equipment), strict }
    }
}

impl Reader for PlaysReader {
    type Output = Scored;

    fn read(&mut self, block: Block<'_>, sink: &mut impl Sink<Scored>) -> usize {
        let (mut rest, mut found) = (block.text, Vec::new());
        while !rest.is_empty()
            && let Some((play, after)) = self.parser.line(rest, block.is_last, &mut found)
        {
            if let Some(scored) = play.and_then(|play| self.evaluator.play(&play, &mut found)) {
                sink.result(scored, block.source);
            }
            block.report(&mut found, sink);
            rest = after;
        }
        if block.is_last && !self.parser.has_content {
            sink.diagnostic(findings::empty(block.text.span().end), block.source);
        } else if block.is_last && self.strict && !self.parser.is_closed {
            sink.diagnostic(findings::no_closing(block.text), block.source);
        }
        rest.span().start
    }
}
