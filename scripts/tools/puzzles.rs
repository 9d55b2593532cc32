//! Mines the puzzles, and writes `assets/puzzles.jsonl` again. The first collection stays at the top of the file.

use clap::Parser;
use engine::learn::puzzles::{self, Theme, FIRST_COLLECTION};
use std::collections::HashSet;
use std::path::PathBuf;
use std::{fs, io, thread};

/// Mines puzzles from seeded games
#[derive(Parser)]
struct Options {
    /// The file of puzzles to write again
    #[arg(default_value = "assets/puzzles.jsonl")]
    file: PathBuf,
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

fn main() -> io::Result<()> {
    let options = Options::parse();
    let old_text = fs::read_to_string(&options.file)?;
    let first_collection = old_text.lines().take(FIRST_COLLECTION);
    let mut lines: Vec<String> = first_collection.map(String::from).collect();
    let mut ids: HashSet<String> = lines.iter().map(|line| id_of(line)).collect();

    let seed = options.seed.into();
    let miners = Theme::ALL.map(|theme| thread::spawn(move || mine(theme, seed)));
    for miner in miners {
        let mined = miner.join().expect("the miner doesn't panic");
        // Saved data knows a puzzle by its starting position, and two games can pass through the same one.
        lines.extend(mined.into_iter().filter(|line| ids.insert(id_of(line))));
    }
    eprintln!("{} puzzles", lines.len());
    fs::write(&options.file, lines.join("\n") + "\n")
}

fn id_of(line: &str) -> String {
    let mut read = puzzles::read(line).expect("each line is a puzzle");
    read.remove(0).id
}

fn mine(theme: Theme, seed: u64) -> Vec<String> {
    let lines = engine::dev::puzzles::mine(theme, seed);
    eprintln!("{}: {}", theme.id(), lines.len());
    lines
}
