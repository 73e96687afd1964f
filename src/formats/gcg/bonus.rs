//! Whom a challenge bonus belongs to. Its size goes unchecked, since clubs' rules differ.

use super::evaluate::Replay;
use super::example;
use super::order::{OUT_OF_TURN, rename};
use super::tree::Event;
use crate::diagnostic::{Code, Diagnostic, quote};

pub(super) static CODES: &[&Code] = &[&STRAY_BONUS];

static STRAY_BONUS: Code = Code::warning("gcg::stray-bonus", "a challenge bonus that does not reward the play before it")
    .explained(
        "A player gains the bonus straight after their own play, when it is challenged and stands. Under some \
         rules the challenger loses points instead, which passes in silence. The figure is scored as written.",
    )
    .examples(
        example!(">ann: EHILO 8D HELIO +24 24", ">bob: (challenge) +5 5"),
        example!(">ann: EHILO 8D HELIO +24 24", ">ann: (challenge) +5 29"),
    );

impl Replay<'_, '_> {
    /// The seat that the bonus goes to: `seat`, unless the total shows that the nickname is a slip.
    pub(super) fn bonus_seat(&mut self, seat: usize, event: &Event<'_>) -> usize {
        let (who, score) = (quote(event.nickname.as_str()), event.score.map_or(0, |score| score.value));
        let challenged = self.standing_play().map(|play| play.player);
        let adds_up = |seat: usize| self.accounts[seat].adds_up(event);
        if adds_up(seat) == Some(false) {
            // Otherwise the wrong total is the one finding.
            let Some(owner) = challenged.filter(|&owner| adds_up(owner) == Some(true)) else { return seat };
            let message = format!("{who} gains a challenge bonus for another's play");
            let finding = Diagnostic::new(&OUT_OF_TURN, event.nickname.span(), message);
            self.found.push(rename(finding, event, self.roster.nickname(owner)));
            return owner;
        }
        let message = match (score.signum(), challenged == Some(seat)) {
            (1, false) => format!("{who} gains a challenge bonus, but has no play just before it"),
            (-1, true) => format!("{who} loses points for a challenge that their own play survived"),
            _ => return seat,
        };
        if !self.is_board_in_doubt {
            let help =
                "a bonus is a plus score, straight after the challenged play and under the same nickname";
            self.found.push(Diagnostic::new(&STRAY_BONUS, event.what.span(), message).with_help(help));
        }
        seat
    }
}
