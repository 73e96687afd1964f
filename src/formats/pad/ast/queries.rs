//! Finding things in the tree.

use super::{Action, Cell, Content, Entry, Game, Heading, Line, Play, Row, Setting};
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

impl<'a> Cell<'a> {
    /// All of its text.
    pub fn text(&self) -> Fragment<'a> {
        self.entry.map_or_else(|Unreadable(text)| text, |entry| entry.text)
    }

    /// Whether it takes a turn. One that cannot be read is taken to.
    pub(in crate::formats::pad) fn is_turn(&self) -> bool {
        self.entry.as_ref().map_or(true, |entry| entry.action.is_turn())
    }
}

impl<'a> Game<'a> {
    /// All of its text.
    pub fn span(&self) -> Span {
        let ends = self.lines.first().zip(self.lines.last());
        ends.map_or(Span::at(0), |(first, last)| first.extent().to(last.extent()))
    }

    /// Its rows, from the top.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &Row<'a>> + Clone {
        self.lines
            .iter()
            .filter_map(|line| if let Content::Row(row) = &line.content { Some(row) } else { None })
    }

    /// Every entry that could be read, in the order of the text.
    pub fn entries(&self) -> impl Iterator<Item = &Entry<'a>> + Clone {
        self.rows().flat_map(|row| &row.cells).filter_map(|cell| cell.entry.as_ref().ok())
    }

    /// Its settings, other than `players` and `total`.
    pub fn settings(&self) -> impl Iterator<Item = &Setting<'a>> {
        self.lines.iter().filter_map(|line| {
            if let Content::Setting(setting) = &line.content { Some(setting) } else { None }
        })
    }

    /// Its rows of column names.
    pub fn headings(&self) -> impl Iterator<Item = &Heading<'a>> {
        self.lines.iter().filter_map(|line| {
            if let Content::Heading(heading) = &line.content { Some(heading) } else { None }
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

    /// The text that could not be read, below the title.
    pub fn unreadable(&self) -> impl Iterator<Item = Fragment<'a>> {
        self.lines.iter().flat_map(|line| {
            let (whole, cells) = match &line.content {
                Content::Unreadable(text) => (Some(*text), &[][..]),
                Content::Row(row) => (None, &row.cells[..]),
                _ => (None, &[][..]),
            };
            whole
                .into_iter()
                .chain(cells.iter().filter_map(|cell| cell.entry.err()))
                .map(|Unreadable(text)| text)
        })
    }

    pub(in crate::formats::pad) fn has_players_line(&self) -> bool {
        self.lines.iter().any(|line| matches!(line.content, Content::Players(_)))
    }

    /// Whether this row of names is what names the sides, and does not just repeat them.
    pub(in crate::formats::pad) fn is_named_by(&self, names: &Line<'_>) -> bool {
        let first = self.lines.iter().find(|line| matches!(line.content, Content::Names(_)));
        first.is_some_and(|first| first.end == names.end) && !self.has_players_line()
    }

    pub(in crate::formats::pad) fn is_readable(&self) -> bool {
        self.unreadable().next().is_none()
    }

    /// Whether so much could not be read that it is no use going through it.
    pub(in crate::formats::pad) fn is_illegible(&self) -> bool {
        let unreadable = self.unreadable().count();
        unreadable > 5 && unreadable > self.entries().count()
    }

    pub(in crate::formats::pad) fn rows_mut(
        &mut self,
    ) -> impl DoubleEndedIterator<Item = (Fragment<'a>, &mut Row<'a>)> {
        self.lines.iter_mut().filter_map(|line| match &mut line.content {
            Content::Row(row) => Some((line.text, row)),
            _ => None,
        })
    }
}
