//! Daily puzzles: which level each day has, and how its date is written.

use anyhow::Result;
use chrono::{Datelike, Days, NaiveDate};
use ninefold::Level;

use super::settings::{Date, DateKeys, Levels, One, SectionKeys, Table, Words};

const WEEKDAYS: [&str; 7] =
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const MONTHS: &str =
    "January February March April May June July August September October November December";
const DEFAULT_FORMAT: &str = "{weekday} {day} {month} {year}";

/// The dates of a section's puzzles, and their levels by the day of the week. Both are optional.
pub struct Schedule {
    /// The level of each day, from Monday. Without dates, a week may have any length.
    week: Option<Vec<Level>>,
    first_day: Option<NaiveDate>,
}

/// Where a puzzle stands in a schedule that has a week.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    /// How many weeks come before its own.
    pub week: usize,
    pub level: Level,
}

impl Schedule {
    pub fn new(keys: &SectionKeys, table: &Table) -> Result<Schedule> {
        let first_day = keys.first_day.map(|One(Date(day))| day);
        let week = keys.week.clone().map(|Levels(levels)| levels);
        if first_day.is_some() && week.as_ref().is_some_and(|week| week.len() != WEEKDAYS.len()) {
            return Err(table.error("week", "with a `first_day`, give seven levels, from Monday"));
        }
        Ok(Schedule { week, first_day })
    }

    pub fn has_week(&self) -> bool {
        self.week.is_some()
    }

    pub fn has_dates(&self) -> bool {
        self.first_day.is_some()
    }

    /// The week and the level of the section's puzzle with this index.
    pub fn slot(&self, index: usize) -> Option<Slot> {
        let levels = self.week.as_ref()?;
        let first_weekday = self.first_day.map_or(0, |day| day.weekday().num_days_from_monday());
        let days = first_weekday as usize + index;
        Some(Slot { week: days / levels.len(), level: levels[days % levels.len()] })
    }

    /// The date of the section's puzzle with this index.
    pub fn date(&self, index: usize) -> Option<NaiveDate> {
        self.first_day?.checked_add_days(Days::new(index as u64))
    }
}

/// How dates are written. The table `[dates]` can change that.
pub struct DateFormat {
    template: String,
    weekdays: Vec<String>,
    months: Vec<String>,
}

impl Default for DateFormat {
    fn default() -> DateFormat {
        DateFormat {
            template: DEFAULT_FORMAT.to_owned(),
            weekdays: WEEKDAYS.map(String::from).into(),
            months: MONTHS.split(' ').map(String::from).collect(),
        }
    }
}

impl DateFormat {
    /// Takes over what a table `[dates]` sets.
    pub fn update(&mut self, table: &mut Table) -> Result<()> {
        let keys: DateKeys = table.read()?;
        replace_names(&mut self.weekdays, keys.weekdays)
            .map_err(|reason| table.error("weekdays", reason))?;
        replace_names(&mut self.months, keys.months)
            .map_err(|reason| table.error("months", reason))?;
        if let Some(One(template)) = keys.format {
            self.template = template;
            let has_unknown_placeholder = self.format(NaiveDate::MIN).contains('{');
            if has_unknown_placeholder || !self.template.contains('{') {
                let advice = "write it with {weekday}, {day}, {month} and {year}";
                return Err(table.error("format", advice));
            }
        }
        table.refuse_unknown_keys("[dates]")
    }

    pub fn format(&self, date: NaiveDate) -> String {
        self.template
            .replace("{day}", &date.day().to_string())
            .replace("{year}", &date.year().to_string())
            .replace("{month}", &self.months[date.month0() as usize])
            .replace("{weekday}", &self.weekdays[date.weekday().num_days_from_monday() as usize])
    }
}

/// Replaces a list of names with the given one, which must be as long.
fn replace_names(names: &mut Vec<String>, given: Option<Words>) -> Result<(), String> {
    let Some(Words(given)) = given else { return Ok(()) };
    if given.len() != names.len() {
        return Err(format!("give {} names, not {}", names.len(), given.len()));
    }
    *names = given;
    Ok(())
}
