use super::playback::Playback;
use super::recording::Recording;
use super::summary::summary;
use super::*;
use crate::game::button::{Button, Input};
use crate::game::event::Event;
use crate::game::handling::Handling;
use crate::game::mode::Mode;
use crate::game::tests::{random_inputs, random_setup, BRISK};
use crate::game::Outcome;
use crate::rules::randomizer::Dice;
use serde_json::json;

fn ignore_event(_player: usize, _game: &Game, _event: Event) {}

/// Records a random game the way a real window would, with frames of uneven length and inputs that arrive late and in
/// bunches.
pub fn game_with_uneven_frames(seed: u64) -> Recording {
    let mut recording = Recording::resume(Replay::new(random_setup(seed)));
    let mut dice = Dice::new(seed);
    let players = recording.match_state().games().len();
    for input in random_inputs(seed, 700, players) {
        match dice.roll(40) {
            0 => recording.release_all(&mut ignore_event),
            1..10 => recording.advance_to(input.ms + dice.roll(120), &mut ignore_event),
            _ => {}
        }
        recording.apply(input, &mut ignore_event);
    }
    recording
}

fn versus_with(inputs: serde_json::Value) -> Replay {
    let file = json!({"mode": "versus", "opponent": {}, "inputs": inputs});
    Replay::parse(file.to_string().as_bytes()).unwrap()
}

#[test]
fn live_play_equals_its_replay_in_every_form() {
    for seed in 0..360 {
        let live = game_with_uneven_frames(seed);
        let replay = live.finished(1_700_000_000);
        let link = format!("https://example.org/play/?lang=es#{}", replay.to_fragment());
        for text in [replay.to_file(), replay.to_packed_file(), link] {
            let parsed = replay_file::from_bytes(text.as_bytes()).unwrap();
            assert_eq!(parsed.replay, replay);
            assert_eq!(parsed.warnings, []);
        }
        let replayed = summary(&replay.play());
        assert_eq!(replayed, summary(live.match_state()), "seed {seed}");
    }
}

#[test]
fn a_take_over_with_new_handling_equals_its_replay() {
    let handling = Handling {
        das_ms: 40,
        ..BRISK
    };
    for seed in 0..110 {
        let first = game_with_uneven_frames(seed).finished(0);
        let mut live = Recording::take_over(&first, first.end_ms / 3, handling);
        let taken_over_ms = live.replay().end_ms;
        for input in random_inputs(seed + 1, 200, 1) {
            let ms = taken_over_ms + input.ms;
            live.apply(Input { ms, ..input }, &mut ignore_event);
        }
        let saved = Replay::parse(live.finished(0).to_file().as_bytes()).unwrap();
        assert!(saved.assisted);
        let replayed = summary(&saved.play());
        assert_eq!(replayed, summary(live.match_state()), "seed {seed}");
    }
}

#[test]
fn five_minutes_end_the_same_however_they_are_watched() {
    let replay = crate::dev::bot_game(Mode::Custom, 1, 300_000);
    let ending = summary(&replay.play());
    assert!(
        replay.inputs.len() > 2048,
        "too few inputs for a second snapshot"
    );
    assert_eq!(ending["time_ms"], 300_000);

    let mut playback = Playback::new(replay.clone());
    let viewings: [(&[u32], u32); 4] = [
        (&[0], 16),
        (&[0], 16),
        (&[0], 128),
        (&[240_000, 60_000], 16),
    ];
    for (seeks, frame_ms) in viewings {
        for &ms in seeks {
            playback.seek(ms);
            let cut = Replay {
                end_ms: ms,
                ..replay.clone()
            };
            assert_eq!(summary(playback.match_state()), summary(&cut.play()));
        }
        while playback.now_ms() < replay.end_ms {
            playback.advance_to(playback.now_ms() + frame_ms, &mut ignore_event);
        }
        assert_eq!(summary(playback.match_state()), ending);
    }
}

#[test]
fn a_result_that_the_inputs_do_not_lead_to_fails() {
    let mut replay = game_with_uneven_frames(0).finished(0);
    assert!(replay.verify().is_ok());
    replay
        .inputs
        .retain(|input| input.button != Button::HardDrop);
    let message = replay.verify().unwrap_err().to_string();
    assert!(message.starts_with("result."), "{message}");
}

#[test]
fn the_winner_of_a_match_has_finished_and_has_no_piece() {
    let mut drops = Vec::new();
    for drop in 1..30 {
        drops.push(json!([100 * drop, "+hard_drop", 1]));
        drops.push(json!([100 * drop + 50, "-hard_drop", 1]));
    }
    let replay = versus_with(json!(drops));
    assert_eq!(replay.verify().unwrap().outcome(), Outcome::Finished);
    let printed = summary(&replay.play());
    assert!(printed["active"].is_null(), "{printed}");
    assert_eq!(printed["opponent"]["outcome"], "topped_out");
}

#[test]
fn two_wells_act_in_the_listed_order_within_a_millisecond() {
    for order in [[0, 1], [1, 0]] {
        let replay = versus_with(json!(order.map(|player| json!([5, "+hard_drop", player]))));
        let mut locks = Vec::new();
        Cursor::new(&replay).advance_to(&replay, 5, &mut |player, _, event| {
            if let Event::Locked(_) = event {
                locks.push(player);
            }
        });
        assert_eq!(locks, order);
    }
}

/// A Classic game with fast gravity, in which a tap of soft drop slows the piece by one row under version 1.
fn tapped_classic(version: serde_json::Value) -> Replay {
    let inputs = json!([[30, "+soft_drop"], [60, "-soft_drop"]]);
    let file = json!({"version": version, "mode": "classic", "level": 16, "inputs": inputs, "end_ms": 100});
    Replay::parse(file.to_string().as_bytes()).unwrap()
}

#[test]
fn a_game_keeps_its_version_in_every_form_and_when_it_goes_on() {
    for (version, number, rows_fallen) in [(json!(null), 1, 1), (json!(1), 1, 1), (json!(2), 2, 2)]
    {
        let replay = tapped_classic(version);
        let parsed = |text: String| Replay::parse(text.as_bytes()).unwrap();
        for copy in [
            parsed(replay.to_file()),
            parsed(replay.to_packed_file()),
            parsed(replay.to_fragment()),
            Recording::resume(replay.clone()).finished(0),
            Recording::take_over(&replay, 100, replay.setup.handling).finished(0),
        ] {
            assert_eq!(copy.setup.version.number(), number);
            let piece = copy.play().game().active().unwrap();
            assert_eq!(18 - piece.lowest_row(), rows_fallen);
        }
    }
}

#[test]
fn a_new_game_from_an_old_setup_is_saved_as_version_2() {
    let again = Recording::new(tapped_classic(json!(1)).setup);
    assert!(again.finished(0).to_file().contains("\"version\": 2,"));
}
