//! The figures that need no window. `scripts/bench` runs this and the rest; docs/performance.md has the methods.

mod frames;
mod large;
mod meters;

use meters::{median_ms, row, timed};
use stackwell::dev::{bot_game, samples};
use stackwell::{Mode, Replay};
use std::fs;
use std::hint::black_box;

const MINUTE: u32 = 60_000;
const HOUR: u32 = 60 * MINUTE;
const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

fn main() {
    let ten_hours = ten_hours();
    let ten_minutes = samples::cut_at(&ten_hours, 10 * MINUTE);
    frames::full_wells();
    frames::allocations(&ten_minutes);
    verify("Verify a ten-minute game", &ten_minutes, "under 10 ms");
    seek(samples::cut_at(&ten_hours, HOUR));
    review();
    large::records();
    verify("Ten hours: verify", &ten_hours, "");
    large::replay(&ten_hours);
}

/// It takes the bot about a minute to play, so it is kept between runs.
fn ten_hours() -> Replay {
    let path = format!("{SCRATCH}/ten-hours.json");
    let kept = fs::read(&path)
        .ok()
        .and_then(|bytes| Replay::parse(&bytes).ok())
        .filter(|game| game.verify().is_ok());
    let game = kept.unwrap_or_else(|| {
        eprintln!("The bot is playing a ten-hour game, once, into {path}");
        bot_game(Mode::Custom, 1, 10 * HOUR)
    });
    assert_eq!(
        game.verify().unwrap().time_ms(),
        10 * HOUR,
        "the bot topped out"
    );
    fs::write(path, samples::as_file(&game)).unwrap();
    game
}

fn verify(figure: &str, game: &Replay, target: &str) {
    let file = samples::as_file(game);
    let run = || {
        Replay::parse(file.as_bytes())
            .unwrap()
            .verify()
            .unwrap()
            .pieces()
    };
    let ms = median_ms(9, || _ = black_box(run()));
    row(
        figure,
        format!("{ms:.1} ms ({} pieces, {} KB)", run(), file.len() / 1000),
        target,
    );
}

fn seek(hour: Replay) {
    let mut seek = samples::seeker(hour);
    let worst = (0..=HOUR)
        .step_by(1000)
        .map(|ms| timed(|| seek(ms)).1)
        .fold(0.0, f64::max);
    assert!(seek(HOUR) > seek(HOUR / 2));
    row(
        "Worst seek in a one-hour game",
        format!("{worst:.2} ms"),
        "under 16 ms",
    );
}

fn review() {
    let game = samples::cut_after(&bot_game(Mode::Marathon, 1, 3 * MINUTE), 100).unwrap();
    let ms = median_ms(5, || assert_eq!(samples::review(&game), 100));
    row("Review 100 pieces", format!("{ms:.0} ms"), "under 1000 ms");
    // browser.js reviews the same game.
    fs::write(
        format!("{SCRATCH}/hundred-pieces.link"),
        samples::as_link(&game),
    )
    .unwrap();
}
