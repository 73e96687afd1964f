//! The lines that say who is playing.

use super::ast::Kind;
use super::item::{Gap, Item};
use super::line::{CommonKey, ItemLine, LineKind};
use super::names::{Name, name_length, name_length_from_end};
use super::vocabulary::{Cue, Term, key};
use crate::text::Fragment;

/// A line that says who is playing, and how plainly.
#[derive(Clone, Debug)]
pub(crate) struct Naming<'a> {
    pub(crate) names: Vec<Name<'a>>,
    pub(crate) style: NamingStyle,
}

/// The plainest comes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum NamingStyle {
    /// `Ann Bob`
    Words,
    /// `Ann and Bob`, `Ann / Bob`, `Ann, Bob`
    List,
    /// `Ann v Bob`
    Versus,
    /// Each name in a cell or a column of its own.
    Row,
    /// `players: Ann, Bob`
    Keyed,
}

impl<'a, T: Term> ItemLine<'a, T> {
    /// The names on a `players` line, or round a `v`.
    pub(crate) fn declared(&self) -> Option<Naming<'a>> {
        match self.common_setting() {
            Some(setting) if setting.key == CommonKey::Players => {
                Some(Naming { names: self.listed(setting.value), style: NamingStyle::Keyed })
                    .filter(|it| !it.names.is_empty())
            }
            _ if matches!(self.kind, LineKind::Text | LineKind::Comment) => {
                self.versus().or_else(|| self.labelled())
            }
            _ => None,
        }
    }

    /// The names in a setting's value, which may be any text.
    pub(crate) fn listed(&self, value: Fragment<'a>) -> Vec<Name<'a>> {
        let items = self.items_in(value);
        let split = |ends_name: &dyn Fn(&Item<'a, T>, &Item<'a, T>) -> bool,
                     is_between: &dyn Fn(&Item<'a, T>) -> bool| {
            let pieces =
                items.chunk_by(|last, item| !ends_name(last, item)).flat_map(|piece| piece.split(is_between));
            Vec::from_iter(
                pieces
                    .filter(|piece| !piece.is_empty())
                    .map(|piece| Name::new(self, without_note(piece)).with_marks(value)),
            )
        };
        let in_cells = split(&|_, item| item.gap == Gap::Cell, &|item| {
            item.has_cue(Cue::Versus) && (item.text.bytes().len() > 1 || !item.is_capitalised())
        });
        match (in_cells.len(), in_cells.last()) {
            (1, _) => split(&|_, item| item.gap == Gap::Wide || item.mark == Some('/'), &|item| {
                item.has_cue(Cue::And) || item.has_cue(Cue::Versus)
            }),
            // `Ann, Bob and Cy`, where no other side is a pair.
            (_, Some(last))
                if last.keys.contains(&key("and"))
                    && in_cells.iter().filter(|name| name.is_pair()).count() == 1 =>
            {
                split(&|_, item| item.gap == Gap::Cell, &|item| item.is("and"))
            }
            _ => in_cells,
        }
    }

    fn versus(&self) -> Option<Naming<'a>> {
        let mut pieces = self.items.split(|item| item.has_cue(Cue::Versus));
        let first = pieces.next()?;
        let first = &first[..first.iter().rposition(|item| !item.is_bracketed)? + 1];
        let mut names = vec![&first[first.len() - name_length_from_end(first)..]];
        for piece in pieces {
            names.push(&piece[..name_length(piece)]);
            if piece[name_length(piece)..].iter().any(|item| !item.is_bracketed) {
                break;
            }
        }
        let is_naming = names.len() > 1 && names.iter().all(|name| !name.is_empty());
        is_naming.then(|| Naming {
            names: names.iter().map(|name| Name::new(self, name)).collect(),
            style: NamingStyle::Versus,
        })
    }

    /// `Player: Ann   Opponent: Bob`
    fn labelled(&self) -> Option<Naming<'a>> {
        let names = self.labelled_names();
        (names.len() > 1).then_some(Naming { names, style: NamingStyle::Versus })
    }

    pub(super) fn labelled_names(&self) -> Vec<Name<'a>> {
        let is_label = |item: &Item<'_, T>| matches!(item.cue, Some(Cue::Player | Cue::Opponent));
        // `Player,Ann,,Player,Bob`
        if let [[label], first, [other], second] = Vec::from_iter(self.cells().take(5))[..]
            && [label, other].into_iter().all(is_label)
            && [first, second].iter().all(|name| name_length(name) == name.len() && name[0].is_plain_word())
            && first[0].key != second[0].key
        {
            return vec![Name::new(self, first), Name::new(self, second)];
        }
        let after_label = |at: usize| {
            let at = at
                + 1
                + usize::from(
                    self.items.get(at + 1)?.text.bytes().len() == 1 && self.mark_after(at + 1) == Some(':'),
                );
            let rest = self
                .items
                .get(at..)
                .filter(|rest| rest.first().is_some_and(|first| first.mark == Some(':')))?;
            let rest = &rest[..rest.iter().position(is_label).unwrap_or(rest.len())];
            Some(&rest[..name_length(rest)]).filter(|name| !name.is_empty())
        };
        (0..self.items.len())
            .filter(|&at| is_label(&self.items[at]))
            .filter_map(after_label)
            .map(|name| Name::new(self, name))
            .collect()
    }

    /// The ways in which a line that holds little else could be the sides' names.
    pub(super) fn bare_namings(&self) -> Vec<Naming<'a>> {
        // A starting score or a rating may stand beside a name.
        let is_aside = |item: &Item<'_, T>| item.is_bracketed || item.is_dash() || item.is_starting_score();
        let items: Vec<Item<'a, T>> = self
            .items
            .iter()
            .skip_while(|item| item.is_one_of("darts scrabble"))
            .filter(|item| !is_aside(item))
            .copied()
            .collect();
        // `Ladder game - Ann / Bob`
        let title_end = self
            .items
            .iter()
            .rfind(|item| item.is_dash() || item.mark == Some(':'))
            .map_or(0, |item| item.span().start);
        let after_title = &items[items.partition_point(|item| item.span().start < title_end)..];
        let naming = |style, pieces: Vec<&[Item<'a, T>]>| {
            let is_name = |piece: &&[Item<'a, T>]| {
                name_length(piece) == piece.len()
                    || (piece.len() == 1
                        && style == NamingStyle::Row
                        && piece[0].is_capitalised()
                        && piece[0].term.is_none()
                        && piece[0].has_cue(Cue::Chat))
            };
            (pieces.len() > 1 && pieces.iter().all(|piece| !piece.is_empty() && is_name(piece)))
                .then(|| Naming { names: pieces.iter().map(|piece| Name::new(self, piece)).collect(), style })
        };
        let in_columns =
            items.chunk_by(|last, item| last.cell == item.cell && item.gap < Gap::Wide).collect();
        let first_cell =
            &items[..items.iter().position(|item| item.cell > items[0].cell).unwrap_or(items.len())];
        let listed = |items| {
            <[Item<'a, T>]>::chunk_by(items, |_, item| !matches!(item.mark, Some('/' | ',')))
                .flat_map(|piece| piece.split(|item| item.has_cue(Cue::And)))
                .collect()
        };
        [
            naming(NamingStyle::Row, in_columns).filter(|_| !self.is_prose()),
            naming(NamingStyle::List, listed(&items)),
            naming(NamingStyle::List, listed(first_cell)),
            naming(NamingStyle::List, listed(after_title))
                .filter(|_| after_title.iter().all(|item| item.term.is_none())),
            naming(NamingStyle::Words, items.chunks(1).collect()),
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}

/// A name without a remark in brackets after it. `Amy (2)` is a second Amy.
fn without_note<'i, 'a, T: Term>(name: &'i [Item<'a, T>]) -> &'i [Item<'a, T>] {
    let is_note =
        |item: &Item<'_, T>| item.is_bracketed && (item.cue.is_some() || item.kind == Kind::Decimal);
    name.iter()
        .position(is_note)
        .filter(|&at| at > 0 && !name[at - 1].is_bracketed)
        .map_or(name, |at| &name[..at])
}
