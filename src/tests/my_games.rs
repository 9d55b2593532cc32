//! The page that has each played mode's recent games, best games and charts.

use super::*;
use crate::input::InputDevice;
use crate::platform::Screen;
use engine::game::setup::Setup;
use engine::game::Outcome;
use engine::replay::{Replay, Standing};

/// Saves a finished game that has no presses, since the lists look only at its result.
fn add_game(rig: &mut Rig, setup: Setup, date: u64, score: u64) {
    let standing = Standing {
        outcome: Outcome::Finished,
        time_ms: 60_000,
        score,
        lines: 40,
        pieces: 100,
        wins: None,
    };
    let mut replay = Replay::new(setup);
    replay.date = Some(date);
    replay.result = Some(standing);
    rig.app.context.store.add_game(&replay, standing, None);
}

/// At the title, after one game of each of these modes in turn.
fn after_playing(modes: &[Mode]) -> Rig {
    let mut rig = Rig::new(Memory::default(), 7);
    for (number, &mode) in (1..).zip(modes) {
        add_game(&mut rig, Setup::new(mode, number), number, 1000 + number);
    }
    rig
}

fn desktop_and_phone() -> [Screen; 2] {
    [screen(1280, 720, 1.0), screen(390, 844, 2.0)]
}

#[test]
fn only_played_modes_have_a_tab_and_the_last_played_is_open() {
    for screen in desktop_and_phone() {
        let mut rig = after_playing(&[Mode::Zen, Mode::Marathon, Mode::Ultra]);
        rig.screen = screen;
        rig.choose(&[Text::MyGames]);
        assert_eq!(rig.mode_names(), ["Ultra", "Marathon", "Zen"]);
        rig.open_newest_game();
        rig.assert_shows("Ultra");
        rig.assert_shows("Your best game");
    }
}

#[test]
fn before_any_game_it_offers_a_file_a_link_and_a_game() {
    let mut rig = Rig::new(Memory::default(), 7);
    rig.choose(&[Text::MyGames]);
    rig.assert_shows("No games yet");
    assert!(rig.mode_names().is_empty());
    rig.choose(&[Text::OpenFile]);
    assert!(rig.requests.contains(&Request::PickFile));
    rig.choose(&[Text::PasteLink]);
    assert!(rig.requests.contains(&Request::Paste));
    rig.tap(&[K::Up, K::Enter]);
    assert_eq!(rig.match_state().setup().mode, Mode::Marathon);
}

#[test]
fn keys_open_the_newest_game_and_the_way_to_a_file_is_under_it() {
    for screen in desktop_and_phone() {
        let mut rig = after_playing(&[Mode::Marathon]);
        rig.screen = screen;
        rig.choose(&[Text::MyGames]);
        rig.open_newest_game();
        rig.assert_shows("Your best game");
        rig.go_back();
        rig.take_in_screen();
        rig.tap(&[K::Down, K::Enter]);
        assert!(rig.requests.contains(&Request::PickFile));
    }
}

#[test]
fn recent_games_go_by_date_and_best_games_by_score() {
    let mut rig = Rig::new(Memory::default(), 7);
    for date in 1..=12 {
        add_game(&mut rig, Setup::new(Mode::Ultra, date), date, 900 - date);
    }
    let scores = |rig: &Rig| -> Vec<u64> {
        let numbers = rig.texts().into_iter().filter_map(|text| text.parse().ok());
        // The first is the best score, on the mode's tab.
        numbers.filter(|&number| number > 800).skip(1).collect()
    };
    rig.screen = screen(1280, 1000, 1.0);
    rig.choose(&[Text::MyGames]);
    assert_eq!(scores(&rig), Vec::from_iter(888..896));
    rig.choose(&[Text::ShowMore]);
    assert_eq!(scores(&rig), Vec::from_iter(888..900));
    rig.choose(&[Text::BestGames]);
    assert_eq!(scores(&rig), Vec::from_iter((890..900).rev()));
}

#[test]
fn arrows_reach_every_mode_on_any_screen_and_the_view_stays() {
    let modes = [Mode::Quick, Mode::Classic, Mode::Zen, Mode::Ultra];
    for (screen, key) in desktop_and_phone().into_iter().zip([K::Down, K::Right]) {
        let mut rig = after_playing(&modes);
        rig.screen = screen;
        rig.choose(&[Text::MyGames, Text::Progress, Text::Ultra]);
        for best in ["1,003", "1,002"] {
            rig.tap(&[key]);
            rig.assert_shows(&format!("1 game · Best {best}"));
        }
        rig.screen = super::screen(844, 390, 1.0);
        rig.frame(16.0);
        rig.tap(&[K::Down]);
        rig.assert_shows("1 game · Best 1,001");
    }
}

#[test]
fn a_finger_pages_through_every_mode() {
    let mut rig = after_playing(&Vec::from_iter(Mode::all()));
    rig.screen = screen(320, 568, 2.0);
    rig.app.context.devices.last_used = InputDevice::Touch;
    rig.choose(&[Text::MyGames]);
    assert!(!rig.shows("Marathon"));
    rig.open_tab(Text::Marathon);
    rig.assert_shows("1,001");
}

/// With a record at two lengths of Sprint, the shorter played last, and an earlier one in Ultra.
fn at_best_sprints() -> Rig {
    let mut rig = after_playing(&[Mode::Ultra, Mode::Sprint]);
    let mut short = Setup::new(Mode::Sprint, 9);
    short.set_length(20);
    add_game(&mut rig, short, 100_000, 1);
    rig.choose(&[Text::MyGames, Text::BestGames]);
    rig.take_in_screen();
    rig
}

#[test]
fn only_lengths_with_a_record_have_a_table_and_the_last_played_is_open() {
    let mut rig = at_best_sprints();
    assert!(!rig.shows("100 lines"));
    assert!(rig.shows("2 Jan 1970") && !rig.shows("1 Jan 1970"));
    rig.click(rig.place_of("40 lines").unwrap().center());
    assert!(rig.shows("1 Jan 1970") && !rig.shows("2 Jan 1970"));
}

#[test]
fn a_click_that_outlasts_its_tab_does_no_harm() {
    let mut rig = at_best_sprints();
    let place = rig.place_of("40 lines").unwrap().center();
    rig.mouse(PointerPhase::Down, place);
    rig.tap(&[K::Down, K::Left, K::Down]);
    rig.mouse(PointerPhase::Up, place);
    rig.frame(16.0);
    rig.assert_shows("Highest scores");
}

#[test]
fn an_empty_table_starts_a_game_that_counts_for_it() {
    let memory = Memory::default();
    memory.put("settings.json", r#"{"two_players": true, "first_to": 1}"#);
    let mut rig = playing(Mode::Versus, &memory);
    rig.top_out();
    rig.go_back();
    rig.choose(&[Text::MyGames]);
    rig.take_in_screen();
    rig.tap(&[K::Enter, K::Right]);
    rig.assert_shows("No records yet");
    rig.tap(&[K::Down, K::Enter]);
    let setup = rig.match_state().setup();
    assert_eq!((setup.mode, setup.has_two_people()), (Mode::Versus, false));
}

#[test]
fn practice_has_only_its_recent_games() {
    let mut rig = after_playing(&[Mode::Practice, Mode::Ultra]);
    rig.choose(&[Text::MyGames, Text::Progress, Text::Practice]);
    assert!(!rig.shows("Progress") && !rig.shows("Best"));
    rig.take_in_screen();
    rig.tap(&[K::Enter, K::Enter]);
    rig.assert_shows("Watch");
}

#[test]
fn deleting_a_modes_last_game_takes_its_tab_away() {
    let mut rig = after_playing(&[Mode::Zen, Mode::Ultra]);
    rig.choose(&[Text::MyGames]);
    for tabs_left in [vec!["Zen"], vec![]] {
        rig.open_newest_game();
        rig.choose(&[Text::DeleteGame, Text::DeleteGame]);
        assert_eq!(rig.mode_names(), tabs_left);
        if let [_] = tabs_left[..] {
            rig.choose(&[Text::Zen]);
        }
    }
    rig.assert_shows("No games yet");
}
