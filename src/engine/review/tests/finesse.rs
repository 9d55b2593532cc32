//! Tests of counting finesse faults.

use super::replay_from_json;
use crate::bot::routes::RouteStep::{self, Cw, FarLeft, FarRight, HalfTurn, Right};
use crate::replay::Replay;
use crate::review::finesse::{faults, Finesse};
use crate::review::move_log::MoveLog;
use crate::rules::piece::TETROMINOES;
use serde_json::{json, Value};

const TAP_MS: u32 = 45;
const LONG_HOLD_MS: u32 = 500;
/// This is long enough for a resting piece to lock by itself.
const FINAL_WAIT_MS: u32 = 600;

/// Adds inputs to a replay file. Each word of `keys` is a tap, or with `+` or `-` only a press or a release.
/// A `_` after a word keeps the button down for half a second.
fn with_keys(mut file: Value, keys: &str) -> Replay {
    let mut inputs = Vec::new();
    let mut ms = 0;
    for word in keys.split(' ') {
        let name = word.trim_end_matches('_');
        let down_ms = if word.ends_with('_') {
            LONG_HOLD_MS
        } else {
            TAP_MS
        };
        if name.starts_with(['+', '-']) {
            inputs.push(json!([ms, name]));
            ms += down_ms;
        } else {
            inputs.push(json!([ms, format!("+{name}")]));
            ms += down_ms;
            inputs.push(json!([ms, format!("-{name}")]));
            ms += TAP_MS;
        }
    }
    file["inputs"] = json!(inputs);
    file["end_ms"] = json!(ms + FINAL_WAIT_MS);
    replay_from_json(file)
}

/// A replay file with no gravity and an instant soft drop.
fn practice(rows: &[&str], queue: &str) -> Value {
    json!({
        "mode": "practice",
        "handling": {"soft_drop_factor": 0},
        "start": {"board": rows, "queue": queue},
    })
}

fn in_empty_well(queue: &str, keys: &str) -> Replay {
    with_keys(practice(&[], queue), keys)
}

fn last_finesse(replay: &Replay) -> Option<Finesse> {
    MoveLog::of(replay).moves.last().unwrap().finesse
}

fn last_faults(replay: &Replay) -> u16 {
    last_finesse(replay).unwrap().faults
}

#[track_caller]
fn assert_finesse(queue: &str, keys: &str, faults: u16, shortest: &[RouteStep]) {
    let finesse = last_finesse(&in_empty_well(queue, keys)).unwrap();
    assert_eq!(finesse.faults, faults);
    assert_eq!(finesse.shortest(), shortest);
}

#[test]
fn a_direction_held_through_a_pause_is_still_one_press() {
    let mut file = practice(&[], "T");
    file["inputs"] = json!([
        [0, "+left"],
        [50, "-left"],
        [50, "+left"],
        [600, "-left"],
        [700, "+hard_drop"]
    ]);
    let finesse = last_finesse(&replay_from_json(file)).unwrap();
    assert_eq!(finesse.presses, 1);
    assert_eq!(finesse.faults, 0);
}

#[test]
fn a_held_shift_counts_as_one_press() {
    assert_finesse("T", "left_ hard_drop", 0, &[FarLeft]);
    assert_finesse("T", "left left left hard_drop", 2, &[FarLeft]);
    assert_finesse("O", "left left left hard_drop", 1, &[FarLeft, Right]);
    assert_finesse("T", "left right hard_drop", 2, &[]);
}

#[test]
fn a_placement_is_its_cells_whatever_the_facing() {
    assert_finesse("S", "ccw right hard_drop", 1, &[Cw]);
    assert_finesse("O", "cw hard_drop", 1, &[]);
}

#[test]
fn half_turns_count_only_for_those_who_use_them() {
    assert_finesse("T", "cw cw hard_drop", 0, &[Cw, Cw]);
    assert_finesse("T", "half_turn hard_drop", 0, &[HalfTurn]);
    assert_finesse("T", "half_turn left right hard_drop", 2, &[HalfTurn]);
}

#[test]
fn hold_is_free_and_presses_before_it_are_not() {
    let held_at_once = in_empty_well("TJ", "hold left hard_drop");
    assert_eq!(last_faults(&held_at_once), 0);
    let rotated_first = in_empty_well("TJ", "cw hold left hard_drop");
    assert_eq!(last_faults(&rotated_first), 1);
}

#[test]
fn carried_charge_never_makes_the_count_negative() {
    let wasted = in_empty_well("OO", "cw +left_ hard_drop cw cw -left hard_drop");
    assert_eq!(faults(&wasted), Some(2));
    let saved = in_empty_well("OO", "cw +left_ +hard_drop_ -hard_drop hard_drop");
    assert_eq!(faults(&saved), Some(1));
}

#[test]
fn soft_drop_exempts_no_ordinary_placement() {
    let dropped_twice = in_empty_well("T", "soft_drop left right hard_drop");
    assert_eq!(last_faults(&dropped_twice), 3);

    // In Sprint the piece locks by itself, so the soft drop is its only drop.
    let sprint = json!({"mode": "sprint", "handling": {"soft_drop_factor": 0}});
    assert_eq!(last_faults(&with_keys(sprint.clone(), "left soft_drop")), 0);
    assert_eq!(last_faults(&with_keys(sprint, "left right soft_drop")), 2);
}

#[test]
fn tucks_and_spins_are_exempt() {
    let overhang = practice(&["GGG.......", ".........."], "I");
    let tucked = with_keys(overhang, "soft_drop left left hard_drop");
    assert_eq!(last_finesse(&tucked), None);

    let slot = practice(&["GGGG......", "GGG...GGGG", "GGGG.GGGGG"], "T");
    let spun = with_keys(slot, "left right cw soft_drop cw hard_drop");
    assert_eq!(spun.play().game().lines(), 2);
    assert_eq!(last_finesse(&spun), None);
}

#[test]
fn gestures_and_other_rotations_are_not_judged() {
    let keys = "left right soft_drop_ hard_drop";
    let buttons = with_keys(json!({"mode": "marathon", "device": "touch_buttons"}), keys);
    assert_eq!(faults(&buttons), Some(3));

    let gestures = with_keys(
        json!({"mode": "marathon", "device": "touch_gestures"}),
        keys,
    );
    assert_eq!(faults(&gestures), None);
    assert_eq!(last_finesse(&gestures), None);

    let classic = with_keys(json!({"mode": "classic"}), keys);
    assert_eq!(faults(&classic), None);
}

/// A route and a hard drop, in the words of `with_keys`.
fn keys_of(route: &[RouteStep]) -> String {
    let mut keys = String::new();
    for step in route {
        keys += step.button().id();
        if matches!(step, FarLeft | FarRight) {
            keys += "_";
        }
        keys += " ";
    }
    keys + "hard_drop"
}

#[test]
fn the_shortest_keys_reach_every_open_placement_without_a_fault() {
    let mut longest = 0;
    for piece in TETROMINOES {
        let queue = piece.letter().to_string();
        for rotations in 0..4 {
            for shifts in 0..10 {
                let rotate = "cw ".repeat(rotations);
                let shift = "right ".repeat(shifts);
                let clumsy = in_empty_well(&queue, &format!("{rotate}left_ {shift}hard_drop"));
                let finesse = last_finesse(&clumsy).unwrap();
                let neat = in_empty_well(&queue, &keys_of(finesse.shortest()));

                assert_eq!(clumsy.play().game().board(), neat.play().game().board());
                assert_eq!(faults(&neat), Some(0));
                longest = longest.max(finesse.shortest().len());
            }
        }
    }
    assert_eq!(longest, 4);
}
