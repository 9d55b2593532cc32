//! The colour modes, and the pages of the modes with a choice of their own.

use super::play::game;
use super::*;
use crate::content::lesson_about;
use engine::learn::Exercise;
use serde_json::json;

#[test]
fn a_chain_in_each_set() {
    let starts = [
        (
            "pairs",
            "12",
            &[".34..#", "1234.#", "1234.1", "1234#2"][..],
            &[K::Left, K::Left][..],
        ),
        (
            "jewels",
            "132",
            &["6....5", "45...4", "51.226", "63.114"][..],
            &[][..],
        ),
        (
            "capsules",
            "12",
            &["c.....b.", "...a...c", ".b.a2..a", "...ab.c.", "a...b..."][..],
            &[][..],
        ),
    ];
    for camera in cameras() {
        for (mode, queue, board, keys) in starts {
            let mut rig = game(
                camera,
                json!({"mode": mode, "start": {"board": board, "queue": queue}}),
            );
            rig.tap(keys);
            camera.shoot(&mut rig, &format!("colour-{mode}"));
            rig.tap(&[K::Space]);
            camera.film(
                &mut rig,
                &format!("chain-{mode}"),
                &[40.0, 330.0, 480.0, 620.0, 1200.0, 2700.0],
            );
        }
        let mut rig = game(camera, json!({"mode": "capsules", "level": 12}));
        camera.shoot(&mut rig, "capsules-level");
        rig.top_out();
        camera.shoot(&mut rig, "results-capsules");
    }
}

#[test]
fn a_duel() {
    for camera in cameras() {
        let mut rig = game(
            camera,
            json!({"mode": "pairs", "opponent": {"bot_level": 3}, "garbage": [{"ms": 12000, "rows": 2}]}),
        );
        rig.wait(20_000.0);
        camera.shoot(&mut rig, "pairs-duel");
        rig.top_out();
        camera.shoot(&mut rig, "results-pairs-duel");
    }
}

#[test]
fn lessons_and_setups() {
    for camera in cameras() {
        let mut rig = camera.mount(Rig::new(Memory::default(), 7));
        rig.choose(&[Text::Modes]);
        for mode in [
            Mode::Dig,
            Mode::Survival,
            Mode::PairsDuel,
            Mode::Capsules,
            Mode::Custom,
        ] {
            rig.open_options(Text::mode_name(mode));
            camera.shoot(&mut rig, &format!("setup-{}", mode.id()));
            rig.go_back();
        }
        rig.open_options(Text::Custom);
        rig.set(|options| options.custom.garbage_per_minute = 20);
        rig.choose(&[Text::Presets, Text::SavePreset, Text::EditorSave]);
        camera.shoot(&mut rig, "presets");
        for mode in [Mode::Pairs, Mode::Jewels, Mode::Capsules] {
            rig.start_exercise(Exercise::Lesson(lesson_about(mode).unwrap()));
            camera.shoot(&mut rig, &format!("lesson-{}", mode.id()));
        }
    }
}

#[test]
fn results_of_master_and_survival() {
    for camera in cameras() {
        for mode in [Mode::Master, Mode::Survival] {
            let mut rig = camera.mount(playing(mode, &Memory::default()));
            rig.top_out();
            camera.shoot(&mut rig, &format!("results-{}", mode.id()));
        }
    }
}
