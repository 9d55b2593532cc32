//! Turns seconds since 1970 into a date and a time of day. A date library would add 14 KB to the web build for this.

const SECONDS_A_DAY: u64 = 24 * 60 * 60;
/// The calendar repeats every 400 years.
const DAYS_IN_400_YEARS: u64 = 146_097;
/// The last second of the year 9999.
const LAST_SECOND: u64 = 253_402_300_799;

#[derive(Debug, PartialEq)]
pub(crate) struct DateTime {
    pub year: u64,
    /// From 1 to 12.
    pub month: u64,
    /// From 1 to 31.
    pub day: u64,
    pub hour: u64,
    pub minute: u64,
    pub second: u64,
}

impl DateTime {
    /// A time after the year 9999 counts as the last second of that year.
    pub fn at(seconds_since_1970: u64) -> DateTime {
        let seconds = seconds_since_1970.min(LAST_SECOND);
        let all_days = seconds / SECONDS_A_DAY;
        let mut year = 1970 + 400 * (all_days / DAYS_IN_400_YEARS);
        let mut days_left = all_days % DAYS_IN_400_YEARS;
        while days_left >= days_in_year(year) {
            days_left -= days_in_year(year);
            year += 1;
        }
        let mut month = 1;
        while days_left >= days_in_month(year, month) {
            days_left -= days_in_month(year, month);
            month += 1;
        }
        DateTime {
            year,
            month,
            day: days_left + 1,
            hour: seconds / 3600 % 24,
            minute: seconds / 60 % 60,
            second: seconds % 60,
        }
    }
}

fn days_in_year(year: u64) -> u64 {
    if is_leap_year(year) {
        366
    } else {
        365
    }
}

fn days_in_month(year: u64, month: u64) -> u64 {
    match month {
        2 if is_leap_year(year) => 29,
        2 => 28,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

fn is_leap_year(year: u64) -> bool {
    year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400))
}

#[cfg(test)]
mod tests {
    use super::*;
    use jiff::SignedDuration;

    #[test]
    fn it_agrees_with_a_date_library() {
        let epoch = jiff::civil::datetime(1970, 1, 1, 0, 0, 0, 0);
        let every_day_until_2101 = (0..48_000).map(|day| day * (SECONDS_A_DAY - 1));
        let samples_until_9999 = (0..=LAST_SECOND).step_by(77_777_777);
        for seconds in every_day_until_2101.chain(samples_until_9999) {
            let theirs = epoch + SignedDuration::from_secs(seconds as i64);
            let expected = DateTime {
                year: theirs.year() as u64,
                month: theirs.month() as u64,
                day: theirs.day() as u64,
                hour: theirs.hour() as u64,
                minute: theirs.minute() as u64,
                second: theirs.second() as u64,
            };
            assert_eq!(DateTime::at(seconds), expected);
        }
    }
}
