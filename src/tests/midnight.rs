//! What happens when the day turns while the game is open.

use super::learning::Hands;
use super::*;
use crate::content::PUZZLES;
use crate::today::puzzle_of;
use engine::learn::daily::Day;
use engine::learn::demonstration::Shifting;

const HOUR: i32 = 3600;
/// The end of 21 September 2026 in UTC. That day's game is Dig, and the next day's is Sprint.
const MIDNIGHT: i64 = 1_790_035_200;

/// On the Today page, this many seconds before midnight.
fn before_midnight(seconds: i64) -> (Rig, Day) {
    let mut rig = Rig::new(Memory::default(), 7);
    rig.choose(&[Text::Today]);
    rig.take_in_screen();
    rig.set_date(MIDNIGHT - seconds);
    rig.frame(0.0);
    let day = rig.app.context.today();
    (rig, day)
}

fn solve_puzzle_of(rig: &mut Rig, day: Day) {
    rig.take_in_screen();
    let solution = &PUZZLES[puzzle_of(day)].problem().solution;
    rig.solve(Hands::Keyboard, solution, Shifting::Taps);
    assert_eq!(rig.showing(), "Solved!");
}

#[track_caller]
fn assert_nothing_started(rig: &Rig) {
    assert_eq!(rig.showing(), "Today");
    rig.assert_shows("Today · 22 Sep 2026");
    assert_eq!(rig.app.context.store.day_logs(), []);
}

#[test]
fn a_puzzle_that_is_solved_after_midnight_counts_for_the_day_it_was_opened_on() {
    for keys_after_midnight in [&[][..], &[K::Space, K::R]] {
        let (mut rig, day) = before_midnight(8);
        rig.choose(&[Text::TodaysPuzzle]);
        rig.frame(20_000.0);
        rig.tap(keys_after_midnight);
        solve_puzzle_of(&mut rig, day);
        let context = &rig.app.context;
        assert!(context.log_of(day).has_solved);
        assert!(!context.log_of(context.today()).has_solved);
        assert_eq!(context.streak().current, 1);
    }
}

#[test]
fn a_still_page_turns_over_at_midnight_with_no_frame_before_it() {
    let (mut rig, _) = before_midnight(60);
    let drawn_at_ms = rig.app.context.now_ms;
    rig.idle(59_000.0);
    assert_eq!(rig.app.context.now_ms, drawn_at_ms);
    rig.assert_shows("Dig");
    rig.idle(2000.0);
    rig.assert_shows("Today · 22 Sep 2026");
    rig.choose(&[Text::TodaysGame]);
    assert_eq!(rig.match_state().setup().mode, Mode::Sprint);
}

#[test]
fn the_still_titles_tile_follows_the_days() {
    let (mut rig, day) = before_midnight(600);
    rig.choose(&[Text::TodaysPuzzle]);
    solve_puzzle_of(&mut rig, day);
    rig.go_back();
    rig.go_back();
    rig.send(RawInput::FocusLost);
    rig.frame(16.0);
    rig.idle(86_400_000.0);
    rig.assert_shows("1-day streak");
    rig.idle(600_000.0);
    rig.assert_shows("Game and puzzle");
}

#[test]
fn a_press_on_the_day_that_has_ended_only_turns_the_page() {
    // The device slept through midnight, and the key is the first thing that the game hears of.
    let (mut rig, _) = before_midnight(1);
    rig.now_ms += 5000.0;
    rig.tap(&[K::Enter]);
    assert_nothing_started(&rig);

    // Midnight comes while the mouse button is down.
    let (mut rig, _) = before_midnight(1);
    let (x, y) = rig.scroll_to(Text::TodaysGame).center();
    for phase in [PointerPhase::Down, PointerPhase::Up] {
        rig.mouse(phase, (x, y));
        rig.wait(2000.0);
    }
    assert_nothing_started(&rig);

    // The page has turned too lately for anyone to have seen it.
    let (mut rig, _) = before_midnight(1);
    rig.idle(1100.0);
    rig.click((x, y));
    assert_nothing_started(&rig);
}

#[test]
fn an_open_game_follows_summer_time_and_a_clock_that_is_set() {
    let (mut rig, _) = before_midnight(1800);
    rig.utc_offset = HOUR;
    rig.idle(1000.0);
    rig.assert_shows("Today · 22 Sep 2026");
    rig.utc_offset = -HOUR;
    rig.idle(3_600_000.0);
    rig.assert_shows("Today · 21 Sep 2026");
    rig.idle(1_800_000.0);
    rig.assert_shows("Today · 22 Sep 2026");
    rig.set_date(MIDNIGHT - 86_400);
    rig.idle(1000.0);
    rig.assert_shows("Today · 20 Sep 2026");
}
