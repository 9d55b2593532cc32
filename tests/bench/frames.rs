//! What a frame of play costs, in time and in allocations.

use crate::meters::{allocations_in, percentile, row, time_ms};
use crate::{FRAME_MS, SCRATCH};
use serde_json::{json, Value};
use stackwell::dev::{samples, Memory, Rig};
use stackwell::platform::KeyCode;
use stackwell::{Game, Mode, Outcome, Replay};
use std::fs;

const COUNTDOWN_MS: f64 = 1200.0;
const FRAMES_BETWEEN_KEYS: usize = 8;

/// Each move's keys for the two players.
const LEFT: [KeyCode; 2] = [KeyCode::A, KeyCode::Left];
const RIGHT: [KeyCode; 2] = [KeyCode::D, KeyCode::Right];
const TURN: [KeyCode; 2] = [KeyCode::W, KeyCode::Up];
const DROP: [KeyCode; 2] = [KeyCode::Space, KeyCode::Enter];

/// Pauses, which saves, and returns the first player's game.
fn game_so_far(rig: &mut Rig, memory: &Memory) -> Game {
    rig.tap(&[KeyCode::Escape]);
    let saved: Value = serde_json::from_str(&memory.text("current")).unwrap();
    let replay = Replay::parse(saved["game"].to_string().as_bytes()).unwrap();
    replay.verify().unwrap()
}

/// Two people, so that no bot thinks. Each clears a quad from 19 rows, and stacks on what is left.
pub fn full_wells() {
    let start = json!({"board": vec!["IOTSZJLGG."; 19], "queue": "IJL"});
    let game = json!({"mode": "versus", "opponent": {}, "start": start, "end_ms": 1});
    let saved = json!({"version": 1, "game": game}).to_string();
    // window.py counts the draw calls of the same scene.
    fs::write(format!("{SCRATCH}/full-wells.json"), &saved).unwrap();

    let mut times = Vec::new();
    for _ in 0..100 {
        times.extend(frame_times_of_three_pieces(&saved));
    }
    let median = percentile(&mut times, 50);
    let high = percentile(&mut times, 99);
    row(
        "Frame in Versus with full wells, 99th percentile",
        format!("{high:.3} ms (median {median:.3})"),
        "under 0.3 ms",
    );
}

fn frame_times_of_three_pieces(saved_game: &str) -> Vec<f64> {
    let memory = Memory::default();
    memory.put("current.json", saved_game);
    memory.put("settings.json", r#"{"controls_shown": true}"#);
    let mut rig = Rig::new(memory.clone(), 1);
    rig.tap(&[KeyCode::Enter]);
    rig.wait(COUNTDOWN_MS);

    let moves = [
        TURN, RIGHT, RIGHT, RIGHT, RIGHT, DROP, LEFT, LEFT, LEFT, DROP, RIGHT, RIGHT, DROP,
    ];
    let mut times = Vec::new();
    for [first_key, second_key] in moves {
        for down in [true, false] {
            rig.key(first_key, down);
            rig.key(second_key, down);
            for _ in 0..FRAMES_BETWEEN_KEYS {
                times.push(time_ms(|| rig.frame(FRAME_MS)));
            }
        }
    }
    assert_eq!(rig.showing(), "Playing");
    let game = game_so_far(&mut rig, &memory);
    assert_eq!(game.lines(), 4);
    assert_eq!(game.pieces(), 3);
    times
}

/// At 1920x1080, two people each clear four quads as fast as keys allow, the last a perfect clear, and one tops out.
pub fn every_effect() {
    let start = json!({"board": vec!["IOTSZJLGG."; 16], "queue": "IIII"});
    let game = json!({"mode": "versus", "opponent": {"first_to": 2}, "start": start, "end_ms": 1});
    let saved = json!({"version": 1, "game": game}).to_string();
    let mut times = Vec::new();
    for _ in 0..100 {
        times.extend(frame_times_of_big_moments(&saved));
    }
    let median = percentile(&mut times, 50);
    let high = percentile(&mut times, 99);
    row(
        "Frame with every effect, 99th percentile",
        format!("{high:.3} ms (median {median:.3})"),
        "under 0.5 ms",
    );
}

fn frame_times_of_big_moments(saved_game: &str) -> Vec<f64> {
    const FRAMES_OF_A_MOMENT: usize = 45;
    const DROPS_TO_TOP_OUT: usize = 16;
    let memory = Memory::default();
    memory.put("current.json", saved_game);
    memory.put("settings.json", r#"{"controls_shown": true}"#);
    let mut rig = Rig::new(memory.clone(), 1);
    rig.screen.width = 1920.0;
    rig.screen.height = 1080.0;
    rig.tap(&[KeyCode::Enter]);
    rig.wait(COUNTDOWN_MS);

    let mut times = Vec::new();
    let mut press = |keys: &[KeyCode], frames: usize| {
        for &key in keys {
            rig.key(key, true);
            rig.key(key, false);
        }
        for _ in 0..frames {
            times.push(time_ms(|| rig.frame(FRAME_MS)));
        }
    };
    for keys in [TURN, RIGHT, RIGHT, RIGHT, RIGHT, DROP].repeat(4) {
        press(&keys, 1);
    }
    press(&[], FRAMES_OF_A_MOMENT);
    for _ in 0..DROPS_TO_TOP_OUT {
        press(&DROP[..1], FRAMES_BETWEEN_KEYS);
    }
    press(&[], FRAMES_OF_A_MOMENT);
    let game = game_so_far(&mut rig, &memory);
    assert_eq!(game.lines(), 16);
    assert_eq!(game.outcome(), Outcome::ToppedOut);
    times
}

pub fn allocations(replay: &Replay) {
    let ending = replay.verify().unwrap();
    let counts = allocations_by_frame(replay, &ending);
    let allocating = counts.iter().filter(|&&count| count > 0).count();
    row(
        "Frames that allocate in ten minutes of play",
        format!(
            "{allocating} of {} ({} pieces)",
            counts.len(),
            ending.pieces()
        ),
        "none per frame or piece",
    );
    let in_second_half: u64 = counts[counts.len() / 2..].iter().sum();
    row(
        "Allocations in the last five of those minutes",
        in_second_half.to_string(),
        "",
    );
}

/// Plays the game again through the keyboard. Frames that save are left out.
fn allocations_by_frame(replay: &Replay, ending: &Game) -> Vec<u64> {
    let settings = json!({
        "controls_shown": true,
        "handling": {"soft_drop_factor": 0},
        "custom": {"lines_per_level": 0},
    });
    let memory = Memory::default();
    memory.put("settings.json", settings.to_string());
    // Each save counts this down, which shows the frames that saved.
    memory.changes_left.set(Some(u32::MAX));
    let mut rig = Rig::in_game(memory.clone(), Mode::Custom, 1);
    rig.wait(COUNTDOWN_MS - FRAME_MS);
    let game_start_ms = rig.now_ms + FRAME_MS;

    let mut keys = samples::as_keys(replay).into_iter().peekable();
    let mut counts = Vec::new();
    for frame_end in (0..=ending.time_ms()).step_by(FRAME_MS as usize) {
        while let Some(timed) = keys.next_if(|timed| timed.ms <= frame_end) {
            rig.now_ms = game_start_ms + f64::from(timed.ms);
            rig.key(timed.key, timed.down);
        }
        rig.now_ms = game_start_ms + f64::from(frame_end);
        let changes_left = memory.changes_left.get();
        let count = allocations_in(|| rig.frame(0.0));
        let has_saved = memory.changes_left.get() != changes_left;
        if !has_saved {
            counts.push(count);
        }
    }
    assert_eq!(game_so_far(&mut rig, &memory).score(), ending.score());
    counts
}
