//! Dailies: which level each day has, and what its date is called.

use anyhow::Result;
use chrono::{Datelike, Days, NaiveDate};
use ninefold::Level;

use super::table::{Item, Table};

const WEEKDAYS: &str = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday";
const MONTHS: &str =
    "January February March April May June July August September October November December";

pub struct Series {
    /// From Monday. It is empty unless the section has one.
    pub week: Vec<Level>,
    first_day: Option<NaiveDate>,
}

impl Series {
    pub fn of(table: &mut Table) -> Result<Series> {
        let date =
            |item: Item| item.parse().map_err(|_| item.error("give a date, such as 2027-01-31"));
        let (first_day, mut week) = (table.take("first_day").map(date).transpose()?, Vec::new());
        if let Some(item) = table.take("week") {
            week = levels(&item)?;
            if first_day.is_some() && week.len() != 7 {
                return Err(item.error("with a `first_day`, give seven levels, from Monday"));
            }
        }
        Ok(Series { week, first_day })
    }

    /// The week of the puzzle with this index, and its day in that week.
    pub fn turn(&self, index: usize) -> (usize, usize) {
        let days =
            index + self.first_day.map_or(0, |day| day.weekday().num_days_from_monday() as usize);
        (days / self.week.len(), days % self.week.len())
    }

    pub fn day(&self, index: usize) -> Option<NaiveDate> {
        self.first_day?.checked_add_days(Days::new(index as u64))
    }
}

pub fn levels(item: &Item) -> Result<Vec<Level>> {
    let levels: Result<Vec<Level>, _> = item.words()?.iter().map(|word| word.parse()).collect();
    let levels = levels.map_err(|error| item.error(error))?;
    if levels.is_empty() {
        Err(item.error("it is empty; leave it out for any level"))
    } else {
        Ok(levels)
    }
}

/// The table `[dates]`.
pub struct Calendar {
    format: String,
    weekdays: Vec<String>,
    months: Vec<String>,
}

impl Calendar {
    pub fn of(item: Option<Item>) -> Result<Calendar> {
        let [weekdays, months] =
            [WEEKDAYS, MONTHS].map(|names| names.split(' ').map(String::from).collect());
        let mut calendar =
            Calendar { format: "{weekday} {day} {month} {year}".to_owned(), weekdays, months };
        for mut table in item.map_or(Ok(Vec::new()), Item::tables)? {
            for (key, names) in
                [("weekdays", &mut calendar.weekdays), ("months", &mut calendar.months)]
            {
                let Some(item) = table.take(key) else { continue };
                let wanted = std::mem::replace(names, item.words()?).len();
                if names.len() != wanted {
                    return Err(item.error(format!("give {wanted} names, not {}", names.len())));
                }
            }
            if let Some(item) = table.take("format") {
                calendar.format = item.text()?.to_owned();
                if calendar.name(NaiveDate::MIN).contains('{') || !calendar.format.contains('{') {
                    return Err(item.error("write it with {weekday}, {day}, {month} and {year}"));
                }
            }
            table.finish("[dates]")?;
        }
        Ok(calendar)
    }

    pub fn name(&self, day: NaiveDate) -> String {
        (self.format.replace("{day}", &day.day().to_string()))
            .replace("{year}", &day.year().to_string())
            .replace("{month}", &self.months[day.month0() as usize])
            .replace("{weekday}", &self.weekdays[day.weekday().num_days_from_monday() as usize])
    }
}
