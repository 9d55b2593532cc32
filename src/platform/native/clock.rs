//! Time and chance from the operating system.

use std::hash::{BuildHasher, RandomState};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Instant, SystemTime};

use jiff::tz::TimeZone;
use jiff::Timestamp;

/// Milliseconds since the first call. It never steps back.
pub fn now_ms() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64() * 1000.0
}

/// Zero if the system's clock is set before 1970.
pub fn unix_seconds() -> i64 {
    let since_epoch = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    since_epoch.as_secs() as i64
}

/// Local time minus UTC, at this moment. After the first call it reads no file and allocates nothing.
pub fn utc_offset_seconds() -> i32 {
    let now = Timestamp::from_second(unix_seconds()).unwrap_or(Timestamp::MAX);
    time_zone().to_offset(now).seconds()
}

/// Asks the system which time zone it is in now. This may read files, so no frame calls it.
pub fn reload_time_zone() {
    let present_zone = TimeZone::system();
    *time_zone() = present_zone;
}

fn time_zone() -> MutexGuard<'static, TimeZone> {
    static ZONE: LazyLock<Mutex<TimeZone>> = LazyLock::new(|| Mutex::new(TimeZone::system()));
    ZONE.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn entropy() -> u64 {
    // The standard hasher's keys come from the system's random source.
    RandomState::new().hash_one(SystemTime::now())
}
