//! The Learn page, the lessons and a puzzle.

use super::*;
use crate::app::settings::TouchScheme;
use crate::app::tests::learning::{on_learn_page, Hands};
use crate::learn::demonstration::Shifting;
use crate::learn::lessons::LESSONS;
use crate::learn::Exercise;

#[test]
fn a_lesson_and_a_puzzle() {
    for camera in cameras() {
        let mut rig = camera.mount(on_learn_page(&Memory::default()));
        rig.start_exercise(Exercise::Lesson(0));
        camera.shoot(&mut rig, "lesson-first");
        rig.start_exercise(Exercise::LessonAlone(0));
        rig.app.context.devices.last_used = InputDevice::Keyboard;
        rig.solve(Hands::Keyboard, &LESSONS[0].alone.solution, Shifting::Taps);
        camera.shoot(&mut rig, "lesson-done");
        rig.start_exercise(Exercise::Puzzle(130));
        camera.shoot(&mut rig, "puzzle");
        rig.set(|options| options.touch_scheme = TouchScheme::Buttons);
        rig.start_exercise(Exercise::LessonAlone(14));
        rig.tap(&[K::H]);
        camera.film(&mut rig, "lesson-show-me", &[300.0, 1500.0]);
        rig.go_back();
        camera.shoot(&mut rig, "learn");
    }
}

#[test]
fn a_finished_lesson_in_a_small_window() {
    let camera = Camera {
        screen: screen(640, 480, 1.0),
    };
    let mut rig = camera.mount(on_learn_page(&Memory::default()));
    rig.start_exercise(Exercise::LessonAlone(0));
    rig.solve(Hands::Keyboard, &LESSONS[0].alone.solution, Shifting::Taps);
    camera.shoot(&mut rig, "lesson-done");
}

#[test]
fn every_lessons_words_fit_a_small_phone_in_each_language() {
    for language in Language::all() {
        for (width, height) in [(320, 568), (568, 320)] {
            let camera = Camera {
                screen: screen(width, height, 2.0),
            };
            let mut rig = camera.mount(on_learn_page(&Memory::default()));
            rig.app.context.system.language = language;
            rig.frame(0.0);
            let mut flaws = flaws_in_view(&rig);
            for index in 0..LESSONS.len() {
                rig.start_exercise(Exercise::Lesson(index));
                flaws.extend(flaws_in_view(&rig));
            }
            assert!(flaws.is_empty(), "{width}x{height}: {flaws:#?}");
        }
    }
}
