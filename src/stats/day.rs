//! Dates as people write them.

use std::fmt;

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];
const WEEKDAYS: [&str; 7] = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
/// Words whose figure counts something other than days, as in `Week 3, 15 Oct`.
const COUNTERS: [&str; 8] = ["week", "wk", "round", "division", "div", "game", "match", "night"];

/// A day of a known year. Dates sort in time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Date {
    pub(super) year: i32,
    pub(super) day: DayOfYear,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct DayOfYear {
    month: i32,
    day: i32,
}

impl Date {
    /// A count of days, for telling how far apart two dates are.
    pub(super) fn number(self) -> i32 {
        // With March as the first month, a leap day falls at the end of its year.
        let DayOfYear { month, day } = self.day;
        let (year, month) = if month < 3 { (self.year - 1, month + 9) } else { (self.year, month - 3) };
        365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + day
    }

    /// From 0 for Monday.
    pub(super) fn weekday(self) -> usize {
        (self.number() + 1) as usize % 7
    }
}

impl fmt::Display for DayOfYear {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.day, MONTHS[self.month as usize - 1])
    }
}

/// Which comes first in a date that is all figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Order {
    DayFirst,
    MonthFirst,
}

/// What a written date says by itself.
#[derive(Clone, Copy, Debug)]
pub(super) struct Written {
    pub(super) year: Option<i32>,
    /// The day, read in each [`Order`]. The two differ only for such as `4/5`.
    pub(super) readings: [DayOfYear; 2],
    /// The order that it proves its writer to use, as `15/10` does.
    pub(super) order: Option<Order>,
    pub(super) weekday: Option<usize>,
}

impl Written {
    /// `None` if the text holds no day and month, as `week 3` does not.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let words = || text.split(|c: char| !c.is_alphabetic());
        let month = words().find_map(|word| named(word, &MONTHS)).map(|index| index as i32 + 1);
        let weekday = words().find_map(|word| named(word, &WEEKDAYS));
        let read = |figures: &[i32]| {
            let (year, readings, order) = match (month, figures) {
                (Some(month), [year @ (32..), day]) => (Some(year), [(month, *day); 2], None),
                (Some(month), [day, year @ ..]) if year.len() < 2 => (year.first(), [(month, *day); 2], None),
                (None, [year @ (32..), month, day]) => (Some(year), [(*month, *day); 2], None),
                (None, &[a, b, ref year @ ..]) if year.len() < 2 => match (a, b) {
                    (13.., _) => (year.first(), [(b, a); 2], Some(Order::DayFirst)),
                    (_, 13..) => (year.first(), [(a, b); 2], Some(Order::MonthFirst)),
                    _ => (year.first(), [(b, a), (a, b)], None),
                },
                _ => return None,
            };
            let year = year.map(|&year| if year < 100 { 2000 + year } else { year });
            let readings = readings.map(|(month, day)| DayOfYear { month, day });
            let is_day = |it: &DayOfYear| (1..=12).contains(&it.month) && (1..=31).contains(&it.day);
            (year.is_none_or(|year| (1900..2100).contains(&year)) && readings.iter().all(is_day))
                .then_some(Self { year, readings, order, weekday })
        };
        // In `League night 15/10/26` the figure after the counter is part of the date.
        read(&figures(text, &COUNTERS)).or_else(|| read(&figures(text, &[])))
    }

    pub(super) fn is_ambiguous(&self) -> bool {
        self.readings[0] != self.readings[1]
    }
}

/// The index of the name that `word` is, or is at least three letters of.
fn named(word: &str, names: &[&str]) -> Option<usize> {
    let is_start = |name: &&str| name.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
    names.iter().position(is_start).filter(|_| word.len() >= 3)
}

/// The figures of a text, but for a time of day and any that stand alone after one of the `counters`.
fn figures(text: &str, counters: &[&str]) -> Vec<i32> {
    let text = text.to_lowercase();
    let (mut figures, mut previous) = (Vec::new(), "");
    for word in text.split([' ', ',']).filter(|word| !word.is_empty()) {
        let is_counted =
            counters.contains(&previous) && word.trim_end_matches([':', '.', ')']).parse::<u8>().is_ok();
        let is_counter = counters.contains(&word.trim_end_matches(|c: char| !c.is_alphabetic()));
        // `2026-11-12T19:30` is a date and a time in one word.
        let date =
            word.split_once('t').filter(|(_, time)| time.contains(':') && time.starts_with(char::is_numeric));
        let word = date.map_or(word.trim_end_matches(':'), |(date, _)| date);
        if !(is_counted || is_counter || word.contains(':') || word.ends_with("am") || word.ends_with("pm")) {
            figures.extend(
                word.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse::<i32>().ok()),
            );
        }
        previous = word;
    }
    figures
}
