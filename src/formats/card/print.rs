//! Printing a tree in canonical form, without what could not be read.

use std::fmt;

use super::ast::{Field, Heading, Item, Key, Mark, ResultRow, Round, Score, Sheet, Value, Visit};
use crate::darts::dart::join;

impl fmt::Display for Sheet<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cards.iter().flat_map(|card| &card.statements).try_for_each(|statement| match &statement.item {
            Item::Field(field) if matches!(field.value, Value::Score(Score::WonBy(_))) => Ok(()),
            Item::Field(field) => writeln!(f, "{field}"),
            Item::Result(row) => writeln!(f, "{row}"),
            Item::Heading(heading) => writeln!(f, "leg {heading}"),
            Item::Set(heading) => writeln!(f, "set {heading}"),
            Item::Round(round) => writeln!(f, "{round}"),
            _ => Ok(()),
        })
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let value = match &self.value {
            Value::Empty | Value::Unreadable => return write!(f, "{}:", self.key.name()),
            Value::Names(names) => listed(names),
            Value::Teams(names) => listed(names),
            Value::Score(score) => score.to_string(),
            Value::Numbers(numbers) => {
                let numbers: Vec<String> = numbers.iter().map(|number| number.value.to_string()).collect();
                numbers.join(if self.key == Key::Result { "-" } else { ", " })
            }
            Value::Rule(rule) => rule.to_string(),
            Value::Text(text) => text.clone(),
            Value::Tallies(tallies) => {
                let tallies = tallies.iter().map(|(name, figure)| format!("{name} {}", figure.value));
                tallies.map(|tally| tally.trim_start().to_owned()).collect::<Vec<_>>().join(", ")
            }
        };
        write!(f, "{}: {value}", self.key.name())
    }
}

/// Names parted by commas, each in quotes if it has a delimiter of its own.
pub(super) fn listed(names: &[impl AsRef<str>]) -> String {
    let quoted = |name: &str| {
        if name.contains([',', ';', '|']) {
            format!("\"{}\"", name.replace('"', "\"\""))
        } else {
            name.to_owned()
        }
    };
    names.iter().map(|name| quoted(name.as_ref())).collect::<Vec<_>>().join(", ")
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Won { figures: [first, second], stars } => {
                let [first_star, second_star] = stars.map(|is_starred| if is_starred { "*" } else { "" });
                write!(f, "{}{first_star}-{}{second_star}", first.value, second.value)
            }
            Self::WonBy(side) => f.write_str(["beat", "lost to"][*side % 2]),
            Self::Walkover(side) => f.write_str(["w/o", "forfeit"][*side % 2]),
            Self::WalkoverTo(name) => write!(f, "w/o {name}"),
            Self::ForfeitBy(name) => write!(f, "forfeit {name}"),
        }
    }
}

impl fmt::Display for ResultRow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.names[0], self.score, self.names[1])
    }
}

/// What follows `leg` or `set`.
impl fmt::Display for Heading<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.number.value)?;
        self.opener.map_or(Ok(()), |name| write!(f, ": {} first", name.as_str()))
    }
}

impl fmt::Display for Round {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&row(self.visits.iter().map(|visit| (visit.side, visit.to_string()))))
    }
}

/// A row of these visits, each with its side, from the left.
pub(super) fn row(visits: impl IntoIterator<Item = (usize, String)>) -> String {
    let mut cells = vec![String::new(); 2];
    for (side, visit) in visits {
        cells.resize(cells.len().max(side + 1), String::new());
        cells[side] = visit;
    }
    cells.iter().map(|cell| format!("{cell:10}")).collect::<Vec<_>>().join(" | ").trim_end().to_owned()
}

/// A visit from its two figures.
pub(super) fn visit(scored: &str, darts_used: Option<i64>, left: &str, stands: bool) -> String {
    let scored = format!("{scored}{}", darts_used.map_or(String::new(), |darts| format!("({darts})")));
    format!("{scored:6} {left:>3}{}", if stands { " stands" } else { "" })
}

impl fmt::Display for Visit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scored = match self.scored {
            _ if self.is_bust => "bust".to_owned(),
            Some(cell) => cell.mark.to_string(),
            None => if self.is_finish { "GS" } else { "" }.to_owned(),
        };
        let left = self.score_left().map_or(String::new(), |left| left.to_string());
        f.write_str(&visit(&scored, self.darts_used.map(|darts| darts.value), &left, self.stands))
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Nothing | Self::Unreadable { .. } => f.write_str("-"),
            Self::Darts(darts) => f.write_str(&join(darts.thrown(), "+")),
        }
    }
}
