//! What a frame of play costs, in time and in allocations.

use crate::meters::{allocations_in, percentile, row, timed};
use serde_json::{json, Value};
use stackwell::app::platform::KeyCode as K;
use stackwell::dev::{samples, Memory, Rig};
use stackwell::{Game, Mode, Replay};
use std::fs;

const FRAME_MS: f64 = 16.0;
const COUNTDOWN_MS: f64 = 1200.0;

/// Pauses, which saves, and returns the first player's game.
fn game_so_far(rig: &mut Rig, memory: &Memory) -> Game {
    rig.tap(&[K::Escape]);
    let saved: Value = serde_json::from_str(&memory.text("current.json")).unwrap();
    Replay::parse(saved["game"].to_string().as_bytes())
        .unwrap()
        .verify()
        .unwrap()
}

/// Two people, so that no bot thinks. Each clears a quad from 19 rows, and stacks on what is left.
pub fn full_wells() {
    let start = json!({"board": vec!["IOTSZJLGG."; 19], "queue": "IJL"});
    let saved = json!({"version": 1, "game": {"mode": "versus", "opponent": {}, "start": start, "end_ms": 1}});
    // window.py counts the draw calls of the same scene.
    fs::write(
        format!("{}/full-wells.json", crate::SCRATCH),
        saved.to_string(),
    )
    .unwrap();
    let (left, right, turn, drop) = (
        [K::A, K::Left],
        [K::D, K::Right],
        [K::W, K::Up],
        [K::Space, K::Enter],
    );
    let moves = [
        turn, right, right, right, right, drop, left, left, left, drop, right, right, drop,
    ];

    let mut times = Vec::new();
    for _ in 0..100 {
        let memory = Memory::default();
        memory.put("current.json", saved.to_string());
        memory.put("settings.json", r#"{"controls_shown": true}"#);
        let mut rig = Rig::new(memory.clone(), 1);
        rig.tap(&[K::Enter]);
        rig.wait(COUNTDOWN_MS);
        for keys in moves {
            for down in [true, false] {
                keys.into_iter().for_each(|key| rig.key(key, down));
                times.extend((0..8).map(|_| timed(|| rig.frame(FRAME_MS)).1));
            }
        }
        assert_eq!(rig.showing(), "Playing");
        let game = game_so_far(&mut rig, &memory);
        assert_eq!((game.lines(), game.pieces()), (4, 3));
    }
    let [median, high] = [50, 99].map(|percent| percentile(&mut times, percent));
    row(
        "Frame in Versus with full wells, 99th percentile",
        format!("{high:.3} ms (median {median:.3})"),
        "under 0.3 ms",
    );
}

/// Plays the game again through the keyboard. Frames that save are left out.
pub fn allocations(game: &Replay) {
    let (memory, ending) = (Memory::default(), game.verify().unwrap());
    let settings = json!({"controls_shown": true, "handling": {"soft_drop_factor": 0}, "custom": {"lines_per_level": 0}});
    memory.put("settings.json", settings.to_string());
    memory.changes_left.set(Some(u32::MAX));
    let mut rig = Rig::in_game(memory.clone(), Mode::Custom, 1);
    rig.wait(COUNTDOWN_MS - FRAME_MS);
    let (origin, mut keys) = (
        rig.now_ms + FRAME_MS,
        samples::as_keys(game).into_iter().peekable(),
    );

    let mut counts = Vec::new();
    for frame_end in (0..=ending.time_ms()).step_by(FRAME_MS as usize) {
        while let Some((ms, key, down)) = keys.next_if(|&(ms, ..)| ms <= frame_end) {
            rig.now_ms = origin + f64::from(ms);
            rig.key(key, down);
        }
        rig.now_ms = origin + f64::from(frame_end);
        let changes_left = memory.changes_left.get();
        let count = allocations_in(|| rig.frame(0.0));
        counts.extend((memory.changes_left.get() == changes_left).then_some(count));
    }
    assert_eq!(game_so_far(&mut rig, &memory).score(), ending.score());

    let allocating = |counts: &[u64]| counts.iter().filter(|&&count| count > 0).count();
    let (pieces, later) = (ending.pieces(), &counts[counts.len() / 2..]);
    let measured = format!(
        "{} of {} ({pieces} pieces)",
        allocating(&counts),
        counts.len()
    );
    row(
        "Frames that allocate in ten minutes of play",
        measured,
        "none per frame or piece",
    );
    row(
        "Allocations in the last five of those minutes",
        later.iter().sum::<u64>().to_string(),
        "",
    );
}
