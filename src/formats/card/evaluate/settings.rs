//! What a card says is being played.

use crate::darts::progress::Length;
use crate::darts::{Rule, Rules};
use crate::formats::card::ast::{Field, Key, Statement, Value};
use crate::formats::card::fault::{Faults, SettingFault};
use crate::text::Span;

/// Text that is repeated for each later match is cut to this many characters, lest it swell the results.
const LONGEST_REPEATED: usize = 200;

pub(super) fn shortened(text: &str) -> String {
    text.char_indices()
        .nth(LONGEST_REPEATED)
        .map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

/// A length, and where it is given, unless that was on an earlier card.
pub(super) type GivenLength = (Length, Option<Span>);

#[derive(Clone, Debug, Default, PartialEq)]
struct Game {
    starts: Option<Vec<u16>>,
    opening: Option<Rule>,
    finish: Option<Rule>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Settings {
    game: Game,
    /// Whether a mistake leaves it open what the game is.
    is_game_in_doubt: bool,
    pub(super) length: Option<GivenLength>,
    pub(super) sets: Option<GivenLength>,
    /// Whether the sides do not simply open by turns.
    pub(super) is_opener_free: bool,
    pub(super) date: Option<String>,
    pub(super) event: Option<String>,
    pub(super) venue: Option<String>,
}

impl Settings {
    pub(super) fn read(statements: &[Statement<'_>], faults: &mut Faults) -> Self {
        let is_row = |statement: &Statement<'_>| statement.round().is_some();
        let among_rows =
            statements.iter().position(is_row).unwrap_or(0)..statements.iter().rposition(is_row).unwrap_or(0);
        let (mut settings, mut given) = (Self::default(), Given::default());
        for (index, statement) in statements.iter().enumerate() {
            let Some(field) = statement.field().filter(|field| is_setting(field)) else { continue };
            if let Some(joined) = field.joined {
                faults.add(joined, SettingFault::JoinedLine);
            }
            let is_of_game = matches!(field.key, Key::Start | Key::In | Key::Out);
            let is_usable = match given.agrees(statement, field, faults) {
                Some(agrees) => agrees,
                None if is_of_game && among_rows.contains(&index) => {
                    faults.add(field.value_span, SettingFault::AmongRows(field.key));
                    false
                }
                None => settings.set(field, faults),
            };
            settings.is_game_in_doubt |= is_of_game && !is_usable;
            if !is_usable && subject(field.key) == Key::Legs {
                settings.length = None;
            }
        }
        settings
    }

    /// Returns whether the value could be used.
    fn set(&mut self, field: &Field, faults: &mut Faults) -> bool {
        match (field.key, &field.value) {
            (Key::Start, Value::Numbers(starts)) => {
                let mut valid = vec![0; starts.len()];
                for (valid, start) in valid.iter_mut().zip(starts) {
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
                let kind = match key {
                    Key::BestOf => Length::BestOf,
                    Key::FirstTo => Length::FirstTo,
                    Key::Sets => Length::Sets,
                    _ => Length::All,
                };
                *length = Some((kind(legs[0].value as usize), Some(field.value_span)));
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
        let unplaced = |given: Option<GivenLength>| given.map(|(length, _)| (length, None));
        Self {
            is_game_in_doubt: false,
            length: unplaced(self.length),
            sets: unplaced(self.sets),
            date: self.date.as_deref().map(shortened),
            event: self.event.as_deref().map(shortened),
            venue: self.venue.as_deref().map(shortened),
            game: self.game.clone(),
            is_opener_free: self.is_opener_free,
        }
    }

    /// These settings, filled out from `others`.
    pub(super) fn or(&self, others: &Self) -> Self {
        let note = |own: &Option<String>, other: &Option<String>| own.as_ref().or(other.as_ref()).cloned();
        Self {
            game: Game {
                starts: self.game.starts.clone().or_else(|| others.game.starts.clone()),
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

    /// These settings filled out from the night's, but for their length, their game, or either; and with the
    /// starts that the figures imply.
    pub(super) fn other_readings(&self, night: &Self, implied: Option<&Vec<u16>>) -> Vec<Self> {
        let without_length = Self { length: None, sets: None, ..night.clone() };
        let without_game = |settings: &Self| Self { game: Game::default(), ..settings.clone() };
        let mut readings = vec![self.or(night)];
        let with_implied = |settings: &Self| Self {
            game: Game { starts: implied.cloned(), ..settings.game.clone() },
            ..settings.clone()
        };
        for fewer in [
            &without_length,
            &with_implied(night),
            &with_implied(&without_length),
            &without_game(night),
            &without_game(&without_length),
        ] {
            let reading = self.or(fewer);
            if !readings.contains(&reading) {
                readings.push(reading);
            }
        }
        readings.split_off(1)
    }

    /// The game for each side, unless that is in doubt.
    pub(super) fn rules(&self, defaults: Rules, sides: usize) -> Option<Vec<Rules>> {
        let Game { ref starts, opening, finish } = self.game;
        let (opening, finish) = (opening.unwrap_or(defaults.opening), finish.unwrap_or(defaults.finish));
        let starts = starts.as_deref().unwrap_or(std::slice::from_ref(&defaults.start));
        (!self.is_game_in_doubt).then(|| {
            starts.iter().cycle().take(sides).map(|&start| Rules { start, opening, finish }).collect()
        })
    }
}

fn is_setting(field: &Field) -> bool {
    !field.key.is_claim()
        && field.key != Key::Players
        && !field.key.names_teams()
        && !matches!(field.value, Value::Empty)
}

/// The three ways to give a match's length are one setting.
fn subject(key: Key) -> Key {
    if matches!(key, Key::BestOf | Key::FirstTo) { Key::Legs } else { key }
}

/// The first field for each setting, and whether it has been contradicted.
#[derive(Default)]
pub(super) struct Given<'c>(Vec<(Span, &'c Field, bool)>);

impl<'c> Given<'c> {
    /// Whether `field` says what the first on its subject did, or `None` if it is the first.
    pub(super) fn agrees(
        &mut self,
        statement: &Statement<'_>,
        field: &'c Field,
        faults: &mut Faults,
    ) -> Option<bool> {
        let line = statement.span();
        let same_subject = self.0.iter_mut().find(|(_, first, _)| subject(first.key) == subject(field.key));
        let Some((first_line, first, is_contradicted)) = same_subject else {
            self.0.push((line, field, false));
            return None;
        };
        let agrees = first.key == field.key && is_same(&first.value, &field.value);
        if !agrees && !std::mem::replace(is_contradicted, true) {
            let (first_line, first_value) = (*first_line, first.value_span);
            faults.add(field.value_span, SettingFault::Repeated { line, first_line, first_value });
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
