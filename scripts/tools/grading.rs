//! Measures the review on synthetic games, and exits 1 if a figure misses its target.
//!
//! cargo run --release --example grading -- [--seed N] [--games N] [--only PART] [--peer CMD] [--keep DIR]
//!
//! PART is planted, sprint, levels, speed or peer. `--peer` names a bot that speaks the Tetris Bot Protocol.
//! `--keep` saves its games in a folder and reads them from there the next time, since its play is not repeatable.

use serde_json::{json, Value};
use stackwell::dev::synthetic::{self, Table};
use stackwell::{Mode, Replay};
use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::ops::Range;
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};

type Outcome<T> = Result<T, Box<dyn Error>>;

const PIECES: usize = 100;
const SLICE_NODES: u32 = 1500;
const PEER_MS: u64 = 50;
const GRADES: [&str; 5] = ["best", "good", "inaccuracy", "mistake", "blunder"];
const PARTS: [&str; 5] = ["planted", "sprint", "levels", "speed", "peer"];
const MODES: [Mode; 4] = [Mode::Sprint, Mode::Dig, Mode::Marathon, Mode::Versus];

#[derive(Default)]
struct Tally {
    grades: [u32; 5],
    accuracies: Vec<u64>,
}

impl Tally {
    /// Reviews a game, and counts the grades of the moves that `counts` picks.
    fn add(&mut self, replay: &Replay, counts: impl Fn(usize) -> bool) -> Outcome<()> {
        let review = synthetic::review(replay, u32::MAX, &mut || {})?;
        self.accuracies.extend(review["accuracy"].as_u64());
        for (_, entry) in review["moves"]
            .as_array()
            .into_iter()
            .flatten()
            .enumerate()
            .filter(|&(at, _)| counts(at))
        {
            self.grades[GRADES
                .iter()
                .position(|&grade| entry["grade"] == grade)
                .ok_or("unknown grade")?] += 1;
        }
        Ok(())
    }

    fn percent(&self, grades: Range<usize>) -> f64 {
        100.0 * f64::from(self.grades[grades].iter().sum::<u32>())
            / f64::from(self.grades.iter().sum::<u32>())
    }

    fn accuracy(&self) -> f64 {
        self.accuracies.iter().sum::<u64>() as f64 / self.accuracies.len() as f64
    }

    fn least_accuracy(&self) -> u64 {
        self.accuracies.iter().copied().min().unwrap_or(0)
    }

    fn print(&self, name: &str) {
        let shares: String = (0..GRADES.len())
            .map(|at| format!(" {} {:.1}%", GRADES[at], self.percent(at..at + 1)))
            .collect();
        let (games, moves) = (self.accuracies.len(), self.grades.iter().sum::<u32>());
        let (mean, least) = (self.accuracy(), self.least_accuracy());
        println!(
            "{name:<26} {games} games, accuracy {mean:.1} (least {least}); {moves} moves:{shares}"
        );
    }
}

fn planted(seeds: Range<u64>) -> Outcome<bool> {
    let mut passes = true;
    for (most_cells, size) in [(usize::MAX, "any size"), (1, "one cell")] {
        for mode in MODES {
            let mut tally = Tally::default();
            for seed in seeds.clone() {
                let (replay, planted) =
                    synthetic::with_planted_holes(mode, seed, PIECES, most_cells);
                tally.add(&replay, |index| planted.contains(&index))?;
            }
            tally.print(&format!("planted, {size}, {mode:?}"));
            // A one-cell overhang is often a sound T-spin roof or tuck, so that figure has no target.
            passes &= most_cells == 1 || tally.percent(3..5) >= 90.0;
        }
    }
    Ok(passes)
}

fn sprint(seeds: Range<u64>) -> Outcome<bool> {
    let mut passes = true;
    for choices in [2, 6] {
        let mut tally = Tally::default();
        for replay in seeds
            .clone()
            .filter_map(|seed| synthetic::clean_sprint(seed, choices))
        {
            tally.add(&replay, |_| true)?;
        }
        tally.print(&format!("clean Sprint, {choices} choices"));
        passes &= tally.least_accuracy() >= 85;
    }
    Ok(passes)
}

fn levels(seeds: Range<u64>) -> Outcome<bool> {
    let mut means = Vec::new();
    for level in 1..=8 {
        let mut tally = Tally::default();
        for seed in seeds.clone() {
            tally.add(&synthetic::at_level(level, seed, PIECES as u32), |_| true)?;
        }
        tally.print(&format!("level {level}"));
        means.push(tally.accuracy());
    }
    Ok(means.is_sorted_by(|lower, higher| lower < higher))
}

fn speed(seeds: Range<u64>) -> Outcome<bool> {
    let mut passes = true;
    // Faults take the longest to grade, so the weakest bot's games are timed too.
    for mode in MODES.map(Some).into_iter().chain([None]) {
        let name = mode.map_or("Bot level 1".into(), |mode| format!("{mode:?}"));
        let (mut times, mut slices) = (Vec::new(), Vec::new());
        for seed in seeds.clone() {
            let replay = match mode {
                Some(mode) => synthetic::with_planted_holes(mode, seed, PIECES, usize::MAX).0,
                None => synthetic::at_level(1, seed, PIECES as u32),
            };
            let started = Instant::now();
            let mut last = started;
            let mut time_slice = || {
                slices.push(
                    std::mem::replace(&mut last, Instant::now())
                        .elapsed()
                        .as_micros(),
                )
            };
            let moves = synthetic::review(&replay, SLICE_NODES, &mut time_slice)?["moves"]
                .as_array()
                .map_or(1, Vec::len);
            let ms = started.elapsed().as_millis();
            if moves == PIECES {
                times.push(ms);
            } else {
                println!("{name}: a game that ended after {moves} pieces took {ms} ms");
            }
        }
        if times.is_empty() {
            continue;
        }
        times.sort_unstable();
        let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
        slices.sort_unstable();
        let (usual, long) = (slices[slices.len() / 2], slices[slices.len() * 99 / 100]);
        println!("{name}: {PIECES} pieces in {median} ms (median), {slowest} ms (slowest)");
        println!(
            "  a slice of {SLICE_NODES} nodes in {usual} us (median), {long} us (99th percentile)"
        );
        passes &= slowest < 1000;
    }
    Ok(passes)
}

fn peer(seeds: Range<u64>, command: &str, keep: Option<&str>) -> Outcome<bool> {
    let mut tally = Tally::default();
    for seed in seeds {
        let path = keep.map(|folder| Path::new(folder).join(format!("{seed}.json")));
        let replay = match path.as_ref().and_then(|path| std::fs::read(path).ok()) {
            Some(bytes) => Replay::parse(&bytes)?,
            None => peer_game(command, seed)?,
        };
        if let Some(path) = path {
            std::fs::write(path, synthetic::file_of(&replay))?;
        }
        tally.add(&replay, |_| true)?;
    }
    tally.print(&format!("peer at {PEER_MS} ms"));
    Ok(tally.percent(4..5) < 5.0)
}

fn peer_game(command: &str, seed: u64) -> Outcome<Replay> {
    let mut words = command.split_whitespace();
    let mut program = Command::new(words.next().ok_or("--peer is empty")?);
    let mut child = program
        .args(words)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let (mut input, output) = child
        .stdin
        .take()
        .zip(child.stdout.take())
        .ok_or("the peer has no pipes")?;
    let mut lines = BufReader::new(output).lines();
    let mut send = |message: Value| input.write_all(format!("{message}\n").as_bytes());
    let mut receive = || -> Outcome<Value> {
        Ok(serde_json::from_str(
            &lines.next().ok_or("the peer quit")??,
        )?)
    };

    let mut table = Table::new(Mode::Versus, seed);
    receive()?;
    send(json!({"type": "rules", "randomizer": "seven_bag"}))?;
    receive()?;
    send(table.start_message().ok_or("no piece is falling")?)?;
    for piece in 1..=PIECES as u64 {
        // Its own processor time, where the system tells it, so that a busy machine doesn't weaken it.
        let give_up = Instant::now() + Duration::from_millis(20 * PEER_MS);
        std::thread::sleep(Duration::from_millis(PEER_MS));
        while cpu_ms(child.id()).is_some_and(|used| used < piece * PEER_MS)
            && Instant::now() < give_up
        {
            std::thread::sleep(Duration::from_millis(2));
        }
        send(json!({"type": "suggest"}))?;
        let (chosen, had_hold) = (
            receive()?["moves"][0].take(),
            table.game().held_piece().is_some(),
        );
        table.play_move(&chosen)?;
        send(json!({"type": "play", "move": chosen}))?;
        let revealed = 1 + usize::from(!had_hold && table.game().held_piece().is_some());
        for piece in table.game().next_pieces().skip(5 - revealed) {
            send(json!({"type": "new_piece", "piece": piece.letter()}))?;
        }
    }
    send(json!({"type": "quit"}))?;
    child.wait()?;
    Ok(table.replay())
}

/// Linux counts a process's user and system time in hundredths of a second.
fn cpu_ms(process: u32) -> Option<u64> {
    let stat = std::fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
    stat.rsplit(") ")
        .next()?
        .split(' ')
        .skip(11)
        .take(2)
        .map(|ticks| Some(ticks.parse::<u64>().ok()? * 10))
        .sum()
}

fn run() -> Outcome<bool> {
    let (mut seed, mut games, mut only, mut command, mut keep) = (1000u32, 20u32, None, None, None);
    let mut arguments = std::env::args().skip(1);
    while let Some(flag) = arguments.next() {
        let value = arguments.next().ok_or(format!("{flag} needs a value"))?;
        let number = || {
            value
                .parse()
                .ok()
                .filter(|&number| number > 0)
                .ok_or(format!("{flag} needs a number from 1"))
        };
        match flag.as_str() {
            "--seed" => seed = number()?,
            "--games" => games = number()?,
            "--only" if PARTS.contains(&value.as_str()) => only = Some(value),
            "--only" => return Err(format!("--only takes one of {}", PARTS.join(", ")).into()),
            "--peer" => command = Some(value),
            "--keep" => keep = Some(value),
            _ => return Err(format!("unknown flag {flag}").into()),
        }
    }
    let seeds = || u64::from(seed)..u64::from(seed) + u64::from(games);
    let mut passes = true;
    for part in PARTS
        .into_iter()
        .filter(|&part| only.as_ref().is_none_or(|only| only == part))
    {
        let passed = match (part, &command) {
            ("planted", _) => planted(seeds())?,
            ("sprint", _) => sprint(seeds())?,
            ("levels", _) => levels(seeds())?,
            ("speed", _) => speed(seeds())?,
            (_, Some(command)) => peer(seeds(), command, keep.as_deref())?,
            (_, None) if only.is_some() => return Err("--only peer needs --peer".into()),
            (_, None) => continue,
        };
        println!(
            "{part}: {}",
            if passed {
                "meets its target"
            } else {
                "MISSES its target"
            }
        );
        passes &= passed;
    }
    Ok(passes)
}

fn main() -> ExitCode {
    let passes = run().unwrap_or_else(|error| {
        eprintln!("grading: {error}");
        false
    });
    ExitCode::from(u8::from(!passes))
}
