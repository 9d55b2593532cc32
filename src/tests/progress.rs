//! The history, and the page that charts it.

use super::front::{before_last_drop, continued, finish_thinking};
use super::today::leave_exercise;
use super::*;
use crate::content::LESSONS;
use crate::input::InputDevice;
use crate::navigation::Step;
use crate::store::Store;
use engine::learn::past_game::PastGame;
use engine::rules::randomizer::Dice;
use serde_json::json;

const FIRST_RELEASES_EXPORT: &str = include_str!("../../tests/saved/v1/export.json");

/// Eleven weeks of Sprints that get better, with no replay left. The last was on the rig's first day.
pub(super) fn improving_sprinter() -> Memory {
    let mut dice = Dice::new(3);
    let mut games = Vec::new();
    for number in 0..150 {
        let date = 1_790_000_000 - (150 - number) * 44_000;
        let time_ms = 125_000 - 300 * number + dice.roll(22_000);
        let faults = 60 - number / 4 + dice.roll(20);
        let accuracy = 62 + number / 10 + dice.roll(12);
        games.push(format!(
            "sprint {date} {time_ms} {time_ms} 102 {faults} {accuracy} O1S6Z5r3"
        ));
    }
    let memory = Memory::default();
    memory.put("history.json", json!({"games": games}).to_string());
    let best = json!({"mode": "sprint", "outcome": "finished", "lines": 40, "time_ms": 81_432});
    memory.put("records.json", json!({"games": [best]}).to_string());
    memory.put("settings.json", r#"{"mode": "sprint"}"#);
    memory
}

fn saved_history(memory: &Memory) -> Vec<PastGame> {
    let store = Store::open(Box::new(memory.clone()));
    let games = Mode::all().flat_map(|mode| store.history().games_in(mode));
    games.copied().collect()
}

/// Ends a Marathon and goes back to the title before its review is done.
fn finish_a_game(rig: &mut Rig) {
    rig.choose(&[Text::Play]);
    rig.wait(COUNTDOWN_MS);
    while rig.scene.match_state().is_some() {
        rig.tap(&[K::Space]);
    }
    rig.follow(Step::Pop);
    rig.frame(16.0);
}

#[test]
fn a_game_is_graded_on_its_results_and_charted_after_its_replay_is_gone() {
    let memory = Memory::default();
    let mut rig = playing(Mode::Marathon, &memory);
    rig.top_out();
    finish_thinking(&mut rig);
    let accuracy = rig.texts().into_iter().find(|text| text.ends_with('%'));
    let accuracy = accuracy.unwrap().to_string();
    let mut files = memory.files.borrow_mut();
    files.retain(|name, _| name.starts_with("journal/"));
    drop(files);

    let mut rig = Rig::new(memory, 8);
    rig.tap(&[K::Down, K::Down, K::Down, K::Enter]);
    rig.take_in_screen();
    rig.tap(&[K::Enter, K::Left]);
    rig.assert_shows("1 game");
    rig.assert_shows(&accuracy);
    rig.assert_shows("Drill it");
    assert!(!rig.app.is_moving());
}

#[test]
fn games_from_before_the_history_are_taken_in_and_graded_once() {
    let memory = Memory::default();
    finish_a_game(&mut Rig::new(memory.clone(), 7));
    let mut files = memory.files.borrow_mut();
    files.retain(|name, _| name.starts_with("replays/"));
    drop(files);

    let mut rig = Rig::new(memory.clone(), 8);
    rig.choose(&[Text::MyGames, Text::Progress]);
    rig.assert_shows("1 game · grading 1 more");
    finish_thinking(&mut rig);
    rig.assert_shows("1 game · Best");
    let figures = saved_history(&memory)[0].figures;
    assert!(figures.finesse_faults.is_some() && figures.grades.unwrap().accuracy < 70);

    let mut rig = Rig::new(memory, 9);
    rig.choose(&[Text::MyGames, Text::Progress]);
    rig.assert_shows("1 game · Best");
    assert!(!rig.app.is_moving());
}

#[test]
fn weeks_of_games_show_their_average_their_habit_and_the_next_medal() {
    let memory = improving_sprinter();
    let games = saved_history(&memory);
    let mut rig = Rig::new(memory, 7);
    rig.choose(&[Text::MyGames, Text::Progress]);
    let shows_average_of = |rig: &Rig, games: &[PastGame]| {
        let sum: u32 = games.iter().map(|game| game.time_ms).sum();
        rig.shows(
            &rig.app
                .context
                .language()
                .clock(sum / games.len() as u32, 1),
        )
    };
    assert!(shows_average_of(&rig, &games));
    rig.assert_shows("Finish in 1:00 for Gold");
    let words = rig.texts().join(" ");
    assert!(words.contains("You most often cover holes with S and Z."));
    assert_eq!(words.matches("% better lately").count(), 4);
    rig.choose(&[Text::SpanGames]);
    assert!(shows_average_of(&rig, &games[100..]));
}

#[test]
fn the_habits_button_starts_its_drill_and_leaving_that_comes_back() {
    let flat = LESSONS.iter().find(|lesson| lesson.id == "flat").unwrap();
    let mut rig = Rig::new(improving_sprinter(), 7);
    rig.choose(&[Text::MyGames, Text::Progress, Text::DrillHabit]);
    assert_eq!(rig.match_state().setup().start, flat.guided.setup.start);
    leave_exercise(&mut rig);
    assert_eq!(rig.showing(), "My games");

    let mut rig = Rig::new(improving_sprinter(), 7);
    rig.choose(&[Text::Train, Text::FromYourGames]);
    assert_eq!(rig.match_state().setup().start, flat.guided.setup.start);
}

#[test]
fn on_a_phone_keys_reach_every_chart_and_an_empty_mode_offers_a_game_by_touch() {
    let memory = improving_sprinter();
    // A game with a chosen seed gives its mode a tab, but is not charted.
    Rig::in_game(memory.clone(), Mode::Ultra, 5).top_out();
    let mut rig = Rig::new(memory, 7);
    rig.screen = screen(320, 568, 2.0);
    rig.choose(&[Text::MyGames, Text::Progress, Text::Sprint]);
    rig.take_in_screen();
    assert!(!rig.shows("Accuracy"));
    rig.tap(&[K::Up]);
    rig.assert_shows("Accuracy");

    rig.set(|options| options.touch_offered = true);
    rig.app.context.devices.last_used = InputDevice::Touch;
    rig.choose(&[Text::Ultra]);
    rig.assert_shows("Your games will be charted here");
    rig.take_in_screen();
    rig.click(rig.place_of("Play Ultra").unwrap().center());
    assert_eq!(rig.match_state().setup().mode, Mode::Ultra);
}

#[test]
fn the_results_announce_a_medal_once_and_then_name_the_next() {
    let memory = Memory::default();
    let game = before_last_drop(&bot_game(Mode::Sprint, 1, 200_000));
    let mut rig = continued(&memory, &game);
    rig.top_out();
    rig.assert_shows("New medal: Silver!");
    rig.choose(&[Text::PlayAgain]);
    rig.top_out();
    rig.assert_shows("Your next medal");
    rig.assert_shows("Finish in 1:00 for Gold");
}

#[test]
fn a_small_phone_makes_room_for_a_new_medal() {
    let game = before_last_drop(&bot_game(Mode::Sprint, 1, 200_000));
    let mut rig = continued(&Memory::default(), &game);
    rig.screen = screen(320, 568, 2.0);
    rig.top_out();
    rig.assert_shows("New medal: Silver!");
    assert_eq!(super::text_fits::flaws_in_view(&rig), Vec::<String>::new());
}

#[test]
fn two_windows_keep_each_others_games_and_a_deleted_one_stays_out() {
    let memory = Memory::default();
    let mut first = Rig::new(memory.clone(), 1);
    let mut second = Rig::new(memory.clone(), 2);
    finish_a_game(&mut first);
    second.frame(60_000.0);
    finish_a_game(&mut second);
    assert_eq!(saved_history(&memory).len(), 2);

    first.choose(&[Text::MyGames, Text::Progress]);
    first.send(RawInput::FocusGained);
    first.frame(16.0);
    first.assert_shows("2 games");
    second.choose(&[Text::MyGames]);
    second.open_newest_game();
    second.choose(&[Text::DeleteGame, Text::DeleteGame]);
    finish_thinking(&mut first);
    finish_thinking(&mut first);
    assert_eq!(saved_history(&memory).len(), 1);
}

#[test]
fn it_opens_on_the_mode_of_the_latest_game_though_the_title_has_another() {
    let mut rig = super::today::on_day(&Memory::default(), 1.0);
    let mode = rig.app.context.today().mode();
    rig.set(|options| {
        options.mode = if mode == Mode::Dig {
            Mode::Ultra
        } else {
            Mode::Dig
        }
    });
    rig.choose(&[Text::Today, Text::TodaysGame]);
    rig.top_out();
    rig.go_back();
    rig.choose(&[Text::MyGames, Text::Progress]);
    rig.assert_shows("1 game");
}

#[test]
fn a_chosen_seed_and_practice_stay_out_of_the_history() {
    let memory = Memory::default();
    Rig::in_game(memory.clone(), Mode::Marathon, 5).top_out();
    let practice = bot_game(Mode::Practice, 1, 2000);
    Store::open(Box::new(memory.clone())).add_game(&practice, practice.result.unwrap(), None);
    assert_eq!(saved_history(&memory), []);
}

#[test]
fn an_export_carries_the_history_and_a_second_import_adds_nothing() {
    let theirs = improving_sprinter();
    let export = saves::export(&mut Store::open(Box::new(theirs.clone())));
    let memory = Memory::default();
    let mut rig = Rig::new(memory.clone(), 7);
    rig.set(|options| options.mode = Mode::Sprint);
    rig.choose(&[Text::MyGames]);
    rig.assert_shows("No games yet");
    rig.send(RawInput::File(export.clone().into()));
    rig.frame(16.0);
    rig.choose(&[Text::AddGames]);
    rig.wait(100.0);
    rig.choose(&[Text::Progress]);
    rig.assert_shows("150 games");
    assert_eq!(saved_history(&memory), saved_history(&theirs));
    let preview = saves::checked_import(&mut rig.app.context.store, &export)
        .unwrap()
        .preview;
    assert!(!preview.adds_anything());
}

#[test]
fn the_first_releases_games_start_the_history() {
    let memory = Memory::default();
    let mut store = Store::open(Box::new(memory.clone()));
    let import = saves::import(&mut store, FIRST_RELEASES_EXPORT);
    assert_eq!(import.unwrap().left_out, []);
    let ranked = store.records().entries().iter();
    for entry in ranked.filter(|entry| entry.merit().is_some()) {
        assert_eq!(store.history().find(entry).unwrap().result, entry.result());
    }
    assert!(saved_history(&memory).len() >= 9);
}

#[test]
fn a_wrong_line_loses_only_itself_and_extreme_figures_still_draw() {
    let memory = Memory::default();
    let games = json!([
        "marathon 1 0 18446744073709551615 4294967295 4294967295 100 S65535",
        "marathon 253402300799 1 0 4294967295 0 0 S65535",
        "marathon yesterday",
        7,
    ]);
    memory.put("history.json", json!({"games": games}).to_string());
    let mut rig = Rig::new(memory.clone(), 7);
    assert!(rig.notice().contains("history.damaged-1.json"));
    rig.choose(&[Text::MyGames, Text::Progress]);
    rig.assert_shows("2 games");
    rig.choose(&[Text::SpanYear]);
    assert_eq!(saved_history(&memory).len(), 2);
}
