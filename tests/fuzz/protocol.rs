//! Damaged messages for `stackwell bot`, which must live through them all.

use crate::mutation::Mutator;
use crate::runner::fuzz;
use serde_json::{json, Value};
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

fn start(rows: usize) -> Value {
    let row = json!(["G", "G", "G", "G", null, null, "G", "G", "G", "G"]);
    json!({
        "type": "start",
        "board": vec![row; rows],
        "queue": ["O", "T", "I", "S"],
        "hold": "Z",
        "combo": 1,
        "back_to_back": true,
        "randomizer": {"type": "seven_bag", "bag_state": ["J", "L"]},
    })
}

fn play(piece: &str, orientation: &str, y: u32) -> Value {
    let location = json!({"type": piece, "orientation": orientation, "x": 4, "y": y});
    json!({"type": "play", "move": {"location": location, "spin": "none"}})
}

fn new_piece(piece: &str) -> Value {
    json!({"type": "new_piece", "piece": piece})
}

/// One message a line, with about half of them damaged.
fn damaged_lines(conversation: &Value, mutator: &mut Mutator) -> Vec<u8> {
    let mut lines = Vec::new();
    for message in conversation.as_array().unwrap() {
        if mutator.roll(2) == 0 {
            lines.extend(mutator.document(message));
        } else {
            lines.extend(message.to_string().into_bytes());
        }
        lines.push(b'\n');
    }
    lines
}

fn next_suggestion(answers: impl BufRead) -> Value {
    for line in answers.lines() {
        let message: Value = serde_json::from_str(&line.unwrap()).unwrap();
        if message["type"] == "suggestion" {
            return message;
        }
    }
    panic!("the bot has died");
}

#[test]
fn bot_messages() {
    let conversations = [
        json!([
            start(2),
            play("O", "north", 0),
            new_piece("L"),
            play("T", "east", 1)
        ]),
        json!([
            start(19),
            play("Z", "west", 38),
            play("T", "south", 20),
            new_piece("I")
        ]),
        json!([{"type": "stop"}, start(40), play("O", "north", 38)]),
        json!([
            {"type": "start", "board": [[1, "G", true, "G", 0, "", false, ".", " ", null]], "queue": ["T", "O"]},
            play("O", "north", 0),
            play("T", "north", 2),
            new_piece("S")
        ]),
    ];
    let mut bot = Command::new(env!("CARGO_BIN_EXE_stackwell"))
        .arg("bot")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut questions = bot.stdin.take().unwrap();
    let mut answers = BufReader::new(bot.stdout.take().unwrap());

    let damage = |mutator: &mut Mutator| damaged_lines(mutator.pick(&conversations), mutator);
    let feed = |input: &[u8], _: &mut Mutator| {
        questions.write_all(input).unwrap();
        questions.write_all(b"{\"type\": \"suggest\"}\n").unwrap();
        next_suggestion(&mut answers)["moves"] != json!([])
    };
    fuzz("protocol", 200, &conversations, damage, feed);

    // The bot exits at the end of its input.
    drop(questions);
    assert!(bot.wait().unwrap().success());
}
