//! Mines the puzzles, and prints the lines of `assets/puzzles.jsonl`.

use clap::Parser;

/// Mines puzzles from seeded games
#[derive(Parser)]
struct Options {
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

fn main() {
    let seed = Options::parse().seed.into();
    for line in engine::dev::puzzles::mine(seed) {
        println!("{line}");
    }
}
