//! Streaming plays: parse a line, score it, report it.

use super::evaluate::Evaluator;
use super::parse::Parser;
use super::scored::Scored;
use crate::scrabble::Equipment;
use crate::toolkit::{Block, Reader, Sink, lints as findings};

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
        let evaluator = &mut self.evaluator;
        let unread = self.parser.lines(
            block.text,
            block.is_last,
            &mut Vec::new(),
            #[inline(always)]
            |play, found| {
                if let Some(play) = play {
                    evaluator.play(
                        play,
                        found,
                        #[inline(always)]
                        |scored| sink.result(scored, block.source),
                    );
                }
                block.report(found, sink);
            },
        );
        if block.is_last && !self.parser.has_content {
            sink.diagnostic(findings::empty(block.text.span().end), block.source);
        } else if block.is_last && self.strict && !self.parser.is_closed {
            sink.diagnostic(findings::no_closing(block.text), block.source);
        }
        unread
    }
}
