//! A pad's `key: value` lines.

use super::vocabulary::ItemLine;
use crate::diagnostic::nearest;
use crate::formats::pad::ast::{Key, Setting};
use crate::paper::ast::Kind;
use crate::paper::{CommonKey, Gap};
use crate::toolkit::Headings;

pub(in crate::formats::pad) const KEY_NAMES: [&str; 10] =
    ["players", "first", "total", "game", "figures", "tiles", "board", "date", "event", "venue"];

const KEYS: Headings<Key> = Headings(&[
    (Key::First, &["first", "first to play", "first player", "went first"]),
    (Key::Tiles, &["tiles"]),
    (Key::Board, &["board"]),
]);

/// A setting that only pads have. With figures, `tiles:` tells how the game ended.
pub(super) fn own<'a>(line: &ItemLine<'a>) -> Option<Setting<'a>> {
    let setting = line.setting(KEYS)?;
    let value = line.items_in(setting.value);
    let is_keyed = value.first().is_none_or(|first| first.mark == Some(':') || first.gap == Gap::Cell);
    let is_text = setting.key == Key::First || value.iter().all(|item| item.number().is_none());
    (is_keyed && is_text && line.items.iter().filter(|item| item.is_score()).count() < 2).then_some(Setting {
        key: setting.key,
        name: setting.name,
        value: setting.value,
    })
}

pub(super) fn any<'a>(line: &ItemLine<'a>) -> Option<Setting<'a>> {
    let Some(setting) = line.common_setting() else { return own(line) };
    let key = match setting.key {
        CommonKey::Date => Key::Date,
        CommonKey::Event => Key::Event,
        CommonKey::Venue => Key::Venue,
        CommonKey::Game => Key::Game,
        CommonKey::Figures => Key::Figures,
        CommonKey::Players | CommonKey::Teams => return None,
    };
    Some(Setting { key, name: setting.name, value: setting.value })
}

/// A line such as `frist: Ann`, whose key is a slip of the finger from a known one.
pub(super) fn misspelt<'a>(line: &ItemLine<'a>) -> Option<Setting<'a>> {
    let [key, value @ ..] = &line.items[..] else { return None };
    let is_near = nearest(key.text.as_str(), KEY_NAMES).is_some_and(|(_, slips)| slips == 1);
    (line.is_text()
        && key.is_plain_word()
        && key.text.bytes().len() > 4
        && line.mark_after(0) == Some(':')
        && is_near)
        .then(|| Setting { key: Key::Unknown, name: key.text, value: line.text_of(value) })
}

/// The date in a title.
pub(super) fn date_in<'a>(line: &ItemLine<'a>) -> Option<Setting<'a>> {
    let date = line.items.iter().find(|item| item.kind == Kind::Date)?;
    Some(Setting { key: Key::Date, name: date.text.split_at(0).0, value: date.text })
}
