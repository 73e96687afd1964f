//! Printing a tree, with single spaces and without what could not be read.

use std::fmt;

use super::ast::{Cell, Entry, Heading, Item, Mark, ResultRow, Role, Row, Score, Sheet, Value};
use super::grammar::result_row;
use crate::darts::dart::join;
use crate::text::Fragment;
use crate::toolkit::token::whole;

impl fmt::Display for Sheet<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cards.iter().flat_map(|card| &card.lines).try_for_each(|line| match line.item() {
            Item::Entry(entry) => writeln!(f, "{entry}"),
            Item::Result(row) => writeln!(f, "{row}"),
            Item::Heading(heading) => writeln!(f, "{heading}"),
            Item::Set(heading) => writeln!(f, "{}", set_heading(heading)),
            Item::BadHeading(_) => writeln!(f, "leg 0"),
            Item::Row(row) if !row.cells().is_empty() => writeln!(f, "{row}"),
            Item::Columns(columns) => writeln!(f, "{}", column_names(columns.iter().map(|it| it.role))),
            _ => Ok(()),
        })
    }
}

/// The row that names those of the columns that are read.
pub(super) fn column_names(roles: impl IntoIterator<Item = Role>) -> String {
    roles.into_iter().filter(|&role| role.is_of_visit()).map(Role::name).collect::<Vec<_>>().join(" ")
}

pub(super) fn set_heading(heading: &Heading<'_>) -> String {
    heading.to_string().replacen("leg", "set", 1)
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let value = match &self.value {
            Value::Empty | Value::Unreadable => return write!(f, "{}:", self.key.name()),
            Value::Names(names) => listed(names),
            Value::Teams(names) => listed(names),
            Value::Score(score) => score.to_string(),
            Value::Numbers(numbers) => {
                let numbers: Vec<String> = numbers.iter().map(|number| number.value.to_string()).collect();
                numbers.join(", ")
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

fn listed(names: &[String]) -> String {
    names.join(if names.concat().contains(',') { "; " } else { ", " })
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Won { figures: [first, second], stars } => {
                let [first_star, second_star] = stars.map(|is_starred| if is_starred { "*" } else { "" });
                write!(f, "{}{first_star}-{}{second_star}", first.value, second.value)
            }
            Self::Walkover(_) => f.write_str("w/o"),
            Self::WalkoverTo(name) => write!(f, "w/o {name}"),
        }
    }
}

impl fmt::Display for ResultRow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { names: [first, second], score, .. } = self;
        let typed = format!("{first} {score} {second}");
        // Only cells show where a third name, or one with a comma or a figure, ends.
        match score {
            Score::Walkover(1) => write!(f, "{first}; w/o {second}; {second}"),
            _ if whole(result_row, Fragment::new(&typed)).is_some_and(|row| row.names == self.names) => {
                f.write_str(&typed)
            }
            _ => write!(f, "{first}; {score}; {second}"),
        }
    }
}

impl fmt::Display for Heading<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "leg {}", self.number.value)?;
        self.opener.map_or(Ok(()), |name| write!(f, ": {} first", name.as_str()))
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut words: Vec<String> = self.cells().iter().map(Cell::to_string).collect();
        if let Some(bar) = self.bar() {
            words.insert(bar, "|".to_owned());
            return f.write_str(&words.join(" "));
        }
        // Without a bar, it is the spreadsheet's columns that show whose a visit is.
        let mut slot = 0;
        for (index, (cell, word)) in self.cells().iter().zip(words).enumerate() {
            let commas = ",".repeat(cell.slot.saturating_sub(slot) as usize);
            write!(f, "{}{word}", if index > 0 && commas.is_empty() { " " } else { &commas })?;
            slot = cell.slot;
        }
        Ok(())
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.mark)?;
        self.darts_used.iter().try_for_each(|darts| write!(f, "({})", darts.value))?;
        f.write_str(if self.stands { " stands" } else { "" })
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Nothing | Self::Unreadable => f.write_str("-"),
            Self::Finish => f.write_str("GS"),
            Self::Bust => f.write_str("bust"),
            Self::Darts(darts) => f.write_str(&join(darts.thrown(), "+")),
        }
    }
}
