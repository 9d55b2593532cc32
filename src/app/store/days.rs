//! What the player did with each day's game and puzzle.

use super::merged::Mergeable;
use super::{lines, Store};
use crate::formats::json::{Json, Losses};
use crate::learn::daily::Day;
use crate::learn::streak::DayLog;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Days {
    /// In order, with one for each day at most. `read` takes them one by one.
    #[serde(serialize_with = "lines::write", skip_deserializing)]
    days: Vec<DayLog>,
}

impl Days {
    /// The log of the same day as `blank`, which is added if there is none.
    fn log_like(&mut self, blank: DayLog) -> &mut DayLog {
        let index = self.days.partition_point(|log| log.day < blank.day);
        if self.days.get(index).is_none_or(|log| log.day != blank.day) {
            self.days.insert(index, blank);
        }
        &mut self.days[index]
    }
}

impl Mergeable for Days {
    const KEY: &'static str = "today";

    fn merge(&mut self, other: Days) {
        for log in other.days {
            self.log_like(log).merge(&log);
        }
    }

    fn read(file: Json, losses: &mut Losses) -> Days {
        let mut days = Vec::new();
        lines::read(file, "days", losses, &mut |line| {
            let log = DayLog::from_line(line);
            days.extend(log);
            log.is_some()
        });
        Days { days }
    }
}

impl Store {
    /// In the order of their days.
    pub fn day_logs(&self) -> &[DayLog] {
        &self.merged.days.value.days
    }

    pub fn day_log(&self, day: Day) -> Option<&DayLog> {
        self.day_logs().iter().rfind(|log| log.day == day)
    }

    /// Changes a day's log as any window last saved it, or else `blank`.
    pub fn change_day(&mut self, blank: DayLog, change: &mut dyn FnMut(&mut DayLog)) {
        // A failure is reported, and tried again at the next chance.
        let file = &mut self.merged.days;
        let _ = file.change(&mut self.files, |days| change(days.log_like(blank)));
    }
}
