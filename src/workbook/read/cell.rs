//! What a cell holds, as its reader sees it.

use std::fmt::Display;

use calamine::{Data, ExcelDateTime};

/// The day after 9999-12-31, as spreadsheets count.
const END_OF_TIME: f64 = 2_958_466.0;
const SECONDS_A_DAY: f64 = 86_400.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Text,
    Number,
    /// A day with no time, as `2026-11-12`.
    Date,
    Error,
    UnsavedFormula,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Value {
    pub(super) kind: Kind,
    pub(super) text: String,
}

impl Value {
    pub(super) fn saved(saved: &Data) -> Self {
        match saved {
            Data::Empty => Self::text(""),
            Data::Int(number) => Self::number(*number as f64),
            Data::Float(number) => Self::number(*number),
            Data::String(text) | Data::DurationIso(text) => Self::text(text),
            Data::Bool(is_true) => Self::truth(*is_true),
            Data::DateTime(moment) => Self::moment(*moment),
            Data::DateTimeIso(text) => Self::iso_date(text),
            Data::Error(error) => Self::error(error),
        }
    }

    pub(super) fn text(text: impl Into<String>) -> Self {
        Self { kind: Kind::Text, text: text.into() }
    }

    /// The `=` keeps `#REF!` from being taken for a comment, or for the `#` that ends a game.
    pub(super) fn error(name: impl Display) -> Self {
        Self { kind: Kind::Error, text: format!("={name}") }
    }

    /// Its text is something that no format reads, since an empty cell could pass for one left blank.
    pub(super) fn unsaved_formula() -> Self {
        Self { kind: Kind::UnsavedFormula, text: "=…".into() }
    }

    pub(super) fn truth(is_true: bool) -> Self {
        Self::text(if is_true { "TRUE" } else { "FALSE" })
    }

    /// To a spreadsheet's 15 digits, so that a formula's 59.99999999999999 is 60.
    pub(super) fn number(number: f64) -> Self {
        let text = match number.abs() {
            size if size >= 1e15 || (size > 0.0 && size < 1e-9) => format!("{number:E}"),
            _ if number.fract() == 0.0 => (number as i64).to_string(),
            _ => format!("{number:.14e}").parse().unwrap_or(number).to_string(),
        };
        Self { kind: Kind::Number, text }
    }

    /// A number of days that is formatted as a date or a time.
    pub(super) fn moment(moment: ExcelDateTime) -> Self {
        match moment.as_f64() {
            days if !(0.0..END_OF_TIME).contains(&days) => Self::number(days),
            days if days < 1.0 || moment.is_duration() => Self::time((days * SECONDS_A_DAY).round() as u64),
            _ => {
                let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
                Self::iso_date(&format!("{year:04}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}"))
            }
        }
    }

    /// `2026-11-12`, or `2026-11-12T19:30:00`.
    pub(super) fn iso_date(text: &str) -> Self {
        let (date, time) = text.split_once('T').unwrap_or((text, "00:00:00"));
        match time.get(.."00:00:00".len()).unwrap_or(time) {
            "00:00:00" => Self { kind: Kind::Date, text: date.into() },
            time => Self::text(format!("{date} {}", time.strip_suffix(":00").unwrap_or(time))),
        }
    }

    /// `PT19H30M00S`
    pub(super) fn iso_time(text: &str) -> Option<Self> {
        let mut figures = text.strip_prefix("PT")?.split(['H', 'M', 'S']).map(|figure| figure.parse().ok());
        let [hours, minutes, seconds]: [f64; 3] = [figures.next()??, figures.next()??, figures.next()??];
        Some(Self::time((hours * 3600.0 + minutes * 60.0 + seconds).round() as u64))
    }

    fn time(seconds: u64) -> Self {
        Self::text(match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
            (hours, minutes, 0) => format!("{hours}:{minutes:02}"),
            (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
        })
    }
}

/// A filled cell. Rows and columns count from 0.
#[derive(Clone, Debug)]
pub(super) struct Cell {
    pub(super) row: u32,
    pub(super) column: u32,
    pub(super) value: Value,
}

#[cfg(test)]
mod tests {
    use calamine::{ExcelDateTime, ExcelDateTimeType};

    use super::Value;

    fn days(days: f64, kind: ExcelDateTimeType, is_from_1904: bool) -> Value {
        Value::moment(ExcelDateTime::new(days, kind, is_from_1904))
    }

    #[test]
    fn numbers_are_as_a_spreadsheet_shows_them() {
        let shown =
            [40.0, -0.0, 0.1 + 0.2, 59.999_999_999_999_99, -2.5, 1e300].map(|n| Value::number(n).text);
        assert_eq!(shown, ["40", "0", "0.3", "60", "-2.5", "1E300"]);
    }

    #[test]
    fn days_are_dates_and_times() {
        let shown = [46338.0, 46338.8125, 0.8125, -1.0]
            .map(|count| days(count, ExcelDateTimeType::DateTime, false).text);
        assert_eq!(shown, ["2026-11-12", "2026-11-12 19:30", "19:30", "-1"]);
        assert_eq!(days(46338.0 - 1462.0, ExcelDateTimeType::DateTime, true).text, "2026-11-12");
        assert_eq!(days(1.5, ExcelDateTimeType::TimeDelta, false), Value::iso_time("PT36H00M00S").unwrap());
    }
}
