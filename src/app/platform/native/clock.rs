//! Time and chance from the operating system.

use std::hash::{BuildHasher, RandomState};
use std::sync::LazyLock;
use std::time::{Instant, SystemTime};

/// Never steps back.
pub fn now_ms() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64() * 1000.0
}

pub fn unix_seconds() -> i64 {
    SystemTime::UNIX_EPOCH
        .elapsed()
        .map_or(0, |since| since.as_secs() as i64)
}

/// Local time minus UTC.
#[cfg(unix)]
pub fn utc_offset_seconds() -> i32 {
    // SAFETY: `tm` is plain data, and both pointers outlive the call. On failure it stays zeroed.
    unsafe {
        let mut local: libc::tm = std::mem::zeroed();
        libc::localtime_r(&libc::time(std::ptr::null_mut()), &mut local);
        local.tm_gmtoff as i32
    }
}

/// Local time minus UTC.
#[cfg(windows)]
pub fn utc_offset_seconds() -> i32 {
    #[link(name = "kernel32")]
    extern "system" {
        fn FileTimeToLocalFileTime(utc: *const i64, local: *mut i64) -> i32;
    }
    const TICKS_A_SECOND: i64 = 10_000_000;
    // The call applies today's offset to any time.
    let utc = unix_seconds() * TICKS_A_SECOND;
    let mut local = utc;
    // SAFETY: a FILETIME is 64 bits, and both pointers outlive the call.
    unsafe { FileTimeToLocalFileTime(&utc, &mut local) };
    ((local - utc) / TICKS_A_SECOND) as i32
}

pub fn entropy() -> u64 {
    // The standard hasher's keys come from the system's random source.
    RandomState::new().hash_one(SystemTime::now())
}
