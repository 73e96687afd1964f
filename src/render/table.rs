//! Rows and columns, which text, CSV, JSON and HTML all draw on.

use std::borrow::Cow;
use std::fmt;
use std::rc::Rc;

use unicode_width::UnicodeWidthStr;

use crate::stats::Hundredths;
use crate::text::escape;

/// A name longer than this does not widen its whole column.
const WIDEST: usize = 40;
/// How many characters of a name are given where it is repeated row after row.
const LONGEST_REPEATED: usize = 100;

/// A name that the sheet gives once and a table many times, cut short so that output stays linear.
pub(super) fn repeated(name: &str) -> Cow<'_, str> {
    match name.char_indices().nth(LONGEST_REPEATED) {
        Some((cut, _)) => format!("{}…", &name[..cut]).into(),
        None => name.into(),
    }
}

#[derive(Clone, Debug)]
pub(super) enum Cell<'a> {
    Truth(bool),
    Text(Cow<'a, str>),
    Number(i64),
    Decimal(Hundredths),
    List(Vec<String>),
    Empty,
}

macro_rules! cell_from {
    ($($kind:ty => |$value:ident| $cell:expr,)*) => {$(
        impl<'a> From<$kind> for Cell<'a> {
            fn from($value: $kind) -> Self {
                $cell
            }
        }
    )*};
}

cell_from! {
    &'a str => |text| Self::Text(text.into()),
    String => |text| Self::Text(text.into()),
    Cow<'a, str> => |text| Self::Text(text),
    i64 => |number| Self::Number(number),
    u16 => |number| Self::Number(number.into()),
    usize => |number| Self::Number(number as i64),
    bool => |truth| Self::Truth(truth),
    Hundredths => |number| Self::Decimal(number),
}

impl<T: Into<Self>> From<Option<T>> for Cell<'_> {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, Into::into)
    }
}

impl Cell<'_> {
    /// The cell as people see it.
    pub(super) fn shown(&self) -> Cow<'_, str> {
        match self {
            Self::Truth(truth) => truth.to_string().into(),
            Self::Text(text) => escape(text),
            Self::Number(number) => itoa::Buffer::new().format(*number).to_owned().into(),
            Self::Decimal(number) => number.to_string().into(),
            Self::List(items) => escape(&items.join(" ")).into_owned().into(),
            Self::Empty => "".into(),
        }
    }
}

/// A row of cells, from values of any of their kinds.
macro_rules! row {
    ($($value:expr),* $(,)?) => { vec![$($crate::render::table::Cell::from($value)),*] };
}
pub(super) use row;

type Rows<'a> = Box<dyn Iterator<Item = Vec<Cell<'a>>> + 'a>;

/// The rows are made afresh for each pass over them, and never all held at once.
pub(super) struct Table<'a> {
    /// The keys of JSON and CSV. People see them with spaces for underscores.
    pub(super) columns: &'static [&'static str],
    rows: Box<dyn Fn() -> Rows<'a> + 'a>,
}

impl<'a> Table<'a> {
    pub(super) fn new<I>(columns: &'static [&'static str], rows: impl Fn() -> I + 'a) -> Self
    where
        I: Iterator<Item = Vec<Cell<'a>>> + 'a,
    {
        Self { columns, rows: Box::new(move || Box::new(rows())) }
    }

    /// A row for each of the `items`, which are not found or sorted again for each pass.
    pub(super) fn of<T: Clone + 'a>(
        columns: &'static [&'static str],
        items: Vec<T>,
        row: impl Fn(T) -> Vec<Cell<'a>> + Copy + 'a,
    ) -> Self {
        let items = Rc::new(items);
        Self::new(columns, move || {
            let items = items.clone();
            (0..items.len()).map(move |index| row(items[index].clone()))
        })
    }

    pub(super) fn rows(&self) -> Rows<'a> {
        (self.rows)()
    }

    /// How many rows there are. They are made to be counted only if there is no other way to know.
    pub(super) fn len(&self) -> usize {
        match self.rows().size_hint() {
            (least, Some(most)) if least == most => least,
            _ => self.rows().count(),
        }
    }

    pub(super) fn headings(&self) -> impl Iterator<Item = String> {
        self.columns.iter().map(|key| key.replace('_', " "))
    }

    /// How each column must be laid out to suit the first `rows` rows.
    pub(super) fn layout(&self, rows: usize) -> Vec<Column> {
        let mut layout: Vec<Column> =
            self.columns.iter().map(|key| Column { width: key.len(), has_text: false }).collect();
        for row in self.rows().take(rows) {
            for (column, cell) in layout.iter_mut().zip(&row) {
                column.width = column.width.max(cell.shown().width().min(WIDEST));
                column.has_text |= matches!(cell, Cell::Text(_));
            }
        }
        layout
    }
}

pub(super) struct Column {
    width: usize,
    /// Text stands to the left, and numbers to the right.
    pub(super) has_text: bool,
}

/// Aligned columns.
impl fmt::Display for Table<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SPACES: &str = "                                        ";
        let (layout, mut line) = (self.layout(usize::MAX), String::new());
        for row in std::iter::once(self.headings().map(Cell::from).collect()).chain(self.rows()) {
            line.clear();
            for (cell, column) in row.iter().zip(&layout) {
                let text = cell.shown();
                let padding = &SPACES[..column.width.saturating_sub(text.width())];
                line.extend(if column.has_text { [&text, padding, "  "] } else { [padding, &text, "  "] });
            }
            writeln!(f, "{}", line.trim_end())?;
        }
        Ok(())
    }
}
