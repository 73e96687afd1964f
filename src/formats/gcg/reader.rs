//! A GCG file is one record, so it is read whole.

use super::audit::Audit;
use super::tree::Line;
use super::{evaluate, parse, style};
use crate::scrabble::Equipment;
use crate::toolkit::{Block, Reader, Sink, lints as findings};

pub(crate) struct GcgReader<'e> {
    pub(crate) equipment: &'e Equipment,
    pub(crate) strict: bool,
}

impl Reader for GcgReader<'_> {
    type Output = Audit;

    fn read(&mut self, block: Block<'_>, sink: &mut impl Sink<Audit>) -> usize {
        if !block.is_last {
            return 0;
        }
        let (record, mut found) = parse(block.text.as_str());
        let (audit, mut replayed) = evaluate(&record, self.equipment);
        found.append(&mut replayed);
        if found.is_empty()
            && !record.lines.iter().any(|line| matches!(line, Line::Player(_) | Line::Event(_)))
        {
            found.push(findings::empty(0));
        } else if self.strict {
            style::proofread(&record, audit.as_ref(), &mut found);
        }
        match &audit {
            Some(audit) => sink.result(audit, block.source),
            None => sink.unscored(),
        }
        block.report(&mut found, sink);
        block.text.span().end
    }
}
