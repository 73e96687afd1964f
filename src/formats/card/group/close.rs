//! What can be told of a card's lines only once all are in.

use super::{OpenCard, Place, layouts, results};
use crate::formats::card::ast::{Card, Item, Key};
use crate::text::Fragment;

const TITLE: Item<'static> = Item::Title { starts_with_key: false };

impl<'a> OpenCard<'a> {
    /// Prose is a title above everything else, and a mistake after that.
    pub(super) fn close(mut self, text: Fragment<'a>) -> Card<'a> {
        let mut lines = std::mem::take(&mut self.lines);
        layouts::gather(&mut lines, text);
        let is_of_results = |item: &Item<'_>| {
            matches!(item, Item::Result(_) | Item::ResultColumns(_) | Item::BadResult(_) | Item::Fixture)
        };
        let mut first_result = lines.len();
        if self.place == Place::Legs {
            lines
                .iter_mut()
                .filter(|it| is_of_results(it.item()))
                .for_each(|it| it.content.item = Item::Stray);
        } else if lines.iter().any(|line| {
            is_of_results(line.item())
                || line.entry().is_some_and(|it| it.key == Key::Result || it.key.names_teams())
        }) {
            results::tell_names(&mut lines);
            first_result = lines.iter().position(results::may_be_result).unwrap_or(lines.len());
        }
        let is_prose = |item: &Item<'_>| matches!(item, Item::Stray | Item::Versus(_) | Item::Title { .. });
        let top = lines[..first_result]
            .iter()
            .take_while(|line| {
                is_prose(line.item()) || line.item().is_empty() || matches!(line.item(), Item::Set(_))
            })
            .count();
        let header = top..lines.iter().position(|line| line.item().is_of_leg()).unwrap_or(lines.len());
        for (index, line) in lines.iter_mut().enumerate() {
            let prose = if index < top { TITLE } else { Item::Stray };
            line.content.item = match line.item() {
                Item::Versus(versus) if index < top && !versus.is_over_columns => TITLE,
                Item::Versus(_) => {
                    let item = self.as_names(line).or_else(|| self.near_miss(line, header.contains(&index)));
                    item.filter(|item| !item.is_of_leg()).unwrap_or(prose)
                }
                Item::Stray | Item::UnknownKey(_) if header.contains(&index) && results::is_caption(line) => {
                    TITLE
                }
                Item::Stray if index < top || header.contains(&index) => self.as_names(line).unwrap_or(prose),
                _ => continue,
            };
        }
        let end = lines.last().map_or(text.span().start, |line| line.end);
        Card { text: text.ending_at(end), lines }
    }
}
