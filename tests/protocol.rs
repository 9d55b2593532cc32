//! `stackwell bot`, as a front end meets it.

use serde_json::{json, Value};
use std::io::Write;
use std::process::{Command, Stdio};

/// Sends all of `input`, and returns the answers after `info`, and standard error. The bot must exit cleanly.
fn exchange(input: &[u8]) -> (Vec<Value>, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_stackwell"));
    command
        .arg("bot")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut bot = command.spawn().unwrap();
    bot.stdin.take().unwrap().write_all(input).unwrap();
    let output = bot.wait_with_output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{errors}");
    let mut answers = serde_json::Deserializer::from_slice(&output.stdout)
        .into_iter::<Value>()
        .map(Result::unwrap);
    assert_eq!(answers.next().unwrap()["name"], "Stackwell");
    (answers.collect(), errors)
}

fn lines(messages: &[Value]) -> Vec<u8> {
    messages
        .iter()
        .flat_map(|message| format!("{message}\n").into_bytes())
        .collect()
}

fn start(rows_from_top: &[&str], queue: &str) -> Value {
    let cells = |row: &&str| {
        row.chars()
            .map(|cell| (cell != '.').then_some(cell))
            .collect::<Vec<_>>()
    };
    let board: Vec<_> = rows_from_top
        .iter()
        .rev()
        .chain([&".........."; 40])
        .take(40)
        .map(cells)
        .collect();
    let queue: Vec<_> = queue.chars().collect();
    json!({"type": "start", "board": board, "queue": queue, "hold": null, "combo": 0, "back_to_back": false})
}

fn placing(piece: char, orientation: &str, x: i64, y: i64, spin: &str) -> Value {
    json!({"location": {"type": piece, "orientation": orientation, "x": x, "y": y}, "spin": spin})
}

fn suggest() -> Value {
    json!({"type": "suggest"})
}

#[test]
fn it_gets_ready_and_stops_at_quit_or_the_end_of_input() {
    let rules = json!({"type": "rules"});
    assert_eq!(exchange(b""), (vec![], String::new()));
    assert_eq!(
        exchange(&lines(&[rules.clone(), json!({"type": "quit"}), rules])).0,
        [json!({"type": "ready"})]
    );
}

#[test]
fn it_finds_a_t_spin() {
    let (answers, _) = exchange(&lines(&[
        start(&["GGG.......", "GG...GGGGG", "GGG.GGGGGG"], "T"),
        suggest(),
    ]));
    assert_eq!(
        answers[0]["moves"],
        json!([placing('T', "south", 3, 1, "full")])
    );
}

#[test]
fn it_follows_holds_new_pieces_and_every_name_for_a_placement() {
    let uprights = [("east", 8, 2), ("west", 8, 1)];
    for (orientation, x, y) in uprights {
        let (answers, errors) = exchange(&lines(&[
            start(&["GGGGGGGG.."; 4], "OI"),
            json!({"type": "play", "move": placing('I', orientation, x, y, "none")}),
            json!({"type": "new_piece", "piece": "I"}),
            suggest(),
        ]));
        assert_eq!(
            (&answers[0]["moves"], &errors[..]),
            (&json!([placing('I', "east", 9, 2, "none")]), "")
        );
    }
}

#[test]
fn with_nothing_to_play_it_suggests_nothing() {
    let stopped = [start(&[], "T"), json!({"type": "stop"})];
    for before in [
        &[][..],
        &stopped,
        &[start(&[], "")],
        &[start(&["GGGGGGGGG."; 40], "TIO")],
    ] {
        assert_eq!(
            exchange(&[lines(before), lines(&[suggest()])].concat()).0[0]["moves"],
            json!([])
        );
    }
}

#[test]
fn bad_messages_are_named_and_change_nothing() {
    let play = |played| lines(&[json!({"type": "play", "move": played})]);
    let bad = [
        (b"{\"type\": \xff\n".to_vec(), "not JSON"),
        ([&vec![b'['; 3 << 20][..], b"\n"].concat(), "not JSON"),
        (b"[1]\n".to_vec(), "no type"),
        (
            lines(&[json!({"type": "new_piece", "piece": "P"})]),
            "\"P\" is not one of the pieces",
        ),
        (play(placing('I', "north", 9, 5, "none")), "inside the well"),
        (
            play(placing('I', "north", 4, i64::MAX, "none")),
            "inside the well",
        ),
        (play(placing('I', "up", 4, 5, "none")), "orientation"),
        (play(placing('I', "north", 4, 0, "none")), "overlaps"),
        (
            play(placing('Z', "north", 4, 4, "none")),
            "neither next nor in hold",
        ),
    ];
    let mut input = lines(&[
        start(&["GGGGGGGGG."; 4], "I"),
        json!({"type": "from_the_future"}),
    ]);
    input.extend(
        bad.iter()
            .flat_map(|(line, _)| line)
            .chain(b"\r\n")
            .chain(&lines(&[suggest()])),
    );
    let (answers, errors) = exchange(&input);
    assert_eq!(
        answers[0]["moves"],
        json!([placing('I', "east", 9, 2, "none")])
    );
    assert_eq!(errors.lines().count(), bad.len(), "{errors}");
    errors
        .lines()
        .zip(bad)
        .for_each(|(error, (_, cause))| assert!(error.contains(cause), "{error}"));
}

#[test]
fn a_bad_start_ends_the_game_before_it() {
    let mut narrow = start(&[], "T");
    narrow["board"][2] = json!([null]);
    let (answers, errors) = exchange(&lines(&[start(&[], "T"), narrow, suggest()]));
    assert_eq!(answers[0]["moves"], json!([]));
    assert!(errors.contains("board[2]"), "{errors}");
    assert!(errors.contains("length 10"), "{errors}");
}
