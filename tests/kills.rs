//! Real processes saving to real files: killed at random moments, or two at once.

use serde_json::Value;
use stackwell::app::platform::{self, KeyCode};
use stackwell::dev::Rig;
use stackwell::Replay;
use std::collections::BTreeSet;
use std::io::{self, BufRead, BufReader, Lines, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Instant;
use std::{env, fs, thread};

const SAVED: &str = "[results shown]";

/// The child process. It plays a game for each line of its input.
#[test]
#[ignore = "the other tests start it"]
fn player() {
    let Some(folder) = env::var_os("KILLS_FOLDER") else {
        return;
    };
    let mut rig = Rig::on_disk(Path::new(&folder));
    (rig.screen.width, rig.screen.height) = (200.0, 200.0);
    for _ in io::stdin().lines() {
        rig.now_ms += 500.0;
        rig.tap(&[KeyCode::Enter]);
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
    fn start(folder: &Path, games: usize) -> Player {
        let mut command = Command::new(env::current_exe().unwrap());
        command
            .args(["--exact", "player", "--ignored", "--nocapture"])
            .env("KILLS_FOLDER", folder);
        let mut process = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        process
            .stdin
            .as_ref()
            .unwrap()
            .write_all("\n".repeat(games).as_bytes())
            .unwrap();
        Player {
            output: BufReader::new(process.stdout.take().unwrap()).lines(),
            process,
        }
    }

    /// False once the process has gone.
    fn finishes_a_game(&mut self) -> bool {
        self.output.any(|line| line.unwrap().ends_with(SAVED))
    }

    /// Returns how many more games it finished.
    fn wait(mut self) -> usize {
        self.process.wait().unwrap();
        (0..).take_while(|_| self.finishes_a_game()).count()
    }
}

fn empty_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    folder
}

/// The seeds of the recorded games. Every file must be whole.
fn recorded(folder: &Path) -> BTreeSet<u64> {
    let names: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|file| file.unwrap().file_name())
        .collect();
    assert!(
        !names
            .iter()
            .any(|name| name.to_string_lossy().contains("damaged")),
        "{names:?}"
    );
    let records: Value =
        serde_json::from_slice(&fs::read(folder.join("records.json")).unwrap()).unwrap();
    let seed = |game: &Value| {
        let replay = fs::read(
            folder
                .join("replays")
                .join(game["replay"].as_str().unwrap()),
        )
        .unwrap();
        assert_eq!(
            game["score"],
            Replay::parse(&replay).unwrap().verify().unwrap().score()
        );
        game["seed"].as_u64().unwrap()
    };
    records["games"]
        .as_array()
        .unwrap()
        .iter()
        .map(seed)
        .collect()
}

#[test]
fn a_hundred_kills_lose_no_record() {
    // Each folder stays short of the number of games at which old ones are pruned.
    for _ in 0..10 {
        let (folder, mut before) = (empty_folder("killed"), BTreeSet::new());
        for _ in 0..10 {
            let mut player = Player::start(&folder, 6);
            assert!(player.finishes_a_game());
            // The second game tells how long one takes, so that the kill falls anywhere in the third.
            let started = Instant::now();
            assert!(player.finishes_a_game());
            thread::sleep(started.elapsed() * (platform::entropy() % 1000) as u32 / 1000);
            player.process.kill().unwrap();
            let (finished, after) = (2 + player.wait(), recorded(&folder));
            assert!(
                after.is_superset(&before) && after.len() >= before.len() + finished,
                "{before:?} {after:?}"
            );
            before = after;
        }
    }
}

#[test]
fn two_processes_at_once_lose_no_record() {
    let folder = empty_folder("shared");
    let players = [(); 2].map(|()| Player::start(&folder, 40));
    assert_eq!(players.map(Player::wait), [40, 40]);
    assert_eq!(recorded(&folder).len(), 80);
}
