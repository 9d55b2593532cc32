//! The day's game and puzzle, the streak, and the title's ways to them.

use super::front::{before_last_drop, continued};
use super::learning::Hands;
use super::text_fits::flaws_in_view;
use super::*;
use crate::content::PUZZLES;
use crate::input::InputDevice;
use crate::language::Language;
use crate::store::{Store, Unfinished};
use crate::today::puzzle_of;
use engine::learn::daily::Day;
use engine::learn::demonstration::Shifting;

const DAY_MS: f64 = 86_400_000.0;
const SECONDS_AN_HOUR: i32 = 3600;

/// A new window, this many days after the rig's first: 21 September 2026, whose game is Dig.
pub(super) fn on_day(memory: &Memory, days: f64) -> Rig {
    let mut rig = Rig::new(memory.clone(), 7);
    rig.frame(days * DAY_MS);
    rig
}

fn play_todays_game(rig: &mut Rig) {
    rig.choose(&[Text::Today, Text::TodaysGame]);
    rig.wait(COUNTDOWN_MS);
    rig.top_out();
}

pub(super) fn leave_exercise(rig: &mut Rig) {
    rig.go_back();
    if rig.showing() == "Paused" {
        rig.choose(&[Text::Leave]);
    }
}

fn copied(rig: &mut Rig) -> String {
    rig.choose(&[Text::CopyResult]);
    match rig.requests.pop() {
        Some(Request::Copy(text)) => text,
        other => panic!("nothing was copied: {other:?}"),
    }
}

#[test]
fn everyone_gets_the_same_game_whatever_their_settings_by_keys_or_by_touch() {
    let mut by_keys = Rig::new(Memory::default(), 1);
    by_keys.tap(&[K::Down, K::Right, K::Enter]);
    by_keys.take_in_screen();
    by_keys.tap(&[K::Enter]);

    let memory = Memory::default();
    memory.put("settings.json", r#"{"level": 9, "mode": "pento"}"#);
    let mut by_touch = Rig::new(memory, 2);
    by_touch.screen = screen(320, 568, 2.0);
    by_touch.app.context.devices.last_used = InputDevice::Touch;
    by_touch.choose(&[Text::Today, Text::TodaysGame]);

    let setup = by_keys.match_state().setup();
    assert_eq!(setup, &by_keys.app.context.today().game());
    assert_eq!(setup, by_touch.match_state().setup());
    assert_eq!(by_keys.game().board(), by_touch.game().board());
}

#[test]
fn only_the_first_try_sets_a_record_and_the_best_try_is_what_copies() {
    let mut rig = on_day(&Memory::default(), 2.0);
    play_todays_game(&mut rig);
    rig.assert_shows("1-day streak");
    rig.choose(&[Text::PlayAgain]);
    rig.wait(COUNTDOWN_MS);
    rig.tap(&[K::Left, K::Left, K::Left, K::Space]);
    rig.top_out();
    rig.assert_shows("This game sets no record");

    let [first, second] = &rig.saved_replays()[..] else {
        panic!("two tries leave two replays");
    };
    assert_eq!(first.setup, second.setup);
    assert!(!first.assisted && second.assisted);
    let best = first
        .result
        .unwrap()
        .score
        .max(second.result.unwrap().score);
    rig.choose(&[Text::Today]);
    assert_eq!(
        copied(&mut rig),
        format!("Stackwell · 23 Sep 2026\nUltra: {best} · best of 2 tries\n1-day streak")
    );
}

#[test]
fn the_days_puzzle_keeps_the_streak_once_it_is_solved_on_that_day() {
    let mut rig = Rig::new(Memory::default(), 1);
    let puzzle = &PUZZLES[puzzle_of(rig.app.context.today())];
    let store = &mut rig.app.context.store;
    store.change_learning(&mut |learning| learning.note_puzzle(puzzle, true));
    rig.choose(&[Text::Today, Text::TodaysPuzzle]);
    leave_exercise(&mut rig);
    rig.assert_shows("Start a streak");

    rig.choose(&[Text::TodaysPuzzle]);
    rig.take_in_screen();
    rig.solve(Hands::Keyboard, &puzzle.problem().solution, Shifting::Taps);
    leave_exercise(&mut rig);
    assert_eq!(
        copied(&mut rig),
        "Stackwell · 21 Sep 2026\nPuzzle: solved\n1-day streak"
    );
}

#[test]
fn a_second_window_gets_no_second_first_try() {
    let memory = Memory::default();
    let mut first = Rig::new(memory.clone(), 1);
    let mut second = Rig::new(memory.clone(), 2);
    first.choose(&[Text::Today, Text::TodaysGame]);
    play_todays_game(&mut second);
    assert!(second.saved_replays()[0].assisted);
    first.top_out();
    let context = &first.app.context;
    assert_eq!(context.log_of(context.today()).tries, 2);
}

#[test]
fn a_try_that_is_left_continues_and_counts_for_its_own_day_after_midnight() {
    let memory = Memory::default();
    let mut rig = Rig::new(memory.clone(), 1);
    let its_day = rig.app.context.today();
    rig.choose(&[Text::Today, Text::TodaysGame]);
    rig.wait(COUNTDOWN_MS + 100.0);
    rig.tap(&[K::Left, K::Escape]);
    rig.choose(&[Text::SaveAndLeave, Text::Today]);
    rig.assert_shows("Continue");
    rig.choose(&[Text::TodaysGame]);
    assert_eq!(rig.app.context.log_of(its_day).tries, 1);

    let mut rig = on_day(&memory, 1.0);
    rig.choose(&[Text::Continue]);
    rig.top_out();
    let context = &rig.app.context;
    assert!(context.log_of(its_day).has_played);
    assert!(!context.log_of(context.today()).has_played);
    rig.choose(&[Text::PlayAgain]);
    assert_eq!(Day::of_game(rig.match_state().setup()), None);
}

#[test]
fn taking_over_a_replay_of_the_days_game_is_no_result() {
    let mut rig = on_day(&Memory::default(), 1.0);
    let today = rig.app.context.today();
    rig.choose(&[Text::Today, Text::TodaysGame]);
    rig.go_back();
    rig.paste(&bot_game(today.mode(), today.game().seed, 3000).to_fragment());
    rig.open_viewer_menu();
    rig.choose(&[Text::PlayFromHere]);
    rig.top_out();
    assert!(!rig.app.context.log_of(today).has_played);
}

#[test]
fn a_race_that_is_finished_copies_its_time() {
    let memory = Memory::default();
    let today = Rig::new(memory.clone(), 1).app.context.today();
    let day = today.before(2).unwrap();
    memory.put(
        "today.json",
        format!(r#"{{"days": ["{} 0 1 - -"]}}"#, day.number()),
    );
    let game = bot_game(Mode::Sprint, day.game().seed, 200_000);
    let mut rig = continued(&memory, &before_last_drop(&game));
    rig.top_out();
    let time = Language::ENGLISH.clock(rig.saved_replays()[0].result.unwrap().time_ms, 3);
    let mut rig = on_day(&memory, -2.0);
    rig.choose(&[Text::Today]);
    assert!(copied(&mut rig).contains(&format!("\nSprint: {time} · first try\n")));
}

#[test]
fn a_clock_or_a_time_zone_that_moves_back_and_forth_loses_no_streak_and_no_history() {
    let memory = Memory::default();
    for days in [0.0, 1.0, 2.0] {
        play_todays_game(&mut on_day(&memory, days));
    }
    for days in [1.0, -400.0, 3.0] {
        on_day(&memory, days).assert_shows("3-day streak");
    }
    let mut far_ahead = on_day(&memory, 400.0);
    far_ahead.assert_shows("Game and puzzle");
    play_todays_game(&mut far_ahead);
    on_day(&memory, 3.0).assert_shows("3-day streak");

    // It is 14:13 UTC, so in New Zealand the fourth day is already over.
    let mut flown_east = on_day(&memory, 3.0);
    flown_east.utc_offset = 12 * SECONDS_AN_HOUR;
    play_todays_game(&mut flown_east);
    on_day(&memory, 3.0).assert_shows("4-day streak");
    assert_eq!(
        on_day(&memory, -400.0)
            .app
            .context
            .store
            .history()
            .games()
            .len(),
        5
    );
}

#[test]
fn two_devices_days_join_into_one_streak_however_often_they_are_imported() {
    let phone = Memory::default();
    let desk = Memory::default();
    play_todays_game(&mut on_day(&phone, 0.0));
    play_todays_game(&mut on_day(&desk, 1.0));
    let export = saves::export(&mut Store::open(Box::new(phone)));
    for is_news in [true, false] {
        let mut store = Store::open(Box::new(desk.clone()));
        assert_eq!(
            saves::checked_import(&mut store, &export)
                .unwrap()
                .preview
                .adds_progress,
            is_news
        );
        saves::import(&mut store, &export).unwrap();
        on_day(&desk, 1.0).assert_shows("2-day streak");
    }
}

#[test]
fn the_title_invites_a_newcomer_until_a_row_is_cleared_and_one_press_still_plays() {
    let mut rig = Rig::new(Memory::default(), 1);
    rig.choose(&[Text::TitleNewcomer]);
    assert_eq!(rig.showing(), "Train");
    rig.go_back();
    rig.tap(&[K::Up]);
    rig.take_in_screen();
    rig.tap(&[K::Enter]);
    assert_eq!(rig.match_state().setup().mode, Mode::Marathon);
    rig.top_out();
    rig.go_back();
    rig.assert_shows("New? Start here");

    let setup = rig.app.context.new_setup(Mode::Marathon);
    let game = engine::dev::synthetic::played_by_bot(setup, 5, 30);
    let standing = engine::formats::replay_file::Standing::of(&game.play());
    rig.app.context.store.add_game(&game, standing, None);
    rig.frame(16.0);
    rig.assert_shows("Lessons, drills");
}

#[test]
fn the_fullest_title_fits_the_smallest_phone_either_way_up_and_keys_reach_today() {
    let memory = Memory::default();
    Store::open(Box::new(memory.clone()))
        .shelve(Unfinished::Game(bot_game(Mode::Ultra, 1, 1000)), None);
    let routes: [(_, &[K]); 2] = [
        (screen(320, 568, 2.0), &[K::Down, K::Down, K::Right]),
        (screen(568, 320, 2.0), &[K::Down, K::Down, K::Left, K::Down]),
    ];
    for (size, route) in routes {
        let mut rig = Rig::new(memory.clone(), 1);
        rig.screen = size;
        rig.app.context.system.language = Language::from_tag("es").unwrap();
        rig.frame(16.0);
        assert_eq!(flaws_in_view(&rig), [""; 0]);
        rig.tap(route);
        rig.tap(&[K::Enter]);
        assert_eq!(rig.showing(), "Today");
    }
}
