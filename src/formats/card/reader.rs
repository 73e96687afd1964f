//! Streaming a file of cards, one card at a time.

use super::evaluate::follow;
use super::outcome::Match;
use super::tree::Item;
use super::{parse, style};
use crate::darts::Rules;
use crate::toolkit::{Block, Reader, Sink, lints as findings};

pub(crate) struct CardReader {
    pub(crate) defaults: Rules,
    pub(crate) strict: bool,
}

impl Reader for CardReader {
    type Output = Match;

    fn read(&mut self, block: Block<'_>, sink: &mut impl Sink<Match>) -> usize {
        let (mut rest, mut found) = (block.text, Vec::new());
        while let Some(card) = parse::card(rest, block.is_last, &mut found) {
            let played = follow(&card, self.defaults, &mut found);
            if card.lines.iter().all(|line| matches!(line.item, Item::Padding)) {
                found.push(findings::empty(card.span.start));
            } else if self.strict {
                style::proofread(&card, self.defaults, played.as_ref().ok(), &mut found);
            }
            match played {
                Ok(played) => sink.result(&played, block.source),
                Err(legs) => (0..legs).for_each(|_| sink.unscored()),
            }
            block.report(&mut found, sink);
            rest = rest.starting_at(card.span.end);
            if rest.is_empty() {
                break;
            }
        }
        rest.span().start
    }
}
