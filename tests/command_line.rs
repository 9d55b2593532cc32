//! The built program, as scripts use it.

use serde_json::{json, Value};
use std::io::Write;
use std::process::{Command, Stdio};

/// The exit codes that docs/reference/commands.md promises.
const BAD_INPUT: i32 = 1;
const WRONG_USAGE: i32 = 2;

struct Finished {
    code: i32,
    output: String,
    errors: String,
}

/// Runs the program with no display.
fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Finished {
    let mut child = Command::new(env!("CARGO_BIN_EXE_stackwell"))
        .args(arguments)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let stdin = child.stdin.as_mut().unwrap();
    stdin.write_all(input.as_ref()).unwrap();
    let finished = child.wait_with_output().unwrap();
    Finished {
        code: finished.status.code().unwrap(),
        output: String::from_utf8(finished.stdout).unwrap(),
        errors: String::from_utf8(finished.stderr).unwrap(),
    }
}

impl Finished {
    /// The output of a run that must have gone well.
    #[track_caller]
    fn json(&self) -> Value {
        assert_eq!(self.errors, "");
        assert_eq!(self.code, 0);
        serde_json::from_str(&self.output).unwrap()
    }

    /// A message may be reworded, but it is one line and must name these.
    #[track_caller]
    fn assert_message(&self, code: i32, names: &[&str]) {
        let errors = &self.errors;
        assert_eq!(self.code, code, "{errors}");
        assert_eq!(errors.lines().count(), 1, "{errors}");
        for name in names {
            assert!(errors.contains(name), "no {name:?} in {errors}");
        }
    }

    #[track_caller]
    fn assert_refused(&self, code: i32, names: &[&str]) {
        self.assert_message(code, names);
        assert_eq!(self.output, "");
    }
}

#[test]
fn verify_prints_the_whole_summary() {
    let replay = json!({
        "mode": "sprint",
        "start": {"board": ["GGGG..GGGG"], "queue": "OTSZJLI", "hold": "L"},
        "garbage": [{"ms": 50, "rows": 2, "hole": 4}],
        "inputs": [[20, "+hard_drop"]],
        "end_ms": 1500,
    });
    let expected = json!({
        "mode": "sprint", "outcome": "playing", "time_ms": 1500,
        "score": 138, "lines": 1, "level": 1, "pieces": 1,
        "attack": 0, "sent": 0, "pending": 2,
        "board": ["....OO...."], "hold": "L", "next": "SZJLI",
        "active": {"piece": "T", "cells": [[3, 18], [4, 18], [4, 19], [5, 18]]},
        "last_lock": {"time_ms": 20, "cells": [[4, 0], [4, 1], [5, 0], [5, 1]], "spin": "none", "lines": 1},
    });
    assert_eq!(run(&["verify", "-"], replay.to_string()).json(), expected);
}

#[test]
fn verify_warns_of_a_typo() {
    let finished = run(&["verify", "-"], r#"{"mode": "dig", "sede": 4}"#);
    finished.assert_message(0, &["unknown key", "sede"]);
}

#[test]
fn verify_fails_on_a_false_result() {
    let result = json!({"outcome": "playing", "time_ms": 0, "score": 9, "lines": 0, "pieces": 0});
    let replay = json!({"mode": "dig", "result": result});
    let finished = run(&["verify", "-"], replay.to_string());
    finished.assert_message(BAD_INPUT, &["result.score", "says 9", "lead to 0"]);
}

#[test]
fn utf_16_is_read_with_a_byte_order_mark_and_refused_without() {
    let utf_16 =
        |text: &str| -> Vec<u8> { text.encode_utf16().flat_map(u16::to_le_bytes).collect() };
    let marked = run(&["verify", "-"], utf_16("\u{feff}{\"mode\": \"dig\"}"));
    assert_eq!(marked.json()["mode"], "dig");

    let unmarked = run(&["verify", "-"], utf_16("{\"mode\": \"dig\"}"));
    unmarked.assert_refused(BAD_INPUT, &["standard input", "UTF-16"]);
}

#[test]
fn review_grades_a_move() {
    let replay = r#"{"mode": "sprint", "start": {"queue": "O"}, "inputs": [[0, "+hard_drop"]]}"#;
    let review = run(&["review", "-"], replay).json();
    assert!(review["accuracy"].is_u64());
    assert_eq!(review["moves"][0]["piece"], "O");
    assert!(review["moves"][0]["grade"].is_string());
}

#[test]
fn fumen_perft_help_and_version_answer() {
    let fumen = run(&["fumen", "v115@vhAAgH"], "").json();
    assert_eq!(fumen, json!({"pages": [{"board": [], "comment": ""}]}));

    let perft = run(&["perft", "io", "--board", "GGGGGGGGG."], "").json();
    assert!(perft.as_u64().unwrap() > 100);

    assert!(run(&["--help"], "").output.contains("--data-dir"));

    let version = concat!("stackwell ", env!("CARGO_PKG_VERSION"), "\n");
    assert_eq!(run(&["--version"], "").output, version);
}

#[test]
fn solve_prints_each_move_on_the_board_as_it_then_stands() {
    let solved = run(&["solve", "ii", "--board", "GGGGGG..../GGGGGG...."], "").json();
    let flat_i = json!({"piece": "I", "cells": [[6, 0], [7, 0], [8, 0], [9, 0]]});
    assert_eq!(solved, json!({"solvable": true, "moves": [flat_i, flat_i]}));
}

#[test]
fn solve_obeys_its_flags() {
    let solve = |flags: &[&str]| {
        let words = [&["solve", "OI", "--board", "GGGGGG...."], flags].concat();
        run(&words, "").json()
    };
    let unsolvable = json!({"solvable": false, "moves": []});
    assert_eq!(solve(&["--lines", "1"])["solvable"], true);
    assert_eq!(solve(&["--lines", "3"]), unsolvable);
    assert_eq!(solve(&["--no-hold"]), unsolvable);
}

#[test]
fn solve_clears_a_board_taller_than_six_rows_and_refuses_one_past_its_limit() {
    let solve = |queue, rows| {
        run(
            &[
                "solve",
                queue,
                "--board",
                &vec!["GGGGGGGG.."; rows].join("/"),
            ],
            "",
        )
    };
    for (queue, rows, pieces) in [("OOOO", 8, 4), ("OOOIIO", 7, 6), ("OOOOOO", 12, 6)] {
        let solved = solve(queue, rows).json();
        assert_eq!(solved["moves"].as_array().unwrap().len(), pieces, "{rows}");
    }
    assert_eq!(solve("OOO", 8).json()["solvable"], false);
    solve("OOOOOOO", 14).assert_refused(BAD_INPUT, &["--board", "14 rows", "12"]);
}

#[test]
fn solve_names_bad_input() {
    run(&["solve", ""], "").assert_refused(BAD_INPUT, &["QUEUE"]);
    run(&["solve", "IX"], "").assert_refused(BAD_INPUT, &["QUEUE", "'X'"]);
    run(&["solve", "I", "--board", "GG"], "").assert_refused(BAD_INPUT, &["--board", "row 1"]);
    for lines in ["0", "13", "-1", "four"] {
        let refused = run(&["solve", "I", "--lines", lines], "");
        refused.assert_refused(BAD_INPUT, &["--lines", "1 to 12", lines]);
    }
}

#[test]
fn wrong_usage_exits_with_2_and_is_named() {
    let cases: [(&[&str], &[&str]); 9] = [
        (&["--mode", "sprnt"], &["--mode", "marathon"]),
        (&["--seed", "-3"], &["--seed", "whole number"]),
        (&["--mode=classic", "--level=20"], &["--level", "0 to 19"]),
        (&["--lang", "xx"], &["--lang", "en, de, es"]),
        (&["--data-dir"], &["--data-dir", "value"]),
        (&["--fast"], &["--fast"]),
        (&["play"], &["play", "command"]),
        (&["verify"], &["FILE"]),
        (&["verify", "first", "second"], &["unexpected", "second"]),
    ];
    for (arguments, names) in cases {
        run(arguments, "").assert_refused(WRONG_USAGE, names);
    }
}

#[test]
fn bad_input_exits_with_1_and_is_named() {
    run(&["watch", "no\nsuch.json"], "").assert_refused(BAD_INPUT, &["no?such.json: "]);
    run(&["perft", "IX"], "").assert_refused(BAD_INPUT, &["QUEUE", "'X'"]);
    run(&["perft", "I", "--board", "GG"], "").assert_refused(BAD_INPUT, &["--board", "row 1"]);

    let cascade = run(&["review", "-"], r#"{"mode": "cascade"}"#);
    cascade.assert_refused(BAD_INPUT, &["standard input", "No review"]);
}

#[test]
fn what_a_user_gave_is_echoed_short_and_plain() {
    let huge = "x\u{1b}[2J\u{9b}\u{202e}\n".repeat(2000);
    let flag = format!("--{huge}");
    let mut runs = vec![
        run(&[&huge], ""),
        run(&[&flag], ""),
        run(&["bot", &huge], ""),
        run(&["perft", "I", "--board", &huge], ""),
        run(&["solve", &huge], ""),
        run(&["solve", "I", "--lines", &huge], ""),
    ];
    for first in [
        "verify", "review", "watch", "fumen", "perft", "--mode", "--seed", "--level", "--lang",
    ] {
        runs.push(run(&[first, &huge], ""));
    }
    for file in [
        json!({"mode": huge}),
        json!({"mode": "dig", &huge: 1}),
        json!({"mode": "dig", "inputs": [[0, huge]]}),
        json!({"mode": "dig", "handling": huge}),
    ] {
        runs.push(run(&["verify", "-"], file.to_string()));
    }
    for finished in runs {
        let line = finished.errors.trim_end();
        assert!((1..400).contains(&line.len()), "{line}");
        assert!(!line.contains(char::is_control), "{line:?}");
        assert!(!line.contains('\u{202e}'), "{line:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn watch_warns_of_a_false_result_and_goes_on_to_the_window() {
    for (score, is_false) in [(9, true), (0, false)] {
        let result =
            json!({"outcome": "playing", "time_ms": 0, "score": score, "lines": 0, "pieces": 0});
        let replay = json!({"mode": "dig", "result": result});
        let errors = run(&["watch", "-"], replay.to_string()).errors;
        assert_eq!(
            errors.contains("warning: result.score"),
            is_false,
            "{errors}"
        );
        assert!(errors.contains("display"), "{errors}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_there_is_a_plain_message() {
    run(&[], "").assert_refused(1, &["display"]);
}
