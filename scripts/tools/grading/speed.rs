//! How long a review takes, as a whole and in the slices that the game runs between frames.

use engine::dev::synthetic::{self, SyntheticError};
use stackwell::{Mode, Replay};
use std::ops::Range;
use std::time::Instant;

const SLICE_NODES: u32 = 1500;
const TARGET_MS: u128 = 1000;

/// Returns whether every game of `pieces` pieces is reviewed within the target.
pub fn measure(seeds: Range<u64>, modes: &[Mode], pieces: usize) -> Result<bool, SyntheticError> {
    let mut passes = true;
    for &mode in modes {
        let games: Vec<Replay> = seeds
            .clone()
            .map(|seed| synthetic::with_planted_holes(mode, seed, pieces, usize::MAX).replay)
            .collect();
        passes &= time_reviews(&format!("{mode:?}"), &games, pieces)?;
    }
    // Faults take the longest to grade, so the weakest bot's games are timed too.
    let weak_games: Vec<Replay> = seeds
        .map(|seed| synthetic::at_level(1, seed, pieces as u32))
        .collect();
    passes &= time_reviews("Bot level 1", &weak_games, pieces)?;
    Ok(passes)
}

/// Times the review of each game, and returns whether the target is met. A game shorter than `pieces` is reported
/// separately, and has no target.
fn time_reviews(title: &str, games: &[Replay], pieces: usize) -> Result<bool, SyntheticError> {
    let mut review_ms = Vec::new();
    let mut slice_micros = Vec::new();
    for replay in games {
        let review_start = Instant::now();
        let mut slice_start = review_start;
        let graded = synthetic::grade_game(replay, SLICE_NODES, &mut || {
            slice_micros.push(slice_start.elapsed().as_micros());
            slice_start = Instant::now();
        })?;
        let ms = review_start.elapsed().as_millis();
        let moves = graded.grades.len();
        if moves == pieces {
            review_ms.push(ms);
        } else {
            println!("{title}: a game that ended after {moves} pieces took {ms} ms");
        }
    }

    review_ms.sort_unstable();
    slice_micros.sort_unstable();
    let Some(&slowest) = review_ms.last() else {
        return Ok(true);
    };
    let median = percentile(&review_ms, 50);
    println!("{title}: {pieces} pieces in {median} ms (median), {slowest} ms (slowest)");
    let usual = percentile(&slice_micros, 50);
    let long = percentile(&slice_micros, 99);
    println!(
        "  a slice of {SLICE_NODES} nodes in {usual} us (median), {long} us (99th percentile)"
    );
    Ok(slowest < TARGET_MS)
}

/// The value at a percentile of a sorted list. `percent` must be under 100.
fn percentile(sorted: &[u128], percent: usize) -> u128 {
    sorted[sorted.len() * percent / 100]
}
