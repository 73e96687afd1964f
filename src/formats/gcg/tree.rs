//! The syntax tree of a GCG record.

use std::fmt;

use crate::scrabble::Position;
use crate::text::{Fragment, Span};
use crate::toolkit::bytes::Figure;

/// A GCG record. It prints with single spaces, without the lines that could not be read.
#[derive(Clone, Debug, Default)]
pub struct Record<'a> {
    pub(super) span: Span,
    pub(super) lines: Vec<Line<'a>>,
    pub(super) has_syntax_errors: bool,
}

#[derive(Clone, Debug)]
pub(super) enum Line<'a> {
    Player(PlayerLine<'a>),
    Pragma {
        line: Fragment<'a>,
        name: &'a str,
        value: Fragment<'a>,
    },
    /// More of a `#note` or `#description`, and the event that it would be with a `>` before it.
    Continuation {
        text: Fragment<'a>,
        as_event: Option<Event<'a>>,
    },
    Event(Event<'a>),
    /// Something that may have been an event.
    Unreadable,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct PlayerLine<'a> {
    pub(super) line: Fragment<'a>,
    /// `#player1`
    pub(super) tag: Fragment<'a>,
    /// From 0.
    pub(super) seat: usize,
    pub(super) nickname: Fragment<'a>,
    pub(super) name: Fragment<'a>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Event<'a> {
    pub(super) line: Fragment<'a>,
    pub(super) nickname: Fragment<'a>,
    pub(super) rack: Option<Fragment<'a>>,
    pub(super) action: Action<'a>,
    /// The action's text.
    pub(super) what: Fragment<'a>,
    pub(super) score: Option<Figure>,
    /// Whether the score has a minus sign, which even `-0` shows.
    pub(super) is_minus: bool,
    pub(super) total: Option<Figure>,
    /// Whether the line has a mistake that the parser got past.
    pub(super) is_flawed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action<'a> {
    Play(Play<'a>),
    Pass,
    Exchange(Fragment<'a>),
    ExchangeCount(usize),
    Withdrawal,
    Challenge,
    /// Tiles in parentheses: those left at the end.
    Leftover(Fragment<'a>),
    Overtime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Play<'a> {
    /// The position's text.
    pub(super) at: Fragment<'a>,
    pub(super) position: Position,
    pub(super) word: Fragment<'a>,
}

impl<'a> Record<'a> {
    pub(super) fn events(&self) -> impl Iterator<Item = &Event<'a>> {
        events(&self.lines)
    }

    pub(super) fn players(&self) -> impl Iterator<Item = &PlayerLine<'a>> {
        self.lines.iter().filter_map(|line| if let Line::Player(player) = line { Some(player) } else { None })
    }

    /// The value of the first pragma of this name.
    pub(super) fn pragma(&self, wanted: &str) -> Option<Fragment<'a>> {
        self.lines.iter().find_map(|line| match *line {
            Line::Pragma { name, value, .. } if name.eq_ignore_ascii_case(wanted) && !value.is_empty() => {
                Some(value)
            }
            _ => None,
        })
    }
}

pub(super) fn events<'l, 'a>(lines: &'l [Line<'a>]) -> impl DoubleEndedIterator<Item = &'l Event<'a>> {
    lines.iter().filter_map(|line| if let Line::Event(event) = line { Some(event) } else { None })
}

/// The events among the next few lines. The bound keeps a record's replay linear.
pub(super) fn upcoming<'l, 'a>(later: &'l [Line<'a>]) -> impl Iterator<Item = &'l Event<'a>> {
    events(&later[..later.len().min(40)])
}

impl Event<'_> {
    /// Whether both are written under one nickname.
    pub(super) fn has_same_player(&self, other: &Event<'_>) -> bool {
        self.nickname.as_str() == other.nickname.as_str()
    }

    /// The total that its figures build on.
    pub(super) fn total_before(&self) -> Option<i64> {
        Some(self.total?.value - self.score.map_or(0, |score| score.value))
    }

    /// Whether it uses up the player's turn.
    pub(super) fn is_turn(&self) -> bool {
        matches!(self.action, Action::Play(_) | Action::Pass | Action::Exchange(_) | Action::ExchangeCount(_))
    }

    /// The score in canonical form.
    pub(super) fn signed_score(&self) -> Option<String> {
        self.score.map(|score| format!("{}{}", if self.is_minus { '-' } else { '+' }, score.value.abs()))
    }
}

impl fmt::Display for Record<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for line in &self.lines {
            let fields = match line {
                Line::Player(player) => vec![
                    format!("#player{}", player.seat + 1),
                    player.nickname.as_str().into(),
                    player.name.as_str().into(),
                ],
                Line::Pragma { name, value, .. } => vec![format!("#{name}"), value.as_str().into()],
                Line::Continuation { text, .. } => vec![text.as_str().into()],
                Line::Event(event) if !event.is_flawed => vec![
                    format!(">{}:", event.nickname.as_str()),
                    event.rack.unwrap_or_default().as_str().into(),
                    match event.action {
                        Action::Play(play) => format!("{} {}", play.position, play.word.as_str()),
                        _ => event.what.as_str().into(),
                    },
                    event.signed_score().unwrap_or_default(),
                    event.total.map(|total| total.value.to_string()).unwrap_or_default(),
                ],
                Line::Event(_) | Line::Unreadable => continue,
            };
            writeln!(
                f,
                "{}",
                fields.into_iter().filter(|field| !field.is_empty()).collect::<Vec<_>>().join(" ")
            )?;
        }
        Ok(())
    }
}
