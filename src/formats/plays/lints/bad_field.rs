//! A position, a word or a score that cannot be read.

use crate::diagnostic::{Diagnostic, Fix};
use crate::formats::plays::ast::Play;
use crate::formats::plays::causes::{self, Reading};
use crate::formats::plays::grammar;
use crate::formats::plays::scorer::Scorer;
use crate::formats::scrabble_lints::{bad_figure, bad_position, bad_word, no_word};
use crate::scrabble::Position;
use crate::scrabble::notation::is_tile_char;
use crate::text::Span;
use crate::toolkit::Unreadable;
use crate::toolkit::search::Search;
use crate::toolkit::token::{digits, number, whole};

pub(super) fn position(play: &Play<'_>, scorer: &Scorer, search: &mut Search) -> Option<Diagnostic> {
    if play.position.is_some() {
        return None;
    }
    let Some(verdict) = causes::readings(play, scorer, search) else {
        return Some(bad_position(play.at, &[], false));
    };
    let readings: Vec<Position> = verdict.best.iter().map(|&Reading(position)| position).collect();
    // `12` may be `I2`, but as well a row that has lost its column.
    let is_row = whole(number, play.at).is_some_and(|row| row as usize <= scorer.board.rows)
        && !play.at.as_str().starts_with('0');
    let finding = bad_position(play.at, &readings, verdict.is_safe() && !is_row);
    Some(if verdict.sole().is_some() { finding } else { finding.with_fix(None) })
}

pub(super) fn word(play: &Play<'_>, scorer: &Scorer) -> Option<Diagnostic> {
    let text = match play.word {
        Some(Ok(_)) => return None,
        Some(Err(Unreadable(text))) if whole(digits, text).is_none() => text,
        _ => return play.position.map(|_| no_word(play.at)),
    };
    let finding = bad_word(text, is_tile_char);
    let glued = whole((grammar::word, number), text).zip(play.position).filter(|_| play.score.is_none());
    Some(match glued {
        Some(((word, score), position)) if scorer.score(position, word.as_str()) == Some(score.into()) => {
            finding
                .with_label("a space is missing")
                .with_help(format!("{score} is what `{position} {}` scores", word.as_str()))
                .with_fix(Fix::likely(Span::at(word.span().end), " "))
        }
        _ => finding,
    })
}

/// Look-alikes are read as digits for certain only where that gives the play's true score.
pub(super) fn score(play: &Play<'_>, scorer: &Scorer) -> Option<Diagnostic> {
    let Unreadable(text) = play.score?.err()?;
    let mut finding = bad_figure(text, "score");
    let truth = play.position.zip(play.word()).and_then(|(position, word)| scorer.score(position, word));
    if let Some(fix) = &mut finding.fix {
        fix.safe &= truth.is_some() && fix.edits[0].text.parse().ok() == truth;
    }
    Some(finding)
}
