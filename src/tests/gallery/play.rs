//! Games, their big moments and the pause.

use super::*;
use crate::settings::{Skin, TouchScheme};
use serde_json::{json, Value};

/// When the frames of a moment are taken, after the press that causes it.
const STRIP_MS: [f64; 6] = [0.0, 60.0, 130.0, 240.0, 420.0, 750.0];
/// The leftmost column is open, four rows deep.
const QUAD_BOARD: [&str; 7] = [
    "......OO..",
    "..SS..OOLL",
    ".SSTTTZZ.L",
    ".JJJTLLZZL",
    ".OOJSSLIII",
    ".OOSSTLJJJ",
    ".ZZLTTTOOJ",
];
const INTO_LEFT_COLUMN: [K; 6] = [K::Z, K::Left, K::Left, K::Left, K::Left, K::Space];

/// A game that someone who knows the controls has just taken up.
pub(super) fn game(camera: Camera, replay: Value) -> Rig {
    let mut rig = camera.mount(playing_from(&replay.to_string()));
    rig.set(|options| options.has_seen_controls = true);
    rig
}

fn start(board: &[&str], queue: &str) -> Value {
    json!({"board": board, "queue": queue})
}

fn quad_rows(rows: usize) -> Vec<&'static str> {
    let patterns = [".JJJTLLZZL", ".OOJSSLIII", ".OOSSTLJJJ", ".ZZLTTTOOJ"];
    patterns.into_iter().cycle().take(rows).collect()
}

/// Each press comes after the drop guard, and after any clear delay.
fn play(rig: &mut Rig, keys: &[K]) {
    rig.wait(240.0);
    rig.tap(keys);
}

#[test]
fn first_game() {
    for camera in cameras() {
        let mut rig = camera.mount(playing(Mode::Marathon, &Memory::default()));
        camera.shoot(&mut rig, "first-game");
        rig.go_back();
        camera.shoot(&mut rig, "pause");
        if camera.is_phone() {
            rig.set(|options| options.touch_scheme = TouchScheme::Buttons);
            camera.shoot(&mut rig, "pause-buttons");
            rig.go_back();
            camera.shoot(&mut rig, "first-game-buttons");
        }
    }
}

#[test]
fn concealed_countdown() {
    for camera in cameras() {
        for mode in [Mode::Dig, Mode::Versus] {
            let mut rig = camera.mount(playing(mode, &Memory::default()));
            rig.set(|options| options.has_seen_controls = true);
            rig.go_back();
            rig.go_back();
            camera.shoot(&mut rig, &format!("concealed-{}", mode.id()));
        }
    }
}

#[test]
fn each_mode() {
    for camera in cameras() {
        for mode in Mode::all().filter(|&mode| mode != Mode::Versus && !mode.is_colour()) {
            let mut rig = game(
                camera,
                json!({"mode": mode.id(), "start": start(&QUAD_BOARD, "J")}),
            );
            camera.shoot(&mut rig, &format!("mode-{}", mode.id()));
        }
    }
}

#[test]
fn skins() {
    for camera in cameras() {
        let mut rig = game(
            camera,
            json!({"mode": "marathon", "level": 6, "start": start(&QUAD_BOARD, "T")}),
        );
        for (name, skin) in [
            ("gem", Skin::Gem),
            ("flat", Skin::Flat),
            ("retro", Skin::Retro),
        ] {
            rig.set(|options| options.skin = skin);
            camera.shoot(&mut rig, &format!("skin-{name}"));
        }
    }
}

#[test]
fn quad() {
    for camera in cameras() {
        let mut rig = game(
            camera,
            json!({"mode": "ultra", "start": start(&quad_rows(14), "III")}),
        );
        for _ in 0..3 {
            play(&mut rig, &INTO_LEFT_COLUMN);
        }
        rig.assert_shows("Back-to-back");
        camera.film(&mut rig, "quad", &STRIP_MS);
    }
}

#[test]
fn t_spin() {
    let board = [
        "......OO..",
        "LJJJ..OOZZ",
        "LLL...SSZZ",
        "IIII.SSOOJ",
        "OOLJJJ.TTT",
    ];
    for camera in cameras() {
        let handling = json!({"soft_drop_factor": 0});
        let mut rig = game(
            camera,
            json!({"mode": "ultra", "handling": handling, "start": start(&board, "T")}),
        );
        play(&mut rig, &[K::X, K::Down, K::X, K::Space]);
        rig.assert_shows("T-spin");
        camera.film(&mut rig, "t-spin", &STRIP_MS);
    }
}

#[test]
fn combo() {
    let mut board = ["JJL....SZZ", "OOL....SST", "OOI....JTT"].repeat(3);
    board.push("GGGGGGGG.G");
    for camera in cameras() {
        let mut rig = game(
            camera,
            json!({"mode": "ultra", "start": start(&board, "IIIIII")}),
        );
        for _ in 0..6 {
            play(&mut rig, &[K::Space]);
        }
        rig.assert_shows("Combo 5");
        camera.film(&mut rig, "combo", &STRIP_MS);
    }
}

#[test]
fn perfect_clear() {
    for camera in cameras() {
        let mut rig = game(
            camera,
            json!({"mode": "marathon", "start": start(&quad_rows(4), "I")}),
        );
        play(&mut rig, &INTO_LEFT_COLUMN);
        camera.film(
            &mut rig,
            "perfect-clear",
            &[30.0, 130.0, 260.0, 420.0, 620.0, 1100.0],
        );
        rig.assert_shows("PERFECT");
    }
}

#[test]
fn level_up() {
    for camera in cameras() {
        let mut rig = game(
            camera,
            json!({"mode": "marathon", "level": 2, "start": start(&quad_rows(14), "III")}),
        );
        for _ in 0..3 {
            play(&mut rig, &INTO_LEFT_COLUMN);
        }
        camera.film(
            &mut rig,
            "level-up",
            &[30.0, 130.0, 260.0, 420.0, 700.0, 1200.0],
        );
        rig.assert_shows("LEVEL 3");
    }
}

#[test]
fn danger_and_the_last_lines() {
    for camera in cameras() {
        let mut rig = game(
            camera,
            json!({"mode": "marathon", "start": start(&quad_rows(18), "L")}),
        );
        camera.shoot(&mut rig, "danger");
        let finish = json!({"mode": "marathon", "level": 4, "finish_lines": 8, "start": start(&quad_rows(5), "S")});
        camera.shoot(&mut game(camera, finish), "last-lines");
    }
}

#[test]
fn versus() {
    for camera in cameras() {
        let opponent = json!({"bot_level": 2, "first_to": 2});
        let garbage = json!([{"ms": 1500, "rows": 3}, {"ms": 2000, "rows": 4}]);
        let replay = json!({"mode": "versus", "opponent": opponent, "garbage": garbage, "start": start(&quad_rows(9), "I")});
        let mut rig = game(camera, replay);
        play(&mut rig, &INTO_LEFT_COLUMN);
        camera.film(
            &mut rig,
            "attack",
            &[30.0, 130.0, 240.0, 350.0, 460.0, 1900.0],
        );
        while rig.match_state().round_winner().is_none() {
            rig.frame(100.0);
            rig.tap(&[K::Space]);
        }
        camera.film(
            &mut rig,
            "collapse",
            &[0.0, 300.0, 450.0, 600.0, 800.0, 2600.0],
        );
    }
}

#[test]
fn two_people() {
    for camera in cameras().into_iter().filter(|camera| !camera.is_phone()) {
        let mut rig = game(camera, json!({"mode": "versus", "opponent": {}}));
        camera.shoot(&mut rig, "two-people");
        rig.go_back();
        camera.shoot(&mut rig, "pause-two-people");
    }
}
