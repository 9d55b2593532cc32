//! Where notices show, and which of them.

use super::*;
use crate::geometry::Rect;
use crate::input::InputDevice;
use crate::language::Language;
use crate::settings::TouchScheme;
use crate::view::layout::{Layout, LayoutNeeds};
use engine::replay::Replay;

/// The notice's card and its lines of words: all that is drawn once the notice is added.
fn notice_as_drawn(rig: &mut Rig, text: Text) -> (Rect, Vec<Rect>) {
    rig.app.context.notices = Default::default();
    rig.frame(0.0);
    let first_line = rig.app.canvas.texts.len();
    rig.app.context.report(text, &Text::NoPermission);
    rig.frame(0.0);
    let lines = &rig.app.canvas.texts[first_line..];
    (lines[0].clip, lines.iter().map(|line| line.ink).collect())
}

#[test]
fn a_notice_in_play_is_whole_and_hides_no_well_and_no_button() {
    for (width, height) in [
        (1280, 720),
        (1920, 1080),
        (390, 844),
        (320, 568),
        (844, 390),
        (568, 320),
    ] {
        for mode in [Mode::Marathon, Mode::Versus, Mode::Practice] {
            for touch_buttons in [false, true] {
                let mut rig = playing(mode, &Memory::default());
                rig.screen = screen(width, height, 1.0);
                rig.set(|options| {
                    options.language = Language::from_tag("es");
                    options.touch_offered = true;
                    options.touch_scheme = TouchScheme::Buttons;
                });
                if touch_buttons {
                    rig.app.context.devices.last_used = InputDevice::Touch;
                }
                let (card, lines) = notice_as_drawn(&mut rig, Text::CannotSave);

                let needs = LayoutNeeds {
                    touch_buttons,
                    tools: mode == Mode::Practice,
                    ..rig.app.context.layout_needs(rig.match_state().setup())
                };
                let layout = Layout::new(rig.screen, needs);
                let mut needed = vec![layout.corner_button, layout.fields[0].queue];
                needed.extend(layout.fields.map(|field| field.well));
                needed.extend(layout.tools);
                needed.extend(layout.touch_buttons.iter().flatten().map(|&(_, area)| area));
                let case = format!("{width}x{height} {mode:?} {touch_buttons}");
                for area in needed {
                    assert_eq!(card.overlap(area), None, "{case}");
                }
                assert!(
                    lines.last().unwrap().bottom() <= card.bottom(),
                    "{case}: {card:?} {lines:?}"
                );
            }
        }
    }
}

#[test]
fn a_success_takes_the_place_of_the_errors_before_it_for_good() {
    let mut rig = playing(Mode::Practice, &Memory::default());
    rig.paste("hello");
    rig.paste("#replay=abc");
    assert!(rig.notice().contains("damaged"), "{}", rig.notice());
    assert_eq!(rig.showing(), "Playing");
    rig.go_back();
    rig.choose(&[Text::CopyFumen]);
    assert_eq!(rig.notice(), "Copied as a fumen.");
    rig.wait(2500.0);
    assert_eq!(rig.notice(), "");
}

#[test]
fn news_of_a_damaged_file_comes_back_after_a_later_notice() {
    let memory = Memory::default();
    memory.put("settings.json", "not JSON");
    let mut rig = Rig::new(memory, 1);
    rig.paste("hello");
    assert!(rig.notice().starts_with("Can't open"));
    rig.wait(5000.0);
    assert!(
        rig.notice().starts_with("settings.json was damaged"),
        "{}",
        rig.notice()
    );
}

#[test]
fn watching_a_replay_warns_of_a_result_that_its_moves_do_not_reach() {
    let honest = bot_game(Mode::Sprint, 1, 5000);
    let mut boast = honest.clone();
    boast.result.as_mut().unwrap().lines = 40;
    let notice_on_watching = |replay: Replay| {
        let launch = Launch {
            replay: Some(replay),
            ..Launch::default()
        };
        let rig = Rig::launched(launch, Box::new(Memory::default()), 1);
        assert_eq!(rig.showing(), "Replay");
        rig.notice().to_string()
    };
    assert_eq!(notice_on_watching(honest), "");
    assert!(notice_on_watching(boast).contains("lines is given as 40"));
}

#[test]
fn an_answer_to_a_press_stays_behind_with_its_screen_but_an_error_comes_along() {
    let mut rig = playing(Mode::Practice, &Memory::default());
    rig.go_back();
    rig.choose(&[Text::CopyFumen]);
    assert_eq!(rig.notice(), "Copied as a fumen.");
    rig.choose(&[Text::Settings]);
    assert_eq!(rig.notice(), "");

    rig.paste("hello");
    rig.go_back();
    assert_eq!(rig.showing(), "Paused");
    assert!(rig.notice().starts_with("Can't open"), "{}", rig.notice());
}

#[test]
fn a_notice_on_a_page_leaves_the_way_back_in_view() {
    for (width, height) in [(1280, 720), (640, 480), (390, 844), (320, 568)] {
        let mut rig = Rig::new(Memory::default(), 7);
        rig.screen = screen(width, height, 1.0);
        rig.choose(&[Text::Settings]);
        let back = rig.place_of("Esc").unwrap();
        let (card, _) = notice_as_drawn(&mut rig, Text::CannotSave);
        assert!(card.x >= back.right(), "{width}x{height}");
    }
}
