//! Days in UTC, which the daily game and the daily puzzle go by.

use std::fmt;

use time::{Date, Month, UtcDateTime};

const MILLIS_A_DAY: f64 = 86_400_000.0;
const EPOCH: i32 = UtcDateTime::UNIX_EPOCH.date().to_julian_day();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Day(Date);

impl Day {
    /// The day of a time in ms since 1970.
    pub(crate) fn at(millis: f64) -> Option<Self> {
        Date::from_julian_day(EPOCH.saturating_add((millis / MILLIS_A_DAY).floor() as i32)).ok().map(Self)
    }

    fn of(year: u32, month: u32, day: u32) -> Option<Self> {
        let month = Month::try_from(u8::try_from(month).ok()?).ok()?;
        Date::from_calendar_date(year.try_into().ok()?, month, day.try_into().ok()?).ok().map(Self)
    }

    /// Reads a day as it is displayed.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let mut numbers = text.splitn(3, '-').map(|number| number.parse().ok());
        Self::of(numbers.next()??, numbers.next()??, numbers.next()??)
    }

    /// The day of this century whose [seed](Self::seed) this is.
    pub(crate) fn of_seed(seed: u32) -> Option<Self> {
        let year = Some(seed / 10_000).filter(|year| (2000..2100).contains(year))?;
        Self::of(year, seed / 100 % 100, seed % 100)
    }

    /// The seed of the day's game, as 20261225.
    pub(crate) fn seed(self) -> u32 {
        let (year, month, day) = self.0.to_calendar_date();
        year.unsigned_abs() * 10_000 + month as u32 * 100 + u32::from(day)
    }

    /// Days since the first of 1970.
    pub(crate) fn number(self) -> i64 {
        (self.0.to_julian_day() - EPOCH).into()
    }

    pub(crate) fn previous(self) -> Option<Self> {
        self.0.previous_day().map(Self)
    }
}

/// As `2026-12-25`.
impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.0.to_calendar_date();
        write!(f, "{year:04}-{:02}-{day:02}", month as u8)
    }
}
