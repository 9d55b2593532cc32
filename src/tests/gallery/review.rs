//! The review's lists, its animation, a retry and a hint.

use super::*;
use crate::tests::review::{game_of, missed_spin, retry_with, reviewing, SPIN_KEYS};
use serde_json::{json, Value};

/// Longer than any line takes to play.
const UNTIL_STILL_MS: f64 = 12_000.0;

/// A game with holes, a tall stack and spare presses.
fn careless_game() -> Value {
    let moves = [
        "left left left",
        "right right right right",
        "",
        "cw left left left left",
        "left right right",
        "ccw right right right right",
        "left left",
        "cw cw right",
        "left left left",
        "right right right",
        "cw",
        "left left left",
        "right right right right",
        "left",
    ];
    let mut presses = Vec::new();
    for keys in moves {
        presses.extend(keys.split_whitespace());
        presses.push("hard_drop");
    }
    game_of(
        json!({"mode": "marathon", "start": {"queue": "IOLJSZTLSOZJTI"}}),
        &presses,
    )
}

#[test]
fn lists() {
    let mut rig = reviewing(&careless_game());
    for camera in cameras() {
        rig = camera.mount(rig);
        rig.choose(&[Text::AllMoves, Text::Finesse]);
        camera.film(&mut rig, "review-finesse", &[600.0]);
        rig.choose(&[Text::KeyMoments]);
        if rig.shows("?") {
            rig.choose(&[Text::ShowBetter]);
        }
        rig.frame(UNTIL_STILL_MS);
        camera.shoot(&mut rig, "review-line");
    }
}

#[test]
fn missed_spin_and_its_retry() {
    for camera in cameras() {
        let mut rig = camera.mount(reviewing(&missed_spin()));
        camera.shoot(&mut rig, "review-puzzle");
        rig.choose(&[Text::ShowBetter]);
        camera.film(&mut rig, "review-spin", &[500.0, 950.0, 1750.0, 3000.0]);
        retry_with(&mut rig, &SPIN_KEYS);
        camera.film(&mut rig, "review-solved", &[400.0]);
        rig.choose(&[Text::Retry]);
        rig.take_in_screen();
        rig.tap(&[K::H]);
        camera.film(&mut rig, "hint", &[500.0, 900.0, 1200.0]);
    }
}
