//! Why a round was lost or a race was slow, from the results and the review to the drill.

use super::review::{game_of, reviewing};
use super::*;
use engine::bot::routes::RouteStep;
use engine::dev::foreign::tetrio_match;
use engine::dev::synthetic::lost_round;
use engine::game::button::Button;
use engine::replay::Replay;
use engine::review::story::Cause;
use engine::review::Review;
use serde_json::{json, Value};

pub(super) fn lost_by_a_misdrop() -> Value {
    let round = (1..)
        .find_map(|seed| lost_round(Cause::Misdrop, seed))
        .unwrap();
    serde_json::from_str(&round.replay.to_file()).unwrap()
}

/// Plays a 20-line Sprint of O pieces to its results. It starts late, stalls once, and turns each middle piece twice.
pub(super) fn after_a_slow_sprint() -> Rig {
    let start = json!({"queue": "O".repeat(56)});
    let mut rig =
        playing_from(&json!({"mode": "sprint", "finish_lines": 20, "start": start}).to_string());
    rig.app.context.system.thinking_ms = 50.0;
    let places: [&[K]; 5] = [
        &[K::Left; 4],
        &[K::Left; 2],
        &[K::Up, K::Z],
        &[K::Right; 2],
        &[K::Right; 4],
    ];
    for piece in 0..50 {
        rig.wait(match piece {
            0 => 6000.0,
            21 => 2500.0,
            _ => 300.0,
        });
        for &key in places[piece % 5].iter().chain(&[K::Space]) {
            rig.tap(&[key]);
            rig.wait(40.0);
        }
    }
    rig.wait_for("Results");
    rig.wait(500.0);
    rig
}

fn key_for(step: RouteStep) -> K {
    match step.button() {
        Button::Left => K::Left,
        Button::Right => K::Right,
        Button::Cw => K::Up,
        Button::Ccw => K::Z,
        _ => K::Down,
    }
}

#[test]
fn a_lost_round_opens_on_its_story_and_its_way_out_survives_when_played_by_keys() {
    let game = lost_by_a_misdrop();
    let mut review = Review::new(&Replay::parse(game.to_string().as_bytes()).unwrap()).unwrap();
    while review.work_on_stories(u32::MAX) {}
    let rescue = review.stories()[0].turning_point().unwrap().rescue.clone();

    let mut rig = reviewing(&game);
    rig.assert_shows("Misdrop");
    rig.assert_shows("You took ");
    rig.choose(&[Text::SurviveIt]);
    rig.wait(COUNTDOWN_MS + 100.0);
    while rig.showing() != "Review" {
        rig.tap(&[K::Space]);
        rig.wait(300.0);
    }
    assert!(!rig.shows("You survived!"));
    rig.assert_shows("Not this time");

    rig.set(|options| (options.handling.das_ms, options.handling.arr_ms) = (50, 0));
    rig.choose(&[Text::SurviveIt]);
    rig.wait(COUNTDOWN_MS + 50.0);
    for (route, saving_move) in rescue.routes().iter().zip(&rescue.moves) {
        if rig.showing() == "Review" {
            break;
        }
        if route.step.holds {
            rig.tap(&[K::C]);
        }
        for &step in &route.keys {
            let is_held = matches!(step, RouteStep::FarLeft | RouteStep::FarRight);
            rig.key(key_for(step), true);
            rig.wait(if is_held { 80.0 } else { 17.0 });
            rig.key(key_for(step), false);
        }
        rig.wait(f64::from(
            saving_move.ms.saturating_sub(rig.game().time_ms()),
        ));
        rig.tap(&[K::Space]);
        rig.wait(250.0);
    }
    rig.assert_shows("You survived!");
    assert!(rig.saved_replays().is_empty());
}

#[test]
fn the_way_out_can_be_stepped_and_a_tap_on_the_timeline_goes_back_to_the_well() {
    let mut rig = reviewing(&lost_by_a_misdrop());
    rig.choose(&[Text::ShowBetter]);
    rig.assert_shows("A way out");
    rig.choose(&[Text::StepLine, Text::StepLine]);
    rig.wait(4000.0);
    rig.assert_shows("Piece 2 of ");
    assert!(!rig.app.is_moving());

    let start_label = rig.place_of("0:00").unwrap();
    rig.click((start_label.x + 0.01, start_label.y - 20.0));
    rig.assert_shows("0:00.0");
    assert!(!rig.shows("Piece 2 of "));
}

#[test]
fn a_try_is_not_solved_until_its_line_is_finished() {
    let start = json!({"board": ["GG........", "GG........"], "queue": "OOOOOO"});
    let presses = ["left", "left", "left", "left", "hard_drop"];
    let mut rig = reviewing(&game_of(
        json!({"mode": "marathon", "start": start}),
        &presses,
    ));
    rig.choose(&[Text::AllMoves]);
    rig.assert_shows("Better: a perfect clear in 4 pieces.");
    let play = |rig: &mut Rig, last: &[K]| {
        rig.choose(&[Text::Retry]);
        rig.take_in_screen();
        for keys in [&[K::Left, K::Left][..], &[], &[K::Right, K::Right], last] {
            assert_eq!(rig.showing(), "Playing");
            rig.tap(keys);
            rig.tap(&[K::Space]);
            rig.wait(600.0);
        }
        rig.wait_for("Review");
        rig.wait(200.0);
    };
    play(&mut rig, &[]);
    rig.assert_shows("Not quite");
    play(&mut rig, &[K::Right; 4]);
    rig.assert_shows("Solved!");
}

#[test]
fn a_race_is_about_time_and_one_press_drills_its_own_finesse_faults() {
    let mut rig = after_a_slow_sprint();
    let [start, hesitation] = ["Slow start", "Hesitation"].map(|name| rig.place_of(name).unwrap());
    assert!(
        start.y <= hesitation.y && start.x <= hesitation.x,
        "the largest leads"
    );
    rig.assert_shows("10 lines");
    assert!(!rig.shows("Quads") && !rig.shows("Best combo") && !rig.shows("Accuracy"));

    rig.choose(&[Text::Review]);
    rig.assert_shows("Slowest piece 1 of 5");
    rig.choose(&[Text::Finesse]);
    rig.assert_shows("30 extra presses, in 10 pieces.");
    rig.choose(&[Text::DrillThese]);
    assert!(rig.game().next_pieces().all(|piece| piece.letter() == 'O'));
}

#[test]
fn keys_per_piece_show_live_only_when_asked_for() {
    let mut rig = playing(Mode::Sprint, &Memory::default());
    assert!(!rig.shows("Keys per piece"));
    rig.set(|options| options.keys_a_piece = true);
    rig.tap(&[K::Left, K::Left, K::Space]);
    rig.assert_shows("Keys per piece");
    rig.assert_shows("3.00");
}

#[test]
fn an_imported_match_tells_each_lost_rounds_story_and_my_games_counts_them() {
    let mut rig = Rig::new(Memory::default(), 7);
    rig.app.context.system.thinking_ms = 50.0;
    rig.drop_files(&[tetrio_match(&["Ana", "Ben"], 7, 1)], Text::ImportedMatch);
    rig.click_on("I'm Ben");
    rig.wait(3000.0);
    rig.assert_shows("You took 6 at height 13, ");
    assert!(!rig.shows("Looking for"));

    rig.go_back();
    rig.choose(&[Text::MyGames, Text::Progress]);
    while rig.texts().concat().contains("grading") {
        rig.wait(500.0);
    }
    assert!(
        rig.texts().join(" ").contains("of your last 4 lost rounds"),
        "{:?}",
        rig.texts()
    );
}
