//! The settings that a title gives in words.

use super::vocabulary::{Item, ItemLine};
use crate::darts::Rule;
use crate::formats::card::ast::{Field, Key, Value};
use crate::paper::Cue;
use crate::paper::ast::Kind;
use crate::paper::results::MOST_LEGS;
use crate::toolkit::token::Figure;

/// Whether a figure is one that games start from: 301, 501 and the like.
pub(super) fn is_usual_start(figure: i64) -> bool {
    figure % 100 == 1 && (101..=1001).contains(&figure) || figure == 1501
}

/// The settings that a title gives in words: `best of three`, `double in`, a date.
pub(super) fn in_title(line: &ItemLine<'_>) -> Vec<Field> {
    let items = &line.items;
    let number = |item: &Item<'_>| match item.cue {
        Some(Cue::Number(value)) => Some(Figure { value: value.into(), span: item.span() }),
        _ => item.figure().filter(|figure| figure.value <= MOST_LEGS),
    };
    let rule = |key, rule, item: &Item<'_>| Field::new(key, Value::Rule(rule), item.span());
    let mut fields: Vec<Field> = Vec::new();
    for (at, item) in items.iter().enumerate() {
        let next = |words: &str| {
            items[at + 1..]
                .iter()
                .take(2)
                .take_while(|it| it.is("to") || it.is_one_of(words))
                .any(|it| it.is_one_of(words))
        };
        let is_denied = items[at.saturating_sub(3)..at]
            .iter()
            .any(|it| it.is_one_of("no without") && it.cell == item.cell);
        let length = |key| {
            let figure = items.get(at + 2).and_then(number)?;
            let is_of_sets = items.get(at + 3).is_some_and(|unit| unit.is("sets"));
            let value = if is_of_sets && key == Key::FirstTo { 2 * figure.value - 1 } else { figure.value };
            Some(Field::new(
                if is_of_sets { Key::Sets } else { key },
                Value::Numbers(vec![Figure { value, ..figure }]),
                figure.span,
            ))
        };
        let is_double = item.is_one_of("double doubles dbl");
        let found = match item.kind {
            Kind::Date => {
                vec![Field::new(Key::Date, Value::Text(item.text.as_str().to_owned()), item.span())]
            }
            _ if item.is("best") && next("of") => Vec::from_iter(length(Key::BestOf)),
            // `best 2 out of 3`
            _ if item.is("out") && next("of") && at > 1 && items[at - 2].is("best") => {
                Vec::from_iter(length(Key::BestOf))
            }
            _ if item.is("legs") && next("per a each") && at > 0 => Vec::from_iter(
                number(&items[at - 1])
                    .map(|legs| Field::new(Key::Legs, Value::Numbers(vec![legs]), legs.span)),
            ),
            _ if item.is_one_of("first race") && next("to") => Vec::from_iter(length(Key::FirstTo)),
            _ if item.is("dido") => {
                vec![rule(Key::In, Rule::Double, item), rule(Key::Out, Rule::Double, item)]
            }
            _ if is_double && next("in start on open") => {
                Vec::from_iter((!is_denied).then(|| rule(Key::In, Rule::Double, item)))
            }
            _ if is_double && is_denied => vec![rule(Key::Out, Rule::Straight, item)],
            _ if is_double && next("out finish off") => vec![rule(Key::Out, Rule::Double, item)],
            _ if item.is_one_of("straight any single open") && next("out finish") => {
                vec![rule(Key::Out, Rule::Straight, item)]
            }
            _ if item.is_one_of("master masters") && next("out finish") => {
                vec![rule(Key::Out, Rule::Master, item)]
            }
            _ => continue,
        };
        fields.extend(found);
    }
    fields
}
