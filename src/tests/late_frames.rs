//! A frame that comes late loses no press, unless that press was made at a frozen game.

use super::learning::on_learn_page;
use super::*;
use engine::learn::Exercise;

const LATE_MS: f64 = 3000.0;

fn press_in_late_frame(rig: &mut Rig, code: K) {
    assert!(rig.app.is_moving());
    rig.key(code, true);
    rig.key(code, false);
    rig.frame(LATE_MS);
}

#[test]
fn the_first_enter_starts_a_game_with_its_whole_countdown() {
    let mut rig = Rig::new(Memory::default(), 7);
    press_in_late_frame(&mut rig, K::Enter);
    assert_eq!(rig.showing(), "Playing");
    rig.wait(COUNTDOWN_MS - 100.0);
    assert_eq!(rig.game().time_ms(), 0);
}

#[test]
fn a_click_that_a_late_frame_divides_still_chooses() {
    let mut rig = Rig::new(Memory::default(), 7);
    let (x, y) = rig.scroll_to(Text::Today).center();
    for phase in [PointerPhase::Down, PointerPhase::Up] {
        rig.mouse(phase, (x, y));
        rig.frame(LATE_MS);
    }
    assert_eq!(rig.showing(), "Today");
}

#[test]
fn a_lesson_takes_the_press_and_outlasts_a_long_sleep() {
    let mut rig = on_learn_page(&Memory::default());
    rig.start_exercise(Exercise::LessonAlone(0));
    let (column, _) = corner(rig.game());
    press_in_late_frame(&mut rig, K::Left);
    assert_eq!(corner(rig.game()).0, column - 1);
    rig.frame(2.0 * 86_400_000.0);
    rig.tap(&[K::Left]);
    assert_eq!(corner(rig.game()).0, column - 2);
}

#[test]
fn a_frozen_game_pauses_and_its_presses_choose_nothing() {
    let mut rig = playing(Mode::Marathon, &Memory::default());
    press_in_late_frame(&mut rig, K::Space);
    assert_eq!((rig.showing(), rig.game().pieces()), ("Paused", 0));
}
