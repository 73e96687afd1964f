//! A card's `key: value` lines.

use super::tallies::tallies;
use super::vocabulary::{Item, ItemLine, Term};
use crate::darts::Rule;
use crate::diagnostic::nearest;
use crate::formats::card::ast::{Field, Key, Score, UnknownKey, Value};
use crate::paper::ast::Kind;
use crate::paper::results::{Ending, MOST_LEGS, score};
use crate::paper::{CommonKey, Cue, Gap, Name, Roster, Setting};
use crate::text::Span;
use crate::toolkit::token::Figure;

/// The field that a line is, if it starts with a key and goes on as that key should.
pub(super) fn field(line: &ItemLine<'_>) -> Option<Field> {
    field_among(line, &Roster::default())
}

/// The same, where the `sides` are known. Their names may be any text, so only they show where one ends.
pub(super) fn field_among(line: &ItemLine<'_>, sides: &Roster<'_>) -> Option<Field> {
    let setting = line.setting(Key::NAMES)?;
    let (items, at) = (line.items_in(setting.value), setting.value.span());
    let has_colon = items.first().map_or(line.last_mark, |first| first.mark) == Some(':');
    let is_one_cell = items.iter().all(|item| item.cell == items[0].cell);
    let is_common = line.common_setting().is_some_and(|common| common.key != CommonKey::Game);
    let list = joined(setting).map_or(setting.value, |rest| setting.value.ending_at(rest.start));
    let names = || line.listed(list).iter().map(Name::written).collect::<Vec<String>>();
    let is_of_name = |item: &Item<'_>| {
        matches!(item.cue, None | Some(Cue::And | Cue::Particle | Cue::Number(_))) || item.is("a")
    };
    let value = match (setting.key, items) {
        (Key::Players | Key::Teams | Key::Date | Key::Event | Key::Venue, _) if !is_common => return None,
        (Key::Out | Key::Bull | Key::Home | Key::Away, []) if !has_colon => return None,
        (_, []) => Value::Empty,
        (Key::Players, _) => Value::Names(names()),
        (Key::Teams, _) => names().try_into().map_or(Value::Unreadable, Value::Teams),
        (Key::Date | Key::Event | Key::Venue, _) => return Some(text(line, setting)),
        (Key::Home, _) if has_colon && items.iter().any(|item| item.has_cue(Cue::Away)) => {
            home_and_away(line, items)?
        }
        (Key::Home | Key::Away | Key::Bull, _)
            if has_colon || (is_one_cell && line.delimiter.is_some() && items.iter().all(is_of_name)) =>
        {
            // A team's name may start with a figure, as `3 Tuns` does.
            let is_numbered = setting.key != Key::Bull
                && matches!(items, [first, word, ..] if first.number().is_some() && word.is_plain_word() && word.is_capitalised());
            items[usize::from(is_numbered)..]
                .iter()
                .all(|item| {
                    !item.is_score()
                        || (setting.key != Key::Bull
                            && item.runs_on()
                            && items.len() < 5
                            && item.number().is_none_or(|it| it < 9))
                })
                .then(|| Value::Text(setting.text()))?
        }
        (Key::Start, _) if items.iter().all(|item| item.number().is_some()) => {
            Value::Numbers(items.iter().filter_map(Item::figure).collect())
        }
        (Key::In | Key::Out, [only]) => match only.text.as_str().parse() {
            Ok(rule) => Value::Rule(rule),
            Err(_) => ((has_colon && !only.is_capitalised() && !only.is_score())
                || nearest(only.text.as_str(), Rule::ALL.map(Rule::name))?.1 <= 2)
                .then_some(Value::Unreadable)?,
        },
        (Key::BestOf | Key::FirstTo | Key::Legs | Key::Sets, [length] | [length, _])
            if length.number().is_some() && items[1..].iter().all(|item| item.is("legs")) =>
        {
            Value::Numbers(Vec::from_iter(length.figure()))
        }
        (Key::Opener, [only]) if only.is_one_of("bull loser") => {
            Value::Text(only.text.as_str().to_lowercase())
        }
        (Key::Result | Key::Total, _) if result(line, setting.key, items).is_some() => {
            result(line, setting.key, items)?
        }
        (Key::Maximums | Key::HighFinish, _) if setting.is_marked || items.iter().any(Item::is_score) => {
            tallies(line, setting.key, items, sides)?
        }
        (
            Key::Start | Key::BestOf | Key::FirstTo | Key::Legs | Key::Sets | Key::Result | Key::Total,
            [only],
        ) if setting.is_marked
            && (only.kind == Kind::Code
                || only.kind == Kind::Date
                || (setting.key == Key::Result && only.number().is_some())) =>
        {
            Value::Unreadable
        }
        _ if has_colon && joined(setting).is_some() => Value::Unreadable,
        _ => return None,
    };
    Some(Field {
        joined: joined(setting).filter(|_| setting.key == Key::Players),
        ..Field::new(setting.key, value, at)
    })
}

/// Free text, as far as another key that stands apart on the same line.
pub(super) fn text(line: &ItemLine<'_>, setting: Setting<'_, Key>) -> Field {
    let items = line.items_in(setting.value);
    let is_another_key = |at: &usize| {
        items[*at].gap >= Gap::Wide
            && (items[0].kind == Kind::Date || items.get(at + 1).is_some_and(|next| next.mark == Some(':')))
    };
    let value =
        (1..items.len()).find(is_another_key).map_or(setting.value, |end| line.text_of(&items[..end]));
    Field {
        joined: joined(setting),
        ..Field::new(setting.key, Value::Text(Setting { value, ..setting }.text()), value.span())
    }
}

/// The end of a value, if that is a setting of the game that lost its own line.
fn joined(setting: Setting<'_, Key>) -> Option<Span> {
    let (value, at) = (setting.value.as_str().to_ascii_lowercase(), setting.value.span());
    let keys = [
        "start: ",
        "in: double",
        "in: straight",
        "out: double",
        "out: straight",
        "best of: ",
        "first to: ",
        "legs: ",
        "event: ",
    ];
    let start = keys
        .iter()
        .filter(|key| setting.key == Key::Players || **key != "event: ")
        .filter_map(|key| value.find(key))
        .min()?;
    Some(Span::new(at.start + start, at.end))
}

/// `Crown   away: Plough`
fn home_and_away<'a>(line: &ItemLine<'a>, items: &[Item<'a>]) -> Option<Value> {
    let (home, away) = items.split_at(items.iter().position(|item| item.has_cue(Cue::Away))?);
    let away = &away[away.iter().position(|item| item.mark == Some(':'))?..];
    let is_name = |name: &[Item<'a>]| !name.is_empty() && name.iter().all(|item| item.number().is_none());
    (is_name(home) && is_name(away))
        .then(|| Value::Teams([home, away].map(|name| Name::new(line, name).written())))
}

fn result<'a>(line: &ItemLine<'a>, key: Key, items: &[Item<'a>]) -> Option<Value> {
    let figures: Vec<Figure> = items.iter().filter_map(Item::figure).collect();
    let is_forfeit = items[0].has_cue(Cue::Forfeit);
    Some(match score(items) {
        _ if figures.iter().any(|figure| figure.value > 10 * MOST_LEGS)
            || (key == Key::Total
                && line.delimiter != Some(',')
                && items[0].mark != Some(':')
                && figures.iter().any(|figure| figure.value > MOST_LEGS)) =>
        {
            return None;
        }
        Some((Ending::Figures(figures, stars), taken, _)) if taken == items.len() => {
            Value::Score(Score::Won { figures, stars })
        }
        Some((Ending::Unreadable, taken, _)) if taken == items.len() => Value::Unreadable,
        _ if key == Key::Result && figures.len() == items.len() && figures.len() > 2 => {
            Value::Numbers(figures)
        }
        _ if key == Key::Result && (is_forfeit || items[0].has_cue(Cue::Walkover)) => {
            Value::Score(match &items[1..] {
                [] if is_forfeit => return Some(Value::Unreadable),
                [] => Score::Walkover(0),
                name if is_forfeit => Score::ForfeitBy(Name::new(line, name).written()),
                name => Score::WalkoverTo(Name::new(line, name).written()),
            })
        }
        _ => return None,
    })
}

/// A first word that is one slip of the finger from a key, on a line that goes on as that key's would.
pub(super) fn misspelt_key(line: &ItemLine<'_>) -> Option<UnknownKey> {
    let length = line.items.iter().skip(1).take(2).position(|item| item.mark == Some(':'))? + 1;
    // In `resul:t 2-1` the colon has come too soon.
    let is_cut = line.items[length].gap == Gap::Glued && line.items[length].text.bytes().len() == 1;
    let length = length + usize::from(is_cut && length + 1 < line.items.len());
    let (name, value) = (line.text_of(&line.items[..length]), &line.items[length]);
    let (nearest, slips) = Key::NAMES.nearest(name.as_str())?;
    let suits = match nearest {
        Key::In | Key::Out => value.term == Some(Term::Rule),
        Key::Start | Key::BestOf | Key::FirstTo | Key::Legs | Key::Result => value.number().is_some(),
        _ => name.bytes().len() > 4 && (line.items[0].is_plain_word() || is_cut),
    };
    (slips == 1 && suits && line.is_text() && !line.items[0].is_one_of("results totals"))
        .then_some(UnknownKey { span: name.span(), nearest })
}
