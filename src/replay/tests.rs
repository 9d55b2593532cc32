use super::playback::Playback;
use super::recording::Recording;
use super::summary::summary;
use super::*;
use crate::game::button::Button;
use crate::game::mode::Mode;
use crate::game::tests::{random_inputs, random_setup, BRISK};
use crate::rules::randomizer::Dice;

/// Played as a window plays it: frames of any length, with inputs that are stamped late and come in bunches.
pub(crate) fn lumpy_game(seed: u64) -> Recording {
    let mut recording = Recording::new(random_setup(seed));
    let (mut dice, players) = (Dice::new(seed), recording.match_state().games().len());
    for input in random_inputs(seed, 700, players) {
        match dice.roll(40) {
            0 => recording.release_all(&mut |_, _, _| {}),
            1..10 => recording.advance_to(input.ms + dice.roll(120), &mut |_, _, _| {}),
            _ => {}
        }
        recording.input(
            input.ms,
            input.player.into(),
            input.button,
            input.pressed,
            &mut |_, _, _| {},
        );
    }
    recording
}

fn refusal(text: &str) -> String {
    Replay::parse(text.as_bytes()).unwrap_err().to_string()
}

#[test]
fn live_play_equals_its_replay_in_every_form() {
    for seed in 0..220 {
        let live = lumpy_game(seed);
        let replay = live.finished(1_700_000_000);
        let link = format!("https://example.org/play/?lang=es#{}", replay.to_fragment());
        for text in [replay.to_file(), replay.to_packed().to_string(), link] {
            let (read, unknown_keys) = read::from_bytes(text.as_bytes()).unwrap();
            assert_eq!((&read, unknown_keys.len()), (&replay, 0));
        }
        assert_eq!(
            summary(&replay.play()),
            summary(live.match_state()),
            "seed {seed}"
        );
    }
}

#[test]
fn a_take_over_with_new_handling_equals_its_replay() {
    for seed in 0..110 {
        let first = lumpy_game(seed).finished(0);
        let mut live = Recording::take_over(
            &first,
            first.end_ms / 3,
            Handling {
                das_ms: 40,
                ..BRISK
            },
        );
        let from = live.replay().end_ms;
        for input in random_inputs(seed + 1, 200, 1) {
            live.input(
                from + input.ms,
                0,
                input.button,
                input.pressed,
                &mut |_, _, _| {},
            );
        }
        let read = Replay::parse(live.finished(0).to_file().as_bytes()).unwrap();
        assert!(read.assisted);
        assert_eq!(
            summary(&read.play()),
            summary(live.match_state()),
            "seed {seed}"
        );
    }
}

#[test]
fn five_minutes_end_the_same_however_they_are_watched() {
    let replay = crate::dev::bot_game(Mode::Custom, 1, 300_000);
    let (ending, silence) = (summary(&replay.play()), &mut |_: usize, _: &Game, _| {});
    assert!(
        replay.inputs.len() > 2048 && ending["time_ms"] == 300_000,
        "{} {ending}",
        replay.inputs.len()
    );
    let mut playback = Playback::new(replay.clone());
    for (seeks, step) in [
        (&[0][..], 16),
        (&[0], 16),
        (&[0], 128),
        (&[240_000, 60_000], 16),
    ] {
        for &ms in seeks {
            playback.seek(ms);
            assert_eq!(
                summary(playback.match_state()),
                summary(
                    &Replay {
                        end_ms: ms,
                        ..replay.clone()
                    }
                    .play()
                )
            );
        }
        while playback.now_ms() < replay.end_ms {
            playback.advance_to(playback.now_ms() + step, silence);
        }
        assert_eq!(summary(playback.match_state()), ending);
    }
}

#[test]
fn a_file_reads_as_people_type_and_save_it() {
    let plain = r#"{"mode": "sprint", "start": {"board": ["GGGG..GGGG"], "queue": "OT"}, "inputs": [[5, "+hard_drop"]]}"#;
    let expected = Replay::parse(plain.as_bytes()).unwrap();
    assert_eq!(
        (
            expected.end_ms,
            expected.setup.seed,
            expected.play().game().lines()
        ),
        (5, 0, 1)
    );
    let texts = [
        format!("\u{feff}{plain}"),
        plain.replace(", ", ",\r\n") + "\r\n\u{1a}",
        plain.replace(", ", ",\r"),
        plain.to_uppercase(),
        plain.to_lowercase(),
        plain.replace("GGGG..GGGG", "__________\", \"##Xx__gGGG"),
        plain
            .replace("[5,", "[5.0,")
            .replace("\"OT\"", "\"o t\", \"hold\": null"),
    ];
    let wide = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{plain}")
            .encode_utf16()
            .flat_map(bytes)
            .collect::<Vec<u8>>()
    };
    let latin = [&b"{\"note\": \"a\xf1o\", "[..], &plain.as_bytes()[1..]].concat();
    let others = [
        wide(u16::to_le_bytes),
        wide(u16::to_be_bytes),
        wide(u16::to_le_bytes)[2..].to_vec(),
        latin,
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain(others) {
        assert_eq!(
            Replay::parse(&bytes).as_ref(),
            Ok(&expected),
            "{}",
            String::from_utf8_lossy(&bytes)
        );
    }
}

#[test]
fn a_wrong_file_is_refused_by_name() {
    for (members, cause) in [
        (r#""version": 2, "mode": 7"#, "version 2 is newer"),
        (r#""seed": 1"#, "mode: is missing"),
        (r#""mode": "maraton""#, "not the text \"maraton\""),
        (
            r#""mode": "sprint", "level": 2"#,
            "level: must be a whole number from 1 to 1, not 2",
        ),
        (
            r#""mode": "dig", "handling": {"arr_ms": 501}"#,
            "handling.arr_ms: must be a whole number from 0 to 500",
        ),
        (
            r#""mode": "dig", "inputs": [[1.5, "+cw"]]"#,
            "entry 1: a time in milliseconds",
        ),
        (
            r#""mode": "dig", "inputs": [[9, "+cw"], [8, "-cw"]]"#,
            "entry 2: time goes back from 9 to 8",
        ),
        (
            r#""mode": "dig", "inputs": [[1, "+spin"]]"#,
            "unknown button \"spin\"",
        ),
        (
            r#""mode": "dig", "inputs": [[1, "cw"]]"#,
            "must start with +",
        ),
        (
            r#""mode": "dig", "inputs": [[1, "+cw", 1]]"#,
            "needs an \"opponent\"",
        ),
        (r#""mode": "dig", "inputs": "g""#, "damaged or cut short"),
        (
            r#""mode": "dig", "end_ms": 86400001"#,
            "end_ms: a time in milliseconds, of 24 hours at most",
        ),
        (
            r#""mode": "dig", "start": {"board": ["GGGGGGGGGG"]}"#,
            "start.board: row 1 is already full",
        ),
        (
            r#""mode": "dig", "start": {"board": ["G."]}"#,
            "row 1 is 2 cells wide",
        ),
        (
            r#""mode": "dig", "start": {"queue": "IP"}"#,
            "start.queue: 'P' is not",
        ),
        (
            r#""mode": "dig", "garbage": [{"rows": 1, "hole": 10}]"#,
            "garbage[0].hole",
        ),
        (
            r#""mode": "dig", "opponent": {}"#,
            "needs the mode \"versus\"",
        ),
        (r#""mode": "dig", "inputs": [[1,"#, "not valid JSON"),
    ] {
        let message = refusal(&format!("{{{members}}}"));
        assert!(message.contains(cause), "{message}");
    }
    let rounds = serde_json::json!({"mode": "versus", "opponent": {}, "garbage": vec![serde_json::json!({"rows": 1}); 101]});
    assert!(refusal(&rounds.to_string()).contains("limit of 100 entries"));
    assert!(refusal(" \n").contains("empty"));
    assert!(refusal(&" ".repeat(MAX_BYTES + 1)).contains("16 MiB"));
    assert!(refusal(&format!(
        r#"{{"mode": "dig", "start": {{"board": [{}"G........."]}}}}"#,
        "\"G.........\",".repeat(40)
    ))
    .contains("limit is 40"));
    let link = lumpy_game(1).finished(0).to_fragment();
    assert!((8..link.len() - 1).all(|end| refusal(&link[..end]).contains("cut short")));
}

#[test]
fn unknown_keys_are_named_and_later_inputs_left_out() {
    let text = r#"{"mode": "sprint", "handling": {"das": 1}, "end_ms": 9, "inputs": [[10, "+hard_drop"]]}"#;
    let (replay, unknown_keys) = read::from_bytes(text.as_bytes()).unwrap();
    assert_eq!(
        (unknown_keys, replay.play().game().pieces()),
        (vec!["\"handling.das\"".to_string()], 0)
    );
}

#[test]
fn a_result_that_the_inputs_do_not_lead_to_fails() {
    let mut replay = lumpy_game(0).finished(0);
    assert!(replay.verify().is_ok());
    replay
        .inputs
        .retain(|input| input.button != Button::HardDrop);
    assert!(replay
        .verify()
        .unwrap_err()
        .to_string()
        .starts_with("result."));
}

#[test]
fn the_winner_of_a_match_has_finished_and_has_no_piece() {
    let drops: Vec<_> = (2..60)
        .map(|n| (50 * n, ["+hard_drop", "-hard_drop"][n % 2], 1))
        .collect();
    let file = serde_json::json!({"mode": "versus", "opponent": {}, "inputs": drops});
    let replay = Replay::parse(file.to_string().as_bytes()).unwrap();
    assert_eq!(replay.verify().unwrap().outcome(), crate::Outcome::Finished);
    let printed = summary::summary(&replay.play());
    assert!(
        printed["active"].is_null() && printed["opponent"]["outcome"] == "topped_out",
        "{printed}"
    );
}
