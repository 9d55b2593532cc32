//! The loop that damages an input, feeds it in, and keeps it if it fails.

use crate::mutation::Mutator;
use serde_json::Value;
use stackwell::platform;
use std::panic::{self, AssertUnwindSafe};
use std::time::{Duration, Instant};
use std::{env, fs};

/// `feed` returns whether the input was accepted. Unless some are and some aren't, the damage tests little.
pub fn fuzz(
    name: &str,
    quick_rounds: u32,
    samples: &[Value],
    damage: impl Fn(&mut Mutator) -> Vec<u8>,
    mut feed: impl FnMut(&[u8], &mut Mutator) -> bool,
) {
    let long_run = long_run();
    let seed = if long_run.is_some() {
        platform::entropy()
    } else {
        0
    };
    let started = Instant::now();
    let is_done = |rounds| match long_run {
        Some(duration) => started.elapsed() >= duration,
        None => rounds == quick_rounds,
    };

    let mut mutator = Mutator::new(seed, samples);
    let mut rounds = 0;
    let mut accepted = 0;
    let mut slowest_time = Duration::ZERO;
    let mut slowest_input = Vec::new();
    while !is_done(rounds) {
        let input = damage(&mut mutator);
        let round_started = Instant::now();
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| feed(&input, &mut mutator)));
        let Ok(was_accepted) = outcome else {
            panic!("it failed on {}", keep(name, "failure", &input));
        };
        let time = round_started.elapsed();
        if time > slowest_time {
            slowest_time = time;
            slowest_input = input;
        }
        if was_accepted {
            accepted += 1;
        }
        rounds += 1;
    }

    let path = keep(name, "slowest", &slowest_input);
    let slowest_ms = slowest_time.as_millis();
    println!("{name}: {accepted} of {rounds} accepted; {path} took {slowest_ms} ms");
    assert!(accepted > 0, "none was accepted");
    assert!(accepted < rounds, "all were accepted");
}

fn long_run() -> Option<Duration> {
    let seconds = env::var("FUZZ_SECONDS").ok()?;
    Some(Duration::from_secs(seconds.parse().unwrap()))
}

/// Saves an input, and returns its path.
fn keep(name: &str, reason: &str, input: &[u8]) -> String {
    let path = format!("{}/fuzz-{name}-{reason}", env!("CARGO_TARGET_TMPDIR"));
    fs::write(&path, input).unwrap();
    path
}
