//! Plays each of the bot's levels against the one below, in real Versus rounds.

use clap::Parser;
use indicatif::ProgressIterator;
use serde_json::json;
use stackwell::workshop::level_round;

/// A round that lasts longer is not a win.
const LIMIT_MS: u32 = 15 * 60_000;

/// Prints one line of JSON for each level. Pairs list the lower level first.
#[derive(Parser)]
struct Options {
    /// The levels to test
    #[arg(default_values_t = [2, 3, 4, 5, 6, 7, 8], value_parser = clap::value_parser!(u8).range(2..=8))]
    levels: Vec<u8>,
    #[arg(long, default_value_t = 40, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// The search that fits into a frame
    #[arg(long, default_value_t = 10_000)]
    nodes: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() {
    let Options { levels, games, nodes, seed } = Options::parse();
    for level in levels {
        let (mut wins, mut attack, mut pieces, mut seconds) = ([0; 2], [0; 2], [0; 2], 0.0);
        for game in (0..games).progress_count(games) {
            let round = level_round([level - 1, level], seed.wrapping_add(game), nodes, LIMIT_MS);
            seconds += f64::from(round.time_ms) / 1000.0;
            for seat in 0..2 {
                wins[seat] += u32::from(round.winner == Some(seat));
                attack[seat] += round.attack[seat];
                pieces[seat] += round.pieces[seat];
            }
        }
        let rate = |counts: [u32; 2], span: f64| {
            counts.map(|count| (f64::from(count) * span / seconds * 100.0).round() / 100.0)
        };
        let line = json!({
            "levels": [level - 1, level],
            "wins": wins,
            "attack_per_minute": rate(attack, 60.0),
            "pieces_per_second": rate(pieces, 1.0),
            "seconds_per_round": (seconds / games as f64).round(),
        });
        println!("{line}");
    }
}
