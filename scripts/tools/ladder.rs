//! Plays each of the bot's levels alone and against the one below, in real Versus rounds.

use clap::Parser;
use engine::dev::bot::{level_round, RoundResult};
use indicatif::ProgressIterator;
use serde::Serialize;
use std::error::Error;

/// A round that lasts longer than this has no winner.
const LIMIT_MS: u32 = 15 * 60_000;
/// How long a level plays alone, unless it tops out.
const ALONE_MS: u32 = 2 * 60_000;

/// Prints one line of JSON for each level.
#[derive(Parser)]
struct LadderOptions {
    /// The levels to test
    #[arg(default_values_t = [1, 2, 3, 4, 5, 6, 7, 8], value_parser = clap::value_parser!(u8).range(1..=8))]
    levels: Vec<u8>,
    /// Rounds against the level below. A tenth as many are played alone
    #[arg(long, default_value_t = 40, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// The nodes that a bot may search in each frame
    #[arg(long, default_value_t = 5_000)]
    nodes: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Serialize)]
struct LevelReport {
    #[serde(skip_serializing_if = "Option::is_none")]
    against_below: Option<DuelReport>,
    attack_per_minute: f64,
    level: u8,
    pieces_per_second: f64,
}

#[derive(Serialize)]
struct DuelReport {
    games: u64,
    lost: u32,
    seconds_per_game: u64,
    won: u32,
}

fn main() -> Result<(), Box<dyn Error>> {
    let options = LadderOptions::parse();
    for &level in &options.levels {
        let report = test_level(level, &options);
        println!("{}", serde_json::to_string(&report)?);
    }
    Ok(())
}

fn test_level(level: u8, options: &LadderOptions) -> LevelReport {
    let mut attack = 0.0;
    let mut pieces = 0.0;
    let mut time_ms = 0.0;
    for round in play(&[level], options.games.div_ceil(10), ALONE_MS, options) {
        attack += f64::from(round.attack);
        pieces += f64::from(round.pieces);
        time_ms += f64::from(round.time_ms);
    }
    LevelReport {
        against_below: (level > 1).then(|| play_against_below(level, options)),
        attack_per_minute: to_two_decimals(attack * 60_000.0 / time_ms),
        level,
        pieces_per_second: to_two_decimals(pieces * 1000.0 / time_ms),
    }
}

fn play_against_below(level: u8, options: &LadderOptions) -> DuelReport {
    let mut won = 0;
    let mut lost = 0;
    let mut time_ms = 0;
    for round in play(&[level, level - 1], options.games, LIMIT_MS, options) {
        match round.winner {
            Some(0) => won += 1,
            Some(_) => lost += 1,
            None => {}
        }
        time_ms += u64::from(round.time_ms);
    }
    DuelReport {
        games: options.games,
        lost,
        seconds_per_game: time_ms / 1000 / options.games,
        won,
    }
}

fn play(levels: &[u8], count: u64, limit_ms: u32, options: &LadderOptions) -> Vec<RoundResult> {
    let mut rounds = Vec::new();
    for game in (0..count).progress_count(count) {
        let seed = options.seed.wrapping_add(game);
        rounds.push(level_round(levels, seed, options.nodes, limit_ms));
    }
    rounds
}

fn to_two_decimals(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}
