//! Which moves a review keeps as the player's own mistakes, and when they come back.

use super::learning::{on_learn_page, Hands};
use super::review::game_of;
use super::today::on_day;
use super::*;
use engine::learn::demonstration::Shifting;
use engine::learn::problem::Problem;
use engine::replay::recording::Recording;
use engine::replay::Replay;
use serde_json::json;

const HOUR_MS: f64 = 3_600_000.0;

/// Reviews a game of the player's own, whose one move covers a hole.
fn reviewing_one_mistake(memory: &Memory) -> Rig {
    let start = json!({"board": ["GGGGG....."], "queue": "OOIJLOI"});
    let file = game_of(json!({"mode": "sprint", "start": start}), &["hard_drop"]);
    let replay = Replay::parse(file.to_string().as_bytes()).unwrap();
    let mut rig = Rig::new(memory.clone(), 7);
    let own_game = Recording::resume(replay).finished(rig.app.context.date);
    let store = &mut rig.app.context.store;
    store.add_game(&own_game, own_game.result.unwrap(), None);
    rig.paste(&own_game.to_fragment());
    review(&mut rig);
    rig
}

fn review(rig: &mut Rig) {
    rig.app.context.system.thinking_ms = 50.0;
    rig.choose(&[Text::Review]);
    rig.wait_for("Review");
}

/// Opens the first of the mistakes from the Learn page, and solves it.
fn solve_a_mistake(rig: &mut Rig) -> Problem {
    let (_, mistake) = rig.learning().open_mistakes().next().unwrap();
    let problem = mistake.problem().unwrap();
    rig.choose(&[Text::YourMistakes]);
    rig.take_in_screen();
    rig.solve(Hands::Keyboard, &problem.solution, Shifting::Taps);
    problem
}

#[test]
fn a_game_with_no_blunder_announces_none() {
    let rig = reviewing_one_mistake(&Memory::default());
    assert_eq!(rig.learning().open_mistakes().count(), 1);
    assert_eq!(rig.notice(), "Your worst moves are now puzzles in Train.");
}

#[test]
fn a_friends_try_at_the_same_daily_game_leaves_no_mistakes() {
    let mut friend = on_day(&Memory::default(), 1.1);
    let mut player = on_day(&Memory::default(), 1.0);
    for (rig, first_key) in [(&mut friend, K::Left), (&mut player, K::Right)] {
        rig.choose(&[Text::Today, Text::TodaysGame]);
        rig.wait(COUNTDOWN_MS + 100.0);
        rig.tap(&[first_key; 3]);
        rig.top_out();
    }
    player.paste(&friend.saved_replays()[0].to_fragment());
    review(&mut player);
    assert_eq!(player.learning().mistakes.len(), 0);

    player.go_back();
    player.go_back();
    assert_eq!(player.showing(), "Results");
    review(&mut player);
    assert_eq!(player.learning().mistakes.len(), 3);
}

#[test]
fn a_mistake_falls_due_at_midnight_and_once_learnt_can_be_tried_again() {
    let memory = Memory::default();
    reviewing_one_mistake(&memory);
    let mut rig = on_learn_page(&memory);
    // The rig starts at 14:13 UTC, which here is 07:13.
    rig.utc_offset = -7 * 3600;
    solve_a_mistake(&mut rig);
    rig.go_back();
    rig.idle(16.5 * HOUR_MS);
    rig.assert_shows("None is due today");
    rig.idle(0.5 * HOUR_MS);
    rig.assert_shows("1 due");

    let problem = solve_a_mistake(&mut rig);
    rig.assert_shows("Solved twice");
    rig.choose(&[Text::Retry]);
    assert_eq!(rig.match_state().setup().start, problem.setup.start);
    assert!(rig.learning().first_tries.is_empty());
}
