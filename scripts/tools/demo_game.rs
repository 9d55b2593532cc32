//! Prints the liveliest of some short games by the bot, as a replay, for `scripts/record-demo` to press.

use stackwell::dev::{bot_game, samples};
use stackwell::{Mode, Replay};

fn main() {
    let times: Vec<u32> = std::env::args()
        .skip(1)
        .filter_map(|ms| ms.parse().ok())
        .collect();
    let [from_ms, to_ms] = times[..] else {
        return eprintln!("Usage: demo_game FROM_MS TO_MS");
    };
    let score = |game: &Replay| game.verify().map_or(0, |game| game.score());
    let games = (1..=60).map(|seed| bot_game(Mode::Ultra, seed, to_ms));
    let best = games.max_by_key(|game| score(game) - score(&samples::cut_at(game, from_ms)));
    best.iter()
        .for_each(|game| print!("{}", samples::as_file(game)));
}
