//! `stackwell bot`, as a front end meets it.

use serde_json::{json, Value};
use std::io::Write;
use std::process::{Command, Stdio};

const BOARD_ROWS: usize = 40;

struct Exchange {
    /// What the bot said after `info`.
    answers: Vec<Value>,
    errors: String,
}

fn send_bytes(input: &[u8]) -> Exchange {
    send_with_flags(&[], input)
}

/// Sends all of `input`. The bot must exit cleanly.
fn send_with_flags(flags: &[&str], input: &[u8]) -> Exchange {
    let mut bot = Command::new(env!("CARGO_BIN_EXE_stackwell"))
        .arg("bot")
        .args(flags)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    bot.stdin.take().unwrap().write_all(input).unwrap();
    let output = bot.wait_with_output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{errors}");

    let mut answers: Vec<Value> = Vec::new();
    for line in String::from_utf8(output.stdout).unwrap().lines() {
        answers.push(serde_json::from_str(line).unwrap());
    }
    let info = answers.remove(0);
    assert_eq!(info["name"], "Stackwell");
    Exchange { answers, errors }
}

fn send(messages: Vec<Value>) -> Exchange {
    let input: Vec<u8> = messages.into_iter().flat_map(line).collect();
    send_bytes(&input)
}

impl Exchange {
    fn suggested(&self) -> &[Value] {
        self.answers[0]["moves"].as_array().unwrap()
    }
}

fn line(message: Value) -> Vec<u8> {
    format!("{message}\n").into_bytes()
}

fn start(rows_from_top: &[&str], queue: &str) -> Value {
    let mut board = [[None; 10]; BOARD_ROWS];
    for (y, row) in rows_from_top.iter().rev().enumerate() {
        for (x, letter) in row.chars().enumerate() {
            if letter != '.' {
                board[y][x] = Some(letter);
            }
        }
    }
    json!({
        "type": "start",
        "board": board.to_vec(),
        "queue": queue.chars().collect::<Vec<_>>(),
        "hold": null,
        "combo": 0,
        "back_to_back": false,
    })
}

fn placing(piece: char, orientation: &str, x: i64, y: i64, spin: &str) -> Value {
    json!({"location": {"type": piece, "orientation": orientation, "x": x, "y": y}, "spin": spin})
}

fn play(piece: char, orientation: &str, x: i64, y: i64) -> Value {
    json!({"type": "play", "move": placing(piece, orientation, x, y, "none")})
}

fn new_piece(piece: char) -> Value {
    json!({"type": "new_piece", "piece": piece})
}

fn suggest() -> Value {
    json!({"type": "suggest"})
}

#[test]
fn it_gets_ready_and_stops_at_quit_or_the_end_of_input() {
    let silence = send(vec![]);
    assert!(silence.answers.is_empty());
    assert_eq!(silence.errors, "");

    let rules = json!({"type": "rules"});
    let exchange = send(vec![rules.clone(), json!({"type": "quit"}), rules]);
    assert_eq!(exchange.answers, [json!({"type": "ready"})]);
}

#[test]
fn it_finds_a_t_spin() {
    let slot = ["GGG.......", "GG...GGGGG", "GGG.GGGGGG"];
    let exchange = send(vec![start(&slot, "T"), suggest()]);
    assert_eq!(exchange.suggested(), [placing('T', "south", 3, 1, "full")]);
}

#[test]
fn it_follows_holds_new_pieces_and_every_name_for_a_placement() {
    for upright_i in [play('I', "east", 8, 2), play('I', "west", 8, 1)] {
        let exchange = send(vec![
            start(&["GGGGGGGG.."; 4], "OI"),
            upright_i,
            new_piece('I'),
            suggest(),
        ]);
        assert_eq!(exchange.suggested(), [placing('I', "east", 9, 2, "none")]);
        assert_eq!(exchange.errors, "");
    }
}

#[test]
fn with_nothing_to_play_it_suggests_nothing() {
    for messages in [
        vec![suggest()],
        vec![start(&[], "T"), json!({"type": "stop"}), suggest()],
        vec![start(&[], ""), suggest()],
        vec![start(&["GGGGGGGGG."; BOARD_ROWS], "TIO"), suggest()],
    ] {
        assert!(send(messages).suggested().is_empty());
    }
}

#[test]
fn bad_messages_are_named_and_change_nothing() {
    let too_long = "[".repeat(3 << 20) + "\n";
    let bad_lines = [
        (b"{\"type\": \xff\n".to_vec(), "not JSON"),
        (too_long.into_bytes(), "not JSON"),
        (line(json!(vec![json!({}); 10_001])), "limit"),
        (line(json!([1])), "no type"),
        (line(new_piece('P')), "\"P\" is not one of the pieces"),
        (line(play('I', "north", 9, 5)), "inside the well"),
        (line(play('I', "north", 4, i64::MAX)), "inside the well"),
        (line(play('I', "up", 4, 5)), "orientation"),
        (line(play('I', "north", 4, 0)), "overlaps"),
        (line(play('I', "north", 4, 5)), "mid-air"),
        (line(play('Z', "north", 4, 4)), "neither next nor in hold"),
    ];
    let mut input = line(start(&["GGGGGGGGG."; 4], "I"));
    input.extend(line(json!({"type": "from_the_future"})));
    for (bad_line, _) in &bad_lines {
        input.extend(bad_line);
    }
    input.extend(b"\r\n");
    input.extend(line(suggest()));

    let exchange = send_bytes(&input);
    assert_eq!(exchange.suggested(), [placing('I', "east", 9, 2, "none")]);
    let errors: Vec<&str> = exchange.errors.lines().collect();
    assert_eq!(errors.len(), bad_lines.len(), "{errors:?}");
    for (error, (_, cause)) in errors.iter().zip(bad_lines) {
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn an_empty_cell_may_be_written_in_other_ways() {
    for empty in [json!(0), json!(""), json!(false), json!(" "), json!(".")] {
        let mut message = start(&["GGGGGGGGG."; 4], "I");
        for row in message["board"].as_array_mut().unwrap() {
            for cell in row.as_array_mut().unwrap() {
                if cell.is_null() {
                    *cell = empty.clone();
                }
            }
        }
        let exchange = send(vec![message, suggest()]);
        assert_eq!(exchange.suggested(), [placing('I', "east", 9, 2, "none")]);
    }
}

#[test]
fn a_cell_that_could_mean_either_is_refused() {
    for unclear in [json!(-1), json!([]), json!({})] {
        let mut message = start(&[], "I");
        message["board"][1][2] = unclear;
        let errors = send(vec![message]).errors;
        assert!(errors.contains("board[1][2]"), "{errors}");
    }
}

#[test]
fn a_tuck_is_played_and_a_sealed_place_is_refused() {
    let open = start(&["GGGG......", "..........", ".........."], "O");
    assert_eq!(send(vec![open, play('O', "north", 0, 0)]).errors, "");

    let sealed = start(&["GGGG......", "...G......", "...G......"], "O");
    let exchange = send(vec![sealed, play('O', "north", 0, 0), suggest()]);
    assert!(exchange.errors.contains("reach"), "{}", exchange.errors);
    assert_eq!(exchange.suggested().len(), 1);
}

#[test]
fn the_held_piece_is_played_last_and_only_once() {
    // Playing the O puts the I in hold.
    let mut messages = vec![
        start(&["GGGGGGGGG."; 4], "IO"),
        play('O', "north", 0, 4),
        suggest(),
    ];
    messages.extend([play('I', "east", 9, 2), suggest()]);
    messages.extend([new_piece('T'), suggest()]);
    let exchange = send(messages);
    assert_eq!(exchange.errors, "");
    assert_eq!(exchange.suggested(), [placing('I', "east", 9, 2, "none")]);
    assert_eq!(exchange.answers[1]["moves"], json!([]));
    assert_eq!(exchange.answers[2]["moves"][0]["location"]["type"], "T");
}

#[test]
fn a_huge_name_is_echoed_short_and_plain() {
    let huge = "\u{1b}[2J\u{9b}\n".repeat(10_000);
    let mut messages = vec![
        json!({"type": "new_piece", "piece": huge}),
        play('I', &huge, 4, 0),
        json!({"type": "play", "move": huge}),
        json!({"type": "play", "move": placing('I', "north", 4, 0, &huge)}),
    ];
    for key in ["board", "queue", "hold"] {
        let mut message = start(&[], "I");
        message[key] = json!(huge);
        messages.push(message);
    }
    let count = messages.len();
    let errors = send(messages).errors;
    assert_eq!(errors.lines().count(), count);
    for error in errors.lines() {
        assert!(error.len() < 300, "{} bytes", error.len());
        assert!(!error.contains(char::is_control), "{error:?}");
    }
}

#[test]
fn a_bad_start_ends_the_game_before_it() {
    let mut narrow = start(&[], "T");
    narrow["board"][2] = json!([null]);
    let exchange = send(vec![start(&[], "T"), narrow, suggest()]);
    assert!(exchange.suggested().is_empty());
    assert!(exchange.errors.contains("board[2]"), "{}", exchange.errors);
    assert!(exchange.errors.contains("length 10"), "{}", exchange.errors);
}

#[test]
fn a_digger_spends_the_i_on_a_single_that_an_attacker_scorns() {
    let input = [line(start(&["GGGG.GGGGG"], "IOOOOO")), line(suggest())].concat();
    let fills_the_hole = |flags: &[&str]| {
        let exchange = send_with_flags(flags, &input);
        let location = &exchange.suggested()[0]["location"];
        let is_upright = location["orientation"] == "east" || location["orientation"] == "west";
        location["type"] == "I" && is_upright && location["x"] == 4
    };
    assert!(fills_the_hole(&["--aim", "dig"]));
    assert!(!fills_the_hole(&["--aim", "attack"]));
    assert!(!fills_the_hole(&[]));
}
