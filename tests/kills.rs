//! Real processes saving to real files: killed at random moments, or two at once.

use serde_json::Value;
use stackwell::dev::Rig;
use stackwell::platform::{self, KeyCode};
use stackwell::Replay;
use std::collections::BTreeSet;
use std::io::{self, BufRead, BufReader, Lines, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Instant;
use std::{env, fs, thread};

const OPENED: &str = "[folder opened]";
const SAVED: &str = "[results shown]";

/// The child process. It plays a game for each line of its input.
#[test]
#[ignore = "the other tests start it"]
fn player() {
    let Some(folder) = env::var_os("KILLS_FOLDER") else {
        return;
    };
    let mut rig = Rig::on_disk(Path::new(&folder));
    // A small screen is quicker to draw.
    rig.screen.width = 200.0;
    rig.screen.height = 200.0;
    println!("{OPENED}");
    for _ in io::stdin().lines() {
        rig.now_ms += 500.0;
        rig.tap(&[KeyCode::Enter]);
        // The other process is in the middle of a game, which this one is not to play as well.
        if rig.showing() == "Start over?" {
            rig.now_ms += 500.0;
            rig.tap(&[KeyCode::Down, KeyCode::Enter]);
        }
        while rig.showing() != "Results" {
            for _ in 0..2 {
                rig.now_ms += 200.0;
                rig.key(KeyCode::Space, true);
                rig.key(KeyCode::Space, false);
            }
            rig.frame(0.0);
        }
        println!("{SAVED}");
    }
}

struct Player {
    process: Child,
    output: Lines<BufReader<ChildStdout>>,
}

impl Player {
    fn start(folder: &Path) -> Player {
        let mut process = Command::new(env::current_exe().unwrap())
            .args(["--exact", "player", "--ignored", "--nocapture"])
            .env("KILLS_FOLDER", folder)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut output = BufReader::new(process.stdout.take().unwrap()).lines();
        assert!(output.any(|line| line.unwrap().ends_with(OPENED)));
        Player { process, output }
    }

    fn play(&mut self, games: usize) {
        let input = self.process.stdin.as_mut().unwrap();
        input.write_all("\n".repeat(games).as_bytes()).unwrap();
    }

    /// False once the process has gone.
    fn finishes_a_game(&mut self) -> bool {
        self.output.any(|line| line.unwrap().ends_with(SAVED))
    }

    /// Returns how many more games it finished.
    fn wait(mut self) -> usize {
        self.process.wait().unwrap();
        let mut games = 0;
        while self.finishes_a_game() {
            games += 1;
        }
        games
    }
}

fn empty_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    folder
}

/// The seeds of the recorded games. Every file must be whole.
fn recorded(folder: &Path) -> BTreeSet<u64> {
    for file in fs::read_dir(folder).unwrap() {
        let name = file.unwrap().file_name();
        assert!(!name.to_string_lossy().contains("damaged"), "{name:?}");
    }
    let export = Command::new(env!("CARGO_BIN_EXE_stackwell"))
        .args(["export", "--data-dir"])
        .arg(folder)
        .output()
        .unwrap();
    assert_eq!(String::from_utf8_lossy(&export.stderr), "");
    let export: Value = serde_json::from_slice(&export.stdout).unwrap();
    let mut seeds = BTreeSet::new();
    for game in export["records"]["games"].as_array().unwrap() {
        let name = game["replay"].as_str().unwrap();
        let file = fs::read(folder.join("replays").join(name)).unwrap();
        let ending = Replay::parse(&file).unwrap().verify().unwrap();
        assert_eq!(game["score"], ending.score());
        seeds.insert(game["seed"].as_u64().unwrap());
    }
    seeds
}

/// Returns how many games were finished before the kill.
fn play_and_kill(folder: &Path) -> usize {
    let mut player = Player::start(folder);
    player.play(6);
    assert!(player.finishes_a_game());
    // The second game tells how long one takes, so that the kill falls anywhere in the third.
    let started = Instant::now();
    assert!(player.finishes_a_game());
    let thousandths = (platform::entropy() % 1000) as u32;
    thread::sleep(started.elapsed() * thousandths / 1000);
    player.process.kill().unwrap();
    2 + player.wait()
}

#[test]
fn a_hundred_kills_lose_no_record() {
    // Each folder gets enough games for its journal's files to be joined, and few enough to be quick to check.
    for _ in 0..4 {
        let folder = empty_folder("killed");
        let mut before = BTreeSet::new();
        for _ in 0..25 {
            let finished = play_and_kill(&folder);
            let after = recorded(&folder);
            assert!(after.is_superset(&before), "{before:?} {after:?}");
            assert!(
                after.len() >= before.len() + finished,
                "{before:?} {after:?}"
            );
            before = after;
        }
    }
}

#[test]
fn two_processes_at_once_lose_no_record() {
    let folder = empty_folder("shared");
    let mut first = Player::start(&folder);
    let mut second = Player::start(&folder);
    first.play(40);
    second.play(40);
    assert_eq!(first.wait(), 40);
    assert_eq!(second.wait(), 40);
    assert_eq!(recorded(&folder).len(), 80);
}
