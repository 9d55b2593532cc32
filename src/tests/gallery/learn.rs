//! The Learn page, the lessons and a puzzle.

use super::*;
use crate::content::LESSONS;
use crate::geometry::Rect;
use crate::input::bindings::Command;
use crate::settings::TouchScheme;
use crate::tests::learning::{on_learn_page, Hands, UNTIL_CARD_MS};
use crate::view::layout::{Layout, LayoutNeeds};
use crate::view::names;
use engine::game::button::Button;
use engine::learn::demonstration::Shifting;
use engine::learn::Exercise;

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

/// Phones, upright and on their sides.
fn phones() -> impl Iterator<Item = Camera> {
    let sizes = [(320, 568), (390, 844), (568, 320), (667, 375), (844, 390)];
    sizes.into_iter().map(|(width, height)| Camera {
        screen: screen(width, height, 2.0),
    })
}

fn with_buttons(camera: Camera) -> (Rig, Layout) {
    let mut rig = camera.mount(on_learn_page(&Memory::default()));
    rig.set(|options| options.touch_scheme = TouchScheme::Buttons);
    let needs = LayoutNeeds {
        wells: 1,
        tools: true,
        touch_buttons: true,
        ..LayoutNeeds::default()
    };
    (rig, Layout::new(camera.screen, needs))
}

/// The lines of text on the buttons that are not the buttons' own names.
fn lines_under(buttons: &[(Button, Rect)], rig: &Rig) -> Vec<String> {
    let language = rig.app.context.language();
    let mut covered = Vec::new();
    for &(button, area) in buttons {
        let (name, _) = names::command(Command::Button(button));
        for line in &rig.app.canvas.texts {
            if area.overlap(line.ink).is_some() && !language.say(name).contains(&line.text) {
                covered.push(format!("{:?} is under {button:?}", line.text));
            }
        }
    }
    covered
}

#[test]
fn on_screen_buttons_cover_no_lessons_words() {
    for camera in phones() {
        let (mut rig, layout) = with_buttons(camera);
        rig.start_exercise(Exercise::Lesson(11));
        camera.shoot(&mut rig, "lesson-buttons");
        let mut flaws = Vec::new();
        for language in Language::all() {
            rig.app.context.system.language = language;
            for index in 0..LESSONS.len() {
                rig.start_exercise(Exercise::Lesson(index));
                flaws.extend(flaws_in_view(&rig));
                flaws.extend(lines_under(&layout.touch_buttons.unwrap(), &rig));
            }
        }
        assert!(flaws.is_empty(), "{}: {flaws:#?}", camera.size());
    }
}

#[test]
fn a_lessons_card_leaves_hold_in_view() {
    for camera in phones() {
        for language in Language::all() {
            let (mut rig, layout) = with_buttons(camera);
            rig.app.context.system.language = language;
            rig.start_exercise(Exercise::LessonAlone(0));
            rig.tap(&[K::Space]);
            rig.frame(UNTIL_CARD_MS);
            camera.shoot(&mut rig, "lesson-missed");
            // The main button is as wide as the card's inside, so no click under Hold may reach it.
            let hold = layout.fields[0].hold;
            let (_, button_y) = rig.scroll_to(Text::Retry).center();
            for x in [hold.x, hold.right()] {
                rig.take_in_screen();
                rig.click((x, button_y));
                assert_eq!(rig.showing(), "Not yet", "{}", camera.size());
            }
        }
    }
}
