//! Names: where one starts and ends, the lines that name the sides, and finding a name again.

use std::collections::HashMap;

use super::ast::Kind;
use super::item::{Gap, Item};
use super::line::{CommonKey, ItemLine, LineKind};
use super::vocabulary::{Cue, Term, key};
use crate::text::{Fragment, Span, single_spaced};
use crate::toolkit::token::is_padding;

/// The most items in a name that nothing but its own words mark off.
const LONGEST_NAME: usize = 9;

#[derive(Clone, Debug)]
pub(crate) struct Name<'a> {
    pub(crate) text: Fragment<'a>,
    /// The key of each of its items.
    pub(super) keys: Vec<u64>,
}

impl<'a> Name<'a> {
    pub(crate) fn new<T: Term>(line: &ItemLine<'a, T>, items: &[Item<'a, T>]) -> Self {
        let text = line.text_of(items);
        // A bracket that opens in the name closes in it.
        let is_open = text.as_str().matches('(').count() > text.as_str().matches(')').count();
        let closing = is_open && line.body.starting_at(text.span().end).as_str().starts_with(')');
        let text = line.body.slice(Span::new(text.span().start, text.span().end + usize::from(closing)));
        Self { text, keys: items.iter().map(|item| item.key).collect() }
    }

    /// The writer of a log, whom this `line` of it does not name.
    pub(super) fn of_writer<T: Term>(line: &ItemLine<'a, T>) -> Self {
        Self { text: line.words().split_at(0).0, keys: vec![key("me")] }
    }

    /// The same with the marks that touch it in a `list`, where they can be nothing else.
    fn with_marks(self, list: Fragment<'a>) -> Self {
        let (span, is_own) =
            (self.text.span(), |c: char| !c.is_alphanumeric() && !is_padding(c) && !"|/&*".contains(c));
        let span = Span::new(span.start.max(list.span().start), span.end.min(list.span().end));
        let (before, after) = (list.ending_at(span.start).as_str(), list.starting_at(span.end).as_str());
        let (start, end) = (
            list.span().start + before.trim_end_matches(is_own).len(),
            list.span().end - after.trim_start_matches(is_own).len(),
        );
        Self { text: list.slice(Span::new(start, end)), ..self }
    }

    /// The name on one line, without a spreadsheet's doubled quotes.
    pub(crate) fn written(&self) -> String {
        if self.text.is_empty() {
            return "player 1".to_owned();
        }
        single_spaced(&self.text.as_str().replace("\"\"", "\""))
    }

    pub(crate) fn is(&self, other: &Self) -> bool {
        self.keys == other.keys
    }

    /// Whether all the words of one are in the other, as with `Ann` and `Ann Page`.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        let is_within = |part: &Self, all: &Self| part.keys.iter().all(|word| all.keys.contains(word));
        is_within(self, other) || is_within(other, self)
    }

    /// The players of a pair, or else itself. It is on this `line`.
    pub(crate) fn members<T: Term>(&self, line: &ItemLine<'a, T>) -> Vec<Self> {
        let pieces = line.items_in(self.text).chunk_by(|_, item| !matches!(item.mark, Some('/' | '+')));
        let members = pieces
            .flat_map(|piece| piece.split(|item| item.has_cue(Cue::And)))
            .filter(|member| !member.is_empty());
        members.map(|member| Self::new(line, member)).collect()
    }

    pub(crate) fn is_capitalised(&self) -> bool {
        self.text.as_str().starts_with(char::is_uppercase)
    }

    /// Whether it joins the names of several players.
    pub(crate) fn is_pair(&self) -> bool {
        self.text.as_str().contains(['&', '/', '+']) || self.keys.contains(&key("and"))
    }
}

/// Whether an item can be a name by itself. A letter can, though it is also a dart or a small word.
fn is_name_word<T: Term>(item: &Item<'_, T>) -> bool {
    let text = item.text.as_str();
    match item.kind {
        Kind::Word if text.len() == 1 && item.is_capitalised() => !item.has_cue(Cue::Versus),
        Kind::Word if item.is_one_of("us them") => item.is_capitalised(),
        Kind::Word if item.has_cue(Cue::Particle) => item.is_capitalised() && !item.is_one_of("the of for"),
        Kind::Word => item.term.is_none() && item.cue.is_none_or(Cue::may_be_name),
        Kind::Code => {
            item.term.is_none()
                && (text.chars().filter(|c| c.is_alphabetic()).count() > 1 || text.starts_with(['P', 'p']))
        }
        _ => false,
    }
}

/// Whether an item goes on with the name that `last` is in, by the space and the marks between them.
fn is_joined<T: Term>(last: &Item<'_, T>, item: &Item<'_, T>) -> bool {
    let is_title = last.text.bytes().len() <= 1 || last.is_one_of("mr mrs ms dr st");
    item.gap < Gap::Wide
        && item.is_bracketed == last.is_bracketed
        && item.sign.is_none()
        && match item.mark {
            None | Some('/' | '+') => true,
            Some('.') => is_title,
            Some('-') => item.gap == Gap::Glued,
            _ => false,
        }
}

/// How many of `items` are the name that starts them. With a capital, any word but a verb goes on with it.
pub(crate) fn name_length<T: Term>(items: &[Item<'_, T>]) -> usize {
    let Some(first) = items.first() else { return 0 };
    let next = items.get(1);
    // `Player 1`
    if first.is_one_of("player team side")
        && next.is_some_and(|next| {
            next.runs_on() && (matches!(next.kind, Kind::Figure(1..=8)) || next.text.bytes().len() == 1)
        })
    {
        return 2;
    }
    let is_shouted =
        |item: &Item<'_, T>| item.text.bytes().len() > 1 && !item.text.as_str().contains(char::is_lowercase);
    let is_proper = |item: &Item<'_, T>| {
        let is_verb = item.cue.is_some_and(|cue| {
            cue.is_outcome()
                || matches!(
                    cue,
                    Cue::Versus
                        | Cue::Walkover
                        | Cue::Forfeit
                        | Cue::Unplayed
                        | Cue::Score
                        | Cue::Total
                        | Cue::Missing
                )
        });
        item.is_word() && item.is_capitalised() && !is_verb && !is_shouted(item) && item.kind != Kind::Code
    };
    let is_small = |item: &Item<'_, T>| matches!(item.cue, Some(Cue::And | Cue::Particle));
    let is_lead = |item: &Item<'_, T>| {
        item.is_one_of("the van von de")
            || (item.has_cue(Cue::Caption) && next.is_some_and(|next| next.is_one_of("for of")))
            || (is_proper(item)
                && !matches!(
                    item.cue,
                    Some(Cue::Chat | Cue::And | Cue::Caption | Cue::Aside | Cue::Particle)
                ))
    };
    let mut length = 0;
    for (index, item) in items.iter().enumerate().take(LONGEST_NAME) {
        if index > 0 && !is_joined(&items[index - 1], item) {
            break;
        }
        // In `Ann had a 180` the name is over, but `big jim` is all one.
        let changes_case =
            index > 0 && first.is_capitalised() != item.is_capitalised() && !is_small(&items[index - 1]);
        let keeps_case = !changes_case || item.kind == Kind::Code || item.gap == Gap::Glued;
        let goes_on = index > 0 && is_proper(item) && !changes_case && !item.has_cue(Cue::And);
        if (is_name_word(item) && keeps_case) || goes_on {
            length = index + 1;
        } else if !(if index == 0 { is_lead(item) } else { is_small(item) }) {
            break;
        }
    }
    length
}

/// The name that ends `items`, as a count of them.
pub(super) fn name_length_from_end<T: Term>(items: &[Item<'_, T>]) -> usize {
    (1..=items.len().min(LONGEST_NAME))
        .rev()
        .find(|&length| name_length(&items[items.len() - length..]) == length)
        .unwrap_or(0)
}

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

/// The names on a sheet, and the other ways in which it refers to them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Roster<'a> {
    pub(crate) names: Vec<Name<'a>>,
    /// Each spelling and whose it is, by its first word.
    spellings: HashMap<u64, Vec<(Vec<u64>, usize)>>,
    aliases: Vec<(Vec<u64>, usize)>,
}

impl<'a> Roster<'a> {
    pub(crate) fn new(names: impl IntoIterator<Item = Name<'a>>) -> Self {
        let mut roster = Self::default();
        names.into_iter().for_each(|name| _ = roster.add(name));
        roster
    }

    /// The index of a name, which is added if it is new.
    pub(crate) fn add(&mut self, name: Name<'a>) -> usize {
        self.index_of(&name.keys).unwrap_or_else(|| {
            self.add_spelling(&name.keys, self.names.len());
            self.names.push(name);
            self.names.len() - 1
        })
    }

    fn add_spelling(&mut self, keys: &[u64], index: usize) {
        if self.index_of(keys).is_none() {
            self.spellings.entry(keys[0]).or_default().push((keys.to_vec(), index));
        }
    }

    /// The roster of some of its names, with their other spellings.
    pub(super) fn of_sides(&self, sides: &[usize]) -> Self {
        let mut roster = Self::new(sides.iter().filter_map(|&side| self.names.get(side).cloned()));
        for (keys, owner) in self.aliases.iter().filter(|_| self.names.len() == sides.len()) {
            roster.add_spelling(keys, *owner);
        }
        roster
    }

    /// Lets another name stand for the one at `index`.
    pub(super) fn add_alias(&mut self, alias: &Name<'a>, index: usize) {
        self.add_spelling(&alias.keys, index);
        self.aliases.push((alias.keys.clone(), index));
    }

    /// Lets each word that only one name has stand for that name, and `I` for `me`.
    pub(crate) fn with_short_forms(mut self) -> Self {
        let mut owners: HashMap<u64, Option<usize>> = HashMap::new();
        for (index, name) in self.names.iter().enumerate() {
            let words = name.text.as_str().split(|c: char| !c.is_alphanumeric() && c != '\'');
            for word in words.filter(|word| {
                word.chars().count() > 1 && !["the", "and", "of"].contains(&&*word.to_lowercase())
            }) {
                owners
                    .entry(key(word))
                    .and_modify(|owner| _ = owner.take_if(|owner| *owner != index))
                    .or_insert(Some(index));
            }
        }
        let me = self.index_of(&[key("me")]);
        for (word, owner) in owners.into_iter().chain([(key("i"), me)]) {
            owner.inspect(|&owner| self.add_spelling(&[word], owner));
        }
        self
    }

    pub(super) fn index_of(&self, keys: &[u64]) -> Option<usize> {
        self.spellings
            .get(keys.first()?)?
            .iter()
            .find(|(spelling, _)| spelling == keys)
            .map(|&(_, index)| index)
    }

    pub(crate) fn has(&self, name: &Name<'_>) -> bool {
        self.index_of(&name.keys).is_some()
    }

    /// Whose a name is, by any of its spellings.
    pub(crate) fn side_of(&self, name: &Name<'_>) -> Option<usize> {
        self.index_of(&name.keys).or_else(|| self.names.iter().position(|known| known.is_like(name)))
    }

    /// The name that one word stands for.
    pub(crate) fn spelt(&self, word: &str) -> Option<&Name<'a>> {
        self.index_of(&[key(word)]).map(|index| &self.names[index])
    }

    /// Whose name starts `items`, and how many of them it takes.
    pub(crate) fn starting<T: Term>(&self, items: &[Item<'_, T>]) -> Option<(usize, usize)> {
        let fits = |keys: &[u64]| {
            keys.len() <= items.len() && keys.iter().zip(items).all(|(&key, item)| key == item.key)
        };
        let spellings = self.spellings.get(&items.first()?.key)?.iter().filter(|(keys, _)| fits(keys));
        spellings.map(|(keys, index)| (*index, keys.len())).max_by_key(|&(_, length)| length)
    }

    /// Each name among `items`: whose it is, and which items it takes.
    pub(crate) fn mentions<T: Term>(&self, items: &[Item<'_, T>]) -> Vec<(usize, std::ops::Range<usize>)> {
        let (mut mentions, mut at) = (Vec::new(), 0);
        while at < items.len() {
            let found = self.starting(&items[at..]);
            mentions.extend(found.map(|(index, length)| (index, at..at + length)));
            at += found.map_or(1, |(_, length)| length);
        }
        mentions
    }
}
