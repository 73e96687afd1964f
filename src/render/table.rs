//! Rows and columns, which text, CSV, JSON and HTML all draw on.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use crate::stats::Hundredths;
use crate::text::escape;

/// A name longer than this does not widen its whole column.
const WIDEST: usize = 40;

#[derive(Clone, Debug)]
pub(crate) enum Cell {
    Text(String),
    Number(i64),
    Decimal(Hundredths),
    Empty,
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<i64> for Cell {
    fn from(number: i64) -> Self {
        Self::Number(number)
    }
}

impl From<u16> for Cell {
    fn from(number: u16) -> Self {
        Self::Number(number.into())
    }
}

impl From<usize> for Cell {
    fn from(number: usize) -> Self {
        Self::Number(number as i64)
    }
}

impl From<Hundredths> for Cell {
    fn from(number: Hundredths) -> Self {
        Self::Decimal(number)
    }
}

impl<T: Into<Self>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, Into::into)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Text(ref text) => f.write_str(&escape(text)),
            Self::Number(number) => number.fmt(f),
            Self::Decimal(Hundredths(n)) => {
                write!(f, "{}{}.{:02}", if n < 0 { "-" } else { "" }, n.abs() / 100, n.abs() % 100)
            }
            Self::Empty => Ok(()),
        }
    }
}

/// A row of cells, from values of any of their kinds.
macro_rules! row {
    ($($value:expr),* $(,)?) => { vec![$($crate::render::table::Cell::from($value)),*] };
}
pub(super) use row;

#[derive(Clone, Debug)]
pub(crate) struct Table {
    /// The keys of JSON and CSV. People see them with spaces for underscores.
    pub(super) columns: &'static [&'static str],
    pub(super) rows: Vec<Vec<Cell>>,
}

impl Table {
    pub(super) fn is_numeric(&self, column: usize) -> bool {
        self.rows.iter().all(|row| !matches!(row[column], Cell::Text(_)))
    }

    pub(super) fn headings(&self) -> impl Iterator<Item = String> {
        self.columns.iter().map(|key| key.replace('_', " "))
    }
}

/// Aligned columns, with numbers to the right.
impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self.rows.iter().map(|row| row.iter().map(Cell::to_string).collect());
        let lines: Vec<Vec<String>> = std::iter::once(self.headings().collect()).chain(rows).collect();
        let shape = |column: usize| {
            (
                lines.iter().map(|line| line[column].width().min(WIDEST)).max().unwrap_or(0),
                self.is_numeric(column),
            )
        };
        let shapes: Vec<(usize, bool)> = (0..self.columns.len()).map(shape).collect();
        for line in &lines {
            let pad = |(text, &(width, is_numeric)): (&String, &(usize, bool))| {
                let padding = " ".repeat(width.saturating_sub(text.width()));
                if is_numeric { padding + text } else { text.clone() + &padding }
            };
            writeln!(f, "{}", line.iter().zip(&shapes).map(pad).collect::<Vec<_>>().join("  ").trim_end())?;
        }
        Ok(())
    }
}
