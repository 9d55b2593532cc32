//! The Train page, Rush, the drills of clears and setups, and games with garbage to dig.

use super::*;
use crate::settings::PracticeGarbage;
use crate::tests::clear_drill::{at_clear_drill, lose_the_clear};
use crate::tests::downstacking::{after_a_dig, downstacking};
use crate::tests::drills::{drilling_a_pasted, THREE_ON_GREY};
use crate::tests::learning::{holding, Hands, UNTIL_CARD_MS};
use crate::tests::progress::improving_sprinter;
use crate::tests::puzzles::solve_in_rush;
use engine::learn::puzzles::Theme;
use engine::learn::Exercise;

#[test]
fn the_train_page() {
    let mut rig = Rig::new(improving_sprinter(), 7);
    rig.choose(&[Text::Train]);
    rig.assert_shows("From your games");
    for camera in cameras() {
        rig = camera.mount(rig);
        camera.shoot(&mut rig, "train");
        rig.choose(&[Text::Downstacking]);
        camera.shoot(&mut rig, "train-downstacking");
        rig.go_back();
        camera.shoot(&mut rig, "train-drills");
        rig.scroll_to(Text::ThemeOtherSpins);
        camera.shoot(&mut rig, "train-themes");
        rig.scroll(-100.0);
    }
}

#[test]
fn rush_and_a_spike() {
    for camera in cameras() {
        let mut rig = holding(Hands::Keyboard);
        rig.choose(&[Text::Rush]);
        rig.take_in_screen();
        solve_in_rush(&mut rig, Hands::Keyboard);
        let mut rig = camera.mount(rig);
        camera.shoot(&mut rig, "train-rush");
        for _ in 0..3 {
            rig.tap(&[K::R]);
            rig.frame(UNTIL_CARD_MS);
            rig.take_in_screen();
        }
        camera.shoot(&mut rig, "train-rush-over");
        rig.start_exercise(Exercise::Theme(Theme::Survive));
        camera.shoot(&mut rig, "train-spike");
    }
}

#[test]
fn drills_and_digs() {
    for camera in cameras() {
        let mut lost = at_clear_drill();
        lose_the_clear(&mut lost);
        lost.wait(2000.0);
        let scenes = [
            (lost, "train-clear-lost"),
            (drilling_a_pasted(&THREE_ON_GREY, false), "train-setup"),
            (downstacking(PracticeGarbage::Cheese, 60), "train-cheese"),
            (after_a_dig(100), "train-dig-results"),
        ];
        for (rig, name) in scenes {
            camera.shoot(&mut camera.mount(rig), name);
        }
    }
}

#[test]
fn the_rivals_with_one_at_the_players_level() {
    let mut rig = playing(Mode::Versus, &Memory::default());
    let level = rig.options().bot_level;
    rig.wait(COUNTDOWN_MS + 61_000.0);
    while rig.showing() == "Playing" {
        rig.tap(&[K::Space]);
        rig.frame(100.0);
    }
    rig.wait_for("Results");
    rig.take_in_screen();
    rig.go_back();
    rig.set(|options| options.bot_level = level + 4);
    rig.choose(&[Text::Modes, Text::Rivals]);
    for camera in cameras() {
        rig = camera.mount(rig);
        rig.scroll_to(Text::MatchMe);
        camera.shoot(&mut rig, "train-rivals");
    }
    rig.choose(&[Text::MatchMe]);
    assert_eq!(rig.options().bot_level, level);
}
