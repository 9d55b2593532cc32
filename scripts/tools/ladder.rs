//! Plays each of the bot's levels alone and against the one below, in real Versus rounds.

use clap::Parser;
use indicatif::ProgressIterator;
use serde_json::json;
use stackwell::dev::bot::{level_round, Round};

/// A round that lasts longer is not a win.
const LIMIT_MS: u32 = 15 * 60_000;
/// How long a level plays alone, unless it tops out.
const ALONE_MS: u32 = 2 * 60_000;

/// Prints one line of JSON for each level.
#[derive(Parser)]
struct Options {
    /// The levels to test
    #[arg(default_values_t = [1, 2, 3, 4, 5, 6, 7, 8], value_parser = clap::value_parser!(u8).range(1..=8))]
    levels: Vec<u8>,
    /// Rounds against the level below. A tenth as many are played alone
    #[arg(long, default_value_t = 40, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// The search that fits into a frame
    #[arg(long, default_value_t = 5_000)]
    nodes: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// A count for each `seconds` of play, to two decimals.
fn rate(rounds: &[Round], count: impl Fn(&Round) -> u32, seconds: f64) -> f64 {
    let total =
        |of: &dyn Fn(&Round) -> u32| rounds.iter().map(|round| f64::from(of(round))).sum::<f64>();
    (total(&count) * seconds * 1000.0 / total(&|round| round.time_ms) * 100.0).round() / 100.0
}

fn main() {
    let Options {
        levels,
        games,
        nodes,
        seed,
    } = Options::parse();
    let play = |levels: &[u8], count: u64, limit_ms| -> Vec<Round> {
        (0..count)
            .progress_count(count)
            .map(|game| level_round(levels, seed.wrapping_add(game), nodes, limit_ms))
            .collect()
    };
    for level in levels {
        let alone = play(&[level], games.div_ceil(10), ALONE_MS);
        let mut line = json!({
            "level": level,
            "attack_per_minute": rate(&alone, |round| round.attack[0], 60.0),
            "pieces_per_second": rate(&alone, |round| round.pieces[0], 1.0),
        });
        if level > 1 {
            let rounds = play(&[level, level - 1], games, LIMIT_MS);
            let won_by = |seat| {
                rounds
                    .iter()
                    .filter(|round| round.winner == Some(seat))
                    .count()
            };
            let seconds = rounds
                .iter()
                .map(|round| u64::from(round.time_ms))
                .sum::<u64>()
                / 1000
                / games;
            line["against_below"] = json!({"games": games, "won": won_by(0), "lost": won_by(1), "seconds_per_game": seconds});
        }
        println!("{line}");
    }
}
