//! Events that a dropped or a stray minus sign has turned into other events.

use std::borrow::Cow;

use super::ending::WRONG_ENDING;
use super::syntax;
use super::tree::{Action, Event, Line, events};
use crate::diagnostic::{Diagnostic, Fix};
use crate::formats::scrabble_lints::WRONG_SCORE;
use crate::toolkit::bytes::Figure;

/// Notes may stand between events, but never this many lines of them.
const LINES_BEHIND: usize = 40;

/// The lines as they were meant, where the figures round an event leave no doubt.
pub(super) fn as_meant<'l, 'a>(lines: &'l [Line<'a>], found: &mut Vec<Diagnostic>) -> Cow<'l, [Line<'a>]> {
    let mut meant = Cow::from(lines);
    for (index, line) in lines.iter().enumerate() {
        let earlier = &lines[index.saturating_sub(LINES_BEHIND)..index];
        let mended = match line {
            Line::Event(event) if event.action == Action::Pass => withdrawal(event, earlier),
            Line::Event(event) => other_sign(event, earlier),
            _ => None,
        };
        if let Some((event, finding)) = mended {
            meant.to_mut()[index] = Line::Event(event);
            found.push(finding);
        }
    }
    meant
}

/// A pass whose score undoes the player's own play, just before it.
fn withdrawal<'a>(event: &Event<'a>, earlier: &[Line<'a>]) -> Option<(Event<'a>, Diagnostic)> {
    let (score, last) = (event.score.filter(|score| score.value < 0)?, events(earlier).next_back()?);
    (is_play_by(last, event) && last.score?.value == -score.value)
        .then(|| (Event { action: Action::Withdrawal, ..*event }, syntax::one_dash(event.what)))
}

/// Tiles, overtime or a bonus, whose total and whose place in the game both call for the other sign.
fn other_sign<'a>(event: &Event<'a>, earlier: &[Line<'a>]) -> Option<(Event<'a>, Diagnostic)> {
    let tiles = match event.action {
        Action::Leftover(tiles) => Some(tiles.as_str()),
        Action::Challenge => None,
        _ => return None,
    };
    let (score, total) = (event.score.filter(|score| score.value != 0)?, event.total?);
    let before = events(earlier).rfind(|other| other.has_same_player(event))?.total?;
    let is_overtime = tiles == Some("time") && score.value % 10 == 0;
    let is_gain = !is_overtime
        && event.rack.is_none_or(|rack| Some(rack.as_str()) != tiles)
        && events(earlier).rfind(|other| other.is_turn()).is_some_and(|last| is_play_by(last, event));
    let value = -score.value;
    if before.value + value != total.value
        || is_gain != (value > 0)
        || syntax::misspelt_keyword(event).is_some()
    {
        return None;
    }
    let action = if is_overtime { Action::Overtime } else { event.action };
    let code = if matches!(action, Action::Leftover(_)) { &WRONG_ENDING } else { &WRONG_SCORE };
    let finding = Diagnostic::new(code, score.span, format!("{:+} has the wrong sign", score.value))
        .with_label(format!("should be {value:+}"))
        .with_help(format!("the total goes from {} to {}", before.value, total.value))
        .with_figures(score.value, value)
        .with_fix(Fix::likely(score.span, format!("{value:+}")));
    Some((Event { action, score: Some(Figure { value, ..score }), is_minus: value < 0, ..*event }, finding))
}

fn is_play_by(play: &Event<'_>, player: &Event<'_>) -> bool {
    matches!(play.action, Action::Play(_)) && play.has_same_player(player)
}
