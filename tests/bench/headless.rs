//! The figures that need no window. `scripts/bench` runs this and the rest;
//! docs/contributing/performance.md has the methods.

mod frames;
mod large;
mod meters;

use meters::{median_ms, percentile, row, time_ms};
use stackwell::dev::{bot_game, samples};
use stackwell::{Mode, Piece, Replay};
use std::fs;

const FRAME_MS: f64 = 16.0;
const MINUTE: u32 = 60_000;
const HOUR: u32 = 60 * MINUTE;
const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

fn main() {
    let ten_hours = ten_hours();
    let ten_minutes = samples::cut_at(&ten_hours, 10 * MINUTE);
    frames::full_wells();
    frames::every_effect();
    frames::allocations(&ten_minutes);
    verify("Verify a ten-minute game", &ten_minutes, "under 10 ms");
    seek(samples::cut_at(&ten_hours, HOUR));
    review();
    perfect_clears("Four-row perfect clear, bags", samples::queue_from_bags);
    perfect_clears(
        "Four-row perfect clear, any pieces",
        samples::queue_of_any_pieces,
    );
    large::records();
    verify("Ten hours: verify", &ten_hours, "");
    large::replay(&ten_hours);
}

/// It takes the bot about a minute to play, so it is kept between runs.
fn ten_hours() -> Replay {
    let path = format!("{SCRATCH}/ten-hours.json");
    let game = kept_game(&path).unwrap_or_else(|| {
        eprintln!("The bot is playing a ten-hour game, once, into {path}");
        bot_game(Mode::Custom, 1, 10 * HOUR)
    });
    let ending = game.verify().unwrap();
    assert_eq!(ending.time_ms(), 10 * HOUR, "the bot topped out");
    fs::write(path, samples::as_file(&game)).unwrap();
    game
}

/// `None` unless the file is there and still leads to its result.
fn kept_game(path: &str) -> Option<Replay> {
    let bytes = fs::read(path).ok()?;
    let game = Replay::parse(&bytes).ok()?;
    game.verify().ok()?;
    Some(game)
}

fn verify(figure: &str, game: &Replay, target: &str) {
    let file = samples::as_file(game);
    let parse_and_play = || {
        let replay = Replay::parse(file.as_bytes()).unwrap();
        replay.verify().unwrap().pieces()
    };
    let ms = median_ms(9, parse_and_play);
    let pieces = parse_and_play();
    let kilobytes = file.len() / 1000;
    row(
        figure,
        format!("{ms:.1} ms ({pieces} pieces, {kilobytes} KB)"),
        target,
    );
}

fn seek(hour: Replay) {
    let mut seek = samples::seeker(hour);
    let mut worst: f64 = 0.0;
    for ms in (0..=HOUR).step_by(1000) {
        worst = worst.max(time_ms(|| seek(ms)));
    }
    assert!(seek(HOUR) > seek(HOUR / 2));
    row(
        "Worst seek in a one-hour game",
        format!("{worst:.2} ms"),
        "under 16 ms",
    );
}

fn review() {
    let three_minutes = bot_game(Mode::Marathon, 1, 3 * MINUTE);
    let game = samples::cut_after(&three_minutes, 100).unwrap();
    let ms = median_ms(5, || assert_eq!(samples::review(&game), 100));
    row("Review 100 pieces", format!("{ms:.0} ms"), "under 1000 ms");
    // browser.js reviews the same game.
    let path = format!("{SCRATCH}/hundred-pieces.link");
    fs::write(path, samples::as_link(&game)).unwrap();
}

fn perfect_clears(figure: &str, deal: fn(u64, usize) -> Vec<Piece>) {
    const QUEUES: u64 = 1000;
    let mut times = Vec::new();
    let mut solved = 0;
    for seed in 0..QUEUES {
        let queue = deal(seed, 11);
        let solve = || solved += u32::from(samples::has_perfect_clear(&queue, 4));
        times.push(time_ms(solve));
    }
    let most = percentile(&mut times, 95);
    let worst = percentile(&mut times, 100);
    row(
        &format!("{figure}, p95"),
        format!("{most:.1} ms (worst {worst:.0}; {solved} of {QUEUES} solved)"),
        "under 50 ms",
    );
}
