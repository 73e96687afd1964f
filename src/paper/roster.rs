//! The names on a sheet, and finding one again.

use super::item::Item;
use super::names::Name;
use super::vocabulary::{Term, key};
use std::collections::HashMap;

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
