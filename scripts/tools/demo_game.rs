//! Plays some short games with the bot, and prints the one that scores most as a replay. `scripts/record-demo` then
//! plays its inputs.

use clap::Parser;
use stackwell::dev::{bot_game, samples};
use stackwell::{Mode, Replay};

const GAMES: u64 = 60;

/// Prints the game that scores most between two times.
#[derive(Parser)]
struct DemoOptions {
    from_ms: u32,
    to_ms: u32,
}

fn main() {
    let DemoOptions { from_ms, to_ms } = DemoOptions::parse();
    let score = |replay: &Replay| replay.verify().map_or(0, |game| game.score());
    let gain = |replay: &Replay| score(replay) - score(&samples::cut_at(replay, from_ms));
    let games = (1..=GAMES).map(|seed| bot_game(Mode::Ultra, seed, to_ms));
    if let Some(best) = games.max_by_key(gain) {
        print!("{}", samples::as_file(&best));
    }
}
