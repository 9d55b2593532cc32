use super::*;
use crate::rules::piece::{Location, TETROMINOES};
use crate::rules::scoring::Spin;
use serde_json::json;

fn read(json: &Value) -> Result<FrontEndMessage, ProtocolError> {
    let message = FrontEndMessage::from_line(json.to_string().as_bytes())?;
    Ok(message.expect("a known type"))
}

fn start() -> Value {
    json!({
        "type": "start",
        "board": [["G", null, null, null, null, null, null, null, null, "G"]],
        "queue": ["T", "I"],
        "hold": "O",
        "combo": 2,
        "back_to_back": true,
        "randomizer": {"type": "seven_bag", "bag_state": ["S", "Z"]},
    })
}

fn start_with(key: &str, value: Value) -> Value {
    let mut message = start();
    message[key] = value;
    message
}

fn play(orientation: &str) -> Value {
    let location = json!({"type": "T", "orientation": orientation, "x": 4, "y": 1});
    json!({"type": "play", "move": {"location": location, "spin": "mini"}})
}

#[test]
fn each_message_is_written_as_it_was_read() {
    for message in [
        json!({"type": "rules"}),
        start(),
        json!({"type": "suggest"}),
        play("west"),
        json!({"type": "new_piece", "piece": "L"}),
        json!({"type": "stop"}),
        json!({"type": "quit"}),
    ] {
        assert_eq!(read(&message).unwrap().to_json(), message);
    }
}

#[test]
fn a_move_keeps_its_location() {
    for piece in TETROMINOES {
        for facing in 0..4 {
            let location = Location {
                piece,
                facing,
                x: 3,
                y: 5,
            };
            let written = ProtocolMove::new(location, Spin::None);
            assert_eq!(written.location(), Some(location));
        }
    }
}

#[test]
fn an_error_names_the_key_and_the_cause_on_one_line() {
    let too_high = json!(vec![[(); 10]; 41]);
    let bad_bag = json!({"type": "seven_bag", "bag_state": ["S", "Q"]});
    for (message, key, cause) in [
        (start_with("board", too_high), "board", "at most 40 rows"),
        (start_with("queue", json!(["T", 7])), "queue[1]", "integer"),
        (
            start_with("hold", json!("TT")),
            "hold",
            "not one of the pieces",
        ),
        (start_with("randomizer", bad_bag), "bag_state[1]", "\"Q\""),
        (play("up\nwards"), "move.location.orientation", "north"),
        (json!({"type": "new_piece"}), "piece", "missing"),
    ] {
        let error = read(&message).unwrap_err().to_string();
        assert!(error.contains(key), "{error}");
        assert!(error.contains(cause), "{error}");
        assert_eq!(error.lines().count(), 1, "{error}");
    }
}

#[test]
fn a_start_is_not_refused_over_what_a_bot_can_do_without() {
    let mut message = start();
    message["board"][0][1] = json!(3);
    message["combo"] = json!(-1);
    message["back_to_back"] = Value::Null;
    message["randomizer"] = json!("uniform");
    let Ok(FrontEndMessage::Start(start)) = read(&message) else {
        panic!("it was refused");
    };
    assert_eq!(start.board[0][1], Some(FilledCell));
    assert_eq!(start.combo, 0);
    assert!(!start.back_to_back);
    assert_eq!(start.randomizer, None);
}
