//! Dates as people write them, and telling when two are one day.

use std::collections::HashMap;
use std::hash::Hash;

use crate::text::fold;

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
/// How many characters of a date are looked at.
const LONGEST: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Day {
    Calendar(Date),
    /// Anything else, such as `week 3`, folded.
    Words(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Date {
    year: Option<u32>,
    month: u32,
    day: u32,
    /// Whether the month may be the day, as in `4/5/25`.
    is_ambiguous: bool,
}

impl Day {
    pub(super) fn of(written: &str) -> Self {
        let written = written.chars().take(LONGEST).collect::<String>().to_lowercase();
        Date::of(&written).map_or_else(|| Self::Words(fold(&written)), Self::Calendar)
    }

    /// `12 November 2026`, if all of that is certain.
    pub(super) fn in_full(&self) -> Option<String> {
        let Self::Calendar(Date { year: Some(year), month, day, is_ambiguous: false }) = *self else {
            return None;
        };
        Some(format!("{day} {} {year}", MONTHS[month as usize - 1]))
    }

    /// What sorts days in time, if the year is given.
    pub(super) fn order(&self) -> Option<[u32; 3]> {
        let Self::Calendar(date) = self else { return None };
        Some([date.year?, date.month, date.day])
    }
}

impl Date {
    fn of(written: &str) -> Option<Self> {
        let without_time = written.split_whitespace().filter(|word| !word.contains(':'));
        let figures: Vec<u32> = (without_time.flat_map(|word| word.split(|c: char| !c.is_ascii_digit())))
            .filter_map(|digits| digits.parse().ok())
            .collect();
        let named = |word: &str| {
            MONTHS
                .iter()
                .zip(1..)
                .find(|(name, _)| word.get(..3).is_some_and(|start| start.eq_ignore_ascii_case(&name[..3])))
        };
        let named = written.split(|c: char| !c.is_alphabetic()).find_map(named);
        let certain = |year: Option<&u32>, month, day| Self {
            year: year.map(|year| if *year < 100 { 2000 + year } else { *year }),
            month,
            day,
            is_ambiguous: false,
        };
        let date = match (named, &figures[..]) {
            (Some((_, month)), [year @ (32..), day]) => certain(Some(year), month, *day),
            (Some((_, month)), [day, year @ ..]) if year.len() < 2 => certain(year.first(), month, *day),
            (None, [year @ (32..), month, day]) => certain(Some(year), *month, *day),
            (None, [month, day @ (13..), year @ ..]) if year.len() < 2 => certain(year.first(), *month, *day),
            (None, [day, month, year @ ..]) if year.len() < 2 => {
                Self { is_ambiguous: *day <= 12 && day != month, ..certain(year.first(), *month, *day) }
            }
            _ => return None,
        };
        (date.year.is_none_or(|year| (1900..2100).contains(&year))
            && (1..=12).contains(&date.month)
            && (1..=31).contains(&date.day))
        .then_some(date)
    }

    /// `other` has the same two figures. People who write `4/5` are taken to agree on what it means.
    fn may_be(self, other: Self) -> bool {
        self.year.zip(other.year).is_none_or(|(one, other)| one == other)
            && (self.day == other.day || self.is_ambiguous != other.is_ambiguous)
    }
}

/// What all ways of writing one day share.
#[derive(PartialEq, Eq, Hash)]
enum Likeness {
    Figures([u32; 2]),
    Words(String),
}

/// A `T` for each day of each `Who`, however the day is written.
pub(super) struct Diary<Who, T>(HashMap<(Who, Likeness), Vec<Page<T>>>);

struct Page<T> {
    date: Option<Date>,
    entry: T,
}

impl<Who, T> Default for Diary<Who, T> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<Who: Eq + Hash, T: Default> Diary<Who, T> {
    pub(super) fn entry(&mut self, who: Who, day: &Day) -> &mut T {
        let (likeness, date) = match *day {
            Day::Calendar(date @ Date { month, day, .. }) => {
                (Likeness::Figures([month.min(day), month.max(day)]), Some(date))
            }
            Day::Words(ref words) => (Likeness::Words(words.clone()), None),
        };
        let pages = self.0.entry((who, likeness)).or_insert_with(|| Vec::with_capacity(1));
        let is_that_day = |page: &Page<T>| page.date.zip(date).is_none_or(|(known, date)| known.may_be(date));
        let index = pages.iter().position(is_that_day).unwrap_or_else(|| {
            pages.push(Page { date, entry: T::default() });
            pages.len() - 1
        });
        &mut pages[index].entry
    }
}
