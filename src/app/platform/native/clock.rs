//! Time and chance from the operating system.

use std::hash::{BuildHasher, RandomState};
use std::sync::LazyLock;
use std::time::{Instant, SystemTime};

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

/// Local time minus UTC.
pub fn utc_offset_seconds() -> i32 {
    jiff::ZonedDateTime::now().offset().seconds()
}

pub fn entropy() -> u64 {
    // The standard hasher's keys come from the system's random source.
    RandomState::new().hash_one(SystemTime::now())
}
