//! The review page: what it hides and shows, retries, and its lists.

use super::*;
use crate::platform::PadButton;
use crate::ui::theme;
use serde_json::{json, Value};

/// A slot for a T-spin double, with its roof on the left.
pub(super) const SPIN_BOARD: [&str; 3] = ["GGGG......", "GGG...GGGG", "GGGG.GGGGG"];
/// From where the T appears into that slot, with an instant soft drop.
pub(super) const SPIN_KEYS: [K; 4] = [K::Up, K::Down, K::Up, K::Space];

/// A replay of these presses, one every 200 ms.
pub(super) fn game_of(mut game: Value, presses: &[&str]) -> Value {
    let mut inputs = Vec::new();
    for (index, button) in presses.iter().enumerate() {
        let ms = 200 * (index + 1);
        inputs.push(json!([ms, format!("+{button}")]));
        inputs.push(json!([ms + 20, format!("-{button}")]));
    }
    game["end_ms"] = json!(200 * (presses.len() + 1));
    game["inputs"] = inputs.into();
    game
}

/// The T is dropped on the right, after two presses that cancel out.
pub(super) fn missed_spin() -> Value {
    let start = json!({"queue": "TOOOOOO", "board": SPIN_BOARD});
    let presses = ["left", "right", "right", "right", "right", "hard_drop"];
    game_of(json!({"mode": "marathon", "start": start}), &presses)
}

pub(super) fn reviewing(game: &Value) -> Rig {
    let mut rig = Rig::new(Memory::default(), 7);
    rig.app.context.system.thinking_ms = 50.0;
    rig.set(|options| options.handling.soft_drop_factor = 0);
    rig.paste(&game.to_string());
    rig.choose(&[Text::Review]);
    rig.wait_for("Review");
    rig
}

pub(super) fn retry_with(rig: &mut Rig, keys: &[K]) {
    rig.choose(&[Text::Retry]);
    rig.take_in_screen();
    rig.tap(keys);
    rig.wait_for("Review");
    rig.wait(200.0);
}

fn hides_the_answer(rig: &Rig) -> bool {
    rig.shows("?")
}

#[test]
fn a_key_moment_keeps_its_answer_until_asked_and_then_plays_it_and_rests() {
    let mut rig = reviewing(&missed_spin());
    rig.assert_shows("Misses a T-spin double.");
    assert!(hides_the_answer(&rig) && !rig.shows("The slot"));
    assert!(!rig.app.is_moving());
    rig.choose(&[Text::AllMoves]);
    assert!(hides_the_answer(&rig), "another list doesn't give it away");

    for button in [Text::ShowBetter, Text::StepLine] {
        rig.choose(&[button]);
        rig.assert_shows("The slot");
        assert!(!hides_the_answer(&rig) && rig.app.is_moving());
        rig.wait(4000.0);
        assert!(!rig.app.is_moving());
    }
}

#[test]
fn a_hole_is_ringed_at_once_since_it_gives_nothing_away() {
    let start = json!({"queue": "TOOOOOO", "board": SPIN_BOARD});
    let game = json!({"mode": "marathon", "start": start});
    let rig = reviewing(&game_of(game, &["right", "right", "hard_drop"]));
    rig.assert_shows("The hole");
    assert!(hides_the_answer(&rig));
}

#[test]
fn the_wheel_runs_through_a_list_and_stops_at_its_ends() {
    let mut rig = reviewing(&game_of(json!({"mode": "sprint"}), &["hard_drop"; 3]));
    rig.choose(&[Text::AllMoves]);
    for (notches, words) in [
        (-9.0, "Move 1 of"),
        (0.6, "Move 1 of"),
        (0.6, "Move 2 of"),
        (9.0, "Move 3 of"),
    ] {
        rig.scroll(notches);
        rig.assert_shows(words);
    }
}

#[test]
fn reduced_motion_gets_a_still_answer() {
    let mut rig = reviewing(&missed_spin());
    rig.set(|options| options.reduced_motion = Some(true));
    rig.choose(&[Text::ShowBetter]);
    rig.assert_shows("The slot");
    assert!(!rig.app.is_moving());
}

#[test]
fn a_wrong_try_is_graded_and_a_second_that_is_right_is_rewarded() {
    let mut rig = reviewing(&missed_spin());
    retry_with(&mut rig, &[K::Right, K::Right, K::Right, K::Space]);
    rig.assert_shows("New try: ");
    assert!(!hides_the_answer(&rig));
    retry_with(&mut rig, &SPIN_KEYS);
    rig.assert_shows("Solved!");
    rig.wait(5000.0);
    assert!(!rig.app.is_moving());
}

#[test]
fn a_retry_that_is_left_gives_nothing_away() {
    let mut rig = reviewing(&missed_spin());
    rig.choose(&[Text::Retry]);
    rig.tap(&[K::Escape]);
    rig.choose(&[Text::Leave]);
    assert!(hides_the_answer(&rig));
}

#[test]
fn a_retry_keeps_the_pending_garbage_through_a_restart() {
    let mut game = missed_spin();
    game["garbage"] = json!([{"ms": 0, "rows": 3}]);
    let mut rig = reviewing(&game);
    rig.choose(&[Text::Retry]);
    assert_eq!(rig.game().pending_rows(), 3);
    rig.tap(&[K::Escape]);
    rig.choose(&[Text::Restart]);
    assert_eq!(rig.game().pending_rows(), 3);
}

#[test]
fn a_placement_that_gravity_ruled_out_solves_nothing() {
    // The well lies behind a wall, which a piece that is down at once can't climb.
    let mut board = vec!["........G."; 6];
    board.extend(["GGGGGGGGG."; 4]);
    let start = json!({"queue": "IIIIIII", "board": board});
    for (level, is_in_reach) in [(1, true), (15, false)] {
        let game = json!({"mode": "marathon", "level": level, "start": start});
        let mut rig = reviewing(&game_of(game, &["hard_drop"]));
        retry_with(
            &mut rig,
            &[K::Up, K::Right, K::Right, K::Right, K::Right, K::Space],
        );
        assert_eq!(rig.shows("Out of reach"), !is_in_reach, "{:?}", rig.texts());
        assert!(is_in_reach || !rig.shows("Solved!"));
    }
}

#[test]
fn finesse_has_its_own_headline_names_its_keys_and_counts_as_the_results_do() {
    let presses = [
        "left",
        "right",
        "hard_drop",
        "cw",
        "ccw",
        "cw",
        "ccw",
        "left",
        "hard_drop",
    ];
    let game = game_of(
        json!({"mode": "sprint", "start": {"queue": "IT"}}),
        &presses,
    );
    let mut rig = reviewing(&game);
    rig.choose(&[Text::Finesse]);
    for words in ["2 extra presses", "6 in the whole game", "Hard drop"] {
        rig.assert_shows(words);
    }
}

#[test]
fn a_pad_reaches_every_tab_and_button() {
    let mut rig = reviewing(&missed_spin());
    rig.take_in_screen();
    for (button, words) in [
        (PadButton::Right, "Move 1 of 1"),
        (PadButton::Right, "Slip 1 of 1"),
        (PadButton::Right, "Key moment 1 of 1"),
    ] {
        rig.tap_pad(button);
        rig.assert_shows(words);
    }
    for button in [PadButton::South, PadButton::Right, PadButton::South] {
        rig.tap_pad(button);
    }
    rig.assert_shows("The slot");
    rig.tap_pad(PadButton::Left);
    rig.tap_pad(PadButton::South);
    assert_eq!(rig.showing(), "Playing");
}

#[test]
fn an_empty_list_says_so_and_offers_nothing() {
    let game = game_of(
        json!({"mode": "sprint", "start": {"queue": "I"}}),
        &["hard_drop"],
    );
    let mut rig = reviewing(&game);
    rig.choose(&[Text::Finesse, Text::DrillThese, Text::ShowBetter]);
    rig.assert_shows("No extra presses");
    rig.choose(&[Text::AllMoves]);
    rig.assert_shows("Move 1 of 1");
}

#[test]
fn the_page_survives_a_window_with_no_room() {
    let mut rig = reviewing(&missed_spin());
    rig.choose(&[Text::ShowBetter]);
    let usual = rig.screen;
    for (width, height) in [(0, 0), (1, 900), (900, 1), (60, 60)] {
        rig.screen = screen(width, height, 1.0);
        rig.wait(100.0);
    }
    rig.screen = usual;
    rig.frame(16.0);
    rig.assert_shows("The slot");
}

/// The corners of the shadow that shows a hint's way.
fn shadow(rig: &Rig) -> Vec<(f32, f32)> {
    let vertices = rig.app.canvas.vertices.iter();
    let gold = vertices.filter(|vertex| vertex.color[..3] == theme::GOLD.0[..3]);
    let faint = gold.filter(|vertex| vertex.color != theme::GOLD.0);
    faint
        .map(|vertex| (vertex.position.x, vertex.position.y))
        .collect()
}

#[test]
fn a_hint_shows_the_way_into_a_spin_a_few_times_and_follows_the_piece() {
    let mut rig = reviewing(&missed_spin());
    rig.choose(&[Text::Retry]);
    rig.take_in_screen();
    rig.tap(&[K::H]);
    let at_first = shadow(&rig);
    rig.wait(900.0);
    assert_ne!(shadow(&rig), at_first);
    rig.wait(8000.0);
    let way_in = shadow(&rig);
    rig.wait(500.0);
    assert!(!way_in.is_empty());
    assert_eq!(shadow(&rig), way_in);
    rig.tap(&[K::Left]);
    assert_ne!(shadow(&rig), way_in);
}

#[test]
fn a_classic_game_is_retried_under_its_own_rules_twice() {
    let start = json!({"board": ["GGGGG....."], "queue": "OJ"});
    let game = json!({"mode": "classic", "level": 12, "start": start, "end_ms": 2500});
    let mut rig = reviewing(&game);
    rig.assert_shows("Covers a hole");
    for (taps, verdict) in [(0, "Covers a hole"), (4, "Solved!")] {
        rig.choose(&[Text::Retry]);
        rig.wait(COUNTDOWN_MS + 50.0);
        assert_eq!(rig.match_state().setup().mode, Mode::Classic);
        assert_eq!(rig.game().level(), 12);
        rig.tap(&vec![K::Left; taps]);
        rig.wait_for("Review");
        rig.wait(500.0);
        rig.assert_shows(verdict);
    }
    assert!(rig.saved_replays().is_empty());
}
