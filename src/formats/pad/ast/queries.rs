//! Finding things in the tree.

use super::{Action, Cell, Claim, Content, Entry, Game, MOST_ENTRIES, PadLine, Play, Row, Setting};
use crate::diagnostic::nearest;
use crate::text::{Fragment, Span, fold, single_spaced};
use crate::toolkit::Unreadable;

impl Action<'_> {
    /// Whether it uses up the player's turn.
    pub fn is_turn(&self) -> bool {
        matches!(self, Self::Play(_) | Self::Unworded | Self::Pass | Self::Exchange(_))
    }
}

impl<'a> Entry<'a> {
    /// Its play, if it is one.
    pub fn play(&self) -> Option<&Play<'a>> {
        if let Action::Play(play) = &self.action { Some(play) } else { None }
    }

    /// The written score, or 0.
    pub(in crate::formats::pad) fn points(&self) -> i64 {
        self.score.map_or(0, |score| score.value)
    }
}

impl<'a> Play<'a> {
    /// The same, with no position.
    pub(in crate::formats::pad) fn unplaced(self) -> Self {
        Self { position: None, at: self.word.split_at(0).0, ..self }
    }
}

impl<'a> Cell<'a> {
    /// The entry as it is written or, failing that, as it was meant.
    pub fn read(&self) -> Option<&Entry<'a>> {
        self.entry.as_ref().ok().or(self.meant.as_ref())
    }

    /// Whether it takes a turn. One that cannot be read is taken to.
    pub(in crate::formats::pad) fn is_turn(&self) -> bool {
        self.read().is_none_or(|entry| entry.action.is_turn())
    }
}

impl<'a> PadLine<'a> {
    /// Its entries and claims, if it has any.
    pub fn row(&self) -> Option<&Row<'a>> {
        if let Content::Row(row) = &self.content { Some(row) } else { None }
    }
}

impl<'a> Game<'a> {
    /// All of its text.
    pub fn span(&self) -> Span {
        self.text.span()
    }

    /// Its rows, from the top.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &Row<'a>> + Clone {
        self.lines.iter().filter_map(PadLine::row)
    }

    /// Its entries and their sides, in the order of the text.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = &Cell<'a>> + Clone {
        self.rows().flat_map(|row| &row.cells)
    }

    /// Every entry that could be read, in the order of the text.
    pub fn entries(&self) -> impl Iterator<Item = &Entry<'a>> + Clone {
        self.cells().filter_map(|cell| cell.entry.as_ref().ok())
    }

    /// Its claims, in the order of the text.
    pub fn claims(&self) -> impl Iterator<Item = &Claim> {
        self.rows().flat_map(|row| &row.claims)
    }

    /// Its settings, other than `players`.
    pub fn settings(&self) -> impl Iterator<Item = &Setting<'a>> {
        self.lines.iter().filter_map(|line| {
            if let Content::Setting(setting) = &line.content { Some(setting) } else { None }
        })
    }

    /// The side with this name, whatever its case and spacing.
    pub fn side_named(&self, name: Fragment<'_>) -> Option<usize> {
        let name = fold(name.as_str());
        self.sides.iter().position(|side| side.is_some_and(|side| fold(side.as_str()) == name))
    }

    /// The one side whose name is a slip or two of the finger from this.
    pub(in crate::formats::pad) fn side_like(&self, name: Fragment<'_>) -> Option<usize> {
        let is_like = |side: &usize| {
            let known = self.sides[*side].unwrap_or_default().as_str();
            nearest(name.as_str(), [known]).is_some_and(|(_, slips)| slips <= known.len().div_ceil(4).min(2))
        };
        let mut alike = (0..self.sides.len()).filter(is_like);
        alike.next().filter(|_| alike.next().is_none())
    }

    /// A side's name, or `player 1` and so on.
    pub fn side_name(&self, side: usize) -> String {
        let name = self.sides.get(side).copied().flatten();
        let name =
            name.map_or_else(|| format!("player {}", side + 1), |name| name.as_str().replace("\"\"", "\""));
        single_spaced(&name)
    }

    /// The text that could not be read.
    pub fn unreadable(&self) -> impl Iterator<Item = Fragment<'a>> {
        self.cells().filter_map(|cell| cell.entry.err()).map(|Unreadable(text)| text)
    }

    /// Whether it is known what every entry was meant to be.
    pub(in crate::formats::pad) fn is_readable(&self) -> bool {
        self.cells().all(|cell| cell.read().is_some())
    }

    /// Whether it has more entries than any game has, and is not checked.
    pub(in crate::formats::pad) fn is_too_long(&self) -> bool {
        self.cells().nth(MOST_ENTRIES).is_some()
    }
}
