//! What a card's header says is being played.

use super::columns::reversed_names;
use super::entry::without_lead;
use super::example;
use super::outcome::Side;
use super::syntax::BAD_VALUE;
use super::tree::{Card, Entry, Item, Key, Line, Value};
use crate::darts::Rules;
use crate::diagnostic::{Code, Diagnostic, list, nearest, quote};
use crate::text::{Span, fold};
use crate::toolkit::content;

pub(super) static CODES: &[&Code] = &[&REPEATED_KEY, &UNKNOWN_PLAYER];

static REPEATED_KEY: Code = Code::error("card::repeated-key", "a setting that is given twice, with different values")
    .explained("A card has one of each setting, and one of `best of`, `first to` and `legs`. A new card starts with a `players` line after a leg.")
    .examples(example!("best of: 1", "first to: 2"; "180 121 | 60 241", "121 0 |"), example!("best of: 1"; "180 121 | 60 241", "121 0 |"));

static UNKNOWN_PLAYER: Code = Code::error("card::unknown-player", "a name that is not on the `players` line")
    .explained("A heading or a claim names a side or one of its players as the `players` line does, though case and spacing may differ.")
    .examples(example!("180s: Anne 1"; "180 121 | 60 241", "121 0 |"), example!("180s: Ann 1"; "180 121 | 60 241", "121 0 |"));

/// How long a match is.
#[derive(Clone, Copy, Debug)]
pub(super) struct Length {
    key: Key,
    legs: usize,
    pub(super) span: Span,
}

impl Length {
    pub(super) fn is_decided(self, won: [usize; 2]) -> bool {
        let (most, played) = (won[0].max(won[1]), won[0] + won[1]);
        match self.key {
            Key::BestOf => most * 2 > self.legs || played >= self.legs,
            Key::FirstTo => most >= self.legs,
            _ => played >= self.legs,
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Header {
    pub(super) sides: [Side; 2],
    pub(super) names_span: Span,
    /// The game for each side. `None` if the header leaves it in doubt.
    pub(super) rules: Option<[Rules; 2]>,
    pub(super) length: Option<Length>,
    /// The date, the event and the venue.
    pub(super) notes: [Option<String>; 3],
    /// Whether the `players` line, if there is one, could be used.
    pub(super) knows_sides: bool,
}

pub(super) fn entries<'c>(card: &'c Card<'_>) -> impl Iterator<Item = &'c Entry> {
    card.lines.iter().filter_map(|line| if let Item::Entry(entry) = &line.item { Some(entry) } else { None })
}

impl Header {
    pub(super) fn read(card: &Card<'_>, defaults: Rules, found: &mut Vec<Diagnostic>) -> Self {
        let sides = ["player 1", "player 2"].map(side);
        let mut header = Self {
            sides,
            names_span: Span::at(card.span.start),
            rules: Some([defaults; 2]),
            length: None,
            notes: Default::default(),
            knows_sides: true,
        };
        let is_row = |line: &&Line<'_>| matches!(line.item, Item::Row(_));
        let rows = card.lines.iter().find(is_row).zip(card.lines.iter().rfind(is_row));
        let is_among_rows = |entry: &Entry| {
            rows.is_some_and(|(first, last)| {
                (first.extent.end..last.extent.start).contains(&entry.value_span.start)
            })
        };
        let mut seen: Vec<(Key, &Entry)> = Vec::new();
        for entry in
            entries(card).filter(|entry| !entry.key.is_claim() && !matches!(entry.value, Value::Empty))
        {
            let setting = if matches!(entry.key, Key::FirstTo | Key::Legs) { Key::BestOf } else { entry.key };
            let outcome = match seen.iter().find(|(key, _)| *key == setting) {
                Some((_, first)) if first.to_string() == entry.to_string() => Ok(()),
                Some((_, first)) => Err(Some(repeated(entry, first))),
                None if matches!(setting, Key::Start | Key::In | Key::Out) && is_among_rows(entry) => {
                    Err(Some(too_late(entry)))
                }
                None => {
                    seen.push((setting, entry));
                    header.set(entry)
                }
            };
            let Err(finding) = outcome else { continue };
            found.extend(finding);
            match setting {
                Key::Start | Key::In | Key::Out => header.rules = None,
                Key::Players => header.knows_sides = false,
                Key::BestOf => header.length = None,
                _ => {}
            }
        }
        let reversed = card.lines.iter().find(|line| matches!(line.item, Item::Names { is_reversed: true }));
        if let Some(line) = reversed.filter(|_| header.knows_sides) {
            found.push(reversed_names(content(line.text).span(), header.names_span));
            header.knows_sides = false;
        }
        header
    }

    /// An unreadable value is an error with no finding, since the parser has reported it.
    #[expect(clippy::result_large_err, reason = "a card has a dozen settings at most")]
    fn set(&mut self, entry: &Entry) -> Result<(), Option<Diagnostic>> {
        let refuse = |span, message: &str| Some(Diagnostic::new(&BAD_VALUE, span, message));
        let games = self.rules.iter_mut().flatten();
        match (entry.key, &entry.value) {
            (Key::Players, Value::Names(names)) => {
                let help =
                    "part the sides with a comma, and a pair with `&`: `players: Ann & Amy, Bob & Ben`";
                let wrong =
                    |message: &str| refuse(entry.value_span, message).map(|finding| finding.with_help(help));
                let [first, second] = &names[..] else {
                    return Err(wrong(&format!("a card has two sides, and this names {}", names.len())));
                };
                let sides = [first, second].map(|name| side(name));
                let mut everyone: Vec<String> =
                    sides.iter().flat_map(|side| &side.throwers).map(|name| fold(name)).collect();
                everyone.sort();
                if everyone.first().is_some_and(String::is_empty)
                    || everyone.windows(2).any(|pair| pair[0] == pair[1])
                {
                    return Err(wrong("each player needs a name of their own"));
                }
                (self.sides, self.names_span) = (sides, entry.value_span);
            }
            (Key::Start, Value::Numbers(starts)) => {
                for (rules, start) in games.zip(starts.iter().cycle()) {
                    let game = Rules::new(start.value.try_into().unwrap_or(0), rules.opening, rules.finish);
                    *rules = game.map_err(|error| refuse(start.span, &error.to_string()))?;
                }
            }
            (Key::In, &Value::Rule(rule)) => games.for_each(|rules| rules.opening = rule),
            (Key::Out, &Value::Rule(rule)) => games.for_each(|rules| rules.finish = rule),
            (_, Value::Numbers(legs)) if legs[0].value == 0 => {
                return Err(refuse(legs[0].span, "a match has at least one leg"));
            }
            (key, Value::Numbers(legs)) => {
                self.length = Some(Length { key, legs: legs[0].value as usize, span: entry.value_span })
            }
            (key, Value::Text(text)) => self.notes[key as usize - Key::Date as usize] = Some(text.clone()),
            _ => return Err(None),
        }
        Ok(())
    }

    /// The side that `name` belongs to, and which of its throwers it is unless it is all of them.
    pub(super) fn find(
        &self,
        name: &str,
        span: Span,
        found: &mut Vec<Diagnostic>,
    ) -> Option<(usize, Option<usize>)> {
        let wanted = fold(without_lead(name));
        let place = self.sides.iter().enumerate().find_map(|(index, side)| {
            let thrower = side.throwers.iter().take(20).position(|thrower| fold(thrower) == wanted);
            (thrower.is_some() || (side.name.len() < 200 && fold(&side.name) == wanted))
                .then_some((index, thrower))
        });
        if place.is_none() && self.knows_sides {
            let names: Vec<&str> =
                self.sides.iter().flat_map(|side| side.throwers.iter().take(6)).map(String::as_str).collect();
            let help = match nearest(name, names.iter().copied()) {
                Some((index, ..=2)) => format!("did you mean {}?", quote(names[index])),
                _ => format!("the players are {}", list(names.into_iter().map(quote), "and")),
            };
            found.push(
                Diagnostic::new(
                    &UNKNOWN_PLAYER,
                    span,
                    format!("{} is not playing in this match", quote(name)),
                )
                .with_help(help),
            );
        }
        place
    }
}

fn side(name: &str) -> Side {
    Side {
        name: name.to_owned(),
        throwers: name.split('&').map(|thrower| thrower.trim().to_owned()).collect(),
    }
}

fn repeated(entry: &Entry, first: &Entry) -> Diagnostic {
    Diagnostic::new(
        &REPEATED_KEY,
        entry.value_span,
        format!("{} contradicts {}", quote(&entry.to_string()), quote(&first.to_string())),
    )
    .with_related(first.value_span, "given here already")
    .with_help("keep one of them; a new card starts with a `players` line")
}

fn too_late(entry: &Entry) -> Diagnostic {
    Diagnostic::new(
        &BAD_VALUE,
        entry.value_span,
        format!("`{}` comes between rows, but holds for the whole card", entry.key.name()),
    )
    .with_help("move it above the first leg, or start a new card with a `players` line")
}
