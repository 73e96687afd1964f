//! Settling each written date by the season's others: which figure is the day, and what the year is.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use super::day::{Date, DayOfYear, Order, Written};
use crate::text::fold;

/// How many days before or after the season's certain dates another may fall, and still look a part of it.
const NEAR: i32 = 42;
/// The year that dates are counted from in a season that gives none. It is never shown.
const ANY_YEAR: i32 = 2001;

/// A day, however it was written. Days sort in time, and those that are only words come last.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Day {
    Date(Date),
    /// Such as `week 3`: its first figure, and its folded text.
    Words(Option<u32>, String),
}

/// A written date, settled as far as it can be.
#[derive(Debug)]
pub(super) struct When {
    pub(super) day: Day,
    /// The day that it is if the month comes first, where nothing settles that.
    pub(super) rival: Option<Day>,
    /// `12 November 2026`, or the written text if the day is not certain.
    pub(super) shown: String,
}

impl When {
    /// How many days lie between two, if both are in the calendar.
    pub(super) fn days_from(&self, other: &Self) -> Option<u32> {
        let (Day::Date(one), Day::Date(other)) = (&self.day, &other.day) else { return None };
        Some(one.number().abs_diff(other.number()))
    }
}

/// A result's date, as its sheet has it.
pub(super) struct Mention<'m> {
    pub(super) sheet: usize,
    pub(super) text: &'m str,
    /// A hash of the result's names and figures, by which a copy of it is known.
    pub(super) result: u64,
}

/// One way of writing a date, on one sheet.
struct Spelling<'m> {
    sheet: usize,
    text: &'m str,
    written: Option<Written>,
    results: Vec<u64>,
}

/// The day of each result that has a date.
pub(super) fn settle<'m>(mentions: impl Iterator<Item = Option<Mention<'m>>>) -> Vec<Option<Arc<When>>> {
    let (mut spellings, mut numbers) = (Vec::new(), HashMap::new());
    let mut number = |Mention { sheet, text, result }: Mention<'m>| {
        let number = *numbers.entry((sheet, text)).or_insert_with(|| {
            spellings.push(Spelling { sheet, text, written: Written::parse(text), results: Vec::new() });
            spellings.len() - 1
        });
        spellings[number].results.push(result);
        number
    };
    let mentions: Vec<Option<usize>> = mentions.map(|mention| mention.map(&mut number)).collect();
    let calendar = Calendar::new(&spellings);
    let settled: Vec<Arc<When>> =
        spellings.iter().map(|spelling| Arc::new(calendar.when(spelling))).collect();
    mentions.into_iter().map(|number| Some(settled[number?].clone())).collect()
}

/// What a season's dates show, taken together.
struct Calendar {
    years: Years,
    /// The order that each sheet proves, and that the whole season does. `None` if it proves both.
    sheet_orders: HashMap<usize, Option<Order>>,
    season_order: Option<Order>,
    /// The dates that have one reading, and the results on them.
    certain: BTreeSet<Date>,
    results: HashSet<(Date, u64)>,
    usual_weekday: Option<usize>,
    /// The order under which more of the season's dates are whole weeks apart.
    weekly_order: Option<Order>,
}

impl Calendar {
    fn new(spellings: &[Spelling<'_>]) -> Self {
        let dates = || spellings.iter().filter_map(|spelling| Some((spelling, spelling.written?)));
        let (mut sheet_orders, mut season_order) = (HashMap::new(), None);
        for (sheet, order) in dates().filter_map(|(spelling, written)| Some((spelling.sheet, written.order?)))
        {
            for known in
                [sheet_orders.entry(sheet).or_insert(Some(order)), season_order.get_or_insert(Some(order))]
            {
                known.take_if(|known| *known != order);
            }
        }
        let season_order = season_order.flatten();
        let likely = season_order.unwrap_or(Order::DayFirst) as usize;
        let years =
            Years::new(dates().map(|(_, written)| (written.year, written.readings[likely])).collect());

        let (mut certain, mut results) = (BTreeSet::new(), HashSet::new());
        for (spelling, written) in dates().filter(|(_, written)| !written.is_ambiguous()) {
            let [date, _] = years.readings(&written);
            certain.insert(date);
            results.extend(spelling.results.iter().map(|&result| (date, result)));
        }
        let all = [0, 1].map(|order| dates().map(|(_, written)| years.readings(&written)[order]).collect());
        let usual_weekday = busiest_weekday(&certain).filter(|&(_, days)| 2 * days > certain.len());
        let (usual_weekday, weekly_order) = (usual_weekday.map(|(weekday, _)| weekday), weekly_order(&all));
        Self { years, sheet_orders, season_order, certain, results, usual_weekday, weekly_order }
    }

    fn when(&self, spelling: &Spelling<'_>) -> When {
        let as_written = |day, rival| When { day, rival, shown: spelling.text.to_owned() };
        let Some(written) = &spelling.written else {
            let figure = spelling.text.split(|c: char| !c.is_ascii_digit()).find_map(|it| it.parse().ok());
            return as_written(Day::Words(figure, fold(spelling.text)), None);
        };
        let readings = self.years.readings(written);
        let order =
            if written.is_ambiguous() { self.order(spelling, written) } else { Some(Order::DayFirst) };
        let Some(date) = order.map(|order| readings[order as usize]) else {
            return as_written(Day::Date(readings[0]), Some(Day::Date(readings[1])));
        };
        let year = if self.years.are_known() { format!(" {}", date.year) } else { String::new() };
        When { day: Day::Date(date), rival: None, shown: format!("{}{year}", date.day) }
    }

    /// The order of a date such as `4/5`, by the strongest evidence that there is.
    fn order(&self, spelling: &Spelling<'_>, written: &Written) -> Option<Order> {
        let readings = self.years.readings(written);
        let only = |fits: &dyn Fn(Date) -> bool| match readings.map(fits) {
            [true, false] => Some(Order::DayFirst),
            [false, true] => Some(Order::MonthFirst),
            _ => None,
        };
        let is_named_weekday = |date: Date| self.years.are_known() && written.weekday == Some(date.weekday());
        let is_usual_weekday = |date: Date| self.usual_weekday == Some(date.weekday());
        let is_near = |date: Date| {
            let span = self.certain.first().zip(self.certain.last());
            span.is_some_and(|(first, last)| {
                (first.number() - NEAR..=last.number() + NEAR).contains(&date.number())
            })
        };
        let has_same_results = |date: Date| {
            let known = spelling.results.iter().filter(|&&result| self.results.contains(&(date, result)));
            2 * known.count() > spelling.results.len()
        };
        only(&is_named_weekday)
            .or_else(|| *self.sheet_orders.get(&spelling.sheet)?)
            .or_else(|| only(&is_near).filter(|&order| only(&is_usual_weekday) == Some(order)))
            .or(self.season_order)
            .or_else(|| only(&has_same_results))
            .or(self.weekly_order)
    }
}

/// The weekday that most of the dates fall on, and how many do.
fn busiest_weekday(dates: &BTreeSet<Date>) -> Option<(usize, usize)> {
    let mut days = [0; 7];
    dates.iter().for_each(|date| days[date.weekday()] += 1);
    days.into_iter().enumerate().max_by_key(|&(_, days)| days)
}

/// Leagues and clubs meet on one day of the week. `readings` has every date, read in each order. An order
/// is taken if it puts more dates on one weekday, and does not make the season longer.
fn weekly_order(readings: &[BTreeSet<Date>; 2]) -> Option<Order> {
    let [day_first, month_first] = readings
        .each_ref()
        .map(|dates| Some((busiest_weekday(dates)?.1, dates.last()?.number() - dates.first()?.number())));
    let is_better = |one: (usize, i32), other: (usize, i32)| one.0 > other.0 && one.1 <= other.1;
    let (day_first, month_first) = (day_first?, month_first?);
    (is_better(day_first, month_first).then_some(Order::DayFirst))
        .or(is_better(month_first, day_first).then_some(Order::MonthFirst))
}

/// The year of a date that gives none. A season may run over New Year.
struct Years {
    /// The day after the longest gap in the season's days.
    start: Option<DayOfYear>,
    /// The year in which the season starts, if any date gives one.
    first: Option<i32>,
    /// The latest year that is written with each day.
    written: HashMap<DayOfYear, i32>,
}

impl Years {
    fn new(mut dates: Vec<(Option<i32>, DayOfYear)>) -> Self {
        let days: BTreeSet<DayOfYear> = dates.iter().map(|&(_, day)| day).collect();
        let number = |&day: &DayOfYear| Date { year: ANY_YEAR, day }.number();
        let gaps = days.iter().zip(days.last().into_iter().chain(&days));
        let start = gaps
            .max_by_key(|&(day, before)| (number(day) - number(before)).rem_euclid(365))
            .map(|(&day, _)| day);

        dates.sort_unstable();
        let with_years = || dates.iter().filter_map(|&(year, day)| Some((day, year?)));
        let firsts: Vec<i32> = with_years().map(|(day, year)| year - i32::from(Some(day) < start)).collect();
        Self { start, first: firsts.get(firsts.len() / 2).copied(), written: with_years().collect() }
    }

    fn are_known(&self) -> bool {
        self.first.is_some()
    }

    fn readings(&self, written: &Written) -> [Date; 2] {
        written.readings.map(|day| {
            let in_season = self.first.unwrap_or(ANY_YEAR) + i32::from(Some(day) < self.start);
            Date { year: written.year.or(self.written.get(&day).copied()).unwrap_or(in_season), day }
        })
    }
}
