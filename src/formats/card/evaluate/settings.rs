//! What a card says is being played.

use crate::darts::{Rule, Rules};
use crate::formats::card::ast::{Entry, Key, Line, Value};
use crate::formats::card::fault::{Faults, SettingFault};
use crate::text::Span;

/// Text that is repeated for each later match is cut to this many characters, lest it swell the results.
const LONGEST_REPEATED: usize = 200;

pub(super) fn shortened(text: &str) -> String {
    text.char_indices()
        .nth(LONGEST_REPEATED)
        .map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

/// How long a match is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Length {
    pub(super) key: Key,
    pub(super) legs: usize,
    /// `None` if it was given on an earlier card.
    pub(super) span: Option<Span>,
}

impl Length {
    pub(super) fn is_decided(self, won: [usize; 2]) -> bool {
        let (most, played) = (won[0].max(won[1]), won[0] + won[1]);
        match self.key {
            Key::BestOf | Key::Sets => most * 2 > self.legs || played >= self.legs,
            Key::FirstTo => most >= self.legs,
            _ => played >= self.legs,
        }
    }

    /// Whether a match of this length can stand at `won`: it was still open before its last leg.
    pub(super) fn allows(self, won: [usize; 2]) -> bool {
        let before = |side: usize| [0, 1].map(|it| won[it] - usize::from(it == side));
        won == [0; 2] || (0..2).any(|side| won[side] > 0 && !self.is_decided(before(side)))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Game {
    starts: Option<[u16; 2]>,
    opening: Option<Rule>,
    finish: Option<Rule>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Settings {
    game: Game,
    /// Whether a mistake leaves it open what the game is.
    is_game_in_doubt: bool,
    pub(super) length: Option<Length>,
    pub(super) sets: Option<Length>,
    /// Whether the sides do not simply open by turns.
    pub(super) is_opener_free: bool,
    pub(super) date: Option<String>,
    pub(super) event: Option<String>,
    pub(super) venue: Option<String>,
}

impl Settings {
    pub(super) fn read(lines: &[Line<'_>], faults: &mut Faults) -> Self {
        let is_row = |line: &Line<'_>| line.row().is_some();
        let among_rows =
            lines.iter().position(is_row).unwrap_or(0)..lines.iter().rposition(is_row).unwrap_or(0);
        let (mut settings, mut given) = (Self::default(), Given::default());
        for (index, line) in lines.iter().enumerate() {
            let Some(entry) = line.entry().filter(|entry| is_setting(entry)) else { continue };
            if let Some(joined) = entry.joined {
                faults.add(joined, SettingFault::JoinedLine);
            }
            let is_of_game = matches!(entry.key, Key::Start | Key::In | Key::Out);
            let is_usable = match given.agrees(line, entry, faults) {
                Some(agrees) => agrees,
                None if is_of_game && among_rows.contains(&index) => {
                    faults.add(entry.value_span, SettingFault::AmongRows(entry.key));
                    false
                }
                None => settings.set(entry, faults),
            };
            settings.is_game_in_doubt |= is_of_game && !is_usable;
            if !is_usable && subject(entry.key) == Key::Legs {
                settings.length = None;
            }
        }
        settings
    }

    /// Returns whether the value could be used.
    fn set(&mut self, entry: &Entry, faults: &mut Faults) -> bool {
        match (entry.key, &entry.value) {
            (Key::Start, Value::Numbers(starts)) => {
                let mut valid = [0; 2];
                for (valid, start) in valid.iter_mut().zip(starts.iter().cycle()) {
                    match Rules::new(start.value.try_into().unwrap_or(0), Rule::Straight, Rule::Straight) {
                        Ok(rules) => *valid = rules.start(),
                        Err(error) => {
                            faults.add(start.span, SettingFault::NoSuchGame(error));
                            return false;
                        }
                    }
                }
                self.game.starts = Some(valid);
            }
            (Key::In, &Value::Rule(rule)) => self.game.opening = Some(rule),
            (Key::Out, &Value::Rule(rule)) => self.game.finish = Some(rule),
            (_, Value::Numbers(legs)) if legs[0].value == 0 => faults.add(legs[0].span, SettingFault::NoLegs),
            (key, Value::Numbers(legs)) => {
                let length = if key == Key::Sets { &mut self.sets } else { &mut self.length };
                *length = Some(Length { key, legs: legs[0].value as usize, span: Some(entry.value_span) });
            }
            (Key::Opener, Value::Text(_)) => self.is_opener_free = true,
            (Key::Date, Value::Text(text)) => self.date = Some(text.clone()),
            (Key::Event, Value::Text(text)) => self.event = Some(text.clone()),
            (Key::Venue, Value::Text(text)) => self.venue = Some(text.clone()),
            _ => return false,
        }
        true
    }

    /// These settings as they hold for later matches.
    pub(super) fn shared(&self) -> Self {
        let unplaced = |length: Option<Length>| length.map(|length| Length { span: None, ..length });
        Self {
            is_game_in_doubt: false,
            length: unplaced(self.length),
            sets: unplaced(self.sets),
            date: self.date.as_deref().map(shortened),
            event: self.event.as_deref().map(shortened),
            venue: self.venue.as_deref().map(shortened),
            ..*self
        }
    }

    /// These settings, filled out from `others`.
    pub(super) fn or(&self, others: &Self) -> Self {
        let note = |own: &Option<String>, other: &Option<String>| own.as_ref().or(other.as_ref()).cloned();
        Self {
            game: Game {
                starts: self.game.starts.or(others.game.starts),
                opening: self.game.opening.or(others.game.opening),
                finish: self.game.finish.or(others.game.finish),
            },
            is_game_in_doubt: self.is_game_in_doubt,
            length: self.length.or(others.length),
            sets: self.sets.or(others.sets),
            is_opener_free: self.is_opener_free || others.is_opener_free,
            date: note(&self.date, &others.date),
            event: note(&self.event, &others.event),
            venue: note(&self.venue, &others.venue),
        }
    }

    /// These settings filled out from the night's, but for their length, their game, or either.
    pub(super) fn other_readings(&self, night: &Self) -> Vec<Self> {
        let without_length = Self { length: None, sets: None, ..night.clone() };
        let without_game = |settings: &Self| Self { game: Game::default(), ..settings.clone() };
        let mut readings = vec![self.or(night)];
        for fewer in [&without_length, &without_game(night), &without_game(&without_length)] {
            let reading = self.or(fewer);
            if !readings.contains(&reading) {
                readings.push(reading);
            }
        }
        readings.split_off(1)
    }

    /// The game for each side, unless that is in doubt.
    pub(super) fn rules(&self, defaults: Rules) -> Option<[Rules; 2]> {
        let Game { starts, opening, finish } = self.game;
        let (opening, finish) = (opening.unwrap_or(defaults.opening), finish.unwrap_or(defaults.finish));
        let starts = starts.unwrap_or([defaults.start; 2]);
        (!self.is_game_in_doubt).then(|| starts.map(|start| Rules { start, opening, finish }))
    }
}

fn is_setting(entry: &Entry) -> bool {
    !entry.key.is_claim()
        && entry.key != Key::Players
        && !entry.key.names_teams()
        && !matches!(entry.value, Value::Empty)
}

/// The three ways to give a match's length are one setting.
fn subject(key: Key) -> Key {
    if matches!(key, Key::BestOf | Key::FirstTo) { Key::Legs } else { key }
}

/// The first entry for each setting, and whether it has been contradicted.
#[derive(Default)]
pub(super) struct Given<'c>(Vec<(Span, &'c Entry, bool)>);

impl<'c> Given<'c> {
    /// Whether `entry` says what the first on its subject did, or `None` if it is the first.
    pub(super) fn agrees(&mut self, line: &Line<'_>, entry: &'c Entry, faults: &mut Faults) -> Option<bool> {
        let line = line.words().span();
        let same_subject = self.0.iter_mut().find(|(_, first, _)| subject(first.key) == subject(entry.key));
        let Some((first_line, first, is_contradicted)) = same_subject else {
            self.0.push((line, entry, false));
            return None;
        };
        let agrees = first.key == entry.key && is_same(&first.value, &entry.value);
        if !agrees && !std::mem::replace(is_contradicted, true) {
            let (first_line, first_value) = (*first_line, first.value_span);
            faults.add(entry.value_span, SettingFault::Repeated { line, first_line, first_value });
        }
        Some(agrees)
    }
}

fn is_same(first: &Value, second: &Value) -> bool {
    match (first, second) {
        (Value::Names(first), Value::Names(second)) => first == second,
        (Value::Text(first), Value::Text(second)) => first == second,
        (Value::Rule(first), Value::Rule(second)) => first == second,
        (Value::Numbers(first), Value::Numbers(second)) => {
            first.iter().map(|figure| figure.value).eq(second.iter().map(|figure| figure.value))
        }
        (first, second) => matches!((first, second), (Value::Unreadable, Value::Unreadable)),
    }
}
